//! The far end of the line, where the questions are worked on.

use super::job::{Job, KeptCoach};
use super::message::{Change, Request};
use super::Line;
use crate::medley;
use crate::rules::{Game, Record};
use crate::store::read_head;
use nanoserde::{DeBin, SerBin};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Mind {
    shown: Option<Box<dyn Game>>,
    jobs: BTreeMap<u32, Job>,
    paused: Vec<u32>,
    coach: KeptCoach,
}

impl Mind {
    /// The seconds for which a platform should let the mind work between two looks at the line.
    pub const SLICE: f64 = 0.016;

    pub fn hear(&mut self, message: &[u8]) {
        match Request::deserialize_bin(message).expect("the thinker wrote it") {
            Request::Show(change) => self.show(change),
            Request::Ask(number, question) => {
                _ = self
                    .jobs
                    .insert(number, Job::new(question, self.shown.as_deref()))
            }
            Request::Forget(number) => _ = self.jobs.remove(&number),
            Request::Pause(numbers) => self.paused = numbers,
        }
    }

    fn show(
        &mut self,
        Change {
            head,
            kept,
            moves,
            supplies,
        }: Change,
    ) {
        if let Some(head) = head.as_deref().and_then(read_head) {
            let ruleset = medley::ruleset_named(&head.game);
            self.shown = ruleset.and_then(|it| it.load(Record::unplayed(head))).ok();
        }
        let shown = self
            .shown
            .as_mut()
            .map(|game| game.continue_from(kept, moves, supplies));
        assert!(matches!(shown, Some(Ok(()))), "an open game replays");
    }

    /// Hears all that has come down the line, and works on the latest question that is not paused, for
    /// one step and then while it `has_time`. Returns false if there was nothing to work on.
    pub fn work(&mut self, line: &dyn Line, mut has_time: impl FnMut() -> bool) -> bool {
        while let Some(message) = line.receive() {
            self.hear(&message);
        }
        let mut jobs = self.jobs.iter_mut();
        let Some((&number, job)) = jobs.rfind(|it| !self.paused.contains(it.0)) else {
            return false;
        };
        let answer = loop {
            if let Some(answer) = job.step(&mut self.coach) {
                self.jobs.remove(&number);
                break Some(answer);
            }
            if !has_time() {
                break job.interim();
            }
        };
        if let Some(answer) = answer {
            line.send((number, answer).serialize_bin());
        }
        true
    }
}
