//! Finds the course's positions: for each idea, the one in real play that shows it most clearly.

use crate::players::{is_in_play, Player};
use quadrille::catalog::GameKind;
use quadrille::coach::{until_some, AnyCoach, AS_GOOD};
use quadrille::rules::{Game, Rng};
use std::collections::BTreeMap;

/// Each game's name, the free modes that are searched beside its levels, and its ideas in the order taught.
const SYLLABUS: [(&str, &[&str], &str); 4] = [
    (
        "link",
        &["size=4x4 kinds=6", "size=4x6 kinds=6", "size=4x5 kinds=5 gravity=down", "size=5x6 kinds=8 gravity=down"],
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
        "makes to-corner keeps-corner lines-up frees-cells fills-edge never-forced staircase traps-fewer \
         readies-pairs cannot-jam thaws",
    ),
    (
        "blocks",
        &["size=8x8", "size=6x6"],
        "clears-lines sets-up-lines snug fewer-holes room-for-square room-for-bars fits-tray empties-board \
         frees-gems nears-gems cracks-ice wins-in",
    ),
];
const LONGEST_GAME: usize = 200;
/// A larger board is hard to take in.
const MOST_CELLS: usize = 81;
/// Positions with an idea that are looked at closely.
const CANDIDATES: usize = 12;
const SEED: u64 = 1;

/// The lines of `assets/coach/course.txt` for this game.
pub fn find(kind: &GameKind, games: u64) -> Vec<String> {
    let name = kind.ruleset.name;
    let (_, modes, ideas) = SYLLABUS
        .iter()
        .find(|it| it.0 == name)
        .expect("every game has a course");
    let levels = kind.ruleset.levels();
    let mut coach = (kind.coach)();
    let mut found: BTreeMap<&str, Vec<(f32, String)>> =
        ideas.split(' ').map(|it| (it, Vec::new())).collect();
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
            let setup = format!("{} {}", game.board(), plain_keys(&*game));
            if let Ok(position) = kind.ruleset.setup(&game.board(), &plain_keys(&*game), SEED) {
                consider(&*position, setup.trim_end(), &mut *coach, &mut found);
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

/// A drill has no stars.
fn plain_keys(game: &dyn Game) -> String {
    let keys = game.keys();
    let plain = keys.split(' ').filter(|key| !key.starts_with("stars="));
    Vec::from_iter(plain).join(" ")
}

fn consider(
    position: &dyn Game,
    setup: &str,
    coach: &mut dyn AnyCoach,
    found: &mut BTreeMap<&str, Vec<(f32, String)>>,
) {
    let moves = position.moves();
    if !is_in_play(position) || moves.len() < 3 {
        return;
    }
    let advice = coach.advise(position);
    let list = found
        .get_mut(advice.claim.kind())
        .filter(|list| list.len() < CANDIDATES);
    let (Some(list), Some(contrast)) = (list, &advice.claim.contrast) else {
        return;
    };
    let mut cost = |mv: u32| {
        coach.consider(position, Some(mv));
        until_some(|| coach.think()).cost
    };
    let temptation = cost(contrast.mv);
    if temptation <= 2.0 * AS_GOOD {
        return;
    }
    let accepted = moves.iter().filter(|&&mv| cost(mv) <= AS_GOOD).count();
    if 2 * accepted <= moves.len() {
        // Few right answers matter most, and then a tempting move that is plainly worse.
        let choice = (moves.len().min(8) as f32) / 40.0;
        list.push((
            1.0 / accepted as f32 + temptation.min(0.4) + choice,
            setup.into(),
        ));
    }
}
