//! The faults: what each is, and why it gives what it gives.

use crate::{
    solution::{Fault, Form, MODULUS},
    text::phrase::Blame,
};

#[rustfmt::skip]
pub fn bug(fault: Fault) -> &'static str {
    match fault {
        Fault::CountOverflow => "方案数超出了整数类型的范围。",
        Fault::MissingFace => "遍历点数的循环少了最后一面。",
        Fault::NoBounds => "读到了最小点数和以下的过期格子。",
        Fault::NoReset => "累加之前没有把格子清零。",
        Fault::TotalOverflow => "总数超出了整数类型的范围。",
        Fault::WrongRange => "遍历点数和的循环，起点或终点差了一个。",
        Fault::WrongOffset => "答案是从错误的格子里复制的。",
        Fault::WrongBase => "边界条件写错了。",
        Fault::Assign => "该累加的地方写成了赋值。",
        Fault::WrongFaces => "点数的编号错了。",
        Fault::WrongTotal => "方案数除以了错误的总数。",
        Fault::WrongRow => "答案是从另一个数组里读的。",
        Fault::Forward => "滚动数组按点数和从小到大更新。",
        Fault::IntegerDivision => "count / total 用了整数除法。",
        Fault::ShortArray => "数组少开了一格。",
        Fault::Overflow => "方案数和总数都用了 32 位整数。",
        Fault::NoModulus => "方案数没有取模。",
    }
}

#[rustfmt::skip]
pub fn reason(Blame { fault, form, row, total }: Blame) -> String {
    let two_arrays = form == Form::TwoArrays;
    match (fault, row) {
        (Fault::CountOverflow, _) | (Fault::Overflow, Some(_)) => "方案数超过了该类型的最大整数，发生了回绕。".to_owned(),
        (Fault::TotalOverflow, _) | (Fault::Overflow, None) => format!("总数已放不下，变成了 {total}。"),
        (Fault::MissingFace, _) => "这样的骰子掷出最大点数的情形，都没有被计入。".to_owned(),
        (Fault::NoBounds, _) if two_arrays => "最小点数和以下的格子还留着更早一行的值，并被读到了。应当从 0 开始清零。".to_owned(),
        (Fault::NoBounds, _) => "它读到了更早一行留下的过期值。检查 s - k >= i - 1，或让循环一直走到 1 把它们清零，两种改法都对。".to_owned(),
        (Fault::NoReset, _) if two_arrays => "数组里还留着上上一行的值，各项被加到了它上面。".to_owned(),
        (Fault::NoReset, _) => "旧行的值还留在格子里，相当于新骰子能掷出 0。".to_owned(),
        (Fault::WrongRange, _) => "一端的点数和被漏掉了。最小和最大的点数和都可能出现。".to_owned(),
        (Fault::WrongOffset, _) => "点数和 s 的结果应放在下标 s - n 处，而它的方案数在下标 s 处。".to_owned(),
        (Fault::WrongBase, _) => "零个骰子只能掷出 0，一个骰子掷出每一面，都恰有一种方案。其余格子都继承了这个错误。".to_owned(),
        (Fault::Assign, _) => "每一项都覆盖了前一项，只剩下最后一项。".to_owned(),
        (Fault::WrongFaces, _) => "这算的是另一种骰子。点数从 1 开始，并且包含最大的那一面。".to_owned(),
        (Fault::WrongTotal, _) => format!("它除以了 {total}。掷法总数应是面数的 n 次方。"),
        (Fault::WrongRow, _) => "flag 指向最后写入的数组，另一个数组少算了一个骰子。".to_owned(),
        (Fault::Forward, row) => format!("它读到的左侧格子已是第 {} 行的新值，同一个骰子被重复计入。", row.unwrap_or(2)),
        (Fault::IntegerDivision, _) => "方案数都小于总数，整除的结果全是 0。".to_owned(),
        (Fault::ShortArray, _) => "下标从 0 开始，所以最大的点数和还需要多一格。".to_owned(),
        (Fault::NoModulus, _) => format!("方案数超过了 {MODULUS}，每次相加之后都要取模。"),
    }
}
