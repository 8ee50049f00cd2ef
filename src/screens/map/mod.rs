//! The Journey tab: the player's path through one world. All levels are open, so a player who is
//! stuck can skip ahead.

mod bar;
mod overview;
mod stop;
mod trail;

use super::toolkit::{Button, Context, Navigation, Screen, Start, Surface, Tab, Ui, GAP, TARGET};
use super::village::VillagePage;
use crate::catalog::GameKind;
use crate::content::{Stage, World, PIECES};
use crate::session::{Path, Village};
use crate::ui::{vec2, Layer, Rect, Sprite};
use crate::words;
use overview::Overview;
use stop::Stop;
use trail::Trail;

/// The land fades in over this many layout units below the horizon.
const HAZE: f32 = 30.0;

pub(super) struct Map {
    path: Path,
    village: Village,
    stops: Vec<Stop>,
    /// The step to play next. It may be in another world than the one on show.
    next: Option<&'static Stage>,
    /// The place among `stops` that the next frame scrolls to.
    wanted_in_view: Option<usize>,
    /// The place that was last scrolled to, where the keyboard's focus begins.
    here: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Play(&'static Stage),
    Visit(World),
    Toggle(&'static GameKind),
    Overview,
    Village,
}

impl Map {
    /// Makes the map with the level `here` in view, or else the next step.
    pub(super) fn new(here: Option<&'static Stage>, context: &Context) -> Self {
        let here = here.or_else(|| Path::of(&context.store).next(&context.store));
        let mut map = Self::of(here.map_or_else(World::default, |it| it.world), context);
        map.wanted_in_view = map.place_of(here).or(map.wanted_in_view);
        map
    }

    /// Makes the map of a world, with its next step or its first unwon one in view.
    pub(super) fn of(world: World, context: &Context) -> Self {
        let (path, tally) = (Path::of(&context.store), context.store.tally());
        let mut map = Self {
            village: Village::of(tally, &path, world),
            stops: Stop::all(&Vec::from_iter(path.steps_in(world)), tally),
            next: path.next(&context.store),
            wanted_in_view: None,
            here: None,
            path,
        };
        let unwon = map.stops.iter().position(|stop| stop.stars == 0);
        map.wanted_in_view = map.place_of(map.next).or(unwon).or(Some(0));
        map
    }

    fn place_of(&self, stage: Option<&Stage>) -> Option<usize> {
        self.stops.iter().position(|stop| Some(stop.stage) == stage)
    }

    fn draw_sky(&self, ui: &mut Surface, sky: Rect) {
        if ui.has_scenery {
            let ground = ui.palette(self.village.world).ground;
            let haze = Rect {
                y: sky.bottom() - 1.0,
                h: HAZE,
                ..sky
            };
            ui.gradient(haze, ground, ground.faded(0.0));
            ui.horizon(self.village.world, sky);
        }
    }

    /// The path runs on to a signpost at each end that has a world beyond it.
    fn draw_signposts(&self, ui: &mut Ui<Action>, trail: &Trail) {
        let place = self.village.world as usize;
        let ends = [
            ("map.earlier", place.checked_sub(1), -0.85, Sprite::BACK),
            (
                "map.later",
                Some(place + 1),
                self.stops.len() as f32 - 0.1,
                Sprite::FORWARD,
            ),
        ];
        for (key, place, along, icon) in ends {
            if let Some(&world) = place.and_then(|place| World::ALL.get(place)) {
                let name = words::world(ui.strings, world);
                let label = format!("{}: {name}", ui.word(key));
                let centre = vec2(trail.middle(), trail.point(along).y);
                let post = Rect::around(centre, ui.growth().sqrt() * vec2(210.0, 48.0));
                Button::new(label, Action::Visit(world))
                    .caption(name)
                    .icon(icon)
                    .show(ui, post);
            }
        }
    }

    fn draw_page(&mut self, ui: &mut Ui<Action>) {
        let (window, world) = (ui.clip, self.village.world);
        let mut area = ui.area;
        let head = area.cut_top(bar::height(ui));
        // The horizon stays put, and the land rolls away under it.
        let mut land = window;
        let sky = land.cut_top(head.bottom() + GAP - window.y);
        area.cut_top(GAP);
        let foot = window.bottom() - area.bottom()
            + if world == World::default() {
                GAP
            } else {
                2.0 * TARGET
            };
        let mut trail = Trail::new(
            world,
            self.stops.len(),
            land,
            area.centre().x,
            foot,
            ui.growth(),
        );
        (ui.reach, ui.window) = (trail.height() - land.h, area);
        if let Some(place) = self.wanted_in_view.take() {
            self.here = Some(place);
            ui.scroll = (trail.point(place as f32).y - area.y - 0.6 * area.h).clamp(0.0, ui.reach);
        }
        trail.scroll(ui.scroll);
        ui.on_layer(Layer::Controls, |ui| {
            self.draw_sky(ui, sky);
            bar::draw(ui, head, &self.path, &self.village);
        });

        ui.clip = land;
        if ui.has_scenery {
            trail.draw_land(ui);
        }
        trail.draw_path(ui, |place| self.stops[place].stars > 0);
        if ui.has_scenery {
            trail.draw_props(ui);
        }
        ui.clip = Rect {
            x: land.x,
            w: land.w,
            ..area
        };
        let first_control = ui.controls.len();
        let has_crown = self.village.built > PIECES;
        for (place, stop) in self.stops.iter().enumerate() {
            let is_next = Some(stop.stage) == self.next;
            let centre = trail.point(place as f32);
            stop.draw(ui, centre, is_next, self.here == Some(place));
            if is_next && ui.has_scenery {
                let side = if centre.x <= trail.middle() {
                    1.0
                } else {
                    -1.0
                };
                let place = Rect::around(centre + vec2(side * 84.0, 0.0), vec2(60.0, 72.0));
                ui.crowned_host(world, place, has_crown);
            }
        }
        self.draw_signposts(ui, &trail);
        ui.clip = window;
        let area = ui.in_window(area);
        for control in &mut ui.controls[first_control..] {
            control.visible = control.rect.intersection(area);
        }
    }
}

impl Screen for Map {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.with_tabs(Tab::Journey, &context.store, |ui| self.draw_page(ui));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let world = self.village.world;
        match action {
            Action::Play(stage) => return Navigation::Start(Start::step(stage)),
            Action::Overview => return Navigation::open(Overview::new(world, context)),
            Action::Village => return Navigation::open(VillagePage::new(world, context)),
            Action::Visit(world) => *self = Self::of(world, context),
            Action::Toggle(kind) if Path::toggle(&mut context.store, kind) => {
                *self = Self::of(world, context)
            }
            Action::Toggle(_) => context.reply("map.keep-one"),
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.village.world)
    }

    fn refresh(&mut self, context: &mut Context) {
        let (wanted_in_view, here) = (self.wanted_in_view, self.here);
        *self = Self {
            wanted_in_view,
            here,
            ..Self::of(self.village.world, context)
        };
    }
}
