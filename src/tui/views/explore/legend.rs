//! The lines under Explore's panes. Each begins with the marker that it explains.

use crate::{
    dice::Question,
    distribution::Chance,
    engine::{Fit, Survey},
    figure::{OverlayKind, Overview},
    lesson::{random::Sample, roller::Fall},
    number::Wide,
    text::{Lang, Say, numeral, plain},
    tui::widgets::{Line, Tone, overlay_glyph},
};

const COUNT_COLUMNS: usize = 11;
const DICE_COLUMNS: usize = 30;
const FACES_COLUMNS: usize = 18;
/// For dice with marks on them.
const FALLS_COLUMNS: usize = 48;
const REMARK_COLUMNS: usize = 150;
const MEAN_DIGITS: u32 = 5;
const DEVIATION_DIGITS: u32 = 4;
const DISTANCE_PLACES: usize = 2;

pub fn lines(overview: &Overview, lang: Lang) -> Vec<Line> {
    let survey = overview.survey;
    let mut lines = Vec::new();
    let selected = overview.mode.question(overview.selected);
    lines.push(line('▲', answer(survey, &selected, lang), Tone::Selected));
    if let Some(question) = overview.question {
        lines.push(line('━', answer(survey, question, lang), Tone::Marked));
    }
    lines.push(line(' ', lang.statistics(&survey.statistics), Tone::Plain));
    for remark in lang.remarks(survey.dice()) {
        lines.push(line(' ', plain::cut(&remark, REMARK_COLUMNS), Tone::Faint));
    }
    if let Some(pinned) = overview.pinned {
        lines.push(overlay_line(OverlayKind::Pinned, pin_summary(pinned, overview.question, lang)));
    }
    if let Some(fit) = overview.fit {
        lines.push(overlay_line(OverlayKind::Normal, fit_summary(fit, lang)));
    }
    if let Some(sample) = overview.sample {
        lines.push(overlay_line(OverlayKind::Rolled, sample_summary(sample, survey, lang)));
    }
    lines
}

fn line(marker: char, text: String, tone: Tone) -> Line {
    (format!("{marker} {text}"), tone)
}

fn overlay_line(kind: OverlayKind, text: String) -> Line {
    line(overlay_glyph(kind), text, Tone::Plain)
}

fn answer(survey: &Survey, question: &Question, lang: Lang) -> String {
    let ratio = survey.ratio(&question.ranges());
    let chance = survey.profile.chance_of_any(&question.ranges());
    lang.answer(question, ratio, chance, COUNT_COLUMNS)
}

fn pin_summary(pinned: &Survey, question: Option<&Question>, lang: Lang) -> String {
    let exact = pinned.accuracy.is_exact();
    let mut dice = plain::cut(&pinned.dice().to_string(), DICE_COLUMNS);
    if !exact {
        dice += &format!(" ({})", lang.exactness(false));
    }
    let moments = &pinned.statistics.moments;
    let mean = numeral::decimal(&moments.mean, MEAN_DIGITS);
    let deviation = numeral::statistic_to(moments.deviation(), DEVIATION_DIGITS);
    let mut summary = lang.say(Say::Pinned { dice: &dice, mean: &mean, deviation: &deviation });
    if let Some(question) = question {
        let relation = numeral::relation(pinned.profile.chance_of_any(&question.ranges()), exact);
        summary += &format!("   {} {relation}", lang.event(question));
    }
    summary
}

fn fit_summary(fit: Fit, lang: Lang) -> String {
    let error = numeral::percent(Chance::rounded(Wide::from(fit.largest_error), false));
    lang.say(Say::CurveError { error: &error, sum: fit.worst_sum })
}

fn sample_summary(sample: &Sample, survey: &Survey, lang: Lang) -> String {
    let distance = Wide::from(sample.distance(&survey.profile.distribution));
    let distance = numeral::column_percent(Chance::rounded(distance, false), DISTANCE_PLACES);
    let falls: Vec<_> = sample.falls.iter().map(fall).collect();
    let columns = if survey.dice().expression.is_plain_sum() { FACES_COLUMNS } else { FALLS_COLUMNS };
    let last = format!("{} → {}", plain::cut(&falls.join(", "), columns), sample.sum);
    lang.say(Say::Sample { rolls: sample.rolls, last: &last, distance: &distance })
}

/// `6!` exploded, `1↑3` met a floor, `8✓` succeeded, `(1r)` was rerolled and `(2)` dropped.
fn fall(fall: &Fall) -> String {
    let mut text = fall.face.to_string();
    if let Some(bound) = fall.clamped {
        text += &format!("{}{bound}", if bound > fall.face { '↑' } else { '↓' });
    }
    let marks = [(fall.rerolled, 'r'), (fall.exploded, '!'), (fall.succeeded, '✓')];
    text.extend(marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)));
    if fall.rerolled || fall.dropped { format!("({text})") } else { text }
}
