//! A Classic's ranks, its ten best unaided runs, and apart from those its best helped ones.

use super::toolkit::{
    Context, Navigation, NoAction, Screen, Surface, Ui, GAP, GOLD, MARGIN, RADIUS,
};
use crate::rules::{Date, Mode};
use crate::session::{Ranks, Runs};
use crate::ui::{Rect, TextSize, TextStyle};
use crate::words;

const PLACES: usize = 10;

pub(super) struct TopTen {
    game: &'static str,
    ranks: Ranks,
    /// The score and the time of the unaided runs, and of the helped ones.
    lists: [Vec<(u64, u64)>; 2],
}

/// One line of a card: what stands at its left, in its middle and at its right, and whether it is lit.
type Row = ([String; 3], bool);

impl TopTen {
    pub(super) fn new(
        game: &'static str,
        mode: &Mode,
        ranks: Ranks,
        context: &mut Context,
    ) -> Self {
        let lists = [Runs::Unaided, Runs::Helped].map(|runs| {
            let mut list = runs.list(&mut context.store, game, mode, |_| true);
            list.truncate(PLACES);
            list
        });
        Self { game, ranks, lists }
    }
}

fn draw_card(ui: &mut Surface, column: &mut Rect, rows: Vec<Row>) {
    let (theme, height) = (ui.theme, ui.growth() * 30.0);
    let card = column.cut_top(height * rows.len() as f32 + 2.0 * GAP);
    ui.card(card, RADIUS, theme.surface);
    let mut inner = card.inset(GAP);
    for ([left, middle, right], is_lit) in rows {
        let mut row = inner.cut_top(height);
        if is_lit {
            ui.card(row, 10.0, theme.surface.mix(GOLD, 0.25));
        }
        ui.describe(row, format!("{left}. {middle}, {right}"));
        row = row.padded(MARGIN, 2.0);
        let plain = TextStyle::bold(TextSize::Body, theme.ink);
        ui.text(&left, row.cut_left(height), plain.leading());
        ui.text(&right, row.cut_right(0.45 * row.w), plain.trailing());
        ui.text(
            &middle,
            row,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
}

impl Screen for TopTen {
    type Action = NoAction;

    fn draw(&mut self, ui: &mut Ui<NoAction>, context: &mut Context) {
        let strings = ui.strings;
        let title = format!(
            "{} · {}",
            words::game(strings, self.game),
            ui.word("title.top-ten")
        );
        let own = self.ranks.at(self.lists[0].first().map_or(0, |run| run.0));
        let runs = |list: &[(u64, u64)]| {
            Vec::from_iter((1..).zip(list).map(|(place, &(score, time)): (usize, _)| {
                let day = Date::at(time, context.system.utc_offset);
                (
                    [
                        place.to_string(),
                        words::score(strings, self.game, score),
                        words::date_from(strings, day, context.today()),
                    ],
                    false,
                )
            }))
        };
        ui.page(&title, |ui, column| {
            ui.section(
                column,
                &strings.fill("rank.yours", &[&words::rank(strings, own)]),
            );
            match self.lists[0].is_empty() {
                true => ui.prose_for(column, "top-ten.empty"),
                false => draw_card(ui, column, runs(&self.lists[0])),
            }
            ui.section_for(column, "top-ten.ranks");
            let starts = [0].into_iter().chain(self.ranks.0).enumerate();
            let ranks = starts.map(|(rank, start)| {
                (
                    [
                        (rank + 1).to_string(),
                        words::rank(strings, rank).into(),
                        words::score(strings, self.game, start),
                    ],
                    rank == own,
                )
            });
            draw_card(ui, column, ranks.collect());
            if !self.lists[1].is_empty() {
                ui.section_for(column, "top-ten.helped");
                ui.prose_for(column, "top-ten.before-help");
                draw_card(ui, column, runs(&self.lists[1]));
            }
        });
    }

    fn act(&mut self, action: NoAction, _: &mut Context) -> Navigation {
        match action {}
    }
}
