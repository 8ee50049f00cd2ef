//! Draws the common parts of a page: text, rows, headers and a column that scrolls.

use super::button::Button;
use super::ui::{Binding, Command, Manner, Surface, Ui, GAP, MARGIN, RADIUS, TARGET};
use crate::ui::{Color, Rect, Role, Sprite, TextSize, TextStyle, Theme, Tint};
use std::hash::Hash;

const PAGE_WIDTH: f32 = 640.0;
const PAPER_RADIUS: f32 = 24.0;
/// The height that a scrolling column starts with, in layout units. It is more than any page needs.
const ENDLESS: f32 = 1e9;

impl Surface<'_> {
    /// Draws a paragraph, and gives its text to screen readers too.
    pub(crate) fn say(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.paragraph(text, rect, style);
        self.describe(rect, text);
    }

    /// Draws a line that a player wrote, which may be of any length. What does not fit is cut off.
    pub(crate) fn players_text(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let shown = self.shortened(text, rect.w, style);
        self.text(&shown, rect, style);
    }

    pub(crate) fn shortened(&self, text: &str, width: f32, style: TextStyle) -> String {
        let starts = text
            .char_indices()
            .rev()
            .map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut forms = [text.to_string()].into_iter().chain(starts);
        forms
            .find(|it| self.text_width(it, style) <= 1.15 * width)
            .unwrap_or_default()
    }

    pub(crate) fn heading(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.text(text, rect, style);
        let identity = self.controls.len();
        self.control(identity, Role::Heading, rect, text);
    }

    /// Draws a paragraph at the top of `column`, and cuts off the height that it needs.
    pub(crate) fn prose(&mut self, column: &mut Rect, text: &str) {
        let style = TextStyle::bold(TextSize::Body, self.theme.soft_ink).leading();
        let height = self.paragraph_height(text, column.w - 8.0, style);
        self.say(text, column.cut_top(height + 14.0).padded(4.0, 0.0), style);
    }

    pub(crate) fn section(&mut self, column: &mut Rect, title: &str) {
        let style = TextStyle::black(TextSize::Label, self.theme.ink).leading();
        column.cut_top(6.0);
        let height = 12.0 + 22.0 * self.style.text_scale;
        self.heading(title, column.cut_top(height).padded(4.0, 0.0), style);
    }

    pub(crate) fn prose_for(&mut self, column: &mut Rect, key: &str) {
        self.prose(column, self.word(key));
    }

    pub(crate) fn section_for(&mut self, column: &mut Rect, key: &str) {
        self.section(column, self.word(key));
    }

    /// Cuts a row of a list, and a gap after it, from the top of `column`, and returns the row. The
    /// row is a little taller than `height` when text is large.
    pub(crate) fn row(&self, column: &mut Rect, height: f32) -> Rect {
        let row = column.cut_top(height * (0.4 + 0.6 * self.style.text_scale));
        column.cut_top(GAP);
        row
    }
}

impl<A: Eq + Hash + 'static> Ui<'_, '_, A> {
    pub(crate) fn button(&self, key: &str, command: impl Into<Command<A>>) -> Button<A> {
        Button::new(self.word(key), command)
    }

    /// Adds the hit area of a switch. Its control goes by `identity` and not by its action, so that
    /// it keeps the keyboard's focus when it is flipped.
    pub(crate) fn switch(
        &mut self,
        rect: Rect,
        label: &str,
        identity: &str,
        is_on: bool,
        action: A,
    ) {
        // The ring of the focus needs room beside the words.
        let control = self.control(identity, Role::Button, rect.padded(-6.0, 0.0), label);
        control.selected = Some(is_on);
        let (id, command, manner) = (control.id, action.into(), Manner::default());
        self.inputs.bindings.push(Binding {
            id,
            command,
            manner,
        });
    }

    /// Draws a blank button in the shape of a key cap. Returns its face, for the caller to draw on.
    pub(crate) fn tile(&mut self, rect: Rect, label: &str, action: A, color: Color) -> Rect {
        let (_, is_pressed) = self.hit(rect, label, action);
        self.cap(rect, RADIUS.min(0.3 * rect.h), color, is_pressed)
    }

    /// Runs `draw` with the theme's accent changed to that of a game's `tint`.
    pub(crate) fn tinted(&mut self, tint: Tint, draw: impl FnOnce(&mut Self)) {
        let outer = self.theme;
        self.theme.accent = Theme::new(outer.scheme, tint).accent;
        draw(self);
        self.theme = outer;
    }

    /// Draws a row with a name, and a value between two arrows. The arrows' actions are `step(-1)`
    /// and `step(1)`.
    pub(crate) fn stepper(&mut self, row: Rect, name: &str, value: &str, step: impl Fn(i32) -> A) {
        let theme = self.theme;
        self.card(row, RADIUS, theme.surface);
        let mut name_place = row;
        let mut picker = name_place.cut_right((0.6 * row.w).min(230.0));
        name_place.cut_left(14.0);
        self.paragraph(
            name,
            name_place.padded(0.0, 3.0),
            TextStyle::bold(TextSize::Body, theme.ink).leading(),
        );
        self.describe(row, format!("{name}: {value}"));
        let previous = Button::new(self.strings.fill("button.previous", &[&name]), step(-1));
        previous
            .icon_only(Sprite::BACK)
            .flat()
            .show(self, picker.cut_left(TARGET));
        let next = Button::new(self.strings.fill("button.next", &[&name]), step(1));
        next.icon_only(Sprite::FORWARD)
            .flat()
            .show(self, picker.cut_right(TARGET));
        self.paragraph(
            value,
            picker.padded(-8.0, 3.0),
            TextStyle::black(TextSize::Body, theme.accent),
        );
    }

    /// Draws a screen's title straight on the scenery, with a Back button if the screen has one. It
    /// also notes `bar` as the room that a toast may cover.
    pub(crate) fn header(&mut self, mut bar: Rect, title: &str) {
        self.banner = bar;
        let back = Rect::square(bar.cut_left(TARGET).centre(), TARGET);
        if self.has_back_button {
            self.button("button.back", Command::<A>::Back)
                .icon_only(Sprite::BACK)
                .round()
                .show(self, back);
        }
        bar.cut_right(TARGET);
        let style = self.lettering(TextSize::Heading);
        self.heading(title, bar.padded(3.0 * GAP, 0.0), style);
    }

    /// Draws a page, which is a header over paper that scrolls. `fill` draws the content, and cuts
    /// what it needs from the top of its column.
    pub(crate) fn page(&mut self, title: &str, fill: impl FnOnce(&mut Self, &mut Rect)) {
        let outer = self.clip;
        let mut area = self.area.narrowed(PAGE_WIDTH + 2.0 * MARGIN);
        let bar = area
            .cut_top(if self.is_short() { 50.0 } else { 60.0 })
            .padded(GAP, 0.0);
        let world = self.world;
        self.draw_backdrop(world);
        self.header(bar, title);
        let paper = self.theme.background;
        if self.has_scenery {
            self.fill(
                Rect {
                    h: outer.h + PAPER_RADIUS,
                    ..area
                },
                PAPER_RADIUS,
                paper,
            );
            area.cut_top(GAP);
        }

        self.scrolling(area, fill);
    }

    /// Draws a column that scrolls within `area`. `fill` draws the content, and cuts what it needs
    /// from the top of the column.
    pub(crate) fn scrolling(&mut self, area: Rect, fill: impl FnOnce(&mut Self, &mut Rect)) {
        let outer = self.clip;
        let scroll = self.scroll;
        let mut column = area.padded(MARGIN, 0.0);
        column.y += 4.0 - scroll;
        column.h = ENDLESS;
        self.clip = area;
        fill(self, &mut column);
        self.clip = outer;

        let height = column.y + scroll - area.y + GAP;
        self.window = area;
        self.reach = (height - area.h).max(0.0);
        if self.reach > 0.0 {
            let share = area.h / height;
            let thumb = Rect::new(
                column.right() + 4.0,
                area.y + scroll * share,
                4.0,
                area.h * share,
            );
            let color = self.theme.ink.faded(0.25);
            self.fill(thumb.padded(0.0, GAP), 2.0, color);
        }
    }
}
