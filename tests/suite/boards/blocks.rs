use super::rig::{self, Rig};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::ui::{Figure, Phase, Rect, TileSet, Touch};

#[test]
fn a_gem_flies_to_its_counter_which_changes_as_it_lands() {
    let mut rig = Rig::at(
        "blocks",
        ".,1,1g,1,1/.,.,.,.,./.,.,.,.,./.,.,.,.,./2g,.,.,.,.",
        "tray=x+x",
    );
    let other_gem = rig.cell("a5");
    rig.play("1@a1");
    let mut last_seen = None;
    while rig.standing().goals[0].have == 0 {
        let gems = rig::sprites(&rig.shapes, "gem");
        let freed = gems
            .iter()
            .rfind(|gem| !other_gem.contains(gem.rect.centre()));
        last_seen = Some(freed.expect("the gem is always in sight").rect.centre());
        rig.frame();
    }
    assert!(last_seen.unwrap().distance(rig::COUNTER) < 10.0);
}

#[test]
fn a_gem_in_flight_is_not_counted_by_the_next_move() {
    let mut rig = Rig::at(
        "blocks",
        ".,1,1g,1,1/.,.,.,.,./.,.,.,.,./.,.,.,.,./2g,.,.,.,.",
        "tray=x+x+x",
    );
    rig.play("1@a1");
    rig.wait(0.2);
    rig.play("2@c3");
    assert_eq!(rig.standing().goals[0].have, 0);
    rig.rest();
    assert_eq!(rig.standing(), rig.game.standing());
}

#[test]
fn the_line_that_a_drop_would_clear_lights_up() {
    let mut rig = Rig::at(
        "blocks",
        ".,.,.,.,./.,.,.,.,./.,1,1,1,1/.,.,.,.,./.,.,.,.,.",
        "tray=x",
    );
    let row = rig.cell("a3").union(rig.cell("e3"));
    let is_lit = |rig: &Rig| {
        rig.shapes.iter().any(|shape| {
            matches!(shape.figure, Figure::Rounded { blur, .. } if blur > 0.0)
                && rig::holds(shape.rect, row)
                && shape.rect.h < 2.0 * row.h
        })
    };
    rig.touch(
        Touch::MOUSE,
        Phase::Down,
        rig.control("Piece 1").rect.centre(),
    );
    for (cell, clears) in [("a2", false), ("a3", true), ("a4", false)] {
        rig.touch(Touch::MOUSE, Phase::Move, rig.cell(cell).centre());
        rig.rest();
        assert_eq!(is_lit(&rig), clears, "{cell}");
    }
}

#[test]
fn a_clear_grows_with_its_lines_and_most_for_an_emptied_board() {
    let splendour = |board: &str| {
        let mut rig = Rig::at("blocks", board, "tray=x+x");
        rig.play("1@a1");
        rig::splendour(&rig.film())
    };
    let grades = [
        splendour(".,1,1,1,./.,.,.,.,./.,.,3,.,./.,.,.,.,./.,.,.,.,."),
        splendour(".,1,1,1,1/.,.,.,.,./.,.,3,.,./.,.,.,.,./.,.,.,.,."),
        splendour(".,1,1,1,1/2,.,.,.,./2,.,3,.,./2,.,.,.,./2,.,.,.,."),
        splendour(".,1,1,1,1/2,.,.,.,./2,.,.,.,./2,.,.,.,./2,.,.,.,."),
    ];
    assert!(grades.is_sorted_by(|a, b| a < b), "{grades:?}");
}

#[test]
fn a_streak_is_named_above_the_board() {
    let mut rig = Rig::at(
        "blocks",
        ".,1,1,1,1/3,3,.,3,./.,2,2,2,2/4,.,4,4,./.,.,.,.,.",
        "tray=x+x+x",
    );
    rig.play("1@a1");
    rig.rest();
    rig.play("2@a3");
    rig.wait(0.35);
    let texts = rig::texts(&rig.shapes);
    let (_, streak) = texts.iter().find(|(text, _)| *text == "Streak ×2").unwrap();
    assert!(streak.rect.bottom() < rig.cell("a1").y);
}

#[test]
fn the_board_fills_a_square_window_and_a_narrow_one_whatever_is_to_come() {
    let levels = (1..=96).map(|level| format!("level={level}"));
    for keys in levels.chain([String::new()]) {
        let mut rig = Rig::new(crate::deal("blocks", &keys, 1));
        let size = rig.game.timeline::<Blocks>().now().blocks().size();
        if size.columns != size.rows {
            continue;
        }
        for (width, height, least) in [(352, 274, 270), (568, 432, 432), (312, 424, 312)] {
            rig.area = Rect::new(4.0, 100.0, width as f32, height as f32);
            rig.frame();
            let well = rig.shapes[0].rect;
            assert!(well.w > least as f32 - 0.01, "{keys} in {width}: {well:?}");
            let slot = rig.control("Piece 1").rect;
            assert_eq!(slot.x > well.right(), width > height, "{keys} in {width}");
            assert!(slot.size().min_element() >= 64.0, "{keys}: {slot:?}");
            for button in rig.controls.iter().filter(|it| it.is_button()) {
                let others = rig.controls.iter().filter(|it| it.takes_focus());
                let under = others.filter(|it| !it.rect.intersection(button.rect).is_empty());
                assert!(under.count() == 1 && rig::holds(rig.area, button.rect));
            }
        }
    }
}

#[test]
fn a_tile_set_covers_the_board_and_the_tray_and_keeps_its_gems() {
    for set in [TileSet::Bricks, TileSet::Quilt, TileSet::Crystal] {
        let mut rig = Rig::at(
            "blocks",
            "1,2g,8,9,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.",
            "tray=xx",
        );
        rig.style.tile_set = Some(set);
        rig.frame();
        let blocks = (0..7).map(|kind| rig::sprites(&rig.shapes, set.sprite(kind).name()).len());
        assert_eq!(blocks.sum::<usize>(), 6);
        assert_eq!(rig::sprites(&rig.shapes, "gem").len(), 1);
    }
}
