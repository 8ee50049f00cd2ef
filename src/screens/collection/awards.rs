//! The Collection's list of achievements, each with its badge, what earns it and how near it is.

use crate::rules::Award;
use crate::screens::toolkit::{Surface, GAP, MARGIN, RADIUS};
use crate::session::achievements::{self, Progress};
use crate::store::Tally;
use crate::ui::{vec2, Rect, Sprite, TextSize, TextStyle};

/// So many of the nearest achievements head the list. The rest follow the earned ones, which would
/// otherwise lie under dozens of faint rows.
const NEXT_UP: usize = 3;
const BADGE_SIDE: f32 = 56.0;
const BAR_HEIGHT: f32 = 8.0;

pub(super) struct AwardList {
    earned: Vec<(Award, Progress)>,
    /// The achievements that are still to be earned, the nearest first.
    to_come: Vec<(Award, Progress)>,
}

impl AwardList {
    pub(super) fn of(tally: &Tally) -> Self {
        let all = achievements::nearest_first(tally).into_iter();
        let (earned, to_come) = all.partition(|it| it.1.is_earned());
        Self { earned, to_come }
    }

    pub(super) fn draw(&self, ui: &mut Surface, column: &mut Rect) {
        ui.section_for(column, "title.awards");
        let (earned, all) = (self.earned.len(), Award::ALL.len());
        let (next, later) = self.to_come.split_at(NEXT_UP.min(self.to_come.len()));
        for (heading, awards) in [
            (ui.word("awards.next").into(), next),
            (
                ui.strings.fill("awards.summary", &[&earned, &all]),
                &self.earned,
            ),
            (ui.word("awards.later").into(), later),
        ] {
            if !awards.is_empty() {
                ui.prose(column, &heading);
            }
            for &(award, progress) in awards {
                draw_row(ui, column, award, progress);
            }
        }
    }
}

fn draw_row(ui: &mut Surface, column: &mut Rect, award: Award, progress: Progress) {
    let theme = ui.theme;
    let (name, how) = (ui.word(award.title_key()), ui.word(award.how_key()));
    let is_earned = progress.is_earned();
    let count = (progress.is_measured() && !is_earned).then(|| {
        // Only a tile is a large power of two, and tiles are written without commas.
        let write = |number: u64| match progress.need.is_power_of_two() {
            true => number.to_string(),
            false => ui.strings.number(number),
        };
        let [have, need] = [progress.have, progress.need].map(write);
        ui.strings.fill("awards.progress", &[&have, &need])
    });
    let name_style = TextStyle::black(TextSize::Body, theme.ink).leading();
    let how_style = TextStyle::bold(TextSize::Caption, theme.soft_ink).leading();
    let tick_width = if is_earned { 26.0 } else { 0.0 };
    let width = column.w - BADGE_SIDE - GAP - 2.0 * MARGIN - tick_width;
    let heights = [
        ui.paragraph_height(name, width, name_style),
        ui.paragraph_height(how, width, how_style),
        count
            .as_ref()
            .map_or(0.0, |_| 4.0 + 16.0 * ui.style.text_scale),
    ];
    let height: f32 = heights.iter().sum();
    let row = column.cut_top(height.max(BADGE_SIDE) + 2.0 * GAP);
    column.cut_top(GAP);

    let state = match &count {
        _ if is_earned => ui.word("awards.earned").into(),
        Some(count) => format!("{} {count}", ui.word("awards.not-yet")),
        None => ui.word("awards.not-yet").into(),
    };
    ui.describe(row, format!("{name}: {how} {state}"));
    // Most rows are out of view, and need only their label.
    if row.intersection(ui.clip).is_empty() {
        return;
    }
    ui.card(row, RADIUS, theme.surface);
    let mut inner = row.padded(MARGIN, 0.0);
    let place = Rect::square(
        inner.cut_left(BADGE_SIDE).centre() - vec2(2.0, 0.0),
        BADGE_SIDE,
    );
    ui.badge(place, award, is_earned);
    inner.cut_left(GAP);
    if is_earned {
        let tick = Rect::square(inner.cut_right(tick_width).centre(), 18.0);
        ui.icon(Sprite::CHECK, tick, theme.accent);
    }
    let mut words = Rect::around(inner.centre(), vec2(inner.w, height));
    ui.paragraph(name, words.cut_top(heights[0]), name_style);
    ui.paragraph(how, words.cut_top(heights[1]), how_style);
    if let Some(count) = count {
        words.cut_top(4.0);
        draw_bar(ui, words, progress, &count);
    }
}

fn draw_bar(ui: &mut Surface, mut room: Rect, progress: Progress, count: &str) {
    let theme = ui.theme;
    let style = TextStyle::black(TextSize::Caption, theme.ink).trailing();
    // Most counts get the same room, so that the bars end in line.
    let width = ui.text_width(count, style).max(0.36 * room.w.min(260.0));
    ui.text(count, room.cut_right(width.min(0.7 * room.w)), style);
    room.cut_right(GAP);
    let mut bar = Rect::around(room.centre(), vec2(room.w, BAR_HEIGHT));
    ui.card(bar, BAR_HEIGHT / 2.0, theme.surface.mix(theme.ink, 0.14));
    if progress.have > 0 {
        let share = progress.have as f32 / progress.need as f32;
        let filled = bar.cut_left((share * bar.w).max(BAR_HEIGHT));
        ui.fill(filled, BAR_HEIGHT / 2.0, theme.accent);
    }
}
