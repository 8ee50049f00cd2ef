//! The Daily tab's page for a day that still has a deal to play, which has a row for each game.

use super::days::{self, WEEK_HEIGHT};
use super::parts::{draw_buttons, draw_title, label_of, twist_of, Action, Columns, BUTTON_HEIGHT};
use crate::catalog::{GameKind, GAMES};
use crate::rules::{joined, Date, WEEKDAYS};
use crate::screens::toolkit::{Context, Ui, GAP, MARGIN, TARGET};
use crate::session::daily::{self, Day, Days};
use crate::ui::{vec2, Rect, TextSize, TextStyle};
use crate::words;

const LOWEST_ROW: f32 = 56.0;
const TALLEST_ROW: f32 = 88.0;

pub(super) struct List<'a> {
    pub day: Date,
    pub results: &'a Days,
}

impl List<'_> {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, context: &Context) {
        let Columns {
            area,
            has_two_columns,
            title_height,
        } = Columns::of(ui);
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
                self.draw_game(ui, row.padded(0.0, 0.05 * pitch), kind);
            }
            rest.cut_top(GAP / 2.0);
            let (week, paper) = (rest.cut_top(WEEK_HEIGHT), ui.theme.surface);
            ui.panel(days::widened(week), 18.0, paper);
            days::draw_week(ui, week, self.day, Action::Choose, context);
            draw_buttons(ui, rest.cut_bottom(BUTTON_HEIGHT), self.day, context);
        });
    }

    fn draw_title(&self, ui: &mut Ui<Action>, room: Rect, context: &Context) {
        let (weekday, today) = (WEEKDAYS[self.day.weekday() as usize], context.today());
        let streak = daily::streak(context.store.tally(), today);
        let parts = [
            Some(words::date_from(ui.strings, self.day, today)),
            (self.day == today && streak > 0).then(|| ui.strings.fill("daily.streak", &[&streak])),
            ui.strings.find(&format!("daily.{weekday}")).map(Into::into),
        ];
        let subtitle = joined(parts.into_iter().flatten(), " · ");
        let title = ui.word(&format!("four.{weekday}"));
        draw_title(ui, room, title, &subtitle);
    }

    fn draw_game(&self, ui: &mut Ui<Action>, row: Rect, kind: &'static GameKind) {
        let theme = ui.theme;
        let strings = ui.strings;
        let name = words::game(strings, kind.ruleset.name);
        let state = self.results.get(kind.ruleset.name, self.day);
        let twist = twist_of(strings, kind, self.day, state);
        let label = label_of(strings, kind, self.day, state);
        let mut face = ui
            .tile(row, &label, Action::Play(kind), theme.surface)
            .padded(MARGIN, 0.1 * row.h);
        let side = face.h.min(48.0);
        kind.about()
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
                    let style = TextStyle::bold(TextSize::Caption, theme.soft_ink).trailing();
                    ui.text(mark, figures.cut_bottom(0.45 * figures.h), style);
                }
                ui.text(
                    &strings.number(result.score),
                    figures,
                    TextStyle::black(TextSize::Label, theme.ink).trailing(),
                );
                if let Some(later) = result.later {
                    detail = strings.fill("daily.later", &[&later]);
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
            TextStyle::black(TextSize::Label, theme.ink).leading(),
        );
        ui.paragraph(
            &detail,
            lines,
            TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
        );
    }
}
