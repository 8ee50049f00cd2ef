//! Shows the tiles that a puzzle has yet to add, as numbered ghosts in their cells.
//!
//! The first ghost of an empty cell fills that cell. Any other is small, and lies along the cell's
//! bottom or top edge, where it hides no tile's number.

use super::{tile, TILE};
use crate::rules::twenty48::{Tile, Twenty48};
use crate::rules::{joined, Cell};
use crate::ui::{vec2, Canvas, Color, Rect, TextStyle, Vec2};
use crate::views::lattice::Lattice;
use crate::views::well::LAMPLIGHT;

/// The height of a small ghost, and the length of the edge along which such ghosts lie, in cells.
const SMALL: f32 = 0.27;
const EDGE: f32 = 0.96;
/// The width that a small ghost has for each digit of its number, and for the air around its number
/// and its badge, in cells.
const DIGIT: f32 = 0.13;
const AIR: f32 = 0.17;
/// The height of the badge that gives a ghost's turn, in cells. A large ghost's badge is larger.
const BADGE: f32 = 0.21;
const LARGE_BADGE: f32 = 0.27;
/// The most small ghosts that lie below a large one.
const ABREAST: usize = 2;

/// A tile that is to come. Equal tiles that come to one cell on successive moves share a ghost.
struct Ghost {
    tile: Tile,
    /// The first and the last move after which it comes, counting the next move as 1.
    turns: (usize, usize),
}

/// The ghosts of one cell.
struct Haunt {
    cell: Cell,
    large: Option<Ghost>,
    small: Vec<Ghost>,
}

pub(super) struct Ghosts(Vec<Haunt>);

impl Ghosts {
    pub(super) fn of(position: &Twenty48) -> Self {
        let is_haunted = |cell: &Cell| position.coming().iter().any(|it| it.at == *cell);
        let cells = position.tiles().size().cells().filter(is_haunted);
        let haunts = cells.filter(|_| !position.goals_met()).map(|cell| {
            let mut small = ghosts_in(position, cell);
            let is_marked = position.mark().is_some_and(|mark| mark.at == cell);
            // A large ghost's badge needs the cell's top edge.
            let has_room = position.is_free(cell) && !is_marked && small.len() <= 1 + ABREAST;
            let large = has_room.then(|| small.remove(0));
            Haunt { cell, large, small }
        });
        Self(haunts.collect())
    }

    /// Draws the large ghosts, which tiles slide over.
    pub(super) fn draw_under_tiles(&self, canvas: &mut Canvas, lattice: &Lattice) {
        for haunt in &self.0 {
            if let Some(ghost) = &haunt.large {
                ghost.draw_large(canvas, lattice.rect(haunt.cell));
            }
        }
    }

    pub(super) fn draw_over_tiles(&self, canvas: &mut Canvas, lattice: &Lattice) {
        for Haunt { cell, large, small } in &self.0 {
            let room = lattice.rect(*cell).scaled(EDGE);
            let on_top = if large.is_some() { 0 } else { small.len() / 2 };
            let (top, bottom) = small.split_at(on_top);
            draw_along(canvas, room, Rect::cut_top, top);
            draw_along(canvas, room, Rect::cut_bottom, bottom);
        }
    }
}

/// Draws small ghosts along the edge of `room` that `cut` cuts, and shrinks them if they are too
/// many. They keep to the right, since a flag may stand in the top left corner.
fn draw_along(
    canvas: &mut Canvas,
    mut room: Rect,
    cut: fn(&mut Rect, f32) -> Rect,
    ghosts: &[Ghost],
) {
    let length: f32 = ghosts.iter().map(Ghost::small_width).sum();
    let scale = room.w / length.max(EDGE);
    let mut row = cut(&mut room, SMALL * scale).cut_right(length * scale);
    for ghost in ghosts {
        ghost.draw_small(canvas, row.cut_left(ghost.small_width() * scale));
    }
}

fn ghosts_in(position: &Twenty48, cell: Cell) -> Vec<Ghost> {
    let mut ghosts: Vec<Ghost> = Vec::new();
    for (turn, spawn) in (1..).zip(position.coming()).filter(|it| it.1.at == cell) {
        match ghosts.last_mut() {
            Some(last) if last.tile == spawn.tile && last.turns.1 + 1 == turn => {
                last.turns.1 = turn
            }
            _ => ghosts.push(Ghost {
                tile: spawn.tile,
                turns: (turn, turn),
            }),
        }
    }
    ghosts
}

impl Ghost {
    /// Returns the colours of the ghost's body and of its outline and number. Both have a tinge of
    /// the tile's own colour.
    fn colors(&self, canvas: &Canvas) -> (Color, Color) {
        let (cell, tinge) = (canvas.theme.empty_cell, tile::color(self.tile));
        let body = cell.mix(canvas.theme.board, 0.85).mix(tinge, 0.08);
        (body, body.ink())
    }

    fn draw_large(&self, canvas: &mut Canvas, cell: Rect) {
        let (body, ink) = self.colors(canvas);
        let rect = cell.scaled(0.86 * TILE);
        canvas.fill(rect, 0.12 * cell.w, body);
        for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let along = out.perp() * rect.w;
            for place in [-0.3, -0.1, 0.1, 0.3] {
                let centre = rect.centre() + out * rect.w / 2.0 + place * along;
                let (from, to) = (centre - 0.04 * along, centre + 0.04 * along);
                canvas.line(from, to, 0.03 * cell.w, ink.faded(0.75));
            }
        }
        let room = Rect::around(rect.centre(), vec2(0.62, 0.34) * cell.w);
        let style = TextStyle::art(room.h, ink, 1.0);
        canvas.text(&tile::label(self.tile, rect.w), room, style);
        let height = LARGE_BADGE * cell.w;
        let corner = cell.scaled(TILE).corner();
        let badge = Rect::new(corner.x, corner.y, self.badge_width(height), height);
        self.draw_badge(canvas, badge);
    }

    fn draw_small(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (body, ink) = self.colors(canvas);
        let height = rect.h * BADGE / SMALL;
        canvas.fill(rect, 0.3 * rect.h, body);
        canvas.ring(rect, 0.3 * rect.h, 0.05 * rect.h, ink.faded(0.75));
        rect = rect.padded(0.08 * rect.h, 0.0);
        let badge = rect.cut_left(self.badge_width(height));
        // The number has a tile of its own, or it would be read as one with its badge's.
        let color = tile::color(self.tile);
        rect.cut_left(0.1 * rect.h);
        let small_tile = rect.padded(0.0, 0.1 * rect.h);
        canvas.card(small_tile, 0.15 * rect.h, color);
        let style = TextStyle::art(0.7 * rect.h, color.ink(), 1.0);
        canvas.text(&tile::label(self.tile, 0.0), small_tile.scaled(0.94), style);
        self.draw_badge(canvas, badge.padded(0.0, (badge.h - height) / 2.0));
    }

    /// Returns the width of the ghost when it is small, with its badge, in cells.
    fn small_width(&self) -> f32 {
        let digits = tile::label(self.tile, 0.0).len();
        self.badge_width(BADGE) + DIGIT * digits as f32 + AIR
    }

    fn badge_width(&self, height: f32) -> f32 {
        let (first, last) = self.turns;
        height * if first == last { 1.0 } else { 1.6 }
    }

    /// Draws the ghost's turn. The badge of the next tile to come is lit.
    fn draw_badge(&self, canvas: &mut Canvas, rect: Rect) {
        let (first, last) = self.turns;
        // A dark disc cannot be taken for a tile.
        let (paper, ink) = if first == 1 {
            (LAMPLIGHT, Color::INK)
        } else {
            (Color::INK, Color::WHITE)
        };
        canvas.card(rect, rect.h, paper);
        canvas.ring(rect, rect.h, 0.07 * rect.h, ink);
        let text = if first == last {
            first.to_string()
        } else {
            format!("{first}–{last}")
        };
        let style = TextStyle::art(0.7 * rect.h, ink, 1.0);
        canvas.text(&text, rect.padded(0.08 * rect.h, 0.0), style);
    }
}

/// Lists the tiles to come for a screen reader. The list lies on the rim above the cells, so that a
/// finger that explores the board still finds them.
pub(super) fn describe(canvas: &mut Canvas, mut well: Rect, position: &Twenty48) {
    if position.coming().is_empty() {
        return;
    }
    let strings = canvas.strings;
    let words = position.coming().iter();
    let words =
        words.map(|it| strings.fill("coming.tile", &[&it.tile.to_string(), &it.at.to_string()]));
    let list = strings.fill("coming.list", &[&joined(words, "; ")]);
    canvas.describe(well.cut_top(2.0), list);
}
