//! The page that explains a game's rules, in paragraphs with a small board beside each.

use super::toolkit::{picture, Context, Navigation, NoAction, Screen, Surface, Ui, GAP, RADIUS};
use crate::catalog::GameKind;
use crate::content::{illustrations, Illustration};
use crate::ui::TextSize;
use crate::ui::{Rect, TextStyle};
use crate::words;

pub(super) struct RulesPage(pub &'static GameKind);

impl Screen for RulesPage {
    type Action = NoAction;

    fn draw(&mut self, ui: &mut Ui<NoAction>, _: &mut Context) {
        let title = format!(
            "{} · {}",
            words::game(ui.strings, self.0.ruleset.name),
            ui.word("title.rules")
        );
        ui.page(&title, |ui, column| {
            for illustration in illustrations(self.0.ruleset.name) {
                draw_rule(ui, column, self.0, &illustration);
            }
        });
    }

    fn act(&mut self, action: NoAction, _: &mut Context) -> Navigation {
        match action {}
    }
}

fn draw_rule(ui: &mut Surface, column: &mut Rect, kind: &GameKind, illustration: &Illustration) {
    let theme = ui.theme;
    let text = ui.word(&format!(
        "rules.{}.{}",
        kind.ruleset.name, illustration.topic
    ));
    let style = TextStyle::bold(TextSize::Body, theme.ink).left();
    let side = (0.36 * column.w).min(140.0);
    let text_height = ui.paragraph_height(text, column.w - side - 3.0 * GAP, style);
    let card = column.cut_top(text_height.max(side) + 2.0 * GAP);
    column.cut_top(GAP);
    ui.card(card, RADIUS, theme.background.mix(theme.surface, 0.55));

    let mut row = card.inset(GAP);
    let frame = Rect::square(row.cut_left(side).centre(), side);
    row.cut_left(GAP);
    ui.say(text, row, style);
    if let Ok(game) = kind.ruleset.setup(illustration.board, illustration.keys, 0) {
        picture(
            ui,
            kind,
            &*game,
            frame,
            game.read_move(illustration.mv).ok(),
        );
    }
}
