//! The frames' end of the line to the mind.

use super::message::{Change, Finding, Question, Request};
use super::Line;
use crate::coach::{Advice, Summary, Turning};
use crate::medley::Run;
use crate::rules::{Blueprint, Game, Mode, Record, Supply};
use nanoserde::{DeBin, SerBin};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

/// Takes questions, each about the present position of the game that it is given.
#[derive(Clone)]
pub(crate) struct Thinker(Rc<RefCell<State>>);

struct State {
    line: Box<dyn Line>,
    /// The game that the mind has a copy of.
    shown: Option<Record>,
    last_number: u32,
    open: BTreeMap<u32, Open>,
    paused: Vec<u32>,
}

/// A question whose answer is still wanted.
struct Open {
    /// The latest answer that has come and has not been taken.
    answer: Option<Vec<u8>>,
    /// Whether the answer has been looked for in this frame.
    is_attended: bool,
}

/// An answer that is being worked out. The work ends when this is dropped, and waits while no frame
/// looks for the answer, as when its screen is covered or the app is hidden.
pub(crate) struct Pending<T> {
    thinker: Thinker,
    number: u32,
    answer: PhantomData<T>,
}

impl State {
    fn send(&self, request: &Request) {
        self.line.send(request.serialize_bin());
    }
}

impl Thinker {
    pub(crate) fn new(line: Box<dyn Line>) -> Self {
        let state = State {
            line,
            shown: None,
            last_number: 0,
            open: BTreeMap::new(),
            paused: Vec::new(),
        };
        Self(Rc::new(RefCell::new(state)))
    }

    /// The game must have a move.
    pub(crate) fn advice(&self, game: &dyn Game) -> Pending<Advice> {
        self.ask_about(game, Question::Advice)
    }

    pub(crate) fn comparison(&self, game: &dyn Game, played: u32) -> Pending<Advice> {
        self.ask_about(game, Question::Comparison(played))
    }

    /// A review answers again and again with what it has found, until it is done.
    pub(crate) fn review(&self, game: &dyn Game) -> Pending<Summary> {
        self.ask_about(game, Question::Review)
    }

    pub(crate) fn way_back(&self, game: &dyn Game) -> Pending<Turning> {
        self.ask_about(game, Question::WayBack)
    }

    pub(crate) fn supply_after(&self, game: &dyn Game, mv: u32) -> Pending<Option<Supply>> {
        self.ask_about(game, Question::Supply(mv))
    }

    pub(crate) fn would_deal(&self, game: &dyn Game) -> Pending<bool> {
        self.ask_about(game, Question::WouldDeal)
    }

    /// The answer is the head of the new game's record, or None if no deal was found.
    pub(crate) fn deal(
        &self,
        game: &str,
        mode: &Mode,
        blueprint: &str,
        seed: u64,
    ) -> Pending<Option<String>> {
        self.ask(Question::Deal(
            game.into(),
            mode.to_string(),
            blueprint.into(),
            seed,
        ))
    }

    /// The answer is the supply that follows the run's present board.
    pub(crate) fn offers(&self, run: &Run, seed: u64) -> Pending<Option<String>> {
        self.ask(Question::Offers(
            run.course().to_string(),
            seed,
            run.board_number() + 1,
        ))
    }

    pub(crate) fn check(&self, level: &Blueprint) -> Pending<Finding> {
        self.ask(Question::Check(level.game.into(), level.to_string()))
    }

    fn ask_about<T>(&self, game: &dyn Game, question: Question) -> Pending<T> {
        self.ask_with(Some(game), question)
    }

    fn ask<T>(&self, question: Question) -> Pending<T> {
        self.ask_with(None, question)
    }

    fn ask_with<T>(&self, game: Option<&dyn Game>, question: Question) -> Pending<T> {
        let state = &mut *self.0.borrow_mut();
        if state.open.is_empty() && state.line.renew() {
            state.shown = None;
        }
        if let Some(game) = game {
            let change = Change::towards(game.record(), &mut state.shown);
            state.send(&Request::Show(change));
        }
        state.last_number += 1;
        let number = state.last_number;
        state.open.insert(
            number,
            Open {
                answer: None,
                is_attended: true,
            },
        );
        state.send(&Request::Ask(number, question));
        Pending {
            thinker: self.clone(),
            number,
            answer: PhantomData,
        }
    }

    /// Takes in the answers that have come since the last frame.
    pub(crate) fn begin_frame(&self) {
        let state = &mut *self.0.borrow_mut();
        if state.open.is_empty() {
            return;
        }
        while let Some(message) = state.line.receive() {
            let (number, answer): (u32, Vec<u8>) =
                DeBin::deserialize_bin(&message).expect("the mind wrote it");
            if let Some(open) = state.open.get_mut(&number) {
                open.answer = Some(answer);
            }
        }
    }

    /// Pauses the questions whose answers this frame has not looked for, and resumes the others.
    pub(crate) fn end_frame(&self) {
        let state = &mut *self.0.borrow_mut();
        let open = state.open.iter_mut();
        let paused = open
            .filter_map(|(&number, it)| (!std::mem::take(&mut it.is_attended)).then_some(number));
        let paused = Vec::from_iter(paused);
        if paused != state.paused {
            state.send(&Request::Pause(paused.clone()));
            state.paused = paused;
        }
    }
}

impl<T: DeBin> Pending<T> {
    /// Returns the answer if a new one has come. Until one has, the caller must ask for another
    /// frame, since an answer does not wake the app.
    pub(crate) fn poll(&self) -> Option<T> {
        let state = &mut *self.thinker.0.borrow_mut();
        let open = state.open.get_mut(&self.number)?;
        open.is_attended = true;
        Some(
            T::deserialize_bin(&open.answer.take()?).expect("the question fixes its answer's type"),
        )
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        let state = &mut *self.thinker.0.borrow_mut();
        state.open.remove(&self.number);
        state.send(&Request::Forget(self.number));
    }
}
