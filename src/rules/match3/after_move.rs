//! The step after each move, in which elements grow or travel.

use super::elements::ElementSet;
use super::{Board, Element, Square};
use crate::rules::{Cell, Rng};

/// What an element may see and do in its step. Gaps and runs that it leaves cascade as usual.
pub struct AfterMove<'a> {
    squares: &'a mut Board,
    damaged: ElementSet,
    change: Change,
    /// The move's own chance, so undo cannot roll the dice again.
    pub rng: &'a mut Rng,
}

/// What one element did in its step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub replaced: Vec<Cell>,
    pub trips: Vec<Trip>,
}

/// An item and its cover going to another cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: Cell,
    pub to: Cell,
}

impl<'a> AfterMove<'a> {
    pub(super) fn new(squares: &'a mut Board, damaged: ElementSet, rng: &'a mut Rng) -> Self {
        Self {
            squares,
            damaged,
            change: Change::default(),
            rng,
        }
    }

    pub fn squares(&self) -> &Board {
        self.squares
    }

    /// Whether a hit in this move had an effect on the element.
    pub fn was_damaged(&self, element: Element) -> bool {
        self.damaged.contains(element)
    }

    pub fn replace(&mut self, cell: Cell, square: Square) {
        self.squares[cell] = square;
        self.change.replaced.push(cell);
    }

    /// Makes all the trips at once, in one call a step. Each must end where another begins, so
    /// that nothing is lost or doubled. Floors stay.
    pub fn carry(&mut self, trips: &[Trip]) {
        debug_assert!(self.change.trips.is_empty());
        debug_assert!(trips
            .iter()
            .all(|trip| trips.iter().any(|other| other.to == trip.from)));
        let before = self.squares.clone();
        for trip in trips {
            self.squares[trip.to] = Square {
                floor: before[trip.to].floor,
                ..before[trip.from]
            };
        }
        self.change.trips.extend(trips);
    }

    pub(super) fn into_change(self) -> Option<Change> {
        (self.change != Change::default()).then_some(self.change)
    }
}

#[cfg(test)]
mod tests {
    use super::super::cascade::Cascade;
    use super::super::{Event, Match3};
    use super::*;
    use crate::rules::{Keys, Log, Rules};

    const BOARD: &str = "1j,1,2,1,3/x2,3,4,5,6/4,5,6,2,3/6,2,3,4,5/3,4,5,6,2";

    fn game() -> Match3 {
        Match3::read(BOARD, &mut Keys::default()).unwrap()
    }

    fn step(element: Element, step: fn(&mut AfterMove), rng: &mut Rng) -> Vec<Event> {
        let mut log = Log::on();
        Cascade::new(&mut game(), Some(rng), &mut log).take_step(element, step);
        log.into_events()
    }

    fn grow_anywhere(after_move: &mut AfterMove) {
        let cell = Cell::new(after_move.rng.below(5) as i32, 4);
        after_move.replace(cell, Square::read("x1").unwrap());
    }

    #[test]
    fn only_an_element_on_the_board_steps_or_draws_chance() {
        let mut rng = Rng::new(1);
        assert_eq!(step(Element::Lock, grow_anywhere, &mut rng), []);
        assert_eq!(step(Element::Crate, |_| {}, &mut rng), []);
        assert_eq!(rng.below(1 << 30), Rng::new(1).below(1 << 30));
        let events = step(Element::Crate, grow_anywhere, &mut rng);
        let Event::Stepped { after, .. } = &events[0] else {
            panic!("{events:?}");
        };
        assert_eq!(Element::Crate.count_on(after), 2);
    }

    #[test]
    fn what_grows_is_added_to_the_goal_of_clearing_it() {
        let mut keys = Keys::read("goals=crates moves=9").unwrap();
        let mut game = Match3::read(BOARD, &mut keys).unwrap();
        assert_eq!(game.goals()[0].need, 1);
        Cascade::new(&mut game, Some(&mut Rng::new(1)), &mut Log::off())
            .take_step(Element::Crate, grow_anywhere);
        assert_eq!(game.goals()[0].need, 2);
    }

    #[test]
    fn trips_leave_the_floor_and_their_runs_cascade() {
        let turn_top_row = |after_move: &mut AfterMove| {
            let trips = [(0, 2), (2, 0)].map(|(from, to)| Trip {
                from: Cell::new(from, 0),
                to: Cell::new(to, 0),
            });
            after_move.carry(&trips);
        };
        let events = step(Element::Jelly, turn_top_row, &mut Rng::new(1));
        let [Event::Stepped { after, .. }, _, Event::Cleared(wave), ..] = &events[..] else {
            panic!("{events:?}");
        };
        assert!(after.to_string().starts_with("2j,1,1,1,3/"));
        assert_eq!(wave.cleared.len(), 3);
    }

    #[test]
    fn a_step_knows_what_the_move_damaged() {
        let mut game = game();
        let mut rng = Rng::new(1);
        let mut log = Log::off();
        let mut cascade = Cascade::new(&mut game, None, &mut log);
        cascade.play("c1-d1".parse().unwrap());
        let after_move = AfterMove::new(&mut cascade.game.squares, cascade.damaged, &mut rng);
        assert!(after_move.was_damaged(Element::Crate) && !after_move.was_damaged(Element::Lock));
    }
}
