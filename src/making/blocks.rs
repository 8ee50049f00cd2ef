//! Making levels of Blocks.

use super::kit::Pieces;
use super::motif::{among, motif, pairs_among, Spot};
use super::{Brief, Brush, Craft, Drawing, Kit, Knob, Paint};
use crate::coach::{prove_level, Proved};
use crate::rules::blocks::{all_pieces, Blocks, Gem, Search, LIMITS, MAX_PIECES};
use crate::rules::{Game, GoalKind, LevelSpec, Move, Rng, Rules, Size, Stars};

/// The widths of the searches for a puzzle's line, their effort together, and that of a proof.
const WIDTHS: [usize; 3] = [30, 300, 1500];
const BUDGET: u64 = 4_000_000;
const PROOF_BUDGET: u64 = 5_000_000;
const GEMS: &[u32] = &[3, 4, 5, 6, 8, 10, 12, 15, 20, 1, 2];
const SCORES: &[u32] = &[200, 300, 400, 500, 750, 1_000, 1_500, 2_000, 50, 100, 150];

pub(crate) static CRAFT: Craft = Craft {
    is_fixed: |spec| spec.pieces.is_some(),
    search,
    loosened: |_| None,
    design,
    candidates: 1,
    spends_spare_moves: false,
    kit: Kit {
        limits: LIMITS,
        blank: (Size::new(8, 8), ""),
        plain: ".",
        filler: "1",
        brushes: &[
            Brush::new("thing.piece.blocks", Paint::Base, "1 2 3 4 5 6 7 8 9"),
            Brush::new("brush.eraser", Paint::Base, "."),
            Brush::new("brush.sapphire", Paint::Mark(1, is_block), "g").for_goal(|_| Some("gems")),
            Brush::new("brush.gem", Paint::Mark(1, is_block), "r e t"),
            Brush::new("thing.blocks-ice", Paint::Mark(2, is_block), "i"),
        ],
        knobs: &[
            Knob::switch("rotate"),
            Knob::switch("boxes"),
            Knob::switch("combo"),
            Knob {
                key: "set",
                values: || vec!["basic".into(), "full".into()],
                usual: "basic",
            },
        ],
        goals: |spec| {
            let sapphires = spec
                .board
                .contains('g')
                .then_some((Gem::Sapphire.goal_kind(), &[][..]));
            let others = [Gem::Ruby, Gem::Emerald, Gem::Topaz].map(|gem| (gem.goal_kind(), GEMS));
            sapphires
                .into_iter()
                .chain(others)
                .chain([(GoalKind::SCORE, SCORES)])
                .collect()
        },
        takes_moves: |spec| spec.pieces.is_none(),
        pieces: Some(Pieces {
            all: || all_pieces().iter().map(ToString::to_string).collect(),
            most: MAX_PIECES,
            with_next_gem,
        }),
    },
};

fn with_next_gem(piece: &str) -> String {
    let turns = [('r', "e"), ('e', "t"), ('t', "x"), ('g', "x"), ('x', "r")];
    let turn = turns.into_iter().find(|it| piece.contains(it.0));
    turn.map_or(piece.into(), |(old, new)| piece.replacen(old, new, 1))
}

fn is_block(base: &str) -> bool {
    base != "."
}

fn search(game: &dyn Game) -> Proved<u32> {
    let (position, spare) = (
        game.now::<Blocks>(),
        Stars::demands(game.standing().stars).spare_moves,
    );
    let mut budget = BUDGET;
    match WIDTHS
        .into_iter()
        .find_map(|width| Search { width, spare }.run_in_the_open(position, &mut budget))
    {
        Some(line) => Proved::Wins(line.into_iter().map(Move::pack).collect()),
        None => prove_level(position, spare, PROOF_BUDGET),
    }
}

/// Draws a figure of coloured blocks, with gems set in it. Its trays come by chance.
fn design(brief: Brief, rng: &mut Rng) -> Option<LevelSpec> {
    let size = Size::new(
        among(6..=brief.pick([7, 7, 7, 8, 8]), rng),
        among(7..=8, rng),
    );
    let mut drawing = Drawing::filled(size, ".");
    let cells = motif(
        &drawing,
        ".",
        size.area() / 4..=size.area() * 9 / 20,
        |_| true,
        rng,
    )?;
    let (first, is_ringed) = (among(0..=8, rng), rng.below(2) == 0);
    drawing.put(&cells, |cell| {
        let spot = Spot::of(cell, size);
        let band = if is_ringed {
            spot.across.max(spot.along)
        } else {
            spot.bottom / 2
        };
        (1 + (first + 2 * band) % 9).to_string()
    });
    let gems = pairs_among(&cells, brief.pick([1, 2, 2, 3, 3]), size, rng);
    gems.iter().for_each(|&cell| drawing[cell] += "g");
    let mut keys = String::from("set=full");
    match rng.below(brief.pick([2, 2, 4, 4, 4])) {
        0 => keys += " rotate=on",
        1 => {}
        2 => {
            keys += " rotate=on";
            pairs_among(&gems, 1, size, rng)
                .iter()
                .for_each(|&cell| drawing[cell] += "i");
        }
        _ => {
            keys += &format!(
                " goals=gems,{}:{}",
                rng.pick(&Gem::ALL[1..])?.name(),
                brief.pick([2, 2, 2, 3, 3])
            )
        }
    }
    LevelSpec::read(&drawing.board(), &keys, Blocks::LEVEL_KEYS).ok()
}
