//! A stream carries what is on its cells one step along after every move. What leaves the board at
//! its mouth comes back at its source.

use super::{AfterMove, Definition, Element, Layer, Trip};
use crate::rules::match3::Board;
use crate::rules::{Cell, Checked, Direction, Problem};

/// The rules of a stream, which carries items one cell along after every move. Its state is the
/// direction in which it runs, from 1 in the order of [`Direction::ALL`].
pub(super) static DEFINITION: Definition = Definition {
    name: "stream",
    layer: Layer::Device,
    spellings: &["<", ">", "^", "_"],
    notation_help: "<, >, ^ or _ for a stream",
    clash: |item| {
        let is_nest = item.piece().is_some_and(|it| it.element == Element::Nest);
        (item.is_absent() || is_nest).then_some(Problem::StreamIsCovered)
    },
    check: Some(check),
    layers: |_| 0,
    after_move: Some(flow),
    ..Definition::DEFAULT
};

/// Returns the direction in which a stream in this state runs.
pub(crate) fn current(state: u8) -> Direction {
    Direction::ALL[usize::from(state - 1)]
}

fn current_at(board: &Board, cell: Cell) -> Option<Direction> {
    Some(current(board.get(cell)?.piece_of(Element::Stream)?.state))
}

/// Returns the neighbouring cells whose stream runs into this cell.
fn feeders(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    let beside = Direction::ALL.into_iter().map(move |way| cell.step(way));
    beside.filter(move |&other| current_at(board, other).is_some_and(|way| other.step(way) == cell))
}

fn flow(after_move: &mut AfterMove) {
    let board = after_move.squares();
    let trip = |(from, state): (Cell, u8)| {
        let mut to = from.step(current(state));
        if current_at(board, to).is_none() {
            let upstream = std::iter::successors(Some(from), |&it| feeders(board, it).next());
            to = upstream.last().unwrap_or(from);
        }
        Trip { from, to }
    };
    let trips: Vec<Trip> = Element::Stream.places_on(board).map(trip).collect();
    after_move.carry(&trips);
}

fn check(board: &Board, _kinds: u8) -> Checked<()> {
    for (cell, state) in Element::Stream.places_on(board) {
        let next = cell.step(current(state));
        let leaves_board = board.get(next).is_none_or(|it| it.item.is_absent());
        let mut feeders = feeders(board, cell);
        let problem = match (feeders.next(), feeders.next()) {
            _ if !leaves_board && current_at(board, next).is_none() => Problem::StreamEnds,
            (Some(_), Some(_)) => Problem::StreamsJoin,
            (Some(feeder), None) if feeder == next => Problem::StreamsCollide,
            (None, _) if leaves_board => Problem::StreamOfOneCell,
            _ => continue,
        };
        return Err(problem.at(cell));
    }
    Ok(())
}
