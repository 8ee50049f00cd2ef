//! Choosing what to play: the levels, a ready-made mode, or a custom game.

use super::levels::Levels;
use super::toolkit::{Context, Navigation, Screen, Start, Ui};
use crate::catalog::GameKind;
use crate::rules::{joined, Mode};
use crate::session::progress;
use crate::store::{Category, Store};
use crate::ui::{grouped, Rect, Sprite, Strings, TextStyle, Tint};
use crate::views::Values;
use crate::words;

pub struct Modes {
    kind: &'static GameKind,
    /// For each of the game's choices, a number or the index of a word.
    custom: Vec<i32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Levels,
    Play(Mode),
    Step { choice: usize, steps: i32 },
}

impl Modes {
    pub fn new(kind: &'static GameKind) -> Self {
        let usual = kind.about.choices.iter().map(|choice| match choice.values {
            Values::Numbers(_, usual, _) => usual,
            Values::Words(_) => 0,
        });
        Self {
            kind,
            custom: usual.collect(),
        }
    }

    /// Past either end it goes round.
    fn step(&mut self, choice: usize, steps: i32) {
        let range = match self.kind.about.choices[choice].values {
            Values::Numbers(lowest, _, highest) => lowest..highest + 1,
            Values::Words(words) => 0..words.len() as i32,
        };
        let offset = self.custom[choice] + steps - range.start;
        self.custom[choice] = range.start + offset.rem_euclid(range.end - range.start);
    }

    fn values(&self) -> impl Iterator<Item = (&'static str, String)> + '_ {
        self.kind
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

    fn draw_presets(&self, ui: &mut Ui<Action>, column: &mut Rect, store: &Store) {
        let ruleset = &self.kind.ruleset;
        ui.section_for(column, "modes.free");
        for keys in self.kind.about.modes {
            let mode = ruleset
                .begin(keys, 0)
                .map_or(Mode::CLASSIC, |dealing| dealing.mode);
            let detail = standing_in(ui.strings, store, ruleset.name, &mode);
            let title_key = format!(
                "preset.{}.{}",
                ruleset.name,
                mode.to_string().replace([' ', '='], ".")
            );
            let title = match ui.strings.find(&title_key) {
                Some(title) => title.into(),
                None => words::mode(ui.strings, &mode),
            };
            draw_row(ui, column, &title, &detail, Action::Play(mode));
        }
    }

    fn draw_custom(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let strings = ui.strings;
        ui.section(column, strings.get("modes.custom"));
        for (choice, (key, value)) in self.values().enumerate() {
            let row = ui.row(column, 48.0);
            let value = strings.find(&format!("value.{value}")).unwrap_or(&value);
            ui.stepper(row, strings.get(&format!("choice.{key}")), value, |steps| {
                Action::Step { choice, steps }
            });
        }
        let is_valid = self.kind.ruleset.begin(&self.keys(), 0).is_ok();
        if !is_valid {
            if let Some(why) = strings.find(&format!("modes.invalid.{}", self.kind.ruleset.name)) {
                ui.prose(column, why);
            }
        }
        let row = ui.row(column, 52.0);
        let play = ui.button("modes.play-custom", Action::Play(Mode::Free(self.keys())));
        play.icon(Sprite::PLAY)
            .primary()
            .enabled(is_valid)
            .show(ui, row);
    }
}

impl Screen for Modes {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let stars = progress::level_stars(context.store.tally(), &self.kind.ruleset);
        ui.page(
            words::game(ui.strings, self.kind.ruleset.name),
            |ui, column| {
                if !stars.is_empty() {
                    let won = stars.iter().filter(|&&stars| stars > 0).count();
                    let detail = ui.strings.fill("levels.done", &[&won, &stars.len()]);
                    draw_row(ui, column, ui.word("title.levels"), &detail, Action::Levels);
                }
                self.draw_presets(ui, column, &context.store);
                self.draw_custom(ui, column);
            },
        );
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Navigation {
        match action {
            Action::Levels => Navigation::open(Levels::new(self.kind)),
            Action::Play(mode) => Navigation::Start(Start::InMode(self.kind, mode)),
            Action::Step { choice, steps } => {
                self.step(choice, steps);
                Navigation::Stay
            }
        }
    }

    fn tint(&self) -> Tint {
        self.kind.about.tint
    }
}

/// The game in progress in this mode, or else its best.
fn standing_in(strings: &Strings, store: &Store, game: &str, mode: &Mode) -> String {
    let best = store.tally().best(game, &Category::Mode(mode.clone()));
    match store
        .current(game, Some(mode))
        .map(|(_, entry)| &entry.state)
    {
        Some(state) if !state.status.is_over() && state.moves > 0 => {
            strings.fill("home.continue", &[&grouped(state.score)])
        }
        _ if best > 0 => strings.fill("home.best", &[&grouped(best)]),
        _ => String::new(),
    }
}

fn draw_row(ui: &mut Ui<Action>, column: &mut Rect, title: &str, detail: &str, action: Action) {
    let theme = ui.theme;
    let is_primary = action == Action::Levels;
    let row = ui.row(column, if is_primary { 64.0 } else { 54.0 });
    let paper = if is_primary {
        theme.accent
    } else {
        theme.surface
    };
    let ink = if is_primary {
        theme.on_accent
    } else {
        theme.ink
    };
    let detail_ink = if is_primary {
        theme.on_accent
    } else {
        theme.accent
    };
    let label = joined(
        [title, detail].into_iter().filter(|text| !text.is_empty()),
        ", ",
    );
    let mut face = ui.tile(row, &label, action, paper).padded(14.0, 6.0);
    ui.icon(
        Sprite::FORWARD,
        Rect::square(face.cut_right(20.0).centre(), 16.0),
        ink,
    );
    if !detail.is_empty() {
        ui.text(
            detail,
            face.cut_bottom(0.42 * face.h),
            TextStyle::bold(12.5, detail_ink).left(),
        );
    }
    ui.text(
        title,
        face,
        TextStyle::black(if is_primary { 18.0 } else { 15.0 }, ink).left(),
    );
}
