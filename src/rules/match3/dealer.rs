//! Deals and reshuffles boards so that they have a valid swap and no ready match. A level's deal is
//! also known to be winnable with three stars.

use super::elements::NO_KIND;
use super::fall::{self, Refill};
use super::search::{winning_line, LONGEST_LINE};
use super::{runs, Board, Item, Match3, Square};
use crate::rules::{reject, Cell, Checked, Deal, Direction, HiddenState, Problem, Rng, Stars};

const RANDOM_FILLS: u32 = 20;
/// The number of attempts in which a deal must be won within the level's own limit on moves. In
/// later attempts, the limit is raised to as many moves as the deal needs.
const STRICT_ATTEMPTS: u32 = 40;
const ATTEMPTS: u32 = 50;
/// How many positions are kept after each move by the search that proves a deal winnable. A
/// narrower search would pass only the deals that greedy play wins, and so give stars away.
const BEAM_WIDTH: usize = 3;

/// Refuses a board with a faulty element or a ready match, or one on which no fruit could ever make
/// a swap.
pub(super) fn check(opening: &Match3) -> Checked<()> {
    let squares = &opening.squares;
    for element in opening.elements.iter() {
        if let Some(check) = element.definition().check {
            check(squares, opening.kinds)?;
        }
    }
    if let Some((corner, _)) = runs::square_matches(squares, opening.patterns).first() {
        return Err(Problem::ReadySquare.at(*corner));
    }
    if let Some(run) = runs::runs(squares).first() {
        return Err(Problem::ReadyRun(run[0], run[run.len() - 1]).at(run[0]));
    }
    if swap_sites(squares).is_empty() && !opening.patterns.has_swap(squares) {
        reject!(NoSwap);
    }
    Ok(())
}

pub(super) fn deal(plan: &Match3, seed: u64, attempt: u32) -> Checked<Option<Deal<Match3>>> {
    if attempt >= ATTEMPTS {
        reject!(NoWinIn(LONGEST_LINE));
    }
    let Some(mut deal) = filled(plan, seed, attempt) else {
        return Ok(None);
    };
    if !plan.has_goals() {
        return Ok(Some(deal));
    }
    let spare = Stars::demands(plan.stars).spare_moves;
    deal.opening.moves_left = if attempt < STRICT_ATTEMPTS {
        plan.moves_left.map(|moves| moves - spare)
    } else {
        Some(LONGEST_LINE)
    };
    let hidden = HiddenState {
        seed,
        turn: 0,
        deal: &deal,
    };
    // A level's limit on moves is budget enough.
    let mut budget = u64::MAX;
    let Some(line) = winning_line(&deal.opening, &hidden, BEAM_WIDTH, &mut budget) else {
        return Ok(None);
    };
    deal.opening.moves_left = plan.moves_left.max(Some(line.len() as u32 + spare));
    Ok(Some(Deal { line, ..deal }))
}

pub(super) fn deal_unproved(plan: &Match3, seed: u64) -> Checked<Deal<Match3>> {
    let deal = (0..ATTEMPTS).find_map(|attempt| filled(plan, seed, attempt));
    Ok(deal.ok_or(Problem::NoOpeningSwap)?)
}

fn filled(plan: &Match3, seed: u64, attempt: u32) -> Option<Deal<Match3>> {
    let squares = fill(&plan.squares, plan, &mut Rng::for_dealer(seed, 0, attempt))?;
    Some(Deal::new(
        Match3 {
            squares,
            ..plan.clone()
        },
        Vec::new(),
    ))
}

/// Returns the board with its loose fruit rearranged so that it is playable. If no arrangement is
/// found, the fruit gets new kinds instead. If no fruit has room to swap, the result only avoids
/// ready matches.
pub(super) fn reshuffle(position: &Match3, rng: &mut Rng) -> Board {
    let cells = position.squares.cells_where(Square::is_loose_fruit);
    for _ in 0..RANDOM_FILLS {
        let mut squares = position.squares.clone();
        let mut bag = Vec::new();
        for &cell in &cells {
            bag.push(squares[cell].item);
            squares[cell].item = Item::UNCHOSEN;
        }
        rng.shuffle(&mut bag);
        for &cell in &cells {
            let is_quiet = |item: &Item| {
                !item
                    .kind()
                    .is_some_and(|kind| position.patterns.completes(&squares, cell, kind, cell))
            };
            let chosen = bag.iter().position(is_quiet).unwrap_or(0);
            squares[cell].item = bag.swap_remove(chosen);
        }
        if position.patterns.is_playable(&squares) {
            return squares;
        }
    }
    let mut blank = position.squares.clone();
    for cell in blank.size().cells() {
        blank[cell].item.recolour(NO_KIND);
    }
    fill(&blank, position, rng).unwrap_or_else(|| calmly_filled(blank, position, rng))
}

fn calmly_filled(mut squares: Board, rules: &Match3, rng: &mut Rng) -> Board {
    fall::refill(
        &mut squares,
        rules.kinds,
        Refill::Avoiding(rules.patterns),
        rng,
    );
    squares
}

/// Returns the board with a random kind for each fruit that has none, so that it has a valid swap
/// and no ready match. If `RANDOM_FILLS` tries fail, it plants a swap and fills in around that.
/// Returns None if this fails too.
fn fill(blank: &Board, rules: &Match3, rng: &mut Rng) -> Option<Board> {
    for _ in 0..RANDOM_FILLS {
        let squares = calmly_filled(blank.clone(), rules, rng);
        if rules.patterns.is_playable(&squares) {
            return Some(squares);
        }
    }
    let mut sites = swap_sites(blank);
    rng.shuffle(&mut sites);
    sites.retain(|site| {
        site.iter()
            .all(|&cell| blank[cell].item.kind() == Some(NO_KIND))
    });
    for site in sites {
        let mut planted = blank.clone();
        let kind = fall::any_kind(rules.kinds, rng);
        for cell in site {
            planted[cell].item.recolour(kind);
        }
        let squares = calmly_filled(planted, rules, rng);
        if rules.patterns.is_playable(&squares) {
            return Some(squares);
        }
    }
    None
}

/// Returns the places where the dealer can plant a valid swap. Each is three cells that would be
/// one swap away from a run if they held the same kind.
fn swap_sites(squares: &Board) -> Vec<[Cell; 3]> {
    let is_fruit = |cell: Cell| {
        squares
            .get(cell)
            .is_some_and(|square| square.item.is_fruit())
    };
    let mut sites = Vec::new();
    for gap in squares.cells_where(|square| square.is_loose()) {
        for (dx, dy) in [(1, 0), (0, 1)] {
            for steps in [[-2, -1], [-1, 1], [1, 2]] {
                let [a, b] = steps.map(|step| gap.offset(dx * step, dy * step));
                if !is_fruit(a) || !is_fruit(b) {
                    continue;
                }
                for direction in Direction::ALL {
                    let feeder = gap.step(direction);
                    let can_feed = squares.get(feeder).is_some_and(Square::is_loose_fruit);
                    if can_feed && feeder != a && feeder != b {
                        sites.push([a, b, feeder]);
                    }
                }
            }
        }
    }
    sites
}
