//! The guided tour. A stop is a state of the explorer, and a move is what a user might do there.

use ratatui::layout::Rect;

use super::{
    action::{
        Action,
        Action::{Down, Enter, GoTo, KeepRolling, Last, Log, Next, Normal, Pick, Pin, Select, Show},
        Edit, View,
    },
    widgets::{Screen, Tone, padded, split_bottom, split_top, wrap},
};
use crate::{
    algorithm::{Algorithm, Cell},
    solution::Fault,
    text::{Lang, Say, Topic, plain},
};

pub struct Stop {
    topic: Topic,
    /// Of six faces.
    pub dice: u32,
    pub algorithm: Algorithm,
    pub view: View,
    pub setup: &'static [Action],
    /// One press of the clicker plays one of these.
    moves: &'static [&'static [Action]],
}

const fn stop(
    topic: Topic,
    dice: u32,
    algorithm: Algorithm,
    view: View,
    setup: &'static [Action],
    moves: &'static [&'static [Action]],
) -> Stop {
    Stop { topic, dice, algorithm, view, setup, moves }
}

const fn cell(row: u32, sum: i64) -> Action {
    GoTo(Cell { row, sum })
}

const fn count(dice: u32) -> Action {
    Action::Edit(Edit::Count(dice))
}

#[rustfmt::skip]
pub const STOPS: &[Stop] = &[
    stop(Topic::OneDie, 1, Algorithm::Table, View::Explore, &[], &[&[KeepRolling]]),
    stop(Topic::TwoDice, 1, Algorithm::Table, View::Explore, &[], &[&[count(2), Select(2)], &[Select(7)]]),
    stop(Topic::Explosion, 3, Algorithm::Enumerate, View::Steps, &[Next],
        &[&[Down, Next, Next, Next], &[Last], &[Show(View::Compare), count(30)]]),
    stop(Topic::Recurrence, 3, Algorithm::Table, View::Steps, &[cell(3, 8)],
        &[&[cell(3, 9)], &[Enter], &[cell(3, 10)]]),
    stop(Topic::Repeats, 3, Algorithm::Recursion, View::Steps, &[cell(3, 3)], &[&[cell(3, 9)], &[Last]]),
    stop(Topic::Memo, 3, Algorithm::Memo, View::Steps, &[cell(3, 3)], &[&[cell(3, 9)], &[Last]]),
    stop(Topic::Table, 3, Algorithm::Table, View::Steps, &[],
        &[&[cell(1, 6)], &[cell(2, 5)], &[cell(3, 7)], &[cell(3, 8)], &[Last]]),
    stop(Topic::OneArray, 3, Algorithm::InPlace, View::Steps, &[], &[&[cell(2, 12)], &[cell(2, 5)], &[cell(3, 9)]]),
    stop(Topic::Forward, 3, Algorithm::InPlace, View::Mistakes, &[Pick(Fault::Forward as usize)],
        &[&[Show(View::Mistakes), Enter], &[cell(2, 4)], &[Show(View::Mistakes)]]),
    stop(Topic::Overflow, 13, Algorithm::InPlace, View::Mistakes, &[Pick(Fault::CountOverflow as usize)],
        &[&[count(14)], &[Pick(Fault::TotalOverflow as usize), count(12)]]),
    stop(Topic::Loaded, 3, Algorithm::Table, View::Explore, &[Pin],
        &[&[Action::Edit(Edit::Weigh { face: 6, weight: 3 })], &[Show(View::Steps), cell(3, 9)]]),
    stop(Topic::Bell, 1, Algorithm::Series, View::Explore, &[Normal],
        &[&[count(2)], &[count(10)], &[count(1000)], &[Log]]),
];

#[derive(Clone, Copy, Debug)]
pub struct Tour {
    pub stop: usize,
    played: usize,
}

/// What a press of the clicker leads to.
pub enum Cue {
    Play(&'static [Action]),
    Visit(usize),
    End,
}

impl Tour {
    pub fn at(stop: usize) -> Self {
        Self { stop, played: 0 }
    }

    pub fn go_on(&mut self) -> Cue {
        if let Some(actions) = STOPS[self.stop].moves.get(self.played) {
            self.played += 1;
            Cue::Play(actions)
        } else if self.stop + 1 < STOPS.len() {
            Cue::Visit(self.stop + 1)
        } else {
            Cue::End
        }
    }

    /// To the start of this stop or, from there, to the one before.
    pub fn go_back(&mut self) -> Cue {
        Cue::Visit(if self.played > 0 { self.stop } else { self.stop.saturating_sub(1) })
    }

    /// Room for the stop's longest caption, so that the view above keeps still.
    pub fn rows(self, lang: Lang, columns: u16) -> usize {
        let rows = |caption: &&str| wrap(caption, Tone::Strong, columns.saturating_sub(2)).len();
        1 + lang.topic(STOPS[self.stop].topic).1.iter().map(rows).max().unwrap_or(0)
    }

    /// Draws at the foot of `area`, and returns what is left above.
    pub fn draw(self, screen: &mut Screen, area: Rect) -> Rect {
        let stop = &STOPS[self.stop];
        let (title, captions) = screen.lang.topic(stop.topic);
        let lines = wrap(captions[self.played], Tone::Strong, area.width - 2);
        let [above, panel] = split_bottom(area, self.rows(screen.lang, area.width));
        let [rule, text] = split_top(panel, 1);
        let title = screen.lang.say(Say::TourTitle { stop: self.stop + 1, of: STOPS.len(), title });
        let moves = "•".repeat(self.played + 1) + &"○".repeat(stop.moves.len() - self.played);
        let heading = format!("━ {title}  {moves} ");
        let rest = "━".repeat(usize::from(rule.width).saturating_sub(plain::width(&heading)));
        screen.put(rule, 0, 0, &(heading + &rest), Tone::Key);
        screen.lines(padded(text), &lines);
        above
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_has_its_caption_in_every_language() {
        for (lang, stop) in Lang::all().flat_map(|lang| STOPS.iter().map(move |stop| (lang, stop))) {
            assert_eq!(lang.topic(stop.topic).1.len(), stop.moves.len() + 1, "{:?} in {}", stop.topic, lang.code());
        }
    }
}
