import json
import pickle
import subprocess
import sys
from pathlib import Path

import glosspol
import pandas as pd
import polars as pl
import pytest
from glosspol import Model

TINY = Path(__file__).parents[2] / "tests/fixtures/tiny-wordnet"
TINY_SEEDS = {"good": "positive", "bad": -1, ("gift", "noun"): 0.5}


def command(*arguments, lines=()):
    program = Path(sys.executable).with_name("glosspol")
    return subprocess.run(
        [program, *arguments], input="\n".join(lines), capture_output=True, text=True
    )


def command_columns(*arguments, lines=()):
    rows = json.loads(command(*arguments, "--format", "json", lines=lines).stdout)
    return {name: [row[name] for row in rows] for name in rows[0]}


def test_answers_equal_the_command_lines():
    words = ["toothsome", "Fine", "unenjoyable", "table", "qzxvw"]
    assert Model().classify_many(words, "adj") == command_columns(
        "classify", "--pos", "adj", *words
    )
    assert Model().classify("Fine")._asdict() == {
        k: v[0] for k, v in command_columns("classify", "Fine").items()
    }
    texts = ["Not bad, but slow!", "nothing", "I love it 😀"]
    assert {"text": texts, **Model().score_many(texts)} == command_columns("score", lines=texts)
    assert list(Model().score(texts[0])) == [
        column[0] for column in Model().score_many(texts).values()
    ]
    assert glosspol.evaluate(method="level1") == command_columns("evaluate", "--method", "level1")


@pytest.mark.parametrize(
    "column",
    [
        ["superb", None, "awful"],
        iter(["superb", float("nan"), "awful"]),
        pd.Series(["superb", pd.NA, "awful"], dtype="string"),
        pl.Series(["superb", None, "awful"]),
    ],
)
def test_any_column_works_and_missing_values_are_unknown(column):
    assert pl.DataFrame(Model().score_many(column))["label"].to_list() == [
        "positive",
        "unknown",
        "negative",
    ]


def test_missing_words_keep_their_row():
    frame = pd.DataFrame(Model().classify_many(["superb", pd.NA]))
    assert list(frame["label"]) == ["positive", "unknown"]
    assert Model().classify_many(["\ud800"])["label"] == ["unknown"]
    assert Model().score(None).score is None


@pytest.mark.parametrize("wrong", ["superb", b"superb", pd.DataFrame({"good": ["x"]}), [1]])
def test_what_is_not_a_column_of_strings_is_a_type_error(wrong):
    for many in Model().score_many, Model().classify_many:
        with pytest.raises(TypeError):
            many(wrong)


def test_errors_are_specific_and_carry_the_command_lines_message(tmp_path):
    bad = tmp_path / "bad.tsv"
    bad.write_text("good\tpositve\n")
    with pytest.raises(glosspol.FormatError) as raised:
        Model.train(bad)
    assert command("classify", "x", "--seeds", bad).stderr == f"error: {raised.value}\n"
    with pytest.raises(FileNotFoundError, match="absent"):
        Model.load(tmp_path / "absent")
    with pytest.raises(glosspol.RequestError, match="no negative seed"):
        Model.train({"good": "positive"}, wordnet=TINY)
    with pytest.raises(ValueError, match="part of speech"):
        Model().classify("good", "pronoun")


def test_a_model_is_trained_extended_saved_and_pickled(tmp_path):
    model = Model.train(TINY_SEEDS, wordnet=TINY)
    with pytest.warns(glosspol.SeedWarning, match="zorp"):
        extended = model.extend({"merry": "negative", "zorp": -0.5})
    extended.save(tmp_path / "m")
    assert model.classify("merry").label == "positive"
    for copy in Model.load(tmp_path / "m"), pickle.loads(pickle.dumps(extended)):
        assert [copy.classify(word).label for word in ("merry", "zorp")] == ["negative", "negative"]
    assert len(pickle.dumps(Model())) < 64


def test_explanations_print_well_and_slice_their_text():
    explanation = Model.train(TINY_SEEDS, wordnet=TINY).explain("merry")
    assert str(explanation).startswith("merry (any) is positive") and "\x1b" not in str(explanation)
    assert explanation.readings[0]["senses"][0]["definition"] == "joy, joy and song"
    (trigger,) = Model().triggers("Café? Not tasty")
    assert (trigger.text, trigger.start, trigger.rules) == ("tasty", 10, ["negation"])


def test_learning_and_exporting(tmp_path):
    texts = [f"{word} number {n}" for n in range(10) for word in ("zing", "zang")]
    learning = glosspol.learn(texts, [5, 1] * 10)
    assert (learning.held_out.accuracy, learning.lexicon.accuracy) == (100, 50)
    assert learning.model.evaluate(["zing", "zang"], ["positive", "negative"]).accuracy == 100
    Model.from_lexicon({"good": 2, "bad": -4}).export(tmp_path / "afinn.txt", "afinn")
    assert (tmp_path / "afinn.txt").read_text() == "bad\t-5\ngood\t3\n"


def test_polarity_scores_have_vaders_shape():
    scores = glosspol.polarity_scores("The food is superb, though the wait is bad")
    assert list(scores) == ["neg", "neu", "pos", "compound"]
    assert scores["neg"] + scores["neu"] + scores["pos"] == pytest.approx(1)
    assert scores["pos"] > scores["neg"] > 0 and scores["compound"] > 0
    assert glosspol.polarity_scores("the train") == {"neg": 0, "neu": 1, "pos": 0, "compound": 0}
