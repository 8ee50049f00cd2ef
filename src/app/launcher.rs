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

    /// Abandons the deal that is under way. Returns whether there was one.
    pub(super) fn cancel(&mut self) -> bool {
        self.dealing.take().is_some()
    }

    pub(super) fn start(&mut self, start: Start, stack: &mut Stack) {
        self.cancel();
        match start {
            Start::Continue(kind) => self.choose(kind, stack, |it| Choice::to_continue(it, kind)),
            Start::FromHome(kind) => self.choose(kind, stack, |it| Choice::from_home(it, kind)),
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

    /// Opens the game that `text` names, or the code that it contains.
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

    /// Resumes the game that `choose` picks from the store as it is now, or else deals its mode.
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

    /// Works on the deal that is under way, if any, and opens the game once it is dealt. The dealer
    /// always takes one step, and takes more for as long as `has_time` allows.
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

/// Opens the stored game with this key. Returns whether it could be loaded.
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

/// Opens a game that plays on from some point of another. `source` is the other game's entry, and
/// `record` holds its moves up to that point.
fn play_on(record: Record, source: &Entry, ghost: Option<Ghost>, stack: &mut Stack) {
    let Ok(kind) = catalog::find(&record.head.game) else {
        return;
    };
    let Ok(game) = kind.ruleset.load(record) else {
        return;
    };
    replace_game(stack, |store| store.play_on(source, game, ghost));
}

/// Opens a game that came from a code or a race. The game that was open keeps its place on Home, so
/// no toast offers a way back to it.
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

/// Opens the game that `start` returns in place of the open one. If that one was under way, a toast
/// offers a way back to it.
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
