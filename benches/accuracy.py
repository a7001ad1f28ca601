"""Prints every accuracy figure in the docs: on the whole set, then on its untouched half."""

import argparse
import importlib
from pathlib import Path

TOPICS = ["words", "seeds", "texts", "learning", "sources"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of benchmark data")
    parser.add_argument("--only", choices=TOPICS, action="append", help="a topic to measure")
    arguments = parser.parse_args()
    for topic in arguments.only or TOPICS:
        print(f"\n## {topic}\n")
        importlib.import_module(f"accuracy_{topic}").measure(arguments.data)


if __name__ == "__main__":
    main()
