use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::support::{Sandbox, TINY, run};

#[test]
fn each_input_line_gets_its_row() {
    let sandbox = Sandbox::new().with("words.txt", "Jolly\r\n\r\ngeese\r\nHunky_Dory\r\nqzxvw");
    let output = sandbox.run(&format!("classify --input words.txt {TINY}")).ok();
    assert_eq!(output.column("word"), ["Jolly", "", "geese", "Hunky_Dory", "qzxvw"]);
    assert_eq!(output.column("source"), ["gloss", "none", "inflection", "gloss", "none"]);
    let piped = sandbox.pipe(&format!("classify {TINY}"), "Jolly\n\ngeese\nHunky_Dory\nqzxvw\n");
    assert_eq!(piped.stdout, output.stdout);
}

#[test]
fn every_format_carries_the_same_row() {
    let in_format =
        |format: &str| run(&format!("classify good =x {TINY} --format {format}")).ok().stdout;
    assert_eq!(
        in_format("csv"),
        "word,pos,label,score,confidence,source\ngood,any,positive,1.0000,,seed\n'=x,any,unknown,,,none\n"
    );
    let unknown = r#"{"word":"=x","pos":"any","label":"unknown","score":null,"confidence":null,"source":"none"}"#;
    assert_eq!(in_format("jsonl").lines().nth(1), Some(unknown));
    assert!(in_format("json").ends_with(&format!("}},\n{unknown}\n]\n")));
    assert_eq!(
        in_format("table").lines().nth(1),
        Some("good  any  positive  1.0000              seed")
    );
    assert_eq!(run(&format!("classify {TINY} --format json")).stdout, "[]\n");
}

#[test]
fn a_seed_keeps_its_label_and_the_last_addition_wins() {
    let sandbox =
        Sandbox::new().with("more.tsv", "merry\tnegative\nlaggy\tnegative\nsore\tpositive\tnoun\n");
    let label =
        |line: &str| sandbox.run(&format!("classify {line} {TINY}")).ok().column("label").join(" ");
    assert_eq!(label("merry laggy --add more.tsv"), "negative negative");
    assert_eq!(label("merry --add more.tsv --positive merry"), "positive");
    assert_eq!(label("merry --positive merry --add more.tsv"), "negative");
    assert_eq!(label("sore --add more.tsv --pos noun"), "positive");
    assert_eq!(label("sore --add more.tsv --pos adjective"), "negative");
}

#[test]
fn bad_usage_exits_with_two() {
    assert_eq!(run("classify good --pos pronoun").status, 2);
    assert_eq!(run("classify good --input words.txt").status, 2);
}

#[test]
fn it_answers_line_by_line_and_ends_quietly_when_the_pipe_closes() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glosspol"));
    let piped =
        command.arg("classify").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "superb").unwrap();
    assert!(rows.nth(1).unwrap().unwrap().starts_with("superb\tany\tpositive"));
    drop(rows);
    writeln!(input, "awful").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
