//! Sending a game as a race: by QR code, link or code.

use super::toolkit::{Context, Navigation, Qr, Screen, Ui, GAP};
use crate::host::Effect;
use crate::session::Session;
use crate::ui::{grouped, Sprite, TextStyle};
use crate::words;

/// What the page needs above and below the QR code.
const WORDS_AND_BUTTONS: f32 = 205.0;
const SMALLEST_QR: f32 = 250.0;

#[derive(Clone)]
pub struct Invitation {
    is_rematch: bool,
    summary: String,
    message: String,
    code: String,
    qr: Option<Qr>,
    /// Of the words under the QR code, or in its place.
    note_key: &'static str,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Share,
    Copy,
}

impl Invitation {
    pub fn new(session: &Session, context: &Context) -> Self {
        let strings = &context.strings;
        let is_rematch = session.race().is_some_and(|race| !race.is_own);
        let game = words::game(strings, session.kind.ruleset.name);
        let score = words::with_help(
            strings,
            grouped(session.game().standing().score),
            Some(session.entry().state.help),
        );
        let code = session.code_of_race();
        let qr_of = |code: &str| Qr::of(&context.system.link_to(code));
        let (qr, note_key) = match qr_of(&code) {
            Some(qr) if context.system.address.is_some() => (Some(qr), "race.scan-link"),
            Some(qr) => (Some(qr), "race.scan-code"),
            None => match qr_of(&session.code_of_deal()) {
                Some(qr) => (Some(qr), "race.scan-deal"),
                None => (None, "race.no-qr"),
            },
        };
        let message_key = if is_rematch {
            "share.rematch-text"
        } else {
            "share.race-text"
        };
        Self {
            is_rematch,
            summary: strings.fill("race.summary", &[&game, &score]),
            message: strings.fill(message_key, &[&game, &score]),
            code,
            qr,
            note_key,
        }
    }
}

impl Screen for Invitation {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let title = if self.is_rematch {
            "race.rematch"
        } else {
            "race.invite"
        };
        let [share, copy] = match context.system.address {
            Some(_) => ["race.share-link", "race.copy-link"],
            None => ["race.share-code", "race.copy-code"],
        };
        ui.page(ui.word(title), |ui, column| {
            let style = TextStyle::black(15.0, ui.theme.ink);
            let row = ui.row(column, 40.0);
            ui.say(&self.summary, row, style);
            let buttons = [
                ui.button(share, Action::Share)
                    .icon(Sprite::SHARE)
                    .primary(),
                ui.button(copy, Action::Copy).icon(Sprite::COPY),
            ];
            let places = ui.row(column, 50.0).grid(2, 1, GAP);
            for (button, place) in buttons.into_iter().zip(places) {
                button.show(ui, place);
            }
            if let Some(qr) = &self.qr {
                let side = (ui.area.h - WORDS_AND_BUTTONS)
                    .max(SMALLEST_QR)
                    .min(column.w);
                let place = column.cut_top(side).narrowed(side);
                qr.draw(ui, place);
                let label = ui.word("race.qr");
                ui.describe(place, label);
            }
            ui.prose_for(column, self.note_key);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Share => context.share(self.message.clone(), &self.code),
            Action::Copy => context
                .effects
                .push(Effect::Copy(context.system.link_to(&self.code))),
        }
        Navigation::Stay
    }

    /// The friend may need a while to find their camera.
    fn shows_game(&self) -> bool {
        true
    }
}
