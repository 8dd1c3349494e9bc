//! Pools side by side, and pictures to take away.

use crate::text::{numeral::grouped, side::Side};

pub fn say(side: Side) -> String {
    match side {
        Side::Pool => "pool".to_owned(),
        Side::Against => "against".to_owned(),
        Side::Win => "wins".to_owned(),
        Side::Tie => "ties".to_owned(),
        Side::Lose => "loses".to_owned(),
        Side::OnOneScale { title, top } => format!("{title}, on one scale up to {top}"),
        Side::Grouped { sums, averaged: true } => format!("each point averages {} sums", grouped(sums as u64)),
        Side::Grouped { sums, averaged: false } => format!("each point spans {} sums", grouped(sums as u64)),
        Side::AllCut(chance) => format!("explosions are cut where the chance of needing more is at most {chance}"),
        Side::InPool(name) => format!("In the pool '{name}': "),
        Side::InQuestion => "In --ask: ".to_owned(),
        Side::NeedsSweep => "n stands for a number only with --n, as in --n 1..10.".to_owned(),
        Side::NothingToSweep => "No pool has an n for --n to fill in. Write one, as in 'nd10cs>=8'.".to_owned(),
        Side::ModeNeedsChart => "--mode picks the curve of a chart. Add --format svg, or leave it out.".to_owned(),
        Side::SeveralPools(extra) => format!(
            "One argument too many: '{extra}'. To set pools side by side, use versus: dicedp versus 2d6 d12. If it is one pool with spaces or braces, quote the dice: '2d6 + d4'."
        ),
        Side::Pin { dice, mean, deviation } => format!("{dice}: mean {mean}, sd {deviation}"),
        Side::Duel([win, tie, lose]) => format!("wins {win}, ties {tie}, loses {lose}"),
        Side::PinsFull(most) => format!("There can be {most} pins. P removes the last."),
        Side::TooManyPins(most) => format!("There can be {most} pins. For more pools, use versus."),
        Side::PinnedAlready => "These dice are pinned already. Change them, or remove the last pin with P.".to_owned(),
        Side::WithMean { name, mean, exact: true } => format!("{name} (mean {mean})"),
        Side::WithMean { name, mean, exact: false } => format!("{name} (mean {mean}; approximate)"),
        Side::Rolls(rolls) => format!("real rolls: {}", grouped(rolls)),
        Side::NormalCurve => "normal curve".to_owned(),
        Side::Truth => "the true probabilities".to_owned(),
        Side::NoNegativeBars => "Its negative values have no bars.".to_owned(),
        Side::NumberOfDice => "number of dice".to_owned(),
        Side::Shading => "Each row is shaded against its own peak.".to_owned(),
        Side::CellAtHand => "the cell at hand".to_owned(),
        Side::Sources => "the cells of its terms".to_owned(),
        Side::Contrary => "taken away, or wrong".to_owned(),
        Side::Saved(name) => format!("Saved as {name}."),
        Side::CannotSave(cause) => format!("Cannot save the picture in this folder: {cause}"),
        Side::NothingToSave => "There is no picture to save yet.".to_owned(),
    }
}
