//! Teaches the Blocks judges by self-play.
//!
//! A board's risk is the chance that the game ends soon after it, where each later tray counts for
//! a little less. So it should be the mean, over the next trays, of 1 for a tray that cannot be
//! placed and otherwise of the discounted risk of the best ending. That gives a signal at every
//! tray. Deaths are rare, so hard trays are drawn too often and weighted down, and play goes on
//! from the riskier endings.

use crate::network::{file_of, GlanceFit, Network};
use crate::survival::{full_set, is_woodokus};
use quadrille::testing::coach::blocks::{
    Board, Effort, Ending, Gauge, Judge, Layout, Search, PATTERNS, RISK_SCALE,
};
use quadrille::testing::rules::blocks::{all_pieces, Piece, Tray};
use quadrille::testing::rules::{Rng, Size};

const DISCOUNT: f32 = 0.85;
const TRAYS_PER_BOARD: usize = 8;
const BOARDS_PER_ROUND: usize = 4_000;
/// Each round learns from this many batches, drawn from the later half of all boards so far.
const BATCHES_PER_ROUND: usize = 400;
const BATCH: usize = 64;
const FIRST_RATE: f32 = 0.002;
/// The most by which one board may say that its risk was underrated.
const GREATEST_SURPRISE: f32 = 25.0;
const EFFORT: Effort = Effort {
    nodes: 240,
    finalists: 14,
};
/// The first rounds have only this glance to go by, which counts filled cells and edges.
const FIRST_GLANCE: [i32; PATTERNS] = [60, 0, 60, 0, 30, 0, 60, 60, 0, 0, 0, 0, 0, 0, 0, 0];
const ROUNDS_WITH_FIRST_GLANCE: usize = 8;

/// The columns and rows of a board that a judge learns on, and whether it has boxes.
type Kind = (i32, i32, bool);

const EIGHT: Kind = (8, 8, false);
const TEN: Kind = (10, 10, false);

/// What one judge learns on.
struct Syllabus {
    /// The kinds of board, which take turns.
    kinds: Vec<Kind>,
    rounds: usize,
    /// The risk from which a game is given up, so that few lessons go to boards that a good player
    /// never sees.
    hopeless: f32,
}

/// Teaches one judge, and writes it to `path`.
pub fn run(school: &str, rounds: Option<u64>, path: &str) -> std::io::Result<()> {
    let syllabus = |kinds: &[&[Kind]], usual: u64, hopeless| Syllabus {
        kinds: kinds.concat(),
        rounds: rounds.unwrap_or(usual) as usize,
        hopeless,
    };
    let judge = match school {
        "boxes" => teach::<2, 64>(&syllabus(&[&[(9, 9, true)]], 300, 0.05)),
        "small" => {
            let squares = [(5, 5, false), (6, 6, false), (6, 6, true), (7, 7, false)];
            teach::<2, 32>(&syllabus(&[&squares, &[(5, 9, false)]], 40, 1.0))
        }
        "medium" => {
            let others = [(9, 9, false), (6, 9, true), (6, 11, false)];
            teach::<2, 32>(&syllabus(&[&[EIGHT; 5], &others], 60, 0.4))
        }
        "large" => {
            let others = [
                (12, 12, false),
                (12, 12, true),
                (9, 12, true),
                (8, 12, false),
            ];
            teach::<3, 32>(&syllabus(&[&[TEN; 6], &others], 50, 0.05))
        }
        _ => return Err(std::io::Error::other("no such judge")),
    };
    std::fs::write(path, file_of(&judge))
}

/// One kind of board, with a game that is under way on it.
struct Table<const N: usize> {
    gauge: Gauge<N>,
    /// Each piece, with how often it is dealt.
    pieces: Vec<(Piece, f32)>,
    board: Board<N>,
    hopeless: f32,
}

/// A board, with what became of some trays on it.
struct Lesson<const N: usize> {
    table: usize,
    board: Board<N>,
    /// The weight of each tray, and the best board after it unless it could not be placed.
    outcomes: [(f32, Option<Board<N>>); TRAYS_PER_BOARD],
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds.max(-40.0)).exp())
}

fn chance_of(risk: i32) -> f32 {
    chance(risk as f32 / RISK_SCALE as f32)
}

/// Returns an index by lot, each as likely as its weight says.
fn by_weight(weights: &[f32], rng: &mut Rng) -> usize {
    let mut lot = weights.iter().sum::<f32>() * rng.below(1 << 20) as f32 / (1 << 20) as f32;
    let is_reached = |weight: &f32| {
        lot -= weight;
        lot < 0.0
    };
    weights.iter().position(is_reached).unwrap_or(0)
}

impl<const N: usize> Table<N> {
    /// A judge does not know the game's set, so it learns on a blend. With boxes that is Woodoku's
    /// pieces, and otherwise the usual ones, each with the rest of the full set now and then.
    fn new(&(columns, rows, has_boxes): &Kind, hopeless: f32) -> Self {
        let layout = Layout::new(Size::new(columns, rows), has_boxes);
        let share = |piece: Piece| match has_boxes {
            true if is_woodokus(piece) => (piece, 1.0),
            false if all_pieces().contains(&piece) => (piece, 1.0),
            _ => (piece, 0.25),
        };
        Self {
            hopeless,
            board: layout.empty(),
            gauge: Gauge::new(layout),
            pieces: full_set(has_boxes).iter().copied().map(share).collect(),
        }
    }

    fn endings(&self, tray: Tray, effort: Effort, judge: &Judge) -> Vec<Ending<N>> {
        let mut search = Search::new(&self.gauge, judge, self.board, (&tray, false), effort);
        let mut endings = search.run();
        endings.retain(|it| it.is_whole);
        endings
    }

    /// Tries some trays on the board, and goes on from one of them.
    fn play(
        &mut self,
        table: usize,
        judge: &Judge,
        fit: &mut GlanceFit,
        rng: &mut Rng,
    ) -> Lesson<N> {
        let (board, layout) = (self.board, &self.gauge.layout);
        let hardness = |piece| (2.0 + layout.count_places(&board, piece) as f32).powf(-0.75);
        let odds = Vec::from_iter(self.pieces.iter().map(|it| it.1 * hardness(it.0)));
        let ratio = odds.iter().sum::<f32>() / self.pieces.iter().map(|it| it.1).sum::<f32>();
        let (mut sequels, mut pulls) = (Vec::new(), Vec::new());
        let outcomes = [(); TRAYS_PER_BOARD].map(|()| {
            let drawn = [(); 3].map(|()| by_weight(&odds, rng));
            let weights = drawn.map(|index| ratio * self.pieces[index].1 / odds[index]);
            let weight: f32 = weights.iter().product();
            let tray = Tray(drawn.map(|index| Some(self.pieces[index].0)));
            let endings = self.endings(tray, EFFORT, judge);
            let best = endings.first().map(|it| (it.board, it.risk));
            if let Some((_, risk)) = best {
                pulls.push(weight * chance_of(risk));
                sequels.push(endings);
            }
            (weight, best.map(|it| it.0))
        });
        let lesson = Lesson {
            table,
            board,
            outcomes,
        };
        let is_hopeless = pulls.iter().sum::<f32>() > self.hopeless * TRAYS_PER_BOARD as f32;
        if is_hopeless || sequels.len() < TRAYS_PER_BOARD / 2 || rng.below(40) == 0 {
            self.board = layout.empty();
            return lesson;
        }
        let endings = &sequels[by_weight(&pulls, rng)];
        let [one, other] = [(); 2].map(|()| &endings[rng.below(endings.len())]);
        let measures = [one, other].map(|it| self.gauge.measures(&it.board));
        fit.note(&measures[0], &measures[1], one.risk - other.risk);
        // The judge must also know the boards that it would not choose, and those of a player.
        self.board = if rng.below(3) == 0 { one } else { &endings[0] }.board;
        if rng.below(12) == 0 {
            self.place_carelessly(judge, rng);
        }
        lesson
    }

    fn place_carelessly(&mut self, judge: &Judge, rng: &mut Rng) {
        let tray = Tray::from_iter(rng.pick(&self.pieces).map(|it| it.0));
        let effort = Effort {
            finalists: 40,
            ..EFFORT
        };
        let boards = Vec::from_iter(self.endings(tray, effort, judge).iter().map(|it| it.board));
        self.board = rng.pick(&boards).unwrap_or(self.board);
    }

    /// Notes the slope of a loss whose least is at the mean outcome, and which weighs a safe
    /// board's error by its ratio, as much as a crowded one's. Returns that slope.
    fn learn<const UNITS: usize>(
        &self,
        lesson: &Lesson<N>,
        judge: &Judge,
        network: &mut Network<UNITS>,
    ) -> f32 {
        let (mut weights, mut total) = (0.0, 0.0);
        for (weight, board) in lesson.outcomes {
            let risk = board.map(|it| judge.risk(&self.gauge.measures(&it)));
            weights += weight / TRAYS_PER_BOARD as f32;
            total +=
                weight / TRAYS_PER_BOARD as f32 * risk.map_or(1.0, |it| DISCOUNT * chance_of(it));
        }
        let mut slope = 0.0;
        network.note(&self.gauge.measures(&lesson.board), |log_odds| {
            slope = weights - GREATEST_SURPRISE.min(total / chance(log_odds));
            slope
        });
        slope
    }
}

fn teach<const N: usize, const UNITS: usize>(syllabus: &Syllabus) -> Judge {
    let (kinds, rounds) = (syllabus.kinds.iter(), syllabus.rounds);
    let mut rng = Rng::new(1);
    let mut tables = Vec::from_iter(kinds.map(|it| Table::<N>::new(it, syllabus.hopeless)));
    let (mut lessons, mut fit, mut network) = (Vec::new(), GlanceFit::default(), None);
    let mut judge = Judge {
        glance: FIRST_GLANCE,
        base: -4 * RISK_SCALE,
        units: Vec::new(),
    };
    for round in 0..rounds {
        for table in (0..tables.len()).cycle().take(BOARDS_PER_ROUND) {
            lessons.push(tables[table].play(table, &judge, &mut fit, &mut rng));
        }
        let measures = |it: &Lesson<N>| tables[it.table].gauge.measures(&it.board);
        let latest = Vec::from_iter(lessons.iter().rev().take(BOARDS_PER_ROUND).map(measures));
        let network = network.get_or_insert_with(|| Network::<UNITS>::new(&latest, &mut rng));
        let glance = Some(fit.solve()).filter(|_| round >= ROUNDS_WITH_FIRST_GLANCE);
        let rate = FIRST_RATE * (1.02 - round as f32 / rounds as f32).powi(2);
        let mut squares = 0.0;
        for batch in 1..=BATCHES_PER_ROUND {
            for _ in 0..BATCH {
                let lesson = &lessons[lessons.len() - 1 - rng.below(lessons.len() / 2)];
                squares += tables[lesson.table].learn(lesson, &judge, network).powi(2);
            }
            network.step(rate);
            if batch % 80 == 0 {
                judge = network.judge(glance.unwrap_or(FIRST_GLANCE));
            }
        }
        if round % 10 == 9 {
            let mut risks = Vec::from_iter(latest.iter().map(|it| judge.risk(it)));
            risks.sort_unstable();
            let at = |percent: usize| 1.0 / chance_of(risks[risks.len() * percent / 100]);
            println!(
                "round {}: mean square error {:.2}; risk 1 in {:.0}, {:.0} and {:.0} at the 10th, 50th and 90th percentiles",
                round + 1,
                squares / (BATCHES_PER_ROUND * BATCH) as f32,
                at(10),
                at(50),
                at(90),
            );
        }
    }
    judge
}
