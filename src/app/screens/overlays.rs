//! What lies over a screen: menus, toasts, the wait for a deal, and the keyboard's focus.

use crate::app::widgets::{Button, Ui, GAP, MARGIN, TARGET};
use crate::app::{Action, App, Place};
use crate::rules::{joined, Date};
use crate::ui::{vec2, Color, Rect, Role, Type, Vec2};
use crate::words;
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Menu,
    Share,
    /// Asks before the game with this key is deleted.
    Delete(u64),
    Reset,
}

impl App {
    pub(in crate::app) fn draw_overlays(&self, ui: &mut Ui) {
        if let Some(panel) = self.panel {
            let items = self.items(ui, panel);
            sheet(ui, self.question(panel), items, self.panel_since);
        }
        if self.dealing.is_some() {
            waiting(ui);
        }
        if let Some(toast) = self.toasts.front() {
            let since = toast.shown.map_or(self.clock, |shown| shown.0);
            draw_toast(
                ui,
                &toast.text,
                toast.action.clone(),
                since,
                self.pages.len() == 1,
            );
        }
    }

    /// A heading and what will happen.
    fn question(&self, panel: Panel) -> Option<(String, String)> {
        let strings = &self.strings;
        match panel {
            Panel::Menu | Panel::Share => None,
            Panel::Delete(key) => {
                let entry = self.store.entry(key)?;
                let day = words::date(strings, Date::at(entry.state.time, self.system.utc_offset));
                let game = joined(
                    [
                        words::mode(strings, &entry.state.mode),
                        day,
                        words::result(strings, entry),
                    ],
                    " · ",
                );
                let name = words::game(strings, &entry.state.game);
                Some((
                    strings.fill("delete.question", &[&name]),
                    strings.fill("delete.detail", &[&game]),
                ))
            }
            Panel::Reset => Some((
                strings.get("reset.question").into(),
                strings.get("reset.detail").into(),
            )),
        }
    }

    fn items(&self, ui: &Ui, panel: Panel) -> Vec<Button> {
        let item =
            |key: &str, icon: &'static str, action: Action| ui.button(key, action).icon(icon);
        let confirmation = |key: &str, action: Action| {
            vec![
                item("button.export-first", "export", Action::Export),
                item(key, "trash", action),
                ui.button("button.cancel", Action::Back).primary(),
            ]
        };
        let game = self.table.as_ref().map(|table| table.save.game());
        let has_moves = game.is_some_and(|game| game.turn() > 0);
        match (panel, &self.table) {
            (Panel::Delete(key), _) => confirmation("button.delete", Action::Delete(key)),
            (Panel::Reset, _) => confirmation("button.reset", Action::ResetStatistics),
            (_, None) => vec![
                item("button.open-code", "paste", Action::Paste),
                item("title.awards", "trophy", Action::Go(Place::Awards)),
                item("title.settings", "settings", Action::Go(Place::Settings)),
                item("title.about", "help", Action::Go(Place::About)),
            ],
            (Panel::Share, _) => vec![
                item("share.deal", "share", Action::ShareDeal),
                item("share.game", "play", Action::ShareGame).enabled(has_moves),
            ],
            (Panel::Menu, Some(table)) => vec![
                item(
                    "title.modes",
                    "levels",
                    Action::Go(Place::Modes(table.index)),
                ),
                item("button.watch", "eye", Action::Watch).enabled(!table.status().is_over()),
                item("title.replay", "play", Action::Replay(None)).enabled(has_moves),
                item("title.review", "review", Action::Review).enabled(has_moves),
                item("button.share", "share", Action::ShowPanel(Panel::Share)),
                item("button.open-code", "paste", Action::Paste),
                item("button.restart", "restart", Action::Restart).enabled(has_moves),
                item("title.settings", "settings", Action::Go(Place::Settings)),
            ],
        }
    }

    /// Rings the focused control. If it has gone, the focus passes to the likeliest one left.
    pub(in crate::app) fn draw_focus(&mut self, ui: &mut Ui) {
        let Some(id) = self.focus else { return };
        let controls = || ui.controls.iter().filter(|control| control.takes_focus());
        let kept = ui.controls.iter().find(|control| {
            control.id == id && !matches!(control.role, Role::Heading | Role::Text)
        });
        let first_cell = controls().find(|control| matches!(control.role, Role::Cell(..)));
        let focused = kept
            .or(first_cell)
            .or(controls().nth(1))
            .or(controls().next())
            .map(|control| (control.id, control.visible));
        self.focus = focused.map(|focused| focused.0);
        if let Some((_, rect)) = focused.filter(|focused| !focused.1.is_empty()) {
            let (theme, radius) = (ui.theme, (0.28 * rect.w.min(rect.h)).min(18.0));
            ui.ring(rect.inset(-4.0), radius + 3.0, 6.0, theme.background);
            ui.ring(rect.inset(-2.5), radius + 1.5, 3.0, theme.ink);
        }
    }
}

/// Buttons on a card. Nothing behind them can be reached.
fn sheet(ui: &mut Ui, question: Option<(String, String)>, items: Vec<Button>, since: f64) {
    let (window, theme) = (ui.clip, ui.theme);
    let risen = ui.arrival(since, 0.2);
    ui.controls.clear();
    ui.actions.clear();
    ui.board = None;
    ui.fill(window, 0.0, Color::hex(0x191526).faded(0.55 * risen));
    ui.hit(window, ui.word("button.close"), Action::Back);
    let room = ui.area.inset(GAP).narrowed(420.0);
    let columns = if items.len() > 4 || room.h < 400.0 && question.is_some() {
        2
    } else {
        1
    };
    let rows = items.len().div_ceil(columns);
    let detail_type = Type::bold(14.0, theme.soft_ink);
    let detail_height =
        |detail: &str| ui.paragraph_height(detail, room.w - 2.0 * MARGIN, detail_type) + 2.0 * GAP;
    let words_height = question
        .as_ref()
        .map_or(0.0, |(_, detail)| 32.0 + detail_height(detail));
    let buttons_height = rows as f32 * (50.0 + GAP) - GAP;
    let height = words_height + buttons_height + 2.0 * MARGIN;
    let card = if question.is_none() && super::is_wide(ui.area) {
        // In a wide window a menu hangs from the bar that opened it.
        let x = (ui.banner.right() - room.w).max(ui.area.x + GAP);
        Rect::new(
            x,
            (ui.banner.bottom() + GAP).min(room.bottom() - height) - 16.0 * (1.0 - risen),
            room.w,
            height,
        )
    } else {
        { room }
            .cut_bottom(height)
            .moved(vec2(0.0, (1.0 - risen) * height))
    };
    ui.card(card, 24.0, theme.background);
    let mut words = card.inset(MARGIN);
    let buttons = words.cut_bottom(buttons_height);
    if let Some((heading, detail)) = question {
        ui.heading(&heading, words.cut_top(32.0), Type::black(19.0, theme.ink));
        ui.say(&detail, words.padded(0.0, GAP), detail_type);
    }
    items
        .into_iter()
        .zip(buttons.grid(columns, rows, GAP))
        .for_each(|(item, rect)| item.show(ui, rect));
}

fn waiting(ui: &mut Ui) {
    let (theme, centre) = (ui.theme, ui.area.centre());
    ui.controls.clear();
    let card = Rect::around(centre, vec2(200.0, 110.0));
    ui.card(card, 22.0, theme.surface);
    for dot in 0..8u8 {
        let turn = f32::from(dot) / 8.0;
        let strength = (turn - ui.now as f32).rem_euclid(1.0);
        ui.disc(
            centre - vec2(0.0, 16.0) + 16.0 * Vec2::from_angle(TAU * turn),
            3.5,
            theme.accent.faded(0.2 + strength),
        );
    }
    ui.say(
        ui.word("play.dealing"),
        card.inset(GAP).cut_bottom(36.0),
        Type::bold(14.0, theme.ink),
    );
}

fn draw_toast(ui: &mut Ui, text: &str, action: Option<Action>, since: f64, is_home: bool) {
    let (theme, action_room) = (ui.theme, if action.is_some() { 104.0 } else { 0.0 });
    let kind = Type::bold(13.5, theme.background);
    let height_in =
        |room: Rect| ui.paragraph_height(text, room.w - action_room - 28.0, kind) + 12.0;
    // Back stays in reach where the bar can spare it, and so does the menu where the text is short.
    let mut beside_back = ui.banner;
    beside_back.cut_left(if is_home { 0.0 } else { TARGET });
    let room = [
        Rect {
            w: beside_back.w - TARGET,
            ..beside_back
        },
        beside_back,
    ]
    .into_iter()
    .find(|&room| height_in(room) <= TARGET + 12.0)
    .unwrap_or(if ui.banner.w > 290.0 {
        beside_back
    } else {
        ui.banner
    });
    let height = height_in(room).clamp(TARGET + 4.0, 200.0);
    let arrived = ui.arrival(since, 0.18);
    let mut rect = Rect { h: height, ..room }.moved(vec2(0.0, -16.0 * (1.0 - arrived)));
    ui.opacity = arrived;
    ui.fill(rect, 18.0, theme.ink);
    ui.hit(rect, text, Action::DismissToast);
    if let Some(action) = action {
        ui.button("button.go-back", action).show(
            ui,
            Rect::around(
                rect.cut_right(action_room).centre(),
                vec2(action_room - 6.0, TARGET),
            ),
        );
    }
    ui.paragraph(text, rect.padded(14.0, 4.0), kind);
    ui.opacity = 1.0;
}
