//! Simplified Chinese.

mod check;
mod errors;
mod faults;
mod real;
mod screen;
mod side;
mod steps;
mod tour;
mod usage;
mod words;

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
    teach: tour::say,
    usage: usage::usage,
    word: words::word,
    real: real::say,
    side: side::say,
    recipes: [
        "优势：两个 d20 取高，再加上加值",
        "属性值：四个 d6 去掉最低的",
        "攻击：15 命中，掷出 20 时伤害骰加倍",
        "成功骰池：8 以上算成功，掷出 10 追加一个骰子",
        "属性骰与幸运骰，都会爆骰，取较高者",
        "比大小：两组相减，问差是否大于 0",
        "不均匀的硬币：正面概率 60%，掷十次至少六次正面",
        "六点的权重是其他面的三倍",
    ],
    gap: "",
};
