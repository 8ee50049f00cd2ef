use super::rig::{self, Rig};
use super::{cells, levels_and_modes, on_a_phone};
use crate::player::Player;
use quadrille::testing::content::World;
use quadrille::testing::rules::link::{Gravity, Link};
use quadrille::testing::ui::{vec2, Figure, Layer, Rect, Scheme, Shape, Sound, TileSet};
use std::f32::consts::FRAC_PI_2;

/// The solid rings that go round a cell.
fn rings(rig: &Rig, cell: Rect) -> Vec<&Shape> {
    let goes_round = |shape: &&Shape| {
        matches!(shape.figure, Figure::Rounded { stroke, .. } if stroke > 1.6)
            && shape.color.0[3] == u8::MAX
            && shape.rect.centre().distance(cell.centre()) < 0.2 * cell.w
    };
    rig.shapes.iter().filter(goes_round).collect()
}

#[test]
fn the_selection_and_the_hint_stand_out_from_their_tile_in_every_scheme() {
    let schemes = [Scheme::Light, Scheme::Dark, Scheme::HighContrast];
    for (scheme, world) in schemes
        .into_iter()
        .flat_map(|it| World::ALL.map(|world| (it, world)))
    {
        let mut rig = Rig::at("link", "1,2,3/3,2,1", "");
        rig.style.scheme = scheme;
        rig.world = world;
        rig.hint = rig.game.read_move("b1-b2").ok();
        rig.tap(rig.cell("b1").centre());
        rig.rest();
        for name in ["b1", "b2"] {
            let cell = rig.cell(name);
            let is_face = |shape: &&Shape| {
                matches!(
                    shape.figure,
                    Figure::Rounded {
                        stroke: 0.0,
                        blur: 0.0,
                        ..
                    }
                ) && rig::holds(shape.rect, cell.scaled(0.5))
            };
            let face = rig.shapes.iter().rfind(is_face).unwrap();
            let ring = *rings(&rig, cell).last().unwrap();
            let contrast = ring.color.contrast(face.color);
            assert!(contrast >= 3.0, "{scheme:?} {name}: {contrast}");
        }
    }
}

#[test]
fn gravity_is_legible_on_a_board_of_any_size_zoomed_or_not() {
    for size in ["6x8", "9x14", "20x20", "32x20"] {
        let keys = format!("size={size} kinds=24 gravity=down");
        let mut rig = Rig::new(crate::deal("link", &keys, 1));
        let is_legible = |rig: &Rig| {
            rig::sprites(&rig.shapes, "arrow").iter().any(|arrow| {
                arrow.rect.w >= 14.0
                    && arrow.angle == FRAC_PI_2
                    && rig::holds(arrow.clip.intersection(rig.area), arrow.rect)
            })
        };
        assert!(is_legible(&rig), "{size}");
        if let Some(zoom) = rig.controls.iter().find(|it| it.label == "Zoom in") {
            rig.tap(zoom.rect.centre());
            rig.rest();
            assert!(rig.cell("a1").w > 40.0 && is_legible(&rig), "{size}");
        }
    }
}

#[test]
fn twins_with_no_path_show_what_blocks_them_even_with_reduced_motion() {
    let mut rig = Rig::at(
        "link",
        "#,#,#,#,#/#,1,.,#,#/#,#,2,#,#/2,#,.,1,#/#,#,#,#,#",
        "",
    );
    rig.style.calm = true;
    rig.tap(rig.cell("b2").centre());
    assert_eq!(rig.tap(rig.cell("d4").centre()), None);
    rig.wait(0.6);
    let is_ringed = |rig: &Rig, name: &str| !rings(rig, rig.cell(name)).is_empty();
    assert!(is_ringed(&rig, "c3") && rig.sounds.contains(&Sound::Blocked));
    for innocent in ["b3", "d2", "d3", "b4", "c2", "c4"] {
        assert!(!is_ringed(&rig, innocent), "{innocent}");
    }
    rig.rest();
    assert!(!is_ringed(&rig, "c3"));
}

#[test]
fn on_a_phone_the_tiles_span_most_of_its_width_or_height() {
    for keys in levels_and_modes("link") {
        let player = on_a_phone("link", &keys);
        let filled = cells(&player).filter(|it| !it.label.ends_with("empty"));
        // A tile is a little smaller than its cell.
        let span = filled
            .map(|cell| cell.rect.scaled(0.94))
            .reduce(Rect::union)
            .unwrap();
        assert!(
            span.w >= 0.9 * 390.0 || span.h >= 0.6 * 844.0,
            "{keys}: {span:?}"
        );
    }
}

#[test]
fn a_board_turns_to_fit_unless_it_has_gravity() {
    let mut plain = Rig::new(crate::deal("link", "size=14x10 kinds=24", 1));
    plain.play(&plain.game.move_text(plain.game.moves()[0]));
    assert_eq!(plain.cell("a1").x, plain.cell("b1").x);
    let mut player = Player::new();
    player.size = vec2(1280.0, 720.0);
    for keys in levels_and_modes("link") {
        player.open(&*crate::deal("link", &keys, 1));
        let position = player.game().timeline::<Link>().now();
        let size = position.slots().size();
        let stays = position.gravity() != Gravity::None || size.columns >= size.rows;
        let is_upright = player.cell("a1").y == player.cell("b1").y;
        assert_eq!(is_upright, stays, "{keys}");
    }
}

#[test]
fn gravity_is_one_sign_that_covers_no_tile_and_takes_little_room() {
    for (width, height) in [(320.0, 568.0), (390.0, 844.0), (1280.0, 720.0)] {
        let at = |gravity: &str| {
            let mut player = Player::new();
            player.size = vec2(width, height);
            player.open(&*crate::deal(
                "link",
                &format!("size=7x10 gravity={gravity}"),
                1,
            ));
            player
        };
        let pitch = |player: &Player| cells(player).next().unwrap().rect.w;
        for (gravity, count) in [("down", 1), ("apart-x", 2), ("centre", 4), ("cycle", 1)] {
            let player = at(gravity);
            let output = player.output();
            let sign = output
                .controls
                .iter()
                .find(|it| it.label.starts_with("Gravity"));
            let sign = sign.unwrap().rect;
            let mut arrows = rig::sprites(&output.shapes, "arrow");
            // The host shows an arrow too, as it tells of gravity.
            arrows.retain(|it| it.layer == Layer::Page);
            assert_eq!(arrows.len(), count, "{width} {gravity}");
            assert!(arrows.iter().all(|it| rig::holds(sign, it.rect)));
            assert!(rig::holds(output.board.unwrap(), sign));
            assert!(cells(&player).all(|it| it.rect.scaled(0.94).intersection(sign).is_empty()));
            assert!(
                pitch(&player) > 0.94 * pitch(&at("none")),
                "{width} {gravity}"
            );
        }
    }
}

#[test]
fn only_the_animals_to_rescue_sit_in_cages() {
    let rig = Rig::at("link", "1,2/2,1", "goals=fox moves=3");
    let cages = rig::sprites(&rig.shapes, "cage");
    assert_eq!(cages.len(), 2);
    for (cage, name) in cages.iter().zip(["a1", "b2"]) {
        assert!(rig.cell(name).contains(cage.rect.centre()));
    }
}

#[test]
fn a_chain_builds_and_its_words_keep_off_the_tiles() {
    let mut rig = Rig::at("link", "1,1,2/1,1,2/1,1,3/1,1,3", "");
    let board = rig.cell("a1").union(rig.cell("c4"));
    let mut last = 0;
    for pair in ["a1-b1", "a2-b2", "a3-b3", "a4-b4"] {
        rig.play(pair);
        let frames = rig.film();
        assert!(rig::splendour(&frames) > last, "{pair}");
        last = rig::splendour(&frames);
        for (text, shape) in frames.iter().flat_map(|shapes| rig::texts(shapes)) {
            assert!(
                text.starts_with('+') || shape.rect.intersection(board).is_empty(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_tile_set_changes_the_pictures_and_their_spoken_names() {
    let mut rig = Rig::at("link", "1,4/4,1", "");
    assert_eq!(rig.control("a1 ").label, "a1 fox");
    rig.style.tile_set = Some(TileSet::Snacks);
    rig.frame();
    assert_eq!(rig.control("b1 ").label, "b1 pizza");
    assert_eq!(rig::sprites(&rig.shapes, "snacks-4").len(), 2);
    assert!(rig::sprites(&rig.shapes, "fox").is_empty());
}

#[test]
fn the_largest_board_takes_three_shapes_a_tile() {
    let rig = Rig::new(crate::deal("link", "size=32x20 kinds=24 gravity=centre", 1));
    assert!(rig.shapes.len() < 3 * 640 + 20, "{}", rig.shapes.len());
}
