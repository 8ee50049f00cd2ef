//! Cargo is a pot of honey.

use super::Look;

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite("cargo", cell.scaled(0.88)),
    describe: |strings, _| strings.get("face.cargo").into(),
    tip: Some("new.cargo"),
    picture: Some("cargo"),
    ..Look::DEFAULT
};
