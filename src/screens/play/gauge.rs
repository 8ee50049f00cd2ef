//! Draws a multiplier with its row of pips, such as Link's chain or Blocks' combo.

use crate::screens::toolkit::Surface;
use crate::ui::TextSize;
use crate::ui::{vec2, Color, Rect, TextStyle};
use crate::views::Gauge;

const LIT: Color = Color::hex(0xf57c1f);
const PILL_WIDTH: f32 = 210.0;
const WIDEST_PIP: f32 = 20.0;
const PIP_HEIGHT: f32 = 6.0;

fn describe(ui: &mut Surface, gauge: &Gauge, rect: Rect) {
    let (lit, all) = gauge.pips;
    let key = format!("{}.spoken", gauge.key);
    let label = ui.strings.fill(&key, &[&lit, &all, &gauge.value]);
    ui.describe(rect, label);
}

fn draw_pips(ui: &mut Surface, (lit, all): (u8, u8), room: Rect) {
    let theme = ui.theme;
    let width = room.w.min(WIDEST_PIP * f32::from(all));
    let row = Rect::around(room.centre(), vec2(width, PIP_HEIGHT));
    for (index, pip) in (0..).zip(row.grid(all.into(), 1, 2.5)) {
        if index < lit {
            ui.card(pip, PIP_HEIGHT, LIT);
        } else {
            let track = pip.padded(0.0, 1.5);
            ui.fill(track, PIP_HEIGHT, theme.surface.mix(theme.ink, 0.22));
        }
    }
}

/// Draws a multiplier's gauge, with its name, value and pips, in one slot of the meters' card.
pub(super) fn draw_on_card(ui: &mut Surface, gauge: &Gauge, place: Rect) {
    let theme = ui.theme;
    describe(ui, gauge, place);
    let mut place = place.padded(2.0, 0.06 * place.h);
    let name = place.cut_top(0.38 * place.h);
    let word = ui.word(gauge.key);
    ui.text(
        word,
        name,
        TextStyle::bold(TextSize::Caption, theme.soft_ink),
    );
    draw_pips(
        ui,
        gauge.pips,
        place.cut_bottom(PIP_HEIGHT + 1.0).padded(6.0, 0.0),
    );
    if let Some(picture) = gauge.picture {
        place = place.narrowed(2.5 * place.h);
        ui.sprite(
            picture,
            Rect::square(place.cut_left(place.h).centre(), place.h),
        );
    }
    ui.text(
        &gauge.value,
        place,
        TextStyle::black(TextSize::Label, theme.ink),
    );
}

/// Draws a multiplier's gauge, with its name, value and pips, on a pill of its own. This is for a
/// game whose score is shown without a card.
pub(super) fn draw_alone(ui: &mut Surface, gauge: &Gauge, room: Rect) {
    let theme = ui.theme;
    let pill = room.narrowed(PILL_WIDTH);
    describe(ui, gauge, pill);
    ui.panel(pill, pill.h / 2.0, theme.surface);
    let mut inner = pill.padded(8.0, 1.0);
    let icon = Rect::square(inner.cut_left(inner.h).centre(), inner.h);
    if let Some(picture) = gauge.picture {
        ui.sprite(picture, icon);
    }
    draw_pips(ui, gauge.pips, inner.cut_right(0.4 * inner.w));
    let text = format!("{} {}", ui.word(gauge.key), gauge.value);
    ui.text(&text, inner, TextStyle::black(TextSize::Body, theme.ink));
}
