//! What the things on a board are called, and how they are explained.

use super::elements::look;
use super::fruit::fruit_sprite;
use crate::rules::match3::{
    has_treasure_under, Board, Element, Item, Match3, Patterns, Piece, Power, Target,
};
use crate::rules::{Cell, Feature, Game, GoalKind};
use crate::ui::{Figure, Sprite, Strings, Stripes, Style};
use crate::views::{GoalLook, Thing};

/// Returns what a screen reader says of a cell.
pub(super) fn describe(strings: &Strings, style: Style, board: &Board, cell: Cell) -> String {
    let square = board[cell];
    let mut words: Vec<String> = Vec::new();
    match square.item {
        Item::Empty => words.push(strings.get("cell.empty").into()),
        Item::Rainbow => words.push(strings.get("face.rainbow").into()),
        Item::Fruit(kind, power) => {
            let name = fruit_sprite(kind, style).name();
            words.push(strings.get(&format!("face.{name}")).into());
            words.extend(power_key(power).map(|key| strings.get(key).into()));
        }
        Item::Piece(_) => {}
    }
    for piece in pieces_at(board, cell) {
        words.push((look(piece.element).describe)(strings, style, piece.state));
    }
    words.join(", ")
}

fn power_key(power: Power) -> Option<&'static str> {
    match power {
        Power::Plain => None,
        Power::Row => Some("cell.row"),
        Power::Column => Some("cell.column"),
        Power::Bomb => Some("cell.bomb"),
        Power::Bee => Some("cell.bee"),
    }
}

pub(super) fn things(game: &dyn Game) -> Vec<Thing> {
    let position: &Match3 = game.now();
    let makes_bees = position.patterns() == Patterns::RunsAndSquares;
    let mut things = Vec::from_iter(makes_bees.then(|| Thing::new("new.square", Sprite::HONEYBEE)));
    for cell in position.squares().size().cells() {
        for thing in things_at(game, cell, Style::default()) {
            if !thing.is_ordinary() && things.iter().all(|known| known.key != thing.key) {
                things.push(thing);
            }
        }
    }
    things
}

pub(super) fn things_at(game: &dyn Game, cell: Cell, style: Style) -> Vec<Thing> {
    let board = game.now::<Match3>().squares();
    let item = match board[cell].item {
        Item::Rainbow => Some(Thing::new("new.rainbow", Sprite::RAINBOW)),
        Item::Fruit(kind, power) => Some(fruit(fruit_sprite(kind, style), power)),
        Item::Empty | Item::Piece(_) => None,
    };
    let elements = pieces_at(board, cell).filter_map(|piece| {
        let look = look(piece.element);
        Some(Thing::drawn(look.tip?, look.picture.map(Figure::picture)))
    });
    item.into_iter().chain(elements).collect()
}

fn fruit(sprite: Sprite, power: Power) -> Thing {
    let striped = |stripes| Thing::drawn("new.stripe", Some(Figure::Sprite { sprite, stripes }));
    match power {
        Power::Plain => Thing::piece("piece.match3", sprite),
        Power::Row => striped(Stripes::Across),
        Power::Column => striped(Stripes::Upright),
        Power::Bomb => Thing::new("new.bomb", Sprite::BOMB),
        Power::Bee => Thing::new("new.bee", Sprite::HONEYBEE),
    }
}

/// Lists the elements in a cell, from the top down. A treasure counts in each cell that has sand over it.
fn pieces_at(board: &Board, cell: Cell) -> impl Iterator<Item = Piece> {
    let square = board[cell];
    let device = square.device.filter(|it| it.element != Element::Treasure);
    let is_buried = square.has(Element::Sand) && has_treasure_under(board, cell);
    let treasure = is_buried.then_some(Piece::of(Element::Treasure));
    [
        square.item.piece(),
        square.cover,
        square.floor,
        device,
        treasure,
    ]
    .into_iter()
    .flatten()
}

/// Returns the picture that stands for a goal on its counter, and that flies there. Returns None if
/// the goal has no picture, as with a score.
pub(super) fn picture(target: Target, style: Style) -> Option<Sprite> {
    match target {
        Target::Fruit(kind) => Some(fruit_sprite(kind, style)),
        Target::Element(element) => look(element).prize.or(look(element).picture),
        Target::Score => None,
    }
}

pub(super) fn goal_look(kind: GoalKind, style: Style) -> GoalLook {
    let target = Target::of(kind);
    match (target, target.and_then(|target| picture(target, style))) {
        (Some(Target::Fruit(_)), Some(sprite)) => GoalLook::pictured(sprite.name(), sprite),
        (_, Some(sprite)) => GoalLook::pictured(kind.name(), sprite),
        (_, None) => GoalLook::in_words(kind.name()),
    }
}

pub(super) fn feature_picture(feature: Feature) -> Option<Sprite> {
    match feature {
        Feature::Thing("bomb") => Some(Sprite::BOMB),
        Feature::Thing("bee") => Some(Sprite::HONEYBEE),
        Feature::Thing("rainbow") => Some(Sprite::RAINBOW),
        Feature::Goal("fruit") => Some(Sprite::STRAWBERRY),
        Feature::Thing(name) => {
            let element = Element::ALL
                .iter()
                .find(|element| element.definition().name == name)?;
            look(*element).picture
        }
        _ => None,
    }
}
