//! What stands above the map: the way to the overview, the world's name and stars, and the chips
//! that choose the games on the path.

use super::Action;
use crate::catalog::GAMES;
use crate::screens::toolkit::{Surface, Ui, GAP, TARGET};
use crate::session::{Path, Village};
use crate::ui::{vec2, Rect, Sprite, TextSize, TextStyle};
use crate::words;

const WIDEST: f32 = 760.0;
const CHIP: f32 = 48.0;
const CHIPS_WIDTH: f32 = 4.0 * CHIP + GAP;
/// From this width on, the chips share the title's row.
const ONE_ROW: f32 = 560.0;

pub(super) fn height(ui: &Surface) -> f32 {
    GAP + CHIP
        + if ui.area.w >= ONE_ROW {
            0.0
        } else {
            CHIP + 4.0
        }
}

pub(super) fn draw(ui: &mut Ui<Action>, head: Rect, path: &Path, village: &Village) {
    let theme = ui.theme;
    let mut room = head.narrowed(WIDEST).padded(GAP, 0.0);
    room.cut_top(GAP);
    let mut bar = room.cut_top(CHIP);
    ui.banner = bar;
    let overview = ui
        .button("map.overview", Action::Overview)
        .icon_only(Sprite::MAP);
    overview
        .round()
        .show(ui, Rect::square(bar.cut_left(TARGET).centre(), TARGET));

    // The world's total shows that these are not all the player's stars.
    let (width, stars) = match ui.area.w >= 360.0 * ui.growth() {
        true => (108.0, format!("{}/{}", village.stars, village.most)),
        false => (76.0, village.stars.to_string()),
    };
    let pill = Rect::around(bar.cut_right(width).centre(), vec2(width, TARGET));
    let label = ui
        .strings
        .fill("map.village", &[&village.stars, &village.most]);
    let (_, is_pressed) = ui.hit(pill, &label, Action::Village);
    let mut face = ui
        .cap(pill, TARGET / 2.0, theme.surface, is_pressed)
        .padded(GAP, 0.0);
    ui.star(Rect::square(face.cut_left(24.0).centre(), 24.0), true);
    ui.text(&stars, face, TextStyle::black(TextSize::Label, theme.ink));

    let chips = match room.h < CHIP {
        true => bar.cut_right(CHIPS_WIDTH + 2.0 * GAP),
        false => room.cut_bottom(CHIP),
    };
    let style = ui.lettering(TextSize::Heading);
    let name = words::world(ui.strings, village.world);
    ui.heading(name, bar.padded(GAP, 0.0), style);
    draw_chips(ui, chips.narrowed(CHIPS_WIDTH), path);
}

fn draw_chips(ui: &mut Ui<Action>, row: Rect, path: &Path) {
    let theme = ui.theme;
    ui.panel(row, row.h / 2.0, theme.surface);
    for (kind, chip) in GAMES
        .iter()
        .zip(row.padded(GAP / 2.0, 0.0).grid(GAMES.len(), 1, 0.0))
    {
        let (name, is_on) = (kind.ruleset.name, path.has(kind.ruleset.name));
        let label = ui
            .strings
            .fill("map.chip", &[&words::game(ui.strings, name)]);
        ui.switch(chip, &label, name, is_on, Action::Toggle(kind));
        let face = Rect::square(chip.centre(), 36.0);
        if is_on {
            ui.fill(face, 12.0, kind.about().color);
        }
        kind.about().draw_emblem(ui, face.scaled(0.8));
        if !is_on {
            // A stroke through it tells that a game is left out to those who cannot see it fade.
            ui.fill(face, 12.0, theme.surface.faded(0.7));
            ui.line(
                face.centre() + vec2(-12.0, 12.0),
                face.centre() + vec2(12.0, -12.0),
                3.0,
                theme.ink,
            );
        }
    }
}
