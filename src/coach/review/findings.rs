//! Holds what a review has found so far, and decides which moves are worth a note.

use crate::coach::graph::{slope, Graph};
use crate::coach::{grade, Advice, AnyCoach, Claim, Grade, Shortfall, AS_GOOD};
use crate::rules::{sort_by_rank, Game};
use nanoserde::{DeBin, SerBin};
use std::collections::BTreeMap;

const MAX_NOTES: usize = 5;
/// Missing the same better move again within this many turns counts as the same mistake.
const ECHO: usize = 10;
// These are the least falls in the chance of success that confirm a mistake and a blunder. A chance
// runs from 0 to 1.
const LEAST_FALL_OF_MISTAKE: f32 = 0.06;
const LEAST_FALL_OF_BLUNDER: f32 = 0.12;
/// A move at which the graph falls by this much is suspected, even if the search saw little wrong.
const SUSPICIOUS_FALL: f32 = 0.2;
/// With a chance below this, a game is as good as lost.
pub(super) const HOPELESS: f32 = 0.05;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Note {
    /// The number of the move, counted from 1. It led from position `turn - 1` to position `turn`.
    pub turn: usize,
    pub played: u32,
    pub better: u32,
    pub claim: Claim,
    pub cost: f32,
    /// The packed moves of a proved winning line that begins with the better move. It is empty if
    /// the coach knows of none.
    pub line: Vec<u32>,
    pub shortfall: Option<Shortfall>,
    /// The chance of success, from 0 to 1, after the played move, and then after the better one.
    /// It is None in a game without luck, where the loss is proved instead, and for a mistake that
    /// the review had no effort left to check.
    pub chances: Option<[f32; 2]>,
    /// Whether the move lost the game on the spot.
    pub is_fatal: bool,
}

impl Note {
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }

    /// Returns the key by which notes are sorted, which is lower for one that matters more. The
    /// last move that threw the game away comes first, and then the greatest fall in the chance.
    fn rank(&self) -> i64 {
        let fall = self.chances.map_or(0.0, |[played, better]| better - played);
        match self.is_fatal || self.shortfall.is_some() {
            true => i64::MIN / 2 - self.turn as i64,
            false => -((1e6 * fall + 1e3 * self.cost) as i64),
        }
    }
}

/// A move that the search likes less than its own, and that has yet to be weighed.
pub(super) struct Suspect {
    /// The turn at which the move was played.
    pub turn: usize,
    pub played: u32,
    pub advice: Advice,
    is_fatal: bool,
}

impl Suspect {
    /// Whether the move lost on the spot or threw away a known win, so that it gets a note whatever
    /// the estimated chances say.
    fn is_decisive(&self) -> bool {
        self.is_fatal || self.advice.shortfall.is_some()
    }

    /// Returns how much the move may have mattered, or None if it is too slight to be worth a note.
    /// A move counts for less the nearer the game already was to being lost.
    fn weight(&self, graph: &Graph) -> Option<f32> {
        let gap = graph.around(self.turn);
        let (hope, fall) = gap.map_or((1.0, 0.0), |it| (it.0 .1.max(it.1 .1), slope(it).max(0.0)));
        let cost = self.advice.cost;
        let is_grave =
            Grade::of(cost) >= Grade::Mistake || fall >= SUSPICIOUS_FALL && self.has_luck();
        let weight = cost * hope.max(HOPELESS) + fall + 10.0 * f32::from(self.is_decisive());
        is_grave.then_some(weight)
    }

    fn has_luck(&self) -> bool {
        !self.advice.prospect.is_sure()
    }

    fn echoes(&self, note: &Note) -> bool {
        self.advice.mv == note.better && (self.turn + 1).abs_diff(note.turn) <= ECHO
    }
}

#[derive(Default)]
pub(super) struct Findings {
    /// How much worse than the coach's move each graded move was, from 0 to 1, by the turn at which
    /// it was played.
    pub costs: BTreeMap<usize, f32>,
    pub notes: Vec<Note>,
    suspects: Vec<Suspect>,
    /// The last turn with a line that is proved to win, or to place the tray.
    pub last_sure: Option<usize>,
}

impl Findings {
    pub(super) fn note_sure(&mut self, turn: usize) {
        self.last_sure = self.last_sure.max(Some(turn));
    }

    /// Takes in the grade of the move that was played at the game's present turn. `has_lost` says
    /// that the game was lost with it.
    pub(super) fn add(&mut self, game: &dyn Game, mut advice: Advice, has_lost: bool) {
        let turn = game.turn();
        if advice.prospect.is_sure() {
            self.note_sure(turn);
        }
        if advice.prospect.is_bleak() || game.moves().len() == 1 {
            return;
        }
        let is_fatal = has_lost && advice.cost > 0.0 && game.standing().moves_left != Some(1);
        if is_fatal {
            advice.cost = advice.cost.max(Grade::JUST_A_MISTAKE);
        }
        self.costs.insert(turn, advice.cost);
        if advice.cost > AS_GOOD {
            let played = game.record().moves[turn];
            self.suspects.push(Suspect {
                turn,
                played,
                advice,
                is_fatal,
            });
        }
    }

    /// Takes out the suspected mistake that may have mattered most. Returns None if there is none, or
    /// if the notes are full and it decided nothing.
    pub(super) fn next_suspect(&mut self, graph: &Graph) -> Option<Suspect> {
        let notes = &self.notes;
        self.suspects
            .retain(|it| it.is_decisive() || !notes.iter().any(|note| it.echoes(note)));
        let weighed = self
            .suspects
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.weight(graph)?)));
        let (index, _) = weighed.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let has_room = notes.len() < MAX_NOTES || self.suspects[index].is_decisive();
        has_room.then(|| self.suspects.remove(index))
    }

    /// Returns whether the chances after a suspected move and after the better one bear the search
    /// out. If not, the move's cost is lowered to that of a good one.
    pub(super) fn confirms(
        &mut self,
        suspect: &Suspect,
        [played, better]: [f32; 2],
        graph: &Graph,
    ) -> bool {
        let had_hope = || {
            graph
                .points
                .range(..suspect.turn)
                .any(|it| *it.1 >= SUSPICIOUS_FALL)
        };
        let is_confirmed = match better - played {
            _ if suspect.is_decisive() => true,
            LEAST_FALL_OF_MISTAKE.. => true,
            // Where both moves lose, the game was decided earlier, if it ever had a chance.
            _ if better < HOPELESS => !had_hope(),
            // Near certainty, the chances cannot tell two moves apart, so the search is trusted.
            _ => played == 1.0 && Grade::of(suspect.advice.cost) >= Grade::Mistake,
        };
        if !is_confirmed {
            self.costs.insert(
                suspect.turn,
                suspect.advice.cost.min(Grade::NEARLY_A_MISTAKE),
            );
        }
        is_confirmed
    }

    /// Writes the note on a confirmed mistake. The game must stand just before that move.
    pub(super) fn note(
        &mut self,
        suspect: Suspect,
        chances: Option<[f32; 2]>,
        game: &dyn Game,
        coach: &dyn AnyCoach,
    ) {
        let Suspect {
            turn,
            played,
            ref advice,
            is_fatal,
        } = suspect;
        let fall = chances.map_or(0.0, |[played, better]| better - played);
        let mut cost = advice.cost.max(fall).max(Grade::JUST_A_MISTAKE);
        if fall < LEAST_FALL_OF_BLUNDER && !suspect.is_decisive() {
            cost = cost.min(Grade::NEARLY_A_BLUNDER);
        }
        self.costs.insert(turn, cost);
        self.notes.retain(|note| !suspect.echoes(note));
        self.notes.push(Note {
            turn: turn + 1,
            played,
            better: advice.mv,
            claim: coach.explain(game, advice, played),
            cost,
            line: advice.prospect.line().into(),
            shortfall: advice.shortfall,
            chances,
            is_fatal,
        });
        sort_by_rank(&mut self.notes, Note::rank);
        self.notes.truncate(MAX_NOTES);
        sort_by_rank(&mut self.notes, |note| note.turn as i64);
    }

    /// Returns the index of the note that matters most, or None if there are no notes.
    pub(super) fn weightiest(&self) -> Option<usize> {
        (0..self.notes.len()).min_by_key(|&index| self.notes[index].rank())
    }

    pub(super) fn accuracy(&self) -> u8 {
        grade::accuracy(self.costs.values().copied())
    }

    /// Lists each graded move's number, counted from 1, with the cost that it is graded by. Only a
    /// move that has a note to show why is called a blunder.
    pub(super) fn graded(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        self.costs.iter().map(|(&turn, &cost)| {
            let has_note = self.notes.iter().any(|note| note.turn == turn + 1);
            (
                turn + 1,
                if has_note {
                    cost
                } else {
                    cost.min(Grade::NEARLY_A_BLUNDER)
                },
            )
        })
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        self.graded().filter(|it| Grade::of(it.1) >= Grade::Mistake)
    }
}
