use crate::support::{Sandbox, TINY, assert_close, run};

#[test]
fn level1_reproduces_the_papers_table() {
    let output = run("evaluate --method level1").ok();
    assert_eq!(output.column("pos"), ["adj", "adv", "noun", "verb", "micro", "macro", "any"]);
    let accuracy = output.numbers("accuracy");
    for (measured, published) in accuracy.iter().zip([72.68, 61.01, 72.83, 77.62]) {
        assert_close(*measured, published, 6.0);
    }
    assert_close(accuracy[4], 72.42, 1.5);
    assert_close(accuracy[5], accuracy[..4].iter().sum::<f64>() / 4.0, 0.011);
}

#[test]
fn the_table_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let mut command = Sandbox::new().command("evaluate --method level1 --format json");
        command
            .current_dir(".")
            .env("RAYON_NUM_THREADS", threads)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone()
    };
    assert_eq!(on("1"), on("3"));
}

#[test]
fn the_full_table_marks_its_rows_and_fits_a_terminal() {
    let table = run("evaluate --format table").ok().stdout;
    for row in [
        "level1",
        "level2",
        "paper (published)",
        "comparison (published)",
        "always-negative (baseline)",
    ] {
        assert!(table.contains(row), "{table}");
    }
    assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
}

#[test]
fn a_test_list_loses_its_seen_words_and_reports_coverage() {
    // "gifts" is a form of a seed. Of the rest, merry is right, mixed is wrong and zorp is unknown.
    let list = "gifts\tpositive\nmerry\tpositive\nmixed\tpositive\nzorp\tnegative\n";
    let rows = Sandbox::new()
        .with("test.tsv", list)
        .run(&format!("evaluate --test test.tsv {TINY} --format json"))
        .json();
    assert_eq!((&rows[0]["n"], &rows[0]["accuracy"]), (&2.into(), &50.0.into()));
    assert_eq!((&rows[6]["pos"], &rows[6]["n"]), (&"any".into(), &3.into()));
    assert_close(rows[6]["coverage"].as_f64().unwrap(), 200.0 / 3.0, 1e-9);
}

#[test]
fn a_held_out_seed_cannot_vouch_for_itself() {
    // Without its own label, each seed has only the other side to go by.
    let output = run(&format!("evaluate --folds 5 {TINY}")).ok();
    assert_eq!(output.numbers("accuracy")[4], 0.0);
}
