//! The launcher, which resumes stored games, deals new ones and opens codes.

use super::stack::Stack;
use crate::catalog;
use crate::medley;
use crate::rules::{mix, Dealing, Game, Mode, Record, Ruleset};
use crate::screens::toolkit::Start;
use crate::session::{self, Choice, Path, Session};
use crate::store::{code, read_head, Challenge, Entry, Ghost, Save, Store};
use crate::thinking::Pending;

pub(super) struct Launcher {
    entropy: u64,
    /// What is being waited for, and since when on the steady clock.
    dealing: Option<(Wait, f64)>,
}

/// How a game that was received is opened.
type Begin = fn(Challenge, &mut Stack);

enum Wait {
    Deal(Pending<Option<String>>),
    /// A received level, daily or Medley is being dealt again, to see whether it is the real one.
    Check(Pending<bool>, Challenge, Begin),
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

    pub(super) fn dealing_since(&self) -> Option<f64> {
        self.dealing.as_ref().map(|it| it.1)
    }

    /// Abandons the search for a new game's deal. Returns whether one was under way.
    pub(super) fn cancel(&mut self) -> bool {
        self.dealing.take().is_some()
    }

    pub(super) fn start(&mut self, start: Start, stack: &mut Stack) {
        self.cancel();
        match start {
            Start::Continue(kind) => self.choose(kind.ruleset.name, "", stack, |it| {
                Choice::to_continue(it, kind)
            }),
            Start::InMode(kind, mode) => self.choose(kind.ruleset.name, "", stack, |it| {
                Choice::in_mode(it, kind.ruleset.name, &mode)
            }),
            Start::Medley(mode) => {
                let games = Path::of(&stack.context.store).games_for_medley();
                self.choose(medley::NAME, &games, stack, |it| {
                    Choice::in_mode(it, medley::NAME, &mode)
                })
            }
            Start::Deal(kind, mode) => self.deal(kind.ruleset.name, &mode, "", stack),
            Start::FromBlueprint(game, mode, blueprint) => {
                self.deal(game, &mode, &blueprint, stack)
            }
            Start::Try(mode, level) => {
                self.entropy = mix(self.entropy, 0);
                open_dealt(
                    level
                        .kind
                        .maker
                        .deal_to_try(&level.blueprint, &mode, self.entropy)
                        .ok(),
                    stack,
                    Store::start,
                );
            }
            Start::Resume(key) => _ = resume(key, stack),
            Start::Race(ghost) => self.race(ghost, stack, |challenge, stack| {
                replace_game(stack, |store| store.start_received(challenge))
            }),
            Start::JoinRace(ghost) => self.race(ghost, stack, receive),
            Start::PlayOn(source) => {
                let (record, entry, ghost) = *source;
                play_on(record, &entry, ghost, stack);
            }
        }
    }

    /// Continues the game that `text` names, such as `2048`, or opens the shared code that it
    /// contains. Any other text is refused with a message.
    pub(super) fn open(&mut self, text: &str, stack: &mut Stack) {
        if let Ok(Ruleset { name, .. }) = medley::ruleset_named(text.trim()) {
            if stack
                .session()
                .is_some_and(|session| session.ruleset().name == *name)
            {
                stack.uncover_game();
            } else {
                self.start(
                    catalog::find(name).map_or(Start::Medley(Mode::Run), Start::Continue),
                    stack,
                );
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
        self.check(challenge, stack, receive);
    }

    /// Rereads the store, and resumes the saved game that `choose` picks from it. If it picks none,
    /// or the game cannot be loaded, this deals a new game in the mode that it gives.
    fn choose(
        &mut self,
        game: &str,
        blueprint: &str,
        stack: &mut Stack,
        choose: impl Fn(&mut Store) -> Choice,
    ) {
        stack.context.store.refresh();
        let choice = choose(&mut stack.context.store);
        let has_resumed = choice.key.is_some_and(|key| resume(key, stack));
        if !has_resumed {
            self.deal(game, &choice.mode, blueprint, stack);
        }
    }

    /// Deals a game. Free play takes less than a frame, and any other deal is left to the mind.
    fn deal(&mut self, game: &str, mode: &Mode, blueprint: &str, stack: &mut Stack) {
        self.entropy = mix(self.entropy, 0);
        if let (Ok(kind), Some(_)) = (catalog::find(game), mode.options()) {
            let dealt = kind
                .ruleset
                .begin(mode, self.entropy)
                .and_then(Dealing::finish);
            return open_dealt(dealt.ok(), stack, Store::start_random);
        }
        let deal = stack
            .context
            .thinker
            .deal(game, mode, blueprint, self.entropy);
        self.dealing = Some((Wait::Deal(deal), stack.context.time));
    }

    fn race(&mut self, ghost: Ghost, stack: &mut Stack, begin: Begin) {
        match Challenge::race(ghost, stack.context.store.rulesets()) {
            Ok(challenge) => self.check(challenge, stack, begin),
            Err(error) => stack.context.refuse_code(&error),
        }
    }

    fn check(&mut self, challenge: Challenge, stack: &mut Stack, begin: Begin) {
        self.cancel();
        let head = &challenge.game.record().head;
        if head.mode.options().is_some() || !head.needs_dealing_again() {
            return begin(challenge, stack);
        }
        let check = stack.context.thinker.would_deal(&*challenge.game);
        self.dealing = Some((Wait::Check(check, challenge, begin), stack.context.time));
    }

    /// Opens the game that is being waited for, if the mind has finished with it.
    pub(super) fn look_for_deal(&mut self, stack: &mut Stack) {
        match &mut self.dealing {
            Some((Wait::Deal(deal), _)) => {
                let Some(head) = deal.poll() else { return };
                self.dealing = None;
                open_dealt(head.as_deref().and_then(unplayed), stack, Store::start);
            }
            Some((Wait::Check(check, challenge, _), _)) => {
                challenge.is_genuine = check.poll();
                let is_known = challenge.is_genuine.is_some();
                if let Some((Wait::Check(_, challenge, begin), _)) =
                    self.dealing.take_if(|_| is_known)
                {
                    begin(challenge, stack);
                }
            }
            None => {}
        }
    }
}

fn unplayed(head: &str) -> Option<Box<dyn Game>> {
    let head = read_head(head)?;
    medley::ruleset_named(&head.game)
        .ok()?
        .load(Record::unplayed(head))
        .ok()
}

/// Stores a new game with `start` and opens it, or tells the player that no deal was found.
fn open_dealt(
    game: Option<Box<dyn Game>>,
    stack: &mut Stack,
    start: fn(&mut Store, Box<dyn Game>) -> Save,
) {
    let Some(game) = game else {
        return stack.context.reply("play.no-deal");
    };
    stack.close_game();
    let save = start(&mut stack.context.store, game);
    stack.open_game(save);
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
    let Ok(game) = medley::ruleset_named(&record.head.game).and_then(|it| it.load(record)) else {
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
