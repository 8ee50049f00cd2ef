//! The Settings page: a few groups of switches and choices, and the backups.

mod rows;

use super::about::About;
use super::languages::{self, Languages};
use super::shortcuts::Shortcuts;
use super::toolkit::{Context, Navigation, Screen, Ui, GAP, MARGIN};
use super::trouble::Trouble;
use crate::host::Effect;
use crate::settings::{Setting, ORIENTATIONS};
use crate::ui::{vec2, Rect, Sprite, TextSize, TextStyle, LANGUAGES};
use rows::Row;

pub(super) struct SettingsPage;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// Gives a setting this word as its value.
    Choose(Setting, &'static str),
    Languages,
    Export,
    Import,
    Trouble,
    Shortcuts,
    About,
}

/// Returns the groups of settings, each with the key of its heading.
fn groups(context: &Context) -> [(&'static str, Vec<Row>); 3] {
    let (store, style) = (&context.store, context.settings.style);
    let switch = |setting: Setting| Row::Switch {
        setting,
        is_on: setting.is_on(store),
        other: if setting.is_on(store) { "off" } else { "on" },
    };
    let switch_to = |setting: Setting, on: &'static str, off: &'static str| {
        let is_on = setting.word(store) == on;
        Row::Switch {
            setting,
            is_on,
            other: if is_on { off } else { on },
        }
    };
    let choice = |setting: Setting, words| Row::Choice {
        setting,
        words,
        chosen: setting.word(store),
    };
    // A switch that is put back to what the system asks for follows the system again.
    let other = match style.calm {
        calm if calm != context.system.reduced_motion => "system",
        true => "full",
        false => "reduced",
    };
    let mut look = vec![
        Row::Preview,
        choice(
            Setting::Theme,
            &["system", "light", "dark", "black", "contrast"],
        ),
        choice(Setting::TextSize, &["system", "normal", "large", "largest"]),
        switch_to(Setting::Scenery, "worlds", "plain"),
        Row::Switch {
            setting: Setting::Motion,
            is_on: style.calm,
            other,
        },
        choice(Setting::Pace, &["slow", "normal", "fast"]),
        switch(Setting::FullScreen),
        choice(Setting::Orientation, ORIENTATIONS),
    ];
    // Easy to see has set the text's size already.
    look.retain(|row| row.setting() != Some(Setting::TextSize) || !Setting::Easy.is_on(store));
    let sound = vec![
        choice(Setting::Volume, &["off", "quiet", "medium", "loud"]),
        switch(Setting::Music),
        switch(Setting::Haptics),
    ];
    let mut playing = vec![switch_to(Setting::Hand, "left", "right")];
    playing.extend(
        [
            Setting::Clock,
            Setting::Warnings,
            Setting::Nudges,
            Setting::ArrowButtons,
            Setting::KeepScreenOn,
        ]
        .map(switch),
    );
    [
        ("settings.look", look),
        ("settings.sound", sound),
        ("settings.playing", playing),
    ]
    .map(|(key, mut rows)| {
        rows.retain(|row| {
            row.setting()
                .is_none_or(|it| it.is_offered(&context.system))
        });
        (key, rows)
    })
}

impl Screen for SettingsPage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(ui.word("title.settings"), |ui, column| {
            // It changes the size of all that is on the page, so only at the top does it stay put.
            let is_on = Setting::Easy.is_on(&context.store);
            let other = if is_on { "off" } else { "on" };
            let easy = Row::Switch {
                setting: Setting::Easy,
                is_on,
                other,
            };
            rows::draw(ui, column, &[easy], &context.store, Action::Choose);
            column.cut_top(GAP);
            let row = ui.row(column, 54.0);
            draw_language(ui, row, context);
            for (key, rows) in groups(context) {
                ui.section_for(column, key);
                rows::draw(ui, column, &rows, &context.store, Action::Choose);
            }
            draw_backups(ui, column, context);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Choose(setting, word) => {
                setting.choose(&mut context.store, word);
                context.apply_settings();
            }
            Action::Import => context.effects.push(Effect::Import),
            Action::Languages => return Navigation::open(Languages),
            Action::Export => return Navigation::Export,
            Action::Trouble => return Navigation::open(Trouble),
            Action::Shortcuts => return Navigation::open(Shortcuts),
            Action::About => return Navigation::open(About),
        }
        Navigation::Stay
    }
}

fn draw_language(ui: &mut Ui<Action>, row: Rect, context: &Context) {
    let (theme, name) = (ui.theme, ui.word("setting.language"));
    // The language in use is named in itself, so that one who cannot read the rest can find this row.
    let value = languages::name_of(LANGUAGES[context.settings.language].tag, ui.strings);
    let mut face = ui
        .tile(
            row,
            &format!("{name}: {value}"),
            Action::Languages,
            theme.surface,
        )
        .padded(MARGIN + 2.0, 4.0);
    ui.icon(
        Sprite::FORWARD,
        Rect::square(face.cut_right(22.0).centre() + vec2(4.0, 0.0), 14.0),
        theme.ink,
    );
    ui.text(
        value,
        face.cut_right(0.5 * face.w),
        TextStyle::black(TextSize::Body, theme.accent).trailing(),
    );
    ui.text(
        name,
        face,
        TextStyle::black(TextSize::Body, theme.ink).leading(),
    );
}

fn draw_backups(ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
    ui.section_for(column, "settings.backup");
    ui.prose_for(column, "settings.backup-detail");
    if context.store.is_behind() || context.store.has_loss() {
        let row = ui.row(column, 50.0);
        let button = ui.button("settings.trouble", Action::Trouble);
        button.icon(Sprite::WARNING).gold().show(ui, row);
    }
    if context.system.is_ios_tab {
        ui.prose_for(column, "ios.install");
        ui.prose_for(column, "ios.carry-over");
    } else if context.system.storage_is_fragile {
        ui.prose_for(column, "settings.fragile");
    }
    let buttons = [
        ui.button("button.export", Action::Export)
            .icon(Sprite::EXPORT),
        ui.button("button.import", Action::Import)
            .icon(Sprite::IMPORT),
        ui.button("title.shortcuts", Action::Shortcuts)
            .icon(Sprite::HELP),
        ui.button("title.about", Action::About).icon(Sprite::STAR),
    ];
    let places = ui.row(column, 108.0).grid(2, 2, GAP);
    for (button, place) in buttons.into_iter().zip(places) {
        button.show(ui, place);
    }
}
