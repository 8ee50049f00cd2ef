//! What the proof checker and the careful player need to know about Link.

use crate::coach::{Careful, Foresight, Provable};
use crate::rules::link::{Gravity, Link, LinkMove, Slot};
use crate::rules::{mix, Rules, Status};

/// The most tiles of one kind for which the coach tries every order of taking them off, to see
/// whether the kind can be finished. More would take too long.
const LARGEST_FAMILY: usize = 6;
/// The points that the careful bot expects a pair to score. It adds them to a move's worth once for
/// each pair in the running chain.
const USUAL_PAIR: i64 = 15;
const STUCK_COST: i64 = 1_000;

/// Counts the tiles of the same kind as `tile`, frozen or not.
fn family_size(position: &Link, tile: Slot) -> usize {
    let slots = position.slots().values().iter();
    slots.filter(|it| it.thawed() == tile).count()
}

/// Whether taking off a whole kind can never do harm. That holds where nothing falls and moves are
/// free, since it then only ever opens paths.
pub(super) fn is_finishing_safe(position: &Link) -> bool {
    position.gravity() == Gravity::None && !position.is_rescue()
}

/// Whether this pair, followed only by pairs of its kind, can take every tile of that kind off. It
/// is false, without trying, if the kind has more than `LARGEST_FAMILY` tiles.
pub(super) fn finishes_kind(position: &Link, mv: LinkMove) -> bool {
    let LinkMove::Pair(a, _) = mv else {
        return false;
    };
    let tile = position.slots()[a];
    match family_size(position, tile) {
        2 => true,
        ..=LARGEST_FAMILY => {
            let next = position.after(mv);
            let is_of_kind = |mv| matches!(mv, LinkMove::Pair(a, _) if next.slots()[a] == tile);
            let mut sequels = next.moves().into_iter();
            sequels.any(|mv| is_of_kind(mv) && finishes_kind(&next, mv))
        }
        _ => false,
    }
}

/// Returns what the move from `position` to `next` is worth to the careful bot in a game for
/// points. It favours keeping a chain going and not getting stuck, and ignores what the move itself
/// scores.
fn worth_for_points(position: &Link, next: &Link) -> i64 {
    let run = next.run().map_or(0, |(_, run)| i64::from(run));
    let stuck = STUCK_COST * i64::from(next.is_stuck());
    position.score() as i64 + USUAL_PAIR * run - stuck
}

impl Provable for Link {
    fn hides_nothing(&self) -> bool {
        true
    }

    /// Returns the hash by which a proof knows a position. It covers only the tiles that are left,
    /// since they also determine the moves left, the gates and gravity's turn.
    fn fingerprint(&self) -> u64 {
        let byte =
            |slot: &Slot| 2 * u64::from(slot.kind().unwrap_or(0)) + u64::from(slot.is_frozen());
        let words = self.slots().values().chunks(8);
        let words = words.map(|slots| slots.iter().fold(0, |word, slot| word << 8 | byte(slot)));
        words.fold(0, mix)
    }

    fn effort(&self) -> u64 {
        self.effort_of_move()
    }

    /// Whether the position counts as a success in a proof. A rescue succeeds when it is won, and
    /// any other game when its board is clear. A series is thus proved board by board.
    fn has_succeeded(&self) -> bool {
        match self.is_rescue() {
            true => self.standing().status == Status::Won,
            false => self.pairs_left() == 0,
        }
    }

    fn moves_to_try(&self) -> Vec<LinkMove> {
        let mut pairs = self.moves();
        pairs.retain(|&mv| mv != LinkMove::Shuffle);
        if !is_finishing_safe(self) {
            return pairs;
        }
        let safe = pairs.iter().find(|&&mv| finishes_kind(self, mv));
        safe.map_or(pairs.clone(), |&mv| vec![mv])
    }
}

impl Careful for Link {
    const FORESIGHT: Foresight = Foresight {
        candidates: 8,
        samples: 1,
        depth: 4,
    };

    /// Returns how good a move looks, where higher is better. It favours leaving many pairs open,
    /// with a bonus for finishing a kind. In a rescue, digging towards the animals comes first, and
    /// in a game for points, the chain does. Otherwise a win is best of all, and a dead end worst.
    fn worth(&self, mv: LinkMove) -> i64 {
        let LinkMove::Pair(a, _) = mv else { return 0 };
        let next = self.after(mv);
        if self.is_for_points() {
            return worth_for_points(self, &next);
        }
        let finishes = family_size(&next, self.slots()[a]) == 0;
        let open = next.pairs().len() as i64;
        if next.has_succeeded() {
            i64::MAX
        } else if open == 0 || next.moves_left() == Some(0) {
            i64::MIN
        } else {
            open + 3 * i64::from(finishes) - 4 * i64::from(next.digging_left())
        }
    }

    fn outcome(&self) -> Option<bool> {
        let has_ended = self.has_succeeded() || self.standing().status != Status::Playing;
        has_ended.then(|| self.has_succeeded())
    }

    fn has_luck(&self) -> bool {
        false
    }
}
