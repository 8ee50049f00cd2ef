//! What is said of a first wave is checked on the real game, refills and all. What is said of later ones is about the
//! fruit in view, so it is checked on the rules with no refills.

use super::{after, spot, Board, Spot};
use crate::rows;
use quadrille::testing::rules::match3::{Event, Match3, Swap, Target, Wave};
use quadrille::testing::rules::{Game, Goal, Log, Move, Rules, Status};

fn waves(events: &[Event]) -> Vec<Wave> {
    events.iter().filter_map(Event::wave).cloned().collect()
}

fn in_view(position: &Match3, swap: Swap) -> (Match3, Vec<Wave>) {
    let mut log = Log::on();
    let settled = position.foresee(swap, &mut log);
    (settled, waves(&log.into_events()))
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

fn measure_first_wave(game: &dyn Game, mv: u32, merit: &str, goal: Option<&str>) -> Option<u64> {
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
        "saves-specials" => (wave.blasts.is_empty() && before.count(is_special) > 0).into(),
        _ => return None,
    })
}

pub fn measure(game: &dyn Game, mv: u32, merit: &str, goal: Option<&str>) -> Option<u64> {
    let (settled, waves) = in_view(game.timeline::<Match3>().now(), Swap::unpack(mv));
    let (before, board) = (Board::of(game), Board(rows(&settled.squares().to_string())));
    let mut sequels = settled.moves().into_iter().filter_map(|swap| {
        let mut log = Log::on();
        settled.after_first_wave(swap, &mut log);
        self::waves(&log.into_events()).pop()
    });
    let for_goals = |wave: &Wave| {
        let is_asked = |target: Target| {
            game.standing()
                .goals
                .iter()
                .any(|goal| goal.kind.name() == target.name())
        };
        wave.collected.iter().filter(|it| is_asked(it.1)).count() as u64
    };
    Some(match merit {
        "cascades" => waves.len() as u64 - 1,
        "joins-specials" => (has_two_specials_side_by_side(&board)
            && !has_two_specials_side_by_side(&before))
        .into(),
        "sets-up-special" => sequels.any(|wave| !wave.born.is_empty()).into(),
        "sets-up-goal" => {
            waves.iter().map(for_goals).sum::<u64>()
                + sequels.map(|it| for_goals(&it)).max().unwrap_or(0)
        }
        "stirs" => {
            let unlocked =
                |board: &Board, spot: Spot| item(board.at(spot)).trim_end_matches('l').to_string();
            board
                .spots()
                .into_iter()
                .filter(|&it| unlocked(&board, it) != unlocked(&before, it))
                .count() as u64
        }
        "opens-swaps" => sequels.count() as u64,
        _ => return measure_first_wave(game, mv, merit, goal),
    })
}
