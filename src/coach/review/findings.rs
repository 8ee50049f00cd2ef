//! Holds what a review has found so far, and decides which moves are worth a note.

use crate::coach::{Advice, Claim, Grade, Prospect, Shortfall};
use crate::rules::{sort_by_rank, Game, Status};
use std::collections::BTreeMap;

const MAX_NOTES: usize = 5;
/// The most suspected mistakes that may wait for a review to check them against the chances of
/// success. It is more than the number of notes, since that check clears some of them.
const MAX_SUSPECTS: usize = 12;
/// Missing the same better move again within this many turns counts as the same mistake.
const ECHO: usize = 10;
// These are the least falls in the chance of success that confirm a mistake and a blunder. A chance
// runs from 0 to 1.
const LEAST_FALL_OF_MISTAKE: f32 = 0.04;
const LEAST_FALL_OF_BLUNDER: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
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
    /// The list starts empty, and the review adds each chance once it has estimated it.
    pub chances: Vec<f32>,
    /// Whether the move lost the game on the spot.
    pub is_fatal: bool,
}

impl Note {
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }

    /// Whether the move lost on the spot or threw away a known win, so that its note stands
    /// whatever the estimated chances say.
    fn is_decisive(&self) -> bool {
        self.is_fatal || self.shortfall.is_some()
    }

    /// Returns the key by which notes are sorted. It is lower for a note that matters more.
    fn rank(&self) -> i64 {
        let turn = self.turn as i64;
        match self.is_decisive() {
            true => i64::MIN / 2 - turn,
            false => -((1e6 * self.cost) as i64),
        }
    }

    fn echoes(&self, other: &Self) -> bool {
        self.better == other.better && self.turn.abs_diff(other.turn) <= ECHO
    }
}

pub(super) struct Findings {
    end: usize,
    ending: Status,
    /// How much worse than the coach's move each graded move was, from 0 to 1, by the turn at which
    /// it was played.
    pub costs: BTreeMap<usize, f32>,
    pub chances: BTreeMap<usize, f32>,
    pub notes: Vec<Note>,
    /// The suspected mistakes that are still to be checked against the chances of success, with the
    /// one that matters most first.
    suspects: Vec<Note>,
    /// The turns that show whether a win was still there. A turn with a proved winning line, like
    /// the end of a won game, is marked `Won`, and one at which the game was stuck is marked
    /// `Stuck`.
    landmarks: BTreeMap<usize, Status>,
    pub last_sure: Option<usize>,
    /// The latest turn at which the reviewed game is known to be lost, if any. Later turns are lost
    /// too, until the dealer adds a shuffle or a tray.
    lost_at: Option<usize>,
    pub has_met_luck: bool,
}

impl Findings {
    pub(super) fn new(end: usize, ending: Status) -> Self {
        Self {
            end,
            ending,
            costs: BTreeMap::new(),
            chances: BTreeMap::new(),
            notes: Vec::new(),
            suspects: Vec::new(),
            landmarks: BTreeMap::from_iter((ending == Status::Won).then_some((end, ending))),
            last_sure: None,
            lost_at: None,
            has_met_luck: false,
        }
    }

    /// Whether the move that was played at the game's present turn needs no judging, because the
    /// game was stuck or already lost, or the move was only time passing. It also records a
    /// position that is stuck, or still lost.
    pub(super) fn can_skip(&mut self, game: &dyn Game) -> bool {
        let turn = game.turn();
        if game.standing().status == Status::Stuck {
            self.landmarks.insert(turn, Status::Stuck);
            return true;
        }
        let is_lost = |last: usize| last + 1 == turn && game.record().supply_at(last).is_none();
        if self.lost_at.is_some_and(is_lost) {
            self.lost_at = Some(turn);
            return true;
        }
        // Time passing is recorded as a move, but it is not one that the player chooses.
        !game.moves().contains(&game.record().moves[turn])
    }

    pub(super) fn add(&mut self, game: &dyn Game, played: u32, advice: Advice) {
        let turn = game.turn();
        match advice.prospect {
            Prospect::Sure(_) => {
                self.landmarks.insert(turn, Status::Won);
                self.last_sure = self.last_sure.max(Some(turn));
            }
            Prospect::Lost => self.lost_at = Some(turn),
            Prospect::NoWinFound | Prospect::Open => {}
        }
        self.has_met_luck |= game.is_left_to_chance();
        if advice.prospect.is_bleak() || game.moves().len() == 1 {
            return;
        }
        let is_last = turn + 1 == self.end && self.ending == Status::Lost;
        let is_fatal = is_last && advice.cost > 0.0 && game.standing().moves_left != Some(1);
        let least = if is_fatal { Grade::JUST_A_MISTAKE } else { 0.0 };
        let cost = advice.cost.max(least);
        self.costs.insert(turn, cost);
        if Grade::of(cost) >= Grade::Mistake {
            self.suspect(Note {
                turn: turn + 1,
                played,
                better: advice.mv,
                claim: advice.claim,
                cost,
                line: advice.prospect.line().into(),
                shortfall: advice.shortfall,
                chances: Vec::new(),
                is_fatal,
            });
        }
    }

    fn suspect(&mut self, note: Note) {
        self.suspects.push(note);
        sort_by_rank(&mut self.suspects, Note::rank);
        self.suspects.truncate(MAX_SUSPECTS);
    }

    /// Whether the game went on to show that a win was still there after the note's move, though
    /// the search had found none.
    fn is_absolved(&self, note: &Note) -> bool {
        let mut later = self.landmarks.range(note.turn..);
        note.shortfall == Some(Shortfall::NoWinFound)
            && later.next().is_some_and(|(_, &it)| it == Status::Won)
    }

    fn has_room_for(&self, note: &Note) -> bool {
        let weightier = || self.notes.iter().filter(|it| it.rank() <= note.rank());
        weightier().count() < MAX_NOTES && !weightier().any(|other| other.echoes(note))
    }

    /// Returns the turn and the move whose chance [`Findings::weigh`] needs next, or None if no
    /// suspected mistake is left. It first drops the suspects that have no room among the notes,
    /// and those after which a win proved to be still there, whose cost it sets to 0.
    pub(super) fn next_to_weigh(&mut self) -> Option<(usize, u32)> {
        for note in std::mem::take(&mut self.suspects) {
            if self.is_absolved(&note) {
                self.costs.insert(note.turn - 1, 0.0);
            } else if self.has_room_for(&note) {
                self.suspects.push(note);
            }
        }
        let note = self.suspects.first()?;
        Some((
            note.turn - 1,
            [note.played, note.better][note.chances.len()],
        ))
    }

    /// Takes the chance of success that was estimated after the first suspected mistake, or after
    /// its better move. Once both are known, the suspect becomes a note or is cleared, and its cost
    /// is amended. Unless it lost on the spot or threw away a known win, a move is called a mistake
    /// or a blunder only if the search and the chances agree.
    pub(super) fn weigh(&mut self, chance: f32) {
        self.suspects[0].chances.push(chance);
        let [played, better] = self.suspects[0].chances[..] else {
            return;
        };
        let mut note = self.suspects.remove(0);
        // Near certainty, the chances cannot tell two moves apart.
        let is_in_doubt = played > 0.0 && better < 1.0;
        let least_fall = if is_in_doubt {
            LEAST_FALL_OF_MISTAKE
        } else {
            0.0
        };
        if better - played < least_fall && !note.is_decisive() {
            self.costs.insert(note.turn - 1, Grade::NEARLY_A_MISTAKE);
            return;
        }
        if better - played < LEAST_FALL_OF_BLUNDER && !note.is_decisive() {
            note.cost = note.cost.min(Grade::NEARLY_A_BLUNDER);
        }
        note.cost = note.cost.max(better - played);
        self.costs.insert(note.turn - 1, note.cost);
        self.notes.retain(|other| !other.echoes(&note));
        self.notes.push(note);
        sort_by_rank(&mut self.notes, Note::rank);
        self.notes.truncate(MAX_NOTES);
        sort_by_rank(&mut self.notes, |note| note.turn as i64);
    }

    /// Returns the index of the note that matters most, or None if there are no notes.
    pub(super) fn weightiest(&self) -> Option<usize> {
        (0..self.notes.len()).min_by_key(|&index| self.notes[index].rank())
    }
}
