//! Dice that are more than a sum, and the lesson of keeping.

use super::steps::some;
use crate::{
    dice::{Modifiers, Reroll},
    text::real::{KeptCell, Real},
};

pub fn say(real: Real) -> String {
    match real {
        Real::Cut { depth, chance } => format!("cut after {depth} extra rolls: the chance of needing more is at most {chance}"),
        Real::TooManyToRoll(dice) => format!("One roll would throw about {dice} dice, which takes too long."),
        Real::Group { number, of } => format!("Group {number} of {of}:"),
        Real::OneGroupAtATime(group) => format!("These dice are combined from whole rows, which has no listing. Give one group at a time, such as {group}."),
        Real::TooLongToStep => "This die has too many faces, or weights of more than 30 digits, so it cannot be stepped through. combine still gives its exact counts.".to_owned(),
        Real::NoMap => "The map is of one table, and keep has a grid for each face.".to_owned(),
        Real::MakingTitle(die) => format!("First, {die} becomes a loaded die"),
        Real::OutOf => "of".to_owned(),
        Real::Made { modifiers, rolled } => made(modifiers, rolled).join(" "),
        Real::ThenTheTable => "From here on, it is a die like any other.".to_owned(),
        Real::StateTitle => "What must the state remember?".to_owned(),
        Real::SameSum { rolls: [one, other], sum, kept: [first, second] } => format!("The rolls {one} and {other} both add up to {sum}, but one keeps {first} and the other {second}. A cell dp[i][s] would lump them together."),
        Real::WhyLayers => "The sum alone is no longer enough state: whether a die counts depends on its rank among the others. So deal the faces from high to low, and also remember how many dice have been placed. Each die's rank is then known as it arrives.".to_owned(),
        Real::Dealing(roll) => format!("As the faces are dealt, the roll {roll} passes through these cells:"),
        Real::NextStep => "→ starts the table".to_owned(),
        Real::Base { face, sum } => format!("The base case: before any face is dealt, no die shows {face} or more. That is one way, with a kept sum of {sum}."),
        Real::Begin { cell } => format!("The next subproblem: how many ways are there for {}?", subproblem(cell)),
        Real::Term { face, shown: 0, .. } => format!("If no die shows {face}, the dice placed are all higher: take the same cell of the grid before."),
        Real::Term { face, shown, left, kept, rest } => {
            let verb = if shown == 1 { "shows" } else { "show" };
            format!("If {} {verb} {face}, there are C({left},{shown}) ways to choose from the {left} left. At that rank {kept} {} kept, so the higher dice must have made {rest}.", some(shown), if kept == 1 { "is" } else { "are" })
        }
        Real::Finished { cell, ways, is_last: true, .. } => format!("With the lowest face dealt and every die placed, these are whole rolls: {ways} of them keep {}.", cell.sum),
        Real::Finished { cell, ways, shown: (least, most), .. } => {
            let shown = match (least == most, most) {
                (true, 1) => "1 die shows".to_owned(),
                (true, _) => format!("{} show", some(most)),
                (false, _) => format!("{least} to {most} dice show"),
            };
            format!("Here {shown} {}, and the other placed dice are higher: {ways} way{} for {}.", cell.face, if ways == "1" { "" } else { "s" }, subproblem(cell))
        }
        Real::NoWay { cell } => format!("No cell of the grid before leads here: there is no way for {}.", subproblem(cell)),
        Real::HandsTitle { cell, count } => format!("Why {count}? The rolls behind {cell}"),
        Real::HandsLegend => "(1) is dropped   _ is not placed yet   ×4 counts its orders and weights".to_owned(),
        Real::Shown { face, shown, term } => format!("{face} is shown by {}: {term}", some(shown)),
    }
}

fn subproblem(KeptCell { face, placed, count, sum }: KeptCell) -> String {
    format!("{placed} of the {count} dice to show {face} or more, with a kept sum of {sum}")
}

fn made(modifiers: Modifiers, rolled: bool) -> Vec<&'static str> {
    let Modifiers { reroll, explode, floor, cap, successes, .. } = modifiers;
    let reroll = reroll.map(|Reroll { once, .. }| match once {
        true => "A reroll counts pairs of rolls: a face gains from each first roll that is thrown again, and a face that stays has every second roll too.",
        false => "A face that is always rerolled never stands, so it loses its weight.",
    });
    let sentences = [
        rolled.then_some("Each result of the inner roll is a face, and its count is the weight."),
        reroll,
        explode.map(|_| "A chain of exploding rolls acts as one face. Each further roll is rarer by a whole die, so it weighs that much less."),
        floor.or(cap).map(|_| "A face past the floor or the cap gives its weight to that bound."),
        successes.map(|_| "To count successes, a die is worth 1 for each, and otherwise 0."),
    ];
    sentences.into_iter().flatten().collect()
}
