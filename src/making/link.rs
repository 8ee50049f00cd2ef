//! Making levels of Link.

use super::kit::numbers;
use super::motif::{among, motif, outline, pairs_among, Spot};
use super::{Brief, Brush, Craft, Drawing, Kit, Knob, Paint};
use crate::coach::{prove_level, Proved};
use crate::rules::link::{dig, goal_kind, Dug, Link, LinkMove, Solver, Verdict, LIMITS, MAX_KINDS};
use crate::rules::{
    joined, Blueprint, Cell, Direction, Game, Gravity, LevelSpec, Mode, Move, Rng, Rules, Ruleset,
    Size, SizeLimits, Stars,
};

const ANIMALS: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36";
/// The efforts, as [`Link::effort_of_move`] counts them, for a chain, for a win, and for a proof.
const CHAIN_BUDGET: u64 = 400_000;
const BUDGET: u64 = 3_000_000;
const PROOF_BUDGET: u64 = 4_000_000;

pub(crate) static CRAFT: Craft = Craft {
    is_fixed: |spec| !spec.board.contains('?'),
    search,
    loosened,
    design,
    candidates: 4,
    spends_spare_moves: false,
    kit: Kit {
        limits: SizeLimits(LIMITS.0, Size::new(12, 14)),
        blank: (Size::new(6, 7), "kinds=8"),
        plain: "?",
        filler: "?",
        brushes: &[
            Brush::new("brush.gap", Paint::Base, "."),
            Brush::new("brush.any-animal", Paint::Base, "?"),
            Brush::new("thing.stone", Paint::Base, "#"),
            Brush::new(
                "thing.link-ice",
                Paint::Mark(1, |base| !base.starts_with(['.', '#', 'g'])),
                "i",
            ),
            Brush::new("brush.key", Paint::Base, "k1 k2 k3"),
            Brush::new("brush.gate", Paint::Base, "g1 g2 g3"),
            Brush::new("brush.animal", Paint::Base, ANIMALS).with_faces(animal),
            Brush::new("brush.to-free", Paint::Base, ANIMALS)
                .with_faces(animal)
                .for_goal(animal),
        ],
        knobs: &[
            Knob {
                key: "kinds",
                values: || numbers(1..=MAX_KINDS.into()),
                usual: "5",
            },
            Knob {
                key: "gravity",
                values: || Gravity::NAMES.map(String::from).into(),
                usual: "none",
            },
        ],
        goals: |spec| {
            kinds_on(&spec.board)
                .map(|kind| (goal_kind(kind), &[][..]))
                .collect()
        },
        takes_moves: |spec| !spec.goals.is_empty(),
        pieces: None,
    },
};

fn animal(kind: &str) -> Option<&'static str> {
    Some(goal_kind(kind.parse().ok()?).name())
}

fn kinds_on(board: &str) -> impl Iterator<Item = u8> + '_ {
    (1..=MAX_KINDS).filter(|kind| {
        board
            .split([',', '/'])
            .any(|word| word.trim_end_matches('i').parse() == Ok(*kind))
    })
}

fn search(game: &dyn Game) -> Proved<u32> {
    let (position, stars) = (game.now::<Link>(), game.standing().stars);
    let wins = |line: Vec<LinkMove>| Proved::Wins(line.into_iter().map(Move::pack).collect());
    let wanted = Stars::demands(stars);
    if let Some(moves) = position.moves_left() {
        return match dig(position, BUDGET) {
            Dug::Frees(line) if line.len() as u32 + wanted.spare_moves <= moves => wins(line),
            _ => prove_level(position, wanted.spare_moves, PROOF_BUDGET),
        };
    }
    // Unless the maker has set the stars, the third asks for the longest chain that is found.
    let chains = if stars.is_some() {
        vec![(wanted.longest_chain, BUDGET)]
    } else {
        vec![(3, CHAIN_BUDGET), (2, CHAIN_BUDGET)]
    };
    for (chain, budget) in chains
        .into_iter()
        .filter(|it| it.0 > 1)
        .chain([(0, BUDGET)])
    {
        match Solver::with_chain(position, chain).work(position.nodes_for(budget)) {
            Some(Verdict::Clears(line)) => return wins(line),
            Some(Verdict::Dead) if chain == 0 => return Proved::Lost,
            _ => {}
        }
    }
    Proved::Nothing
}

/// If every tile that the dealer chooses is of one kind, any line of any deal can still be played.
fn loosened(spec: &LevelSpec) -> Option<LevelSpec> {
    let unused = (1..=MAX_KINDS).find(|&kind| kinds_on(&spec.board).all(|it| it != kind))?;
    Some(LevelSpec {
        board: spec.board.replace('?', &unused.to_string()),
        ..spec.clone()
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
    Buried,
    Stones,
    Ice,
    Gate,
    Falling,
}

/// Draws a rescue: animals lie deep in a shaped board, behind what the theme puts in their way.
fn design(brief: Brief, rng: &mut Rng) -> Option<LevelSpec> {
    use Theme::*;
    let size = Size::new(
        brief.pick([6, 6, 8, 8, 8]),
        brief.pick([6, 8, 7, 7, 8]) + among(0..=1, rng),
    );
    let themes = [Buried, Stones, Ice, Gate, Falling];
    let theme = rng.pick(&themes[..brief.pick([3, 4, 5, 5, 5])])?;
    let mut drawing = Drawing::filled(size, "?");
    let mut cut = outline(size, rng);
    // Tiles would fall into a gap below them, so there the outline is made of stones.
    drawing.put(&cut, |cell| {
        if theme == Falling && 2 * cell.y >= size.rows {
            "#"
        } else {
            "."
        }
        .into()
    });
    cut = Vec::from_iter(
        drawing
            .cells_of("?")
            .into_iter()
            .filter(|&cell| Spot::of(cell, size).depth() >= 1 && Spot::of(cell, size).across >= 1),
    );

    let mut kinds = Vec::from_iter(1..=MAX_KINDS);
    rng.shuffle(&mut kinds);
    kinds.truncate(brief.pick([1, 2, 2, 2, 2]));
    let mut animals = Vec::new();
    for kind in &kinds {
        let pair = pairs_among(&cut, 1, size, rng);
        drawing.put(&pair, |_| kind.to_string());
        cut.retain(|cell| cell.y.abs_diff(pair[0].y) > 1);
        animals.extend(pair);
    }
    let is_beside_animal = |cell: &Cell| {
        Direction::ALL
            .iter()
            .any(|&way| animals.contains(&cell.step(way)))
    };
    match theme {
        Buried | Falling => {}
        Stones => drawing.put(
            &motif(&drawing, "?", 4..=10, |it| it.depth() > 0, rng)?,
            |_| "#".into(),
        ),
        Ice => drawing.put(
            &Vec::from_iter(drawing.cells_of("?").into_iter().filter(is_beside_animal)),
            |_| "?i".into(),
        ),
        Gate => {
            // A wall of gates stands between each pair of animals, and its keys lie further out.
            let wall = drawing.cells_of("?").into_iter().filter(|&cell| {
                Spot::of(cell, size).across == 0 && (1..size.rows - 1).contains(&cell.y)
            });
            drawing.put(&Vec::from_iter(wall), |_| "g1".into());
            let inner = drawing
                .cells_of("?")
                .into_iter()
                .filter(|&cell| Spot::of(cell, size).depth() == 1 && !is_beside_animal(&cell));
            drawing.put(&pairs_among(&Vec::from_iter(inner), 1, size, rng), |_| {
                "k1".into()
            });
        }
    }
    let keys = format!(
        "gravity={} goals={}",
        if theme == Falling { "down" } else { "none" },
        joined(kinds.iter().map(|&kind| goal_kind(kind).name()), ",")
    );
    let mut spec = LevelSpec::read(&drawing.board(), &keys, Link::LEVEL_KEYS).ok()?;
    let layout = Blueprint::nameless(Link::NAME, spec.clone()).with(|spec| {
        (spec.options.kinds, spec.options.moves) = (Some(brief.pick([6, 8, 9, 10, 11])), Some(1));
    });
    // Deals of one rescue differ widely, so one is chosen, and its moves are set for it alone.
    spec.board = Ruleset::of::<Link>()
        .deal_unproved(&layout, &Mode::Given, rng.below(u32::MAX as usize) as u64)
        .ok()?
        .board();
    Some(spec)
}
