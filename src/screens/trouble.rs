//! The page that tells the player what they can do when storage is full, or has lost something.

use super::toolkit::{Button, Context, Navigation, Screen, Sheet, Ui};
use crate::host::Effect;
use crate::ui::Sprite;

pub(crate) struct Trouble;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Export,
    Delete,
    Import,
    AskToAcceptLoss,
    AcceptLoss,
}

impl Screen for Trouble {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let (has_loss, is_behind) = (context.store.has_loss(), context.store.is_behind());
        ui.page(ui.word("title.trouble"), |ui, column| {
            let mut part = |key: &str, buttons: &[(&str, Sprite, Action)]| {
                ui.prose_for(column, key);
                for (key, icon, action) in buttons {
                    let row = ui.row(column, 50.0);
                    ui.button(key, action.clone()).icon(*icon).show(ui, row);
                }
            };
            let export = ("trouble.export", Sprite::EXPORT, Action::Export);
            if has_loss {
                let import = ("trouble.import", Sprite::IMPORT, Action::Import);
                part(
                    "trouble.loss",
                    &[
                        import,
                        ("trouble.accept", Sprite::CHECK, Action::AskToAcceptLoss),
                    ],
                );
            }
            if is_behind {
                part(
                    "trouble.full",
                    &[export, ("trouble.delete", Sprite::TRASH, Action::Delete)],
                );
            } else if !has_loss {
                part("trouble.none", &[export]);
            }
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::AskToAcceptLoss => {
                let strings = &context.strings;
                let words = ["trouble.accept.question", "trouble.accept.detail"];
                let accept = Button::new(strings.get("trouble.accept"), Action::AcceptLoss);
                Sheet::question(
                    strings,
                    words.map(|key| strings.get(key).into()),
                    vec![accept],
                )
                .open(context);
            }
            Action::Export => return Navigation::Export,
            Action::Delete => return Navigation::History,
            Action::Import => context.effects.push(Effect::Import),
            Action::AcceptLoss => context.store.accept_loss(),
        }
        Navigation::Stay
    }
}
