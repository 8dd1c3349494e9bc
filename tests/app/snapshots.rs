//! Whole screens, pinned. After a change that is meant, `INSTA_UPDATE=always cargo test snapshots` writes them
//! afresh, and the diff is there to be looked at.

use dicedp::Algorithm;
use ratatui::layout::Rect;

use crate::support::Ui;

const PROJECTOR: Rect = Rect::new(0, 0, 80, 24);
const LARGE: Rect = Rect::new(0, 0, 120, 40);
const SMALL: Rect = Rect::new(0, 0, 60, 20);

/// Opens the explorer with these arguments, presses the keys, and holds the screen against its snapshot.
fn pin(name: &str, size: Rect, arguments: &str, script: &str) {
    let arguments: Vec<_> = arguments.split_whitespace().collect();
    let mut ui = Ui::open(&arguments);
    ui.buffer.resize(size);
    ui.draw().press(script);
    let screen: Vec<_> = ui.text().lines().map(|line| without_time(line.trim_end())).collect();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screen.join("\n"));
    });
}

/// Blanks a measured time such as `4.5 us`. An estimate starts with `~`, and stays.
fn without_time(line: &str) -> String {
    for unit in [" ns ", " us ", " ms ", " s "] {
        let Some((before, after)) = line.split_once(unit) else { continue };
        let rest = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        if rest.len() < before.len() && rest.ends_with("  ") {
            let width = line.len() - rest.len() - after.len();
            return format!("{rest}{:>width$}{after}", "t ");
        }
    }
    line.to_owned()
}

#[test]
fn real_dice() {
    pin("real_explore", PROJECTOR, "5d10!cs>=8 --seed 1", "r");
    pin("real_state", PROJECTOR, "4d6kh3 --view steps", "");
    pin("real_keep", PROJECTOR, "4d6kh3 --view steps", "/3 4 14<enter>");
    pin("real_keep_large", LARGE, "4d6kh3 --view steps", "/3 4 14<enter>");
    pin("real_hands", PROJECTOR, "4d6kh3 --view steps", "/3 4 14<enter><enter>");
    pin("real_making", PROJECTOR, "max(2d6ro<=2,d8) --view steps", "");
    pin("real_making_chinese", SMALL, "4d6ro1kh3 --view steps --lang zh", "");
    pin("real_compare", PROJECTOR, "4d6kh3 --view compare", "");
}

#[test]
fn explore() {
    pin("explore", PROJECTOR, "", "");
    pin("explore_large", LARGE, "10", "/>=40<enter>");
    pin("explore_small", SMALL, "", "");
    pin("explore_at_least", PROJECTOR, "", "m/9..12<enter>");
    pin("explore_log_scale", PROJECTOR, "100 --algorithm series", "nl");
    pin("explore_overlays", PROJECTOR, "--seed 1", &format!("pw<up><up><enter>n{}", "r".repeat(40)));
    pin("explore_pins", PROJECTOR, "3d4+1 --pin 2d6+3 --pin d12+3 --pin 4d6kh3 --pin 2d8", "/12..<enter>");
    pin("explore_pins_thin", PROJECTOR, "20 --pin 16d6 --pin 24d6 --pin 10d12 --pin 35d3", "");
    pin("explore_stand_in", PROJECTOR, "100000", "");
    pin("explore_chinese", PROJECTOR, "--lang zh", "pn+/15..<enter>");
}

#[test]
fn steps_of_every_algorithm() {
    for algorithm in Algorithm::ALL {
        pin(&format!("steps_{algorithm}"), PROJECTOR, &format!("--algorithm {algorithm}"), "<left><enter>");
    }
}

#[test]
fn steps() {
    pin("steps_start", PROJECTOR, "--view steps", "");
    pin("steps_term", PROJECTOR, "--view steps", "/3 8<enter>gg<right><right><right><right>");
    pin("steps_end", PROJECTOR, "--view steps", "<end>");
    pin("steps_probabilities", PROJECTOR, "--view steps", "/3 9<enter>%");
    pin("steps_loaded", PROJECTOR, "2d[1..5,6:3]+d4-1 --view steps", "/3 9<enter>");
    pin("steps_large", LARGE, "10 --view steps", "/7 24<enter>");
    pin("steps_wide", Rect::new(0, 0, 160, 45), "--view steps", "/3 12<enter>");
    pin("steps_map", PROJECTOR, "60 --view steps", "v/36 126<enter>");
    pin("steps_vast", LARGE, "60 --view steps", "/36 126<enter>");
    pin("steps_small", SMALL, "--view steps", "/3 9<enter>");
    pin("steps_deep_tree", LARGE, "5 --view steps --algorithm recursion", "/5 11<enter><right><right>");
    pin("steps_cpp", PROJECTOR, "--view steps --algorithm memo --in cpp", "/3 9<enter>");
    pin("steps_quiz", PROJECTOR, "--view steps", "/3 8<enter>z");
    pin("steps_quiz_marked", PROJECTOR, "--view steps", "/3 8<enter>z23<enter>");
    pin("steps_chinese", PROJECTOR, "--view steps --lang zh", "/3 9<enter>");
    pin("steps_chinese_window", PROJECTOR, "--view steps --lang zh --algorithm window", "/3 9<enter>");
}

#[test]
fn compare_and_mistakes() {
    pin("compare", PROJECTOR, "20 --view compare", "");
    pin("compare_large", LARGE, "20 --view compare", "<home>");
    pin("mistakes", PROJECTOR, "--view mistakes", "<down>");
    pin("mistakes_overflow", PROJECTOR, "14 --view mistakes", "");
    pin("mistakes_stepped", PROJECTOR, "4 --view mistakes --in java", "<down><down>a<enter><right>");
    pin("mistakes_chinese", PROJECTOR, "--view mistakes --lang zh", "<down><down>");
}

#[test]
fn what_opens_over_a_view() {
    pin("help", PROJECTOR, "", "?");
    pin("rolls", PROJECTOR, "--view steps", "/3 9<enter><enter>");
    pin("bad_dice", PROJECTOR, "", "d4d0<enter>");
    pin("loading", PROJECTOR, "", "w<up>");
    pin("tour", PROJECTOR, "tour --stop 4", "<pgdn>");
    pin("tour_recap", PROJECTOR, "tour --stop 11", "<pgup><pgup>");
    pin("tour_chinese", PROJECTOR, "tour --stop 6 --lang zh", "<pgdn>");
}
