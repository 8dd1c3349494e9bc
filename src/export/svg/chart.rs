//! A chart of bars and curves. Every position in it is a share of its axis, from 0 to 1.

use super::{
    canvas::{Canvas, Font, Heading, LINE, MARGIN, MUTED, TEXT},
    pen::{Fill, Pen},
};
use crate::text::plain;

const WIDTH: f64 = 760.0;
const FIELD_HEIGHT: f64 = 300.0;
const GRID: &str = "#e3e8ec";
const TICK: f64 = 5.0;
/// The least distance between a curve's markers.
const MARKER_GAP: f64 = 11.0;
const SPARSE_MARKER_GAP: f64 = 40.0;
const KEY_WIDTH: f64 = 34.0;
/// A longer family of curves has only some in its legend.
const MOST_KEYS: usize = 12;

pub struct Chart {
    pub heading: Heading,
    pub across: Axis,
    pub up: Axis,
    pub bars: Vec<Bar>,
    pub curves: Vec<Curve>,
    /// What the fills of the bars mean.
    pub keys: Vec<(Fill, String)>,
}

pub struct Axis {
    pub name: String,
    pub ticks: Vec<(f64, String)>,
}

pub struct Bar {
    pub left: f64,
    pub right: f64,
    pub height: f64,
    pub fill: Fill,
}

pub struct Curve {
    pub name: String,
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
}

/// Where the bars and curves are drawn.
struct Field {
    left: f64,
    width: f64,
    foot: f64,
}

impl Field {
    fn place(&self, (across, up): (f64, f64)) -> (f64, f64) {
        (self.left + across * self.width, self.foot - up * FIELD_HEIGHT)
    }
}

impl Chart {
    pub fn svg(&self) -> String {
        let mut canvas = Canvas::new(WIDTH, &self.heading.title);
        canvas.heading(&self.heading);
        let labels = self.up.ticks.iter().map(|(_, label)| Font::PLAIN.width(label)).fold(0.0, f64::max);
        let left = MARGIN + LINE + labels + 3.0 * TICK;
        let field = Field { left, width: WIDTH - MARGIN - left, foot: canvas.y + LINE + FIELD_HEIGHT };

        self.draw_grid(&field, &mut canvas);
        for bar in &self.bars {
            let ((left, top), (right, _)) = (field.place((bar.left, bar.height)), field.place((bar.right, 0.0)));
            // Thin bars overlap a little, so that no seams show between them.
            let gap = if right - left > 4.0 { (right - left) * 0.07 } else { -0.25 };
            let height = (field.foot - top).max(0.6);
            canvas.rectangle([left + gap, field.foot - height, right - left - 2.0 * gap, height], bar.fill.paint());
        }
        self.draw_foot(&field, &mut canvas);
        for curve in &self.curves {
            draw_curve(curve, &field, &mut canvas);
        }
        canvas.y = field.foot + 2.5 * LINE;
        self.draw_legend(&mut canvas, left);
        canvas.finish()
    }

    fn draw_grid(&self, field: &Field, canvas: &mut Canvas) {
        for (share, label) in &self.up.ticks {
            let (left, y) = field.place((0.0, *share));
            canvas.rule((left, y), (left + field.width, y), GRID);
            canvas.text(left - 1.5 * TICK, y + TEXT / 3.0, label, Font::RIGHT);
        }
        canvas.upright_text(MARGIN + TEXT - 2.0, field.foot - FIELD_HEIGHT / 2.0, &self.up.name);
    }

    fn draw_foot(&self, field: &Field, canvas: &mut Canvas) {
        canvas.rule((field.left, field.foot), (field.left + field.width, field.foot), MUTED);
        for (share, label) in &self.across.ticks {
            let (x, _) = field.place((*share, 0.0));
            canvas.rule((x, field.foot), (x, field.foot + TICK), MUTED);
            if x + Font::PLAIN.width(label) / 2.0 < WIDTH {
                canvas.text(x, field.foot + LINE, label, Font::CENTRED);
            }
        }
        let middle = field.left + field.width / 2.0;
        canvas.text(middle, field.foot + 2.0 * LINE, &self.across.name, Font { colour: MUTED, ..Font::CENTRED });
    }

    /// The keys flow in lines under the chart.
    fn draw_legend(&self, canvas: &mut Canvas, left: f64) {
        let columns = Font::PLAIN.columns_in(WIDTH - MARGIN - left - KEY_WIDTH);
        // Keys of curves alone stand in columns.
        let widest = self.curves.iter().map(|curve| Font::PLAIN.width(&curve.name)).fold(0.0, f64::max);
        let least = if self.keys.is_empty() { widest } else { 0.0 };
        let mut x = f64::INFINITY;
        let mut label = |canvas: &mut Canvas, name: &str| {
            let name = plain::cut(name, columns);
            let width = KEY_WIDTH + Font::PLAIN.width(&name).max(least);
            if x + width > WIDTH - MARGIN {
                x = left;
                canvas.y += LINE;
            }
            canvas.text(x + KEY_WIDTH, canvas.y, &name, Font::PLAIN);
            x += width + TEXT;
            (x - width - TEXT, canvas.y - TEXT / 3.0)
        };
        for (fill, name) in &self.keys {
            let (x, y) = label(canvas, name);
            canvas.rectangle([x, y - 6.0, KEY_WIDTH - 8.0, 12.0], fill.paint());
        }
        let shown = self.curves.len().min(MOST_KEYS);
        for place in 0..shown {
            let curve = &self.curves[place * (self.curves.len() - 1) / (shown - 1).max(1)];
            let (x, y) = label(canvas, &curve.name);
            curve.pen.draw(canvas, &format!("M{x:.1} {y:.1}h{}", KEY_WIDTH - 8.0), &[(x + KEY_WIDTH / 2.0 - 4.0, y)]);
        }
    }
}

fn draw_curve(curve: &Curve, field: &Field, canvas: &mut Canvas) {
    let points: Vec<_> = curve.points.iter().map(|&point| field.place(point)).collect();
    let path: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    let gap = points.windows(2).map(|pair| pair[1].0 - pair[0].0).fold(f64::INFINITY, f64::min);
    let is_dense = gap < MARKER_GAP && !matches!(curve.pen, Pen::Points);
    let every = if is_dense { (SPARSE_MARKER_GAP / gap).ceil() as usize } else { 1 };
    let marked: Vec<_> = points.iter().copied().step_by(every).collect();
    if !points.is_empty() {
        curve.pen.draw(canvas, &format!("M{}", path.join(" ")), &marked);
    }
}
