use super::{after, Board, Spot};
use quadrille::testing::rules::{Game, Status};

const WAYS: [(&str, Spot); 4] = [
    ("left", (-1, 0)),
    ("right", (1, 0)),
    ("up", (0, -1)),
    ("down", (0, 1)),
];

fn value(board: &Board, spot: Spot) -> u64 {
    board.at(spot).trim_end_matches('i').parse().unwrap_or(0)
}

fn tiles(board: &Board) -> Vec<Spot> {
    board.those(|it| it != "." && it != "#")
}

fn largest(board: &Board) -> u64 {
    tiles(board)
        .into_iter()
        .map(|it| value(board, it))
        .max()
        .unwrap_or(0)
}

/// The board after a slide and before the new tile.
fn slid(game: &dyn Game, mv: u32) -> Board {
    let next = after(game, mv);
    let mut board = Board::of(&*next);
    for cell in next.report().spawned.unwrap_or_default() {
        board.set((cell.x, cell.y), ".");
    }
    board
}

/// What the merges made, worked out from the tiles that have gone, the smallest first.
fn made(before: &Board, after: &Board) -> Vec<u64> {
    let count = |board: &Board, size: u64| {
        tiles(board)
            .into_iter()
            .filter(|&it| value(board, it) == size)
            .count()
    };
    let (mut made, mut of_this_size) = (Vec::new(), 0);
    for size in (1..=largest(before).ilog2()).map(|rank| 1 << rank) {
        of_this_size = (count(before, size) + of_this_size - count(after, size)) / 2;
        made.extend(vec![2 * size; of_this_size]);
    }
    made
}

/// On a board with no stone or ice.
fn can_slide(board: &Board, (dx, dy): Spot) -> bool {
    tiles(board).into_iter().any(|(x, y)| {
        let ahead = board.get((x + dx, y + dy));
        ahead == Some(".") || ahead == board.get((x, y))
    })
}

fn spawns(board: &Board) -> Vec<(Board, u64)> {
    let with = |spot: Spot, (tile, tenths): (&str, u64)| {
        let mut board = board.clone();
        board.set(spot, tile);
        (board, tenths)
    };
    let free = board.those(|it| it == ".").into_iter();
    free.flat_map(|spot| [with(spot, ("2", 9)), with(spot, ("4", 1))])
        .collect()
}

/// In thousandths.
fn risk(board: &Board) -> u64 {
    let spawns = spawns(board);
    let jams = spawns
        .iter()
        .filter(|(it, _)| !WAYS.iter().any(|way| can_slide(it, way.1)));
    200 * jams.map(|it| it.1).sum::<u64>() / spawns.len() as u64
}

/// Whether the tile in this corner stays there, as it is or doubled.
fn holds_corner(board: &Board, (x, y): Spot, (dx, dy): Spot) -> bool {
    let line = (0..)
        .map(|i| (x + i * dx, y + i * dy))
        .take_while(|&it| board.get(it).is_some());
    let line = Vec::from_iter(line.map(|it| value(board, it)));
    !line.contains(&0) && line.windows(2).all(|pair| pair[0] != pair[1])
}

fn staircase(board: &Board, top: Spot) -> u64 {
    let below = board
        .beside(top)
        .into_iter()
        .filter(|&it| 2 * value(board, it) == value(board, top));
    1 + below.map(|it| staircase(board, it)).max().unwrap_or(0)
}

fn corners(board: &Board) -> Vec<Spot> {
    let is_anchor = |&it: &Spot| board.beside(it).len() == 2 && value(board, it) == largest(board);
    tiles(board).into_iter().filter(is_anchor).collect()
}

fn measure_corner(before: &Board, board: &Board, merit: &str) -> Option<u64> {
    let (were, are) = (corners(before), corners(board));
    let size_if = |holds: bool| if holds { largest(board) } else { 0 };
    let leaves_a_way = |corner: Spot| {
        let is_safe = |it: &Board, way| can_slide(it, way) && holds_corner(it, corner, way);
        spawns(board)
            .iter()
            .all(|(it, _)| WAYS.iter().any(|way| is_safe(it, way.1)))
    };
    let has_full_edge = |&(x, y): &Spot| {
        let mut inwards = WAYS
            .iter()
            .filter(|(_, (dx, dy))| board.get((x + dx, y + dy)).is_some());
        inwards.any(|way| holds_corner(board, (x, y), way.1))
    };
    let mut kept = are.iter().copied().filter(|it| were.contains(it));
    Some(match merit {
        "keeps-corner" => size_if(kept.count() > 0).min(largest(before)),
        "to-corner" => size_if(were.is_empty() && !are.is_empty()),
        "never-forced" => size_if(kept.any(leaves_a_way)),
        "fills-edge" => size_if(are.iter().any(has_full_edge)),
        _ => return None,
    })
}

pub fn at_once(game: &dyn Game, mv: u32, merit: &str) -> Option<u64> {
    let luck_decides = ["traps-fewer", "keeps-outside", "smooths", "keeps-order"].contains(&merit);
    measure(game, mv, slid(game, mv), merit).filter(|_| !luck_decides)
}

/// A puzzle's next tile is known. Otherwise each tile that may come is listed as often as it is likely.
pub fn at_rest(game: &dyn Game, mv: u32, merit: &str) -> Option<Vec<u64>> {
    // These tell of what the slide did, or allow for the new tile themselves.
    let is_settled = [
        "cannot-jam",
        "risks-less",
        "never-forced",
        "makes",
        "frees-cells",
    ]
    .contains(&merit);
    if is_settled || game.is_puzzle() {
        return at_once(game, mv, merit).map(|amount| vec![amount]);
    }
    let boards = spawns(&slid(game, mv)).into_iter();
    let amounts =
        boards.flat_map(|(board, tenths)| vec![measure(game, mv, board, merit); tenths as usize]);
    amounts.collect()
}

fn measure(game: &dyn Game, mv: u32, board: Board, merit: &str) -> Option<u64> {
    let before = Board::of(game);
    let size = |spot: Spot| value(&board, spot);
    let those = |wanted: &dyn Fn(Spot) -> bool| {
        Vec::from_iter(tiles(&board).into_iter().filter(|&it| wanted(it)))
    };
    let paired = those(&|it| {
        board
            .beside(it)
            .into_iter()
            .any(|other| size(other) == size(it))
    });
    let is_out_of_order = |(x, y): Spot| {
        [(1, 0), (0, 1)].into_iter().any(|(dx, dy)| {
            let sides = [(x - dx, y - dy), (x + dx, y + dy)];
            let all = |order| {
                sides
                    .iter()
                    .all(|&it| board.get(it).is_some() && size(it).cmp(&size((x, y))) == order)
            };
            all(std::cmp::Ordering::Less) || all(std::cmp::Ordering::Greater)
        })
    };
    let steps_around = |spot: Spot| -> u64 {
        let others = board.beside(spot).into_iter().filter(|&it| size(it) > 0);
        others
            .map(|it| u64::from(size(it).ilog2().abs_diff(size(spot).ilog2())))
            .sum()
    };
    let is_ice = |tile: &str| tile.ends_with('i');
    Some(match merit {
        "wins" => (after(game, mv).standing().status == Status::Won).into(),
        "thaws" => before.count(is_ice) - board.count(is_ice),
        "cannot-jam" => (risk(&board) == 0).into(),
        "risks-less" => risk(&board),
        "makes" => made(&before, &board).pop().unwrap_or(0),
        "frees-cells" => (tiles(&before).len() - tiles(&board).len()) as u64,
        "lines-up" => paired.into_iter().map(size).max().unwrap_or(0),
        "readies-pairs" => paired.len() as u64,
        "staircase" => {
            let tops = those(&|it| size(it) == largest(&board)).into_iter();
            tops.map(|top| staircase(&board, top))
                .max()
                .filter(|&steps| steps >= 3)
                .unwrap_or(0)
        }
        "traps-fewer" => those(&|it| {
            board
                .beside(it)
                .into_iter()
                .all(|other| size(other) > size(it))
        })
        .len() as u64,
        "keeps-outside" => {
            those(&|it| board.beside(it).len() == 4 && 4 * size(it) >= largest(&board)).len() as u64
        }
        "smooths" => tiles(&board).into_iter().map(steps_around).sum(),
        "keeps-order" => those(&is_out_of_order).len() as u64,
        "nears-flag" => {
            let (flag, wanted) = (game.details().mark?, game.standing().goals.last()?.need);
            let distances = those(&|it| size(it) == wanted).into_iter();
            distances
                .map(|(x, y)| u64::from(x.abs_diff(flag.x) + y.abs_diff(flag.y)))
                .min()
                .unwrap_or(u64::MAX)
        }
        _ => return measure_corner(&before, &board, merit),
    })
}
