//! One JSON object, with an entry for each row.

use anyhow::Result;
use serde::Serialize;

use super::rows::{Row, rows};
use crate::{
    cli::{
        json::{Cut, Real, Streamed, write_line},
        output::Output,
    },
    distribution::Profile,
};

#[derive(Serialize)]
struct Table<R> {
    dice: String,
    algorithm: &'static str,
    exact: bool,
    total: Option<String>,
    #[serde(flatten)]
    cut: Cut,
    rows: R,
}

#[derive(Serialize)]
struct Entry {
    sum: i64,
    count: Option<String>,
    probability: Real,
    at_most: Real,
    at_least: Real,
}

pub fn write(profile: &Profile, out: &mut Output) -> Result<()> {
    let distribution = &profile.distribution;
    let control = out.control;
    let table = Table {
        dice: distribution.dice().to_string(),
        algorithm: distribution.source,
        exact: distribution.is_exact(),
        total: distribution.total(),
        cut: distribution.dice().into(),
        rows: Streamed(|| rows(profile, control).map(entry)),
    };
    write_line(out, &table)
}

fn entry(row: Row) -> Entry {
    Entry {
        sum: row.sum,
        count: row.count.map(|count| count.to_string()),
        probability: row.exactly.into(),
        at_most: row.at_most.into(),
        at_least: row.at_least.into(),
    }
}
