//! Finds the turn to go back to, in a game that has gone wrong.

use super::graph::Graph;
use super::last_win::LastWin;
use super::{Aim, AnyCoach};
use crate::rules::Game;
use nanoserde::{DeBin, SerBin};

/// In a game with luck, the coach looks among this many last moves for the one at which the chance
/// of success fell most.
const RECENT_MOVES: usize = 40;
/// The effort that finding that move may take, in the units of `Provable::effort`.
const BUDGET: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Turning {
    /// The turn to go back to is the last one with a known win. Just before a tray that cannot be
    /// placed, it is the last turn with a way to place it.
    LastSure(usize),
    /// The turn to go back to is the one whose move lowered the chance of success most, among the
    /// game's recent moves.
    SteepestFall(usize),
    NotFound,
}

pub struct WayBack {
    game: Box<dyn Game>,
    end: usize,
    aim: Aim,
    search: Search,
}

enum Search {
    Proving(LastWin),
    Estimating(Graph),
}

impl WayBack {
    pub fn new(game: &dyn Game, coach: &dyn AnyCoach) -> Self {
        let end = game.turn();
        // A sure line from before the dealer's last shuffle or tray proves nothing about what came
        // after.
        let start = LastWin::start_before(game, end);
        let search = match coach.can_prove(game) {
            true => Search::Proving(LastWin::new(start..end)),
            false => Search::Estimating(recent_graph(end)),
        };
        Self {
            game: game.duplicate(),
            end,
            aim: coach.aim(game),
            search,
        }
    }

    /// Looks at one more position. Returns the result once it is known, and None until then.
    pub fn step(&mut self, coach: &mut dyn AnyCoach) -> Option<Turning> {
        let game = &mut *self.game;
        match &mut self.search {
            Search::Proving(search) => match (search.step(game, coach), &search.found) {
                (Some(_), _) => {}
                (_, Some((turn, _))) => return Some(Turning::LastSure(*turn)),
                _ if self.aim == Aim::Winnable => return Some(Turning::NotFound),
                _ => self.search = Search::Estimating(recent_graph(self.end)),
            },
            Search::Estimating(graph) => {
                if !graph.step(game, coach, &mut self.aim) {
                    return Some(
                        graph
                            .steepest_fall()
                            .map_or(Turning::NotFound, Turning::SteepestFall),
                    );
                }
            }
        }
        None
    }
}

fn recent_graph(end: usize) -> Graph {
    Graph::new(end.saturating_sub(RECENT_MOVES), end, BUDGET)
}
