//! A winding path of levels. All are open, so a player who is stuck can skip ahead.

use super::toolkit::{Context, Navigation, Screen, Start, Ui};
use crate::catalog::GameKind;
use crate::rules::Mode;
use crate::session::progress;
use crate::ui::{vec2, Rect, TextStyle, Tint, Vec2};
use crate::words;

const PER_ROW: usize = 4;
const PITCH: f32 = 86.0;

pub struct Levels {
    kind: &'static GameKind,
    has_scrolled: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PlayLevel(Mode);

impl Levels {
    pub fn new(kind: &'static GameKind) -> Self {
        Self {
            kind,
            has_scrolled: false,
        }
    }
}

fn centre(map: Rect, index: usize) -> Vec2 {
    let row = index / PER_ROW;
    let step = index % PER_ROW;
    let place = if row.is_multiple_of(2) {
        step
    } else {
        PER_ROW - 1 - step
    };
    map.corner()
        + vec2(
            (place as f32 + 0.5) * map.w / PER_ROW as f32,
            (row as f32 + 0.5) * PITCH,
        )
}

impl Screen for Levels {
    type Action = PlayLevel;

    fn draw(&mut self, ui: &mut Ui<PlayLevel>, context: &mut Context) {
        let theme = ui.theme;
        let strings = ui.strings;
        let levels = self.kind.ruleset.levels();
        let stars = progress::level_stars(context.store.tally(), &self.kind.ruleset);
        let next = stars
            .iter()
            .rposition(|&stars| stars > 0)
            .map_or(0, |last| last + 1);
        if !self.has_scrolled {
            self.has_scrolled = true;
            ui.scroll = ((next / PER_ROW) as f32 * PITCH - 0.35 * ui.area.h).max(0.0);
        }
        ui.page(ui.word("title.levels"), |ui, column| {
            let total: u32 = stars.iter().map(|&stars| u32::from(stars)).sum();
            ui.prose(
                column,
                &strings.fill("levels.summary", &[&total, &(3 * stars.len())]),
            );
            let map = column
                .cut_top(stars.len().div_ceil(PER_ROW) as f32 * PITCH)
                .narrowed(400.0);
            for index in 1..stars.len() {
                let color = theme
                    .background
                    .mix(theme.accent, if index <= next { 0.7 } else { 0.18 });
                ui.line(centre(map, index - 1), centre(map, index), 8.0, color);
            }
            for (index, (&level, &earned)) in levels.iter().zip(&stars).enumerate() {
                let mode = Mode::Level(level);
                let label = format!(
                    "{}, {}",
                    words::mode(strings, &mode),
                    strings.fill("levels.stars", &[&earned])
                );
                let paper = if index == next {
                    theme.accent
                } else {
                    theme.surface
                };
                let ink = if index == next {
                    theme.on_accent
                } else {
                    theme.ink
                };
                let place = Rect::around(centre(map, index), vec2(60.0, 64.0));
                let mut face = ui.tile(place, &label, PlayLevel(mode), paper).inset(5.0);
                if earned > 0 {
                    ui.stars(face.cut_bottom(17.0), earned);
                }
                ui.text(&level.to_string(), face, TextStyle::black(20.0, ink));
            }
        });
    }

    fn act(&mut self, PlayLevel(mode): PlayLevel, _: &mut Context) -> Navigation {
        Navigation::Start(Start::InMode(self.kind, mode))
    }

    fn tint(&self) -> Tint {
        self.kind.about.tint
    }
}
