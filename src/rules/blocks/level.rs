//! Reads and deals levels. A puzzle has a fixed list of pieces, and any other level is dealt its
//! trays by chance.

use super::search::Search;
use super::{dealer, Block, Blocks, Gem, Piece, Tray, LIMITS, TRAY_SLOTS};
use crate::rules::{
    puzzle, reject, supply_by_lot, Checked, Deal, Fault, Feature, Grid, HiddenState, LevelSpec,
    Problem, Rng, Rules, Stars,
};

pub(crate) const MAX_PIECES: usize = 60;
/// The number of attempts in which a deal must be won within the level's own limit on moves. In
/// later attempts, the limit is raised to as many moves as the deal needs.
const STRICT_ATTEMPTS: u32 = 16;
const ATTEMPTS: u32 = 30;
const DEALERS_WIDTH: usize = 16;
const PLENTY_OF_MOVES: u32 = 200;

pub(super) fn read(spec: &LevelSpec) -> Checked<Deal<Blocks>> {
    let mut opening = Blocks::new(Grid::read(&spec.board, LIMITS, Block::read)?, spec.options)?;
    let pieces = spec
        .pieces
        .as_ref()
        .map(|text| text.split('+').map(str::parse).collect());
    let pieces: Option<Vec<Piece>> = pieces
        .transpose()
        .map_err(|it: Fault| it.in_key("pieces"))?;
    // A puzzle takes no `moves` key, since it has as many moves as pieces. Only a puzzle takes a
    // `solution` key.
    let clashing = if pieces.is_some() {
        " moves"
    } else {
        " solution"
    };
    spec.takes_only(&Blocks::LEVEL_KEYS.replace(clashing, ""))?;
    if let Some(pieces) = &pieces {
        opening.moves_left = Some(pieces.len() as u32);
    }
    opening.take_goals(spec)?;
    let has_too_many = pieces.as_ref().is_some_and(|it| it.len() > MAX_PIECES);
    if !opening.goals.are_set() || opening.moves_left.is_none() || has_too_many {
        reject!(NoGemsOrMoves(MAX_PIECES));
    }
    if let Some(cell) = opening.field.clone().clear().0.cells().next() {
        return Err(Problem::LineIsFull.at(cell));
    }
    let Some(pieces) = pieces else {
        return Ok(Deal::new(opening, Vec::new()));
    };
    let mut trays = pieces
        .chunks(TRAY_SLOTS)
        .map(|pieces| pieces.iter().copied().collect::<Tray>());
    opening.tray = trays.next().unwrap_or_default();
    opening.upcoming = trays.collect();
    let lacks = |&gem: &Gem| {
        let carried = pieces
            .iter()
            .filter(|piece| piece.gem().is_some_and(|it| it.1 == gem));
        opening.gems_to_come(gem) > carried.count() as u32
    };
    if let Some(gem) = Gem::ALL.into_iter().find(lacks) {
        return Err(Fault::from(Problem::GoalOutOfReach(gem.name().into())).in_key("goals"));
    }
    let deal = Deal {
        script: opening.upcoming.iter().map(Tray::to_string).collect(),
        opening,
        line: Vec::new(),
    };
    puzzle::with_solution(deal, spec)
}

pub(super) fn with_first_tray(plan: &Deal<Blocks>, seed: u64) -> Deal<Blocks> {
    let mut deal = plan.clone();
    if deal.opening.wants_supply() {
        supply_by_lot(&mut deal.opening, seed);
    }
    deal
}

/// Deals the first tray of a level that is not a puzzle, and finds a line that earns its stars.
/// Returns None if this attempt finds no such line, and a fault once the attempts have run out.
/// From attempt [`STRICT_ATTEMPTS`] on, it may raise the limit on moves to fit the line.
pub(super) fn deal(plan: &Blocks, seed: u64, attempt: u32) -> Checked<Option<Deal<Blocks>>> {
    if attempt >= ATTEMPTS {
        reject!(NoWinIn(PLENTY_OF_MOVES));
    }
    let mut deal = Deal::new(plan.clone(), Vec::new());
    deal.opening.tray = dealer::tray(plan, &mut Rng::for_dealer(seed, 0, attempt));
    if attempt >= STRICT_ATTEMPTS {
        deal.opening.moves_left = Some(PLENTY_OF_MOVES);
    }
    let hidden = HiddenState {
        seed,
        turn: 0,
        deal: &deal,
    };
    let spare = Stars::demands(plan.stars).spare_moves;
    // The limit on moves bounds this search.
    let search = Search {
        width: DEALERS_WIDTH,
        spare,
    };
    let Some(line) = search.run(&deal.opening, &hidden, &mut { u64::MAX }) else {
        return Ok(None);
    };
    deal.opening.moves_left = plan.moves_left.max(Some(line.len() as u32 + spare));
    Ok(Some(Deal { line, ..deal }))
}

pub(super) fn features(opening: &Blocks) -> Vec<Feature> {
    let has = |wanted: fn(&Block) -> bool| opening.blocks.values().iter().any(wanted);
    let mut features = Feature::those([
        (Feature::Thing("gems"), has(|block| block.gem.is_some())),
        (Feature::Thing("ice"), has(|block| block.ice)),
        (Feature::Thing("gem-pieces"), opening.brings_gems()),
        (Feature::Rule("rotate"), opening.rotate),
        (Feature::Rule("boxes"), opening.field.has_boxes()),
        (Feature::Rule("combo"), opening.scoring.is_combo()),
        (Feature::Rule("full-set"), opening.has_full_set),
    ]);
    let goals = opening.goals.0.iter().map(|goal| goal.kind.name());
    features.extend(goals.map(Feature::Goal));
    features
}
