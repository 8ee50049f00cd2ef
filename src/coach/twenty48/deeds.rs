//! The reasons that the coach can give for a slide in 2048, and how each is measured. What the new
//! tile could spoil is measured with every tile that may come, and the rest before it comes.

use super::sense::{risk, roughness, slid, spawned};
use crate::coach::{Deed, Explained, Merit, Provable};
use crate::rules::twenty48::{Event, Tile, Twenty48};
use crate::rules::{Cell, Direction, Grid, Log, Rules};

const WINS: Merit = Merit::whether("why.wins");
const THAWS: Merit = Merit::more("why.thaws");
const CANNOT_JAM: Merit = Merit::whether("why.cannot-jam");
const RISKS_LESS: Merit = Merit::fewer("why.risks-less");
const KEEPS_CORNER: Merit = Merit::whether("why.keeps-corner");
const TO_CORNER: Merit = Merit::whether("why.to-corner");
const MAKES: Merit = Merit::more("why.makes");
const LINES_UP: Merit = Merit::more("why.lines-up");
const NEVER_FORCED: Merit = Merit::whether("why.never-forced");
const FILLS_EDGE: Merit = Merit::whether("why.fills-edge");
const STAIRCASE: Merit = Merit::more("why.staircase");
const FREES_CELLS: Merit = Merit::more("why.frees-cells");
const TRAPS_FEWER: Merit = Merit::fewer("why.traps-fewer");
const READIES_PAIRS: Merit = Merit::more("why.readies-pairs");
const NEARS_FLAG: Merit = Merit::fewer("why.nears-flag");
const KEEPS_OUTSIDE: Merit = Merit::fewer("why.keeps-outside");
const SMOOTHS: Merit = Merit::fewer("why.smooths");
const KEEPS_ORDER: Merit = Merit::fewer("why.keeps-order");

/// The smallest tile that is worth keeping in a corner, which is 16.
const LEAST_ANCHOR: Tile = Tile(4);
/// A tile counts as large in the coach's reasons if it is within this many doublings of the board's
/// largest.
const LARGE: u8 = 2;
const SHORTEST_STAIRCASE: usize = 3;

struct Slide {
    next: Twenty48,
    events: Vec<Event>,
}

impl Slide {
    fn of(position: &Twenty48, direction: Direction) -> Self {
        let mut next = position.clone();
        let mut log = Log::on();
        next.slide(direction, &mut log);
        let events = log.into_events();
        Self { next, events }
    }

    /// Returns the cells from which the slide brought the tiles that are now in `cells`. A merged
    /// tile has two.
    fn origins(&self, cells: &[Cell]) -> Vec<Cell> {
        let origins = self.events.iter().filter_map(|event| match *event {
            Event::Slid { from, to, .. } if cells.contains(&to) => Some(from),
            Event::Held { at, .. } if cells.contains(&at) => Some(at),
            _ => None,
        });
        origins.collect()
    }

    fn merges(&self) -> Vec<Cell> {
        let merges = self.events.iter().filter_map(|event| match *event {
            Event::Merged { at, .. } => Some(at),
            _ => None,
        });
        merges.collect()
    }

    /// Makes a deed, the record that the slide has this merit, about the largest tile in these
    /// cells. Its amount is that tile's value, or 0 if there are no cells, and it points to where
    /// the tile came from.
    fn naming_largest(&self, merit: Merit, mut cells: Vec<Cell>) -> Deed {
        let tiles = self.next.tiles();
        let largest = cells.iter().map(|&cell| tiles[cell]).max();
        cells.retain(|&cell| Some(tiles[cell]) == largest);
        merit.by(largest.map_or(0, Tile::value), self.origins(&cells))
    }
}

fn neighbours(tiles: &Grid<Tile>, cell: Cell) -> impl Iterator<Item = (Cell, Tile)> + '_ {
    let cells = Direction::ALL.map(|way| cell.step(way)).into_iter();
    cells.filter_map(|it| Some((it, tiles.get(it)?)))
}

fn tiles_where(tiles: &Grid<Tile>, wanted: impl Fn(Cell, Tile) -> bool) -> Vec<Cell> {
    let found = tiles
        .iter()
        .filter(|&(cell, tile)| tile != Tile::EMPTY && wanted(cell, tile));
    found.map(|(cell, _)| cell).collect()
}

/// Returns the corner cells that hold a tile of the board's largest value.
fn anchors(position: &Twenty48) -> Vec<Cell> {
    let tiles = position.tiles();
    let largest = position.largest();
    tiles_where(tiles, |cell, tile| {
        tile == largest && neighbours(tiles, cell).count() == 2
    })
}

/// Returns the longest path of neighbouring tiles down from `top`, in which each tile is half of
/// the one before. The smallest tile is listed first.
fn staircase(tiles: &Grid<Tile>, top: Cell) -> Vec<Cell> {
    let below = neighbours(tiles, top).filter(|&(_, it)| it.0 > 0 && it.0 + 1 == tiles[top].0);
    let ways = below.map(|(cell, _)| staircase(tiles, cell));
    let mut steps = ways.max_by_key(Vec::len).unwrap_or_default();
    steps.push(top);
    steps
}

/// Returns a row or column from this corner that is full and has nothing in it to merge, if there
/// is one.
fn locked_edge(tiles: &Grid<Tile>, corner: Cell) -> Option<Vec<Cell>> {
    let row = Vec::from_iter(tiles.size().cells().filter(|it| it.y == corner.y));
    let column = Vec::from_iter(tiles.size().cells().filter(|it| it.x == corner.x));
    [row, column].into_iter().find(|edge| {
        edge.iter().all(|&cell| tiles[cell] != Tile::EMPTY)
            && edge.windows(2).all(|pair| tiles[pair[0]] != tiles[pair[1]])
    })
}

/// Whether the player can keep the corner's tile in its corner for one more slide, whatever new
/// tile comes.
fn is_never_forced(next: &Twenty48, corner: Cell) -> bool {
    spawned(next).all(|(board, _)| {
        let mut slides = Direction::ALL.iter().filter_map(|&way| slid(&board, way));
        slides.any(|it| it.tiles()[corner] >= next.tiles()[corner])
    })
}

/// Returns the tiles that are larger than both their neighbours in a row or a column, or smaller
/// than both.
fn out_of_order(tiles: &Grid<Tile>) -> Vec<Cell> {
    tiles_where(tiles, |cell, tile| {
        [(1, 0), (0, 1)].into_iter().any(|(x, y)| {
            let sides = [cell.offset(x, y), cell.offset(-x, -y)].map(|it| tiles.get(it));
            let is_peak = sides.iter().all(|it| it.is_some_and(|it| it < tile));
            is_peak || sides.iter().all(|it| it.is_some_and(|it| it > tile))
        })
    })
}

fn deeds_of_corner(position: &Twenty48, next: &Twenty48) -> Vec<Deed> {
    let corner = anchors(next).first().copied();
    let Some(corner) = corner.filter(|_| next.largest() >= LEAST_ANCHOR) else {
        return Vec::new();
    };
    let tile = next.tiles()[corner];
    let were = anchors(position);
    let stays = were.contains(&corner) && position.tiles()[corner] == tile;
    let value_if = |holds: bool| if holds { tile.value() } else { 0 };
    let edge = locked_edge(next.tiles(), corner);
    vec![
        // A tile that doubles where it stands has not left its corner either.
        KEEPS_CORNER.by(
            value_if(were.contains(&corner)).min(position.largest().value()),
            vec![corner],
        ),
        TO_CORNER.by(value_if(were.is_empty()), vec![corner]),
        NEVER_FORCED.by(
            value_if(stays && is_never_forced(next, corner)),
            vec![corner],
        ),
        FILLS_EDGE.by(value_if(edge.is_some()), edge.unwrap_or_default()),
    ]
}

/// Counts the tiles that have only larger ones around them.
fn trapped(position: &Twenty48) -> u64 {
    let tiles = position.tiles();
    tiles_where(tiles, |cell, tile| {
        neighbours(tiles, cell).all(|it| it.1 > tile)
    })
    .len() as u64
}

/// Counts the large tiles that are away from the board's edge.
fn large_inside(position: &Twenty48) -> u64 {
    let (tiles, largest) = (position.tiles(), position.largest());
    let is_inside =
        |cell, tile: Tile| tile.0 + LARGE >= largest.0 && neighbours(tiles, cell).count() == 4;
    tiles_where(tiles, is_inside).len() as u64
}

fn deeds_of_shape(slide: &Slide) -> Vec<Deed> {
    let next = &slide.next;
    let tiles = next.tiles();
    let largest = next.largest();
    let tops = tiles.cells_where(|tile| tile == largest).into_iter();
    let steps = tops.map(|top| staircase(tiles, top)).max_by_key(Vec::len);
    let steps = steps
        .filter(|it| it.len() >= SHORTEST_STAIRCASE)
        .unwrap_or_default();
    let boards = Vec::from_iter(spawned(next));
    let at_rest = |merit: Merit, measure: fn(&Twenty48) -> u64| {
        // Each board is listed as often as it comes in ten times for each free cell.
        let times = |chance: f32| (5.0 * chance * boards.len() as f32).round() as usize;
        let amounts = boards
            .iter()
            .flat_map(|(board, chance)| vec![measure(board); times(*chance)]);
        merit.at(Vec::new()).over_all(amounts.collect())
    };
    let merges = slide.merges();
    let counted = |merit: Merit, cells: &[Cell]| merit.by(cells.len(), slide.origins(cells));
    vec![
        counted(STAIRCASE, &steps),
        counted(FREES_CELLS, &merges),
        at_rest(TRAPS_FEWER, trapped),
        counted(READIES_PAIRS, &paired(tiles)),
        at_rest(KEEPS_OUTSIDE, large_inside),
        at_rest(SMOOTHS, roughness),
        at_rest(KEEPS_ORDER, |it| out_of_order(it.tiles()).len() as u64),
    ]
}

/// Returns the tiles that are beside an equal one.
fn paired(tiles: &Grid<Tile>) -> Vec<Cell> {
    tiles_where(tiles, |cell, tile| {
        neighbours(tiles, cell).any(|it| tile.merges_with(it.1))
    })
}

/// Returns the measured reasons for a slide in a puzzle, such as winning, thawing or merging. A
/// puzzle's tiles go where its goal needs them, so corners and order are no reasons there.
fn deeds_in_puzzle(position: &Twenty48, direction: Direction, slide: &Slide) -> Vec<Deed> {
    let tiles = slide.next.tiles();
    let thawed = slide.events.iter().filter_map(|event| match event {
        Event::Thawed(cell) => Some(*cell),
        _ => None,
    });
    let mut deeds = vec![
        WINS.by(position.after(direction).has_succeeded(), Vec::new()),
        THAWS.at(thawed.collect()).worded(Some("merge")),
        slide.naming_largest(MAKES, slide.merges()),
        slide.naming_largest(LINES_UP, paired(tiles)),
    ];
    if let Some(mark) = position.mark() {
        let wanted = tiles.cells_where(|tile| tile == mark.tile);
        let distance = wanted.iter().map(|cell| cell.distance(mark.at)).min();
        deeds.extend(distance.map(|it| NEARS_FLAG.by(it, vec![mark.at])));
    }
    deeds
}

impl Explained for Twenty48 {
    fn deeds(&self, direction: Direction) -> Vec<Deed> {
        let slide = Slide::of(self, direction);
        if self.is_puzzle() {
            return deeds_in_puzzle(self, direction, &slide);
        }
        let percent = (100.0 * risk(self, direction)).round() as u64;
        let is_any_risky = self.moves().into_iter().any(|it| risk(self, it) > 0.0);
        let mut deeds = vec![
            CANNOT_JAM.by(is_any_risky && percent == 0, Vec::new()),
            RISKS_LESS.by(percent, Vec::new()),
        ];
        let mut corner = deeds_of_corner(self, &slide.next);
        let guarding = corner.split_off(corner.len().min(2));
        deeds.extend(corner);
        let is_large = |deed: &Deed| deed.amount() << (LARGE + 1) >= self.largest().value();
        let merges = [
            slide.naming_largest(MAKES, slide.merges()),
            slide.naming_largest(LINES_UP, paired(slide.next.tiles())),
        ];
        let (large, small): (Vec<Deed>, Vec<Deed>) = merges.into_iter().partition(is_large);
        deeds.extend(large.into_iter().chain(guarding));
        deeds.extend(deeds_of_shape(&slide).into_iter().chain(small));
        deeds
    }

    /// Picks the slide that a hasty player would make instead of the plan's first: the one that
    /// scores most. Returns None if there is no other slide.
    fn tempting(&self, plan: &[Direction]) -> Option<Direction> {
        let others = self.moves().into_iter().filter(|&it| it != plan[0]);
        others.max_by_key(|&way| slid(self, way).map(|next| next.score()))
    }

    fn cells_of(&self, _: Direction) -> Vec<Cell> {
        Vec::new()
    }
}
