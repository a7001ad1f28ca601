//! Numbers as people write and read them.

/// Reads a finite number, allowing a decimal comma and a typographic minus.
pub(crate) fn parse_number(text: &str) -> Option<f32> {
    let number = text.parse().or_else(|_| text.replace(',', ".").replace(['−', '–'], "-").parse());
    number.ok().filter(|number: &f32| number.is_finite())
}

/// A score widened for JSON or Python: its seven significant digits, so 0.3 stays 0.3.
#[inline]
pub fn decimal(score: f32) -> f64 {
    let (size, mut unit) = (f64::from(score.abs()), 1e6);
    if !(1e-12..1e7).contains(&size) {
        return score.into();
    }
    while size * unit >= 1e7 {
        unit /= 10.0;
    }
    while size * unit < 1e6 {
        unit *= 10.0;
    }
    (f64::from((size * unit + 0.5) as u32) / unit).copysign(score.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_adds_no_false_digits() {
        assert_eq!(
            [0.3, -12.345, 0.000_123_456_7, 0.0].map(decimal),
            [0.3, -12.345, 0.000_123_456_7, 0.0]
        );
    }
}
