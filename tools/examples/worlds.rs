//! Renders every world's drawings by day and at dusk into a folder, for `tools/gallery worlds`. It needs a display.
//!
//! Usage: worlds FOLDER

use macroquad::texture::get_screen_data;
use quadrille::testing::app::Output;
use quadrille::testing::content::{Mood, Subject, World};
use quadrille::testing::platform::{configuration, Renderer};
use quadrille::testing::ui::{
    smooth, space, vec2, Canvas, Color, Palette, Rect, Scheme, Strings, Style, TextSize, TextStyle,
    Theme, Vec2,
};

const WINDOW: Vec2 = vec2(1280.0, 844.0);
const PHONE: Vec2 = vec2(390.0, 844.0);
const WIDE: Vec2 = vec2(1280.0, 720.0);

type Draw = fn(&mut Canvas, World);
const PICTURES: [(&str, Vec2, Draw); 3] = [
    ("phone", PHONE, play),
    ("map", PHONE, map),
    ("wide", WIDE, play),
];

/// The backdrop, with what would hide it in play.
fn play(canvas: &mut Canvas, world: World) {
    let window = canvas.clip;
    let theme = canvas.theme;
    canvas.backdrop(world, window);
    let mut column = window.narrowed(0.6 * window.h).inset(16.0);
    let lettering = TextStyle::black(TextSize::Title, Color::WHITE).outlined(Color::INK);
    canvas.text(world.name(), column.cut_top(56.0), lettering);
    let mut meters = column.cut_top(100.0);
    canvas.host(world, Mood::Rest, meters.cut_left(100.0));
    let card = canvas.cap(meters.inset(16.0), 20.0, theme.surface, false);
    canvas.text(
        "17 pairs",
        card,
        TextStyle::black(TextSize::Heading, theme.accent),
    );
    let well = column.cut_top(column.w);
    canvas.fill(well, 20.0, theme.board);
    for cell in well.inset(space::SMALL).grid(4, 4, space::SMALL) {
        canvas.fill(cell, 12.0, theme.empty_cell);
    }
    let praise = TextStyle::art(44.0, Color::GOLD, 1.2).outlined(Color::INK);
    canvas.text("Juicy! 棒", well, praise.turned(-0.1));
}

/// The horizon, every prop and every mood.
fn map(canvas: &mut Canvas, world: World) {
    let palette = canvas.palette(world);
    let mut land = canvas.clip;
    canvas.gradient(land, palette.ground, palette.ground);
    canvas.horizon(world, land.cut_top(200.0));
    let hill = [
        vec2(-10.0, 560.0),
        vec2(130.0, 520.0),
        vec2(280.0, 580.0),
        vec2(400.0, 540.0),
    ];
    canvas.fill_below(&smooth(&hill), land.bottom(), palette.ground_shade);
    let bends = [
        vec2(220.0, 230.0),
        vec2(130.0, 340.0),
        vec2(260.0, 470.0),
        vec2(150.0, 600.0),
        vec2(250.0, 900.0),
    ];
    let path = smooth(&bends);
    canvas.stroke(&path, 40.0, palette.path_edge);
    canvas.stroke(&path, 32.0, palette.path);
    let hosts = land.cut_bottom(170.0).grid(3, 1, 0.0);
    for (place, mood) in hosts.zip([Mood::Rest, Mood::Cheer, Mood::Worry]) {
        canvas.host(world, mood, place);
    }
    for (number, place) in land.grid(2, Subject::PROPS / 2, 0.0).enumerate() {
        let side = 50.0 + 12.0 * number as f32;
        let outwards = 0.4 * (place.centre().x - land.centre().x);
        canvas.prop(
            world,
            number,
            Rect::square(place.centre() + vec2(outwards, 0.0), side),
        );
    }
    canvas.host(world, Mood::Rest, Rect::square(bends[2], 48.0));
}

fn shoot(renderer: &mut Renderer, canvas: Canvas, file: &str) {
    let output = Output {
        background: canvas.theme.background,
        shapes: canvas.shapes,
        scale: 1.0,
        ..Output::default()
    };
    renderer.prepare(&output);
    renderer.draw(WINDOW);
    // The screen's rows run upwards.
    let size = canvas.clip.size();
    let part = macroquad::math::Rect::new(0.0, WINDOW.y - size.y, size.x, size.y);
    get_screen_data().sub_image(part).export_png(file);
}

fn main() {
    let folder = std::env::args().nth(1).expect("usage: worlds FOLDER");
    let window = miniquad::conf::Conf {
        window_width: WINDOW.x as i32,
        window_height: WINDOW.y as i32,
        ..Default::default()
    };
    macroquad::Window::from_config(configuration(window), async move {
        let mut renderer = Renderer::default();
        let strings = Strings::new(0);
        for (number, world) in World::ALL.into_iter().enumerate() {
            for scheme in [Scheme::Light, Scheme::Dark] {
                let style = Style {
                    scheme,
                    ..Style::default()
                };
                let theme = Theme::of_world(scheme, Palette::of(world, scheme.light()));
                for (group, size, draw) in PICTURES {
                    let window = Rect::around(size / 2.0, size);
                    let mut canvas = Canvas::new(&strings, style, theme, 0.0, window);
                    draw(&mut canvas, world);
                    let file = format!("{folder}/{group}-{}{number:02}.png", scheme as u8);
                    shoot(&mut renderer, canvas, &file);
                    macroquad::window::next_frame().await;
                }
            }
        }
    });
}
