//! The help.

use crate::text::phrase::Usage;

pub fn usage(usage: Usage) -> &'static str {
    match usage {
        Usage::About => "Roll n dice: how likely is each sum? With no command, opens the explorer.",
        Usage::Examples => {
            "Examples:\n  dicedp 4d6\n  dicedp table 2d6 --format csv\n  dicedp prob '9d4-6d6' '>0'\n  dicedp prob 2d20kh1+5 15..\n  dicedp stats '5d10!cs>=8'\n  dicedp check Solution.java\n  dicedp tour"
        }
        Usage::Synopsis => "Usage:",
        Usage::CommandsHeading => "Commands",
        Usage::ArgumentsHeading => "Arguments",
        Usage::OptionsHeading => "Options",
        Usage::Table => "Print each sum with its count and probability",
        Usage::Prob => "Answer a question about the sum",
        Usage::Stats => "Print the range, mean, variance, median and modes",
        Usage::Steps => "Print each step of the recurrence, then the filled table",
        Usage::Code => "Print an algorithm as a program in Python, Java or C++",
        Usage::Compare => "Compare the algorithms by work, memory, time and agreement",
        Usage::Mistakes => "Run each classic bug, and say what it does",
        Usage::Check => "Run your solution, and name its bug. This is no sandbox: it runs with your rights",
        Usage::Files => "Source files: .java, .py, .cpp, .cc or .js",
        Usage::Program => "Any program. n replaces {n}, and goes to its standard input",
        Usage::Function => "The function to call, if it is not a judge's",
        Usage::UpTo => "The most dice to try (default: 30)",
        Usage::Seconds => "The time for each n (default: 10)",
        Usage::Output => "Check what a program printed; - is standard input",
        Usage::OutputDice => "How many dice that output is for",
        Usage::Open => "Show its table in the explorer",
        Usage::Tour => "Open the explorer on the guided tour",
        Usage::Completions => "Print a completion script for a shell",
        Usage::Man => "Print the manual page, in roff",
        Usage::Dice => "Dice such as 3, 2d6+1d4-1, 4d6kh3 or '3d[1..5,6:3]'",
        Usage::Question => "A question such as 10, 9..12, 16.. or '>=15'",
        Usage::Modulus => "Also give the count modulo M, such as 1e9+7",
        Usage::Algorithm => "The algorithm",
        Usage::Format => "The form of the output",
        Usage::Mistake => "A bug to put in the program; repeat it for more",
        Usage::Form => "The form of the program, if not each bug's usual one",
        Usage::CodeLanguage => "The language of the code",
        Usage::Probabilities => "Print the form that works in probabilities, not counts",
        Usage::View => "The view to open",
        Usage::Seed => "Make the random rolls repeatable",
        Usage::Stop => "The stop to start at",
        Usage::Shell => "The shell",
        Usage::Lang => "The language, if not the locale's",
        Usage::Ascii => "Draw with ASCII characters only",
        Usage::Help => "Print help",
        Usage::Version => "Print the version",
        Usage::Default => "default",
        Usage::WholeNumber => "a whole number, 0 or more",
    }
}
