//! A game's trail is its history of undos, by which two states of the game are compared. No counter
//! or clock has a say in that.
//!
//! A record holds only the moves that stand. Together with the trail of what was undone, it gives
//! every move and undo that led to its position. One state descends from another if it began with
//! all of the other's moves and undos.

use super::lines::numbers;
use crate::rules::{joined, Record};

/// A run of undos with no move between them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Retreat {
    /// The turn that this run of undos went back to.
    turn: usize,
    /// The moves that this run of undos took back, the last first.
    undone: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail(Vec<Retreat>);

impl Trail {
    /// Makes the trail, or history of undos, of a record for which none was stored. All that can be
    /// told is that the moves after its cursor were undone.
    pub(super) fn of(record: &Record) -> Self {
        let mut trail = Self::default();
        trail.note_undos(&record.moves, record.cursor);
        trail
    }

    /// Notes that the game has gone back from the end of `played` to `turn`, if that is earlier.
    pub(super) fn note_undos(&mut self, played: &[u32], turn: usize) {
        let Some(undone) = played.get(turn..).filter(|undone| !undone.is_empty()) else {
            return;
        };
        // If this retreat starts where the last one ended, no move can have come between them, so
        // the two are joined.
        let last = self.0.pop_if(|last| last.turn == played.len());
        let mut all = last.map_or_else(Vec::new, |last| last.undone);
        all.extend(undone.iter().rev());
        self.0.push(Retreat { turn, undone: all });
    }

    /// Writes the game's history of undos as one word. Returns `None` if no move was ever undone.
    pub(super) fn write(&self) -> Option<String> {
        let write = |it: &Retreat| format!("{},{}", it.turn, joined(&it.undone, ","));
        (!self.0.is_empty()).then(|| joined(self.0.iter().map(write), ";"))
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        let read = |text: &str| {
            let numbers: Vec<u32> = numbers(&text.replace(',', " "))?;
            let (&turn, undone) = numbers.split_first()?;
            Some(Retreat {
                turn: turn as usize,
                undone: undone.into(),
            })
        };
        word.split(';').map(read).collect::<Option<_>>().map(Self)
    }

    pub(super) fn has_been_through(&self, record: &Record, moves: &[u32]) -> bool {
        passes(&self.steps(record), moves)
    }

    /// Returns every move and undo, in order, that led from the deal to where the record stands.
    fn steps(&self, record: &Record) -> Vec<Stride> {
        let mut played = record.moves[..record.cursor].to_vec();
        let mut backwards = Vec::new();
        for Retreat { turn, undone } in self.0.iter().rev() {
            let since = played.split_off(played.len().min(*turn));
            backwards.extend(since.into_iter().rev().map(Stride::Move));
            backwards.extend(undone.iter().map(|_| Stride::Undo));
            played.extend(undone.iter().rev());
        }
        backwards.extend(played.into_iter().rev().map(Stride::Move));
        backwards.reverse();
        backwards
    }
}

/// One move or undo in a game's history. A redo counts as making the same move again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stride {
    Move(u32),
    Undo,
}

/// How one state of a game relates to another: the same, further along, behind it, or gone another
/// way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Descent {
    Same,
    Descendant,
    Ancestor,
    /// Each of two states of a game has moves that the other never saw, so both are kept.
    Apart,
}

/// Tells what `ours` is to `theirs`. For example, `Descendant` means that `ours` is further along.
///
/// Where neither history simply goes on from the other, a state still gives way to one that has
/// been through all its moves. So undoing and redoing on one device does not split a game that has
/// been played further on another.
pub(super) fn descent(ours: (&Record, &Trail), theirs: (&Record, &Trail)) -> Descent {
    if ours.0.head != theirs.0.head {
        return Descent::Apart;
    }
    let [our_steps, their_steps] = [ours, theirs].map(|(record, trail)| trail.steps(record));
    let descends = if our_steps == their_steps {
        return Descent::Same;
    } else if our_steps.starts_with(&their_steps) || their_steps.starts_with(&our_steps) {
        our_steps.len() > their_steps.len()
    } else if ours.0.moves == theirs.0.moves {
        (ours.0.cursor, our_steps) > (theirs.0.cursor, their_steps)
    } else {
        match (
            passes(&our_steps, &theirs.0.moves),
            passes(&their_steps, &ours.0.moves),
        ) {
            (true, false) => true,
            (false, true) => false,
            _ => return Descent::Apart,
        }
    };
    if descends {
        Descent::Descendant
    } else {
        Descent::Ancestor
    }
}

/// Whether a game that took these steps ever stood at the end of the moves in `line`.
fn passes(steps: &[Stride], line: &[u32]) -> bool {
    let (mut turn, mut shared) = (0_usize, 0);
    line.is_empty()
        || steps.iter().any(|&step| {
            match step {
                Stride::Move(mv) => {
                    shared += usize::from(shared == turn && line[turn] == mv);
                    turn += 1;
                }
                Stride::Undo => {
                    turn = turn.saturating_sub(1);
                    shared = shared.min(turn);
                }
            }
            shared == line.len()
        })
}

#[cfg(test)]
mod tests {
    use super::Descent::*;
    use super::*;
    use crate::rules::{Head, Mode};

    /// Plays a script in which a digit is a move and `<` is an undo.
    fn played(script: &str) -> (Record, Trail) {
        let mut record = Record::unplayed(Head {
            game: String::new(),
            rules: 1,
            dealer: 1,
            seed: 0,
            mode: Mode::Given,
            blueprint: String::new(),
            board: String::new(),
            keys: String::new(),
            medals: None,
            script: Vec::new(),
            line: Vec::new(),
        });
        let mut trail = Trail::default();
        for step in script.chars() {
            match step.to_digit(10) {
                Some(mv) => record.push(mv, None),
                None => {
                    trail.note_undos(&record.moves[..record.cursor], record.cursor - 1);
                    record.cursor -= 1;
                }
            }
        }
        (record, trail)
    }

    #[test]
    fn a_trail_gives_back_every_step_also_once_it_has_been_written() {
        for script in ["1<", "123<<4", "12<2<3<<567<8", "1<1<1"] {
            let (record, trail) = played(script);
            let read = Trail::read(&trail.write().unwrap()).unwrap();
            let steps = read.steps(&record).into_iter().map(|step| match step {
                Stride::Move(mv) => mv.to_string(),
                Stride::Undo => "<".into(),
            });
            assert_eq!(String::from_iter(steps), script);
        }
    }

    #[test]
    fn a_state_gives_way_only_to_one_that_has_been_through_its_moves() {
        for (ours, theirs, expected, reverse) in [
            ("12<3", "12<3", Same, Same),
            ("123", "12", Descendant, Ancestor),
            ("12<", "12", Descendant, Ancestor),
            ("123<<45", "12", Descendant, Ancestor),
            ("12<3<2", "12<3", Descendant, Ancestor),
            ("12345", "12<2<2", Descendant, Ancestor),
            ("1234<<<5", "12<<12", Descendant, Ancestor),
            ("123", "124", Apart, Apart),
            ("12<3", "13<2", Apart, Apart),
        ] {
            let (a, b) = (played(ours), played(theirs));
            let found = [
                descent((&a.0, &a.1), (&b.0, &b.1)),
                descent((&b.0, &b.1), (&a.0, &a.1)),
            ];
            assert_eq!(found, [expected, reverse], "{ours} and {theirs}");
        }
    }
}
