//! The one row of meters above the board, which in a wide window stands large beside it.

use super::count::{is_running_out, Count};
use super::track::Track;
use crate::screens::toolkit::{Context, Note, Surface};
use crate::session::Aim;
use crate::ui::{vec2, Color, Figure, Rect, Sprite, Strings, Style, TextSize, TextStyle, Vec2};
use crate::views::Gauge;

const WIDEST_METER: f32 = 104.0;
/// The usual colour of the moves. It is not the world's accent, since some of those are red.
const CALM: Color = Color::hex(0x2456b3);
/// The colour of the moves when they are running out.
const ALARM: Color = Color::hex(0xd02a45);
/// The colour of a chain's or a combo's pips.
const LIT: Color = Color::hex(0xf57c1f);

/// A function that draws a bar under the meters.
pub(super) type DrawBar = fn(&mut Surface, &Count, Rect);

/// What lies under the meters.
pub(super) enum Strip {
    /// A bar of three prizes, which this function works out.
    Prizes(fn(&Count, &Strings) -> Option<Track>),
    Bar(DrawBar),
    Words(String),
    /// A Classic's bar, with the next thing to beat if there is one.
    Aim(Option<Aim>),
}

/// What a game shows above its board, beside its moves and goals.
#[derive(Default)]
pub(super) struct Meters {
    /// The moves to show as left, if they are not the board's own.
    pub moves_left: Option<u32>,
    pub shows_score: bool,
    pub shows_best: bool,
    /// Whether the game's own meter, such as a chain or a combo, is shown if it has one.
    pub shows_gauge: bool,
    /// Meters of the mode's own, which come last.
    pub extra: Vec<Meter>,
    /// Whether a meter shows the seconds played, so that the screen must wake for each.
    pub follows_seconds: bool,
    pub strip: Option<Strip>,
    pub race_bar: Option<DrawBar>,
}

pub(super) struct Meter {
    name: &'static str,
    face: Face,
    /// The value as it is drawn, which counts up as points are seen to land.
    value: String,
    /// The value as a screen reader says it, which is the final one at once.
    spoken: String,
    /// What the meter means, for a player who taps it.
    rule: String,
    is_done: bool,
}

/// What tells one meter from another.
enum Face {
    Name,
    /// The name, on a ground of this colour.
    Disc(Color),
    Picture(Sprite),
    /// The name, with pips or a draining bar under the value.
    Gauge(Gauge),
}

impl Meter {
    /// Makes a meter that shows `text` under `name`. Both are words, and not keys.
    pub(super) fn of_text(name: &'static str, text: &str) -> Self {
        Self {
            name,
            face: Face::Name,
            value: text.into(),
            spoken: text.into(),
            rule: text.into(),
            is_done: false,
        }
    }

    pub(super) fn of_count(strings: &Strings, key: &str, shown: u64, value: u64) -> Self {
        let rule = strings.get(&format!("{key}.rule")).into();
        Self {
            value: strings.number(shown),
            rule,
            ..Self::of_text(strings.get(key), &strings.number(value))
        }
    }

    pub(super) fn on(self, ground: Color) -> Self {
        Self {
            face: Face::Disc(ground),
            ..self
        }
    }

    pub(super) fn note(&self, strings: &Strings) -> Note {
        let picture = match self.face {
            Face::Picture(sprite) => Some(Figure::picture(sprite)),
            _ => None,
        };
        Note::new(strings, picture, self.name, &self.rule)
    }
}

/// Lists a game's meters: its moves, its goals, and then those that `plan` asks for.
pub(super) fn list(
    count: &Count,
    plan: &mut Meters,
    style: Style,
    context: &Context,
) -> Vec<Meter> {
    let (session, strings, about) = (count.session, &context.strings, count.session.kind.about());
    let mut meters = Vec::new();
    if let (Some(shown), Some(moves)) = (
        plan.moves_left.map(u64::from).or(count.moves_left()),
        plan.moves_left.or(count.now.moves_left),
    ) {
        let is_low = plan
            .moves_left
            .map_or(is_running_out(session, shown), |moves| moves == 0);
        let is_alarming = is_low && count.left().any(|left| left > 0);
        meters.push(Meter {
            face: Face::Disc(if is_alarming { ALARM } else { CALM }),
            rule: strings
                .get(if plan.moves_left.is_some() {
                    "medley.moves-rule"
                } else {
                    "meter.moves.rule"
                })
                .into(),
            ..Meter::of_count(strings, "meter.moves", shown, moves.into())
        });
    }
    for (goal, left) in count.now.goals.iter().zip(count.left()) {
        let look = (about.goal_look)(goal.kind, style);
        let [value, spoken] = [left, goal.need - goal.have].map(|left| match look.fixed_value {
            Some(key) => strings.get(key).into(),
            None if look.counts_down => strings.number(left),
            None => goal.need.to_string(),
        });
        let mut rule = strings.fill("goal.line", &[&look.demand(strings, goal.need)]);
        if look.counts_down && look.fixed_value.is_none() && goal.have < goal.need {
            let to_go = strings.fill("result.to-go", &[&spoken]);
            rule = strings.fill("two-sentences", &[&rule, &to_go]);
        }
        let face = look.picture.map_or(Face::Name, Face::Picture);
        meters.push(Meter {
            name: strings.get(&look.label),
            face,
            value,
            spoken,
            rule,
            is_done: left == 0,
        });
    }
    let has_limits = !meters.is_empty();
    if plan.shows_score {
        meters.push(Meter::of_count(
            strings,
            "meter.score",
            count.score(),
            count.now.score,
        ));
    }
    if plan.shows_best && !has_limits {
        let best_before = session.best_before(context.store.tally());
        let best = best_before.max(session.entry().best);
        let shown = if best == count.now.score {
            count.score().max(best_before)
        } else {
            best
        };
        meters.push(Meter::of_count(strings, "meter.best", shown, best));
    }
    if let Some(gauge) =
        (about.gauge)(session.game(), session.ticks_waited(), style).filter(|_| plan.shows_gauge)
    {
        let (key, (lit, all)) = (gauge.key, gauge.pips);
        let rule = if gauge.time_left.is_some() {
            "meter.quick-chain.rule".into()
        } else {
            format!("{key}.rule")
        };
        let meter = Meter::of_text(strings.get(key), &gauge.value);
        let spoken = strings.fill(&format!("{key}.spoken"), &[&lit, &all, &gauge.value]);
        meters.push(Meter {
            spoken,
            rule: strings.get(&rule).into(),
            face: Face::Gauge(gauge),
            ..meter
        });
    }
    meters.append(&mut plan.extra);
    meters
}

/// Draws the meters on one card. Returns the card, and the point of each meter that things fly to.
pub(super) fn draw(
    ui: &mut Surface,
    meters: &[Meter],
    room: Rect,
    are_stacked: bool,
) -> (Rect, Vec<Vec2>) {
    let count = meters.len().max(1);
    let card = if are_stacked {
        room
    } else {
        room.narrowed(ui.growth() * WIDEST_METER * count as f32 + 8.0)
    };
    let paper = ui.theme.surface;
    ui.panel(card, 20.0, paper);
    let (columns, rows) = if are_stacked { (1, count) } else { (count, 1) };
    let size = if are_stacked {
        TextSize::Title
    } else {
        TextSize::Heading
    };
    let places = card.inset(4.0).grid(columns, rows, 2.0);
    let centres = meters
        .iter()
        .zip(places)
        .map(|(meter, place)| draw_meter(ui, meter, place, size));
    (card, centres.collect())
}

fn draw_meter(ui: &mut Surface, meter: &Meter, mut place: Rect, size: TextSize) -> Vec2 {
    let theme = ui.theme;
    let (mut centre, mut inks) = (place.centre(), [theme.soft_ink, theme.ink]);
    match meter.face {
        // A gauge's words are a sentence that begins with its name.
        Face::Gauge(_) => ui.describe(place, &meter.spoken),
        _ => ui.describe(place, format!("{}: {}", meter.name, meter.spoken)),
    }
    match &meter.face {
        Face::Name => {}
        &Face::Disc(paper) => {
            ui.fill(place, 16.0, paper);
            inks = [Color::WHITE; 2];
        }
        &Face::Picture(sprite) => {
            let is_beside = place.w >= 1.45 * place.h;
            let side = if is_beside {
                place.h.min(0.52 * place.w)
            } else {
                0.58 * place.h
            };
            let number = ui.text_width(&meter.value, TextStyle::black(size, theme.ink));
            place = place.narrowed(side + number.max(24.0) + 8.0);
            let frame = if is_beside {
                place.cut_left(side)
            } else {
                place.cut_top(side)
            };
            centre = frame.centre();
            ui.sprite(sprite, Rect::square(centre, side.min(frame.w)));
        }
        Face::Gauge(gauge) => draw_pips(ui, gauge, place.cut_bottom(6.0).padded(6.0, 0.0)),
    }
    place = place.padded(2.0, 0.0);
    // In a crowded row, the colour of the disc is enough to tell the moves by.
    let is_crowded = matches!(meter.face, Face::Disc(_)) && place.w < 36.0;
    if !is_crowded && !matches!(meter.face, Face::Picture(_)) {
        ui.text(
            meter.name,
            place.cut_top(0.36 * place.h),
            TextStyle::bold(TextSize::Caption, inks[0]),
        );
    }
    if let Face::Gauge(Gauge {
        picture: Some(picture),
        ..
    }) = meter.face
    {
        place = place.narrowed(2.6 * place.h);
        let side = place.h.min(0.4 * place.w);
        ui.sprite(picture, Rect::square(place.cut_left(side).centre(), side));
    }
    if meter.is_done {
        let side = place.size().min_element().min(24.0);
        ui.disc(place.centre(), side / 2.0, theme.accent);
        ui.icon(
            Sprite::CHECK,
            Rect::square(place.centre(), 0.6 * side),
            theme.on_accent,
        );
    } else {
        ui.text(&meter.value, place, TextStyle::black(size, inks[1]));
    }
    centre
}

fn draw_pips(ui: &mut Surface, gauge: &Gauge, room: Rect) {
    let (lit, all) = gauge.pips;
    let row = Rect::around(room.centre(), vec2(room.w.min(18.0 * f32::from(all)), 5.0));
    let unlit = ui.theme.surface.mix(ui.theme.ink, 0.22);
    if let Some(left) = gauge.time_left {
        ui.fill(row, row.h, unlit);
        return ui.fill(
            Rect {
                w: left * row.w,
                ..row
            },
            row.h,
            LIT,
        );
    }
    for (index, pip) in (0..).zip(row.grid(all.into(), 1, 2.5)) {
        match index < lit {
            true => ui.card(pip, pip.h, LIT),
            false => ui.fill(pip.padded(0.0, 1.2), pip.h, unlit),
        }
    }
}
