//! The Blocks engine: its search against the rules themselves, and its choices against counted
//! risks.

use crate::{board_of, deal, effort, setup};
use quadrille::testing::coach::blocks::{BlocksCoach, Effort, Gauge, Layout, School, Search};
use quadrille::testing::coach::Coach;
use quadrille::testing::rules::blocks::{Blocks, Fit, Placement, Tray};
use quadrille::testing::rules::{Log, Move, Rng, Rules, Status};

const MISTAKE: f32 = 0.08;
/// Boards of every school and of both widths, with the percentage of their cells that is filled.
const KINDS: [(usize, usize, &str, usize); 7] = [
    (5, 5, "rotate=on", 45),
    (6, 6, "boxes=on", 35),
    (8, 8, "", 45),
    (9, 9, "boxes=on", 50),
    (11, 11, "", 55),
    (9, 12, "boxes=on", 55),
    (12, 12, "boxes=on rotate=on", 68),
];

fn position(board: &str, keys: &str) -> Blocks {
    setup("blocks", board, keys).now::<Blocks>().clone()
}

fn after(position: &Blocks, mv: Placement) -> Blocks {
    let mut next = position.clone();
    next.play(mv, &mut Rng::new(0), &mut Log::off()).unwrap();
    next
}

/// Fills a board by lot, with some ice. One row and one column are all but full, so that lines
/// clear.
fn cells_by_lot(
    columns: usize,
    rows: usize,
    percent: usize,
    rng: &mut Rng,
) -> Vec<Vec<&'static str>> {
    let (column, row) = (rng.below(columns), rng.below(rows));
    let mut cell = |x: usize, y: usize| match rng.below(100) {
        _ if (x + 3 * y).is_multiple_of(7) && x.is_multiple_of(2) || (x, y) == (column, row) => ".",
        ..3 => "1i",
        lot if lot < percent || (x == column || y == row) && lot < 85 => "1",
        _ => ".",
    };
    Vec::from_iter((0..rows).map(|y| Vec::from_iter((0..columns).map(|x| cell(x, y)))))
}

/// Returns crowded positions of every kind, each with a whole tray and at least one move.
fn crowded(each: usize) -> Vec<Blocks> {
    let mut rng = Rng::new(1);
    let mut positions = Vec::new();
    for (columns, rows, keys, percent) in KINDS {
        let one = || {
            let board = board_of(&cells_by_lot(columns, rows, percent, &mut rng));
            let mut position = position(&board, &format!("{keys} set=full tray=x"));
            let tray = Tray([(); 3].map(|()| rng.pick(position.pieces())));
            position
                .receive(&tray.to_string(), &mut Log::off())
                .unwrap();
            position
        };
        let playable = |it: &Blocks| (1..40).contains(&it.moves().len());
        positions.extend(std::iter::repeat_with(one).filter(playable).take(each));
    }
    positions
}

/// Plays every order and place by the rules, and returns each position in which the tray is used
/// up.
fn every_ending(position: &Blocks) -> Vec<Blocks> {
    if position.tray().is_empty() {
        return vec![position.clone()];
    }
    let moves = position.moves().into_iter();
    moves
        .flat_map(|mv| every_ending(&after(position, mv)))
        .collect()
}

/// Checks a search of this effort against every ending. Returns whether the tray can be placed.
fn check_search<const N: usize>(position: &Blocks, nodes: usize, must_find_all: bool) -> bool {
    let (field, context) = (position.field(), position.board() + " " + &position.keys());
    let gauge = Gauge::new(Layout::<N>::new(field.size(), field.has_boxes()));
    let judge = School::of(field.size(), field.has_boxes()).judge();
    let (tray, finalists) = ((position.tray(), position.rotates()), nodes);
    let board = gauge.layout.board(field);
    let mut search = Search::new(&gauge, judge, board, tray, Effort { nodes, finalists });
    let endings = search.run().into_iter();
    let found = Vec::from_iter(endings.filter(|it| it.is_whole).map(|it| it.board));
    let mut fields = Vec::from_iter(every_ending(position).iter().map(|it| *it.field()));
    fields.sort();
    fields.dedup();
    let expected = Vec::from_iter(fields.iter().map(|it| gauge.layout.board(it)));
    assert_eq!(found.is_empty(), expected.is_empty(), "{context}");
    assert!(found.iter().all(|it| expected.contains(it)), "{context}");
    let has_all = expected.iter().all(|it| found.contains(it));
    assert!(has_all || !must_find_all, "{context}");
    !found.is_empty()
}

#[test]
fn an_unlimited_blocks_search_reaches_just_the_boards_that_the_rules_do() {
    let mut placeable = 0;
    for position in crowded(effort(8, 100)) {
        placeable += usize::from(check_search::<3>(&position, 1_000_000, true));
        if position.field().size().rows < 12 {
            check_search::<2>(&position, 1_000_000, true);
        }
    }
    assert!(placeable >= 15, "{placeable}");
}

#[test]
fn the_least_effort_still_places_every_blocks_tray_that_can_be() {
    let positions = crowded(effort(25, 300));
    let placeable = positions
        .iter()
        .filter(|it| check_search::<3>(it, 1, false));
    assert!((40..positions.len() - 40).contains(&placeable.count()));
}

#[test]
fn a_blocks_board_measures_the_same_mirrored_and_turned() {
    let mut rng = Rng::new(2);
    for (columns, rows, keys, percent) in KINDS {
        let measures = |cells: &[Vec<&str>]| {
            let field = *position(&board_of(cells), &format!("{keys} tray=x")).field();
            let gauge = Gauge::new(Layout::<3>::new(field.size(), field.has_boxes()));
            gauge.measures(&gauge.layout.board(&field))
        };
        let mut cells = cells_by_lot(columns, rows, percent / 2, &mut rng);
        let first = measures(&cells);
        let column = |x: usize| Vec::from_iter(cells.iter().map(|row| row[x]));
        assert_eq!(measures(&Vec::from_iter((0..columns).map(column))), first);
        cells.reverse();
        assert_eq!(measures(&cells), first);
        assert_ne!(measures(&cells_by_lot(columns, rows, 20, &mut rng)), first);
    }
}

/// Each is a board, its last piece, and a place by the rim that looks tidy.
const RIM_TRAPS: [(&str, &str, &str); 6] = [
    (
        "1.1.11.../111.111../111.1.111/....11.11/..1..1111/..1...1../..1..1111/..1.11.11/1....1111",
        "xx/.x/xx",
        "1@a6",
    ),
    (
        "1.1....11/111.11.11/....11..1/.....1.11/.....1.1./11...1.11/.111.1..1/111111..1/11111..11",
        "xx/.x/xx",
        "1@a3",
    ),
    (
        "...111.11/11.111111/1111.1111/.11..1.../111111.11/1.111..../..11...../........./.........",
        "xxx/..x/..x",
        "1@g6",
    ),
    (
        "...11..11/...1...../...1..1../1.1111.../..1111.../..1.11.../1111..111/1111..111/...11111.",
        "x./xx/x.",
        "1@a1",
    ),
    (
        "..1.....1/1111....1/1....1.11/11.111..1/111.11111/..11..111/........./.......11/1...11111",
        ".x/xx/.x",
        "1@f1",
    ),
    (
        ".....1.11/.....1.11/.11111111/.1....111/......1../1.....1../11.111111/.111...1./..11..111",
        "..x/xxx/..x",
        "1@a4",
    ),
];

#[test]
fn on_a_crowded_board_with_boxes_the_blocks_coach_takes_the_safer_place() {
    for (board, piece, by_the_rim) in RIM_TRAPS {
        let board = board_of(&Vec::from_iter(
            board.split('/').map(|it| it.chars().collect()),
        ));
        let position = position(
            &board,
            &format!("boxes=on set=full trays=random tray={piece}"),
        );
        // The risk is counted by the rules' own search, which shares nothing with the coach.
        let deaths = |mv: Placement| {
            let (next, mut rng) = (after(&position, mv), Rng::new(3));
            let trays = (0..1_000).map(|_| Tray([(); 3].map(|()| rng.pick(next.pieces()))));
            let fits = trays.map(|tray| next.field().fit(&tray, false, &mut { u64::MAX }));
            fits.filter(|fit| *fit == Fit::Impossible).count()
        };
        let hinted = deaths(BlocksCoach::default().opinion(&position, None).mv);
        let tidy = deaths(by_the_rim.parse().unwrap());
        assert!(3 * hinted < 2 * tidy, "{hinted} against {tidy} on {board}");
    }
}

#[test]
fn of_the_ways_to_one_board_the_blocks_coach_takes_the_one_that_scores_most() {
    let mut choices = 0;
    for position in crowded(effort(25, 300)) {
        let line = BlocksCoach::default().opinion(&position, None).prospect;
        let end = (line.line().iter()).fold(position.clone(), |now, &mv| after(&now, mv));
        let endings = every_ending(&position).into_iter();
        let scores = Vec::from_iter(
            endings
                .filter(|it| it.field() == end.field())
                .map(|it| it.score()),
        );
        assert!(
            scores.iter().all(|&it| it <= end.score()),
            "{}",
            position.board()
        );
        choices += usize::from(scores.iter().any(|&it| it < end.score()));
    }
    assert!(choices >= 10, "{choices}");
}

#[test]
fn a_review_of_blocks_finds_no_mistake_in_a_hint() {
    for keys in [
        "trays=friendly combo=on",
        "size=6x6",
        "boxes=on set=full",
        "level=73",
    ] {
        let (mut game, mut coach) = (deal("blocks", keys, 4), BlocksCoach::default());
        let (mut rng, mut careless_mistakes) = (Rng::new(4), 0);
        while game.standing().status == Status::Playing && game.turn() < effort(90, 3_000) {
            let position = game.now::<Blocks>();
            let hint = coach.opinion(position, None).mv;
            let cost = coach.opinion(position, Some(hint)).cost;
            assert!(cost < MISTAKE, "{keys}: {cost} at turn {}", game.turn());
            let careless = coach.opinion(position, rng.pick(&position.moves()));
            careless_mistakes += usize::from(careless.cost >= MISTAKE);
            game.play(hint.pack()).unwrap();
        }
        assert!(careless_mistakes > 0, "{keys}");
    }
}

#[test]
fn a_blocks_search_keeps_to_its_budget_on_the_largest_board_with_turning_pieces() {
    let empty = board_of(&vec![vec!["."; 12]; 12]);
    // Each small piece has hundreds of places here, and the square has none, whatever they clear.
    let cell = |x: usize, y: usize| if x % 3 == 1 && y % 3 == 1 { "1i" } else { "." };
    let studded = Vec::from_iter((0..12).map(|y| Vec::from_iter((0..12).map(|x| cell(x, y)))));
    for (board, tray, fits) in [
        (empty, "x./xx+x./x./xx+xxx/.x.", true),
        (board_of(&studded), "x./xx+xx+xxx/xxx/xxx", false),
    ] {
        let position = position(&board, &format!("rotate=on tray={tray}"));
        let (field, (nodes, finalists)) = (position.field(), (8_000, 300));
        let gauge = Gauge::new(Layout::<3>::new(field.size(), false));
        let (judge, board) = (School::Large.judge(), gauge.layout.board(field));
        let tray = (position.tray(), true);
        let mut search = Search::new(&gauge, judge, board, tray, Effort { nodes, finalists });
        assert_eq!(search.run()[0].is_whole, fits);
        assert!(search.total_work < 600_000, "{}", search.total_work);
    }
}
