//! What the play screen's buttons do.

use super::notes::Topic;
use crate::catalog::GameKind;
use crate::content::Stage;
use crate::rules::Date;
use crate::session::Session;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Undo,
    Redo,
    /// Makes the move that gets a stuck game going again, such as a shuffle.
    Rescue,
    Hint,
    /// Adds its reason to the hint that is on screen.
    Why,
    /// Opens the card that explains the meters or the prizes.
    Explain(Topic),
    /// Explains the cell that the keyboard or the mouse is on.
    ExplainCell,
    /// Puts away this many notes, and shows any that follow them.
    NotesRead(usize),
    /// Asks the coach where the game went wrong, and undoes moves back to that turn if it finds
    /// one.
    GoBack,
    /// Undoes the coach's moves, and all that came after them.
    BackToOwn,
    /// Stops the clock in a game against the clock, and hides the board.
    Pause,
    Resume,
    StartAutoplay,
    StopAutoplay,
    ChangeSpeed,

    New,
    Restart,
    NextStep(&'static Stage),
    /// Starts the open daily deal afresh, as this release of the app deals it.
    DailyAgain,
    /// Opens the daily deal of the given game and day, as the next of that day's four deals.
    NextDaily(&'static GameKind, Date),

    /// Generates another level of this difficulty.
    AnotherSurprise,
    /// Opens this game's level in the Workshop.
    Edit,
    /// Opens the list of surprises.
    Surprises,
    /// Takes one of the boards that a Medley offers.
    Choose(usize),
    AskToGiveUp,
    GiveUp,

    Invite,
    /// Starts a race against the player's own best game of this level or day.
    RaceOwn,
    /// Starts a race against the friend's game that is open.
    RaceThis,
    SideBySide,

    /// Handles a tap on the result card. It skips a celebration that is under way, or else puts the
    /// card aside to show the board.
    KeepGoing,
    TopTen,
    TapResult,
    ShowBoard,
    ShowResult,

    ShowMenu(Menu),
    ShareDeal,
    ShareGame,
    PasteCode,

    Home,
    Map,
    Modes,
    Rules,
    Day(Date),
    Settings,
    Replay,
    WinningLine,
    Review,
    /// Goes ahead with the action that a warning about spoilers held back. `None` means that the
    /// warning held back a move on the board, which the player must then make again.
    ShowAnyway(Option<Box<Action>>),
}

impl Action {
    /// Whether the action shows moves that the player has not made. In a friend's game nearly every
    /// action on the board does, even an undo.
    pub(crate) fn shows_moves(&self, session: &Session) -> bool {
        match self {
            Self::SideBySide => session.race().is_some_and(|race| !race.is_own),
            Self::Review | Self::WinningLine | Self::StartAutoplay => true,
            Self::Undo | Self::Redo | Self::GoBack | Self::Hint | Self::Rescue | Self::Replay => {
                session.is_friends_game()
            }
            _ => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    Main,
    /// Whatever the main menu has no room for.
    More,
    Share,
    Race,
}
