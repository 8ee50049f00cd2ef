//! Draws the summary of a review: its accuracy, its grades and its graph.

use super::{Action, Reviewing};
use crate::coach::{Aim, Grade, Summary, Verdict};
use crate::screens::toolkit::{marks, Chart, Surface, Ui, GAP, MARGIN, RADIUS, TARGET};
use crate::ui::{vec2, Color, Rect, TextSize, TextStyle, Vec2};
use crate::words;
use std::f32::consts::TAU;

const RING_STEPS: usize = 64;
/// The least diameter, in layout units, at which the accuracy ring shows its name. A smaller one
/// has room only for its figure.
const RING_WITH_NAME: f32 = 76.0;

fn color_of(grade: Grade) -> Color {
    match grade {
        Grade::Best => marks::GOOD,
        Grade::Good => Color::hex(0x84c06a),
        Grade::Mistake => Color::hex(0xe8920c),
        Grade::Blunder => marks::BAD,
    }
}

/// Figures are pale while the review can still change them.
fn ink_of(ui: &Surface, review: &Summary) -> Color {
    ui.theme
        .ink
        .faded(if review.is_done() { 1.0 } else { 0.45 })
}

pub(super) fn draw_grades(ui: &mut Surface, card: Rect, review: &Summary) {
    let theme = ui.theme;
    ui.card(card, RADIUS, theme.surface);
    let mut inner = card.padded(MARGIN, GAP);
    let ring = inner.cut_left(inner.h);
    draw_accuracy(ui, ring, review);
    inner.cut_left(MARGIN);
    let columns = if inner.h < 76.0 { 2 } else { 1 };
    let rows = inner.grid(columns, Grade::ALL.len() / columns, 0.0);
    for (grade, row) in Grade::ALL.into_iter().zip(rows) {
        let mut row = row.padded(4.0, 0.0);
        // A count must be nearer to its own name than to the next column's.
        row.cut_right(if columns == 2 {
            (row.w - 130.0 * ui.growth()).max(0.0)
        } else {
            0.0
        });
        let name = ui.word(&format!("grade.{}", grade.name()));
        let count = match review.verdict {
            Some(Verdict::Forgiving) => "–".into(),
            _ => ui.strings.number(review.count(grade) as u64),
        };
        ui.describe(row, format!("{name}: {count}"));
        ui.disc(row.cut_left(12.0).centre(), 5.0, color_of(grade));
        row.cut_left(6.0);
        let style = TextStyle::black(TextSize::Body, ink_of(ui, review));
        let width = (ui.text_width(&count, style) + 6.0).min(0.3 * row.w);
        ui.text(&count, row.cut_right(width), style.trailing());
        ui.text(
            name,
            row,
            TextStyle::bold(TextSize::Body, theme.ink).leading(),
        );
    }
}

fn draw_accuracy(ui: &mut Surface, place: Rect, review: &Summary) {
    let theme = ui.theme;
    let width = 0.11 * place.h;
    ui.ring(place, place.h / 2.0, width, theme.ink.faded(0.1));
    let accuracy = review.is_telling.then_some(review.accuracy);
    let sweep = TAU * f32::from(accuracy.unwrap_or(0)) / 100.0;
    let point = |step: usize| {
        let (sin, cos) = (sweep * step as f32 / RING_STEPS as f32).sin_cos();
        place.centre() + vec2(sin, -cos) * (place.h - width) / 2.0
    };
    if sweep > 0.0 {
        ui.stroke(
            &Vec::from_iter((0..=RING_STEPS).map(point)),
            width,
            marks::GOOD,
        );
    }
    let figure = accuracy.map_or("–".into(), |percent| ui.strings.percent(percent));
    let name = ui.word("review.accuracy");
    ui.describe(place, format!("{name}: {figure}"));
    let mut words = place.padded(0.2 * place.w, 0.25 * place.h);
    if place.h >= RING_WITH_NAME {
        let style = TextStyle::bold(TextSize::Caption, theme.soft_ink);
        ui.text(name, words.cut_bottom(0.36 * words.h), style);
    }
    let style = TextStyle::black(TextSize::Heading, ink_of(ui, review));
    ui.text(&figure, words, style);
}

pub(super) fn draw_graph(ui: &mut Ui<Action>, card: Rect, screen: &Reviewing) {
    let (review, chosen) = (&screen.review, screen.chosen_turn());
    let title = if review.is_done() {
        words::aim(ui.strings, review.aim, screen.kind.ruleset.name)
    } else {
        ui.strings.fill(
            "review.progress",
            &[&ui.strings.percent(review.percent_done)],
        )
    };
    let answers = [ui.word("review.no"), ui.word("review.yes")];
    let chart = match review.aim {
        Aim::Winnable => Chart::up_to(ui, card, &title, answers),
        _ => Chart::begin(ui, card, &title),
    };
    let length = (review.end - review.first).max(1) as f32;
    let point = |turn: usize, chance| chart.point((turn - review.first) as f32 / length, chance);
    let points: Vec<Vec2> = review
        .chances
        .iter()
        .map(|&(turn, it)| point(turn, it))
        .collect();
    let theme = ui.theme;
    // A world's own colour may be red, which would read as bad news.
    chart.draw_line(ui, &points, marks::GOOD);
    for &(turn, cost) in &review.mistakes {
        let at = point(turn, 0.0);
        let at = at.with_y(height_at(&points, at.x).unwrap_or(at.y));
        ui.disc(at, 3.0, color_of(Grade::of(cost)));
    }
    let mut taken = Rect::default();
    for note in &review.notes {
        let mut at = point(note.turn, note.chances.map_or(0.0, |it| it[0]));
        at.y = height_at(&points, at.x).unwrap_or(at.y);
        let radius = if chosen == Some(note.turn) { 7.0 } else { 4.5 };
        ui.disc(at, radius + 2.0, theme.surface);
        ui.disc(at, radius, color_of(note.grade()));
        // A dot that is too near the previous one gets no hit area. "Next mistake" still reaches
        // it.
        let target = Rect::new(at.x - TARGET / 2.0, card.y, TARGET, card.h);
        if target.intersection(taken).is_empty() && card.x <= target.x {
            let label = ui.strings.fill("review.move", &[&note.turn]);
            let (control, _) = ui.hit(target, &label, Action::Choose(note.turn));
            control.selected = Some(chosen == Some(note.turn));
            taken = target;
        }
    }
}

fn height_at(line: &[Vec2], x: f32) -> Option<f32> {
    let pair = line
        .windows(2)
        .find(|pair| pair[0].x <= x && x <= pair[1].x)?;
    let share = (x - pair[0].x) / (pair[1].x - pair[0].x).max(f32::EPSILON);
    Some(pair[0].lerp(pair[1], share).y)
}
