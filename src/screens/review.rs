//! The coach's review: a graph of the game, and the moves that cost most.

use super::toolkit::{
    Command, Context, Navigation, Screen, Start, Surface, Ui, Work, GAP, MARGIN, RADIUS, TARGET,
};
use crate::coach::{AnyCoach, Review};
use crate::rules::{Award, Game};
use crate::session::Session;
use crate::store::Entry;
use crate::ui::{vec2, Rect, Sprite, Strings, TextStyle, Vec2};
use crate::views::{AnyView, Scene};

/// The graph has at most this many points, each the lowest of the moves it stands for.
const POINTS: usize = 120;

pub struct Reviewing {
    /// At the position before the chosen note's move.
    game: Box<dyn Game>,
    source: Entry,
    review: Review,
    coach: Box<dyn AnyCoach>,
    view: Box<dyn AnyView>,
    chosen: Option<usize>,
    shows_played: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Choose(usize),
    /// Marks the move that was played, or the better one.
    Compare,
    PlayOn,
}

impl Reviewing {
    pub fn new(session: &mut Session, context: &mut Context) -> Self {
        let review = session.begin_review(&mut context.store);
        context.award(Award::Reviewed);
        Self {
            game: session.game().duplicate(),
            source: session.entry().clone(),
            review,
            coach: (session.kind.coach)(),
            view: (session.kind.view)(),
            chosen: None,
            shows_played: false,
        }
    }

    fn choose(&mut self, index: usize) {
        self.game.seek(self.review.notes[index].turn - 1);
        self.chosen = Some(index);
        self.shows_played = false;
    }

    fn choose_costliest(&mut self) {
        let notes = self.review.notes.iter().enumerate();
        if let Some((index, _)) = notes.max_by(|(_, a), (_, b)| a.regret.total_cmp(&b.regret)) {
            self.choose(index);
        }
    }

    fn remark(&self, strings: &Strings) -> String {
        if !self.review.is_done() {
            let percent = 100 * self.review.outlooks.len() / self.review.length();
            return strings.fill("review.progress", &[&percent]);
        }
        let Some(chosen) = self.chosen else {
            return strings.get("review.flawless").into();
        };
        let note = &self.review.notes[chosen];
        if self.shows_played {
            strings.fill("review.played", &[&note.turn])
        } else {
            strings.fill(
                "review.note",
                &[
                    &note.turn,
                    &strings.phrase(note.reason.key, &note.reason.values),
                ],
            )
        }
    }

    fn draw_buttons(&self, ui: &mut Ui<Action>, mut row: Rect) {
        if self.chosen.is_none() {
            let key = if self.review.is_done() {
                "button.close"
            } else {
                "button.cancel"
            };
            return ui.button(key, Command::<Action>::Back).show(ui, row);
        }
        let key = if self.shows_played {
            "review.show-better"
        } else {
            "review.show-played"
        };
        ui.button(key, Action::Compare)
            .icon(Sprite::EYE)
            .show(ui, row.cut_left((0.34 * row.w).min(115.0)));
        row.cut_left(6.0);
        let counts = self.source.is_own_until(self.game.turn());
        let key = if counts {
            "button.try-from-here"
        } else {
            "button.play-on-uncounted"
        };
        ui.button(key, Action::PlayOn).primary().show(ui, row);
    }

    /// A button for each costly move, or a seal if there was none.
    fn draw_notes(&self, ui: &mut Ui<Action>, row: Rect) {
        let theme = ui.theme;
        let notes = &self.review.notes;
        if notes.is_empty() {
            ui.disc(row.centre(), row.h / 2.0, theme.accent);
            ui.icon(
                Sprite::CHECK,
                Rect::square(row.centre(), 0.55 * row.h),
                theme.on_accent,
            );
            return;
        }
        let name = ui.word("review.move");
        let places = row
            .narrowed(70.0 * notes.len() as f32)
            .grid(notes.len(), 1, 5.0);
        for ((index, note), place) in notes.iter().enumerate().zip(places) {
            let is_chosen = self.chosen == Some(index);
            let paper = if is_chosen {
                theme.accent
            } else {
                theme.surface
            };
            let ink = if is_chosen {
                theme.on_accent
            } else {
                theme.ink
            };
            let (control, is_pressed) = ui.hit(
                place,
                &format!("{name} {}", note.turn),
                Action::Choose(index),
            );
            control.selected = Some(is_chosen);
            let mut face = ui.cap(place, 13.0, paper, is_pressed).inset(3.0);
            ui.text(name, face.cut_top(14.0), TextStyle::bold(10.5, ink));
            ui.text(&note.turn.to_string(), face, TextStyle::black(16.0, ink));
        }
    }

    fn draw_graph(&self, ui: &mut Surface, card: Rect) {
        let theme = ui.theme;
        let review = &self.review;
        let mut plot = card.padded(11.0, 7.0);
        ui.card(card, RADIUS, theme.surface);
        ui.say(
            ui.word("review.graph"),
            plot.cut_top(15.0),
            TextStyle::bold(11.0, theme.soft_ink).left(),
        );
        let point = |index: usize, outlook: f32| {
            let along = index as f32 / (review.length() - 1).max(1) as f32;
            plot.corner() + plot.size() * vec2(along, 1.0 - outlook.clamp(0.0, 1.0))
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
        for pair in points.windows(2) {
            ui.line(pair[0], pair[1], 2.2, theme.accent);
        }
        for (index, note) in review.notes.iter().enumerate() {
            let place = note.turn - 1 - review.first;
            let at = point(place, review.outlooks[place]);
            ui.disc(
                at,
                if self.chosen == Some(index) { 7.0 } else { 4.5 },
                theme.ink,
            );
            ui.disc(at, 2.2, theme.surface);
        }
    }
}

impl Screen for Reviewing {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        // It has too many small words to lie on scenery.
        ui.has_scenery = false;
        let mut board = ui.area.padded(MARGIN - 2.0, 6.0);
        let mut side = board.narrowed(520.0);
        if ui.is_wide() {
            side = board.cut_right((0.42 * board.w).clamp(250.0, 340.0));
            board.cut_right(MARGIN);
        }
        ui.header(side.cut_top(TARGET), ui.word("title.review"));
        let graph = side.cut_top(if ui.is_short() { 54.0 } else { 90.0 });
        let buttons = side.cut_bottom(48.0);
        let words = side.cut_bottom(if ui.is_short() { 58.0 } else { 70.0 });
        let notes = side.cut_bottom(TARGET);
        if !ui.is_wide() {
            board = Rect {
                y: side.y,
                h: side.h,
                ..board
            }
            .padded(0.0, GAP);
        }

        self.draw_graph(ui, graph);
        if self.review.is_done() {
            self.draw_notes(ui, notes);
        }
        let remark = self.remark(ui.strings);
        let style = TextStyle::bold(14.0, ui.theme.ink);
        ui.say(&remark, words.padded(4.0, 2.0), style);
        self.draw_buttons(ui, buttons);
        let note = self.chosen.map(|chosen| &self.review.notes[chosen]);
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
                counters: &[],
                moves_counter: None,
            },
        );
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Navigation {
        match action {
            Action::Choose(index) => self.choose(index),
            Action::Compare => self.shows_played = !self.shows_played,
            Action::PlayOn => return Navigation::Start(Start::play_on(&*self.game, &self.source)),
        }
        Navigation::Stay
    }

    fn work(&mut self, work: Work<Action>, _: &mut Context) -> bool {
        while !self.review.is_done() {
            self.review.step(&mut *self.coach);
            if self.review.is_done() {
                self.choose_costliest();
            } else if !(work.has_time)() {
                return true;
            }
        }
        false
    }

    fn shows_game(&self) -> bool {
        true
    }
}
