//! The landscape of one world's map: a path that winds up to the horizon, and the land around it.

use crate::content::World;
use crate::screens::toolkit::Surface;
use crate::ui::motion::scatter;
use crate::ui::{smooth, vec2, Rect, Sprite, Vec2, CURVE_STEPS};

/// The vertical distance on the map from one level to the next, in layout units.
const PITCH: f32 = 96.0;
const PATH_WIDTH: f32 = 34.0;
/// The furthest that the map's path swings to either side of its middle, in layout units.
const SWING: f32 = 100.0;
/// How far the path's sine wave advances from one level to the next, in radians.
const WINDING: f32 = 1.0;
/// The room on the map above the last level, in layout units. It is for the world's animal and the
/// end of the path.
const HEADROOM: f32 = 0.9 * PITCH;
const HILL_PITCH: f32 = 190.0;
const PROP_PITCH: f32 = 135.0;
/// Props, the map's small pieces of scenery, keep at least this many layout units from the middle
/// of the path. They keep further off on the side that has a level's name.
const VERGE: f32 = 44.0;

pub(super) struct Trail {
    world: World,
    /// The rectangle of the whole map in screen coordinates, including what is scrolled out of
    /// view.
    land: Rect,
    /// The x of the vertical line that the path winds around.
    middle: f32,
    levels: usize,
    /// The height, in layout units, that the map leaves free under the first level, for the card
    /// that offers a level to play.
    foot: f32,
}

impl Trail {
    /// Lays out a map that is at least as tall as `window`.
    pub(super) fn new(world: World, levels: usize, window: Rect, middle: f32, foot: f32) -> Self {
        let height = HEADROOM + PITCH * levels as f32 + foot;
        Self {
            world,
            land: Rect {
                h: height.max(window.h),
                ..window
            },
            middle,
            levels,
            foot,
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
        vec2(x, self.land.bottom() - self.foot - PITCH * (level + 0.5))
    }

    /// Whether the path is left of the map's middle at `level`, so that there is more room on the
    /// right.
    pub(super) fn has_room_on_right(&self, level: f32) -> bool {
        self.point(level).x <= self.middle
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

    /// Draws the map's path, with a flag at its end. It has footprints from a level to the next if
    /// `travelled` is true of that level's index.
    pub(super) fn draw_path(&self, ui: &mut Surface, travelled: impl Fn(usize) -> bool) {
        const LEAD_IN: usize = 3;
        let palette = ui.palette(self.world);
        let theme = ui.theme;
        let mut points: Vec<Vec2> = (0..LEAD_IN + self.levels)
            .map(|place| self.point(place as f32 - LEAD_IN as f32))
            .collect();
        points.push(self.point(self.levels as f32 - 0.3));
        let curve = smooth(&points);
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
        let end = self.point(self.levels as f32 - 0.3);
        ui.disc(end, 0.5 * PATH_WIDTH + 8.0, palette.path_edge);
        ui.disc(end, 0.5 * PATH_WIDTH + 4.0, theme.accent);
        ui.icon(Sprite::FLAG, Rect::square(end, 24.0), theme.on_accent);
        for level in (0..self.levels).filter(|&level| travelled(level)) {
            let way = &curve[(LEAD_IN + level) * CURVE_STEPS..][..CURVE_STEPS];
            for &footprint in way.iter().step_by(2) {
                ui.disc(footprint, 3.5, theme.accent);
            }
        }
    }

    /// Draws props, the world's small pieces of scenery, on an irregular grid, wherever the path
    /// and the levels' names leave room.
    pub(super) fn draw_props(&self, ui: &mut Surface) {
        let columns = (self.land.w / PROP_PITCH).ceil() as i32 / 2 + 2;
        let rows = (self.land.h / PITCH) as i32;
        for row in (-1..rows).rev() {
            let level = row as f32;
            let path = self.point(level);
            let towards_name = if self.has_room_on_right(level) {
                1.0
            } else {
                -1.0
            };
            for column in -columns..=columns {
                let seed = (1000 * self.world as i32 + 37 * row + 11 * column + 500) as u32;
                let side = 58.0 + 34.0 * scatter(seed);
                let x =
                    self.middle + PROP_PITCH * (column as f32 + 0.3 * (scatter(seed + 1) - 0.5));
                let place = Rect::square(vec2(x, path.y - 30.0 * scatter(seed + 2)), side);
                let across = (x - path.x) * towards_name;
                let is_clear = across < -VERGE - side / 2.0 || across > 170.0 + side / 2.0;
                let is_on_land = place.bottom() > self.land.y + side;
                if is_clear && is_on_land && (column.abs() <= 1 || scatter(seed + 3) < 0.55) {
                    ui.prop(self.world, (scatter(seed + 4) * 600.0) as usize, place);
                }
            }
        }
    }
}
