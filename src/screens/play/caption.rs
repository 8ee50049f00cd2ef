//! The host's speech bubble, which holds the game's title as it opens, and a hint, a lesson or a tip.

use super::action::Action;
use super::layout::Layout;
use super::playfield::Playfield;
use crate::rules::Status;
use crate::screens::toolkit::{Context, Ui, TARGET};
use crate::session::Told;
use crate::ui::{vec2, Color, Figure, Rect, Strings, TextSize, TextStyle, Weight};

/// The widest that two sentences in one bubble may be, for a text size of 1.
const LONGEST_PAIR: f32 = 35.5;
const OFFER_WIDTH: f32 = 74.0;
const PICTURE_ROOM: f32 = 36.0;

#[derive(Default)]
struct Caption {
    /// The game's title, which is shown until the first move.
    title: Option<String>,
    text: String,
    picture: Option<Figure>,
    /// A button in the bubble: the key of its label, and its action.
    offer: Option<(&'static str, Action)>,
}

const GO_BACK: (&str, Action) = ("button.rewind", Action::GoBack);

/// Returns what is said about something that has just happened, which comes before any teaching.
fn news(field: &Playfield, context: &Context) -> Option<Caption> {
    let (session, strings) = (&field.session, &context.strings);
    let said = |text: &str, offer| {
        Some(Caption {
            text: text.into(),
            offer,
            ..Caption::default()
        })
    };
    if let Some(message) = &field.message {
        let has_reason = session.advice().is_some_and(|hint| hint.told == Told::Move);
        let why = has_reason.then_some(("hint.why", Action::Why));
        return said(
            &message.text,
            why.or(message.offers_way_back.then_some(GO_BACK)),
        );
    }
    if session.is_awaited() {
        return said(strings.get("hint.thinking"), None);
    }
    match session.status() {
        Status::Playing => None,
        _ if field.result_since.is_none() && field.unasked_end.is_none() => said("", None),
        // Going back is help, which would cost a run its rank, so a run is offered only its shuffle.
        Status::Stuck if session.game().standing().climb.is_some() => {
            said(strings.get("play.stuck-in-run"), None)
        }
        Status::Stuck => said(
            strings.get("play.stuck"),
            session.can_go_back().then_some(GO_BACK),
        ),
        Status::Won | Status::Lost => said(&field.scope(context).result().heading, None),
    }
}

/// Returns the lesson, the tip and the goal that are due. Before the first move a lesson is given
/// together with what is new, or else with the goal, so that neither comes too late.
fn teaching(field: &Playfield, context: &Context) -> Caption {
    let (session, strings) = (&field.session, &context.strings);
    let words = field.scope(context).words();
    if let Some(text) = words.urgent {
        return Caption {
            text,
            offer: words.offer,
            ..Caption::default()
        };
    }
    let game = session.kind.ruleset.name;
    let lesson = session
        .lesson(&context.store)
        .map(|number| context.instruction(&format!("lesson.{game}.{}", number + 1)));
    let tip = field.tip(context);
    let told = tip.as_ref().map(|tip| context.instruction(tip.key));
    let text = match (session.game().turn(), lesson, told, words.idle.as_deref()) {
        (0, Some(lesson), Some(rest), _) | (0, Some(lesson), None, Some(rest)) => {
            // The hand gives the lesson anyway, so its words can make way.
            both_if_short(strings, lesson, rest).unwrap_or(rest.into())
        }
        (0, None, Some(tip), Some(goal)) => both_if_short(strings, tip, goal).unwrap_or(tip.into()),
        _ => lesson
            .or(told)
            .or(words.idle.as_deref())
            .unwrap_or("")
            .into(),
    };
    let is_told = told.is_some_and(|told| text.contains(told));
    Caption {
        text,
        picture: tip.filter(|_| is_told).and_then(|tip| tip.picture),
        ..Caption::default()
    }
}

fn both_if_short(strings: &Strings, first: &str, second: &str) -> Option<String> {
    let both = strings.fill("two-sentences", &[&first, &second]);
    Some(both).filter(|both| strings.line(both, Weight::Bold).width() <= LONGEST_PAIR)
}

fn choose(field: &Playfield, context: &Context) -> Option<Caption> {
    let session = &field.session;
    let mut caption = news(field, context).unwrap_or_else(|| teaching(field, context));
    let is_opening =
        session.game().turn() == 0 && session.advice().is_none() && !session.is_awaited();
    caption.title = is_opening.then(|| field.scope(context).title().heading);
    let is_empty = caption.title.is_none() && caption.text.is_empty();
    (!is_empty && !session.is_paused()).then_some(caption)
}

pub(super) fn draw(ui: &mut Ui<Action>, field: &Playfield, layout: &Layout, context: &Context) {
    let Some(Caption {
        mut title,
        mut text,
        picture,
        offer,
    }) = choose(field, context)
    else {
        return;
    };
    let room = layout.speech;
    let picture_room = if picture.is_some() { PICTURE_ROOM } else { 0.0 };
    let button_room = if offer.is_some() {
        ui.growth() * OFFER_WIDTH
    } else {
        0.0
    };
    let extras = picture_room + button_room + 24.0;
    let (style, title_style) = (
        TextStyle::bold(TextSize::Body, ui.theme.ink),
        TextStyle::black(TextSize::Label, ui.theme.accent),
    );
    // A low bubble has no line to spare for the title.
    if let Some(title) = title.take_if(|_| room.h < 56.0 && !text.is_empty()) {
        text = ui.strings.fill("play.title-and", &[&title, &text]);
    }
    // The board shows which game this is, so its name is the first thing to go.
    if let Some(long) = title.take_if(|it| ui.text_width(it, title_style) > room.w - extras) {
        title = long.splitn(2, " · ").last().map(Into::into);
    }
    let title_width = title
        .as_ref()
        .map_or(0.0, |title| ui.text_width(title, title_style));
    let width = room
        .w
        .min(ui.text_width(&text, style).max(title_width) + extras + 8.0);
    let title_height = title
        .as_ref()
        .map_or(0.0, |_| ui.paragraph_height("", width, title_style));
    let text_height = if text.is_empty() {
        0.0
    } else {
        ui.paragraph_height(&text, width - extras, style)
    };
    let least = if offer.is_some() { TARGET + 8.0 } else { 0.0 };
    let height = (title_height + text_height + 18.0).max(least).min(room.h);
    let mut bubble = Rect::new(room.x, room.bottom() - height, width, height);
    if layout.is_speech_above || layout.host.is_empty() {
        bubble.x = room.centre().x - width / 2.0;
    } else {
        bubble.y = (layout.host.centre().y - height / 2.0).clamp(room.y.min(bubble.y), bubble.y);
    }
    let tail = match layout.is_speech_above {
        true => vec2(bubble.centre().x, bubble.bottom() - 2.0),
        false => vec2(bubble.x + 2.0, bubble.centre().y),
    };
    let paper = ui.theme.surface;
    if layout.host.is_empty() {
        ui.panel(bubble, 16.0, paper)
    } else {
        ui.speech_bubble(bubble, tail)
    }

    let mut inner = bubble.padded(12.0, ((height - title_height - text_height) / 2.0).max(1.0));
    if let Some(picture) = picture {
        let place = Rect::square(
            inner.cut_left(picture_room).centre() - vec2(3.0, 0.0),
            32.0_f32.min(height - 2.0),
        );
        let floor = ui.theme.board;
        ui.fill(place, 8.0, floor);
        ui.push(place.scaled(0.86), Color::WHITE, 0.0, picture);
    }
    if let Some((key, action)) = offer {
        let centre = inner.cut_right(button_room).centre() + vec2(7.0, 0.0);
        ui.button(key, action)
            .primary()
            .show(ui, Rect::around(centre, vec2(button_room, TARGET)));
    }
    if let Some(title) = title {
        let share = title_height / (title_height + text_height);
        ui.text(&title, inner.cut_top(inner.h * share.max(0.3)), title_style);
    }
    if !text.is_empty() {
        ui.say(&text, inner, style);
    }
}
