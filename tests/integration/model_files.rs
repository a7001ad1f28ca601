use std::fs;

use glosspol::Model;
use proptest::prelude::*;

use crate::support::{FIXTURES, Sandbox, TINY, seeded};

fn tiny_model() -> Vec<u8> {
    fs::read(format!("{FIXTURES}/format-1.model")).unwrap()
}

#[test]
fn a_saved_model_answers_as_its_training_run_did() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("build -o tiny.model {TINY}")).ok();
    let words = "classify merry geese sore qzxvw --format json";
    assert_eq!(
        sandbox.run(&format!("{words} --model tiny.model")).json(),
        sandbox.run(&format!("{words} {TINY}")).json()
    );
}

#[test]
fn the_file_is_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let build = |threads| {
        sandbox
            .command("build --seeds turney-littman -o m")
            .env("RAYON_NUM_THREADS", threads)
            .assert()
            .success();
        fs::read(sandbox.path("m")).unwrap()
    };
    assert!(build("1") == build("3"));
}

#[test]
fn format_version_1_opens_whole() {
    let model = Model::from_bytes(&tiny_model()).unwrap();
    assert_eq!((model.method().name(), model.seeds().unwrap().entries().len()), ("linked", 5));
    assert_eq!(model.classify("geese", None).source.name(), "inflection");
    assert!(model.classify("jolly", None).score.unwrap() > 0.0);
}

#[test]
fn a_saved_model_can_be_extended_on_its_own_wordnet_only() {
    let line = "classify merry bad --model @format-1.model --negative merry";
    let output = Sandbox::new().run(&format!("{line} --wordnet @tiny-wordnet")).ok();
    assert_eq!(output.column("source"), ["seed", "seed"]);
    Sandbox::new().run(line).refused(&["not on WordNet 3.0", "--wordnet"]);
}

#[test]
fn a_damaged_or_newer_file_gets_a_clear_error() {
    let change = |at: usize| {
        let mut bytes = tiny_model();
        bytes[at] += 1;
        bytes
    };
    for (bytes, cause) in [
        (tiny_model()[..500].to_vec(), "truncated"),
        (change(400), "corrupt"),
        (change(8), "format version 2"),
        (b"good\tpositive\n".to_vec(), "not a glosspol model"),
    ] {
        Sandbox::new().with("m", bytes).run("classify good --model m").refused(&["m: ", cause]);
    }
}

#[test]
fn build_never_replaces_its_input() {
    let seeds = "good\tpositive\nbad\tnegative\n";
    let sandbox = Sandbox::new().with("seeds.tsv", seeds);
    sandbox.run("build --seeds seeds.tsv -o ./seeds.tsv").refused(&["is an input"]);
    assert_eq!(fs::read_to_string(sandbox.path("seeds.tsv")).unwrap(), seeds);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_changed_byte_is_noticed(at: prop::sample::Index, flip in 1_u8..) {
        let mut bytes = tiny_model();
        *at.get_mut(&mut bytes) ^= flip;
        prop_assert!(Model::from_bytes(&bytes).is_err());
    }

    #[test]
    fn any_word_gets_a_score_in_range_or_none(word in "\\PC{0,12}|(un|over|non-)?(good|bad|é)(ly|less|-free| awful){0,4}") {
        let verdict = Model::builtin().classify(&word, None);
        prop_assert_eq!(verdict.score.is_none(), verdict.label == glosspol::Label::Unknown);
        prop_assert!(verdict.score.is_none_or(|score| (-1.0..=1.0).contains(&score)));
    }
}
