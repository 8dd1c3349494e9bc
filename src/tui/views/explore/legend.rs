//! The lines under Explore's panes. Each begins with the marker that it explains.

use crate::{
    dice::Question,
    distribution::Chance,
    engine::{Fit, Survey},
    figure::{OverlayKind, Overview},
    lesson::random::Sample,
    number::Wide,
    text::{Lang, Say, numeral, plain},
    tui::widgets::{Line, Tone, overlay_glyph},
};

const COUNT_COLUMNS: usize = 11;
const DICE_COLUMNS: usize = 30;
const FACES_COLUMNS: usize = 18;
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
    let last = format!("{} → {}", numeral::list(&sample.faces, FACES_COLUMNS), sample.sum);
    lang.say(Say::Sample { rolls: sample.rolls, last: &last, distance: &distance })
}
