//! The Journey tab, which has a card for each game's map.

use super::map::Map;
use super::toolkit::{Button, Context, Navigation, Screen, Start, Tab, Ui, GAP, MARGIN};
use crate::catalog::{GameKind, GAMES};
use crate::content::Stage;
use crate::rules::{LevelId, Mode};
use crate::session::{journey, Choice};
use crate::store::Store;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

pub(super) struct Journey {
    roads: Vec<Road>,
}

/// How far the player has come through one game's levels.
struct Road {
    kind: &'static GameKind,
    /// The level to play next, or `None` once all are won.
    next: Option<&'static Stage>,
    stars: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Map(&'static GameKind),
    Play(&'static GameKind, LevelId),
}

impl Journey {
    pub(super) fn new(store: &Store) -> Self {
        let road = |kind| Road {
            kind,
            next: journey::stage_of(kind, &Choice::from_home(store, kind).mode)
                .or_else(|| journey::next_stage(store, kind)),
            stars: journey::stars_in(store.tally(), journey::stages(kind)),
        };
        Self {
            roads: GAMES.iter().map(road).collect(),
        }
    }
}

fn draw_road(ui: &mut Ui<Action>, mut row: Rect, Road { kind, next, stars }: &Road) {
    let (theme, strings) = (ui.theme, ui.strings);
    let name = words::game(strings, kind.ruleset.name);
    let place = next.map_or(strings.get("journey.done").into(), |stage| {
        words::place(strings, stage)
    });
    let stars = strings.fill("levels.stars", &[stars]);
    let play = next.map(|stage| {
        let label = strings.fill("journey.play", &[&name, &place]);
        let room = Rect::square(row.cut_right(56.0).centre(), 56.0);
        row.cut_right(GAP);
        (Button::new(label, Action::Play(kind, stage.level)), room)
    });
    let label = strings.fill("journey.map", &[&name, &stars]);
    let mut face = ui
        .tile(row, &label, Action::Map(kind), theme.surface)
        .inset(GAP);
    let poster = face.cut_left((0.36 * face.w / ui.growth()).min(1.4 * face.h));
    ui.card(poster, 12.0, kind.about.color);
    kind.about.draw_emblem(ui, poster.inset(6.0));
    face.cut_left(MARGIN);
    let line = 0.29 * face.h;
    let mut foot = face.cut_bottom(line);
    let side = line.min(22.0);
    ui.star(
        Rect::square(foot.cut_left(side).centre(), 0.85 * side),
        true,
    );
    ui.text(
        &stars,
        foot.padded(3.0, 0.0),
        TextStyle::bold(TextSize::Caption, theme.soft_ink).left(),
    );
    ui.text(
        &place,
        face.cut_bottom(line),
        TextStyle::bold(TextSize::Body, theme.ink).left(),
    );
    ui.text(
        name,
        face,
        TextStyle::black(TextSize::Heading, theme.ink).left(),
    );
    if let Some((button, room)) = play {
        button.icon_only(Sprite::PLAY).round().gold().show(ui, room);
    }
}

impl Screen for Journey {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.with_tabs(Tab::Journey, &context.store, |ui| {
            ui.page(ui.word("tab.journey"), |ui, column| {
                for road in &self.roads {
                    let row = ui.row(column, 100.0);
                    draw_road(ui, row, road);
                }
            });
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Map(kind) => Navigation::open(Map::new(kind, None, context)),
            Action::Play(kind, level) => Navigation::Start(Start::InMode(kind, Mode::Level(level))),
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(&context.store);
    }
}
