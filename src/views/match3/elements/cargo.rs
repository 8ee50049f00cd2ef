//! Cargo is a pot of honey.

use super::Look;
use crate::ui::{Sound, Sprite};

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::CARGO, cell),
    sound: |_| Sound::Cargo,
    describe: |strings, _, _| strings.get("face.cargo").into(),
    tip: Some("new.cargo"),
    picture: Some(Sprite::CARGO),
    ..Look::DEFAULT
};
