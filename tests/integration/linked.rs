//! The default method, through the built-in model.

use glosspol::{
    Entry, Label, Lexicon, Method, Model, Pos, Source, Trainer,
    evaluate::{Group, Split, Trial},
};

use crate::support::{Sandbox, WORDNET, assert_close, run};

#[track_caller]
fn assert_labels(words: &str, label: Label) {
    let model = Model::builtin();
    let wrong: Vec<_> =
        words.split(", ").filter(|word| model.classify(word, None).label != label).collect();
    assert!(wrong.is_empty(), "not {label}: {wrong:?}");
}

#[test]
fn the_built_in_model_is_not_stale() {
    let (stored, seeds) = (Model::builtin(), Lexicon::default_seeds());
    let fresh = Trainer::new(&WORDNET, Method::Linked).train(&seeds).unwrap();
    let advice = "run `cargo run --release -- build -o seeds/builtin.model`";
    assert!(stored.seeds().unwrap().entries() == seeds.entries(), "{advice}");
    assert_eq!(stored.word_count(), fresh.word_count(), "{advice}");
    for word in WORDNET.words().map(|word| word.spelling()) {
        // Platforms differ in the last bit of `ln` and `powf`, so bytes cannot be compared.
        let scores = [None, Some(Pos::Adj), Some(Pos::Verb)]
            .map(|pos| [&stored, &fresh].map(|model| model.classify(word, pos).score));
        let is_same =
            |[old, new]: [Option<f32>; 2]| (old.unwrap_or(9.0) - new.unwrap_or(9.0)).abs() < 0.002;
        assert!(scores.into_iter().all(is_same), "{word}: {advice}");
    }
}

#[test]
fn plain_words_are_neutral_and_opinions_have_strength() {
    assert_labels("table, tuesday, granite, pencil, yellowish", Label::Neutral);
    assert_labels("toothsome, Delightful , lovelier", Label::Positive);
    assert_labels("worse, fed up, naïve, besmirched", Label::Negative);
    let score = |word| Model::builtin().classify(word, None).score.unwrap();
    assert!(score("superb") > score("decent") && score("atrocious") < score("mediocre"));
}

#[test]
fn a_seed_does_not_bind_its_rare_parts_of_speech() {
    let fine = |pos| Model::builtin().classify("fine", Some(pos));
    assert_eq!((fine(Pos::Adj).label, fine(Pos::Adj).source), (Label::Positive, Source::Seed));
    assert_ne!(fine(Pos::Verb).label, Label::Positive);
}

#[test]
fn words_that_wordnet_lacks_say_how_they_were_reached() {
    for (word, label, source) in [
        ("besmirches", Label::Negative, Source::Inflection),
        ("execrably", Label::Negative, Source::Derivation),
        ("unenjoyable", Label::Negative, Source::Derivation),
        ("badly-written", Label::Negative, Source::Compound),
        ("glitch-free", Label::Positive, Source::Compound),
        ("disgustng", Label::Negative, Source::Spelling),
        ("magnifcent", Label::Positive, Source::Spelling),
    ] {
        let verdict = Model::builtin().classify(word, None);
        assert_eq!((verdict.label, verdict.source), (label, source), "{word}");
    }
    assert_labels(
        "qzxvw, blorptastic, Horrigan, lovato, terrell, Zorp Goodman, 12345x, ",
        Label::Unknown,
    );
}

#[test]
fn naming_people_is_no_opinion_but_a_slur_is() {
    assert_labels(
        "woman, men, lesbians, gay, nonbinary, blind, deafness, elderly, refugees",
        Label::Neutral,
    );
    assert_labels(
        "Somali, Iraqis, Zoroastrian, unsighted, gay man, black woman, non-muslim",
        Label::Neutral,
    );
    assert_labels("wop, honky, dago", Label::Negative);
}

#[test]
fn only_a_users_own_seeds_can_label_a_group() {
    let label =
        |options: &str| run(&format!("classify blind {options}")).ok().column("label").concat();
    assert_eq!(label("--seeds liu"), "neutral");
    assert_eq!(label("--seeds liu --negative blind"), "negative");
}

#[test]
fn own_seeds_replace_the_built_in_ones() {
    let reversed = Lexicon::builtin("turney-littman").unwrap();
    let reversed =
        Lexicon::new(reversed.entries().iter().map(|seed| Entry::scored(&seed.word, -seed.score)))
            .unwrap();
    let model = Trainer::new(&WORDNET, Method::Linked).train(&reversed).unwrap();
    assert_eq!(model.classify("wonderful", None).label, Label::Negative);
    assert_eq!(model.classify("dreadful", None).label, Label::Positive);
    assert_eq!(model.classify("lol", None).label, Label::Unknown);
}

#[test]
fn it_learns_from_fourteen_seeds_and_from_thousands() {
    let (trainer, liu) = (Trainer::new(&WORDNET, Method::Linked), Lexicon::liu());
    let accuracy =
        |trial: Trial| trial.run(&trainer).unwrap().summary(Group::Micro).accuracy.unwrap();
    let few = Lexicon::builtin("turney-littman").unwrap();
    assert!(accuracy(Trial::held_out(&WORDNET, &few, &liu, Split::Word).unwrap()) > 85.0);
    assert!(accuracy(Trial::cross_validation(&WORDNET, &liu, 10, Split::Word).unwrap()) > 94.5);
}

#[test]
fn confidence_matches_the_share_that_is_right() {
    let liu = Lexicon::liu();
    // Splitting by letter keeps most families together.
    let (tests, seeds): (Vec<_>, Vec<_>) = liu
        .entries()
        .iter()
        .cloned()
        .partition(|entry| entry.word.starts_with(['a', 'c', 'f', 'p', 't']));
    let model =
        Trainer::new(&WORDNET, Method::Linked).train(&Lexicon::new(seeds).unwrap()).unwrap();
    let answers = tests.iter().map(|test| (model.classify(&test.word, None), test.score));
    let answers: Vec<_> = answers
        .filter(|(verdict, _)| !matches!(verdict.source, Source::None | Source::Group))
        .collect();
    for bin in [0.5..0.95, 0.95..1.1] {
        let binned: Vec<_> = answers
            .iter()
            .filter(|(verdict, _)| bin.contains(&verdict.confidence.unwrap()))
            .collect();
        let claimed: f32 = binned.iter().map(|(verdict, _)| verdict.confidence.unwrap()).sum();
        let right =
            binned.iter().filter(|(verdict, side)| verdict.score.unwrap() * side > 0.0).count();
        assert_close(claimed / binned.len() as f32, right as f64 / binned.len() as f64, 0.04);
    }
}

#[test]
fn every_list_in_an_explanation_adds_up_to_the_score() {
    let (trainer, model) = (Trainer::new(&WORDNET, Method::Linked), Model::builtin());
    for (word, pos) in [("toothsome", None), ("fine", Some(Pos::Verb)), ("untoothsome", None)] {
        let explanation = trainer.explain(&model, word, pos).unwrap();
        let total: f32 = explanation.readings.iter().map(|reading| reading.contribution).sum();
        assert_close(total, explanation.verdict.score.unwrap().into(), 1e-5);
        let reading = &explanation.readings[0];
        let senses: f32 = reading.senses.iter().filter_map(|sense| sense.contribution).sum();
        assert_close(senses, reading.contribution.into(), 1e-3);
        for shares in [&reading.terms, &reading.seeds] {
            assert_close(
                shares.iter().map(|share| share.contribution).sum::<f32>(),
                reading.contribution.into(),
                1e-3,
            );
        }
        // What the listed terms leave unexplained is small.
        assert!(reading.terms.last().unwrap().contribution.abs() < 0.1, "{word}");
    }
}

#[test]
fn senses_get_a_row_each() {
    let output = run("classify --senses --pos adj cheap qzxvw").ok();
    assert_eq!(output.column("word"), ["cheap", "cheap", "cheap", "cheap", "qzxvw"]);
    assert_eq!(output.column("id")[0], "00934199-a");
    assert_eq!(output.column("definition")[2], "of very poor quality; flimsy");
    let scores = output.numbers("score");
    assert!(scores[2] < scores[0], "{scores:?}");
    Sandbox::new().run("classify --senses --method level1 cheap").refused(&["only linked models"]);
}
