//! The coach's review: a graph of the game, and the moves that cost most.

use super::is_wide;
use crate::app::widgets::{Ui, GAP, MARGIN, RADIUS, TARGET};
use crate::app::Action;
use crate::catalog::Listing;
use crate::coach::{AnyCoach, Review};
use crate::rules::Game;
use crate::store::Entry;
use crate::ui::{vec2, Rect, Type, Vec2};
use crate::views::{AnyView, Scene};

/// The graph has at most this many points, each the lowest of the moves it stands for.
const POINTS: usize = 120;

pub struct Reviewing {
    pub listing: &'static Listing,
    /// At the position before the chosen note's move.
    pub game: Box<dyn Game>,
    pub source: Entry,
    review: Review,
    coach: Box<dyn AnyCoach>,
    view: Box<dyn AnyView>,
    chosen: Option<usize>,
    pub shows_played: bool,
}

impl Reviewing {
    pub fn new(listing: &'static Listing, game: &dyn Game, source: Entry) -> Self {
        let (coach, view) = ((listing.coach)(), (listing.view)());
        Self {
            listing,
            game: game.duplicate(),
            source,
            review: Review::new(game),
            coach,
            view,
            chosen: None,
            shows_played: false,
        }
    }

    pub fn choose(&mut self, note: usize) {
        if let Some(chosen) = self.review.notes.get(note) {
            self.game.seek(chosen.turn - 1);
            (self.chosen, self.shows_played) = (Some(note), false);
        }
    }

    /// Returns whether there is more to do.
    pub fn work(&mut self, is_time: &dyn Fn() -> bool) -> bool {
        while !self.review.is_done() {
            self.review.step(&mut *self.coach);
            if self.review.is_done() {
                let notes = &self.review.notes;
                self.choose(
                    (0..notes.len())
                        .max_by(|&a, &b| notes[a].regret.total_cmp(&notes[b].regret))
                        .unwrap_or(0),
                );
            } else if !is_time() {
                return true;
            }
        }
        false
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let (theme, strings, is_short) = (ui.theme, ui.strings, ui.area.h < 560.0);
        let mut board = ui.area.padded(MARGIN - 2.0, 6.0);
        let mut side = board.narrowed(520.0);
        if is_wide(ui.area) {
            side = board.cut_right((0.42 * board.w).clamp(250.0, 340.0));
            board.cut_right(MARGIN);
        }
        ui.header(side.cut_top(TARGET), ui.word("title.review"));
        self.graph(ui, side.cut_top(if is_short { 54.0 } else { 90.0 }));
        let (mut button, words, chips) = (
            side.cut_bottom(48.0),
            side.cut_bottom(if is_short { 58.0 } else { 70.0 }),
            side.cut_bottom(TARGET),
        );
        let note = self.chosen.map(|chosen| &self.review.notes[chosen]);
        let text = match note {
            _ if !self.review.is_done() => strings.fill(
                "review.progress",
                &[&(100 * self.review.outlooks.len() / self.review.length())],
            ),
            None => strings.get("review.flawless").into(),
            Some(note) if self.shows_played => strings.fill("review.played", &[&note.turn]),
            Some(note) => strings.fill(
                "review.note",
                &[
                    &note.turn,
                    &strings.phrase(note.reason.key, &note.reason.values),
                ],
            ),
        };
        if self.review.is_done() {
            self.chips(ui, chips);
        }
        ui.say(&text, words.padded(4.0, 2.0), Type::bold(14.0, theme.ink));
        if note.is_some() {
            let key = if self.shows_played {
                "review.show-better"
            } else {
                "review.show-played"
            };
            ui.button(key, Action::Compare)
                .icon("eye")
                .show(ui, button.cut_left((0.34 * button.w).min(115.0)));
            button.cut_left(6.0);
        }
        match note {
            Some(_) if self.source.is_own_until(self.game.turn()) => {
                ui.button("button.try-from-here", Action::PlayOn).primary()
            }
            Some(_) => ui
                .button("button.play-on-uncounted", Action::PlayOn)
                .primary(),
            None => ui.button(
                if self.review.is_done() {
                    "button.close"
                } else {
                    "button.cancel"
                },
                Action::Back,
            ),
        }
        .show(ui, button);
        if !is_wide(ui.area) {
            board = Rect {
                y: side.y,
                h: side.h,
                ..board
            }
            .padded(0.0, GAP);
        }
        let hint = note.map(|note| {
            if self.shows_played {
                note.played
            } else {
                note.better
            }
        });
        self.view.draw(
            ui,
            &*self.game,
            Scene {
                area: board,
                hint,
                is_picture: true,
            },
        );
    }

    /// A button for each costly move, or a seal if there was none.
    fn chips(&self, ui: &mut Ui, row: Rect) {
        let (theme, notes) = (ui.theme, &self.review.notes);
        if notes.is_empty() {
            ui.disc(row.centre(), row.h / 2.0, theme.accent);
            return ui.icon(
                "check",
                Rect::square(row.centre(), 0.55 * row.h),
                theme.on_accent,
            );
        }
        for ((index, note), rect) in
            notes
                .iter()
                .enumerate()
                .zip(
                    row.narrowed(70.0 * notes.len() as f32)
                        .grid(notes.len(), 1, 5.0),
                )
        {
            let (is_chosen, name, turn) = (
                self.chosen == Some(index),
                ui.word("review.move"),
                note.turn.to_string(),
            );
            let (paper, ink) = if is_chosen {
                (theme.accent, theme.on_accent)
            } else {
                (theme.surface, theme.ink)
            };
            let (control, is_pressed) =
                ui.hit(rect, &format!("{name} {turn}"), Action::Note(index));
            control.selected = Some(is_chosen);
            let mut face = ui.cap(rect, 13.0, paper, is_pressed).inset(3.0);
            ui.text(name, face.cut_top(14.0), Type::bold(10.5, ink));
            ui.text(&turn, face, Type::black(16.0, ink));
        }
    }

    fn graph(&self, ui: &mut Ui, rect: Rect) {
        let (review, theme, mut plot) = (&self.review, ui.theme, rect.padded(11.0, 7.0));
        ui.card(rect, RADIUS, theme.surface);
        let label = ui.word("review.graph");
        ui.say(
            label,
            plot.cut_top(15.0),
            Type::bold(11.0, theme.soft_ink).left(),
        );
        let point = |index: usize, outlook: f32| {
            plot.corner()
                + plot.size()
                    * vec2(
                        index as f32 / (review.length() - 1).max(1) as f32,
                        1.0 - outlook.clamp(0.0, 1.0),
                    )
        };
        let span = review.length().div_ceil(POINTS);
        let lowest = review
            .outlooks
            .chunks(span)
            .map(|outlooks| outlooks.iter().copied().fold(1.0, f32::min));
        let points: Vec<Vec2> = lowest
            .enumerate()
            .map(|(i, outlook)| point(i * span, outlook))
            .collect();
        points
            .windows(2)
            .for_each(|pair| ui.line(pair[0], pair[1], 2.2, theme.accent));
        for (index, note) in review.notes.iter().enumerate() {
            let at = point(
                note.turn - 1 - review.first,
                review.outlooks[note.turn - 1 - review.first],
            );
            ui.disc(
                at,
                if self.chosen == Some(index) { 7.0 } else { 4.5 },
                theme.ink,
            );
            ui.disc(at, 2.2, theme.surface);
        }
    }
}
