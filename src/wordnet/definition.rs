//! Splitting a gloss into its definition and its examples.

/// Returns the definition, and the rest of the gloss.
///
/// Quotes are often unbalanced and examples may hold a `;`, so neither can be counted. The examples
/// start at the first quote that is not part of the definition's own wording.
pub(super) fn split(gloss: &str) -> (&str, &str) {
    let mut from = 0;
    while let Some(found) = gloss[from..].find('"') {
        let quote = from + found;
        let (before, after) = (gloss[..quote].trim_end(), &gloss[quote + 1..]);
        let in_brackets = before.rfind('(') > before.rfind(')') && after.contains(')');
        let is_mentioned = ["phrase", "expression", "word", "term", " by", " as"]
            .iter()
            .any(|introduction| before.ends_with(introduction));
        if !in_brackets && !is_mentioned {
            return (trim_lead_in(before), &gloss[quote..]);
        }
        from = quote + 1 + after.find('"').map_or(0, |close| close + 1);
    }
    (trim_lead_in(gloss), "")
}

fn trim_lead_in(definition: &str) -> &str {
    let punctuation = [' ', ';', ':', ','];
    let definition = definition.trim_end_matches(punctuation);
    definition.trim_end_matches("e.g.").trim_end_matches(punctuation)
}

/// The examples in the second part of [`split`], without quotes or attributions.
pub(super) fn examples(rest: &str) -> impl Iterator<Item = &str> {
    let mut rest = rest.trim_start_matches('"');
    std::iter::from_fn(move || {
        let opens_example = |&(at, _): &(usize, &str)| {
            let before = &rest[..at];
            before.trim_end().ends_with([';', ':'])
                || before.ends_with("\" ")
                || before.ends_with("\", ")
        };
        let end = rest.match_indices('"').find(opens_example).map_or(rest.len(), |(at, _)| at);
        let example = &rest[..end];
        rest = rest.get(end + 1..).unwrap_or("");
        let example = example.rfind('"').map_or(example, |close| &example[..close]);
        (end > 0).then(|| example.trim_matches([' ', ';']))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(gloss: &str) -> (&str, Vec<&str>) {
        let (definition, rest) = split(gloss);
        (definition, examples(rest).collect())
    }

    #[test]
    fn examples_may_hold_semicolons_and_attributions() {
        let gloss = r#"calm; still; "he sat; she stood"; "be still"- A. Poet"#;
        assert_eq!(parts(gloss), ("calm; still", vec!["he sat; she stood", "be still"]));
    }

    #[test]
    fn quotes_may_be_unbalanced() {
        assert_eq!(parts(r#"calm; "one; "two""#), ("calm", vec!["one", "two"]));
        assert_eq!(parts(r#"calm; "one"; "two"#), ("calm", vec!["one", "two"]));
        assert_eq!(parts(r#"calm""#), ("calm", vec![]));
    }

    #[test]
    fn a_definition_may_quote_words() {
        let gloss = r#"spread ("straw" is archaic); "strew toys""#;
        assert_eq!(parts(gloss), (r#"spread ("straw" is archaic)"#, vec!["strew toys"]));
        assert_eq!(parts(r#"go under, "it sank""#), ("go under", vec!["it sank"]));
    }
}
