//! Learning from rated texts.

use std::fs;

use crate::support::{Sandbox, assert_close};

/// Reviews of thrillers, in which "unpredictable" is praise and "refund" a complaint.
fn reviews() -> Sandbox {
    let rows = (0..60).map(|row| {
        let thing = ["plot", "ending", "book", "story", "chapter"][row % 5];
        match row % 3 {
            0 => format!("\"An unpredictable {thing}, copy {row}\",5\n"),
            1 => format!("\"The {thing} made me ask for a refund, copy {row}\",1\n"),
            _ => format!("The {thing} arrived,3\n"),
        }
    });
    Sandbox::new()
        .with("r.csv", ["text,rating\n".to_owned()].into_iter().chain(rows).collect::<String>())
}

#[test]
fn a_learned_model_is_an_ordinary_model() {
    let sandbox = reviews();
    let learned = sandbox.run("learn r.csv -o m").ok();
    assert!(
        learned.stderr.contains("20 positive, 20 negative, 20 in the middle"),
        "{}",
        learned.stderr
    );
    assert_eq!(learned.column("method"), ["learned", "lexicon"]);
    assert!(learned.numbers("accuracy")[0] == 100.0 && learned.numbers("accuracy")[1] < 60.0);

    let words = sandbox.run("classify unpredictable refund toothsome --model m").ok();
    assert_eq!(words.column("label"), ["positive", "negative", "positive"]);
    assert_eq!(words.column("source"), ["learned", "learned", "gloss"]);
    let texts = sandbox
        .pipe("score --model m", "so unpredictable\nI want a refund\ndreadful, tedious\n...\n")
        .ok();
    assert_eq!(texts.column("label"), ["positive", "negative", "negative", "unknown"]);
    let row = &sandbox
        .pipe("score --model m --explain --format json", "a superb, unpredictable plot")
        .json()[0];
    let weights = row["triggers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|trigger| trigger["weight"].as_f64().unwrap());
    assert_close(weights.sum::<f64>(), row["sum"].as_f64().unwrap(), 1e-5);

    assert!(sandbox.run("export --model m").ok().stdout.contains("\nunpredictable\tpositive"));
    assert_eq!(sandbox.run("compare builtin m --words").ok().column("word")[0], "unpredictable");
    sandbox.run("classify x --model m --positive y").refused(&["learned weights"]);
}

#[test]
fn a_folder_for_each_class_is_a_corpus() {
    let sandbox = (0..6).fold(Sandbox::new(), |sandbox, file| {
        sandbox
            .with(&format!("c/pos/{file}.txt"), format!("zing {file}"))
            .with(&format!("c/neg/{file}.txt"), format!("zang {file}"))
    });
    assert_eq!(sandbox.run("learn c -o m").ok().numbers("accuracy"), [100.0, 50.0]);
}

#[test]
fn bad_rated_input_names_its_cause_and_writes_no_model() {
    for (table, cause) in [
        (format!("text,rating\n{}", "fine,5\nnice,4\n".repeat(9)), "only one class"),
        ("body2,rating\nfine,5\n".into(), "no column \"text\""),
        ("text,rating\nfine,5\nawful,one\n".into(), "line 3: \"one\" is neither"),
        ("text,label\nfine,pos\nawful,neg\n".into(), "too few rows"),
    ] {
        let sandbox = Sandbox::new().with("r.csv", table);
        sandbox.run("learn r.csv -o m").refused(&[cause]);
        assert!(!sandbox.path("m").exists());
    }
}

#[test]
fn words_that_a_field_uses_its_own_way_are_suggested() {
    let sandbox = reviews();
    let output = sandbox.run("suggest --from r.csv").ok();
    let place = output.column("word").iter().position(|&word| word == "unpredictable").unwrap();
    assert_eq!(
        [output.column("label")[place], output.column("against_dictionary")[place]],
        ["positive", "true"]
    );
    assert!(output.column("example")[place].starts_with("An unpredictable"));
    let added = sandbox
        .with("more.tsv", &output.stdout)
        .run("classify unpredictable refund --lexicon more.tsv")
        .ok();
    assert_eq!(added.column("label"), ["positive", "negative"]);
}

#[test]
fn a_profile_allows_for_skewed_ratings() {
    // "bad" is 2 of the 4 words at one star and 3 of the 12 at five, so 5 of 16 in all.
    let sandbox = Sandbox::new()
        .with("r.csv", "text,rating\nbad bad don't,1\nbad a b c,5\nbad a b c,5\nBad never b c,5\n");
    let output = sandbox.run("profile r.csv bad negators a,b --svg p.svg").ok();
    assert_eq!(output.column("count"), ["2", "3", "1", "1", "0", "5"]);
    assert_eq!(output.numbers("likelihood")[..2], [1.6, 0.8]);
    assert_eq!(fs::read_to_string(sandbox.path("p.svg")).unwrap().matches("<circle").count(), 6);
}

#[test]
fn objective_sentences_can_be_left_out() {
    let rows = (0..20).map(|row| {
        format!("I think it is fine {row},subjective\nThe killer murders victim {row},objective\n")
    });
    let sandbox = Sandbox::new()
        .with("s.csv", ["text,label\n".to_owned()].into_iter().chain(rows).collect::<String>());
    sandbox.run("learn s.csv -o subjective").ok();
    let review = "The killer murders a victim. The killer murders again. I think it is good.";
    assert_eq!(sandbox.pipe("score", review).ok().column("label"), ["negative"]);
    let output = sandbox.pipe("score --subjective subjective", review).ok();
    assert_eq!((output.column("label"), output.column("kept")), (vec!["positive"], vec!["0.3571"]));
}
