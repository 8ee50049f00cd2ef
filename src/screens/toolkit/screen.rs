//! What a screen is, and how the shell holds one without knowing its actions.

use super::context::Context;
use super::ui::{Binding, Command, Manner, Surface, Tab, Ui};
use crate::catalog::GameKind;
use crate::content::World;
use crate::rules::{Date, Game, Mode, Record};
use crate::session::Session;
use crate::store::{Entry, Ghost};
use crate::ui::{Key, Role, Sound, Touch, Vec2};
use std::hash::Hash;

/// Only [`Screen::draw`] and [`Screen::act`] are needed for a page with buttons on it.
pub trait Screen: Sized + 'static {
    /// What its buttons do.
    type Action: Clone + Eq + Hash + 'static;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, context: &mut Context);
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Navigation;

    /// Without one of its own, it stays in the world of the screen under it.
    fn world(&self) -> Option<World> {
        None
    }

    /// The action of a key, while a control of this role has the focus.
    fn shortcut(&self, _key: Key, _focus: Option<Role>) -> Option<Self::Action> {
        None
    }

    /// Its slider has been dragged to this share of its width.
    fn slide(&mut self, _share: f32) {}

    /// Thinks or plays on by itself. Returns whether it needs another frame.
    fn work(&mut self, _work: Work<Self::Action>, _context: &mut Context) -> bool {
        false
    }

    /// When it must be drawn again though nobody touches it.
    fn alarm(&self, _context: &Context) -> Option<f64> {
        None
    }

    /// The store may have changed, under another screen or in another window.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Another screen covers it, or the app is hidden.
    fn pause(&mut self, _context: &mut Context) {}

    /// It leaves the stack.
    fn close(self, _context: &mut Context) {}

    /// Whether a menu or a question lies over it.
    fn has_sheet(&self) -> bool {
        false
    }

    fn close_sheet(&mut self) {}

    /// Whether a player may sit and look at it for minutes.
    fn shows_game(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&Session> {
        None
    }

    /// What takes the input that is for no button.
    fn board(&mut self) -> Option<&mut dyn Board> {
        None
    }
}

/// For a page that is only read.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum NoAction {}

pub struct Work<'a, A> {
    /// Whether this frame has time for another step.
    pub has_time: &'a dyn Fn() -> bool,
    /// The action of the button that is held down.
    pub held: Option<&'a A>,
}

/// A game that can be played by touch and keys.
pub trait Board {
    fn touch(&mut self, touch: Touch, context: &mut Context);
    /// Returns whether the key meant something.
    fn key(&mut self, key: Key, context: &mut Context) -> bool;
    fn wheel(&mut self, at: Vec2, notches: f32);
    /// Whether a direction alone makes a move.
    fn is_steered(&self) -> bool;
    /// The touches that began on it, and have not ended.
    fn fingers(&mut self) -> &mut Vec<u64>;
    /// Returns whether the coach was playing.
    fn stop_autoplay(&mut self) -> bool {
        false
    }
    /// Runs the game's clock from `since` until now.
    fn count_time(&mut self, _since: f64, _context: &Context) {}
    fn window_changed(&mut self);
}

/// What a screen asks of the shell.
pub enum Navigation {
    Stay,
    Back,
    Home,
    Tab(Tab),
    /// The Daily tab, at this day.
    Day(Date),
    Open(Box<dyn AnyScreen>),
    Start(Start),
    Export,
    /// With the games that were put aside too.
    ExportWithAside,
    Household(Household),
}

/// A change of who plays. The shell makes it, since no screen of the last player's may stay open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Household {
    /// To this animal, who is added if they are new.
    TurnTo(&'static str),
    StartAfresh,
    TakeBack,
    /// Removes the present player.
    Remove,
}

impl Navigation {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(screen.into())
    }
}

/// A game to play, in place of any that is open.
pub enum Start {
    /// The game in progress, or a new one.
    Continue(&'static GameKind),
    /// As above, but where there is none, the campaign comes before free play.
    FromHome(&'static GameKind),
    /// The game in progress in this mode, or a new one.
    InMode(&'static GameKind, Mode),
    Deal(&'static GameKind, Mode),
    /// By its file's key.
    Resume(u64),
    /// In a new game.
    Race(Ghost),
    /// In the game of that deal which is under way, if there is one.
    JoinRace(Ghost),
    /// The first moves of the game that the entry tells of, perhaps against a ghost.
    PlayOn(Box<(Record, Entry, Option<Ghost>)>),
}

impl Start {
    /// From where `game` stands, which shows the game that `source` tells of.
    pub fn play_on(game: &dyn Game, source: &Entry) -> Self {
        let mut record = game.record().clone();
        record.truncate(record.cursor);
        Self::PlayOn(Box::new((record, source.clone(), None)))
    }
}

/// A [`Screen`] whose actions are known only by their controls' ids.
pub trait AnyScreen {
    fn draw(&mut self, surface: &mut Surface, context: &mut Context);
    /// Nothing, if the control is none of its buttons.
    fn manner(&self, id: u32) -> Option<Manner>;
    fn press(&mut self, id: u32, context: &mut Context) -> Navigation;
    /// The button that does what this key does.
    fn button_for(&self, key: Key, focus: Option<Role>) -> Option<u32>;
    /// Nothing, if the key is no shortcut.
    fn press_key(
        &mut self,
        key: Key,
        focus: Option<Role>,
        context: &mut Context,
    ) -> Option<Navigation>;
    fn work(
        &mut self,
        has_time: &dyn Fn() -> bool,
        held: Option<u32>,
        context: &mut Context,
    ) -> bool;
    fn world(&self) -> Option<World>;
    fn slide(&mut self, share: f32);
    fn alarm(&self, context: &Context) -> Option<f64>;
    fn refresh(&mut self, context: &mut Context);
    fn pause(&mut self, context: &mut Context);
    fn close(self: Box<Self>, context: &mut Context);
    fn has_sheet(&self) -> bool;
    fn close_sheet(&mut self);
    fn shows_game(&self) -> bool;
    fn session(&self) -> Option<&Session>;
    fn board(&mut self) -> Option<&mut dyn Board>;
}

/// A screen with the controls of its last layout.
struct Bound<S: Screen> {
    screen: S,
    bindings: Vec<Binding<S::Action>>,
}

impl<S: Screen> From<S> for Box<dyn AnyScreen> {
    fn from(screen: S) -> Self {
        Box::new(Bound {
            screen,
            bindings: Vec::new(),
        })
    }
}

impl<S: Screen> Bound<S> {
    fn binding(&self, id: u32) -> Option<&Binding<S::Action>> {
        self.bindings.iter().find(|binding| binding.id == id)
    }

    fn act(&mut self, action: S::Action, manner: Manner, context: &mut Context) -> Navigation {
        if !manner.is_silent {
            context.sound(Sound::Tap);
        }
        self.screen.act(action, context)
    }
}

impl<S: Screen> AnyScreen for Bound<S> {
    fn draw(&mut self, surface: &mut Surface, context: &mut Context) {
        let mut ui = Ui::new(surface);
        self.screen.draw(&mut ui, context);
        self.bindings = ui.bindings;
    }

    fn manner(&self, id: u32) -> Option<Manner> {
        self.binding(id).map(|binding| binding.manner)
    }

    fn press(&mut self, id: u32, context: &mut Context) -> Navigation {
        let Some(binding) = self.binding(id) else {
            return Navigation::Stay;
        };
        match binding.command.clone() {
            Command::Back => Navigation::Back,
            Command::Tab(tab) => {
                context.sound(Sound::Tap);
                Navigation::Tab(tab)
            }
            Command::Act(action) => self.act(action, binding.manner, context),
            Command::Slide => Navigation::Stay,
        }
    }

    fn button_for(&self, key: Key, focus: Option<Role>) -> Option<u32> {
        let command = Command::Act(self.screen.shortcut(key, focus)?);
        let binding = self
            .bindings
            .iter()
            .find(|binding| binding.command == command)?;
        Some(binding.id)
    }

    fn press_key(
        &mut self,
        key: Key,
        focus: Option<Role>,
        context: &mut Context,
    ) -> Option<Navigation> {
        let action = self.screen.shortcut(key, focus)?;
        let manner = self.button_for(key, focus).and_then(|id| self.manner(id));
        Some(self.act(action, manner.unwrap_or_default(), context))
    }

    fn work(
        &mut self,
        has_time: &dyn Fn() -> bool,
        held: Option<u32>,
        context: &mut Context,
    ) -> bool {
        let held = self
            .bindings
            .iter()
            .find_map(|binding| match &binding.command {
                Command::Act(action) if held == Some(binding.id) => Some(action),
                _ => None,
            });
        self.screen.work(Work { has_time, held }, context)
    }

    fn world(&self) -> Option<World> {
        self.screen.world()
    }

    fn slide(&mut self, share: f32) {
        self.screen.slide(share);
    }

    fn alarm(&self, context: &Context) -> Option<f64> {
        self.screen.alarm(context)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.screen.refresh(context);
    }

    fn pause(&mut self, context: &mut Context) {
        self.screen.pause(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        self.screen.close(context);
    }

    fn has_sheet(&self) -> bool {
        self.screen.has_sheet()
    }

    fn close_sheet(&mut self) {
        self.screen.close_sheet();
    }

    fn shows_game(&self) -> bool {
        self.screen.shows_game()
    }

    fn session(&self) -> Option<&Session> {
        self.screen.session()
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        self.screen.board()
    }
}
