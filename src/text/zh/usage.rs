//! The help.

use crate::text::phrase::Usage;

pub fn usage(usage: Usage) -> &'static str {
    match usage {
        Usage::About => "掷 n 个骰子，每个点数和的概率是多少？不带命令时打开交互界面。",
        Usage::Examples => {
            "示例:\n  dicedp 4d6\n  dicedp table 2d6 --format csv\n  dicedp prob '9d4-6d6' '>0'\n  dicedp prob 2d20kh1+5 15..\n  dicedp stats '5d10!cs>=8'\n  dicedp check Solution.java\n  dicedp tour"
        }
        Usage::Synopsis => "用法:",
        Usage::CommandsHeading => "命令",
        Usage::ArgumentsHeading => "参数",
        Usage::OptionsHeading => "选项",
        Usage::Table => "列出每个点数和的方案数与概率",
        Usage::Prob => "回答关于点数和的问题",
        Usage::Stats => "输出范围、均值、方差、中位数和众数",
        Usage::Steps => "输出递推的每一步和填好的表",
        Usage::Code => "把算法输出为 Python、Java 或 C++ 程序",
        Usage::Compare => "对比各算法的运算量、内存、用时和结果",
        Usage::Mistakes => "运行每个常见错误并说明后果",
        Usage::Check => "运行你的解法并指出错误。这不是沙箱：程序以你的权限运行",
        Usage::Files => "源文件：.java、.py、.cpp、.cc 或 .js",
        Usage::Program => "任意程序。n 会替换 {n}，也会写入标准输入",
        Usage::Function => "要调用的函数（不是判题的函数名时）",
        Usage::UpTo => "最多试几个骰子（默认：30）",
        Usage::Seconds => "每个 n 的时限，单位为秒（默认：10）",
        Usage::Output => "检查程序已有的输出；- 表示标准输入",
        Usage::OutputDice => "该输出对应几个骰子",
        Usage::Open => "在交互界面中显示它的表",
        Usage::Tour => "打开交互界面并开始导览",
        Usage::Completions => "输出 shell 补全脚本",
        Usage::Man => "输出 roff 格式的手册页",
        Usage::Dice => "骰子，如 3、2d6+1d4-1、4d6kh3 或 '3d[1..5,6:3]'",
        Usage::Question => "问题，如 10、9..12、16.. 或 '>=15'",
        Usage::Modulus => "同时给出方案数对 M 取模的结果，如 1e9+7",
        Usage::Algorithm => "算法",
        Usage::Format => "输出格式",
        Usage::Mistake => "给程序加入这个错误，可以多次给出",
        Usage::Form => "程序的写法，默认用每种错误最常见的写法",
        Usage::CodeLanguage => "代码的语言",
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
