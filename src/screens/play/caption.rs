//! What the host says: a hint, a lesson, or the goal.

use super::action::Action;
use super::layout::{Layout, Speech};
use super::playfield::Playfield;
use crate::rules::{joined, Status};
use crate::screens::toolkit::{Context, Ui, TARGET};
use crate::ui::{vec2, Color, Figure, Rect, Style, TextStyle};
use crate::words;

const OFFER_WIDTH: f32 = 78.0;

struct Caption {
    text: String,
    picture: Option<Figure>,
    /// A button: the key of its label, and its action.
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

/// The most urgent thing to say.
fn choose(field: &Playfield, style: Style, context: &Context) -> Option<Caption> {
    let strings = &context.strings;
    let game = field.session.game();
    let standing = game.standing();
    // A race has its bar for that.
    let rival = field
        .session
        .race()
        .map_or(field.session.entry().state.rival, |_| 0);
    if field.is_paused() {
        return None;
    }
    if let Some(message) = &field.message {
        return Caption::of(&message.text);
    }
    if field.session.is_awaited() {
        return Caption::of(strings.get("hint.thinking"));
    }
    if standing.status != Status::Playing {
        field.result_since?;
        let verdict = strings.get(field.verdict_key());
        return match standing.status {
            Status::Stuck => Caption::of(strings.fill("result.stuck-line", &[&verdict])),
            _ => Caption::of(verdict),
        };
    }
    if let Some(outcome) = field.race_outcome() {
        return Some(Caption {
            // Comparing shows the board, which is not for a game whose clock could be stopped.
            offer: (!field.is_against_clock()).then_some(("button.compare", Action::SideBySide)),
            ..Caption::of(words::outcome(strings, outcome))?
        });
    }
    if rival > 0 && (game.turn() == 0 || standing.score > rival) {
        return Caption::of(field.rivalry(strings));
    }
    if let Some(lesson) = field.lesson(&context.store) {
        return Caption::of(strings.get(&format!("lesson.{}.{}", game.name(), lesson + 1)));
    }
    if let Some(novelty) = field.novelty(&context.store, context.clock) {
        return Some(Caption {
            text: strings.get(novelty.key).into(),
            picture: novelty.picture,
            offer: None,
        });
    }
    if rival > 0 {
        return Caption::of(field.rivalry(strings));
    }
    if game.turn() > 0 {
        return None;
    }
    if let Some(day) = field.session.medals().and(field.session.mode().day()) {
        let twist = words::twist(strings, game.name(), day);
        return Caption::of(strings.fill(&format!("play.daily.{}", game.name()), &[&twist]));
    }
    standing.stars?;
    let goals = standing.goals.iter().map(|goal| {
        let look = (field.session.kind.about.goal_look)(goal.kind, style);
        look.demand(strings, goal.need)
    });
    let mut goals: Vec<String> = goals.collect();
    goals.dedup();
    let goals = joined(goals, strings.get("goal.and").trim_matches('"'));
    Caption::of(strings.fill("goal.line", &[&goals]))
}

pub fn draw(ui: &mut Ui<Action>, field: &Playfield, layout: &Layout, context: &Context) {
    let Some(Caption {
        text,
        picture,
        offer,
    }) = choose(field, ui.style, context)
    else {
        return;
    };
    let (Speech::BesideHost(room) | Speech::AboveHost(room)) = layout.speech;
    let picture_room = if picture.is_some() { 36.0 } else { 0.0 };
    let offers_way_back = match &field.message {
        Some(message) => message.offers_way_back,
        // The result card has the button, and a board that can be shuffled shows no card.
        None => {
            let is_stuck = field.session.status() == Status::Stuck && !field.session.is_awaited();
            is_stuck && !field.shows_result() && field.can_go_back()
        }
    };
    let offer = offer.or(offers_way_back.then_some(("button.go-back", Action::GoBack)));
    let button_room = if offer.is_some() { OFFER_WIDTH } else { 0.0 };
    let extras = picture_room + button_room;
    let style = TextStyle::bold(15.0, ui.theme.ink);
    let width = room.w.min(ui.text_width(&text, style) + extras + 32.0);
    let mut height = ui.paragraph_height(&text, width - extras - 24.0, style) + 20.0;
    if offer.is_some() {
        height = height.max(TARGET + 8.0);
    }
    height = height.min(room.h);
    let mut bubble = Rect::new(room.x, room.bottom() - height, width, height);
    let tail = match layout.speech {
        Speech::BesideHost(_) => {
            // Level with the host's mouth, where there is room.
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
