//! How play feels: combos that build, what is to come, words that hide no cell, and two fingers.

use super::{at, dealt, frames, selected, EMPTY_5X5};
use crate::player::Player;
use quadrille::testing::app::{Event, Wake};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::Game;
use quadrille::testing::ui::{vec2, Figure, Key, Layer, Phase, Rect, Role, Shape, Vec2, LANGUAGES};

const PHONE: Vec2 = vec2(390.0, 844.0);
const WINDOWS: [Vec2; 4] = [
    PHONE,
    vec2(320.0, 480.0),
    vec2(576.0, 576.0),
    vec2(844.0, 390.0),
];

fn in_window(game: &dyn Game, size: Vec2) -> Player {
    let mut player = Player::new();
    player.size = size;
    // A lesson would turn the piece that it shows, and praise makes way for a tip.
    let mut store = crate::player::open_store(&player.memory, 0);
    store.set("taught.blocks", "3");
    for (key, _) in LANGUAGES[0].entries().filter(|it| it.0.starts_with("new.")) {
        store.set(key, "seen");
    }
    player.sit_down(game.duplicate());
    player.skip_news();
    player.pause(0.35);
    player.rest();
    player
}

/// Makes a move, and returns what flies over the page in each frame until all is still.
fn film(player: &mut Player, mv: &str) -> Vec<Vec<Shape>> {
    player.make(mv);
    let mut frames = Vec::new();
    while player.output().wake == Wake::NextFrame {
        let shapes = player.output().shapes.iter();
        let effects = shapes.filter(|it| it.layer == Layer::Effects);
        frames.push(effects.cloned().collect());
        player.send(&[]);
    }
    frames
}

fn text_of(shape: &Shape) -> Option<&str> {
    match &shape.figure {
        Figure::Text { text, .. } => Some(text),
        _ => None,
    }
}

fn cells(player: &Player) -> Rect {
    let controls = player.output().controls.iter();
    let cells = controls.filter(|it| matches!(it.role, Role::Cell(..)));
    cells.map(|it| it.visible).reduce(Rect::union).unwrap()
}

/// Returns a game of Blocks and its next move, which raises the combo to `multiplier`. Each two
/// pieces fill a row. The only other blocks lie in the last row, with the gem that wins.
fn before_combo(multiplier: usize, row: u8) -> (Box<dyn Game>, String) {
    let level = format!(
        "level 1: a\ncombo=on pieces={} solution=1@e8\n{}1g 1 1 1 . . . .",
        ["xxxx"; 60].join("+"),
        ". . . . . . . .\n".repeat(7)
    );
    let dealing = crate::rules::begin_written::<Blocks>(&level, 0);
    let mut game = dealing.unwrap().finish().unwrap();
    let place = |turn: usize| format!("{}@{}", turn % 3 + 1, ["a", "e"][turn % 2]);
    let last = 2 * multiplier - 1 - usize::from(row == 8);
    for turn in 0..last {
        game.play_text(&format!("{}4", place(turn))).unwrap();
    }
    (game, format!("{}@e{row}", last % 3 + 1))
}

#[test]
fn a_combo_grows_in_its_words_rings_and_sparks_and_goes_on_past_twelve() {
    let mut colors = Vec::new();
    let grades = [2, 4, 6, 9, 12, 24].map(|multiplier| {
        let (game, mv) = before_combo(multiplier, 4);
        let frames = film(&mut in_window(&*game, PHONE), &mv);
        let name = format!("Combo ×{multiplier}");
        let shapes = frames.iter().flatten();
        let words = shapes.filter(|it| text_of(it) == Some(&name));
        let words = words.max_by(|a, b| a.rect.h.total_cmp(&b.rect.h)).unwrap();
        assert!(!colors.contains(&words.color), "×{multiplier}");
        colors.push(words.color);
        let most = |counts: fn(&Figure) -> bool| {
            let count = |frame: &Vec<Shape>| frame.iter().filter(|it| counts(&it.figure)).count();
            frames.iter().map(count).max().unwrap() as f32
        };
        [
            words.rect.h,
            most(|it| matches!(it, Figure::Sprite { .. })),
            most(|it| matches!(it, Figure::Rounded { stroke: 0.0, .. })),
            most(|it| matches!(it, Figure::Rounded { stroke, blur: 0.0, .. } if *stroke > 0.0)),
        ]
    });
    let [two, .., twelve, beyond] = grades;
    for measure in 0..3 {
        let grows = grades.is_sorted_by(|a, b| a[measure] < b[measure]);
        assert!(grows && twelve[measure] > 1.7 * two[measure], "{grades:?}");
    }
    assert!(twelve[3] >= two[3] + 3.0 && beyond[3] > twelve[3]);
}

#[test]
fn a_combo_is_named_even_by_a_clear_that_earns_other_praise() {
    let two_lines = ".,1,1,1,1/.,.,.,.,./3,3,3,3,./2,2,2,2,./4,.,.,.,.";
    let mut game = crate::setup("blocks", two_lines, "combo=on tray=x+x/x+x");
    game.play_text("1@a1").unwrap();
    let emptying = before_combo(5, 8);
    for (game, mv, words) in [
        (game, "2@e3", "Combo ×2"),
        (emptying.0, &emptying.1, "All clear! ×5"),
    ] {
        let frames = film(&mut in_window(&*game, PHONE), mv);
        let mut shapes = frames.iter().flatten();
        assert!(shapes.any(|it| text_of(it) == Some(words)), "{words}");
    }
}

#[test]
fn an_empty_board_is_a_firework_unless_motion_is_reduced() {
    let board = ".,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,1,1,1,1";
    let game = crate::setup("blocks", board, "combo=on tray=x+x");
    let frames = film(&mut in_window(&*game, PHONE), "1@a5");
    // Sparks of several colours still fill the air after a second.
    let late = &frames[75];
    let hues = late.iter().map(|it| it.color.0[..3].to_vec());
    let hues = std::collections::BTreeSet::from_iter(hues);
    let spread = late.iter().map(|it| it.rect).reduce(Rect::union).unwrap();
    assert!(late.len() > 100 && hues.len() > 3 && spread.w > 300.0);

    let mut player = in_window(&*game, PHONE);
    player.system.reduced_motion = true;
    player.send(&[]);
    let frames = film(&mut player, "1@a5");
    let mut shapes = frames.iter().flatten();
    assert!(shapes.any(|it| text_of(it) == Some("All clear!")));
    // Only the words, their halo and the points are left.
    assert!(frames.iter().all(|frame| frame.len() <= 3));
}

/// Returns the first game of these keys, and its move, for which `wanted` holds after the move.
fn before_a_move_that(
    name: &str,
    keys: &str,
    wanted: impl Fn(&dyn Game) -> bool,
) -> (Box<dyn Game>, String) {
    let in_deal = |seed| {
        let game = crate::deal(name, keys, seed);
        let mv = game.moves().into_iter().find(|&mv| {
            let mut after = game.duplicate();
            after.play(mv).unwrap();
            wanted(&*after)
        })?;
        let mv = game.move_text(mv);
        Some((game, mv))
    };
    (0..2000).find_map(in_deal).unwrap()
}

/// Follows the known line, and stops before the move that wins or has `enough` of the goal.
fn before_the_end_of(name: &str, keys: &str, enough: u64) -> (Box<dyn Game>, String) {
    let mut game = crate::deal(name, keys, 1);
    for mv in game.solution().unwrap() {
        let before = (game.duplicate(), game.move_text(mv));
        game.play(mv).unwrap();
        let standing = game.standing();
        if standing.status.is_over() || standing.goals[0].have >= enough {
            return before;
        }
    }
    panic!("the line ends too soon")
}

#[test]
fn words_stay_off_the_cells_of_every_board() {
    let cascade = before_a_move_that("match3", "kinds=5", |it| it.standing().score > 3000);
    let shuffle = before_a_move_that("match3", "size=5x5 kinds=7", |it| {
        it.report().reshuffled == Some(true)
    });
    let keys = "goals=tile:64 moves=5 spawns=2@a2";
    let lost_tile = crate::setup("2048", "4,8,2/.,16,4/8,2,32", keys);
    let emptying = crate::setup("blocks", &EMPTY_5X5.replacen(",.", ",1", 4), "tray=x+x");
    let mut faults = std::collections::BTreeSet::new();
    for ((game, mv), words) in [
        (cascade, "Great!"),
        (shuffle, "Free shuffle"),
        (
            before_the_end_of("match3", "level=1", u64::MAX),
            "Spare moves!",
        ),
        ((lost_tile, "left".into()), "Cell taken!"),
        ((emptying, "1@a1".into()), "All clear!"),
        (before_combo(24, 4), "Combo ×24"),
        (before_the_end_of("link", "rush=on", 1), "Board 2"),
    ] {
        for size in WINDOWS {
            let mut player = in_window(&*game, size);
            if player.find(player.word("button.go-on")).is_some() {
                player.press_word("button.go-on");
            }
            let frames = film(&mut player, &mv);
            let mut tallest: f32 = 0.0;
            for shape in frames.iter().flatten() {
                let Some(text) = text_of(shape).filter(|it| !it.starts_with('+')) else {
                    continue;
                };
                // The ends of tilted words reach above and below their box, as does an outline.
                let tilt = shape.angle.sin().abs() * shape.rect.w / 2.0;
                let inked = shape.rect.inset(-0.13 * shape.rect.h).padded(0.0, -tilt);
                if !inked.intersection(cells(&player)).is_empty() {
                    faults.insert(format!("'{text}' hides cells at {size}"));
                }
                if text == words {
                    tallest = tallest.max(shape.rect.h);
                }
            }
            if tallest < 18.0 {
                faults.insert(format!("'{words}' is {tallest} high at {size}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A level of Blocks with five trays after its first.
fn long_puzzle() -> Box<dyn Game> {
    let levels = (1..).map(|level| crate::deal("blocks", &format!("level={level}"), 0));
    let has_five = |game: &dyn Game| game.timeline::<Blocks>().now().upcoming().len() == 5;
    levels.take(96).find(|game| has_five(&**game)).unwrap()
}

fn shows_later_trays(player: &Player) -> bool {
    let mut shapes = player.output().shapes.iter();
    shapes.any(|it| text_of(it) == Some("Still to come"))
}

#[test]
fn a_button_opens_the_later_trays_large_and_in_order() {
    let game = long_puzzle();
    let mut player = in_window(&*game, PHONE);
    let button = player.find("5 more trays").unwrap();
    assert_eq!(button.role, Role::ViewButton);
    assert_eq!(button.rect.size(), Vec2::splat(44.0));
    player.press("5 more trays");
    let shapes = player.output().shapes.iter();
    let is_over_board = |it: &&Shape| cells(&player).inset(-5.0).contains(it.rect.centre());
    let panel = shapes.filter(|it| it.layer == Layer::Captions);
    let panel = Vec::from_iter(panel.filter(is_over_board));
    let numbers = Vec::from_iter(panel.iter().filter_map(|it| text_of(it)));
    assert_eq!(numbers, ["Still to come", "1", "2", "3", "4", "5"]);
    // Every block has one glint, which is about a third as wide as the block.
    let trays = panel.split(|it| text_of(it).is_some()).skip(2);
    let is_glint = |it: &&&Shape| it.color.0 == [255, 255, 255, 153] && it.rect.w > 0.3 * 16.0;
    let drawn = Vec::from_iter(trays.map(|tray| tray.iter().filter(is_glint).count()));
    let upcoming = game.timeline::<Blocks>().now().upcoming().iter();
    let blocks = upcoming.map(|tray| tray.pieces().map(|it| it.1.cells().count()).sum::<usize>());
    assert_eq!(drawn, Vec::from_iter(blocks));
}

#[test]
fn any_tap_or_move_closes_the_later_trays_and_keys_work_them_too() {
    let game = long_puzzle();
    let line = game.solution().unwrap();
    let closings: [&dyn Fn(&mut Player); 6] = [
        &|player| player.tap(player.place("5 more trays")),
        &|player| player.tap(vec2(3.0, 500.0)),
        &|player| player.tap(player.place("Piece 2")),
        &|player| player.key(Key::Back),
        &|player| player.press("Hint"),
        &|player| player.make(&game.move_text(line[0])),
    ];
    for (index, close) in closings.into_iter().enumerate() {
        let mut player = in_window(&*game, PHONE);
        player.press("5 more trays");
        assert!(shows_later_trays(&player));
        close(&mut player);
        player.settle();
        assert!(!shows_later_trays(&player), "{index}");
        assert_eq!(player.game().turn(), usize::from(index == 5));
    }

    // The tap that closes them does not put a selected piece on a board that it could not see.
    let mut player = in_window(&*game, PHONE);
    player.tap(player.place("Piece 1"));
    let free = player.piece_and_target(game.move_text(game.moves()[0]).parse().unwrap());
    player.press("5 more trays");
    for turns in [0, 1] {
        player.tap(free.1);
        assert_eq!(player.game().turn(), turns);
    }

    let mut player = in_window(&*game, PHONE);
    player.send(&[Event::Focus(player.find("5 more trays").unwrap().id)]);
    for is_open in [true, false] {
        player.key(Key::Enter);
        player.settle();
        assert_eq!(shows_later_trays(&player), is_open);
        assert_eq!(player.find("5 more trays").unwrap().selected, Some(is_open));
    }
    (0..3).for_each(|turn| player.make(&game.move_text(line[turn])));
    assert!(player.find("4 more trays").is_some());
}

#[test]
fn the_tiles_to_come_are_numbered_in_their_cells_and_hide_no_number() {
    let keys = "goals=tile:512 moves=9 spawns=4@c1,16@a1,8@b2,8@b2,32@c1,64@a1,16@b2";
    let game = crate::setup("2048", "128,.,./.,.,./.,.,.", keys);
    let mut player = in_window(&*game, PHONE);
    let written_in = |player: &Player, cell: &str| {
        let rect = player.find(&format!("{cell} ")).unwrap().rect;
        let shapes = player.output().shapes.iter();
        let inside = shapes.filter(|it| rect.contains(it.rect.centre()) && it.rect.h >= 14.0);
        Vec::from_iter(inside.filter_map(text_of)).join(" ")
    };
    let read = |player: &Player| ["a1", "b2", "c1"].map(|cell| written_in(player, cell));
    assert_eq!(read(&player), ["128 16 2 64 6", "8 3–4 16 7", "4 1 32 5"]);
    assert_eq!(super::legible::overlaps(player.output()), []);
    let contrasts = super::legible::contrasts(player.output());
    assert!(contrasts.iter().all(|it| it.1 >= 4.5), "{contrasts:?}");
    assert!(player.shows("Still to come: 4 at c1; 16 at a1; 8 at b2"));
    player.make("down");
    player.rest();
    assert_eq!(read(&player), ["16 1 64 5", "8 2–3 16 6", "4 32 4"]);
}

/// Lands two fingers `lag` seconds apart, and moves both in small steps along their strokes.
fn two_fingers(player: &mut Player, strokes: [(Vec2, Vec2); 2], lag: f64) {
    player.touch(1, Phase::Down, strokes[0].0);
    frames(player, lag);
    player.touch(2, Phase::Down, strokes[1].0);
    for step in 1..=9 {
        let phase = if step == 9 { Phase::Up } else { Phase::Move };
        for (id, (from, to)) in [1, 2].into_iter().zip(strokes) {
            player.touch(id, phase, from.lerp(to, (step as f32 / 8.0).min(1.0)));
        }
    }
}

const TWO_MATCHES: &str = "3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,6,2,2/6,7,2,4,5";

#[test]
fn spreading_or_pinching_two_fingers_plays_no_move() {
    for (game, board, keys, [first, second]) in [
        ("match3", TWO_MATCHES, "", [["c2", "c1"], ["c4", "c5"]]),
        ("match3", TWO_MATCHES, "", [["c1", "c2"], ["c5", "c4"]]),
        (
            "2048",
            ".,.,./.,2,./.,.,.",
            "",
            [["b2", "a2"], ["c2", "c3"]],
        ),
        (
            "2048",
            ".,.,./.,2,./.,.,.",
            "",
            [["a1", "b1"], ["c3", "b3"]],
        ),
        (
            "blocks",
            EMPTY_5X5,
            "tray=x+x",
            [["c2", "c1"], ["c4", "c5"]],
        ),
    ] {
        for (lag, is_anchored) in [(0.0, false), (0.1, true), (1.0, false)] {
            let mut player = at(game, board, keys);
            if game == "blocks" {
                player.tap(player.place("Piece 1"));
            }
            let mut strokes = [first, second].map(|[a, b]| (player.cell(a), player.cell(b)));
            if is_anchored {
                strokes[0].1 = strokes[0].0;
            }
            two_fingers(&mut player, strokes, lag);
            assert_eq!(player.game().turn(), 0, "{game} {first:?} {lag}");
            assert!(game == "blocks" || selected(&player).is_empty());
            player.drag(1, player.cell(first[0]), player.cell(first[1]));
            assert_eq!(player.game().turn(), 1, "one finger plays {game}");
        }
    }
}

#[test]
fn two_thumbs_in_turn_play_even_before_the_first_has_lifted() {
    let mut player = at("match3", TWO_MATCHES, "");
    let strokes = [["c1", "c2"], ["c5", "c4"]].map(|it| it.map(|cell| player.cell(cell)));
    for (id, [from, to]) in [1, 2].into_iter().zip(strokes) {
        player.touch(id, Phase::Down, from);
        player.touch(id, Phase::Move, to);
    }
    assert_eq!(player.game().turn(), 2);

    let mut player = dealt("2048", "size=8x8");
    let starts = [player.cell("c4"), player.cell("f4")];
    for turn in 0..8 {
        let (id, from) = (turn as u64 % 2, starts[turn % 2]);
        let to = from + 50.0 * [Vec2::NEG_X, Vec2::X][turn % 2];
        player.touch(id, Phase::Down, from);
        player.touch(id, Phase::Move, from.lerp(to, 0.2));
        player.touch(1 - id, Phase::Up, starts[1 - turn % 2]);
        player.touch(id, Phase::Move, to);
    }
    assert_eq!(player.game().turn(), 8);
}

#[test]
fn a_thumb_that_rests_on_the_screen_does_not_stop_a_swipe() {
    let mut player = dealt("2048", "size=8x8");
    let (rest, from) = (player.cell("a8"), player.cell("d4"));
    let strokes = [(rest, rest + 2.0), (from, from + vec2(60.0, 0.0))];
    two_fingers(&mut player, strokes, 1.0);
    assert_eq!(player.game().turn(), 1);
}
