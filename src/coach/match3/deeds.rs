//! The reasons that the coach can give for a swap in Match 3, and how each is measured. A swap's
//! first wave is certain. What is said of later waves is only about the fruit already in view.

use crate::coach::{Deed, Explained, Merit};
use crate::rules::match3::{Board, Element, Event, Item, Match3, Outcome, Power, Swap};
use crate::rules::match3::{Target, Wave};
use crate::rules::{Cell, Direction, Log, Rules};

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
const JOINS_SPECIALS: Merit = Merit::whether("why.joins-specials");
const SETS_UP_SPECIAL: Merit = Merit::whether("why.sets-up-special");
const CASCADES: Merit = Merit::more("why.cascades");
const SAVES_SPECIALS: Merit = Merit::whether("why.saves-specials");
const SETS_UP_GOAL: Merit = Merit::more("why.sets-up-goal");
const CLEARS_FRUIT: Merit = Merit::more("why.clears-fruit");
const STIRS: Merit = Merit::more("why.stirs");
const OPENS_SWAPS: Merit = Merit::more("why.opens-swaps");

/// With no more moves left than this, a full bar is a stronger reason than any special.
const FEW_MOVES: u32 = 5;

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

fn deeds_in_view(position: &Match3, swap: Swap, first: &Wave) -> Vec<Deed> {
    let before = position.squares();
    let mut log = Log::on();
    let settled = position.foresee(swap, &mut log);
    let events = log.into_events();
    let later_waves = events.iter().filter_map(Event::wave).skip(1);
    // Fruit that is still to come has no kind, and a swap that matches only such fruit has no wave.
    let swaps = settled.moves().into_iter();
    let sequels = Vec::from_iter(swaps.filter_map(|it| first_wave(&settled, it)));
    let open_swaps = sequels.len();
    let mut birthplace = Vec::new();
    let mut most_collected = collected(&settled);
    for (next, wave) in sequels {
        most_collected = most_collected.max(collected(&next));
        if !wave.born.is_empty() {
            birthplace = wave.cleared;
        }
    }
    let mut joined = specials_side_by_side(settled.squares());
    joined.retain(|_| specials_side_by_side(before).is_empty());
    let mut kept = specials(before);
    kept.retain(|_| first.blasts.is_empty());
    let stirred = before
        .iter()
        .filter(|&(cell, square)| settled.squares()[cell].item != square.item);
    vec![
        JOINS_SPECIALS.at(joined),
        SETS_UP_SPECIAL.at(birthplace),
        CASCADES.by(
            later_waves.clone().count(),
            later_waves
                .take(1)
                .flat_map(|it| it.cleared.clone())
                .collect(),
        ),
        SAVES_SPECIALS.at(kept),
        SETS_UP_GOAL.by(most_collected - collected(position), Vec::new()),
        CLEARS_FRUIT.at(first.cleared.clone()),
        STIRS.at(stirred.map(|(cell, _)| cell).collect()),
        OPENS_SWAPS.by(open_swaps, Vec::new()),
    ]
}

impl Explained for Match3 {
    fn deeds(&self, swap: Swap) -> Vec<Deed> {
        let Some((next, wave)) = first_wave(self, swap) else {
            return Vec::new();
        };
        let mut deeds = deeds_at_once(self, swap, &next, &wave);
        deeds.extend(deeds_in_view(self, swap, &wave));
        deeds
    }

    /// Picks the swap that a hasty player would make instead of the plan's first: the one that
    /// clears most in its first wave, and among equals the highest. Returns None if there is no
    /// other swap.
    fn tempting(&self, plan: &[Swap]) -> Option<Swap> {
        let others = self.moves().into_iter().rev().filter(|&it| it != plan[0]);
        others.max_by_key(|&swap| first_wave(self, swap).map(|(_, wave)| wave.cleared.len()))
    }

    fn cells_of(&self, Swap(a, b): Swap) -> Vec<Cell> {
        vec![a, b]
    }
}
