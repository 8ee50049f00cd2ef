//! What Home's buttons do.

use crate::catalog::GameKind;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Continue(&'static GameKind),
    /// The daily deal of the day on which it is pressed.
    PlayToday(&'static GameKind),
    Map(&'static GameKind),
    Modes(&'static GameKind),
    /// A friend's game, by its key.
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
