//! The rows of a result's card, from its prize down to its last line.

use super::{Feat, Line, ResultCard, FIRST_STAR, LANDING_TIME, STAR_PACE};
use crate::rules::Medal;
use crate::screens::toolkit::{draw_reward, medal_sprite, Surface, VillageScene, GAP, GOLD};
use crate::ui::motion::lerp;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, TextStyle};
use crate::words;

/// The heights of the card's rows above its buttons, in layout units.
pub(super) struct Rows {
    pub prize: f32,
    heading: f32,
    score: f32,
    remark: f32,
    feat: f32,
    lines: Vec<f32>,
    rank: f32,
    ranks: usize,
}

impl Rows {
    /// Gives each row its natural height. If they pass `room`, the ranks go, and then the rest shrink.
    pub(super) fn fitted(ui: &Surface, result: &ResultCard, width: f32, room: f32) -> Self {
        let growth = ui.growth();
        let height_of = |text: &str, indent: f32| {
            let words = ui.paragraph_height(
                text,
                width - indent,
                TextStyle::bold(TextSize::Body, ui.theme.ink),
            );
            words + 7.0
        };
        let mut rows = Self {
            prize: if result.has_prize() { 92.0 } else { 16.0 },
            heading: growth * 34.0,
            score: result.score.map_or(0.0, |_| growth * 50.0),
            remark: result
                .remark
                .as_ref()
                .map_or(0.0, |text| height_of(text, 0.0)),
            feat: result.feat.as_ref().map_or(0.0, |it| {
                growth * growth.sqrt() * if it.detail.is_some() { 62.0 } else { 46.0 }
            }),
            lines: result
                .lines
                .iter()
                .map(|it| height_of(&it.text, it.picture.map_or(0.0, |_| 34.0)))
                .collect(),
            rank: growth * 27.0,
            ranks: result.ranks.len(),
        };
        if rows.total() > room {
            rows.ranks = 0;
        }
        // In a very small window the last lines go, since they matter least.
        while 0.6 * rows.total() > room && rows.lines.pop().is_some() {}
        let scale = (room / rows.total()).min(1.0);
        let fixed = [
            &mut rows.prize,
            &mut rows.heading,
            &mut rows.score,
            &mut rows.remark,
            &mut rows.feat,
        ];
        fixed
            .into_iter()
            .chain(&mut rows.lines)
            .for_each(|height| *height *= scale);
        rows
    }

    pub(super) fn total(&self) -> f32 {
        let lines: f32 = self.lines.iter().sum();
        self.prize
            + self.heading
            + self.score
            + self.remark
            + self.feat
            + lines
            + self.rank * self.ranks as f32
    }
}

pub(super) fn draw_rows(
    ui: &mut Surface,
    result: &ResultCard,
    rows: &Rows,
    column: &mut Rect,
    since: f64,
) {
    let theme = ui.theme;
    let prize = column.cut_top(rows.prize);
    match result.medal {
        Some(medal) => draw_medal(ui, prize, medal, since),
        None if result.stars > 0 => draw_stars(ui, prize, result.stars, since),
        None => {
            if let Some((draw, tile)) = result.milestone {
                let landed = ui.arrival(landing(since, 0) - FIRST_STAR / 2.0, LANDING_TIME);
                draw(
                    ui,
                    Rect::square(prize.centre(), prize.h * lerp(1.8, 1.0, landed)),
                    tile,
                );
            }
        }
    }
    ui.heading(
        &result.heading,
        column.cut_top(rows.heading),
        TextStyle::black(TextSize::Heading, theme.ink),
    );
    if let Some(score) = result.score.map(|it| ui.strings.number(it)) {
        let row = column.cut_top(rows.score);
        ui.text(
            &score,
            row,
            TextStyle::black(TextSize::Display, theme.accent),
        );
        ui.describe(row, score);
    }
    if let Some(remark) = &result.remark {
        ui.say(
            remark,
            column.cut_top(rows.remark),
            TextStyle::bold(TextSize::Body, theme.soft_ink),
        );
    }
    let gilded = theme
        .surface
        .mix(GOLD, if theme.scheme.is_dark() { 0.2 } else { 0.3 });
    if let Some(Feat { title, detail }) = &result.feat {
        let mut row = column.cut_top(rows.feat).padded(0.0, 0.07 * rows.feat);
        ui.card(row, 14.0, gilded);
        row = row.padded(GAP, 0.08 * row.h);
        if let Some(VillageScene { village, .. }) = result.village {
            let side = row.h.min(0.2 * row.w);
            draw_reward(
                ui,
                village.world,
                village.built - 1,
                Rect::square(row.cut_left(side).centre(), side),
            );
        }
        let below = detail
            .as_ref()
            .map(|detail| (detail, row.cut_bottom(0.42 * row.h)));
        ui.say(title, row, TextStyle::black(TextSize::Label, theme.ink));
        below.inspect(|&(detail, row)| {
            ui.say(detail, row, TextStyle::bold(TextSize::Body, theme.ink))
        });
    }
    for (index, rank) in result.ranks.iter().take(rows.ranks).enumerate() {
        let row = column.cut_top(rows.rank);
        if rank.is_this_game {
            ui.card(row, 10.0, gilded);
        }
        let (place, score, mut inner) = (
            (index + 1).to_string(),
            ui.strings.number(rank.score),
            row.padded(10.0, 2.0),
        );
        let label = ui
            .strings
            .fill("result.rank", &[&place, &score, &rank.when]);
        ui.describe(row, label);
        ui.text(
            &place,
            inner.cut_left(rows.rank),
            TextStyle::bold(TextSize::Body, theme.ink).leading(),
        );
        ui.text(
            &rank.when,
            inner.cut_right(0.5 * inner.w),
            TextStyle::bold(TextSize::Caption, theme.ink).trailing(),
        );
        ui.text(
            &score,
            inner,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
    for (index, (line, &height)) in result.lines.iter().zip(&rows.lines).enumerate() {
        draw_line(ui, column.cut_top(height), line, landing(since, index + 1));
    }
}

/// Returns when the star at index `place` begins to come down, in seconds on the animation clock,
/// if the result card came up at `since`.
fn landing(since: f64, place: usize) -> f64 {
    since + FIRST_STAR + STAR_PACE * place as f64 - LANDING_TIME
}

fn draw_medal(ui: &mut Surface, row: Rect, medal: Medal, since: f64) {
    let landed = ui.arrival(landing(since, 0), LANDING_TIME);
    let place = Rect::square(row.centre(), row.h * lerp(2.2, 1.0, landed));
    ui.icon(medal_sprite(medal), place, Color::WHITE.faded(landed));
    let label = words::medal(ui.strings, medal);
    ui.describe(row, label);
}

fn draw_stars(ui: &mut Surface, row: Rect, earned: u8, since: f64) {
    for (place, offset) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
        let side = row.h * if offset == 0.0 { 0.92 } else { 0.72 };
        let centre = row.centre() + row.h * vec2(0.8 * offset, 0.14 * f32::abs(offset));
        let landed = ui.arrival(landing(since, place), LANDING_TIME);
        let is_earned = place < earned.into();
        if !is_earned || landed < 1.0 {
            ui.star(Rect::square(centre, side), false);
        }
        if is_earned {
            let tint = Color::WHITE.faded(landed);
            ui.icon(
                Sprite::GOLD_STAR,
                Rect::square(centre, side * lerp(2.2, 1.0, landed)),
                tint,
            );
        }
    }
    let label = ui.strings.fill("levels.stars", &[&earned]);
    ui.describe(row, label);
}

fn draw_line(ui: &mut Surface, mut row: Rect, line: &Line, lands_at: f64) {
    let theme = ui.theme;
    let is_waiting =
        line.picture == Some(Sprite::GOLD_STAR) && ui.arrival(lands_at, LANDING_TIME) < 1.0;
    let picture = if is_waiting {
        Some(Sprite::EMPTY_STAR)
    } else {
        line.picture
    };
    let ink = if picture == Some(Sprite::EMPTY_STAR) {
        theme.soft_ink
    } else {
        theme.ink
    };
    let style = TextStyle::bold(TextSize::Body, ink);
    ui.describe(row, &line.text);
    let Some(picture) = picture else {
        return ui.paragraph(&line.text, row, style);
    };
    let side = row.h.min(27.0);
    row = row.narrowed(side + ui.text_width(&line.text, style) + 8.0);
    ui.sprite(
        picture,
        Rect::square(row.cut_left(side).centre(), 0.85 * side),
    );
    row.cut_left(6.0);
    ui.paragraph(&line.text, row, style.leading());
}
