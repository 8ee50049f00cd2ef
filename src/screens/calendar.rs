//! The daily four, day by day.

use super::toolkit::{Button, Context, Navigation, Screen, Start, Tab, Ui, TARGET};
use crate::catalog::{GameKind, GAMES};
use crate::host::Effect;
use crate::rules::{Date, Mode};
use crate::session::progress::{self, DailyResults};
use crate::ui::{vec2, Rect, Sprite, Strings, TextStyle, Theme};
use crate::words;

const WEEK: usize = 7;
const WEEK_HEIGHT: f32 = 46.0;
const FIRST_YEAR: i32 = 2000;

pub struct Calendar {
    day: Date,
    results: DailyResults,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Choose(Date),
    /// Goes on by some months.
    Turn(i32),
    Play(&'static GameKind, Date),
    Copy,
}

impl Calendar {
    pub fn new(context: &mut Context) -> Self {
        context.store.refresh();
        Self {
            day: context.today(),
            results: DailyResults::of(context.store.results()),
        }
    }

    fn draw_month(&self, ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
        let theme = ui.theme;
        let (year, month, _) = self.day.parts();
        let first = Date::new(year, month, 1);
        let next = Date::new(year, month + 1, 1);

        let mut bar = column.cut_top(TARGET);
        let month_word = ui.word("date.month-word");
        let earlier = Button::new(
            ui.strings.fill("button.previous", &[&month_word]),
            Action::Turn(-1),
        );
        earlier
            .icon_only(Sprite::BACK)
            .flat()
            .enabled(year > FIRST_YEAR)
            .show(ui, bar.cut_left(TARGET));
        let later = Button::new(
            ui.strings.fill("button.next", &[&month_word]),
            Action::Turn(1),
        );
        later
            .icon_only(Sprite::FORWARD)
            .flat()
            .enabled(next <= context.today())
            .show(ui, bar.cut_right(TARGET));
        let title = ui
            .strings
            .fill("date.month", &[&ui.word(&format!("month.{month}")), &year]);
        ui.heading(&title, bar, TextStyle::black(17.0, theme.ink));

        let names = ui.word("date.weekdays").split(' ');
        for (name, place) in names.zip(column.cut_top(22.0).grid(WEEK, 1, 0.0)) {
            ui.text(name, place, TextStyle::bold(11.5, theme.soft_ink));
        }
        let blanks = first.weekday() as usize;
        let weeks = (blanks + (next.0 - first.0) as usize).div_ceil(WEEK);
        // On a narrow screen the days reach into the margins, to stay large enough for a thumb.
        let overhang = ((column.w - WEEK as f32 * TARGET) / 2.0).min(0.0);
        let grid = column
            .cut_top(WEEK_HEIGHT * weeks as f32)
            .padded(overhang, 0.0);
        for (day, place) in (first.0..next.0)
            .map(Date)
            .zip(grid.grid(WEEK, weeks, 0.0).skip(blanks))
        {
            self.draw_day(ui, place, day, context);
        }
    }

    fn draw_day(&self, ui: &mut Ui<Action>, place: Rect, day: Date, context: &Context) {
        let theme = ui.theme;
        let has_come = day <= context.today();
        let done = progress::dailies_done(context.store.tally(), day);
        let label = ui.strings.fill(
            "daily.day",
            &[&words::date(ui.strings, day), &done.len(), &GAMES.len()],
        );
        let (control, _) = ui.hit(place, &label, Action::Choose(day));
        control.enabled = has_come;
        control.selected = Some(day == self.day);

        let mut face = place.inset(2.0);
        if has_come {
            ui.card(face, 12.0, theme.surface);
        }
        if day == self.day {
            ui.ring(face, 12.0, 3.0, theme.accent);
        }
        let dots = face.cut_bottom(15.0).narrowed(30.0);
        let ink = theme.ink.faded(if has_come { 1.0 } else { 0.35 });
        let (_, _, number) = day.parts();
        ui.text(
            &number.to_string(),
            face.moved(vec2(0.0, 3.0)),
            TextStyle::black(14.0, ink),
        );
        for (kind, dot) in GAMES.iter().zip(dots.grid(GAMES.len(), 1, 0.0)) {
            if done.contains(&kind) {
                ui.disc(
                    dot.centre() - vec2(0.0, 2.0),
                    3.0,
                    Theme::new(theme.scheme, kind.about.tint).accent,
                );
            }
        }
    }

    fn draw_result(&self, ui: &mut Ui<Action>, row: Rect, kind: &'static GameKind) {
        let theme = ui.theme;
        let name = words::game(ui.strings, kind.ruleset.name);
        let result = match self.results.get(kind.ruleset.name, self.day) {
            Some(entry) => words::result(ui.strings, entry),
            None => ui.word("daily.not-played").into(),
        };
        let label = format!("{name}, {result}");
        let mut face = ui
            .tile(row, &label, Action::Play(kind, self.day), theme.surface)
            .padded(14.0, 0.0);
        ui.text(
            name,
            face.cut_left(0.32 * face.w),
            TextStyle::black(16.0, theme.accent).left(),
        );
        ui.text(&result, face, TextStyle::bold(13.0, theme.ink).right());
    }

    fn summary(&self, strings: &Strings) -> String {
        let mut text = strings.fill("daily.copy-heading", &[&self.day]);
        for entry in GAMES
            .iter()
            .filter_map(|kind| self.results.get(kind.ruleset.name, self.day))
        {
            let line = format!(
                "{}: {} · {}",
                words::game(strings, &entry.state.game),
                words::result(strings, entry),
                words::duration(entry.seconds),
            );
            text.push('\n');
            text += &words::for_dealer(strings, &line, entry.state.dealer);
        }
        text
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.with_tabs(Tab::Daily, &context.store, |ui| {
            ui.page(ui.word("title.calendar"), |ui, column| {
                self.draw_month(ui, column, context);
                ui.section(column, &words::date(&context.strings, self.day));
                for kind in GAMES {
                    let row = ui.row(column, 50.0);
                    ui.tinted(kind.about.tint, |ui| self.draw_result(ui, row, kind));
                }
                let has_results = GAMES
                    .iter()
                    .any(|kind| self.results.get(kind.ruleset.name, self.day).is_some());
                let row = ui.row(column, 50.0);
                ui.button("daily.copy", Action::Copy)
                    .icon(Sprite::COPY)
                    .enabled(has_results)
                    .show(ui, row);
            });
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Choose(day) => self.day = day,
            Action::Turn(months) => {
                let (year, month, _) = self.day.parts();
                self.day = Date::new(year, month + months, 1).min(context.today());
            }
            Action::Play(kind, day) => {
                return Navigation::Start(Start::InMode(kind, Mode::Daily(day)))
            }
            Action::Copy => context
                .effects
                .push(Effect::Copy(self.summary(&context.strings))),
        }
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.results = DailyResults::of(context.store.results());
    }
}
