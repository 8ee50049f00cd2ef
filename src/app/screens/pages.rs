//! Settings, and the pages that are only read.

use super::picture;
use crate::app::settings::{self, SETTINGS};
use crate::app::widgets::{Ui, GAP, RADIUS};
use crate::app::{Action, Place, System};
use crate::catalog::Listing;
use crate::store::Store;
use crate::ui::{Rect, Type, LANGUAGES};
use crate::words;

pub fn settings(ui: &mut Ui, store: &Store, system: &System) {
    ui.page(ui.word("title.settings"), |ui, column| {
        for (key, _) in SETTINGS
            .into_iter()
            .filter(|setting| settings::is_offered(setting.0, system))
        {
            let value = settings::value(store, key);
            let language = LANGUAGES.iter().find(|language| language.tag == value);
            let (row, value) = (
                ui.row(column, 48.0),
                language.map_or_else(
                    || ui.word(&format!("value.{value}")),
                    |language| language.name(),
                ),
            );
            ui.stepper(row, ui.word(&format!("setting.{key}")), value, |steps| {
                Action::Setting(key, steps)
            });
        }
        ui.section(column, ui.word("settings.backup"));
        ui.prose(column, ui.word("settings.backup-detail"));
        for (key, _) in [
            ("settings.not-saving", store.is_behind()),
            ("settings.fragile", system.storage_is_fragile),
        ]
        .iter()
        .filter(|warning| warning.1)
        {
            ui.prose(column, ui.word(key));
        }
        let buttons = [
            ("button.export", "export", Action::Export),
            ("button.import", "import", Action::Import),
            ("title.shortcuts", "help", Action::Go(Place::Shortcuts)),
            ("title.about", "star", Action::Go(Place::About)),
        ];
        for ((key, icon, action), rect) in buttons
            .into_iter()
            .zip(ui.row(column, 108.0).grid(2, 2, GAP))
        {
            ui.button(key, action).icon(icon).show(ui, rect);
        }
    });
}

pub fn rules(ui: &mut Ui, listing: &Listing) {
    ui.page(
        &format!(
            "{} · {}",
            words::game(ui.strings, listing.kit.name),
            ui.word("title.rules")
        ),
        |ui, column| {
            for illustration in listing.about.rules {
                let (theme, side, text) = (
                    ui.theme,
                    (0.36 * column.w).min(140.0),
                    ui.word(illustration.text),
                );
                let kind = Type::bold(14.0, theme.ink).left();
                let mut row = column.cut_top(
                    ui.paragraph_height(text, column.w - side - 3.0 * GAP, kind)
                        .max(side)
                        + 2.0 * GAP,
                );
                column.cut_top(GAP);
                ui.card(row, RADIUS, theme.background.mix(theme.surface, 0.55));
                row = row.inset(GAP);
                let frame = Rect::square(row.cut_left(side).centre(), side);
                row.cut_left(GAP);
                ui.say(text, row, kind);
                if let Ok(game) = listing.kit.setup(illustration.board, illustration.keys, 0) {
                    picture(
                        ui,
                        listing,
                        &*game,
                        frame,
                        game.read_move(illustration.mv).ok(),
                    );
                }
            }
        },
    );
}

pub fn shortcuts(ui: &mut Ui) {
    let keys = [
        ("Tab", "keys.tab"),
        (ui.word("keys.arrow-keys"), "keys.arrows"),
        ("Enter", "keys.enter"),
        ("Esc", "button.back"),
        ("W A S D", "keys.wasd"),
        ("1 2 3", "keys.pieces"),
        ("+ -", "keys.zoom"),
        ("U, Z", "button.undo"),
        ("Y", "button.redo"),
        ("N", "button.new-game"),
        ("R", "button.restart"),
        ("H", "button.hint"),
        ("M", "button.menu"),
        ("Ctrl+V", "button.open-code"),
        ("?", "title.shortcuts"),
    ];
    ui.page(ui.word("title.shortcuts"), |ui, column| {
        for (key, meaning) in keys {
            let (mut row, theme, meaning) = (ui.row(column, 36.0), ui.theme, ui.word(meaning));
            ui.describe(row, format!("{key}: {meaning}"));
            let face = ui.cap(row.cut_left(96.0), 10.0, theme.surface, false);
            ui.text(key, face.padded(6.0, 0.0), Type::black(14.0, theme.ink));
            row.cut_left(12.0);
            ui.paragraph(meaning, row, Type::bold(14.0, theme.ink).left());
        }
    });
}

pub fn about(ui: &mut Ui) {
    ui.page(ui.word("title.about"), |ui, column| {
        ui.section(
            column,
            &format!("{} {}", ui.word("app.name"), env!("CARGO_PKG_VERSION")),
        );
        ui.prose(column, ui.word("about.promise"));
        ui.section(column, ui.word("about.licences"));
        for key in [
            "about.own",
            "about.fonts",
            "about.libraries",
            "about.translations",
        ] {
            ui.prose(column, ui.word(key));
        }
        for paragraph in include_str!("../../../LICENSE")
            .replace('\r', "")
            .split("\n\n")
        {
            ui.prose(column, paragraph.replace('\n', " ").trim());
        }
    });
}
