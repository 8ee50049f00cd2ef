//! What the play screen's buttons do.

use crate::rules::Mode;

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
    Calendar,
    Settings,
    Replay,
    WinningLine,
    Review,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Menu {
    Main,
    Share,
}
