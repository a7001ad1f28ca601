"""The forms in which seeds, texts and options may be given."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from . import _native

Path = str | os.PathLike[str]
Seeds = Path | Mapping[str, str | float] | Mapping[str | tuple[str, str], str | float]


class Reading(NamedTuple):
    """How to read a file, where it does not say itself. These are the command line's options."""

    format: str | None = None
    encoding: str | None = None
    word_column: str | None = None
    value_column: str | None = None
    pos_column: str | None = None
    range: tuple[float, float] | None = None
    positive_categories: Sequence[str] = ()
    negative_categories: Sequence[str] = ()


class Sources(NamedTuple):
    """Where the meanings of words come from, beyond the built-in WordNet."""

    wordnet: Path | None = None
    dictionary: Path | None = None
    vectors: Path | None = None


def as_list(values: Iterable[object]) -> list[object]:
    if isinstance(values, str | bytes) or hasattr(values, "columns"):
        raise TypeError(f"expected an iterable of strings, not one {type(values).__name__}")
    # A data frame's column lists itself far faster than it iterates.
    return list(values.to_list() if hasattr(values, "to_list") else values)


def as_lexicon(seeds: Seeds, reading: Reading) -> _native.Lexicon:
    if not isinstance(seeds, Mapping):
        return _native.Lexicon.open(seeds, reading)
    keys = (key if isinstance(key, tuple) else (key, None) for key in seeds)
    rows = [
        (word, str(value), pos) for (word, pos), value in zip(keys, seeds.values(), strict=True)
    ]
    return _native.Lexicon.of_rows(rows, reading.range)


def as_corpus(
    texts: Path | Iterable[object],
    ratings: Iterable[object] | None,
    column: str | None,
    reading: Reading,
    cutoffs: tuple[float | None, float | None],
) -> _native.Corpus:
    if ratings is None and isinstance(texts, str | os.PathLike):
        return _native.Corpus.open(texts, column, reading, cutoffs)
    if ratings is None or isinstance(texts, os.PathLike):
        raise TypeError("expected a path, or else texts and their ratings")
    listed, written = as_list(texts), [str(rating) for rating in as_list(ratings)]
    if len(listed) != len(written):
        raise ValueError(f"there are {len(listed)} texts but {len(written)} ratings")
    return _native.Corpus.of_rows(listed, written, reading, cutoffs)
