//! Choosing what to play: ready-made modes, a custom game, and the level map.

use crate::app::widgets::Ui;
use crate::app::{progress, Action, Place};
use crate::catalog::GAMES;
use crate::rules::{joined, Mode};
use crate::store::{League, Store};
use crate::ui::{grouped, vec2, Rect, Type};
use crate::views::{Choice, Values};
use crate::words;

pub struct Modes {
    pub game: usize,
    /// For each of the game's choices, a number or the index of a word.
    custom: Vec<i32>,
}

impl Modes {
    pub fn new(game: usize) -> Self {
        let usual = |choice: &Choice| {
            if let Values::Numbers(_, usual, _) = choice.values {
                usual
            } else {
                0
            }
        };
        Self {
            game,
            custom: GAMES[game].about.choices.iter().map(usual).collect(),
        }
    }

    /// Past either end it goes round.
    pub fn step(&mut self, choice: usize, steps: i32) {
        let (lowest, count) = match GAMES[self.game].about.choices[choice].values {
            Values::Numbers(lowest, _, highest) => (lowest, highest - lowest + 1),
            Values::Words(words) => (0, words.len() as i32),
        };
        self.custom[choice] = lowest + (self.custom[choice] + steps - lowest).rem_euclid(count);
    }

    fn values(&self) -> impl Iterator<Item = (&'static str, String)> + '_ {
        GAMES[self.game]
            .about
            .choices
            .iter()
            .zip(&self.custom)
            .map(|(choice, &value)| match choice.values {
                Values::Numbers(..) => (choice.key, value.to_string()),
                Values::Words(words) => (choice.key, words[value as usize].into()),
            })
    }

    fn keys(&self) -> String {
        joined(
            self.values().map(|(key, value)| format!("{key}={value}")),
            " ",
        )
        .replace("columns=", "size=")
        .replace(" rows=", "x")
    }

    pub fn draw(&self, ui: &mut Ui, store: &Store) {
        let (listing, strings) = (&GAMES[self.game], ui.strings);
        let name = listing.kit.name;
        ui.page(words::game(strings, name), |ui, column| {
            let stars = progress::level_stars(store.tally(), &listing.kit);
            if !stars.is_empty() {
                let done = strings.fill(
                    "levels.done",
                    &[
                        &stars.iter().filter(|&&stars| stars > 0).count(),
                        &stars.len(),
                    ],
                );
                mode_row(
                    ui,
                    column,
                    ui.word("title.levels"),
                    &done,
                    Action::Go(Place::Levels(self.game)),
                    true,
                );
            }
            ui.section(column, ui.word("modes.free"));
            for &mode in listing.about.modes {
                let mode = listing
                    .kit
                    .begin(mode, 0)
                    .map_or(Mode::CLASSIC, |dealing| dealing.mode);
                let best = store.tally().best(name, &League::Mode(mode.clone()));
                let current = store
                    .current(name, Some(&mode))
                    .map(|(_, entry)| &entry.state);
                let detail =
                    match current.filter(|state| !state.status.is_over() && state.moves > 0) {
                        Some(state) => strings.fill("home.continue", &[&grouped(state.score)]),
                        None if best > 0 => strings.fill("home.best", &[&grouped(best)]),
                        None => String::new(),
                    };
                let title = strings
                    .find(&format!(
                        "preset.{name}.{}",
                        mode.to_string().replace([' ', '='], ".")
                    ))
                    .map_or_else(|| words::mode(strings, &mode), Into::into);
                mode_row(
                    ui,
                    column,
                    &title,
                    &detail,
                    Action::PlayMode(self.game, mode),
                    false,
                );
            }
            ui.section(column, ui.word("modes.custom"));
            for (index, (key, value)) in self.values().enumerate() {
                let (row, value) = (
                    ui.row(column, 48.0),
                    strings.find(&format!("value.{value}")).unwrap_or(&value),
                );
                ui.stepper(row, ui.word(&format!("choice.{key}")), value, |steps| {
                    Action::Choice(index, steps)
                });
            }
            let is_valid = listing.kit.begin(&self.keys(), 0).is_ok();
            if let Some(why) = strings
                .find(&format!("modes.invalid.{name}"))
                .filter(|_| !is_valid)
            {
                ui.prose(column, why);
            }
            let row = ui.row(column, 52.0);
            ui.button(
                "modes.play-custom",
                Action::PlayMode(self.game, Mode::Free(self.keys())),
            )
            .icon("play")
            .primary()
            .enabled(is_valid)
            .show(ui, row);
        });
    }
}

fn mode_row(
    ui: &mut Ui,
    column: &mut Rect,
    title: &str,
    detail: &str,
    action: Action,
    is_primary: bool,
) {
    let (row, theme) = (
        ui.row(column, if is_primary { 64.0 } else { 54.0 }),
        ui.theme,
    );
    let (paper, ink, detail_ink) = if is_primary {
        (theme.accent, theme.on_accent, theme.on_accent)
    } else {
        (theme.surface, theme.ink, theme.accent)
    };
    let label = joined(
        [title, detail].into_iter().filter(|text| !text.is_empty()),
        ", ",
    );
    let mut face = ui.tile(row, &label, action, paper).padded(14.0, 6.0);
    ui.icon(
        "forward",
        Rect::square(face.cut_right(20.0).centre(), 16.0),
        ink,
    );
    if !detail.is_empty() {
        ui.text(
            detail,
            face.cut_bottom(0.42 * face.h),
            Type::bold(12.5, detail_ink).left(),
        );
    }
    ui.text(
        title,
        face,
        Type::black(if is_primary { 18.0 } else { 15.0 }, ink).left(),
    );
}

/// A winding path of levels. All are open, so a player who is stuck can skip ahead.
pub fn levels(ui: &mut Ui, store: &Store, game: usize, has_scrolled: &mut bool) {
    const PER_ROW: usize = 4;
    const PITCH: f32 = 86.0;
    let (levels, theme) = (GAMES[game].kit.levels(), ui.theme);
    let stars: Vec<u8> = levels
        .iter()
        .map(|&level| store.tally().stars(GAMES[game].kit.name, level))
        .collect();
    let next = stars
        .iter()
        .rposition(|&stars| stars > 0)
        .map_or(0, |last| last + 1);
    if !std::mem::replace(has_scrolled, true) {
        ui.scroll = ((next / PER_ROW) as f32 * PITCH - 0.35 * ui.area.h).max(0.0);
    }
    ui.page(ui.word("title.levels"), |ui, column| {
        let total: u32 = stars.iter().map(|&stars| u32::from(stars)).sum();
        ui.prose(
            column,
            &ui.strings
                .fill("levels.summary", &[&total, &(3 * stars.len())]),
        );
        let map = column
            .cut_top(stars.len().div_ceil(PER_ROW) as f32 * PITCH)
            .narrowed(400.0);
        let centre = |index: usize| {
            let (row, step) = (index / PER_ROW, index % PER_ROW);
            let place = if row % 2 == 0 {
                step
            } else {
                PER_ROW - 1 - step
            };
            map.corner()
                + vec2(
                    (place as f32 + 0.5) * map.w / PER_ROW as f32,
                    (row as f32 + 0.5) * PITCH,
                )
        };
        for index in 1..stars.len() {
            ui.line(
                centre(index - 1),
                centre(index),
                8.0,
                theme
                    .background
                    .mix(theme.accent, if index <= next { 0.7 } else { 0.18 }),
            );
        }
        for (index, &earned) in stars.iter().enumerate() {
            let (mode, number) = (Mode::Level(levels[index]), levels[index].to_string());
            let label = format!(
                "{}, {}",
                words::mode(ui.strings, &mode),
                ui.strings.fill("levels.stars", &[&earned])
            );
            let (paper, ink) = if index == next {
                (theme.accent, theme.on_accent)
            } else {
                (theme.surface, theme.ink)
            };
            let mut face = ui
                .tile(
                    Rect::around(centre(index), vec2(60.0, 64.0)),
                    &label,
                    Action::PlayMode(game, mode),
                    paper,
                )
                .inset(5.0);
            if earned > 0 {
                ui.stars(face.cut_bottom(17.0), earned, theme.soft_ink.faded(0.45));
            }
            ui.text(&number, face, Type::black(20.0, ink));
        }
    });
}
