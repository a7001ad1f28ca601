"""A bigram SVM in scikit-learn: the peer for `glosspol learn`. As a script, it trains on a CSV."""

import csv
import sys
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC


def train(texts: list[str], is_positive: list[bool]) -> Any:
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    return make_pipeline(vectorizer, LinearSVC()).fit(texts, is_positive)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if not 0.4 < float(row["rating"]) < 0.6]
    train([row["text"] for row in rows], [float(row["rating"]) > 0.5 for row in rows])


if __name__ == "__main__":
    main()
