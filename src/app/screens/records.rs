//! History, statistics and achievements.

use super::Panel;
use crate::app::widgets::{Button, Ui, GAP, RADIUS, TARGET};
use crate::app::{progress, Action, System};
use crate::catalog::{self, GAMES};
use crate::rules::{joined, Date};
use crate::store::{Entry, League, Stats, Store, HISTORY_LIMIT};
use crate::ui::{grouped, Color, Rect, Type};
use crate::words;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn history(ui: &mut Ui, store: &Store, shown: usize, system: &System) {
    ui.page(ui.word("title.history"), |ui, column| {
        let mut games = store
            .latest_first()
            .into_iter()
            .filter(|(_, entry)| entry.state.moves > 0)
            .peekable();
        if games.peek().is_none() {
            ui.prose(column, ui.word("history.empty"));
        }
        for (key, entry) in games.by_ref().take(shown) {
            if let Ok(listing) = catalog::find(&entry.state.game) {
                let (row, day) = (
                    ui.row(column, 72.0),
                    Date::at(entry.state.time, system.utc_offset),
                );
                ui.tinted(listing.about.tint, |ui| {
                    game_row(ui, row, store, key, entry, day)
                });
            }
        }
        if games.next().is_some() {
            let row = ui.row(column, 48.0);
            ui.button("history.more", Action::MoreHistory).show(ui, row);
        }
        ui.prose(column, &ui.strings.fill("history.limit", &[&HISTORY_LIMIT]));
    });
}

fn game_row(ui: &mut Ui, mut row: Rect, store: &Store, key: u64, entry: &Entry, day: Date) {
    let (theme, strings) = (ui.theme, ui.strings);
    let name = words::game(strings, &entry.state.game);
    let (mode, result) = (
        words::mode(strings, &entry.state.mode),
        words::result(strings, entry),
    );
    let mode = match () {
        () if !store.is_counted(entry) => format!("{mode} · {}", strings.get("history.reset")),
        () if entry.state.family != entry.id => format!("{mode} · {}", strings.get("history.copy")),
        () => mode,
    };
    let delete = row.cut_right(TARGET);
    let watch = row.cut_right(TARGET);
    row.cut_right(5.0);
    let mut face = ui
        .tile(
            row,
            &joined([name, &mode, &result], ", "),
            Action::Resume(key),
            theme.surface,
        )
        .padded(12.0, 6.0);
    let mut top = face.cut_top(0.4 * face.h);
    ui.text(
        &words::date(strings, day),
        top.cut_right(0.45 * top.w),
        Type::bold(12.0, theme.soft_ink).right(),
    );
    ui.text(name, top, Type::black(16.0, theme.accent).left());
    ui.text(
        &mode,
        face.cut_top(0.5 * face.h),
        Type::bold(12.5, theme.soft_ink).left(),
    );
    ui.text(&result, face, Type::bold(12.5, theme.ink).left());
    Button::new(
        strings.fill("history.watch", &[&name]),
        Action::Replay(Some(key)),
    )
    .icon_only("eye")
    .show(ui, watch);
    Button::new(
        strings.fill("history.delete", &[&name]),
        Action::ShowPanel(Panel::Delete(key)),
    )
    .icon_only("trash")
    .flat()
    .show(ui, delete);
}

pub struct Statistics {
    pub game: usize,
    /// Of every game, with the one last played first.
    divisions: Vec<(String, League, Stats)>,
}

impl Statistics {
    pub fn new(store: &mut Store, game: usize) -> Self {
        let mut groups: BTreeMap<_, Vec<Entry>> = BTreeMap::new();
        for entry in store.results() {
            groups
                .entry((entry.state.game.clone(), entry.division()))
                .or_default()
                .push(entry);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_cached_key(|(_, results)| {
            Reverse(results.iter().map(|entry| entry.state.order).max())
        });
        let divisions = groups
            .into_iter()
            .map(|((name, league), results)| (name, league, Stats::of(&results)));
        Self {
            game,
            divisions: divisions.filter(|(.., stats)| stats.played > 0).collect(),
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        ui.page(ui.word("title.stats"), |ui, column| {
            let tabs = ui.row(column, 46.0).grid(GAMES.len(), 1, 5.0);
            for ((index, listing), rect) in GAMES.iter().enumerate().zip(tabs) {
                Button::new(
                    words::game(ui.strings, listing.kit.name),
                    Action::StatsOf(index),
                )
                .selected(index == self.game)
                .show(ui, rect);
            }
            let mut shown = self
                .divisions
                .iter()
                .filter(|(name, ..)| name == GAMES[self.game].kit.name)
                .peekable();
            ui.prose(
                column,
                ui.word(if shown.peek().is_none() {
                    "stats.empty"
                } else {
                    "stats.legend"
                }),
            );
            for (_, league, stats) in shown {
                ui.section(column, &words::league(ui.strings, league));
                stats_card(ui, ui.row(column, 176.0), stats);
            }
            if !self.divisions.is_empty() {
                column.cut_top(GAP);
                let row = ui.row(column, 48.0);
                ui.button("stats.reset", Action::ShowPanel(Panel::Reset))
                    .icon("trash")
                    .flat()
                    .show(ui, row);
            }
        });
    }
}

fn stats_card(ui: &mut Ui, rect: Rect, stats: &Stats) {
    let (theme, strings) = (ui.theme, ui.strings);
    ui.card(rect, RADIUS, theme.surface);
    let mut inner = rect.inset(10.0);
    let figures = [
        ("stats.played", grouped(stats.played.into())),
        ("stats.won", grouped(stats.won.into())),
        ("meter.time", words::duration(stats.seconds)),
        ("meter.best", grouped(stats.best)),
        ("stats.best-alone", grouped(stats.best_alone)),
        (
            "stats.streak",
            format!("{} / {}", stats.streak, stats.longest_streak),
        ),
    ];
    for ((key, value), mut place) in figures
        .into_iter()
        .zip(inner.cut_top(0.6 * inner.h).grid(3, 2, 4.0))
    {
        ui.describe(place, format!("{}: {value}", strings.get(key)));
        ui.text(
            strings.get(key),
            place.cut_top(0.42 * place.h),
            Type::bold(11.5, theme.soft_ink),
        );
        ui.text(&value, place, Type::black(17.0, theme.ink));
    }
    inner.cut_top(GAP);
    let highest = stats
        .recent
        .iter()
        .map(|recent| recent.0)
        .max()
        .unwrap_or(0)
        .max(1);
    for (&(score, was_alone), mut place) in
        stats
            .recent
            .iter()
            .zip(inner.grid(stats.recent.len().max(10), 1, 3.0))
    {
        let bar = place.cut_bottom((place.h * score as f32 / highest as f32).max(4.0));
        ui.ring(bar, 3.0, if was_alone { 0.0 } else { 2.0 }, theme.accent);
    }
    ui.fill(
        Rect {
            y: inner.bottom(),
            h: 1.5,
            ..inner
        },
        0.0,
        theme.board,
    );
    ui.describe(
        inner,
        strings.fill(
            "stats.recent",
            &[&joined(stats.recent.iter().map(|recent| recent.0), ", ")],
        ),
    );
}

pub fn awards(ui: &mut Ui, store: &Store) {
    ui.page(ui.word("title.awards"), |ui, column| {
        let is_earned = |award: &str| store.tally().has_award(award);
        let (earned, theme) = (
            progress::all_awards()
                .filter(|award| is_earned(award))
                .count(),
            ui.theme,
        );
        ui.prose(
            column,
            &ui.strings.fill(
                "awards.summary",
                &[&earned, &progress::all_awards().count()],
            ),
        );
        for award in progress::all_awards() {
            let (mut row, name, how) = (
                ui.row(column, 66.0),
                ui.word(&format!("award.{award}")),
                ui.word(&format!("award.{award}.how")),
            );
            ui.card(row, RADIUS, theme.surface);
            let state = ui.word(if is_earned(award) {
                "awards.earned"
            } else {
                "awards.not-yet"
            });
            ui.describe(row, format!("{name}: {how} {state}"));
            let badge = row.cut_left(60.0).centre();
            if is_earned(award) {
                ui.disc(badge, 21.0, Color::GOLD);
                ui.icon("trophy", Rect::square(badge, 24.0), Color::INK);
            } else {
                ui.ring(
                    Rect::square(badge, 40.0),
                    20.0,
                    2.0,
                    theme.soft_ink.faded(0.4),
                );
            }
            row = Rect {
                w: row.w - GAP,
                ..row.padded(0.0, 5.0)
            };
            ui.text(
                name,
                row.cut_top(0.4 * row.h),
                Type::black(15.0, theme.ink).left(),
            );
            ui.paragraph(how, row, Type::bold(12.5, theme.soft_ink).left());
        }
    });
}
