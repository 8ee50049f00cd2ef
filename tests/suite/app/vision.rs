//! Colour blindness, and flashes.

use crate::player::Player;
use quadrille::testing::app::{Output, System};
use quadrille::testing::platform::Picture;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Color, Figure, Rect};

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
    for (folder, count) in [("animals", 36), ("sets/snacks", 36), ("fruit", 7)] {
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
        assert_eq!(names.len(), count, "{folder}");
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
    let fills = output
        .shapes
        .iter()
        .filter(|it| matches!(it.figure, Figure::Rounded { stroke: 0.0, .. }));
    let fills = Vec::from_iter(fills.map(|it| (it.rect, it.color)));
    let at = |point| {
        let covering = fills.iter().filter(|(rect, _)| rect.contains(point));
        let paint = |below: Color, &(_, color): &(Rect, Color)| {
            below.mix(color, f32::from(color.0[3]) / 255.0)
        };
        (covering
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
        // The fastest speed is the likeliest to flash.
        for speed_taps in crate::effort(2, 0)..3 {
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
