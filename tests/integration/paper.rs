//! The paper's worked examples, and cosines that can be checked on paper.

use std::collections::BTreeMap;

use glosspol::{Lexicon, Method, Pos, Trainer};

use crate::support::{TINY, WORDNET, assert_close, run};

fn vector(word: &str, method: Method) -> BTreeMap<String, u32> {
    let trainer = Trainer::new(&WORDNET, method);
    let explanation =
        trainer.explain(&trainer.train(&Lexicon::liu()).unwrap(), word, Some(Pos::Adj)).unwrap();
    explanation.readings[0]
        .terms
        .iter()
        .map(|term| (term.name.clone(), term.weight.unwrap() as u32))
        .collect()
}

#[test]
fn first_level_vectors_are_the_slides() {
    let once = |stems: [&str; 3]| BTreeMap::from(stems.map(|stem| (stem.to_owned(), 1)));
    assert_eq!(vector("abundant", Method::Level1), once(["present", "great", "quantiti"]));
    assert_eq!(vector("excellent", Method::Level1), once(["good", "highest", "qualiti"]));
}

#[test]
fn the_second_level_vector_of_abundant_is_near_the_slides() {
    let vector = vector("abundant", Method::Level2);
    for (stem, count) in
        [("quantiti", 17), ("qualiti", 21), ("denot", 15), ("item", 13), ("express", 22)]
    {
        assert_eq!(vector[stem], count, "{stem}");
    }
    // The slides do not name their WordNet version, and the commonest stems differ a little.
    for (stem, count) in
        [("britain", 73.0), ("time", 53.0), ("number", 45.0), ("degre", 36.0), ("measur", 35.0)]
    {
        assert_close(vector[stem], count, 3.0);
    }
}

// Among adjectives, the positive vector is {give, joy, delight} and the negative {give, pain, grief}.

#[test]
fn cosines_match_those_worked_by_hand() {
    // merry is {joy 2, song 1}.
    let merry = run(&format!("explain merry {TINY} --format json")).json();
    let cosines = &merry["readings"][0]["cosines"];
    assert_close(cosines["positive"].as_f64().unwrap(), 2.0 / 15_f64.sqrt(), 1e-6);
    assert_eq!(cosines["negative"], 0.0);
    assert_eq!(merry["readings"][0]["terms"][0]["name"], "joy");
}

#[test]
fn a_word_as_a_whole_is_the_mean_of_its_parts_of_speech() {
    // The adjective is {pain, grief, song}; the noun is {delight 1, pain 2}, against {delight} and {pain}.
    let sore = run(&format!("classify sore {TINY} --format json")).json();
    assert_close(sore[0]["score"].as_f64().unwrap(), (-2.0 / 3.0 - 1.0 / 5_f64.sqrt()) / 2.0, 1e-6);
}

#[test]
fn second_level_cosines_match_those_worked_by_hand() {
    // Beside "delight" stand {give 1, joy 1, pain 2}, which is gift's vector and goose's. Beside
    // "pain" stand {give 1, grief 1, joy 1, delight 1}, which is wound's.
    let line = format!("classify goose {} --format json", TINY.replace("level1", "level2"));
    assert_close(run(&line).json()[0]["score"].as_f64().unwrap(), 1.0 - 2.0 / 24_f64.sqrt(), 1e-6);
}

#[test]
fn a_tie_is_negative_and_no_evidence_is_unknown() {
    // A tie; an empty vector; no stem shared; verbs have no negative seed; adverbs have none at all.
    let output = run(&format!("classify mixed hollow wooden sing well {TINY}")).ok();
    assert_eq!(output.column("label"), ["negative", "unknown", "unknown", "unknown", "unknown"]);
    assert_eq!(output.column("score"), ["0.0000", "", "", "", ""]);
    assert!(output.stderr.contains("adv, verb"), "{}", output.stderr);
}
