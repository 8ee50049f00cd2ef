//! The screen of the coach's review. It tells how well the game was played, where it turned, and
//! which moves were better.

mod comparison;
mod picture;
mod summary;

use super::drill::Drilling;
use super::toolkit::{Context, Navigation, Screen, Start, Ui, TARGET};
use super::train::Train;
use crate::catalog::GameKind;
use crate::coach::{Review, Summary, Verdict};
use crate::rules::Game;
use crate::session::training::{self, Drill};
use crate::session::{News, Session};
use crate::store::{Entry, Help};
use crate::thinking::Pending;
use crate::ui::{vec2, Rect};
use comparison::Comparison;

pub(super) struct Reviewing {
    kind: &'static GameKind,
    /// A copy of the reviewed game, which stands at the position on show.
    game: Box<dyn Game>,
    source: Entry,
    /// What the review has found so far, and the rest of it until it is done.
    review: Summary,
    rest: Option<Pending<Summary>>,
    comparison: Option<Comparison>,
    /// Whether the player has pressed any of the review's controls. Until then, the screen shows
    /// the worst mistake found so far.
    has_chosen: bool,
    /// Whether the game had help before this review, so that flawless play is not the player's alone.
    had_help: bool,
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
        let had_help = session.entry().state.help() > Help::LaterTry;
        if let Some(News::Award(award)) = session.note_review(&mut context.store) {
            context.announce_award(award);
        }
        Self {
            kind: session.kind,
            game: session.game().duplicate(),
            source: session.entry().clone(),
            review: Review::new(session.game(), (session.kind.coach)()).summary(),
            rest: Some(context.thinker.review(session.game())),
            comparison: None,
            has_chosen: false,
            had_help,
        }
    }

    fn chosen_turn(&self) -> Option<usize> {
        self.comparison.as_ref().map(|it| it.note.turn)
    }

    fn choose(&mut self, turn: usize) {
        let note = self.review.notes.iter().find(|note| note.turn == turn);
        if let Some(note) = note.filter(|_| self.chosen_turn() != Some(turn)) {
            self.game.seek(turn - 1);
            self.comparison = Some(Comparison::new(self.kind, &*self.game, note.clone()));
        }
    }

    /// Returns the move numbers of all the mistakes that the review has noted, starting at the one
    /// on show and wrapping around at the end.
    fn turns_from_chosen(&self) -> Vec<usize> {
        let mut turns = Vec::from_iter(self.review.notes.iter().map(|note| note.turn));
        let first = turns.partition_point(|&turn| Some(turn) < self.chosen_turn());
        turns.rotate_left(first);
        turns
    }

    fn follow_findings(&mut self, context: &mut Context) {
        let review = &self.review;
        let blamed = review.verdict.and_then(Verdict::blamed_move);
        if let Some(number) = blamed.or(review.best_move.as_ref().map(|it| it.turn)) {
            self.game.seek(number - 1);
        }
        if review.is_done() {
            training::keep_review(
                &mut context.store,
                self.kind,
                &self.source,
                &*self.game,
                review,
            );
            self.rest = None;
        }
        if let Some(index) = review.weightiest.filter(|_| !self.has_chosen) {
            self.choose(review.notes[index].turn);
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
        if self.review.is_done() {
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

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        let comparison = self.comparison.as_mut();
        let is_playing = comparison.is_some_and(|it| it.work(context));
        if let Some(review) = self.rest.as_ref().and_then(Pending::poll) {
            self.review = review;
            self.follow_findings(context);
        }
        is_playing || self.rest.is_some()
    }
}
