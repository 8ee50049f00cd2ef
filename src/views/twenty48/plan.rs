//! A puzzle's plan in the Workshop.

use super::{puzzle, tile, TILE};
use crate::rules::twenty48::{Content, Tile, TileAt};
use crate::rules::LevelSpec;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, TextStyle};
use crate::views::{ice, plan, Lattice};

pub(super) fn draw(canvas: &mut Canvas, lattice: &Lattice, spec: &LevelSpec) {
    let (pitch, ground) = (lattice.pitch, canvas.theme.empty_cell);
    lattice
        .size
        .cells()
        .for_each(|cell| canvas.fill(lattice.rect(cell).scaled(TILE), 0.17 * pitch, ground));
    let flag: Option<TileAt> = spec
        .goals
        .iter()
        .find_map(|goal| goal.amount.as_ref()?.parse().ok());
    flag.inspect(|&flag| puzzle::draw_mark_ground(canvas, lattice, flag));
    for (cell, content) in plan::read(&spec.board, lattice, Content::read)
        .iter()
        .flat_map(|it| it.iter())
    {
        let rect = lattice.rect(cell);
        match content {
            Content::Loose(Tile::EMPTY) => {}
            Content::Loose(tile) => tile::draw(canvas, rect.scaled(TILE), tile, 1.0),
            Content::Frozen(tile) => {
                tile::draw(canvas, rect.scaled(0.78), tile, 1.0);
                ice::draw(canvas, rect);
            }
            Content::Stone => canvas.sprite(Sprite::STONE, rect),
        }
    }
    flag.inspect(|&flag| puzzle::draw_mark(canvas, lattice, flag));
    let coming = Vec::from_iter(
        spec.spawns
            .iter()
            .flat_map(|it| it.split(','))
            .filter_map(|it| it.parse::<TileAt>().ok()),
    );
    for (turn, next) in coming.iter().enumerate() {
        // Tiles that come in one cell fan out, the earliest in front of the flag's corner.
        let earlier = coming[..turn].iter().filter(|it| it.at == next.at).count() as f32;
        let small = Rect::square(
            lattice.centre(next.at) + pitch * vec2(0.16 - 0.13 * earlier, 0.16),
            0.56 * pitch,
        );
        canvas.fill(small.scaled(1.12), 0.14 * pitch, Color::INK);
        tile::draw(canvas, small, next.tile, 1.0);
        let badge = Rect::square(small.corner(), 0.32 * pitch);
        canvas.disc(badge.centre(), badge.w / 2.0, Color::INK);
        canvas.text(
            &(turn + 1).to_string(),
            badge,
            TextStyle::art(0.24 * pitch, Color::WHITE, 1.0),
        );
    }
}
