//! How a level goes for the bots.

use crate::bots::{Bot, Coached};
use crate::draft::Draft;
use quadrille::testing::rules::Game;
use quadrille::testing::rules::{
    Error, LevelId, Result, Rng, Ruleset, Size, Status, Timeline, WrittenLevel,
};
use std::ops::Range;
use std::time::Instant;

#[derive(Clone)]
pub struct Effort {
    pub seeds: Range<u64>,
    /// The coach is slow, so it plays only this many of the deals.
    pub coach_games: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub games: u64,
    pub wins: u64,
    pub three_stars: u64,
}

pub fn percent(part: u64, whole: u64) -> u64 {
    (100 * part + whole / 2) / whole.max(1)
}

impl Record {
    fn add<G: Coached>(&mut self, end: &Timeline<G>) {
        self.games += 1;
        self.wins += u64::from(end.standing().status == Status::Won);
        self.three_stars += u64::from(end.standing().stars_earned() == 3);
    }

    pub fn won(self) -> u64 {
        percent(self.wins, self.games)
    }
}

pub struct Row {
    pub id: u32,
    pub world: String,
    pub idea: String,
    pub size: Size,
    /// Whether its deals differ.
    pub has_chance: bool,
    pub casual: Record,
    pub careful: Record,
    pub coach: Record,
    /// The deals that the dealer had to give more moves than the level states.
    pub lengthened: u64,
    /// The 99th percentile, in milliseconds.
    pub deal_time: f64,
}

pub fn deal<G: Coached>(file: &str, id: u32, seed: u64) -> Result<Timeline<G>> {
    let levels = WrittenLevel::all(file);
    let Some(level) = levels.iter().find(|level| level.id() == Some(LevelId(id))) else {
        return Err(Error::new(format!("no level has the number {id}")));
    };
    let dealt = level
        .spec(G::LEVEL_KEYS)
        .and_then(|spec| Ruleset::of::<G>().begin_level(&spec, seed)?.finish());
    let game = dealt.map_err(|fault| level.locate(G::NAME, &fault))?;
    Ok(game.timeline::<G>().clone())
}

fn check_solution(game: &dyn Game, seed: u64) -> Result<()> {
    match game.is_proved_fair() {
        true => Ok(()),
        false => Err(Error::new(format!(
            "the line for seed {seed} does not earn three stars"
        ))),
    }
}

fn size_of(board: &str) -> Size {
    let rows = board.split('/').count();
    let cells = board.split(['/', ',']).count();
    Size::new((cells / rows) as i32, rows as i32)
}

impl Row {
    pub const HEADING: &'static str =
        "level world        size casual careful 3-star  coach 3-star deal ms longer";

    pub fn measure<G: Coached>(file: &str, level: &WrittenLevel, effort: &Effort) -> Result<Self> {
        let id = level.id().map_or(0, |id| id.0);
        let first = deal::<G>(file, id, effort.seeds.start)?;
        let second = deal::<G>(file, id, effort.seeds.start + 1)?;
        let has_chance = first.now() != second.now() || first.now().is_left_to_chance();
        let coach_games = effort
            .coach_games
            .min(if has_chance { u64::MAX } else { 1 });
        let [mut casual, mut careful, mut coach] = [Record::default(); 3];
        let mut times = Vec::new();
        let mut limits = Vec::new();
        for seed in effort.seeds.clone() {
            let start = Instant::now();
            let game = deal::<G>(file, id, seed)?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            limits.push(game.standing().moves_left);
            check_solution(&game, seed)?;
            let mut rng = Rng::new(!seed);
            casual.add(&Bot::Casual.play(game.clone(), &mut rng));
            careful.add(&Bot::Careful.play(game.clone(), &mut rng));
            if coach.games < coach_games {
                coach.add(&Bot::Coach.play(game, &mut rng));
            }
        }
        times.sort_by(f64::total_cmp);
        let stated = Draft::find(file, id)?
            .value("moves")
            .and_then(|it| it.parse().ok());
        Ok(Self {
            id,
            world: level.world.into(),
            idea: level.idea().into(),
            size: size_of(&first.now().board()),
            has_chance,
            casual,
            careful,
            coach,
            lengthened: limits
                .iter()
                .filter(|&&it| stated.is_some() && it > stated)
                .count() as u64,
            deal_time: times[(times.len() - 1) * 99 / 100],
        })
    }
}

impl std::fmt::Display for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let coach = match self.coach.games {
            0 => format!("{:>13}", ""),
            games => format!(
                "{:>5}% {:>5}%",
                self.coach.won(),
                percent(self.coach.three_stars, games)
            ),
        };
        write!(
            f,
            "{:>5} {:<11} {:>5} {:>5}% {:>6}% {:>5}% {coach} {:>7.1} {:>6}  {}",
            self.id,
            self.world,
            self.size.to_string(),
            self.casual.won(),
            self.careful.won(),
            percent(self.careful.three_stars, self.careful.wins),
            self.deal_time,
            self.lengthened,
            self.idea
        )
    }
}
