"""Learning from rated texts, beside a bigram SVM in scikit-learn."""

from pathlib import Path
from statistics import mean

from common import SCRATCH, Rated, percent, read_sst, report, rows, run, write_table
from nltk.corpus import movie_reviews, subjectivity
from peers.sklearn_svm import train

MODEL = SCRATCH / "learned.model"
SUBJECTIVITY = SCRATCH / "subjectivity.model"


def write(name: str, rated: Rated) -> Path:
    return write_table(name, [("text", "label"), *rated])


def accuracy(test: Rated, *options: object) -> float:
    return float(rows("evaluate", "--texts", write("test.csv", test), *options)[0]["accuracy"])


def learned(training: Rated, test: Rated, *options: object) -> float:
    run("learn", write("train.csv", training), "-o", MODEL, *options)
    return accuracy(test, "--model", MODEL, *options)


def by_svm(training: Rated, test: Rated) -> float:
    svm = train([text for text, _ in training], [good for _, good in training])
    return percent(svm.predict([text for text, _ in test]) == [good for _, good in test])


def ten_folds(rated: Rated) -> list[tuple[Rated, Rated]]:
    """Fold k holds every tenth text from the kth, so the odd folds are the untouched half."""
    return [([r for i, r in enumerate(rated) if i % 10 != k], rated[k::10]) for k in range(10)]


def cross_validate(name: str, rated: Rated) -> None:
    ours = [learned(*fold) for fold in ten_folds(rated)]
    svm = mean(by_svm(*fold) for fold in ten_folds(rated))
    report(f"{name}, ten folds", mean(ours), mean(ours[1::2]), f"{svm:.1f} scikit-learn")


def two_stages(reviews: Rated, sentences: Rated) -> None:
    run("learn", write("train.csv", sentences), "-o", SUBJECTIVITY)
    stage = ["--subjective", SUBJECTIVITY]
    report(
        "Reviews by the built-in model: whole, subjective part",
        accuracy(reviews),
        accuracy(reviews, *stage),
    )
    report(
        "Reviews learned from their subjective part",
        mean(learned(*fold, *stage) for fold in ten_folds(reviews)),
    )
    scored = rows("score", write("test.csv", reviews), "--column", "text", *stage)
    report("Share of a review's words that is kept", percent(row["kept"] for row in scored))


def measure(data: Path) -> None:
    training, test = (read_sst(data / f"texts/stsa.binary.{part}") for part in ("train", "test"))
    for name, part in ("all", training), ("the first 200", training[:200]):
        report(
            f"SST-2 test, trained on {name}",
            learned(part, test),
            "",
            f"{by_svm(part, test):.1f} scikit-learn",
        )
    reviews = [
        (movie_reviews.raw(file), file.startswith("pos")) for file in movie_reviews.fileids()
    ]
    sides = [(subjectivity.raw(categories=side), side == "subj") for side in ("obj", "subj")]
    sentences = [(line, side) for text, side in sides for line in text.split("\n") if line]
    cross_validate("Pang and Lee's 2,000 reviews", reviews)
    cross_validate("Their subjectivity sentences", sentences)
    two_stages(reviews, sentences)
    profiles = rows("profile", data / "texts/scale-reviews.csv.gz", "bad", "great")
    for word in "bad", "great":
        likelihoods = {row["rating"]: row["likelihood"] for row in profiles if row["word"] == word}
        report(
            f"Likelihood of {word} at 0.1, 0.5, 0.9",
            " / ".join(f"{likelihoods[r]:.2f}" for r in (0.1, 0.5, 0.9)),
        )
