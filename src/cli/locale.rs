//! The language that the environment asks for, by the rules of gettext.

use std::env;

use crate::text::Lang;

/// The first wish that there is a translation for, or else English.
pub fn language() -> Lang {
    // The first of these that is set hides the others.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Lang::default();
    }
    let mut wishes: Vec<_> = variable("LANGUAGE").unwrap_or_default().split(':').map(str::to_owned).collect();
    match locale {
        Some(locale) => wishes.push(locale),
        // Windows and macOS have a list in their settings.
        None => wishes.extend(sys_locale::get_locales()),
    }
    wishes.iter().find_map(|name| Lang::named(name)).unwrap_or_default()
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
