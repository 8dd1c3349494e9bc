//! Slides and handouts, each as one HTML file that fetches nothing.

use super::{
    markup::escaped,
    page::{Block, Entry},
    photo::Photo,
};
use crate::text::{Lang, Teach};

pub const END: &str = "</body>\n</html>\n";

fn start(title: &str, style: &str, lang: Lang) -> String {
    let (code, title) = (lang.code(), escaped(title));
    format!(
        r#"<!DOCTYPE html>
<html lang="{code}">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
"#
    )
}

pub fn start_slides(title: &str, lang: Lang) -> String {
    start(title, include_str!("slides.css"), lang)
}

/// `number` counts from 1.
pub fn slide(photo: &Photo, number: usize, of: usize, lang: Lang) -> String {
    let keys = if number == 1 { format!("<span>{}</span> ", lang.teach(Teach::SlideKeys)) } else { String::new() };
    format!("<section>\n{}<footer>{keys}{number} / {of}</footer>\n</section>\n", photo.svg())
}

pub fn end_slides() -> String {
    format!("<script>\n{}</script>\n{END}", include_str!("slides.js"))
}

pub fn start_pages(title: &str, lang: Lang) -> String {
    start(title, include_str!("pages.css"), lang)
}

pub fn page(blocks: &[Block]) -> String {
    format!("<section>\n{}\n</section>\n", blocks.iter().map(block).collect::<Vec<_>>().join("\n"))
}

fn block(block: &Block) -> String {
    match block {
        Block::Title(title) => format!("<h1>{}</h1>", escaped(title)),
        Block::Byline { text, field } => {
            let field = field.as_ref().map(|field| format!(r#"<span class="field">{}</span>"#, escaped(field)));
            format!(r#"<p class="byline"><span>{}</span>{}</p>"#, escaped(text), field.unwrap_or_default())
        }
        Block::Paragraph(text) => format!("<p>{}</p>", escaped(text)),
        Block::Task { number, text } => format!(r#"<p class="task"><b>{number}.</b> {}</p>"#, escaped(text)),
        Block::Answer(text) => format!(r#"<p class="answer">{}</p>"#, escaped(text)),
        Block::Table(rows) => {
            let row = |row: &Vec<Entry>| format!("<tr>{}</tr>\n", row.iter().map(entry).collect::<String>());
            format!("<table>\n{}</table>", rows.iter().map(row).collect::<String>())
        }
        Block::Code { language, lines } => {
            let class = if language.is_some() { "code" } else { "answer" };
            format!(
                r#"<pre class="{class}">{}</pre>"#,
                lines.iter().map(|line| escaped(line) + "\n").collect::<String>()
            )
        }
        Block::Space(lines) => r#"<div class="line"></div>"#.repeat(*lines),
    }
}

fn entry(entry: &Entry) -> String {
    match entry {
        Entry::Heading(text) => format!("<th>{}</th>", escaped(text)),
        Entry::Given(text) => format!("<td>{}</td>", escaped(text)),
        Entry::Blank => r#"<td class="blank"></td>"#.to_owned(),
        Entry::Solved(text) => format!(r#"<td class="blank">{}</td>"#, escaped(text)),
    }
}
