"""Tells whether a word is positive or negative from its WordNet glosses.

>>> import glosspol
>>> model = glosspol.Model()
>>> model.classify("toothsome").label
'positive'
>>> model.score("The soup wasn't tasty").label
'negative'
"""

from ._errors import Error, FileError, FormatError, MissingFileError, RequestError, SeedWarning
from ._inputs import Reading
from ._model import Learning, Model, evaluate, learn, polarity_scores
from ._native import __version__
from ._results import Explanation, TextScore, TextSummary, Trigger, Verdict

__all__ = [
    "Error",
    "Explanation",
    "FileError",
    "FormatError",
    "Learning",
    "MissingFileError",
    "Model",
    "Reading",
    "RequestError",
    "SeedWarning",
    "TextScore",
    "TextSummary",
    "Trigger",
    "Verdict",
    "__version__",
    "evaluate",
    "learn",
    "polarity_scores",
]
