//! Reads dice.
//!
//! ```text
//! dice = count | [sign] part { sign part }
//! part = number | [count] "d" ( number | "%" | "F" | "[" item { "," item } "]" )
//! item = face [ ".." face ] [ ":" weight ]
//! ```

use std::str::FromStr;

use super::{
    scanner::Scanner,
    weights,
    weights::{Item, Weight},
};
use crate::{
    dice::{Dice, Die, Group},
    error::{Error, Flaw, Limit},
};

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text)?;
        let start = scanner.mark();
        let (mut groups, mut constant) = (Vec::new(), 0);
        let mut sign = scanner.sign();
        loop {
            let mark = scanner.mark();
            let fail = |scanner: &Scanner, limit| scanner.error(scanner.since(mark), Flaw::Limit(limit));
            let number = scanner.natural()?;
            let count_alone = sign.is_none() && number.is_some() && scanner.peek().is_none();
            if count_alone || scanner.eat("d") {
                let count = number.unwrap_or(1) as u64;
                Limit::Dice.check(count).map_err(|limit| fail(&scanner, limit))?;
                let die = if count_alone { fair(&scanner, mark, 1, 6)? } else { die(&mut scanner)? };
                let subtracted = sign == Some(-1);
                groups.push(Group {
                    count: count as u32,
                    die: if subtracted { die.negated() } else { die },
                    subtracted,
                });
            } else if let Some(number) = number {
                Limit::Magnitude.check(number as u64).map_err(|limit| fail(&scanner, limit))?;
                constant += sign.unwrap_or(1) * number;
            } else {
                return Err(scanner.error_here(if scanner.peek() == Some('(') {
                    Flaw::Unsupported
                } else {
                    Flaw::ExpectedDice
                }));
            }

            sign = match scanner.sign() {
                Some(sign) => Some(sign * scanner.sign().unwrap_or(1)),
                None if scanner.peek().is_none() => break,
                None => return Err(scanner.error_here(what_follows(&scanner, groups.is_empty()))),
            };
        }
        let whole = |flaw| scanner.error(scanner.since(start), flaw);
        if groups.is_empty() {
            return Err(whole(Flaw::NoDice));
        }
        Self::new(groups, constant).map_err(|limit| whole(Flaw::Limit(limit)))
    }
}

/// Tells another program's notation (`4d6kh3`, `3d6!`, `2d6*2`) from a slip.
fn what_follows(scanner: &Scanner, no_dice_yet: bool) -> Flaw {
    match scanner.peek() {
        Some('d') if !scanner.touches() => Flaw::ExpectedSign,
        Some('a'..='z') if no_dice_yet => Flaw::ExpectedDice,
        Some('<' | '>' | '=' | '≤' | '≥') => Flaw::Comparison,
        Some('a'..='z' | '!' | '*' | '×' | '/' | '÷' | '^' | '(' | '#') => Flaw::Unsupported,
        _ => Flaw::ExpectedSign,
    }
}

fn die(scanner: &mut Scanner) -> Result<Die, Error> {
    let mark = scanner.mark();
    if scanner.eat("%") {
        fair(scanner, mark, 1, 100)
    } else if scanner.eat("f") {
        fair(scanner, mark, -1, 1)
    } else if scanner.eat_any(&["[", "{"]) {
        let items = items(scanner, mark)?;
        weights::die(&items).map_err(|flaw| scanner.error(scanner.since(mark), flaw))
    } else {
        let faces = scanner.natural()?.ok_or_else(|| scanner.error_here(Flaw::ExpectedFaces))?;
        fair(scanner, mark, 1, faces)
    }
}

fn fair(scanner: &Scanner, mark: usize, low: i64, high: i64) -> Result<Die, Error> {
    Die::fair(low, high).map_err(|flaw| scanner.error(scanner.since(mark), flaw))
}

/// The inside of a list that opened at `mark`, and its closing bracket.
fn items(scanner: &mut Scanner, mark: usize) -> Result<Vec<Item>, Error> {
    let closes = |scanner: &mut Scanner| scanner.eat_any(&["]", "}"]);
    if closes(scanner) {
        return Err(scanner.error(scanner.since(mark), Flaw::NoFaces));
    }
    let mut items = Vec::new();
    loop {
        let mark = scanner.mark();
        let (low, high) = scanner.range(Flaw::ExpectedFace)?;
        fair(scanner, mark, low, high)?;
        let weight = scanner.eat(":").then(|| Weight::read(scanner)).transpose()?;
        items.push(Item { low, high, weight });
        if closes(scanner) {
            return Ok(items);
        }
        if !scanner.eat(",") {
            return Err(scanner.error_here(Flaw::ExpectedComma));
        }
    }
}
