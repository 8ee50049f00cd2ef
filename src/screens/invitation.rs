//! The page that sends a race or a made level to a friend, by QR code, link or code.

use super::toolkit::{Context, Navigation, Qr, Screen, Ui};
use crate::rules::Blueprint;
use crate::session::{race::score_history, Session};
use crate::ui::{Sprite, TextSize, TextStyle};
use crate::words;

/// The height, in layout units, that the invitation page needs for the words and buttons above and
/// below the QR code.
const WORDS_AND_BUTTONS: f32 = 232.0;
const SMALLEST_QR: f32 = 236.0;

#[derive(Clone)]
pub(super) struct Invitation {
    title_key: &'static str,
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
            strings.number(session.game().standing().score),
            Some(session.entry().state.help()),
        );
        // Before the first move there is nothing to race against, so the board alone is sent.
        let is_unplayed = session.game().turn() == 0;
        let code = if is_unplayed {
            session.code_of_deal()
        } else {
            session.code_of_race()
        };
        let of_deal =
            || scannable(&session.code_of_deal(), context).map(|(qr, _)| (qr, "race.scan-deal"));
        let (qr, note_key) = scannable(&code, context).or_else(of_deal).unzip();
        let message_key = if is_unplayed {
            "share.fresh-text"
        } else if is_rematch {
            "share.rematch-text"
        } else {
            "share.race-text"
        };
        let message = strings.fill(message_key, &[&game, &score]);
        let summary_key = if is_unplayed {
            "race.summary-unplayed"
        } else if session.status().is_over() {
            "race.summary"
        } else {
            "race.summary-so-far"
        };
        let moves = score_history(session.game()).len() - 1;
        Self {
            title_key: if is_rematch {
                "race.rematch"
            } else {
                "race.invite"
            },
            summary: strings.fill(summary_key, &[&score, &moves]),
            message,
            code,
            qr,
            note_key: note_key.unwrap_or("race.no-qr"),
        }
    }

    /// Makes the page that sends a made level, by the code of one fair deal of it.
    pub(super) fn of_level(level: &Blueprint, code: String, context: &Context) -> Self {
        let (strings, (qr, note_key)) = (&context.strings, scannable(&code, context).unzip());
        let (name, game) = (
            words::workshop::name(strings, level),
            words::game(strings, level.game),
        );
        Self {
            title_key: "workshop.send-title",
            summary: format!("{name} · {game}"),
            message: strings.fill("share.level-text", &[&game, &name]),
            code,
            qr,
            note_key: note_key.unwrap_or("workshop.no-qr"),
        }
    }
}

/// Returns the QR code of a code if it fits into one, with the key of the note that goes under it.
fn scannable(code: &str, context: &Context) -> Option<(Qr, &'static str)> {
    let note_key = if context.system.address.is_some() {
        "race.scan-link"
    } else {
        "race.scan-code"
    };
    Some((Qr::of(&context.system.link_to(code))?, note_key))
}

impl Screen for Invitation {
    type Action = Share;

    fn draw(&mut self, ui: &mut Ui<Share>, context: &mut Context) {
        // The display must stay on, since the friend may need a while to find their camera.
        ui.is_watched = true;
        let share = match context.system.address {
            Some(_) => "race.share-link",
            None => "race.share-code",
        };
        ui.page(ui.word(self.title_key), |ui, column| {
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
        let message = match context.system.address {
            Some(_) => self.message.clone(),
            None => format!(
                "{}\n{}",
                self.message,
                context.strings.get("share.paste-this")
            ),
        };
        context.share(message, &self.code);
        Navigation::Stay
    }
}
