//! The page that lists the keyboard shortcuts.

use super::toolkit::{Context, Navigation, Screen, Ui};
use crate::ui::{TextSize, TextStyle};

pub(crate) struct Shortcuts;

/// The action of the `?` key while the page of shortcuts is open. It does nothing, so that the key
/// does not open the page twice.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct AlreadyHere;

impl Screen for Shortcuts {
    type Action = AlreadyHere;

    fn draw(&mut self, ui: &mut Ui<AlreadyHere>, _: &mut Context) {
        ui.shortcut('?', AlreadyHere);
        let theme = ui.theme;
        let keys = [
            ("Tab", "keys.tab"),
            (ui.word("keys.arrow-keys"), "keys.arrows"),
            ("Enter", "keys.enter"),
            ("2048: Enter", "keys.buttons"),
            ("Esc", "button.back"),
            ("W A S D", "keys.wasd"),
            ("1 2 3", "keys.pieces"),
            ("+ -", "keys.zoom"),
            ("U, Z", "button.undo"),
            ("Y", "button.redo"),
            ("N", "button.new-game"),
            ("R", "button.restart"),
            ("H", "button.hint"),
            ("I", "keys.explain"),
            ("P", "keys.pause"),
            ("M", "button.menu"),
            ("Ctrl+V", "button.open-code"),
            ("F11", "setting.full-screen"),
            ("?", "title.shortcuts"),
        ];
        ui.page(ui.word("title.shortcuts"), |ui, column| {
            for (key, meaning) in keys {
                let mut row = ui.row(column, 36.0);
                let meaning = ui.word(meaning);
                ui.describe(row, format!("{key}: {meaning}"));
                let face = ui.cap(row.cut_left(96.0), 10.0, theme.surface, false);
                ui.text(
                    key,
                    face.padded(6.0, 0.0),
                    TextStyle::black(TextSize::Body, theme.ink),
                );
                row.cut_left(12.0);
                ui.paragraph(
                    meaning,
                    row,
                    TextStyle::bold(TextSize::Body, theme.ink).leading(),
                );
            }
        });
    }

    fn act(&mut self, _: AlreadyHere, _: &mut Context) -> Navigation {
        Navigation::Stay
    }
}
