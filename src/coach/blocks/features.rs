//! Measures a board for the judge. Each measure is the same for a board that is mirrored or turned,
//! so that what is learnt in one corner holds in the others.

use super::bits::Bits;
use super::layout::{Board, Layout, Shape};
use crate::rules::blocks::Piece;
use crate::rules::Cell;

/// The number of small patterns, which are quick enough to count on every board of a search.
pub const PATTERNS: usize = 16;
/// The number of all measures. The patterns are the first of them.
pub const MEASURES: usize = 144;

/// The pieces whose room is measured, whatever a game deals. A shape counts together with its
/// rotations and its mirror image.
const FAMILIES: [&[&str]; 17] = [
    &["xx"],
    &["xxx"],
    &["xxxx"],
    &["xxxxx"],
    &["xx/xx"],
    &["xxx/xxx/xxx"],
    &["x./xx"],
    &["x../x../xxx"],
    &["xxx/.x."],
    &["xxx/.x./.x."],
    &[".xx/xx.", "xx./.xx"],
    &[".xx/.x./xx.", "xx./.x./.xx"],
    &["x./x./xx", ".x/.x/xx"],
    &["x.x/xxx"],
    &[".x./xxx/.x."],
    &["x./.x"],
    &["x../.x./..x"],
];
/// The number of pieces in those families.
const PROBES: usize = 51;
const PER_FAMILY: usize = 5;
/// No piece fills more gaps of one line than this, but for the large square in an empty box.
const MOST_GAPS: usize = 5;

// These are the places at which each kind of measure begins.
const ZONES: usize = PATTERNS;
const LINES_BY_GAPS: usize = ZONES + 8;
const BOXES_BY_GAPS: usize = LINES_BY_GAPS + 10;
const CLEARS: usize = BOXES_BY_GAPS + 10;
const WHOLE: usize = CLEARS + 8;
const ROOM: usize = WHOLE + 7;
const _: () = assert!(ROOM + PER_FAMILY * FAMILIES.len() == MEASURES);

/// Measures the boards of one layout.
pub struct Gauge<const N: usize> {
    pub layout: Layout<N>,
    /// The cells that have a neighbour on their left, on their right, and below.
    has_left: Bits<N>,
    has_right: Bits<N>,
    has_below: Bits<N>,
    rim: Bits<N>,
    /// The cells whose neighbour on the right, and below, is in another box.
    seams: [Bits<N>; 2],
    box_centres: Bits<N>,
    zones: [Bits<N>; LINES_BY_GAPS - ZONES],
    /// Each piece whose room is measured, with its family.
    probes: Vec<(usize, Shape<N>)>,
    /// For each cell and each of those pieces, the places from which the piece covers the cell.
    reach: Vec<[Bits<N>; PROBES]>,
}

/// Returns 16 for none, and falls ever more slowly, as the worry about so few places does.
fn scarcity(count: i32) -> i16 {
    const FIRST: [i16; 16] = [16, 12, 10, 8, 7, 6, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1];
    FIRST.get(count as usize).copied().unwrap_or(0)
}

fn root(count: i32) -> i16 {
    (count as u16).isqrt() as i16
}

impl<const N: usize> Gauge<N> {
    pub fn new(layout: Layout<N>) -> Self {
        let mut probes = Vec::new();
        for (family, shapes) in FAMILIES.into_iter().enumerate() {
            for shape in shapes {
                let piece: Piece = shape.parse().expect("every search reads these shapes");
                probes.extend(piece.turnings(true).map(|it| (family, layout.shape(it.1))));
            }
        }
        let mut reach = vec![[Bits::NONE; PROBES]; layout.area()];
        for (probe, (_, shape)) in probes.iter().enumerate() {
            for corner in shape.corners {
                for &offset in &shape.offsets {
                    let places = &mut reach[corner + offset as usize][probe];
                    *places = *places | Bits::of([corner]);
                }
            }
        }
        let (right, bottom) = (layout.size.columns - 1, layout.size.rows - 1);
        let inset = |it: Cell| (it.x.min(right - it.x), it.y.min(bottom - it.y));
        let by_inset = |is_in: fn(i32, i32) -> bool| {
            layout.cells_where(&|cell| {
                let (x, y) = inset(cell);
                is_in(x.min(y), x.max(y))
            })
        };
        let in_boxes =
            |is_in: &dyn Fn(Cell) -> bool| layout.cells_where(&|it| layout.has_boxes && is_in(it));
        Self {
            has_left: layout.cells_where(&|it| it.x > 0),
            has_right: layout.cells_where(&|it| it.x < right),
            has_below: layout.cells_where(&|it| it.y < bottom),
            rim: by_inset(|near, _| near == 0),
            seams: [in_boxes(&|it| it.x % 3 == 2), in_boxes(&|it| it.y % 3 == 2)],
            box_centres: in_boxes(&|it| it.x % 3 == 1 && it.y % 3 == 1),
            zones: [
                by_inset(|_, far| far == 0),
                by_inset(|near, far| near == 0 && far == 1),
                by_inset(|near, _| near == 1),
                by_inset(|near, _| near == 2),
                by_inset(|_, far| far <= 2),
                by_inset(|near, far| near == 1 && far == 1),
                in_boxes(&|it| it.x % 3 == 1 && it.y % 3 == 1),
                in_boxes(&|it| it.x % 3 != 1 && it.y % 3 != 1),
            ],
            probes,
            reach,
            layout,
        }
    }

    /// Counts small patterns of filled and free cells. Beyond the rim, everything counts as filled.
    #[inline(always)]
    pub(super) fn patterns(&self, board: &Board<N>) -> [i32; PATTERNS] {
        let (filled, row) = (board.filled, self.layout.size.columns as u32);
        let free = self.layout.all ^ filled;
        // Each of these four holds the cells whose neighbour on that side is free.
        let (left, right) = (free << 1 & self.has_left, free >> 1 & self.has_right);
        let (above, below) = (free << row, free >> row);
        let edges = [
            (free ^ right) & self.has_right,
            (free ^ below) & self.has_below,
        ];
        let narrow = [free & !(left | right), free & !(above | below)];
        let middles = [free & left & right, free & above & below];
        let cornered = free & !(middles[0] | middles[1]);
        let pairs = [free & right, free & below];
        let squares = middles[0] & middles[0] << row & middles[0] >> row;
        let both = |across: Bits<N>, down: Bits<N>| across.count() + down.count();
        [
            filled.count(),
            (filled & self.rim).count(),
            both(edges[0], edges[1]),
            both(edges[0] & self.seams[0], edges[1] & self.seams[1]),
            (narrow[0] | narrow[1]).count(),
            ((narrow[0] | narrow[1]) & self.rim).count(),
            (narrow[0] & narrow[1]).count(),
            ((narrow[0] | narrow[1]) & cornered).count(),
            cornered.count(),
            (edges[0] & edges[1] & edges[0] >> row).count(),
            (pairs[0] & pairs[0] >> row).count(),
            squares.count(),
            (squares & self.box_centres).count(),
            both(middles[0], middles[1]),
            both(
                middles[0] & middles[0] >> 2,
                middles[1] & middles[1] >> (2 * row),
            ),
            board.count_nearly_full(),
        ]
    }

    /// Takes every measure of a board: its patterns, where its blocks lie, how full its lines are,
    /// and for each family of pieces how much room it has and whether it can clear a line.
    pub fn measures(&self, board: &Board<N>) -> [i16; MEASURES] {
        let layout = &self.layout;
        let mut measures = [0; MEASURES];
        for (measure, count) in measures.iter_mut().zip(self.patterns(board)) {
            *measure = count as i16;
        }
        for (measure, &zone) in measures[ZONES..].iter_mut().zip(&self.zones) {
            *measure = (board.filled & zone).count() as i16;
        }
        let mut places = [Bits::NONE; PROBES];
        for (places, (_, shape)) in places.iter_mut().zip(&self.probes) {
            *places = shape.places(board);
        }
        let clearing = self.measure_lines(board, &places, &mut measures);
        let (mut ways_to_clear, mut worry, mut of_use) = (0, 0, Bits::NONE);
        for (probe, (family, shape)) in self.probes.iter().enumerate() {
            let (count, ways) = (places[probe].count(), clearing[probe].count());
            let mut covered = Bits::NONE;
            for &offset in &shape.offsets {
                covered = covered | places[probe] << offset;
            }
            let room = &mut measures[ROOM + PER_FAMILY * family..][..PER_FAMILY];
            room[0] += 4 * i16::from(count == 0);
            room[1] += scarcity(count);
            // Places that overlap are of no use to a second piece.
            room[2] += scarcity(covered.count() / 3);
            room[3] += 4 * i16::from(ways > 0);
            room[4] += ways.min(6) as i16;
            ways_to_clear += ways;
            worry += i32::from(scarcity(count));
            if shape.offsets.len() >= 5 {
                of_use = of_use | covered;
            }
        }
        let homeless = places.iter().filter(|it| !it.any()).count() as i32;
        let clearers = clearing.iter().filter(|it| it.any()).count() as i32;
        measures[CLEARS + 6] = root(4 * ways_to_clear);
        measures[CLEARS + 7] = root(64 * clearers);
        measures[WHOLE..ROOM].copy_from_slice(&[
            root(16 * worry),
            root(64 * homeless),
            (layout.all & !board.filled & !of_use).count() as i16,
            root(64 * board.filled.count()),
            layout.area() as i16,
            layout.size.columns.min(layout.size.rows) as i16,
            4 * i16::from(layout.has_boxes),
        ]);
        measures
    }

    /// Counts the lines by their gaps, and by how many pieces could clear them. Returns, for each
    /// piece, those of its `places` at which it clears a line.
    fn measure_lines(
        &self,
        board: &Board<N>,
        places: &[Bits<N>; PROBES],
        measures: &mut [i16; MEASURES],
    ) -> [Bits<N>; PROBES] {
        let first_box = (self.layout.size.columns + self.layout.size.rows) as usize;
        let mut clearing = [Bits::NONE; PROBES];
        for (line, &cells) in self.layout.lines.iter().enumerate() {
            let (gaps, is_box) = (board.gaps_in(line), line >= first_box);
            let place = match is_box {
                true => BOXES_BY_GAPS + gaps,
                false if !(cells & board.filled).any() => LINES_BY_GAPS,
                false => LINES_BY_GAPS + gaps.min(9),
            };
            measures[place] += 2;
            if gaps > MOST_GAPS {
                continue;
            }
            let mut ways = *places;
            for gap in cells & !board.filled {
                for (ways, &reach) in ways.iter_mut().zip(&self.reach[gap]) {
                    *ways = *ways & reach;
                }
            }
            let mut pieces = 0;
            for (clearing, ways) in clearing.iter_mut().zip(ways) {
                *clearing = *clearing | ways;
                pieces += i32::from(ways.any());
            }
            let ease = &mut measures[CLEARS + 3 * usize::from(is_box)..];
            ease[0] += 2 * i16::from(pieces > 0);
            ease[1] += root(pieces);
            ease[2] += 4 * i16::from(pieces == 0 && gaps <= 3);
        }
        clearing
    }
}
