//! A first visit to the web page looks right before its late bundles come.

use crate::player::Player;
use quadrille::content::Bundle;
use quadrille::ui::Figure;

#[test]
fn the_pictures_of_home_are_built_in() {
    for shape in &Player::new().output().shapes {
        if let Figure::Sprite { sprite, .. } = shape.figure {
            let name = sprite.name();
            assert!(
                !Bundle::Picture(name).exists(),
                "add {name} to HOME_PICTURES in tools/art, and run it"
            );
        }
    }
}
