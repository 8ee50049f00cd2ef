//! Whether daily deals are fair, and skill tells in them.

use quadrille::testing::catalog;
use quadrille::testing::coach::{self, Bot, Careful, Coach};
use quadrille::testing::rules::{Date, Medal, Medals, Rng, Rules, Timeline, WEEKDAYS};
use std::time::Instant;

struct Day {
    weekday: usize,
    milliseconds: f64,
    medals: Medals,
    casual: u64,
    careful: u64,
    coach: Option<u64>,
    /// Whether the relaxed bot got through with no jam and no shuffle.
    is_gentle: bool,
    /// The careful bot's choice of moves, on average.
    choice: f64,
}

fn play<G: Careful>(
    opening: &Timeline<G>,
    mut choose: impl FnMut(&G) -> Option<G::Move>,
) -> Timeline<G> {
    let mut game = opening.clone();
    while !game.standing().status.is_over() {
        let mv = choose(game.now()).expect("a game in play has a move");
        game.play(mv).expect("listed moves are legal");
    }
    game
}

fn measure<C: Coach>(day: Date, with_coach: bool) -> Day {
    let ruleset = catalog::find(C::Game::NAME).expect("it is a game").ruleset;
    let start = Instant::now();
    let dealt = ruleset.deal(&format!("daily={day}"), 0);
    let milliseconds = 1000.0 * start.elapsed().as_secs_f64();
    let dealt = dealt.unwrap_or_else(|error| panic!("{day}: {error}"));
    let medals = dealt.medals().expect("a daily has medals");
    let opening = dealt.timeline::<C::Game>();

    let mut line = opening.solution().expect("gold is known").into_iter();
    let golden = play(opening, |_| line.next());
    let end = golden.standing();
    assert_eq!(medals.earned_by(end.score), Some(Medal::Gold), "{day}");
    assert!(
        end.moves_left.unwrap_or(0) == 0 && !end.conduct.has_shuffled,
        "{day}"
    );

    // No judge's bot has these seeds.
    let mut rng = Rng::new(day.0 as u64);
    let mut by = |bot: Bot| play(opening, |position| bot.choose(position, &mut rng));
    let [casual, relaxed, careful] = [Bot::Casual, Bot::Relaxed, Bot::Careful].map(&mut by);
    let relaxed = relaxed.standing();
    let turns = careful.record().cursor;
    let choices = (0..turns).map(|turn| careful.position_at(turn).moves().len());
    let mut coach = C::default();
    let mut hint = |position: &C::Game| Some(coach.opinion(position, None).mv);
    Day {
        weekday: day.weekday() as usize,
        milliseconds,
        medals,
        casual: casual.standing().score,
        careful: careful.standing().score,
        coach: with_coach.then(|| play(opening, &mut hint).standing().score),
        is_gentle: relaxed.moves_left.unwrap_or(0) == 0 && !relaxed.conduct.has_shuffled,
        choice: choices.sum::<usize>() as f64 / turns as f64,
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// Returns whether the targets are met.
fn print_row(name: &str, days: &[&Day]) -> bool {
    let earns = |medal: Medal, score: fn(&Day) -> Option<u64>| {
        let earned = |day: &&Day| Some(day.medals.earned_by(score(day)?) >= Some(medal));
        100.0 * mean(days.iter().filter_map(earned).map(f64::from))
    };
    let casual = earns(Medal::Bronze, |day| Some(day.casual));
    let careful = earns(Medal::Silver, |day| Some(day.careful));
    let coach = [Medal::Silver, Medal::Gold].map(|medal| earns(medal, |day| day.coach));
    let coach = match coach {
        [silver, _] if silver.is_nan() => String::new(),
        [silver, gold] => format!("; coach silver {silver:3.0}%, gold {gold:3.0}%"),
    };
    let average = |of: &dyn Fn(&Day) -> f64| mean(days.iter().map(|day| of(day)));
    let score = |day: &Day, medal| day.medals.score(medal) as f64;
    let silver = average(&|day| score(day, Medal::Silver));
    let lead = 100.0 * average(&|day| score(day, Medal::Gold) / score(day, Medal::Silver) - 1.0);
    let gentle = 100.0 * average(&|day| day.is_gentle.into());
    let choice = average(&|day| day.choice);
    let mut times: Vec<f64> = days.iter().map(|day| day.milliseconds).collect();
    times.sort_by(f64::total_cmp);
    let [usual, slow] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name:>10}: casual bronze {casual:3.0}%, careful silver {careful:3.0}%, gold +{lead:2.0}% over \
         {silver:5.0}; relaxed gets through {gentle:3.0}%, \
         {choice:5.1} moves to choose from; {usual:3.0} ms, p99 {slow:3.0}{coach}"
    );
    casual < 20.0 && (30.0..=70.0).contains(&careful) && lead >= 15.0
}

/// The coach plays the first `coached` days. Returns whether every whole year meets the targets.
fn report<C: Coach>(days: u64, coached: u64) -> bool {
    const YEAR: usize = 365;
    let first = Date::new(2027, 1, 1);
    let measure = |number: u64| measure::<C>(Date(first.0 + number as i32), number < coached);
    let measured = Vec::from_iter((0..days).map(measure));
    let all: Vec<&Day> = measured.iter().collect();
    for (weekday, name) in WEEKDAYS.into_iter().enumerate() {
        let days = all.iter().copied().filter(|day| day.weekday == weekday);
        print_row(name, &Vec::from_iter(days));
    }
    let mut are_met = true;
    for (number, year) in (1..).zip(all.chunks_exact(YEAR)) {
        are_met &= print_row(&format!("year {number}"), year);
    }
    print_row(C::Game::NAME, &all) && are_met
}

pub fn report_on(game: &str, days: u64, coached: u64) -> bool {
    let report: fn(u64, u64) -> bool = match game {
        "link" => report::<coach::link::LinkCoach>,
        "match3" => report::<coach::match3::Match3Coach>,
        "2048" => report::<coach::twenty48::Twenty48Coach>,
        _ => report::<coach::blocks::BlocksCoach>,
    };
    report(days, coached)
}
