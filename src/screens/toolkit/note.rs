//! A note explains one thing: its picture, its name and its rule.

use super::ui::Surface;
use crate::ui::{Color, Figure, Rect, Strings, TextSize, TextStyle};
use crate::views::Thing;
use crate::words;

const PICTURE_SIDE: f32 = 44.0;
/// The gap between the picture and the words.
const INDENT: f32 = 10.0;

#[derive(Clone)]
pub(crate) struct Note {
    pub picture: Option<Figure>,
    pub name: String,
    pub rule: String,
}

impl Note {
    pub(crate) fn new(strings: &Strings, picture: Option<Figure>, name: &str, rule: &str) -> Self {
        let [name, rule] = [name, rule].map(|text| words::capitalised(strings, text));
        Self {
            picture,
            name,
            rule,
        }
    }

    pub(crate) fn of(thing: &Thing, strings: &Strings) -> Self {
        Self::new(
            strings,
            thing.picture.clone(),
            strings.get(&thing.name_key()),
            strings.get(thing.key),
        )
    }

    /// Returns the note as a screen reader says it.
    pub(crate) fn spoken(&self) -> String {
        format!("{}: {}", self.name, self.rule)
    }

    fn indent(&self) -> f32 {
        self.picture.as_ref().map_or(0.0, |_| PICTURE_SIDE + INDENT)
    }

    fn styles(ui: &Surface) -> [TextStyle; 2] {
        [
            TextStyle::black(TextSize::Body, ui.theme.ink).leading(),
            TextStyle::bold(TextSize::Body, ui.theme.soft_ink).leading(),
        ]
    }

    /// Returns the height that the note needs in a row of this width.
    pub(crate) fn height(&self, ui: &Surface, width: f32) -> f32 {
        let ([name, rule], width) = (Self::styles(ui), width - self.indent());
        let words =
            ui.paragraph_height("", width, name) + ui.paragraph_height(&self.rule, width, rule);
        words.max(PICTURE_SIDE)
    }

    /// Draws the note. Its words shrink if `row` is lower than [`Note::height`].
    pub(crate) fn draw(&self, ui: &mut Surface, mut row: Rect) {
        ui.describe(row, self.spoken());
        let squeeze = (row.h / self.height(ui, row.w)).min(1.0);

        let mut beside = row.cut_left(self.indent());
        if let Some(picture) = self.picture.clone() {
            let frame = Rect::square(
                beside.cut_left(PICTURE_SIDE).centre(),
                PICTURE_SIDE.min(row.h),
            );
            let floor = ui.theme.board;
            ui.fill(frame, 10.0, floor);
            ui.push(frame.scaled(0.84), Color::WHITE, 0.0, picture);
        }
        let [name, rule] = Self::styles(ui);
        let line = squeeze * ui.paragraph_height("", row.w, name);
        ui.text(&self.name, row.cut_top(line), name);
        ui.paragraph(&self.rule, row, rule);
    }
}
