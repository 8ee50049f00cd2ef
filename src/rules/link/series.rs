//! What a Rush and a run of stages share: one board follows another within a single game.

use super::labelling::Dealt;
use super::round::Round;
use super::stages::Stages;
use super::{check, dealer, Event, Gravity, Link, Slot};
use crate::rules::{
    refuse, reject, Checked, Climb, Grid, HiddenState, LevelSpec, Log, Result, Rng,
};

impl Link {
    /// Returns how far a run of stages has got, or `None` in any other game.
    pub fn climb(&self) -> Option<Climb> {
        self.stages.map(|stages| Climb {
            stage: stages.stage,
            done: self.pairs_removed.into(),
            length: u64::from(self.pairs_removed) + self.pairs_left() as u64,
            multiplier: stages.multiplier(),
            shuffles: Some(stages.shuffles),
        })
    }

    /// Makes a finished board the first stage of a run. Its gravity holds for that stage alone.
    pub(super) fn start_stages(&mut self, spec: &LevelSpec) -> Checked<()> {
        spec.takes_only("gravity stages size")?;
        if self.pairs().is_empty() {
            reject!(StagesWithoutPair);
        }
        let mut options = spec.options;
        options.gravity = Gravity::None;
        self.stages = Some(Stages::start(&mut options)?);
        Ok(())
    }

    pub(super) fn is_series(&self) -> bool {
        self.rush.is_some() || self.stages.is_some()
    }

    /// Returns the round whose board is in play or about to be dealt. It is `None` in a game of one
    /// board, and once a Rush is won.
    pub(super) fn round(&self) -> Option<Round> {
        match self.stages {
            Some(stages) => Some(stages.round()),
            None => self.rush?.round(),
        }
    }

    /// Returns the round whose board is to be dealt, or `None` if no new board is due.
    pub(super) fn round_to_deal(&self) -> Option<Round> {
        self.round().filter(|_| self.pairs_left() == 0)
    }

    /// Asks the dealer for whatever a series needs after a pair. A cleared board is counted, and
    /// brings the next, if there is one. A stuck Rush is shuffled, since its clock does not wait.
    pub(super) fn keep_going(&mut self) {
        if self.pairs_left() > 0 {
            self.wants_tiles = self.rush.is_some() && self.is_stuck();
            return;
        }
        if let Some(rush) = &mut self.rush {
            rush.note_board();
        }
        if let Some(stages) = &mut self.stages {
            stages.note_board();
            // Each stage counts its own pairs, and so starts a cycling gravity afresh.
            self.pairs_removed = 0;
        }
        self.wants_tiles = self.round().is_some();
    }

    pub(super) fn deal_next(&self, round: &Round, hidden: &HiddenState<Self>) -> Result<Dealt> {
        // A shuffle takes a turn, so a stage is dealt by its number. Friends who race on one seed
        // then meet the same stages, however they play.
        let mut rng = match self.stages {
            Some(stages) => Rng::for_dealer(hidden.seed, stages.stage as usize, 0),
            None => hidden.dealer_rng(0),
        };
        match dealer::deal_round(self, round, &mut rng) {
            Some(dealt) => Ok(dealt),
            None => refuse!("no deal of the next board can be cleared"),
        }
    }

    /// Checks the next board of a series, which may come from a record, and takes on its gravity.
    pub(super) fn begin_round(
        &mut self,
        round: &Round,
        slots: &Grid<Slot>,
        log: &mut Log<Event>,
    ) -> Result<()> {
        check::board(slots, round.gravity)?;
        let fits = slots.size() == round.size;
        if self.rush.is_some() {
            if !fits || !slots.values().iter().all(|it| it.is_free_tile()) {
                refuse!("this board of Rush must be {} tiles", round.size);
            }
        } else if !fits || Self::new(slots.clone(), round.gravity).pairs().is_empty() {
            refuse!("this stage must be {}, with a pair that links", round.size);
        }
        self.gravity = round.gravity;
        log.note(|| Event::Dealt);
        Ok(())
    }
}
