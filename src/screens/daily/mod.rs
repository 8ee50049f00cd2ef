//! The Daily tab, which shows the four deals of one day, and the week that the day is in.

mod calendar;
mod days;
mod message;

use super::toolkit::{Context, Navigation, Screen, Start, Tab, Ui, GAP, MARGIN, TARGET};
use crate::catalog::{GameKind, GAMES};
use crate::content::World;
use crate::host::Effect;
use crate::rules::{joined, Date, Mode, WEEKDAYS};
use crate::session::daily::{self, Day, Days};
use crate::ui::{grouped, vec2, Rect, Sprite, TextSize, TextStyle};
use crate::words;
use calendar::Calendar;

const WIDEST_COLUMN: f32 = 460.0;
const WEEK_HEIGHT: f32 = 74.0;
const BUTTON_HEIGHT: f32 = 50.0;
const LOWEST_ROW: f32 = 56.0;
const TALLEST_ROW: f32 = 88.0;
/// The least width of a wide window, in layout units, at which the day's four deals get a column of
/// their own, beside everything else.
const TWO_COLUMNS: f32 = 640.0;

pub(crate) struct Daily {
    /// The day that the Daily tab shows. `None` means today, so that the tab moves on at midnight.
    chosen: Option<Date>,
    results: Days,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Play(&'static GameKind),
    Choose(Date),
    Calendar,
    Share,
}

impl Daily {
    /// Makes the Daily tab for `day`, or for today if `day` is still to come, and reads the store
    /// afresh. Only a friend's link leads to a deal of a future day.
    pub(crate) fn on(day: Date, context: &mut Context) -> Self {
        context.store.refresh();
        Self {
            chosen: Some(day).filter(|&day| day < context.today()),
            results: Days::read(&mut context.store),
        }
    }

    fn day(&self, context: &Context) -> Date {
        self.chosen.unwrap_or(context.today())
    }

    fn draw_page(&self, ui: &mut Ui<Action>, context: &Context) {
        ui.draw_backdrop(World::NightHills);
        let has_two_columns = ui.is_wide() && ui.area.w >= TWO_COLUMNS;
        let columns = if has_two_columns { 2.0 } else { 1.0 };
        let area = ui.area.narrowed(columns * WIDEST_COLUMN);
        let title_height = if ui.is_short() { 54.0 } else { 76.0 };
        let rest_height = title_height + WEEK_HEIGHT + BUTTON_HEIGHT + 2.0 * GAP;
        let above_and_below = if has_two_columns { 0.0 } else { rest_height };
        let room = area.h - 2.0 * GAP - above_and_below;
        let pitch = (room / GAMES.len() as f32).clamp(LOWEST_ROW, TALLEST_ROW);
        let rows_height = pitch * GAMES.len() as f32;
        let spare = (room - rows_height).max(0.0);
        ui.scrolling(area, |ui, column| {
            let (title, rows, mut rest);
            if has_two_columns {
                column.cut_top(spare / 2.0);
                let mut both = column.cut_top(rows_height.max(rest_height));
                rows = both.cut_right(both.w / 2.0 - GAP);
                both.cut_right(2.0 * GAP);
                rest = Rect::around(both.centre(), vec2(both.w, rest_height));
                title = rest.cut_top(title_height);
            } else {
                // This gap lets the sky show between the title and the four deals.
                column.cut_top(0.15 * spare);
                title = column.cut_top(title_height);
                column.cut_top(0.55 * spare);
                rows = column.cut_top(rows_height);
                rest = column.cut_top(rest_height - title_height);
            }
            self.draw_title(ui, title, context);
            for (kind, row) in GAMES.iter().zip(rows.grid(1, GAMES.len(), 0.0)) {
                self.draw_game(ui, row.padded(0.0, 0.05 * pitch), kind, self.day(context));
            }
            rest.cut_top(GAP / 2.0);
            self.draw_week(ui, rest.cut_top(WEEK_HEIGHT), context);
            self.draw_buttons(ui, rest.cut_bottom(BUTTON_HEIGHT), context);
        });
    }

    fn draw_title(&self, ui: &mut Ui<Action>, mut room: Rect, context: &Context) {
        let day = self.day(context);
        let weekday = WEEKDAYS[day.weekday() as usize];
        let tally = context.store.tally();
        let streak = daily::streak(tally, context.today());
        let is_today = self.chosen.is_none();
        let remark = match daily::next_game(tally, day) {
            None if is_today => ui.strings.find("daily.all-done"),
            _ => ui.strings.find(&format!("daily.{weekday}")),
        };
        let parts = [
            Some(words::date_from(ui.strings, day, context.today())),
            (is_today && streak > 0).then(|| ui.strings.fill("daily.streak", &[&streak])),
            remark.map(Into::into),
        ];
        let subtitle = joined(parts.into_iter().flatten(), " · ");
        ui.banner = room;
        room.cut_bottom(GAP / 2.0);
        let title = ui.word(&format!("four.{weekday}"));
        let style = ui.lettering(TextSize::Title);
        ui.heading(title, room.cut_top(0.62 * room.h), style);
        let style = ui.gold_lettering(TextSize::Body);
        ui.say(&subtitle, room, style);
    }

    fn draw_game(&self, ui: &mut Ui<Action>, row: Rect, kind: &'static GameKind, day: Date) {
        let theme = ui.theme;
        let strings = ui.strings;
        let name = words::game(strings, kind.ruleset.name);
        let state = self.results.get(kind.ruleset.name, day);
        let twist = match state {
            Day::Done(result) if result.is_of_other_deal => strings.get("daily.other-deal"),
            _ => words::twist(strings, kind.ruleset.name, day),
        };
        let label = format!("{name}, {}, {twist}", words::day(strings, state));
        let mut face = ui
            .tile(row, &label, Action::Play(kind), theme.surface)
            .padded(MARGIN, 0.1 * row.h);
        let side = face.h.min(48.0);
        kind.about
            .draw_emblem(ui, Rect::square(face.cut_left(side).centre(), side));
        face.cut_left(GAP + 2.0);
        let mut detail = twist.to_string();
        match state {
            Day::Done(result) => {
                ui.day_mark(
                    Rect::square(face.cut_right(side).centre(), side),
                    result.medal,
                );
                let mut figures = face.cut_right(66.0).narrowed(62.0);
                if let Some(mark) = words::help(strings, result.help) {
                    let style = TextStyle::bold(TextSize::Caption, theme.soft_ink).right();
                    ui.text(mark, figures.cut_bottom(0.45 * figures.h), style);
                }
                ui.text(
                    &grouped(result.score),
                    figures,
                    TextStyle::black(TextSize::Label, theme.ink).right(),
                );
                if let Some(later) = result.later {
                    detail = strings.fill("daily.later", &[&grouped(later)]);
                }
            }
            Day::Unplayed | Day::Begun(_) => {
                let key = if state == Day::Unplayed {
                    "daily.start"
                } else {
                    "button.go-on"
                };
                let place = Rect::around(
                    face.cut_right(74.0).centre(),
                    vec2(74.0, face.h.min(TARGET)),
                );
                let cap = ui.cap(place, 14.0, theme.accent, false);
                ui.text(
                    strings.get(key),
                    cap.inset(3.0),
                    TextStyle::black(TextSize::Body, theme.on_accent),
                );
            }
        }
        let mut lines = Rect::around(face.centre(), vec2(face.w - 2.0, face.h.min(50.0)));
        ui.text(
            name,
            lines.cut_top(0.5 * lines.h),
            TextStyle::black(TextSize::Label, theme.ink).left(),
        );
        ui.paragraph(
            &detail,
            lines,
            TextStyle::bold(TextSize::Caption, theme.soft_ink).left(),
        );
    }

    fn draw_week(&self, ui: &mut Ui<Action>, card: Rect, context: &Context) {
        let paper = ui.theme.surface;
        let day = self.day(context);
        let mut inner = days::widened(card);
        ui.panel(inner, 18.0, paper);
        inner = inner.padded(0.0, 2.0);
        days::draw_names(ui, inner.cut_top(18.0));
        let monday = day.0 - day.weekday();
        for (shown, place) in (monday..).map(Date).zip(inner.grid(WEEKDAYS.len(), 1, 0.0)) {
            days::draw(ui, place, shown, day, Action::Choose(shown), context);
        }
    }

    fn draw_buttons(&self, ui: &mut Ui<Action>, mut row: Rect, context: &Context) {
        let key = if self.chosen.is_some() {
            "daily.share-day"
        } else {
            "daily.share"
        };
        let has_results = !daily::done(context.store.tally(), self.day(context)).is_empty();
        let calendar = row.cut_left(0.45 * row.w);
        row.cut_left(GAP);
        ui.button("title.calendar", Action::Calendar)
            .icon(Sprite::CALENDAR)
            .show(ui, calendar);
        let share = ui
            .button(key, Action::Share)
            .icon(Sprite::SHARE)
            .enabled(has_results);
        if has_results { share.gold() } else { share }.show(ui, row);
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
