//! Home's card for the deals and races from friends that are under way.

use super::action::Action;
use crate::catalog;
use crate::medley;
use crate::rules::Mode;
use crate::screens::toolkit::{draw_medley_emblem, Ui, GAP, TARGET};
use crate::session::workshop::Level;
use crate::store::Store;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

pub(super) const HEIGHT: f32 = 54.0;
/// The width, in layout units, above which the card for a friend's game shows that game's emblem. A
/// narrower card needs it all for words.
const ROOM_FOR_EMBLEM: f32 = 190.0;

struct Friend {
    key: u64,
    game: &'static str,
    mode: Mode,
    /// The player's own score so far in the deal that a friend sent. It is `None` until the game
    /// has a move.
    score: Option<u64>,
    /// The friend's score for the player to beat, or zero if they sent none.
    rival: u64,
    /// The name of the level, if the friend made one and named it. It is `None` until the card has
    /// been shown, since the game must be read for it.
    level: Option<String>,
}

impl Friend {
    fn read_level_name(&self, store: &mut Store) -> Option<String> {
        let (game, _) = matches!(self.mode, Mode::Made(_)).then(|| store.peek(self.key))??;
        Some(Level::read(&game.record().head.blueprint)?.blueprint.name)
    }
}

/// Home's card for the deals and races from friends that are under way. It shows one at a time, the
/// latest first.
#[derive(Default)]
pub(super) struct Friends {
    games: Vec<Friend>,
    shown: usize,
}

impl Friends {
    pub(super) fn of(store: &Store) -> Self {
        let places = store.places();
        let games = places.friends().filter_map(|(key, entry)| {
            let state = &entry.state;
            Some(Friend {
                key,
                game: medley::ruleset_named(&state.game).ok()?.name,
                mode: state.mode.clone(),
                score: (state.moves > 0).then_some(state.score),
                rival: state.rival,
                level: None,
            })
        });
        Self {
            games: games.collect(),
            shown: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub(super) fn show_next(&mut self) {
        self.shown = (self.shown + 1) % self.games.len().max(1);
    }

    pub(super) fn name_shown_level(&mut self, store: &mut Store) {
        if let Some(friend) = self
            .games
            .get_mut(self.shown)
            .filter(|it| it.level.is_none())
        {
            friend.level = Some(friend.read_level_name(store).unwrap_or_default());
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui<Action>, mut rect: Rect) {
        let Some(friend) = self.games.get(self.shown) else {
            return;
        };
        let (theme, strings, name) = (ui.theme, ui.strings, friend.game);
        let sender = strings.fill("home.friend", &[&words::game(strings, name)]);
        let scores = [
            friend.score.map(|ours| ("home.friend-you", ours)),
            (friend.rival > 0).then_some(("history.rival", friend.rival)),
        ];
        let scores = scores.into_iter().flatten();
        let (title, mut parts) = match friend.level.clone().filter(|it| !it.is_empty()) {
            Some(level) => (level, vec![sender]),
            None => (sender, vec![words::mode(strings, name, &friend.mode)]),
        };
        parts.extend(scores.map(|(key, score)| strings.fill(key, &[&score])));
        let mut detail = parts.join(" · ");
        ui.panel(rect, 18.0, theme.surface);
        let away = ui.button("home.friend-away", Action::PutAway(friend.key));
        away.icon_only(Sprite::CLOSE)
            .flat()
            .show(ui, rect.cut_right(TARGET));
        if self.games.len() > 1 {
            let label = strings.fill("home.friend-next", &[&(self.shown + 1), &self.games.len()]);
            let place = rect.cut_right(TARGET);
            ui.hit(place, &label, Action::NextFriend);
            let count = format!("{}/{}", self.shown + 1, self.games.len());
            let mut inner = place.padded(0.0, 0.16 * place.h);
            ui.text(
                &count,
                inner.cut_bottom(0.45 * inner.h),
                TextStyle::art(12.0, theme.ink, 1.0),
            );
            ui.icon(
                Sprite::FORWARD,
                Rect::square(inner.centre(), 14.0),
                theme.accent,
            );
        }
        let (_, is_pressed) = ui.hit(
            rect,
            &format!("{title}, {detail}"),
            Action::Resume(friend.key),
        );
        if is_pressed {
            ui.fill(rect, 18.0, theme.ink.faded(0.1));
        }
        let mut face = rect.padded(GAP, 0.1 * rect.h);
        if face.w > ROOM_FOR_EMBLEM {
            let side = face.h;
            let place = Rect::square(face.cut_left(side).centre(), side);
            match catalog::find(name) {
                Ok(kind) => kind.about().draw_emblem(ui, place),
                Err(_) => draw_medley_emblem(ui, place),
            }
            face.cut_left(GAP);
        }
        let style = TextStyle::bold(TextSize::Caption, theme.soft_ink).leading();
        if parts.len() > 1 && ui.text_width(&detail, style) > face.w {
            detail = parts[1..].join(" · ");
        }
        ui.text(&detail, face.cut_bottom(0.45 * face.h), style);
        ui.players_text(
            &title,
            face,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
}
