//! Tells a player in a tab on iOS, once, how to keep their games.

use super::action::Action;
use crate::screens::toolkit::{Context, Question, Sheet, Ui};
use crate::ui::Sprite;

const TOLD: &str = "told-ios";

/// Its subject is whether there are games to carry over.
#[derive(Clone, Copy)]
pub struct Advice(Sheet<bool>);

impl Advice {
    /// Whoever has added a player has been told before.
    pub fn take_if_due(context: &mut Context) -> Option<Self> {
        let store = &mut context.store;
        if !context.system.is_ios_tab || store.setting(TOLD).is_some() || store.is_shared() {
            return None;
        }
        store.set(TOLD, "yes");
        context.is_stale = true;
        Some(Self(Sheet {
            subject: context.has_own_game(),
            since: context.clock,
        }))
    }

    pub fn draw(self, ui: &mut Ui<Action>) {
        let mut advice = Question {
            heading: ui.word("ios.heading").into(),
            detail: ui.word("ios.install").into(),
            answers: Vec::new(),
        };
        if self.0.subject {
            advice.detail = format!("{} {}", advice.detail, ui.word("ios.carry-over"));
            let export = ui.button("button.export", Action::Export);
            advice.answers.push(export.icon(Sprite::EXPORT));
        }
        self.0.advise(ui, advice);
    }
}
