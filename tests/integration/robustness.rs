//! Failing writes, and damaged input of every kind.

use std::fs;

use glosspol::{Lexicon, WordNet};
use proptest::{prelude::*, sample::Index};

use crate::support::{FIXTURES, Sandbox, seeded};

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let sandbox = Sandbox::new().with("out", "precious");
    // A limit on file size stands in for a full disk; unless its signal is ignored, it is a kill.
    for (trap, status) in [("trap '' XFSZ;", Some(1)), ("", None)] {
        let script =
            format!("{trap} ulimit -f 8; exec '{}' export -o out", env!("CARGO_BIN_EXE_glosspol"));
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .current_dir(sandbox.path(""))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), status);
        assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "precious");
    }
}

const LISTS: [&str; 6] = [
    "word;label;pos\n\"good\";0,5;adj\nbad;neg;\n",
    "[{\"word\": \"good\", \"score\": 1}, {\"word\": \"bad\", \"score\": -1}]",
    "%\n1\tposemo\n2\tnegemo\n%\nhapp*\t1\nsad 2\n",
    "type=weaksubj word1=fine pos1=adj priorpolarity=positive\n",
    "a\t00000001\t0.75\t0\tfine#1\tgloss\n",
    "<sentiment><word form=\"dull\" pos=\"JJ\" polarity=\"-0.5\"/></sentiment>",
];

fn damage() -> impl Strategy<Value = (Index, usize, String)> {
    (any::<Index>(), 0..4_usize, "[\t\n\r \"#|;,%<&é0-9f-]{0,3}")
}

fn damaged(text: &str, (at, removed, inserted): (Index, usize, String)) -> String {
    let at = at.index(text.len());
    [&text[..at], &inserted, &text[text.len().min(at + removed)..]].concat()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_list_is_read_or_refused_by_name(list in prop::sample::select(&LISTS[..]), damage in damage()) {
        let sandbox = Sandbox::new().with("list", damaged(list, damage));
        match Lexicon::open(sandbox.path("list")) {
            Ok(lexicon) => prop_assert!(lexicon.entries().iter().all(|entry| entry.score.abs() <= 1.0)),
            Err(error) => prop_assert!(error.to_string().contains("list"), "{error}"),
        }
    }

    #[test]
    fn a_damaged_wordnet_is_read_or_refused_by_name(target in "(data|index)\\.adj", damage in damage()) {
        let files = fs::read_dir(format!("{FIXTURES}/tiny-wordnet")).unwrap().map(Result::unwrap);
        let sandbox = files.fold(Sandbox::new(), |sandbox, file| sandbox.with(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap()));
        let text = damaged(&fs::read_to_string(sandbox.path(&target)).unwrap(), damage);
        let sandbox = sandbox.with(&target, text);
        match WordNet::open(sandbox.path("")) {
            Ok(wordnet) => prop_assert!(wordnet.words().all(|word| word.senses().next().is_some())),
            Err(error) => prop_assert!(error.to_string().contains(".adj"), "{error}"),
        }
    }
}
