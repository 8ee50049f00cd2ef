//! What the games' views draw, each alone on a canvas.

mod blocks;
mod floors;
mod link;
mod match3;
pub mod rig;
mod twenty48;

use crate::player::Player;
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::ui::{vec2, Control, Figure, Rect, Role, Sound};
use rig::Rig;

fn levels_and_modes(game: &str) -> Vec<String> {
    let kind = catalog::find(game).unwrap();
    let levels = (1..=kind.ruleset.levels().len()).map(|level| format!("level={level}"));
    let modes = kind.about().modes.iter().map(|keys| keys.to_string());
    levels
        .chain(modes)
        .chain(["daily=2026-12-25".into()])
        .collect()
}

/// The whole app at 390x844, at a board.
fn on_a_phone(game: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.size = vec2(390.0, 844.0);
    player.open(&*crate::deal(game, keys, 1));
    player
}

fn cells(player: &Player) -> impl Iterator<Item = &Control> {
    let controls = player.output().controls.iter();
    controls.filter(|it| matches!(it.role, Role::Cell(..)))
}

/// For each game, a board and a move that sets off the most that the game has.
fn great_moves() -> [(Rig, &'static str); 3] {
    let mut link = Rig::at("link", "1,1,1,1/1,1,1,1/1,2,2,1", "");
    for pair in ["a1-b1", "c1-d1", "a2-b2", "c2-d2"] {
        link.play(pair);
        link.rest();
    }
    let cross = ".,1,1g,1,1/2,.,.,.,./2,.,.,.,./2,.,.,.,./2,.,.,.,.";
    [
        (link, "a3-d3"),
        (Rig::at("2048", "512,512,./.,.,./.,.,.", ""), "left"),
        (Rig::at("blocks", cross, "tray=x+x"), "1@a1"),
    ]
}

#[test]
fn every_effect_ends_soon_and_leaves_the_board_as_if_nothing_had_happened() {
    for (mut rig, mv) in great_moves() {
        rig.play(mv);
        let frames = rig.film();
        assert!((20..120).contains(&frames.len()), "{mv}: {}", frames.len());
        let mut fresh = Rig::new(rig.game.duplicate());
        fresh.frame();
        let places =
            |rig: &Rig| Vec::from_iter(rig.shapes.iter().map(|it| it.rect.centre().round()));
        assert_eq!(places(&rig), places(&fresh), "{mv}");
    }
}

#[test]
fn praise_is_gone_within_half_a_second_and_that_for_an_empty_board_within_one() {
    for ((mut rig, mv), most) in great_moves().into_iter().zip([31, 31, 61]) {
        rig.play(mv);
        let is_praise = |text: &str| text.starts_with(char::is_uppercase);
        let frames = rig.film();
        let praised = frames
            .iter()
            .filter(|shapes| rig::texts(shapes).iter().any(|(text, _)| is_praise(text)));
        assert!((15..=most).contains(&praised.count()), "{mv}");
    }
}

#[test]
fn with_reduced_motion_nothing_shakes_sparkles_or_flies() {
    for (mut rig, mv) in great_moves() {
        rig.style.calm = true;
        rig.frame();
        let well = rig.shapes[0].rect;
        rig.play(mv);
        for shapes in rig.film() {
            assert_eq!(shapes[0].rect, well, "{mv}");
            assert!(rig::sprites(&shapes, "sparkle").is_empty(), "{mv}");
            assert!(rig::sprites(&shapes, "gem")
                .iter()
                .all(|gem| well.contains(gem.rect.centre())));
        }
        assert!(rig.board.view.standing_on_screen(rig.now).is_none());
    }
}

#[test]
fn a_great_move_shakes_the_board_but_not_its_hit_areas() {
    for (mut rig, mv) in great_moves() {
        let well = rig.shapes[0].rect;
        let cell = rig.cell("b2");
        rig.play(mv);
        let mut has_shaken = false;
        while rig.is_moving {
            rig.frame();
            has_shaken |= rig.shapes[0].rect.corner().distance(well.corner()) > 1.0;
            assert_eq!(rig.cell("b2"), cell);
        }
        assert!(has_shaken, "{mv}");
    }
}

#[test]
fn the_score_waits_until_its_cause_is_seen() {
    for (mut rig, mv) in great_moves() {
        let before = rig.game.standing().score;
        rig.play(mv);
        // The one block that Blocks puts down is seen at once, and scores a point.
        assert!(rig.standing().score <= before + 1, "{mv}");
        rig.wait(0.3);
        assert_eq!(rig.standing().score, rig.game.standing().score, "{mv}");
    }
}

#[test]
fn each_deed_has_its_own_sound() {
    let clear = Sound::Clear {
        lines: 2,
        streak: 0,
    };
    let expected = [
        vec![Sound::Pair(10)],
        vec![Sound::Glide, Sound::Merge(10), Sound::NewLargest],
        vec![
            Sound::Knock,
            clear,
            Sound::Gem,
            Sound::Collect(0),
            Sound::EmptyBoard,
            Sound::Firework,
        ],
    ];
    for ((mut rig, mv), expected) in great_moves().into_iter().zip(expected) {
        rig.sounds.clear();
        rig.play(mv);
        rig.rest();
        for sound in expected {
            assert!(rig.sounds.contains(&sound), "{sound:?} in {:?}", rig.sounds);
        }
    }
}

#[test]
fn a_footprint_holds_every_cell_and_stays_in_its_area() {
    for (game, keys) in crate::MODES {
        for area in [rig::PHONE, Rect::new(300.0, 10.0, 700.0, 370.0)] {
            let mut rig = Rig::new(crate::deal(game, keys, 1));
            rig.area = area;
            rig.frame();
            let footprint = (rig.board.about.footprint)(&*rig.game, area, rig.style);
            assert!(rig::holds(area, footprint), "{game} {keys}");
            for control in &rig.controls {
                assert!(
                    rig::holds(footprint, control.rect),
                    "{game} {keys} {}",
                    control.label
                );
            }
        }
    }
}

#[test]
fn an_emblem_and_a_sample_of_each_set_keep_to_their_rectangle() {
    for kind in GAMES {
        let mut rig = Rig::new(kind.ruleset.deal("", 1).unwrap());
        let about = kind.about();
        for rect in [
            Rect::new(20.0, 20.0, 170.0, 100.0),
            Rect::new(20.0, 20.0, 44.0, 44.0),
        ] {
            rig.draw(|canvas| about.draw_emblem(canvas, rect));
            assert!(!rig.shapes.is_empty());
            assert!(rig.shapes.iter().all(|shape| rig::holds(rect, shape.rect)));
            for &set in kind.about().tile_sets {
                rig.draw(|canvas| about.draw_sample(canvas, rect, Some(set)));
                let is_of_set = |figure: &Figure| matches!(figure, Figure::Sprite { sprite, .. } if sprite.name().starts_with(set.name()));
                assert!(rig.shapes.iter().any(|shape| is_of_set(&shape.figure)));
                assert!(rig.shapes.iter().all(|shape| rig::holds(rect, shape.rect)));
            }
        }
    }
}

#[test]
fn on_a_phone_no_board_is_smaller_than_in_the_first_release() {
    // A game, the margin in cells that its board had, and the height of what lay under it.
    for (game, margin, below) in [
        ("link", 0.3, 0.0),
        ("2048", 0.06, 52.0),
        ("blocks", 0.12, 121.0),
    ] {
        for keys in levels_and_modes(game) {
            let player = on_a_phone(game, &keys);
            let board = cells(&player)
                .map(|it| it.rect)
                .reduce(Rect::union)
                .unwrap();
            let pitch = cells(&player).next().unwrap().rect.w;
            let height = if keys.starts_with("level") {
                568.0
            } else {
                594.0
            };
            let earlier =
                (vec2(370.0, height - below) / (board.size() / pitch + 2.0 * margin)).min_element();
            assert!(pitch >= earlier, "{game} {keys}: {pitch} < {earlier}");
        }
    }
}
