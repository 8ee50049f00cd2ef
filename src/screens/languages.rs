//! The list of languages, each in its own name.

use super::toolkit::{Button, Context, Navigation, Screen, Ui};
use crate::settings::{Setting, SYSTEM_LANGUAGE};
use crate::ui::{Strings, LANGUAGES};

pub(super) struct Languages;

/// Returns the name of a value of the language setting.
pub(super) fn name_of(tag: &str, strings: &Strings) -> &'static str {
    let language = LANGUAGES.iter().find(|language| language.tag == tag);
    language.map_or(strings.get("settings.same-as-device"), |language| {
        language.name()
    })
}

impl Screen for Languages {
    /// The tag of the language to choose.
    type Action = &'static str;

    fn draw(&mut self, ui: &mut Ui<&'static str>, context: &mut Context) {
        let chosen = Setting::Language.word(&context.store);
        ui.page(ui.word("setting.language"), |ui, column| {
            for tag in [SYSTEM_LANGUAGE]
                .into_iter()
                .chain(LANGUAGES.iter().map(|it| it.tag))
            {
                let row = ui.row(column, 54.0);
                Button::new(name_of(tag, ui.strings), tag)
                    .selected(tag == chosen)
                    .show(ui, row);
            }
        });
    }

    fn act(&mut self, tag: &'static str, context: &mut Context) -> Navigation {
        Setting::Language.choose(&mut context.store, tag);
        context.apply_settings();
        Navigation::Stay
    }
}
