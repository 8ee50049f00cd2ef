//! What a screen is, and how the shell holds one without knowing its actions.

use super::context::Context;
use super::sheet::Sheet;
use super::ui::{Binding, Command, Inputs, Manner, Surface, Tab, Ui};
use crate::catalog;
use crate::catalog::GameKind;
use crate::content::{Stage, World};
use crate::rules::{Date, Game, Mode, Record};
use crate::session::workshop::Level;
use crate::store::{Entry, Ghost};
use crate::ui::{Key, Role, Sound, Touch};
use crate::views::LiveBoard;
use std::any::Any;
use std::hash::Hash;

/// One page of the app. A page with buttons on it needs only [`Screen::draw`] and [`Screen::act`].
/// It declares its shortcuts and when to wake on the [`Ui`] as it is drawn, and hands its menus and
/// questions to the stack as a [`Sheet`].
pub(crate) trait Screen: Sized + 'static {
    /// What the screen's buttons do.
    type Action: Clone + Eq + Hash + 'static;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, context: &mut Context);

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Navigation;

    /// Returns the world whose scenery lies behind the screen. `None` keeps the world of the screen
    /// under this one.
    fn world(&self) -> Option<World> {
        None
    }

    /// Does what needs no input, such as waiting for the coach or playing a replay. `held` is the action
    /// of a button that is being held down. Returns whether the screen needs another frame.
    fn work(&mut self, _held: Option<&Self::Action>, _context: &mut Context) -> bool {
        false
    }

    /// Lets the screen read the store again, since it may have changed under another screen or in
    /// another window. By default it does nothing.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Says where the screen goes of its own accord. It is asked before each frame's work.
    fn lead_on(&mut self, _context: &mut Context) -> Option<Navigation> {
        None
    }

    /// Returns the screen's playable board, if it has one. The board gets any input that no button
    /// takes.
    fn board(&mut self) -> Option<&mut dyn Board> {
        None
    }
}

/// The action type of a page that is only read, and so has no actions.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum NoAction {}

/// A screen's playable board, to which the app hands the touches and keys that no button takes.
pub(crate) trait Board {
    /// Returns the game's board, unless this one is only painted on.
    fn live(&mut self) -> Option<&mut LiveBoard>;

    /// Returns the ids of the touches that began on the board and have not ended.
    fn fingers(&mut self) -> &mut Vec<u64>;

    fn touch(&mut self, touch: Touch, context: &mut Context);

    /// Handles a key press on the board, which may make a move. Returns false if the key means
    /// nothing there.
    fn key(&mut self, key: Key, context: &mut Context) -> bool;
}

/// What a screen asks the app to do after an action, such as going back or opening a screen or a
/// game.
pub(crate) enum Navigation {
    Stay,
    Back,
    Home,
    Tab(Tab),
    /// Opens the Daily tab at the given day.
    Day(Date),
    Open(Box<dyn AnyScreen>),
    /// Opens a screen in place of the one in front.
    Replace(Box<dyn AnyScreen>),
    /// Closes every screen but Home, and opens this one over it.
    OpenFromHome(Box<dyn AnyScreen>),
    Start(Start),
    /// Opens History, once the games have been read.
    History,
    Export,
    /// Exports a backup that also holds the games that were put aside by a fresh start.
    ExportWithAside,
    Household(Household),
}

/// A change to the players who share the device: switching player, starting afresh, taking that
/// back, or removing a player. The app's shell carries it out, since none of the old screens may
/// stay open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Household {
    /// Switches to the player whom the given animal stands for, and adds that player if they are
    /// new.
    TurnTo(&'static str),
    StartAfresh,
    TakeBack,
    /// Removes the present player from the device, along with their games.
    Remove,
}

impl Navigation {
    pub(crate) fn open(screen: impl Screen) -> Self {
        Self::Open(screen.into())
    }
}

/// A request to open a game. That game replaces any that is open.
pub(crate) enum Start {
    /// Opens the game of this kind that the player has in progress, or else a new one.
    Continue(&'static GameKind),
    /// Opens the game in progress of the given kind and mode, or else a new one.
    InMode(&'static GameKind, Mode),
    Deal(&'static GameKind, Mode),
    /// Opens the Medley of this mode that is under way, or else a new one of the path's games.
    Medley(Mode),
    /// Deals a game anew from its name, its mode and its blueprint.
    FromBlueprint(&'static str, Mode, String),
    /// Opens a draft for its maker, without any proof that it can be won.
    Try(Mode, Box<Level>),
    /// Opens the stored game that has the given key.
    Resume(u64),
    /// Starts a new game as a race against the given ghost, which is a recorded game.
    Race(Ghost),
    /// Races the given ghost, a recorded game, in the player's game of the same deal if one is
    /// under way, or else in a new game.
    JoinRace(Ghost),
    /// Opens a new game that plays on from the record, which holds the first moves of the entry's
    /// game. If there is a ghost, which is a recorded opponent, the new game races it.
    PlayOn(Box<(Record, Entry, Option<Ghost>)>),
}

impl Start {
    pub(crate) fn step(stage: &Stage) -> Self {
        Self::in_mode(stage.game, Mode::Level(stage.level))
    }

    /// Goes on in a mode of a game or of the Medley, by its name.
    pub(crate) fn in_mode(game: &str, mode: Mode) -> Self {
        match catalog::find(game) {
            Ok(kind) => Self::InMode(kind, mode),
            Err(_) => Self::Medley(mode),
        }
    }

    /// Returns a request to play on from where `game` stands. `source` is the entry of the game
    /// that it was copied from.
    pub(crate) fn play_on(game: &dyn Game, source: &Entry) -> Self {
        let mut record = game.record().clone();
        record.truncate(record.cursor);
        Self::PlayOn(Box::new((record, source.clone(), None)))
    }
}

/// A [`Screen`] with its action type hidden, so that the shell can hold any screen. The shell
/// reaches the actions by the ids of their controls.
pub(crate) trait AnyScreen: Any {
    fn draw(&mut self, surface: &mut Surface, context: &mut Context);
    /// Returns how the button with this `id` behaves when pressed, such as whether it repeats or is
    /// silent. It is `None` if the screen has no such button.
    fn manner(&self, id: u32) -> Option<Manner>;
    fn press(&mut self, id: u32, context: &mut Context) -> Navigation;
    /// Drags the screen's slider to a `share` of its width, from 0 to 1. It does nothing if the
    /// screen has no slider.
    fn slide(&mut self, share: f32, context: &mut Context);
    /// Returns the id of the button that has the same action as the shortcut `key`, or `None` if
    /// there is no such shortcut or button. `focus` is the role of the control that has the focus.
    fn button_for(&self, key: Key, focus: Option<Role>) -> Option<u32>;
    /// Does the action that `key` is a shortcut for, and returns where it leads. It returns `None`
    /// if the key is no shortcut on this screen.
    fn press_key(
        &mut self,
        key: Key,
        focus: Option<Role>,
        context: &mut Context,
    ) -> Option<Navigation>;
    fn work(&mut self, held: Option<u32>, context: &mut Context) -> bool;
    fn world(&self) -> Option<World>;
    fn refresh(&mut self, context: &mut Context);
    fn lead_on(&mut self, context: &mut Context) -> Option<Navigation>;
    fn board(&mut self) -> Option<&mut dyn Board>;
}

/// A screen together with the buttons and shortcuts of its last layout. It implements [`AnyScreen`]
/// by turning a control's id or a key into the screen's action.
pub(crate) struct Bound<S: Screen> {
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

    fn work(&mut self, held: Option<u32>, context: &mut Context) -> bool {
        let held = self
            .inputs
            .bindings
            .iter()
            .find_map(|binding| match &binding.command {
                Command::Act(action) if held == Some(binding.id) => Some(action),
                _ => None,
            });
        self.screen.work(held, context)
    }

    fn world(&self) -> Option<World> {
        self.screen.world()
    }

    fn refresh(&mut self, context: &mut Context) {
        self.screen.refresh(context);
    }

    fn lead_on(&mut self, context: &mut Context) -> Option<Navigation> {
        self.screen.lead_on(context)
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
