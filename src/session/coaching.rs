//! A session's coach. Whatever the coach tells the player is marked as help here, and nowhere else.

use super::thought::{Thought, Told};
use super::{Answer, Hint, News, Query, Session, Speed};
use crate::coach::{Advice, Prospect, Review, Summary};
use crate::medley;
use crate::rules::{refuse, Award, Game, Record, Result, Status};
use crate::store::Store;
use crate::thinking::Thinker;

impl Session {
    pub(crate) fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// Whether the coach is thinking about something that the player is waiting for. Its background
    /// check for a lost position does not count.
    pub(crate) fn is_awaited(&self) -> bool {
        self.is_thinking() && !matches!(self.thought, Some(Thought::Move(Query::DeadEnd, _)))
    }

    /// Returns the hint that has been given in this position, if any.
    pub(crate) fn advice(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Returns the move that the coach has shown in this position, if any.
    pub(crate) fn hint(&self) -> Option<u32> {
        self.advice()?.shown_move()
    }

    /// Adds its reason to the hint that is on screen. Returns false if there is no hint.
    pub(crate) fn show_reason(&mut self) -> bool {
        self.hint
            .as_mut()
            .map(|it| it.told = Told::Reason)
            .is_some()
    }

    pub(crate) fn has_move(&self) -> bool {
        !self.is_closed_by_run() && !self.game().moves().is_empty()
    }

    pub(crate) fn can_be_proved_lost(&self) -> bool {
        // A warning is help, which a Medley would have to charge for.
        self.run().is_none() && self.coach.can_prove(self.game())
    }

    /// Sets the coach thinking about `query`, whose answer [`Session::listen`] gives. It fails if
    /// the game has no move to play.
    pub(crate) fn ask(&mut self, query: Query, thinker: &Thinker) -> Result<()> {
        self.check_for_move()?;
        if let Some(run) = self.run().filter(|_| query == Query::Hint) {
            run.check_for_hint()?;
        }
        self.thought = Some(Thought::Move(query, thinker.advice(self.game())));
        Ok(())
    }

    fn check_for_move(&self) -> Result<()> {
        if self.moves().is_empty() {
            refuse!(
                "the game is {}, so there is no move to hint: undo, review, or start a new game",
                self.status().name()
            );
        }
        Ok(())
    }

    pub(crate) fn ask_way_back(&mut self, thinker: &Thinker) {
        self.hint = None;
        self.thought = Some(Thought::WayBack(thinker.way_back(self.game())));
    }

    /// Returns the coach's answer, if it has come. Any answer
    /// but a move for autoplay counts as help. A check for a dead end gives no answer unless the
    /// position is proved lost.
    pub(crate) fn listen(&mut self, store: &mut Store) -> Option<Answer> {
        let answer = match self.thought.as_ref()? {
            Thought::WayBack(turning) => Some(Answer::WayBack(turning.poll()?)),
            Thought::Move(query, advice) => self.answer(*query, advice.poll()?),
        };
        self.thought = None;
        // Autoplay is not marked as help here, since each of the coach's moves is marked as it is
        // played.
        if !matches!(answer, None | Some(Answer::Autoplay(_))) {
            self.settle_hint(store);
        }
        answer
    }

    fn answer(&mut self, query: Query, advice: Advice) -> Option<Answer> {
        match query {
            Query::Hint => {
                self.hint = Some(Hint::new(advice, Told::Move));
                Some(Answer::Hint)
            }
            Query::DeadEnd => {
                (advice.prospect == Prospect::Lost).then_some(Answer::DeadEnd(advice.claim.ground))
            }
            Query::Autoplay => Some(Answer::Autoplay(advice)),
        }
    }

    /// Asks for a hint, which counts as help, and blocks until the coach has found it. It fails if
    /// the game has no move to play.
    pub(crate) fn wait_for_hint(&mut self, store: &mut Store) -> Result<Advice> {
        self.check_for_move()?;
        self.run().map_or(Ok(()), medley::Run::check_for_hint)?;
        self.settle_hint(store);
        Ok(self.coach.advise(medley::board_of(self.save.game())))
    }

    /// Returns moves that win from this position. Unless there are none, this counts as help. A daily
    /// is played for points, so off the dealer's line it gets the best line that the bots find.
    pub(crate) fn solution(&mut self, store: &mut Store) -> Result<Vec<u32>> {
        let game = self.game();
        if self.is_closed_by_run() && self.status() == Status::Lost {
            refuse!("this board is over");
        }
        let line = match self.medals().is_some() && !self.status().is_over() {
            true => game
                .known_line()
                .unwrap_or_else(|| self.coach.best_finish(game)),
            false => game.solution()?,
        };
        if !line.is_empty() {
            self.settle_solution(store);
        }
        Ok(line)
    }

    /// Returns a new game of this deal, played to its end along the winning line that the dealer
    /// found while dealing. This counts as help with the deal.
    pub(crate) fn winning_game(&mut self, store: &mut Store) -> Result<Box<dyn Game>> {
        self.has_shown_solution = true;
        let head = self.game().record().head.clone();
        let mut game = self.kind.ruleset.load(Record::unplayed(head))?;
        for mv in game.solution()? {
            game.play(mv)?;
        }
        store.help_with_deal(self.entry().state.deal);
        Ok(game)
    }

    /// Notes that the game is being reviewed, which counts as help. Returns the news of an
    /// achievement if it is the player's first review.
    pub(crate) fn note_review(&mut self, store: &mut Store) -> Option<News> {
        store.help(&mut self.save);
        let is_first = !store.tally().has_award(Award::Reviewed);
        store.award(Award::Reviewed);
        is_first.then_some(News::Award(Award::Reviewed))
    }

    /// Reviews the game, and blocks until that is done. This
    /// counts as help, and stores the accuracy and makes drills of the worst moves.
    pub(crate) fn wait_for_review(&mut self, store: &mut Store) -> Summary {
        self.note_review(store);
        let review = Review::new(self.game(), (self.kind.coach)()).finish();
        super::training::keep_review(store, self.kind, self.entry(), self.game(), &review);
        review
    }

    pub(crate) fn autoplay(&self) -> Option<Speed> {
        self.autoplay
    }

    pub(crate) fn start_autoplay(&mut self) {
        self.autoplay = Some(Speed::default());
        self.resume_clock();
        self.hint = None;
        self.thought = None;
    }

    pub(crate) fn change_autoplay_speed(&mut self) {
        self.autoplay = self.autoplay.map(Speed::next);
    }

    /// Stops the coach's play. Returns whether the coach was playing.
    pub(crate) fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.autoplay.take().is_some();
        if was_playing {
            self.thought = None;
        }
        was_playing
    }
}
