//! A level's board as a small picture. It is drawn from the level's text, so it needs no deal.

use super::scene::PURSE;
use crate::catalog::{self, GAMES};
use crate::content::Stage;
use crate::rules::mix;
use crate::session::workshop::Level;
use crate::ui::{vec2, Canvas, Color, Rect};
use crate::views::About;
use std::borrow::Cow;

const WELL: Color = Color::hex(0x1d2a44);

pub(crate) struct Thumbnail {
    /// The level's game. A finale has none, and shows the Medley's emblem.
    about: Option<&'static About>,
    rows: Vec<Vec<Cow<'static, str>>>,
}

impl Thumbnail {
    /// Makes the pictures of these steps, and reads each game's file only once for them.
    pub(crate) fn of_all(stages: &[&Stage]) -> Vec<Self> {
        let mut files = std::collections::BTreeMap::new();
        let pictures = stages.iter().map(|stage| {
            let kind = catalog::find(stage.game).ok();
            let levels = files
                .entry(stage.game)
                .or_insert_with(|| kind.map_or(Vec::new(), |it| it.ruleset.written_levels()));
            let rows = levels
                .iter()
                .find(|it| it.id() == Some(stage.level))
                .into_iter()
                .flat_map(|it| it.cells());
            Self {
                about: kind.map(|it| it.about()),
                rows: rows
                    .map(|row| row.into_iter().map(Cow::from).collect())
                    .collect(),
            }
        });
        pictures.collect()
    }

    pub(crate) fn of_level(level: &Level) -> Self {
        let rows = level.blueprint.spec.board.split('/');
        Self {
            about: Some(level.kind.about()),
            rows: rows
                .map(|row| row.split(',').map(|it| it.to_string().into()).collect())
                .collect(),
        }
    }

    /// Draws the board in a frame of its game's colour.
    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.unmirrored(frame, |canvas, frame| self.draw_in_window(canvas, frame));
    }

    fn draw_in_window(&self, canvas: &mut Canvas, frame: Rect) {
        let Some(about) = self.about else {
            return draw_medley_emblem(canvas, frame);
        };
        canvas.fill(frame, 0.22 * frame.w, about.color);
        canvas.fill(frame.scaled(0.89), 0.17 * frame.w, WELL);
        let columns = self.rows.first().map_or(1, Vec::len);
        let pitch = 0.74 * frame.w / columns.max(self.rows.len()) as f32;
        let first =
            frame.centre() - pitch * vec2(columns as f32 - 1.0, self.rows.len() as f32 - 1.0) / 2.0;
        for (y, row) in (0..).zip(&self.rows) {
            for (x, cell) in (0..).zip(row) {
                let place = Rect::square(first + pitch * vec2(x as f32, y as f32), pitch);
                (about.draw_tiny_cell)(canvas, place, cell, mix(x, y) as u32);
            }
        }
    }
}

/// Draws a tile of each game in one square frame.
pub(crate) fn draw_medley_emblem(canvas: &mut Canvas, frame: Rect) {
    canvas.fill(frame, 0.22 * frame.w, PURSE);
    for (kind, place) in GAMES
        .iter()
        .zip(frame.scaled(0.82).grid(2, 2, 0.02 * frame.w))
    {
        kind.about().draw_emblem(canvas, place);
    }
}
