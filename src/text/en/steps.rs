//! What an algorithm does, and why.

use crate::{algorithm::Algorithm, text::phrase::Why};

pub fn why(why: Why) -> String {
    match why {
        Why::Base { sum } => format!("The base case: with no dice there is exactly one way, and its sum is {sum}. Every other count grows from this 1."),
        Why::Begin { dice, sum } => format!("The next subproblem: in how many ways can {dice} make {sum}?", dice = some(dice)),
        Why::LastDieTerm { face, others: 0, .. } => format!("The first die shows {face}, and there are no dice before it: that is the base case."),
        Why::LastDie { dice: 1, sum, ways, faces: (face, _), weighted } => format!("The first die shows {face}, with only the base case before it: {} for 1 die to make {sum}.", count(ways, weighted)),
        Why::LastDieTerm { face, others, rest, weight: None } => format!("If the last die shows {face}, then {others} must make {rest}. Add the ways for that.", others = before(others)),
        Why::LastDieTerm { face, others, rest, weight: Some(weight) } => format!("If the last die shows {face}, then {others} must make {rest}. Add the ways for that, times the face's weight of {weight}.", others = before(others)),
        Why::LastDie { dice, sum, ways, faces: (low, high), weighted } => {
            let (faces, rests) = match low == high {
                true => (format!("{low}"), format!("{}", sum - low)),
                false => (format!("{low} to {high}"), format!("{} down to {}", sum - low, sum - high)),
            };
            format!("The last die shows {faces}, so {} must make {rests}: {} for {} to make {sum}.", before(dice - 1), count(ways, weighted), some(dice))
        }
        Why::LastDieChance { dice, sum } => format!("The chance for {dice} to make {sum}: for each face k, the chance of the rest times p[k]. Each full row adds up to 1.", dice = some(dice)),
        Why::NoWay { sum } => format!("No face of the last die leads to {sum}, so there is nothing to add."),
        Why::Finish { total, low } => format!("Divide each count by the {total} rolls. The lowest sum, {low}, comes first."),
        Why::FinishUndivided { low } => format!("The last row is the answer, with nothing left to divide. The lowest sum, {low}, comes first."),
        Why::FinishChances => "The last row gives the probabilities. They are approximate.".to_owned(),
        Why::OdometerStart => "Try every roll, turning the dice like an odometer, and tally each sum. The tally starts at 0.".to_owned(),
        Why::Wheel { die, face } => format!("Die {die} turns to {face}. Every die after it starts over."),
        Why::Tally { sum, weight: None } => format!("This roll makes {sum}, so that tally goes up by 1. Nothing learnt here helps with the next roll."),
        Why::Tally { sum, weight: Some(weight) } => format!("This roll makes {sum}, so that tally goes up by the product of its faces' weights, {weight}."),
        Why::TreeStart { cached: false } => "ways(i,s) counts the ways for i dice to make s, by asking about one die fewer. It is called once for each sum, and remembers nothing.".to_owned(),
        Why::TreeStart { cached: true } => "ways(i,s) counts the ways for i dice to make s, by asking about one die fewer. A cache keeps each answer, so nothing is solved twice.".to_owned(),
        Why::OutOfReach { dice, sum, low, high } => format!("{sum} is out of reach of {dice} ({low}..{high}), so this call returns 0 at once.", dice = some(dice)),
        Why::Repeated => "It was solved before, so this work was wasted.".to_owned(),
        Why::Cached => "Into the cache it goes.".to_owned(),
        Why::Hit => "A cache hit: this subproblem was solved before, so its whole branch is skipped.".to_owned(),
        Why::ArrayStart => "The array starts as the first die. Each further die rewrites it from the high sums to the low.".to_owned(),
        Why::Overwrite { dice, sum } => format!("dp[{sum}] now holds row {dice}. It read only cells to its left, which still hold row {}: that is why the loop goes from high to low.", dice - 1),
        Why::FirstDie => "The base case is row 1, the first die, which needs no recurrence.".to_owned(),
        Why::TwoArraysStart => "A row needs only the row before, so two arrays will do, and a flag says which one is written. dp[0] starts as the first die.".to_owned(),
        Why::Flip { flag, row, older: None } => format!("The flag turns to {flag}: row {row} goes into dp[{flag}], and is read from dp[{}].", 1 - flag),
        Why::Flip { flag, row, older: Some(older) } => format!("The flag turns to {flag}: row {row} goes into dp[{flag}]. That array still holds row {older}, which nothing needs any more."),
        Why::Clear { flag, older: None } => format!("dp[{flag}] is cleared. It has not been used yet, so this time nothing changes."),
        Why::Clear { flag, older: Some(older) } => format!("dp[{flag}] is cleared, from its very first cell. Anything left of row {older} would be added to, or read as part of this row."),
        Why::ClearPart { flag, low, high } => format!("dp[{flag}] is cleared only from {low} to {high}. Its other cells keep what they held."),
        Why::OtherArray { dice, sum, flag, reads_zeros } => {
            let zeros = if reads_zeros { " The zeros are sums out of its reach." } else { "" };
            format!("dp[{flag}][{sum}] is the sum {sum} of row {dice}. Its terms come from the other array, which holds row {}.{zeros}", dice - 1)
        }
        Why::PushStart { sum } => format!("With no dice, the sum {sum} is certain. Each cell will share its chance out among the sums that one more die leads to."),
        Why::PushBegin { dice, sum } => format!("Next, share out the chance for {dice} to make {sum}.", dice = some(dice)),
        Why::Share { face, sum } => format!("If the next die shows {face}, the sum {sum} becomes {}. So that cell gets this face's share of dp[{sum}].", sum + face),
        Why::Pushed { sum } => format!("dp[{sum}] has pushed a share to each sum that it leads to. table adds the same terms, but pulls: there each cell gathers its own."),
        Why::BuggyPush { sum } => format!("The faulty program pushes dp[{sum}] to these cells."),
        Why::Buggy { sum } => format!("The faulty program adds up these cells for the sum {sum}."),
        Why::BuggyBase { sum } => format!("The faulty program takes the sum {sum} for a base case, and works nothing out."),
        Why::Altered { terms, stored } => format!("These terms add up to {terms}, but the program ends up with {stored}."),
        Why::StaleRead { cell, row, wanted } => format!("It reads {cell}, which holds row {row}, where the recurrence needs row {wanted}."),
        Why::WindowStart => "A cell adds up a window of the row before. The next cell's window is the same but for its two ends, so it can start from its neighbour.".to_owned(),
        Why::Neighbour => "Start from the cell to the left, whose window holds nearly the same terms.".to_owned(),
        Why::Window { enters: Some(enters), leaves: Some(leaves) } => format!("The window slides by one: in the row before, sum {enters} enters and sum {leaves} leaves. Three terms, however many faces."),
        Why::Window { enters: Some(enters), .. } => format!("The window slides on, and sum {enters} of the row before enters it."),
        Why::Window { leaves: Some(leaves), .. } => format!("The window slides on, and sum {leaves} of the row before leaves it."),
        Why::Window { .. } => "The window slides on, but nothing enters or leaves, so the cell equals its neighbour.".to_owned(),
        Why::FormulaStart => "Inclusion-exclusion needs no table: count as if dice had no top face, then correct for those that went past it.".to_owned(),
        Why::FormulaTerm { past_top: 0, dice, pips, .. } => format!("Cut a line of {pips} pips into a part for each die. Choosing {0} of its {1} gaps gives C({1},{0}) ways, if no part is too long.", dice - 1, pips - 1),
        Why::FormulaTerm { past_top, pips, faces, .. } => format!("Give {faces} pips each to {} first, which forces it past the top face, and cut the other {pips}. {} those ways.", some(past_top), if past_top % 2 == 1 { "Take away" } else { "Put back" }),
        Why::Formula { dice, pips, faces, corrected } => {
            let rest = if corrected { format!("The other terms correct for cuts that give a die more than {faces}.") } else { format!("None gives a die more than {faces}.") };
            format!("C({},{}) counts the ways to cut {pips} pips into a part for each die. {rest}", pips - 1, dice.saturating_sub(1))
        }
        Why::SquaringStart => "A row times itself is the row for twice the dice. So read n in binary: each digit doubles the dice, and a 1 then adds one more.".to_owned(),
        Why::SquareTerm { half, first, second } => format!("If the first {half} make {first}, the second half must make {second}. Multiply the ways.", half = some(half)),
        Why::Square { half, sum } => format!("Row {} is row {half} times itself: split {sum} between the two halves in every way. One squaring doubles the dice.", 2 * half),
        Why::SeriesStart { sum } => format!("a[s] is the coefficient of x^s in the product of the dice, as polynomials. The lowest, a[{sum}], has every die on its lowest face."),
        Why::SeriesTerm { back } => format!("Take the entry {back} back, times its multiplier, which changes by the same amount from each sum to the next."),
        Why::Series { terms, sum } => format!("A = P^n gives P·A' = n·P'·A, with P the die. Equal coefficients on both sides give a[{sum}] from just {terms} of those before it."),
        Why::Mirror { sum, twin } => format!("These dice are symmetric, so sum {sum} is as likely as sum {twin}. The upper half is free."),
        Why::LogStart => "Each cell holds the logarithm of a probability, which never underflows. With no dice the probability is 1, and ln 1 = 0.".to_owned(),
        Why::LogTerm { face } => format!("If the last die shows {face}, the chances multiply, so their logarithms add."),
        Why::LogSum => "Each term is a sum of two logarithms. lse is ln(e^x + e^y + …), worked out with the largest term taken out first.".to_owned(),
        Why::CurveStart { mean, deviation } => format!("The sum of many dice is close to normal. This curve has their mean, {mean}, and their standard deviation, {deviation}."),
        Why::Tail { z, near: true } => format!("Take the area under the curve beyond this sum's near edge, {z} standard deviations out."),
        Why::Tail { z, near: false } => format!("Take away the area beyond its far edge, {z} standard deviations out."),
        Why::Area { low, high } => format!("tail(z) is the area under the curve past z standard deviations. Two tails differ by the area from {low} to {high}, taken as a share of all the sums'."),
    }
}

pub fn idea(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Enumerate => "Walks every roll and tallies its sum.",
        Algorithm::Recursion => {
            "Asks about one die fewer, from the top down, and solves the same subproblems again and again."
        }
        Algorithm::Memo => "The recursion with a cache, so each subproblem is solved once.",
        Algorithm::Table => "Fills the two-dimensional table, row by row.",
        Algorithm::TwoArrays => "The table in two arrays that take turns. The one that is reused is cleared first.",
        Algorithm::Push => "Works in probabilities, and each cell adds its share to the cells that it leads to.",
        Algorithm::InPlace => "The table in one array, updated from high sums to low.",
        Algorithm::Window => "Gets each cell from its neighbour: one term enters, and one leaves.",
        Algorithm::Formula => "Counts each sum directly, by inclusion-exclusion.",
        Algorithm::Squaring => "Doubles the dice by squaring the row, as a polynomial.",
        Algorithm::Series => "Gets each count from a few before it, through the generating function.",
        Algorithm::Log => "Fills the table with logarithms of probabilities, which never underflow.",
        Algorithm::Normal => {
            "Takes areas under the normal curve. Far off in the tails and, for a rare face, at the peak too."
        }
        Algorithm::Tilt => {
            "Reweighs the dice so that each stretch of sums is the likely one in turn, and takes a short Fourier sum there."
        }
        Algorithm::Keep => "Deals the faces from high to low, and remembers how many dice are placed.",
        Algorithm::Combine => "Combines whole rows of counts, with the quickest way for each part.",
    }
}

pub fn some(dice: u32) -> String {
    match dice {
        0 => "no dice".to_owned(),
        1 => "1 die".to_owned(),
        _ => format!("{dice} dice"),
    }
}

fn count(ways: &str, weighted: bool) -> String {
    format!("{ways} {}way{}", if weighted { "weighted " } else { "" }, if ways == "1" { "" } else { "s" })
}

/// The dice before the last.
fn before(dice: u32) -> String {
    match dice {
        1 => "the first die".to_owned(),
        _ => format!("the first {dice}"),
    }
}
