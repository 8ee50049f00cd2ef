//! Draws the board: its blocks, the lines that an aimed piece would clear, and the lines that are
//! being cleared.

use super::clear::FLARE_TIME;
use super::layout::MARGIN;
use super::{draw, lines};
use crate::rules::blocks::{Block, Blocks, Piece, Placement};
use crate::rules::{Cell, Direction};
use crate::ui::motion::bump;
use crate::ui::{vec2, Canvas, Color, Effects, Rect, Vec2};
use crate::views::ice;
use crate::views::lattice::{spot, Lattice};

const LANDING_TIME: f64 = 0.18;
/// The board counts as busy for this many seconds after a clear's last block has shattered.
const AFTERGLOW: f64 = 0.2;
const DUST: Color = Color::hex(0xe9e4ff);
const DUST_SPECKS: usize = 3;
/// The lines that an aimed piece would clear jitter for this many seconds, and then rest.
const JITTER_TIME: f64 = 1.5;

/// A placement that is outlined on the board before it is played.
#[derive(Clone, Copy)]
pub(super) enum Preview {
    Hint(Placement),
    /// A placement that is outlined while the player holds or has selected a piece.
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

/// A block, or its ice, that the rules have cleared but that is still drawn. It shatters when the
/// clear's sweep of light reaches it.
struct Doomed {
    shatters_at: f64,
    cell: Cell,
    block: Block,
}

#[derive(Default)]
pub(super) struct Board {
    outline: Option<Outline>,
    landing: Option<Landing>,
    doomed: Vec<Doomed>,
}

impl Board {
    /// Starts the animation of a piece that lands at `at`, with puffs of dust. Any blocks that were
    /// still waiting to shatter vanish at once, to make way for it.
    pub(super) fn land(
        &mut self,
        piece: Piece,
        at: Cell,
        lattice: &Lattice,
        effects: &mut Effects,
    ) {
        self.doomed.clear();
        let since = effects.now;
        self.landing = Some(Landing { since, piece, at });
        for cell in piece.cells() {
            if !piece.covers(cell.step(Direction::Down)) {
                let foot = lattice.point(spot(cell.offset(at.x, at.y)) + vec2(0.0, 0.5));
                effects.burst(0.0, foot, 0.5 * lattice.pitch, DUST, DUST_SPECKS);
            }
        }
    }

    /// Returns the middle of the piece that landed last, in cell coordinates, or zero if none has.
    pub(super) fn origin(&self) -> Vec2 {
        self.landing
            .map_or(Vec2::ZERO, |it| spot(it.at) + draw::middle(it.piece))
    }

    pub(super) fn last_colour(&self) -> u8 {
        self.landing.map_or(1, |it| it.piece.colour())
    }

    pub(super) fn doom(&mut self, cell: Cell, block: Block, shatters_at: f64) {
        self.doomed.push(Doomed {
            shatters_at,
            cell,
            block,
        });
    }

    pub(super) fn busy_until(&self) -> f64 {
        let landed = self.landing.map_or(0.0, |it| it.since + LANDING_TIME);
        let shattered = self.doomed.iter().map(|it| it.shatters_at + AFTERGLOW);
        shattered.fold(landed, f64::max)
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        position: &Blocks,
        lattice: &Lattice,
        preview: Option<Preview>,
    ) {
        let placement =
            preview.map(|(Preview::Hint(placement) | Preview::Hand(placement))| placement);
        if self.outline.map(|outline| outline.placement) != placement {
            let since = canvas.now;
            self.outline = placement.map(|placement| Outline { since, placement });
        }
        let aimed =
            placement.and_then(|it| Some((position.tray().0[it.slot]?.turned(it.turns), it.at)));
        let clearing = aimed.map_or(Vec::new(), |(piece, at)| {
            let (_, cleared, _) = position.field().after(piece, at);
            cleared.cells().collect()
        });
        lattice.draw_well(canvas, MARGIN);
        draw::cells(canvas, lattice, position.field());
        let lines = lines::among(&clearing, position.field());
        for line in &lines {
            draw::line_halo(canvas, line.rect(lattice), lattice.pitch);
        }
        for (cell, block) in position.blocks().iter() {
            if !block.is_filled() {
                continue;
            }
            let rect = lattice.rect(cell);
            match (preview, aimed) {
                (Some(Preview::Hand(_)), Some((piece, _)))
                    if clearing.contains(&cell) && !block.ice =>
                {
                    let rect = rect.moved(self.jitter(canvas, cell) * lattice.pitch);
                    let colour = piece.colour();
                    draw::block(canvas, rect, Block { colour, ..block });
                }
                _ => self.draw_block(canvas, rect, cell, block),
            }
        }
        for line in &lines {
            draw::line_edge(canvas, line.rect(lattice), lattice.pitch);
        }
        if let Some((piece, at)) = aimed {
            draw::outline(canvas, lattice, piece, at);
        }
        self.draw_doomed(canvas, lattice);
    }

    fn draw_doomed(&self, canvas: &mut Canvas, lattice: &Lattice) {
        for &Doomed {
            shatters_at,
            cell,
            block,
        } in &self.doomed
        {
            let flare = canvas.progress(shatters_at - FLARE_TIME, FLARE_TIME);
            if canvas.now >= shatters_at {
                continue;
            }
            if block.ice {
                ice::draw(canvas, lattice.rect(cell));
            } else if canvas.style.calm {
                draw::block(canvas, lattice.rect(cell).scaled(1.0 - flare), block);
            } else {
                let rect = lattice.rect(cell).scaled(1.0 + 0.14 * flare);
                self.draw_block(canvas, rect, cell, block);
                draw::shine(canvas, rect, 0.8 * flare);
            }
        }
    }

    /// Draws one block. If it has just landed, it is squashed and flashes.
    fn draw_block(&self, canvas: &mut Canvas, rect: Rect, cell: Cell, block: Block) {
        let landing = self
            .landing
            .filter(|it| it.piece.covers(cell.offset(-it.at.x, -it.at.y)));
        let t = landing.map_or(1.0, |it| canvas.progress(it.since, LANDING_TIME));
        if t >= 1.0 {
            return draw::block(canvas, rect, block);
        }
        let squash = 0.16 * rect.w * bump(t);
        let centre = rect.centre() + vec2(0.0, squash / 2.0);
        let rect = Rect::around(centre, rect.size() + vec2(0.4, -1.0) * squash);
        draw::block(canvas, rect, block);
        draw::shine(canvas, rect, 0.55 * (1.0 - t));
    }

    /// Returns the offset, in cells, by which a block jitters while the aimed piece would clear it.
    /// The jitter dies away, and is zero with reduced motion.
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
