//! What the play screen adds for a level that a player or the generator has made.

use super::level::tell_stars;
use super::menu::same_deal_button;
use super::{MenuItems, ModeKind, Scope, Title};
use crate::rules::{Mode, Status};
use crate::screens::play::action::Action;
use crate::screens::play::result::{Line, ResultCard};
use crate::screens::toolkit::Button;
use crate::session::Session;
use crate::store::Origin;
use crate::ui::Sprite;

pub(super) struct OwnLevel;

fn is_own(scope: Scope) -> bool {
    scope.session.entry().state.origin == Origin::Own
}

/// Whether the player is trying a draft that is still in their Workshop.
fn is_of_draft(scope: Scope) -> bool {
    is_own(scope)
        && matches!(*scope.session.mode(), Mode::Made(id) if scope.context.store.draft(id).is_some_and(|it| !it.is_friends))
}

fn edit_button(scope: Scope) -> Button<Action> {
    let key = if is_of_draft(scope) {
        "workshop.back-to"
    } else {
        "workshop.open-in"
    };
    scope.button(key, Sprite::BRUSH, Action::Edit)
}

fn another_button(scope: Scope) -> Option<Button<Action>> {
    let is_surprise = matches!(scope.session.mode(), Mode::Surprise(_));
    (is_surprise && is_own(scope))
        .then(|| scope.button("surprise.another", Sprite::SPARKLE, Action::AnotherSurprise))
}

impl ModeKind for OwnLevel {
    fn applies_to(&self, session: &Session) -> bool {
        session.mode().has_own_level()
    }

    fn title(&self, scope: Scope, title: &mut Title) {
        if let Some(name) = scope.session.name_of_level() {
            (title.heading, title.spoken) = (name.into(), format!("{name}, {}", title.spoken));
        } else if is_of_draft(scope) {
            title.heading = scope.strings().get("workshop.nameless").into();
        }
        title.parent = is_of_draft(scope)
            .then_some(Action::Edit)
            .or(another_button(scope).map(|_| Action::Surprises));
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        let restart = match is_own(scope) {
            true => Some(scope.button("button.restart", Sprite::RESTART, Action::New)),
            false => same_deal_button(scope, "button.restart"),
        };
        menu.restart = Action::New;
        menu.starts = restart
            .into_iter()
            .chain([edit_button(scope)])
            .chain(another_button(scope))
            .collect();
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let session = scope.session;
        tell_stars(scope, result);
        if session.is_friends_game() {
            return;
        }
        if session.status() != Status::Won {
            result.main_button = scope.button("button.try-again", Sprite::RESTART, Action::New);
            return result.other_buttons.insert(
                0,
                another_button(scope).map_or(
                    edit_button(scope).caption(scope.strings().get("workshop.title")),
                    |it| it.caption(scope.strings().get("surprise.another-short")),
                ),
            );
        }
        if session.has_proved_level() {
            result
                .lines
                .push(Line::plain(scope.strings().get("workshop.proved")));
        }
        if is_own(scope) {
            result.main_button = another_button(scope).unwrap_or(edit_button(scope));
        } else {
            let workshop = edit_button(scope).caption(scope.strings().get("workshop.title"));
            result.other_buttons.insert(0, workshop);
        }
        result.retry_button = Some(scope.button("button.again", Sprite::RESTART, Action::New));
    }
}
