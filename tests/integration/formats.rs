//! Other tools' formats, in and out.

use std::{fs, io::Write};

use glosspol::{
    Entry, Export, ExportFormat, Label, Lexicon, LexiconFormat, Model, Pos, ReadOptions, WordNet,
};
use proptest::prelude::*;

use crate::{
    seed_files::{read, read_with},
    support::{FIXTURES, Sandbox, run, seeded},
};

#[test]
fn published_formats_are_recognised_by_their_content() {
    let clue = "type=weaksubj len=1 word1=fine pos1=adj stemmed1=n m priorpolarity=positive\n\
                type=strongsubj len=1 word1=brag pos1=verb stemmed1=y priorpolarity=both\n\
                type=strongsubj len=1 word1=vile pos1=anypos stemmed1=n priorpolarity=weakneg\n";
    let senses = "# POS\tID\n\
                  a\t00000001\t0.75\t0\tfine#1 all_right#1\tgloss\n\
                  a\t00000002\t0\t0.75\tfine#2\tgloss\n\t\t\t\t#\t\n";
    let xml = r#"<?xml version="1.0"?><sentiment><word form="r&amp;r" pos="NN" polarity="0.5"/>
                 <word form="dull" pos="JJ" polarity="-0.5"/><word form="dull" pos="JJ" polarity="0.1"/></sentiment>"#;
    for (content, expected) in [
        (clue, "fine/adj 1, vile -1"),
        (senses, "fine/adj 0.25, all right/adj 0.75"),
        (xml, "r&r/noun 0.5, dull/adj -0.2"),
        (
            "Entry,Source,Positiv,Negativ\rFINE#1,H4,Positiv,\rFINE#2,H4,,\rTABLE,H4,,\rVILE,H4,,Negativ\r",
            "fine 1, vile -1",
        ),
        (";)\t1.0\t0.5\t[1, 1]\n\"sigh\t-2.0\t0.5\t[-2, -2]\n", ";) 0.25, \"sigh -0.5"),
        (
            "fine\tanger\t0\nfine\tpositive\t1\nfine\tnegative\t0\nvile\tanger\t1\nvile\tnegative\t1\n",
            "fine 1, vile -1",
        ),
        (
            "%\n01\tposemo\n02\tnegemo\n3\tbody\n%\nhapp*\t01\nfed up\t2\t3\nelbow\t3\n",
            "happ* 1, fed up -1",
        ),
        ("; Opinion Lexicon: Negative\n;\n\nvile\n", "vile -1"),
    ] {
        assert_eq!(read("list", content).as_deref(), Ok(expected), "{content}");
    }
}

#[test]
fn json_tables_come_in_several_shapes() {
    for content in [
        r#"{"good": "positive", "bad": -1}"#,
        "{\n\"positive\": [\"good\"],\n\"negative\": [\"bad\"]\n}",
        r#"[{"word": "good", "label": "pos"}, {"label": "neg", "word": "bad", "pos": null}]"#,
        r#"{"rows": [{"word": "good", "score": 1}, {"word": "bad", "score": -1}]}"#,
        r#"[["good", 1], ["bad", -1]]"#,
        "{\"word\": \"good\", \"score\": 1}\n\n{\"score\": -1, \"word\": \"bad\"}\n",
    ] {
        assert_eq!(read("list.json", content).as_deref(), Ok("good 1, bad -1"), "{content}");
    }
    let message = read(
        "list.json",
        "[\n{\"word\": \"good\", \"score\": 1},\n{\"word\": \"bad\", \"score\": true}]",
    )
    .unwrap_err();
    assert!(message.contains("line 3: \"true\" is neither"), "{message}");
}

#[test]
fn workbooks_and_gzipped_files_are_read() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "My seeds").unwrap().write_row(2, 1, ["Word", "Score"]).unwrap();
    sheet.write_column(3, 1, ["good", "bad"]).unwrap().write_column(3, 2, [0.5, -1.0]).unwrap();
    assert_eq!(read("list.xlsx", workbook.save_to_buffer().unwrap()).unwrap(), "good 0.5, bad -1");
    assert!(read("list.xlsx", "word,score").unwrap_err().contains("xlsx workbook"));

    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(b"good\t0.5\nbad\t-1\n").unwrap();
    assert_eq!(read("list.tsv.gz", packed.finish().unwrap()).unwrap(), "good 0.5, bad -1");
}

#[test]
fn options_name_columns_categories_and_formats() {
    let ratings = ",Word,V.Mean,A.Mean\n1,good,7,3\n2,bad,1,6\n";
    assert!(read("w.csv", ratings).unwrap_err().contains("--value-column"));
    let mut options = ReadOptions::default();
    (options.value_column, options.range) = (Some("v.mean".into()), Some((1.0, 9.0)));
    assert_eq!(read_with("w.csv", ratings, &options).unwrap(), "good 0.5, bad -1");

    let morals = "%\n1 CareVirtue\n2 CareVice\n%\nkind 1\ncruel 2\n";
    assert!(
        read("m.dic", morals)
            .unwrap_err()
            .contains("the categories are \"CareVirtue\", \"CareVice\"")
    );
    let mut options = ReadOptions::default();
    (options.positive_categories, options.negative_categories) =
        (vec!["*virtue".into()], vec!["carevice".into()]);
    assert_eq!(read_with("m.dic", morals, &options).unwrap(), "kind 1, cruel -1");

    let mut options = ReadOptions::default();
    options.format = Some(LexiconFormat::Afinn);
    assert_eq!(read_with("a.txt", "good\t3\n", &options).unwrap(), "good 0.6");
}

#[test]
fn an_encoding_can_be_named_for_one_file() {
    let sandbox =
        Sandbox::new().with("old.tsv", b"na\xefve\tnegative\n").with("new.tsv", "café\tpositive\n");
    let line = "classify naïve café --lexicon old.tsv --add new.tsv";
    sandbox.run(line).refused(&["old.tsv, line 1", "--encoding"]);
    assert_eq!(
        sandbox.run(&format!("{line} --encoding old.tsv=latin1")).ok().column("label"),
        ["negative", "positive"]
    );
}

#[test]
fn a_list_as_it_stands_knows_its_words_their_forms_and_its_wildcards() {
    let sandbox = Sandbox::new().with("list.tsv", "love\t2\nhat\t1\nhapp*\t1\nvile\t-4\n");
    let output =
        sandbox.run("classify love loved hated happiest happy~hour superb --lexicon list.tsv").ok();
    assert_eq!(output.column("score")[..2], ["0.5000", "0.5000"]);
    assert_eq!(output.column("label")[3..], ["positive", "unknown", "unknown"]);
}

#[test]
fn exports_are_filtered_and_keep_each_tools_shape() {
    let sandbox = Sandbox::new().with("list.tsv", "good\t0.5\nmeh\t-0.01\nfine\t-1\tverb\n");
    let export =
        |options: &str| sandbox.run(&format!("export --lexicon list.tsv {options}")).ok().stdout;
    assert_eq!(export("--as afinn"), "fine\t-5\ngood\t3\nmeh\t-1\n");
    assert_eq!(export("--as vader --min-strength 0.1 --pos adj"), "good\t2\t0\t[2]\n");
    sandbox.run("export --lexicon list.tsv -o list.tsv").refused(&["is an input"]);
    let sure = run("export --min-confidence 0.99").ok();
    assert!(sure.numbers("confidence").iter().all(|&confidence| confidence >= 0.99));
    assert!(sure.column("word").contains(&"toothsome"));
}

#[test]
fn the_sentiwordnet_export_has_a_row_for_each_synset() {
    let output =
        run("export --as sentiwordnet --model @format-1.model --wordnet @tiny-wordnet").ok();
    let rows: Vec<Vec<&str>> = output
        .stdout
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 16);
    assert_eq!((rows[1][2], rows[1][4], rows[8][4]), ("0", "bad#1", "sore#2"));
    assert!(rows[1][3].parse::<f32>().unwrap() > 0.1);
}

#[test]
fn compare_counts_overlap_and_disagreement() {
    let sandbox = Sandbox::new()
        .with("a.tsv", "good\t1\nbad\t-1\ncheap\t1\nflat\t-1\nonly\t1\n")
        .with("b.tsv", "GOOD\tpos\nbad\tneg\ncheap\tneg\nflat\tneutral\n");
    let pairs = sandbox.run("compare a.tsv b.tsv builtin").ok();
    assert_eq!(pairs.column("b"), ["b.tsv", "builtin", "builtin"]);
    assert_eq!((pairs.column("overlap")[0], pairs.column("disagreement_rate")[0]), ("3", "33.33"));
    assert_eq!(sandbox.run("compare a.tsv b.tsv --words").ok().column("word"), ["cheap", "flat"]);
}

fn entries() -> impl Strategy<Value = Vec<Entry>> {
    let word = "(word|good|sore|pos|# x|; |\"q\"|=1|-2|a,1|[a-zé😀:;()' -]{1,6})"
        .prop_filter("blank", |word| !word.trim().is_empty());
    let score = prop_oneof![Just(0.0), Just(1e-6), -1.0..=1.0_f32];
    let entry = (word, score, prop::option::of(prop::sample::select(&Pos::ALL[..])));
    prop::collection::vec(
        entry.prop_map(|(word, score, pos)| Entry::scored(word, score).with_pos(pos)),
        1..12,
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_keeps_every_word_and_label(entries in entries()) {
        let wordnet = WordNet::open(format!("{FIXTURES}/tiny-wordnet")).unwrap();
        let anchors = [Entry::scored("zz", 0.5), Entry::scored("zzz", -0.5)];
        let model = Model::from_lexicon(&wordnet, &Lexicon::new(entries.iter().cloned().chain(anchors)).unwrap());
        for format in [ExportFormat::Tsv, ExportFormat::Vader, ExportFormat::Afinn, ExportFormat::Liu] {
            let (sandbox, mut export) = (Sandbox::new(), Export::default());
            export.format = format;
            let path = sandbox.path(&format!("{format:?}"));
            export.save(&model, || Ok(&wordnet), &path).unwrap();
            let imported = Lexicon::open(&path).map_err(|error| format!("{error}\n{:?}", fs::read_to_string(&path))).unwrap();
            let imported = Model::from_lexicon(&wordnet, &imported);
            for entry in &entries {
                let pos = entry.pos.filter(|_| format == ExportFormat::Tsv);
                let [before, after] = [&model, &imported].map(|model| model.classify(&entry.word, pos).label);
                let is_unwritable = format == ExportFormat::Liu && before == Label::Neutral;
                prop_assert!(before == after || is_unwritable, "{format:?}: {entry:?} was {before}, is {after}");
            }
        }
    }
}
