//! The Settings page, which also exports and imports backups.

use super::about::About;
use super::shortcuts::Shortcuts;
use super::toolkit::{Context, Navigation, Screen, Ui, GAP};
use super::trouble::Trouble;
use crate::host::Effect;
use crate::settings::Setting;
use crate::ui::{Rect, Sprite, LANGUAGES};

pub(super) struct SettingsPage;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// Moves a setting forward through its values by the given number, or back if that is negative.
    Step(Setting, i32),
    Export,
    Import,
    Trouble,
    Shortcuts,
    About,
}

impl Screen for SettingsPage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(ui.word("title.settings"), |ui, column| {
            for &setting in Setting::ALL {
                if setting.is_offered(&context.system) {
                    draw_setting(ui, column, setting, setting.word(&context.store));
                }
            }
            draw_backups(ui, column, context);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Step(setting, steps) => {
                setting.step(&mut context.store, steps);
                context.apply_settings();
            }
            Action::Import => context.effects.push(Effect::Import),
            Action::Export => return Navigation::Export,
            Action::Trouble => return Navigation::open(Trouble),
            Action::Shortcuts => return Navigation::open(Shortcuts),
            Action::About => return Navigation::open(About),
        }
        Navigation::Stay
    }
}

fn draw_setting(ui: &mut Ui<Action>, column: &mut Rect, setting: Setting, word: &str) {
    let value = match LANGUAGES.iter().find(|language| language.tag == word) {
        Some(language) => language.name(),
        None => ui.word(&format!("value.{word}")),
    };
    let name = ui.word(&format!("setting.{}", setting.key()));
    let row = ui.row(column, 48.0);
    ui.stepper(row, name, value, |steps| Action::Step(setting, steps));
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
