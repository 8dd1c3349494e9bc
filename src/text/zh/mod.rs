//! Simplified Chinese.

mod check;
mod errors;
mod faults;
mod screen;
mod steps;
mod tour;
mod usage;

use super::phrase::Language;

pub const CHINESE: Language = Language {
    code: "zh",
    error: errors::error,
    label: screen::label,
    say: screen::say,
    why: steps::why,
    idea: steps::idea,
    bug: faults::bug,
    reason: faults::reason,
    tell: check::tell,
    hint: screen::hint,
    topic: tour::topic,
    usage: usage::usage,
    recipes: [
        "成功次数：五个骰子，5 或 6 算成功，至少成功两次",
        "比大小：两组相减，问差是否大于 0",
        "不均匀的硬币：正面概率 60%，掷十次至少六次正面",
        "六点的权重是其他面的三倍",
        "带加值的检定",
    ],
    gap: "",
};
