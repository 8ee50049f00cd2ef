//! The achievements.

use super::toolkit::{Context, Navigation, NoAction, Screen, Surface, Ui, GAP, RADIUS};
use crate::rules::Award;
use crate::session::progress;
use crate::store::Tally;
use crate::ui::{Color, Rect, Sprite, TextStyle};

pub struct Awards;

impl Screen for Awards {
    type Action = NoAction;

    fn draw(&mut self, ui: &mut Ui<NoAction>, context: &mut Context) {
        let tally = context.store.tally();
        let earned = progress::all_awards()
            .filter(|award| tally.has_award(award.name()))
            .count();
        let summary = ui.strings.fill(
            "awards.summary",
            &[&earned, &progress::all_awards().count()],
        );
        ui.page(ui.word("title.awards"), |ui, column| {
            ui.prose(column, &summary);
            for award in progress::all_awards() {
                let row = ui.row(column, 66.0);
                draw_award(ui, row, award, tally);
            }
        });
    }

    fn act(&mut self, action: NoAction, _: &mut Context) -> Navigation {
        match action {}
    }
}

fn draw_award(ui: &mut Surface, mut row: Rect, award: Award, tally: &Tally) {
    let theme = ui.theme;
    let is_earned = tally.has_award(award.name());
    let name = ui.word(award.title_key());
    let how = ui.word(award.how_key());
    let state = ui.word(if is_earned {
        "awards.earned"
    } else {
        "awards.not-yet"
    });
    ui.card(row, RADIUS, theme.surface);
    ui.describe(row, format!("{name}: {how} {state}"));

    let badge = row.cut_left(60.0).centre();
    if is_earned {
        ui.disc(badge, 21.0, Color::GOLD);
        ui.icon(Sprite::TROPHY, Rect::square(badge, 24.0), Color::INK);
    } else {
        ui.ring(
            Rect::square(badge, 40.0),
            20.0,
            2.0,
            theme.soft_ink.faded(0.4),
        );
    }
    row.cut_right(GAP);
    let mut words = row.padded(0.0, 5.0);
    ui.text(
        name,
        words.cut_top(0.4 * words.h),
        TextStyle::black(15.0, theme.ink).left(),
    );
    ui.paragraph(how, words, TextStyle::bold(12.5, theme.soft_ink).left());
}
