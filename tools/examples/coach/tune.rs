//! Tunes the 2048 weights by self-play, with an evolution strategy.
//!
//! Whole games are slow and mostly easy, so a trial plays only the hard stretch before a great merge.

use quadrille::testing::coach::twenty48::{LineWeights, Twenty48Coach, Weights};
use quadrille::testing::coach::Coach;
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{joined, mix, LevelSpec, Log, Rng, Rules, Status};

/// Each gene's name, start and spread. The starts are near the figures of well-known expectimax players.
const GENES: [(&str, f64, f64); 14] = [
    ("death", 1_000_000.0, 0.6),
    ("margin", 3_000.0, 0.6),
    ("edge empty", 270.0, 0.6),
    ("edge merge", 1400.0, 0.5),
    ("edge rough", 30.0, 0.9),
    ("edge bulk", 35_000.0, 0.2),
    ("edge height", 470_000.0, 0.6),
    ("inner empty", 270.0, 0.6),
    ("inner merge", 1400.0, 0.5),
    ("inner rough", 30.0, 0.9),
    ("inner bulk", 35_000.0, 0.2),
    ("inner height", 470_000.0, 0.6),
    ("bulk power", 3.5, 0.1),
    ("height power", 4.0, 0.1),
];
/// Where trials start, and how many moves take them through the merge.
type Stretch = (&'static str, u32);
pub const EARLY: &[Stretch] = &[
    ("2048,.,.,./.,.,.,2/.,.,.,./.,.,.,.", 1000),
    ("4096,2048,.,./.,.,.,2/.,.,.,./.,.,.,.", 1000),
    ("4096,2048,1024,./.,.,.,2/.,.,.,./.,.,.,.", 530),
];
pub const LATE: &[Stretch] = &[
    ("8192,4096,2048,1024/.,.,.,2/.,.,.,./.,.,.,.", 590),
    ("8192,4096,2048,./.,.,.,2/.,.,.,./.,.,.,.", 1050),
    ("16384,4096,2048,1024/.,.,.,2/.,.,.,./.,.,.,.", 590),
];
pub const NARROW: &[Stretch] = &[("2,.,./.,.,./.,2,.", 260)];
const POPULATION: usize = 24;
const TRIALS: u64 = 36;
const EFFORT: i64 = 1;

type Genome = [f64; GENES.len()];

fn weights(genome: &Genome) -> Weights {
    let gene = |i: usize| GENES[i].1 * (GENES[i].2 * genome[i]).exp();
    let curve = |at_1024: f64, power: f64| {
        std::array::from_fn(|rank| (at_1024 * (rank as f64 / 10.0).powf(power)).round() as f32)
    };
    let lines = [2, 7].map(|i| LineWeights {
        empty: gene(i).round() as f32,
        merge: gene(i + 1).round() as f32,
        rough: gene(i + 2).round() as f32,
        bulk: curve(gene(i + 3), gene(12)),
        height: curve(gene(i + 4), gene(13)),
    });
    Weights {
        lines,
        death: gene(0).round() as f32,
        margin: gene(1).round() as f32,
    }
}

/// 1 for getting through the stretch, and a little for getting far.
fn trial(coach: &mut Twenty48Coach, stretches: &[Stretch], seed: u64) -> f64 {
    let (board, moves) = stretches[seed as usize % stretches.len()];
    let mut game = Twenty48::read(&LevelSpec::of(board)).expect("a valid board");
    let mut rng = Rng::new(mix(seed, 0x7e57));
    for turn in 0..moves {
        if game.standing().status == Status::Lost {
            return 0.2 * f64::from(turn) / f64::from(moves);
        }
        let mv = coach.opinion(&game, None).mv;
        game.play(mv, &mut rng, &mut Log::off())
            .expect("hints are legal");
    }
    1.0
}

fn file(weights: &Weights) -> String {
    let mut text = String::from(
        "// The 2048 coach's weights, written by: cargo run --profile tool --example coach -- tune-SITUATION\n",
    );
    text += &format!("death {}\nmargin {}\n", weights.death, weights.margin);
    for (name, line) in ["edge", "inner"].iter().zip(&weights.lines) {
        text += &format!(
            "{name} empty {} merge {} rough {}\n",
            line.empty, line.merge, line.rough
        );
        text += &format!(
            "{name} bulk {}\n{name} height {}\n",
            joined(line.bulk, " "),
            joined(line.height, " ")
        );
    }
    text
}

pub fn run(stretches: &[Stretch], generations: u64, path: &str) -> std::io::Result<()> {
    let mut mean: Genome = [0.0; GENES.len()];
    std::fs::write(path, file(&weights(&mean)))?;
    for generation in 0..generations {
        let mut rng = Rng::new(generation);
        let mut normal = || (0..12).map(|_| rng.below(1000) as f64 / 999.0).sum::<f64>() - 6.0;
        let steps: Vec<Genome> = (0..POPULATION / 2)
            .map(|_| [(); GENES.len()].map(|()| normal()))
            .collect();
        let fitness = |step: &Genome, sign: f64| {
            let mut coach = Twenty48Coach::new(
                [(); 3].map(|()| weights(&std::array::from_fn(|i| mean[i] + sign * step[i]))),
                EFFORT,
            );
            (0..TRIALS)
                .map(|i| trial(&mut coach, stretches, generation * TRIALS + i))
                .sum::<f64>()
                / TRIALS as f64
        };
        let results: Vec<_> = steps
            .iter()
            .map(|step| (fitness(step, 1.0), fitness(step, -1.0)))
            .collect();
        // Mirrored pairs give the slope; smaller steps late average the noise away.
        let rate = 9.0 / (1.0 + generation as f64 / 12.0) / steps.len() as f64 / 2.0;
        for (step, (plus, minus)) in steps.iter().zip(&results) {
            mean.iter_mut()
                .zip(step)
                .for_each(|(gene, step)| *gene += rate * (plus - minus) * step);
        }
        let average = results
            .iter()
            .map(|(plus, minus)| plus + minus)
            .sum::<f64>()
            / POPULATION as f64;
        let genes = GENES
            .iter()
            .zip(mean)
            .map(|(gene, value)| format!("{} {value:+.1}", gene.0));
        println!(
            "generation {generation}: fitness {average:.3}; {}",
            joined(genes, ", ")
        );
        std::fs::write(path, file(&weights(&mean)))?;
    }
    Ok(())
}
