//! Measures the generator and the Medley with the bots. See `docs/levels.md` and `docs/figures.md`.

use quadrille::testing::catalog::{self, GameKind, GAMES};
use quadrille::testing::making::{Demand, Verdict};
use quadrille::testing::medley::{self, Run, RunMove};
use quadrille::testing::rules::{Game, LevelId, Mode, Move, Rng, Status};
use std::collections::BTreeSet;
use std::time::Instant;

const USAGE: &str = "usage: making surprises|medley|finales FIRST-SEED COUNT [GAME|BOT]";
/// A Medley that has won this many boards is cut off.
const CUT: u32 = 60;
/// How often the careful bot plays each surprise, on deals that the generator never saw.
const TRIES: u64 = 10;

fn share<T: Copy + PartialOrd>(values: &mut [T], percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).expect("no figure is NaN"));
    values[(values.len() - 1) * percent / 100]
}

fn careful_wins(kind: &GameKind, mut game: Box<dyn Game>, seed: u64) -> bool {
    let (coach, mut rng) = ((kind.coach)(), Rng::new(seed));
    while let Some(mv) = coach
        .careful_move(&*game, &mut rng)
        .filter(|_| game.standing().status == Status::Playing)
    {
        game.play(mv).expect("the move is legal");
    }
    game.standing().status == Status::Won
}

fn surprises(kind: &'static GameKind, seeds: std::ops::Range<u64>) {
    let (mut texts, mut fair, mut times) = (BTreeSet::new(), 0, Vec::new());
    let by_difficulty = (1..=Mode::HARDEST_SURPRISE).map(|difficulty| {
        let (mode, mut wins, mut moves) = (Mode::Surprise(difficulty), 0, Vec::new());
        for seed in seeds.clone() {
            let start = Instant::now();
            let game = kind
                .ruleset
                .begin(&mode, seed)
                .and_then(|it| it.finish())
                .expect("a surprise is always found");
            times.push(start.elapsed().as_secs_f64());
            let level = kind
                .ruleset
                .read_blueprint(&game.record().head.blueprint)
                .expect("it was written so");
            let verdict = kind.maker.check(level.clone(), Demand::default());
            fair += usize::from(game.is_proved_fair() && matches!(verdict, Ok(Verdict::Fair(_))));
            moves.push(game.standing().moves_left.unwrap_or(0));
            let deal = |it| {
                kind.ruleset
                    .begin_made(&level, &mode, !seed - it)
                    .and_then(|it| it.finish())
                    .expect("it is fair")
            };
            wins += (0..TRIES)
                .filter(|&it| careful_wins(kind, deal(it), it))
                .count() as u64;
            texts.insert((level.spec.board.clone(), format!("{:?}", level.spec.goals)));
        }
        format!(
            "{}% in {}",
            100 * wins / (TRIES * (seeds.end - seeds.start)),
            share(&mut moves, 50)
        )
    });
    let by_difficulty = Vec::from_iter(by_difficulty).join(", ");
    let [median, p99, most] = [50, 99, 100].map(|percent| share(&mut times, percent));
    println!("{}: {} levels, {} different, {fair} fair; careful wins {by_difficulty}; {median:.2} s, {p99:.2} s at the 99th percentile, at most {most:.2} s", kind.ruleset.name, times.len(), texts.len());
}

/// Plays a Medley to its end. A bot never undoes, gives up a dead board, and chooses by lot.
fn play(mode: &Mode, bot: &str, seed: u64) -> Box<dyn Game> {
    let mut game = medley::RULESET
        .begin(mode, seed)
        .and_then(|it| it.finish())
        .expect("a Medley is always dealt");
    let (mut rng, mut coaches) = (
        Rng::new(!seed),
        Vec::from_iter(GAMES.iter().map(|kind| (kind.coach)())),
    );
    while !game.standing().status.is_over() && game.standing().score < CUT.into() {
        let run: &Run = game.now();
        let board = run.board().game();
        let coach = &mut coaches[GAMES
            .iter()
            .position(|it| it == run.board().kind)
            .unwrap_or(0)];
        let mv = match bot {
            _ if !run.offers().is_empty() => Some(RunMove::Choose(rng.below(run.offers().len()))),
            _ if board.moves().is_empty() => None,
            "casual" => rng.pick(&board.moves()).map(RunMove::Board),
            "careful" => coach
                .careful_move(board, &mut rng)
                .or(board.moves().pop())
                .map(RunMove::Board),
            _ => Some(RunMove::Board(coach.advise(board).mv)),
        };
        if game.play(mv.unwrap_or(RunMove::GiveUp).pack()).is_err() {
            game.play(RunMove::GiveUp.pack())
                .expect("a board in play can be given up");
        }
    }
    game
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let [task, first, count, only @ ..] = &words[..] else {
        return Err(USAGE.into());
    };
    let seeds =
        first.parse()?..first.parse::<u64>()? + count.parse::<std::num::NonZeroU64>()?.get();
    let bots = ["casual", "careful", "coach"]
        .into_iter()
        .filter(|bot| only.iter().all(|it| it == bot));
    match (task.as_str(), only) {
        ("surprises", []) => GAMES.iter().for_each(|kind| surprises(kind, seeds.clone())),
        ("surprises", [game]) => surprises(catalog::find(game)?, seeds),
        ("medley", _) => bots.for_each(|bot| {
            let mut scores = Vec::from_iter(
                seeds
                    .clone()
                    .map(|seed| play(&Mode::Run, bot, seed).standing().score),
            );
            println!(
                "{bot}: boards won at the 10th, 50th and 90th percentiles: {:?}",
                [10, 50, 90].map(|it| share(&mut scores, it))
            );
        }),
        ("finales", _) => bots.for_each(|bot| {
            let stars = |world| {
                let stars = Vec::from_iter(seeds.clone().map(|seed| {
                    play(&Mode::Level(LevelId(world)), bot, seed)
                        .standing()
                        .stars_earned()
                }));
                [1, 2, 3].map(|least| {
                    100 * stars.iter().filter(|&&it| it >= least).count() / stars.len()
                })
            };
            println!(
                "{bot}: percent with one, two and three stars: {:?}",
                Vec::from_iter((1..=8).map(stars))
            );
        }),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
