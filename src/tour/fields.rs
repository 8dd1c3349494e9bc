//! The keys of a TOML table as typed values. Each keeps its place in the file, for an error to point at.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    blunder::{Blunder, Misread, Wanted},
    slide::Wording,
};
use crate::error::Error;

pub type Read<T> = Result<T, Misread>;

pub struct Fields<'a> {
    pub table: &'a DeTable<'a>,
    pub at: usize,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

/// The room that a text has on a screen of 80 by 24.
#[derive(Clone, Copy)]
pub struct Room {
    pub lines: usize,
    pub columns: usize,
}

impl<'a> Fields<'a> {
    pub fn allow_only(&self, known: &[&'static str]) -> Read<()> {
        let unknown = self.table.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let blunder = Blunder::UnknownKey { key: key.get_ref().to_string(), known: known.to_vec() };
        Err(Misread { at: key.span().start, blunder })
    }

    pub fn get(&self, key: &'static str) -> Option<Field<'a>> {
        Some(Field { key, value: self.table.get(key)? })
    }

    pub fn optional<T>(&self, key: &'static str, read: impl FnOnce(Field<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// A single value is a list of one, and no value an empty one.
    pub fn list<T>(&self, key: &'static str, read: impl FnMut(Field<'a>) -> Read<T>) -> Read<Vec<T>> {
        let Some(field) = self.get(key) else { return Ok(Vec::new()) };
        let values = field.value.get_ref().as_array().map_or(std::slice::from_ref(field.value), |array| array);
        values.iter().map(|value| Field { key, value }).map(read).collect()
    }

    pub fn is_on(&self, key: &'static str) -> Read<bool> {
        Ok(self.optional(key, Field::switch)?.unwrap_or(false))
    }

    /// At this key or, if it was left out, at the start of the table.
    pub fn blame(&self, key: &'static str, blunder: Blunder) -> Misread {
        Misread { at: self.get(key).map_or(self.at, Field::at), blunder }
    }
}

impl<'a> Field<'a> {
    fn at(self) -> usize {
        self.value.span().start
    }

    pub fn blame(self, blunder: Blunder) -> Misread {
        Misread { at: self.at(), blunder }
    }

    fn is_not(self, wanted: Wanted) -> Misread {
        self.blame(Blunder::WrongKind { key: self.key, wanted })
    }

    pub fn fields(self) -> Read<Fields<'a>> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.is_not(Wanted::Slides))?;
        Ok(Fields { table, at: self.at() })
    }

    pub fn switch(self) -> Read<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.is_not(Wanted::Switch))
    }

    /// With quotes or without.
    pub fn number(self) -> Read<i64> {
        let number = match self.value.get_ref() {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            other => other.as_str().and_then(|text| text.trim().parse().ok()),
        };
        number.ok_or_else(|| self.is_not(Wanted::Number))
    }

    /// A whole number needs no quotes.
    pub fn text(self) -> Read<String> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim_end().to_owned()),
            DeValue::Integer(_) => Ok(self.number()?.to_string()),
            _ => Err(self.is_not(Wanted::Text)),
        }
    }

    /// Dice, a question or a cell.
    pub fn notation<T>(self, read: impl FnOnce(&str) -> Result<T, Error>) -> Read<T> {
        read(&self.text()?).map_err(|error| self.blame(Blunder::Dice(error)))
    }

    /// In any letter case.
    pub fn one_of<T>(self, choices: impl IntoIterator<Item = (impl ToString, T)>) -> Read<T> {
        let name = self.text()?;
        let mut known = Vec::new();
        for (choice, value) in choices {
            if choice.to_string().eq_ignore_ascii_case(name.trim()) {
                return Ok(value);
            }
            known.push(choice.to_string());
        }
        // A name with a colon refines another, and is left to the manual.
        known.retain(|name| !name.contains(':'));
        Err(self.blame(Blunder::UnknownName { key: self.key, name, known }))
    }

    /// One text for every language, or a table with one for some of them.
    pub fn wording(self, languages: &[&'static str], room: Room) -> Read<Wording> {
        let Ok(fields) = self.fields() else { return Ok(Wording(vec![("", self.text_within(room)?)])) };
        fields.allow_only(languages)?;
        let mut texts = Vec::new();
        for &code in languages {
            let text = fields.optional(code, |field| Self { key: self.key, ..field }.text_within(room))?;
            texts.extend(text.map(|text| (code, text)));
        }
        Ok(Wording(texts))
    }

    fn text_within(self, Room { lines, columns }: Room) -> Read<String> {
        let text = self.text()?.replace("\r\n", "\n").replace('\t', "    ");
        let options = textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
        if textwrap::wrap(&text, options).len() > lines {
            return Err(self.blame(Blunder::TooLong { key: self.key, lines, columns }));
        }
        Ok(text)
    }
}
