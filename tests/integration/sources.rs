//! Dictionaries, other wordnets and word vectors.

use crate::support::{Sandbox, assert_close};

const CEDICT: &str = "# A few entries in CC-CEDICT's format.\n\
    快樂 快乐 [kuai4 le4] /happy/merry/\n\
    糟糕 糟糕 [zao1 gao1] /terrible/how awful/\n\
    桌子 桌子 [zhuo1 zi5] /table/CL:張|张[zhang1]/\n\
    女人 女人 [nu:3 ren2] /woman/\n\
    蹧糕 蹧糕 [zao1 gao1] /old variant of 糟糕[zao1 gao1]/\n";

#[test]
fn chinese_is_read_through_its_english_glosses() {
    let sandbox = Sandbox::new().with("cedict.txt", CEDICT);
    sandbox.run("build --dictionary cedict.txt -o zh").ok();
    let words = sandbox.run("classify --model zh 快樂 快乐 蹧糕 桌子 女人 很不快乐 囧").ok();
    assert_eq!(
        words.column("label"),
        ["positive", "positive", "negative", "neutral", "neutral", "negative", "unknown"]
    );
    assert_eq!(words.column("source")[4..6], ["group", "compound"]);
    let texts = sandbox.pipe("score --model zh", "我今天很快乐。\n我不快乐\n桌子糟糕\n").ok();
    assert_eq!(texts.column("label"), ["positive", "negative", "negative"]);
    let table =
        sandbox.run("explain 桌子 --dictionary cedict.txt --method level1 --format json").json();
    assert_eq!(table["readings"][0]["senses"][0]["definition"], "table");
    sandbox.run("explain 桌子 --model zh").refused(&["cedict.txt", "--dictionary"]);
}

#[test]
fn typeset_spaces_dashes_and_quotes_part_a_gloss_into_words() {
    let glossary = "zing\t'tedious' - very annoying\nzang\t‘tedious’—very\u{a0}annoying\n";
    let sandbox = Sandbox::new().with("g.tsv", glossary);
    let output = sandbox.run("classify zing zang --dictionary g.tsv --method level1").ok();
    assert_eq!(output.column("label"), ["negative", "negative"]);
    assert_eq!(output.column("score")[0], output.column("score")[1]);
}

#[test]
fn a_glossary_takes_the_place_of_english_words() {
    let glossary = "Term;Definition;POS\nsick;excellent, wonderful;adj\nyakky;needlessly tedious and annoying;\n";
    let output = Sandbox::new()
        .with("g.csv", glossary)
        .run("classify sick yakky awful --dictionary g.csv")
        .ok();
    assert_eq!(output.column("label"), ["positive", "negative", "negative"]);
    Sandbox::new()
        .with("g.tsv", "好\t美好\n")
        .run("classify 好 --dictionary g.tsv")
        .refused(&["shares no word"]);
    Sandbox::new()
        .with("g.tsv", "a\tgood\nb\t\n")
        .run("classify a --dictionary g.tsv")
        .refused(&["line 2", "no gloss"]);
}

#[test]
fn offsets_are_joined_to_wordnet_3_0_alone() {
    let sandbox = Sandbox::new().with(
        "spa.tab",
        "# Test\tspa\n01123148-a\tspa:lemma\tbueno\n01125429-a\tspa:lemma\tmalo\n",
    );
    assert_eq!(
        sandbox.run("classify bueno malo --dictionary spa.tab").ok().column("label"),
        ["positive", "negative"]
    );
    sandbox
        .run("classify bueno --dictionary spa.tab --wordnet @tiny-wordnet")
        .refused(&["WordNet 3.0's offsets"]);
    Sandbox::new()
        .with("x.tab", "00000001-a\tspa:lemma\tx\n")
        .run("classify x --dictionary x.tab")
        .refused(&["line 1", "no synset 00000001-a"]);
}

const LMF: &str = r#"<?xml version="1.0"?>
<!DOCTYPE LexicalResource [<!ENTITY secret SYSTEM "secret.txt">]>
<LexicalResource><Lexicon id="t" label="Tiny" language="en" version="1">
<LexicalEntry id="e1"><Lemma writtenForm="good" partOfSpeech="a"/><Sense id="s1" synset="t-1"><SenseRelation relType="antonym" target="s2"/><Count>7</Count></Sense></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="bad" partOfSpeech="a"/><Sense id="s2" synset="t-2"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="merry" partOfSpeech="s"/><Form writtenForm="merriest"/><Sense id="s3" synset="t-00000003-s"/></LexicalEntry>
<Synset id="t-1" partOfSpeech="a"><Definition>giving joy and delight</Definition></Synset>
<Synset id="t-2" partOfSpeech="a"><Definition>giving pain and grief</Definition></Synset>
<Synset id="t-00000003-s" partOfSpeech="s"><Definition>joy, joy &amp; song</Definition><SynsetRelation relType="similar" target="t-1"/><Example>pain</Example></Synset>
</Lexicon></LexicalResource>"#;

const ON_LMF: &str =
    "explain merriest --wordnet wn.xml --seeds turney-littman --method level1 --format json";

#[test]
fn wn_lmf_gives_what_the_database_files_do() {
    let merry = Sandbox::new().with("wn.xml", LMF).run(ON_LMF).json();
    assert_close(merry["score"].as_f64().unwrap(), 2.0 / 15_f64.sqrt(), 1e-6);
    let sense = &merry["readings"][0]["senses"][0];
    assert_eq!(
        (&sense["id"], &sense["definition"]),
        (&"00000003-a".into(), &"joy, joy & song".into())
    );
}

#[test]
fn broken_xml_names_its_line_and_loads_no_entity() {
    for (old, new, causes) in [
        ("target=\"t-1\"", "target=\"t-9\"", ["line 9", "\"t-9\" is referred to"]),
        ("grief</Definition>", "grief</Example>", ["line 8", "not valid XML"]),
        ("&amp;", "&secret;", ["line 9", "entity \"secret\""]),
    ] {
        Sandbox::new()
            .with("wn.xml", LMF.replace(old, new))
            .with("secret.txt", "joy")
            .run(ON_LMF)
            .refused(&causes);
    }
}

const WITH_VECTORS: &str = "--wordnet @tiny-wordnet --seeds @tiny-seeds.tsv --vectors v.txt";

#[test]
fn vectors_add_usage_and_new_words() {
    let vectors = "good 1 0 0.1\nbad -1 0 0.1\ngift 0.9 0.2 0\nwound -0.9 0.2 0\nYeet 0.8 0.1 0\nwooden -0.8 0.1 0\n";
    for file in [vectors.to_owned(), format!("6 3\n{vectors}")] {
        let sandbox = Sandbox::new().with("v.txt", file);
        let output = sandbox.run(&format!("classify yeet wooden {WITH_VECTORS}")).ok();
        assert_eq!(
            (output.column("label"), output.column("source")),
            (vec!["positive", "negative"], vec!["vectors", "gloss"])
        );
        let wooden = sandbox.run(&format!("explain wooden {WITH_VECTORS} --format json")).json();
        assert_eq!(wooden["readings"][1]["word"], "(word vectors)");
        assert!(wooden["readings"][1]["contribution"].as_f64().unwrap() < -0.05);
    }
}

#[test]
fn bad_vectors_name_their_line_and_cause() {
    for (file, cause) in [
        ("good 1 0\nbad -1\n", "line 2: \"bad\" has 1 numbers"),
        ("good 1 0\nbad -1 nan\n", "line 2: \"nan\" is not a finite"),
        ("3 2\ngood 1 0\nbad -1 0\n", "line 1: it promises 3"),
        ("foo 1 0\nbar -1 0\n", "share no word with the seeds"),
    ] {
        Sandbox::new()
            .with("v.txt", file)
            .run(&format!("classify x {WITH_VECTORS}"))
            .refused(&[cause]);
    }
}
