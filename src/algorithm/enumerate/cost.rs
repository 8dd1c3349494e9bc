//! The fitted cost of `enumerate`.

use crate::{
    algorithm::{effort, effort::Cost},
    budget::DEPTH,
    dice::{Pool, Span},
    error::Work,
    number::Wide,
};

pub fn estimate(dice: &Pool, span: Span) -> Cost {
    let rolls = Wide::from_log2(dice.log_power(|die| die.face_count().into()));
    // The last wheel turns for every roll, and each one before it less often.
    let shares =
        dice.each_die().rev().scan(1.0, |share, die| Some(std::mem::replace(share, *share / die.face_count() as f64)));
    let turns = shares.take(DEPTH as usize).take_while(|&share| share > 1e-4).sum::<f64>().max(1.0);
    let each = if dice.is_weighted() { 15.0 + 4.0 * effort::limbs(dice.bits()) } else { 10.0 };
    Cost {
        depth: dice.count(),
        work: Work::Rolls,
        ..Cost::new(rolls, rolls * turns * each, effort::result_bytes(dice, span))
    }
}
