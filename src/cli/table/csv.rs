//! CSV. Every field is a number, so none needs quoting, and none is a formula to a spreadsheet.

use std::io::Write;

use anyhow::Result;

use super::rows::rows;
use crate::{cli::output::Output, distribution::Profile, text::numeral};

pub fn write(profile: &Profile, out: &mut Output) -> Result<()> {
    writeln!(out, "sum,count,probability,at_most,at_least")?;
    for row in rows(profile, out.control) {
        let count = row.count.map(|count| count.to_string()).unwrap_or_default();
        let chances = [row.exactly, row.at_most, row.at_least].map(numeral::machine_chance);
        writeln!(out, "{},{count},{}", row.sum, chances.join(","))?;
    }
    Ok(())
}
