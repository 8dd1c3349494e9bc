//! The keys of each view, and the checks that a slide's dice can give what they ask for.

use std::{slice, sync::Arc};

use super::{
    blunder::Blunder,
    fields::{Field, Fields, Read},
    slide::{Mistake, Overlays, Pane, Stepping},
};
use crate::{
    algorithm::{Algorithm, Cell},
    budget::{Budget, MOST_PINS},
    dice::Dice,
    engine::choose,
    error::Error,
    figure::Mode,
    lesson::Subject,
    notation::{read_cell, read_layer_cell},
    solution::{Fault, Solution, Variant, report},
    trace::{Miss, Program, Shape, Target, check_reach},
};

pub const DEFAULT_DICE: &str = "3d6";

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Explore,
    Steps,
    Compare,
    Mistakes,
    Text,
}

impl View {
    const NAMED: [(&str, Self); 5] = [
        ("explore", Self::Explore),
        ("steps", Self::Steps),
        ("compare", Self::Compare),
        ("mistakes", Self::Mistakes),
        ("text", Self::Text),
    ];

    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Explore => &["at", "hide", "ask", "mode", "pin", "log", "normal", "roll_dice"],
            Self::Steps => &["at", "hide", "highlight", "mistake", "code", "probabilities", "map", "list_rolls"],
            Self::Compare => &["hide", "only"],
            Self::Mistakes => &["hide", "mistake", "code"],
            Self::Text => &["text"],
        }
    }

    pub fn panes(self) -> &'static [Pane] {
        match self {
            Self::Explore => &[Pane::Table, Pane::Explanation],
            Self::Steps => &[Pane::Answer, Pane::Chart, Pane::Code, Pane::Explanation, Pane::Timeline],
            Self::Compare => &[Pane::Chart, Pane::Explanation],
            Self::Mistakes => &[Pane::List, Pane::Explanation],
            Self::Text => &[],
        }
    }

    pub fn all_keys() -> Vec<&'static str> {
        let mut keys: Vec<_> = Self::NAMED.iter().flat_map(|(_, view)| view.keys()).copied().collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// The view of a slide, which must have no key of another view.
    pub fn of(fields: &Fields) -> Read<Self> {
        let usual = if fields.get("text").is_some() { Self::Text } else { Self::Explore };
        let view = fields.optional("view", |view| view.one_of(Self::NAMED))?.unwrap_or(usual);
        let mut strays = Self::all_keys().into_iter().filter(|key| !view.keys().contains(key));
        let Some(stray) = strays.find_map(|key| fields.get(key)) else { return Ok(view) };
        let owners = Self::NAMED.into_iter().filter(|(_, view)| view.keys().contains(&stray.key));
        Err(stray.blame(Blunder::WrongView { key: stray.key, views: owners.map(|(name, _)| name).collect() }))
    }
}

fn check_survey(dice: &Dice) -> Result<(), Error> {
    choose(dice, None, dice.span(), Budget::LIVE).map(drop)
}

pub fn overlays(fields: &Fields, dice: &Dice) -> Read<Overlays> {
    check_survey(dice).map_err(|error| fields.blame("dice", Blunder::Dice(error)))?;
    let selected = fields.optional("at", Field::number)?;
    if selected.is_some_and(|sum| !dice.span().contains(sum)) {
        return Err(fields.blame("at", Blunder::NoSuchSum));
    }
    let pin = |text: &str| text.parse().and_then(|dice| check_survey(&dice).map(|()| dice));
    let pins = fields.list("pin", |dice| dice.notation(pin))?;
    if pins.len() > MOST_PINS {
        return Err(fields.blame("pin", Blunder::TooManyPins(MOST_PINS)));
    }
    Ok(Overlays {
        selected,
        pins,
        mode: fields.optional("mode", |mode| mode.one_of(Mode::NAMED))?.unwrap_or_default(),
        question: fields.optional("ask", |question| question.notation(str::parse))?,
        log: fields.is_on("log")?,
        normal: fields.is_on("normal")?,
        rolling: fields.is_on("roll_dice")?,
    })
}

/// In the form of the `chosen` algorithm, or else in its usual one.
pub fn mistake(field: Field, dice: &Dice, chosen: Option<Algorithm>) -> Read<Mistake> {
    let variant = field.one_of(Variant::all().map(|variant| (variant, variant)))?;
    let solutions = Solution::in_every_form(&[variant]);
    let forms = solutions.iter().map(|solution| solution.style.form.name()).collect();
    let solution = solutions.into_iter().find(|solution| chosen.is_none_or(|chosen| solution.algorithm() == chosen));
    let solution = solution.ok_or_else(|| field.blame(Blunder::NoSuchForm { forms }))?;
    report::check(slice::from_ref(&solution), dice, Budget::LIVE).map_err(|error| field.blame(Blunder::Dice(error)))?;
    Ok(Mistake { variant, solution })
}

/// The view runs every fault.
pub fn check_mistakes(fields: &Fields, dice: &Dice) -> Read<()> {
    let usual = |fault| Solution::in_every_form(&Variant::of(fault).take(1).collect::<Vec<_>>()).swap_remove(0);
    let checked = report::check(&Fault::ALL.map(usual), dice, Budget::LIVE);
    checked.map(drop).map_err(|error| fields.blame("dice", Blunder::Dice(error)))
}

/// What Steps would go through: the first group of the dice.
pub struct Run {
    mistake: Option<Solution>,
    /// `None` for a group that has only its introduction.
    shape: Option<Arc<Shape>>,
}

impl Run {
    pub fn new(fields: &Fields, dice: &Dice, algorithm: Algorithm, mistake: Option<Solution>) -> Read<Self> {
        let shape = dice.parts()[0].pool.as_ref().map(|pool| {
            let subject = mistake.clone().map_or_else(|| Subject::for_part(algorithm, dice, pool), Subject::Wrong);
            Shape::new(pool, &subject).map_err(|error| fields.blame("algorithm", Blunder::Dice(error)))
        });
        Ok(Self { mistake, shape: shape.transpose()? })
    }

    pub fn cell(&self, field: Field) -> Read<Cell> {
        let missing = || field.blame(Blunder::NoSuchCell);
        let shape = self.shape.as_ref().ok_or_else(missing)?;
        let cell = if let Some(layers) = &shape.layers {
            let (face, placed, sum) = field.notation(read_layer_cell)?;
            layers.cell(face, placed, sum)
        } else {
            let (row, sum) = field.notation(|text| read_cell(text, shape.dice.count()))?;
            Some(Cell { row, sum })
        };
        cell.filter(|&cell| shape.has(shape.stop_for(cell))).ok_or_else(missing)
    }

    fn target(&self, field: Field) -> Read<Target> {
        let target = match field.text()?.trim().to_lowercase().as_str() {
            "start" => Target::Position(0),
            "end" => Target::End,
            _ => Target::Cell(self.cell(field)?),
        };
        match self.shape.as_ref().map(|shape| check_reach(shape, target)) {
            Some(Err(Miss::NoSuchCell)) => Err(field.blame(Blunder::NoSuchCell)),
            Some(Err(_)) => Err(field.blame(Blunder::TooFar)),
            _ => Ok(target),
        }
    }

    pub fn stepping(self, fields: &Fields) -> Read<Stepping> {
        let target = fields.optional("at", |field| self.target(field))?.unwrap_or(Target::Position(0));
        let lists_rolls = fields.is_on("list_rolls")?;
        if lists_rolls && !matches!(target, Target::Cell(_)) {
            return Err(fields.blame("list_rolls", Blunder::Lacks { key: "list_rolls", other: "at = \"3 9\"" }));
        }
        let (chances, map) = (fields.is_on("probabilities")?, fields.is_on("map")?);
        Ok(Stepping { mistake: self.mistake, target, chances, map, lists_rolls })
    }
}
