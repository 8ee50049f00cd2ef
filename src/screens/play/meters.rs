//! The meters above the board, which show figures such as the score, the moves left and the goals.

use super::count::{is_running_out, Count};
use super::gauge;
use super::layout::Layout;
use crate::screens::toolkit::{Context, Surface};
use crate::ui::TextSize;
use crate::ui::{grouped, vec2, Color, Rect, Sprite, TextStyle, Vec2};
use crate::views::Gauge;

const WIDEST_METER: f32 = 84.0;
const GOAL_PICTURE: f32 = 34.0;
const NUMBER_HEIGHT: f32 = 17.0;
const ALARM: Color = Color::hex(0xd02a45);

/// A function that draws one of the bars under the meters, in the room that it is given.
pub(super) type DrawBar = fn(&mut Surface, &Count, Rect);

/// The extra meters, bars and tag that a game's modes ask the play screen to show, besides the
/// score, the moves and the goals.
#[derive(Default)]
pub(super) struct Meters {
    pub shows_best: bool,
    /// Further meters, such as a clock, which are shown after the game's moves, goals and score.
    pub extra: Vec<Meter>,
    /// Whether a meter shows the seconds played, so that the screen must be redrawn every second.
    pub follows_seconds: bool,
    /// The function that draws the bar for stars, medals or time under the meters, if there is one.
    pub strip: Option<DrawBar>,
    /// Whether the bar under the meters holds three stars or medals. In a wide window they are
    /// stacked beside the board.
    pub has_prizes: bool,
    pub race_bar: Option<DrawBar>,
    /// The text of a tag under the meters, which names the help that stops the game from counting.
    pub tag: Option<&'static str>,
}

pub(super) struct Meter {
    name: &'static str,
    face: Face,
    value: String,
    /// The meter's value as a screen reader hears it. It is the final value, even while the number
    /// on screen is still counting towards it.
    spoken: String,
    is_done: bool,
}

enum Face {
    Name,
    Disc(Color),
    Picture(Sprite),
}

/// The centres of the meters for the goals and the moves, which effects fly to and from.
#[derive(Default)]
pub(super) struct Counters {
    pub goals: Vec<Vec2>,
    pub moves: Option<Vec2>,
}

impl Meter {
    fn new(name: &'static str, shown: u64, value: u64) -> Self {
        Self {
            name,
            face: Face::Name,
            value: grouped(shown),
            spoken: grouped(value),
            is_done: false,
        }
    }

    pub(super) fn of_text(name: &'static str, text: &str) -> Self {
        Self {
            value: text.into(),
            spoken: text.into(),
            ..Self::new(name, 0, 0)
        }
    }

    fn label(&self) -> String {
        format!("{}: {}", self.name, self.spoken)
    }
}

pub(super) fn draw(
    ui: &mut Surface,
    count: &Count,
    plan: Meters,
    gauge: Option<Gauge>,
    layout: &Layout,
    context: &Context,
) -> Counters {
    let room = layout.meters;
    let session = count.session;
    let score = Meter::new(ui.word("meter.score"), count.score(), count.now.score);
    let mut others = Vec::new();
    if plan.shows_best {
        let best_before = session.best_before(context.store.tally());
        let best = best_before.max(session.entry().best);
        let shown = if best == count.now.score {
            count.score().max(best_before)
        } else {
            best
        };
        others.push(Meter::new(ui.word("meter.best"), shown, best));
    }
    if let Some(figure) = gauge.as_ref().filter(|it| !it.has_pips()) {
        others.push(Meter::of_text(ui.word(figure.key), &figure.value));
    }
    let gauge = gauge.filter(Gauge::has_pips);
    others.extend(plan.extra);

    let mut counters = Counters::default();
    let mut meters = limits(ui, count);
    if meters.is_empty() {
        draw_score_alone(ui, room, &score, &others);
        if let Some(gauge) = &gauge {
            gauge::draw_alone(ui, gauge, layout.strip);
        }
    } else {
        meters.push(score);
        meters.extend(others);
        let mut centres = draw_card(ui, room, &meters, gauge.as_ref()).into_iter();
        counters.moves = count.now.moves_left.and_then(|_| centres.next());
        counters.goals = centres.take(count.now.goals.len()).collect();
    }
    if let Some(text) = plan.tag {
        draw_tag(ui, layout.tag, text);
    }
    for (draw, room) in [(plan.strip, layout.strip), (plan.race_bar, layout.ghost)] {
        draw.inspect(|draw| draw(ui, count, room));
    }
    counters
}

/// Returns the meters for the moves that are left and for the goals, if the game has any.
fn limits(ui: &Surface, count: &Count) -> Vec<Meter> {
    let mut meters = Vec::new();
    if let (Some(shown), Some(moves)) = (count.moves_left(), count.now.moves_left) {
        let is_pressing = is_running_out(count.session, shown) && count.left().any(|left| left > 0);
        meters.push(Meter {
            face: Face::Disc(if is_pressing { ALARM } else { ui.theme.accent }),
            ..Meter::new(ui.word("meter.moves"), shown, moves.into())
        });
    }
    for (goal, left) in count.now.goals.iter().zip(count.left()) {
        let look = (count.session.kind.about.goal_look)(goal.kind, ui.style);
        let name = ui.word(&look.label);
        let meter = if look.counts_down {
            Meter::new(name, left, goal.need - goal.have)
        } else {
            Meter::of_text(name, &goal.need.to_string())
        };
        meters.push(Meter {
            face: look.picture.map_or(Face::Name, Face::Picture),
            is_done: left == 0,
            ..meter
        });
    }
    meters
}

/// Draws the score large and straight on the scenery, with the `others` in a small line under it.
/// This is for a game with no goals and no limit on moves.
fn draw_score_alone(ui: &mut Surface, mut room: Rect, score: &Meter, others: &[Meter]) {
    // This leaves room for the tag for help, which reaches a little way up.
    room.cut_bottom(3.0);
    let line = room
        .cut_bottom((0.32 * room.h).min(20.0))
        .narrowed(130.0 * others.len() as f32);
    let style = ui.lettering(TextSize::Display);
    ui.text(&score.value, room.padded(0.0, 0.05 * room.h), style);
    ui.describe(room, score.label());
    let style = ui.gold_lettering(TextSize::Body);
    for (meter, place) in others.iter().zip(line.grid(others.len(), 1, 4.0)) {
        ui.text(&format!("{} {}", meter.name, meter.value), place, style);
        ui.describe(place, meter.label());
    }
}

/// Draws the meters and any gauge side by side on one card. Returns the centre of each meter, or of
/// its picture if it has one, for effects to fly to.
fn draw_card(ui: &mut Surface, room: Rect, meters: &[Meter], gauge: Option<&Gauge>) -> Vec<Vec2> {
    let count = meters.len() + usize::from(gauge.is_some());
    let card = room.narrowed(WIDEST_METER * count as f32 + 8.0);
    let paper = ui.theme.surface;
    ui.panel(card, 20.0, paper);
    let mut places = card.padded(4.0, 3.0).grid(count, 1, 0.0);
    let meters = meters.iter().zip(&mut places);
    let centres = meters
        .map(|(meter, place)| draw_meter(ui, meter, place))
        .collect();
    if let Some((gauge, place)) = gauge.zip(places.next()) {
        gauge::draw_on_card(ui, gauge, place);
    }
    centres
}

fn draw_meter(ui: &mut Surface, meter: &Meter, mut place: Rect) -> Vec2 {
    let theme = ui.theme;
    let mut centre = place.centre();
    let mut style = TextStyle::black(TextSize::Heading, theme.ink);
    ui.describe(place, meter.label());
    match meter.face {
        Face::Name => {
            place = place.padded(2.0, 0.06 * place.h);
            ui.text(
                meter.name,
                place.cut_top(0.38 * place.h),
                TextStyle::bold(TextSize::Caption, theme.soft_ink),
            );
        }
        Face::Disc(color) => {
            let ink = if color == ALARM {
                Color::WHITE
            } else {
                theme.on_accent
            };
            place = place.narrowed(1.3 * place.h);
            ui.fill(place, 17.0, color);
            place = place.padded(2.0, 0.06 * place.h);
            ui.text(
                meter.name,
                place.cut_top(0.38 * place.h),
                TextStyle::bold(TextSize::Caption, ink),
            );
            style = TextStyle::black(TextSize::Heading, ink);
        }
        Face::Picture(sprite) if place.w >= 2.0 * GOAL_PICTURE => {
            centre = place.cut_left(GOAL_PICTURE + 8.0).centre() + vec2(3.0, 0.0);
            ui.sprite(sprite, Rect::square(centre, GOAL_PICTURE + 4.0));
        }
        Face::Picture(sprite) => {
            centre.y = place.y + GOAL_PICTURE / 2.0;
            ui.sprite(sprite, Rect::square(centre, GOAL_PICTURE));
            let has_room_below = place.h >= GOAL_PICTURE + NUMBER_HEIGHT;
            place = place.cut_bottom(NUMBER_HEIGHT);
            if !has_room_below {
                style = TextStyle::black(TextSize::Body, Color::WHITE).outlined(Color::INK);
            }
        }
    }
    if meter.is_done {
        ui.disc(place.centre(), 11.0, theme.accent);
        ui.icon(
            Sprite::CHECK,
            Rect::square(place.centre(), 13.0),
            theme.on_accent,
        );
    } else {
        ui.text(&meter.value, place, style);
    }
    centre
}

/// Draws `text` on a small pill in the gap under the meters, and gives it to screen readers too.
fn draw_tag(ui: &mut Surface, gap: Rect, text: &str) {
    let (paper, ink) = (ui.theme.ink, ui.theme.background);
    let height = (gap.h - 3.0).max(13.0);
    let style = TextStyle::art(0.77 * height, ink, 1.0);
    let tag = Rect::around(
        gap.centre(),
        vec2(ui.text_width(text, style) + 16.0, height),
    );
    ui.card(tag, height / 2.0, paper);
    ui.text(text, tag, style);
    ui.describe(tag, text);
}
