//! The goals of a 2048 puzzle. The puzzle is won when all of them hold at the same time.

use super::{Content, Tile, TileAt, Twenty48};
use crate::rules::{reject, Checked, Goal, GoalKind, GoalSpec};
use std::fmt;

pub(crate) const MAKE: GoalKind = GoalKind::new("tile");
pub(crate) const PLACE: GoalKind = GoalKind::new("place");
pub(crate) const SINGLE: GoalKind = GoalKind::new("single");
pub(crate) const THAW: GoalKind = GoalKind::new("ice");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The puzzle's goal is to have a tile at least this large.
    Make(Tile),
    /// The puzzle's goal is to have exactly this tile, not frozen, in the marked cell.
    Place(TileAt),
    /// The puzzle's goal is to leave only one tile. `merges` is the number of merges that this
    /// takes from the opening board.
    Single {
        merges: u64,
    },
    Thaw {
        frozen: u64,
    },
}

impl Objective {
    pub(super) fn of(goal: &GoalSpec, opening: &Twenty48) -> Checked<Self> {
        let objective = match goal.parts() {
            ("tile", Some(tile)) => Self::Make(Tile::read(tile)?),
            ("place", Some(place)) => Self::Place(opening.read_tile_at(place)?),
            ("single", None) => Self::Single {
                merges: opening.tile_count().saturating_sub(1),
            },
            ("ice", None) => Self::Thaw {
                frozen: opening.ice.count(),
            },
            _ => return Err(goal.unknown("tile:64, place:64@c3, single or ice")),
        };
        if objective.is_met(opening) {
            reject!(GoalIsMet(objective.to_string()));
        }
        Ok(objective)
    }

    pub fn kind(self) -> GoalKind {
        match self {
            Self::Make(_) => MAKE,
            Self::Place(_) => PLACE,
            Self::Single { .. } => SINGLE,
            Self::Thaw { .. } => THAW,
        }
    }

    pub(super) fn goal(self, position: &Twenty48) -> Goal {
        let (need, have) = match self {
            Self::Make(tile) => (tile.value(), position.largest().min(tile).value()),
            Self::Place(TileAt { tile, at }) => {
                let is_there = position.content(at) == Content::Loose(tile);
                (tile.value(), tile.value() * u64::from(is_there))
            }
            Self::Single { merges } => {
                let left = position.tile_count().saturating_sub(1);
                (merges.max(left), merges.saturating_sub(left))
            }
            Self::Thaw { frozen } => (frozen, frozen - position.ice.count()),
        };
        Goal {
            kind: self.kind(),
            need,
            have,
        }
    }

    /// Whether the goal asks for a larger tile than all the puzzle's tiles add up to.
    pub(super) fn is_out_of_reach(self, opening: &Twenty48) -> bool {
        let (Self::Make(wanted) | Self::Place(TileAt { tile: wanted, .. })) = self else {
            return false;
        };
        let tiles = opening
            .tiles
            .values()
            .iter()
            .chain(opening.coming().iter().map(|it| &it.tile));
        tiles
            .filter(|&&tile| tile != Tile::EMPTY)
            .map(|tile| tile.value())
            .sum::<u64>()
            < wanted.value()
    }

    pub(super) fn is_met(self, position: &Twenty48) -> bool {
        let goal = self.goal(position);
        goal.have == goal.need
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.kind().name();
        match self {
            Self::Make(tile) => write!(f, "{name}:{tile}"),
            Self::Place(place) => write!(f, "{name}:{place}"),
            Self::Single { .. } | Self::Thaw { .. } => f.write_str(name),
        }
    }
}
