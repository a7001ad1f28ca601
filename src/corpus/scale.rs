//! Which ratings count as positive and which as negative.

/// The scales that ratings of one sign are tried against, in order.
const USUAL_SCALES: [(f32, f32); 6] =
    [(0.0, 1.0), (1.0, 5.0), (0.0, 5.0), (1.0, 10.0), (0.0, 10.0), (0.0, 100.0)];

/// The ratings that divide the sides. By default the middle fifth of the scale is on neither.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Cutoffs {
    /// The highest rating that is negative.
    pub negative_max: Option<f32>,
    /// The lowest rating that is positive.
    pub positive_min: Option<f32>,
}

impl Cutoffs {
    /// The two cut-offs for `ratings`, and how they were arrived at.
    pub(super) fn settle(
        self,
        ratings: &[f32],
        range: Option<(f32, f32)>,
    ) -> Result<((f32, f32), String), String> {
        let (lowest, highest) = ratings
            .iter()
            .fold((f32::MAX, f32::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
        let holds = |&(low, high): &(f32, f32)| low <= lowest && highest <= high;
        let (low, high) = match range {
            Some(range) if holds(&range) => range,
            Some((low, high)) => {
                return Err(format!(
                    "the ratings run from {lowest} to {highest}, outside the range {low}..{high}"
                ));
            }
            None if lowest < 0.0 => (-highest.max(-lowest).ceil(), highest.max(-lowest).ceil()),
            None if (lowest, highest) == (0.0, 4.0) || (lowest, highest) == (0.0, 2.0) => {
                (lowest, highest)
            }
            None => USUAL_SCALES.into_iter().find(holds).unwrap_or((lowest, highest)),
        };
        // Signed ratings are mostly means of several raters, and are surer near the middle.
        let (middle, span) = (f64::from(low + high) / 2.0, f64::from(high) - f64::from(low));
        let margin = span / if low < 0.0 { 16.0 } else { 10.0 };
        let negative_max = self.negative_max.unwrap_or((middle - margin) as f32);
        let positive_min = self.positive_min.unwrap_or((middle + margin) as f32);
        if negative_max >= positive_min {
            return Err(format!(
                "the negative cut-off, {negative_max}, must lie below the positive one, {positive_min}"
            ));
        }
        let guess = if range.is_none() { " (change this with --range)" } else { "" };
        let reading = format!(
            "read the ratings as a scale of {low} to {high}{guess}, negative up to {negative_max} and positive from {positive_min}"
        );
        Ok(((negative_max, positive_min), reading))
    }
}
