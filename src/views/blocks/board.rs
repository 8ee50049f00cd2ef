//! The board: its blocks, the lines that an aimed piece would clear, and those that are clearing.

use super::draw;
use super::layout::MARGIN;
use crate::rules::blocks::{Block, Blocks, Piece, Placement};
use crate::rules::Cell;
use crate::ui::motion::{bump, pop};
use crate::ui::{vec2, Canvas, Color, Effects, Rect, Vec2};
use crate::views::lattice::{spot, Lattice};

const LANDING_TIME: f64 = 0.16;
const FIRST_POP: f64 = 0.05;
const CELL_TO_CELL: f64 = 0.02;
const POP_TIME: f64 = 0.22;
/// From the start of a block's pop until its crumbs fly.
const BURST_DELAY: f64 = 0.1;
const BLOCK_CRUMBS: usize = 4;
const GEM_CRUMBS: usize = 10;
/// Lines that would clear jitter for this long, and then rest.
const JITTER_TIME: f64 = 1.5;

/// The place that is outlined.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Hint(Placement),
    /// With a piece in hand.
    Hand(Placement),
}

#[derive(Clone, Copy)]
struct Outline {
    since: f64,
    placement: Placement,
}

#[derive(Clone, Copy)]
struct Landing {
    since: f64,
    piece: Piece,
    at: Cell,
}

/// A cleared block.
struct Pop {
    start: f64,
    cell: Cell,
    block: Block,
}

#[derive(Default)]
pub(super) struct Board {
    outline: Option<Outline>,
    landing: Option<Landing>,
    pops: Vec<Pop>,
}

impl Board {
    /// What was waiting to pop does so now, to make way.
    pub fn land(&mut self, now: f64, piece: Piece, at: Cell) {
        for pop in &mut self.pops {
            pop.start = pop.start.min(now);
        }
        self.landing = Some(Landing {
            since: now,
            piece,
            at,
        });
    }

    /// The middle of the piece that landed last, in cell coordinates.
    pub fn origin(&self) -> Vec2 {
        self.landing
            .map_or(Vec2::ZERO, |it| spot(it.at) + draw::middle(it.piece))
    }

    /// Pops these blocks, outwards from the piece that completed their lines.
    pub fn clear(&mut self, cells: &[(Cell, Block)], lattice: &Lattice, effects: &mut Effects) {
        for &(cell, block) in cells {
            let steps = (spot(cell) - self.origin()).abs().element_sum();
            let delay = FIRST_POP + CELL_TO_CELL * f64::from(steps);
            let start = effects.now + delay;
            self.pops.push(Pop { start, cell, block });
            let (color, count) = if block.gem {
                (Color::GOLD, GEM_CRUMBS)
            } else {
                (draw::color(block.colour), BLOCK_CRUMBS)
            };
            let centre = lattice.centre(cell);
            effects.burst(delay + BURST_DELAY, centre, lattice.pitch, color, count);
        }
    }

    pub fn busy_until(&self) -> f64 {
        let landed = self.landing.map_or(0.0, |it| it.since + LANDING_TIME);
        let popped = self.pops.iter().map(|pop| pop.start + POP_TIME);
        popped.fold(landed, f64::max)
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        position: &Blocks,
        lattice: &Lattice,
        aim: Option<Aim>,
    ) {
        let placement = aim.map(|(Aim::Hint(placement) | Aim::Hand(placement))| placement);
        if self.outline.map(|outline| outline.placement) != placement {
            let since = canvas.now;
            self.outline = placement.map(|placement| Outline { since, placement });
        }
        let aimed =
            placement.and_then(|it| Some((position.tray().0[it.slot]?.turned(it.turns), it.at)));
        let lines = aimed.map(|(piece, at)| position.field().after(piece, at).1);
        lattice.draw_tray(canvas, MARGIN);
        draw::cells(canvas, lattice, position.field());
        for cell in lines.iter().flat_map(|lines| lines.cells()) {
            let rect = lattice.rect(cell).scaled(1.06);
            canvas.fill(rect, 0.24 * lattice.pitch, Color::WHITE);
        }
        for (cell, block) in position.blocks().iter() {
            if !block.is_filled() {
                continue;
            }
            let rect = self.squashed(canvas, lattice.rect(cell), cell);
            let would_clear = lines.is_some_and(|lines| lines.contains(cell));
            match (aim, aimed) {
                (Some(Aim::Hand(_)), Some((piece, _))) if would_clear => {
                    let rect = rect.moved(self.jitter(canvas, cell) * lattice.pitch);
                    let colour = piece.colour();
                    draw::block(canvas, rect, Block { colour, ..block });
                }
                _ => draw::block(canvas, rect, block),
            }
        }
        if let Some((piece, at)) = aimed {
            draw::outline(canvas, lattice, piece, at);
        }
        self.pops.retain(|pop| canvas.now < pop.start + POP_TIME);
        for &Pop { start, cell, block } in &self.pops {
            let scale = pop(canvas.progress(start, POP_TIME));
            draw::block(canvas, lattice.rect(cell).scaled(scale), block);
        }
    }

    fn squashed(&self, canvas: &mut Canvas, rect: Rect, cell: Cell) -> Rect {
        let Some(Landing { since, piece, at }) = self.landing else {
            return rect;
        };
        if !piece.covers(cell.offset(-at.x, -at.y)) {
            return rect;
        }
        let squash = 0.14 * rect.w * bump(canvas.progress(since, LANDING_TIME));
        let centre = rect.centre() + vec2(0.0, squash / 2.0);
        Rect::around(centre, rect.size() + vec2(0.4, -1.0) * squash)
    }

    /// In cells.
    fn jitter(&self, canvas: &mut Canvas, cell: Cell) -> Vec2 {
        let Some(outline) = self.outline.filter(|_| !canvas.style.calm) else {
            return Vec2::ZERO;
        };
        let strength = 1.0 - canvas.progress(outline.since, JITTER_TIME).powi(4);
        let age = (canvas.now - outline.since) as f32;
        let phase = 34.0 * age + 2.1 * (cell.x + 2 * cell.y) as f32;
        vec2(phase.sin(), (1.3 * phase).cos()) * 0.035 * strength
    }
}
