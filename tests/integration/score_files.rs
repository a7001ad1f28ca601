//! The `score` command's input and output.

use std::fs;

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn rows_stay_in_order_across_batches_and_threads() {
    let input: String =
        (0..60_000).map(|line| format!("{line} {}\n", ["great", "awful", ""][line % 3])).collect();
    let output = Sandbox::new().pipe("score", &*input).ok();
    assert_eq!(output.column("text"), input.lines().collect::<Vec<_>>());
    assert!(
        output
            .column("label")
            .chunks(3)
            .all(|labels| labels == ["positive", "negative", "unknown"])
    );
}

#[test]
fn other_columns_pass_through_and_a_clash_loses_neither() {
    let table = "Export\r\n\r\nid;Text;label\r\n007;\"lovely;\r\nreally\";=x\r\n\r\n-2;awful;\r\n";
    let output =
        Sandbox::new().with("t.csv", table).run("score t.csv --column text --format csv").ok();
    let lines: Vec<&str> = output.stdout.lines().collect();
    assert_eq!(lines[0], "id,Text,input_label,label,score,sum,positive,negative,matches");
    let starts =
        ["007,\"lovely;", "really\",'=x,positive,", ",,,unknown,,", "-2,awful,,negative,-0."];
    assert!(
        lines[1..].iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{lines:?}"
    );
}

#[test]
fn json_lines_keep_their_values_and_late_keys() {
    let rows =
        "{\"id\":12345678901234567890123,\"text\":\"good\"}\n{\"text\":null,\"tags\":[1,\"a\"]}\n";
    let sandbox = Sandbox::new().with("t.jsonl", rows);
    let output = sandbox.run("score t.jsonl --column text --format jsonl").ok().stdout;
    assert!(
        output.starts_with(
            "{\"id\":12345678901234567890123,\"text\":\"good\",\"label\":\"positive\""
        ),
        "{output}"
    );
    assert!(
        output.contains("\n{\"text\":null,\"tags\":[1,\"a\"],\"label\":\"unknown\",\"score\":null"),
        "{output}"
    );
    assert_eq!(sandbox.run("score t.jsonl --column text").ok().column("tags"), ["", "[1,\"a\"]"]);
    sandbox.pipe("score --column text", rows).refused(&["line 2", "--format jsonl"]);
}

#[test]
fn a_bad_row_fails_after_the_rows_before_it() {
    for (table, cause) in [
        (&b"id,text\n1,good\n2,bad,really\n3,fine\n"[..], "line 3: 3 cells"),
        (b"id,text\n1,good\nbad\n", "line 3: 1 cells"),
        (b"id,text\n1,good\n2,\"bad\n3,fine\n", "line 3: a quote"),
        (b"id,text\n1,good\n2,caf\xe9\n", "line 3: not valid UTF-8"),
    ] {
        let output = Sandbox::new()
            .with("t.csv", table)
            .run("score t.csv --column text")
            .refused(&["t.csv", cause]);
        assert_eq!(output.column("id"), ["1"]);
    }
    Sandbox::new()
        .with("t.csv", "id,body\n1,good\n")
        .run("score t.csv --column text")
        .refused(&["no column \"text\"", "\"body\""]);
}

#[test]
fn files_can_be_scored_whole_or_by_sentence() {
    let sandbox = Sandbox::new().with("a.txt", "A lovely\nroom. Awful soup.\n").with("b.txt", "");
    let whole = sandbox.run("score --whole a.txt b.txt").ok();
    assert_eq!(
        (whole.column("file"), whole.column("matches")),
        (vec!["a.txt", "b.txt"], vec!["2", "0"])
    );
    assert_eq!(
        sandbox.run("score --whole --sentences a.txt").ok().column("sentence"),
        ["A lovely\\nroom.", "Awful soup."]
    );
    assert_eq!(sandbox.run("score --sentences a.txt").ok().column("line"), ["1", "2", "2"]);
}

#[test]
fn explanations_are_data_in_json() {
    let rows = Sandbox::new().pipe("score --explain --format json", "Café? Not tasty\n").json();
    let trigger = &rows[0]["triggers"][0];
    assert_eq!(
        (&trigger["text"], &trigger["start"], &trigger["char_start"]),
        (&json!("tasty"), &json!(11), &json!(10))
    );
    assert_eq!((&trigger["rules"], &trigger["weight"]), (&json!(["negation"]), &rows[0]["sum"]));
}

#[test]
fn the_report_highlights_triggers_and_keeps_text_as_text() {
    let sandbox = Sandbox::new();
    sandbox.pipe("score --report r.html", "A <script> is awful\nsuperb, superb\n").ok();
    let page = fs::read_to_string(sandbox.path("r.html")).unwrap();
    assert!(
        page.contains("A &lt;script&gt; is <mark class=\"negative\"")
            && page.contains("superb<td>2"),
        "{page}"
    );
}

#[test]
fn the_report_leaves_faint_triggers_out_of_its_lists() {
    let sandbox = Sandbox::new().with("list.tsv", "superb\t1\nunit\t0.05\nawful\t-1\n");
    sandbox.pipe("score --lexicon list.tsv --report r.html", "a superb unit\na unit\n").ok();
    let page = fs::read_to_string(sandbox.path("r.html")).unwrap();
    assert!(page.contains("superb<td>1") && !page.contains("unit<td>"), "{page}");
}

#[test]
fn texts_are_evaluated_against_their_ratings() {
    // One right on each side, one wrong, one unknown, and one in the middle.
    let table = "text,stars\ngood,5\nbad,1\nbad,4\nqzxvw,2\ngood,3\n";
    let output = Sandbox::new().with("t.csv", table).run("evaluate --texts t.csv").ok();
    assert_eq!(
        [output.numbers("n"), output.numbers("accuracy"), output.numbers("coverage")],
        [[4.0], [62.5], [80.0]]
    );
    assert!(
        output.stderr.contains("scale of 1 to 5")
            && output.stderr.contains("2 positive, 2 negative, 1 in the middle")
    );
}
