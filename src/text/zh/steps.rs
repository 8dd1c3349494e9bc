//! What an algorithm does, and why.

use crate::{algorithm::Algorithm, text::phrase::Why};

pub fn why(why: Why) -> String {
    match why {
        Why::Base { sum } => {
            format!("边界条件：没有骰子时恰有 1 种方案，点数和为 {sum}。其余的方案数都由这个 1 推出。")
        }
        Why::Begin { dice, sum } => format!("下一个子问题：{dice} 个骰子掷出 {sum} 有多少种方案？"),
        Why::LastDieTerm { face, others: 0, .. } => format!("第一个骰子是 {face}，它前面没有骰子，这正是边界条件。"),
        Why::LastDie { dice: 1, sum, ways, faces: (face, _), .. } => {
            format!("第一个骰子是 {face}，从边界条件出发：1 个骰子掷出 {sum} 的方案数是 {ways}。")
        }
        Why::LastDieTerm { face, others, rest, weight: None } => {
            format!("若最后一个骰子是 {face}，前 {others} 个的点数和就是 {rest}，加上它的方案数。")
        }
        Why::LastDieTerm { face, others, rest, weight: Some(weight) } => format!(
            "若最后一个骰子是 {face}，前 {others} 个的点数和就是 {rest}，加上它的方案数乘以这一面的权重 {weight}。"
        ),
        Why::LastDie { dice, sum, ways, faces: (low, high), weighted } => {
            let (faces, rests) = if low == high {
                (format!("{low}"), format!("就是 {}", sum - low))
            } else {
                (format!("{low} 到 {high}"), format!("相应是 {} 到 {}", sum - low, sum - high))
            };
            let noun = if weighted { "加权方案" } else { "方案" };
            format!(
                "最后一个骰子是 {faces}，前 {} 个的点数和{rests}：{dice} 个骰子掷出 {sum} 有 {ways} 种{noun}。",
                dice - 1
            )
        }
        Why::LastDieChance { dice, sum } => {
            format!("{dice} 个骰子掷出 {sum} 的概率：对每个点数 k，用其余骰子的概率乘以 p[k]。每一整行之和为 1。")
        }
        Why::NoWay { sum } => format!("最后一个骰子的任何一面都到不了 {sum}，没有可加的项。"),
        Why::Finish { total, low } => format!("把每个方案数除以总数 {total}。最小的点数和 {low} 排在最前。"),
        Why::FinishUndivided { low } => format!("最后一行就是答案，不用再除。最小的点数和 {low} 排在最前。"),
        Why::FinishChances => "最后一行给出的就是概率，结果是近似值。".to_owned(),
        Why::OdometerStart => {
            "像试密码锁一样逐位拨动骰子，枚举每一种掷法，并给每个点数和计数。计数从 0 开始。".to_owned()
        }
        Why::Wheel { die, face } => format!("第 {die} 个骰子转到 {face}，它后面的骰子从头再来。"),
        Why::Tally { sum, weight: None } => {
            format!("这种掷法的点数和是 {sum}，对应的计数加 1。这一步的结果对下一种掷法毫无帮助。")
        }
        Why::Tally { sum, weight: Some(weight) } => {
            format!("这种掷法的点数和是 {sum}，对应的计数加上各面权重之积 {weight}。")
        }
        Why::TreeStart { cached: false } => {
            "ways(i,s) 求 i 个骰子掷出 s 的方案数，办法是去问少一个骰子的情形。每个点数和调用一次，不保存任何结果。"
                .to_owned()
        }
        Why::TreeStart { cached: true } => {
            "记忆化搜索：ways(i,s) 求 i 个骰子掷出 s 的方案数，每个答案都存入缓存，因此不会重复求解。".to_owned()
        }
        Why::OutOfReach { dice, sum, low, high } => {
            format!("{dice} 个骰子只能掷出 {low}..{high} 中的值，到不了 {sum}，直接返回 0。")
        }
        Why::Repeated => "这个子问题之前解过，这次是白算。".to_owned(),
        Why::Cached => "结果存入缓存。".to_owned(),
        Why::Hit => "缓存命中：这个子问题已经解过，整棵子树都可以跳过。".to_owned(),
        Why::ArrayStart => "滚动数组的初值是第一个骰子。每加一个骰子，就从大到小把它改写一遍。".to_owned(),
        Why::Overwrite { dice, sum } => format!(
            "dp[{sum}] 现在是第 {dice} 行的值。它只读左侧的格子，而那里还是第 {} 行，这就是要倒序遍历的原因。",
            dice - 1
        ),
        Why::FirstDie => "边界条件是第 1 行，即第一个骰子，不需要递推。".to_owned(),
        Why::TwoArraysStart => {
            "每一行只依赖上一行，所以两个数组就够了，用 flag 标明正在写哪一个。dp[0] 的初值是第一个骰子。".to_owned()
        }
        Why::Flip { flag, row, older: None } => {
            format!("flag 变为 {flag}：第 {row} 行写入 dp[{flag}]，从 dp[{}] 读取。", 1 - flag)
        }
        Why::Flip { flag, row, older: Some(older) } => {
            format!("flag 变为 {flag}：第 {row} 行写入 dp[{flag}]。这个数组里还留着第 {older} 行，已经用不到了。")
        }
        Why::Clear { flag, older: None } => format!("把 dp[{flag}] 清零。它还没有用过，所以这一次没有变化。"),
        Why::Clear { flag, older: Some(older) } => {
            format!("把 dp[{flag}] 从头清零。第 {older} 行若有残留，就会被累加进去，或被当作这一行读走。")
        }
        Why::ClearPart { flag, low, high } => format!("dp[{flag}] 只清零了 {low} 到 {high}，其余格子仍保留旧值。"),
        Why::OtherArray { dice, sum, flag, reads_zeros } => {
            let zeros = if reads_zeros { "其中的 0 是那一行到不了的点数和。" } else { "" };
            format!(
                "dp[{flag}][{sum}] 是第 {dice} 行的点数和 {sum}。各项来自另一个数组，那里存着第 {} 行。{zeros}",
                dice - 1
            )
        }
        Why::PushStart { sum } => {
            format!("没有骰子时，点数和必定是 {sum}。之后每个格子都把自己的概率分给再掷一个骰子能到的点数和。")
        }
        Why::PushBegin { dice, sum } => format!("接下来，把 {dice} 个骰子掷出 {sum} 的概率分出去。"),
        Why::Share { face, sum } => format!(
            "若下一个骰子是 {face}，点数和就从 {sum} 变成 {}，所以那个格子分得 dp[{sum}] 中属于这一面的一份。",
            sum + face
        ),
        Why::Pushed { sum } => format!(
            "dp[{sum}] 已把概率分给它能到的每个点数和，这是刷表法。table 是填表法：加的项完全相同，只是由每个格子自己去取。"
        ),
        Why::BuggyPush { sum } => format!("错误的程序把 dp[{sum}] 分给这些格子。"),
        Why::Buggy { sum } => format!("错误的程序把这些格子加起来，作为点数和 {sum} 的值。"),
        Why::BuggyBase { sum } => format!("错误的程序把点数和 {sum} 当作边界条件，不再递推。"),
        Why::Altered { terms, stored } => format!("这些项之和是 {terms}，程序得到的却是 {stored}。"),
        Why::StaleRead { cell, row, wanted } => {
            format!("它读到的 {cell} 是第 {row} 行的值，而状态转移方程需要第 {wanted} 行。")
        }
        Why::WindowStart => {
            "每个格子是上一行一个窗口之和。下一格的窗口只有两端不同，所以可以从左边的格子出发。".to_owned()
        }
        Why::Neighbour => "从左边的格子出发，它的窗口里几乎是同样的项。".to_owned(),
        Why::Window { enters: Some(enters), leaves: Some(leaves) } => {
            format!("窗口滑动一格：上一行点数和为 {enters} 的格子移入，为 {leaves} 的移出。不论几面，都只需三项。")
        }
        Why::Window { enters: Some(enters), .. } => format!("窗口向右滑动，上一行点数和为 {enters} 的格子移入窗口。"),
        Why::Window { leaves: Some(leaves), .. } => format!("窗口向右滑动，上一行点数和为 {leaves} 的格子移出窗口。"),
        Why::Window { .. } => "窗口向右滑动，但没有项进出，所以与左边的格子相等。".to_owned(),
        Why::FormulaStart => "容斥原理不需要表格：先假装骰子没有最大点数来计数，再修正超出上限的情形。".to_owned(),
        Why::FormulaTerm { past_top: 0, dice, pips, .. } => format!(
            "隔板法：把排成一行的 {pips} 个点分给各个骰子，即在 {1} 个空隙中选 {0} 个，共 C({1},{0}) 种，暂不管上限。",
            dice - 1,
            pips - 1
        ),
        Why::FormulaTerm { past_top, pips, faces, .. } => format!(
            "先给 {past_top} 个骰子各分 {faces} 个点，使其必定超限，再分其余的 {pips} 个。{}这些方案。",
            if past_top % 2 == 1 { "减去" } else { "加回" }
        ),
        Why::Formula { dice, pips, faces, corrected } => {
            let rest = if corrected {
                format!("其余各项修正某个骰子分到超过 {faces} 个点的情形。")
            } else {
                format!("没有哪种分法会让骰子超过 {faces}。")
            };
            format!("C({},{}) 是用隔板把 {pips} 个点分给各个骰子的方案数。{rest}", pips - 1, dice.saturating_sub(1))
        }
        Why::SquaringStart => {
            "一行自乘，就得到骰子数翻倍的那一行。所以按二进制读 n：每一位把骰子翻倍，遇到 1 再加一个。".to_owned()
        }
        Why::SquareTerm { half, first, second } => {
            format!("若前 {half} 个骰子掷出 {first}，后一半就要掷出 {second}，两个方案数相乘。")
        }
        Why::Square { half, sum } => {
            format!("第 {} 行是第 {half} 行的平方：把 {sum} 以各种方式分给前后两半。每平方一次，骰子数翻倍。", 2 * half)
        }
        Why::SeriesStart { sum } => {
            format!("把各个骰子看作多项式相乘，a[s] 就是 x^s 的系数。最小的 a[{sum}] 是每个骰子都取最小点数的情形。")
        }
        Why::SeriesTerm { back } => format!("取往前第 {back} 项，乘以它的系数；点数和每增加一次，系数的变化都相同。"),
        Why::Series { terms, sum } => {
            format!("设骰子为 P，由 A = P^n 得 P·A' = n·P'·A。比较两边的系数，a[{sum}] 只需要前面的 {terms} 项。")
        }
        Why::Mirror { sum, twin } => format!("这些骰子是对称的，{sum} 与 {twin} 的概率相同，后一半不用再算。"),
        Why::LogStart => "每个格子存的是概率的对数，永远不会下溢。没有骰子时概率为 1，ln 1 = 0。".to_owned(),
        Why::LogTerm { face } => format!("若最后一个骰子是 {face}，概率相乘，对数就相加。"),
        Why::LogSum => "每一项是两个对数之和。lse 即 ln(e^x + e^y + …)，计算时先提出最大的一项。".to_owned(),
        Why::CurveStart { mean, deviation } => {
            format!("许多骰子之和接近正态分布。这条曲线的均值是 {mean}，标准差是 {deviation}。")
        }
        Why::Tail { z, near: true } => format!("取曲线下在这个点数和近端之外的面积，近端距均值 {z} 个标准差。"),
        Why::Tail { z, near: false } => format!("减去远端之外的面积，远端距均值 {z} 个标准差。"),
        Why::Area { low, high } => {
            format!(
                "tail(z) 是曲线下 z 个标准差以外的面积。两者之差就是从 {low} 到 {high} 的面积，再除以所有点数和上方的面积。"
            )
        }
    }
}

pub fn idea(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Enumerate => "暴力枚举每一种掷法，统计点数和。",
        Algorithm::Recursion => "自顶向下递归到少一个骰子的情形，同样的子问题会被反复求解。",
        Algorithm::Memo => "记忆化搜索：递归加缓存，每个子问题只解一次。",
        Algorithm::Table => "按状态转移方程逐行填写二维表。",
        Algorithm::TwoArrays => "两个数组交替使用，重用之前先清零。",
        Algorithm::Push => "刷表法：直接算概率，每个格子把自己的一份加给它能到的格子。",
        Algorithm::InPlace => "滚动数组：只用一个数组，从大到小更新。",
        Algorithm::Window => "滑动窗口：由相邻格子加上进入的项、减去离开的项。",
        Algorithm::Formula => "用容斥原理直接算出每个点数和。",
        Algorithm::Squaring => "快速幂：把一行看作多项式，平方一次骰子数就翻倍。",
        Algorithm::Series => "借助生成函数，由前面几项推出下一项。",
        Algorithm::Log => "表中存概率的对数，永远不会下溢。",
        Algorithm::Normal => "取正态曲线下的面积：两端误差很大；若有罕见的面，峰值处也不准。",
        Algorithm::Tilt => "给骰子重新加权，让每一段点数和轮流成为最可能的，再在那里做很短的傅里叶求和。",
        Algorithm::Keep => "按点数从高到低分配，并记住已经放了几个骰子。",
        Algorithm::Combine => "把整行的方案数组合起来，每一部分都用最快的办法。",
    }
}
