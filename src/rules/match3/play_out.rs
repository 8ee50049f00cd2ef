//! Plays a move out: the swap, its waves, the elements' steps, and the closing cascade of a won
//! level.

use super::cascade::Cascade;
use super::fall::{self, Refill};
use super::stages::MOVES_PER_BAR;
use super::wave::Clearing;
use super::{AfterMove, ChargeCause, Element, Event, Power, Square, Swap};
use crate::rules::Log;

pub(crate) const POINTS_PER_SPARE_MOVE: u64 = 100;
/// The number of the wave in a cascade from which new fruit avoids making matches. A large board
/// with few kinds could otherwise cascade for minutes.
const CALM_WAVE: u32 = 12;
/// The number of the wave after which a cascade stops whatever happens. If matches are left, the
/// board is reshuffled.
const LAST_WAVE: u32 = 100;

impl Cascade<'_> {
    /// Plays a valid swap with all the waves and falls that follow, and then lets elements such as
    /// ivy and streams act, and a full bar begin the next stage. It leaves out the closing cascade
    /// of a won level.
    pub(super) fn play(&mut self, swap: Swap) {
        let clearing = self.begin(swap);
        self.clear_until_still(clearing);
        for element in self.game.elements.iter() {
            if let Some(step) = element.definition().after_move {
                self.take_step(element, step);
            }
        }
        self.climb();
    }

    /// Begins the next stage for each bar that is full. This waits until the board is at rest, so
    /// that a whole move has one multiplier.
    fn climb(&mut self) {
        let game = &mut *self.game;
        while let Some(next) = game.stages.and_then(|it| it.next(game.score)) {
            game.stages = Some(next);
            game.moves_left = game.moves_left.map(|left| left + MOVES_PER_BAR);
            self.log.note(|| Event::Climbed {
                climb: next.climb(game.score),
                moves: MOVES_PER_BAR,
            });
        }
    }

    /// Exchanges the items of a valid swap, uses up a move, and returns the matches or blasts that
    /// start the first wave.
    pub(super) fn begin(&mut self, swap: Swap) -> Clearing {
        let Swap(a, b) = swap;
        let patterns = self.game.patterns;
        let squares = &mut self.game.squares;
        let first = squares[a].item;
        squares[a].item = squares[b].item;
        squares[b].item = first;
        if let Some(moves_left) = &mut self.game.moves_left {
            *moves_left -= 1;
        }
        self.log.note(|| Event::Swapped(swap));
        Clearing::of_swap(squares, patterns, swap, self.log)
    }

    /// Plays the closing cascade of a won level. Each spare move is used up to score a bonus and to
    /// stripe a plain fruit, while there is one. Then every special on the board fires.
    pub(super) fn close(&mut self, spare_moves: u32) {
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

    /// Lets an element act after the move, as ivy grows, and plays any cascade that follows. It
    /// does nothing once the goals are met. An element that is not on the board draws no random
    /// numbers, so adding one to the game changes no existing replay.
    fn take_step(&mut self, element: Element, step: fn(&mut AfterMove)) {
        if self.game.goals_met() || !element.is_on(&self.game.squares) {
            return;
        }
        let rng = self.rng.as_deref_mut();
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
        self.clear_until_still(Clearing::of_matches(
            &self.game.squares,
            self.game.patterns,
            None,
        ));
    }

    fn clear_until_still(&mut self, mut clearing: Clearing) {
        for number in 1..=LAST_WAVE {
            if !clearing.resolve(self, number) {
                return;
            }
            self.fall(if number < CALM_WAVE {
                Refill::Random
            } else {
                Refill::Avoiding(self.game.patterns)
            });
            clearing = Clearing::of_matches(&self.game.squares, self.game.patterns, None);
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
