//! Sheets, which are menus and questions. The stack keeps the one that is open, and lays it over
//! the screen in front.

use super::button::Button;
use super::context::Context;
use super::ui::{Command, Inputs, Ui, GAP, MARGIN};
use crate::session::Risk;
use crate::ui::{vec2, Rect, Sprite, Strings, TextSize, TextStyle};
use std::hash::Hash;

const RISE_TIME: f64 = 0.2;
const WIDTH: f32 = 420.0;
const HEADING_HEIGHT: f32 = 32.0;
const BUTTON_HEIGHT: f32 = 50.0;

/// A menu or a question, as plain data. Its buttons carry the actions of the screen that opened it.
/// Pressing one closes the sheet, unless it was made with [`Button::keeping_sheet`].
pub(crate) struct Sheet<A> {
    /// The heading and the detail that a sheet shows above its buttons if it is a question. It is
    /// `None` for a menu.
    pub words: Option<[String; 2]>,
    buttons: Vec<Button<A>>,
}

impl<A: Clone + Eq + Hash + 'static> Sheet<A> {
    pub(crate) fn menu(buttons: Vec<Button<A>>) -> Self {
        Self {
            words: None,
            buttons,
        }
    }

    /// Makes a sheet that asks the player to confirm something with a cost. `words` are its heading
    /// and detail, and a Cancel button is added after its `answers`.
    pub(crate) fn question(strings: &Strings, words: [String; 2], answers: Vec<Button<A>>) -> Self {
        Self::with_way_out(strings.get("button.cancel"), words, answers)
    }

    /// Makes a sheet that asks which way to go on. None has a cost, so the first is the main one.
    pub(crate) fn choice(strings: &Strings, words: [String; 2], ways: Vec<Button<A>>) -> Self {
        let mut ways = ways.into_iter();
        let first = ways.next().map(Button::primary);
        let cancel = Button::new(strings.get("button.cancel"), Command::<A>::Back);
        Self {
            words: Some(words),
            buttons: first.into_iter().chain(ways).chain([cancel]).collect(),
        }
    }

    /// Makes a sheet with `words` as its heading and detail. After `buttons` it adds one more,
    /// which is named `label` and only closes the sheet.
    pub(crate) fn with_way_out(
        label: &str,
        words: [String; 2],
        mut buttons: Vec<Button<A>>,
    ) -> Self {
        buttons.push(Button::new(label, Command::<A>::Back).primary());
        Self {
            words: Some(words),
            buttons,
        }
    }

    /// Makes the sheet that warns the player before showing moves that would count as help. Its
    /// Show button gives the action `proceed`.
    pub(crate) fn before_spoiler(strings: &Strings, risk: Risk, proceed: A) -> Self {
        let detail = match risk {
            Risk::ThisGame => "spoiler.this-game",
            Risk::OwnTry => "spoiler.own-try",
        };
        let words = ["spoiler.question", detail].map(|key| strings.get(key).into());
        let show = Button::of(strings, "spoiler.show", Sprite::EYE, proceed);
        Self::question(strings, words, vec![show])
    }

    pub(crate) fn open(self, context: &mut Context) {
        context.sheet = Some((Box::new(self), context.clock));
        context.is_stale = true;
    }

    /// Draws the sheet over the dimmed screen, and removes that screen's controls and shortcuts.
    /// `since` is when the sheet came up, on the animation clock.
    pub(super) fn draw(&self, ui: &mut Ui<A>, since: f64) {
        let (window, risen) = (ui.clip, ui.arrival(since, RISE_TIME));
        ui.controls.clear();
        (ui.inputs, ui.board) = (Inputs::default(), None);
        ui.veil(risen);
        let (veil, _) = ui.hit(window, ui.word("button.close"), Command::<A>::Back);
        veil.is_passed_by = true;
        match &self.words {
            Some(words) => {
                let card = Self::draw_question(ui, words, self.buttons.clone(), risen);
                // A tap on the words must not put them away unread.
                let veil = &mut ui.controls[0];
                veil.rect.h = (card.y - veil.rect.y).max(0.0);
                veil.visible = veil.rect;
            }
            None => Self::draw_menu(ui, self.buttons.clone(), risen),
        }
    }

    fn draw_menu(ui: &mut Ui<A>, items: Vec<Button<A>>, risen: f32) {
        let room = room(ui.area);
        let mut columns = if items.len() > 6 { 2 } else { 1 };
        while buttons_height(ui, items.len(), columns) + 2.0 * MARGIN > room.h && columns < 4 {
            columns += 1;
        }
        let height = buttons_height(ui, items.len(), columns) + 2.0 * MARGIN;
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

    /// Returns the card that the question is on.
    fn draw_question(
        ui: &mut Ui<A>,
        [heading, detail]: &[String; 2],
        items: Vec<Button<A>>,
        risen: f32,
    ) -> Rect {
        let theme = ui.theme;
        let room = room(ui.area);
        let columns = if room.h < 400.0 { 2 } else { 1 };
        let detail_type = TextStyle::bold(TextSize::Body, theme.soft_ink);
        let spare = room.h
            - buttons_height(ui, items.len(), columns)
            - ui.growth() * HEADING_HEIGHT
            - 2.0 * (GAP + MARGIN);
        let detail_height = ui
            .paragraph_height(detail, room.w - 2.0 * MARGIN, detail_type)
            .min(spare);
        let heading_height = ui.growth() * HEADING_HEIGHT;
        let words_height = heading_height + detail_height + 2.0 * GAP;
        let card = rising(
            room,
            words_height + buttons_height(ui, items.len(), columns) + 2.0 * MARGIN,
            risen,
        );
        draw_paper(ui, card);
        let mut words = card.inset(MARGIN);
        let buttons = words.cut_bottom(buttons_height(ui, items.len(), columns));
        ui.heading(
            heading,
            words.cut_top(heading_height),
            TextStyle::black(TextSize::Label, theme.ink),
        );
        ui.say(detail, words.padded(0.0, GAP), detail_type);
        draw_buttons(ui, buttons, items, columns);
        card
    }
}

/// Draws the sheet's card with an outline. In the dark theme, nothing else sets it apart from the
/// dimmed page.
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

fn buttons_height<A>(ui: &Ui<A>, count: usize, columns: usize) -> f32 {
    count.div_ceil(columns) as f32 * (ui.growth() * BUTTON_HEIGHT + GAP) - GAP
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
