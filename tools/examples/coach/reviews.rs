//! Whether a review's chances come true, and whether its accuracy tells players apart.

use crate::players::{is_in_play, usual_deal, Player};
use quadrille::testing::catalog::GameKind;
use quadrille::testing::coach::{Aim, AnyCoach, Review};
use quadrille::testing::rules::{Game, Rng, Status};

const LONGEST_GAME: usize = 400;
const LONGEST_REVIEWED: usize = 100;

#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: usize,
    promised: f64,
    successes: f64,
}

/// One position a deal, so that no two outcomes hang together. The careful player then plays on with the real luck.
pub fn calibrate(kind: &GameKind, positions: usize) {
    let mut coach = (kind.coach)();
    let mut tenths = [Tenth::default(); 10];
    let mut brier = 0.0;
    let trials = (0..).filter_map(|index| trial(kind, &mut *coach, index));
    for (chance, has_succeeded) in trials.take(positions) {
        let success = f64::from(u8::from(has_succeeded));
        let tenth = &mut tenths[((10.0 * chance) as usize).min(9)];
        tenth.positions += 1;
        tenth.promised += chance;
        tenth.successes += success;
        brier += (chance - success).powi(2) / positions as f64;
    }
    let base = tenths.iter().map(|it| it.successes).sum::<f64>() / positions as f64;
    let mut worst: f64 = 0.0;
    for tenth in tenths.iter().filter(|it| it.positions > 0) {
        let percent = |sum: f64| 100.0 * sum / tenth.positions as f64;
        let (promised, seen) = (percent(tenth.promised), percent(tenth.successes));
        worst = worst.max((promised - seen).abs());
        println!(
            "  {:5} positions: {promised:3.0}% promised, {seen:3.0}% seen",
            tenth.positions
        );
    }
    println!(
        "{}, {positions} positions: worst tenth {worst:.1} points off, {} tenths with 200 positions, Brier score {:.0}% better than the base rate's",
        kind.ruleset.name,
        tenths.iter().filter(|it| it.positions >= 200).count(),
        100.0 * (1.0 - brier / (base * (1.0 - base))),
    );
}

/// The chance at a turn picked by lot from a careless player's game, and what came of it.
fn trial(kind: &GameKind, coach: &mut dyn AnyCoach, index: u64) -> Option<(f64, bool)> {
    let (mut game, mut rng) = (usual_deal(kind, index), Rng::new(index));
    let mut aim = coach.aim(&*game);
    if aim == Aim::Winnable {
        return None;
    }
    if aim.needs_par() {
        aim = aim.with_par(coach.trials(&*game, aim, None));
    }
    // The turn is fixed before the game is played, since one picked afterwards would know how the game went.
    let mut turns = Vec::from_iter(0..usual_length(&*game, aim));
    rng.shuffle(&mut turns);
    while is_in_play(&*game) && game.turn() < turns[0] {
        let is_careless = (game.turn() as u64 + index).is_multiple_of(2 + index % 5);
        let player = if is_careless {
            Player::Random
        } else {
            Player::Careful
        };
        let mv = player.choose(&*game, coach, &mut rng);
        game.play(mv).expect("the move is legal");
    }
    if !is_in_play(&*game) {
        return None;
    }
    let chance = coach.trials(&*game, aim, None).chance(aim);
    let (turn, score) = (game.turn(), game.standing().score);
    let limit = match aim {
        Aim::Last(moves) | Aim::Gain { moves, .. } => turn + moves as usize,
        Aim::Winnable | Aim::Win | Aim::Score(_) => usize::MAX,
    };
    Player::Careful.play(&mut *game, coach, limit, &mut rng);
    let standing = game.standing();
    let has_succeeded = match aim {
        Aim::Winnable | Aim::Win => standing.status == Status::Won,
        // A run of stages counts as won when it ends.
        Aim::Last(_) if standing.climb.is_some() => standing.status == Status::Playing,
        Aim::Last(_) => matches!(standing.status, Status::Playing | Status::Won),
        Aim::Score(points) => standing.score >= points,
        Aim::Gain { points, .. } => standing.score - score >= points,
    };
    Some((chance.into(), has_succeeded))
}

fn usual_length(game: &dyn Game, aim: Aim) -> usize {
    let standing = game.standing();
    let needed = standing.goals.first().filter(|_| aim == Aim::Win);
    let length = standing
        .moves_left
        .map(u64::from)
        .or(needed.map(|goal| goal.need));
    length.map_or(LONGEST_GAME / 2, |moves| (moves as usize).min(LONGEST_GAME))
}

pub fn rank(kind: &GameKind, games: u64) {
    let mut coach = (kind.coach)();
    let means = [Player::Random, Player::Careful, Player::Coach].map(|player| {
        let accuracy = |index| {
            let mut game = usual_deal(kind, index);
            player.play(
                &mut *game,
                &mut *coach,
                LONGEST_REVIEWED,
                &mut Rng::new(index),
            );
            f64::from(Review::new(&*game, (kind.coach)()).finish().accuracy)
        };
        format!(
            "{player:?} {:.0}",
            (0..games).map(accuracy).sum::<f64>() / games as f64
        )
    });
    println!(
        "{}, mean accuracy in {games} games: {}",
        kind.ruleset.name,
        means.join(", ")
    );
}
