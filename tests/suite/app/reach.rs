//! Whether every screen fits, and can be read and touched, at every size and in every theme.

use super::legible::{contrasts, overlaps};
use super::{at, EMPTY_5X5};
use crate::player::Player;
use crate::tour;
use quadrille::testing::app::{Event, System, Wake};
use quadrille::testing::catalog::GAMES;
use quadrille::testing::platform::{Picture, Quads};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Figure, Layer, Rect, Role, Vec2, LANGUAGES};
use std::collections::BTreeSet;
use std::panic::{catch_unwind, AssertUnwindSafe};

fn assert_sound(name: &str, player: &mut Player) {
    let output = player.output();
    let [left, top, right, bottom] = player.system.insets.map(|inset| inset / output.scale);
    let safe = Rect::new(
        left,
        top,
        player.size.x / output.scale - left - right,
        player.size.y / output.scale - top - bottom,
    )
    .inset(-0.5);
    let within = |rect: Rect| {
        rect.is_empty() || (rect.intersection(safe).size() - rect.size()).length() < 0.01
    };
    // Home wakes only towards midnight, for the new day's deals, and a day's card on the hour.
    let is_card = name.starts_with("the day's card");
    let earliest = if is_card { 3599.0 } else { 36_000.0 };
    let is_asleep =
        matches!(output.wake, Wake::At(time) if time > earliest) || output.wake == Wake::OnInput;
    assert!(is_asleep, "{name} is not at rest");
    assert!(
        output.cramped.is_empty(),
        "{name} at {}: cramped {:?}",
        player.size,
        output.cramped
    );
    let contrasts = contrasts(output);
    assert!(!contrasts.is_empty(), "{name}: no text was measured");
    for (text, contrast) in contrasts {
        assert!(contrast >= 4.5, "{name}: '{text}' has contrast {contrast}");
    }
    assert_eq!(overlaps(output), [], "{name} at {}", player.size);
    for shape in &output.shapes {
        match &shape.figure {
            Figure::Sprite { sprite, .. } => {
                let name = sprite.name();
                assert!(Picture::named(name).is_some(), "no picture of {name}")
            }
            Figure::Text { text, .. } => {
                assert!(
                    within(shape.rect.intersection(shape.clip)),
                    "{name}: '{text}' is off screen"
                )
            }
            _ => {}
        }
    }
    let close = player.word("button.close");
    for control in output
        .controls
        .iter()
        .filter(|control| control.label != close)
    {
        assert!(
            !control.label.is_empty() && within(control.visible),
            "{name}: {control:?}"
        );
        assert!(
            control.role != Role::Button || control.rect.size().min_element() >= 43.9,
            "{name} at {}: too small: {control:?}",
            player.size
        );
    }
    assert_eq!(
        output
            .controls
            .iter()
            .map(|control| control.id)
            .collect::<BTreeSet<_>>()
            .len(),
        output.controls.len(),
        "{name}: ids repeat"
    );
    let mut quads = Quads::default();
    assert!(quads.build(output), "{name}: a sheet overflows");
    assert!((1..=12).contains(&quads.draw_calls()));
}

#[test]
fn every_screen_asks_for_nothing_in_the_background() {
    tour::walk(vec2(360.0, 640.0), System::default(), |name, player| {
        player.send(&[Event::Hidden]);
        let output = player.output();
        assert_eq!(output.wake, Wake::OnInput, "{name}");
        assert!(!output.keeps_screen_on, "{name}");
        player.send(&[Event::Shown]);
        player.rest();
    });
}

/// Walks through every screen once, and lays each out on every one of the devices.
fn assert_sound_on(language: &str, devices: &[(Vec2, System)]) {
    let usual = System {
        locale: language.into(),
        ..System::default()
    };
    let phone = vec2(390.0, 844.0);
    let mut faults = 0;
    tour::walk(phone, usual.clone(), |name, player| {
        for (size, system) in devices.iter().chain([&(phone, usual.clone())]) {
            player.size = *size;
            player.system = System {
                locale: language.into(),
                ..system.clone()
            };
            player.send(&[]);
            player.rest();
            assert_eq!(player.output().language, language);
            // The walk goes on after a fault, so that one run prints them all.
            let check = AssertUnwindSafe(|| assert_sound(name, player));
            faults += usize::from(catch_unwind(check).is_err());
        }
    });
    assert_eq!(faults, 0);
}

#[test]
fn every_screen_is_sound_on_phones_and_a_desktop_in_english_and_chinese() {
    let large_text = System {
        text_scale: 2.0,
        ..System::default()
    };
    for (language, dark) in [("en", true), ("zh-Hans", false)] {
        let themed = |dark| System {
            dark,
            ..System::default()
        };
        let devices = [
            (vec2(320.0, 480.0), large_text.clone()),
            (vec2(480.0, 320.0), large_text.clone()),
            (vec2(390.0, 844.0), themed(true)),
            (vec2(1280.0, 720.0), themed(dark)),
            (vec2(576.0, 576.0), themed(false)),
            (vec2(320.0, 568.0), themed(false)),
        ];
        assert_sound_on(language, &devices);
    }
}

fn assert_sound_in_every_other_language(first: usize) {
    let text = |text_scale| System {
        text_scale,
        ..System::default()
    };
    let devices = [
        (vec2(320.0, 568.0), text(1.0)),
        (vec2(320.0, 568.0), text(2.0)),
        (vec2(568.0, 320.0), text(1.3)),
    ];
    let languages = LANGUAGES[first..].iter().step_by(2);
    // German and Russian have the longest words, and each of the others has a script of its own.
    let is_telling = |tag| ["ar", "de", "hi", "ja", "ko", "ru"].contains(&tag);
    let languages = languages.filter(|it| crate::effort(is_telling(it.tag), true));
    let faulty = languages.filter(|it| catch_unwind(|| assert_sound_on(it.tag, &devices)).is_err());
    assert_eq!(Vec::from_iter(faulty.map(|it| it.tag)), [""; 0]);
}

#[test]
fn every_screen_is_sound_on_a_small_phone_in_half_of_the_translations() {
    assert_sound_in_every_other_language(1);
}

#[test]
fn every_screen_is_sound_on_a_small_phone_in_the_other_translations() {
    assert_sound_in_every_other_language(2);
}

#[test]
fn every_screen_is_sound_in_high_contrast_and_beside_a_cut_out_on_any_side() {
    let plain = System {
        high_contrast: true,
        reduced_motion: true,
        ..System::default()
    };
    let mut devices = vec![(vec2(3840.0, 2160.0), plain)];
    for side in 0..4 {
        let mut system = System {
            density: 3.0,
            ..System::default()
        };
        system.insets[side] = 48.0 * 3.0;
        devices.push((
            3.0 * [vec2(740.0, 360.0), vec2(360.0, 740.0)][side % 2],
            system,
        ));
    }
    assert_sound_on("en", &devices);
}

#[test]
fn words_read_over_every_backdrop_by_day_and_at_dusk() {
    let stages = GAMES[1].campaign().stages();
    for (language, dark) in [
        ("en", false),
        ("en", true),
        ("zh-Hans", false),
        ("ar", true),
    ] {
        let system = System {
            locale: language.into(),
            dark,
            ..System::default()
        };
        let player = &mut Player::on(Memory::default(), vec2(390.0, 844.0), system);
        for stage in stages.iter().filter(|stage| stage.number == 1) {
            player.sit_down(crate::deal("match3", &format!("level={}", stage.level), 1));
            player.rest();
            assert_sound(&format!("{:?}", stage.world), player);
            player.press_word("button.back");
            assert_sound(&format!("the map of {:?}", stage.world), player);
        }
    }
}

#[test]
fn the_largest_pieces_can_be_seen_whole_and_dragged_on_the_smallest_phone() {
    let with_tray = |pieces: [&str; 3]| {
        let tray = format!("tray={}", pieces.join("+"));
        let mut player = at("blocks", &[EMPTY_5X5; 2].join("/"), &tray);
        player.size = vec2(320.0, 480.0);
        player.system.text_scale = 2.0;
        player.send(&[]);
        player.rest();
        player
    };
    let pieces = ["xxxxx", "x/x/x/x/x", "xxx/xxx/xxx"];
    let mut player = with_tray(pieces);
    for (slot, cells) in [vec2(5.0, 1.0), vec2(1.0, 5.0), vec2(3.0, 3.0)]
        .into_iter()
        .enumerate()
    {
        let place = player.find(&format!("Piece {}", slot + 1)).unwrap().rect;
        let mut others = pieces;
        others[slot] = "-";
        let without = with_tray(others);
        // The piece is whatever is drawn only while it is there.
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for shape in &player.output().shapes {
            let mut anyway = without.output().shapes.iter();
            if shape.layer == Layer::Page
                && place.contains(shape.rect.centre())
                && !anyway.any(|other| other.rect == shape.rect)
            {
                least = least.min(shape.rect.corner());
                most = most.max(shape.rect.corner() + shape.rect.size());
            }
        }
        let cell = (most - least) / cells;
        assert!(
            cell.min_element() > 9.0,
            "{cells} is drawn with cells of {cell}"
        );
        let room = place.inset(-0.5);
        assert!(
            room.contains(least) && room.contains(most),
            "{cells} spans {least} to {most}, beyond {room:?}"
        );
    }
    ["1@a1", "2@a3", "3@c5"]
        .into_iter()
        .for_each(|mv| player.make(mv));
    assert_eq!(player.game().turn(), 3);
}

#[test]
fn large_numbers_fit_their_tiles_on_the_smallest_phone() {
    let mut player = at("2048", "131072,131072,.,./.,.,.,./.,.,.,./.,.,.,.", "");
    player.size = vec2(320.0, 480.0);
    player.rest();
    player.send(&[]);
    player.make("left");
    player.relaunch();
    let number =
        player.output().shapes.iter().rfind(
            |shape| matches!(&shape.figure, Figure::Text { text, size, .. } if text == "262144" && *size >= 11.0),
        );
    assert!(number.unwrap().rect.w < 0.9 * player.find("a1 262144").unwrap().rect.w);
}
