//! The card that comes up at a game's end. It shows stars that land one by one, or a medal, or how
//! near the player came.

use super::action::Action;
use crate::content::{Mood, World};
use crate::rules::Medal;
use crate::screens::toolkit::{
    draw_reward, medal_sprite, Button, Surface, Ui, VillageScene, GAP, GOLD,
};
use crate::ui::motion::{ease_out, lerp};
use crate::ui::{grouped, vec2, Color, Layer, Rect, Sprite, TextSize, TextStyle, Vec2};
use crate::words;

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
    /// The score, which is written large. It is `None` in a game that has no use for one.
    pub score: Option<u64>,
    /// A line under the score, such as how it compares with the best.
    pub remark: Option<String>,
    pub feat: Option<Feat>,
    /// The village that the win has added to, which takes the board's place if there is room.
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

/// The heights of the card's rows above its buttons, in layout units.
struct Rows {
    prize: f32,
    heading: f32,
    score: f32,
    remark: f32,
    feat: f32,
    lines: Vec<f32>,
    rank: f32,
    ranks: usize,
}

impl Rows {
    /// Gives each row its natural height. If they pass `room`, the ranks go, and then the rest shrink.
    fn fitted(ui: &Surface, result: &ResultCard, width: f32, room: f32) -> Self {
        let growth = ui.growth();
        let height_of = |text: &str, indent: f32| {
            let words = ui.paragraph_height(
                text,
                width - indent,
                TextStyle::bold(TextSize::Body, ui.theme.ink),
            );
            words + 7.0
        };
        let mut rows = Self {
            prize: if result.stars > 0 || result.medal.is_some() {
                92.0
            } else {
                16.0
            },
            heading: growth * 34.0,
            score: result.score.map_or(0.0, |_| growth * 50.0),
            remark: result
                .remark
                .as_ref()
                .map_or(0.0, |text| height_of(text, 0.0)),
            feat: result.feat.as_ref().map_or(0.0, |it| {
                growth * if it.detail.is_some() { 62.0 } else { 46.0 }
            }),
            lines: result
                .lines
                .iter()
                .map(|it| height_of(&it.text, it.picture.map_or(0.0, |_| 34.0)))
                .collect(),
            rank: growth * 27.0,
            ranks: result.ranks.len(),
        };
        if rows.total() > room {
            rows.ranks = 0;
        }
        // In a very small window the last lines go, since they matter least.
        while 0.6 * rows.total() > room && rows.lines.pop().is_some() {}
        let scale = (room / rows.total()).min(1.0);
        let fixed = [
            &mut rows.prize,
            &mut rows.heading,
            &mut rows.score,
            &mut rows.remark,
            &mut rows.feat,
        ];
        fixed
            .into_iter()
            .chain(&mut rows.lines)
            .for_each(|height| *height *= scale);
        rows
    }

    fn total(&self) -> f32 {
        let lines: f32 = self.lines.iter().sum();
        self.prize
            + self.heading
            + self.score
            + self.remark
            + self.feat
            + lines
            + self.rank * self.ranks as f32
    }
}

/// Draws the card in `room`, rising from the time `since`, over a veil that covers the window.
pub(super) fn draw(
    ui: &mut Ui<Action>,
    mut result: ResultCard,
    world: World,
    mut room: Rect,
    since: f64,
) {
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
    let (height, has_prize) = (
        rows.total() + foot,
        result.stars > 0 || result.medal.is_some(),
    );
    let whole_room = room;
    let village = result.village.zip(make_room_for_village(
        ui,
        &mut room,
        vec2(width, height),
        result.village.is_some(),
    ));
    let spare = room.h - GAP - height;
    // A medal hides the host's lower half, so a small host would not be seen behind it.
    let smallest = SMALLEST_HOST * if result.medal.is_some() { 1.8 } else { 1.0 };
    let host_height = if ui.has_scenery && village.is_none() && spare >= smallest {
        spare.min(LARGEST_HOST)
    } else {
        0.0
    };
    let risen = ui.arrival(since, RISE_TIME);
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
    ui.hit(whole_room, ui.word("result.show-board"), Action::TapResult);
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
        let for_card = rest.cut_right(card.x);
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

fn draw_rows(ui: &mut Surface, result: &ResultCard, rows: &Rows, column: &mut Rect, since: f64) {
    let theme = ui.theme;
    let prize = column.cut_top(rows.prize);
    match result.medal {
        Some(medal) => draw_medal(ui, prize, medal, since),
        None if result.stars > 0 => draw_stars(ui, prize, result.stars, since),
        None => {}
    }
    ui.heading(
        &result.heading,
        column.cut_top(rows.heading),
        TextStyle::black(TextSize::Heading, theme.ink),
    );
    if let Some(score) = result.score.map(grouped) {
        let row = column.cut_top(rows.score);
        ui.text(
            &score,
            row,
            TextStyle::black(TextSize::Display, theme.accent),
        );
        ui.describe(row, score);
    }
    if let Some(remark) = &result.remark {
        ui.say(
            remark,
            column.cut_top(rows.remark),
            TextStyle::bold(TextSize::Body, theme.soft_ink),
        );
    }
    let gilded = theme
        .surface
        .mix(GOLD, if theme.scheme.is_dark() { 0.2 } else { 0.3 });
    if let Some(Feat { title, detail }) = &result.feat {
        let mut row = column.cut_top(rows.feat).padded(0.0, 0.07 * rows.feat);
        ui.card(row, 14.0, gilded);
        row = row.padded(GAP, 0.08 * row.h);
        if let Some(VillageScene { village, .. }) = result.village {
            let side = row.h.min(0.2 * row.w);
            draw_reward(
                ui,
                village.world,
                village.built - 1,
                Rect::square(row.cut_left(side).centre(), side),
            );
        }
        let below = detail
            .as_ref()
            .map(|detail| (detail, row.cut_bottom(0.42 * row.h)));
        ui.say(title, row, TextStyle::black(TextSize::Label, theme.ink));
        below.inspect(|&(detail, row)| {
            ui.say(detail, row, TextStyle::bold(TextSize::Caption, theme.ink))
        });
    }
    for (index, rank) in result.ranks.iter().take(rows.ranks).enumerate() {
        let row = column.cut_top(rows.rank);
        if rank.is_this_game {
            ui.card(row, 10.0, gilded);
        }
        let (place, score, mut inner) = (
            (index + 1).to_string(),
            grouped(rank.score),
            row.padded(10.0, 2.0),
        );
        let label = ui
            .strings
            .fill("result.rank", &[&place, &score, &rank.when]);
        ui.describe(row, label);
        ui.text(
            &place,
            inner.cut_left(rows.rank),
            TextStyle::bold(TextSize::Body, theme.ink).left(),
        );
        ui.text(
            &rank.when,
            inner.cut_right(0.5 * inner.w),
            TextStyle::bold(TextSize::Caption, theme.ink).right(),
        );
        ui.text(
            &score,
            inner,
            TextStyle::black(TextSize::Body, theme.ink).left(),
        );
    }
    for (index, (line, &height)) in result.lines.iter().zip(&rows.lines).enumerate() {
        draw_line(ui, column.cut_top(height), line, landing(since, index + 1));
    }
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
    let side = row.h.min(27.0);
    row = row.narrowed(side + ui.text_width(&line.text, style) + 8.0);
    ui.sprite(
        picture,
        Rect::square(row.cut_left(side).centre(), 0.85 * side),
    );
    row.cut_left(6.0);
    ui.paragraph(&line.text, row, style.left());
}
