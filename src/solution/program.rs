//! A solution, and how to make one with given faults.

use super::{
    choices::{Base, Choices, Style},
    fault::Fault,
    form::Form,
    variant::Variant,
};
use crate::algorithm::{Cell, CodeLanguage};

/// Where a form is not asked for, a fault gets the first of these that can have it.
const USUAL_FORMS: [Form; 7] =
    [Form::InPlace, Form::TwoArrays, Form::Table, Form::Push, Form::Memo, Form::Recursion, Form::Enumerate];

/// A program for equal fair dice numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub style: Style,
    /// They all fit the style, and are of different faults.
    variants: Vec<&'static Variant>,
}

impl Solution {
    pub fn right(style: Style) -> Self {
        Self { style, variants: Vec::new() }
    }

    /// With one fault more, if it can have that.
    pub fn with(&self, variant: &'static Variant) -> Option<Self> {
        // `overflow` is the other two in one.
        let has_both = self.has(Fault::Overflow) && variant.fault.is_overflow()
            || variant.fault == Fault::Overflow && self.overflows();
        if !(variant.fits)(self.style) || self.has(variant.fault) || has_both {
            return None;
        }
        let mut variants = self.variants.clone();
        variants.push(variant);
        variants.sort_by_key(|variant| variant.fault);
        Some(Self { style: self.style, variants })
    }

    pub fn without(&self, fault: Fault) -> Self {
        let variants = self.variants.iter().copied().filter(|variant| variant.fault != fault).collect();
        Self { style: self.style, variants }
    }

    /// A form with these faults, written as people usually do. A fault's own name stands for any of its shapes.
    pub fn faulty(form: Form, wanted: &[&'static Variant]) -> Option<Self> {
        let mut style = Style::of(form);
        if form.fills_rows() {
            style.base = Base::OneDie;
        }
        style.modular = wanted.iter().any(|variant| variant.fault == Fault::NoModulus);
        if !Style::all_of(form).contains(&style) {
            return None;
        }
        let mut solution = Self::right(style);
        for &variant in wanted {
            let mut shapes = Variant::of(variant.fault).filter(|&other| variant.is_usual() || other == variant);
            solution = shapes.find_map(|shape| solution.with(shape))?;
        }
        Some(solution)
    }

    /// The same in each form that can have them, the usual one first.
    pub fn in_every_form(wanted: &[&'static Variant]) -> Vec<Self> {
        USUAL_FORMS.into_iter().filter_map(|form| Self::faulty(form, wanted)).collect()
    }

    pub fn in_language(&self, language: CodeLanguage) -> Self {
        Self { style: Style { language, ..self.style }, variants: self.variants.clone() }
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.variants.iter().map(|variant| variant.fault)
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.faults().any(|other| other == fault)
    }

    pub fn overflows(&self) -> bool {
        self.faults().any(Fault::is_overflow)
    }

    /// `no-reset`, or `missing-face:first + assign`.
    pub fn name(&self) -> String {
        self.variants.iter().map(ToString::to_string).collect::<Vec<_>>().join(" + ")
    }

    pub(super) fn choices(&self) -> Choices {
        let mut choices = Choices::right(self.style);
        for variant in &self.variants {
            (variant.apply)(&mut choices);
        }
        choices
    }

    /// A program that gives the same answers without taking 6ⁿ steps, if there is one.
    pub fn quicker(&self) -> Option<Self> {
        let memo = Self { style: Style { form: Form::Memo, ..self.style }, variants: self.variants.clone() };
        match self.style.form {
            Form::Recursion => Some(memo),
            // The others do to a tally what they would not do to a cell.
            Form::Enumerate => self.faults().all(Fault::is_overflow).then_some(memo),
            _ => Some(self.clone()),
        }
    }

    /// The cell that is at hand when `cell` gets its value or, if the loop leaves it out, the nearest one.
    pub fn at_hand_for(&self, cell: Cell, faces: u32) -> Cell {
        let choices = self.choices();
        let wanted = match self.style.form {
            Form::Push if cell.row > self.style.base as u32 => {
                Cell { row: cell.row - 1, sum: cell.sum - choices.faces.low.offset }
            }
            _ => cell,
        };
        let sums = choices.sums.values(wanted.row.into(), faces.into());
        Cell { sum: wanted.sum.min(*sums.end()).max(*sums.start()), ..wanted }
    }
}
