//! A sketch holds as much of a position as a search needs, and estimates how far it is from its
//! goals.

use super::{Blocks, Field, Gem, Piece, Scoring, POINTS_PER_GEM};
use crate::rules::{Cell, GoalKind};

/// The cost that the search reckons for freeing a gem on the board, on top of the gaps in its line.
/// All costs are measured in cells that are still to be filled.
const COST_PER_GEM: u32 = 4;
/// The cost that the search reckons for a gem that a tray has yet to bring, in cells to be filled.
/// It is more than a gem on the board ever costs, so that the search never puts off placing one.
const COST_PER_GEM_TO_COME: u32 = 16;
const POINTS_PER_COST: u64 = 5;
/// The points that the search reckons a live combo to be worth, for each unit of its multiplier and
/// each placement that it has left.
const COMBO_POINTS: u64 = 8;

#[derive(Clone, Copy)]
pub struct Sketch {
    pub field: Field,
    /// The cells of the gems that a goal still wants.
    pub gems: Field,
    wants: [bool; Gem::ALL.len()],
    gems_to_come: u32,
    points_left: u64,
    scoring: Scoring,
    has_goals: bool,
}

impl Blocks {
    pub fn sketch(&self) -> Sketch {
        let wants = Gem::ALL.map(|gem| self.goals.left(gem.goal_kind()) > 0);
        let is_wanted = |gem: Gem| wants[gem as usize];
        let gems = self.blocks.cells_where(|it| it.gem.is_some_and(is_wanted));
        Sketch {
            field: self.field,
            gems: self.field.with_only(gems),
            wants,
            gems_to_come: Gem::ALL.map(|gem| self.gems_to_come(gem)).iter().sum(),
            points_left: self.goals.left(GoalKind::SCORE),
            scoring: self.scoring,
            has_goals: self.goals.are_set(),
        }
    }

    /// Returns how many of this gem the goal still needs, beyond those on the board.
    pub(super) fn gems_to_come(&self, gem: Gem) -> u32 {
        let blocks = self.blocks.values().iter();
        let on_board = blocks.filter(|block| block.gem == Some(gem)).count() as u64;
        self.goals.left(gem.goal_kind()).saturating_sub(on_board) as u32
    }
}

impl Sketch {
    /// Returns the sketch, the search's short form of a position, after a placement that fits, and
    /// the number of lines that it clears.
    pub fn after(mut self, piece: Piece, at: Cell) -> (Self, u32) {
        if let Some((cell, _)) = piece.gem().filter(|&(_, gem)| self.wants[gem as usize]) {
            self.gems.fill(Piece::SINGLE, cell.offset(at.x, at.y));
            self.gems_to_come = self.gems_to_come.saturating_sub(1);
        }
        let (field, cleared, lines) = self.field.after(piece, at);
        let mut points = u64::from(piece.area());
        points += self.scoring.note(lines, lines > 0 && field.count() == 0);
        if lines > 0 {
            let gems = self.gems.count();
            self.gems = self.gems.without(&cleared.without(&self.field.ice()));
            points += POINTS_PER_GEM * u64::from(gems - self.gems.count());
        }
        self.points_left = self.points_left.saturating_sub(points);
        self.field = field;
        (self, lines)
    }

    pub fn wins(&self) -> bool {
        self.has_goals && self.gems.count() == 0 && self.gems_to_come == 0 && self.points_left == 0
    }

    /// Estimates how far away the goals are, in about the cells that are still to be filled. The
    /// cost is zero only if they are met, or if there are none.
    pub fn cost(&self) -> u32 {
        let gems: u32 = self.gems.cells().map(|gem| self.cost_of_gem(gem)).sum();
        gems + COST_PER_GEM_TO_COME * self.gems_to_come + self.cost_of_points()
    }

    /// Estimates what keeping the combo alive is worth, in points. It is zero if no combo is under
    /// way.
    pub fn combo_worth(&self) -> u64 {
        match self.scoring {
            Scoring::Streak(_) => 0,
            Scoring::Combo {
                multiplier,
                placements_left,
            } => COMBO_POINTS * u64::from(multiplier) * u64::from(placements_left),
        }
    }

    fn cost_of_points(&self) -> u32 {
        if self.points_left == 0 {
            return 0;
        }
        1 + (self.points_left.saturating_sub(self.combo_worth()) / POINTS_PER_COST) as u32
    }

    /// Estimates the cost of freeing the gem in this cell, in cells to be filled: a fixed cost plus
    /// the gaps in its fullest line. A gem in ice needs two clears, so the gaps in its next fullest
    /// line count too.
    fn cost_of_gem(&self, gem: Cell) -> u32 {
        let field = &self.field;
        let rows = field.rows();
        let width = field.size().columns as u32;
        let in_row = width - rows[gem.y as usize].count_ones();
        let in_column = rows.iter().filter(|&row| row >> gem.x & 1 == 0).count() as u32;
        let mut gaps = [in_row, in_column, width];
        if field.has_boxes() {
            let band = rows[(gem.y - gem.y % 3) as usize..][..3].iter();
            let filled = band.map(|row| (row >> (gem.x - gem.x % 3) & 0b111).count_ones());
            gaps[2] = 9 - filled.sum::<u32>();
        }
        if !field.has_ice_at(gem) {
            let in_line = in_row.min(in_column);
            return COST_PER_GEM
                + if field.has_boxes() {
                    in_line.min(gaps[2])
                } else {
                    in_line
                };
        }
        gaps.sort_unstable();
        2 * COST_PER_GEM + gaps[0] + gaps[1]
    }
}
