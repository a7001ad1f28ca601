//! The chart of `profile --svg`.

use serde_json::json;

use super::{
    chart::{Axis, BLUE, Chart, GREY, Mark, ORANGE},
    render,
};
use crate::corpus::Profile;

const COLOURS: [&str; 6] = [BLUE, ORANGE, "#2e8b57", "#8e5bb5", "#c23b63", "#8a6d1d"];

pub(crate) fn profile_svg(profiles: &[Profile]) -> String {
    let points = |profile: &Profile| -> Vec<(f64, f64, String)> {
        let known = profile.bins.iter().filter_map(|bin| Some((bin, bin.likelihood?)));
        known
            .map(|(bin, likelihood)| {
                (
                    bin.rating.into(),
                    likelihood.into(),
                    format!("{}: {} uses", profile.name, bin.count),
                )
            })
            .collect()
    };
    let all = || profiles.iter().flat_map(points);
    let across = Axis::around("rating", all().map(|point| point.0));
    let up =
        Axis::around("P(word | rating) / P(word)", all().map(|point| point.1).chain([0.0, 1.0]));
    let average = across.ends().map(|end| (end, 1.0, String::new()));
    let mut chart = Chart::new("Use by rating", [720.0, 400.0], across, up);
    chart.add("", Mark::Guide, GREY, average);
    for (profile, colour) in profiles.iter().zip(COLOURS.into_iter().cycle()) {
        // XML allows no control characters, even escaped.
        let profile = Profile {
            name: profile.name.replace(char::is_control, " "),
            bins: profile.bins.clone(),
        };
        chart.add(&profile.name, Mark::Line, colour, points(&profile));
    }
    render("chart", json!({ "chart": chart }))
}
