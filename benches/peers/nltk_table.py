"""The paper's level-1 table with NLTK and scikit-learn: the peer for `evaluate --method level1`."""

from functools import cache

import numpy as np
from nltk.corpus import opinion_lexicon, wordnet
from nltk.stem import SnowballStemmer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.model_selection import KFold

stem = cache(SnowballStemmer("english").stem)
content_words = CountVectorizer(stop_words="english").build_analyzer()


def stems(definitions: str) -> list[str]:
    return [stem(word) for word in content_words(definitions)]


def accuracy(labels: dict[str, bool], pos: str) -> float:
    lemmas = {word: found for word in labels if (found := wordnet.lemmas(word, pos))}
    glosses = [
        " ".join(lemma.synset().definition() for lemma in found) for found in lemmas.values()
    ]
    vectors = CountVectorizer(analyzer=stems).fit_transform(glosses)
    is_positive = np.array([labels[word] for word in lemmas])
    right = 0
    for train, test in KFold(10, shuffle=True, random_state=0).split(vectors):
        sides = [vectors[train[is_positive[train] == side]].sum(axis=0) for side in (True, False)]
        cosines = cosine_similarity(vectors[test], np.asarray(np.vstack(sides)))
        right += int(((cosines[:, 0] > cosines[:, 1]) == is_positive[test]).sum())
    return 100 * right / len(lemmas)


def main() -> None:
    positive, negative = set(opinion_lexicon.positive()), set(opinion_lexicon.negative())
    labels = {word: word in positive for word in sorted(positive ^ negative)}
    for pos in "arnv":
        print(pos, f"{accuracy(labels, pos):.1f}")


if __name__ == "__main__":
    main()
