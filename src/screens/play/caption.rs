//! The host's speech bubble, which holds a hint, a lesson or the goal, for example.

use super::action::Action;
use super::layout::{Layout, Speech};
use super::playfield::Playfield;
use crate::rules::Status;
use crate::screens::toolkit::{Context, Ui, TARGET};
use crate::ui::TextSize;
use crate::ui::{vec2, Color, Figure, Rect, TextStyle};

const OFFER_WIDTH: f32 = 78.0;

struct Caption {
    text: String,
    picture: Option<Figure>,
    /// A button that the host's speech bubble offers, given as the key of its label and its action.
    offer: Option<(&'static str, Action)>,
}

impl Caption {
    fn of(text: impl Into<String>) -> Option<Self> {
        Some(Self {
            text: text.into(),
            picture: None,
            offer: None,
        })
    }
}

/// Returns the most urgent thing that the host, the world's animal, has to say. It is `None` if
/// there is nothing to say, or the game is paused.
fn choose(field: &Playfield, context: &Context) -> Option<Caption> {
    let (session, strings) = (&field.session, &context.strings);
    if session.is_paused() {
        return None;
    }
    if let Some(message) = &field.message {
        return Caption::of(&message.text);
    }
    if session.is_awaited() {
        return Caption::of(strings.get("hint.thinking"));
    }
    if session.status() != Status::Playing {
        field.result_since?;
        let verdict = strings.get(field.scope(context).result().heading);
        return match session.status() {
            Status::Stuck => Caption::of(strings.fill("result.stuck-line", &[&verdict])),
            _ => Caption::of(verdict),
        };
    }
    let words = field.scope(context).words();
    if let Some(text) = words.urgent {
        return Some(Caption {
            offer: words.offer,
            ..Caption::of(text)?
        });
    }
    if let Some((lesson, _)) = session.lesson(&context.store) {
        let game = session.kind.ruleset.name;
        return Caption::of(strings.get(&format!("lesson.{game}.{}", lesson + 1)));
    }
    match field.novelty(context) {
        Some(novelty) => Some(Caption {
            picture: novelty.picture,
            ..Caption::of(strings.get(novelty.key))?
        }),
        None => Caption::of(words.idle?),
    }
}

pub(super) fn draw(ui: &mut Ui<Action>, field: &Playfield, layout: &Layout, context: &Context) {
    let Some(Caption {
        text,
        picture,
        offer,
    }) = choose(field, context)
    else {
        return;
    };
    let (Speech::BesideHost(room) | Speech::AboveHost(room)) = layout.speech;
    let picture_room = if picture.is_some() { 36.0 } else { 0.0 };
    let offers_way_back = match &field.message {
        Some(message) => message.offers_way_back,
        // Go back is usually on the result card. A stuck board that can be shuffled shows no card,
        // so the bubble offers the button instead.
        None => {
            let is_stuck = field.session.status() == Status::Stuck && !field.session.is_awaited();
            is_stuck && !field.shows_result() && field.session.can_go_back()
        }
    };
    let offer = offer.or(offers_way_back.then_some(("button.go-back", Action::GoBack)));
    let button_room = if offer.is_some() { OFFER_WIDTH } else { 0.0 };
    let extras = picture_room + button_room;
    let style = TextStyle::bold(TextSize::Body, ui.theme.ink);
    let width = room.w.min(ui.text_width(&text, style) + extras + 32.0);
    let mut height = ui.paragraph_height(&text, width - extras - 24.0, style) + 20.0;
    if offer.is_some() {
        height = height.max(TARGET + 8.0);
    }
    height = height.min(room.h);
    let mut bubble = Rect::new(room.x, room.bottom() - height, width, height);
    let tail = match layout.speech {
        Speech::BesideHost(_) => {
            // The bubble is level with the host's mouth, if there is room.
            bubble.y =
                (layout.host.centre().y - height / 2.0).clamp(room.y.min(bubble.y), bubble.y);
            vec2(bubble.x + 2.0, bubble.centre().y)
        }
        Speech::AboveHost(_) => {
            bubble.x = room.centre().x - width / 2.0;
            vec2(bubble.centre().x, bubble.bottom() - 2.0)
        }
    };
    ui.speech_bubble(bubble, tail);
    let mut inner = bubble.padded(12.0, 1.0);
    if let Some(picture) = picture {
        let place = Rect::square(inner.cut_left(picture_room).centre(), 32.0);
        ui.push(place, Color::WHITE, 0.0, picture);
    }
    if let Some((key, action)) = offer {
        let centre = inner.cut_right(button_room).centre() + vec2(6.0, 0.0);
        let place = Rect::around(centre, vec2(button_room, TARGET));
        ui.button(key, action).primary().show(ui, place);
    }
    ui.say(&text, inner, style);
}
