//! What the Daily tab's two pages share: their actions, columns, title, labels and buttons.

use crate::catalog::GameKind;
use crate::rules::Date;
use crate::screens::toolkit::{Context, Surface, Ui, GAP};
use crate::session::daily::{self, Day};
use crate::ui::{Rect, Sprite, Strings, TextSize};
use crate::words;

pub(super) const BUTTON_HEIGHT: f32 = 50.0;
const WIDEST_COLUMN: f32 = 460.0;
/// The least width of a wide window, in layout units, at which the day's four deals get a column of
/// their own, beside everything else.
const TWO_COLUMNS: f32 = 640.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Play(&'static GameKind),
    Choose(Date),
    Calendar,
    Share,
}

/// The room that a page of the Daily tab is laid out in.
pub(super) struct Columns {
    pub area: Rect,
    pub has_two_columns: bool,
    pub title_height: f32,
}

impl Columns {
    pub(super) fn of(ui: &Surface) -> Self {
        let has_two_columns = ui.is_wide() && ui.area.w >= TWO_COLUMNS;
        let columns = if has_two_columns { 2.0 } else { 1.0 };
        Self {
            area: ui.area.narrowed(columns * WIDEST_COLUMN),
            has_two_columns,
            title_height: if ui.is_short() { 54.0 } else { 76.0 },
        }
    }
}

pub(super) fn draw_title(ui: &mut Surface, mut room: Rect, title: &str, subtitle: &str) {
    ui.banner = room;
    room.cut_bottom(GAP / 2.0);
    let style = ui.lettering(TextSize::Title);
    ui.heading(title, room.cut_top(0.62 * room.h), style);
    let style = ui.gold_lettering(TextSize::Body);
    ui.say(subtitle, room, style);
}

pub(super) fn twist_of(strings: &Strings, kind: &GameKind, day: Date, state: Day) -> &'static str {
    match state {
        Day::Done(result) if result.is_of_other_deal => strings.get("daily.other-deal"),
        _ => words::twist(strings, kind.ruleset.name, day),
    }
}

/// Returns the label of the button that opens one game's deal of the day.
pub(super) fn label_of(strings: &Strings, kind: &GameKind, day: Date, state: Day) -> String {
    let name = words::game(strings, kind.ruleset.name);
    let twist = twist_of(strings, kind, day, state);
    format!("{name}, {}, {twist}", words::day(strings, state))
}

pub(super) fn draw_buttons(ui: &mut Ui<Action>, mut row: Rect, day: Date, context: &Context) {
    let key = if day == context.today() {
        "daily.share"
    } else {
        "daily.share-day"
    };
    let has_results = !daily::done(context.store.tally(), day).is_empty();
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
