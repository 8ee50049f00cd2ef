//! Reading a frame as a player does: from what is drawn, and not from the game behind it.

use crate::player::Player;
use quadrille::testing::rules::match3::FRUIT;
use quadrille::testing::rules::Cell;
use quadrille::testing::ui::{Control, Figure, Rect, Role, Stripes, Vec2};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub name: &'static str,
    pub rect: Rect,
    pub is_special: bool,
}

fn cells(player: &Player) -> impl Iterator<Item = &Control> {
    player
        .output()
        .controls
        .iter()
        .filter(|control| matches!(control.role, Role::Cell(..)))
}

pub fn pitch(player: &Player) -> f32 {
    cells(player).next().unwrap().rect.w
}

pub fn cell_under(player: &Player, at: Vec2) -> Option<Cell> {
    cells(player)
        .find(|control| control.rect.contains(at))?
        .label
        .split(' ')
        .next()?
        .parse()
        .ok()
}

/// Those on the board.
pub fn sprites(player: &Player) -> Vec<Sprite> {
    let board = player.output().board.unwrap();
    let mut sprites: Vec<Sprite> = Vec::new();
    for shape in player
        .output()
        .shapes
        .iter()
        .filter(|shape| board.contains(shape.rect.centre()))
    {
        if let Figure::Sprite { sprite, stripes } = shape.figure {
            let name = sprite.name();
            let is_special = stripes != Stripes::None
                || sprites.last().is_some_and(|under| under.name == "bomb");
            sprites.push(Sprite {
                name,
                rect: shape.rect,
                is_special,
            });
        }
    }
    sprites.retain(|sprite| !["hand", "sparkle", "arrow", "stripe"].contains(&sprite.name));
    sprites
}

/// By the cell that each is nearest to. One that has all but popped is left out.
pub fn fruit(player: &Player) -> BTreeMap<Cell, Sprite> {
    let least = 0.3 * pitch(player);
    let fruit = sprites(player)
        .into_iter()
        .filter(|sprite| FRUIT.contains(&sprite.name) || sprite.name == "rainbow");
    let fruit = fruit.map(|sprite| Sprite {
        is_special: sprite.is_special || sprite.name == "rainbow",
        ..sprite
    });
    let whole =
        fruit.filter(|sprite| sprite.rect.w > least * if sprite.is_special { 0.6 } else { 1.0 });
    // A new fruit is not there until more than half of it is.
    let whole =
        whole.filter(|sprite| cell_under(player, sprite.rect.centre() - 0.5 * Vec2::Y).is_some());
    whole
        .filter_map(|sprite| Some((cell_under(player, sprite.rect.centre())?, sprite)))
        .collect()
}

/// The mark of a refused gesture.
pub fn shows_cross(player: &Player) -> bool {
    sprites(player).iter().any(|sprite| sprite.name == "close")
}

/// The tinted cells where a piece of Blocks would land.
pub fn outline(player: &Player) -> Vec<Cell> {
    let side = 0.94 * pitch(player);
    let tinted = player.output().shapes.iter().filter(|shape| {
        let is_flat = matches!(shape.figure, Figure::Rounded { blur: 0.0, .. });
        is_flat
            && (shape.rect.size() - side).abs().max_element() < 0.1
            && (80..100).contains(&shape.color.0[3])
    });
    tinted
        .filter_map(|shape| cell_under(player, shape.rect.centre()))
        .collect()
}
