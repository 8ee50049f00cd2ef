//! Placing a piece, and what that clears.

use super::{Block, Blocks, Event, Placement, POINTS_PER_GEM};
use crate::rules::{refuse, GoalKind, Log, Result};

const POINTS_PER_SPARE_PIECE: u64 = 30;

impl Blocks {
    pub(super) fn place(&mut self, placement: Placement, log: &mut Log<Event>) -> Result<()> {
        let Placement { slot, turns, at } = placement;
        if self.is_over() {
            refuse!("the game is over");
        }
        let Some(piece) = self.tray.0.get(slot).copied().flatten() else {
            refuse!("slot {} of the tray is empty", slot + 1)
        };
        if turns > 0 && !self.rotate {
            refuse!("pieces turn only in a game with rotate=on");
        }
        let piece = piece.turned(turns);
        self.blocks.size().check(at)?;
        for cell in piece.cells_at(at) {
            match self.blocks.get(cell) {
                None => refuse!("piece {} at {at} reaches off the board", slot + 1),
                Some(block) if block.is_filled() => {
                    refuse!("piece {} does not fit at {at}: {cell} is taken", slot + 1)
                }
                Some(_) => {}
            }
        }
        let colour = piece.colour();
        for cell in piece.cells() {
            self.blocks[cell.offset(at.x, at.y)] = Block {
                gem: piece.gem_at(cell),
                ..Block::plain(colour)
            };
        }
        self.field.fill(piece, at);
        self.tray.0[slot] = None;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        self.add_points(piece.area().into());
        log.note(|| Event::Placed { slot, piece, at });
        self.clear_lines(log);
        Ok(())
    }

    fn clear_lines(&mut self, log: &mut Log<Event>) {
        let (full, lines) = self.field.clear();
        let mut points = self.scoring.note(lines, self.field.count() == 0);
        let mut cells = Vec::new();
        for cell in full.cells() {
            let block = std::mem::take(&mut self.blocks[cell]);
            cells.push((cell, block));
            if block.ice {
                self.blocks[cell] = Block {
                    ice: false,
                    ..block
                };
            } else if let Some(gem) = block.gem {
                self.goals.advance(gem.goal_kind(), 1);
                points += POINTS_PER_GEM;
            }
        }
        self.add_points(points);
        if self.goals.are_met() {
            let bonus = POINTS_PER_SPARE_PIECE * u64::from(self.moves_left.unwrap_or(0));
            self.add_points(bonus);
            points += bonus;
        }
        if lines > 0 {
            log.note(|| Event::Cleared {
                cells,
                lines,
                points,
                streak: self.scoring.clears(),
            });
        }
    }

    fn add_points(&mut self, points: u64) {
        self.score += points;
        self.goals.advance(GoalKind::SCORE, points);
    }
}
