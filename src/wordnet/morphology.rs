//! WordNet's morphology: exception lists first, then rules that detach an ending.

use super::Pos;

/// Shorter bases are accidents: *lest* is not the superlative of *l*.
const SHORTEST_BASE: usize = 2;

fn endings(pos: Pos) -> &'static [(&'static str, &'static str)] {
    match pos {
        Pos::Adj => {
            &[("er", "e"), ("est", "e"), ("er", ""), ("est", ""), ("ier", "y"), ("iest", "y")]
        }
        Pos::Adv => &[],
        Pos::Noun => &[
            ("s", ""),
            ("'s", ""),
            ("ses", "s"),
            ("xes", "x"),
            ("zes", "z"),
            ("ches", "ch"),
            ("shes", "sh"),
            ("men", "man"),
            ("ies", "y"),
        ],
        Pos::Verb => &[
            ("s", ""),
            ("ies", "y"),
            ("es", ""),
            ("ed", "e"),
            ("ed", ""),
            ("ing", "e"),
            ("ing", ""),
        ],
    }
}

/// A vocabulary in which inflected forms can be traced to their lemmas. Words are given as keys.
pub(crate) trait Morphology {
    fn is_lemma(&self, key: &str, pos: Pos) -> bool;

    /// The tab-separated bases of an irregular form.
    fn irregular(&self, key: &str, pos: Pos) -> Option<&str>;

    /// The lemmas of which `key` is an inflection, likeliest first.
    fn bases(&self, key: &str, pos: Pos) -> Vec<String> {
        let mut bases = Vec::new();
        let mut collect = |inflected: &str, rest: &str| {
            let mut candidate = String::new();
            let mut consider = |stem: &str, ending: &str| {
                candidate.clear();
                candidate.extend([stem, ending, rest]);
                if candidate != key && self.is_lemma(&candidate, pos) && !bases.contains(&candidate)
                {
                    bases.push(candidate.clone());
                }
            };
            if let Some(listed) = self.irregular(inflected, pos) {
                return listed.split('\t').for_each(|base| consider(base, ""));
            }
            for (ending, restored) in endings(pos)
                .iter()
                .filter(|rule| rule.0.as_bytes().last() == inflected.as_bytes().last())
            {
                let Some(stem) = inflected.strip_suffix(ending) else { continue };
                let is_double_s = *ending == "s" && stem.ends_with('s');
                if stem.len() + restored.len() >= SHORTEST_BASE && !is_double_s {
                    consider(stem, restored);
                }
            }
        };
        collect(key, "");
        // Phrases may inflect their first word: "gave up", "attorneys general".
        if let Some(space) = key.bytes().position(|byte| byte == b' ') {
            collect(&key[..space], &key[space..]);
        }
        bases
    }
}
