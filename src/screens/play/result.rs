//! The card that comes up at a game's end. It shows stars that land one by one, or a medal, or how
//! near the player came.

use super::action::Action;
use crate::content::{Mood, World};
use crate::rules::Medal;
use crate::screens::toolkit::{medal_sprite, Button, Surface, Ui, GAP};
use crate::session::Session;
use crate::ui::motion::{ease_out, lerp};
use crate::ui::TextSize;
use crate::ui::{grouped, vec2, Color, Layer, Rect, Sprite, TextStyle};
use crate::words;

/// The seconds from when the result card comes up until its first star lands. The other stars
/// follow at intervals of `STAR_PACE`.
pub(super) const FIRST_STAR: f64 = 0.55;
pub(super) const STAR_PACE: f64 = 0.35;
const RISE_TIME: f64 = 0.3;
const LANDING_TIME: f64 = 0.25;
const RAYS_TIME: f64 = 2.0;
const WIDTH: f32 = 330.0;
const LARGEST_HOST: f32 = 132.0;
const SMALLEST_HOST: f32 = 56.0;

/// The words, prizes and buttons of the card that comes up at a game's end. Each of the game's
/// modes amends them in turn.
pub(super) struct ResultCard {
    /// The key of the string that heads the result card.
    pub heading: &'static str,
    /// Whether the ending is celebrated with confetti and a cheering host.
    pub is_triumph: bool,
    pub stars: u8,
    pub medal: Option<Medal>,
    /// The lines about the board and its goals, which the result card shows first under the score.
    pub lines: Vec<Line>,
    /// The result card's lines about a race or a daily medal, which follow those about the board.
    pub contest: Vec<Line>,
    /// A line of the result card that compares the score with another, such as the best, or says
    /// that it does not count. A card with no remark, `lines` or `contest` tells the time taken
    /// instead.
    pub remark: Option<String>,
    /// The key of the result card's last line, which says that the player had help or was trying
    /// the deal again.
    pub mark: Option<&'static str>,
    pub main_button: Button<Action>,
    pub other_buttons: Vec<Button<Action>>,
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
    pub(super) fn mood(&self) -> Mood {
        if self.is_triumph {
            Mood::Cheer
        } else {
            Mood::Worry
        }
    }
}

/// The heights of the result card's parts, in layout units. They shrink together where there is
/// little room.
struct Heights {
    stars: f32,
    heading: f32,
    score: f32,
    line: f32,
}

const MAIN_BUTTON: f32 = 52.0;
const OTHER_BUTTONS: f32 = 46.0;
const BUTTONS: f32 = MAIN_BUTTON + OTHER_BUTTONS + 2.0 * GAP;

impl Heights {
    fn fitted(room: f32, lines: usize, has_prize: bool) -> Self {
        let stars = if has_prize { 92.0 } else { 14.0 };
        let scaled = |scale: f32| Self {
            stars: scale * stars,
            heading: scale * 32.0,
            score: scale * 48.0,
            line: scale * 27.0,
        };
        scaled(((room - BUTTONS) / scaled(1.0).total(lines)).min(1.0))
    }

    fn total(&self, lines: usize) -> f32 {
        self.stars + self.heading + self.score + self.line * lines as f32
    }
}

pub(super) fn draw(
    ui: &mut Ui<Action>,
    result: ResultCard,
    session: &Session,
    world: World,
    room: Rect,
    since: f64,
) {
    let (theme, stars, medal, mood) = (ui.theme, result.stars, result.medal, result.mood());
    let has_prize = stars > 0 || medal.is_some();
    let mut lines = result.lines;
    lines.extend(
        result
            .contest
            .into_iter()
            .chain(result.remark.map(Line::plain)),
    );
    if lines.is_empty() {
        let time = words::duration(session.entry().seconds);
        lines.push(Line::plain(ui.strings.fill("result.time", &[&time])));
    }
    lines.extend(result.mark.map(|key| Line::plain(ui.word(key))));
    let heights = Heights::fitted(room.h - GAP, lines.len(), has_prize);
    let height = heights.total(lines.len()) + BUTTONS;
    let spare = room.h - GAP - height;
    // A medal would hide a small host, so the host needs more room to appear with one.
    let smallest = SMALLEST_HOST * if medal.is_some() { 1.8 } else { 1.0 };
    let host_height = if ui.has_scenery && spare >= smallest {
        spare.min(LARGEST_HOST)
    } else {
        0.0
    };
    let risen = ui.arrival(since, RISE_TIME);
    let centre = room.centre() + vec2(0.0, 40.0 * (1.0 - risen));
    let mut inner = Rect::around(centre, vec2(room.w.min(WIDTH), height + host_height));
    let host = inner
        .cut_top(host_height)
        .moved(vec2(0.0, if has_prize { 0.3 * heights.stars } else { 6.0 }));

    let outer_layer = std::mem::replace(&mut ui.layer, Layer::Result);
    ui.opacity = risen;
    draw_veil(ui, result.is_triumph, host, since);
    ui.hit(room, ui.word("result.show-board"), Action::TapResult);
    ui.draw_host(world, mood, host);
    let mut card = inner;
    let star_row = inner.cut_top(heights.stars);
    if has_prize {
        card.cut_top(0.55 * heights.stars);
    }
    ui.panel(card, 26.0, theme.surface);
    match medal {
        Some(medal) => draw_medal(ui, star_row, medal, since),
        None if stars > 0 => draw_stars(ui, star_row, stars, since),
        None => {}
    }
    inner = inner.padded(16.0, 0.0);
    let heading = ui.word(result.heading);
    ui.heading(
        heading,
        inner.cut_top(heights.heading),
        TextStyle::black(TextSize::Heading, theme.ink),
    );
    let score = grouped(session.game().standing().score);
    let score_place = inner.cut_top(heights.score);
    ui.text(
        &score,
        score_place,
        TextStyle::black(TextSize::Display, theme.accent),
    );
    ui.describe(score_place, score);
    for (index, line) in lines.iter().enumerate() {
        draw_line(ui, inner.cut_top(heights.line), line, landing(since, index));
    }

    inner.cut_top(GAP);
    result
        .main_button
        .primary()
        .show(ui, inner.cut_top(MAIN_BUTTON));
    let buttons = result.other_buttons;
    let places = inner
        .cut_top(OTHER_BUTTONS + GAP / 2.0)
        .padded(-10.0, 2.0)
        .grid(buttons.len(), 1, 0.0);
    for (button, place) in buttons.into_iter().zip(places) {
        button.flat().show(ui, place);
    }
    ui.opacity = 1.0;
    ui.layer = outer_layer;
}

/// Returns when the star at index `place` begins to come down, in seconds on the animation clock,
/// if the result card came up at `since`.
fn landing(since: f64, place: usize) -> f64 {
    since + FIRST_STAR + STAR_PACE * place as f64 - LANDING_TIME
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

fn draw_medal(ui: &mut Surface, row: Rect, medal: Medal, since: f64) {
    let landed = ui.arrival(landing(since, 0), LANDING_TIME);
    let place = Rect::square(row.centre(), row.h * lerp(2.2, 1.0, landed));
    ui.icon(medal_sprite(medal), place, Color::WHITE.faded(landed));
    let label = words::medal(ui.strings, medal);
    ui.describe(row, label);
}

fn draw_stars(ui: &mut Surface, row: Rect, earned: u8, since: f64) {
    for (place, offset) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
        let side = row.h * if offset == 0.0 { 0.92 } else { 0.72 };
        let centre = row.centre() + row.h * vec2(0.8 * offset, 0.14 * f32::abs(offset));
        let landed = ui.arrival(landing(since, place), LANDING_TIME);
        let is_earned = place < earned.into();
        if !is_earned || landed < 1.0 {
            ui.star(Rect::square(centre, side), false);
        }
        if is_earned {
            let tint = Color::WHITE.faded(landed);
            ui.icon(
                Sprite::GOLD_STAR,
                Rect::square(centre, side * lerp(2.2, 1.0, landed)),
                tint,
            );
        }
    }
    let label = ui.strings.fill("levels.stars", &[&earned]);
    ui.describe(row, label);
}

fn draw_line(ui: &mut Surface, mut row: Rect, line: &Line, lands_at: f64) {
    let theme = ui.theme;
    let is_waiting =
        line.picture == Some(Sprite::GOLD_STAR) && ui.arrival(lands_at, LANDING_TIME) < 1.0;
    let picture = if is_waiting {
        Some(Sprite::EMPTY_STAR)
    } else {
        line.picture
    };
    let ink = if picture == Some(Sprite::EMPTY_STAR) {
        theme.soft_ink
    } else {
        theme.ink
    };
    let style = TextStyle::bold(TextSize::Body, ink);
    ui.describe(row, &line.text);
    let Some(picture) = picture else {
        return ui.paragraph(&line.text, row, style);
    };
    // Stars line up under one another. A goal is centred, like a line with no picture.
    let is_star = [Sprite::GOLD_STAR, Sprite::EMPTY_STAR].contains(&picture);
    row = row.narrowed(if is_star {
        250.0
    } else {
        row.h + ui.text_width(&line.text, style) + 8.0
    });
    ui.sprite(
        picture,
        Rect::square(row.cut_left(row.h).centre(), 0.85 * row.h),
    );
    row.cut_left(6.0);
    ui.paragraph(&line.text, row, style.left());
}
