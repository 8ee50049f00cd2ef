//! The launcher, which resumes stored games, deals new ones and opens codes.

use super::stack::Stack;
use crate::catalog::{self, GameKind};
use crate::rules::{mix, Dealing, Mode, Record};
use crate::screens::toolkit::Start;
use crate::session::{self, Choice, Session};
use crate::store::{code, Challenge, Entry, Ghost, Save, Store};

pub(super) struct Launcher {
    entropy: u64,
    dealing: Option<Dealing>,
}

impl Launcher {
    pub(super) fn new(entropy: u64) -> Self {
        Self {
            entropy,
            dealing: None,
        }
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    /// Abandons the search for a new game's deal. Returns whether one was under way.
    pub(super) fn cancel(&mut self) -> bool {
        self.dealing.take().is_some()
    }

    pub(super) fn start(&mut self, start: Start, stack: &mut Stack) {
        self.cancel();
        match start {
            Start::Continue(kind) => self.choose(kind, stack, |it| Choice::to_continue(it, kind)),
            Start::InMode(kind, mode) => {
                self.choose(kind, stack, |it| Choice::in_mode(it, kind, &mode))
            }
            Start::Deal(kind, mode) => self.deal(kind, &mode, stack),
            Start::Resume(key) => _ = resume(key, stack),
            Start::Race(ghost) => race(ghost, stack, |challenge, stack| {
                replace_game(stack, |store| store.start_received(challenge))
            }),
            Start::JoinRace(ghost) => race(ghost, stack, receive),
            Start::PlayOn(source) => {
                let (record, entry, ghost) = *source;
                play_on(record, &entry, ghost, stack);
            }
        }
    }

    /// Continues the game that `text` names, such as `2048`, or opens the shared code that it
    /// contains. Any other text is refused with a message.
    pub(super) fn open(&mut self, text: &str, stack: &mut Stack) {
        if let Ok(kind) = catalog::find(text.trim()) {
            if stack.session().is_some_and(|session| session.kind == kind) {
                stack.uncover_game();
            } else {
                self.start(Start::Continue(kind), stack);
            }
            return;
        }
        let context = &mut stack.context;
        let opened = code::open(text, context.store.rulesets());
        let is_of_this_dealer = opened
            .as_ref()
            .is_ok_and(|it| it.game.record().head.is_of_this_dealer());
        let rulesets = context.store.rulesets();
        let challenge = match opened.and_then(|opened| Challenge::of_code(opened, rulesets)) {
            Ok(challenge) => challenge,
            Err(error) => return context.refuse_code(&error),
        };
        if !is_of_this_dealer {
            context
                .toasts
                .tell(context.strings.get("toast.other-dealer").into());
        }
        self.cancel();
        receive(challenge, stack);
    }

    /// Rereads the store, and resumes the saved game that `choose` picks from it. If it picks none,
    /// or the game cannot be loaded, this deals a new game in the mode that it gives.
    fn choose(
        &mut self,
        kind: &GameKind,
        stack: &mut Stack,
        choose: impl Fn(&mut Store) -> Choice,
    ) {
        stack.context.store.refresh();
        let choice = choose(&mut stack.context.store);
        let has_resumed = choice.key.is_some_and(|key| resume(key, stack));
        if !has_resumed {
            self.deal(kind, &choice.mode, stack);
        }
    }

    fn deal(&mut self, kind: &GameKind, mode: &Mode, stack: &mut Stack) {
        self.entropy = mix(self.entropy, 0);
        self.dealing = kind.ruleset.begin(mode, self.entropy).ok();
        if self.dealing.is_none() {
            stack.context.reply("play.no-deal");
        }
        self.keep_dealing(&|| false, stack);
    }

    /// Works on the deal that is under way, if any, and then stores and opens the new game, or
    /// tells the player that no deal was found. The dealer always takes one step, and takes more
    /// for as long as `has_time` allows.
    pub(super) fn keep_dealing(&mut self, has_time: &dyn Fn() -> bool, stack: &mut Stack) {
        while let Some(dealing) = &mut self.dealing {
            match dealing.step() {
                Ok(None) if has_time() => continue,
                Ok(None) => return,
                Ok(Some(game)) => {
                    stack.close_game();
                    let store = &mut stack.context.store;
                    let save = if matches!(dealing.mode, Mode::Free(_)) {
                        store.start_random(game)
                    } else {
                        store.start(game)
                    };
                    stack.open_game(save);
                }
                Err(_) => stack.context.reply("play.no-deal"),
            }
            self.dealing = None;
        }
    }
}

/// Closes the open game, and opens the stored one with this key. Returns false if that cannot be
/// loaded, and then goes Home if the play screen was in front.
fn resume(key: u64, stack: &mut Stack) -> bool {
    let was_playing = stack.is_playing();
    stack.close_game();
    let Some(save) = stack.context.store.load(key) else {
        if was_playing {
            stack.go_home();
        }
        return false;
    };
    stack.open_game(save);
    true
}

/// Opens a new game that plays on from some point of another, or does nothing if `record` cannot be
/// loaded. `source` is the store's summary of the other game, and `record` holds its moves up to
/// that point.
fn play_on(record: Record, source: &Entry, ghost: Option<Ghost>, stack: &mut Stack) {
    let Ok(kind) = catalog::find(&record.head.game) else {
        return;
    };
    let Ok(game) = kind.ruleset.load(record) else {
        return;
    };
    replace_game(stack, |store| store.play_on(source, game, ghost));
}

/// Opens a game that came from a shared code or a race. Home still leads to the game that was open,
/// so no toast offers a way back to it.
fn receive(challenge: Challenge, stack: &mut Stack) {
    stack.close_game();
    let save = session::receive(challenge, &mut stack.context.store);
    stack.open_received_game(save);
}

fn race(ghost: Ghost, stack: &mut Stack, begin: fn(Challenge, &mut Stack)) {
    match Challenge::race(ghost, stack.context.store.rulesets()) {
        Ok(challenge) => begin(challenge, stack),
        Err(error) => stack.context.refuse_code(&error),
    }
}

/// Closes the open game, and opens the one that `start` returns. If the closed game is a different
/// one, has moves and is not over, a toast offers a way back to it.
fn replace_game(stack: &mut Stack, start: impl FnOnce(&mut Store) -> Save) {
    let running = stack.session().map(Session::save).filter(|save| {
        let state = &save.entry().state;
        state.moves > 0 && !state.status.is_over()
    });
    let left = running.map(Save::key);
    stack.close_game();
    let save = start(&mut stack.context.store);
    let left = left.filter(|&key| key != save.key());
    stack.open_game(save);
    if let Some(key) = left {
        let context = &mut stack.context;
        let text = context.strings.get("toast.kept").into();
        context.toasts.offer_way_back(text, key);
    }
}
