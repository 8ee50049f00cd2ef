//! The Workshop, by gestures.

use crate::player::Player;
use quadrille::testing::app::{Effect, Event};
use quadrille::testing::ui::Key;

fn editing(game: &str) -> Player {
    let mut player = Player::new();
    player.press("Workshop");
    player.press(&format!("New {game} level"));
    player.press("An empty board");
    player
}

fn paint(player: &mut Player, cells: &str) {
    for stroke in cells.split(' ') {
        let (from, to) = stroke.split_once('-').unwrap_or((stroke, stroke));
        player.drag(1, player.cell(from), player.cell(to));
    }
    player.settle();
}

fn draft(player: &Player) -> String {
    player.app.store().drafts()[0].text.clone()
}

fn rows(player: &Player) -> Vec<String> {
    draft(player)
        .lines()
        .skip(3)
        .map(|row| Vec::from_iter(row.split_whitespace()).join(" "))
        .collect()
}

fn back(player: &mut Player) {
    player.key(Key::Back);
    player.settle();
}

fn opened(player: &mut Player, file: &[u8]) {
    player.send(&[Event::File(file.into())]);
    player.settle();
}

fn sent(player: &mut Player) -> String {
    player.press("Send");
    player.press("Share");
    let Some(Effect::Share { link, .. }) = player
        .effects
        .iter()
        .rfind(|it| matches!(it, Effect::Share { .. }))
    else {
        panic!("nothing was shared")
    };
    link.clone()
}

#[test]
fn a_stroke_paints_every_cell_and_its_mirror_and_is_one_undo() {
    let mut player = editing("Match 3");
    assert!(player.app.store().drafts().is_empty() && player.shows("Paint something"));
    player.press("Mirror: off");
    paint(&mut player, "b3-b5");
    assert_eq!(rows(&player)[2..5], ["? ?j ? ? ? ?j ?"; 3]);
    assert!(draft(&player).contains("goals=jelly") && player.shows("Can be won · "));
    paint(&mut player, "b4");
    assert_eq!(rows(&player)[3], "? ? ? ? ? ? ?");
    player.press("Undo");
    assert_eq!(rows(&player)[3], "? ?j ? ? ? ?j ?");
    player.press("Undo");
    assert!(!draft(&player).contains('j'));
    player.key(Key::Char('y'));
    let kept = draft(&player);
    player.relaunch();
    assert!(kept.contains('j') && draft(&player) == kept);
}

#[test]
fn a_fault_shows_on_its_cell_and_keeps_the_level_from_being_sent() {
    let mut player = editing("Link");
    assert!(player.shows("Can be won, with three stars"));
    player.press("Gate 1");
    paint(&mut player, "c3-d3");
    assert!(player.shows("This gate needs two keys") && player.shows("c3 Gate 1, needs mending"));
    player.press("Send");
    assert!(player.shows("Only a level that can be won is sent"));
    player.rest();
    player.press("Key 1");
    paint(&mut player, "a1 f1");
    assert!(player.shows("Can be won") && player.lacks("needs mending"));
}

#[test]
fn keys_alone_paint_and_name_a_level() {
    let mut player = editing("2048");
    // The focus begins on Try it, and the board is one stop for Tab.
    let first_cell = player.find("a1 ").unwrap().id;
    for _ in 0..30 {
        if player.output().focus != Some(first_cell) {
            player.key(Key::Tab);
        }
    }
    for key in [Key::Enter, Key::Arrow(1, 0), Key::Space] {
        player.key(key);
    }
    assert_eq!(rows(&player)[0], "2 2 . .");
    player.press("Details");
    player.press("Name");
    "two x"
        .chars()
        .for_each(|it| player.key(if it == ' ' { Key::Space } else { Key::Char(it) }));
    player.key(Key::Erase);
    player.key(Key::Compass(-1, 0, 'a'));
    assert!(draft(&player).contains("level 1: Two A\n"));
    (0..90).for_each(|_| player.key(Key::Char('z')));
    assert!(player.shows("at most 80 characters"));
    assert_eq!(
        draft(&player).lines().nth(1).unwrap().len(),
        "level 1: ".len() + 80
    );
}

#[test]
fn a_friend_plays_keeps_and_changes_a_level_and_sends_it_back() {
    let (mut maker, mut friend) = (editing("Blocks"), Player::new());
    paint(&mut maker, "a8-e8");
    maker.press("Diamond");
    paint(&mut maker, "c8");
    maker.follow(&["Details", "Name", "X", "Done", "Back"]);
    let link = sent(&mut maker);
    for _ in 0..2 {
        friend.send(&[Event::Open(link.clone())]);
        friend.settle();
    }
    friend.skip_news();
    while friend.can_go_back() {
        friend.key(Key::Back);
    }
    friend.press("X, ");
    friend.skip_news();
    friend.win();
    friend.rest();
    assert!(friend.app.store().drafts().len() == 1 && friend.app.store().drafts()[0].is_friends);
    friend.press("Open in the Workshop");
    paint(&mut friend, "h1");
    let changed = sent(&mut friend);
    maker.send(&[Event::Open(link), Event::Open(changed)]);
    maker.settle();
    assert!(maker.game().board().starts_with(".,.,.,.,.,.,.,1/"));
    assert_eq!(maker.app.store().drafts().len(), 2);
}

#[test]
fn back_from_a_try_leads_to_its_draft() {
    let mut player = editing("Link");
    paint(&mut player, "a1-b1");
    player.press("Try it");
    assert!(player.game().board().starts_with(".,.,"));
    back(&mut player);
    assert!(player.shows("Try it") && player.shows("a1 Gap"));
    back(&mut player);
    assert!(player.shows("My level, Link"));
}

#[test]
fn the_makers_own_win_proves_a_level_that_the_search_cannot() {
    let mut player = Player::new();
    // No search aims at a score, and the shortest win has too little.
    opened(
        &mut player,
        b"level 1: Greedy\ngoals=tile:8 moves=5 stars=8,12\n4 4 .\n2 . .\n. . 2",
    );
    assert!(player.shows("Win it yourself"));
    player.press("Try it");
    player.skip_news();
    player.press("Menu");
    assert!(player.lacks("Share") && player.lacks("Race"));
    back(&mut player);
    for mv in ["down", "up"] {
        player.make(mv);
        player.settle();
    }
    while !player.game().standing().status.is_over() {
        player.win();
    }
    player.rest();
    assert!(player.shows("Your win proves this level"));
    player.press("Back to the Workshop");
    assert!(
        player.shows("Can be won · 5 moves") && draft(&player).contains("solution=down,up"),
        "{:?} {}",
        player.labels(),
        draft(&player)
    );
}

#[test]
fn a_file_opens_in_any_ordinary_form_and_its_name_stays_text() {
    let name = "<b>{0} & 狐</b> = 100%";
    let file = format!(
        "// Mine\nlevel 7: {name}\nkinds=5 goals=jelly\n{}",
        "? ?j ? ?j ?\n".repeat(5)
    );
    let loud = file
        .replace("kinds=5 goals=jelly", "KINDS = 5\t Goals=JELLY")
        .replace("?j ", " ?J\t")
        .replace("level", "  LEVEL");
    let wide = Vec::from_iter(
        format!("\u{feff}{file}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let mut player = Player::new();
    for form in [
        file.clone().into_bytes(),
        file.replace('\n', "\r\n").into(),
        file.replace('\n', "\r").into(),
        format!("\u{feff}{loud}").into(),
        wide,
    ] {
        opened(&mut player, &form);
        assert!(player.shows("Can be won · "), "{:?}", player.labels());
        assert!(player.app.store().drafts().len() == 1 && draft(&player).contains(name));
    }
    player.press("Details");
    player.press("Save as a file");
    let Some(Effect::Export { text, .. }) = player.effects.last().cloned() else {
        panic!("nothing was saved")
    };
    assert!(text.contains("moves=") && text.contains("stars="));
    let mut other = Player::new();
    opened(&mut other, text.as_bytes());
    let link = sent(&mut other);
    player.send(&[Event::Open(link)]);
    player.settle();
    assert!(player.shows(name));
}

#[test]
fn a_faulty_or_huge_file_is_refused_with_its_cause_and_adds_nothing() {
    let good = "level 1: Good\ngoals=single\n2 2 .\n. . .\n. . .\n";
    for (file, cause) in [
        (
            format!("{good}level 2: Bad\ngoals=single\n2 2 .\n. 3 .\n. . .\n"),
            "Line 9: at b2, '3' is not a 2048 tile",
        ),
        (format!("game chess\n{good}"), "'chess' is not a game"),
        (
            good.replace("Good", &"x".repeat(81)),
            "at most 80 characters",
        ),
        (good.repeat(257), "at most 256 levels"),
        (format!("{good}{}", "// padding\n".repeat(100_000)), "1 MiB"),
    ] {
        let mut player = Player::new();
        opened(&mut player, file.as_bytes());
        assert!(
            player.shows(cause) && player.app.store().drafts().is_empty(),
            "{cause}: {:?}",
            player.labels()
        );
    }
}

#[test]
fn a_surprise_is_played_from_a_games_modes_and_can_be_changed() {
    let mut player = Player::new();
    player.open_modes("2048");
    player.press("Surprise me");
    player.press("Easy");
    let board = player.game().board();
    player.choose("Open in the Workshop");
    assert_eq!(rows(&player).join("/").replace(' ', ","), board);
    assert!(player.shows("Can be won · "));
}

#[test]
fn back_from_a_surprise_retraces_the_way_through_the_workshop() {
    let mut player = Player::new();
    player.follow(&["Workshop", "Surprise me", "Gentle"]);
    player.skip_news();
    for place in ["Gentle", "Make a level", "Journey"] {
        player.press("Back");
        assert!(player.shows(place), "{place}: {:?}", player.labels());
    }
}

#[test]
fn undo_outlasts_a_try_leaves_the_name_alone_and_a_shrunk_board_gets_its_cells_back() {
    let mut player = Player::new();
    player.follow(&["Workshop", "New 2048 level", "An empty board"]);
    assert!(
        player.shows("Make 16 · There isn’t enough here"),
        "{:?}",
        player.labels()
    );
    player.drag(1, player.cell("a1"), player.cell("d1"));
    player.drag(1, player.cell("a2"), player.cell("d2"));
    player.rest();
    let painted = draft(&player);
    for step in ["Previous: Columns", "Next: Columns"] {
        player.follow(&["Details", step, "Back"]);
    }
    assert_eq!(draft(&player), painted);
    player.follow(&["Details", "Name", "X", "Done", "Back", "Try it"]);
    player.rest();
    player.press("Back");
    let named = draft(&player);
    player.follow(&["Undo"; 4]);
    assert!(
        player.shows("a1 Empty") && player.labels().contains(&"X".into()),
        "{:?}",
        player.labels()
    );
    player.follow(&["Redo"; 4]);
    assert_eq!(draft(&player), named);
}

#[test]
fn painting_on_a_friends_level_changes_a_copy() {
    let mut player = Player::new();
    let mut store = crate::player::open_store(&player.memory, 5);
    let text = "game 2048\nlevel 1: Theirs\ngoals=tile:4 moves=3\n2 2 .\n. . .\n. . .\n";
    let id = store.add_draft(text, true);
    player.relaunch();
    player.follow(&["Workshop", "Theirs", "Change a copy"]);
    player.tap(player.cell("c3"));
    let kept = player.app.store().draft(id).unwrap();
    assert!(kept.is_friends && kept.text == text && player.app.store().drafts().len() == 2);
}
