"""The model, and the functions that need none."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from . import _native
from ._inputs import Path, Reading, Seeds, Sources, as_corpus, as_lexicon, as_list
from ._results import Explanation, TextScore, TextSummary, Trigger, Verdict

Method = Literal["linked", "level1", "level2"]
Rules = Literal["full", "none", "count"]
Columns = dict[str, list[Any]]

_AS_IT_SAYS = Reading()
_WORDNET_ALONE = Sources()
_BUILTIN = _native.Model()


def _from_json(text: str) -> Any:
    # Importing json would add a third to the package's start-up.
    import json

    return json.loads(text)


class Model:
    """A table of scored words. `Model()` is the built-in one.

    A model never changes, and can be shared between threads, pickled and used after a fork.
    """

    def __init__(self) -> None:
        self._model = _BUILTIN
        self._sources = _WORDNET_ALONE

    @classmethod
    def _of(cls, native: _native.Model, sources: Sources) -> "Model":
        model = cls()
        model._model, model._sources = native, sources
        return model

    @classmethod
    def _unpickle(cls, content: bytes, sources: Sources) -> "Model":
        return cls._of(_native.Model.from_bytes(content), sources)

    def __reduce__(self) -> tuple[Callable[..., "Model"], tuple[object, ...]]:
        if self._model is _BUILTIN:
            return Model, ()
        return Model._unpickle, (self._model.to_bytes(), self._sources)

    def __repr__(self) -> str:
        return repr(self._model)

    @classmethod
    def train(
        cls,
        seeds: Seeds | None = None,
        method: Method = "linked",
        *,
        wordnet: Path | None = None,
        dictionary: Path | None = None,
        vectors: Path | None = None,
        reading: Reading = _AS_IT_SAYS,
    ) -> "Model":
        """Trains on a file, a built-in name, or a dict of word or (word, pos) to label or score."""
        sources = Sources(wordnet, dictionary, vectors)
        lexicon = (
            _native.Lexicon.default_for(method) if seeds is None else as_lexicon(seeds, reading)
        )
        return cls._of(_native.Model.train(lexicon, method, sources), sources)

    @classmethod
    def from_lexicon(cls, lexicon: Seeds, *, reading: Reading = _AS_IT_SAYS) -> "Model":
        """Uses a word list as it stands, with no training."""
        native = _native.Model.train(as_lexicon(lexicon, reading), None, _WORDNET_ALONE)
        return cls._of(native, _WORDNET_ALONE)

    @classmethod
    def load(
        cls,
        path: Path,
        *,
        wordnet: Path | None = None,
        dictionary: Path | None = None,
        vectors: Path | None = None,
    ) -> "Model":
        """Reads a saved model. Name the sources it was trained on only to explain or extend it."""
        return cls._of(_native.Model.load(path), Sources(wordnet, dictionary, vectors))

    def save(self, path: Path) -> None:
        """Writes the model. An existing file is replaced whole or not at all."""
        self._model.save(path)

    def extend(self, seeds: Seeds, *, reading: Reading = _AS_IT_SAYS) -> "Model":
        """Returns a new model, trained on this one's seeds and on these, which override them."""
        return self._of(
            self._model.extend(as_lexicon(seeds, reading), self._sources), self._sources
        )

    def classify(self, word: str | None, pos: str | None = None) -> Verdict:
        """Labels a word in one part of speech, or as a whole."""
        return Verdict(word, *self._model.classify(word, pos))

    def classify_many(self, words: Iterable[object], pos: str | None = None) -> Columns:
        """Labels many words, and returns columns for a data frame. A missing value is unknown."""
        listed = as_list(words)
        columns = self._model.classify_many(listed, pos)
        written = [word if isinstance(word, str) else None for word in listed]
        return dict(zip(Verdict._fields, [written, *columns], strict=True))

    def explain(self, word: str, pos: str | None = None) -> Explanation:
        """Shows the senses, terms and seeds behind a word's score."""
        fields, text = self._model.explain(word, pos, self._sources)
        return Explanation(**_from_json(fields), text=text)

    def score(self, text: str | None, rules: Rules = "full") -> TextScore:
        """Scores a text."""
        # This skips the named tuple's constructor, which takes half as long as the scoring.
        return tuple.__new__(TextScore, self._model.score(text, rules))

    def score_many(self, texts: Iterable[object], rules: Rules = "full") -> Columns:
        """Scores many texts, and returns columns for a data frame. A missing value is unknown."""
        columns = self._model.score_many(as_list(texts), rules)
        return dict(zip(TextScore._fields, columns, strict=True))

    def triggers(self, text: str, rules: Rules = "full") -> list[Trigger]:
        """Lists the words behind a text's score."""
        return [Trigger(text[row[0] : row[1]], *row) for row in self._model.triggers(text, rules)]

    def polarity_scores(self, text: str | None) -> dict[str, float]:
        """Scores a text in VADER's shape. `compound` is our score, or 0 if nothing was found."""
        (negative, neutral, positive), score = self._model.shares(text)
        return {"neg": negative, "neu": neutral, "pos": positive, "compound": score}

    def learn(
        self,
        texts: Path | Iterable[object],
        ratings: Iterable[object] | None = None,
        *,
        column: str | None = None,
        negative_max: float | None = None,
        positive_min: float | None = None,
        reading: Reading = _AS_IT_SAYS,
    ) -> "Learning":
        """Learns from a file of rated texts, or texts and ratings, starting from this model."""
        corpus = as_corpus(texts, ratings, column, reading, (negative_max, positive_min))
        model, figures = self._model.learn(corpus)
        held_out, lexicon = (TextSummary(**summary) for summary in _from_json(figures))
        return Learning(self._of(model, self._sources), held_out, lexicon, corpus.description())

    def evaluate(
        self,
        texts: Path | Iterable[object],
        ratings: Iterable[object] | None = None,
        *,
        rules: Rules = "full",
        column: str | None = None,
        reading: Reading = _AS_IT_SAYS,
    ) -> TextSummary:
        """Measures this model on rated texts. For the table of words, see `glosspol.evaluate`."""
        corpus = as_corpus(texts, ratings, column, reading, (None, None))
        return TextSummary(**_from_json(self._model.evaluate_texts(corpus, rules)))

    def export(
        self,
        path: Path,
        format: Literal["tsv", "vader", "afinn", "liu", "sentiwordnet"] = "tsv",
        *,
        pos: str | None = None,
        min_strength: float = 0.0,
        min_confidence: float = 0.0,
    ) -> None:
        """Writes the whole lexicon in another tool's format. Liu's is a folder."""
        self._model.export(path, format, pos, (min_strength, min_confidence), self._sources)


class Learning(NamedTuple):
    """A learned model, how it and its starting lexicon fare, and how the ratings were read."""

    model: Model
    held_out: TextSummary
    lexicon: TextSummary
    ratings: str


def evaluate(
    seeds: Seeds | None = None,
    method: Method = "linked",
    *,
    test: Seeds | None = None,
    folds: int = 10,
    split: Literal["word", "family"] = "word",
    wordnet: Path | None = None,
    dictionary: Path | None = None,
    vectors: Path | None = None,
    reading: Reading = _AS_IT_SAYS,
) -> Columns:
    """Returns the accuracy table as columns: by cross-validation, or on `test`'s unseen words."""
    if seeds is not None:
        lexicon = as_lexicon(seeds, reading)
    else:
        lexicon = (
            as_lexicon("liu", reading) if test is None else _native.Lexicon.default_for(method)
        )
    tested = None if test is None else as_lexicon(test, reading)
    sources = Sources(wordnet, dictionary, vectors)
    rows = _from_json(_native.evaluate(lexicon, tested, method, folds, split, sources))
    return {name: [row[name] for row in rows] for name in rows[0]}


learn = Model().learn
polarity_scores = Model().polarity_scores
