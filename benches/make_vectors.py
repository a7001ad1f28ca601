"""Writes a word2vec text file for `--vectors` from a sentence-transformers model.

Each word is embedded alone, and no label is looked at.
"""

import argparse
from pathlib import Path

from sentence_transformers import SentenceTransformer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="a file whose lines each start with a word")
    parser.add_argument("output", type=Path)
    parser.add_argument("--model", default="sentence-transformers/all-mpnet-base-v2")
    arguments = parser.parse_args()
    lines = arguments.words.read_text(encoding="utf-8").splitlines()
    words = sorted({line.split("\t")[0] for line in lines if line})
    vectors = SentenceTransformer(arguments.model).encode(words, batch_size=256)
    with arguments.output.open("w", encoding="utf-8") as file:
        print(*vectors.shape, file=file)
        for word, vector in zip(words, vectors, strict=True):
            print(word.replace(" ", "_"), *(f"{number:.5f}" for number in vector), file=file)


if __name__ == "__main__":
    main()
