//! The Train tab, which shows the mistakes that are due for practice, the player's accuracy over
//! time, and each game's course.

use super::drill::Drilling;
use super::toolkit::{marks, Chart, Context, Navigation, Screen, Ui, GAP, MARGIN, RADIUS};
use crate::catalog::{GameKind, GAMES};
use crate::session::training::{Drill, Training};
use crate::ui::{Color, Rect, Sprite, TextSize, TextStyle, Vec2};
use crate::words;

/// The most points that a chart on the Train tab shows. Older ones are left out.
const RECENT: usize = 30;
/// How many of the player's answers to drills make one point on the chart of right answers.
const ANSWERS_A_POINT: usize = 10;

pub(super) struct Train {
    training: Training,
    /// The game whose course of drills and chart of accuracy the Train tab shows.
    kind: &'static GameKind,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Mistakes,
    Choose(&'static GameKind),
    /// Starts the chosen game's course of drills at the drill with the given index.
    Course(usize),
}

impl Train {
    pub(super) fn new(context: &mut Context) -> Self {
        let training = Training::of(&mut context.store);
        let latest = training.accuracies.last().map(|(game, _)| game.as_str());
        let kind = GAMES.iter().find(|kind| Some(kind.ruleset.name) == latest);
        Self {
            kind: kind.unwrap_or(&GAMES[0]),
            training,
        }
    }

    fn draw_mistakes(&self, ui: &mut Ui<Action>, column: &mut Rect, now: u64) {
        let training = &self.training;
        let waits = training
            .mistakes
            .iter()
            .map(|it| training.days_until(it, now));
        let due = waits.clone().filter(|&days| days == 0).count();
        let text = match waits.min() {
            Some(0) => ui.strings.fill("train.due", &[&due]),
            Some(days) => ui.strings.fill("train.next", &[&days]),
            None if training.solved > 0 => ui.strings.fill("train.all-solved", &[&training.solved]),
            None => ui.word("train.no-mistakes").into(),
        };
        let theme = ui.theme;
        let card = ui.row(column, 92.0);
        ui.card(card, RADIUS, theme.surface);
        let mut inner = card.padded(MARGIN, GAP);
        if due > 0 {
            let place = inner.cut_right(104.0);
            let place = place.padded(0.0, (place.h - 50.0) / 2.0);
            inner.cut_right(GAP);
            ui.button("train.start", Action::Mistakes)
                .primary()
                .show(ui, place);
        }
        let title = ui.word("train.mistakes");
        let style = TextStyle::black(TextSize::Label, theme.ink).leading();
        ui.heading(title, inner.cut_top(0.38 * inner.h), style);
        ui.say(
            &text,
            inner,
            TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
        );
    }

    fn draw_games(&self, ui: &mut Ui<Action>, row: Rect) {
        for (kind, place) in GAMES.iter().zip(row.grid(GAMES.len(), 1, 6.0)) {
            let key = format!("game.{}", kind.ruleset.name);
            let button = ui.button(&key, Action::Choose(kind));
            ui.tinted(kind.about().tint, |ui| {
                button.selected(kind == self.kind).show(ui, place);
            });
        }
    }

    fn draw_course(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let theme = ui.theme;
        let drills = Vec::from_iter(Drill::course(self.kind));
        let passed = drills
            .iter()
            .filter(|it| self.training.has_passed(it))
            .count();
        let title = ui.strings.fill("train.course", &[&passed, &drills.len()]);
        ui.section(column, &title);
        let across = if column.w < 420.0 { 2 } else { 3 };
        for (line, drills) in drills.chunks(across).enumerate() {
            let places = ui.row(column, 56.0).grid(across, 1, GAP);
            for ((index, drill), place) in (line * across..).zip(drills).zip(places) {
                let title = words::drill_title(ui.strings, drill);
                let has_passed = self.training.has_passed(drill);
                let label = match has_passed {
                    true => ui.strings.fill("train.passed", &[&title]),
                    false => title.clone(),
                };
                let face = ui.tile(place, &label, Action::Course(index), theme.surface);
                let mut face = face.padded(GAP, 3.0);
                let seal = Rect::square(face.cut_left(28.0).centre(), 26.0);
                face.cut_left(6.0);
                if has_passed {
                    ui.disc(seal.centre(), seal.w / 2.0, marks::GOOD);
                    ui.icon(Sprite::CHECK, seal.inset(5.0), Color::WHITE);
                } else {
                    ui.disc(seal.centre(), seal.w / 2.0, theme.ink.faded(0.08));
                    ui.text(
                        &(index + 1).to_string(),
                        seal.inset(3.0),
                        TextStyle::black(TextSize::Caption, theme.ink),
                    );
                }
                ui.paragraph(
                    &title,
                    face,
                    TextStyle::bold(TextSize::Body, theme.ink).leading(),
                );
            }
        }
    }

    fn draw_accuracy(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let name = self.kind.ruleset.name;
        let games = self
            .training
            .accuracies
            .iter()
            .filter(|(game, _)| game == name);
        let shares = Vec::from_iter(games.map(|&(_, percent)| f32::from(percent) / 100.0));
        draw_chart(ui, column, &shares, "train.accuracy", "train.no-accuracy");
    }

    fn draw_answers(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let groups = self.training.answers.rchunks(ANSWERS_A_POINT).rev();
        let share =
            |group: &[bool]| group.iter().filter(|&&it| it).count() as f32 / group.len() as f32;
        let shares = Vec::from_iter(groups.map(share));
        draw_chart(ui, column, &shares, "train.answers", "train.no-answers");
    }
}

fn draw_chart(
    ui: &mut Ui<Action>,
    column: &mut Rect,
    shares: &[f32],
    key: &str,
    key_if_empty: &str,
) {
    let Some(latest) = shares.last() else {
        return ui.prose_for(column, key_if_empty);
    };
    let shares = &shares[shares.len().saturating_sub(RECENT)..];
    let title = ui
        .strings
        .fill(key, &[&ui.strings.percent((100.0 * latest).round())]);
    let card = ui.row(column, 108.0);
    let chart = Chart::begin(ui, card, &title);
    let along = |index: usize| (index as f32 + 0.5) / shares.len() as f32;
    let points = shares.iter().enumerate();
    let points: Vec<Vec2> = points
        .map(|(index, &it)| chart.point(along(index), it))
        .collect();
    let color = ui.theme.accent;
    chart.draw_line(ui, &points, color);
    for point in points {
        ui.disc(point, 3.5, color);
    }
}

impl Screen for Train {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(ui.word("title.train"), |ui, column| {
            self.draw_mistakes(ui, column, context.store.time());
            let row = ui.row(column, 48.0);
            self.draw_games(ui, row);
            ui.tinted(self.kind.about().tint, |ui| {
                self.draw_course(ui, column);
                ui.section_for(column, "train.progress");
                self.draw_accuracy(ui, column);
            });
            self.draw_answers(ui, column);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let (drills, first) = match action {
            Action::Choose(kind) => {
                self.kind = kind;
                return Navigation::Stay;
            }
            Action::Mistakes => (self.training.due(context.store.time()), 0),
            Action::Course(first) => (Drill::course(self.kind).collect(), first),
        };
        Drilling::open(drills, first, true, context)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.training = Training::of(&mut context.store);
    }
}
