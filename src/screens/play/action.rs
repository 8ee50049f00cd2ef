//! What the play screen's buttons do.

use crate::catalog::GameKind;
use crate::rules::{Date, Mode};
use crate::session::Session;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Undo,
    Redo,
    /// The move that gets a stuck game going again.
    Rescue,
    Hint,
    /// To the turn at which the game went wrong.
    GoBack,
    /// Stops the clock of a game against it, and hides the board.
    Pause,
    Resume,
    StartAutoplay,
    StopAutoplay,
    ChangeSpeed,

    New,
    Restart,
    NextLevel(Mode),
    EndWorld,
    /// As this release deals it.
    DailyAgain,
    /// Another of the same day's four.
    NextDaily(&'static GameKind, Date),

    Invite,
    /// Against one's own best game of this level or day.
    RaceOwn,
    /// Against the friend's game that is open.
    RaceThis,
    SideBySide,

    /// Skips the celebration, or once that is over, shows the board.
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
    /// Goes ahead with the action that a question has held back. With none, it lets moves be made.
    ShowAnyway(Option<Box<Action>>),
}

impl Action {
    /// Whether it shows moves that the player has not made. In a friend's game nearly all does.
    pub fn shows_moves(&self, session: &Session) -> bool {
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
pub enum Menu {
    Main,
    Share,
    Race,
}
