//! The page for free play. It names and pictures the ready-made modes, and has a form for a custom
//! game.

mod form;
mod sample;

use super::surprise::Surprise;
use super::toolkit::{classic, Context, Navigation, Screen, Start, Ui, GAP, RADIUS};
use crate::catalog::GameKind;
use crate::rules::{joined, Mode, Options};
use crate::session::{game_under_way, journey};
use crate::store::{Category, Store};
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;
use form::Form;
use sample::Sample;

const CARD_HEIGHT: f32 = 124.0;

pub(super) struct Modes {
    kind: &'static GameKind,
    /// The modes that the free play page offers, each with a sample board: the ready-made ones,
    /// followed by those of custom games in progress.
    samples: Vec<Sample>,
    form: Form,
    is_form_open: bool,
    /// Whether the form for a custom game has just been opened, and is yet to be scrolled into
    /// view.
    is_form_new: bool,
    /// A sample board that previews the custom game that the form describes. It is `None` before
    /// the form is first opened, and while no game can be dealt from it.
    preview: Option<Sample>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Play(Options),
    ToggleForm,
    Surprise,
    Step { dial: usize, steps: i32 },
}

fn samples(kind: &'static GameKind, store: &Store) -> Vec<Sample> {
    let name = kind.ruleset.name;
    let mut presets = Vec::from_iter(
        classic(kind, store)
            .options()
            .into_iter()
            .chain(kind.about().modes.iter().copied()),
    );
    presets.dedup();
    let mut samples = Vec::from_iter(
        presets
            .into_iter()
            .filter_map(|options| Sample::new(kind, options)),
    );
    for (_, entry) in store.places().iter() {
        let Mode::Free(options) = entry.state.mode else {
            continue;
        };
        let is_listed = samples.iter().any(|sample| sample.options == options);
        if entry.state.game == name
            && !is_listed
            && score_so_far(store, kind, &entry.state.mode).is_some()
        {
            samples.extend(Sample::new(kind, options));
        }
    }
    samples
}

/// Returns the score of the game in progress in this mode, or `None` if no such game has a move.
fn score_so_far(store: &Store, kind: &GameKind, mode: &Mode) -> Option<u64> {
    let (_, entry) = game_under_way(store, kind.ruleset.name, mode)?;
    (entry.state.moves > 0).then_some(entry.state.score)
}

impl Modes {
    pub(super) fn new(kind: &'static GameKind, context: &Context) -> Self {
        let store = &context.store;
        Self {
            kind,
            samples: samples(kind, store),

            form: Form::load(kind, store),
            is_form_open: false,
            is_form_new: false,
            preview: None,
        }
    }

    fn draw_mode(&self, ui: &mut Ui<Action>, card: Rect, sample: &Sample, store: &Store) {
        let theme = ui.theme;
        let strings = ui.strings;
        let game = self.kind.ruleset.name;
        let keys = words::dotted(sample.options);
        let mode = Mode::Free(sample.options);
        let title = strings
            .find(&format!("preset.{game}.{keys}"))
            .unwrap_or(strings.get("modes.custom"));
        let best_in = |options| {
            store
                .tally()
                .best(game, &Category::Mode(Mode::Free(options)))
        };
        let best = best_in(sample.options);
        let standing = match score_so_far(store, self.kind, &mode) {
            Some(score) => strings.fill("home.continue", &[&score]),
            None if best > 0 => strings.fill("home.best", &[&best]),
            None => String::new(),
        };
        let detail = match strings.find(&format!("preset.{game}.{keys}.detail")) {
            Some(detail) => detail.into(),
            None => sample.description(ui),
        };
        // A best score that was made without combos does not compare, so it is shown apart.
        let plain = Options {
            combo: false,
            full_set: false,
            ..sample.options
        };
        let description = match (plain != sample.options).then(|| best_in(plain)) {
            Some(old_best @ 1..) => strings.fill("modes.old-best", &[&old_best]),
            _ => detail,
        };
        let label = joined(
            [title, &description, &standing]
                .into_iter()
                .filter(|text| !text.is_empty()),
            ", ",
        );
        let mut face = ui
            .tile(card, &label, Action::Play(sample.options), theme.surface)
            .inset(GAP);
        sample.draw(ui, face.cut_left(face.h.min(0.36 * face.w)));
        let mut words = face.padded(GAP + 4.0, 0.08 * face.h);
        ui.text(
            title,
            words.cut_top(0.36 * words.h),
            TextStyle::black(TextSize::Heading, theme.ink).leading(),
        );
        if !standing.is_empty() {
            ui.text(
                &standing,
                words.cut_bottom(0.36 * words.h),
                TextStyle::black(TextSize::Body, theme.accent).leading(),
            );
        }
        ui.paragraph(
            &description,
            words,
            TextStyle::bold(TextSize::Body, theme.soft_ink).leading(),
        );
    }

    fn draw_form(&self, ui: &mut Ui<Action>, column: &mut Rect, store: &Store) {
        let theme = ui.theme;
        let strings = ui.strings;
        let game = self.kind.ruleset.name;
        for (dial, (key, value)) in self.form.entries().enumerate() {
            let row = ui.row(column, 48.0);
            // The row stays, or the others would move under the finger.
            let Some(value) = value else {
                ui.say(
                    strings.get(&format!("choice.{key}.fixed")),
                    row,
                    TextStyle::bold(TextSize::Body, theme.soft_ink),
                );
                continue;
            };
            let name = strings.find(&format!("choice.{game}.{key}"));
            let name = name.unwrap_or_else(|| strings.get(&format!("choice.{key}")));
            let value = strings.find(&format!("value.{value}")).unwrap_or(&value);
            ui.stepper(row, name, value, |steps| Action::Step { dial, steps });
        }
        let mut card = ui.row(column, 120.0);
        ui.card(card, RADIUS, theme.surface);
        card = card.inset(GAP);
        let words = match &self.preview {
            Some(preview) => {
                preview.draw(ui, card.cut_left(0.4 * card.w));
                let best = store
                    .tally()
                    .best(game, &Category::Mode(Mode::Free(preview.options)));
                let best = (best > 0).then(|| strings.fill("home.best", &[&best]));
                joined([preview.description(ui)].into_iter().chain(best), " · ")
            }
            None => strings
                .find(&format!("modes.invalid.{game}"))
                .unwrap_or_default()
                .into(),
        };
        ui.say(
            &words,
            card.padded(GAP, 0.0),
            TextStyle::bold(TextSize::Body, theme.ink),
        );
        let row = ui.row(column, 52.0);
        let play = ui.button(
            "modes.play-custom",
            Action::Play(
                self.preview
                    .as_ref()
                    .map_or(Options::USUAL, |it| it.options),
            ),
        );
        play.icon(Sprite::PLAY)
            .primary()
            .enabled(self.preview.is_some())
            .show(ui, row);
    }
}

impl Screen for Modes {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(
            words::game(ui.strings, self.kind.ruleset.name),
            |ui, column| {
                ui.style.tile_set = journey::chosen_tiles(&context.store, self.kind);
                for sample in &self.samples {
                    let card = ui.row(column, CARD_HEIGHT);
                    self.draw_mode(ui, card, sample, &context.store);
                }
                let row = ui.row(column, 50.0);
                ui.button("surprise.title", Action::Surprise)
                    .icon(Sprite::SPARKLE)
                    .show(ui, row);
                let row = ui.row(column, 50.0);
                let icon = if self.is_form_open {
                    Sprite::CHEVRON_DOWN
                } else {
                    Sprite::FORWARD
                };
                ui.button("modes.make-custom", Action::ToggleForm)
                    .icon(icon)
                    .show(ui, row);
                if self.is_form_open {
                    self.draw_form(ui, column, &context.store);
                }
                if std::mem::take(&mut self.is_form_new) {
                    ui.scroll += row.y - ui.clip.y - GAP;
                }
            },
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Play(options) => {
                return Navigation::Start(Start::InMode(self.kind, Mode::Free(options)))
            }
            Action::Surprise => {
                context.put_by = None;
                return Navigation::open(Surprise::new(self.kind));
            }
            Action::ToggleForm => {
                self.is_form_open = !self.is_form_open;
                self.is_form_new = self.is_form_open;
            }
            Action::Step { dial, steps } => self.form.step(dial, steps, &mut context.store),
        }
        self.preview = Sample::new(self.kind, self.form.options());
        Navigation::Stay
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        // Each sample takes less than a frame to deal, but all of them together may not.
        let mut samples = self.samples.iter_mut().chain(&mut self.preview);
        let dealt = samples.find(|sample| sample.is_dealing()).map(Sample::deal);
        context.is_stale |= dealt.is_some();
        dealt.is_some()
    }
}
