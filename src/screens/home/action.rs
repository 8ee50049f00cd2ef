//! What Home's buttons do.

use crate::catalog::GameKind;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// Goes on with what the large card offers, which is of this game.
    Continue,
    Village,
    Greet(usize),
    /// Opens this game's Classic.
    Classic(&'static GameKind),
    Daily,
    Medley,
    Workshop,
    /// Opens the friend's game that has this key.
    Resume(u64),
    /// Takes the friend's game that has this key off Home.
    PutAway(u64),
    NextFriend,
    Players,
    Trouble,
    Settings,
    Export,
    MakeEasyToSee,
}
