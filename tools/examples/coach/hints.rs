//! What hints say in real play, and how long they take.

use crate::players::{is_in_play, usual_deal, Player};
use quadrille::testing::catalog::GameKind;
use quadrille::testing::rules::Rng;
use std::collections::BTreeMap;
use std::time::Instant;

const LONGEST_GAME: usize = 150;
/// A person follows every other hint, and now and then plays at random.
const HABITS: [Player; 6] = [
    Player::Coach,
    Player::Careful,
    Player::Coach,
    Player::Careful,
    Player::Coach,
    Player::Random,
];

pub fn measure(kind: &GameKind, hints: usize) {
    let mut coach = (kind.coach)();
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    let mut probable = 0;
    let (mut general, mut contrasted, mut times) = (0, 0, Vec::new());
    for index in 0.. {
        let (mut game, mut rng) = (usual_deal(kind, index), Rng::new(index));
        while is_in_play(&*game) && game.turn() < LONGEST_GAME {
            let start = Instant::now();
            let advice = coach.advise(&*game);
            times.push(start.elapsed());
            *kinds.entry(advice.claim.kind()).or_default() += 1;
            general += usize::from(advice.claim.is_general());
            probable += usize::from(advice.claim.is_probable);
            contrasted += usize::from(advice.claim.contrast.is_some());
            let mv = match HABITS[(game.turn() + index as usize) % HABITS.len()] {
                Player::Coach => advice.mv,
                player => player.choose(&*game, &mut *coach, &mut rng),
            };
            game.play(mv).expect("the move is legal");
        }
        if times.len() >= hints {
            break;
        }
    }
    times.sort();
    let percent = |count: usize| 100.0 * count as f64 / times.len() as f64;
    println!(
        "{}, {} hints: {:.1}% general, {:.1}% probable, {:.0}% against another move; median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        kind.ruleset.name,
        times.len(),
        percent(general),
        percent(probable),
        percent(contrasted),
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        times[times.len() - 1],
    );
    println!("  {kinds:?}");
}
