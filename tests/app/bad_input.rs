//! Bad input gets status 2, no output, and one message that names the cause.

use crate::support::command;

#[test]
fn each_message_names_its_cause() {
    let long = "d6+".repeat(4000);
    let cases: &[(&[&str], &str)] = &[
        (&["table", "abc"], "like 3d6"),
        (&["table", "4d0"], "at least one face, as in 4d6 or d[1,2,3].\n  4d0\n    ^\n"),
        (&["table", "d[]"], "at least one face"),
        (&["table", "d[1:0]"], "weight 0"),
        (&["table", "d[1:-1,2]"], "cannot be negative"),
        (&["table", "2.5d6"], "whole number"),
        (&["table", "3d6 2"], "Expected + or -"),
        (&["table", "d[1..5,6:50%]"], "ambiguous"),
        (&["table", "4d6kh3"], "only sums of independent dice"),
        (&["table", "3d6!"], "only sums of independent dice"),
        (&["table", "2d6*2"], "only sums of independent dice"),
        (&["table", "9999999999999999d5"], "1,000,000 in a pool"),
        (&["table", "0d[1..999999999]"], "1,000,000 on a die"),
        (&["table", &long], "10,000 characters"),
        (&["table", "3\u{1b}[31m"], "3\u{FFFD}[31m"),
        (&["table", "3", "--algorithm", "\u{1b}x"], "enumerate, recursion"),
        (&["table", "3", "--format", "xml"], "text, csv"),
        (&["table", "3", "--format"], "needs a value"),
        (&["table", "3", "--format", "csv", "--format", "json"], "twice"),
        (&["table", "3", "--view", "steps"], "no option '--view'"),
        (&["table", "--frmat", "csv"], "no option '--frmat'"),
        (&["table", "30d6", "--algorithm", "enumerate"], "walk 2.2e23 rolls"),
        (&["table", "4dF", "--algorithm", "in-place"], "1 or more"),
        (&["table", "396d6", "--algorithm", "push"], "a double can hold"),
        (&["table", "2d[1,90000000]", "--algorithm", "two-arrays"], "index its array"),
        (&["table", "100000d[1..5,6:3]"], "Try normal"),
        (&["table", "3d1", "3d2", "3d3"], "quote the dice"),
        (&["3d1", "3d2"], "quote the dice"),
        (&["table"], "dice are missing"),
        (&["prob", "3d6"], "16.."),
        (&["prob", "3d6", "12..9"], "backward"),
        (&["prob", "3d6", "9999999999999999999"], "18 digits"),
        (&["prob", "3d6", "10", "--mod", "0"], "from 1 to"),
        (&["prob", "3d6", "10", "--mod", "-7"], "such as 1000000007"),
        (&["prob", "3d6", "10", "--mod", "7", "--algorithm", "log"], "log is approximate"),
        (&["prob", "1000000d6", ">3500000", "--mod", "7"], "fewer dice"),
        (&["prob", "100000d[1..5,6:3]", ">400000", "--mod", "7"], "leave out --mod"),
        (&["table", "3s6"], "like 3d6"),
        (&["table", "3d6>2d8"], "3d6-2d8 with >0"),
        (&["3d6", ">=15"], "dicedp prob"),
        (&["mistakes", "2d16000"], "time limit"),
        (&["steps", "d[1,2,9000000]"], "of memory"),
        (&["tabel", "3"], "nor a command"),
        (&["3d6", "table", "4"], "before the command"),
        (&["steps", "5d1", "--algorithm", "normal"], "more than one possible sum"),
        (&["code", "3", "--mistake", "forward", "--algorithm", "memo"], "one of: in-place"),
        (&["steps", "3", "--mistake", "forward", "--mistake", "wrong-row"], "one --mistake at a time"),
        (&["steps", "3d6+1", "--mistake", "forward"], "numbered from 1"),
        (&["code", "3", "--mistake", "missing-face:last"], "missing-face:first"),
        (&["code", "3", "--mistake", "assign", "--probabilities"], "does not go with"),
        (&["code", "27", "--in", "java"], "long holds these counts only up to 26 dice. Try fewer dice, or --in python"),
        (&["code", "3", "--in", "cpp", "--algorithm", "series"], "seven forms are in C++. Try --algorithm table"),
        (&["code", "3dF", "--in", "java"], "numbered from 1. Try 3d6, or --in python"),
        (&["code", "30000d1", "--algorithm", "memo"], "at most 10,000 dice"),
        (&["mistakes", "2d6+1"], "numbered from 1"),
        (&["tour", "--stop", "13"], "11, 12"),
        (&["tour"], "needs a terminal"),
        (&["check"], "source files, or --"),
        (&["check", "--output", "-"], "--dice N"),
        (&["check", "a.py", "--up-to", "-1"], "from 1 to 395"),
        (&["check", "a.py", "--seconds", "NaN"], "0.01..3600"),
        (&["check", "a.py", "b.py", "--open"], "one program"),
        (&["--seed", "-1"], "whole number"),
        (&["table", "4d0", "--lang", "zh"], "至少要有一面"),
    ];
    for (arguments, cause) in cases {
        let output = command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}: {message}");
        assert!(message.contains(cause) && !message.contains('\u{1b}'), "{arguments:?}: {message}");
    }
}
