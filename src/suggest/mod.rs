//! Which words to label next, and which seeds to look at again.

use hashbrown::HashSet;

use crate::{
    error::{Error, Result},
    evaluate::{Split, Trial},
    lexicon::{Label, Lexicon},
    model::{Source, Trainer, Verdict},
    wordnet::{Pos, Word},
};

/// A word to look at.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suggestion {
    /// The word.
    pub word: String,
    /// Its part of speech, if a seed names one.
    pub pos: Option<Pos>,
    /// The label that is proposed: the side on which the model puts the word.
    pub label: Label,
    /// The model's answer.
    pub verdict: Verdict,
    /// The definition of the word's commonest sense.
    pub definition: String,
}

impl Suggestion {
    fn new(trainer: &Trainer, word: &str, pos: Option<Pos>, verdict: Verdict) -> Self {
        let lemma = trainer.wordnet().word(word).or_else(|| {
            Pos::ALL.into_iter().find_map(|pos| trainer.wordnet().lemmas_of(word, pos).pop())
        });
        let senses = lemma.into_iter().flat_map(|lemma| lemma.senses_as(pos));
        let commonest = senses.min_by_key(|sense| (std::cmp::Reverse(sense.count), sense.rank));
        let definition = commonest.map_or("", |sense| sense.synset.definition()).into();
        Self {
            word: word.into(),
            pos,
            label: Label::of_score(verdict.score.unwrap_or(0.0)),
            verdict,
            definition,
        }
    }
}

/// The `count` unlabelled words whose labels would teach the most, from `among` if it is given.
pub fn next_seeds(
    trainer: &Trainer,
    seeds: &Lexicon,
    among: Option<&[&str]>,
    count: usize,
) -> Result<Vec<Suggestion>> {
    let (wordnet, model) = (trainer.wordnet(), trainer.train(seeds)?);
    let seeded: HashSet<usize> =
        seeds.entries().iter().filter_map(|seed| Some(wordnet.word(&seed.word)?.index())).collect();
    let words: Vec<Word> = match among {
        Some(words) => words.iter().filter_map(|word| wordnet.word(word)).collect(),
        None => trainer
            .everyday_words()
            .filter(|word| word.key().len() > 2 && word.key().chars().all(char::is_alphabetic))
            .collect(),
    };
    let is_open = |word: &Word| {
        !seeded.contains(&word.index())
            && model.classify(word.spelling(), None).source == Source::Gloss
    };
    let mut candidates: Vec<usize> = words.into_iter().filter(is_open).map(Word::index).collect();
    candidates.sort_unstable();
    candidates.dedup();
    if candidates.is_empty() {
        return Err(Error::invalid("no unlabelled word of the dictionary is left to suggest"));
    }
    let chosen = trainer
        .most_instructive(seeds, &candidates, count)
        .into_iter()
        .map(|word| wordnet.word_at(word).spelling());
    Ok(chosen
        .map(|word| Suggestion::new(trainer, word, None, model.classify(word, None)))
        .collect())
}

/// The seeds that the other seeds put on the opposite side, the most firmly contradicted first.
pub fn audit(trainer: &Trainer, seeds: &Lexicon) -> Result<Vec<Suggestion>> {
    let mut outcomes =
        Trial::cross_validation(trainer.wordnet(), seeds, 12, Split::Word)?.run(trainer)?.outcomes;
    outcomes.retain(|outcome| {
        outcome.pos.is_none() && outcome.expected * outcome.verdict.label.sign() < 0.0
    });
    let strength = |verdict: Verdict| verdict.score.unwrap_or(0.0).abs();
    outcomes.sort_by(|a, b| strength(b.verdict).total_cmp(&strength(a.verdict)));
    Ok(outcomes
        .iter()
        .map(|outcome| Suggestion::new(trainer, &outcome.word, outcome.listed_pos, outcome.verdict))
        .collect())
}
