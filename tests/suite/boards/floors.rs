//! Match 3's floors and devices, and the ice of the other games.

use super::rig::{self, Rig};
use crate::paint::{contrast, Paint};
use quadrille::testing::ui::{vec2, Color, Figure, Rect, Shape, Vec2};

/// Match 3 refuses a board without a swap, so one is added below the rows.
fn match3(rows: &str) -> Rig {
    Rig::at("match3", &format!("{rows}/1,1,2,1,3,4"), "")
}

fn lightnesses(rig: &Rig, window: Rect) -> Vec<f32> {
    let paint = Paint::of(&rig.shapes, window);
    let points = window.grid(24, 24, 0.0);
    points
        .map(|it| paint.on(Color::BLACK, it.centre()))
        .collect()
}

fn count_unlike(a: &[f32], b: &[f32]) -> usize {
    let pairs = a.iter().zip(b);
    pairs.filter(|(&a, &b)| contrast(a, b) > 1.05).count()
}

#[test]
fn a_stream_is_flat_and_has_one_arrow_for_each_short_stretch() {
    let rig = match3(".>,.>,.>,.>,._,./.^,.,.,.,._,./.^,.,.,.,._,./.^,.<,.<,.<,.<,.");
    let arrows = rig::sprites(&rig.shapes, "arrow");
    let ways = arrows.iter().map(|it| Vec2::from_angle(it.angle).round());
    assert_eq!(Vec::from_iter(ways), [Vec2::X, Vec2::Y, -Vec2::Y, -Vec2::X]);
    let water = lightnesses(&rig, rig.cell("c1").union(rig.cell("d1")).scaled(0.6));
    assert!(water.iter().all(|&it| it == water[0]));
}

#[test]
fn plain_floors_have_no_chequer_and_no_texture() {
    let mut rig = match3(".,.,.,.,.,./.j,.jj,.s,.ss,.m,./.,.,.,.,.,./.,.,.,.,.,.");
    for is_plain in [false, true] {
        rig.style.plain_floors = is_plain;
        rig.frame();
        let seen = |name| lightnesses(&rig, rig.cell(name).scaled(0.9));
        assert_eq!(count_unlike(&seen("b3"), &seen("c3")) == 0, is_plain);
        for name in ["a2", "b2", "c2", "d2", "e2"] {
            // A glint or a grain lies on one side only.
            let floor = seen(name);
            let mirrored = floor.chunks(24).flat_map(|row| row.iter().rev().copied());
            let unlike = count_unlike(&floor, &Vec::from_iter(mirrored));
            assert_eq!(unlike == 0, is_plain, "{name}: {unlike}");
        }
    }
}

#[test]
fn a_floor_shows_round_a_crate() {
    let rig = match3(".,.,.,.,.,./x2j,.j,x2ss,.ss,x2m,.m/.,.,.,.,.,./.,.,.,.,.,.");
    for names in [["a2", "b2"], ["c2", "d2"], ["e2", "f2"]] {
        let [covered, open] = names.map(|name| {
            let cell = rig.cell(name);
            let edge = cell.centre() + vec2(0.0, 0.42 * cell.h);
            Paint::of(&rig.shapes, cell).solid(edge)
        });
        assert_eq!(covered, open, "{names:?}");
    }
}

#[test]
fn a_burrows_ends_are_its_picture_with_one_sign_and_fit_on_screen() {
    let mut rig = match3(".,.,.,#,.o2,.o1/.,.,.,#,.,./.i1,.i2,.,#,.,./#,#,#,#,.,./#,#,#,#,.,.");
    rig.area = Rect::new(0.0, 50.0, 900.0, 300.0);
    rig.frame();
    let mounds = rig::sprites(&rig.shapes, "burrow");
    assert_eq!(mounds.len(), 4);
    // The mound takes up the middle three fifths of its picture's height.
    assert!(mounds
        .iter()
        .all(|it| rig::holds(rig.area, it.rect.scaled(0.6))));
    let end = |name: &str| {
        let is_by = |it: &Shape| it.rect.centre().distance(rig.cell(name).centre()) < it.rect.w;
        let mound = mounds.iter().find(|it| is_by(it)).unwrap().rect;
        let is_on = |it: &&Shape| it.rect.w < mound.w && mound.contains(it.rect.centre());
        let sign = rig.shapes.iter().rfind(is_on).unwrap();
        let arrow = *rig::sprites(&rig.shapes, "arrow")
            .iter()
            .rfind(|it| is_on(it))
            .unwrap();
        let to_hole = sign.rect.centre() - arrow.rect.centre();
        let leads_in = Vec2::from_angle(arrow.angle).dot(to_hole) > 0.0;
        (sign.figure.clone(), sign.color, leads_in)
    };
    let [in_1, in_2, out_1, out_2] = ["a3", "b3", "f1", "e1"].map(end);
    assert!(in_1.0 != in_2.0 && in_1.1 != in_2.1);
    for (way_in, way_out) in [(in_1, out_1), (in_2, out_2)] {
        assert_eq!(way_in, (way_out.0, way_out.1, true));
        assert!(!way_out.2);
    }
}

#[test]
fn treasure_of_any_size_pokes_out_between_the_fruit_and_stays_on_the_board() {
    for size in ["1x2", "2x1", "2x2", "2x3", "3x2", "3x3"] {
        let sand = "5ss,6ss,7ss,.,.,./6ss,7ss,5ss,.,.,./.,.,.,.,.,.";
        let rig = match3(&format!("4sst{size},5ss,6ss,.,.,./{sand}"));
        let is_sprite = |it: &Shape, names: &[&str]| match it.figure {
            Figure::Sprite { sprite, .. } => names.contains(&sprite.name()),
            _ => false,
        };
        let last = |names| {
            rig.shapes
                .iter()
                .rposition(|it| is_sprite(it, names))
                .unwrap()
        };
        let place = last(&["chest", "amphora"]);
        assert!(place > last(&["grape", "orange", "coconut"]), "{size}");
        let rect = rig.shapes[place].rect;
        assert!(
            rig::holds(rig.cell("a1").union(rig.cell("f5")), rect),
            "{size}"
        );
        let mut middles = rig.controls.iter().map(|it| it.rect.scaled(0.15));
        assert!(middles.all(|it| it.intersection(rect).is_empty()), "{size}");
    }
}

#[test]
fn ice_frames_a_tile_and_leaves_its_middle_as_it_was() {
    let rest = "/.,.,.,.,.".repeat(4);
    for (game, tile) in [("link", "7"), ("2048", "64"), ("blocks", "4r")] {
        let rig = Rig::at(game, &format!("{tile}i,{tile},.,.,.{rest}"), "");
        let unlike = |share: f32| {
            let [frozen, loose] =
                ["a1", "b1"].map(|it| lightnesses(&rig, rig.cell(it).scaled(share)));
            count_unlike(&frozen, &loose)
        };
        assert_eq!(unlike(0.5), 0, "{game}");
        assert!(unlike(0.9) > 24 * 24 / 5, "{game}");
    }
}
