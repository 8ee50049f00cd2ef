//! The worlds' drawings and palettes, and the tile sets' pictures.

use crate::swatch::Swatch;
use quadrille::testing::app::Output;
use quadrille::testing::content::{Bundle, Drawing, Light, Mood, Subject, World, PIECES};
use quadrille::testing::platform::Quads;
use quadrille::testing::ui::{
    vec2, Canvas, Color, Palette, Rect, Scheme, Shape, Strings, Style, Theme, TileSet,
};
use std::path::{Path, PathBuf};

const MOODS: [Mood; 3] = [Mood::Rest, Mood::Cheer, Mood::Worry];
const SCHEMES: [Scheme; 2] = [Scheme::Light, Scheme::Dark];

fn subjects() -> Vec<Subject> {
    let mut subjects = vec![Subject::Backdrop, Subject::Horizon];
    subjects.extend((0..Subject::PROPS).map(Subject::Prop));
    subjects.extend(MOODS.map(Subject::Host));
    subjects.extend([Subject::Crown, Subject::Village]);
    subjects.extend((0..PIECES).map(Subject::Piece));
    subjects
}

fn theme(world: World, scheme: Scheme) -> Theme {
    Theme::of_world(scheme, Palette::of(world, scheme.light()))
}

fn drawn(scheme: Scheme, draw: impl FnOnce(&mut Canvas)) -> Vec<Shape> {
    let strings = Strings::new(0);
    let style = Style {
        scheme,
        ..Style::default()
    };
    let window = Rect::new(0.0, 0.0, 4000.0, 4000.0);
    let mut canvas = Canvas::new(&strings, style, theme(World::Meadow, scheme), 0.0, window);
    draw(&mut canvas);
    canvas.shapes
}

#[test]
fn each_worlds_triangles_were_made_from_its_folder_as_it_is_now() {
    for world in World::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("assets/worlds")
            .join(world.name());
        let entries = std::fs::read_dir(folder).unwrap();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        files.retain(|file| !file.file_name().unwrap().to_string_lossy().starts_with('.'));
        files.sort();
        let mut sources = Vec::new();
        for file in files {
            sources.extend(std::fs::read(file).unwrap());
        }
        sources.retain(|&byte| byte != b'\r');
        let file = Bundle::Scenery(world).bytes().unwrap_or_default();
        let checksum = crc32fast::hash(&sources).to_le_bytes();
        assert!(
            file.starts_with(&checksum),
            "{world:?} has changed: run `tools/art worlds`"
        );
    }
}

#[test]
fn triangles_fill_the_rings_that_their_fringe_follows() {
    for world in World::ALL {
        for subject in subjects() {
            let drawing = Drawing::load(world, subject).unwrap();
            assert!(!drawing.polygons.is_empty(), "{world:?} {subject:?}");
            for polygon in drawing.polygons {
                let mut filled = 0.0;
                for triangle in &polygon.triangles {
                    let [a, b, c] = triangle.map(|index| polygon.points[usize::from(index)]);
                    filled += (b - a).perp_dot(c - a).abs() / 2.0;
                }
                let gap = (filled - polygon.area()).abs();
                assert!(
                    gap < 0.5 + 0.001 * filled,
                    "{world:?} {subject:?}: {gap} of {filled}"
                );
            }
        }
    }
}

#[test]
fn a_backdrop_covers_any_window_and_is_darker_at_dusk() {
    for world in World::ALL {
        for size in [vec2(320.0, 480.0), vec2(390.0, 844.0), vec2(3840.0, 1080.0)] {
            let window = Rect::around(size / 2.0, size);
            let [day, dusk] = SCHEMES.map(|scheme| {
                let shapes = drawn(scheme, |canvas| canvas.backdrop(world, window));
                let swatch = Swatch::of(&shapes[0]).unwrap();
                let mut brightness = 0.0;
                for cell in window.grid(12, 12, 0.0) {
                    let color = swatch.color_at(cell.centre());
                    assert_eq!(color.opacity(), 1.0, "{world:?} at {}", cell.centre());
                    brightness += color.contrast(Color::BLACK);
                }
                brightness
            });
            assert!(dusk < day, "{world:?}");
        }
    }
}

#[test]
fn a_horizon_of_any_shape_runs_into_the_ground() {
    for world in World::ALL {
        for scheme in SCHEMES {
            for place in [
                Rect::new(5.0, 9.0, 390.0, 200.0),
                Rect::new(5.0, 9.0, 2000.0, 150.0),
            ] {
                let shapes = drawn(scheme, |canvas| canvas.horizon(world, place));
                let swatch = Swatch::of(&shapes[0]).unwrap();
                for part in place.grid(20, 1, 0.0) {
                    let color = swatch.color_at(vec2(part.centre().x, place.bottom() - 0.2));
                    let ground = Palette::of(world, scheme.light()).ground;
                    assert!(
                        color.contrast(ground) < 1.02,
                        "{world:?} {scheme:?}: {color:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn words_read_on_every_worlds_theme() {
    for world in World::ALL {
        for scheme in [Scheme::Light, Scheme::Dark, Scheme::HighContrast] {
            let theme = theme(world, scheme);
            let mut pairs = vec![(theme.on_accent, theme.accent), (Color::WHITE, theme.board)];
            for paper in [theme.background, theme.surface] {
                pairs.extend([theme.ink, theme.soft_ink, theme.accent].map(|ink| (ink, paper)));
            }
            for (ink, paper) in pairs {
                assert!(
                    ink.contrast(paper) >= 4.5,
                    "{world:?} {scheme:?}: {ink:?} on {paper:?}"
                );
            }
        }
    }
}

#[test]
fn the_border_of_two_worlds_fits_the_sheets_of_a_sharp_phone() {
    let shapes = drawn(Scheme::Light, |canvas| {
        for world in [World::Meadow, World::Shore] {
            canvas.horizon(world, Rect::new(0.0, 0.0, 390.0, 200.0));
            for number in 0..Subject::PROPS {
                canvas.prop(world, number, Rect::new(0.0, 0.0, 110.0, 110.0));
            }
            canvas.host(world, Mood::Rest, Rect::new(0.0, 0.0, 160.0, 160.0));
        }
    });
    let output = Output {
        shapes,
        scale: 3.5,
        ..Output::default()
    };
    let mut quads = Quads::default();
    assert!(quads.build(&output));
    assert_eq!(quads.draw_calls(), 4);
}

#[test]
fn every_tile_of_every_set_reaches_the_gpu() {
    for set in TileSet::ALL {
        for kind in 0..set.sprites().len() {
            let place = Rect::new(0.0, 0.0, 60.0, 60.0);
            let shapes = drawn(Scheme::Light, |canvas| {
                canvas.sprite(set.sprite(kind), place)
            });
            let output = Output {
                shapes,
                scale: 1.0,
                ..Output::default()
            };
            let mut quads = Quads::default();
            quads.build(&output);
            assert_eq!(quads.draw_calls(), 1, "{set:?} {kind}");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_read_but_never_fatal() {
    let file = Bundle::Scenery(World::Meadow).bytes().unwrap();
    let last = Subject::Piece(PIECES - 1);
    assert!(Drawing::read(file, last).is_some());
    for cut in (1..file.len()).step_by(997) {
        assert!(Drawing::read(&file[..file.len() - cut], last).is_none());
    }
    for from_end in 1..600 {
        let mut damaged = file.to_vec();
        damaged[file.len() - from_end] ^= 0x10;
        if let Some(drawing) = Drawing::read(&damaged, last) {
            crate::swatch::color_at(&drawing, vec2(50.0, 60.0), Light::Day);
        }
    }
}
