//! Errors and refusals.

use super::words::word;
use crate::{
    error::{Cause, Flaw, Instead, Limit, Need, Obstacle, Unclear, Work},
    text::{
        numeral::{Unit, bytes, duration, from_log10, grouped, statistic},
        plain::quote,
        words::Words,
    },
};

pub fn error(cause: &Cause) -> String {
    match *cause {
        Cause::Input { flaw: found, .. } => Words(word).with_offers(flaw(found), cause),
        Cause::Limit(which) => limit(which),
        Cause::UnknownAlgorithm { ref name, ref known } => {
            format!("There is no algorithm '{}'. Choose from: {}.", quote(name), known.join(", "))
        }
        Cause::Refused { algorithm, obstacle: found, instead } => {
            let subject = algorithm.unwrap_or("No accurate algorithm fits these dice in one run. Even series");
            let advice = match instead {
                Some(Instead::Rough(other)) => format!(
                    " Try {other} only for a rough guess: it is far off in the tails and, for dice with a rare face or with gaps, at the peak too."
                ),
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
        Obstacle::NoSteps => "is only for speed, and has no steps or listing".to_owned(),
        Obstacle::Valleys => {
            "cannot vouch for some sums of these dice, which are far rarer than their neighbours".to_owned()
        }
        Obstacle::Time { log_operations, log_seconds, work } => {
            let (time, of) = duration(log_seconds);
            let count = from_log10(log_operations);
            let work = match work {
                Work::Rolls => format!("walk {count} rolls"),
                // A few terms can take long only by their length.
                Work::Terms if log_operations < log_seconds + 5.0 => format!("add {count} very long terms"),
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
        Flaw::ExpectedClose => "Expected a closing bracket here, as in (2d6+3)*2 or max(d8, d6).".to_owned(),
        Flaw::ExpectedCondition => "Expected a condition here: =N, <=N or >=N, as in 2d6ro<=2 or 5d10cs>=8.".to_owned(),
        Flaw::ExpectedNumber => "Expected a number here, as in 2d6min3 or d20max15.".to_owned(),
        Flaw::ExpectedDivision => "floor and ceil take one division and nothing else, as in floor((2d6+1)/2).".to_owned(),
        Flaw::ExpectedArm => "Each arm of case is a question, a colon and a result, as in case(d20, 20: 2d6, >=10: d6, else: 0).".to_owned(),
        Flaw::ExpectedLayerCell => "Expected a face, the number of dice placed and a sum, such as 5 2 11.".to_owned(),
        Flaw::BadLabel => "A label is a word in brackets, as in 2d6[fire]. It starts with a letter, and is not itself dice or a modifier.".to_owned(),
        Flaw::ExpectedSweep => "--n takes a range of whole numbers from 0 up, such as 1..10.".to_owned(),
        Flaw::ModifierOrder => "Modifiers come once each, and in this order: reroll, explode, min and max, keep or drop, count. An example is 4d6rr1!!min2kh3cs>=5.".to_owned(),
        Flaw::FloorOverCap => "The floor is above the cap. min gives the least that a die counts for, as in d20min5max15.".to_owned(),
        Flaw::Unclear(why) => unclear(why).to_owned(),
        Flaw::EndlessReroll => "Every face would be rerolled, so the rolling would never end. Leave a face out, or reroll once with ro.".to_owned(),
        Flaw::EndlessExplosion => "Every face would explode, so the rolling would never end. At least one must not, as in d6!>=5.".to_owned(),
        Flaw::NoExplosion => "No face of this die can explode. Name one that it can show, as in d6!>=5.".to_owned(),
        Flaw::DivisionByZero => "This can divide by zero. A divisor must never be 0, as in floor(3d6/2).".to_owned(),
        Flaw::NegativeCount(count) => format!("The number of dice can be {count}, and must never be negative. Bound it, as in (max(d4-3, 0))d6."),
        Flaw::NoArm(sum) => format!("No arm of case takes the result {sum}. Add one, or end with else, as in else: 0."),
        Flaw::TooFarOut => "The question lies too far out: the explosions cannot be followed that deep within the limits.".to_owned(),
        Flaw::Unsupported => "This notation is not supported. Modifiers go right after their dice, and are ro, rr, !, !!, !o, min, max, kh, kl, dh, dl and cs. Sets of different dice, pairs, straights, joint counts such as successes with failures, powers and remainders are not supported.".to_owned(),
        Flaw::Comparison => "A comparison is ambiguous inside the dice: Roll20 counts successes, and other programs compare the sum. Here that is a question, as in 3d6-2d8 with >0 for one pool beating another.".to_owned(),
        Flaw::ThousandsOrList { first, group } => format!("This may be one sum or two. Write {first}{group:03} for one, or \"{first}, {group}\" with a space for two."),
        Flaw::NegatedList => "!= takes one sum, and stands alone. To leave out several, list what is left, as in ..6, 8..10, 12..".to_owned(),
        Flaw::HugeSum => "No dice have a sum that long. Use at most 18 digits.".to_owned(),
        Flaw::Limit(which) => limit(which),
    }
}

fn unclear(why: Unclear) -> &'static str {
    match why {
        Unclear::Reroll => "r is ambiguous: it rerolls forever in Roll20, and once in Foundry.",
        Unclear::Bound => "This bound is ambiguous: Roll20 includes it, and other programs do not.",
        Unclear::Keep => {
            "k is ambiguous: most programs keep the highest dice, and Avrae keeps those that show the number."
        }
        Unclear::Drop => {
            "A second d is ambiguous: most programs drop the lowest dice, and AnyDice rolls that many more."
        }
        Unclear::Times => "x is ambiguous: it multiplies in some programs, and explodes dice in Foundry.",
        Unclear::ExplosionNumber => {
            "A number after ! is ambiguous: it may be the face that explodes, or a limit. The only limit here is !o, which explodes once."
        }
        Unclear::ExplosionKept => {
            "Keeping after ! is ambiguous: the extra dice may be ranked alone, which is not supported, or be added to the die that exploded."
        }
        Unclear::ExplosionOrQuestion => "No face of this die can explode, so this looks like a question about the sum.",
        Unclear::Rounding => "Division is ambiguous until it says which way to round.",
        Unclear::RolledSides => {
            "A roll after d is ambiguous: it may be a die in itself, or give the number of sides, which case can spell out."
        }
        Unclear::Successes => {
            "cs with a bare number is ambiguous: Foundry counts that face, and Roll20 only highlights it."
        }
        Unclear::Extreme => "max or min of one roll is ambiguous: it may be its highest or lowest die, or its sum.",
        Unclear::BareCount => "A bare count means six-sided dice only when it is the whole input.",
        Unclear::ForeignLetter => "Dice are written with the letter d here.",
        Unclear::Fate => "Fate dice are written dF here.",
        Unclear::Repeat => {
            "A number before # or x is ambiguous: it may repeat a roll, add up its repeats, multiply it, or count six-sided dice."
        }
        Unclear::Words => {
            "These words are not dice, and the offer below leaves them out. To act on the dice, use modifiers, as in 2d20kh1, 4d6dl1 or 2d6ro1. A label goes in brackets, and a comment after #."
        }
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
        Limit::Nesting => format!("The brackets nest too deeply: the limit is {max} levels."),
        Limit::Pools => format!("Too many pools: the limit is {max}, with each n of a sweep counted."),
        Limit::Result => format!("A result is too large: the limit is {max} either side of 0."),
        Limit::Reading => format!(
            "Too large to work out: the limit is about {max} ms for all rerolled and exploding dice, and for the rolls that serve as a die, a count, a divisor or the subject of case. Take fewer dice or faces there."
        ),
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
        Need::Sum => "a sum of dice, with no keeping or arithmetic, and weights of at most 30 digits".to_owned(),
        Need::OneGroup => {
            "one group of dice, such as 4d6kh3 or 2d20kh1+5, with weights of at most 30 digits".to_owned()
        }
        Need::RowsUpTo(most) => format!("at most {} rows, and has one for each face and number of dice", grouped(most)),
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
