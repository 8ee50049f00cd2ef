//! Plans one tray of Blocks, by a beam search over the order of its pieces and their places. With
//! friendly trays, it first looks for a way to empty the board, and else prepares for one.

use crate::rules::blocks::{Blocks, Field, Fit, Piece, Placement, Sketch, Tray, TRAY_SLOTS};
use crate::rules::{sort_by_rank, Rules, Trays};

const BEAM: usize = 96;
/// The most placements that the exhaustive search may try in fitting the rest of the tray after one
/// first move.
const FIT_BUDGET: u64 = 1_000_000;

// These weights make up a plan's cost, where lower is better. The `blocks` task of the `coach`
// example measures how well they play.
const WIN_BONUS: i32 = 1_000_000;
const WAITING_CELL_COST: i32 = 88;
const GOAL_WEIGHT: i32 = 400;
const COMBO_WEIGHT: i32 = 3;
/// The most points that a running combo counts for when plans are compared. The cap keeps the coach
/// from risking the board for a combo.
const DEAREST_COMBO: i32 = 150;
const FILLED_CELL_COST: u32 = 50;
const EDGE_COST: u32 = 65;
const NARROW_CELL_COST: u32 = 24;
const SHUT_CELL_COST: u32 = 85;
const SQUARE_BONUS: i32 = 10;
/// With friendly trays, the cost of each cell that must still be filled to empty the board, and the
/// bonus for a board that the next tray could empty.
const SWEEP_GAP_COST: i32 = 70;
const INVITATION_BONUS: i32 = 1_000;
/// The scale that turns the gap between two plans' costs into a lead from 0 to 1. A gap of this
/// size gives a lead of one half.
const EVEN_LEAD: f32 = 6_000.0;
const MISSED_WIN: f32 = 0.2;
/// The least lead of a plan that empties the board over one that does not.
const MISSED_SWEEP: f32 = 0.2;

#[derive(Clone)]
pub(super) struct Plan {
    moves: [Option<Placement>; TRAY_SLOTS],
    tray: Tray,
    sketch: Sketch,
    cost: i32,
    /// Whether the plan goes on from placements that were chosen because they empty the board.
    sweeps: bool,
    /// Whether the plan is complete: it places the whole tray, wins the game, or uses the last move
    /// that the limit allows.
    pub is_whole: bool,
}

impl Plan {
    pub(super) fn first(&self) -> Placement {
        self.moves[0].expect("a position that is not lost has a placement")
    }

    pub(super) fn line(&self) -> Vec<Placement> {
        self.moves.into_iter().flatten().collect()
    }

    /// Returns how much better this plan leaves the board and the goals than another whole plan
    /// does, from 0 to 1. If this plan wins, the lead is 0 over another that wins, and `MISSED_WIN`
    /// over one that does not.
    pub(super) fn lead_over(&self, other: &Self) -> f32 {
        let lead = (other.cost - self.cost).max(0) as f32;
        match self.sketch.wins() {
            true if other.sketch.wins() => 0.0,
            true => MISSED_WIN,
            false if self.sweeps && !other.sweeps => MISSED_SWEEP.max(lead / (lead + EVEN_LEAD)),
            false => lead / (lead + EVEN_LEAD),
        }
    }
}

pub(super) struct Planner {
    rotate: bool,
    /// The number of moves that the game's limit still allows, which caps a plan's length. With no
    /// limit it is the size of a tray.
    moves_left: usize,
    pieces: &'static [Piece],
    forced_first: Option<Placement>,
    /// Whether trays may come that empty the board, so that it pays to prepare for one.
    seeks_sweep: bool,
    /// The first moves that are yet to be searched for a way to empty the board. The beam search
    /// would miss most such ways, because they look untidy until their last piece.
    sweep_starts: Vec<Placement>,
    beam: Vec<Plan>,
    children: Vec<Plan>,
    /// A plan for each possible first move. An exhaustive search goes on from these if the beam
    /// search finds no complete plan.
    firsts: Vec<Plan>,
    /// The whole plans that are yet to be asked whether they leave a board that the next tray could
    /// empty, with the cheapest last.
    finalists: Vec<Plan>,
    /// The cheapest of the longest plans for the tray that the planner has found so far. It is None
    /// until the first moves have been compared.
    best: Option<Plan>,
}

impl Planner {
    pub(super) fn new(position: &Blocks, forced_first: Option<Placement>) -> Self {
        let tray = *position.tray();
        let seeks_sweep = position.trays() == Trays::Friendly && !position.has_goals();
        let sweep_starts = match forced_first {
            _ if !seeks_sweep => Vec::new(),
            Some(mv) => vec![mv],
            None => position.moves(),
        };
        Self {
            rotate: position.rotates(),
            moves_left: position
                .moves_left()
                .map_or(TRAY_SLOTS, |moves| moves as usize),
            pieces: position.pieces(),
            forced_first,
            seeks_sweep,
            sweep_starts,
            beam: vec![Plan {
                moves: [None; TRAY_SLOTS],
                tray,
                sketch: position.sketch(),
                cost: 0,
                sweeps: false,
                is_whole: false,
            }],
            children: Vec::new(),
            firsts: Vec::new(),
            finalists: Vec::new(),
            best: None,
        }
    }

    pub(super) fn step(&mut self) -> Option<Plan> {
        if let Some(first) = self.sweep_starts.pop() {
            self.seek_sweep(first);
        } else if let Some(parent) = self.beam.pop() {
            self.expand(&parent);
        } else if !self.children.is_empty() {
            self.choose_beam();
        } else if let Some(plan) = self.finalists.pop() {
            self.weigh_finalist(plan);
        } else if self.best.as_ref().is_some_and(|best| best.is_whole) {
            return self.best.clone();
        } else {
            let Some(first) = self.firsts.pop() else {
                return self.best.clone();
            };
            let mut budget = FIT_BUDGET;
            if let Fit::Found(rest) = first
                .sketch
                .field
                .fit(&first.tray, self.rotate, &mut budget)
            {
                return self.extended(first, rest);
            }
        }
        None
    }

    fn extended(&self, plan: Plan, line: Vec<Placement>) -> Option<Plan> {
        line.into_iter().try_fold(plan, |plan, mv| {
            Some(self.child(&plan, mv, plan.tray.0[mv.slot]?.turned(mv.turns)))
        })
    }

    /// Looks for a way to empty the board that begins with this move. If there is one, the plan
    /// begins with it, and only the rest of the tray is left to the beam search.
    fn seek_sweep(&mut self, first: Placement) {
        let root = &self.beam[0];
        let field = root.sketch.field;
        let line = field.sweep_from(first, &root.tray, self.rotate, self.moves_left);
        let Some(mut plan) = line.and_then(|line| self.extended(root.clone(), line)) else {
            return;
        };
        plan.sweeps = true;
        self.sweep_starts.clear();
        self.beam.clear();
        self.firsts = vec![plan.clone()];
        self.children = vec![plan];
    }

    fn expand(&mut self, parent: &Plan) {
        let is_first = parent.moves[0].is_none();
        let placements = parent.sketch.field.placements(&parent.tray, self.rotate);
        let mut children: Vec<Plan> = match self.forced_first.filter(|_| is_first) {
            Some(mv) => Vec::from_iter(
                parent.tray.0[mv.slot].map(|piece| self.child(parent, mv, piece.turned(mv.turns))),
            ),
            None => placements
                .map(|(mv, piece)| self.child(parent, mv, piece))
                .collect(),
        };
        sort_by_rank(&mut children, |plan| plan.cost.into());
        if is_first {
            self.firsts = children.iter().rev().cloned().collect();
        }
        children.truncate(if is_first { BEAM } else { BEAM / 4 });
        self.children.append(&mut children);
    }

    fn child(&self, parent: &Plan, mv: Placement, piece: Piece) -> Plan {
        let (sketch, _) = parent.sketch.after(piece, mv.at);
        let tray = parent.tray.without(mv.slot);
        let mut moves = parent.moves;
        let depth = parent.moves.iter().flatten().count();
        moves[depth] = Some(mv);
        let wins = sketch.wins();
        // Pieces still in the tray count as filled cells, or small pieces would always go first.
        let waiting: u32 = tray.pieces().map(|(_, piece)| piece.area()).sum();
        let cost = if wins {
            depth as i32 - WIN_BONUS
        } else {
            let combo = (sketch.combo_worth() as i32).min(DEAREST_COMBO);
            let gaps = if self.seeks_sweep {
                sketch.field.gaps_to_sweep()
            } else {
                0
            };
            SWEEP_GAP_COST * gaps as i32
                + roughness(&sketch.field)
                + WAITING_CELL_COST * waiting as i32
                - COMBO_WEIGHT * combo
                + GOAL_WEIGHT * sketch.cost() as i32
        };
        Plan {
            moves,
            tray,
            sketch,
            cost,
            sweeps: parent.sweeps,
            is_whole: wins || tray.is_empty() || depth + 1 >= self.moves_left,
        }
    }

    /// Prefers this plan if the next tray could empty the board that it leaves, unless that costs
    /// too much. Every finalist after it costs more, so the first such plan settles the matter.
    fn weigh_finalist(&mut self, mut plan: Plan) {
        plan.cost -= INVITATION_BONUS;
        if self
            .best
            .as_ref()
            .is_some_and(|best| best.cost <= plan.cost)
        {
            self.finalists.clear();
        } else if plan.sketch.field.invites_sweep() {
            self.best = Some(plan);
        }
    }

    fn choose_beam(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        sort_by_rank(&mut children, |plan| plan.sketch.field.rank(plan.cost));
        children.dedup_by_key(|plan| (plan.cost, plan.sketch.field, plan.tray.0));
        children.truncate(BEAM);
        if children[0].is_whole {
            children.retain(|plan| plan.is_whole);
            for plan in &mut children {
                plan.cost += crampedness(&plan.sketch.field, self.pieces);
            }
            self.best = children.iter().min_by_key(|plan| plan.cost).cloned();
            if self.seeks_sweep {
                sort_by_rank(&mut children, |plan| -i64::from(plan.cost));
                self.finalists = children;
            }
        } else {
            self.best = children.first().cloned();
            self.beam = children;
        }
    }
}

/// Returns how untidy a board is, where lower is better. It counts filled cells, edges between
/// filled and free ones, and above all free cells that are nearly shut in. Each place for the 3×3
/// square lowers it.
pub(super) fn roughness(field: &Field) -> i32 {
    let rows = field.rows();
    let full = field.full_row();
    let mut cost = 0;
    for (y, &row) in rows.iter().enumerate() {
        let free = !row & full;
        let above = y.checked_sub(1).map_or(full, |y| rows[y]);
        let below = rows.get(y + 1).copied().unwrap_or(full);
        let left = !(free << 1);
        let right = !(free >> 1);
        let edges = (free & left).count_ones() + (free & above).count_ones();
        let narrow = (free & left & right).count_ones() + (free & above & below).count_ones();
        let shut = free & (left & right & (above | below) | above & below & (left | right));
        let deep = if y >= 2 {
            free & !rows[y - 1] & !rows[y - 2]
        } else {
            0
        };
        let squares = (deep & deep >> 1 & deep >> 2).count_ones();
        let penalty = FILLED_CELL_COST * row.count_ones()
            + EDGE_COST * edges
            + NARROW_CELL_COST * narrow
            + SHUT_CELL_COST * shut.count_ones();
        cost += penalty as i32 - SQUARE_BONUS * squares as i32;
    }
    cost
}

/// Returns a cost for the pieces that would have few places on this board, or none. Larger pieces
/// weigh more.
fn crampedness(field: &Field, pieces: &[Piece]) -> i32 {
    pieces
        .iter()
        .map(|&piece| 480 * piece.area() as i32 / (8 + 10 * field.anchors(piece).count() as i32))
        .sum()
}
