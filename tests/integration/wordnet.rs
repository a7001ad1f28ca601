use std::fs;

use glosspol::{Pos, wordnet::Relation};

use crate::support::{FIXTURES, Sandbox, WORDNET};

fn lemmas(form: &str, pos: Pos) -> Vec<&'static str> {
    WORDNET.lemmas_of(form, pos).iter().map(|word| word.spelling()).collect()
}

#[test]
fn it_is_princetons_wordnet_3_0() {
    assert_eq!(WORDNET.synset_count(), 117_659);
    assert_eq!(WORDNET.lemma_count(), 147_306);
    let abundant = WORDNET.word("abundant").unwrap().senses().next().unwrap();
    assert_eq!(abundant.synset.to_string(), "00013887-a");
}

#[test]
fn satellites_are_adjectives_and_markers_are_dropped() {
    let galore = WORDNET.word("galore").unwrap().senses().last().unwrap();
    assert!(galore.synset.is_satellite() && galore.pos == Pos::Adj);
    assert_eq!(galore.synset.words().collect::<Vec<_>>(), ["abounding", "galore"]);
    assert_eq!(
        galore.synset.examples().collect::<Vec<_>>(),
        ["abounding confidence", "whiskey galore"]
    );
}

#[test]
fn word_level_pointers_name_their_words() {
    let good = WORDNET.word("good").unwrap().senses_as(Some(Pos::Adj)).next().unwrap().synset;
    let (pointer, target) =
        good.pointers().find(|link| link.0.relation == Relation::Antonym).unwrap();
    assert_eq!(target.words().nth(pointer.words.unwrap().1.into()), Some("bad"));
}

#[test]
fn tag_counts_reach_their_senses() {
    let counts: Vec<u16> =
        WORDNET.word("dog").unwrap().senses_as(Some(Pos::Noun)).map(|sense| sense.count).collect();
    assert_eq!(counts, [42, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn morphology_puts_the_exact_lemma_first() {
    assert_eq!(lemmas("stamina", Pos::Noun), ["stamina", "stamen"]);
    assert_eq!(lemmas("lovelier", Pos::Adj), ["lovely"]);
    assert_eq!(lemmas("Gave_up", Pos::Verb), ["give up"]);
    assert_eq!(lemmas("hunky dory", Pos::Adj), ["hunky-dory"]);
    assert!(lemmas("lest", Pos::Adj).is_empty());
}

fn with_tiny_wordnet(file: &str, damage: impl Fn(String) -> String) -> Sandbox {
    let files = fs::read_dir(format!("{FIXTURES}/tiny-wordnet")).unwrap().map(Result::unwrap);
    files.fold(Sandbox::new(), |sandbox, entry| {
        let (name, text) =
            (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap());
        sandbox.with(&format!("wn/{name}"), if name == file { damage(text) } else { text })
    })
}

const CLASSIFY: &str = "classify --wordnet wn --seeds @tiny-seeds.tsv merry";

#[test]
fn damage_is_reported_with_its_place() {
    let drop_last_line = |text: String| text[..=text.trim_end().rfind('\n').unwrap()].to_owned();
    with_tiny_wordnet("data.adj", |text| text.replacen(" 01 bad", " zz bad", 1))
        .run(CLASSIFY)
        .refused(&["data.adj, line 3", "word count"]);
    with_tiny_wordnet("data.noun", |text| text[..text.len() - 5].into())
        .run(CLASSIFY)
        .refused(&["data.noun, line 5", "truncated"]);
    with_tiny_wordnet("data.noun", drop_last_line)
        .run(CLASSIFY)
        .refused(&["index.noun, line 3", "data.noun is missing"]);
    with_tiny_wordnet("index.verb", drop_last_line)
        .run(CLASSIFY)
        .refused(&["data.verb, line 3", "not in index.verb"]);
}

#[test]
fn a_missing_file_is_named() {
    let sandbox = with_tiny_wordnet("", |text| text);
    fs::remove_file(sandbox.path("wn/index.adv")).unwrap();
    sandbox.run(CLASSIFY).refused(&["index.adv"]);
    Sandbox::new().run(CLASSIFY).refused(&["wn: "]);
}
