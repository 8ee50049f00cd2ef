//! The reasons that the coach can give for a swap in Match 3, and how each is measured. A swap's
//! first wave and first fall are certain. The rest is measured on boards that have come to rest after
//! made-up refills, and is only probable.

use crate::coach::{Deed, Explained, Merit};
use crate::rules::match3::{Board, Element, Event, Item, Match3, Outcome, Power, Swap};
use crate::rules::match3::{Target, Wave};
use crate::rules::{Cell, Direction, Log, Rng, Rules};

/// The reason given for a swap that wins with its first wave of clearing. Another swap may win too,
/// but only by what falls after it.
const WINS: Merit = Merit::whether("why.wins-outright");
/// The reason given for a swap whose first wave fills the stage's bar.
const FILLS_BAR: Merit = Merit::whether("why.fills-bar");
const PAIRS_SPECIALS: Merit = Merit::whether("why.pairs-specials");
const MAKES_RAINBOW: Merit = Merit::whether("why.makes-rainbow");
const MAKES_BOMB: Merit = Merit::whether("why.makes-bomb");
const MAKES_BEE: Merit = Merit::whether("why.makes-bee");
const MAKES_STRIPE: Merit = Merit::whether("why.makes-stripe");
const COLLECTS: Merit = Merit::more("why.collects");
const FIRES: Merit = Merit::more("why.fires");
const JOINS_SPECIALS: Merit = Merit::whether("probably.joins-specials");
const SETS_UP_SPECIAL: Merit = Merit::whether("probably.sets-up-special");
const CASCADES: Merit = Merit::whether("why.cascades");
const SAVES_SPECIALS: Merit = Merit::whether("probably.saves-specials");
const SETS_UP_GOAL: Merit = Merit::more("probably.sets-up-goal");
const CLEARS_FRUIT: Merit = Merit::more("why.clears-fruit");
const STIRS: Merit = Merit::more("why.stirs");
const OPENS_SWAPS: Merit = Merit::more("probably.opens-swaps");

/// With no more moves left than this, a full bar is a stronger reason than any special.
const FEW_MOVES: u32 = 5;
/// The number of made-up refills by which the board at rest is judged.
const REFILLS: u64 = 20;

fn first_wave(position: &Match3, swap: Swap) -> Option<(Match3, Wave)> {
    let mut log = Log::on();
    let next = position.after_first_wave(swap, &mut log);
    let wave = log.into_events().iter().find_map(Event::wave)?.clone();
    Some((next, wave))
}

fn specials(squares: &Board) -> Vec<Cell> {
    squares.cells_where(|square| square.item.is_special())
}

/// Returns the cells of the specials that could be swapped with a special beside them.
fn specials_side_by_side(squares: &Board) -> Vec<Cell> {
    let is_ready = |cell: Cell| {
        let square = squares.get(cell);
        square.is_some_and(|it| it.item.is_special() && it.is_loose())
    };
    let mut cells = specials(squares);
    cells.retain(|&it| is_ready(it) && Direction::ALL.iter().any(|&way| is_ready(it.step(way))));
    cells
}

/// Returns the sum of what all goals have counted so far, leaving out any goal for the score.
fn collected(position: &Match3) -> u64 {
    let quests = position.quests().iter();
    let counted = quests.filter(|quest| quest.target != Target::Score);
    counted.map(|quest| quest.have).sum()
}

/// Measures what a swap's wave of clearing does towards a target, such as the fruit that it
/// collects. Returns None for an element that gives the coach nothing to say.
fn deed_for(target: Target, before: &Board, wave: &Wave) -> Option<Deed> {
    let counted = wave.collected.iter().filter(|it| it.1 == target);
    let counted = Vec::from_iter(counted.map(|it| it.0));
    let Target::Element(element) = target else {
        let goal = Some(target.name());
        return Some(Deed {
            goal,
            ..COLLECTS.at(counted)
        });
    };
    let merit = element.definition().merit?(&Outcome {
        before,
        after: &wave.after,
        cleared: &wave.cleared,
        counted: counted.len() as u64,
    });
    let has_changed =
        |&cell: &Cell| before[cell].piece_of(element) != wave.after[cell].piece_of(element);
    let mut cells = Vec::from_iter(before.size().cells().filter(has_changed));
    if cells.is_empty() {
        cells = if counted.is_empty() {
            wave.cleared.clone()
        } else {
            counted
        };
    }
    Some(Merit::more(merit.key).by(merit.amount, cells))
}

fn deeds_at_once(position: &Match3, swap: Swap, next: &Match3, wave: &Wave) -> Vec<Deed> {
    let before = position.squares();
    let born = |wanted: fn(Item) -> bool| {
        let cells = wave.born.iter().copied();
        Vec::from_iter(cells.filter(|&cell| wanted(wave.after[cell].item)))
    };
    let is_pairing = before[swap.0].item.is_special() && before[swap.1].item.is_special();
    let mut deeds = vec![
        WINS.by(next.goals_met(), wave.cleared.clone()),
        PAIRS_SPECIALS.by(is_pairing, wave.cleared.clone()),
        MAKES_RAINBOW.at(born(|item| item == Item::Rainbow)),
        MAKES_BOMB.at(born(|item| matches!(item, Item::Fruit(_, Power::Bomb)))),
        MAKES_BEE.at(born(|item| matches!(item, Item::Fruit(_, Power::Bee)))),
        MAKES_STRIPE.at(born(|item| {
            matches!(item, Item::Fruit(_, Power::Row | Power::Column))
        })),
    ];
    let wanted = position.quests().iter().filter(|quest| quest.left() > 0);
    // An element that no goal can ask for is still worth getting out of the way.
    let obstacles = Element::ALL
        .iter()
        .filter(|it| it.definition().goal.is_none());
    let targets = wanted.map(|quest| quest.target);
    let targets = targets.chain(obstacles.map(|&it| Target::Element(it)));
    deeds.extend(targets.filter_map(|target| deed_for(target, before, wave)));
    if !wave.blasts.is_empty() {
        deeds.push(FIRES.at(wave.cleared.clone()));
    }
    if let Some(climb) = next.climb() {
        let is_urgent = position.moves_left() <= Some(FEW_MOVES);
        let place = if is_urgent { 0 } else { deeds.len() };
        let deed = FILLS_BAR.by(climb.done == climb.length, wave.cleared.clone());
        deeds.insert(place, deed);
    }
    deeds
}

/// Measures what the board offers once it has come to `rest` after a move with these `events`.
fn deeds_at_rest(position: &Match3, rest: &Match3, events: &[Event]) -> [Deed; 5] {
    let before = position.squares();
    let mut birthplace = Vec::new();
    let mut most_collected = collected(rest);
    for (next, wave) in super::sequels(rest)
        .into_iter()
        .filter_map(|it| first_wave(rest, it))
    {
        most_collected = most_collected.max(collected(&next));
        if !wave.born.is_empty() {
            birthplace = wave.cleared;
        }
    }
    let mut joined = specials_side_by_side(rest.squares());
    joined.retain(|_| specials_side_by_side(before).is_empty() && !rest.is_over());
    let has_fired = events
        .iter()
        .filter_map(Event::wave)
        .any(|it| !it.blasts.is_empty());
    let mut kept = specials(before);
    // Saving a small special is seldom what a swap is chosen for.
    let is_hoard = kept.iter().any(|&it| before[it].item == Item::Rainbow);
    kept.retain(|_| is_hoard && !has_fired && !rest.is_over());
    let gain = if rest.is_over() {
        0
    } else {
        most_collected - collected(position)
    };
    [
        JOINS_SPECIALS.at(joined),
        SETS_UP_SPECIAL.at(birthplace),
        SAVES_SPECIALS.at(kept),
        SETS_UP_GOAL.by(gain, Vec::new()),
        OPENS_SWAPS.by(rest.swaps().len(), Vec::new()),
    ]
}

/// Measures what follows from a swap's `first` wave.
fn later_deeds(position: &Match3, swap: Swap, first: &Wave) -> [Deed; 8] {
    let mut log = Log::on();
    let foreseen = position.foresee(swap, &mut log);
    let events = log.into_events();
    let trials = Vec::from_iter((0..REFILLS).map(|seed| {
        let (mut rest, mut log) = (position.clone(), Log::on());
        let _ = rest.play(swap, &mut Rng::new(!seed), &mut log);
        deeds_at_rest(position, &rest, &log.into_events()).map(|deed| deed.amount())
    }));
    // The cells that are marked are those of the fruit in view, and the amounts those of the trials.
    let mut index = 0..;
    let [joins, sets_up_special, saves, sets_up_goal, opens] =
        deeds_at_rest(position, &foreseen, &events).map(|deed| {
            let index = index.next().unwrap_or_default();
            deed.over_some(trials.iter().map(|amounts| amounts[index]).collect())
        });
    // The fruit in view falls in the same way whatever comes after it, so a match of it is certain.
    let second_wave = events
        .iter()
        .filter_map(Event::wave)
        .find(|it| it.number == 2);
    let first_fall = events.iter().find_map(|event| match event {
        Event::Fell { steps, .. } => Some(steps),
        _ => None,
    });
    // The marks go on the fruit that will match, where it lies before the swap and the fall.
    let origin = |&cell: &Cell| {
        let steps = first_fall.into_iter().flatten().rev();
        match steps.fold(cell, |at, step| if step.to == at { step.from } else { at }) {
            at if at == swap.0 => swap.1,
            at if at == swap.1 => swap.0,
            at => at,
        }
    };
    let mut matching = Vec::from_iter(second_wave.iter().flat_map(|it| &it.cleared).map(origin));
    matching.retain(|&cell| position.squares().size().contains(cell));
    let mut stirred = Vec::from_iter(first_fall.into_iter().flatten().map(|step| step.to));
    stirred.sort_unstable();
    stirred.dedup();
    [
        joins,
        CASCADES.at(matching),
        sets_up_special,
        CLEARS_FRUIT.at(first.cleared.clone()),
        STIRS.at(stirred),
        saves,
        sets_up_goal,
        opens,
    ]
}

impl Explained for Match3 {
    fn deeds(&self, swap: Swap) -> Vec<Deed> {
        let Some((next, wave)) = self.allows(swap).then(|| first_wave(self, swap)).flatten() else {
            return Vec::new();
        };
        let mut deeds = deeds_at_once(self, swap, &next, &wave);
        deeds.extend(later_deeds(self, swap, &wave));
        deeds
    }

    /// Picks the swap that a hasty player would make instead of the plan's first: the one that
    /// clears most in its first wave, and among equals the highest. Returns None if there is no
    /// other swap.
    fn tempting(&self, plan: &[Swap]) -> Option<Swap> {
        let others = self.swaps().into_iter().rev().filter(|&it| it != plan[0]);
        others.max_by_key(|&swap| first_wave(self, swap).map(|(_, wave)| wave.cleared.len()))
    }

    fn cells_of(&self, Swap(a, b): Swap) -> Vec<Cell> {
        let on_board = [a, b]
            .into_iter()
            .filter(|&it| self.squares().size().contains(it));
        on_board.collect()
    }
}
