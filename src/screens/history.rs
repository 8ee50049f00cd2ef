//! The History page, which lists every game with the latest first. It lays out only the rows near
//! the window, so it scrolls smoothly however many games there are.

use super::replay::Replay;
use super::toolkit::{Button, Context, Navigation, Screen, Sheet, Start, Ui, GAP, TARGET};
use crate::catalog;
use crate::rules::{joined, Date};
use crate::session::{journey, Risk};
use crate::store::{Entry, Help, Origin};
use crate::ui::{Rect, Sprite, Strings, TextSize, TextStyle};
use crate::words;

const ROW_HEIGHT: f32 = 72.0;
/// The number of extra rows that are laid out beyond each edge of the window, so that the keyboard
/// and screen readers can move to them.
const SPARE_ROWS: usize = 4;
/// If History lists more games than this, it gets a menu for jumping to a month. The menu offers at
/// most `MOST_JUMPS` months.
const SHORT_LIST: usize = 40;
const MOST_JUMPS: usize = 8;

pub(crate) struct History {
    keys: Vec<u64>,
    /// The months that the player can jump to, each with the row of its latest game.
    jumps: Vec<(Date, usize)>,
    /// The index of the row that the list scrolls to its top in the next frame, after the player
    /// has chosen a month.
    jump_to: Option<usize>,
}

/// What the History page's buttons do. Each `u64` is the key of a stored game, and `Jump` holds the
/// index of a row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Resume(u64),
    Watch(u64),
    WatchAnyway(u64),
    ShowMonths,
    AskToDelete(u64),
    Delete(u64),
    Jump(usize),
    Export,
}

impl History {
    pub(crate) fn new(context: &mut Context) -> Self {
        context.store.refresh();
        let utc_offset = context.system.utc_offset;
        let mut games = context.store.history();
        games.retain(|game| game.has_moves);
        let days = games
            .iter()
            .map(|game| Date::at(game.entry.state.time, utc_offset));
        let mut months: Vec<(Date, usize)> = Vec::new();
        for (row, day) in days.enumerate().filter(|_| games.len() > SHORT_LIST) {
            if months.last().is_none_or(|&(first, _)| day < first) {
                months.extend(day.days_of_month().next().map(|first| (first, row)));
            }
        }
        let count = months.len().min(MOST_JUMPS);
        let spread = (0..count).map(|jump| months[jump * (months.len() - 1) / (count - 1).max(1)]);
        Self {
            keys: games.iter().map(|game| game.key).collect(),
            jumps: spread.collect(),
            jump_to: None,
        }
    }

    fn draw_games(&self, ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
        if self.keys.is_empty() {
            ui.prose_for(column, "history.empty");
        }
        let (pitch, count) = (pitch(ui), self.keys.len());
        let row_at = |y: f32| (((y - column.y) / pitch) as usize).min(count);
        let first = row_at(ui.clip.y).saturating_sub(SPARE_ROWS);
        let end = count.min(row_at(ui.clip.bottom()) + 1 + SPARE_ROWS);
        column.cut_top(first as f32 * pitch);
        for &key in &self.keys[first..end] {
            let row = ui.row(column, ROW_HEIGHT);
            let Some(entry) = context.store.entry(key) else {
                continue;
            };
            match catalog::find(&entry.state.game) {
                Ok(kind) => ui.tinted(kind.about().tint, |ui| {
                    draw_game(ui, row, key, entry, context)
                }),
                Err(_) => draw_game(ui, row, key, entry, context),
            }
        }
        column.cut_top((count - end) as f32 * pitch);
    }

    fn watch(&mut self, key: u64, asks: bool, context: &mut Context) -> Navigation {
        let Some((game, entry)) = context.store.peek(key) else {
            return Navigation::Stay;
        };
        if game.standing().clock.is_some() && !game.standing().status.is_over() && entry.counts() {
            // A replay would show the board, which a stopped clock must hide.
            context.reply("history.paused");
            return Navigation::Stay;
        }
        let may_spoil = asks && entry.state.help() == Help::Shared;
        let Some(risk) = may_spoil
            .then(|| Risk::of(&mut context.store, &entry))
            .flatten()
        else {
            return Replay::open(game, entry, context);
        };
        Sheet::before_spoiler(&context.strings, risk, Action::WatchAnyway(key)).open(context);
        Navigation::Stay
    }
}

/// Returns the distance from the top of one row of History to the top of the next, in layout units.
fn pitch(ui: &Ui<Action>) -> f32 {
    ui.row(&mut Rect::new(0.0, 0.0, 0.0, f32::MAX), ROW_HEIGHT)
        .h
        + GAP
}

impl Screen for History {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        if let Some(row) = self.jump_to.take() {
            ui.scroll = row as f32 * pitch(ui);
        }
        ui.page(ui.word("title.history"), |ui, column| {
            self.draw_games(ui, column, context)
        });
        if self.jumps.len() > 1 {
            let mut bar = ui.banner;
            let place = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
            ui.menu_button = place;
            let button = ui.button("history.months", Action::ShowMonths);
            button.icon_only(Sprite::CALENDAR).round().show(ui, place);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Resume(key) => return Navigation::Start(Start::Resume(key)),
            Action::Watch(key) => return self.watch(key, true, context),
            Action::WatchAnyway(key) => return self.watch(key, false, context),
            Action::ShowMonths => {
                let jump = |&(month, row)| {
                    Button::new(words::month(&context.strings, month), Action::Jump(row))
                };
                Sheet::menu(self.jumps.iter().map(jump).collect()).open(context);
            }
            Action::AskToDelete(key) => {
                if let Some(entry) = context.store.entry(key) {
                    deletion(&context.strings, key, entry).open(context);
                }
            }
            Action::Delete(key) => {
                if context.store.delete(key) {
                    context.reply("toast.deleted");
                }
                self.refresh(context);
            }
            Action::Jump(row) => self.jump_to = Some(row),
            Action::Export => return Navigation::Export,
        }
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}

fn day_played(entry: &Entry, context: &Context) -> String {
    let day = Date::at(entry.state.time, context.system.utc_offset);
    words::date_from(&context.strings, day, context.today())
}

fn deletion(strings: &Strings, key: u64, entry: &Entry) -> Sheet<Action> {
    let game = &entry.state.game;
    let mode = words::mode(strings, game, &entry.state.mode);
    let words = [
        strings.fill("delete.question", &[&words::game(strings, game)]),
        strings.fill("delete.detail", &[&mode, &words::result(strings, entry)]),
    ];
    let export = Button::export_first(strings, Action::Export);
    let delete = Button::of(strings, "button.delete", Sprite::TRASH, Action::Delete(key));
    Sheet::question(strings, words, vec![export, delete])
}

fn draw_game(ui: &mut Ui<Action>, mut row: Rect, key: u64, entry: &Entry, context: &Context) {
    let theme = ui.theme;
    let strings = ui.strings;
    let name = words::game(strings, &entry.state.game);
    let mut result = words::result(strings, entry);
    if entry.state.rival > 0 {
        let rival = strings.fill("history.rival", &[&entry.state.rival]);
        result = format!("{result} · {rival}");
    }
    let place = words::mode(strings, &entry.state.game, &entry.state.mode);
    let mut mode = place.clone();
    if entry.state.origin == Origin::Friend {
        mode = format!("{mode} · {}", strings.get("history.friend"));
    } else if entry.family != key {
        mode = format!("{mode} · {}", strings.get("history.copy"));
    }

    let delete_place = row.cut_right(TARGET);
    let watch_place = row.cut_right(TARGET);
    row.cut_right(5.0);
    let label = joined([name, &mode, &result], ", ");
    // On the map a screen reader says a level's place first, but the eye sees only its name.
    if let Some(stage) = journey::stage_of(&entry.state.game, &entry.state.mode) {
        mode = mode.replacen(&place, strings.get(&stage.name_key()), 1);
    }
    let mut face = ui
        .tile(row, &label, Action::Resume(key), theme.surface)
        .padded(12.0, 6.0);
    let mut top = face.cut_top(0.4 * face.h);
    ui.text(
        &day_played(entry, context),
        top.cut_right(0.45 * top.w),
        TextStyle::bold(TextSize::Caption, theme.soft_ink).trailing(),
    );
    ui.text(
        name,
        top,
        TextStyle::black(TextSize::Body, theme.accent).leading(),
    );
    ui.text(
        &mode,
        face.cut_top(0.5 * face.h),
        TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
    );
    ui.text(
        &result,
        face,
        TextStyle::bold(TextSize::Caption, theme.ink).leading(),
    );

    let watch = Button::new(strings.fill("history.watch", &[&name]), Action::Watch(key));
    watch.icon_only(Sprite::EYE).show(ui, watch_place);
    let delete = Button::new(
        strings.fill("history.delete", &[&name]),
        Action::AskToDelete(key),
    );
    delete
        .icon_only(Sprite::TRASH)
        .flat()
        .show(ui, delete_place);
}
