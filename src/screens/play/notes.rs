//! The card that explains what the player has tapped, or all that is new on a board.

use super::action::Action;
use super::layout::Layout;
use crate::rules::Cell;
use crate::screens::toolkit::{Note, Ui, GAP, MARGIN};
use crate::ui::{vec2, Color, Layer, Rect, Role, TextSize, TextStyle};
use crate::views::Lattice;

const WIDTH: f32 = 330.0;

/// What a card of notes is about, which decides where it lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Meters,
    /// The stars or the medals on the bar under the meters.
    Prizes,
    Cell(Cell),
    /// A sign at the edge of the board, such as gravity's.
    Sign,
    /// Everything on this board that the player has not met before.
    News,
}

/// Draws the card beside what it explains. It holds nothing up: a touch anywhere puts it away.
pub(super) fn draw(
    ui: &mut Ui<Action>,
    topic: Topic,
    notes: &[Note],
    layout: &Layout,
    lattice: &Lattice,
) {
    let (theme, growth) = (ui.theme, ui.growth());
    let mut window = ui.area.inset(GAP);
    window.cut_top(layout.menu.bottom() - window.y);
    let width = window.w.min(growth * WIDTH);
    let mut heights = Vec::from_iter(
        notes
            .iter()
            .map(|note| note.height(ui, width - 2.0 * MARGIN) + GAP),
    );
    let [heading, button] = if topic == Topic::News {
        [growth * 34.0, growth * 50.0 + GAP]
    } else {
        [0.0; 2]
    };
    let frame = heading + button + 2.0 * MARGIN - GAP;
    // Notes that do not fit wait for the next card.
    while heights.len() > 1 && frame + heights.iter().sum::<f32>() > window.h {
        heights.pop();
    }
    let (needed, go_on) = (
        heights.iter().sum::<f32>(),
        Action::NotesRead(heights.len()),
    );
    let size = vec2(width, (frame + needed).min(window.h));
    let under = |anchor: Rect| vec2(anchor.centre().x, anchor.bottom() + GAP + size.y / 2.0);
    let centre = match topic {
        Topic::Meters => under(layout.meters),
        Topic::Prizes => under(layout.strip),
        Topic::News | Topic::Sign => layout.board.centre(),
        // Above the cell, the card is not under the finger that is holding it.
        Topic::Cell(cell) if lattice.rect(cell).y - size.y - GAP >= window.y => {
            ui.point_in_window(lattice.centre(cell))
                - vec2(0.0, (lattice.pitch + size.y) / 2.0 + GAP)
        }
        Topic::Cell(cell) => under(ui.in_window(lattice.rect(cell))),
    };
    let slack = (window.size() - size) / 2.0;
    let card = Rect::around(
        centre
            .max(window.centre() - slack)
            .min(window.centre() + slack),
        size,
    );
    ui.on_layer(Layer::Overlay, |ui| {
        if let Topic::Cell(cell) = topic {
            let (rect, radius) = (ui.in_window(lattice.rect(cell)), 0.22 * lattice.pitch);
            ui.ring(rect.inset(-3.5), radius + 3.5, 6.0, Color::INK);
            ui.ring(rect.inset(-2.0), radius + 2.0, 3.0, Color::WHITE);
        }
        ui.glow(card.inset(-4.0), 24.0, 8.0, Color::INK.faded(0.45));
        ui.panel(card, 20.0, theme.surface);
        ui.hit(card, ui.word("button.close"), go_on.clone());
        if topic == Topic::News {
            // The keys' focus should be on the card's button, and not on the board behind it.
            for control in ui.controls.iter_mut().filter(|it| it.role != Role::Button) {
                control.is_passed_by = true;
            }
        }
        let mut inner = card.inset(MARGIN);
        if topic == Topic::News {
            let title = ui.word("play.news");
            ui.heading(
                title,
                inner.cut_top(heading),
                TextStyle::black(TextSize::Heading, theme.ink),
            );
            ui.button("button.got-it", go_on)
                .primary()
                .show(ui, inner.cut_bottom(button - GAP));
        }
        let squeeze = ((size.y - frame) / needed).min(1.0);
        for (note, height) in notes.iter().zip(heights) {
            note.draw(ui, inner.cut_top(squeeze * (height - GAP)));
            inner.cut_top(squeeze * GAP);
        }
    });
}
