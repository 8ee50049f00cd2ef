//! The landscape of one world's map: a path that winds up to the horizon, and the land around it.

use crate::content::World;
use crate::screens::toolkit::Surface;
use crate::ui::motion::scatter;
use crate::ui::{vec2, Rect, Vec2, CURVE_STEPS};
use std::ops::Range;

/// The vertical distance on the map from one level to the next, in layout units.
const PITCH: f32 = 122.0;
const PATH_WIDTH: f32 = 34.0;
/// The furthest that the map's path swings to either side of its middle, in layout units.
const SWING: f32 = 100.0;
/// How far the path's sine wave advances from one level to the next, in radians.
const WINDING: f32 = 1.0;
/// The room on the map above the last level, in layout units. It is for the signpost.
const HEADROOM: f32 = 1.1 * PITCH;
const HILL_PITCH: f32 = 190.0;
const PROP_PITCH: f32 = 135.0;
/// Props, the map's small pieces of scenery, keep at least this many layout units from the middle
/// of the path. That leaves room for a level's name.
const VERGE: f32 = 72.0;

pub(super) struct Trail {
    world: World,
    /// The rectangle of the whole map in screen coordinates, including what is scrolled out of
    /// view.
    land: Rect,
    /// The x of the vertical line that the path winds around.
    middle: f32,
    levels: usize,
    /// The height, in layout units, that the map leaves free under the first level, for the tabs
    /// and a signpost.
    foot: f32,
    pitch: f32,
}

impl Trail {
    /// Lays out a map that is at least as tall as `window`.
    pub(super) fn new(
        world: World,
        levels: usize,
        window: Rect,
        middle: f32,
        foot: f32,
        growth: f32,
    ) -> Self {
        let pitch = PITCH + 22.0 * (growth - 1.0);
        let height = HEADROOM + pitch * levels as f32 + foot;
        Self {
            world,
            land: Rect {
                h: height.max(window.h),
                ..window
            },
            middle,
            levels,
            foot,
            pitch,
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.land.h
    }

    pub(super) fn scroll(&mut self, by: f32) {
        self.land.y -= by;
    }

    /// Returns the point on screen where the path passes `level`, where 0 is the first level. The
    /// path goes on past both ends, so `level` may be negative or beyond the last.
    pub(super) fn point(&self, level: f32) -> Vec2 {
        let swing = SWING.min(0.24 * self.land.w);
        let phase = 0.9 * self.world as u8 as f32;
        let x = self.middle + swing * (WINDING * level + phase).sin();
        vec2(
            x,
            self.land.bottom() - self.foot - self.pitch * (level + 0.5),
        )
    }

    pub(super) fn middle(&self) -> f32 {
        self.middle
    }

    /// Returns the places along the path that are in view or nearly so.
    fn in_view(&self, window: Rect) -> Range<i32> {
        let place = |y: f32| ((self.land.bottom() - self.foot - y) / self.pitch) as i32;
        (place(window.bottom()) - 2).max(-3)..(place(window.y) + 3).min(self.levels as i32 + 1)
    }

    pub(super) fn draw_land(&self, ui: &mut Surface) {
        let palette = ui.palette(self.world);
        let window = ui.clip;
        ui.fill(window.inset(-1.0), 0.0, palette.ground);
        let mut top = self.land.y + 40.0;
        let mut seed = 100 * self.world as u32;
        while top < self.land.bottom() {
            seed += 1;
            if top < window.bottom() + HILL_PITCH && top > window.y - HILL_PITCH {
                let rung = |step: u8| {
                    let x = window.x + window.w * f32::from(step) / 32.0;
                    let wave = |length: f32| (x / length + 6.0 * scatter(seed)).sin();
                    [
                        vec2(x, top + 22.0 * wave(110.0)),
                        vec2(x, top + 0.5 * HILL_PITCH + 18.0 * wave(150.0)),
                    ]
                };
                ui.ribbon((0..=32).map(rung).collect(), palette.ground_shade);
            }
            top += HILL_PITCH;
        }
    }

    /// Draws the part of the path that is in view. It has footprints from a level to the next if
    /// `travelled` is true of that level's place.
    pub(super) fn draw_path(&self, ui: &mut Surface, travelled: impl Fn(usize) -> bool) {
        let (palette, theme, places) = (ui.palette(self.world), ui.theme, self.in_view(ui.clip));
        let steps = CURVE_STEPS as i32;
        let along = |step: i32| self.point(step as f32 / steps as f32);
        let curve = Vec::from_iter((places.start * steps..=(places.end - 1) * steps).map(along));
        if ui.has_scenery {
            ui.stroke(&curve, PATH_WIDTH + 8.0, palette.path_edge);
            ui.stroke(&curve, PATH_WIDTH, palette.path);
        } else {
            ui.stroke(
                &curve,
                PATH_WIDTH / 2.0,
                theme.background.mix(theme.ink, 0.15),
            );
        }
        let levels = places.filter(|place| (0..self.levels as i32).contains(place));
        for level in levels.filter(|&level| travelled(level as usize)) {
            for step in (level * steps..(level + 1) * steps).step_by(2) {
                ui.disc(along(step), 3.5, theme.accent);
            }
        }
    }

    /// Draws props, the world's small pieces of scenery, on an irregular grid, wherever the path
    /// and the levels' names leave room.
    pub(super) fn draw_props(&self, ui: &mut Surface) {
        let columns = (self.land.w / PROP_PITCH).ceil() as i32 / 2 + 2;
        for row in self.in_view(ui.clip).rev() {
            let level = row as f32;
            let path = self.point(level);
            for column in -columns..=columns {
                let seed = (1000 * self.world as i32 + 37 * row + 11 * column + 500) as u32;
                let side = 58.0 + 34.0 * scatter(seed);
                let x =
                    self.middle + PROP_PITCH * (column as f32 + 0.3 * (scatter(seed + 1) - 0.5));
                let place = Rect::square(vec2(x, path.y - 30.0 * scatter(seed + 2)), side);
                let is_clear = (x - path.x).abs() > VERGE + 24.0 + side / 2.0;
                let is_on_land = place.bottom() > self.land.y + side;
                if is_clear && is_on_land && (column.abs() <= 1 || scatter(seed + 3) < 0.55) {
                    ui.prop(self.world, (scatter(seed + 4) * 600.0) as usize, place);
                }
            }
        }
    }
}
