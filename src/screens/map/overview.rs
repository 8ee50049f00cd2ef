//! The eight worlds at a glance, each with its host, its stars and what has been built there.

use super::Map;
use crate::content::{World, PIECES};
use crate::screens::toolkit::{
    draw_reward, Context, Navigation, Screen, Ui, GAP, GOLD, MARGIN, RADIUS,
};
use crate::screens::village::draw_progress;
use crate::session::Village;
use crate::ui::{Rect, TextSize, TextStyle};
use crate::words;

/// How many of a village's newest pieces its card shows.
const SHOWN: usize = 2;

pub(super) struct Overview {
    here: World,
    villages: [Village; 8],
}

impl Overview {
    pub(super) fn new(here: World, context: &Context) -> Self {
        let villages = Village::all(&context.store);
        Self { here, villages }
    }

    fn draw_world(&self, ui: &mut Ui<World>, card: Rect, village: &Village) {
        let (theme, world) = (ui.theme, village.world);
        let name = words::world(ui.strings, world);
        let stars = ui
            .strings
            .fill("map.stars-of", &[&village.stars, &village.most]);
        if world == self.here {
            ui.fill(card.inset(-3.0), RADIUS + 3.0, GOLD);
        }
        let mut face = ui
            .tile(card, &format!("{name}, {stars}"), world, theme.surface)
            .inset(6.0);
        let mut words = face
            .cut_bottom(ui.growth() * 52.0)
            .padded(MARGIN - 6.0, 2.0);
        let palette = ui.palette(world);
        ui.fill(face, RADIUS - 4.0, palette.sky);
        let mut land = face;
        ui.fill(land.cut_bottom(0.4 * face.h), RADIUS - 4.0, palette.ground);
        let built = village.built.min(PIECES);
        let side = (0.4 * face.w).min(0.85 * face.h);
        for (piece, across) in (0..built).rev().take(SHOWN).zip([0.78, 0.22]) {
            let place = Rect::new(
                face.x + across * face.w - side / 2.0,
                face.bottom() - side - 6.0,
                side,
                side,
            );
            draw_reward(ui, world, piece, place);
        }
        ui.crowned_host(world, face.inset(0.12 * face.h), village.built > PIECES);
        draw_progress(
            ui,
            words.cut_bottom(6.0),
            village.stars as f32 / village.most as f32,
        );
        words.cut_bottom(2.0);
        ui.text(
            name,
            words.cut_top(0.55 * words.h),
            TextStyle::black(TextSize::Body, theme.ink),
        );
        ui.text(
            &stars,
            words,
            TextStyle::bold(TextSize::Caption, theme.soft_ink),
        );
    }
}

impl Screen for Overview {
    type Action = World;

    fn draw(&mut self, ui: &mut Ui<World>, _: &mut Context) {
        ui.page(ui.word("map.overview"), |ui, column| {
            let across = ((column.w / (ui.growth() * 140.0)) as usize).clamp(1, 4);
            let across = if across == 3 { 2 } else { across };
            for villages in self.villages.chunks(across) {
                let row = column.cut_top(96.0 + ui.growth() * 56.0);
                column.cut_top(1.5 * GAP);
                for (village, card) in villages.iter().zip(row.grid(across, 1, 1.5 * GAP)) {
                    self.draw_world(ui, card, village);
                }
            }
            ui.prose_for(column, "map.all-open");
        });
    }

    fn act(&mut self, world: World, context: &mut Context) -> Navigation {
        Navigation::OpenFromHome(Map::of(world, context).into())
    }
}
