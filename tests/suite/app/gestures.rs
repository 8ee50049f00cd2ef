//! Playing by touch, and the faults that players of such games report.

use super::screen::{shows_cross, sprites, Sprite};
use super::{at, dealt, selected, EMPTY_5X5};
use crate::player::Player;
use quadrille::testing::app::{Event, Wake};
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{vec2, Figure, Phase, Touch, Vec2};

fn taps(places: &[Vec2]) -> Vec<Event> {
    (0..)
        .zip(places)
        .flat_map(|(id, &at)| {
            [Phase::Down, Phase::Up].map(|phase| Event::Touch(Touch { id, phase, at }))
        })
        .collect()
}

/// Whether the picture in a cell leaves its middle to the left or right, in the next third of a second.
fn strays_sideways(player: &mut Player, cell: &str) -> bool {
    let home = player.find(&format!("{cell} ")).unwrap().rect;
    for _ in 0..20 {
        player.send(&[]);
        let is_at_home = |sprite: &Sprite| {
            let middle = sprite.rect.centre();
            home.contains(middle) && (middle.x - home.centre().x).abs() < 0.03 * home.w
        };
        if !sprites(player).iter().any(is_at_home) {
            return true;
        }
    }
    false
}

#[test]
fn each_game_is_played_to_its_end_by_gestures() {
    for size in [
        vec2(320.0, 480.0),
        vec2(1280.0, 720.0),
        vec2(3840.0, 2160.0),
    ] {
        for (name, keys) in [
            ("link", "size=6x6 kinds=18"),
            ("link", "level=47"),
            ("match3", "moves=30"),
            ("2048", ""),
            ("blocks", "rotate=on"),
        ] {
            let (mut player, mut expected) = (dealt(name, keys), crate::deal(name, keys, 1));
            player.size = size;
            player.send(&[]);
            while !expected.standing().status.is_over() {
                let moves = expected.moves();
                let mv = moves[7 * expected.turn() % moves.len()];
                player.make(&expected.move_text(mv));
                player.rest();
                expected.play(mv).unwrap();
                assert_eq!(
                    player.game().record(),
                    expected.record(),
                    "{name} {keys} at {size}"
                );
            }
            assert!(player.find("See the board").is_some());
            assert_eq!(player.output().wake, Wake::OnInput);
        }
    }
}

#[test]
fn ten_quick_swipes_make_ten_moves_wherever_they_begin() {
    let mut player = dealt("2048", "size=8x8");
    player.turn_on_arrows();
    let mut controls = player.output().controls.iter();
    let score = controls.find(|control| control.label.starts_with("Score"));
    let starts = [
        player.cell("d4"),
        score.unwrap().rect.centre(),
        player.place("Hint"),
        vec2(4.0, 300.0),
        player.place("Slide up"),
    ];
    for (i, from) in starts.into_iter().cycle().take(10).enumerate() {
        let to = from
            + 70.0
                * [
                    vec2(1.0, 0.0),
                    vec2(0.0, 1.0),
                    vec2(-1.0, 0.0),
                    vec2(0.0, -1.0),
                ][i % 4];
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            player.touch(1, phase, at);
        }
    }
    assert_eq!(player.game().turn(), 10);
}

#[test]
fn a_swipe_counts_once_along_its_main_axis_and_a_wobble_not_at_all() {
    let mut player = at("2048", ".,.,.,./.,2,.,./.,.,.,./.,.,.,.", "");
    let origin = player.cell("a3");
    player.drag(1, origin, origin + vec2(4.0, -3.0));
    assert_eq!(player.game().turn(), 0);
    player.touch(1, Phase::Down, origin);
    player.touch(1, Phase::Move, origin + vec2(2.0, -9.0));
    player.touch(1, Phase::Move, origin + vec2(60.0, -20.0));
    assert_eq!(player.game().turn(), 1, "it acts before the finger lifts");
    player.touch(1, Phase::Move, origin + vec2(140.0, -35.0));
    player.touch(1, Phase::Up, origin + vec2(140.0, -35.0));
    assert_eq!(
        (
            player.game().turn(),
            player.game().move_text(player.game().record().moves[0])
        ),
        (1, "right".into())
    );
}

#[test]
fn the_buttons_under_the_board_play_2048() {
    let mut player = dealt("2048", "size=8x8");
    player.turn_on_arrows();
    player.follow(&["Slide left", "Slide up", "Slide right", "Slide down"]);
    let moves: Vec<_> = player
        .game()
        .record()
        .moves
        .iter()
        .map(|&mv| player.game().move_text(mv))
        .collect();
    assert_eq!(moves, ["left", "up", "right", "down"]);
}

#[test]
fn in_half_a_screen_the_arrows_of_2048_cover_nothing() {
    let mut player = dealt("2048", "");
    player.turn_on_arrows();
    player.size = vec2(360.0, 330.0);
    player.send(&[]);
    let controls = &player.output().controls;
    for label in ["Slide left", "Slide up", "Slide right", "Slide down"] {
        let arrow = player.find(label).unwrap();
        let covered = controls
            .iter()
            .filter(|other| !other.rect.intersection(arrow.rect).is_empty());
        assert_eq!(covered.count(), 1, "{}", arrow.label);
    }
}

#[test]
fn the_move_that_makes_2048_and_jams_the_board_is_a_win_once() {
    let mut player = at("2048", "1024,1024,8/16,32,64/128,256,512", "");
    for _ in 0..2 {
        player.make("left");
        player.rest();
        assert!(player.game().standing().status == Status::Lost && player.shows("2048!"));
        player.press("Undo");
    }
    assert_eq!(
        quadrille::testing::store::Stats::of(
            crate::player::open_store(&player.memory, 9)
                .results()
                .games()
        )
        .won,
        1
    );
}

#[test]
fn a_stray_touch_never_costs_the_game() {
    let mut player = at("2048", "32,32,8/16,128,256/128,256,512", "");
    let from = player.cell("c2");
    player.touch(1, Phase::Down, from);
    player.touch(1, Phase::Move, from - vec2(80.0, 0.0));
    while player.lacks_button("button.play-again") {
        player.send(&[]);
    }
    player.send(&[Event::Touch(Touch {
        id: 2,
        phase: Phase::Down,
        at: player.place("Play again"),
    })]);
    player.rest();
    [1, 2]
        .into_iter()
        .for_each(|id| player.touch(id, Phase::Up, player.place("Play again")));
    assert_eq!(player.game().standing().status, Status::Lost);

    let mut player = dealt("2048", "");
    player.make_any(0);
    let record = player.game().record().clone();
    player.press("Menu");
    player.pause(0.35);
    player.send(&taps(&[player.place("New game"); 2]));
    assert_eq!(player.game().turn(), 0);
    player.settle();
    player.press("Go back");
    assert_eq!(player.game().record(), &record);
}

#[test]
fn of_three_twins_tapped_in_one_frame_two_go_and_the_third_is_selected() {
    let mut player = at("link", "1,1,1/1,2,2", "");
    player.send(&taps(&["a1", "b1", "c1"].map(|cell| player.cell(cell))));
    assert_eq!(
        (player.game().board(), selected(&player)),
        (".,.,1/1,2,2".into(), vec!["c1"])
    );
}

#[test]
fn link_selection_moves_clears_and_does_not_survive_undo() {
    let mut player = at("link", "1,2,3,3/2,1,4,4/#,#,5,5", "");
    for (cell, expected) in [
        ("a1", &["a1"][..]),
        ("a1", &[]),
        ("a1", &["a1"]),
        ("b1", &["b1"]),
        ("a2", &["a2"]),
    ] {
        assert!(!shows_cross(&player));
        player.tap(player.cell(cell));
        assert_eq!(selected(&player), expected);
    }
    assert_eq!(player.game().turn(), 0);
    assert!(shows_cross(&player), "what keeps twins apart is marked");
    player.make("c1-d1");
    player.tap(player.cell("c2"));
    player.press("Undo");
    player.tap(player.cell("d2"));
    assert_eq!((selected(&player), player.game().turn()), (vec!["d2"], 0));
}

#[test]
fn a_dead_end_says_so_and_offers_undo_and_shuffle() {
    let mut player = at("link", "1,2,3/2,1,3", "");
    player.make("c1-c2");
    player.rest();
    assert!(player.shows(player.word("play.stuck")) && player.find("Undo").unwrap().enabled);
    player.press("Shuffle");
    assert_eq!(player.game().standing().status, Status::Playing);
}

#[test]
fn a_large_link_board_zooms_and_pans() {
    let mut player = dealt("link", "size=32x20 kinds=24 gravity=down");
    let side = |player: &Player| player.find("p10 ").unwrap().rect.w;
    assert!(side(&player) < 12.0);
    player.press("Zoom in");
    assert!(side(&player) >= 36.0);
    let before = player.cell("p10");
    let middle = player.output().board.unwrap().centre();
    player.drag(1, middle, middle + vec2(50.0, 40.0));
    assert!(
        player.cell("p10").distance(before + vec2(50.0, 40.0)) < 0.1
            && selected(&player).is_empty()
    );
    player.tap(player.cell("p10"));
    assert_eq!(selected(&player), ["p10"]);
    let zoomed = side(&player);
    player.touch(1, Phase::Down, middle - 60.0);
    player.drag(2, middle + 60.0, middle);
    assert!((side(&player) / zoomed - 0.5).abs() < 0.01);
}

#[test]
fn match3_swaps_by_two_taps_and_a_useless_swap_swings_back() {
    let mut player = at(
        "match3",
        "3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5",
        "",
    );
    player.make("a5-b5");
    assert!(strays_sideways(&mut player, "a5"));
    player.settle();
    assert!(player.game().turn() == 0 && !strays_sideways(&mut player, "a5"));
    ["c1", "c2"]
        .into_iter()
        .for_each(|cell| player.tap(player.cell(cell)));
    assert_eq!(player.game().turn(), 1);
}

#[test]
fn a_piece_floats_above_the_finger_and_lands_on_its_outline() {
    let mut player = at("blocks", EMPTY_5X5, "tray=x+x");
    let (slot, finger) = (player.place("Piece 1"), player.cell("c4"));
    player.touch(1, Phase::Down, slot);
    player.touch(1, Phase::Move, finger);
    player.settle();
    let pitch = player.find("c4 ").unwrap().rect.w;
    let is_block = |shape: &&quadrille::testing::ui::Shape| {
        matches!(shape.figure, Figure::Rounded { .. }) && (shape.rect.w - 0.94 * pitch).abs() < 0.5
    };
    let carried = player
        .output()
        .shapes
        .iter()
        .filter(is_block)
        .rfind(|shape| shape.color.0[3] == 255)
        .unwrap()
        .rect;
    assert!(carried.bottom() < finger.y - 25.0);
    let outline = player
        .output()
        .shapes
        .iter()
        .filter(is_block)
        .find(|shape| shape.color.0[3] < 128)
        .unwrap()
        .rect;
    player.touch(1, Phase::Up, finger);
    assert!(player
        .find("c3 filled")
        .unwrap()
        .rect
        .contains(outline.centre()));
}

#[test]
fn a_missed_or_cancelled_drag_makes_no_move() {
    let mut player = at(
        "blocks",
        "1,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.",
        "tray=xxx/xxx/xxx",
    );
    player.drag(Touch::MOUSE, player.place("Piece 1"), player.cell("b2"));
    assert_eq!(player.output().wake, Wake::NextFrame, "it springs back");
    player.touch(Touch::MOUSE, Phase::Down, player.place("Piece 1"));
    player.touch(Touch::MOUSE, Phase::Move, player.cell("c3"));
    player.touch(Touch::MOUSE, Phase::Cancel, player.cell("c3"));
    assert_eq!(player.game().turn(), 0);
    let mut player = at(
        "match3",
        "1,4,5,6,7/5,1,1,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5",
        "",
    );
    player.touch(1, Phase::Down, player.cell("a1"));
    player.touch(1, Phase::Cancel, player.cell("a2"));
    assert_eq!(player.game().turn(), 0);
    player.touch(1, Phase::Down, player.cell("a1"));
    player.touch(1, Phase::Up, player.cell("a2"));
    assert_eq!(
        player.game().turn(),
        1,
        "the same drag plays if it is let go"
    );
}

#[test]
fn a_second_finger_does_not_disturb_a_drag() {
    for (order, other) in [
        ([1, 2], "Piece 2"),
        ([2, 1], "Piece 2"),
        ([1, 2], "Menu"),
        ([2, 1], "a1 "),
    ] {
        let mut player = at("blocks", EMPTY_5X5, "tray=x+x+x");
        let (places, slot) = (
            [Vec2::ZERO, player.cell("c4"), player.place(other)],
            player.place("Piece 1"),
        );
        player.touch(1, Phase::Down, slot);
        player.touch(1, Phase::Move, places[1]);
        player.touch(2, Phase::Down, places[2]);
        order
            .into_iter()
            .for_each(|id| player.touch(id, Phase::Up, places[id as usize]));
        assert_eq!(player.game().turn(), 1);
        player.make("2@a1");
        assert_eq!(player.game().turn(), 2);
    }
}

#[test]
fn a_piece_is_turned_and_placed_by_taps() {
    let mut player = at("blocks", EMPTY_5X5, "tray=xxx+x rotate=on");
    (0..2).for_each(|_| player.tap(player.place("Piece 1")));
    player.tap(player.cell("a1"));
    assert_eq!(
        player.game().move_text(player.game().record().moves[0]),
        "1r@a1"
    );
}

#[test]
fn a_tap_by_the_edge_places_a_piece_that_cannot_cover_that_cell() {
    let mut player = at("blocks", EMPTY_5X5, "tray=..x/..x/xxx+x");
    ["Piece 1", "a1 "]
        .into_iter()
        .for_each(|label| player.tap(player.place(label)));
    assert_eq!(
        player.game().move_text(player.game().record().moves[0]),
        "1@a1"
    );
}

#[test]
fn a_resize_in_mid_drag_keeps_the_game_and_the_drag() {
    let mut player = at("blocks", EMPTY_5X5, "tray=x+x");
    player.touch(Touch::MOUSE, Phase::Down, player.place("Piece 1"));
    player.touch(Touch::MOUSE, Phase::Move, player.cell("a1"));
    (player.size, player.system.density) = (vec2(2400.0, 1080.0), 2.625);
    player.send(&[]);
    player.touch(Touch::MOUSE, Phase::Up, player.cell("e5"));
    assert!(player.shows("e5 filled"));
    // The board jumps under a still finger, which is no swipe. Any swipe would be a move here.
    let mut player = at("2048", ".,.,./.,2,./.,.,.", "");
    player.touch(1, Phase::Down, player.cell("a1"));
    player.size = vec2(640.0, 360.0);
    player.touch(1, Phase::Up, vec2(500.0, 20.0));
    assert_eq!(player.game().turn(), 0);
}
