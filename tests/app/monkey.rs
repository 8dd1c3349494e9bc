//! Seeded random keys, clicks, pastes and resizes. `DICEDP_SEQUENCES` says how many sequences.

use std::{env, time::Duration};

use crossterm::event::{Event, MouseButton, MouseEventKind};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use ratatui::layout::Rect;

use crate::support::{Ui, keys, mouse};

const KEYS: &str = "+-][fFwdaAaA12223344tLK?mlpnrR /g%z<>05<enter><enter><enter><esc><esc><tab><back><left><right><right><right><up><down><down><home><end><pgup><pgdn>";
const PASTES: [&str; 24] = [
    "0d6",
    "5d1",
    "d1",
    "40d6",
    "100d[2,4,6]",
    "-3dF+7",
    "2d[1..5,6:3]-d4",
    "d[-1000000000,1000000000]",
    "3d[0,1,900]",
    "2d300",
    "2000d1",
    "70000d6",
    "999999d[1:99999999999999999999,2]",
    "4d[1:1,2:999999999999999999999999999999]",
    "3d[1000000,1000001]",
    "d[1,3]+d[2,6]",
    "4d6kh3",
    ">=15",
    "-9..9",
    "3 9",
    "2: 3..8",
    "\u{1b}[2J\n",
    "【宽字符】",
    "",
];

/// One sequence of events.
pub fn sequence(seed: u64) -> Vec<Event> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (keys, enter) = (keys(KEYS), keys("<enter>"));
    let mut events = Vec::new();
    for _ in 0..24 {
        match random.random_range(0..20) {
            0 | 1 => {
                let (columns, rows) = *[(8, 4), (50, 16), (50, 16), (100, 30), (100, 30), (100, 30), (400, 200)]
                    .choose(&mut random)
                    .unwrap();
                events.push(Event::Resize(
                    random.random_range(columns / 9 * 4..=columns),
                    random.random_range(rows / 9 * 4..=rows),
                ));
            }
            2 | 3 => {
                let kind =
                    *[MouseEventKind::Down(MouseButton::Left), MouseEventKind::ScrollDown].choose(&mut random).unwrap();
                events.push(mouse(kind, random.random_range(0..90), random.random_range(0..26)));
            }
            4 | 5 => events.extend([Event::Paste((*PASTES.choose(&mut random).unwrap()).to_owned()), enter[0].clone()]),
            _ => events.push(keys.choose(&mut random).unwrap().clone()),
        }
    }
    events
}

#[test]
fn random_events_neither_panic_nor_hang() {
    let sequences = env::var("DICEDP_SEQUENCES").map_or(300, |count| count.parse().unwrap());
    for seed in 0..sequences {
        println!("seed {seed}");
        let mut ui = Ui::open(&["--seed", "1", "--lang", ["en", "zh"][seed as usize % 2]]);
        for event in sequence(seed) {
            if let Event::Resize(columns, rows) = event {
                ui.buffer.resize(Rect::new(0, 0, columns, rows));
            }
            ui.explorer.send(event);
            ui.explorer.tick();
            ui.explorer.settle(Duration::from_micros(500));
            ui.draw();
        }
        // Whatever the worker was doing, it must give way and answer.
        ui.buffer.resize(Rect::new(0, 0, 80, 24));
        keys("<esc><esc>d2d7<enter>1").into_iter().for_each(|key| ui.explorer.send(key));
        ui.settle().shows("2d7");
    }
}
