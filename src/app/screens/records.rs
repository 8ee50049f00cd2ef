//! History, statistics and achievements.

use crate::app::widgets::{Button, Ui, GAP, RADIUS, TARGET};
use crate::app::{progress, Action, System};
use crate::catalog::{self, GAMES};
use crate::rules::{joined, Date};
use crate::store::{Entry, Stats, Store, HISTORY_LIMIT};
use crate::ui::{grouped, Color, Rect, Type};
use crate::words;

pub fn history(ui: &mut Ui, store: &Store, shown: usize, system: &System) {
    ui.page(ui.word("title.history"), |ui, column| {
        let mut games = store.entries().filter(|entry| entry.moves > 0 && store.has(entry.id)).peekable();
        if games.peek().is_none() {
            ui.prose(column, ui.word("history.empty"));
        }
        for entry in games.by_ref().take(shown) {
            if let Ok(listing) = catalog::find(&entry.game) {
                let row = ui.row(column, 72.0);
                ui.tinted(listing.about.tint, |ui| game_row(ui, row, entry, system.date(entry.touched)));
            }
        }
        if games.next().is_some() {
            let row = ui.row(column, 48.0);
            ui.button("history.more", Action::MoreHistory).show(ui, row);
        }
        ui.prose(column, &ui.strings.fill("history.limit", &[&HISTORY_LIMIT]));
    });
}

fn game_row(ui: &mut Ui, mut row: Rect, entry: &Entry, day: Date) {
    let (theme, strings) = (ui.theme, ui.strings);
    let (name, mode, result) =
        (words::game(strings, &entry.game), words::mode(strings, &entry.mode), words::result(strings, entry));
    let (watch, _) = (row.cut_right(TARGET + GAP), row.cut_right(5.0));
    let mut face =
        ui.tile(row, &joined([name, &mode, &result], ", "), Action::Resume(entry.id), theme.surface).padded(12.0, 6.0);
    let mut top = face.cut_top(0.4 * face.h);
    ui.text(&words::date(strings, day), top.cut_right(0.45 * top.w), Type::bold(12.0, theme.soft_ink).right());
    ui.text(name, top, Type::black(16.0, theme.accent).left());
    ui.text(&mode, face.cut_top(0.5 * face.h), Type::bold(12.5, theme.soft_ink).left());
    ui.text(&result, face, Type::bold(12.5, theme.ink).left());
    Button::new(strings.fill("history.watch", &[&name]), Action::Replay(Some(entry.id)))
        .icon_only("eye")
        .show(ui, watch);
}

pub fn stats(ui: &mut Ui, store: &Store, game: usize) {
    ui.page(ui.word("title.stats"), |ui, column| {
        for ((index, listing), rect) in GAMES.iter().enumerate().zip(ui.row(column, 46.0).grid(GAMES.len(), 1, 5.0)) {
            Button::new(words::game(ui.strings, listing.kit.name), Action::StatsOf(index))
                .selected(index == game)
                .show(ui, rect);
        }
        let played = || store.entries().filter(|entry| entry.game == GAMES[game].kit.name && entry.moves > 0);
        let mut leagues = Vec::new();
        for league in played().map(league) {
            if !leagues.contains(&league) {
                leagues.push(league);
            }
        }
        let all =
            leagues.into_iter().map(|wanted| (wanted, Stats::of(played().filter(|entry| league(entry) == wanted))));
        let all: Vec<_> = all.filter(|(_, stats)| stats.played > 0).collect();
        ui.prose(column, ui.word(if all.is_empty() { "stats.empty" } else { "stats.legend" }));
        for ((mode, dealer), stats) in all {
            ui.section(column, &(words::mode(ui.strings, mode) + &words::other_dealer(dealer)));
            stats_card(ui, ui.row(column, 176.0), &stats);
        }
    });
}

/// As [`Entry::league`], with all levels together.
fn league(entry: &Entry) -> (&str, u32) {
    let (_, mode, dealer) = entry.league();
    (if entry.level().is_some() { "levels" } else { mode }, dealer)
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
        ("stats.streak", format!("{} / {}", stats.streak, stats.longest_streak)),
    ];
    for ((key, value), mut place) in figures.into_iter().zip(inner.cut_top(0.6 * inner.h).grid(3, 2, 4.0)) {
        ui.describe(place, format!("{}: {value}", strings.get(key)));
        ui.text(strings.get(key), place.cut_top(0.42 * place.h), Type::bold(11.5, theme.soft_ink));
        ui.text(&value, place, Type::black(17.0, theme.ink));
    }
    inner.cut_top(GAP);
    let highest = stats.recent.iter().map(|recent| recent.0).max().unwrap_or(0).max(1);
    for (&(score, was_alone), mut place) in stats.recent.iter().zip(inner.grid(stats.recent.len().max(10), 1, 3.0)) {
        let bar = place.cut_bottom((place.h * score as f32 / highest as f32).max(4.0));
        ui.ring(bar, 3.0, if was_alone { 0.0 } else { 2.0 }, theme.accent);
    }
    ui.fill(Rect { y: inner.bottom(), h: 1.5, ..inner }, 0.0, theme.board);
    ui.describe(inner, strings.fill("stats.recent", &[&joined(stats.recent.iter().map(|recent| recent.0), ", ")]));
}

pub fn awards(ui: &mut Ui, store: &Store) {
    ui.page(ui.word("title.awards"), |ui, column| {
        let is_earned = |award: &str| store.setting(&format!("award.{award}")).is_some();
        let (earned, theme) = (progress::all_awards().filter(|award| is_earned(award)).count(), ui.theme);
        ui.prose(column, &ui.strings.fill("awards.summary", &[&earned, &progress::all_awards().count()]));
        for award in progress::all_awards() {
            let (mut row, name, how) =
                (ui.row(column, 66.0), ui.word(&format!("award.{award}")), ui.word(&format!("award.{award}.how")));
            ui.card(row, RADIUS, theme.surface);
            let state = ui.word(if is_earned(award) { "awards.earned" } else { "awards.not-yet" });
            ui.describe(row, format!("{name}: {how} {state}"));
            let badge = row.cut_left(60.0).centre();
            if is_earned(award) {
                ui.disc(badge, 21.0, Color::GOLD);
                ui.icon("trophy", Rect::square(badge, 24.0), Color::INK);
            } else {
                ui.ring(Rect::square(badge, 40.0), 20.0, 2.0, theme.soft_ink.faded(0.4));
            }
            row = Rect { w: row.w - GAP, ..row.padded(0.0, 5.0) };
            ui.text(name, row.cut_top(0.4 * row.h), Type::black(15.0, theme.ink).left());
            ui.paragraph(how, row, Type::bold(12.5, theme.soft_ink).left());
        }
    });
}
