//! Searches the orders and places of a whole tray, one piece deeper in each round.
//!
//! A round goes on from its best boards first, as a glance judges them. Once its nodes are spent,
//! it goes on from the others only by placements that clear, because a line that takes three pieces
//! to fill looks untidy until the last. The best endings are then judged in full.

use super::features::Gauge;
use super::judge::Judge;
use super::layout::{Board, Patch, Shape};
use super::shortlist::Shortlist;
use super::stakes::{cost_of_goals, worth_of_combo, Stakes, SWEEP_GAP_COST, WIN};
use crate::rules::blocks::{Blocks, Piece, Placement, Scoring, Sketch, Tray, TRAY_SLOTS};
use crate::rules::sort_by_rank;

// Work is counted in placements that are only tested for a clear. These are the prices of the rest.
const NODE_WORK: usize = 8;
const GOAL_NODE_WORK: usize = 24;
/// The work after which a round that knows no way to place the tray looks for one more narrowly.
const PATIENCE: usize = 400_000;
/// The bits of a candidate that name its last placement. The others name the node before it.
const SPOT_BITS: u32 = 11;

/// How hard a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The boards that each round glances at, before it turns to clears for as much work again. A
    /// round goes past this only while it knows no way to place the tray.
    pub nodes: usize,
    /// The endings that are judged in full.
    pub finalists: usize,
}

/// A way to play a tray.
#[derive(Clone)]
pub struct Ending<const N: usize> {
    pub board: Board<N>,
    /// The judge's risk of the board.
    pub risk: i32,
    /// The risk together with what else is at stake. Lower is better.
    pub cost: i32,
    /// Whether it places the whole tray, wins the game, or uses the last move that is allowed.
    pub is_whole: bool,
    node: Node<N>,
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    board: Board<N>,
    scoring: Scoring,
    points: u32,
    worth_of_points: i32,
    /// The cost of everything but the board's risk.
    stake: i32,
    /// The placements so far, as indices of spots.
    line: [u16; TRAY_SLOTS],
    depth: u8,
    /// A bit for each slot that still holds its piece.
    slots: u8,
}

/// A piece of the tray in one of its rotations.
struct Turning<const N: usize> {
    slot: usize,
    turns: u8,
    piece: Piece,
    shape: Shape<N>,
    /// A bit for each earlier slot with the same piece. That one can go first instead.
    twins: u8,
}

pub struct Search<'a, const N: usize> {
    gauge: &'a Gauge<N>,
    judge: &'a Judge,
    effort: Effort,
    stakes: Stakes,
    turnings: Vec<Turning<N>>,
    /// The cells of each turning at each place, with as many for each as the board has cells.
    spots: Vec<Patch<N>>,
    /// The number of placements that a whole plan has.
    length: u8,
    /// The nodes of all rounds so far. Those from `next` on are yet to be gone on from.
    nodes: Vec<Node<N>>,
    next: usize,
    /// The work of this round.
    work: usize,
    /// The work of all rounds.
    pub total_work: usize,
    /// The next round's nodes, by the slots that they have left. Boards with different pieces to
    /// come cannot be compared.
    lists: [Shortlist; 1 << TRAY_SLOTS],
    endings: Shortlist,
    /// Whether this round has met a node that may lead to a whole plan.
    has_hope: bool,
    /// Fingerprints of recent nodes, since most are reached in several orders.
    seen: Vec<u64>,
    /// The first of the longest lines, which is the answer if no round comes to an ending.
    furthest: Node<N>,
}

impl<'a, const N: usize> Search<'a, N> {
    /// Starts a search that plays only to last.
    pub fn new(
        gauge: &'a Gauge<N>,
        judge: &'a Judge,
        board: Board<N>,
        (tray, rotate): (&Tray, bool),
        effort: Effort,
    ) -> Self {
        let layout = &gauge.layout;
        let (mut turnings, mut spots, mut slots) = (Vec::new(), Vec::new(), 0u8);
        for (slot, piece) in tray.pieces() {
            slots |= 1 << slot;
            let twins = tray.pieces().filter(|it| it.0 < slot && it.1 == piece);
            let twins = twins.map(|it| 1 << it.0).sum();
            for (turns, piece) in piece.turnings(rotate) {
                let (shape, first) = (layout.shape(piece), spots.len());
                spots.resize(first + layout.area(), Patch::NONE);
                for corner in shape.corners {
                    let cells = shape.offsets.iter().map(|&it| corner + it as usize);
                    spots[first + corner] = layout.patch(cells);
                }
                turnings.push(Turning {
                    slot,
                    turns,
                    piece,
                    shape,
                    twins,
                });
            }
        }
        let root = Node {
            board,
            scoring: Scoring::Streak(0),
            points: 0,
            worth_of_points: 0,
            stake: 0,
            line: [0; TRAY_SLOTS],
            depth: 0,
            slots,
        };
        Self {
            gauge,
            judge,
            effort,
            stakes: Stakes::SURVIVAL,
            lists: std::array::from_fn(|_| Shortlist::new(spots.len())),
            turnings,
            spots,
            length: slots.count_ones() as u8,
            nodes: vec![root],
            next: 0,
            work: 0,
            total_work: 0,
            endings: Shortlist::new(effort.finalists),
            has_hope: false,
            seen: vec![0; (4 * effort.nodes).min(1 << 16).next_power_of_two()],
            furthest: root,
        }
    }

    /// Starts a search for all that is at stake in a position. Its plans begin with `start`, whose
    /// placements must be legal.
    pub(super) fn of(
        gauge: &'a Gauge<N>,
        judge: &'a Judge,
        position: &Blocks,
        start: &[Placement],
        effort: Effort,
    ) -> Self {
        let (layout, tray) = (&gauge.layout, (position.tray(), position.rotates()));
        let mut search = Self::new(gauge, judge, layout.board(position.field()), tray, effort);
        search.stakes = Stakes::of(position);
        let moves_left = position.moves_left().unwrap_or(u32::MAX);
        search.length = moves_left.min(search.length.into()) as u8;
        search.nodes[0].scoring = position.scoring();
        for mv in start {
            let piece = position.tray().0[mv.slot].map(|piece| piece.turned(mv.turns));
            let is_it = |it: &Turning<N>| it.slot == mv.slot && Some(it.piece) == piece;
            let turning = search.turnings.iter().position(is_it);
            let spot = turning.expect("the move is legal") * layout.area() + layout.index(mv.at);
            let candidate = (search.next as u32) << SPOT_BITS | spot as u32;
            search.furthest = search.rebuild(candidate);
            search.nodes.push(search.furthest);
            search.next += 1;
            if search.is_ending(&search.furthest) {
                search.next += 1;
                break;
            }
        }
        search
    }

    /// Returns the best endings, in order. If no plan is whole, it returns one that goes as far as
    /// any.
    pub fn run(&mut self) -> Vec<Ending<N>> {
        while self.next < self.nodes.len() {
            self.go_on();
        }
        let finalists = std::mem::replace(&mut self.endings, Shortlist::new(0)).finish();
        let mut endings = Vec::from_iter(finalists.iter().map(|&it| self.ending(self.rebuild(it))));
        if endings.is_empty() {
            endings.push(self.ending(self.furthest));
        }
        sort_by_rank(&mut endings, |it| it.cost.into());
        endings
    }

    pub(super) fn line(&self, ending: &Ending<N>) -> Vec<Placement> {
        let layout = &self.gauge.layout;
        let spots = &ending.node.line[..ending.node.depth.into()];
        let placement = |&spot: &u16| {
            let Turning { slot, turns, .. } = self.turnings[usize::from(spot) / layout.area()];
            let at = layout.cell(usize::from(spot) % layout.area());
            Placement { slot, turns, at }
        };
        spots.iter().map(placement).collect()
    }

    fn is_ending(&self, node: &Node<N>) -> bool {
        node.depth == self.length || node.wins()
    }

    /// Returns the cost of a node whose board has this risk. After a win the board does not matter.
    #[inline(always)]
    fn cost(&self, node: &Node<N>, risk: i32) -> i32 {
        match node.wins() {
            true => node.stake,
            false => node.stake + self.stakes.cost_of_risk(risk),
        }
    }

    fn ending(&self, node: Node<N>) -> Ending<N> {
        let risk = self.judge.risk(&self.gauge.measures(&node.board));
        Ending {
            board: node.board,
            risk,
            cost: self.cost(&node, risk),
            is_whole: self.is_ending(&node),
            node,
        }
    }

    /// Tries the placements that can follow the next node.
    fn go_on(&mut self) {
        let (layout, parent) = (&self.gauge.layout, self.nodes[self.next]);
        let budget = NODE_WORK * self.effort.nodes;
        // Only a clear can make room for a piece that has none, so no whole plan is missed by this.
        let only_clears = match self.has_hope {
            true => self.work >= budget,
            false => self.work >= PATIENCE && self.slots_with_room(&parent) != parent.slots,
        };
        let sketch = self.sketch_at(&parent);
        let mut work = NODE_WORK;
        for index in 0..self.turnings.len() {
            let turning = &self.turnings[index];
            if parent.slots >> turning.slot & 1 == 0 || parent.slots & turning.twins != 0 {
                continue;
            }
            for corner in turning.shape.places(&parent.board) {
                let spot = index * layout.area() + corner;
                if only_clears && !parent.board.is_cleared_by(&self.spots[spot]) {
                    work += 1;
                    continue;
                }
                work += sketch.as_ref().map_or(NODE_WORK, |_| GOAL_NODE_WORK);
                let child = self.child(&parent, sketch.as_ref(), index, corner);
                self.offer(&child, (self.next << SPOT_BITS | spot) as u32);
            }
        }
        self.work += work;
        self.total_work += work;
        self.next += 1;
        if self.next == self.nodes.len() || self.has_hope && self.work >= 2 * budget {
            self.end_round();
        }
    }

    #[inline(always)]
    fn offer(&mut self, node: &Node<N>, candidate: u32) {
        let fingerprint = node.fingerprint();
        let place = (fingerprint >> 40) as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[place], fingerprint) == fingerprint {
            return;
        }
        let is_ending = self.is_ending(node);
        if !is_ending && node.depth > self.furthest.depth {
            self.furthest = *node;
        }
        if !is_ending && node.depth + 1 == self.length && self.slots_with_room(node) == 0 {
            return;
        }
        self.has_hope |= is_ending || node.depth + 1 == self.length;
        let cost = self.cost(node, self.judge.glance(self.gauge, &node.board));
        match is_ending {
            true => self.endings.offer(cost, candidate),
            false => self.lists[usize::from(node.slots)].offer(cost, candidate),
        }
    }

    #[inline(always)]
    fn slots_with_room(&self, node: &Node<N>) -> u8 {
        let mut slots = 0;
        for Turning { slot, shape, .. } in &self.turnings {
            if (node.slots & !slots) >> slot & 1 == 1 && shape.places(&node.board).any() {
                slots |= 1 << slot;
            }
        }
        slots
    }

    /// Lines up the next round's nodes, by taking from each list in turn.
    fn end_round(&mut self) {
        let fresh = std::array::from_fn(|_| Shortlist::new(self.effort.nodes / 8 + 1));
        let lists = std::mem::replace(&mut self.lists, fresh).map(Shortlist::finish);
        self.nodes.truncate(self.next);
        for rank in 0..lists.iter().map(Vec::len).max().unwrap_or(0) {
            for &candidate in lists.iter().filter_map(|list| list.get(rank)) {
                self.nodes.push(self.rebuild(candidate));
            }
        }
        (self.work, self.has_hope) = (0, false);
    }

    fn rebuild(&self, candidate: u32) -> Node<N> {
        let layout = &self.gauge.layout;
        let parent = &self.nodes[(candidate >> SPOT_BITS) as usize];
        let spot = candidate as usize % (1 << SPOT_BITS);
        let (turning, corner) = (spot / layout.area(), spot % layout.area());
        let sketch = self.sketch_at(parent);
        self.child(parent, sketch.as_ref(), turning, corner)
    }

    /// Returns a node's way to the goals, if the game has any.
    #[inline(always)]
    fn sketch_at(&self, node: &Node<N>) -> Option<Sketch> {
        let layout = &self.gauge.layout;
        let mut sketch = *self.stakes.goals.as_ref()?;
        for &spot in &node.line[..node.depth.into()] {
            let piece = self.turnings[usize::from(spot) / layout.area()].piece;
            (sketch, _) = sketch.after(piece, layout.cell(usize::from(spot) % layout.area()));
        }
        Some(sketch)
    }

    #[inline(always)]
    fn child(
        &self,
        parent: &Node<N>,
        sketch: Option<&Sketch>,
        turning: usize,
        corner: usize,
    ) -> Node<N> {
        let layout = &self.gauge.layout;
        let (spot, turning) = (turning * layout.area() + corner, &self.turnings[turning]);
        let mut node = *parent;
        let lines;
        (node.board, lines) = layout.after(&parent.board, &self.spots[spot]);
        node.points += node.scoring.note(lines, !node.board.filled.any()) as u32;
        if lines > 0 {
            node.worth_of_points = self.stakes.worth_of_points(node.points);
        }
        node.line[usize::from(parent.depth)] = spot as u16;
        node.depth += 1;
        node.slots &= !(1 << turning.slot);
        node.stake = -node.worth_of_points - worth_of_combo(node.scoring);
        if self.stakes.seeks_sweep {
            node.stake += SWEEP_GAP_COST * layout.gaps_to_sweep(&node.board);
        }
        if let Some(sketch) = sketch {
            let (sketch, _) = sketch.after(turning.piece, layout.cell(corner));
            node.stake = match sketch.wins() {
                true => WIN + i32::from(node.depth),
                false => node.stake + cost_of_goals(&sketch),
            };
        }
        node
    }
}

impl<const N: usize> Node<N> {
    #[inline(always)]
    fn wins(&self) -> bool {
        self.stake <= WIN + TRAY_SLOTS as i32
    }

    /// Returns a number that is as good as unique to the board, the pieces left and the stake.
    #[inline(always)]
    fn fingerprint(&self) -> u64 {
        let mut sum = u64::from(self.stake as u32) << 8 | u64::from(self.slots) | 1 << 63;
        let ice = self
            .board
            .ice
            .map(|word| word.rotate_left(29).wrapping_mul(0x2545_f491));
        for word in (self.board.filled ^ ice).0 {
            sum = sum.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum ^= sum >> 29 ^ word;
        }
        (sum ^ sum >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}
