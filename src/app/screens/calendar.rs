//! The daily four, day by day.

use crate::app::progress::{self, DailyResults};
use crate::app::widgets::{Button, Ui, TARGET};
use crate::app::Action;
use crate::catalog::GAMES;
use crate::rules::{Date, Mode};
use crate::store::{Store, Tally};
use crate::ui::{vec2, Rect, Theme, Type};
use crate::words;

pub struct Calendar {
    pub day: Date,
    pub results: DailyResults,
}

impl Calendar {
    pub fn new(store: &mut Store, day: Date) -> Self {
        Self {
            day,
            results: DailyResults::of(store.results()),
        }
    }

    pub fn draw(&self, ui: &mut Ui, store: &Store, today: Date) {
        ui.page(ui.word("title.calendar"), |ui, column| {
            month(ui, column, store.tally(), self.day, today);
            ui.section(column, &words::date(ui.strings, self.day));
            let mut has_results = false;
            for (index, listing) in GAMES.iter().enumerate() {
                let row = ui.row(column, 50.0);
                let name = words::game(ui.strings, listing.kit.name);
                let entry = self.results.get(listing.kit.name, self.day);
                let result = entry.map_or_else(
                    || ui.word("daily.not-played").into(),
                    |entry| words::result(ui.strings, entry),
                );
                has_results |= entry.is_some();
                ui.tinted(listing.about.tint, |ui| {
                    let (theme, action) =
                        (ui.theme, Action::PlayMode(index, Mode::Daily(self.day)));
                    let mut face = ui
                        .tile(row, &format!("{name}, {result}"), action, theme.surface)
                        .padded(14.0, 0.0);
                    ui.text(
                        name,
                        face.cut_left(0.32 * face.w),
                        Type::black(16.0, theme.accent).left(),
                    );
                    ui.text(&result, face, Type::bold(13.0, theme.ink).right());
                });
            }
            let row = ui.row(column, 50.0);
            ui.button("daily.copy", Action::CopyDaily(self.day.0))
                .icon("copy")
                .enabled(has_results)
                .show(ui, row);
        });
    }
}

fn month(ui: &mut Ui, column: &mut Rect, tally: &Tally, chosen: Date, today: Date) {
    let ((year, month, _), theme) = (chosen.parts(), ui.theme);
    let (first, next) = (Date::new(year, month, 1), Date::new(year, month + 1, 1));
    let mut bar = column.cut_top(TARGET);
    let stepper = |key: &str, steps: i32| {
        Button::new(
            ui.strings.fill(key, &[&ui.word("date.month-word")]),
            Action::Month(steps),
        )
        .flat()
    };
    let (earlier, later) = (stepper("button.previous", -1), stepper("button.next", 1));
    earlier
        .icon_only("back")
        .enabled(year > 2000)
        .show(ui, bar.cut_left(TARGET));
    later
        .icon_only("forward")
        .enabled(next <= today)
        .show(ui, bar.cut_right(TARGET));
    ui.heading(
        &ui.strings
            .fill("date.month", &[&ui.word(&format!("month.{month}")), &year]),
        bar,
        Type::black(17.0, theme.ink),
    );
    for (name, place) in ui
        .word("date.weekdays")
        .split(' ')
        .zip(column.cut_top(22.0).grid(7, 1, 0.0))
    {
        ui.text(name, place, Type::bold(11.5, theme.soft_ink));
    }
    let weeks = (first.weekday() + next.0 - first.0 + 6) as usize / 7;
    let places = column
        .cut_top(46.0 * weeks as f32)
        .padded(((column.w - 7.0 * TARGET) / 2.0).min(0.0), 0.0)
        .grid(7, weeks, 0.0)
        .skip(first.weekday() as usize);
    for (day, place) in (first.0..next.0).map(Date).zip(places) {
        let games = progress::dailies_done(tally, day);
        let label = ui.strings.fill(
            "daily.day",
            &[&words::date(ui.strings, day), &games.len(), &GAMES.len()],
        );
        let control = ui.hit(place, &label, Action::Day(day.0)).0;
        (control.enabled, control.selected) = (day <= today, Some(day == chosen));
        let mut face = place.inset(2.0);
        if day <= today {
            ui.card(face, 12.0, theme.surface);
        }
        if day == chosen {
            ui.ring(face, 12.0, 3.0, theme.accent);
        }
        let dots = face.cut_bottom(15.0);
        ui.text(
            &(day.0 - first.0 + 1).to_string(),
            face.moved(vec2(0.0, 3.0)),
            Type::black(14.0, theme.ink.faded(if day <= today { 1.0 } else { 0.35 })),
        );
        for (index, dot) in dots
            .narrowed(30.0)
            .grid(GAMES.len(), 1, 0.0)
            .enumerate()
            .filter(|(index, _)| games.contains(index))
        {
            ui.disc(
                dot.centre() - vec2(0.0, 2.0),
                3.0,
                Theme::new(theme.scheme, GAMES[index].about.tint).accent,
            );
        }
    }
}
