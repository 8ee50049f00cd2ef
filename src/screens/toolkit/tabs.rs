//! The tab bar, which leads to Play, Daily, Train and You.

use super::ui::{Command, Tab, Ui};
use crate::session::journey;
use crate::store::Store;
use crate::ui::{vec2, Color, Layer, Rect, Sprite, TextSize, TextStyle};
use std::hash::Hash;

const WIDEST: f32 = 520.0;

const TABS: [(Tab, &str, Sprite); 4] = [
    (Tab::Play, "tab.play", Sprite::HOME),
    (Tab::Journey, "tab.journey", Sprite::MAP),
    (Tab::Daily, "tab.daily", Sprite::CALENDAR),
    (Tab::You, "tab.you", Sprite::PERSON),
];

impl<A: Clone + Eq + Hash + 'static> Ui<'_, '_, A> {
    /// Draws the tab bar, and lets `draw` fill the rest of the window with the tab's screen.
    pub(crate) fn with_tabs(&mut self, current: Tab, store: &Store, draw: impl FnOnce(&mut Self)) {
        self.has_back_button = false;
        let whole = self.area;
        let height = self.growth().sqrt() * if self.is_short() { 46.0 } else { 60.0 };
        let bar = self.area.cut_bottom(height);
        draw(self);
        self.area = whole;
        let has_gift = journey::has_unseen_tiles(store);
        self.on_layer(Layer::Controls, |ui| {
            let window = ui.clip;
            let ground = Rect::new(window.x, bar.y, window.w, window.bottom() - bar.y);
            let theme = ui.theme;
            ui.fill(ground.moved(vec2(0.0, -1.5)), 0.0, theme.ink.faded(0.15));
            ui.fill(ground, 0.0, theme.surface);
            for (tab, place) in TABS.into_iter().zip(bar.narrowed(WIDEST).grid(4, 1, 0.0)) {
                ui.draw_tab(tab, place, tab.0 == current, tab.0 == Tab::You && has_gift);
            }
        });
    }

    fn draw_tab(
        &mut self,
        (tab, key, icon): (Tab, &str, Sprite),
        place: Rect,
        is_current: bool,
        has_gift: bool,
    ) {
        let theme = self.theme;
        let name = self.word(key);
        let label = if has_gift {
            format!("{name}, {}", self.word("home.new-tiles"))
        } else {
            name.into()
        };
        let (control, is_pressed) = self.hit(place, &label, Command::<A>::Tab(tab));
        control.selected = Some(is_current);
        let mut inner = place.padded(2.0, 0.06 * place.h);
        let words = inner.cut_bottom(0.36 * self.growth().sqrt() * inner.h);
        let pill = Rect::around(inner.centre(), vec2(56.0, inner.h - 2.0));
        let mut ink = theme.ink;
        if is_current {
            self.fill(pill, pill.h / 2.0, Color::GOLD);
            ink = Color::INK;
        } else if is_pressed {
            self.fill(pill, pill.h / 2.0, theme.ink.faded(0.12));
        }
        self.icon(icon, Rect::square(pill.centre(), 0.68 * pill.h), ink);
        if has_gift {
            self.disc(pill.centre() + vec2(15.0, -0.3 * pill.h), 5.0, theme.accent);
        }
        self.text(name, words, TextStyle::black(TextSize::Caption, theme.ink));
    }
}
