//! A level's three stars, each with its condition and the way towards it.

use super::count::Count;
use super::playfield::Playfield;
use crate::rules::{Stars, Status};
use crate::screens::toolkit::{Starlight, Surface, GOLD};
use crate::ui::{grouped, Rect, Scheme, TextStyle};

const WIDTH: f32 = 300.0;

fn share(have: u64, need: u64) -> f32 {
    if have >= need {
        1.0
    } else {
        have as f32 / need as f32
    }
}

/// How much of all the goals is met.
fn share_of_goals(count: &Count) -> f32 {
    let goals = &count.now.goals;
    let shares = goals
        .iter()
        .zip(count.left())
        .map(|(goal, left)| share(goal.need.saturating_sub(left), goal.need));
    shares.sum::<f32>() / goals.len().max(1) as f32
}

/// Its room stays empty in a game that earns no stars, so that the board does not move when the coach takes over.
pub fn draw(ui: &mut Surface, field: &Playfield, room: Rect) {
    let count = Count::of(ui, field);
    let Some(Stars([second, third])) = count.now.stars.filter(|_| field.session.gives_stars())
    else {
        return;
    };
    let score = count.score();
    let marks = [
        (ui.word("meter.first-star").into(), share_of_goals(&count)),
        (grouped(second), share(score, second)),
        (
            grouped(third),
            if score < second {
                0.0
            } else {
                share(score - second, third - second)
            },
        ),
    ];
    let theme = ui.theme;
    let is_won = count.now.status == Status::Won && share_of_goals(&count) >= 1.0;
    let bar = room.narrowed(WIDTH);
    for ((condition, share), mut pill) in marks.into_iter().zip(bar.grid(3, 1, 5.0)) {
        let radius = pill.h / 2.0;
        ui.panel(pill, radius, theme.surface);
        let outer = ui.clip;
        ui.clip = outer.intersection(Rect {
            w: share * pill.w,
            ..pill
        });
        ui.card(
            pill,
            radius,
            theme.surface.mix(
                GOLD,
                if theme.scheme == Scheme::Dark {
                    0.3
                } else {
                    0.55
                },
            ),
        );
        ui.clip = outer;
        let light = if share >= 1.0 && is_won {
            Starlight::Earned
        } else {
            Starlight::Missing
        };
        ui.star(
            Rect::square(pill.cut_left(pill.h + 2.0).centre(), pill.h - 2.0),
            light,
        );
        pill.cut_right(radius / 2.0);
        ui.text(&condition, pill, TextStyle::black(12.5, theme.ink));
    }
    let label = ui
        .strings
        .fill("meter.stars", &[&grouped(second), &grouped(third)]);
    ui.describe(bar, label);
}
