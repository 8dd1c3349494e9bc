//! Pools side by side, and pictures to take away.

use crate::text::{numeral::grouped, side::Side};

pub fn say(side: Side) -> String {
    match side {
        Side::Pool => "骰子".to_owned(),
        Side::Against => "对手".to_owned(),
        Side::Win => "胜".to_owned(),
        Side::Tie => "平".to_owned(),
        Side::Lose => "负".to_owned(),
        Side::OnOneScale { title, top } => format!("{title}，刻度相同，最高 {top}"),
        Side::Grouped { sums, averaged: true } => format!("每个点是 {} 个点数和的平均", grouped(sums as u64)),
        Side::Grouped { sums, averaged: false } => format!("每个点跨 {} 个点数和", grouped(sums as u64)),
        Side::AllCut(chance) => format!("爆骰已截断：还需继续掷的概率不超过 {chance}"),
        Side::InPool(name) => format!("在 '{name}' 中："),
        Side::InQuestion => "在 --ask 中：".to_owned(),
        Side::NeedsSweep => "只有给出 --n 时 n 才代表数字，如 --n 1..10。".to_owned(),
        Side::NothingToSweep => "没有哪组骰子含有供 --n 代入的 n。写法如 'nd10cs>=8'。".to_owned(),
        Side::ModeNeedsChart => "--mode 用于选择图表的曲线。请加上 --format svg，或去掉它。".to_owned(),
        Side::SeveralPools(extra) => format!(
            "多了一个参数：'{extra}'。要并排比较几组骰子，请用 versus：dicedp versus 2d6 d12。若是含空格或花括号的一组骰子，请加引号：'2d6 + d4'。"
        ),
        Side::Pin { dice, mean, deviation } => format!("{dice}：均值 {mean}，标准差 {deviation}"),
        Side::Duel([win, tie, lose]) => format!("胜 {win}，平 {tie}，负 {lose}"),
        Side::PinsFull(most) => format!("最多固定 {most} 组。按 P 去掉最后一组。"),
        Side::TooManyPins(most) => format!("最多固定 {most} 组。要比较更多组，请用 versus。"),
        Side::PinnedAlready => "这组骰子已经固定。请换一组，或按 P 去掉最后一组。".to_owned(),
        Side::WithMean { name, mean, exact: true } => format!("{name}（均值 {mean}）"),
        Side::WithMean { name, mean, exact: false } => format!("{name}（均值 {mean}；近似）"),
        Side::Rolls(rolls) => format!("实际投掷 {} 次", grouped(rolls)),
        Side::NormalCurve => "正态曲线".to_owned(),
        Side::Truth => "正确的概率".to_owned(),
        Side::NoNegativeBars => "负值没有画出。".to_owned(),
        Side::NumberOfDice => "骰子个数".to_owned(),
        Side::Shading => "每行按该行的最大值着色。".to_owned(),
        Side::CellAtHand => "当前格".to_owned(),
        Side::Sources => "各项所在的格子".to_owned(),
        Side::Contrary => "被减去的，或错误的".to_owned(),
        Side::Saved(name) => format!("已保存为 {name}。"),
        Side::CannotSave(cause) => format!("无法在当前目录保存图片：{cause}"),
        Side::NothingToSave => "还没有可保存的图。".to_owned(),
    }
}
