//! Why the chosen swap is good. Only its first wave is certain, so only that is claimed.

use crate::coach::Reason;
use crate::rules::match3::{Board, Event, Item, Match3, Power, Square, Swap, FRUIT};
use crate::rules::Log;

pub(super) fn explain(position: &Match3, swap: Swap) -> Reason {
    let mut log = Log::on();
    position.foresee(swap, &mut log);
    let events = log.into_events();
    let wave = events.iter().find_map(|event| {
        if let Event::Cleared(wave) = event {
            Some(wave)
        } else {
            None
        }
    });
    let Some(wave) = wave else {
        return Reason::plain("why.best-ahead");
    };
    let before = position.squares();
    let born =
        |wanted: fn(Item) -> bool| wave.born.iter().any(|&cell| wanted(wave.after[cell].item));
    let total = |board: &Board, amount: &dyn Fn(Square) -> u8| {
        board
            .values()
            .iter()
            .map(|&square| i32::from(amount(square)))
            .sum::<i32>()
    };
    let gone = |amount: &dyn Fn(Square) -> u8| total(before, amount) - total(&wave.after, amount);

    if before[swap.0].item.is_special() && before[swap.1].item.is_special() {
        return Reason::plain("why.pairs-specials");
    }
    if born(|item| item == Item::Rainbow) {
        return Reason::plain("why.makes-rainbow");
    }
    if born(|item| matches!(item, Item::Fruit(_, Power::Bomb))) {
        return Reason::plain("why.makes-bomb");
    }
    if !wave.born.is_empty() {
        return Reason::plain("why.makes-stripe");
    }
    for goal in position
        .goals()
        .into_iter()
        .filter(|goal| goal.have < goal.need)
    {
        let kind = FRUIT
            .iter()
            .position(|&name| name == goal.name)
            .map(|i| i as u8 + 1);
        let under_cargo = |x: i32, y: i32| {
            wave.after
                .iter()
                .any(|(at, square)| square.item == Item::Cargo && at.x == x && at.y < y)
        };
        let (key, amount) = match goal.name {
            "jelly" => ("why.clears-jelly", gone(&|square| square.jelly)),
            "crates" => (
                "why.hits-crates",
                gone(&|square| {
                    if let Item::Crate(hits) = square.item {
                        hits
                    } else {
                        0
                    }
                }),
            ),
            "cargo" if gone(&|square| u8::from(square.item == Item::Cargo)) > 0 => {
                ("why.delivers", 1)
            }
            "cargo" => (
                "why.under-cargo",
                wave.cleared
                    .iter()
                    .filter(|cell| under_cargo(cell.x, cell.y))
                    .count() as i32,
            ),
            _ => (
                "why.collects",
                gone(&|square| u8::from(kind.is_some() && square.item.kind() == kind)),
            ),
        };
        if amount > 0 {
            return Reason {
                key,
                values: vec![amount.to_string(), format!("@face.{}", goal.name)],
            };
        }
    }
    if !wave.blasts.is_empty() {
        Reason::with("why.fires", wave.cleared.len())
    } else if gone(&|square| square.locked.into()) > 0 {
        Reason::plain("why.unlocks")
    } else if wave.cleared.len() > 3 {
        Reason::with("why.clears-fruit", wave.cleared.len())
    } else {
        Reason::plain("why.sets-up")
    }
}
