//! The screen of the coach's review. It tells how well the game was played, where it turned, and
//! which moves were better.

mod comparison;
mod picture;
mod summary;

use super::drill::Drilling;
use super::toolkit::{Context, Navigation, Screen, Start, Ui, Work, TARGET};
use super::train::Train;
use crate::catalog::GameKind;
use crate::coach::{AnyCoach, Depth, Review, Verdict};
use crate::rules::Game;
use crate::session::training::{self, Drill};
use crate::session::{News, Session};
use crate::store::Entry;
use crate::ui::{vec2, Rect};
use comparison::Comparison;

pub(super) struct Reviewing {
    kind: &'static GameKind,
    /// A copy of the reviewed game, which stands at the position on show.
    game: Box<dyn Game>,
    source: Entry,
    review: Review,
    coach: Box<dyn AnyCoach>,
    comparison: Option<Comparison>,
    /// Whether the player has pressed any of the review's controls. Until then, the screen shows
    /// the worst mistake found so far.
    has_chosen: bool,
    is_kept: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// Shows the coach's note on a mistake. It holds the number of that move, counted from 1.
    Choose(usize),
    Next,
    ShowWhy,
    FindIt,
    PlayOn,
    /// Opens Train, where the mistakes of reviewed games come back as drills.
    Train,
}

impl Reviewing {
    pub(super) fn new(session: &mut Session, context: &mut Context) -> Self {
        let (review, news) = session.begin_review(&mut context.store, Depth::WithGraph);
        if let Some(News::Award(award)) = news {
            context.announce_award(award);
        }
        Self {
            kind: session.kind,
            game: session.game().duplicate(),
            source: session.entry().clone(),
            review,
            coach: (session.kind.coach)(),
            comparison: None,
            has_chosen: false,
            is_kept: false,
        }
    }

    fn chosen_turn(&self) -> Option<usize> {
        self.comparison.as_ref().map(|it| it.note.turn)
    }

    fn choose(&mut self, turn: usize) {
        let note = self.review.notes().iter().find(|note| note.turn == turn);
        if let Some(note) = note.filter(|_| self.chosen_turn() != Some(turn)) {
            self.game.seek(turn - 1);
            self.comparison = Some(Comparison::new(self.kind, &*self.game, note.clone()));
        }
    }

    /// Returns the move numbers of all the mistakes that the review has noted, starting at the one
    /// on show and wrapping around at the end.
    fn turns_from_chosen(&self) -> Vec<usize> {
        let mut turns = Vec::from_iter(self.review.notes().iter().map(|note| note.turn));
        let first = turns.partition_point(|&turn| Some(turn) < self.chosen_turn());
        turns.rotate_left(first);
        turns
    }

    fn follow_findings(&mut self, context: &mut Context) {
        match self.review.verdict() {
            Verdict::Note(index) if !self.has_chosen => {
                self.choose(self.review.notes()[index].turn)
            }
            Verdict::Slips(turn) if self.review.has_judged() => self.game.seek(turn - 1),
            _ => {}
        }
        if self.review.has_judged() && !std::mem::replace(&mut self.is_kept, true) {
            let store = &mut context.store;
            training::keep_review(store, self.kind, &self.source, &*self.game, &self.review);
        }
    }

    fn drills(&self) -> Vec<Drill> {
        let mut game = self.game.duplicate();
        let drill = |turn: usize| {
            game.seek(turn - 1);
            Drill::of_mistake(self.kind, &*game, self.source.state.order)
        };
        self.turns_from_chosen().into_iter().map(drill).collect()
    }
}

impl Screen for Reviewing {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.is_watched = true;
        if self.comparison.is_some() {
            ui.shortcut('n', Action::Next);
        }
        picture::draw(ui, self, context);
        if self.review.has_judged() {
            let place = ui.banner.cut_right(68.0);
            ui.button("title.train", Action::Train)
                .show(ui, Rect::around(place.centre(), vec2(place.w, TARGET)));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        self.has_chosen = true;
        match action {
            Action::Choose(turn) => self.choose(turn),
            Action::Next => {
                let mut turns = self.turns_from_chosen().into_iter();
                if let Some(turn) = turns.find(|&turn| Some(turn) != self.chosen_turn()) {
                    self.choose(turn);
                }
            }
            Action::ShowWhy => {
                if let Some(comparison) = &mut self.comparison {
                    comparison.start_or_stop(&*self.game, context.clock);
                }
            }
            Action::Train => return Navigation::open(Train::new(context)),
            Action::FindIt => return Drilling::open(self.drills(), 0, false, context),
            Action::PlayOn => return Navigation::Start(Start::play_on(&*self.game, &self.source)),
        }
        Navigation::Stay
    }

    fn work(&mut self, work: Work<Action>, context: &mut Context) -> bool {
        let comparison = self.comparison.as_mut();
        let is_playing = comparison.is_some_and(|it| it.work(work.has_time, context.clock));
        if self.review.is_done() {
            return is_playing;
        }
        loop {
            self.review.step(&mut *self.coach);
            if self.review.is_done() || !(work.has_time)() {
                self.follow_findings(context);
                return true;
            }
        }
    }
}
