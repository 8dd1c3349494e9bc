//! Operations against the number of dice, with both on a log scale, so that a power is a straight line.

use crate::{
    algorithm::Algorithm,
    control::{Control, Flow},
    dice::Dice,
    lesson::compare::growth,
};

/// These are always shown: one for each kind of growth.
const LANDMARKS: [(Algorithm, Trend); 3] = [
    (Algorithm::Enumerate, Trend::Exponential),
    (Algorithm::Table, Trend::Quadratic),
    (Algorithm::Series, Trend::Linear),
];
const LEAST_DECADES: u32 = 3;
const POINTS_A_DECADE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Exponential,
    Quadratic,
    Linear,
}

/// Both are decimal logarithms.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub dice: f64,
    pub operations: f64,
}

/// One line of the chart.
pub struct Series<'a> {
    pub algorithm: Algorithm,
    /// The kind of growth that it stands for. `None` if it is shown only because it is selected.
    pub trend: Option<Trend>,
    pub points: &'a [Point],
}

pub struct Growth {
    /// The axis of dice runs from 1 to this power of ten.
    pub decades: u32,
    /// The logarithm of the count of dice at hand.
    pub here: f64,
    curves: Vec<(Algorithm, Vec<Point>)>,
}

impl Growth {
    pub fn new(dice: &Dice, control: &Control) -> Flow<Self> {
        let here = f64::from(dice.first().count.max(1)).log10();
        let decades = (here.ceil() as u32).max(LEAST_DECADES);
        let count_at = |point: u32| 10_f64.powf(f64::from(point) / f64::from(POINTS_A_DECADE)).round() as u32;
        let mut counts: Vec<u32> = (0..=decades * POINTS_A_DECADE).map(count_at).collect();
        counts.dedup();

        let mut curves = Vec::new();
        for &algorithm in Algorithm::ALL {
            control.check()?;
            let mut points = Vec::new();
            for &count in &counts {
                if let Some(operations) = growth(algorithm, dice, count) {
                    points.push(Point { dice: f64::from(count).log10(), operations });
                }
            }
            curves.push((algorithm, points));
        }
        Ok(Self { decades, here, curves })
    }

    /// The axis of operations runs from 1 to this power of ten: a decade or more above the table's last point.
    pub fn top(&self) -> u32 {
        let table = self.points(Algorithm::Table).last().map_or(0.0, |point| point.operations);
        (table + 1.0).ceil() as u32
    }

    /// The landmarks, and then the selected algorithm if it is not one of them.
    pub fn series(&self, selected: Algorithm) -> Vec<Series<'_>> {
        let mut all = Vec::new();
        for (algorithm, trend) in LANDMARKS {
            all.push(Series { algorithm, trend: Some(trend), points: self.points(algorithm) });
        }
        if all.iter().all(|series| series.algorithm != selected) {
            all.push(Series { algorithm: selected, trend: None, points: self.points(selected) });
        }
        all
    }

    fn points(&self, algorithm: Algorithm) -> &[Point] {
        self.curves.iter().find(|(other, _)| *other == algorithm).map_or(&[], |(_, points)| points)
    }
}
