//! Errors and refusals.

use crate::{
    error::{Cause, Flaw, Instead, Limit, Need, Obstacle, Work},
    text::{
        numeral::{Unit, bytes, duration, from_log10, grouped, statistic},
        plain::quote,
    },
};

pub fn error(cause: &Cause) -> String {
    match *cause {
        Cause::Input { flaw: found, .. } => flaw(found),
        Cause::Limit(which) => limit(which),
        Cause::UnknownAlgorithm { ref name, ref known } => {
            format!("没有名为 '{}' 的算法。可选：{}。", quote(name), known.join("、"))
        }
        Cause::Refused { algorithm, obstacle: found, instead } => {
            let subject = algorithm.unwrap_or("没有哪种准确的算法能在限制内算完这些骰子。即使是 series");
            let advice = match instead {
                Some(Instead::Rough(other)) => format!("可以试试 {other}，但它是近似算法，两端误差很大。"),
                Some(Instead::Accurate(other)) => format!("{other} 可以算。"),
                None => String::new(),
            };
            format!("{subject} {}。{advice}", obstacle(found))
        }
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Needs(what) => format!("要求{}", need(what)),
        Obstacle::Time { log_operations, log_seconds, work } => {
            let (time, of) = duration(log_seconds);
            let count = from_log10(log_operations);
            let work = match work {
                Work::Rolls => format!("枚举 {count} 种掷法"),
                Work::Terms => format!("累加 {count} 项"),
            };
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
        Flaw::ExpectedQuestion => "应当是关于点数和的问题，如 10、9..12、16..、>=15、!=7 或列表 7,11。".to_owned(),
        Flaw::ExpectedCount => "应当是一个方案数，或用 + 连起来的几个方案数。".to_owned(),
        Flaw::ExpectedCell => "应当是骰子个数和点数和，如 3 9。".to_owned(),
        Flaw::ExpectedCells => "应当是行号和点数和，格式为 行号: 最小的和..最大的和，也可以逐个列出。".to_owned(),
        Flaw::ExpectedModulus => "模数须是 1 到 1e38 之间的整数，如 1000000007、1e9+7 或 10^9+7。".to_owned(),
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
        Flaw::ThousandsOrList { first, group } => {
            format!("这可能是一个和，也可能是两个。一个请写 {first}{group:03}，两个请加空格写成“{first}, {group}”。")
        }
        Flaw::NegatedList => "!= 只接一个和，且须单独使用。要排除多个，请列出其余的，如 ..6, 8..10, 12..".to_owned(),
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
        Need::WithinDouble => "每种掷法的概率都在 double 的范围内，即不小于 2e-308".to_owned(),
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
