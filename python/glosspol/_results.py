"""What a model answers. Field names are the command line's column names."""

from typing import Any, Literal, NamedTuple

Label = Literal["positive", "negative", "neutral", "unknown"]


class Verdict(NamedTuple):
    """The answer about one word. An unknown word has no score."""

    word: str | None
    pos: str
    label: Label
    score: float | None
    confidence: float | None
    source: str


class Explanation(NamedTuple):
    """A verdict with its reasons. `readings` is what `explain --format json` gives."""

    word: str
    pos: str
    label: Label
    score: float | None
    confidence: float | None
    source: str
    readings: list[dict[str, Any]]
    text: str

    def __repr__(self) -> str:
        return self.text


class TextScore(NamedTuple):
    """The answer about one text. It has no score if no opinion was found."""

    label: Label
    score: float | None
    sum: float
    positive: float
    negative: float
    matches: int


class Trigger(NamedTuple):
    """A word or phrase that counted. `start` and `end` slice the text."""

    text: str
    start: int
    end: int
    base: float
    weight: float
    rules: list[str]


class TextSummary(NamedTuple):
    """How well rated texts are scored, in percent except for the correlation."""

    n: int
    accuracy_positive: float | None
    accuracy_negative: float | None
    accuracy: float | None
    f1: float | None
    correlation: float | None
    coverage: float | None
