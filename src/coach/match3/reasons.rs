//! Why the chosen swap is good. Only its first wave is certain, so only that is claimed.

use crate::coach::Reason;
use crate::rules::match3::{
    Board, Element, Event, Item, Match3, Merit, Outcome, Power, Swap, Target, Wave,
};
use crate::rules::Log;

const SHORTEST_RUN: usize = 3;

pub(super) fn explain(position: &Match3, swap: Swap) -> Reason {
    let mut log = Log::on();
    position.foresee(swap, &mut log);
    let events = log.into_events();
    let Some(wave) = events.iter().find_map(Event::wave) else {
        return Reason::plain("why.best-ahead");
    };
    let before = position.squares();
    let born =
        |wanted: fn(Item) -> bool| wave.born.iter().any(|&cell| wanted(wave.after[cell].item));

    if before[swap.0].item.is_special() && before[swap.1].item.is_special() {
        return Reason::plain("why.pairs-specials");
    }
    if born(|item| item == Item::Rainbow) {
        return Reason::plain("why.makes-rainbow");
    }
    if born(|item| matches!(item, Item::Fruit(_, Power::Bomb))) {
        return Reason::plain("why.makes-bomb");
    }
    if born(|item| matches!(item, Item::Fruit(_, Power::Bee))) {
        return Reason::plain("why.makes-bee");
    }
    if !wave.born.is_empty() {
        return Reason::plain("why.makes-stripe");
    }
    for tally in position.tallies().iter().filter(|tally| tally.left() > 0) {
        if let Some(Merit { key, amount }) = merit(tally.target, before, wave) {
            let values = vec![amount.to_string(), format!("@face.{}", tally.target.name())];
            return Reason { key, values };
        }
    }
    if !wave.blasts.is_empty() {
        return Reason::with("why.fires", wave.cleared.len());
    }
    // An element that no goal can ask for is still worth getting out of the way.
    for &element in Element::ALL {
        if element.definition().aim.is_none() {
            if let Some(merit) = merit(Target::Element(element), before, wave) {
                return Reason::plain(merit.key);
            }
        }
    }
    if wave.cleared.len() > SHORTEST_RUN {
        Reason::with("why.clears-fruit", wave.cleared.len())
    } else {
        Reason::plain("why.sets-up")
    }
}

/// What the wave does for a target, if anything.
fn merit(target: Target, before: &Board, wave: &Wave) -> Option<Merit> {
    let merit = match target {
        Target::Score => return None,
        Target::Element(element) => element.definition().merit?(&Outcome {
            before,
            after: &wave.after,
            cleared: &wave.cleared,
            counted: wave.collected.iter().filter(|it| it.1 == target).count() as u64,
        }),
        Target::Fruit(kind) => {
            let count = |board: &Board| {
                let squares = board.values().iter();
                squares
                    .filter(|square| square.item.kind() == Some(kind))
                    .count() as u64
            };
            Merit {
                key: "why.collects",
                amount: count(before).saturating_sub(count(&wave.after)),
            }
        }
    };
    (merit.amount > 0).then_some(merit)
}
