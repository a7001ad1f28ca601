//! Measures of agreement. Each is `None` where the data cannot define it.

/// `part` of `whole`, in percent.
pub(crate) fn percent(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part as f64 / whole as f64)
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Pearson's correlation.
pub(crate) fn correlation(pairs: &[(f64, f64)]) -> Option<f64> {
    let (mean_x, mean_y) =
        (mean(pairs.iter().map(|pair| pair.0))?, mean(pairs.iter().map(|pair| pair.1))?);
    let (mut xy, mut xx, mut yy) = (0.0, 0.0, 0.0);
    for (x, y) in pairs.iter().map(|(x, y)| (x - mean_x, y - mean_y)) {
        (xy, xx, yy) = (xy + x * y, xx + x * x, yy + y * y);
    }
    Some(xy / (xx * yy).sqrt()).filter(|r| r.is_finite())
}

/// The chance, in percent, that a positive item scores above a negative one. A tie counts half.
pub(crate) fn area_under_curve(positive: &[f32], negative: &[f32]) -> Option<f64> {
    let mut negative = negative.to_vec();
    negative.sort_unstable_by(f32::total_cmp);
    let half_wins = positive.iter().map(|&score| {
        negative.partition_point(|&other| other < score)
            + negative.partition_point(|&other| other <= score)
    });
    percent(half_wins.sum(), 2 * positive.len() * negative.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn area_counts_wins_and_half_ties() {
        assert_eq!(area_under_curve(&[0.9, 0.2], &[0.2, 0.5]), Some(62.5));
        assert_eq!(area_under_curve(&[0.9], &[]), None);
    }

    #[test]
    fn correlation_matches_a_worked_example() {
        assert_eq!(correlation(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]), Some(0.5));
        assert_eq!(correlation(&[(1.0, 2.0), (3.0, 2.0)]), None);
    }
}
