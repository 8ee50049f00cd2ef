//! The games that are kept, latest first.

use super::replay::Replay;
use super::toolkit::{Button, Confirmation, Context, Navigation, Screen, Sheet, Start, Ui, TARGET};
use crate::catalog;
use crate::rules::{joined, Date};
use crate::store::{Entry, HISTORY_LIMIT};
use crate::ui::{Rect, Sprite, TextStyle};
use crate::words;

const GAMES_AT_A_TIME: usize = 25;

pub struct History {
    shown: usize,
    /// About the key of the game to delete.
    question: Option<Sheet<u64>>,
}

/// A game is named by its file's key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Resume(u64),
    Watch(u64),
    AskToDelete(u64),
    Delete(u64),
    Export,
    ShowMore,
}

impl History {
    pub fn new(context: &mut Context) -> Self {
        context.store.refresh();
        Self {
            shown: GAMES_AT_A_TIME,
            question: None,
        }
    }

    fn draw_games(&self, ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
        let mut games = context.store.latest_first();
        games.retain(|(_, entry)| entry.state.moves > 0);
        if games.is_empty() {
            ui.prose_for(column, "history.empty");
        }
        for &(key, entry) in games.iter().take(self.shown) {
            if let Ok(kind) = catalog::find(&entry.state.game) {
                let row = ui.row(column, 72.0);
                ui.tinted(kind.about.tint, |ui| {
                    draw_game(ui, row, key, entry, context)
                });
            }
        }
        if games.len() > self.shown {
            let row = ui.row(column, 48.0);
            ui.button("history.more", Action::ShowMore).show(ui, row);
        }
        let limit = ui.strings.fill("history.limit", &[&HISTORY_LIMIT]);
        ui.prose(column, &limit);
    }
}

impl Screen for History {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(ui.word("title.history"), |ui, column| {
            self.draw_games(ui, column, context)
        });
        let Some(sheet) = self.question else { return };
        match context.store.entry(sheet.subject) {
            Some(entry) => sheet.confirm(ui, question(ui, sheet.subject, entry, context)),
            None => self.question = None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Resume(key) => return Navigation::Start(Start::Resume(key)),
            Action::Watch(key) => {
                if let Some((game, entry)) = context.store.peek(key) {
                    return Replay::open(game, entry, context);
                }
            }
            Action::AskToDelete(key) => {
                self.question = Some(Sheet {
                    subject: key,
                    since: context.clock,
                })
            }
            Action::Delete(key) => {
                self.question = None;
                if context.store.delete(key) {
                    context.reply("toast.deleted");
                }
            }
            Action::Export => return Navigation::Export,
            Action::ShowMore => self.shown += GAMES_AT_A_TIME,
        }
        Navigation::Stay
    }

    fn has_sheet(&self) -> bool {
        self.question.is_some()
    }

    fn close_sheet(&mut self) {
        self.question = None;
    }
}

fn day_played(entry: &Entry, context: &Context) -> String {
    words::date(
        &context.strings,
        Date::at(entry.state.time, context.system.utc_offset),
    )
}

fn question(ui: &Ui<Action>, key: u64, entry: &Entry, context: &Context) -> Confirmation<Action> {
    let strings = ui.strings;
    let parts = [
        words::mode(strings, &entry.state.game, &entry.state.mode),
        day_played(entry, context),
        words::result(strings, entry),
    ];
    Confirmation {
        heading: strings.fill(
            "delete.question",
            &[&words::game(strings, &entry.state.game)],
        ),
        detail: strings.fill("delete.detail", &[&joined(parts, " · ")]),
        export: Action::Export,
        proceed: ui.button("button.delete", Action::Delete(key)),
    }
}

fn draw_game(ui: &mut Ui<Action>, mut row: Rect, key: u64, entry: &Entry, context: &Context) {
    let theme = ui.theme;
    let strings = ui.strings;
    let name = words::game(strings, &entry.state.game);
    let result = words::result(strings, entry);
    let mut mode = words::mode(strings, &entry.state.game, &entry.state.mode);
    if !context.store.is_counted(entry) {
        mode = format!("{mode} · {}", strings.get("history.reset"));
    } else if entry.state.family != entry.id {
        mode = format!("{mode} · {}", strings.get("history.copy"));
    }

    let delete_place = row.cut_right(TARGET);
    let watch_place = row.cut_right(TARGET);
    row.cut_right(5.0);
    let label = joined([name, &mode, &result], ", ");
    let mut face = ui
        .tile(row, &label, Action::Resume(key), theme.surface)
        .padded(12.0, 6.0);
    let mut top = face.cut_top(0.4 * face.h);
    ui.text(
        &day_played(entry, context),
        top.cut_right(0.45 * top.w),
        TextStyle::bold(12.0, theme.soft_ink).right(),
    );
    ui.text(name, top, TextStyle::black(16.0, theme.accent).left());
    ui.text(
        &mode,
        face.cut_top(0.5 * face.h),
        TextStyle::bold(12.5, theme.soft_ink).left(),
    );
    ui.text(&result, face, TextStyle::bold(12.5, theme.ink).left());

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
