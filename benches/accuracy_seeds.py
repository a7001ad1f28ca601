"""How much `suggest` saves over random picks, and whether other tools load the exports."""

import random
from pathlib import Path
from statistics import mean

import nltk
from afinn import Afinn
from common import SCRATCH, Word, classify, percent, read_folds, report, rows, run, write_seeds
from nltk.corpus.reader import SentiWordNetCorpusReader
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

BATCH = 50
BUDGETS = [50, 100, 200, 400, 800]
RANDOM_DRAWS = 5
FIRST_SEEDS = ["--seeds", "turney-littman"]


def simulate(data: Path) -> None:
    """Liu's folds 0 to 4 answer the questions, and folds 5 to 9 are the test."""
    words = [word for word in read_folds(data / "liu-folds.tsv") if word.is_lemma]
    pool = {word.text.replace("-", " "): word for word in words if word.fold < 5}
    tests = [word for word in words if word.fold >= 5]
    among = SCRATCH / "among.txt"
    among.write_text("\n".join(pool))

    def options(labelled: list[Word]) -> list[object]:
        return [*FIRST_SEEDS, *(["--add", write_seeds(labelled)] if labelled else [])]

    def accuracy(labelled: list[Word]) -> float:
        answers = classify(tests, *options(labelled))
        return percent(
            word.is_right(answer) for word, answer in answers if answer["source"] != "seed"
        )

    asked: list[Word] = []
    while len(asked) < BUDGETS[-1]:
        suggested = rows("suggest", "-n", BATCH, "--among", among, *options(asked))
        asked += [pool[row["word"].replace("-", " ")] for row in suggested]
    draws = [
        random.Random(seed).sample([*pool.values()], len(pool)) for seed in range(RANDOM_DRAWS)
    ]
    report("Labels", "suggested", "as many at random", "twice as many at random")
    for budget in BUDGETS:
        at_random = [mean(accuracy(draw[:n]) for draw in draws) for n in (budget, 2 * budget)]
        report(str(budget), accuracy(asked[:budget]), *at_random)


def check_exports() -> None:
    """Each tool must hold every exported word, and score two words that only we know."""
    for name in "vader", "afinn", "sentiwordnet":
        run("export", "--as", name, "-o", SCRATCH / name)
    vader = SentimentIntensityAnalyzer(lexicon_file=str(SCRATCH / "vader"))
    afinn = Afinn()
    afinn.setup_from_file(str(SCRATCH / "afinn"))
    nltk.data.path.append(str(SCRATCH))  # NLTK reads only from its own data folders.
    senses = SentiWordNetCorpusReader(str(SCRATCH), ["sentiwordnet"])
    exported = len((SCRATCH / "vader").read_text().splitlines())
    assert len(vader.lexicon) == len(afinn._dict) == exported
    for word, sign in ("toothsome", 1), ("execrable", -1):
        sense = senses.senti_synset(f"{word}.s.01")
        scores = [vader.polarity_scores(word)["compound"], afinn.score(word)]
        assert all(score * sign > 0 for score in [*scores, sense.pos_score() - sense.neg_score()])
        assert 0 < sense.obj_score() < 1
    report("Words loaded by vaderSentiment and by afinn", exported)
    report(
        "Synsets loaded by NLTK's SentiWordNet reader", sum(1 for _ in senses.all_senti_synsets())
    )


def measure(data: Path) -> None:
    simulate(data)
    check_exports()
