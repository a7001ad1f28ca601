"""Chinese through CC-CEDICT, other wordnets, and word vectors."""

import gzip
import os
from pathlib import Path

import nltk
import numpy as np
from common import (
    Row,
    Word,
    classify,
    cross_validate,
    percent,
    read_folds,
    report,
    report_accuracy,
    rows,
)
from sklearn.linear_model import LogisticRegression


def read_ntusd(folder: Path, cedict: Path) -> list[Word]:
    """NTUSD's words that are headwords of CC-CEDICT, and on one side only."""
    with gzip.open(cedict, "rt", encoding="utf-8") as file:
        headwords = {word for line in file for word in line.split(" ")[:2]}
    sides = {
        side: (folder / f"ntusd-{side}.big5.txt").read_text("cp950", errors="replace").split()
        for side in ("positive", "negative")
    }
    usable = (set(sides["positive"]) ^ set(sides["negative"])) & headwords
    labels = {word: side for side, words in sides.items() for word in words if word in usable}
    # Even rows, on which settings were chosen, fill folds 0 to 4.
    return [Word(*entry, row // 2 % 5 + 5 * (row % 2)) for row, entry in enumerate(labels.items())]


def chinese(data: Path) -> None:
    cedict = data / "chinese/cedict_1_0_ts_utf-8_mdbg.txt.gz"
    words, options = read_ntusd(data / "chinese", cedict), ["--dictionary", cedict]
    report_accuracy(f"NTUSD's {len(words):,} words, no Chinese seeds", classify(words, *options))
    report_accuracy(
        "Ten folds, added to the built-in seeds", cross_validate(words, *options, flag="--add")
    )
    report_accuracy("Ten folds, Chinese seeds alone", cross_validate(words, *options))
    report_accuracy(
        "Ten folds, the paper's method", cross_validate(words, *options, "--method", "level1")
    )


def other_wordnets() -> None:
    for name in "wordnet", "wordnet31", "wordnet2021":
        table = rows("evaluate", "--wordnet", nltk.data.find(f"corpora/{name}"))
        micro = {row["method"]: row["accuracy"] for row in table if row["pos"] == "micro"}
        report(f"The table on {name}: linked, level1", micro["linked"], micro["level1"])


def vectors_alone(words: list[Word], path: str) -> list[tuple[Word, Row]]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()[1:]
    vectors = {word: np.array(numbers, float) for word, *numbers in map(str.split, lines)}
    answers: list[tuple[Word, Row]] = []
    for fold in range(10):
        seeds, tests = ([w for w in words if (w.fold == fold) == held] for held in (False, True))
        peer = LogisticRegression(C=10, max_iter=500)
        peer.fit([vectors[w.text] for w in seeds], [w.label == "positive" for w in seeds])
        scores = peer.decision_function([vectors[w.text] for w in tests])
        answers += [(word, {"score": score}) for word, score in zip(tests, scores, strict=True)]
    return answers


def with_vectors(data: Path) -> None:
    if not (path := os.environ.get("VECTORS")):
        report("Word vectors", "skipped: set VECTORS to a file from make_vectors.py")
        return
    words = read_folds(data / "liu-folds.tsv")
    report_accuracy("Liu, all words, with the vectors", cross_validate(words, "--vectors", path))
    alone = vectors_alone(words, path)
    report_accuracy("The vectors alone, by logistic regression", alone)
    lemmas = percent(word.is_right(answer) for word, answer in alone if word.is_lemma)
    report("The same on WordNet lemmas", lemmas)


def measure(data: Path) -> None:
    chinese(data)
    other_wordnets()
    with_vectors(data)
