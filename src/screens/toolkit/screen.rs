//! What a screen is, and how the shell holds one without knowing its actions.

use super::context::Context;
use super::sheet::Sheet;
use super::ui::{Binding, Command, Inputs, Manner, Surface, Tab, Ui};
use crate::catalog::GameKind;
use crate::content::World;
use crate::rules::{Date, Game, Mode, Record};
use crate::store::{Entry, Ghost};
use crate::ui::{Key, Role, Sound, Touch};
use crate::views::LiveBoard;
use std::any::Any;
use std::hash::Hash;

/// One page of the app. A page with buttons on it needs only [`Screen::draw`] and [`Screen::act`].
/// Its shortcuts and its alarm are declared on the [`Ui`] as it is drawn, and its menus and questions
/// are handed to the stack as a [`Sheet`].
pub trait Screen: Sized + 'static {
    /// What the screen's buttons do.
    type Action: Clone + Eq + Hash + 'static;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, context: &mut Context);

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Navigation;

    /// Returns the world that the screen lies in. With None it stays in that of the screen under it.
    fn world(&self) -> Option<World> {
        None
    }

    /// Thinks or plays on by itself. Returns whether it needs another frame.
    fn work(&mut self, _work: Work<Self::Action>, _context: &mut Context) -> bool {
        false
    }

    /// Reads the store again, since it may have changed under another screen or in another window.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Returns the board that takes whatever input is for no button, if the screen has one.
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
    fn live(&mut self) -> &mut LiveBoard;

    fn touch(&mut self, touch: Touch, context: &mut Context);

    /// Returns whether the key meant something on the board.
    fn key(&mut self, key: Key, context: &mut Context) -> bool;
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
pub trait AnyScreen: Any {
    fn draw(&mut self, surface: &mut Surface, context: &mut Context);
    /// Returns how a button takes a press, or None if the control is none of this screen's buttons.
    fn manner(&self, id: u32) -> Option<Manner>;
    fn press(&mut self, id: u32, context: &mut Context) -> Navigation;
    /// Drags the screen's slider to this share of its width.
    fn slide(&mut self, share: f32, context: &mut Context);
    /// Returns the id of the button that does what this key does.
    fn button_for(&self, key: Key, focus: Option<Role>) -> Option<u32>;
    /// Does what the key is a shortcut for, or returns None if it is no shortcut here.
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
    fn refresh(&mut self, context: &mut Context);
    fn board(&mut self) -> Option<&mut dyn Board>;
}

/// A screen with the controls of its last layout.
pub struct Bound<S: Screen> {
    pub screen: S,
    inputs: Inputs<S::Action>,
}

impl<S: Screen> From<S> for Box<dyn AnyScreen> {
    fn from(screen: S) -> Self {
        let inputs = Inputs::default();
        Box::new(Bound { screen, inputs })
    }
}

impl<S: Screen> Bound<S> {
    fn binding(&self, id: u32) -> Option<&Binding<S::Action>> {
        self.inputs.bindings.iter().find(|binding| binding.id == id)
    }

    fn shortcut(&self, key: Key, focus: Option<Role>) -> Option<&S::Action> {
        let mut shortcuts = self.inputs.shortcuts.iter();
        let found = shortcuts.find(|it| it.0 == key && it.1.is_none_or(|role| focus == Some(role)));
        found.map(|(.., action)| action)
    }

    fn act(&mut self, action: S::Action, manner: Manner, context: &mut Context) -> Navigation {
        if !manner.is_silent {
            context.sound(Sound::Tap);
        }
        context
            .sheet
            .take_if(|open| open.0.is::<Sheet<S::Action>>() && !manner.keeps_sheet);
        self.screen.act(action, context)
    }
}

impl<S: Screen> AnyScreen for Bound<S> {
    fn draw(&mut self, surface: &mut Surface, context: &mut Context) {
        let mut ui = Ui::new(surface);
        self.screen.draw(&mut ui, context);
        if let Some((sheet, since)) = &context.sheet {
            sheet
                .downcast_ref::<Sheet<S::Action>>()
                .inspect(|it| it.draw(&mut ui, *since));
        }
        self.inputs = ui.inputs;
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
        let command = Command::Act(self.shortcut(key, focus)?.clone());
        let binding = self
            .inputs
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
        let action = self.shortcut(key, focus)?.clone();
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
            .inputs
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

    fn refresh(&mut self, context: &mut Context) {
        self.screen.refresh(context);
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        self.screen.board()
    }

    fn slide(&mut self, share: f32, context: &mut Context) {
        if let Some(action) = self
            .inputs
            .slider
            .as_ref()
            .map(|action_at| action_at(share))
        {
            self.screen.act(action, context);
        }
    }
}
