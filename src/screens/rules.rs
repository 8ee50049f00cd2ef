//! How to play: first the things on the open board, and then the game's rules with a small board
//! beside each.

use super::toolkit::{
    picture, Context, Navigation, NoAction, Note, Screen, Surface, Ui, GAP, MARGIN, RADIUS,
};
use crate::catalog::GameKind;
use crate::content::{illustrations, Illustration};
use crate::session::{journey, Session};
use crate::ui::{Rect, TextSize, TextStyle, TileSet};
use crate::views::Thing;
use crate::words;

pub(super) struct RulesPage {
    kind: &'static GameKind,
    /// What is on the board from which the page was opened.
    things: Vec<Thing>,
    is_in_medley: bool,
    tile_set: Option<TileSet>,
}

impl RulesPage {
    pub(super) fn new(session: &Session, context: &Context) -> Self {
        let kind = session.kind;
        Self {
            kind,
            things: (kind.about().things)(session.game()),
            is_in_medley: session.run().is_some(),
            tile_set: journey::chosen_tiles(&context.store, kind),
        }
    }

    fn draw_things(&self, ui: &mut Surface, column: &mut Rect) {
        ui.section_for(column, "rules.this-board");
        let medley = [
            ("game.medley", "new.purse"),
            ("meter.moves", "medley.moves-rule"),
            ("medley.spare-moves", "meter.purse.rule"),
        ];
        let (strings, medley) = (ui.strings, medley.into_iter().filter(|_| self.is_in_medley));
        let notes = medley
            .map(|(name, rule)| Note::new(strings, None, strings.get(name), strings.get(rule)));
        for note in notes.chain(self.things.iter().map(|thing| Note::of(thing, strings))) {
            let (card, paper) = (
                column.cut_top(note.height(ui, column.w - 2.0 * MARGIN) + 2.0 * MARGIN),
                ui.theme.surface,
            );
            column.cut_top(GAP);
            ui.card(card, RADIUS, paper);
            note.draw(ui, card.inset(MARGIN));
        }
        ui.section_for(column, "rules.all");
    }
}

impl Screen for RulesPage {
    type Action = NoAction;

    fn draw(&mut self, ui: &mut Ui<NoAction>, _: &mut Context) {
        let title = format!(
            "{} · {}",
            words::game(ui.strings, self.kind.ruleset.name),
            ui.word("title.rules")
        );
        ui.style.tile_set = self.tile_set;
        ui.page(&title, |ui, column| {
            if self.is_in_medley || !self.things.is_empty() {
                self.draw_things(ui, column);
            }
            for illustration in illustrations(self.kind.ruleset.name) {
                draw_rule(ui, column, self.kind, &illustration);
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
    let style = TextStyle::bold(TextSize::Body, theme.ink).leading();
    let side = (0.36 * column.w).min(140.0);
    // Large words beside the picture would be set one or two to a line.
    let is_stacked = column.w - side < 170.0 * ui.style.text_scale;
    let beside = if is_stacked { 0.0 } else { side + GAP };
    let words = ui.paragraph_height(text, column.w - beside - 2.0 * GAP, style);
    let height = if is_stacked {
        side + GAP + words
    } else {
        words.max(side)
    };
    let card = column.cut_top(height + 2.0 * GAP);
    column.cut_top(GAP);
    ui.card(card, RADIUS, theme.background.mix(theme.surface, 0.55));
    let mut row = card.inset(GAP);
    let cut = if is_stacked {
        Rect::cut_top
    } else {
        Rect::cut_left
    };
    let frame = Rect::square(cut(&mut row, side).centre(), side);
    cut(&mut row, GAP);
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
