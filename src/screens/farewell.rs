//! The screen that celebrates the end of a world, and leads on to the next one.

use super::map::Map;
use super::toolkit::{Button, Context, Navigation, Screen, Ui, GAP, MARGIN};
use crate::catalog::GameKind;
use crate::content::{Mood, Stage, World};
use crate::session::journey;
use crate::ui::motion::{bump, ease_out};
use crate::ui::{vec2, Color, Effects, Rect, Sound, Sprite, TextSize, TextStyle};

const DANCE_TIME: f64 = 1.8;
const HOPS: f32 = 4.0;
const LARGEST_HOST: f32 = 200.0;

pub(super) struct Farewell {
    kind: &'static GameKind,
    world: World,
    next: Option<&'static Stage>,
    since: f64,
    effects: Effects,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Onward;

impl Farewell {
    pub(super) fn new(kind: &'static GameKind, world: World, context: &mut Context) -> Self {
        let mut effects = Effects::default();
        effects.now = context.clock;
        effects.confetti(0.1, context.safe_area);
        effects.confetti(0.7, context.safe_area);
        context.sound(Sound::WorldEnd);
        let next = journey::stages(kind)
            .iter()
            .find(|stage| stage.world > world);
        Self {
            kind,
            world,
            next,
            since: context.clock,
            effects,
        }
    }

    fn stages(&self) -> impl Iterator<Item = &'static Stage> + '_ {
        let stages = journey::stages(self.kind).iter();
        stages.filter(|stage| stage.world == self.world)
    }

    fn draw_stars(&self, ui: &mut Ui<Onward>, row: Rect, context: &Context) {
        let earned = journey::stars_in(context.store.tally(), self.stages());
        let most = 3 * self.stages().count();
        let text = ui.strings.fill("farewell.stars", &[&earned, &most]);
        let style = TextStyle::black(TextSize::Label, ui.theme.ink);
        let mut row = row.narrowed(ui.text_width(&text, style) + row.h + GAP);
        ui.star(row.cut_left(row.h), true);
        ui.say(&text, row, style);
    }
}

impl Screen for Farewell {
    type Action = Onward;

    fn draw(&mut self, ui: &mut Ui<Onward>, context: &mut Context) {
        let theme = ui.theme;
        let strings = ui.strings;
        let world_name = |world: World| strings.get(&format!("world.{}", world.name()));
        let mut area = ui.area.inset(GAP);
        ui.draw_backdrop(self.world);
        let tally = context.store.tally();
        let is_skipped = |stage: &&Stage| tally.stars(stage.game, stage.level) == 0;
        let skipped = self.stages().filter(is_skipped).count();
        let title = if skipped == 0 {
            "farewell.title"
        } else {
            "farewell.title-early"
        };
        ui.header(
            area.cut_top(48.0).narrowed(420.0),
            &strings.fill(title, &[&world_name(self.world)]),
        );

        let mut column = Rect::around(
            area.centre(),
            area.size().min(vec2(340.0, LARGEST_HOST + 200.0)),
        );
        let card = column.cut_bottom(190.0);
        let dance = if ui.style.calm {
            1.0
        } else {
            ui.progress(self.since, DANCE_TIME)
        };
        if ui.has_scenery && !ui.style.calm {
            let reach = ui.clip.size().length();
            ui.rays(
                column.centre(),
                reach,
                ease_out(dance),
                Color::WHITE.faded(0.16),
            );
        }
        let hop = 0.12 * column.h * bump((HOPS * dance).fract());
        ui.draw_host(self.world, Mood::Cheer, column.moved(vec2(0.0, 6.0 - hop)));
        if let Some(next) = self.next {
            // The next host climbs up from behind the card.
            let side = 0.42 * column.h;
            let place = column.cut_right(side).cut_bottom(side);
            let hidden = side * (1.0 - 0.9 * ease_out(dance));
            ui.draw_host(next.world, Mood::Rest, place.moved(vec2(-6.0, hidden)));
        }

        ui.panel(card, 26.0, theme.surface);
        let mut inner = card.inset(MARGIN);
        let button = inner.cut_bottom(52.0);
        inner.cut_bottom(GAP);
        self.draw_stars(ui, inner.cut_bottom(32.0), context);
        if skipped > 0 {
            let text = strings.fill("farewell.skipped", &[&skipped]);
            ui.say(
                &text,
                inner.cut_bottom(20.0),
                TextStyle::bold(TextSize::Caption, theme.soft_ink),
            );
        }
        let words = strings.get(&format!("world.{}.farewell", self.world.name()));
        ui.say(words, inner, TextStyle::bold(TextSize::Body, theme.ink));
        let onward = match self.next {
            Some(stage) => Button::new(
                strings.fill("farewell.onward", &[&world_name(stage.world)]),
                Onward,
            ),
            None => ui.button("button.home", Onward).icon(Sprite::HOME),
        };
        onward.primary().show(ui, button);
        self.effects.now = ui.now;
        self.effects.draw(ui);
    }

    fn act(&mut self, _: Onward, context: &mut Context) -> Navigation {
        match self.next {
            Some(stage) => {
                Navigation::OpenFromHome(Map::new(self.kind, Some(stage), context).into())
            }
            None => Navigation::Home,
        }
    }

    fn world(&self) -> Option<World> {
        Some(self.world)
    }
}
