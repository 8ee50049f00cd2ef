//! What a village has gained, and what it wants next.

use crate::content::{Piece, World};
use crate::session::Village;
use crate::ui::Strings;

/// Fills one of the three forms of `key`: for a thing, for an animal, or for the host's crown.
fn about(strings: &Strings, key: &str, world: World, reward: usize, stars: u32) -> String {
    let (form, name) = match Piece::numbered(world, reward) {
        Some(piece) if piece.is_animal => ("animal", strings.get(&piece.name_key())),
        Some(piece) => ("thing", strings.get(&piece.name_key())),
        None => ("crown", ""),
    };
    strings.fill(&format!("{key}.{form}"), &[&stars, &name])
}

/// Tells of the village's newest reward, as in "You built the bridge!".
pub(crate) fn newest(strings: &Strings, village: &Village) -> Option<String> {
    let reward = village.built.checked_sub(1)?;
    Some(about(strings, "built", village.world, reward, 0))
}

/// Tells what comes next, as in "3 more stars build the bridge".
pub(crate) fn wanted(strings: &Strings, village: &Village) -> String {
    match village.stars_wanted() {
        None => strings.get("wanted.nothing").into(),
        Some(0) => {
            let key = Piece::numbered(village.world, village.built).map(Piece::name_key);
            strings.fill(
                "wanted.any-win",
                &[&strings.get(key.as_deref().unwrap_or("village.crown"))],
            )
        }
        Some(stars) => about(strings, "wanted", village.world, village.built, stars),
    }
}
