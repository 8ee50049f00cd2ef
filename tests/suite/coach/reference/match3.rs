//! Every swap is played out by the real rules, with refills that the coach has never seen.

use super::{after, spot, Board, Spot};
use crate::rows;
use quadrille::testing::rules::match3::{Event, Match3, Swap, Target, Wave};
use quadrille::testing::rules::{Game, Goal, Log, Move, Rng, Rules, Status};

const REFILLS: u64 = 40;

fn waves(events: &[Event]) -> Vec<Wave> {
    events.iter().filter_map(Event::wave).cloned().collect()
}

/// A cell's item and lock, and its floor, without its device.
fn parts(cell: &str) -> (&str, &str) {
    let cell = &cell[..cell
        .find(['<', '>', '^', '_', 'i', 'o', 't'])
        .unwrap_or(cell.len())];
    cell.split_at(cell.find(['j', 's', 'm']).unwrap_or(cell.len()))
}

fn item(cell: &str) -> &str {
    parts(cell).0
}

fn is_special(cell: &str) -> bool {
    item(cell).contains(['*', 'h', 'v', 'b', 'w'])
}

fn has_two_specials_side_by_side(board: &Board) -> bool {
    let ready = board.those(|it| is_special(it) && !item(it).ends_with('l'));
    ready
        .iter()
        .any(|&it| board.beside(it).iter().any(|other| ready.contains(other)))
}

fn sand_over_treasure(board: &Board, layout: &Board) -> u64 {
    let mut sand = 0;
    for (x, y) in layout.those(|it| it.contains('t')) {
        let size = layout.at((x, y)).rsplit('t').next().unwrap().as_bytes();
        let covers = |&(cx, cy): &Spot| {
            (x..x + i32::from(size[0] - b'0')).contains(&cx)
                && (y..y + i32::from(size[2] - b'0')).contains(&cy)
        };
        sand += board
            .spots()
            .into_iter()
            .filter(covers)
            .map(|it| parts(board.at(it)).1.matches('s').count() as u64)
            .sum::<u64>();
    }
    sand
}

/// Where a thing falls to next: through a burrow, or past holes.
fn fall_from(board: &Board, (x, y): Spot) -> Option<Spot> {
    if let Some((_, burrow)) = board.at((x, y)).split_once('i') {
        return board.those(|it| it.ends_with(&format!("o{burrow}"))).pop();
    }
    let mut below = (y + 1..).map(|y| (x, y));
    let next = below.find(|&it| board.get(it) != Some("#"))?;
    board
        .get(next)
        .filter(|it| !it.contains('o'))
        .and(Some(next))
}

pub fn at_once(game: &dyn Game, mv: u32, merit: &str, goal: Option<&str>) -> Option<u64> {
    let next = after(game, mv);
    let wave = waves(next.timeline::<Match3>().last_move()?.1).remove(0);
    let (before, board) = (Board::of(game), Board(rows(&wave.after.to_string())));
    let sum = |board: &Board, amount: fn(&str) -> usize| {
        board
            .spots()
            .into_iter()
            .map(|it| amount(board.at(it)) as u64)
            .sum::<u64>()
    };
    let taken =
        |amount: fn(&str) -> usize| sum(&before, amount).saturating_sub(sum(&board, amount));
    let makes = |letters: &[char]| {
        wave.born
            .iter()
            .any(|it| item(board.at((it.x, it.y))).contains(letters))
            .into()
    };
    let counted = |name: &str| {
        wave.collected
            .iter()
            .filter(|it| it.1.name() == name)
            .count() as u64
    };
    let text = game.move_text(mv);
    Some(match merit {
        "wins-outright" => {
            let is_met = |goal: &Goal| match goal.kind.name() {
                "score" => goal.have + wave.points >= goal.need,
                name => goal.have + counted(name) >= goal.need,
            };
            let has_won = next.standing().status == Status::Won;
            (has_won && game.standing().goals.iter().all(is_met)).into()
        }
        "fills-bar" => {
            let (now, then) = (game.standing().climb?, next.standing().climb?);
            (then.stage > now.stage && now.done + wave.points >= now.length).into()
        }
        "pairs-specials" => text
            .split('-')
            .all(|it| is_special(before.at(spot(it))))
            .into(),
        "makes-rainbow" => makes(&['*']),
        "makes-bomb" => makes(&['b']),
        "makes-bee" => makes(&['w']),
        "makes-stripe" => makes(&['h', 'v']),
        "collects" => counted(goal?),
        "hatches" => counted("chicks"),
        "spreads-jam" => {
            sum(&board, |it| parts(it).1.matches('m').count())
                - sum(&before, |it| parts(it).1.matches('m').count())
        }
        "clears-jelly" => taken(|it| parts(it).1.matches('j').count()),
        "cuts-ivy" => taken(|it| usize::from(item(it) == "y")),
        "unlocks" => taken(|it| usize::from(item(it).ends_with('l'))),
        "hits-crates" => taken(|it| {
            item(it)
                .strip_prefix('x')
                .map_or(0, |layers| layers.parse().unwrap())
        }),
        "breaks-fruit-crates" => taken(|it| usize::from(item(it).starts_with('f'))),
        "digs" => sand_over_treasure(&before, &before) - sand_over_treasure(&board, &before),
        "delivers" => taken(|it| usize::from(item(it) == "c")).min(1),
        "under-cargo" => {
            let cargo = board.those(|it| item(it) == "c").into_iter();
            let below = |spot| std::iter::successors(Some(spot), |&it| fall_from(&board, it));
            let ways = Vec::from_iter(cargo.flat_map(below));
            let is_on_the_way = |&spot: &Spot| ways.contains(&spot) && item(board.at(spot)) != "c";
            let cleared = wave.cleared.iter().map(|cell| (cell.x, cell.y));
            cleared.filter(is_on_the_way).count() as u64
        }
        "fires" if wave.blasts.is_empty() => 0,
        "fires" | "clears-fruit" => next.report().cleared?[0].len() as u64,
        _ => return None,
    })
}

pub fn at_rest(game: &dyn Game, mv: u32, merit: &str, goal: Option<&str>) -> Option<Vec<u64>> {
    let (before, swap) = (game.now::<Match3>(), Swap::unpack(mv));
    let amounts = (1000..1000 + REFILLS).map(|seed| {
        let (mut rest, mut log) = (before.clone(), Log::on());
        rest.play(swap, &mut Rng::new(seed), &mut log).unwrap();
        let events = log.into_events();
        measure_at_rest(before, &rest, &events, merit, goal)
            .or_else(|| at_once(game, mv, merit, goal))
    });
    amounts.collect()
}

/// Returns nothing for what only tells of the first wave, such as the special that it made.
fn measure_at_rest(
    start: &Match3,
    rest: &Match3,
    events: &[Event],
    merit: &str,
    goal: Option<&str>,
) -> Option<u64> {
    let [before, board] = [start, rest].map(|it| Board(rows(&it.board())));
    let (waves, goes_on) = (waves(events), !rest.moves().is_empty());
    let mut sequels = rest.moves().into_iter().map(|swap| {
        let (mut next, mut log) = (rest.clone(), Log::on());
        next.play(swap, &mut Rng::new(0), &mut log).unwrap();
        self::waves(&log.into_events()).remove(0)
    });
    let have = |position: &Match3, wanted: &dyn Fn(&str) -> bool| -> u64 {
        let goals = position.standing().goals.into_iter();
        goals
            .filter(|it| wanted(it.kind.name()))
            .map(|it| it.have)
            .sum()
    };
    let gained = |wanted: &dyn Fn(&str) -> bool| have(rest, wanted) - have(start, wanted);
    let layers = |board: &Board, floor: char| -> u64 {
        board
            .spots()
            .into_iter()
            .map(|it| parts(board.at(it)).1.matches(floor).count() as u64)
            .sum()
    };
    Some(match merit {
        "wins-outright" => (rest.standing().status == Status::Won).into(),
        "fills-bar" => (rest.climb()?.stage > start.climb()?.stage).into(),
        "collects" => gained(&|name| Some(name) == goal),
        "hatches" => gained(&|name| name == "chicks"),
        "clears-jelly" => layers(&before, 'j') - layers(&board, 'j'),
        "spreads-jam" => layers(&board, 'm') - layers(&before, 'm'),
        "digs" => sand_over_treasure(&before, &before) - sand_over_treasure(&board, &before),
        "cascades" => u64::from(waves.len() > 1),
        "saves-specials" => {
            let has_fired = waves.iter().any(|it| !it.blasts.is_empty());
            (goes_on && !has_fired && before.count(is_special) > 0).into()
        }
        "joins-specials" => (goes_on && has_two_specials_side_by_side(&board)).into(),
        "sets-up-special" => sequels.any(|wave| !wave.born.is_empty()).into(),
        "sets-up-goal" => {
            let counted = |wave: Wave| {
                wave.collected
                    .iter()
                    .filter(|it| it.1 != Target::Score)
                    .count() as u64
            };
            gained(&|name| name != "score") + sequels.map(counted).max().unwrap_or(0)
        }
        "stirs" => {
            let falls = events.iter().find_map(|event| match event {
                Event::Fell { steps, .. } => Some(steps.iter().map(|step| step.to)),
                _ => None,
            });
            std::collections::BTreeSet::from_iter(falls?).len() as u64
        }
        "opens-swaps" => rest.moves().len() as u64,
        _ => return None,
    })
}

/// Release 0.2.0 said of this swap that it saves the specials, though its cascade always fires one.
#[test]
fn a_special_that_the_cascade_fires_is_not_saved() {
    let board = "2,4,5,6,2,6,4,5/5,3,3,2,5,4,3,3/2,6,2,3,6,1,2,6/4,5,4,6,4,4,1,1/\
                 4,1,6,5,6,2,2,6/2,5,4,2,2,3,4,5/3,6,3,3,6,4,2,4/4,2h,3,5,2,3,2b,3";
    let game = crate::setup("match3", board, "");
    let mv = game
        .moves()
        .into_iter()
        .find(|&it| game.move_text(it) == "g6-g7");
    let saved = at_rest(&*game, mv.unwrap(), "saves-specials", None);
    assert_eq!(saved, Some(vec![0; REFILLS as usize]));
}
