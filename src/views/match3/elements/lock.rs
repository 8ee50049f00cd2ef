//! A lock is drawn over its fruit.

use super::Look;
use crate::ui::Color;
use crate::ui::Sprite;

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::LOCK, cell),
    crumbs: Color::hex(0x8d93b0),
    describe: |strings, _| strings.get("cell.locked").into(),
    tip: Some("new.lock"),
    picture: Some(Sprite::LOCK),
    ..Look::DEFAULT
};
