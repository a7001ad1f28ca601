//! Seed files as people save them.

use glosspol::{Lexicon, Pos, ReadOptions};

use crate::support::{Sandbox, TINY};

pub(crate) fn read_with(
    name: &str,
    content: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<String, String> {
    let sandbox = Sandbox::new().with(name, content);
    let lexicon =
        Lexicon::open_with(sandbox.path(name), options).map_err(|error| error.to_string())?;
    let entries = lexicon.entries().iter().map(|entry| {
        let pos = entry.pos.map(|pos: Pos| format!("/{pos}")).unwrap_or_default();
        format!("{}{pos} {}", entry.word.to_lowercase(), (entry.score * 1000.0).round() / 1000.0)
    });
    Ok(entries.collect::<Vec<_>>().join(", "))
}

/// The entries of a file, as in `good 1, bad/adj -0.5`, or the error.
pub(crate) fn read(name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
    read_with(name, content, &ReadOptions::default())
}

#[test]
fn untidy_labels_give_the_clean_result() {
    let utf16: Vec<u8> = "\u{feff}good\tpos\r\nfed up\tneg\tadj\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for content in [
        &b"good\tpositive\nfed up\tnegative\tadj\n"[..],
        b"\xef\xbb\xbfWord,Label,POS\r\n\r\nGOOD,POS,\r\n,,\r\n fed up , Neg , Adjective \r\n",
        b"My seeds, second try\n\npos;label;word\n;+1;good\na;-1;fed up\n",
        b"good,positive\rfed up,negative,s\r",
        b"\"word\"\t\"label\"\t\"pos\"\n\"good\"\t\"positive\"\t\"\"\n\"fed up\"\t\"negative\"\t\"adj\"\n",
        b"# typed with spaces\ngood positive\nfed up  negative adj\n",
        b"positive\tgood\nnegative\tfed up\tadj\n",
        "good\t+1\nfed up\t−1\tadj".as_bytes(),
        b"\tpositive\tgood\nadj\tnegative\tfed up\n",
        &utf16,
    ] {
        let shown = String::from_utf8_lossy(content);
        assert_eq!(read("seeds.txt", content).as_deref(), Ok("good 1, fed up/adj -1"), "{shown}");
    }
}

#[test]
fn scores_are_scaled_and_may_have_decimal_commas() {
    assert_eq!(read("s.csv", "word;score\ngood;1,5\nbad;-3\n").unwrap(), "good 0.5, bad -1");
    assert_eq!(read("s.csv", "good;0,5\nbad;-0,25\n").unwrap(), "good 0.5, bad -0.25");
}

#[test]
fn words_that_look_like_headers_or_labels_are_words() {
    let content = "word\tneutral\nscore\tpositive\npositive\tpositive\n#blessed\tpositive\n";
    assert_eq!(read("s.tsv", content).unwrap(), "word 0, score 1, positive 1, #blessed 1");
}

#[test]
fn a_scale_of_one_sign_must_be_stated() {
    let content = "word\tscore\ngood\t7\nbad\t1\n";
    assert!(read("s.tsv", content).unwrap_err().contains("--range"));
    let mut options = ReadOptions::default();
    options.range = Some((1.0, 9.0));
    assert_eq!(read_with("s.tsv", content, &options).unwrap(), "good 0.5, bad -1");
    options.range = Some((1.0, 5.0));
    assert!(read_with("s.tsv", content, &options).unwrap_err().contains("line 2: 7 is outside"));
}

#[test]
fn a_bad_row_names_its_line_and_cause() {
    for (content, expected) in [
        (&b"good\tpositve\nbad\tnegative\n"[..], "line 1: \"positve\" is neither"),
        (b"good\tpositive\nbad\n", "line 2: \"bad\" has no label"),
        (b"good\tpositive\tthing\n", "line 1: \"thing\" is not a part of speech"),
        (b"word,score\ngood,0,5\n", "line 2: 3 cells"),
        (b"good\tNaN\n", "line 1: \"NaN\" is neither"),
        (b"good\tpositive\nna\xefve\tnegative\n", "line 2: not valid UTF-8"),
        (
            b"good\tpositive\nword\tlabel\nbad\tnegative\n",
            "line 1: this labelled word stands above",
        ),
        (b"", "no labelled words"),
    ] {
        let message = read("seeds.tsv", content).unwrap_err();
        assert!(message.contains("seeds.tsv") && message.contains(expected), "{message}");
    }
}

#[test]
fn unusable_seeds_are_counted_and_named() {
    let sandbox =
        Sandbox::new().with("more.tsv", "merry\tpositive\nMerry\tnegative\nzorp\tpositive\n");
    let output = sandbox.run(&format!("classify merry {TINY} --seeds more.tsv")).ok();
    assert_eq!(output.column("source"), ["gloss"]);
    assert!(output.stderr.contains("both sides are left out: 1 (\"Merry\")"), "{}", output.stderr);
    assert!(output.stderr.contains("1 (\"zorp\")"), "{}", output.stderr);
}

#[test]
fn training_needs_both_sides() {
    let sandbox = Sandbox::new().with("half.tsv", "good\tpositive\n");
    sandbox.run("classify fine --seeds half.tsv").refused(&["no negative seed"]);
    sandbox.run("classify fine --seeds absent.tsv").refused(&["absent.tsv"]);
}

#[test]
fn liu_leaves_out_the_three_words_on_both_sides() {
    let liu = Lexicon::liu();
    assert_eq!(liu.entries().len(), 6783);
    assert!(!liu.entries().iter().any(|entry| entry.word.starts_with("envious")));
}
