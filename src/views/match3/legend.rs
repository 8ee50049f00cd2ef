//! What the things on a board are called, and how they are explained.

use super::elements::look;
use super::fruit::fruit_sprite;
use crate::rules::match3::{
    has_treasure_under, Board, Element, Item, Match3, Patterns, Piece, Power, Target,
};
use crate::rules::Game;
use crate::rules::{Cell, Feature, GoalKind};
use crate::ui::{Figure, Sprite, Strings, Stripes, Style};
use crate::views::{GoalLook, Novelty};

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
    // A treasure is stored in only one of its cells, but is spoken of in all of them.
    let device = square.device.filter(|it| it.element != Element::Treasure);
    let is_buried = square.has(Element::Sand) && has_treasure_under(board, cell);
    let treasure = is_buried.then_some(Piece::of(Element::Treasure));
    let pieces = [
        square.item.piece(),
        square.cover,
        square.floor,
        device,
        treasure,
    ];
    for piece in pieces.into_iter().flatten() {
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

/// Returns the tips that explain this board's elements, specials and extra rules to a new player.
pub(super) fn novelties(game: &dyn Game) -> Vec<Novelty> {
    let position: &Match3 = game.now();
    let board = position.squares();
    let mut novelties = Vec::new();
    if position.patterns() == Patterns::RunsAndSquares {
        novelties.push(Novelty::new("new.square", Sprite::HONEYBEE));
    }
    let has = |wanted: fn(Item) -> bool| board.values().iter().any(|square| wanted(square.item));
    if has(|item| matches!(item, Item::Fruit(_, Power::Bee))) {
        novelties.push(Novelty::new("new.bee", Sprite::HONEYBEE));
    }
    for &element in Element::ALL {
        let look = look(element);
        if let Some(key) = look.tip.filter(|_| element.is_on(board)) {
            novelties.push(match look.picture {
                Some(sprite) => Novelty::new(key, sprite),
                None => Novelty { key, picture: None },
            });
        }
    }
    if has(|item| matches!(item, Item::Fruit(_, Power::Row | Power::Column))) {
        novelties.push(Novelty {
            key: "new.stripe",
            picture: Some(Figure::Sprite {
                sprite: Sprite::STRAWBERRY,
                stripes: Stripes::Across,
            }),
        });
    }
    if has(|item| matches!(item, Item::Fruit(_, Power::Bomb))) {
        novelties.push(Novelty::new("new.bomb", Sprite::BOMB));
    }
    if has(|item| item == Item::Rainbow) {
        novelties.push(Novelty::new("new.rainbow", Sprite::RAINBOW));
    }
    novelties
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
