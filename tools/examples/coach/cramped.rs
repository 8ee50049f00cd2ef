//! Small Link boards filled by lot. On a fair deal nearly every pair wins, so a drill there would ask nothing.

use quadrille::testing::rules::Rng;

const SIZES: [(usize, usize); 4] = [(4, 4), (4, 5), (5, 4), (5, 5)];

#[derive(Clone, Copy)]
pub enum Twist {
    None,
    Gravity,
    Ice,
    Gates,
    Rescue,
}

/// Plain boards come first, so that an idea which needs no twist is taught without one.
pub const TWISTS: [Twist; 5] = [
    Twist::None,
    Twist::Gravity,
    Twist::Ice,
    Twist::Gates,
    Twist::Rescue,
];

/// A full board and its keys, as `setup` takes them. It may well be lost.
pub fn link_board(twist: Twist, rng: &mut Rng) -> (String, String) {
    let (width, height) = SIZES[rng.below(SIZES.len())];
    let mut cells = vec!["#".to_string(); rng.below(5)];
    let mut keys = String::new();
    let mut frozen = 0;
    match twist {
        Twist::None => {}
        Twist::Gravity => keys = "gravity=down".into(),
        Twist::Ice => frozen = 2 + rng.below(3),
        Twist::Gates => cells.extend(["k1", "k1", "g1", "g1"].map(String::from)),
        Twist::Rescue => keys = format!("goals=fox moves={}", 2 + rng.below(3)),
    }
    let pairs = (width * height - cells.len()) / 2;
    let kinds = pairs / 2 + rng.below(3);
    let mut tiles = Vec::from_iter((0..2 * pairs).map(|it| (1 + it / 2 % kinds).to_string()));
    rng.shuffle(&mut tiles);
    tiles[..frozen].iter_mut().for_each(|tile| tile.push('i'));
    cells.extend(tiles);
    cells.resize(width * height, "#".into());
    rng.shuffle(&mut cells);
    let rows = Vec::from_iter(cells.chunks(width).map(|row| row.join(",")));
    (rows.join("/"), keys)
}
