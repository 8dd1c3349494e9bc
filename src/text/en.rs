//! English. The errors come first, since the library has them without the application.

#[cfg(feature = "app")]
pub use self::app::ENGLISH;
use super::{
    number::{Unit, bytes, duration, from_log10, grouped, statistic},
    plain::quote,
};
use crate::error::{Cause, Flaw, Limit, Need, Obstacle};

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
                Some("normal") => " Try normal, which is approximate, and far off in the tails.".to_owned(),
                Some(other) => format!(" {other} can do it."),
                None => String::new(),
            };
            format!("{subject} {}.{advice}", obstacle(found))
        }
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Needs(what) => format!("needs {}", need(what)),
        Obstacle::Time { log_operations, log_seconds, rolls } => {
            let ((time, of), work) = (duration(log_seconds), from_log10(log_operations));
            let work = if rolls { format!("walk {work} rolls") } else { format!("add {work} terms") };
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
        Flaw::ExpectedQuestion => "Expected a question about the sum, such as 10, 9..12, 16.. or >=15.".to_owned(),
        Flaw::ExpectedCount => "Expected a count, or counts with + between them.".to_owned(),
        Flaw::ExpectedCell => "Expected the number of dice and a sum, such as 3 9.".to_owned(),
        Flaw::ExpectedCells => "Expected a row and its sums, as row: lowest..highest, or the sums one by one.".to_owned(),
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

#[cfg(feature = "app")]
mod app {
    use super::{error, grouped};
    use crate::{
        algorithm::Algorithm,
        lesson::{
            mistake::Mistake,
            quiz::{Slip, Verdict},
        },
        text::{Hint, Label, Say, Topic, Usage, language::Language, phrase::Why},
    };

    pub const ENGLISH: Language = Language {
        code: "en",
        error,
        label,
        say,
        why,
        idea,
        hint,
        topic,
        usage,
        recipes: [
            "successes: five dice that each hit on 5 or 6; two hits or more",
            "one pool beats another: subtract, and ask for more than 0",
            "a loaded coin: six heads or more in ten tosses, at 60% heads",
            "a die whose six comes up three times as often",
            "a check with a bonus",
        ],
        gap: " ",
    };

    fn label(label: Label) -> &'static str {
        match label {
            Label::Explore => "Explore",
            Label::Steps => "Steps",
            Label::Compare => "Compare",
            Label::Mistakes => "Mistakes",
            Label::Exact => "exact",
            Label::Approximate => "approximate",
            Label::Buggy => "buggy",
            Label::Refused => "refused",
            Label::Computing => "computing…",
            Label::TooSmall => "Too small. q quits.",
            Label::Error => "error: ",
            Label::Sum => "sum",
            Label::Count => "count",
            Label::Probability => "probability",
            Label::ShortProbability => "prob.",
            Label::AtLeast => "at least",
            Label::AtMost => "at most",
            Label::Rolled => "rolled",
            Label::Range => "range",
            Label::Mean => "mean",
            Label::Variance => "variance",
            Label::Deviation => "standard deviation",
            Label::ShortDeviation => "sd",
            Label::Median => "median",
            Label::Mode => "mode",
            Label::Modes => "modes",
            Label::Total => "total",
            Label::ExactlyTitle => "Probability of each sum",
            Label::AtLeastTitle => "Chance of at least each sum",
            Label::AtMostTitle => "Chance of at most each sum",
            Label::LogScale => "log scale",
            Label::NoCurve => "With only one possible sum, there is no normal curve.",
            Label::DicePrompt => "Dice:",
            Label::DiceExamples => "For example 3d6, 2d6+1d4-1, 4dF or 3d[1..5,6:3]",
            Label::QuestionPrompt => "Question:",
            Label::QuestionExamples => "For example >=15, 9..12 or 10. Leave it empty to clear it.",
            Label::CellPrompt => "Go to cell:",
            Label::CellExamples => "The number of dice, then the sum: 3 9",
            Label::AnswerPrompt => "Your answer:",
            Label::Face => "face",
            Label::Weight => "weight",
            Label::CountsTitle => "dp[i][s]: ways for i dice (down) to sum to s (across)",
            Label::ChancesTitle => "dp[i][s]: chance that i dice (down) sum to s (across)",
            Label::LogsTitle => "dp[i][s]: ln of the chance that i dice sum to s",
            Label::LastRowTitle => "The last row, without the rows before it",
            Label::ArrayTitle => "dp[s]: one array, holding parts of two rows",
            Label::TreeTitle => "Calls",
            Label::CacheTitle => "Cache: i dice (down), sum s (across)",
            Label::OdometerTitle => "The roll, and the tally of each sum",
            Label::TallyTitle => "Tally so far",
            Label::CodeTitle => "Code",
            Label::ResultTitle => "Probabilities",
            Label::Offer => "Enter switches to them.",
            Label::Term => "term",
            Label::Cell => "cell",
            Label::Row => "row",
            Label::Call => "call",
            Label::Roll => "roll",
            Label::Turn => "turn",
            Label::WholeCall => "sum",
            Label::SoFar => "so far",
            Label::Again => "again",
            Label::Cached => "cached",
            Label::OutOfReach => "out",
            Label::Stale => "stale",
            Label::TooFar => "That is too far to replay. Step on from here, or take fewer dice or a faster algorithm.",
            Label::NoSuchCell => "This run has no such cell.",
            Label::NoCellYet => "Step to a cell first.",
            Label::NoQuiz => "The quiz is about the recurrence: choose table, in-place, memo or recursion.",
            Label::BugsCount => "This program works in counts, so that is what is shown.",
            Label::RollsNotListed => "(these rolls are too long to list)",
            Label::Algorithm => "algorithm",
            Label::Growth => "growth",
            Label::Operations => "operations",
            Label::ShortOperations => "ops",
            Label::Stored => "cells",
            Label::Time => "time",
            Label::Result => "result",
            Label::Differs => "DIFFERS",
            Label::TooSlow => "too slow",
            Label::TooLarge => "too big",
            Label::DoesNotApply => "n/a",
            Label::EstimateNote => "n dice of f faces   ~ estimate   ± largest error",
            Label::GrowthTitle => "Estimated operations",
            Label::MistakeChartTitle => "Its probabilities; ─ the true ones",
            Label::NegativeNote => "✗ negative",
            Label::HelpTitle => "Help",
            Label::AnywhereHeading => "Anywhere",
            Label::RecipesHeading => "Recipes: press d for the dice, then / for the question",
            Label::TourEnd => "That was the tour. Everything here is yours to change: ? lists the keys.",
        }
    }

    fn say(say: Say) -> String {
        match say {
            Say::Working { percent, old: true } => format!("computing {percent}%, picture is old"),
            Say::Working { percent, old: false } => format!("computing {percent}%"),
            Say::Rolls { total: "1", .. } => "1 roll".to_owned(),
            Say::Rolls { total, weighted: false } => format!("{total} rolls"),
            Say::Rolls { total, weighted: true } => format!("{total} weighted rolls"),
            Say::Grouped { sums, averaged: true } => format!("a bar averages {sums} sums"),
            Say::Grouped { sums, averaged: false } => format!("a bar spans {sums} sums"),
            Say::OneIn(odds) => format!(", 1 in {odds}"),
            Say::Pinned { dice, mean, deviation } => format!("pinned {dice}: mean {mean}, sd {deviation}"),
            Say::CurveError { error, sum } => format!("normal curve: largest error {error}, at sum {sum}"),
            Say::Sample { rolls, last, distance } => format!("{} rolled, distance from exact {distance}; last: {last}", grouped(rolls)),
            Say::Loading { die } => format!("Load the die: {die}"),
            Say::RowTitle { row, finished: true } => format!("Row {row}"),
            Say::RowTitle { row, finished: false } => format!("Row {row} so far"),
            Say::ArrayRow { row, new: true } => format!("new row {row}"),
            Say::ArrayRow { row, new: false } => format!("old row {row}"),
            Say::Work { operations: "1", stored } => format!("1 operation, {stored} stored"),
            Say::Work { operations, stored } => format!("{operations} operations, {stored} stored"),
            Say::Repeats { count, cached: true } => format!("cache hits: {count}"),
            Say::Repeats { count, cached: false } => format!("solved again: {count}"),
            Say::Place { unit, step, of: Some(steps) } => format!("{unit} {step} of {steps}"),
            Say::Place { unit, step, of: None } => format!("{unit} {step}"),
            Say::Speed(speed) => format!("{speed}/s"),
            Say::EarlierCalls(calls) => format!("… {calls} finished"),
            Say::CallsAbove(calls) => format!("… {calls} open calls above"),
            Say::RollsTitle { dice, sum, count } => format!("Why {count}? The rolls of {dice} that make {sum}"),
            Say::LastFace { face, term } => format!("Last die shows {face}: {term}"),
            Say::MoreRolls { shown } => format!("… cut after {shown} rolls"),
            Say::MoreFaces(faces) => format!("… and {faces} more faces of the last die, not listed"),
            Say::AskValue { cell } => format!("What goes in {cell}? Type the count, or the sum that gives it."),
            Say::AskSources { cell } => format!("Which cells add up to {cell}? Type them as row: lowest..highest."),
            Say::Verdict(Verdict::Right) => "Right.".to_owned(),
            Say::Verdict(Verdict::Slipped(slip)) => format!("No: you {}.", slipped(slip)),
            Say::Verdict(Verdict::Resembles(slip)) => format!("No. Perhaps you {}.", slipped(slip)),
            Say::Verdict(Verdict::Wrong) => "Not quite. Here is the working.".to_owned(),
            Say::Verdict(Verdict::Passed) => "Here is the working.".to_owned(),
            Say::Score { right, asked } => format!("score {right} of {asked}"),
            Say::Bug(Mistake::ShortArray) => "The array is one cell too short.".to_owned(),
            Say::Bug(Mistake::Forward) => "The one array is updated from low sums to high.".to_owned(),
            Say::Bug(Mistake::NoReset) => "A cell is not cleared before its terms are added.".to_owned(),
            Say::Bug(Mistake::NoBounds) => "The loop stops at s = i, but checks only s - k >= 0.".to_owned(),
            Say::Bug(Mistake::IntegerDivision) => "count / total is taken in integers.".to_owned(),
            Say::Bug(Mistake::Overflow) => "32-bit integers, as in the usual Java answer. Python imitates them:".to_owned(),
            Say::FirstWrong { row, sum, expected, got } => format!("First wrong cell: dp[{sum}] in row {row} is {got}, not {expected}."),
            Say::Reason { mistake: Mistake::ShortArray, .. } => "Indices start at 0, so the highest sum needs one cell more.".to_owned(),
            Say::Reason { mistake: Mistake::Forward, row, .. } => format!("It read cells that already hold row {row}, so it added the new die a second time."),
            Say::Reason { mistake: Mistake::NoReset, .. } => "The old row's value was still there, as if the new die could show 0.".to_owned(),
            Say::Reason { mistake: Mistake::NoBounds, .. } => "It read a stale cell of an older row. Check s - k >= i - 1, or run the loop down to 1, which clears those cells: either cure is right.".to_owned(),
            Say::Reason { mistake: Mistake::IntegerDivision, .. } => "Every cell is right, but each count is less than the total, so the division gives 0.".to_owned(),
            Say::Reason { mistake: Mistake::Overflow, row: 0, total } => format!("Every cell is still right, but the total no longer fits, and (int) Math.pow stops at {total}."),
            Say::Reason { mistake: Mistake::Overflow, .. } => "The count passed 2147483647 and wrapped around.".to_owned(),
            Say::Crash { index, len } => format!("It crashes: index {index} is past the end of an array of {len} cells."),
            Say::Harmless { dice, bites_at: Some(other) } => format!("This bug does not bite at {dice}. The fewest dice that show it: {other}."),
            Say::Harmless { dice, bites_at: None } => format!("This bug does not bite at {dice}, nor with any other number of these dice that was tried."),
            Say::CountCheck { sum, passes: true, .. } => format!("The counts add up to {sum}, as they must."),
            Say::CountCheck { sum, total, passes: false } => format!("The counts add up to {sum}, not {total}."),
            Say::ProbabilityCheck { passes: true, .. } => "The probabilities add up to 1.".to_owned(),
            Say::ProbabilityCheck { sum, passes: false } => format!("The probabilities add up to {sum}, not 1."),
            Say::TourTitle { stop, of, title } => format!("Tour {stop} of {of}: {title}"),
            Say::MissingDice => "The dice are missing. Give them after the command, such as 3d6.".to_owned(),
            Say::MissingQuestion => "The question is missing. It follows the dice, as an argument of its own: 10, 9..12, or 16.. for 16 or more. Quote '>15', or the shell takes it for a redirect.".to_owned(),
            Say::StrayQuestion => "Only prob takes a question, and only one, as in: dicedp prob 3d6 '>=15'".to_owned(),
            Say::ExtraArgument(argument) => format!("One argument too many: '{argument}'. If they have spaces or braces, quote the dice: '2d6 + 1', '3d{{1,2,3}}'."),
            Say::UnknownOption(option) => format!("There is no option '{option}' here. --help lists the ones that work."),
            Say::UnknownCommand { name, known } => format!("'{name}' is neither dice, such as 3d6, nor a command: {known}."),
            Say::MissingValue(option) => format!("{option} needs a value. --help lists the ones that work."),
            Say::BadValue { option, value, allowed } => format!("{option} cannot be '{value}'. It takes: {allowed}."),
            Say::MisplacedOption(option) => format!("'{option}' comes before the command. Put the command first: dicedp table 3d6."),
            Say::ConflictingOptions(one, other) => format!("{one} does not go with {other}. Leave one out."),
            Say::RepeatedOption(option) => format!("{option} is given twice. Give it once."),
            Say::NeedsTerminal => "The tour needs a terminal that can move its cursor. For text, try: dicedp steps 3d6".to_owned(),
            Say::CannotWrite(cause) => format!("Cannot write the output: {cause}"),
            Say::CannotReadKeys(cause) => format!("Cannot read keys from the terminal: {cause}. For text, try: dicedp table 3d6"),
        }
    }

    fn why(why: Why) -> String {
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
            Why::Buggy { sum } => format!("The faulty program adds up these cells for dp[{sum}]."),
            Why::StaleRead { sum, row, wanted } => format!("It reads dp[{sum}], which holds row {row}, where the recurrence needs row {wanted}."),
            Why::Neighbour => "Start from the cell to the left, whose window holds nearly the same terms.".to_owned(),
            Why::Window { enters: Some(enters), leaves: Some(leaves) } => format!("The window slides by one: in the row before, sum {enters} enters and sum {leaves} leaves. Three terms, however many faces."),
            Why::Window { enters: Some(enters), .. } => format!("The window slides on, and sum {enters} of the row before enters it."),
            Why::Window { leaves: Some(leaves), .. } => format!("The window slides on, and sum {leaves} of the row before leaves it."),
            Why::Window { .. } => "The window slides on, but nothing enters or leaves, so the cell equals its neighbour.".to_owned(),
            Why::FormulaStart => "Inclusion-exclusion needs no table: count as if dice had no top face, then correct for those that went past it.".to_owned(),
            Why::FormulaTerm { past_top: 0 } => "First count the ways as if dice had no top face (stars and bars).".to_owned(),
            Why::FormulaTerm { past_top } => format!("Choose {} to go past the top face, and {} those ways.", some(past_top as u32), if past_top % 2 == 1 { "take away" } else { "put back" }),
            Why::Formula { sum } => format!("The terms alternate: all ways to make {sum} with no top face, less those with one die past it, plus those with two, and so on."),
            Why::SquareTerm { half, first, second } => format!("If the first {half} make {first}, the second half must make {second}. Multiply the ways.", half = some(half)),
            Why::Square { half, sum } => format!("Row {} is row {half} times itself: split {sum} between the two halves in every way. One squaring doubles the dice.", 2 * half),
            Why::SeriesStart { sum } => format!("a[k] belongs to the k-th sum above the lowest, {sum}, where every die shows its lowest face. The rest follows from a[0]."),
            Why::SeriesTerm { back } => format!("Take the entry {back} back, times a multiplier from the generating function's derivative."),
            Why::Series { terms, sum } => format!("Sum {sum} needs just {terms} of the entries before it, and one division, however many dice there are."),
            Why::Mirror { sum, twin } => format!("These dice are symmetric, so sum {sum} is as likely as sum {twin}. The upper half is free."),
            Why::LogStart => "Each cell holds the logarithm of a probability, which never underflows. With no dice the probability is 1, and ln 1 = 0.".to_owned(),
            Why::LogTerm { face } => format!("If the last die shows {face}, the chances multiply, so their logarithms add."),
            Why::LogSum => "Each term is a sum of two logarithms. lse is ln(e^x + e^y + …), worked out with the largest term taken out first.".to_owned(),
            Why::CurveStart { mean, deviation } => format!("The sum of many dice is close to normal. This curve has their mean, {mean}, and their standard deviation, {deviation}."),
            Why::Tail { z, near: true } => format!("Take the area under the curve beyond this sum's near edge, {z} standard deviations out."),
            Why::Tail { z, near: false } => format!("Take away the area beyond its far edge, {z} standard deviations out."),
            Why::Area { low, high } => format!("The probability is about the area under the normal curve from {low} to {high}, as a share of the area over all the sums."),
        }
    }

    fn idea(algorithm: Algorithm) -> &'static str {
        match algorithm {
            Algorithm::Enumerate => "Walks every roll and tallies its sum.",
            Algorithm::Recursion => {
                "Asks about one die fewer, from the top down, and solves the same subproblems again and again."
            }
            Algorithm::Memo => "The recursion with a cache, so each subproblem is solved once.",
            Algorithm::Table => "Fills the two-dimensional table, row by row.",
            Algorithm::InPlace => "The table in one array, updated from high sums to low.",
            Algorithm::Window => "Gets each cell from its neighbour: one term enters, and one leaves.",
            Algorithm::Formula => "Counts each sum directly, by inclusion-exclusion.",
            Algorithm::Squaring => "Doubles the dice by squaring the row, as a polynomial.",
            Algorithm::Series => "Gets each count from a few before it, through the generating function.",
            Algorithm::Log => "Fills the table with logarithms of probabilities, which never underflow.",
            Algorithm::Normal => "Takes areas under the normal curve. Close in the middle, far off in the tails.",
        }
    }

    fn hint(hint: Hint) -> (&'static str, &'static str) {
        match hint {
            Hint::Count => ("dice", "one die more, fewer"),
            Hint::Double => ("double", "double, halve the dice"),
            Hint::Faces => ("faces", "one face more, fewer"),
            Hint::Load => ("load", "load the die by hand"),
            Hint::TypeDice => ("edit", "type the dice"),
            Hint::Algorithm => ("algorithm", "next, previous algorithm"),
            Hint::Views => ("view", "Explore, Steps, Compare, Mistakes"),
            Hint::Tour => ("tour", "start or leave the guided tour"),
            Hint::Language => ("language", "switch between English and Chinese"),
            Hint::ShowKeys => ("keys", "show keys as they are pressed"),
            Hint::Help => ("help", "this help"),
            Hint::Quit => ("quit", "quit"),
            Hint::Ends => ("ends", "first, last"),
            Hint::Sum => ("sum", "select a sum (also ↑↓, PgUp, PgDn, the mouse)"),
            Hint::How => ("how?", "go to the step that computes it"),
            Hint::Mode => ("at least", "exactly, at least or at most"),
            Hint::Log => ("log", "linear or log scale"),
            Hint::Ask => ("ask", "ask a question, such as >=15"),
            Hint::Pin => ("pin", "pin these dice as an outline, or unpin"),
            Hint::Normal => ("normal", "lay the normal curve over it"),
            Hint::Roll => ("roll", "roll once; keep rolling, or stop"),
            Hint::Step => ("step", "one step back, on (also PgUp, PgDn)"),
            Hint::Row => ("row", "one row back, on"),
            Hint::Play => ("play", "play or pause"),
            Hint::Speed => ("speed", "slower, faster"),
            Hint::Grain => ("grain", "step by term, cell or row"),
            Hint::GoTo => ("go to", "go to a cell (or click the timeline)"),
            Hint::Rolls => ("why?", "list the rolls that the cell counts"),
            Hint::Percent => ("prob.", "counts or probabilities"),
            Hint::Quiz => ("quiz", "quiz: predict the next cell"),
            Hint::Choose => ("choose", "choose a line (also ←→, PgUp, PgDn)"),
            Hint::StepThrough => ("step through it", "step through it"),
            Hint::Face => ("face", "choose a face"),
            Hint::Weight => ("weight", "raise, lower its weight"),
            Hint::Accept => ("accept", "accept"),
            Hint::Cancel => ("cancel", "cancel"),
            Hint::Back => ("close", "close"),
            Hint::Scroll => ("scroll", "scroll"),
            Hint::Onward => ("next", "go on"),
            Hint::OtherQuestion => ("other question", "ask for the value, or for the cells"),
            Hint::Reveal => ("show me", "show the answer"),
            Hint::Leave => ("leave", "clear the overlays, or leave a bug"),
        }
    }

    #[rustfmt::skip]
    fn topic(topic: Topic) -> (&'static str, &'static [&'static str]) {
        match topic {
            Topic::OneDie => ("One die", &[
                "Roll n dice: how likely is each sum? Start with one. Six faces make six sums, each in exactly one way, so every bar stands at 1/6.",
                "Now roll it for real. Each ◆ shows how often that face has come up. The more rolls, the closer they settle onto the bars.",
            ]),
            Topic::TwoDice => ("Two dice", &[
                "Add a second die, and the sums will run from 2 to 12. Will each still be as likely as the next?",
                "No. The 36 rolls are equally likely, but the 11 sums are not. Only one roll makes 2: a 1 and a 1.",
                "Six rolls make 7. So the whole problem is to count the rolls for each sum.",
            ]),
            Topic::Explosion => ("Why not count them all?", &[
                "We could try every roll, turning the dice like an odometer. Each roll adds 1 to the tally of its sum.",
                "The last die turns fastest, and the first slowest. Each die multiplies the number of rolls by six.",
                "Three dice take 216 rolls, which is no trouble. How long would a computer need for 30 dice?",
                "Millions of years, says the first line. Yet memo and table get the exact counts at once. The next stops show how.",
            ]),
            Topic::Recurrence => ("Look at the last die", &[
                "Each cell counts the ways for i dice to make s. The next is for three dice to make 9. If the last die shows 4, what must the first two make?",
                "5. For each face, that is the same question with one die fewer, and its answer is in the row above. Add those six: that is the recurrence.",
                "Here are the 25 rolls, sorted by their last die. Each group is one term. No roll is missed, and none is counted twice.",
                "The same rule gives every cell. For the sum 10, the six sources move one place to the right.",
            ]),
            Topic::Repeats => ("The same subproblems, again", &[
                "As a function, ways(i,s) calls itself for each face of the last die. A sum that is out of reach gives 0. Will any call come up twice?",
                "Yes. For 9, five of the six calls are marked again: the sums before it have already asked the same questions.",
                "The answer is right, but see how many calls were solved again. With more dice, nearly all the work is repeated.",
            ]),
            Topic::Memo => ("Remember each answer", &[
                "Keep each answer in a cache, shown on the right. What will become of the repeated calls?",
                "They are marked cached. Each returns at once, with no branch below it.",
                "Each subproblem was solved just once. Now look at the full cache: it is a table.",
            ]),
            Topic::Table => ("Fill the table", &[
                "So skip the calls, and fill that table directly. It starts from one fact: no dice make the sum 0, in one way.",
                "Row 1 is a single die: one way for each face.",
                "In row 2, each cell is the sum of the six cells above and to its left, or of as many as there are.",
                "Row 3 comes from row 2 in the same way. What goes in the next cell? Press z for a quiz, or go on to see.",
                "21. One source has joined on the right, and now there are all six.",
                "At the end, divide the last row by the 216 rolls. Those are the probabilities.",
            ]),
            Topic::OneArray => ("One array is enough", &[
                "A row needs only the row before, so one array will do. It starts as row 1. To turn it into row 2, at which end should we begin?",
                "At the high end. A cell reads only to its left, and there the old row is still intact.",
                "The new row grows to the left. It overwrites only cells that will not be read again.",
                "Row 3 replaces row 2 in the same way. The counts are those of the table, in the memory of one row.",
            ]),
            Topic::Forward => ("The forward bug", &[
                "Go from low to high instead, and the bars are far from the true outline. Let us step through it, and see how that comes about.",
                "dp[3] reads dp[2], which has just been overwritten. The old and the new value are both 1, so it is right by luck. What will dp[4] get?",
                "It should get 1 + 1 + 1. But dp[3] already holds the new row's 2, and from here on each error feeds the next.",
                "A check of one line would have caught it: the counts must add up to 216.",
            ]),
            Topic::Overflow => ("Overflow", &[
                "The usual Java answer counts in 32-bit integers. At 11 dice it passes both checks. How long will that last?",
                "No longer. At 12 dice the total does not fit. The bars look fine, but the probabilities add up to more than 1.",
                "At 14, the counts themselves wrap around and turn negative. Use big integers, or work in probabilities.",
            ]),
            Topic::Loaded => ("Loaded dice", &[
                "The outline will remember these fair dice. What happens if the six comes up three times as often as each other face?",
                "The bars lean toward the high sums. The counts are now weighted, and still exact. Does the recurrence have to change?",
                "Hardly. Each term is multiplied by the weight of its face: here, the last term by 3.",
            ]),
            Topic::Bell => ("The bell", &[
                "The dots are the normal curve with the same mean and spread. For one die it is a poor fit. What will more dice do?",
                "Two dice are already closer. Watch the largest error, under the chart.",
                "At ten, the bars and the curve are hard to tell apart. That is the central limit theorem.",
                "At 1,000 dice the largest error is tiny. So is the curve right everywhere?",
                "No. The log scale shows the far tails, where the curve is off by hundreds of powers of ten. There, only counting is right.",
            ]),
        }
    }

    fn usage(usage: Usage) -> &'static str {
        match usage {
            Usage::About => "Roll n dice: how likely is each sum? With no command, opens the explorer.",
            Usage::Examples => {
                "Examples:\n  dicedp 4d6\n  dicedp table 2d6 --format csv\n  dicedp prob '9d4-6d6' '>0'\n  dicedp stats '3d[1..5,6:3]'\n  dicedp tour"
            }
            Usage::Synopsis => "Usage:",
            Usage::CommandsHeading => "Commands",
            Usage::ArgumentsHeading => "Arguments",
            Usage::OptionsHeading => "Options",
            Usage::Table => "Print each sum with its count and probability",
            Usage::Prob => "Answer a question about the sum",
            Usage::Stats => "Print the range, mean, variance, median and modes",
            Usage::Steps => "Print each step of the recurrence, then the filled table",
            Usage::Code => "Print an algorithm as a Python 3 program",
            Usage::Compare => "Compare the algorithms by work, memory, time and agreement",
            Usage::Mistakes => "Run each classic bug, and say what it does",
            Usage::Tour => "Open the explorer on the guided tour",
            Usage::Completions => "Print a completion script for a shell",
            Usage::Man => "Print the manual page, in roff",
            Usage::Dice => "Dice such as 3, 3d6, 2d6+1d4-1 or '3d[1..5,6:3]'",
            Usage::Question => "A question such as 10, 9..12, 16.. or '>=15'",
            Usage::Algorithm => "The algorithm",
            Usage::Format => "The form of the output",
            Usage::Mistake => "Print this buggy program instead",
            Usage::Probabilities => "Print the form that works in probabilities, not counts",
            Usage::View => "The view to open",
            Usage::Seed => "Make the random rolls repeatable",
            Usage::Stop => "The stop to start at",
            Usage::Shell => "The shell",
            Usage::Lang => "The language, if not the locale's",
            Usage::Ascii => "Draw with ASCII characters only",
            Usage::Help => "Print help",
            Usage::Version => "Print the version",
            Usage::Default => "default",
            Usage::WholeNumber => "a whole number, 0 or more",
        }
    }

    fn slipped(slip: Slip) -> String {
        match slip {
            Slip::Shifted => "shifted the window by one cell".to_owned(),
            Slip::SameRow => "read the same row, and not the row before".to_owned(),
            Slip::WrongRow => "read another row than the one just before".to_owned(),
            Slip::Missing(sum) => format!("left out the term from sum {sum}"),
            Slip::Extra(sum) => format!("added a term from sum {sum}, but no face leads here from there"),
            Slip::Unweighted => "left out the weights of the faces".to_owned(),
        }
    }

    fn some(dice: u32) -> String {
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
}
