//! Pages that cover the view and scroll: the help, and the rolls that a cell counts.

use ratatui::layout::Rect;

use super::{
    screen::{Line, Screen, padded, wrap},
    theme::Tone,
};
use crate::{
    dice::Dice,
    error::Error,
    lesson::breakdown::{Breakdown, LastFace},
    text::{Label, Lang, Say, numeral, plain},
    tui::{
        action::{Action, View},
        job::Job,
        keymap,
        keymap::Scope,
    },
};

/// The rows and the columns that the screen's frame and the popup's border take.
const FRAME: u16 = 4;

enum Content {
    Help(View),
    Rolls { dice: Dice, sum: i64, found: Option<Result<Breakdown, Error>> },
}

pub struct Popup {
    content: Content,
    scroll: usize,
}

impl Popup {
    pub fn help(view: View) -> Self {
        Self { content: Content::Help(view), scroll: 0 }
    }

    pub fn rolls(dice: Dice, sum: i64) -> Self {
        Self { content: Content::Rolls { dice, sum, found: None }, scroll: 0 }
    }

    pub fn is_help(&self) -> bool {
        matches!(self.content, Content::Help(_))
    }

    pub fn job(&self) -> Option<Job> {
        let Content::Rolls { dice, sum, found: None } = &self.content else { return None };
        Some(Job::Breakdown { dice: dice.clone(), sum: *sum })
    }

    pub fn accept(&mut self, breakdown: Result<Breakdown, Error>) {
        if let Content::Rolls { found, .. } = &mut self.content {
            *found = Some(breakdown);
        }
    }

    pub fn update(&mut self, action: Action, lang: Lang, (columns, rows): (u16, u16)) {
        let page = usize::from(rows.saturating_sub(FRAME));
        let last = self.lines(lang, columns.saturating_sub(FRAME)).len().saturating_sub(page);
        let scroll = self.scroll.min(last);
        self.scroll = last.min(match action {
            Action::Down => scroll + 1,
            Action::Up => scroll.saturating_sub(1),
            Action::Next => scroll + page,
            Action::Previous => scroll.saturating_sub(page),
            Action::First => 0,
            Action::Last => last,
            _ => scroll,
        });
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let lang = screen.lang;
        let title = match &self.content {
            Content::Help(_) => lang.label(Label::HelpTitle).to_owned(),
            Content::Rolls { found: Some(Ok(found)), .. } => lang.say(Say::RollsTitle {
                dice: &plain::cut(&found.dice.to_string(), 24),
                sum: found.sum,
                count: &numeral::value(&found.count, 12),
            }),
            Content::Rolls { .. } => String::new(),
        };
        let inner = padded(screen.pane(area, &title));
        let lines = self.lines(lang, inner.width);
        let first = self.scroll.min(lines.len().saturating_sub(inner.height.into()));
        let end = lines.len().min(first + usize::from(inner.height));
        screen.lines(inner, &lines[first..end]);
        if lines.len() > end - first {
            screen.caption(
                area,
                &format!("{} {}-{end}/{}", if end < lines.len() { '↓' } else { '↑' }, first + 1, lines.len()),
                Tone::Key,
            );
        }
    }

    fn lines(&self, lang: Lang, columns: u16) -> Vec<Line> {
        match &self.content {
            Content::Help(view) => help(*view, lang, columns),
            Content::Rolls { found: None, .. } => wrap(lang.label(Label::Computing), Tone::Faint, columns),
            Content::Rolls { found: Some(Err(error)), .. } => wrap(&lang.error(error), Tone::Wrong, columns),
            Content::Rolls { found: Some(Ok(found)), .. } => {
                let groups = found.groups.iter().flat_map(|group| rolls(found, group, lang, columns));
                groups
                    .chain((found.more_groups > 0).then(|| (lang.say(Say::MoreFaces(found.more_groups)), Tone::Strong)))
                    .collect()
            }
        }
    }
}

/// The keys of the view at hand come first.
fn help(view: View, lang: Lang, columns: u16) -> Vec<Line> {
    let entry = |term: &str, width: usize, meaning: &str| {
        let lines = wrap(meaning, Tone::Plain, columns.saturating_sub(width as u16)).into_iter().enumerate();
        lines
            .map(|(index, (text, tone))| (plain::pad_right(if index == 0 { term } else { "" }, width) + &text, tone))
            .collect::<Vec<_>>()
    };
    let keys = |heading: Label, scopes: &[Scope]| {
        let entries = scopes.iter().flat_map(|&scope| keymap::bindings(scope));
        (
            heading,
            entries
                .flat_map(|binding| entry(&format!("  {}", binding.shown), 12, lang.hint(binding.hint).1))
                .collect::<Vec<_>>(),
        )
    };
    let recipes = lang
        .recipes()
        .flat_map(|(dice, question, meaning)| entry(&format!("  {dice:18}{question}"), 26, meaning))
        .collect();
    let first = [
        keys(view.label(), &[Scope::View(view)]),
        keys(Label::AnywhereHeading, &[Scope::Browsing, Scope::Always]),
        (Label::RecipesHeading, recipes),
    ];
    let others =
        View::ALL.into_iter().filter(|&other| other != view).map(|other| keys(other.label(), &[Scope::View(other)]));
    let section = |(heading, lines): (Label, Vec<Line>)| {
        [vec![(String::new(), Tone::Plain)], wrap(lang.label(heading), Tone::Key, columns), lines].concat()
    };
    first.into_iter().chain(others).flat_map(section).skip(1).collect()
}

/// One term of the recurrence, and the rolls behind it.
fn rolls(found: &Breakdown, group: &LastFace, lang: Lang, columns: u16) -> Vec<Line> {
    let times = if group.weight == 1 { String::new() } else { format!("{} × ", group.weight) };
    let term = format!(
        "{times}dp[{}][{}] = {times}{}",
        found.dice.count() - 1,
        found.sum - group.face,
        numeral::value(&group.rest, 20)
    );
    let roll = |(faces, weight): &(Vec<i64>, num_bigint::BigUint)| {
        let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
        format!(
            "({}){}",
            faces.join(","),
            if found.dice.is_weighted() { format!("×{}", numeral::count(weight, 12)) } else { String::new() }
        )
    };
    let mut items: Vec<_> = group.rolls.iter().map(roll).collect();
    if group.cut {
        items.push(if items.is_empty() {
            lang.label(Label::RollsNotListed).to_owned()
        } else {
            lang.say(Say::MoreRolls { shown: items.len() })
        });
    }
    // A roll is never broken across lines, unless it is longer than one.
    let options = textwrap::Options::new(usize::from(columns).max(4))
        .initial_indent("  ")
        .subsequent_indent("  ")
        .word_separator(textwrap::WordSeparator::AsciiSpace);
    let mut lines = wrap(&lang.say(Say::LastFace { face: group.face, term: &term }), Tone::Marked, columns);
    lines.extend(textwrap::wrap(&items.join(" "), options).into_iter().map(|line| (line.into_owned(), Tone::Plain)));
    lines
}
