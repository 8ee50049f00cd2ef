//! Measures how the bots fare in a Classic.
//!
//! Usage: classics GAME "KEYS" FIRST_SEED GAMES [COACH_GAMES]

#[path = "levels/bots.rs"]
#[allow(dead_code)]
mod bots;

use bots::{Bot, Coached};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::link::Link;
use quadrille::testing::rules::match3::Match3;
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{Rng, Ruleset};
use std::any::Any;
use std::ops::Range;
use std::time::Instant;

/// A run is cut off after this many moves.
const CUT: usize = 2000;
const AWKWARD: [&str; 3] = [".xx/.x./xx.", "xx./.x./.xx", "xxx/.x./.x."];

fn share<T: Copy + PartialOrd>(values: &mut [T], percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).expect("no figure is NaN"));
    values[(values.len() - 1) * percent / 100]
}

/// What has been dealt and placed in Blocks.
#[derive(Default)]
struct Pieces {
    dealt: usize,
    /// The five-cell S, Z and T shapes among those dealt.
    awkward: usize,
    placed: usize,
    emptied_boards: usize,
}

impl Pieces {
    fn note_move(&mut self, position: &dyn Any) {
        let Some(position) = position.downcast_ref::<Blocks>() else {
            return;
        };
        self.placed += 1;
        self.emptied_boards += usize::from(position.field().is_empty());
    }

    /// Counts the tray if none of it has been placed yet.
    fn note_tray(&mut self, position: &dyn Any) {
        let tray = position.downcast_ref::<Blocks>().map(|it| it.tray().0);
        let Some([Some(first), Some(second), Some(third)]) = tray else {
            return;
        };
        for piece in [first, second, third] {
            let is_turned = |shape: &str| (0..4).any(|it| piece.turned(it).to_string() == shape);
            self.dealt += 1;
            self.awkward += usize::from(AWKWARD.into_iter().any(is_turned));
        }
    }

    fn figures(&self) -> String {
        let pace = match self.emptied_boards {
            _ if self.dealt == 0 => return String::new(),
            0 => format!("no emptied board in {} pieces", self.placed),
            boards => format!(
                "{} pieces for each emptied board",
                self.placed.div_ceil(boards)
            ),
        };
        let share = 100.0 * self.awkward as f64 / self.dealt as f64;
        format!("; five-cell S, Z and T {share:.1}%; {pace}")
    }
}

fn measure<G: Coached>(keys: &str, bot: Bot, seeds: Range<u64>) -> String {
    let (mut scores, mut turns, mut stages, mut times, mut ended) =
        (vec![], vec![], vec![], vec![], 0);
    let mut pieces = Pieces::default();
    for seed in seeds.clone() {
        let dealt = Ruleset::of::<G>()
            .deal(keys, seed)
            .expect("the keys are a mode");
        let (mut game, mut rng, mut coach) = (
            dealt.timeline::<G>().clone(),
            Rng::new(!seed),
            G::Coach::default(),
        );
        while !game.standing().status.is_over() && game.record().cursor < CUT {
            let (mv, stage) = (
                bot.choose(game.now(), &mut coach, &mut rng),
                game.standing().climb.map(|it| it.stage),
            );
            pieces.note_tray(game.now());
            let start = Instant::now();
            game.play(mv).expect("listed moves are legal");
            let taken = start.elapsed();
            pieces.note_move(game.now());
            // Where there are stages, only the moves that deal one are of interest.
            if stage.is_none() || stage != game.standing().climb.map(|it| it.stage) {
                times.push(1000.0 * taken.as_secs_f64());
            }
        }
        ended += usize::from(game.standing().status.is_over());
        scores.push(game.standing().score);
        turns.push(game.record().cursor);
        stages.push(game.standing().climb.map_or(0, |it| it.stage));
    }
    times.push(0.0);
    format!(
        "score {} / {} / {}; moves {}; stage {}; ended {ended} of {}; dealing move at the 99th percentile {:.1} ms{}",
        share(&mut scores, 10),
        share(&mut scores, 50),
        share(&mut scores, 90),
        share(&mut turns, 50),
        share(&mut stages, 50),
        seeds.count(),
        share(&mut times, 99),
        pieces.figures(),
    )
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [game, keys, numbers @ ..] = &arguments[..] else {
        panic!("usage: see tools/examples/classics.rs")
    };
    let numbers = Vec::from_iter(
        numbers
            .iter()
            .map(|it| it.parse::<u64>().expect("a number")),
    );
    let measure = match game.as_str() {
        "link" => measure::<Link>,
        "match3" => measure::<Match3>,
        "blocks" => measure::<Blocks>,
        _ => measure::<Twenty48>,
    };
    println!("Scores are at the 10th, 50th and 90th percentiles. Moves and stages are medians.");
    let (first, games) = (numbers[0], numbers[1]);
    let coach_games = numbers.get(2).copied().unwrap_or(games);
    for (name, bot, games) in [
        ("casual", Bot::Casual, games),
        ("careful", Bot::Careful, games),
        ("coach", Bot::Coach, coach_games),
    ] {
        if games > 0 {
            println!("{name}: {}", measure(keys, bot, first..first + games));
        }
    }
}
