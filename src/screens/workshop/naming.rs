//! The page on which a level is named. It has keys of its own, so that a finger or a remote can type
//! on any device. A keyboard types there too.

use super::draft::OpenDraft;
use crate::rules::{Blueprint, LONGEST_NAME};
use crate::screens::toolkit::{Button, Command, Context, Navigation, Screen, Ui, RADIUS, TARGET};
use crate::ui::{Key, Sound, Sprite, TextSize, TextStyle};
use crate::words;

/// The keys that follow the letters of the player's language.
const OTHER_KEYS: &str = "'-1234567890!?";

pub(super) struct Naming {
    draft: OpenDraft,
    /// The name so far. Unlike the stored one, it may end in a space.
    name: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Type(char),
    Erase,
}

impl Naming {
    pub(super) fn new(draft: OpenDraft) -> Self {
        Self {
            name: draft.blueprint().name.clone(),
            draft,
        }
    }
}

impl Screen for Naming {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        let theme = ui.theme;
        let keys = Vec::from_iter(ui.word("workshop.keys").chars().chain(OTHER_KEYS.chars()));
        ('a'..='z')
            .chain(OTHER_KEYS.chars())
            .chain(",.".chars())
            .for_each(|letter| ui.shortcut(letter, Action::Type(letter)));
        ui.key_shortcut(Key::Space, Action::Type(' '));
        ui.key_shortcut(Key::Erase, Action::Erase);
        ui.page(ui.word("workshop.name"), |ui, column| {
            let field = ui.row(column, 64.0);
            ui.card(field, RADIUS, theme.surface);
            ui.ring(field, RADIUS, 2.0, theme.accent);
            ui.paragraph(
                &format!("{}|", self.name),
                field.padded(10.0, 3.0),
                TextStyle::black(TextSize::Body, theme.ink),
            );
            ui.describe(field, &self.name);
            let count = (((column.w + 3.0) / (TARGET + 3.0)) as usize).clamp(1, 10);
            for letters in keys.chunks(count) {
                for (&letter, place) in letters.iter().zip(
                    column
                        .cut_top(TARGET + 4.0)
                        .cut_top(TARGET)
                        .grid(count, 1, 3.0),
                ) {
                    Button::new(words::capital(ui.strings, letter), Action::Type(letter))
                        .show(ui, place);
                }
            }
            let last = [
                ui.button("workshop.space", Action::Type(' ')),
                ui.button("workshop.erase", Action::Erase)
                    .icon_only(Sprite::BACK)
                    .repeating(),
                ui.button("workshop.done", Command::<Action>::Back)
                    .primary(),
            ];
            last.into_iter()
                .zip(ui.row(column, 48.0).grid(3, 1, 4.0))
                .for_each(|(button, place)| button.show(ui, place));
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let starts_word = self.name.is_empty() || self.name.ends_with(' ');
        match action {
            Action::Erase => _ = self.name.pop(),
            Action::Type(' ') if starts_word => {}
            Action::Type(_) if self.name.chars().count() >= LONGEST_NAME => {
                context.toasts.reply(
                    context
                        .strings
                        .fill("workshop.name-limit", &[&LONGEST_NAME]),
                );
                context.sound(Sound::Refuse);
            }
            Action::Type(letter) => self.name.push(if starts_word {
                words::capital(&context.strings, letter)
            } else {
                letter
            }),
        }
        self.draft.reload(&context.store);
        let named = Blueprint {
            name: self.name.trim_end().into(),
            ..self.draft.blueprint().clone()
        };
        self.draft.replace(&mut context.store, named);
        Navigation::Stay
    }
}
