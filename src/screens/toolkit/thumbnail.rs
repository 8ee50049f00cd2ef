//! A level's board as a small picture. It is drawn from the level's text, so it needs no deal.

use crate::catalog;
use crate::content::Stage;
use crate::rules::mix;
use crate::ui::{vec2, Canvas, Color, Rect};
use crate::views::About;

const WELL: Color = Color::hex(0x1d2a44);

pub(crate) struct Thumbnail {
    about: &'static About,
    rows: Vec<Vec<&'static str>>,
}

impl Thumbnail {
    /// Makes the pictures of these levels, and reads each game's file only once for them.
    pub(crate) fn of_all(stages: &[&Stage]) -> Vec<Self> {
        let mut files = std::collections::BTreeMap::new();
        let pictures = stages.iter().map(|stage| {
            let kind = catalog::kind_of(stage);
            let levels = files
                .entry(stage.game)
                .or_insert_with(|| kind.ruleset.written_levels());
            let written = levels.iter().find(|it| it.id() == Some(stage.level));
            Self {
                about: &kind.about,
                rows: written.map(|it| it.cells()).unwrap_or_default(),
            }
        });
        pictures.collect()
    }

    /// Draws the board in a frame of its game's colour.
    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.fill(frame, 0.22 * frame.w, self.about.color);
        canvas.fill(frame.scaled(0.89), 0.17 * frame.w, WELL);
        let columns = self.rows.first().map_or(1, Vec::len);
        let pitch = 0.74 * frame.w / columns.max(self.rows.len()) as f32;
        let first =
            frame.centre() - pitch * vec2(columns as f32 - 1.0, self.rows.len() as f32 - 1.0) / 2.0;
        for (y, row) in (0..).zip(&self.rows) {
            for (x, cell) in (0..).zip(row) {
                let place = Rect::square(first + pitch * vec2(x as f32, y as f32), pitch);
                (self.about.draw_tiny_cell)(canvas, place, cell, mix(x, y) as u32);
            }
        }
    }
}
