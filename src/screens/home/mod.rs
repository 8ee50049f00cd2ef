//! Home, the first screen. It has a large Continue card, today's four deals, and a card for each
//! game.

mod action;
mod advice;
mod cards;
mod friends;
mod offer;

use super::about::About;
use super::collection::Collection;
use super::map::Map;
use super::modes::Modes;
use super::players::Players;
use super::settings::SettingsPage;
use super::toolkit::{
    Button, Context, Navigation, Screen, Sheet, Start, Tab, Ui, Work, GAP, MARGIN, TARGET,
};
use super::trouble::Trouble;
use crate::catalog::GAMES;
use crate::content::{Mood, World};
use crate::host::Effect;
use crate::rules::Mode;
use crate::store::Store;
use crate::ui::TextSize;
use crate::ui::{vec2, Rect, Sprite};
use crate::views;
use crate::words;
use action::Action;
use friends::Friends;
use offer::Offer;

const TALLEST_GAME_CARD: f32 = 178.0;
const LARGEST_HOST: f32 = 112.0;

pub(crate) struct Home {
    /// What a tap on each game's card would open, in the order of `GAMES`.
    offers: Vec<Offer>,
    friends: Friends,
    has_loss: bool,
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
    gap: f32,
}

impl Layout {
    fn new(ui: &Ui<Action>, has_friend: bool) -> Self {
        let is_short = ui.is_short();
        let gap = if is_short { 6.0 } else { 10.0 };
        let largest = if ui.is_wide() {
            vec2(880.0, 520.0)
        } else {
            vec2(480.0, 940.0)
        };
        let mut games = Rect::around(ui.area.centre(), ui.area.size().min(largest));
        games = games.inset(if is_short { 6.0 } else { MARGIN });
        let mut column = games;
        if ui.is_wide() {
            column = games.cut_left((0.42 * games.w).max(200.0));
            games.cut_left(1.5 * gap);
        }
        let bar = column.cut_top(if is_short { TARGET } else { 56.0 });
        let room = column.h;
        let mut cut = |height: f32| {
            let part = column.cut_bottom(height);
            column.cut_bottom(gap);
            part
        };
        let lead_height = if is_short { 66.0 } else { 96.0 };
        let daily_height = if is_short { 72.0 } else { 90.0 };
        let friend_height = if is_short { TARGET } else { friends::HEIGHT };
        let friend_room = if has_friend { friend_height + gap } else { 0.0 };
        if !ui.is_wide() {
            let left = room - lead_height - friend_room - daily_height - 2.5 * gap;
            games = cut(left.min(2.0 * TALLEST_GAME_CARD + gap));
        }
        let daily = cut(daily_height);
        let friend = match has_friend {
            // A low, wide window has no room in its column, so the card goes above the games.
            true if ui.is_wide() && is_short => games.cut_top(friend_room).cut_top(friend_height),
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
            gap,
        }
    }
}

impl Home {
    pub(crate) fn new(store: &Store) -> Self {
        Self {
            offers: GAMES.iter().map(|kind| Offer::of(kind, store)).collect(),
            friends: Friends::of(store),
            has_loss: store.has_loss(),
        }
    }

    fn draw_cards(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut layout = Layout::new(ui, !self.friends.is_empty());
        let lead = self.lead();
        ui.draw_backdrop(lead.world);
        let has_trouble = self.has_loss || context.store.is_behind();
        draw_title(ui, layout.bar, layout.sky, &context.store, has_trouble);
        if layout.sky.h > TARGET {
            let mut place = layout.sky.cut_bottom(LARGEST_HOST);
            place.cut_left(0.25 * place.w);
            ui.draw_host(lead.world, Mood::Rest, place.moved(vec2(0.0, 8.0)));
        }
        cards::draw_continue(ui, layout.lead, lead);
        self.friends.draw(ui, layout.friend);
        cards::draw_daily(ui, layout.daily, context);
        for (offer, place) in
            self.offers
                .iter()
                .zip(layout.games.grid(2, GAMES.len().div_ceil(2), layout.gap))
        {
            cards::draw_game(ui, place, offer);
        }
    }

    /// Returns what Home's large Continue card offers to open, which comes from the game last
    /// played. A new player gets the first game in the catalog.
    fn lead(&self) -> &Offer {
        let latest = self.offers.iter().rev().max_by_key(|offer| offer.recency);
        latest.unwrap_or(&self.offers[0])
    }
}

impl Screen for Home {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.wake_at = Some(context.next_date_check());
        ui.with_tabs(Tab::Play, &context.store, |ui| self.draw_cards(ui, context));
    }

    fn work(&mut self, _work: Work<Action>, context: &mut Context) -> bool {
        advice::give_if_due(context);
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Continue(kind) => Navigation::Start(Start::FromHome(kind)),
            Action::PlayToday(kind) => {
                Navigation::Start(Start::InMode(kind, Mode::Daily(context.today())))
            }
            Action::Map(kind) => Navigation::open(Map::new(kind, None, context)),
            Action::Modes(kind) => Navigation::open(Modes::new(kind, context)),
            Action::Resume(key) => Navigation::Start(Start::Resume(key)),
            Action::PutAway(key) => {
                context.store.put_away(key);
                context.reply("toast.put-away");
                self.refresh(context);
                Navigation::Stay
            }
            Action::NextFriend => {
                self.friends.show_next();
                Navigation::Stay
            }
            Action::Players => Navigation::open(Players::new(context)),
            Action::Trouble => Navigation::open(Trouble),
            Action::Calendar => Navigation::Tab(Tab::Daily),
            Action::Collection => Navigation::open(Collection::new(&mut context.store)),
            Action::Settings => Navigation::open(SettingsPage),
            Action::About => Navigation::open(About),
            Action::Export => Navigation::Export,
            Action::ShowMenu => {
                let item = |key, icon, action| Button::of(&context.strings, key, icon, action);
                let items = vec![
                    item("button.open-code", Sprite::PASTE, Action::PasteCode),
                    item("title.awards", Sprite::TROPHY, Action::Collection),
                    item("title.settings", Sprite::SETTINGS, Action::Settings),
                    item("title.about", Sprite::HELP, Action::About),
                ];
                Sheet::menu(items).open(context);
                Navigation::Stay
            }
            Action::PasteCode => {
                context.effects.push(Effect::Paste);
                Navigation::Stay
            }
        }
    }

    fn world(&self) -> Option<World> {
        Some(self.lead().world)
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(&context.store);
    }
}

fn draw_title(ui: &mut Ui<Action>, mut bar: Rect, mut sky: Rect, store: &Store, has_trouble: bool) {
    ui.banner = bar;
    let menu = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    ui.menu_button = menu;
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
    let name = ui.word("app.name");
    let style = ui.lettering(TextSize::Display).left();
    ui.heading(name, bar.padded(GAP, 4.0), style);
    if sky.h > TARGET {
        let subtitle = ui.word("app.subtitle");
        let style = ui.gold_lettering(TextSize::Body).left();
        ui.text(
            subtitle,
            sky.cut_left(0.5 * sky.w).cut_top(20.0).padded(GAP, 0.0),
            style,
        );
    }
    ui.button("button.menu", Action::ShowMenu)
        .icon_only(Sprite::MORE)
        .round()
        .show(ui, menu);
}
