//! The Daily tab, which shows one day and the week that it is in. A day with a deal still to play
//! is a list of its four, and a day that is done is a card.

mod calendar;
mod card;
mod days;
mod list;
mod message;
mod parts;
mod tomorrow;

use super::toolkit::{Context, Navigation, Screen, Start, Tab, Ui};
use crate::content::World;
use crate::host::Effect;
use crate::rules::{Date, Mode};
use crate::session::daily::{self, Days};
use crate::ui::motion::LONG_AGO;
use calendar::Calendar;
use card::Card;
use list::List;
use parts::Action;

pub(crate) struct Daily {
    /// The day that the Daily tab shows. `None` means today, so that the tab moves on at midnight.
    chosen: Option<Date>,
    results: Days,
    /// When the day's card began to arrive, in seconds on the animation clock.
    since: f64,
}

impl Daily {
    /// Makes the Daily tab for `day`, or for today if `day` is still to come, and reads the store
    /// afresh. Only a friend's link leads to a deal of a future day.
    pub(crate) fn on(day: Date, context: &mut Context) -> Self {
        context.store.refresh();
        let shown = day.min(context.today());
        let is_cheered = daily::take_cheer(&mut context.store, shown);
        Self {
            since: if is_cheered { context.clock } else { LONG_AGO },
            chosen: Some(day).filter(|&day| day < context.today()),
            results: Days::read(&mut context.store),
        }
    }

    fn day(&self, context: &Context) -> Date {
        self.chosen.unwrap_or(context.today())
    }

    fn draw_page(&self, ui: &mut Ui<Action>, context: &Context) {
        ui.draw_backdrop(World::NightHills);
        let (day, results, since) = (self.day(context), &self.results, self.since);
        match daily::next_game(context.store.tally(), day) {
            Some(_) => List { day, results }.draw(ui, context),
            None => Card {
                day,
                results,
                since,
            }
            .draw(ui, context),
        }
    }
}

impl Screen for Daily {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.wake_at = Some(context.next_date_check());
        ui.with_tabs(Tab::Daily, &context.store, |ui| self.draw_page(ui, context));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Play(kind) => {
                return Navigation::Start(Start::InMode(kind, Mode::Daily(self.day(context))))
            }
            Action::Choose(day) => self.chosen = Some(day).filter(|&day| day != context.today()),
            Action::Calendar => return Navigation::open(Calendar::at(self.day(context))),
            Action::Share => context.effects.push(Effect::Share {
                text: message::of(self.day(context), &self.results, context),
                link: context.system.address.clone().unwrap_or_default(),
            }),
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(World::NightHills)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.results = Days::read(&mut context.store);
    }
}
