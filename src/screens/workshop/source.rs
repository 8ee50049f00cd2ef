//! The page from which a level of the path is picked, to be copied into the Workshop.

use super::edit_new;
use crate::catalog::GameKind;
use crate::content::Stage;
use crate::screens::toolkit::{Context, Navigation, Screen, Thumbnail, Ui, GAP};
use crate::session::workshop::Level;
use crate::words;

const LEAST_SIDE: f32 = 72.0;

pub(super) struct Sources {
    levels: Vec<(&'static Stage, Thumbnail)>,
}

impl Sources {
    pub(super) fn new(kind: &'static GameKind) -> Self {
        let stages = Vec::from_iter(kind.campaign().stages());
        Self {
            levels: stages
                .iter()
                .copied()
                .zip(Thumbnail::of_all(&stages))
                .collect(),
        }
    }
}

impl Screen for Sources {
    type Action = &'static Stage;

    fn draw(&mut self, ui: &mut Ui<&'static Stage>, _: &mut Context) {
        ui.page(ui.word("workshop.pick-level"), |ui, column| {
            let count = ((column.w / LEAST_SIDE) as usize).max(1);
            let side = (column.w + GAP) / count as f32 - GAP;
            for world in self.levels.chunk_by(|a, b| a.0.world == b.0.world) {
                let name = words::world(ui.strings, world[0].0.world);
                ui.section(column, name);
                for row in world.chunks(count) {
                    let places = column.cut_top(side + GAP).cut_top(side).grid(count, 1, GAP);
                    for (&(stage, ref picture), place) in row.iter().zip(places) {
                        ui.hit(place, ui.word(&stage.name_key()), stage);
                        if !place.intersection(ui.clip).is_empty() {
                            picture.draw(ui, place);
                        }
                    }
                }
            }
        });
    }

    fn act(&mut self, stage: &'static Stage, context: &mut Context) -> Navigation {
        match edit_new(
            Level::of_stage(stage, context.strings.get(&stage.name_key())),
            context,
        ) {
            Navigation::Open(editor) => Navigation::Replace(editor),
            other => other,
        }
    }
}
