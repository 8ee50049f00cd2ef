//! A session's part in a Medley. The session shows the run's present board as its game, and turns
//! each step on that board into a move of the run.

use super::thought::NextBoards;
use super::Session;
use crate::medley::{self, Run, RunMove};
use crate::rules::{refuse, Move, Result, Supply};
use crate::store::{Step, Store};
use crate::thinking::Thinker;

impl Session {
    pub(crate) fn run(&self) -> Option<&Run> {
        medley::run_of(self.save.game())
    }

    /// Whether the board takes no more moves because of its run, whatever its own rules say.
    pub(super) fn is_closed_by_run(&self) -> bool {
        self.run().is_some_and(|run| !run.is_board_in_play())
    }

    /// Returns the step of the stored game that a step on the board stands for.
    pub(super) fn as_stored<'a>(&mut self, step: Step<'a>) -> Result<Step<'a>> {
        if self.run().is_none() {
            return Ok(step);
        }
        let mv = match (step, self.undone_move()) {
            (Step::Play(mv) | Step::CoachPlays(mv), _) | (Step::Redo, Some(mv)) => {
                RunMove::Board(mv)
            }
            (Step::PlayText(text), _) => RunMove::Board(self.game().read_move(text)?),
            (Step::Redo, None) => refuse!("there is no move to redo"),
            (Step::Undo, _) => RunMove::Undo,
            (Step::Stop, _) => RunMove::GiveUp,
        };
        self.hand_over_next_boards(mv);
        Ok(if matches!(step, Step::CoachPlays(_)) {
            Step::CoachPlays(mv.pack())
        } else {
            Step::Play(mv.pack())
        })
    }

    fn hand_over_next_boards(&mut self, mv: RunMove) {
        if let (NextBoards::Dealt(Some(text)), Some(run)) = (&self.next_boards, self.run()) {
            if run.leads_to_offers(mv) {
                let supply = Supply {
                    turn: self.save.game().turn(),
                    text: text.clone(),
                    line: Vec::new(),
                };
                self.save.prepare(mv.pack(), supply);
            }
        }
    }

    /// Has the next boards dealt while this one is played. Returns whether they are still to come. If
    /// the board ends before then, they are dealt the same on the spot.
    pub(super) fn prepare_next_boards(&mut self, thinker: &Thinker) -> bool {
        let is_last = |run: &&Run| run.course().length() == Some(run.board_number() + 1);
        let Some(run) = self
            .run()
            .filter(|run| run.is_board_in_play() && !is_last(run))
        else {
            return false;
        };
        match &self.next_boards {
            NextBoards::Unasked => {
                self.next_boards =
                    NextBoards::Waiting(thinker.offers(run, self.save.game().record().head.seed))
            }
            NextBoards::Waiting(boards) => boards
                .poll()
                .into_iter()
                .for_each(|text| self.next_boards = NextBoards::Dealt(text)),
            NextBoards::Dealt(_) => {}
        }
        matches!(self.next_boards, NextBoards::Waiting(_))
    }

    /// Goes on to one of the boards on offer, counted from 0.
    pub(crate) fn choose(&mut self, store: &mut Store, place: usize) -> Result<()> {
        self.check_for_run()?;
        store.step(&mut self.save, Step::Play(RunMove::Choose(place).pack()))?;
        self.take_up_position();
        Ok(())
    }

    pub(crate) fn check_for_run(&self) -> Result<()> {
        if self.run().is_none() {
            refuse!("the open game is not a Medley: start one with medley");
        }
        Ok(())
    }

    /// Settles for a hint that has been given. A Medley pays for it, and anywhere else it is help.
    pub(super) fn settle_hint(&mut self, store: &mut Store) {
        match self.run().map(Run::price_of_hint) {
            None => store.help(&mut self.save),
            Some(0) => {}
            Some(_) => _ = store.step(&mut self.save, Step::Play(RunMove::Hint.pack())),
        }
    }

    /// Settles for a solution that has been shown. It is help, and a Medley stops counting.
    pub(super) fn settle_solution(&mut self, store: &mut Store) {
        if self.run().is_some() && self.entry().counts() {
            _ = store.step(
                &mut self.save,
                Step::CoachPlays(RunMove::SeeSolution.pack()),
            );
        }
        store.help(&mut self.save);
    }
}
