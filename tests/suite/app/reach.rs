//! Whether everybody can see, read and work every screen.

use super::legible::{contrasts, overlaps};
use super::{at, dealt, EMPTY_5X5};
use crate::player::Player;
use crate::tour;
use quadrille::app::{Output, System, Wake};
use quadrille::catalog::GAMES;
use quadrille::content::{Campaign, Light};
use quadrille::platform::{Picture, Quads};
use quadrille::store::Memory;
use quadrille::ui::{
    vec2, Color, Figure, Fonts, Key, Language, Layer, Palette, Rect, Role, Strings, Vec2, Weight,
    LANGUAGES,
};
use std::collections::BTreeSet;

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
    // Home wakes once, at midnight, for the new day's deals.
    let is_asleep =
        matches!(output.wake, Wake::At(time) if time > 40_000.0) || output.wake == Wake::OnInput;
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
    for control in output
        .controls
        .iter()
        .filter(|control| control.label != player.word("button.close"))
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
    assert!(
        quads.build(output, player.app.fonts()),
        "{name}: a sheet overflows"
    );
    assert!((1..=12).contains(&quads.draw_calls()));
}

#[test]
fn every_screen_fits_the_smallest_phone_in_large_text_in_every_language() {
    for (language, size) in LANGUAGES
        .iter()
        .flat_map(|language| [vec2(320.0, 480.0), vec2(480.0, 320.0)].map(|size| (language, size)))
    {
        tour::walk(
            size,
            System {
                locale: language.tag.into(),
                text_scale: 2.0,
                ..System::default()
            },
            |name, player| {
                assert_eq!(player.output().language, language.tag);
                assert_sound(name, player);
            },
        );
    }
}

#[test]
fn every_screen_has_enough_contrast_in_every_theme() {
    tour::walk(
        vec2(1280.0, 720.0),
        System {
            dark: true,
            ..System::default()
        },
        assert_sound,
    );
    tour::walk(
        vec2(3840.0, 2160.0),
        System {
            high_contrast: true,
            reduced_motion: true,
            ..System::default()
        },
        assert_sound,
    );
}

#[test]
fn every_screen_is_sound_on_a_phone_and_a_desktop_in_every_language() {
    for (language, dark) in LANGUAGES.iter().zip([false, true, false]) {
        for (size, dark) in [(vec2(390.0, 844.0), dark), (vec2(1280.0, 720.0), !dark)] {
            tour::walk(
                size,
                System {
                    locale: language.tag.into(),
                    dark,
                    ..System::default()
                },
                assert_sound,
            );
        }
    }
}

#[test]
fn words_read_over_every_backdrop_by_day_and_at_dusk() {
    let stages = Campaign::of(&GAMES[1].ruleset).stages();
    for (language, dark) in LANGUAGES
        .iter()
        .flat_map(|language| [(language, false), (language, true)])
    {
        let system = System {
            locale: language.tag.into(),
            dark,
            ..System::default()
        };
        let player = &mut Player::on(Memory::default(), vec2(390.0, 844.0), system);
        for stage in stages.iter().filter(|stage| stage.number == 1) {
            player.sit_down(crate::deal("match3", &format!("level={}", stage.level), 1));
            player.rest();
            assert_sound(&format!("{:?}", stage.world), player);
            let strings = Strings::new(Language::for_locale(language.tag));
            player
                .press(&strings.fill("play.map", &[&strings.fill("mode.level", &[&stage.level])]));
            assert_sound(&format!("the map of {:?}", stage.world), player);
        }
    }
}

#[test]
fn nothing_lies_under_a_cut_out_on_any_side() {
    for side in 0..4 {
        let mut system = System {
            density: 3.0,
            ..System::default()
        };
        system.insets[side] = 48.0 * 3.0;
        tour::walk(
            3.0 * if side % 2 == 0 {
                vec2(740.0, 360.0)
            } else {
                vec2(360.0, 740.0)
            },
            system,
            assert_sound,
        );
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

#[test]
fn every_language_has_every_string_blank_and_glyph() {
    let english = Strings::new(0);
    let blanks = |text: &'static str| -> BTreeSet<&str> {
        let starts = text.split('{').skip(1);
        starts
            .filter_map(|rest| Some(rest.split_once([':', '}'])?.0))
            .collect()
    };
    let keys = |language: &Language| {
        language
            .entries()
            .map(|entry| entry.0)
            .filter(|key| !Strings::is_plural_form(key) && *key != "language.font")
            .collect::<Vec<_>>()
    };
    for (index, language) in LANGUAGES.iter().enumerate() {
        let fonts = Fonts::default();
        fonts.language.set(index);
        // Nunito's two weights and its own. On the web, another language's font may not have arrived.
        let mut faces = BTreeSet::new();
        assert_eq!(keys(language), keys(&LANGUAGES[0]), "{}", language.tag);
        for (key, text) in language
            .entries()
            .filter(|entry| !entry.0.starts_with("language.") || entry.0 == "language.name")
        {
            if !Strings::is_plural_form(key) {
                assert_eq!(
                    blanks(text),
                    blanks(english.get(key)),
                    "{}: {key}",
                    language.tag
                );
            }
            for character in text.chars() {
                for weight in [Weight::Bold, Weight::Black] {
                    let Some((face, _)) = fonts.find(character, weight) else {
                        panic!(
                            "{}: no glyph for {character}: run tools/fonts.py",
                            language.tag
                        );
                    };
                    faces.insert(face);
                }
            }
        }
        assert!(
            faces.len() <= 3,
            "{} borrows glyphs: run tools/fonts.py",
            language.tag
        );
    }
}

#[test]
fn any_locale_finds_a_language() {
    for (locale, tag) in [
        ("tr_TR.UTF-8", "en"),
        ("ar", "en"),
        ("", "en"),
        ("zhx", "en"),
        ("İı", "en"),
        ("zh_CN.UTF-8", "zh-Hans"),
        ("ZH-hk", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-Hant-CN", "zh-Hant"),
    ] {
        assert_eq!(
            Player::on(
                Memory::default(),
                vec2(360.0, 640.0),
                System {
                    locale: locale.into(),
                    ..System::default()
                }
            )
            .output()
            .language,
            tag,
            "{locale}"
        );
    }
}

#[test]
fn settings_are_stored_and_override_the_systems() {
    let mut player = Player::on(
        Memory::default(),
        vec2(360.0, 640.0),
        System {
            dark: true,
            ..System::default()
        },
    );
    let sky = |player: &Player, light| Palette::of(player.output().world, light).sky;
    assert_eq!(player.output().background, sky(&player, Light::Dusk));
    [
        "Menu",
        "Settings",
        "Next: Theme",
        "Next: Volume",
        "Next: Volume",
        "Previous: Language",
    ]
    .into_iter()
    .for_each(|label| player.press(label));
    player.relaunch();
    player.press("連連看, ");
    assert_eq!(player.output().background, sky(&player, Light::Day));
    assert!(player.effects.is_empty());
}

#[test]
fn every_control_of_every_screen_is_reached_by_the_keyboard() {
    tour::walk(vec2(360.0, 640.0), System::default(), |name, player| {
        let wanted: BTreeSet<u32> = player
            .output()
            .controls
            .iter()
            .filter(|control| control.takes_focus() && !matches!(control.role, Role::Cell(..)))
            .map(|control| control.id)
            .collect();
        let mut reached = BTreeSet::new();
        for _ in 0..wanted.len() + 1 {
            player.key(Key::Tab);
            let focused = player
                .output()
                .controls
                .iter()
                .find(|control| Some(control.id) == player.output().focus)
                .unwrap();
            assert!(
                focused.visible.h > 0.9 * focused.rect.h,
                "{name}: {focused:?} is out of view"
            );
            reached.insert(focused.id);
        }
        assert!(reached.is_superset(&wanted), "{name}");
    });
}

#[test]
fn the_board_games_are_played_by_keyboard_alone() {
    fn visit(player: &mut Player, cell: &str) {
        for _ in 0..30 {
            let focused = player
                .output()
                .controls
                .iter()
                .find(|control| Some(control.id) == player.output().focus);
            let way = focused.map_or(vec2(9.0, 0.0), |focused| {
                player.cell(cell) - focused.rect.centre()
            });
            if way.length() < 1.0 {
                return player.key(Key::Enter);
            }
            player.key(if way.x.abs() > 1.0 {
                Key::Arrow(way.x.signum() as i32, 0)
            } else {
                Key::Arrow(0, way.y.signum() as i32)
            });
        }
        panic!("{cell} cannot be reached");
    }
    for name in ["link", "match3"] {
        let mut player = dealt(name, "");
        for turn in 1..=5 {
            let mv = player.game().move_text(player.game().moves()[0]);
            mv.split('-').for_each(|cell| visit(&mut player, cell));
            player.rest();
            assert_eq!(player.game().turn(), turn);
        }
    }
    let mut player = at("blocks", EMPTY_5X5, "tray=x+xxx");
    player.key(Key::Char('2'));
    visit(&mut player, "c4");
    assert!(player.shows("b4 filled") && player.shows("d4 filled"));
}

#[test]
fn faces_and_fruit_differ_in_greyscale_and_to_every_kind_of_colour_blindness() {
    const SIDE: usize = 28;
    // Machado, Oliveira and Fernandes (2009), at full severity, after plain luminance.
    const EYES: [[[f32; 3]; 3]; 4] = [
        [[0.2126, 0.7152, 0.0722]; 3],
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    ];
    let seen = |name: &str, eye: [[f32; 3]; 3]| -> Vec<[f32; 3]> {
        let picture = Picture::named(name).unwrap();
        let on_white = |pixel: &[u8]| {
            let light =
                [0, 1, 2].map(|i| (f32::from(pixel[i] + (255 - pixel[3])) / 255.0).powf(2.2));
            eye.map(|row| {
                (0..3)
                    .map(|i| row[i] * light[i])
                    .sum::<f32>()
                    .clamp(0.0, 1.0)
                    .powf(1.0 / 2.2)
            })
        };
        picture
            .shrunk(picture.side() / SIDE)
            .chunks(4)
            .map(on_white)
            .collect()
    };
    for folder in ["animals", "fruit"] {
        let files = std::fs::read_dir(format!(
            "{}/assets/art/{folder}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        let names: Vec<String> = files
            .map(|file| {
                file.unwrap()
                    .path()
                    .file_stem()
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .into()
            })
            .collect();
        for eye in EYES {
            let pictures: Vec<_> = names.iter().map(|name| seen(name, eye)).collect();
            for (a, b) in (0..names.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let differing = pictures[a]
                    .iter()
                    .zip(&pictures[b])
                    .filter(|(p, q)| (0..3).any(|i| (p[i] - q[i]).abs() > 0.15))
                    .count();
                assert!(
                    differing > SIDE * SIDE / 10,
                    "{} and {} differ in only {differing} pixels",
                    names[a],
                    names[b]
                );
            }
        }
    }
}

/// The mean relative luminance of the flat shapes in a region.
fn luminance(output: &Output, region: Rect) -> f32 {
    let at = |point| {
        let covers = |shape: &&quadrille::ui::Shape| {
            matches!(shape.figure, Figure::Rounded { stroke: 0.0, .. })
                && shape.rect.contains(point)
        };
        let paint = |below: Color, shape: &quadrille::ui::Shape| {
            below.mix(shape.color, f32::from(shape.color.0[3]) / 255.0)
        };
        (output
            .shapes
            .iter()
            .filter(covers)
            .fold(output.background, paint)
            .contrast(Color::BLACK)
            - 1.0)
            / 20.0
    };
    region
        .grid(9, 9, 0.0)
        .map(|part| at(part.centre()))
        .sum::<f32>()
        / 81.0
}

/// As WCAG has it, a flash is a pair of opposite changes of a tenth in luminance over a sizeable area.
#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    for (name, keys) in [
        ("match3", "size=10x10 kinds=4"),
        ("link", "size=14x10 gravity=cycle"),
        ("2048", "size=3x3"),
        ("2048", ""),
        ("blocks", "size=5x5"),
    ] {
        for speed_taps in 0..3 {
            let mut player = Player::on(
                Memory::default(),
                vec2(360.0, 640.0),
                System {
                    dark: true,
                    ..System::default()
                },
            );
            player.open(&*crate::deal(name, keys, 1));
            player.start_coach();
            player.pause(0.35);
            ["Slow", "Fast"]
                .into_iter()
                .take(speed_taps)
                .for_each(|label| player.tap(player.place(label)));
            let (mut extreme, mut is_rising, mut turns) = (
                luminance(player.output(), player.output().board.unwrap()),
                true,
                Vec::new(),
            );
            for frame in 0..400 {
                player.send(&[]);
                let change = luminance(player.output(), player.output().board.unwrap()) - extreme;
                if (change > 0.0) != is_rising && change.abs() >= 0.1 {
                    is_rising = !is_rising;
                    turns.push(frame);
                }
                extreme += if (change > 0.0) == is_rising {
                    change
                } else {
                    0.0
                };
            }
            assert!(player.game().turn() > 1, "{name} {keys} was not played");
            assert!(
                turns.windows(7).all(|seven| seven[6] - seven[0] > 60),
                "{name} {keys} at speed {speed_taps}: {turns:?}"
            );
        }
    }
}
