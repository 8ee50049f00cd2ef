use super::{after, spot, Board, Spot};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::{Game, Status};

type Shape = Vec<(Spot, char)>;

fn shape(text: &str, turns: usize) -> Shape {
    let mut cells = Shape::new();
    for (y, row) in (0..).zip(text.split('/')) {
        cells.extend(
            (0..)
                .zip(row.chars())
                .filter(|it| it.1 != '.')
                .map(|(x, letter)| ((x, y), letter)),
        );
    }
    for _ in 0..turns {
        let bottom = cells.iter().map(|((_, y), _)| *y).max().unwrap();
        cells
            .iter_mut()
            .for_each(|(spot, _)| *spot = (bottom - spot.1, spot.0));
    }
    cells
}

fn moved(shape: &Shape, (dx, dy): Spot) -> Shape {
    shape
        .iter()
        .map(|&((x, y), letter)| ((x + dx, y + dy), letter))
        .collect()
}

fn places(board: &Board, shape: &Shape) -> Vec<Shape> {
    let places = board.spots().into_iter().map(|corner| moved(shape, corner));
    places
        .filter(|cells| cells.iter().all(|it| board.get(it.0) == Some(".")))
        .collect()
}

fn filled(board: &Board, cells: &Shape) -> Board {
    let mut board = board.clone();
    for &(spot, letter) in cells {
        board.set(spot, format!("1{letter}").trim_end_matches('x'));
    }
    board
}

/// Every row and column, and every box if they count.
fn lines(board: &Board, has_boxes: bool) -> Vec<Vec<Spot>> {
    let groups: [fn(Spot) -> i32; 3] = [|it| it.0, |it| it.1, |it| it.0 / 3 + it.1 / 3 * 4];
    let mut lines = Vec::new();
    for group in &groups[..2 + usize::from(has_boxes)] {
        let members =
            |number| Vec::from_iter(board.spots().into_iter().filter(|&it| group(it) == number));
        lines.extend((0..16).map(members).filter(|line| !line.is_empty()));
    }
    lines
}

fn gaps(board: &Board, line: &[Spot]) -> usize {
    line.iter().filter(|&&it| board.at(it) == ".").count()
}

pub fn measure(game: &dyn Game, mv: u32, merit: &str) -> Option<u64> {
    let (text, tray, keys) = (game.move_text(mv), game.details().tray?, game.keys());
    let (piece, corner) = text.split_once('@')?;
    let mut tray = Vec::from_iter(tray.split('+'));
    let taken = tray.remove(piece[..1].parse::<usize>().ok()? - 1);
    tray.retain(|&it| it != "-");
    let cells = moved(&shape(taken, piece.len() - 1), spot(corner));
    let turns = if keys.contains("rotate=on") { 4 } else { 1 };

    let (before, next) = (Board::of(game), after(game, mv));
    let (dropped, board) = (filled(&before, &cells), Board::of(&*next));
    let lines = lines(&board, keys.contains("boxes=on"));
    let full = |board: &Board| lines.iter().filter(|line| gaps(board, line) == 0).count() as u64;
    let gone = |wanted: fn(&str) -> bool| dropped.count(wanted) - board.count(wanted);
    let fits = |text: &str| !places(&board, &shape(text, 0)).is_empty();
    let free_sides = |board: &Board, spot: Spot| {
        board
            .beside(spot)
            .into_iter()
            .filter(|&it| board.at(it) == ".")
            .count()
    };
    Some(match merit {
        "wins" => (next.standing().status == Status::Won).into(),
        "frees-gems" => gone(|it| it.contains(['g', 'r', 'e', 't'])),
        "cracks-ice" => gone(|it| it.ends_with('i')),
        "empties-board" => (board.count(|it| it != ".") == 0).into(),
        "combo" if full(&dropped) == 0 => 0,
        "combo" => next
            .details()
            .combo
            .map_or(0, |(multiplier, _)| multiplier.into()),
        "clears-lines" => full(&dropped),
        "sets-up-lines" => {
            let shapes = tray
                .iter()
                .flat_map(|it| (0..turns).map(|turns| shape(it, turns)));
            let places = shapes.flat_map(|shape| places(&board, &shape));
            places
                .map(|cells| full(&filled(&board, &cells)))
                .max()
                .unwrap_or(0)
        }
        "nears-gems" => {
            // The rules know which of the gems a goal still wants.
            let wanted = next.timeline::<Blocks>().now().sketch().gems;
            let fewest = |gem: Spot| {
                lines
                    .iter()
                    .filter(|it| it.contains(&gem))
                    .map(|it| gaps(&board, it))
                    .min()
            };
            wanted
                .cells()
                .filter_map(|gem| fewest((gem.x, gem.y)))
                .sum::<usize>() as u64
        }
        "room-for-square" => fits("xxx/xxx/xxx").into(),
        "room-for-bars" => (fits("xxxxx") && fits("x/x/x/x/x")).into(),
        "fewer-holes" => board
            .those(|it| it == ".")
            .into_iter()
            .filter(|&it| free_sides(&board, it) == 0)
            .count() as u64,
        "snug" => cells
            .iter()
            .map(|it| 4 - free_sides(&before, it.0) as u64)
            .sum(),
        "fills-line" => {
            let lines = self::lines(&board, false).into_iter();
            let touched = lines.filter(|line| cells.iter().any(|it| line.contains(&it.0)));
            touched
                .map(|line| (line.len() - gaps(&dropped, &line)) as u64)
                .max()?
        }
        "room-for-shapes" => {
            let shapes = game.timeline::<Blocks>().now().pieces().iter();
            shapes.filter(|it| fits(&it.to_string())).count() as u64
        }
        "large-first" if tray.iter().any(|it| shape(it, 0).len() > cells.len()) => 0,
        "large-first" => cells.len() as u64,
        _ => return None,
    })
}
