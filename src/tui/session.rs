//! What every view shares: the dice, the algorithm and the languages.

use super::action::Edit;
use crate::{
    algorithm::{Algorithm, CodeLanguage},
    dice::{Dice, Die},
    error::{Cause, Error, Flaw},
    text::{Label, Lang},
};

#[derive(Clone, Debug)]
pub struct Session {
    pub dice: Dice,
    pub algorithm: Algorithm,
    pub lang: Lang,
    pub code_language: CodeLanguage,
    /// A message that stays until the next key.
    pub notice: Option<String>,
}

impl Session {
    pub fn notify(&mut self, label: Label) {
        self.notice = Some(self.lang.label(label).to_owned());
    }

    /// Changes the dice, or says why not.
    pub fn edit(&mut self, edit: Edit) {
        match self.edited(edit) {
            Ok(dice) => self.dice = dice,
            Err(error) => self.notice = Some(self.lang.error(&error)),
        }
    }

    fn edited(&self, edit: Edit) -> Result<Dice, Error> {
        let first = self.dice.first();
        let (count, die) = (first.count, first.typed());
        let recount = |count| Ok(self.dice.with_count(count)?);
        let recast = |die: Result<Die, Flaw>| {
            let die = die.map_err(|flaw| Cause::Input { text: String::new(), at: 0..0, flaw })?;
            Ok(self.dice.with_first(first.with_typed(die))?)
        };
        // Keys stop at one die. No dice at all can still be typed.
        let least = count.min(1);
        match edit {
            Edit::More => recount(count + 1),
            Edit::Fewer => recount(count.saturating_sub(1).max(least)),
            Edit::Double => recount((2 * count).max(1)),
            Edit::Halve => recount((count / 2).max(least)),
            Edit::Count(count) => recount(count),
            Edit::MoreFaces => {
                recast(die.with_weight(die.high() + 1, if die.is_fair() { die.weight(die.high()) } else { 1 }))
            }
            Edit::FewerFaces if die.face_count() == 1 => recast(Err(Flaw::NoFaces)),
            Edit::FewerFaces => recast(die.with_weight(die.high(), 0)),
            Edit::Weigh { face, weight } => recast(die.with_weight(face, weight)),
        }
    }

    pub fn algorithm_index(&self) -> usize {
        Algorithm::LESSON.iter().position(|&algorithm| algorithm == self.algorithm).unwrap_or(0)
    }

    /// Moves through the algorithms, round and round.
    pub fn turn_algorithm(&mut self, by: isize) {
        let len = Algorithm::LESSON.len() as isize;
        self.algorithm = Algorithm::LESSON[(self.algorithm_index() as isize + by).rem_euclid(len) as usize];
    }
}
