//! What Home's buttons do.

use crate::catalog::GameKind;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Continue(&'static GameKind),
    /// Plays the daily deal of whichever day it is when the button is pressed.
    PlayToday(&'static GameKind),
    Map(&'static GameKind),
    Modes(&'static GameKind),
    /// Resumes the game with the given key, which is a deal or race that a friend has sent.
    Resume(u64),
    PutAway(u64),
    NextFriend,
    Players,
    Trouble,
    Calendar,
    Collection,
    ShowMenu,
    PasteCode,
    Settings,
    About,
    Export,
}
