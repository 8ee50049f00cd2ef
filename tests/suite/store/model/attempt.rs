//! One game as the rules see it: where it has been, what help it had, and how it ended.

use quadrille::testing::rules::{Game, Medal, Mode};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Own,
    /// A friend's deal or race, with the player's moves.
    Friends,
    /// A friend's whole game, which never counts.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Alone,
    LaterTry,
    Helped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(u32),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    pub score: u64,
    pub medal: Option<Medal>,
    pub mark: Mark,
    /// No try at its day had been finished on the device where it was played.
    pub is_days_first: bool,
}

#[derive(Clone)]
pub struct Attempt {
    /// All the states of one game share it, wherever they are.
    pub id: u32,
    /// Games that count as one share it.
    pub family: u32,
    pub whose: Whose,
    pub game: Rc<dyn Game>,
    /// Every position that it has been through, in order, as the moves that lead there.
    pub been: Vec<Vec<u32>>,
    pub is_helped: bool,
    pub is_later_try: bool,
    /// Its level had been won before it began.
    pub is_encore: bool,
    pub best: u64,
    pub best_alone: u64,
    pub has_won: bool,
    pub finish: Option<Finish>,
    /// The rules do not say where in History a game goes that was last played on another device.
    pub was_played_here: bool,
}

impl Attempt {
    pub fn name(&self) -> &str {
        self.game.name()
    }

    pub fn mode(&self) -> &Mode {
        self.game.mode()
    }

    pub fn deal(&self) -> u64 {
        self.game.deal_identity()
    }

    pub fn score(&self) -> u64 {
        self.game.standing().score
    }

    pub fn has_moves(&self) -> bool {
        !self.game.record().moves.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.game.standing().status.is_over()
    }

    pub fn mark(&self) -> Mark {
        match (self.is_helped, self.is_later_try) {
            (true, _) => Mark::Helped,
            (false, true) => Mark::LaterTry,
            (false, false) => Mark::Alone,
        }
    }

    pub fn may_be_unaided_best(&self) -> bool {
        !self.is_helped && (!self.is_later_try || self.mode().level().is_some())
    }

    /// Whether it may stand in place of the other, by rule 6. Two states with the same moves may
    /// each stand for the other, unless one has simply gone on from the other.
    pub fn covers(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| &it.game.record().moves);
        if self.id != other.id {
            false
        } else if self.been.starts_with(&other.been) || other.been.starts_with(&self.been) {
            self.been.len() >= other.been.len()
        } else {
            ours == theirs || self.been.contains(theirs) && !other.been.contains(ours)
        }
    }

    /// A day's result stays as it ended, so an undo after it goes on in a game apart.
    pub fn is_days_result(&self) -> bool {
        let is_first = self.finish.is_some_and(|finish| finish.is_days_first);
        is_first && self.is_over() && self.id == self.family
    }

    pub fn take(&mut self, step: Step) {
        let mut game = self.game.duplicate();
        match step {
            Step::Play(mv) => game.play(mv),
            Step::Undo => game.undo(),
            Step::Redo => game.redo(),
        }
        .unwrap();
        self.is_helped |= step == Step::Undo;
        self.been.push(game.record().moves[..game.turn()].to_vec());
        self.game = game.into();
        if !matches!(step, Step::Play(_)) {
            return;
        }
        self.has_won |= self.game.standing().counts_as_win();
        self.best = self.best.max(self.score());
        if self.may_be_unaided_best() {
            self.best_alone = self.best_alone.max(self.score());
        }
    }

    /// A game apart from a day's result, which counts as one with it.
    pub fn set_apart(self, id: u32) -> Self {
        Self {
            id,
            best: 0,
            best_alone: 0,
            has_won: false,
            ..self
        }
    }

    /// Results only grow, so the state that stands keeps what the other had achieved.
    pub fn absorb(&mut self, other: &Self) {
        self.best_alone = self.best_alone.max(other.best_alone);
        self.finish = self.finish.or(other.finish);
        self.best = self.best.max(other.best);
        self.has_won |= other.has_won;
    }
}
