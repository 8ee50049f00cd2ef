//! Sets the scores for a daily deal's medals, by letting bots play that very deal.

use super::{until_some, Bot, Careful};
use crate::rules::{mix, sort_by_key, Game, Judging, Medals, Rng, Ruling, Timeline};

/// The bots that play a daily deal to set its medals, each with the number of games that it plays.
/// The median scores of the last three bots set bronze, silver and gold.
const FIELD: [(Bot, u64); 4] = [
    (Bot::Casual, 7),
    (Bot::Relaxed, 5),
    (Bot::Careful, 7),
    (Bot::Keen, 1),
];
/// The least and the most score that a bronze medal may ask for, in percent of silver's. `GOLD`
/// does the same for gold. A lucky game must not put gold out of reach, nor an unlucky one give a
/// medal away.
const BRONZE: (u64, u64) = (70, 85);
const GOLD: (u64, u64) = (120, 150);
/// The score that the bots' best game must reach, in percent of the silver medal's. Otherwise the
/// deal is unfit to be a daily one, since skill would not tell in it.
const LEAST_GOLD: u64 = 108;
/// The most games of the bot that plays at random that may earn a medal. If more do, the deal is
/// unfit to be a daily one, since skill would not tell in it.
const MOST_CASUAL_MEDALS: usize = 2;
/// The most games of the careful bot that may jam before half of their moves are made. If more do,
/// the deal is unfit to be a daily one, since it would be over in a moment.
const MOST_EARLY_JAMS: usize = 3;

struct Finished {
    bot: Bot,
    score: u64,
    has_jammed_early: bool,
    /// The packed moves of the bot's game, which can serve as proof that its score is within reach.
    /// It is None unless the game used its whole move limit with no shuffle.
    line: Option<Vec<u32>>,
}

/// A game that one bot is playing on a daily deal, a move at a time, to help set the medals.
struct Run<G: Careful> {
    bot: Bot,
    game: Timeline<G>,
    rng: Rng,
    /// Whether the bot's next move is a random opening move. Each of a bot's games but its first
    /// opens at random, or all of them might be one and the same.
    opens_by_lot: bool,
}

impl<G: Careful> Run<G> {
    fn step(&mut self) -> Option<Finished> {
        let is_by_lot = std::mem::take(&mut self.opens_by_lot);
        let bot = if is_by_lot { Bot::Casual } else { self.bot };
        let mv = bot.choose(self.game.now(), &mut self.rng);
        if mv.is_some_and(|mv| self.game.play(mv).is_ok()) {
            return None;
        }
        let standing = self.game.standing();
        let moves_left = standing.moves_left.unwrap_or(0);
        let is_whole = moves_left == 0 && !standing.conduct.has_shuffled;
        Some(Finished {
            bot: self.bot,
            score: standing.score,
            has_jammed_early: moves_left as usize > self.game.record().cursor,
            line: is_whole.then(|| self.game.record().moves.clone()),
        })
    }
}

/// The bots that look for the best way to finish a daily deal, each with its number of games.
const FINISHERS: [(Bot, u64); 2] = [(Bot::Careful, 4), (Bot::Keen, 3)];

/// Has the bots play a daily deal on from its present position, and returns the moves of their best
/// game.
pub(super) fn best_finish<G: Careful>(start: &Timeline<G>) -> Vec<u32> {
    let mut best = (Vec::new(), start.standing().score);
    for (bot, games) in FINISHERS {
        for number in 0..games {
            let mut run = Run {
                bot,
                game: start.clone(),
                rng: Rng::new(number),
                opens_by_lot: false,
            };
            let score = until_some(|| run.step()).score;
            let record = run.game.record();
            if score >= best.1 {
                best = (
                    record.moves[start.record().cursor..record.cursor].into(),
                    score,
                );
            }
        }
    }
    best.0
}

pub(crate) fn judge<G: Careful>(game: &dyn Game) -> Judging {
    let opening = game.timeline::<G>().clone();
    let games = |(bot, games)| (0..games).map(move |number| (bot, number));
    let mut waiting = FIELD
        .into_iter()
        .flat_map(games)
        .map(move |(bot, number)| Run {
            bot,
            game: opening.clone(),
            rng: Rng::new(mix(bot as u64, number)),
            opens_by_lot: number > 0,
        });
    let mut running = waiting.next();
    let mut finished = Vec::new();
    Box::new(move || {
        let Some(run) = &mut running else {
            return Some(ruling(&finished).unwrap_or(Ruling::Unfit));
        };
        finished.push(run.step()?);
        running = waiting.next();
        let is_early_jam = |game: &&Finished| game.bot == Bot::Careful && game.has_jammed_early;
        (finished.iter().filter(is_early_jam).count() > MOST_EARLY_JAMS).then_some(Ruling::Unfit)
    })
}

fn ruling(games: &[Finished]) -> Option<Ruling> {
    let median = |bot: Bot| {
        let own = games.iter().filter(|game| game.bot == bot);
        let mut scores: Vec<u64> = own.map(|game| game.score).collect();
        sort_by_key(&mut scores, |&it| it);
        scores[scores.len() / 2]
    };
    let [_, bronze, silver, gold] = FIELD.map(|(bot, _)| median(bot));
    let share = |percent: u64| silver * percent / 100;
    let within = |score: u64, (least, most)| score.clamp(share(least), share(most));
    let whole = games.iter().filter(|game| game.line.is_some());
    let best = whole.max_by_key(|game| game.score)?;
    let gold = within(gold, GOLD).min(best.score);
    let medals = Medals::new([within(bronze, BRONZE), silver, gold].map(|it| it - it % 10))?;
    let is_given_away =
        |game: &&Finished| game.bot == Bot::Casual && medals.earned_by(game.score).is_some();
    if best.score < share(LEAST_GOLD)
        || games.iter().filter(is_given_away).count() > MOST_CASUAL_MEDALS
    {
        return None;
    }
    Some(Ruling::Medals(medals, best.line.clone()?))
}
