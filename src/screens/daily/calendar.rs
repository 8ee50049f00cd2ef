//! The calendar, which shows a month of daily deals and that month's trophy.

use super::days;
use crate::rules::{Date, WEEKDAYS};
use crate::screens::toolkit::{
    Button, Context, Navigation, Screen, Ui, GAP, MARGIN, RADIUS, TARGET,
};
use crate::session::daily;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

const WEEK_HEIGHT: f32 = 52.0;
const FIRST_YEAR: i32 = 2000;

pub(super) struct Calendar {
    chosen: Date,
    /// The first day of the month that the calendar shows.
    first: Date,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Choose(Date),
    /// Turns the calendar forward by this many months, or back if the number is negative.
    Turn(i32),
}

/// Returns the first day of the month that is `months` after `day`'s. A negative count goes back.
fn months_on(day: Date, months: i32) -> Date {
    let (year, month, _) = day.parts();
    Date::new(year, month + months, 1)
}

impl Calendar {
    pub(super) fn at(chosen: Date) -> Self {
        let first = months_on(chosen, 0);
        Self { chosen, first }
    }

    fn draw_bar(&self, ui: &mut Ui<Action>, mut bar: Rect, today: Date) {
        let month = ui.word("date.month-word");
        Button::new(
            ui.strings.fill("button.previous", &[&month]),
            Action::Turn(-1),
        )
        .icon_only(Sprite::BACK)
        .flat()
        .enabled(self.first > Date::new(FIRST_YEAR, 1, 1))
        .show(ui, bar.cut_left(TARGET));
        Button::new(ui.strings.fill("button.next", &[&month]), Action::Turn(1))
            .icon_only(Sprite::FORWARD)
            .flat()
            .enabled(months_on(self.first, 1) <= today)
            .show(ui, bar.cut_right(TARGET));
        let style = TextStyle::black(TextSize::Label, ui.theme.ink);
        let title = words::month(ui.strings, self.first);
        ui.heading(&title, bar, style);
    }

    fn draw_days(&self, ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
        let blanks = days::column_of(self.first, ui.strings);
        let weeks = (blanks + self.first.days_of_month().count()).div_ceil(WEEKDAYS.len());
        let mut card = days::widened(column.cut_top(26.0 + WEEK_HEIGHT * weeks as f32));
        let paper = ui.theme.surface;
        ui.card(card, RADIUS, paper);
        days::draw_names(ui, card.cut_top(22.0));
        card.cut_bottom(4.0);
        let places = card.grid(WEEKDAYS.len(), weeks, 0.0).skip(blanks);
        for (day, place) in self.first.days_of_month().zip(places) {
            days::draw(ui, place, day, self.chosen, Action::Choose(day), context);
        }
    }

    fn draw_trophy(&self, ui: &mut Ui<Action>, card: Rect, context: &Context) {
        let theme = ui.theme;
        let done = daily::days_done_in_month(context.store.tally(), self.first);
        let all = self.first.days_of_month().count();
        ui.card(card, RADIUS, theme.surface);
        let mut inner = card.padded(MARGIN, GAP);
        let place = Rect::square(inner.cut_left(68.0).centre(), 68.0);
        ui.trophy(place, self.first, done == all);
        inner.cut_left(GAP);
        let count = ui.strings.fill("trophy.days", &[&done, &all]);
        ui.say(
            &count,
            inner.cut_top(0.32 * inner.h),
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
        let how = ui.word(if done == all {
            "trophy.won"
        } else {
            "trophy.how"
        });
        ui.say(
            how,
            inner,
            TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
        );
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.wake_at = Some(context.next_date_check());
        ui.page(ui.word("title.calendar"), |ui, column| {
            self.draw_bar(ui, column.cut_top(TARGET), context.today());
            self.draw_days(ui, column, context);
            column.cut_top(GAP);
            let card = ui.row(column, 96.0);
            self.draw_trophy(ui, card, context);
        });
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Navigation {
        match action {
            Action::Choose(day) => return Navigation::Day(day),
            Action::Turn(months) => self.first = months_on(self.first, months),
        }
        Navigation::Stay
    }
}
