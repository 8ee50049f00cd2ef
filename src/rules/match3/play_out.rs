//! Playing a move out: the swap, its waves, the elements' steps, and the close of a won level.

use super::cascade::Cascade;
use super::fall::{self, Refill};
use super::wave::Clearing;
use super::{AfterMove, ChargeCause, Element, Event, Power, Square, Swap};
use crate::rules::Log;

pub const POINTS_PER_SPARE_MOVE: u64 = 100;
/// From this wave on, new fruit avoids runs. Few kinds on a large board could otherwise cascade
/// for minutes.
const CALM_WAVE: u32 = 12;
/// A cascade stops here whatever happens, and the board is reshuffled.
const LAST_WAVE: u32 = 100;

impl Cascade<'_> {
    /// Plays a valid swap.
    pub fn play(&mut self, swap: Swap) {
        let Swap(a, b) = swap;
        let squares = &mut self.game.squares;
        let first = squares[a].item;
        squares[a].item = squares[b].item;
        squares[b].item = first;
        if let Some(moves_left) = &mut self.game.moves_left {
            *moves_left -= 1;
        }
        self.log.note(|| Event::Swapped(swap));
        let clearing = Clearing::of_swap(squares, swap, self.log);
        self.clear_until_still(clearing);
        for &element in Element::ALL {
            if let Some(step) = element.definition().after_move {
                self.take_step(element, step);
            }
        }
    }

    /// Each spare move stripes a fruit, and then every special on the board fires.
    pub fn close(&mut self, spare_moves: u32) {
        let game = &mut *self.game;
        let mut cells = game.squares.cells_where(Square::is_loose_plain_fruit);
        if let Some(rng) = &mut self.rng {
            rng.shuffle(&mut cells);
        }
        cells.truncate(spare_moves as usize);
        for &cell in &cells {
            game.squares[cell].item.charge(Power::stripe_at(cell));
        }
        game.add_points(u64::from(spare_moves) * POINTS_PER_SPARE_MOVE);
        game.moves_left = Some(0);
        self.log.note(|| Event::Charged {
            cells,
            cause: ChargeCause::SpareMoves,
            after: game.squares.clone(),
        });
        let specials = game.squares.cells_where(|square| square.item.is_special());
        self.clear_until_still(Clearing::of_cells(specials));
    }

    /// An element that is not on the board draws no chance, so a new one changes no old replay.
    pub fn take_step(&mut self, element: Element, step: fn(&mut AfterMove)) {
        let Some(rng) = &mut self.rng else {
            return;
        };
        if self.game.goals_met() || !element.is_on(&self.game.squares) {
            return;
        }
        let mut after_move = AfterMove::new(&mut self.game.squares, self.damaged, rng);
        step(&mut after_move);
        let Some(change) = after_move.into_change() else {
            return;
        };
        self.game.goals.recount(element, &self.game.squares);
        self.log.note(|| Event::Stepped {
            element,
            change,
            after: self.game.squares.clone(),
            goals: self.game.goals(),
        });
        self.fall(Refill::Random);
        self.clear_until_still(Clearing::of_runs(&self.game.squares, None));
    }

    fn clear_until_still(&mut self, mut clearing: Clearing) {
        for number in 1..=LAST_WAVE {
            if !clearing.resolve(self, number) {
                return;
            }
            self.fall(if number < CALM_WAVE {
                Refill::Random
            } else {
                Refill::AvoidingRuns
            });
            clearing = Clearing::of_runs(&self.game.squares, None);
        }
    }

    fn fall(&mut self, refill: Refill) {
        let squares = &mut self.game.squares;
        let mut steps = if self.log.is_on() {
            Log::on()
        } else {
            Log::off()
        };
        fall::settle(squares, &mut steps);
        if let Some(rng) = &mut self.rng {
            fall::refill(squares, self.game.kinds, refill, rng);
        }
        self.log.note(|| Event::Fell {
            steps: steps.into_events(),
            after: squares.clone(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Match3, Trip};
    use super::*;
    use crate::rules::{Cell, Keys, Rng, Rules};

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
