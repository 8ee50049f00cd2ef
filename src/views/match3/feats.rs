//! The awards that a move earns.

use crate::rules::match3::{ChargeCause, Event, Item, Match3, Shape, Wave};
use crate::rules::Award;
use crate::rules::Game;
use crate::views::those;

const LONG_CASCADE: usize = 5;
const BIG_WAVE: usize = 30;

pub(super) fn feats(game: &dyn Game) -> Vec<Award> {
    let (events, after) = (game.events::<Match3>(), game.now::<Match3>());
    // What spare moves set off is not the player's doing.
    let close = events
        .iter()
        .position(|event| charge_cause(event) == Some(ChargeCause::SpareMoves));
    let own = &events[..close.unwrap_or(events.len())];
    let waves: Vec<&Wave> = own.iter().filter_map(Event::wave).collect();
    let mut blasts = waves.first().into_iter().flat_map(|wave| &wave.blasts);
    let has_two_rainbows = blasts.any(|blast| blast.shape == Shape::Everything);
    let is_pairing = waves.first().is_some_and(|wave| wave.is_pairing())
        || own.iter().any(|event| charge_cause(event).is_some())
        || has_two_rainbows;
    let has_big_wave = waves.iter().any(|wave| wave.cleared.len() >= BIG_WAVE);
    those([
        (
            Award::FirstRainbow,
            waves.iter().copied().any(makes_rainbow),
        ),
        (Award::Pairing, is_pairing),
        (Award::TwoRainbows, has_two_rainbows),
        (Award::FiveWaves, waves.len() >= LONG_CASCADE),
        (Award::BigWave, has_big_wave),
        (Award::LastMove, after.goals_met() && close.is_none()),
    ])
}

fn charge_cause(event: &Event) -> Option<ChargeCause> {
    match event {
        Event::Charged { cause, .. } => Some(*cause),
        _ => None,
    }
}

fn makes_rainbow(wave: &Wave) -> bool {
    let mut born = wave.born.iter();
    born.any(|&cell| wave.after[cell].item == Item::Rainbow)
}
