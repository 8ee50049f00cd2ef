//! A crate shows the hits that it still takes.

use super::Look;
use crate::ui::Color;

const SPRITES: [&str; 3] = ["crate1", "crate2", "crate3"];

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, hits| canvas.sprite(SPRITES[usize::from(hits - 1)], cell.scaled(0.98)),
    crumbs: Color::hex(0xc98d52),
    describe: |strings, hits| strings.fill("cell.crate", &[&hits]),
    tip: Some("new.crate"),
    picture: Some("crate2"),
    ..Look::DEFAULT
};
