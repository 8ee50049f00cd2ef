//! A world's village, large. It also holds the ceremony in which stars that were won elsewhere, or
//! before there were villages, build theirs.

use super::toolkit::{
    Button, Context, Navigation, Screen, Start, Surface, Tab, Ui, VillageScene, GAP, GOLD, MARGIN,
    TARGET,
};
use crate::content::{Mood, Stage, World};
use crate::session::{Path, Village};
use crate::ui::{vec2, Layer, Rect, Sound, TextSize, TextStyle};
use crate::words;

/// The seconds that a ceremony gives to each village's pieces, and then to a look at them.
const BUILDING_TIME: f64 = 1.0;
const LOOKING_TIME: f64 = 0.7;
const CARD_WIDTH: f32 = 350.0;

pub(super) struct VillagePage {
    scene: VillageScene,
    /// The first step of this world that could still give a star.
    step: Option<&'static Stage>,
    /// The villages that a ceremony has yet to show, last first, with how much of each had been seen.
    waiting: Vec<(Village, usize)>,
    /// How many rewards the ceremony brings in all. It is zero on an ordinary visit.
    gained: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Greet(usize),
    Play(&'static Stage),
    Map,
    Leave,
}

impl VillagePage {
    pub(super) fn new(world: World, context: &Context) -> Self {
        let (store, path) = (&context.store, Path::of(&context.store));
        let stars = |stage: &&Stage| store.tally().stars(stage.game, stage.level);
        let next = path.next(store).filter(|stage| stage.world == world);
        let weakest = path
            .levels_in(world)
            .filter(|it| stars(it) < 3)
            .min_by_key(stars);
        Self {
            scene: VillageScene::at_rest(Village::of(store.tally(), &path, world)),
            step: next.or(weakest),
            waiting: Vec::new(),
            gained: 0,
        }
    }

    /// Returns the ceremony for whatever has been built unseen, if anything has. It all counts as
    /// seen from now on, so a ceremony that is skipped does not come back.
    pub(super) fn ceremony(context: &mut Context) -> Option<Self> {
        let villages = Village::all(&context.store);
        let with_seen = villages
            .iter()
            .rev()
            .map(|it| (*it, it.seen(&context.store)));
        let waiting = Vec::from_iter(with_seen.filter(|(village, seen)| village.built > *seen));
        villages
            .iter()
            .for_each(|it| it.note_seen(&mut context.store));
        let mut page = Self::new(waiting.last()?.0.world, context);
        page.gained = waiting.iter().map(|(it, seen)| it.built - seen).sum();
        page.waiting = waiting;
        page.show_next_village(context);
        Some(page)
    }

    fn show_next_village(&mut self, context: &mut Context) {
        if let Some((village, seen)) = self.waiting.pop() {
            self.scene = VillageScene {
                first_new: seen,
                since: context.clock + 0.2,
                pace: BUILDING_TIME / (village.built - seen) as f64,
                ..VillageScene::at_rest(village)
            };
            context.sound(Sound::Unlock);
            context.is_stale = true;
        }
    }

    fn draw_card(&self, ui: &mut Ui<Action>, card: Rect) {
        let (theme, strings, village) = (ui.theme, ui.strings, &self.scene.village);
        ui.panel(card, 24.0, theme.surface);
        let mut inner = card.inset(MARGIN);
        let button = match self.step {
            _ if !self.waiting.is_empty() => ui.button("village.skip", Action::Leave),
            _ if self.gained > 0 => ui.button("button.go-on", Action::Leave),
            Some(step) => {
                let label = strings.fill("map.play", &[&strings.get(&step.name_key())]);
                Button::new(label, Action::Play(step))
            }
            None => ui.button("village.map", Action::Map),
        };
        button
            .primary()
            .show(ui, inner.cut_bottom(ui.growth().sqrt() * 48.0));
        inner.cut_bottom(GAP);
        draw_progress(ui, inner.cut_bottom(10.0), village.share_to_next());
        inner.cut_bottom(GAP);
        let welcome = || {
            strings
                .get(&format!("world.{}.welcome", village.world.name()))
                .into()
        };
        let news = match self.gained {
            0 => words::village::newest(strings, village).unwrap_or_else(welcome),
            gained => strings.fill("village.gained", &[&gained]),
        };
        let newest = words::village::newest(strings, village).filter(|_| self.gained > 0);
        let wanted = newest.unwrap_or_else(|| words::village::wanted(strings, village));
        ui.say(
            &news,
            inner.cut_top(0.58 * inner.h),
            TextStyle::black(TextSize::Label, theme.ink),
        );
        ui.say(
            &wanted,
            inner,
            TextStyle::bold(TextSize::Body, theme.soft_ink),
        );
    }
}

pub(super) fn draw_progress(ui: &mut Surface, bar: Rect, share: f32) {
    let track = ui.theme.ink.faded(0.14);
    ui.fill(bar, bar.h, track);
    if share > 0.0 {
        let w = (bar.w * share).max(bar.h);
        ui.fill(Rect { w, ..bar }, bar.h, GOLD);
    }
}

impl Screen for VillagePage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        // The village is what this screen is for, so it shows even with the scenery turned off.
        ui.has_scenery = true;
        let mut room = ui.area.inset(GAP);
        let bar = room.cut_top(TARGET);
        let size = vec2(
            ui.growth().sqrt() * CARD_WIDTH,
            104.0 + ui.growth().powi(2) * 66.0,
        );
        let card = match ui.is_wide() {
            true => ui.style.cut_near_thumb()(&mut room, size.x.min(0.45 * ui.area.w))
                .cut_bottom(size.y),
            false => room.cut_bottom(size.y).narrowed(size.x),
        };
        let is_news = self.gained > 0;
        ui.on_layer(Layer::Scenery, |ui| {
            let site = self
                .scene
                .draw(ui, room, if is_news { Mood::Cheer } else { Mood::Rest });
            self.scene.offer_animals(ui, site, room, Action::Greet);
        });
        ui.header(bar, words::world(ui.strings, self.scene.village.world));
        self.draw_card(ui, card);
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        if context.clock >= self.scene.end() + LOOKING_TIME {
            self.show_next_village(context);
        }
        !self.waiting.is_empty()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Greet(animal) => self.scene.greet(animal, context),
            Action::Play(step) => return Navigation::Start(Start::step(step)),
            Action::Map => return Navigation::Tab(Tab::Journey),
            Action::Leave => return Navigation::Back,
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.scene.village.world)
    }
}
