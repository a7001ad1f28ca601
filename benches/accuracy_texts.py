"""The built-in model on rated texts, beside VADER."""

from pathlib import Path

from common import percent, read_sst, report, rows
from scipy.stats import pearsonr
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

GROUND_TRUTH = {
    "Tweets": "tweets",
    "Amazon snippets": "amazonReviewSnippets",
    "Movie snippets": "movieReviewSnippets",
}


def figures(ratings: list[float], scores: list[float]) -> str:
    """Pearson's r, and the accuracy of the sign on texts rated 0.5 or more from zero."""
    pairs = [(r, s) for r, s in zip(ratings, scores, strict=True) if abs(r) >= 0.5]
    accuracy = percent(0.5 if score == 0 else rating * score > 0 for rating, score in pairs)
    return f"{pearsonr(ratings, scores)[0]:.3f} / {accuracy:.1f}"


def compare(name: str, texts: list[str], ratings: list[float]) -> None:
    ours = [row["score"] or 0 for row in rows("score", lines=texts)]
    vader = SentimentIntensityAnalyzer()
    theirs = [vader.polarity_scores(text)["compound"] for text in texts]
    halves = figures(ratings, ours), figures(ratings[1::2], ours[1::2])
    report(f"{name}, r / accuracy", *halves, f"{figures(ratings, theirs)} VADER")


def measure(data: Path) -> None:
    for name, file in GROUND_TRUTH.items():
        lines = (data / f"texts/{file}_GroundTruth.txt").read_text(encoding="utf-8").split("\n")
        table = [line.split("\t", 2) for line in lines if line]
        compare(name, [row[2] for row in table], [float(row[1]) for row in table])
    test = read_sst(data / "texts/stsa.binary.test")
    compare("SST-2 test", [text for text, _ in test], [1.0 if good else -1.0 for _, good in test])
