//! The rows of a group of settings, which lie together on one card.

use crate::catalog::GAMES;
use crate::screens::toolkit::{Surface, Ui, GAP, RADIUS, TARGET};
use crate::session::journey;
use crate::settings::Setting;
use crate::store::Store;
use crate::ui::{vec2, Color, Rect, Strings, TextSize, TextStyle};
use std::hash::Hash;

const PADDING: f32 = 14.0;
const SWITCH_WIDTH: f32 = 48.0;
const PREVIEW_HEIGHT: f32 = 84.0;

pub(super) enum Row {
    /// A piece of each game on a board's floor, which shows the theme that is chosen.
    Preview,
    /// A switch. A press stores the word `other`.
    Switch {
        setting: Setting,
        is_on: bool,
        other: &'static str,
    },
    /// A few values side by side, of which one is chosen.
    Choice {
        setting: Setting,
        words: &'static [&'static str],
        chosen: &'static str,
    },
}

fn name_of(setting: Setting, strings: &Strings) -> &'static str {
    strings.get(&format!("setting.{}", setting.key()))
}

/// Returns the line under a setting whose name does not say it all.
fn remark_on(setting: Setting, strings: &Strings) -> Option<&'static str> {
    strings.find(&format!("setting.{}.remark", setting.key()))
}

fn styles(ui: &Surface) -> [TextStyle; 2] {
    [
        TextStyle::black(TextSize::Body, ui.theme.ink).leading(),
        TextStyle::bold(TextSize::Caption, ui.theme.soft_ink).leading(),
    ]
}

/// Returns the heights of a setting's name and of its remark, in a row of this width.
fn word_heights(ui: &Surface, setting: Setting, width: f32) -> [f32; 2] {
    let [name, remark] = styles(ui);
    let remark =
        remark_on(setting, ui.strings).map_or(0.0, |text| ui.paragraph_height(text, width, remark));
    [
        ui.paragraph_height(name_of(setting, ui.strings), width, name),
        remark,
    ]
}

/// Returns the columns and rows in which a choice's values fit.
fn grid_of(ui: &Surface, count: usize, width: f32) -> (usize, usize) {
    let fitting = (width / (56.0 * ui.style.text_scale)) as usize;
    let rows = count.div_ceil(fitting.max(1));
    (count.div_ceil(rows), rows)
}

impl Row {
    pub(super) fn setting(&self) -> Option<Setting> {
        match *self {
            Self::Preview => None,
            Self::Switch { setting, .. } | Self::Choice { setting, .. } => Some(setting),
        }
    }

    fn height(&self, ui: &Surface, width: f32) -> f32 {
        match *self {
            Self::Preview => PREVIEW_HEIGHT,
            Self::Switch { setting, .. } => {
                let words: f32 = word_heights(ui, setting, width - SWITCH_WIDTH - GAP)
                    .iter()
                    .sum();
                (words + 2.0 * GAP).max(50.0)
            }
            Self::Choice { setting, words, .. } => {
                let (_, rows) = grid_of(ui, words.len(), width);
                word_heights(ui, setting, width)[0]
                    + rows as f32 * TARGET * ui.style.text_scale.sqrt()
                    + 2.0 * GAP
            }
        }
    }
}

/// Draws a group on a card at the top of `column`. `choose` makes the action that stores a word.
pub(super) fn draw<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    rows: &[Row],
    store: &Store,
    choose: fn(Setting, &'static str) -> A,
) {
    let heights = Vec::from_iter(
        rows.iter()
            .map(|row| row.height(ui, column.w - 2.0 * PADDING)),
    );
    let (card, paper) = (
        column.cut_top(heights.iter().sum::<f32>() + GAP),
        ui.theme.surface,
    );
    ui.card(card, RADIUS, paper);
    let mut inner = card.padded(PADDING, GAP / 2.0);
    for (row, height) in rows.iter().zip(heights) {
        let place = inner.cut_top(height);
        match *row {
            Row::Preview => draw_preview(ui, place.padded(0.0, GAP), store),
            Row::Switch {
                setting,
                is_on,
                other,
            } => draw_switch(ui, place, setting, is_on, choose(setting, other)),
            Row::Choice {
                setting,
                words,
                chosen,
            } => {
                let mut place = place.padded(0.0, GAP - 2.0);
                let name = name_of(setting, ui.strings);
                let (heading, [style, _]) = (
                    place.cut_top(word_heights(ui, setting, place.w)[0] + 4.0),
                    styles(ui),
                );
                ui.paragraph(name, heading, style);
                let (columns, rows) = grid_of(ui, words.len(), place.w);
                let track = ui.theme.surface.mix(ui.theme.ink, 0.08);
                ui.card(place, 14.0, track);
                for (&word, place) in words.iter().zip(place.grid(columns, rows, 0.0)) {
                    draw_value(
                        ui,
                        place,
                        (name, word),
                        word == chosen,
                        choose(setting, word),
                    );
                }
            }
        }
    }
}

fn draw_preview(ui: &mut Surface, room: Rect, store: &Store) {
    let theme = ui.theme;
    ui.card(room, 12.0, theme.board);
    for (kind, place) in GAMES
        .iter()
        .zip(room.narrowed(280.0).grid(GAMES.len(), 1, 0.0))
    {
        let cell = Rect::square(place.centre(), place.size().min_element() - 12.0);
        ui.fill(cell, 10.0, theme.empty_cell);
        ui.style.tile_set = journey::chosen_tiles(store, kind);
        kind.about().draw_emblem(ui, cell.scaled(0.92));
    }
    ui.style.tile_set = None;
}

fn draw_switch<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    mut row: Rect,
    setting: Setting,
    is_on: bool,
    action: A,
) {
    let (theme, name) = (ui.theme, name_of(setting, ui.strings));
    ui.switch(row, name, setting.key(), is_on, action);
    let track = Rect::around(
        row.cut_right(SWITCH_WIDTH).centre(),
        vec2(SWITCH_WIDTH, 28.0),
    );
    row.cut_right(GAP);
    ui.card(
        track,
        track.h,
        if is_on {
            theme.accent
        } else {
            theme.surface.mix(theme.ink, 0.45)
        },
    );
    let knob = track.centre() + vec2(if is_on { 10.0 } else { -10.0 }, 0.0);
    ui.disc(
        knob,
        11.0,
        if is_on { theme.on_accent } else { Color::WHITE },
    );
    let ([name_height, remark_height], [name_style, remark_style]) =
        (word_heights(ui, setting, row.w), styles(ui));
    let mut words = Rect::around(row.centre(), vec2(row.w, name_height + remark_height));
    ui.paragraph(name, words.cut_top(name_height), name_style);
    if let Some(remark) = remark_on(setting, ui.strings) {
        ui.say(remark, words, remark_style);
    }
}

/// Draws one value of a choice. It is given as the setting's name, and the value's stored word.
fn draw_value<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    place: Rect,
    (name, word): (&str, &str),
    is_chosen: bool,
    action: A,
) {
    let (theme, value) = (ui.theme, ui.word(&format!("value.{word}")));
    ui.hit(place, &format!("{name}: {value}"), action)
        .0
        .selected = Some(is_chosen);
    if is_chosen {
        ui.card(place.inset(3.0), 12.0, theme.accent);
    }
    let ink = if is_chosen {
        theme.on_accent
    } else {
        theme.ink
    };
    ui.text(
        value,
        place.inset(6.0),
        TextStyle::black(TextSize::Caption, ink),
    );
}
