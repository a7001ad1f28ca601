//! The linear learner behind every trained model.
//!
//! It minimises a squared hinge loss plus a penalty on the weights. The weights are always a sum
//! of the examples' own vectors, so it finds the amount of each, by conjugate gradients, and needs
//! only a way to take all the examples' dot products with such a sum.

use crate::collections::Lanes;

/// What is asked of one example, in each lane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal<const N: usize> {
    /// The score to reach. Going further from zero costs nothing, unless this is zero.
    pub(crate) target: Lanes<N>,
    /// The price of falling short; zero leaves the example out.
    pub(crate) cost: Lanes<N>,
    /// The score that the example has before any learning.
    pub(crate) start: Lanes<N>,
}

impl<const N: usize> Goal<N> {
    pub(crate) const NONE: Self =
        Self { target: Lanes::ZERO, cost: Lanes::ZERO, start: Lanes::ZERO };

    /// The loss's slope and curvature at `score`.
    #[inline]
    fn derivatives(&self, score: Lanes<N>) -> (Lanes<N>, Lanes<N>) {
        let miss = score - self.target;
        let beyond = miss * self.target;
        let curvature =
            Lanes::from_fn(|lane| if beyond[lane] > 0.0 { 0.0 } else { self.cost[lane] });
        (miss * curvature, curvature)
    }
}

fn ratio<const N: usize>(above: Lanes<N>, below: Lanes<N>) -> Lanes<N> {
    Lanes::from_fn(
        |lane| if below[lane] > f32::MIN_POSITIVE { above[lane] / below[lane] } else { 0.0 },
    )
}

/// The amount of each example's vector in the weights. `dots` maps amounts to the examples' scores.
pub(crate) fn solve<const N: usize>(
    goals: &[Goal<N>],
    penalty: f32,
    steps: usize,
    dots: impl Fn(&[Lanes<N>]) -> Vec<Lanes<N>>,
) -> Vec<Lanes<N>> {
    let zeros = || vec![Lanes::ZERO; goals.len()];
    let (mut amounts, mut direction, mut effect, mut last_gradient) =
        (zeros(), zeros(), zeros(), zeros());
    let mut scores: Vec<_> = goals.iter().map(|goal| goal.start).collect();
    let mut last_size = Lanes::ZERO;
    for _ in 0..steps {
        let slope = |example: usize| {
            goals[example].derivatives(scores[example]).0 + amounts[example] * penalty
        };
        let gradient: Vec<_> = (0..goals.len()).map(slope).collect();
        let gradient_effect = dots(&gradient);
        let size = Lanes::dot(&gradient, &gradient_effect);
        // Polak and Ribière's rule, which forgets the old direction when it stops helping.
        let kept = ratio(size - Lanes::dot(&last_gradient, &gradient_effect), last_size)
            .map(|kept| kept.max(0.0));
        for example in 0..goals.len() {
            direction[example] = direction[example] * kept - gradient[example];
            effect[example] = effect[example] * kept - gradient_effect[example];
        }
        let (penalty_slope, penalty_curvature) =
            (Lanes::dot(&amounts, &effect), Lanes::dot(&direction, &effect));
        let mut length = Lanes::ZERO;
        for _ in 0..3 {
            let (mut slope, mut curvature) = (
                (penalty_slope + length * penalty_curvature) * penalty,
                penalty_curvature * penalty,
            );
            for ((goal, &score), &effect) in goals.iter().zip(&scores).zip(&effect) {
                let (own_slope, own_curvature) = goal.derivatives(score + length * effect);
                slope += own_slope * effect;
                curvature += own_curvature * effect * effect;
            }
            length = length - ratio(slope, curvature);
        }
        for example in 0..goals.len() {
            amounts[example] += direction[example] * length;
            scores[example] += effect[example] * length;
        }
        (last_gradient, last_size) = (gradient, size);
    }
    amounts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_minimum_worked_by_hand() {
        // One weight w, with examples at 1 and 10 that should both reach 1. The second soon does,
        // and then costs nothing, which leaves (1 - w)² + w², least at a half.
        let features = [1.0, 10.0];
        let goal = Goal { target: Lanes([1.0]), cost: Lanes([1.0]), ..Goal::NONE };
        let weight = |amounts: &[Lanes<1>]| amounts[0] * features[0] + amounts[1] * features[1];
        let amounts = solve(&[goal; 2], 1.0, 5, |amounts| {
            features.map(|feature| weight(amounts) * feature).to_vec()
        });
        assert!((weight(&amounts)[0] - 0.5).abs() < 1e-4, "{:?}", weight(&amounts));
    }
}
