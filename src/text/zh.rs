//! Simplified Chinese.

use super::{
    number::{Unit, bytes, duration, from_log10, grouped, statistic},
    plain::quote,
};
use crate::error::{Cause, Flaw, Limit, Need, Obstacle};
use crate::{
    algorithm::Algorithm,
    lesson::{
        mistake::Mistake,
        quiz::{Slip, Verdict},
    },
    text::{Hint, Label, Say, Topic, Usage, language::Language, phrase::Why},
};

pub const CHINESE: Language = Language {
    code: "zh",
    error,
    label,
    say,
    why,
    idea,
    hint,
    topic,
    usage,
    recipes: [
        "成功次数：五个骰子，5 或 6 算成功，至少成功两次",
        "比大小：两组相减，问差是否大于 0",
        "不均匀的硬币：正面概率 60%，掷十次至少六次正面",
        "六点的权重是其他面的三倍",
        "带加值的检定",
    ],
    gap: "",
};

fn label(label: Label) -> &'static str {
    match label {
        Label::Explore => "探索",
        Label::Steps => "步骤",
        Label::Compare => "对比",
        Label::Mistakes => "常见错误",
        Label::Exact => "精确",
        Label::Approximate => "近似",
        Label::Buggy => "错误程序",
        Label::Refused => "无法运行",
        Label::Computing => "计算中…",
        Label::TooSmall => "窗口太小，按 q 退出。",
        Label::Error => "错误：",
        Label::Sum => "点数和",
        Label::Count => "方案数",
        Label::Probability => "概率",
        Label::ShortProbability => "概率",
        Label::AtLeast => "至少",
        Label::AtMost => "至多",
        Label::Rolled => "实掷",
        Label::Range => "范围",
        Label::Mean => "均值",
        Label::Variance => "方差",
        Label::Deviation => "标准差",
        Label::ShortDeviation => "标准差",
        Label::Median => "中位数",
        Label::Mode | Label::Modes => "众数",
        Label::Total => "总数",
        Label::ExactlyTitle => "每个点数和的概率",
        Label::AtLeastTitle => "不小于该点数和的概率",
        Label::AtMostTitle => "不大于该点数和的概率",
        Label::LogScale => "对数刻度",
        Label::NoCurve => "只有一种点数和，没有正态曲线。",
        Label::DicePrompt => "骰子：",
        Label::DiceExamples => "例如 3d6、2d6+1d4-1、4dF 或 3d[1..5,6:3]",
        Label::QuestionPrompt => "问题：",
        Label::QuestionExamples => "例如 >=15、9..12 或 10；留空则清除。",
        Label::CellPrompt => "跳到格子：",
        Label::CellExamples => "先输入骰子个数，再输入点数和：3 9",
        Label::AnswerPrompt => "你的答案：",
        Label::Face => "点数",
        Label::Weight => "权重",
        Label::CountsTitle => "dp[i][s]：i 个骰子（行）掷出点数和 s（列）的方案数",
        Label::ChancesTitle => "dp[i][s]：i 个骰子（行）掷出点数和 s（列）的概率",
        Label::LogsTitle => "dp[i][s]：i 个骰子掷出点数和 s 的概率的对数",
        Label::LastRowTitle => "只算最后一行，不需要前面各行",
        Label::ArrayTitle => "dp[s]：滚动数组，同时存着新旧两行",
        Label::TreeTitle => "调用树",
        Label::CacheTitle => "缓存：i 个骰子（行），点数和 s（列）",
        Label::OdometerTitle => "当前掷法与各点数和的计数",
        Label::TallyTitle => "当前计数",
        Label::CodeTitle => "代码",
        Label::ResultTitle => "概率",
        Label::Offer => "按 Enter 切换过去。",
        Label::Term => "项",
        Label::Cell => "格",
        Label::Row => "行",
        Label::Call => "次调用",
        Label::Roll => "种",
        Label::Turn => "轮",
        Label::WholeCall => "个和",
        Label::SoFar => "（未完）",
        Label::Again => "重复",
        Label::Cached => "命中",
        Label::OutOfReach => "不可达",
        Label::Stale => "过期",
        Label::TooFar => "距离太远，无法重放。请从这里逐步前进，或减少骰子，或换更快的算法。",
        Label::NoSuchCell => "这次运行中没有这个格子。",
        Label::NoCellYet => "请先走到一个格子。",
        Label::NoQuiz => "测验针对状态转移方程：请选择 table、in-place、memo 或 recursion。",
        Label::BugsCount => "这个程序算的是方案数，所以只显示方案数。",
        Label::RollsNotListed => "（掷法太长，不再列出）",
        Label::Algorithm => "算法",
        Label::Growth => "复杂度",
        Label::Operations => "运算次数",
        Label::ShortOperations => "运算",
        Label::Stored => "格数",
        Label::Time => "用时",
        Label::Result => "结果",
        Label::Differs => "不一致",
        Label::TooSlow => "太慢",
        Label::TooLarge => "太大",
        Label::DoesNotApply => "不适用",
        Label::EstimateNote => "n 个 f 面骰子   ~ 估计值   ± 最大误差",
        Label::GrowthTitle => "估计运算次数",
        Label::MistakeChartTitle => "错误程序的概率；─ 正确值",
        Label::NegativeNote => "✗ 负数",
        Label::HelpTitle => "帮助",
        Label::AnywhereHeading => "通用",
        Label::RecipesHeading => "常用写法：按 d 输入骰子，再按 / 提问",
        Label::TourEnd => "导览到此结束。所有内容都可以随意改动，按 ? 查看按键。",
    }
}

fn say(say: Say) -> String {
    match say {
        Say::Working { percent, old: true } => format!("计算中 {percent}%，画面是旧的"),
        Say::Working { percent, old: false } => format!("计算中 {percent}%"),
        Say::Rolls { total: "1", .. } => "共 1 种掷法".to_owned(),
        Say::Rolls { total, weighted: false } => format!("共 {total} 种掷法"),
        Say::Rolls { total, weighted: true } => format!("总权重 {total}"),
        Say::Grouped { sums, averaged: true } => format!("每柱取 {sums} 个和的均值"),
        Say::Grouped { sums, averaged: false } => format!("每柱跨 {sums} 个和"),
        Say::OneIn(odds) => format!("，平均 {odds} 次出 1 次"),
        Say::Pinned { dice, mean, deviation } => format!("已固定 {dice}：均值 {mean}，标准差 {deviation}"),
        Say::CurveError { error, sum } => format!("正态曲线：最大误差 {error}，在点数和 {sum} 处"),
        Say::Sample { rolls, last, distance } => {
            format!("已掷 {} 次，与精确分布的距离 {distance}；上一次：{last}", grouped(rolls))
        }
        Say::Loading { die } => format!("给骰子加权：{die}"),
        Say::RowTitle { row, finished: true } => format!("第 {row} 行"),
        Say::RowTitle { row, finished: false } => format!("第 {row} 行（进行中）"),
        Say::ArrayRow { row, new: true } => format!("新的第 {row} 行"),
        Say::ArrayRow { row, new: false } => format!("旧的第 {row} 行"),
        Say::Work { operations, stored } => format!("运算 {operations} 次，存 {stored} 格"),
        Say::Repeats { count, cached: true } => format!("缓存命中 {count} 次"),
        Say::Repeats { count, cached: false } => format!("重复求解 {count} 次"),
        Say::Place { unit, step, of: Some(steps) } => format!("第 {step}/{steps} {unit}"),
        Say::Place { unit, step, of: None } => format!("第 {step} {unit}"),
        Say::Speed(speed) => format!("每秒 {speed} 步"),
        Say::EarlierCalls(calls) => format!("… 已完成 {calls} 个"),
        Say::CallsAbove(calls) => format!("… 上面还有 {calls} 层"),
        Say::RollsTitle { dice, sum, count } => format!("为什么是 {count}？{dice} 掷出 {sum} 的掷法"),
        Say::LastFace { face, term } => format!("最后一个骰子是 {face}：{term}"),
        Say::MoreRolls { shown } => format!("… 只列出 {shown} 种"),
        Say::MoreFaces(faces) => format!("… 最后一个骰子还有 {faces} 种点数未列出"),
        Say::AskValue { cell } => format!("{cell} 是多少？请输入方案数，或写出加法算式。"),
        Say::AskSources { cell } => {
            format!("{cell} 由哪些格子相加得到？格式为 行号: 最小的和..最大的和。")
        }
        Say::Verdict(Verdict::Right) => "答对了。".to_owned(),
        Say::Verdict(Verdict::Slipped(slip)) => format!("不对：你{}。", slipped(slip)),
        Say::Verdict(Verdict::Resembles(slip)) => format!("不对。你也许{}。", slipped(slip)),
        Say::Verdict(Verdict::Wrong) => "不对，请看计算过程。".to_owned(),
        Say::Verdict(Verdict::Passed) => "请看计算过程。".to_owned(),
        Say::Score { right, asked } => format!("得分 {right}/{asked}"),
        Say::Bug(Mistake::ShortArray) => "数组少开了一格。".to_owned(),
        Say::Bug(Mistake::Forward) => "滚动数组按点数和从小到大更新。".to_owned(),
        Say::Bug(Mistake::NoReset) => "累加之前没有把格子清零。".to_owned(),
        Say::Bug(Mistake::NoBounds) => "循环到 s = i 为止，却只检查 s - k >= 0。".to_owned(),
        Say::Bug(Mistake::IntegerDivision) => "count / total 用了整数除法。".to_owned(),
        Say::Bug(Mistake::Overflow) => "像常见的 Java 解法那样使用 32 位整数。用 Python 模拟如下：".to_owned(),
        Say::FirstWrong { row, sum, expected, got } => {
            format!("第一个出错的格子：第 {row} 行的 dp[{sum}] 是 {got}，应为 {expected}。")
        }
        Say::Reason { mistake: Mistake::ShortArray, .. } => "下标从 0 开始，所以最大的点数和还需要多一格。".to_owned(),
        Say::Reason { mistake: Mistake::Forward, row, .. } => {
            format!("它读到的左侧格子已是第 {row} 行的新值，同一个骰子被重复计入。")
        }
        Say::Reason { mistake: Mistake::NoReset, .. } => "旧行的值还留在格子里，相当于新骰子能掷出 0。".to_owned(),
        Say::Reason { mistake: Mistake::NoBounds, .. } => {
            "它读到了更早一行留下的过期值。检查 s - k >= i - 1，或让循环一直走到 1 把它们清零，两种改法都对。"
                .to_owned()
        }
        Say::Reason { mistake: Mistake::IntegerDivision, .. } => {
            "每个格子都对，但方案数都小于总数，整除的结果全是 0。".to_owned()
        }
        Say::Reason { mistake: Mistake::Overflow, row: 0, total } => {
            format!("每个格子都还对，但总数已放不下，(int) Math.pow 停在了 {total}。")
        }
        Say::Reason { mistake: Mistake::Overflow, .. } => "方案数超过 2147483647，发生了回绕。".to_owned(),
        Say::Crash { index, len } => format!("程序崩溃：下标 {index} 超出了长度为 {len} 的数组。"),
        Say::Harmless { dice, bites_at: Some(other) } => {
            format!("这个错误在 {dice} 时不会显现，最少要 {other} 才会出错。")
        }
        Say::Harmless { dice, bites_at: None } => format!("这个错误在 {dice} 时不会显现，换成试过的其他个数也一样。"),
        Say::CountCheck { sum, passes: true, .. } => format!("方案数之和为 {sum}，正确。"),
        Say::CountCheck { sum, total, passes: false } => format!("方案数之和为 {sum}，应为 {total}。"),
        Say::ProbabilityCheck { passes: true, .. } => "概率之和为 1。".to_owned(),
        Say::ProbabilityCheck { sum, passes: false } => format!("概率之和为 {sum}，应为 1。"),
        Say::TourTitle { stop, of, title } => format!("导览 {stop}/{of}：{title}"),
        Say::MissingDice => "缺少骰子。请写在命令后面，例如 3d6。".to_owned(),
        Say::MissingQuestion => {
            "缺少问题。它是骰子后面单独的一个参数，可以写 10、9..12，或用 16.. 表示不小于 16。'>15' 要加引号，否则 shell 会把它当作重定向。"
                .to_owned()
        }
        Say::StrayQuestion => "只有 prob 命令接受问题，且只能有一个，如：dicedp prob 3d6 '>=15'".to_owned(),
        Say::ExtraArgument(argument) => {
            format!("多了一个参数：'{argument}'。骰子含空格或花括号时请加引号：'2d6 + 1'、'3d{{1,2,3}}'。")
        }
        Say::UnknownOption(option) => format!("这里没有选项 '{option}'。用 --help 查看可用的选项。"),
        Say::UnknownCommand { name, known } => format!("'{name}' 既不是骰子（如 3d6），也不是命令：{known}。"),
        Say::MissingValue(option) => format!("{option} 需要一个值。用 --help 查看可用的值。"),
        Say::BadValue { option, value, allowed } => format!("{option} 不能是 '{value}'。可用的值：{allowed}。"),
        Say::MisplacedOption(option) => format!("'{option}' 写在了命令前面。请把命令放在最前：dicedp table 3d6。"),
        Say::ConflictingOptions(one, other) => format!("{one} 不能与 {other} 同时使用，请去掉一个。"),
        Say::RepeatedOption(option) => format!("{option} 出现了两次，只能写一次。"),
        Say::NeedsTerminal => "导览需要能移动光标的终端。只要文字的话，可以用：dicedp steps 3d6".to_owned(),
        Say::CannotWrite(cause) => format!("无法写入输出：{cause}"),
        Say::CannotReadKeys(cause) => format!("无法从终端读取按键：{cause}。只要文字的话，可以用：dicedp table 3d6"),
    }
}

fn slipped(slip: Slip) -> String {
    match slip {
        Slip::Shifted => "把窗口错开了一格".to_owned(),
        Slip::SameRow => "读了同一行，而不是上一行".to_owned(),
        Slip::WrongRow => "读错了行，各项应来自上一行".to_owned(),
        Slip::Missing(sum) => format!("漏掉了点数和为 {sum} 的那一项"),
        Slip::Extra(sum) => format!("多加了点数和为 {sum} 的那一项，从那里没有哪一面能到这里"),
        Slip::Unweighted => "忘了乘以各面的权重".to_owned(),
    }
}

fn why(why: Why) -> String {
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
        Why::Buggy { sum } => format!("错误的程序把这些格子加到 dp[{sum}]。"),
        Why::StaleRead { sum, row, wanted } => {
            format!("它读到的 dp[{sum}] 是第 {row} 行的值，而状态转移方程需要第 {wanted} 行。")
        }
        Why::Neighbour => "从左边的格子出发，它的窗口里几乎是同样的项。".to_owned(),
        Why::Window { enters: Some(enters), leaves: Some(leaves) } => {
            format!("窗口滑动一格：上一行点数和为 {enters} 的格子移入，为 {leaves} 的移出。不论几面，都只需三项。")
        }
        Why::Window { enters: Some(enters), .. } => format!("窗口向右滑动，上一行点数和为 {enters} 的格子移入窗口。"),
        Why::Window { leaves: Some(leaves), .. } => format!("窗口向右滑动，上一行点数和为 {leaves} 的格子移出窗口。"),
        Why::Window { .. } => "窗口向右滑动，但没有项进出，所以与左边的格子相等。".to_owned(),
        Why::FormulaStart => "容斥原理不需要表格：先假装骰子没有最大点数来计数，再修正超出上限的情形。".to_owned(),
        Why::FormulaTerm { past_top: 0 } => "先假装骰子没有最大点数，用隔板法计数。".to_owned(),
        Why::FormulaTerm { past_top } => {
            format!("选出 {past_top} 个骰子超过最大点数，{}这些方案。", if past_top % 2 == 1 { "减去" } else { "加回" })
        }
        Why::Formula { sum } => {
            format!("各项正负交替：不设上限掷出 {sum} 的方案，减去一个骰子超限的，加回两个超限的，依此类推。")
        }
        Why::SquareTerm { half, first, second } => {
            format!("若前 {half} 个骰子掷出 {first}，后一半就要掷出 {second}，两个方案数相乘。")
        }
        Why::Square { half, sum } => {
            format!("第 {} 行是第 {half} 行的平方：把 {sum} 以各种方式分给前后两半。每平方一次，骰子数翻倍。", 2 * half)
        }
        Why::SeriesStart { sum } => {
            format!("a[k] 对应最小点数和 {sum} 之上的第 k 个和；a[0] 是每个骰子都取最小点数的情形，其余都由它推出。")
        }
        Why::SeriesTerm { back } => format!("取往前第 {back} 项，乘以由生成函数求导得到的系数。"),
        Why::Series { terms, sum } => format!("点数和 {sum} 只需要前面的 {terms} 项和一次除法，与骰子个数无关。"),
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
            format!("概率约等于正态曲线下从 {low} 到 {high} 的面积，占所有点数和上方面积的比例。")
        }
    }
}

fn idea(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Enumerate => "暴力枚举每一种掷法，统计点数和。",
        Algorithm::Recursion => "自顶向下递归到少一个骰子的情形，同样的子问题会被反复求解。",
        Algorithm::Memo => "记忆化搜索：递归加缓存，每个子问题只解一次。",
        Algorithm::Table => "按状态转移方程逐行填写二维表。",
        Algorithm::InPlace => "滚动数组：只用一个数组，从大到小更新。",
        Algorithm::Window => "滑动窗口：由相邻格子加上进入的项、减去离开的项。",
        Algorithm::Formula => "用容斥原理直接算出每个点数和。",
        Algorithm::Squaring => "快速幂：把一行看作多项式，平方一次骰子数就翻倍。",
        Algorithm::Series => "借助生成函数，由前面几项推出下一项。",
        Algorithm::Log => "表中存概率的对数，永远不会下溢。",
        Algorithm::Normal => "取正态曲线下的面积：中间很准，两端误差很大。",
    }
}

fn hint(hint: Hint) -> (&'static str, &'static str) {
    match hint {
        Hint::Count => ("增减", "增加、减少一个骰子"),
        Hint::Double => ("翻倍", "骰子数翻倍、减半"),
        Hint::Faces => ("面数", "增加、减少一面"),
        Hint::Load => ("加权", "手动给骰子加权"),
        Hint::TypeDice => ("输入", "输入骰子"),
        Hint::Algorithm => ("算法", "下一个、上一个算法"),
        Hint::Views => ("视图", "探索、步骤、对比、常见错误"),
        Hint::Tour => ("导览", "开始或退出导览"),
        Hint::Language => ("English", "切换语言 (English)"),
        Hint::ShowKeys => ("按键", "显示按下的键"),
        Hint::Help => ("帮助", "显示本帮助"),
        Hint::Quit => ("退出", "退出"),
        Hint::Ends => ("首尾", "第一个、最后一个"),
        Hint::Sum => ("选择", "选择点数和（也可用 ↑↓、PgUp、PgDn、鼠标）"),
        Hint::How => ("怎么算", "跳到算出它的那一步"),
        Hint::Mode => ("累计", "恰好、至少或至多"),
        Hint::Log => ("对数", "线性或对数刻度"),
        Hint::Ask => ("提问", "提问，例如 >=15"),
        Hint::Pin => ("固定", "把当前分布固定为轮廓，或取消"),
        Hint::Normal => ("正态", "叠加正态曲线"),
        Hint::Roll => ("实掷", "掷一次；连续掷或停止"),
        Hint::Step => ("单步", "后退、前进一步（也可用 PgUp、PgDn）"),
        Hint::Row => ("整行", "后退、前进一行"),
        Hint::Play => ("播放", "播放或暂停"),
        Hint::Speed => ("速度", "减速、加速"),
        Hint::Grain => ("粒度", "按项、格或行前进"),
        Hint::GoTo => ("跳转", "跳到某个格子（也可点击时间轴）"),
        Hint::Rolls => ("为什么", "列出这个格子对应的掷法"),
        Hint::Percent => ("概率", "方案数或概率"),
        Hint::Quiz => ("测验", "测验：预测下一个格子"),
        Hint::Choose => ("选择", "选择一行（也可用 ←→、PgUp、PgDn）"),
        Hint::StepThrough => ("逐步查看", "逐步查看"),
        Hint::Face => ("点数", "选择一面"),
        Hint::Weight => ("权重", "增大、减小权重"),
        Hint::Accept => ("确定", "确定"),
        Hint::Cancel => ("取消", "取消"),
        Hint::Back => ("关闭", "关闭"),
        Hint::Scroll => ("滚动", "滚动"),
        Hint::Onward => ("继续", "继续"),
        Hint::OtherQuestion => ("换题型", "问数值，或问来源格子"),
        Hint::Reveal => ("看答案", "显示答案"),
        Hint::Leave => ("离开", "清除叠加内容，或离开错误程序"),
    }
}

#[rustfmt::skip]
fn topic(topic: Topic) -> (&'static str, &'static [&'static str]) {
    match topic {
        Topic::OneDie => ("一个骰子", &[
            "掷 n 个骰子，每个点数和的概率是多少？先看一个：六个面对应六个和，各有一种方案，所以每根柱子都是 1/6。",
            "现在真的来掷。◆ 是每一面实际出现的频率，掷得越多，就越贴近柱子。",
        ]),
        Topic::TwoDice => ("两个骰子", &[
            "再加一个骰子，点数和就是 2 到 12。它们的概率还会一样吗？",
            "不一样。36 种掷法是等可能的，11 个点数和却不是：只有 1 加 1 能得到 2。",
            "得到 7 的掷法有六种。所以整个问题就是：数出每个点数和有几种掷法。",
        ]),
        Topic::Explosion => ("为什么不全部枚举？", &[
            "可以像试密码锁一样逐位拨动骰子，试遍所有掷法。每种掷法给它的点数和计数加 1。",
            "最后一个骰子转得最快，第一个最慢。每多一个骰子，掷法就乘以六。",
            "三个骰子只有 216 种，不在话下。那么 30 个骰子，计算机要算多久？",
            "第一行的估计是几千万年。而 memo 和 table 一瞬间就得到了精确结果，下面几站来看它们的办法。",
        ]),
        Topic::Recurrence => ("只看最后一个骰子", &[
            "每个格子是 i 个骰子掷出 s 的方案数。下一格是三个骰子掷出 9：如果最后一个是 4，前两个必须掷出几？",
            "是 5。最后一个骰子的每一面，都对应少一个骰子的同一个问题，答案就在上一行。把这六项相加，就是状态转移方程。",
            "这就是那 25 种掷法，按最后一个骰子分组。每组恰是方程的一项，不重不漏。",
            "每个格子都用同一条规则。点数和变成 10，六个来源就右移一格。",
        ]),
        Topic::Repeats => ("重叠子问题", &[
            "写成递归函数，ways(i,s) 对最后一个骰子的每一面调用自己一次，不可达的点数和返回 0。会不会有重复的调用？",
            "会。算 9 时，六个调用里有五个标着“重复”：前面的点数和已经问过同样的问题。",
            "答案是对的，但请看重复求解了多少次。骰子再多一些，几乎所有的工作都是重复的。",
        ]),
        Topic::Memo => ("记忆化搜索", &[
            "把每个答案存入右边的缓存。那些重复的调用会怎么样？",
            "它们标着“命中”，立即返回，不再展开子树。",
            "每个子问题都只解了一次。再看填满的缓存：它其实是一张表。",
        ]),
        Topic::Table => ("直接填表", &[
            "那就省去递归，直接填表。起点只有一个：零个骰子的点数和是 0，方案数为 1。",
            "第 1 行是一个骰子：每一面各有一种方案。",
            "第 2 行的每个格子，是它左上方六个格子之和；不足六个时，有几个加几个。",
            "第 3 行同样由第 2 行得出。下一格是多少？按 z 开始测验，或继续看答案。",
            "是 21。右边又多了一个来源，六项正好凑齐。",
            "最后把末行除以 216 种掷法，就得到概率。",
        ]),
        Topic::OneArray => ("滚动数组", &[
            "每一行只依赖上一行，所以一个数组就够了。它现在是第 1 行，要改写成第 2 行，该从哪一头开始？",
            "从大的一头。每个格子只读左侧，而那里的旧值还没被覆盖。",
            "新的一行向左推进，覆盖的都是不会再读的格子。",
            "第 3 行同样取代第 2 行。结果与二维表相同，却只用一行的空间。",
        ]),
        Topic::Forward => ("正序更新的错误", &[
            "如果改成从小到大更新，柱子就远离了正确的轮廓。我们一步步看是怎么回事。",
            "dp[3] 读到的 dp[2] 刚被覆盖，只是新旧两个值恰好都是 1，侥幸没错。dp[4] 会得到什么？",
            "本该是 1 + 1 + 1，可 dp[3] 已经是新一行的 2。从这里起，错误越滚越大。",
            "一行检查就能发现它：方案数之和必须是 216。",
        ]),
        Topic::Overflow => ("整数溢出", &[
            "常见的 Java 解法用 32 位整数。11 个骰子时两项检查都能通过，还能撑多久？",
            "到此为止。12 个骰子时总数就放不下了。柱子看着正常，概率之和却超过了 1。",
            "到 14 个，方案数本身也回绕成了负数。应当使用大整数，或直接算概率。",
        ]),
        Topic::Loaded => ("不均匀的骰子", &[
            "轮廓线记住了这些均匀的骰子。如果六点的权重变成其他面的三倍，会怎么样？",
            "柱子偏向了大的点数和。方案数带上了权重，但仍然精确。状态转移方程需要改吗？",
            "几乎不用，每一项乘以对应点数的权重即可：这里是最后一项乘以 3。",
        ]),
        Topic::Bell => ("钟形曲线", &[
            "圆点是均值和标准差都相同的正态曲线，对一个骰子拟合得很差。骰子多了会怎样？",
            "两个骰子就接近多了。注意图下方的最大误差。",
            "十个骰子时，柱子和曲线已经很难分辨，这就是中心极限定理。",
            "1000 个骰子时，最大误差已经极小。那么曲线处处都准吗？",
            "不是。对数刻度显出了两端，曲线在那里差了几百个数量级，只有计数才是对的。",
        ]),
    }
}

fn usage(usage: Usage) -> &'static str {
    match usage {
        Usage::About => "掷 n 个骰子，每个点数和的概率是多少？不带命令时打开交互界面。",
        Usage::Examples => {
            "示例:\n  dicedp 4d6\n  dicedp table 2d6 --format csv\n  dicedp prob '9d4-6d6' '>0'\n  dicedp stats '3d[1..5,6:3]'\n  dicedp tour"
        }
        Usage::Synopsis => "用法:",
        Usage::CommandsHeading => "命令",
        Usage::ArgumentsHeading => "参数",
        Usage::OptionsHeading => "选项",
        Usage::Table => "列出每个点数和的方案数与概率",
        Usage::Prob => "回答关于点数和的问题",
        Usage::Stats => "输出范围、均值、方差、中位数和众数",
        Usage::Steps => "输出递推的每一步和填好的表",
        Usage::Code => "把算法输出为 Python 3 程序",
        Usage::Compare => "对比各算法的运算量、内存、用时和结果",
        Usage::Mistakes => "运行每个常见错误并说明后果",
        Usage::Tour => "打开交互界面并开始导览",
        Usage::Completions => "输出 shell 补全脚本",
        Usage::Man => "输出 roff 格式的手册页",
        Usage::Dice => "骰子，如 3、3d6、2d6+1d4-1 或 '3d[1..5,6:3]'",
        Usage::Question => "问题，如 10、9..12、16.. 或 '>=15'",
        Usage::Algorithm => "算法",
        Usage::Format => "输出格式",
        Usage::Mistake => "改为输出这个错误程序",
        Usage::Probabilities => "输出直接算概率、而不是算方案数的写法",
        Usage::View => "初始视图",
        Usage::Seed => "固定随机种子，使实掷结果可重现",
        Usage::Stop => "从第几站开始",
        Usage::Shell => "shell 的名称",
        Usage::Lang => "语言，默认跟随系统设置",
        Usage::Ascii => "只用 ASCII 字符绘图",
        Usage::Help => "显示帮助",
        Usage::Version => "显示版本",
        Usage::Default => "默认",
        Usage::WholeNumber => "非负整数",
    }
}

fn error(cause: &Cause) -> String {
    match *cause {
        Cause::Input { flaw: found, .. } => flaw(found),
        Cause::Limit(which) => limit(which),
        Cause::UnknownAlgorithm { ref name, ref known } => {
            format!("没有名为 '{}' 的算法。可选：{}。", quote(name), known.join("、"))
        }
        Cause::Refused { algorithm, obstacle: found, instead } => {
            let subject = algorithm.unwrap_or("没有哪种准确的算法能在限制内算完这些骰子。即使是 series");
            let advice = match instead {
                Some("normal") => "可以试试 normal，但它是近似算法，两端误差很大。".to_owned(),
                Some(other) => format!("{other} 可以算。"),
                None => String::new(),
            };
            format!("{subject} {}。{advice}", obstacle(found))
        }
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Needs(what) => format!("要求{}", need(what)),
        Obstacle::Time { log_operations, log_seconds, rolls } => {
            let ((time, of), work) = (duration(log_seconds), from_log10(log_operations));
            let work = if rolls { format!("枚举 {work} 种掷法") } else { format!("累加 {work} 项") };
            format!("需要{work}，大约 {time} {}，超出了时间限制", unit(of))
        }
        Obstacle::Memory { bytes: size, limit } => format!("大约需要 {} 内存，而上限是 {}", bytes(size), bytes(limit)),
    }
}

fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::ExpectedDice => "这里应当是骰子或数字。骰子的写法如 3d6 或 2d6+1d4-1。".to_owned(),
        Flaw::ExpectedFaces => "d 后面应当是面数或点数列表，如 3d6、d%、4dF 或 d[0..9]。".to_owned(),
        Flaw::ExpectedFace => "这里应当是一个点数，如 d[1,2,2,3] 或 d[0..9]。".to_owned(),
        Flaw::ExpectedWeight => "这里应当是权重，如 3、0.9、1/3 或 95%。".to_owned(),
        Flaw::ExpectedComma => "这里应当是逗号或右括号，如 d[1,2,3]。".to_owned(),
        Flaw::ExpectedSign => "后面的内容之前应当有 + 或 -，如 3d6+2。".to_owned(),
        Flaw::ExpectedQuestion => "应当是关于点数和的问题，如 10、9..12、16.. 或 >=15。".to_owned(),
        Flaw::ExpectedCount => "应当是一个方案数，或用 + 连起来的几个方案数。".to_owned(),
        Flaw::ExpectedCell => "应当是骰子个数和点数和，如 3 9。".to_owned(),
        Flaw::ExpectedCells => "应当是行号和点数和，格式为 行号: 最小的和..最大的和，也可以逐个列出。".to_owned(),
        Flaw::NoDice => "这里面没有骰子。骰子要带 d，如 3d6+1。".to_owned(),
        Flaw::NoFaces => "骰子至少要有一面，如 4d6 或 d[1,2,3]。".to_owned(),
        Flaw::NoWeight => "所有点数的权重都是 0。至少要有一个大于 0，如 d[1:0,2:1]。".to_owned(),
        Flaw::NotWhole => "这里必须是整数，如 2。只有各面的权重可以是小数：d[0:0.9,1:0.1]。".to_owned(),
        Flaw::NegativeWeight => "权重不能是负数。请用 0 或更大的数，如 d[1:0,2:3]。".to_owned(),
        Flaw::ZeroDenominator => "这个权重的分母是 0。分数的写法如 1/3。".to_owned(),
        Flaw::BackwardRange => "这个范围写反了。请把较小的数写在前面，如 1..6。".to_owned(),
        Flaw::AmbiguousWeight => {
            "百分比或小于 1 的权重不能与未写权重的点数混用。请给每一面都写上权重，如 d[1..5:10%,6:50%]。".to_owned()
        }
        Flaw::Percentages { total } => {
            format!("百分比之和是 {}%，不是 100%。范围中的每一面都取该权重，如 d[1..5:10%,6:50%]。", statistic(total))
        }
        Flaw::Unsupported => {
            "不支持这种写法：只支持相互独立的骰子之和，如 2d6+1d4-1，不支持取高、舍弃、爆骰、重掷、乘法和圆括号。"
                .to_owned()
        }
        Flaw::Comparison => {
            "骰子里不能写比较，请作为问题单独提出：如 2d6 问 >=7；比较两组骰子则用 3d6-2d8 问 >0。".to_owned()
        }
        Flaw::HugeSum => "点数和不可能这么大，最多 18 位数字。".to_owned(),
        Flaw::Limit(which) => limit(which),
    }
}

fn limit(limit: Limit) -> String {
    let max = grouped(limit.max());
    match limit {
        Limit::Dice => format!("骰子太多：上限是 {max} 个。"),
        Limit::Sums => format!("从最小到最大的点数和太多：上限是 {max} 个。请减少骰子或缩小点数范围。"),
        Limit::Magnitude => format!("数值太大：点数和常数的绝对值上限是 {max}。"),
        Limit::Faces => format!("面数太多：每个骰子的上限是 {max} 面。"),
        Limit::WeightDigits => format!("权重太长：上限是 {max} 位数字，化为整数之后也是如此。"),
        Limit::Characters => format!("输入太长：上限是 {max} 个字符。"),
    }
}

fn need(need: Need) -> String {
    match need {
        Need::PositiveFaces => "所有点数都不小于 1".to_owned(),
        Need::SumsUpTo(most) => format!("点数和不超过 {}，因为它们是数组下标", grouped(most)),
        Need::DiceUpTo(most) => format!("骰子不超过 {} 个，因为每个骰子都是一层调用", grouped(most)),
        Need::Fair => "均匀的骰子，即点数连续且权重相同".to_owned(),
        Need::EqualFair => "相同且均匀的骰子，如 3d6".to_owned(),
        Need::Plain => "相同、均匀且点数从 1 开始的骰子，如 3d6".to_owned(),
        Need::Spread => "不止一种点数和".to_owned(),
    }
}

fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Second => "秒",
        Unit::Minute => "分钟",
        Unit::Hour => "小时",
        Unit::Day => "天",
        Unit::Month => "个月",
        Unit::Year => "年",
    }
}
