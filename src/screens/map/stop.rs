//! One level on the map: a small picture of its board, its name, its stars and its marks.

use super::Action;
use crate::catalog;
use crate::content::Stage;
use crate::rules::Feature;
use crate::screens::toolkit::{Surface, Thumbnail, Ui, GOLD};
use crate::store::Tally;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, Vec2};
use crate::words;
use std::cell::{OnceCell, RefCell};

const SIDE: f32 = 68.0;
const NEXT_SIDE: f32 = 86.0;
const NAME_WIDTH: f32 = 170.0;

pub(super) struct Stop {
    pub stage: &'static Stage,
    pub stars: u8,
    picture: Thumbnail,
    new_features: OnceCell<Vec<Feature>>,
    /// The label, with the language that it is in and whether all of that had arrived. Writing
    /// every stop's label anew would be a tenth of a frame's work.
    label: RefCell<Option<((usize, bool), String)>>,
}

impl Stop {
    pub(super) fn all(stages: &[&'static Stage], tally: &Tally) -> Vec<Self> {
        let stops = stages
            .iter()
            .zip(Thumbnail::of_all(stages))
            .map(|(&stage, picture)| Self {
                stage,
                stars: tally.stars(stage.game, stage.level),
                picture,
                label: RefCell::default(),
                new_features: OnceCell::new(),
            });
        stops.collect()
    }

    fn label(&self, ui: &Surface) -> String {
        let (strings, stage) = (ui.strings, self.stage);
        let label = format!(
            "{}, {}, {}, {}",
            words::game(strings, stage.game),
            words::place(strings, stage),
            strings.fill("levels.stars", &[&self.stars]),
            strings.get(&stage.name_key()),
        );
        match stage.is_hard {
            true => format!("{label}, {}", strings.get("map.hard")),
            false => label,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui<Action>, centre: Vec2, is_next: bool, is_here: bool) {
        let frame = Rect::square(
            centre,
            if is_next || self.stage.is_finale() {
                NEXT_SIDE
            } else {
                SIDE
            },
        );
        let (mut kept, language) = (
            self.label.borrow_mut(),
            (ui.strings.language, ui.strings.is_partial),
        );
        kept.take_if(|it| it.0 != language);
        let (_, label) = kept.get_or_insert_with(|| (language, self.label(ui)));
        let (control, is_pressed) = ui.hit(frame, label, Action::Play(self.stage));
        control.is_primary = is_here;
        if frame.inset(-SIDE).intersection(ui.clip).is_empty() {
            return;
        }
        let radius = 0.22 * frame.w;
        ui.fill(frame.moved(vec2(0.0, 4.0)), radius, Color::INK.faded(0.3));
        if is_next {
            ui.fill(frame.inset(-5.0), radius + 5.0, GOLD);
        }
        let face = frame.moved(vec2(0.0, if is_pressed { 3.0 } else { 0.0 }));
        self.picture.draw(ui, face);

        let size = vec2(
            (ui.growth() * NAME_WIDTH).min(0.52 * ui.area.w),
            ui.growth() * 22.0,
        );
        let name = Rect::around(vec2(centre.x, frame.bottom() + 5.0 + size.y / 2.0), size);
        let style = ui.lettering(TextSize::Body);
        let words = ui.word(&self.stage.name_key());
        ui.text(words, name, style);
        for place in (0..3).filter(|_| self.stars > 0) {
            let offset = vec2(
                22.0 * (f32::from(place) - 1.0),
                if place == 1 { -5.0 } else { 0.0 },
            );
            ui.star(
                Rect::square(vec2(centre.x, frame.y) + offset, 25.0),
                place < self.stars,
            );
        }
        if self.stage.is_hard {
            let badge = Rect::square(frame.corner() + frame.size() - 6.0, 28.0);
            let paper = ui.theme.surface;
            ui.panel(badge, 14.0, paper);
            ui.sprite(Sprite::FLAME, badge.inset(3.0));
        }
        self.draw_glimpse(ui, vec2(frame.x - 4.0, frame.y + 6.0));
    }

    /// Draws a badge for what an unplayed level brings in. A game's first level gets none, since
    /// everything in it is new.
    fn draw_glimpse(&self, ui: &mut Surface, centre: Vec2) {
        let Some(kind) = catalog::find(self.stage.game)
            .ok()
            .filter(|_| self.stars == 0)
        else {
            return;
        };
        let campaign = kind.campaign();
        let features = self
            .new_features
            .get_or_init(|| campaign.new_features(self.stage));
        if features.is_empty() || campaign.stages().first() == Some(self.stage) {
            return;
        }
        let (theme, badge) = (ui.theme, Rect::square(centre, 30.0));
        ui.panel(badge.inset(-2.0), 17.0, GOLD);
        ui.card(badge, 15.0, theme.surface);
        let draw = kind.about().draw_feature;
        if !features
            .iter()
            .any(|&feature| ui.unmirrored(badge.inset(4.0), |ui, place| draw(ui, place, feature)))
        {
            ui.icon(Sprite::SPARKLE, badge.inset(6.0), theme.ink);
        }
        let label = ui.word("map.something-new");
        ui.describe(badge, label);
    }
}
