//! The page that sends a game to a friend as a race, by QR code, link or code.

use super::toolkit::{Context, Navigation, Qr, Screen, Ui};
use crate::session::{race::score_history, Session};
use crate::ui::{grouped, Sprite, TextSize, TextStyle};
use crate::words;

/// The height, in layout units, that the invitation page needs for the words and buttons above and
/// below the QR code.
const WORDS_AND_BUTTONS: f32 = 232.0;
const SMALLEST_QR: f32 = 236.0;

#[derive(Clone)]
pub(super) struct Invitation {
    is_rematch: bool,
    summary: String,
    message: String,
    code: String,
    qr: Option<Qr>,
    /// The key of the string that explains the QR code and stands under it, or that says why there
    /// is no such code.
    note_key: &'static str,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Share;

impl Invitation {
    pub(super) fn new(session: &Session, context: &Context) -> Self {
        let strings = &context.strings;
        let is_rematch = session.race().is_some_and(|race| !race.is_own);
        let name = session.kind.ruleset.name;
        let mode = words::mode(strings, name, session.mode());
        let game = format!("{} · {mode}", words::game(strings, name));
        let score = words::with_help(
            strings,
            grouped(session.game().standing().score),
            Some(session.entry().state.help()),
        );
        // Before the first move there is nothing to race against, so the board alone is sent.
        let is_unplayed = session.game().turn() == 0;
        let code = if is_unplayed {
            session.code_of_deal()
        } else {
            session.code_of_race()
        };
        let qr_of = |code: &str| Qr::of(&context.system.link_to(code));
        let (qr, note_key) = match qr_of(&code) {
            Some(qr) if context.system.address.is_some() => (Some(qr), "race.scan-link"),
            Some(qr) => (Some(qr), "race.scan-code"),
            None => match qr_of(&session.code_of_deal()) {
                Some(qr) => (Some(qr), "race.scan-deal"),
                None => (None, "race.no-qr"),
            },
        };
        let message_key = if is_unplayed {
            "share.fresh-text"
        } else if is_rematch {
            "share.rematch-text"
        } else {
            "share.race-text"
        };
        let mut message = strings.fill(message_key, &[&game, &score]);
        if context.system.address.is_none() {
            message = format!("{message}\n{}", strings.get("share.paste-this"));
        }
        let summary_key = if is_unplayed {
            "race.summary-unplayed"
        } else if session.status().is_over() {
            "race.summary"
        } else {
            "race.summary-so-far"
        };
        let moves = score_history(session.game()).len() - 1;
        Self {
            is_rematch,
            summary: strings.fill(summary_key, &[&score, &moves]),
            message,
            code,
            qr,
            note_key,
        }
    }
}

impl Screen for Invitation {
    type Action = Share;

    fn draw(&mut self, ui: &mut Ui<Share>, context: &mut Context) {
        // The display must stay on, since the friend may need a while to find their camera.
        ui.is_watched = true;
        let title = if self.is_rematch {
            "race.rematch"
        } else {
            "race.invite"
        };
        let share = match context.system.address {
            Some(_) => "race.share-link",
            None => "race.share-code",
        };
        ui.page(ui.word(title), |ui, column| {
            let style = TextStyle::black(TextSize::Body, ui.theme.ink);
            let row = ui.row(column, 40.0);
            ui.say(&self.summary, row, style);
            let row = ui.row(column, 50.0);
            ui.button(share, Share)
                .icon(Sprite::SHARE)
                .primary()
                .show(ui, row);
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

    fn act(&mut self, _: Share, context: &mut Context) -> Navigation {
        context.share(self.message.clone(), &self.code);
        Navigation::Stay
    }
}
