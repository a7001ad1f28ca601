//! The README's transcripts are what the command prints.

use crate::support::Sandbox;

/// Platforms differ in the last digit, and `…` stands for lines that are left out.
fn shows(expected: &str, printed: &str) -> bool {
    let is_same_word = |(shown, real): (&str, &str)| {
        let number = |word: &str| {
            word.trim_end_matches(',').parse::<f64>().ok().filter(|_| word.contains('.'))
        };
        number(shown).zip(number(real)).map_or(shown == real, |(shown, real)| {
            (shown - real).abs() <= 0.002 * real.abs().max(1.0)
        })
    };
    let is_same = |shown: &str, real: &str| {
        shown.split_whitespace().count() == real.split_whitespace().count()
            && shown.split_whitespace().zip(real.split_whitespace()).all(is_same_word)
    };
    let mut printed = printed.lines();
    expected
        .lines()
        .filter(|line| line.trim() != "…")
        .all(|shown| printed.any(|real| is_same(shown, real)))
}

#[test]
fn the_transcripts_are_true() {
    let blocks = include_str!("../../README.md")
        .split("```console\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let steps: Vec<_> = blocks
        .flat_map(|block| block.split("$ ").skip(1))
        .filter_map(|step| step.split_once('\n'))
        .collect();
    assert!(steps.len() >= 4);
    for (line, expected) in steps {
        let (input, command) = line.split_once(" | ").unwrap_or(("", line));
        let input = input.trim_start_matches("echo ").trim_matches('"');
        let arguments = format!("{} --format table", command.strip_prefix("glosspol ").unwrap());
        let printed = Sandbox::new().pipe(&arguments, input).ok().stdout;
        assert!(shows(expected, &printed), "{line} now prints:\n{printed}");
    }
}

#[test]
fn every_command_has_an_example_completions_and_a_manual_page() {
    let sandbox = Sandbox::new();
    sandbox.run("man -o pages").ok();
    let completions = sandbox.run("completions bash").ok().stdout;
    for command in
        "classify explain evaluate build export suggest compare score learn profile".split(' ')
    {
        let help = sandbox.run(&format!("{command} --help")).ok().stdout;
        assert!(
            help.lines().last().unwrap().starts_with(&format!("  glosspol {command}")),
            "{help}"
        );
        assert!(
            completions.contains(command)
                && sandbox.path(&format!("pages/glosspol-{command}.1")).exists()
        );
    }
}
