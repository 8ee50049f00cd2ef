//! The Statistics page, which shows each game's figures mode by mode.

use super::toolkit::{Button, Context, Navigation, Screen, Surface, Ui, GAP, RADIUS};
use crate::catalog::{self, GameKind, GAMES};
use crate::rules::{joined, sort_by_key};
use crate::session::Ranks;
use crate::store::{Category, Entry, Stats, Store};
use crate::ui::{Rect, TextSize, TextStyle};
use crate::words;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The chart of recent scores is divided into at least this many slots, so that a few bars do not
/// fill its width.
const FEWEST_BARS: usize = 10;

pub(super) struct Statistics {
    kind: &'static GameKind,
    /// The player's statistics for every game, split into categories whose scores can be compared.
    /// The category last played comes first.
    divisions: Vec<Division>,
}

struct Division {
    game: String,
    category: Category,
    stats: Stats,
}

/// The action that switches the Statistics page to the given game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Show(&'static GameKind);

fn divisions(store: &mut Store) -> Vec<Division> {
    let mut groups: BTreeMap<_, Vec<Entry>> = BTreeMap::new();
    for entry in store.results().families(|_| true) {
        groups
            .entry((entry.state.game.clone(), entry.division()))
            .or_default()
            .push(entry);
    }
    let mut groups = Vec::from_iter(groups);
    sort_by_key(&mut groups, |(_, results)| {
        Reverse(results.iter().map(|entry| entry.state.order).max())
    });
    groups
        .into_iter()
        .map(|((game, category), results)| Division {
            game,
            category,
            stats: Stats::of(&results),
        })
        .collect()
}

impl Statistics {
    /// Makes the Statistics page from a fresh reading of the store. It shows the game last played,
    /// or the first game if there are no results.
    pub(super) fn new(context: &mut Context) -> Self {
        let store = &mut context.store;
        store.refresh();
        let divisions = divisions(store);
        let kind = divisions
            .first()
            .and_then(|last| catalog::find(&last.game).ok());
        Self {
            kind: kind.unwrap_or(&GAMES[0]),
            divisions,
        }
    }

    fn draw_figures(&self, ui: &mut Ui<Show>, column: &mut Rect) {
        let tabs = ui.row(column, 46.0).grid(GAMES.len(), 1, 5.0);
        for (kind, place) in GAMES.iter().zip(tabs) {
            let tab = Button::new(words::game(ui.strings, kind.ruleset.name), Show(kind));
            tab.selected(kind == self.kind).show(ui, place);
        }
        let shown: Vec<_> = self
            .divisions
            .iter()
            .filter(|division| division.game == self.kind.ruleset.name)
            .collect();
        ui.prose_for(
            column,
            if shown.is_empty() {
                "stats.empty"
            } else {
                "stats.legend"
            },
        );
        for division in shown {
            let title = words::category(ui.strings, &division.game, &division.category);
            ui.section(column, &title);
            let card = ui.row(column, 176.0);
            // A Classic has no win, unless it has a great tile to reach.
            let is_classic = matches!(&division.category, Category::Mode(mode) if Ranks::of(&division.game, mode).is_some());
            draw_card(
                ui,
                card,
                &division.stats,
                !is_classic || self.kind.about().great_tiles.is_some(),
            );
        }
    }
}

impl Screen for Statistics {
    type Action = Show;

    fn draw(&mut self, ui: &mut Ui<Show>, _: &mut Context) {
        ui.page(ui.word("title.stats"), |ui, column| {
            self.draw_figures(ui, column)
        });
    }

    fn act(&mut self, Show(kind): Show, _: &mut Context) -> Navigation {
        self.kind = kind;
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.divisions = divisions(&mut context.store);
    }
}

fn draw_card(ui: &mut Surface, card: Rect, stats: &Stats, has_wins: bool) {
    let theme = ui.theme;
    ui.card(card, RADIUS, theme.surface);
    let mut figures = vec![
        ("stats.played", ui.strings.number(stats.played.into())),
        ("stats.won", ui.strings.number(stats.won.into())),
        ("meter.time", words::duration(stats.seconds)),
        ("meter.best", ui.strings.number(stats.best)),
        ("stats.best-alone", ui.strings.number(stats.best_alone)),
        (
            "stats.streak",
            format!("{} / {}", stats.streak, stats.longest_streak),
        ),
    ];
    figures.retain(|figure| has_wins || !["stats.won", "stats.streak"].contains(&figure.0));
    let mut inner = card.inset(10.0);
    let places = inner.cut_top(0.6 * inner.h).grid(figures.len() / 2, 2, 4.0);
    for ((key, value), mut place) in figures.into_iter().zip(places) {
        let name = ui.word(key);
        ui.describe(place, format!("{name}: {value}"));
        ui.text(
            name,
            place.cut_top(0.42 * place.h),
            TextStyle::bold(TextSize::Caption, theme.soft_ink),
        );
        ui.text(&value, place, TextStyle::black(TextSize::Label, theme.ink));
    }
    inner.cut_top(GAP);
    draw_recent_scores(ui, inner, stats);
}

/// Draws the recent scores as a bar chart. The bar of a game that had help is hollow.
fn draw_recent_scores(ui: &mut Surface, chart: Rect, stats: &Stats) {
    let theme = ui.theme;
    let scores = || stats.recent.iter().map(|&(score, _)| score);
    let highest = scores().max().unwrap_or(0).max(1);
    let places = chart.grid(stats.recent.len().max(FEWEST_BARS), 1, 3.0);
    for (&(score, was_alone), mut place) in stats.recent.iter().zip(places) {
        let bar = place.cut_bottom((place.h * score as f32 / highest as f32).max(4.0));
        ui.ring(bar, 3.0, if was_alone { 0.0 } else { 2.0 }, theme.accent);
    }
    ui.fill(
        Rect {
            y: chart.bottom(),
            h: 1.5,
            ..chart
        },
        0.0,
        theme.board,
    );
    let label = ui.strings.fill("stats.recent", &[&joined(scores(), ", ")]);
    ui.describe(chart, label);
}
