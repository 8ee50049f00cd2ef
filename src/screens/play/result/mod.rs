//! The card that comes up at a game's end. It shows stars that land one by one, or a medal, or how
//! near the player came.

mod rows;

use super::action::Action;
use super::layout::Layout;
use crate::content::{Mood, World};
use crate::rules::Medal;
use crate::screens::toolkit::{Button, Surface, Ui, VillageScene, GAP};
use crate::screens::toolkit::{MARGIN, TARGET};
use crate::ui::motion::ease_out;
use crate::ui::{vec2, Color, Layer, Rect, Sprite, Vec2};
use crate::views::DrawTile;
use rows::{draw_rows, Rows};

/// The seconds from when the result card comes up until its first star lands. The other stars
/// follow at intervals of `STAR_PACE`.
pub(super) const FIRST_STAR: f64 = 0.55;
pub(super) const STAR_PACE: f64 = 0.35;
/// The seconds after the card appears at which a new piece of the village starts to arrive.
pub(super) const BUILDING: f64 = 1.3;
const SMALLEST_VILLAGE: f32 = 170.0;
const RISE_TIME: f64 = 0.3;
const LANDING_TIME: f64 = 0.25;
const RAYS_TIME: f64 = 2.0;
const WIDEST_TOAST: f32 = 420.0;
const WIDTH: f32 = 330.0;
const LARGEST_HOST: f32 = 132.0;
const SMALLEST_HOST: f32 = 56.0;

/// What the card says and offers, from the top down.
pub(super) struct ResultCard {
    pub heading: String,
    /// Whether anything was achieved. The host then cheers, and otherwise worries.
    pub is_triumph: bool,
    pub stars: u8,
    pub medal: Option<Medal>,
    /// The tile that the card celebrates, and how to draw it.
    pub milestone: Option<(DrawTile, u64)>,
    /// The score, which is written large. It is `None` in a game that has no use for one.
    pub score: Option<u64>,
    /// A line under the score, such as how it compares with the best.
    pub remark: Option<String>,
    pub feat: Option<Feat>,
    /// The village that the win counts for, which takes the board's place if there is room.
    pub village: Option<VillageScene>,
    pub lines: Vec<Line>,
    /// The player's best games of this mode. They are left out where there is no room.
    pub ranks: Vec<Rank>,
    /// The key of a line that says what help the game had.
    pub mark: Option<&'static str>,
    /// The key of a line that explains a button which the player meets here for the first time.
    pub introduction: Option<&'static str>,
    pub main_button: Button<Action>,
    /// The first of the small buttons, which goes back into this game or starts it again.
    pub retry_button: Option<Button<Action>>,
    pub other_buttons: Vec<Button<Action>>,
}

/// A game's best moment in words, such as "Your first 2048" and "in 1,006 moves".
pub(super) struct Feat {
    pub title: String,
    pub detail: Option<String>,
}

/// One row of the player's five best games.
pub(super) struct Rank {
    pub score: u64,
    pub when: String,
    pub is_this_game: bool,
}

pub(super) struct Line {
    pub picture: Option<Sprite>,
    pub text: String,
}

impl Line {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self {
            picture: None,
            text: text.into(),
        }
    }

    pub(super) fn pictured(picture: Sprite, text: impl Into<String>) -> Self {
        Self {
            picture: Some(picture),
            text: text.into(),
        }
    }
}

impl ResultCard {
    fn has_prize(&self) -> bool {
        self.stars > 0 || self.medal.is_some() || self.milestone.is_some()
    }

    pub(super) fn mood(&self) -> Mood {
        if self.is_triumph {
            Mood::Cheer
        } else {
            Mood::Worry
        }
    }
}

const MAIN_BUTTON: f32 = 52.0;
const OTHER_BUTTONS: f32 = 46.0;

/// Draws the card in its room, rising from the time `since`, over a veil that covers the window.
pub(super) fn draw(
    ui: &mut Ui<Action>,
    mut result: ResultCard,
    world: World,
    layout: &Layout,
    since: f64,
) {
    let mut room = layout.result;
    let remarks = [result.mark, result.introduction].into_iter().flatten();
    result
        .lines
        .extend(remarks.map(|key| Line::plain(ui.word(key))));
    let buttons = Vec::from_iter(
        result
            .retry_button
            .take()
            .into_iter()
            .chain(result.other_buttons.drain(..)),
    );
    let (width, growth) = (room.w.min(ui.growth() * WIDTH), ui.growth().sqrt());
    let [main, others] = [
        growth * MAIN_BUTTON,
        if buttons.is_empty() {
            GAP
        } else {
            growth * OTHER_BUTTONS
        },
    ];
    let foot = main + others + 2.0 * GAP;
    let rows = Rows::fitted(ui, &result, width - 32.0, room.h - GAP - foot);
    let (height, has_prize) = (rows.total() + foot, result.has_prize());
    let whole_room = room;
    let village = result.village.zip(make_room_for_village(
        ui,
        &mut room,
        vec2(width, height),
        result.village.is_some(),
    ));
    let mut top_row = Rect {
        y: ui.menu_button.y,
        h: TARGET,
        ..ui.area
    };
    // Where all the buttons share one column, the toast keeps to the other side.
    if layout.back.x > top_row.centre().x {
        top_row.w = layout.back.right() - top_row.x;
    } else if layout.menu.x < top_row.centre().x {
        top_row.cut_left(layout.menu.x - top_row.x);
    }
    if village.is_some() || !ui.is_wide() && ui.area.h > 1.2 * ui.area.w {
        ui.toast_room = Some(
            top_row
                .padded(TARGET + 2.0 * GAP, 0.0)
                .narrowed(WIDEST_TOAST),
        );
    }
    let spare = room.h - GAP - height;
    // A medal hides the host's lower half, so a small host would not be seen behind it.
    let smallest = SMALLEST_HOST * if result.medal.is_some() { 1.8 } else { 1.0 };
    let host_height = if ui.has_scenery && village.is_none() && spare >= smallest {
        spare.min(LARGEST_HOST)
    } else {
        0.0
    };
    let risen = ui.arrival(since, RISE_TIME);
    // After a level the card stands on the floor of its room, so that Next is always in one place.
    if result.village.is_some() {
        room = room.cut_bottom(height + host_height + GAP);
    }
    let mut inner = Rect::around(
        room.centre() + vec2(0.0, 40.0 * (1.0 - risen)),
        vec2(width, height + host_height),
    );
    let host = inner
        .cut_top(host_height)
        .moved(vec2(0.0, if has_prize { 0.3 * rows.prize } else { 6.0 }));

    let outer_layer = std::mem::replace(&mut ui.layer, Layer::Result);
    ui.opacity = risen;
    match village {
        Some((scene, site)) => {
            _ = VillageScene {
                since: since + BUILDING,
                ..scene
            }
            .draw(ui, site, Mood::Cheer)
        }
        None => draw_veil(ui, result.is_triumph, host, since),
    }
    // A tap that just misses a button must not put the card away.
    let above = Rect {
        h: inner.y - whole_room.y,
        ..whole_room
    };
    let away = village.map_or(above, |(_, site)| site);
    if away.h >= TARGET {
        ui.hit(away, ui.word("result.show-board"), Action::TapResult)
            .0
            .is_passed_by = true;
    }
    ui.draw_host(world, result.mood(), host);
    let (mut card, paper) = (inner, ui.theme.surface);
    card.cut_top(if has_prize { 0.55 * rows.prize } else { 0.0 });
    ui.panel(card, 26.0, paper);
    inner = inner.padded(16.0, 0.0);
    draw_rows(ui, &result, &rows, &mut inner, since);
    inner.cut_top(GAP);
    result.main_button.primary().show(ui, inner.cut_top(main));
    let places =
        inner
            .cut_top(others + GAP / 2.0)
            .padded(-10.0, 2.0)
            .grid(buttons.len().max(1), 1, 0.0);
    for (button, place) in buttons.into_iter().zip(places) {
        button.flat().show(ui, place);
    }
    ui.opacity = 1.0;
    ui.layer = outer_layer;
}

/// Moves the card's `room` aside if a village `is_wanted` and fits, and returns the village's room.
fn make_room_for_village(
    ui: &Surface,
    room: &mut Rect,
    card: Vec2,
    is_wanted: bool,
) -> Option<Rect> {
    let mut rest = *room;
    let for_card = if ui.is_wide() {
        // The card goes to the window's edge if it fits between the buttons in the corners.
        let mut edge = ui.area.padded(MARGIN, TARGET + 3.0 * GAP);
        edge.cut_bottom(2.0 * GAP);
        let for_card = if edge.h >= card.y + GAP {
            edge.cut_right(card.x)
        } else {
            rest.cut_right(card.x)
        };
        rest = Rect {
            x: ui.area.x,
            w: for_card.x - ui.area.x,
            ..rest
        };
        for_card
    } else {
        rest.cut_bottom(card.y + GAP)
    };
    let fits = is_wanted && ui.has_scenery && rest.size().min_element() >= SMALLEST_VILLAGE;
    fits.then(|| {
        *room = for_card;
        rest
    })
}

fn draw_veil(ui: &mut Surface, is_triumph: bool, host: Rect, since: f64) {
    let window = ui.clip;
    let veil = if ui.has_scenery {
        ui.theme.board.faded(0.55)
    } else {
        ui.theme.background.faded(0.75)
    };
    ui.fill(window, 0.0, veil);
    if is_triumph && ui.has_scenery && !ui.style.calm {
        let turn = 0.6 * ease_out(ui.progress(since, RAYS_TIME));
        ui.rays(
            host.centre(),
            window.size().length(),
            turn,
            Color::WHITE.faded(0.09),
        );
    }
}
