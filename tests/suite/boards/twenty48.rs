use super::rig::{self, Rig};
use crate::player::Player;
use quadrille::testing::app::Event;
use quadrille::testing::ui::{Figure, Phase, Rect, Scheme, Shape, TileSet, Touch};

fn is_number(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// A full board of different neighbours, but for two tiles of `value` in its second row.
fn crowded(side: usize, value: u64) -> String {
    let tile = |x: usize, y: usize| [2, 4, 8][(x + 2 * y) % 3];
    let row = |y| Vec::from_iter((0..side).map(|x| tile(x, y)));
    let mut rows = Vec::from_iter((0..side).map(row));
    rows[1][1] = value;
    rows[1][2] = value;
    crate::board_of(&rows)
}

#[test]
fn words_never_hide_a_number() {
    let landscape = Rect::new(300.0, 6.0, 500.0, 378.0);
    for (side, value, calm, area) in [
        (4, 128, true, landscape),
        (6, 16, false, landscape),
        (4, 128, true, rig::PHONE),
        (5, 128, true, rig::PHONE),
        (8, 128, true, rig::PHONE),
        (4, 128, false, rig::PHONE),
        (8, 16, false, rig::PHONE),
    ] {
        let mut rig = Rig::at("2048", &crowded(side, value), "");
        rig.style.calm = calm;
        rig.area = area;
        rig.frame();
        rig.play("left");
        let mut words_seen = 0;
        for shapes in rig.film() {
            let (numbers, words): (Vec<_>, Vec<_>) = rig::texts(&shapes)
                .into_iter()
                .partition(|(text, _)| is_number(text));
            for (word, over) in words {
                words_seen += 1;
                for (number, under) in &numbers {
                    let hidden = over.rect.intersection(under.rect.scaled(0.8));
                    assert!(hidden.is_empty(), "{side}: {word} hides {number}");
                }
            }
        }
        assert!(words_seen > 0);
    }
}

#[test]
fn a_slide_overshoots_a_little_and_is_over_in_about_a_tenth_of_a_second() {
    let mut rig = Rig::at("2048", ".,.,8/.,.,./.,.,.", "");
    let home = rig.cell("a1");
    rig.play("left");
    let beyond = |shapes: &Vec<Shape>| {
        let texts = rig::texts(shapes);
        let (_, eight) = texts.iter().find(|(text, _)| *text == "8").unwrap();
        (home.centre().x - eight.rect.centre().x) / home.w
    };
    let way: Vec<f32> = rig.film().iter().map(beyond).collect();
    let furthest = way.iter().copied().fold(f32::MIN, f32::max);
    assert!((0.02..0.1).contains(&furthest), "{way:?}");
    assert!(way[0] < -0.5 && way[7].abs() < 0.001, "{way:?}");
}

#[test]
fn a_merge_grows_with_its_tile_and_most_for_a_new_largest() {
    let splendour = |board: &str| {
        let mut rig = Rig::at("2048", board, "");
        rig.play("left");
        rig::splendour(&rig.film())
    };
    let grades = [
        splendour("2,2,./.,.,./512,.,."),
        splendour("16,16,./.,.,./512,.,."),
        splendour("128,128,./.,.,./512,.,."),
        splendour("128,128,./.,.,./4,.,."),
    ];
    assert!(grades.is_sorted_by(|a, b| a < b), "{grades:?}");
}

#[test]
fn every_number_reads_on_every_set() {
    // The middle of a set's picture is at least this bright, and its tile's colour is multiplied by it.
    const FACE: f32 = 0.88;
    for set in [None, Some(TileSet::Timber), Some(TileSet::Lantern)] {
        for rank in 1..=40 {
            let mut rig = Rig::at("2048", &format!("{},.,./.,.,./.,.,.", 1u64 << rank), "");
            rig.style.tile_set = set;
            rig.style.scheme = Scheme::Dark;
            rig.frame();
            let middle = rig.cell("a1").centre();
            let mut stack = rig
                .shapes
                .iter()
                .rev()
                .filter(|it| it.rect.contains(middle));
            let number = stack.next().unwrap();
            let face = stack
                .find(|it| !matches!(it.figure, Figure::Rounded { stroke, .. } if stroke > 0.0))
                .unwrap();
            assert_eq!(matches!(face.figure, Figure::Sprite { .. }), set.is_some());
            let shaded = face
                .color
                .mix(quadrille::testing::ui::Color::BLACK, 1.0 - FACE);
            for paper in [face.color, shaded] {
                assert!(number.color.contrast(paper) >= 3.0, "{set:?} 2^{rank}");
            }
        }
    }
}

#[test]
fn without_arrow_buttons_a_screen_reader_can_slide_and_a_tap_cannot() {
    let mut rig = Rig::at("2048", ".,.,./.,2,./.,.,.", "");
    assert!(rig::sprites(&rig.shapes, "arrow").is_empty());
    for direction in ["left", "up", "down", "right"] {
        let at = rig.control(&format!("Slide {direction}")).rect.centre();
        assert_eq!(rig.tap(at), None);
        rig.touch(Touch::FOCUS, Phase::Down, at);
        let mv = rig.touch(Touch::FOCUS, Phase::Up, at).unwrap();
        assert_eq!(rig.game.move_text(mv), direction);
    }
}

fn arrows(player: &Player) -> usize {
    rig::sprites(&player.output().shapes, "arrow").len()
}

#[test]
fn arrow_buttons_are_a_setting_and_never_show_in_a_replay() {
    let mut player = Player::new();
    player.open(&*crate::deal("2048", "size=6x6", 1));
    let id = player.find("Slide left").unwrap().id;
    player.send(&[Event::Activate(id)]);
    player.rest();
    assert_eq!((player.game().turn(), arrows(&player)), (1, 0));
    player.turn_on_arrows();
    assert_eq!(arrows(&player), 4);
    player.choose("Replay");
    assert!(player.shows("Move 1 of"));
    assert_eq!(arrows(&player), 0);
}
