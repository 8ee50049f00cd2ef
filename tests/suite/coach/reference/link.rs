use super::{after, spot, Board, Spot};
use quadrille::testing::rules::link::{Event, Link};
use quadrille::testing::rules::{Condition, Game};
use std::collections::{BTreeMap, BTreeSet};

fn ends(game: &dyn Game, mv: u32) -> Option<[Spot; 2]> {
    let text = game.move_text(mv);
    text.split_once('-').map(|(a, b)| [spot(a), spot(b)])
}

fn pairs(game: &dyn Game) -> Vec<[Spot; 2]> {
    // A rescue that has just ended lists no move, though tiles may link.
    let pairs = game.timeline::<Link>().now().pairs().into_iter();
    pairs.map(|(a, b)| [(a.x, a.y), (b.x, b.y)]).collect()
}

/// A Rush goes on by itself. This tells whether the last move cleared its board, or left it to be shuffled.
pub fn outcome_in_rush(game: &dyn Game) -> Option<bool> {
    game.standing().clock?;
    let events = game.timeline::<Link>().last_move()?.1;
    events.iter().find_map(|event| match event {
        Event::Dealt => Some(true),
        Event::Shuffled => Some(false),
        _ => None,
    })
}

/// Where each tile that fell had been.
fn origins(next: &dyn Game) -> BTreeMap<Spot, Spot> {
    let mut origins = BTreeMap::new();
    for event in next.timeline::<Link>().last_move().unwrap().1 {
        if let Event::Fell { from, to } = event {
            let from = (from.x, from.y);
            let origin = origins.remove(&from).unwrap_or(from);
            origins.insert((to.x, to.y), origin);
        }
    }
    origins
}

/// Whether this kind's pairs can follow one another until the chain has this length.
fn can_chain(game: &dyn Game, kind: &str, length: u8) -> bool {
    let board = Board::of(game);
    let is_of_kind = |&mv: &u32| ends(game, mv).is_some_and(|[a, _]| board.at(a) == kind);
    let mut sequels = game.moves().into_iter().filter(is_of_kind);
    game.standing().conduct.longest_chain >= length
        || sequels.any(|mv| can_chain(&*after(game, mv), kind, length))
}

/// Whether this kind's pairs, one after another, can take all of it off.
fn can_finish(game: &dyn Game, kind: &str) -> bool {
    let board = Board::of(game);
    let is_of_kind = |&mv: &u32| ends(game, mv).is_some_and(|[a, _]| board.at(a) == kind);
    let mut sequels = game.moves().into_iter().filter(is_of_kind);
    let left = board.count(|tile| tile.trim_end_matches('i') == kind);
    // After its last pair, a Rush has a new board.
    left == 0
        || left == 2 && sequels.clone().next().is_some()
        || sequels.any(|mv| can_finish(&*after(game, mv), kind))
}

pub fn measure(game: &dyn Game, mv: u32, merit: &str) -> Option<u64> {
    // A Rush would go straight on to a shuffle or a new board.
    if game.standing().clock.is_some() {
        let keys = game.keys().replace("rush=on", "");
        return measure(&*crate::setup("link", &game.board(), &keys), mv, merit);
    }
    let next = after(game, mv);
    let (before, board) = (Board::of(game), Board::of(&*next));
    let kind = before.at(ends(game, mv)?[0]);
    let is_of_kind = |tile: &str| tile.trim_end_matches('i') == kind;
    let origins = origins(&*next);
    let origin = |spot: Spot| origins.get(&spot).copied().unwrap_or(spot);
    let were_free: BTreeSet<Spot> = pairs(game).concat().into_iter().collect();
    let are_free: BTreeSet<Spot> = pairs(&*next).concat().into_iter().map(origin).collect();
    let freed = Vec::from_iter(are_free.difference(&were_free).copied());
    let position = game.timeline::<Link>().now();
    let is_caged = |&(x, y): &Spot| {
        position.is_to_be_freed(position.slots()[quadrille::testing::rules::Cell { x, y }])
    };
    let gone = |wanted: fn(&str) -> bool| before.count(wanted) - board.count(wanted);
    let is_free_tile = |tile: &str| !tile.ends_with('i') && !tile.starts_with(['.', '#', 'g']);
    let has_met_its_match = |&spot: &Spot| {
        board.beside(spot).into_iter().any(|other| {
            board.at(other) == board.at(spot)
                && !before.beside(origin(spot)).contains(&origin(other))
        })
    };
    Some(match merit {
        "clears-board" => (board.count(|it| !it.starts_with(['.', '#', 'g'])) == 0).into(),
        "rescues" => is_caged(&ends(game, mv)?[0]).into(),
        "chains" => {
            let mut lengths = game
                .standing()
                .stars?
                .0
                .into_iter()
                .filter_map(|it| match it {
                    Condition::Chain(length) if length > game.standing().conduct.longest_chain => {
                        Some(length)
                    }
                    _ => None,
                });
            lengths
                .find(|&length| can_chain(&*next, kind, length))
                .map_or(0, u64::from)
        }
        "opens-gates" => gone(|it| it.starts_with('g')),
        "thaws" => gone(|it| it.ends_with('i')),
        "frees-hearts" => freed.iter().any(is_caged).into(),
        "frees-keys" => freed
            .iter()
            .any(|&it| before.at(it).starts_with('k'))
            .into(),
        "frees-tiles" => freed.len() as u64,
        // The rules' own count of the tiles on each cage's clearest path.
        "clears-way" => next.timeline::<Link>().now().in_way_of_rescue() as u64,
        "falls-together" => board
            .those(is_free_tile)
            .into_iter()
            .filter(has_met_its_match)
            .count() as u64,
        "last-of-kind" => (board.count(is_of_kind) == 0).into(),
        "finishes-kind" => (board.count(is_of_kind) <= 4 && can_finish(&*next, kind)).into(),
        "opens-pairs" => pairs(&*next).len() as u64,
        _ => return None,
    })
}
