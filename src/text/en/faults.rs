//! The faults: what each is, and why it gives what it gives.

use crate::{
    solution::{Fault, Form, MODULUS},
    text::phrase::Blame,
};

#[rustfmt::skip]
pub fn bug(fault: Fault) -> &'static str {
    match fault {
        Fault::CountOverflow => "The counts outgrow their type of integer.",
        Fault::MissingFace => "A loop over the faces stops one short.",
        Fault::NoBounds => "Stale cells below the lowest sum are read.",
        Fault::NoReset => "A cell is not cleared before its terms are added.",
        Fault::TotalOverflow => "The total outgrows its type of integer.",
        Fault::WrongRange => "A loop over the sums starts or stops one off.",
        Fault::WrongOffset => "The answer is copied from the wrong cells.",
        Fault::WrongBase => "The base case is wrong.",
        Fault::Assign => "A term is assigned, and not added.",
        Fault::WrongFaces => "The faces are numbered wrongly.",
        Fault::WrongTotal => "The counts are divided by the wrong total.",
        Fault::WrongRow => "The answer is read from the other array.",
        Fault::Forward => "The one array is updated from low sums to high.",
        Fault::IntegerDivision => "count / total is taken in integers.",
        Fault::ShortArray => "The array is one cell too short.",
        Fault::Overflow => "Both the counts and the total are 32-bit integers.",
        Fault::NoModulus => "The counts are not reduced by the modulus.",
    }
}

#[rustfmt::skip]
pub fn reason(Blame { fault, form, row, total }: Blame) -> String {
    let two_arrays = form == Form::TwoArrays;
    match (fault, row) {
        (Fault::CountOverflow, _) | (Fault::Overflow, Some(_)) => "The count passed the largest integer of its type, and wrapped around.".to_owned(),
        (Fault::TotalOverflow, _) | (Fault::Overflow, None) => format!("The total no longer fits its type, and comes out as {total}."),
        (Fault::MissingFace, _) => "Rolls in which such a die shows its top face are never counted.".to_owned(),
        (Fault::NoBounds, _) if two_arrays => "Below the lowest sum, the array still held an older row, and that was read. Clear it from 0.".to_owned(),
        (Fault::NoBounds, _) => "It read a stale cell of an older row. Check s - k >= i - 1, or run the loop down to 1, which clears those cells: either cure is right.".to_owned(),
        (Fault::NoReset, _) if two_arrays => "The array still held the row from two dice back, and the terms were added to that.".to_owned(),
        (Fault::NoReset, _) => "The old row's value was still there, as if the new die could show 0.".to_owned(),
        (Fault::WrongRange, _) => "The sum at one end is left out. Both the lowest and the highest sum can occur.".to_owned(),
        (Fault::WrongOffset, _) => "The result for the sum s belongs at index s - n, and its count is at index s.".to_owned(),
        (Fault::WrongBase, _) => "No dice make only 0, and one die makes each face, in exactly one way. Every other cell inherits the error.".to_owned(),
        (Fault::Assign, _) => "Each term replaces the one before, so only the last is left.".to_owned(),
        (Fault::WrongFaces, _) => "These are the counts of another die. The faces start at 1, and the top one is included.".to_owned(),
        (Fault::WrongTotal, _) => format!("It divides by {total}. The number of rolls is the faces to the power n."),
        (Fault::WrongRow, _) => "The flag is on the array that was written last. The other one is a die behind.".to_owned(),
        (Fault::Forward, row) => format!("It read cells that already hold row {}, so it added the new die a second time.", row.unwrap_or(2)),
        (Fault::IntegerDivision, _) => "Each count is less than the total, so the division gives 0.".to_owned(),
        (Fault::ShortArray, _) => "Indices start at 0, so the highest sum needs one cell more.".to_owned(),
        (Fault::NoModulus, _) => format!("The count has passed {MODULUS}. Reduce it after each addition."),
    }
}
