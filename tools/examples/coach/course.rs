//! Finds the course's positions: for each idea, the one that shows it most clearly.

use crate::cramped;
use crate::players::{is_in_play, Player};
use quadrille::testing::catalog::GameKind;
use quadrille::testing::coach::{AnyCoach, Ground, AS_GOOD};
use quadrille::testing::rules::{Game, Rng};
use std::collections::BTreeMap;

/// Each game's name, the free modes that are searched beside its levels, and its ideas in the order taught.
const SYLLABUS: [(&str, &[&str], &str); 4] = [
    (
        "link",
        &[],
        "last-of-kind frees-tiles finishes-kind opens-pairs falls-together stays-winnable thaws opens-gates \
         frees-keys rescues frees-hearts clears-way",
    ),
    (
        "match3",
        &["size=6x6 kinds=5", "size=7x7 kinds=5 squares=on"],
        "makes-stripe makes-bomb makes-bee makes-rainbow pairs-specials sets-up-special cascades collects \
         clears-jelly hits-crates under-cargo cuts-ivy spreads-jam hatches",
    ),
    (
        "2048",
        &[""],
        "to-corner keeps-corner lines-up frees-cells readies-pairs fills-edge staircase traps-fewer \
         keeps-outside cannot-jam risks-less thaws",
    ),
    (
        "blocks",
        &["size=8x8", "size=6x6"],
        "clears-lines sets-up-lines snug fewer-holes room-for-square room-for-bars fits-tray empties-board \
         frees-gems nears-gems cracks-ice large-first room-for-shapes",
    ),
];
const LONGEST_GAME: usize = 200;
/// A larger board is hard to take in.
const MOST_CELLS: usize = 81;
/// Positions with an idea that are looked at closely.
const CANDIDATES: usize = 12;
const LINK_BOARDS_A_GAME: u64 = 200;
const SEED: u64 = 1;
const SPECIALS: [char; 4] = ['h', 'v', 'b', 'w'];

/// For each idea, its positions with their clarity.
type Found<'a> = BTreeMap<&'a str, Vec<(f32, String)>>;

/// The lines of `assets/coach/course.txt` for this game.
pub fn find(kind: &GameKind, games: u64) -> Vec<String> {
    let name = kind.ruleset.name;
    let (_, modes, ideas) = SYLLABUS
        .iter()
        .find(|it| it.0 == name)
        .expect("every game has a course");
    let mut found: Found = ideas.split(' ').map(|it| (it, Vec::new())).collect();
    if name == "link" {
        search_cramped_boards(kind, games * LINK_BOARDS_A_GAME, &mut found);
    } else {
        search_games(kind, modes, games, &mut found);
    }
    let lines = ideas.split(' ').filter_map(|idea| {
        let best = found[idea].iter().max_by(|a, b| a.0.total_cmp(&b.0));
        eprintln!(
            "{name} {idea}: {} found, clarity {:?}",
            found[idea].len(),
            best.map(|it| it.0)
        );
        Some(format!("{name} {idea} {}", best?.1))
    });
    lines.collect()
}

fn search_cramped_boards(kind: &GameKind, boards: u64, found: &mut Found) {
    let mut coach = (kind.coach)();
    for twist in cramped::TWISTS {
        for seed in 0..boards {
            let (board, keys) = cramped::link_board(twist, &mut Rng::new(seed));
            consider(kind, &board, &keys, &mut *coach, found);
        }
    }
}

fn search_games(kind: &GameKind, modes: &[&str], games: u64, found: &mut Found) {
    let levels = kind.ruleset.levels();
    let mut coach = (kind.coach)();
    for seed in 0..games {
        let index = seed as usize / 2;
        let keys = match seed % 2 {
            0 => modes[index % modes.len()].into(),
            _ => format!("level={}", levels[index * 7 % levels.len()]),
        };
        let mut game = kind.ruleset.deal(&keys, seed).expect("valid keys");
        let mut rng = Rng::new(seed);
        if game.board().split([',', '/']).count() > MOST_CELLS {
            continue;
        }
        while is_in_play(&*game) && game.turn() < LONGEST_GAME {
            let (board, keys) = (game.board(), plain_keys(&*game));
            // Match 3's specials would distract from any idea but their own.
            let plain = board.replace(SPECIALS, "");
            if !board.contains('*') {
                if board.len() == plain.len() + 2 {
                    consider(kind, &board, &keys, &mut *coach, found);
                }
                consider(kind, &plain, &keys, &mut *coach, found);
            }
            let player = if game.is_puzzle() {
                Player::Coach
            } else {
                Player::Careful
            };
            let mv = player.choose(&*game, &mut *coach, &mut rng);
            game.play(mv).expect("the move is legal");
        }
    }
}

/// A drill has no stars, and no rule that it would have to explain first.
fn plain_keys(game: &dyn Game) -> String {
    let keys = game.keys();
    let plain = keys
        .split(' ')
        .filter(|key| !key.starts_with("stars=") && *key != "rotate=on");
    Vec::from_iter(plain).join(" ")
}

fn consider(kind: &GameKind, board: &str, keys: &str, coach: &mut dyn AnyCoach, found: &mut Found) {
    let Ok(position) = kind.ruleset.setup(board, keys, SEED) else {
        return;
    };
    let position = &*position;
    let moves = position.moves();
    if !is_in_play(position) || moves.len() < 3 {
        return;
    }
    let advice = coach.advise(position);
    let idea = advice.claim.kind();
    let list = found.get_mut(idea).filter(|list| list.len() < CANDIDATES);
    let (Some(list), Some(contrast)) = (list, &advice.claim.contrast) else {
        return;
    };
    if board.contains(SPECIALS) != (idea == "pairs-specials") {
        return;
    }
    let mut judge = |mv: u32| coach.compare(position, mv);
    let temptation = judge(contrast.mv).cost;
    if temptation <= 2.0 * AS_GOOD {
        return;
    }
    let mut accepted = 0;
    for &mv in &moves {
        let verdict = judge(mv);
        // A move that follows the idea as well as the coach's must not be refused.
        let is_about_losing = matches!(advice.claim.ground, Ground::Line(..));
        let breaks_idea = match is_about_losing {
            true => verdict.shortfall.is_some(),
            false => verdict.claim.kind() == idea,
        };
        if verdict.cost <= AS_GOOD {
            accepted += 1;
        } else if !breaks_idea {
            return;
        }
    }
    if 2 * accepted <= moves.len() {
        // Few right answers matter most, then a tempting move that is plainly worse, and few goals to read.
        let choice = (moves.len().min(8) as f32) / 40.0;
        let clutter = position.standing().goals.len() as f32 / 5.0;
        list.push((
            1.0 / accepted as f32 + temptation.min(0.4) + choice - clutter,
            format!("{board} {keys}").trim_end().into(),
        ));
    }
}
