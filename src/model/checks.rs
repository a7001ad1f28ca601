//! What can be wrong with a set of seeds, before any training.

use hashbrown::HashSet;

use super::{Method, Trainer, linked::taught, paper::filed_seeds};
use crate::{
    error::{Error, Result, count_and_name},
    lexicon::{Entry, Label, Lexicon},
    wordnet::{Pos, Word},
};

impl<'a> Trainer<'a> {
    /// Fails unless the wordnet has a seed of each side.
    pub(crate) fn check(&self, seeds: &Lexicon) -> Result<()> {
        for side in [Label::Positive, Label::Negative]
            .into_iter()
            .filter(|_| self.method != Method::Lexicon)
        {
            let mut of_side =
                seeds.entries().iter().filter(|entry| entry.label() == side).peekable();
            let place =
                if of_side.peek().is_some() { " is in the dictionary" } else { " was given" };
            if !of_side.any(|seed| taught(self.wordnet, seed).is_some()) {
                return Err(Error::invalid(format!(
                    "no {side} seed{place}; training needs both sides"
                )));
            }
        }
        if self.vectors.is_some_and(|vectors| {
            seeds.entries().iter().all(|seed| vectors.find(&seed.key()).is_none())
        }) {
            return Err(Error::invalid("the word vectors share no word with the seeds"));
        }
        self.check_dictionary(seeds)
    }

    /// Fails if nothing ties a dictionary's words to the seeds: neither a seed, nor English glosses.
    fn check_dictionary(&self, seeds: &Lexicon) -> Result<()> {
        if !self.wordnet.has_dictionary() {
            return Ok(());
        }
        let words_of = |gloss: &'a str| {
            gloss
                .split(|letter: char| !letter.is_alphabetic())
                .filter(|word| !word.is_empty())
                .map(str::to_lowercase)
        };
        let seeded = seeds.entries().iter().filter_map(|seed| seed.word_in(self.wordnet));
        let in_seeds: HashSet<String> = seeded
            .take(100)
            .flat_map(Word::senses)
            .flat_map(|sense| words_of(sense.synset.gloss()))
            .collect();
        let is_english = |gloss| {
            words_of(gloss)
                .any(|word| in_seeds.contains(&word) || self.wordnet.english_word(&word).is_some())
        };
        let foreign = self.wordnet.words().filter(|word| !word.is_english());
        let mut glosses = foreign.flat_map(Word::senses).map(|sense| sense.synset.gloss());
        let is_seeded = || {
            seeds
                .entries()
                .iter()
                .filter_map(|seed| seed.word_in(self.wordnet))
                .any(|word| !word.is_english())
        };
        if glosses.any(is_english) || is_seeded() {
            return Ok(());
        }
        Err(Error::invalid(
            "the dictionary shares no word with the seeds, and its glosses are not English",
        ))
    }

    /// A notice that names the user's own seeds that cannot be trained on, if there are any.
    pub(crate) fn unusable(&self, seeds: &Lexicon) -> Option<String> {
        let teaches = |seed: &Entry| {
            taught(self.wordnet, seed)
                .is_some_and(|word| self.level().is_none() || word.key() == seed.key())
        };
        let seeds = seeds.expanded(self.wordnet);
        let absent = seeds
            .entries()
            .iter()
            .filter(|&seed| seed.is_own && self.method != Method::Lexicon && !teaches(seed));
        let absent: Vec<&str> = absent.map(|entry| entry.word.as_str()).collect();
        let notice = || {
            format!(
                "seeds that the dictionary lacks keep their label but teach nothing: {}",
                count_and_name(&absent)
            )
        };
        (!absent.is_empty()).then(notice)
    }

    /// What the user should know about their seeds: which cannot be trained on, and what is missing.
    pub fn notices(&self, seeds: &Lexicon) -> Vec<String> {
        let mut notices = Vec::from_iter(self.unusable(seeds));
        if self.level().is_some() {
            let filed = filed_seeds(self.wordnet, seeds);
            let has = |pos, side| filed.iter().any(|seed| (seed.1, seed.2) == (pos, side));
            let one_sided = Pos::ALL
                .into_iter()
                .filter(|&pos| !has(pos, Label::Positive) || !has(pos, Label::Negative));
            let names = one_sided.map(Pos::name).collect::<Vec<_>>().join(", ");
            if !names.is_empty() {
                notices.push(format!(
                    "{} needs seeds of both sides to label these parts of speech: {names}",
                    self.method
                ));
            }
        }
        notices
    }
}
