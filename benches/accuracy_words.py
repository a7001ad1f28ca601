"""Accuracy on English words and senses."""

from pathlib import Path
from statistics import mean

from common import (
    Row,
    Word,
    classify,
    cross_validate,
    percent,
    read_folds,
    read_table,
    report,
    report_accuracy,
    rows,
)
from nltk.corpus import wordnet
from scipy.stats import pearsonr, spearmanr

WELL_FILLED = 200


def table() -> None:
    for row in rows("evaluate"):
        if row["pos"] == "micro":
            report(f"The paper's table, micro: {row['method']}", row["accuracy"])


def calibration(name: str, answers: list[tuple[Word, Row]]) -> None:
    guessed = [(w, a) for w, a in answers if a["source"] not in ("none", "seed", "group")]
    gaps = []
    for tenth in range(5, 10):
        binned = [(w, a) for w, a in guessed if min(int(a["confidence"] * 10), 9) == tenth]
        if len(binned) >= WELL_FILLED:
            claimed = percent(answer["confidence"] for _, answer in binned)
            gaps.append(f"{claimed:.1f}/{percent(w.is_right(a) for w, a in binned):.1f}")
    report(f"{name}, confidence/right by bin", ", ".join(gaps))


def folds(data: Path) -> None:
    liu = cross_validate(read_folds(data / "liu-folds.tsv"))
    report_accuracy("Liu, WordNet lemmas", [(w, a) for w, a in liu if w.is_lemma])
    report_accuracy("Liu, all words", liu)
    words = read_folds(data / "inquirer-folds.tsv")
    inquirer, from_few = cross_validate(words), classify(words, "--seeds", "turney-littman")
    report_accuracy("General Inquirer", inquirer)
    report_accuracy(
        "General Inquirer from 14 seeds", [p for p in from_few if p[1]["source"] != "seed"]
    )
    for name, answers in ("Liu", liu), ("Inquirer", inquirer), ("14 seeds", from_few):
        calibration(name, answers)
    calibration("Built-in model on the Inquirer", classify(words))


def warriner(data: Path) -> None:
    ratings = read_table(data / "lexicons/warriner.csv")
    answers = rows("classify", lines=(row["Word"] for row in ratings))
    whole = [(float(row["V.Mean.Sum"]), a) for row, a in zip(ratings, answers, strict=True)]
    parts = [whole, whole[1::2]]
    unseeded = [[(v, a) for v, a in part if a["source"] != "seed"] for part in parts]

    def correlation(part: list[tuple[float, Row]]) -> float:
        return float(pearsonr([v for v, _ in part], [a["score"] or 0 for _, a in part])[0])

    def neutrality(part: list[tuple[float, Row]]) -> str:
        middle = percent(a["label"] == "neutral" for v, a in part if 4.5 <= v <= 5.5)
        extremes = [(v > 5, a["label"]) for v, a in part if v <= 3 or v >= 7]
        right = percent(label == ("negative", "positive")[high] for high, label in extremes)
        wrong = percent(label == ("positive", "negative")[high] for high, label in extremes)
        return f"{middle:.1f} / {right:.1f} / {wrong:.1f}"

    report("Warriner, r", *map(correlation, parts))
    report("Warriner without seeds, r", *map(correlation, unseeded))
    report("The same: mid-scale neutral / extremes right / wrong", *map(neutrality, unseeded))


def senses(data: Path) -> None:
    text = (data / "lexicons/Micro-WNop-WN3.txt").read_text()
    table = [line.split() for line in text.splitlines() if not line.startswith("#")]
    synsets = [wordnet.synset_from_pos_and_offset(row[-1][0], int(row[-1][1:])) for row in table]
    answers = rows("classify", "--senses", lines=(s.lemma_names()[0] for s in synsets))
    by_id = {answer["id"]: answer["score"] for answer in answers}
    scores = [by_id[f"{row[-1][1:]}-{row[-1][0]}"] for row in table]
    rated = [mean(map(float, row[:-1:2])) - mean(map(float, row[1:-1:2])) for row in table]
    halves = [(rated, scores), (rated[1::2], scores[1::2])]
    report("Micro-WNOp senses, Spearman", *(float(spearmanr(*half)[0]) for half in halves))


def measure(data: Path) -> None:
    table()
    folds(data)
    warriner(data)
    senses(data)
