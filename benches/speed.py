"""Times every command and interface, with peak memory, beside the peers. Prints Markdown tables.

Needs Linux with GNU time, a release build, and the Python package installed.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import glosspol
from common import GLOSSPOL, ROOT, SCRATCH, read_table, report, run, write_table
from nltk.corpus import movie_reviews
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

PEERS = ROOT / "benches/peers"
MEGABYTE = 1_000_000
OUTPUT = SCRATCH / "output"


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        took = f"{self.seconds:.2f} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.1f} ms"
        return f"{took}, {self.megabytes:.0f} MB"


def best_time(work: Callable[[], object], patience: float = 1.0) -> float:
    """The best of as many runs as start within `patience` seconds."""
    times: list[float] = []
    while sum(times) < patience:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def cost(*command: object, threads: int = 0) -> Cost:
    words, memory = [str(word) for word in command], SCRATCH / "memory"
    environment = {**os.environ, "RAYON_NUM_THREADS": str(threads)}

    def call(*prefix: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run([*prefix, *words], stdout=quiet, stderr=quiet, env=environment, check=True)

    first = best_time(lambda: call("/usr/bin/time", "-f", "%M", "-o", str(memory)), 1e-9)
    seconds = first if first > 2 else min(first, best_time(call))
    return Cost(seconds, int(memory.read_text()) / 1000)


def ours(*arguments: object, threads: int = 0) -> Cost:
    return cost(GLOSSPOL, *arguments, threads=threads)


def build_vader_crate() -> Path:
    folder = ROOT / "target/vader-peer"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Cargo.toml").write_text(
        '[package]\nname = "peer"\nedition = "2024"\n[workspace]\n'
        f'[[bin]]\nname = "peer"\npath = "{PEERS / "vader.rs"}"\n'
        '[dependencies]\nvader-sentimental = { version = "0.1.3", default-features = false }\n'
        "[profile.release]\nlto = true\ncodegen-units = 1\n"
    )
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=folder, check=True)
    return folder / "target/release/peer"


def write_lines(name: str, lines: list[str], size: int, ending: str = "\n") -> Path:
    """Writes the lines, repeated if need be, up to about `size` bytes."""
    text = "".join(line + ending for line in lines)
    with open(SCRATCH / name, "w", encoding="utf-8") as file:
        for start in range(0, size, len(text)):
            file.write(text[: size - start])
    return SCRATCH / name


def write_vectors(words: list[str]) -> Path:
    draw = random.Random(0)
    vectors = [" ".join(f"{draw.gauss(0, 0.4):.5f}" for _ in range(300)) for _ in range(1000)]
    names = [*words, *(f"w{number}" for number in range(400_000 - len(words)))]
    with open(SCRATCH / "vectors.txt", "w", encoding="utf-8") as file:
        file.writelines(f"{name} {draw.choice(vectors)}\n" for name in names)
    return SCRATCH / "vectors.txt"


def against_peers(sentences: list[str], reviews: Path) -> None:
    def compare(job: str, own: Cost, peer: str, theirs: Cost) -> None:
        report(job, own, peer, theirs, f"{theirs.seconds / own.seconds:.1f}×")

    report("Job", "glosspol", "Peer", "Its cost", "Ratio")
    nltk, vader = cost(sys.executable, PEERS / "nltk_table.py"), build_vader_crate()
    compare("`evaluate --method level1`", ours("evaluate", "--method", "level1"), "NLTK", nltk)
    compare("`build`", ours("build", "-o", OUTPUT), "NLTK's table", nltk)
    one_line = cost(vader, write_lines("line.txt", ["a toothsome meal"], 17))
    compare("`classify WORD`", ours("classify", "toothsome"), "vader-sentimental", one_line)
    compare("`score`, one line", ours("score", SCRATCH / "line.txt"), "vader-sentimental", one_line)
    texts = write_lines("30.txt", sentences, 30 * MEGABYTE)
    theirs = cost(vader, texts)
    for threads in 1, 2:
        compare(
            f"`score`, 30 MB, {threads} thread(s)",
            ours("score", texts, threads=threads),
            "vader-sentimental",
            theirs,
        )
    svm = cost(sys.executable, PEERS / "sklearn_svm.py", reviews)
    compare("`learn`, 5,006 reviews", ours("learn", reviews, "-o", OUTPUT), "scikit-learn", svm)


def in_python(sentences: list[str]) -> None:
    model, vader, texts = glosspol.Model(), SentimentIntensityAnalyzer(), sentences[:50_000]
    theirs = best_time(lambda: [vader.polarity_scores(text) for text in texts])
    jobs: dict[str, Callable[[], object]] = {
        "score_many": lambda: model.score_many(texts),
        "score": lambda: [model.score(text) for text in texts],
    }
    for name, job in jobs.items():
        first, best = best_time(job, 1e-9), best_time(job)
        ratios = f"{theirs / best:.0f}× ({theirs / first:.0f}× on the first pass)"
        report(
            f"Python `{name}`, 50,000 sentences",
            f"{best:.3f} s",
            "vaderSentiment",
            f"{theirs:.2f} s",
            ratios,
        )
    words = " ".join(texts).split()
    report(
        "Python `classify_many`",
        f"{len(words) / best_time(lambda: model.classify_many(words)) / 1e6:.1f} M words/s",
    )
    first_answer = "import glosspol; glosspol.Model().score('a toothsome meal')"
    bare, loaded = (cost(sys.executable, "-c", code).seconds for code in ("pass", first_answer))
    report("Python import and first answer", f"{(loaded - bare) * 1000:.1f} ms")


def growth(sentences: list[str]) -> None:
    report("Job", "Input", "Ten times the input")
    words, lexicon = " ".join(sentences).split(), run("export", "--as", "afinn").splitlines()
    size = sum(len(word) + 1 for word in words) * MEGABYTE // len(words)

    def rated(count: int) -> Path:
        draw = random.Random(0)
        table = (
            (" ".join(draw.sample(sentences, 2))[:200], draw.choice("15")) for _ in range(count)
        )
        return write_table("rated.csv", [("text", "rating"), *table])

    def listed(copies: int) -> Path:
        return write_table(
            "list.csv", (f"{n}{line}".split("\t") for n in range(copies) for line in lexicon)
        )

    jobs: dict[str, Callable[[int], Cost]] = {
        "`classify`, a million words": lambda n: ours(
            "classify", "-i", write_lines("in", words, n * size)
        ),
        "`score`, 100 MB of lines": lambda n: ours(
            "score", write_lines("in", sentences, n * 100 * MEGABYTE)
        ),
        "`score`, one line of 10 MB": lambda n: ours(
            "score", write_lines("in", sentences, n * 10 * MEGABYTE, " ")
        ),
        "`score --column`, 100,000 rows": lambda n: ours(
            "score", rated(n * 100_000), "--column", "text"
        ),
        "`learn`, 100,000 short reviews": lambda n: ours("learn", rated(n * 100_000), "-o", OUTPUT),
        f"`--lexicon`, {len(lexicon):,} rows": lambda n: ours(
            "classify", "x", "--lexicon", listed(n)
        ),
    }
    for name, job in jobs.items():
        report(name, job(1), job(10))


def other_commands(data: Path, reviews: Path) -> None:
    report("Job", "Cost")
    more = write_table(
        "more.csv", [("laggy", "negative"), ("snappy", "positive"), ("bloated", "negative")]
    )
    vectors = write_vectors([row["word"] for row in read_table(data / "liu-folds.tsv", "\t")])
    jobs: dict[str, list[object]] = {
        "`explain WORD`": ["explain", "toothsome"],
        "`evaluate`": ["evaluate"],
        "`evaluate --add`": ["evaluate", "--add", more],
        "`evaluate --report`": ["evaluate", "--report", OUTPUT],
        "`suggest`": ["suggest"],
        "`suggest --from`, 5,006 reviews": ["suggest", "--from", reviews],
        "`profile`, 5,006 reviews": ["profile", reviews, "bad", "negators"],
        "`export`": ["export"],
        "`compare liu vader afinn`": ["compare", "liu", "vader", "afinn"],
        "`compare`, with all of SentiWordNet": [
            "compare",
            "builtin",
            data / "lexicons/SentiWordNet_3.0.0.txt.gz",
        ],
        "`build --dictionary`, CC-CEDICT": [
            "build",
            "-o",
            OUTPUT,
            "--dictionary",
            *data.glob("chinese/cedict*"),
        ],
        f"`classify --vectors`, 400,000 by 300, {vectors.stat().st_size // MEGABYTE} MB": [
            "classify",
            "x",
            "--vectors",
            vectors,
        ],
    }
    for name, arguments in jobs.items():
        report(name, ours(*arguments))


def in_rust() -> None:
    subprocess.run(
        ["cargo", "bench", "--quiet", "--bench", "library", "--", "--quick"], cwd=ROOT, check=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of benchmark data")
    parser.add_argument(
        "--only", choices=["peers", "python", "growth", "commands", "rust"], action="append"
    )
    arguments = parser.parse_args()
    table = read_table(arguments.data / "texts/scale-reviews.csv.gz")
    reviews = write_table(
        "reviews.csv", [("text", "rating"), *((r["text"], r["rating"]) for r in table)]
    )
    prose = [row["text"].replace(" . ", " .\n") for row in table] + [movie_reviews.raw()]
    sentences = [line.strip() for text in prose for line in text.split("\n") if line.strip()]
    parts: dict[str, Callable[[], None]] = {
        "peers": lambda: against_peers(sentences, reviews),
        "python": lambda: in_python(sentences),
        "growth": lambda: growth(sentences),
        "commands": lambda: other_commands(arguments.data, reviews),
        "rust": in_rust,
    }
    for name in arguments.only or parts:
        print(f"\n## {name}\n", flush=True)
        parts[name]()


if __name__ == "__main__":
    main()
