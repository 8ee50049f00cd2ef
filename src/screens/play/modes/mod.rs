//! What each kind of game adds to the play screen: its title, meters, words, menu and result.
//!
//! A game can be of several kinds at once, such as a daily deal that is also a race. The screen
//! begins with what every game has, which is in `usual`. Each kind that applies then amends that,
//! in the order of [`KINDS`]. The screen itself therefore never has to ask what kind it is showing.

mod achieved;
mod classic;
mod daily;
mod friend;
mod level;
mod made;
mod medley;
mod menu;
mod race;
mod rush;
mod usual;

pub(super) use medley::question_before_giving_up;

use super::action::{Action, Menu};
use super::meters::Meters;
use super::result::ResultCard;
use crate::content::Stage;
use crate::screens::toolkit::{Button, Context};
use crate::session::{Achieved, Extra, Session, Village};
use crate::ui::{Sprite, Strings, Style, TileSet, Ungrouped};
use crate::views::Thing;

/// Every mode kind, such as a level or a race, in the order in which they amend the play screen. A
/// later kind overrides an earlier one.
const KINDS: &[&dyn ModeKind] = &[
    &level::Starred,
    &level::Level,
    &rush::Rush,
    &achieved::FreePlay,
    &classic::Climbing,
    &classic::Ranked,
    &friend::Visit,
    &daily::Daily,
    &daily::ForMedals,
    &friend::Rival,
    &friend::FriendsGame,
    &made::OwnLevel,
    &race::Race,
    &usual::Solved,
    &medley::InRun,
    &usual::Uncounted,
];

/// What one way of playing, such as a level, a daily deal or a race, changes on the play screen.
/// Several kinds can apply to one game. Each method that takes a `&mut` part of the screen amends
/// what the earlier kinds have left in it.
trait ModeKind {
    fn applies_to(&self, session: &Session) -> bool;

    /// Returns whether a rule of the mode, such as a time limit, ends the game now, though the
    /// board could go on. The play screen then stores the game as finished.
    fn ends_game(&self, _scope: Scope) -> bool {
        false
    }

    fn title(&self, _scope: Scope, _title: &mut Title) {}

    fn meters(&self, _scope: Scope, _meters: &mut Meters) {}

    fn words(&self, _scope: Scope, _words: &mut Words) {}

    /// Amends the greeting that the host, the world's animal, gives as the game opens. It is not
    /// called in every frame, so it may read the player's whole history.
    fn greet(&self, _session: &Session, _context: &mut Context, _greeting: &mut Option<String>) {}

    fn menu(&self, _scope: Scope, _menu: &mut MenuItems) {}

    fn result(&self, _scope: Scope, _result: &mut ResultCard) {}
}

/// What a won level has done for its village, and the step that it leads on to.
#[derive(Clone, Copy)]
pub(super) struct Onward {
    pub step: &'static Stage,
    pub village: Village,
    /// The rewards that the village had before, if the win has just built any.
    pub built_before: Option<usize>,
}

/// What a game is called, and where it belongs.
pub(super) struct Title {
    /// The words that are shown as the game opens.
    pub heading: String,
    /// The screen's name for a screen reader.
    pub spoken: String,
    /// What Back does, if it leads to the game's map or day rather than to Home.
    pub parent: Option<Action>,
    /// Whether the screen has a button for the game's other modes.
    pub offers_modes: bool,
}

/// What a game's modes give the host, the world's animal, to say while it has no hint or news to
/// tell.
#[derive(Default)]
pub(super) struct Words {
    /// Words that the host's speech bubble shows in preference to any lesson or tip.
    pub urgent: Option<String>,
    /// A button that the host's speech bubble shows with any urgent words: the key of its label,
    /// and its action.
    pub offer: Option<(&'static str, Action)>,
    /// Words that the host's speech bubble shows when there is nothing else to say, not even a tip.
    pub idle: Option<String>,
    /// A rule of the mode, which the host tells once.
    pub tip: Option<Thing>,
}

/// The parts of the menus that depend on the kind of game.
struct MenuItems {
    /// The ways to start over, with the usual one first.
    starts: Vec<Button<Action>>,
    /// The races that can be started, beyond inviting a friend.
    races: Vec<Button<Action>>,
    /// What the key R does, which is the same as the menu's Restart.
    restart: Action,
    /// What the mode adds under More.
    more: Vec<Button<Action>>,
}

/// Everything that a mode kind, such as a level or a race, may read while it amends the play
/// screen.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub session: &'a Session,
    pub context: &'a Context,
    pub tile_set: Option<TileSet>,
    pub is_turned: bool,
    /// The stage of a run that the screen shows.
    pub stage: u32,
    pub onward: Option<Onward>,
    /// About how many games the player has finished.
    pub experience: usize,
    /// What the game has achieved, once it is over.
    pub achieved: &'a Achieved,
    /// Whether the player has a best game to race. Finding that out reads the whole history, so it
    /// is done only for the Race menu, and is false elsewhere.
    pub has_best_to_race: bool,
}

fn kinds_of(session: &Session) -> impl Iterator<Item = &dyn ModeKind> {
    KINDS
        .iter()
        .copied()
        .filter(|kind| kind.applies_to(session))
}

pub(super) fn greeting(session: &Session, context: &mut Context) -> Option<String> {
    let mut greeting = None;
    kinds_of(session).for_each(|kind| kind.greet(session, context, &mut greeting));
    greeting
}

impl<'a> Scope<'a> {
    fn strings(self) -> &'a Strings {
        &self.context.strings
    }

    pub(super) fn style(self) -> Style {
        Style {
            tile_set: self.tile_set,
            ..self.context.settings.style
        }
    }

    fn button(self, key: &str, icon: Sprite, action: Action) -> Button<Action> {
        Button::of(self.strings(), key, icon, action)
    }

    /// Whether the player has come far enough to be shown this part of the game unasked.
    fn is_ready_for(self, extra: Extra) -> bool {
        self.experience >= extra as usize
    }

    fn has_moves(self) -> bool {
        self.session.game().turn() > 0
    }

    fn amended<T>(self, mut part: T, amend: impl Fn(&dyn ModeKind, &mut T)) -> T {
        kinds_of(self.session).for_each(|kind| amend(kind, &mut part));
        part
    }

    pub(super) fn is_ended_by_mode(self) -> bool {
        !self.session.status().is_over() && kinds_of(self.session).any(|it| it.ends_game(self))
    }

    pub(super) fn title(self) -> Title {
        self.amended(usual::title(self), |kind, title| kind.title(self, title))
    }

    pub(super) fn meters(self) -> Meters {
        self.amended(usual::meters(self), |kind, meters| {
            kind.meters(self, meters)
        })
    }

    pub(super) fn words(self) -> Words {
        self.amended(Words::default(), |kind, words| kind.words(self, words))
    }

    pub(super) fn result(self) -> ResultCard {
        self.amended(usual::result(self), |kind, result| {
            kind.result(self, result)
        })
    }

    /// Returns the card that celebrates a great tile in the middle of a game.
    pub(super) fn ceremony(self, tile: u64) -> ResultCard {
        let moves = self.session.game().turn();
        ResultCard {
            heading: self
                .strings()
                .fill("highlight.tile.cheer", &[&Ungrouped(tile)]),
            is_triumph: true,
            milestone: self
                .session
                .kind
                .about()
                .great_tiles
                .map(|it| (it.draw, tile)),
            score: None,
            remark: Some(self.strings().fill("highlight.moves", &[&moves])),
            mark: None,
            introduction: None,
            main_button: self.button("button.keep-going", Sprite::PLAY, Action::KeepGoing),
            other_buttons: Vec::new(),
            ..usual::result(self)
        }
    }

    fn menu_items(self) -> MenuItems {
        self.amended(menu::usual_items(self), |kind, items| {
            kind.menu(self, items)
        })
    }

    fn race_button(self) -> Button<Action> {
        self.button("button.race", Sprite::FLAG, Action::ShowMenu(Menu::Race))
    }

    fn race_own_best_button(self) -> Option<Button<Action>> {
        self.has_best_to_race
            .then(|| self.button("race.my-best", Sprite::PERSON, Action::RaceOwn))
    }

    pub(super) fn restart(self) -> Action {
        self.menu_items().restart
    }

    /// Returns the buttons of one of the menus.
    pub(super) fn menu(self, which: Menu) -> Vec<Button<Action>> {
        menu::buttons(self, self.menu_items(), which)
    }
}
