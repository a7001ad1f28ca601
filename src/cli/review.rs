//! Asking for labels at the terminal, one key to a word.

use std::{
    fs::{self, OpenOptions},
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use console::{Key, Term};
use hashbrown::HashSet;

use super::{
    notice,
    output::{BOLD, DIM, paint, printable, style_of},
};
use crate::{Label, Lexicon, Pos, wordnet::key};

const HEADER: &str = "word\tlabel\tpos";
const KEYS: &str = "p positive, n negative, 0 neutral, Enter as proposed, s skip, q quit";

pub(super) struct Question {
    pub(super) word: String,
    pub(super) pos: Option<Pos>,
    pub(super) proposed: Label,
    pub(super) hint: String,
}

/// A seed file that answers are appended to.
pub(super) struct Review {
    path: PathBuf,
    /// What must be written before the first answer: a header, or a missing line ending.
    preamble: String,
    answers: Lexicon,
    answered: HashSet<String>,
}

impl Review {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let text = if path.exists() {
            fs::read_to_string(path).with_context(|| path.display().to_string())?
        } else {
            String::new()
        };
        let mut rows = text
            .trim_start_matches('\u{feff}')
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.starts_with("# "));
        let first = rows.next().map(str::to_lowercase);
        let has_header =
            first.as_ref().is_some_and(|first| first.starts_with(HEADER) || first == "word\tlabel");
        let is_native = |row: &str| {
            row.split('\t').nth(1).is_some_and(|value| {
                Label::parse(value.trim()).is_some()
                    || crate::io::parse_number(value.trim()).is_some()
            })
        };
        ensure!(
            has_header || first.as_deref().is_none_or(is_native),
            "{}: answers can only be added to a tab-separated file of word, label and pos; name a new file",
            path.display()
        );
        let has_answers = first.is_some() && (!has_header || rows.next().is_some());
        let mut preamble =
            String::from(if text.is_empty() || text.ends_with('\n') { "" } else { "\n" });
        preamble.extend(first.is_none().then(|| format!("{HEADER}\n")));
        let answers = if has_answers {
            Lexicon::open(Path::new(".").join(path))?
        } else {
            Lexicon::default()
        };
        let answered = answers.entries().iter().map(|entry| key(&entry.word)).collect();
        Ok(Self { path: path.into(), preamble, answers, answered })
    }

    /// What the file already holds.
    pub(super) fn answers(&self) -> &Lexicon {
        &self.answers
    }

    pub(super) fn has_answered(&self, word: &str) -> bool {
        self.answered.contains(&key(word))
    }

    /// Asks each question that has no answer yet. Each answer is on disk before the next is asked.
    pub(super) fn ask(mut self, questions: impl Iterator<Item = Question>) -> Result<()> {
        let questions: Vec<_> =
            questions.filter(|question| !self.has_answered(&question.word)).collect();
        let mut file = OpenOptions::new()
            .create(true)
            .append(true)
            .open(&self.path)
            .with_context(|| self.path.display().to_string())?;
        let (mut screen, mut saved) = (anstream::stderr(), 0);
        writeln!(screen, "{}", paint(DIM, KEYS))?;
        for (number, Question { word, pos, proposed, hint }) in (1..).zip(&questions) {
            let (name, hint) = (paint(BOLD, printable(word)), printable(hint));
            write!(
                screen,
                "\n{number}/{}  {name}: {hint}\n  {}? ",
                questions.len(),
                paint(style_of(*proposed), proposed)
            )?;
            let Some(label) = read_answer(*proposed)? else { break };
            writeln!(screen, "{}", if label == Label::Unknown { "skipped" } else { label.name() })?;
            if label != Label::Unknown {
                let pos = pos.map(|pos| format!("\t{pos}")).unwrap_or_default();
                let row = format!("{}{word}\t{label}{pos}\n", std::mem::take(&mut self.preamble));
                file.write_all(row.as_bytes()).with_context(|| self.path.display().to_string())?;
                saved += 1;
            }
        }
        writeln!(screen)?;
        notice(format_args!("saved {saved} answers; use them with --add {}", self.path.display()));
        Ok(())
    }
}

/// The label that was chosen, `Unknown` to skip, or `None` to stop.
fn read_answer(proposed: Label) -> io::Result<Option<Label>> {
    loop {
        return Ok(match read_key()?.to_ascii_lowercase() {
            'p' | '+' => Some(Label::Positive),
            'n' | '-' => Some(Label::Negative),
            '0' | 'o' | 'u' => Some(Label::Neutral),
            'y' => Some(proposed),
            's' => Some(Label::Unknown),
            'q' => None,
            _ => continue,
        });
    }
}

/// From a pipe, line ends only separate the keys.
fn read_key() -> io::Result<char> {
    if !io::stdin().is_terminal() {
        let mut byte = [b'q'];
        return io::stdin().read(&mut byte).map(|_| byte[0].into());
    }
    let terminal = if Term::stderr().is_term() { Term::stderr() } else { Term::stdout() };
    Ok(match terminal.read_key_raw()? {
        Key::Enter => 'y',
        Key::CtrlC | Key::Escape | Key::Char('\u{4}') => 'q',
        Key::Char(key) => key,
        _ if terminal.is_term() => '?',
        _ => 'q',
    })
}
