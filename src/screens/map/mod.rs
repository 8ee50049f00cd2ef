//! The map of a campaign, which shows one world at a time. All levels are open, so a player who is
//! stuck can skip ahead.

mod trail;

use super::toolkit::{
    Button, Context, Navigation, Screen, Start, Surface, Ui, GAP, GOLD, MARGIN, TARGET,
};
use crate::catalog::GameKind;
use crate::content::{Mood, Stage, World};
use crate::rules::{Feature, LevelId, Mode};
use crate::session::journey;
use crate::store::Tally;
use crate::ui::{vec2, Color, Layer, Rect, Sprite, TextSize, TextStyle, Vec2};
use crate::words;
use trail::Trail;

const STOP_SIDE: f32 = 54.0;
const NEXT_STOP_SIDE: f32 = 66.0;
const HOST_SIZE: Vec2 = vec2(48.0, 58.0);
const NAME_WIDTH: f32 = 140.0;
/// How far the map's horizon reaches below the title bar, in layout units. A wide window uses
/// `WIDE_SKYLINE`, and the land fades in over a further `HAZE`.
const SKYLINE: f32 = 110.0;
const WIDE_SKYLINE: f32 = 70.0;
const HAZE: f32 = 44.0;
const COLUMN_WIDTH: f32 = 440.0;
/// The width, in layout units, of the map's card that offers a level, in a window where it stands
/// beside the path.
const CARD_WIDTH: f32 = 330.0;
const CARD_HEIGHT: f32 = 104.0;
const SHORT_CARD_HEIGHT: f32 = 60.0;

pub(super) struct Map {
    kind: &'static GameKind,
    world: World,
    stops: Vec<Stop>,
    /// The level that the map highlights as the one to play next, if there is one. It may be in
    /// another world than the one on show.
    next: Option<&'static Stage>,
    /// The number of stars that the player has earned in all the worlds of this game's campaign.
    stars: u32,
    has_scrolled: bool,
}

struct Stop {
    stage: &'static Stage,
    stars: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Play(LevelId),
    Visit(World),
}

impl Map {
    /// Makes the map of a game's campaign, showing the world of the level `here`. If `here` is
    /// `None`, it shows the world of the next level to win, or else the first world.
    pub(super) fn new(
        kind: &'static GameKind,
        here: Option<&'static Stage>,
        context: &Context,
    ) -> Self {
        let tally = context.store.tally();
        let unwon = here.filter(|stage| tally.stars(stage.game, stage.level) == 0);
        let next = unwon.or_else(|| journey::next_stage(&context.store, kind));
        let world = here
            .or(next)
            .map_or_else(World::default, |stage| stage.world);
        let mut map = Self {
            kind,
            world,
            stops: Vec::new(),
            next,
            stars: 0,
            has_scrolled: false,
        };
        map.count(tally);
        map
    }

    fn count(&mut self, tally: &Tally) {
        let stages = journey::stages(self.kind);
        let here = stages.iter().filter(|stage| stage.world == self.world);
        self.stops = here
            .map(|stage| Stop {
                stage,
                stars: tally.stars(stage.game, stage.level),
            })
            .collect();
        self.stars = journey::stars_in(tally, stages);
    }

    /// Returns the index in `stops` of the level that the map's Play button offers. That is the
    /// next level to win if it is in this world, or else the first with fewer than three stars, or
    /// else the first of all.
    fn offered(&self) -> usize {
        let next = self
            .stops
            .iter()
            .position(|stop| Some(stop.stage) == self.next);
        next.or_else(|| self.stops.iter().position(|stop| stop.stars < 3))
            .unwrap_or(0)
    }

    fn draw_sky(&self, ui: &mut Surface, sky: Rect) {
        if ui.has_scenery {
            let ground = ui.palette(self.world).ground;
            let haze = Rect {
                y: sky.bottom() - 1.0,
                h: HAZE,
                ..sky
            };
            ui.gradient(haze, ground, ground.faded(0.0));
            ui.horizon(self.world, sky);
        }
    }

    fn draw_bar(&self, ui: &mut Ui<Action>, mut bar: Rect) {
        let theme = ui.theme;
        ui.header(bar, ui.word(&format!("world.{}", self.world.name())));
        let mut pill = bar.cut_right(64.0).padded(0.0, (bar.h - 32.0) / 2.0);
        let most = 3 * journey::stages(self.kind).len();
        let label = ui.strings.fill("levels.summary", &[&self.stars, &most]);
        ui.describe(pill, label);
        ui.panel(pill, 16.0, theme.surface);
        ui.star(pill.cut_left(30.0).inset(4.0), true);
        pill.cut_right(6.0);
        ui.text(
            &self.stars.to_string(),
            pill,
            TextStyle::black(TextSize::Body, theme.ink),
        );
    }

    fn draw_stop(&self, ui: &mut Ui<Action>, trail: &Trail, place: usize) {
        let theme = ui.theme;
        let strings = ui.strings;
        let Stop { stage, stars } = self.stops[place];
        let is_next = Some(stage) == self.next;
        let centre = trail.point(place as f32);
        let rect = Rect::square(centre, if is_next { NEXT_STOP_SIDE } else { STOP_SIDE });
        let (paper, ink) = match stars {
            0 if is_next => (GOLD, Color::INK),
            0 => (theme.surface, theme.ink),
            _ => (theme.accent, theme.on_accent),
        };
        let name = strings.get(&stage.name_key());
        let mode = words::place(strings, stage);
        let label = format!(
            "{mode}, {}, {name}",
            strings.fill("levels.stars", &[&stars])
        );
        let (_, is_pressed) = ui.hit(rect, &label, Action::Play(stage.level));
        if is_next {
            ui.disc(centre, 0.5 * rect.w + 9.0, Color::WHITE.faded(0.35));
        }
        let face = ui.cap(rect, rect.w / 2.0, paper, is_pressed);
        ui.text(
            &stage.number.to_string(),
            face.inset(7.0),
            TextStyle::art(0.38 * rect.w, ink, 1.0),
        );
        if stars > 0 {
            draw_crown(ui, centre, stars);
        }

        let side = if trail.has_room_on_right(place as f32) {
            1.0
        } else {
            -1.0
        };
        let style = if side > 0.0 {
            ui.lettering(TextSize::Body).left()
        } else {
            ui.lettering(TextSize::Body).right()
        };
        let width = NAME_WIDTH.min(ui.area.w / 2.0 - rect.w / 2.0 - 2.0 * MARGIN);
        let offset = side * (rect.w / 2.0 + MARGIN + width / 2.0);
        ui.paragraph(
            name,
            Rect::around(centre + vec2(offset, 0.0), vec2(width, 48.0)),
            style,
        );
        if stars == 0 && !stage.new_features.is_empty() && !self.is_first(stage) {
            self.draw_glimpse(
                ui,
                centre + rect.w * vec2(-0.68 * side, -0.36),
                &stage.new_features,
            );
        }
    }

    /// Whether `stage` is the campaign's first level. That level gets no badge for new features,
    /// since everything in it is new.
    fn is_first(&self, stage: &Stage) -> bool {
        journey::stages(self.kind).first() == Some(stage)
    }

    /// Draws a badge with the first of a level's new `features` that has a picture, or with a
    /// sparkle if none has.
    fn draw_glimpse(&self, ui: &mut Surface, centre: Vec2, features: &[Feature]) {
        let theme = ui.theme;
        let badge = Rect::square(centre, 34.0);
        ui.panel(badge.inset(-2.0), 19.0, GOLD);
        ui.card(badge, 17.0, theme.surface);
        let draw = self.kind.about.draw_feature;
        if !features
            .iter()
            .any(|&feature| draw(ui, badge.inset(4.0), feature))
        {
            ui.icon(Sprite::SPARKLE, badge.inset(7.0), theme.ink);
        }
        let label = ui.word("map.something-new");
        ui.describe(badge, label);
    }

    /// Draws the card that offers a level, with arrows to the worlds before and after this one.
    fn draw_card(&self, ui: &mut Ui<Action>, card: Rect) {
        let theme = ui.theme;
        let strings = ui.strings;
        ui.panel(card, 24.0, theme.surface);
        let mut inner = card.padded(2.0, GAP);
        let place = self.world as usize;
        let ways = [
            (
                "map.earlier",
                Sprite::BACK,
                place.checked_sub(1),
                inner.cut_left(TARGET),
            ),
            (
                "map.later",
                Sprite::FORWARD,
                Some(place + 1),
                inner.cut_right(TARGET),
            ),
        ];
        for (key, icon, place, rect) in ways {
            let world = place.and_then(|place| World::ALL.get(place).copied());
            let button = ui.button(key, Action::Visit(world.unwrap_or(self.world)));
            button
                .icon_only(icon)
                .flat()
                .enabled(world.is_some())
                .show(ui, rect);
        }
        let Some(Stop { stage, .. }) = self.stops.get(self.offered()) else {
            return;
        };
        let play = inner.cut_bottom(TARGET + 2.0);
        if !ui.is_short() {
            let welcome = strings.get(&format!("world.{}.welcome", self.world.name()));
            ui.say(
                welcome,
                inner.moved(vec2(0.0, -2.0)),
                TextStyle::bold(TextSize::Caption, theme.soft_ink),
            );
        }
        let label = strings.fill("map.play", &[&strings.get(&stage.name_key())]);
        Button::new(label, Action::Play(stage.level))
            .primary()
            .show(ui, play);
    }
}

impl Screen for Map {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        let window = ui.clip;
        let mut area = ui.area.inset(GAP);
        let has_card_beside = ui.is_wide() && area.w >= COLUMN_WIDTH + CARD_WIDTH;
        if !has_card_beside {
            area = area.narrowed(COLUMN_WIDTH);
        }
        let bar = area.cut_top(TARGET);
        let card_height = if ui.is_short() {
            SHORT_CARD_HEIGHT
        } else {
            CARD_HEIGHT
        };
        let card = match has_card_beside {
            false => area.cut_bottom(card_height),
            true => ui.style.cut_near_thumb()(&mut area, CARD_WIDTH).cut_bottom(card_height),
        };
        // The horizon stays put, and the land rolls away under it.
        let mut land = window;
        let skyline = if ui.is_short() || !ui.has_scenery {
            GAP
        } else if ui.is_wide() {
            WIDE_SKYLINE
        } else {
            SKYLINE
        };
        let sky = land.cut_top(bar.bottom() + skyline);
        area.cut_top(skyline);
        let foot = window.bottom() - area.bottom();
        let mut trail = Trail::new(self.world, self.stops.len(), land, area.centre().x, foot);
        ui.reach = trail.height() - land.h;
        ui.window = area;
        if !self.has_scrolled {
            self.has_scrolled = true;
            ui.scroll =
                (trail.point(self.offered() as f32).y - area.y - 0.6 * area.h).clamp(0.0, ui.reach);
        }
        trail.scroll(ui.scroll);

        ui.on_layer(Layer::Controls, |ui| {
            self.draw_sky(ui, sky);
            self.draw_bar(ui, bar);
        });
        ui.clip = land;
        if ui.has_scenery {
            trail.draw_land(ui);
        }
        let is_won = |place: usize| self.stops.get(place).is_some_and(|stop| stop.stars > 0);
        trail.draw_path(ui, is_won);
        if ui.has_scenery {
            trail.draw_props(ui);
        }
        let first_stop = ui.controls.len();
        if !has_card_beside {
            ui.clip.h = card.centre().y - land.y;
        }
        for place in 0..self.stops.len() {
            self.draw_stop(ui, &trail, place);
        }
        let feet = trail.point(self.offered() as f32) - vec2(0.0, 0.36 * NEXT_STOP_SIDE);
        let host = Rect::around(feet - vec2(0.0, HOST_SIZE.y / 2.0), HOST_SIZE);
        ui.draw_host(self.world, Mood::Rest, host);
        ui.clip = window;
        // The map slides on under the card, but is out of reach there.
        for control in &mut ui.controls[first_stop..] {
            control.visible = control.rect.intersection(area);
        }
        ui.on_layer(Layer::Controls, |ui| self.draw_card(ui, card));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Play(level) => {
                return Navigation::Start(Start::InMode(self.kind, Mode::Level(level)))
            }
            Action::Visit(world) => {
                self.world = world;
                self.has_scrolled = false;
                self.refresh(context);
            }
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.world)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.count(context.store.tally());
    }
}

/// Draws three stars over a level, of which `earned` are lit.
fn draw_crown(ui: &mut Surface, centre: Vec2, earned: u8) {
    for (place, offset) in [vec2(-21.0, -27.0), vec2(0.0, -34.0), vec2(21.0, -27.0)]
        .into_iter()
        .enumerate()
    {
        ui.star(Rect::square(centre + offset, 24.0), place < earned.into());
    }
}
