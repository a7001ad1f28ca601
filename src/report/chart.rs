//! Laying out a chart: from data to positions on the page. `templates/chart.svg` draws it.

use serde::Serialize;

const LEFT: f64 = 56.0;
const TOP: f64 = 30.0;
const RIGHT: f64 = 18.0;
const BOTTOM: f64 = 44.0;

pub(super) const BLUE: &str = "#1f6fb2";
pub(super) const ORANGE: &str = "#d9620f";
pub(super) const GREY: &str = "#7a7f87";

/// A range of values, with a title and marks along it.
#[derive(Clone)]
pub(super) struct Axis {
    title: String,
    low: f64,
    high: f64,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// An axis with round numbers at its ends that holds all of `values`.
    pub(super) fn around(title: &str, values: impl IntoIterator<Item = f64>) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) = finite
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if low < high {
            (low, high)
        } else if low == high {
            (low - 1.0, high + 1.0)
        } else {
            (0.0, 1.0)
        };
        let magnitude = 10_f64.powf(((high - low) / 6.0).log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|multiple| multiple * magnitude);
        let step =
            steps.into_iter().find(|step| (high - low) / step <= 6.0).unwrap_or(10.0 * magnitude);
        let (first, last) =
            ((low / step + 1e-6).floor() as i64, (high / step - 1e-6).ceil() as i64);
        let decimals = (-step.log10().floor()).max(0.0) as usize;
        let ticks = (first..=last)
            .map(|tick| tick as f64 * step)
            .map(|value| (value, format!("{value:.decimals$}")));
        Self {
            title: title.into(),
            low: first as f64 * step,
            high: last as f64 * step,
            ticks: ticks.collect(),
        }
    }

    pub(super) fn with_ticks(self, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        Self { ticks: ticks.into_iter().collect(), ..self }
    }

    pub(super) fn ends(&self) -> [f64; 2] {
        [self.low, self.high]
    }

    fn place(&self, value: f64, start: f64, end: f64) -> f64 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        ((start + share * (end - start)) * 10.0).round() / 10.0
    }
}

/// How a series is drawn.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    Dots,
    Line,
    Bars,
    /// A dashed line to read the others against.
    Guide,
}

#[derive(Serialize)]
struct Series {
    name: String,
    mark: Mark,
    colour: &'static str,
    /// Each position, with the text that shows on hover.
    points: Vec<(f64, f64, String)>,
}

#[derive(Serialize)]
pub(super) struct Chart {
    title: String,
    size: [f64; 2],
    /// The left, top, right and bottom of the plotting area.
    frame: [f64; 4],
    x_title: String,
    y_title: String,
    x_ticks: Vec<(f64, String)>,
    y_ticks: Vec<(f64, String)>,
    series: Vec<Series>,
    #[serde(skip)]
    axes: [Axis; 2],
}

impl Chart {
    pub(super) fn new(title: &str, size: [f64; 2], x: Axis, y: Axis) -> Self {
        let frame = [LEFT, TOP, size[0] - RIGHT, size[1] - BOTTOM];
        let ticks = |axis: &Axis, start, end| {
            axis.ticks
                .iter()
                .map(|(value, label)| (axis.place(*value, start, end), label.clone()))
                .collect()
        };
        Self {
            title: title.into(),
            size,
            frame,
            x_title: x.title.clone(),
            y_title: y.title.clone(),
            x_ticks: ticks(&x, frame[0], frame[2]),
            y_ticks: ticks(&y, frame[3], frame[1]),
            series: Vec::new(),
            axes: [x, y],
        }
    }

    /// Adds a series. One with a name is shown in the legend.
    pub(super) fn add(
        &mut self,
        name: &str,
        mark: Mark,
        colour: &'static str,
        points: impl IntoIterator<Item = (f64, f64, String)>,
    ) {
        let ([across, up], [left, top, right, bottom]) = (&self.axes, self.frame);
        let points = points
            .into_iter()
            .map(|(x, y, hover)| (across.place(x, left, right), up.place(y, bottom, top), hover));
        self.series.push(Series { name: name.into(), mark, colour, points: points.collect() });
    }
}
