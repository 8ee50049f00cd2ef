//! Home, the first screen. It has a large Continue card, today's four deals, and a card for each
//! game.

mod action;
mod advice;
mod cards;
mod friends;
mod offer;

use super::players::Players;
use super::settings::SettingsPage;
use super::toolkit::{
    Context, Navigation, Screen, Start, Tab, Ui, VillageScene, GAP, MARGIN, TARGET,
};
use super::trouble::Trouble;
use super::village::VillagePage;
use super::workshop::Workshop;
use crate::catalog::GAMES;
use crate::content::{Mood, World};
use crate::rules::Mode;
use crate::screens::toolkit::classic;
use crate::settings::Setting;
use crate::store::Store;
use crate::ui::{vec2, Layer, Rect, Sprite, TextSize, Vec2};
use crate::views;
use crate::words;
use action::Action;
use friends::Friends;
use offer::{Classic, Lead};

const LOWEST_GAME_CARD: f32 = 62.0;
const TALLEST_GAME_CARD: f32 = 124.0;
/// The height that all the cards need in one column.
const HIGH_ENOUGH: f32 = 560.0;

pub(crate) struct Home {
    lead: Lead,
    classics: Vec<Classic>,
    friends: Friends,
    has_loss: bool,
    scene: VillageScene,
    /// Whether it has looked for villages that have grown unseen since it was last refreshed.
    has_looked: bool,
}

struct Layout {
    bar: Rect,
    /// The open room under Home's title, where the subtitle goes and the world's animal stands.
    sky: Rect,
    lead: Rect,
    /// The room for the card of a friend's game. It is empty while no such game is under way.
    friend: Rect,
    daily: Rect,
    games: Rect,
    /// The row for the Medley and the Workshop.
    extras: Rect,
    gap: f32,
}

impl Layout {
    fn new(ui: &Ui<Action>, has_friend: bool) -> Self {
        let is_short = ui.is_short();
        // The second column is for the village, so without it a window that is high enough needs none.
        let is_wide = ui.is_wide() && (ui.has_scenery || ui.area.h < HIGH_ENOUGH);
        let gap = if is_short { 6.0 } else { 10.0 };
        let largest = if is_wide {
            vec2(880.0, 520.0)
        } else {
            vec2(720.0, 940.0)
        };
        let mut games = Rect::around(ui.area.centre(), ui.area.size().min(largest));
        games = games.inset(if is_short { 6.0 } else { MARGIN });
        let mut column = games;
        if is_wide {
            column = games.cut_left((0.5 * games.w).max(200.0));
            games.cut_left(1.5 * gap);
        }
        let bar = column.cut_top(if is_short { TARGET } else { 56.0 });
        let room = column.h;
        let mut cut = |height: f32| {
            let part = column.cut_bottom(height);
            column.cut_bottom(gap);
            part
        };
        let lead_height = ui.growth() * if is_short { 70.0 } else { 96.0 };
        let daily_height = ui.growth() * if is_short { 54.0 } else { 70.0 };
        let friend_height = ui.growth() * if is_short { TARGET } else { friends::HEIGHT };
        let friend_room = if has_friend { friend_height + gap } else { 0.0 };
        let extras_height = if is_short {
            TARGET
        } else {
            ui.growth().sqrt() * 50.0
        };
        let extras = match is_wide {
            true => games
                .cut_bottom(extras_height + gap)
                .cut_bottom(extras_height),
            false => cut(extras_height),
        };
        if !is_wide {
            let left =
                room - extras_height - gap - lead_height - friend_room - daily_height - 2.5 * gap;
            let rows = |card: f32| 2.0 * card + gap;
            let tallest = rows(TALLEST_GAME_CARD * (ui.growth() * games.w / 366.0).sqrt());
            // The cards give way to the village down to a least height, and take its room if it is off.
            let wanted = match ui.has_scenery {
                true => (left - 0.5 * games.w)
                    .min(tallest)
                    .max(rows(ui.growth() * LOWEST_GAME_CARD)),
                false => 1.7 * tallest,
            };
            games = cut(left.min(wanted));
        }
        let daily = match is_wide && !is_short {
            true => games.cut_top(daily_height + gap).cut_top(daily_height),
            false => cut(daily_height),
        };
        let friend = match has_friend {
            // A low, wide window has no room in its column, so the card goes above the games.
            true if is_wide && is_short => games.cut_top(friend_room).cut_top(friend_height),
            true => cut(friend_height),
            false => Rect::default(),
        };
        let lead = column.cut_bottom(lead_height);
        Self {
            bar,
            sky: column,
            lead,
            friend,
            daily,
            games,
            extras,
            gap,
        }
    }
}

impl Home {
    pub(crate) fn new(store: &Store) -> Self {
        let lead = Lead::of(store);
        Self {
            scene: VillageScene::at_rest(lead.village),
            has_looked: false,
            lead,
            classics: GAMES.iter().map(|kind| Classic::of(kind, store)).collect(),
            friends: Friends::of(store),
            has_loss: store.has_loss(),
        }
    }

    /// The host leads to the village, which may rise behind the title.
    fn draw_village(&self, ui: &mut Ui<Action>, layout: &Layout) {
        let room = layout
            .sky
            .union(layout.bar.moved(vec2(0.0, 0.5 * layout.bar.h)));
        let site = self.scene.draw(ui, room.padded(-MARGIN, 0.0), Mood::Rest);
        self.scene
            .offer_animals(ui, site, layout.sky, Action::Greet);
        let host = Rect::around(
            site.host().centre(),
            site.host().size().max(Vec2::splat(TARGET)),
        );
        if host.y >= layout.sky.y {
            ui.hit(host, ui.word("home.village"), Action::Village);
        }
    }

    fn draw_cards(&self, ui: &mut Ui<Action>, context: &Context) {
        let layout = Layout::new(ui, !self.friends.is_empty());
        let lead = &self.lead;
        if ui.has_scenery {
            ui.on_layer(Layer::Scenery, |ui| self.draw_village(ui, &layout));
        }
        let has_trouble = self.has_loss || context.store.is_behind();
        draw_title(ui, layout.bar, &context.store, has_trouble);
        cards::draw_continue(ui, layout.lead, lead);
        self.friends.draw(ui, layout.friend);
        cards::draw_daily(ui, layout.daily, context);
        for (offer, place) in
            self.classics
                .iter()
                .zip(layout.games.grid(2, GAMES.len().div_ceil(2), layout.gap))
        {
            cards::draw_game(ui, place, offer);
        }
        cards::draw_extras(ui, layout.extras, layout.gap);
    }
}

impl Screen for Home {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        self.friends.name_shown_level(&mut context.store);
        ui.wake_at = Some(context.next_date_check());
        ui.with_tabs(Tab::Play, &context.store, |ui| self.draw_cards(ui, context));
    }

    fn lead_on(&mut self, context: &mut Context) -> Option<Navigation> {
        advice::give_if_due(context);
        let is_due = context.sheet.is_none() && !std::mem::replace(&mut self.has_looked, true);
        is_due
            .then(|| VillagePage::ceremony(context))?
            .map(Navigation::open)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Continue => {
                // Another window may have played on since Home was drawn.
                context.store.refresh();
                return Navigation::Start(Lead::of(&context.store).start());
            }
            Action::Village => {
                return Navigation::open(VillagePage::new(self.lead.village.world, context))
            }
            Action::Greet(animal) => self.scene.greet(animal, context),
            Action::Classic(kind) => {
                return Navigation::Start(Start::InMode(kind, classic(kind, &context.store)))
            }
            Action::Daily => return Navigation::Tab(Tab::Daily),
            Action::Medley => return Navigation::Start(Start::Medley(Mode::Run)),
            Action::Workshop => return Navigation::open(Workshop::new(context)),
            Action::Resume(key) => return Navigation::Start(Start::Resume(key)),
            Action::Players => return Navigation::open(Players::new(context)),
            Action::Trouble => return Navigation::open(Trouble),
            Action::Settings => return Navigation::open(SettingsPage),
            Action::Export => return Navigation::Export,
            Action::NextFriend => self.friends.show_next(),
            Action::PutAway(key) => {
                context.store.put_away(key);
                context.reply("toast.put-away");
                self.refresh(context);
            }
            Action::MakeEasyToSee => {
                Setting::Easy.choose(&mut context.store, "on");
                context.apply_settings();
                self.refresh(context);
            }
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.lead.village.world)
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(&context.store);
    }
}

fn draw_title(ui: &mut Ui<Action>, mut bar: Rect, store: &Store, has_trouble: bool) {
    let menu = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    if store.is_shared() {
        bar.cut_right(GAP / 2.0);
        let place = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
        let label = ui
            .strings
            .fill("home.player", &[&words::player(ui.strings, store.player())]);
        let (_, is_pressed) = ui.hit(place, &label, Action::Players);
        let paper = ui.theme.surface;
        let face = ui.cap(place, TARGET / 2.0, paper, is_pressed);
        ui.sprite(
            views::animal(store.player()),
            Rect::square(face.centre(), 0.76 * face.h),
        );
    }
    if has_trouble {
        bar.cut_right(GAP / 2.0);
        let place = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
        let warning = ui.button("settings.trouble", Action::Trouble);
        warning
            .icon_only(Sprite::WARNING)
            .gold()
            .round()
            .show(ui, place);
    }
    // A toast spares the last button's width of the banner, and so all of these.
    ui.banner = Rect {
        w: bar.w + TARGET,
        ..bar
    };
    let name = ui.word("app.name");
    let style = ui.lettering(TextSize::Display).leading();
    ui.heading(name, bar.padded(GAP, 4.0), style);
    ui.button("title.settings", Action::Settings)
        .icon_only(Sprite::SETTINGS)
        .round()
        .show(ui, menu);
}
