//! The frame around the views: the top line, the footer and the panels above it.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::{layout::Rect, style::Style};

use super::{
    action::{Action, View},
    app::{App, Mode},
    keymap,
    keymap::Binding,
    widgets::{Screen, Tone, padded, split_bottom, split_top, wrap},
};
use crate::text::{Label, Say, plain};

const SMALLEST: (u16, u16) = (30, 10);

/// `progress` is the worker's, once it has taken more than a moment.
pub fn draw(app: &App, progress: Option<u64>, screen: &mut Screen, area: Rect) {
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        return screen.lines(area, &wrap(screen.lang.label(Label::TooSmall), Tone::Plain, area.width));
    }
    let [top, rest] = split_top(area, 1);
    let [mut body, footer] = split_bottom(rest, 1);
    draw_top(app, screen, top);
    draw_footer(app, screen, padded(footer));

    let old = match app.view {
        View::Explore => app.explore.is_old(&app.session),
        View::Steps => app.steps.is_old(),
        View::Compare => app.compare.is_old(&app.session),
        View::Mistakes => app.mistakes.is_old(&app.session),
    };
    if let Some(notice) = &app.session.notice {
        let lines = wrap(notice, Tone::Wrong, body.width - 2);
        let [above, panel] = split_bottom(body, lines.len());
        screen.lines(padded(panel), &lines);
        body = above;
    }
    if let Some(tour) = app.caption() {
        body = tour.draw(screen, body);
    }
    body = match &app.mode {
        Mode::Popup(popup) => return popup.draw(screen, body),
        Mode::Typing(prompt) => prompt.draw(screen, body),
        Mode::Loading(loader) => loader.draw(&app.session, screen, body),
        Mode::Browsing => body,
    };
    match app.view {
        View::Explore => app.explore.draw(screen, body),
        View::Steps => app.steps.draw(
            app.steps.mistake.and_then(|mistake| app.mistakes.report(mistake, &app.session.dice)),
            screen,
            body,
        ),
        View::Compare => app.compare.draw(&app.session, screen, body),
        View::Mistakes => app.mistakes.draw(screen, body),
    }
    if let Some(percent) = progress {
        if old {
            screen.buffer.set_style(body, Style::new().dim());
        }
        let text = format!(" {} ", screen.lang.say(Say::Working { percent, old }));
        let [line, _] = split_top(padded(body), 1);
        let start = usize::from(line.width).saturating_sub(plain::width(&text));
        // A wide character that the text would cut in half is blanked whole.
        if start > 0 && line.height > 0 && plain::width(screen.buffer[(line.x + start as u16 - 1, line.y)].symbol()) > 1
        {
            screen.glyph(line, start - 1, 0, ' ', Tone::Plain);
        }
        screen.put(line, start, 0, &text, Tone::Inverse);
    }
}

fn draw_top(app: &App, screen: &mut Screen, area: Rect) {
    let (lang, session, columns) = (screen.lang, &app.session, usize::from(area.width));
    let (ran, status) = match app.view {
        View::Explore => app.explore.status(session),
        View::Steps => app.steps.status(session),
        View::Compare => (session.algorithm.name(), None),
        View::Mistakes => app.mistakes.status(),
    };
    let tail = [ran]
        .into_iter()
        .chain(status.map(|status| lang.label(status)))
        .map(|part| format!(" · {part}"))
        .collect::<String>();
    let dice = session.dice.to_string();

    // Where the line is short, only the view on show keeps its name.
    let tab = |view: View, named: bool| match (view as usize + 1, lang.label(view.label())) {
        (number, name) if view == app.view => format!("[{number} {name}]"),
        (number, name) if named => format!(" {number} {name} "),
        (number, _) => format!(" {number} "),
    };
    let named = View::ALL.map(|view| plain::width(&tab(view, true))).iter().sum::<usize>()
        + plain::width(&tail)
        + dice.len()
        + 3
        <= columns;
    let mut x = 1;
    for view in View::ALL {
        let end =
            screen.put(area, x, 0, &tab(view, named), if view == app.view { Tone::Selected } else { Tone::Plain });
        screen.target(area, x..end, 0, Action::Show(view));
        x = end;
    }
    let room = columns.saturating_sub(x + 2);
    let summary = plain::cut(&(plain::cut(&dice, room.saturating_sub(plain::width(&tail)).max(8)) + &tail), room);
    screen.put_before(area, columns - 1, 0, &summary, Tone::Strong);
}

fn draw_footer(app: &App, screen: &mut Screen, area: Rect) {
    let mut room = usize::from(area.width);
    for key in app.keys.iter().flatten().rev() {
        let name = format!(" {} ", key_name(*key));
        screen.put_before(area, room, 0, &name, Tone::Inverse);
        room = room.saturating_sub(plain::width(&name) + 1);
    }

    let lang = screen.lang;
    let all: Vec<_> = keymap::in_force(&app.scopes()).filter(|binding| binding.rank < 10).collect();
    let mut by_rank: Vec<&Binding> = all.clone();
    by_rank.sort_by_key(|binding| binding.rank);
    room += 2;
    by_rank.retain(|binding| {
        let left = room.checked_sub(plain::width(binding.shown) + plain::width(lang.hint(binding.hint).0) + 3);
        left.inspect(|&left| room = left).is_some()
    });
    let mut x = 0;
    for binding in all.into_iter().filter(|binding| by_rank.iter().any(|kept| std::ptr::eq(*kept, *binding))) {
        x = screen.put(area, x, 0, binding.shown, Tone::Key) + 1;
        x = screen.put(area, x, 0, lang.hint(binding.hint).0, Tone::Plain) + 2;
    }
}

fn key_name(key: KeyEvent) -> String {
    match key.code {
        KeyCode::Left => "←".to_owned(),
        KeyCode::Right => "→".to_owned(),
        KeyCode::Up => "↑".to_owned(),
        KeyCode::Down => "↓".to_owned(),
        code => plain::quote(&code.to_string()),
    }
}
