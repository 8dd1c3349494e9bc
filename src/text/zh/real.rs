//! Dice that are more than a sum, and the lesson of keeping.

use crate::{
    dice::{Modifiers, Reroll},
    text::real::{KeptCell, Real},
};

pub fn say(real: Real) -> String {
    match real {
        Real::Cut { depth, chance } => format!("最多追加 {depth} 次：还需继续掷的概率不超过 {chance}"),
        Real::TooManyToRoll(dice) => format!("掷一次大约要投 {dice} 个骰子，耗时太长。"),
        Real::Group { number, of } => format!("第 {number} 组（共 {of} 组）："),
        Real::OneGroupAtATime(group) => format!("这些骰子由整行组合而成，没有对应的代码。请一次给出一组，如 {group}。"),
        Real::TooLongToStep => "这个骰子面数太多，或权重超过 30 位，无法逐步演示。combine 仍能给出精确的方案数。".to_owned(),
        Real::NoMap => "全表图只画一张表，而 keep 的每个点数都有一张表。".to_owned(),
        Real::MakingTitle(die) => format!("先把 {die} 变成一个加权骰子"),
        Real::OutOf => "合计".to_owned(),
        Real::Made { modifiers, rolled } => made(modifiers, rolled).concat(),
        Real::ThenTheTable => "此后它就和普通的加权骰子一样。".to_owned(),
        Real::StateTitle => "状态需要记住什么？".to_owned(),
        Real::SameSum { rolls: [one, other], sum, kept: [first, second] } => format!("{one} 和 {other} 的点数和都是 {sum}，保留后却分别得 {first} 和 {second}。格子 dp[i][s] 会把它们混在一起。"),
        Real::WhyLayers => "只记点数和已经不够了：一个骰子算不算，取决于它在所有骰子中的名次。所以按点数从高到低分配，并记住已经放了几个骰子。这样每个骰子放下时，名次就已确定。".to_owned(),
        Real::Dealing(roll) => format!("按点数分配时，掷法 {roll} 依次经过这些格子："),
        Real::NextStep => "按 → 开始填表".to_owned(),
        Real::Base { face, sum } => format!("初始状态：还没有分配任何点数，没有骰子不小于 {face}。这是 1 种方案，保留的和为 {sum}。"),
        Real::Begin { cell } => format!("下一个子问题：{}，有多少种方案？", subproblem(cell)),
        Real::Term { face, shown: 0, .. } => format!("若没有骰子是 {face}，已放的骰子都更大：取上一张表的同一格。"),
        Real::Term { face, shown, left, kept, rest } => format!("若有 {shown} 个骰子是 {face}，从剩下的 {left} 个中选出有 C({left},{shown}) 种选法。按名次其中 {kept} 个被保留，所以更大的骰子须凑出 {rest}。"),
        Real::Finished { cell, ways, is_last: true, .. } => format!("最小的点数已分配，所有骰子都已放好，这些就是完整的掷法：有 {ways} 种保留的和为 {}。", cell.sum),
        Real::Finished { cell, ways, shown: (least, most), .. } => {
            let shown = if least == most { least.to_string() } else { format!("{least} 到 {most}") };
            format!("有 {shown} 个骰子是 {}，其余已放的更大：{}，共 {ways} 种方案。", cell.face, subproblem(cell))
        }
        Real::NoWay { cell } => format!("上一张表没有格子通向这里：不可能{}。", subproblem(cell)),
        Real::HandsTitle { cell, count } => format!("为什么是 {count}？{cell} 包含的掷法"),
        Real::HandsLegend => "(1) 被去掉   _ 尚未放置   ×4 是排列数与权重之积".to_owned(),
        Real::Shown { face, shown, term } => format!("有 {shown} 个骰子是 {face}：{term}"),
    }
}

fn subproblem(KeptCell { face, placed, count, sum }: KeptCell) -> String {
    format!("{count} 个骰子中有 {placed} 个不小于 {face}，且保留的和为 {sum}")
}

fn made(modifiers: Modifiers, rolled: bool) -> Vec<&'static str> {
    let Modifiers { reroll, explode, floor, cap, successes, .. } = modifiers;
    let reroll = reroll.map(|Reroll { once, .. }| match once {
        true => "重掷时按两次投掷计数：每个被重掷的首掷都给各点数加权，不必重掷的点数还要算上任意的第二掷。",
        false => "总被重掷的点数不会留下，权重变为 0。",
    });
    let sentences = [
        rolled.then_some("内层投掷的每个结果是一面，其方案数就是权重。"),
        reroll,
        explode.map(|_| "一连串爆骰算作一面。每多掷一次就少见一个骰子的倍数，权重也相应变小。"),
        floor.or(cap).map(|_| "超出下限或上限的点数，把权重交给该界限。"),
        successes.map(|_| "数成功次数时，每次成功记 1，否则记 0。"),
    ];
    sentences.into_iter().flatten().collect()
}
