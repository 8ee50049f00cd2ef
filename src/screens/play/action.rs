//! What the play screen's buttons do.

use crate::rules::Mode;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Undo,
    Redo,
    /// The move that gets a stuck game going again.
    Rescue,
    Hint,
    StartAutoplay,
    StopAutoplay,
    ChangeSpeed,

    New,
    Restart,
    NextLevel(Mode),

    ShowMenu(Menu),
    ShareDeal,
    ShareGame,
    PasteCode,

    Home,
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
