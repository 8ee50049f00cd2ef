//! Menus and questions, which lie over the screen that owns them.

use super::button::Button;
use super::ui::{Command, Ui, GAP, MARGIN};
use crate::session::Stake;
use crate::ui::{vec2, Color, Layer, Rect, Sprite, TextStyle};
use std::hash::Hash;

const RISE_TIME: f64 = 0.2;
const WIDTH: f32 = 420.0;
const HEADING_HEIGHT: f32 = 32.0;
const BUTTON_HEIGHT: f32 = 50.0;

/// An open sheet, and what it is about.
#[derive(Clone, Copy)]
pub struct Sheet<T> {
    pub subject: T,
    /// On the animation clock.
    pub since: f64,
}

/// A question before something that has a cost. Cancel is added to its answers.
pub struct Question<A> {
    pub heading: String,
    pub detail: String,
    pub answers: Vec<Button<A>>,
}

impl<A: Eq + Hash + 'static> Question<A> {
    /// Before moves are shown that would count as help.
    pub fn before_spoiler(ui: &Ui<A>, stake: Stake, proceed: A) -> Self {
        let detail = match stake {
            Stake::ThisGame => "spoiler.this-game",
            Stake::OwnTry => "spoiler.own-try",
        };
        Self {
            heading: ui.word("spoiler.question").into(),
            detail: ui.word(detail).into(),
            answers: vec![ui.button("spoiler.show", proceed).icon(Sprite::EYE)],
        }
    }
}

impl<T> Sheet<T> {
    pub fn menu<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>, items: Vec<Button<A>>) {
        let risen = self.cover(ui);
        let room = room(ui.area);
        let mut columns = if items.len() > 4 { 2 } else { 1 };
        if buttons_height(items.len(), columns) + 2.0 * MARGIN > room.h {
            columns += 2;
        }
        let height = buttons_height(items.len(), columns) + 2.0 * MARGIN;
        let card = if ui.is_wide() {
            let x = (ui.menu_button.right() - room.w).max(ui.area.x + GAP);
            let y = (ui.menu_button.bottom() + GAP).min(room.bottom() - height);
            Rect::new(x, y - 16.0 * (1.0 - risen), room.w, height)
        } else {
            rising(room, height, risen)
        };
        draw_paper(ui, card);
        draw_buttons(ui, card.inset(MARGIN), items, columns);
    }

    pub fn ask<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>, question: Question<A>) {
        self.show(ui, question, "button.cancel");
    }

    /// As [`Sheet::ask`], where nothing waits for the answer.
    pub fn advise<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>, advice: Question<A>) {
        self.show(ui, advice, "button.close");
    }

    fn show<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>, question: Question<A>, leave: &str) {
        let risen = self.cover(ui);
        let theme = ui.theme;
        let mut items = question.answers;
        items.push(ui.button(leave, Command::<A>::Back).primary());
        let room = room(ui.area);
        let columns = if room.h < 400.0 { 2 } else { 1 };
        let detail_type = TextStyle::bold(14.0, theme.soft_ink);
        let detail_height =
            ui.paragraph_height(&question.detail, room.w - 2.0 * MARGIN, detail_type);
        let words_height = HEADING_HEIGHT + detail_height + 2.0 * GAP;
        let card = rising(
            room,
            words_height + buttons_height(items.len(), columns) + 2.0 * MARGIN,
            risen,
        );
        draw_paper(ui, card);
        let mut words = card.inset(MARGIN);
        let buttons = words.cut_bottom(buttons_height(items.len(), columns));
        ui.heading(
            &question.heading,
            words.cut_top(HEADING_HEIGHT),
            TextStyle::black(19.0, theme.ink),
        );
        ui.say(&question.detail, words.padded(0.0, GAP), detail_type);
        draw_buttons(ui, buttons, items, columns);
    }

    /// Puts all that is drawn so far out of reach. Gives how far the sheet has risen.
    fn cover<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>) -> f32 {
        let window = ui.clip;
        let risen = ui.arrival(self.since, RISE_TIME);
        ui.controls.clear();
        ui.bindings.clear();
        ui.board = None;
        ui.layer = Layer::Overlay;
        ui.fill(window, 0.0, Color::hex(0x191526).faded(0.55 * risen));
        ui.hit(window, ui.word("button.close"), Command::<A>::Back);
        risen
    }
}

/// In the dark, only its edge tells it from the dimmed page.
fn draw_paper<A>(ui: &mut Ui<A>, card: Rect) {
    let theme = ui.theme;
    ui.card(card, 24.0, theme.background);
    ui.ring(card, 24.0, 1.5, theme.ink.faded(0.25));
}

fn room(area: Rect) -> Rect {
    area.inset(GAP).narrowed(WIDTH)
}

fn rising(mut room: Rect, height: f32, risen: f32) -> Rect {
    room.cut_bottom(height)
        .moved(vec2(0.0, (1.0 - risen) * height))
}

fn buttons_height(count: usize, columns: usize) -> f32 {
    count.div_ceil(columns) as f32 * (BUTTON_HEIGHT + GAP) - GAP
}

fn draw_buttons<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    area: Rect,
    items: Vec<Button<A>>,
    columns: usize,
) {
    let places = area.grid(columns, items.len().div_ceil(columns), GAP);
    for (item, place) in items.into_iter().zip(places) {
        item.show(ui, place);
    }
}
