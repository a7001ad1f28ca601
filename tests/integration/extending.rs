//! The loop: suggest, label, add, re-evaluate.

use std::fs;

use crate::support::{Sandbox, TINY, run};

#[test]
fn added_words_are_tested_apart_and_never_count_as_successes() {
    let sandbox = Sandbox::new()
        .with("test.tsv", "merry\tpositive\nwooden\tpositive\nmixed\tpositive\n")
        .with("more.tsv", "wooden\tpositive\nhunky-dory\tpositive\njolly\tpositive\n");
    let rows = sandbox
        .run(&format!("evaluate --test test.tsv --add more.tsv {TINY} --format json"))
        .json();
    // Jolly adds "joy" to the positive side, which breaks the tie over "mixed".
    let micro = &rows[4];
    assert_eq!(
        (&micro["n"], &micro["accuracy_before"], &micro["accuracy"]),
        (&2.into(), &50.0.into(), &100.0.into())
    );
    assert_eq!(
        (&micro["difference"], &micro["mended"], &micro["broken"]),
        (&50.0.into(), &"mixed".into(), &"".into())
    );
    assert!(micro["ci_low"].as_f64().unwrap() < 0.0);
    // Held out, "wooden" shares no stem with anything.
    assert_eq!((&rows[7]["pos"], &rows[7]["n"]), (&"added".into(), &3.into()));
    assert_eq!(rows[7]["accuracy"].as_f64().unwrap().round(), 67.0);
}

#[test]
fn errors_and_the_curve_agree_with_the_table() {
    let table = run("evaluate --method level1").ok();
    let (n, accuracy) = (table.numbers("n")[4], table.numbers("accuracy")[4]);
    let errors = run("evaluate --method level1 --errors").ok();
    let in_table = errors.column("pos").iter().filter(|&&pos| pos != "any").count();
    assert_eq!(in_table as f64, (n * (1.0 - accuracy / 100.0)).round());
    let curve = run("evaluate --method level1 --curve").ok();
    assert_eq!(curve.column("seeds")[..3], ["10", "30", "100"]);
    assert_eq!(curve.numbers("accuracy").last(), Some(&accuracy));
    assert!(curve.numbers("accuracy")[0] < accuracy - 10.0);
}

#[test]
fn the_report_is_one_page_in_which_words_stay_text() {
    let sandbox = Sandbox::new()
        .with("test.tsv", "merry\tpositive\nsore\tnegative\n<script>alert(1)</script>\tnegative\n");
    for method in ["level1", "linked"] {
        sandbox
            .run(&format!(
                "evaluate --test test.tsv {} --report r.html",
                TINY.replace("level1", method)
            ))
            .ok();
        let page = fs::read_to_string(sandbox.path("r.html")).unwrap();
        assert_eq!(page.matches("<svg").count(), 5);
        assert!(page.contains("<title>merry</title>") && page.contains("&lt;script&gt;"));
        assert!(!page.contains("<script") && !page.contains("src="));
    }
    sandbox
        .run(&format!("evaluate --test test.tsv {TINY} --report test.tsv"))
        .refused(&["is an input"]);
}

#[test]
fn suggestions_are_new_words_in_a_file_that_add_reads() {
    let suggested = run("suggest -n 15 --seeds turney-littman").ok();
    assert_eq!(suggested.column("word").len(), 15);
    assert!(suggested.column("definition").iter().all(|definition| !definition.is_empty()));
    let sandbox = Sandbox::new().with("more.tsv", &suggested.stdout);
    let labelled =
        sandbox.pipe("classify --lexicon more.tsv", suggested.column("word").join("\n")).ok();
    assert_eq!(labelled.column("label"), suggested.column("label"));
}

#[test]
fn a_review_keeps_each_answer_and_does_not_ask_again() {
    let sandbox = Sandbox::new().with("words.txt", "merry\nmixed\nsore\n");
    let line = "suggest --review mine.tsv --among words.txt --wordnet @tiny-wordnet --seeds @tiny-seeds.tsv";
    // The input ends in the middle of the review, as it does after Ctrl-C.
    sandbox.pipe(line, "p\nx\ns\n").ok();
    sandbox.pipe(line, "n0").ok();
    let saved = fs::read_to_string(sandbox.path("mine.tsv")).unwrap();
    let (mut words, labels): (Vec<_>, Vec<_>) =
        saved.lines().skip(1).filter_map(|line| line.split_once('\t')).unzip();
    words.sort_unstable();
    assert_eq!(
        (words, labels),
        (vec!["merry", "mixed", "sore"], vec!["positive", "negative", "neutral"])
    );
    Sandbox::new()
        .with("a.csv", "good,positive\n")
        .run("suggest --review a.csv")
        .refused(&["tab-separated"]);
}

#[test]
fn the_audit_finds_defeat_among_lius_positive_words() {
    let output = run("suggest --audit").ok();
    let place = output.column("word").iter().position(|&word| word == "defeat").unwrap();
    assert_eq!(output.column("label")[place], "negative");
}
