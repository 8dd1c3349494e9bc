//! The views and the commands.

use crate::{
    lesson::{
        mistake::Mistake,
        quiz::{Slip, Verdict},
    },
    text::{
        numeral::grouped,
        phrase::{Hint, Label, Say},
    },
};

pub fn label(label: Label) -> &'static str {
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
        Label::TwoArraysTitle => "两个数组交替：读一个，写另一个",
        Label::FanTitle => "dp 的每个格子把概率分给 next 的几个格子",
        Label::TreeTitle => "调用树",
        Label::CacheTitle => "缓存：i 个骰子（行），点数和 s（列）",
        Label::OdometerTitle => "当前掷法与各点数和的计数",
        Label::TallyTitle => "当前计数",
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
        Label::NoQuiz => "测验针对状态转移方程：请选择 table、two-arrays、in-place、memo 或 recursion。",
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

pub fn say(say: Say) -> String {
    match say {
        Say::Working { percent, old: true } => format!("计算中 {percent}%，画面是旧的"),
        Say::Working { percent, old: false } => format!("计算中 {percent}%"),
        Say::Rolls { total: "1", .. } => "共 1 种掷法".to_owned(),
        Say::Rolls { total, weighted: false } => format!("共 {total} 种掷法"),
        Say::Rolls { total, weighted: true } => format!("总权重 {total}"),
        Say::Grouped { sums, averaged: true } => format!("每柱取 {sums} 个和的均值"),
        Say::Grouped { sums, averaged: false } => format!("每柱跨 {sums} 个和"),
        Say::OneIn(odds) => format!("，平均 {odds} 次出 1 次"),
        Say::CountModulo { modulus, remainder, dice, weighted } => {
            let weights = if weighted { "，每种按各面权重之积计" } else { "" };
            format!("方案数 mod {modulus} = {remainder}（统计的是 {dice} 的掷法{weights}）")
        }
        Say::Pinned { dice, mean, deviation } => format!("已固定 {dice}：均值 {mean}，标准差 {deviation}"),
        Say::CurveError { error, sum } => format!("正态曲线：最大误差 {error}，在点数和 {sum} 处"),
        Say::Sample { rolls, last, distance } => {
            format!("已掷 {} 次，与精确分布的距离 {distance}；上一次：{last}", grouped(rolls))
        }
        Say::Loading { die } => format!("给骰子加权：{die}"),
        Say::CodeTitle(language) => format!("代码：{language}"),
        Say::RowTitle { row, finished: true } => format!("第 {row} 行"),
        Say::RowTitle { row, finished: false } => format!("第 {row} 行（进行中）"),
        Say::ArrayRow { row, new: true } => format!("新的第 {row} 行"),
        Say::ArrayRow { row, new: false } => format!("旧的第 {row} 行"),
        Say::Flag { flag, row, reads: false } => format!("flag = {flag}：dp[{flag}] 存着第 {row} 行"),
        Say::Flag { flag, row, reads: true } => format!("flag = {flag}：dp[{flag}] 写第 {row} 行，dp[{}] 存着第 {} 行", 1 - flag, row - 1),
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
        Say::ModulusNeedsCounts { algorithm, instead } => format!("--mod 需要精确的方案数，而 {algorithm} 对这些骰子只能给出近似值。可以改用 {instead}。"),
        Say::ModulusOutOfReach => "--mod 需要精确的方案数，但在时间和内存限制内，没有精确算法能算这些骰子。请减少骰子，或去掉 --mod 只求近似概率。".to_owned(),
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

pub fn hint(hint: Hint) -> (&'static str, &'static str) {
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
