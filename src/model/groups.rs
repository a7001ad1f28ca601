//! Naming a group of people is not an opinion. This finds the words that do, and the slurs.

use hashbrown::HashSet;
use rayon::prelude::*;

use crate::{
    collections::by_row,
    text::words_in,
    wordnet::{Morphology, Pos, Relation, Sense, Synset, Word, WordNet, class_name, key},
};

/// What kind of word for people a word is, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    Ordinary,
    /// A synonym of a listed word, or a proper name. Any seed overrides this.
    Inferred,
    /// In `seeds/groups.txt`. Only the user's own seeds override this.
    Listed,
    Slur,
}

/// The keys of `seeds/groups.txt`, in its order.
pub(super) fn listed() -> impl Iterator<Item = String> {
    words_in(include_str!("../../seeds/groups.txt")).map(key)
}

/// The naming of every word and synset of a wordnet.
#[derive(Default)]
pub(super) struct Namings {
    pub(super) words: Vec<Naming>,
    pub(super) synsets: Vec<Naming>,
}

pub(super) fn classify(wordnet: &WordNet) -> Namings {
    let listed: HashSet<String> = listed().collect();
    let main_senses = |word: Word| -> Vec<usize> {
        // A satellite of several senses, such as "straight", may be about anything but people.
        let is_about_people = |sense: &Sense| match sense.pos {
            Pos::Adj => !sense.synset.is_satellite() || word.senses_as(Some(Pos::Adj)).count() == 1,
            _ => class_name(sense.synset.class().into()) == "noun.person",
        };
        let main = word.senses().filter(|sense| sense.rank == 0 && is_about_people(sense));
        main.map(|sense| sense.synset.index()).collect()
    };
    let meanings: HashSet<usize> =
        listed.iter().filter_map(|key| wordnet.english_word(key)).flat_map(main_senses).collect();
    let mut synsets = by_row(wordnet.synset_count(), |index| {
        let synset = wordnet.synset_at(index);
        let is_capitalized =
            |word: &str| word.starts_with(|letter: char| letter.is_ascii_uppercase());
        match () {
            () if is_slur(synset) => Naming::Slur,
            () if synset.words().all(is_capitalized) && is_proper(synset) => Naming::Inferred,
            () => Naming::Ordinary,
        }
    });
    for &meaning in &meanings {
        if synsets[meaning] != Naming::Slur {
            synsets[meaning] = Naming::Listed;
        }
    }
    let mut words = by_row(wordnet.word_count(), |index| {
        let word = wordnet.word_at(index);
        // Two thirds of the word's use, so that one slur among its senses does not condemn "Tom".
        let mostly = |test: &dyn Fn(Sense) -> bool| {
            let weight =
                |sense: Sense| (f32::from(sense.count) + 1.0) / (f32::from(sense.rank) + 1.0);
            word.senses()
                .map(|sense| if test(sense) { weight(sense) } else { -2.0 * weight(sense) })
                .sum::<f32>()
                > 0.0
        };
        // Someone's being called Moody does not make "moody" a name, nor does Burns take over "burns".
        let is_only_a_name = || {
            word.senses().all(|sense| word.is_capitalized_in(sense.synset))
                && wordnet.bases(word.key(), Pos::Verb).is_empty()
        };
        let is_name = |synset: Synset| {
            word.is_capitalized_in(synset)
                && is_proper(synset)
                && (!is_individual(synset) || is_only_a_name())
        };
        match () {
            () if listed.contains(word.key()) => Naming::Listed,
            () if mostly(&|sense| synsets[sense.synset.index()] == Naming::Slur) => Naming::Slur,
            () if word.key().split(' ').all(|part| listed.contains(part)) => Naming::Listed,
            () if mostly(&|sense| {
                synsets[sense.synset.index()] == Naming::Listed || is_name(sense.synset)
            }) =>
            {
                Naming::Inferred
            }
            () => Naming::Ordinary,
        }
    });
    let names_people = |word: &Word| {
        let mut translations = word.translations().map(|translation| words[translation.index()]);
        translations
            .next()
            .is_some_and(|naming| matches!(naming, Naming::Listed | Naming::Inferred))
    };
    let foreign = wordnet.words().filter(|word| !word.is_english()).collect::<Vec<_>>();
    let groups: Vec<usize> =
        foreign.into_par_iter().filter(names_people).map(Word::index).collect();
    groups.into_iter().for_each(|word| words[word] = Naming::Inferred);
    Namings { words, synsets }
}

fn is_slur(synset: Synset) -> bool {
    let is_offensive =
        |usage: Synset| usage.words().any(|name| matches!(name, "disparagement" | "ethnic_slur"));
    let says_so = || {
        let phrases =
            ["offensive term", "offensive name", "derogatory", "disparaging term", "ethnic slur"];
        class_name(synset.class().into()) == "noun.person"
            && phrases.iter().any(|phrase| synset.definition().contains(phrase))
    };
    synset.related(Relation::Usage).any(is_offensive) || says_so()
}

fn is_individual(synset: Synset) -> bool {
    class_name(synset.class().into()) == "noun.person"
        && synset.related(Relation::InstanceOf).next().is_some()
}

/// Whether a capitalised word for this names a person, people, place, faith or language.
fn is_proper(synset: Synset) -> bool {
    const CLASSES: [&str; 5] =
        ["noun.person", "noun.group", "noun.location", "noun.cognition", "noun.communication"];
    match synset.pos() {
        // "Kafkaesque" and "Machiavellian" are opinions.
        Pos::Adj => {
            !synset.is_satellite() && !synset.related(Relation::Pertainym).any(is_individual)
        }
        _ => CLASSES.contains(&class_name(synset.class().into())),
    }
}
