"""What the benchmark scripts share: running glosspol, and reading the data folder."""

import csv
import gzip
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GLOSSPOL = os.environ.get("GLOSSPOL", str(ROOT / "target/release/glosspol"))
_scratch = tempfile.TemporaryDirectory()
SCRATCH = Path(_scratch.name)

Row = dict[str, Any]
Rated = list[tuple[str, bool]]


def run(*arguments: object, lines: Iterable[str] = ()) -> str:
    """Runs glosspol with `lines` on standard input, and returns what it prints."""
    command = [GLOSSPOL, *map(str, arguments)]
    text = "".join(line + "\n" for line in lines)
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)}: {done.stderr}")
    return done.stdout


def rows(*arguments: object, lines: Iterable[str] = ()) -> list[Row]:
    output = run(*arguments, "--format", "jsonl", lines=lines)
    return [json.loads(line) for line in output.split("\n") if line]


def write_table(name: str, table: Iterable[Iterable[object]]) -> Path:
    """Writes a scratch CSV file."""
    with open(SCRATCH / name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(table)
    return SCRATCH / name


def read_table(path: Path, delimiter: str = ",") -> list[Row]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def read_sst(path: Path) -> Rated:
    lines = path.read_text(encoding="utf-8").split("\n")
    return [(line[2:], line[0] == "1") for line in lines if line]


@dataclass(frozen=True)
class Word:
    text: str
    label: str
    fold: int
    is_lemma: bool = True

    def is_right(self, answer: Row) -> bool:
        """Whether the score has the label's sign. An unknown word is wrong."""
        return bool((answer["score"] or 0) * (1 if self.label == "positive" else -1) > 0)


def read_folds(path: Path) -> list[Word]:
    table = read_table(path, "\t")
    return [Word(r["word"], r["label"], int(r["fold"]), bool(r["lemma_of"])) for r in table]


def write_seeds(words: Iterable[Word]) -> Path:
    return write_table("seeds.csv", [("word", "label"), *((w.text, w.label) for w in words)])


def classify(words: list[Word], *options: object) -> list[tuple[Word, Row]]:
    return list(zip(words, rows("classify", *options, lines=(w.text for w in words)), strict=True))


def cross_validate(
    words: list[Word], *options: object, flag: str = "--seeds"
) -> list[tuple[Word, Row]]:
    """Classifies each fold with the other folds as seeds."""
    answers = []
    for fold in sorted({word.fold for word in words}):
        seeds = write_seeds(word for word in words if word.fold != fold)
        answers += classify([w for w in words if w.fold == fold], flag, seeds, *options)
    return answers


def percent(outcomes: Iterable[float]) -> float:
    listed = list(outcomes)
    return 100 * sum(listed) / len(listed)


def report(test: str, *figures: object) -> None:
    """Prints a row of a Markdown table."""

    def cell(figure: object) -> str:
        if isinstance(figure, float):
            return f"{figure:.3f}" if abs(figure) < 1 else f"{figure:.1f}"
        return str(figure)

    print("|", " | ".join([test, *map(cell, figures)]), "|", flush=True)


def report_accuracy(test: str, answers: list[tuple[Word, Row]]) -> None:
    """Reports accuracy on all folds, and on those that no setting was chosen on."""
    untouched = [(word, answer) for word, answer in answers if word.fold >= 5]
    report(test, *(percent(w.is_right(a) for w, a in part) for part in (answers, untouched)))
