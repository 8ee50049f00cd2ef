//! The bar of a daily deal's three medals. Each shows the score that it needs, and how near that
//! is.

use super::count::Count;
use super::pill::{self, share, Prospect, WIDTH};
use crate::rules::Medal;
use crate::screens::toolkit::{medal_sprite, Surface};
use crate::ui::{grouped, vec2, Rect};

pub(super) fn draw(ui: &mut Surface, count: &Count, room: Rect) {
    let Some(medals) = count.session.medals() else {
        return;
    };
    let score = count.score();
    let bar = room.narrowed(WIDTH);
    let [bronze, silver, gold] = Medal::ALL.map(|medal| grouped(medals.score(medal)));
    let label = ui.strings.fill("meter.medals", &[&bronze, &silver, &gold]);
    ui.describe(bar, label);
    let mut passed = 0;
    for (medal, place) in Medal::ALL.into_iter().zip(pill::places(room)) {
        let needed = medals.score(medal);
        let way = share(score.saturating_sub(passed), needed - passed);
        pill::draw(
            ui,
            place,
            medal_sprite(medal),
            &grouped(needed),
            Prospect::Open(way),
        );
        if score >= needed {
            let corner = place.corner() + vec2(place.w - 4.0, 4.0);
            ui.day_mark(Rect::square(corner, 19.0), None);
        }
        passed = needed;
    }
}
