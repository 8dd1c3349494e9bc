//! Errors and refusals.

use crate::{
    error::{Cause, Flaw, Instead, Limit, Need, Obstacle, Work},
    text::{
        numeral::{Unit, bytes, duration, from_log10, grouped, statistic},
        plain::quote,
    },
};

pub fn error(cause: &Cause) -> String {
    match *cause {
        Cause::Input { flaw: found, .. } => flaw(found),
        Cause::Limit(which) => limit(which),
        Cause::UnknownAlgorithm { ref name, ref known } => {
            format!("There is no algorithm '{}'. Choose from: {}.", quote(name), known.join(", "))
        }
        Cause::Refused { algorithm, obstacle: found, instead } => {
            let subject = algorithm.unwrap_or("No accurate algorithm fits these dice in one run. Even series");
            let advice = match instead {
                Some(Instead::Rough(other)) => format!(" Try {other}, which is approximate, and far off in the tails."),
                Some(Instead::Accurate(other)) => format!(" {other} can do it."),
                None => String::new(),
            };
            format!("{subject} {}.{advice}", obstacle(found))
        }
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Needs(what) => format!("needs {}", need(what)),
        Obstacle::Time { log_operations, log_seconds, work } => {
            let (time, of) = duration(log_seconds);
            let count = from_log10(log_operations);
            let work = match work {
                Work::Rolls => format!("walk {count} rolls"),
                Work::Terms => format!("add {count} terms"),
            };
            format!("would {work}: about {time} {}, which is past the time limit", unit(of))
        }
        Obstacle::Memory { bytes: size, limit } => {
            format!("would need about {} of memory, and the limit is {}", bytes(size), bytes(limit))
        }
    }
}

fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::ExpectedDice => "Expected dice or a number here. Write dice like 3d6 or 2d6+1d4-1.".to_owned(),
        Flaw::ExpectedFaces => "After d comes the number of faces or a list of them, as in 3d6, d%, 4dF or d[0..9].".to_owned(),
        Flaw::ExpectedFace => "Expected a face here, as in d[1,2,2,3] or d[0..9].".to_owned(),
        Flaw::ExpectedWeight => "Expected a weight here, such as 3, 0.9, 1/3 or 95%.".to_owned(),
        Flaw::ExpectedComma => "Expected a comma or a closing bracket here, as in d[1,2,3].".to_owned(),
        Flaw::ExpectedSign => "Expected + or - before anything more, as in 3d6+2.".to_owned(),
        Flaw::ExpectedQuestion => "Expected a question about the sum, such as 10, 9..12, 16.., >=15, !=7 or the list 7,11.".to_owned(),
        Flaw::ExpectedCount => "Expected a count, or counts with + between them.".to_owned(),
        Flaw::ExpectedCell => "Expected the number of dice and a sum, such as 3 9.".to_owned(),
        Flaw::ExpectedCells => "Expected a row and its sums, as row: lowest..highest, or the sums one by one.".to_owned(),
        Flaw::ExpectedModulus => "A modulus is a whole number from 1 to 1e38, such as 1000000007, 1e9+7 or 10^9+7.".to_owned(),
        Flaw::NoDice => "There are no dice in this. Write them with a d, as in 3d6+1.".to_owned(),
        Flaw::NoFaces => "A die needs at least one face, as in 4d6 or d[1,2,3].".to_owned(),
        Flaw::NoWeight => "Every face has weight 0. At least one needs more, as in d[1:0,2:1].".to_owned(),
        Flaw::NotWhole => "This must be a whole number, such as 2. Only the weights of faces can be fractions: d[0:0.9,1:0.1].".to_owned(),
        Flaw::NegativeWeight => "A weight cannot be negative. Use 0 or more, as in d[1:0,2:3].".to_owned(),
        Flaw::ZeroDenominator => "This weight divides by zero. Write a fraction like 1/3.".to_owned(),
        Flaw::BackwardRange => "This range runs backward. Put the lower end first, as in 1..6.".to_owned(),
        Flaw::AmbiguousWeight => "A percentage or a weight below 1 is ambiguous beside faces with no weight. Weigh every face, as in d[1..5:10%,6:50%].".to_owned(),
        Flaw::Percentages { total } => format!("The percentages add up to {}%, not 100%. A range gives its weight to each face, as in d[1..5:10%,6:50%].", statistic(total)),
        Flaw::Unsupported => "This notation is not supported: only sums of independent dice are, such as 2d6+1d4-1. Keeping, dropping, exploding, rerolling, multiplying and parentheses are not.".to_owned(),
        Flaw::Comparison => "A comparison is not supported inside the dice. Ask it as a question: 2d6 with >=7, or 3d6-2d8 with >0 for one pool beating another.".to_owned(),
        Flaw::ThousandsOrList { first, group } => format!("This may be one sum or two. Write {first}{group:03} for one, or \"{first}, {group}\" with a space for two."),
        Flaw::NegatedList => "!= takes one sum, and stands alone. To leave out several, list what is left, as in ..6, 8..10, 12..".to_owned(),
        Flaw::HugeSum => "No dice have a sum that long. Use at most 18 digits.".to_owned(),
        Flaw::Limit(which) => limit(which),
    }
}

fn limit(limit: Limit) -> String {
    let max = grouped(limit.max());
    match limit {
        Limit::Dice => format!("Too many dice: the limit is {max} in a pool."),
        Limit::Sums => format!(
            "Too many sums from the lowest to the highest: the limit is {max}. Take fewer dice or closer faces."
        ),
        Limit::Magnitude => format!("Too large: the limit for a face or a constant is {max} either side of 0."),
        Limit::Faces => format!("Too many faces: the limit is {max} on a die."),
        Limit::WeightDigits => format!(
            "A weight is too long: the limit is {max} digits, also once the weights are scaled to whole numbers."
        ),
        Limit::Characters => format!("The input is too long: the limit is {max} characters."),
    }
}

fn need(need: Need) -> String {
    match need {
        Need::PositiveFaces => "faces that are all 1 or more".to_owned(),
        Need::SumsUpTo(most) => format!("sums of at most {}, since they index its array", grouped(most)),
        Need::DiceUpTo(most) => format!("at most {} dice, since each is a nested call", grouped(most)),
        Need::Fair => "fair dice, whose faces are consecutive and equally likely".to_owned(),
        Need::EqualFair => "equal fair dice, such as 3d6".to_owned(),
        Need::Plain => "equal fair dice numbered from 1, such as 3d6".to_owned(),
        Need::WithinDouble => "every roll to have a chance that a double can hold, 2e-308 or more".to_owned(),
        Need::Spread => "dice with more than one possible sum".to_owned(),
    }
}

fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Second => "seconds",
        Unit::Minute => "minutes",
        Unit::Hour => "hours",
        Unit::Day => "days",
        Unit::Month => "months",
        Unit::Year => "years",
    }
}
