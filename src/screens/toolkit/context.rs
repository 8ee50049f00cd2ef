//! The state that all screens share, such as the store, the settings and the clocks.

use super::toasts::{Destination, Toasts};
use crate::catalog::GameKind;
use crate::host::{Effect, System};
use crate::rules::{Award, Date, Mode};
use crate::settings::{Setting, Settings};
use crate::store::{code::CodeError, Store};
use crate::thinking::Thinker;
use crate::ui::{Rect, Region, Sound, Strings};
use crate::words;
use std::any::Any;
use std::rc::Rc;

/// The name of the setting that says what to reopen at launch. It holds the key of the open game,
/// or `home`.
const PLACE: &str = "place";
const REMOTE_TIP: &str = "play.remote";

pub(crate) struct Context {
    pub store: Store,
    pub(crate) thinker: Thinker,
    pub system: System,
    pub settings: Settings,
    pub strings: Rc<Strings>,

    /// The present time in seconds on the steady clock, which runs in real time whatever the pace
    /// of animation.
    pub time: f64,
    pub last_input: f64,
    /// The present time in seconds on the animation clock, which runs at the pace that the player
    /// chose.
    pub clock: f64,
    /// The device's present date and time, in milliseconds since 1970.
    pub wall_clock: u64,
    /// Whether the player last pointed with a finger, rather than a mouse.
    pub uses_finger: bool,
    /// Whether the player moves about by a remote, a gamepad or the arrow keys.
    pub uses_keys: bool,
    pub is_hidden: bool,
    pub safe_area: Rect,
    /// Whether something has changed since the controls were last laid out, so that the app must
    /// lay them out again before it uses them.
    pub is_stale: bool,

    /// The open menu or question, a [`Sheet`](super::Sheet) over the screen in front, and when it
    /// came up on the animation clock.
    pub sheet: Option<(Box<dyn Any>, f64)>,
    /// What a screen has put by as a game took its place, for when the player comes back to it.
    pub put_by: Option<Box<dyn Any>>,
    pub toasts: Toasts,
    /// What the platform is asked to do at the end of this frame, such as playing a sound.
    pub effects: Vec<Effect>,
    /// What a screen reader is to say at the end of this frame.
    pub announcement: String,
}

impl Context {
    pub(crate) fn new(store: Store, thinker: Thinker) -> Self {
        let system = System::default();
        let settings = Settings::new(&store, &system);
        Self {
            strings: Rc::new(Strings::new(settings.language)),
            sheet: None,
            put_by: None,
            store,
            thinker,
            system,
            settings,
            time: 0.0,
            last_input: 0.0,
            clock: 0.0,
            wall_clock: 0,
            uses_finger: true,
            uses_keys: false,
            is_hidden: false,
            safe_area: Rect::default(),
            is_stale: true,

            toasts: Toasts::default(),
            effects: Vec::new(),
            announcement: String::new(),
        }
    }

    pub(crate) fn today(&self) -> Date {
        self.system.date(self.wall_clock)
    }

    /// Reads the settings again, and loads the strings of a new language. Call it after the stored
    /// settings or the system's have changed.
    pub(crate) fn apply_settings(&mut self) {
        let settings = Settings::new(&self.store, &self.system);
        let (old, region) = (
            &self.strings,
            Region::of(&self.system.locale, settings.language),
        );
        if old.language != settings.language || old.region != region || old.is_partial {
            self.strings = Rc::new(Strings::in_region(settings.language, region));
        }
        self.settings = settings;
    }

    pub(crate) fn set_full_screen(&mut self, is_on: bool) {
        Setting::FullScreen.choose(&mut self.store, if is_on { "on" } else { "off" });
        self.apply_settings();
    }

    /// Tells a player at a television, once, how to get from a board that takes the arrows to the buttons.
    pub(crate) fn tell_of_remote(&mut self) {
        if self.system.is_television && self.store.setting(REMOTE_TIP).is_none() {
            self.store.set(REMOTE_TIP, "seen");
            self.reply(REMOTE_TIP);
        }
    }

    /// Returns a string that tells what to do, in its form for keys if it has one and those are in use.
    pub(crate) fn instruction(&self, key: &str) -> &'static str {
        let for_keys = self
            .uses_keys
            .then(|| self.strings.find(&format!("{key}.keys")));
        for_keys.flatten().unwrap_or(self.strings.get(key))
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.is_hidden {
            return;
        }
        if self.settings.volume > 0.0 {
            self.effects
                .push(Effect::Sound(sound, self.settings.volume));
        }
        if self.settings.haptics && sound.haptic() > 0 {
            self.effects.push(Effect::Haptic(sound.haptic()));
        }
    }

    /// Shows the string named by `key` in a toast at once, as the answer to what the player has
    /// just done.
    pub(crate) fn reply(&mut self, key: &str) {
        self.toasts.reply(self.strings.get(key).into());
    }

    /// Queues a toast that offers to open the web page's link in the Android app. A player who has
    /// games of their own in this browser evidently plays here, and is not asked.
    pub(crate) fn offer_app(&mut self) {
        if !self.has_own_game() {
            let text = self.strings.get("toast.app").into();
            self.toasts.tell_with_way_to(text, Destination::App);
        }
    }

    pub(crate) fn has_own_game(&mut self) -> bool {
        let mut states = self.store.games().map(|game| &game.entry.state);
        states.any(|state| state.has_own_move)
    }

    pub(crate) fn refuse_code(&mut self, error: &CodeError) {
        self.toasts
            .reply(words::code_error(&self.strings, error).into());
    }

    pub(crate) fn share(&mut self, text: String, code: &str) {
        let link = self.system.link_to(code);
        self.effects.push(Effect::Share { text, link });
    }

    /// Returns when a screen that depends on the date must be drawn again, in seconds on the steady
    /// clock.
    pub(crate) fn next_date_check(&self) -> f64 {
        self.time + self.system.seconds_to_next_date_check(self.wall_clock)
    }

    /// Adds to what a screen reader says after this frame.
    pub(crate) fn announce(&mut self, text: &str) {
        self.announcement = format!("{} {text}", self.announcement);
    }

    pub(crate) fn announce_award(&mut self, award: Award) {
        let name = self.strings.get(award.title_key());
        let text = self.strings.fill("toast.award", &[&name]);
        self.toasts.tell_of_award(text, award);
        self.sound(Sound::Award);
    }

    /// Returns the key of the game last noted as open, which a launch reopens. It is `None` if the
    /// player was in no game.
    pub(crate) fn place(&self) -> Option<u64> {
        u64::from_str_radix(self.store.setting(PLACE)?, 16).ok()
    }

    pub(crate) fn note_place(&mut self, key: Option<u64>) {
        let place = key.map_or_else(|| "home".into(), |key| format!("{key:016x}"));
        self.store.set(PLACE, &place);
    }
}

/// Returns the mode that is a game's Classic for this player, which has bigger tiles if they want it easy to see.
pub(crate) fn classic(kind: &GameKind, store: &Store) -> Mode {
    match Setting::Easy.is_on(store) {
        true => Mode::Free(kind.about().easy),
        false => kind.ruleset.classic(),
    }
}
