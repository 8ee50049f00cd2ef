//! A crate shows the hits that it still takes.

use super::Look;
use crate::ui::Color;
use crate::ui::Sprite;

const SPRITES: [Sprite; 3] = [Sprite::CRATE1, Sprite::CRATE2, Sprite::CRATE3];

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, hits| canvas.sprite(SPRITES[usize::from(hits - 1)], cell.scaled(0.98)),
    crumbs: Color::hex(0xc98d52),
    describe: |strings, hits| strings.fill("cell.crate", &[&hits]),
    tip: Some("new.crate"),
    picture: Some(Sprite::CRATE2),
    ..Look::DEFAULT
};
