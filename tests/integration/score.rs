//! Scoring text: the rules, and the spans.

use glosspol::{
    Entry, Label, Lexicon, Model,
    score::{Rule, Rules, Scorer, TextScore, sentences},
};
use proptest::prelude::*;

use crate::support::{Sandbox, WORDNET, assert_close, seeded};

fn score(text: &str) -> TextScore {
    Scorer::new(Model::builtin(), Rules::Full).score(text)
}

#[track_caller]
fn assert_texts(is_right: fn(Label) -> bool, texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, score(text).label))
        .filter(|(_, label)| !is_right(*label))
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_textbook_cases_hold() {
    let sandbox = Sandbox::new().with(
        "list.tsv",
        "great\t1.2\nawesome\t1.7\nterrible\t-2.1\ncomfortable\t0.75\nloose\t-0.625\n",
    );
    let texts = "The sushi was great, the food was awesome, but the service was terrible\n\
                 very comfortable, but the strap goes loose quickly\n";
    let plain = sandbox.pipe("score --lexicon list.tsv --rules none", texts).ok();
    assert_eq!(
        (plain.column("sum"), plain.column("label")),
        (vec!["0.8000", "0.1250"], vec!["positive"; 2])
    );
    let counted = sandbox.pipe("score --lexicon list.tsv --rules count", texts).ok();
    assert_eq!(
        (counted.numbers("positive"), counted.numbers("negative")),
        (vec![2.0, 1.0], vec![-1.0, -1.0])
    );
    assert_eq!(counted.column("label"), ["positive", "neutral"]);
}

#[test]
fn ways_of_typing_make_no_difference() {
    for [one, other] in [
        ["I don’t trust this seller", "I don't trust this seller"],
        ["The soup wasn't tasty", "The soup was not tasty"],
        ["the zip doesnt work well", "the zip does not work well"],
        ["I cannot wait", "I can't wait"],
        ["it is n't fun", "it isn&#39;t fun"],
        ["lovely🙂", "lovely 🙂"],
        ["clean &amp; comfortable &lt;3", "clean & comfortable <3"],
        ["a clichéd mess", "a cliched mess"],
        ["#NotHappy", "#nothappy"],
        ["well-made", "well made"],
    ] {
        assert!(
            score(one) == score(other) && score(one).matches > 0,
            "{one}: {:?}, {:?}",
            score(one),
            score(other)
        );
    }
}

#[test]
fn praise_is_found() {
    assert_texts(
        |label| label == Label::Positive,
        &[
            "The lid is not sturdy but I adore the colour",
            "Without question, a superb meal",
            "Not only fast but also beautiful",
            "The staff could not have been kinder",
            "I have never been so happy",
            "I can't recommend it enough",
            "a hassle-free return",
            "I like it",
            "Without hesitation I recommend it",
            "❤️",
            "👍🏽",
            "😸 :-D",
            "brilliant!!!!!!",
            "sooooo goooood",
        ],
    );
}

#[test]
fn blame_is_found() {
    assert_texts(
        |label| label == Label::Negative,
        &[
            "not enough towels and a filthy floor",
            "But we weren't satisfied",
            "A pretty lamp but it is useless",
            "Broken remote isn't responding",
            "none left for us :(",
            "We are fed up with the wait",
            "They ripped off the customers",
            "It lacks charm",
            "The sauce was too sweet",
            "It could have been better",
            "#dreadful",
            // Not in the list of emoji: "angry face with horns" is, but this is "anger symbol".
            "💢",
        ],
    );
}

#[test]
fn negation_has_a_scope() {
    let denied_blame = [
        "No trouble setting it up",
        "no faults or complaints so far",
        "no dents, scratches or cracks",
    ];
    assert_texts(|label| label != Label::Negative, &denied_blame);
    assert_texts(
        |label| label != Label::Positive,
        &["Nobody enjoyed the tour", "The seats are hardly comfortable"],
    );
}

#[test]
fn facts_names_and_addresses_are_no_opinions() {
    assert_texts(
        |label| !label.is_polar(),
        &[
            "The train leaves the station at nine",
            "The law firm opened on Monday",
            "She is a deaf Muslim woman",
            "It looks like a box",
            "The meeting is on Tuesday at the office",
            "see https://example.com/terrible-offer or www.great.org",
            "ask @awful_bob or lovely@example.com (at 2:3):",
        ],
    );
    assert_eq!(score("").label, Label::Unknown);
}

#[test]
fn degree_and_emphasis_order_the_scores() {
    let scores = ["slightly good", "good", "very good", "very GOOD", "very GOOD!!"]
        .map(|text| score(text).score.unwrap());
    assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
}

#[test]
fn long_texts_do_not_saturate() {
    let [mixed, glowing] = ["Good food, good wine, bad service. ", "A superb, delightful meal. "]
        .map(|text| score(&text.repeat(2000)).score.unwrap());
    assert!(0.0 < mixed && mixed < 0.6 && mixed < glowing && glowing < 0.99, "{mixed} {glowing}");
}

#[test]
fn a_list_keeps_its_units_and_its_longest_phrases() {
    let entries = [("good", 0.5), ("good grief", -0.5), ("can't stand", -1.0), ("not bad", 0.25)];
    let model = Model::from_lexicon(
        &WORDNET,
        &Lexicon::new(entries.map(|(word, score)| Entry::scored(word, score))).unwrap(),
    );
    let text = "Good grief, I cannot stand it. Not bad. Not very good.";
    let (total, triggers) = Scorer::new(&model, Rules::Full).explain(text);
    let found: Vec<&str> = triggers.iter().map(|trigger| &text[trigger.span.clone()]).collect();
    assert_eq!(found, ["Good grief", "cannot stand", "Not bad", "good"]);
    assert_eq!((triggers[3].base, &triggers[3].rules), (0.5, &vec![Rule::Booster, Rule::Negation]));
    assert_close(total.sum - triggers[3].weight, -1.25, 1e-6);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_has_valid_spans_that_add_up(
        text in "(\\PC|not |n't|’|dont|cannot| good| bad|too |but |&amp;|&#x1F600;|&nvlt;|:\\)|#|@|\\.|-|\n|İ|ſ|好|\u{200d}|👍|www\\.|ooo){0,30}"
    ) {
        let (total, triggers) = Scorer::new(Model::builtin(), Rules::Full).explain(&text);
        prop_assert!(triggers.iter().all(|trigger| text.get(trigger.span.clone()).is_some_and(|found| !found.is_empty())));
        prop_assert!(triggers.is_sorted_by(|a, b| a.span.end <= b.span.start));
        prop_assert!((triggers.iter().map(|trigger| trigger.weight).sum::<f32>() - total.sum).abs() < 1e-4);
        prop_assert!(total.score.is_none_or(|score| score.abs() < 1.0));
        let kept: String = sentences(&text).flat_map(|span| text[span].split_whitespace()).collect();
        prop_assert_eq!(kept, text.split_whitespace().collect::<String>());
    }
}
