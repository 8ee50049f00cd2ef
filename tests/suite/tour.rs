//! A walk through every screen, for the tests of what they show and for `tools/examples/gallery`.

use crate::player::Player;
use quadrille::testing::app::{Event, System};
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::content::{course, World};
use quadrille::testing::rules::{Game, Status};
use quadrille::testing::store::{code, Help, Memory};
use quadrille::testing::ui::{Key, Language, Phase, Strings, Vec2};

/// Calls `look` with each screen's name, once it is at rest.
pub fn walk(size: Vec2, system: System, mut look: impl FnMut(&str, &mut Player)) {
    let strings = Strings::new(Language::for_locale(&system.locale));
    let player = &mut Player::on(Memory::default(), size, system);
    let mut see = |name: &str, player: &mut Player| {
        player.rest();
        look(name, player);
    };
    let deal = |game: &str, keys: &str| -> Box<dyn Game> {
        catalog::find(game).unwrap().ruleset.deal(keys, 3).unwrap()
    };
    let back = |player: &mut Player| {
        player.key(Key::Back);
        player.settle();
    };
    bring_on_easy_to_see(player);
    see("the offer of Easy to see", player);
    back(player);
    see("home, new", player);
    player.press_word("home.begin");
    see("a first level", player);
    player.win();
    see("a first win", player);
    player.go_home();
    for ruleset in GAMES.iter().map(|kind| kind.ruleset) {
        let name = ruleset.name;
        player.open(&*deal(name, &ruleset.classic().to_string()));
        see(&format!("{name}, lesson"), player);
        (0..if name == "2048" { 40 } else { 4 }).for_each(|n| player.make_any(n * n));
        player.rest();
        player.press_word("button.hint");
        see(&format!("{name}, hint"), player);
        player.press_word("hint.why");
        see(&format!("{name}, a hint's reason"), player);
        player.choose_word("title.rules");
        see(&format!("{name}, rules"), player);
        back(player);
        player.choose_word("button.other-modes");
        see(&format!("{name}, modes"), player);
        if name == "link" {
            player.press_word("modes.make-custom");
            see("link, custom", player);
        }
    }
    for (name, keys) in [
        ("link", "level=47"),
        ("link", "size=32x20 kinds=24"),
        ("match3", "level=110"),
        ("match3", "level=120"),
        ("2048", "level=40"),
        ("2048", "sprint=60"),
        ("blocks", "level=45"),
    ] {
        player.open(&*deal(name, keys));
        see(&format!("{name}, {keys}"), player);
        player.skip_news();
        see(&format!("{name}, {keys}, once introduced"), player);
    }
    player.press_word("play.explain-meters");
    see("the meters explained", player);
    player.open(&*deal("match3", "level=120"));
    player.touch(1, Phase::Down, player.cell("d4"));
    player.pause(1.0);
    player.touch(1, Phase::Cancel, Vec2::ZERO);
    see("a thing's rule", player);
    player.choose_word("title.rules");
    see("the rules of a late board", player);
    player.open(&*deal("link", "rush=on"));
    player.make_any(0);
    player.press_word("button.pause");
    see("link, rush in a pause", player);
    let huge = "2,4,8,16,32,64,128,256/512,1024,2048,4096,8192,16384,32768,65536/131072,262144,1048576,16777216,1073741824,34359738368,1099511627776,.";
    player.open(
        &*GAMES[2]
            .ruleset
            .setup(&format!("{huge}{}", "/.,.,.,.,.,.,.,.".repeat(5)), "", 0)
            .unwrap(),
    );
    see("2048, large numbers", player);
    player.open(&*GAMES[0].ruleset.setup("1,2/2,1", "", 0).unwrap());
    see("link, stuck", player);
    player.sit_down(deal("match3", "level=1"));
    player.win();
    see("match3, won", player);
    player.press_word("result.show-board");
    see("match3, final board", player);
    for seed in 0..4 {
        let mut game = GAMES[2].ruleset.deal("", seed).unwrap();
        while let Some(&mv) = game.moves().first() {
            game.play(mv).unwrap();
        }
        let last = game.move_text(game.record().moves[game.turn() - 1]);
        game.undo().unwrap();
        player.sit_down(game);
        player.make(&last);
        player.rest();
    }
    see("2048, over", player);
    player.press_word("title.top-ten");
    see("the top ten", player);
    player.sit_down(
        GAMES[2]
            .ruleset
            .setup("1024,1024,.,./.,.,.,./.,.,.,./.,.,.,.", "", 0)
            .unwrap(),
    );
    player.make("left");
    see("2048 is made", player);
    player.sit_down(deal("match3", "level=12"));
    see("a level with its stars", player);
    player.press_word("play.explain-prizes");
    see("the stars explained", player);
    player.press_word("play.explain-prizes");
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    see("match3, lost", player);
    back(player);
    see("map", player);
    player.press_word("map.overview");
    see("all worlds", player);
    player.press_word("world.castle");
    see("map, further on", player);
    player.press(strings.get("map.village").split('{').next().unwrap());
    see("a bare village", player);
    let last = catalog::path()
        .iter()
        .rfind(|stage| stage.world == World::Meadow)
        .unwrap();
    player.sit_down(deal(last.game, &format!("level={}", last.level)));
    player.win();
    see("end of a world", player);
    player.open(&*deal("blocks", "daily=2026-12-25"));
    while player.game().standing().status == Status::Playing {
        player.make_any(7 * player.game().turn());
    }
    see("blocks, lost", player);
    player.press_word("button.menu");
    see("menu", player);
    back(player);
    for key in ["title.review", "button.share", "button.more"] {
        player.choose_word(key);
        see(key, player);
        back(player);
    }
    player.choose_word("title.replay");
    see("replay", player);
    back(player);
    for (name, keys, moves) in [
        ("link", "level=60", 99),
        ("match3", "level=30", 12),
        ("2048", "", 90),
    ] {
        let mut game = deal(name, keys);
        while game.standing().status == Status::Playing && game.turn() < moves {
            let legal = game.moves();
            game.play(legal[7 * game.turn() % legal.len()]).unwrap();
        }
        player.sit_down(game);
        player.choose_word("title.review");
        see(&format!("{name}, review"), player);
        if name == "2048" {
            player.press_word("review.show-why");
            see("2048, review played out", player);
        }
        back(player);
    }
    player.go_home();
    see("home", player);
    player.press_word("tab.journey");
    see("journey", player);
    player.visit(player.word("title.train"));
    see("train", player);
    player.press_word("train.start");
    see("a mistake as a drill", player);
    back(player);
    for name in GAMES.iter().map(|kind| kind.ruleset.name) {
        player.press_word(&format!("game.{name}"));
        player.press_word(&format!(
            "course.{name}.{}",
            course(name).next().unwrap().idea
        ));
        see(&format!("{name}, drill"), player);
        back(player);
    }
    back(player);
    daily_and_race(player, &mut see);
    player.press_word("tab.you");
    see("you", player);
    for key in [
        "title.history",
        "title.stats",
        "title.collection",
        "title.players",
        "title.settings",
        "setting.language",
        "title.about",
    ] {
        if player.find(player.word(key)).is_none() {
            player.press_word("title.settings");
        }
        player.press_word(key);
        see(key, player);
        let question = match key {
            "title.history" => Some(strings.fill("history.delete", &[&"2048"])),
            "title.players" => Some(strings.get("players.afresh").into()),
            _ => None,
        };
        if let Some(label) = question {
            player.press(&label);
            see(&format!("{key}, question"), player);
            back(player);
        }
        back(player);
    }
    player.go_home();
    player.send(&[Event::Key(Key::Char('?'))]);
    see("keys", player);
    back(player);
    workshop(player, &mut see);
    medley(player, &mut see);
    players_and_trouble(player, &mut see);
}

/// From Home, and back there.
fn workshop(player: &mut Player, see: &mut impl FnMut(&str, &mut Player)) {
    let back = |player: &mut Player| {
        player.key(Key::Back);
        player.settle();
    };
    player.press_word("workshop.title");
    see("the workshop, empty", player);
    for (kind, level) in GAMES.iter().zip([74, 70, 36, 87]) {
        let name = kind.ruleset.name;
        let of_game = |player: &Player| {
            player
                .word("workshop.new-of")
                .replace("{0}", player.word(&format!("game.{name}")))
        };
        player.press(&of_game(player));
        if name == "link" {
            see("how to begin a level", player);
        }
        player.press_word("workshop.from-nothing");
        player.drag(1, player.cell("b2"), player.cell("d2"));
        see(&format!("{name}, a first stroke"), player);
        back(player);
        player.press(&of_game(player));
        player.press_word("workshop.from-path");
        if name == "link" {
            see("the levels to copy", player);
        }
        player.press_word(&format!("level.{name}.{level}"));
        player.press_word("workshop.mirror-off");
        see(&format!("{name}, a copied level"), player);
        player.press_word("workshop.details");
        see(&format!("{name}, a level's goals"), player);
        if name == "match3" {
            player.press_word("workshop.add-goal");
            see("goals to add", player);
            back(player);
            player.press_word("workshop.name");
            see("a level's name", player);
            back(player);
        } else if name == "blocks" {
            player.press(&player.word("workshop.pieces-listed").replace("{0}", "8"));
            see("a puzzle's pieces", player);
            back(player);
        }
        back(player);
        if name == "blocks" {
            player.press_word("workshop.send");
            see("sending a level", player);
            back(player);
            player.press_word("workshop.try");
            player.win();
            see("a made level, won", player);
            player.press_word("workshop.back-to");
        }
        back(player);
    }
    see("the workshop", player);
    player.press_word("surprise.title");
    see("surprise me", player);
    player.press_word("difficulty.3");
    see("a surprise", player);
    player.send(&[Event::Open(
        "level 1: Ragged\ngoals=single\n2 2 2\n2 2\n2 2 2".into(),
    )]);
    see("a file that was not opened", player);
    back(player);
    player.go_home();
}

/// From Home, and back there.
fn medley(player: &mut Player, see: &mut impl FnMut(&str, &mut Player)) {
    player.press_word("game.medley");
    see("a medley's first board", player);
    for choice in ["medley.hard", "medley.gentle"] {
        player.skip_news();
        player.win();
        see("a medley's choice", player);
        let card = player
            .labels()
            .into_iter()
            .find(|it| it.contains(&format!("· {}", player.word(choice))))
            .unwrap();
        player.press(&card);
    }
    player.skip_news();
    player.make_any(0);
    see("a medley's third board", player);
    while player.lacks_button("button.play-again") {
        let is_choosing = player.shows(player.word("medley.choose"));
        if is_choosing {
            player.key(Key::Enter);
            player.settle();
        }
        player.press_word("button.menu");
        let key = if player.shows(player.word("medley.end")) {
            "medley.end"
        } else {
            "medley.give-up"
        };
        player.press_word(key);
        if key == "medley.end" {
            see("the question before ending a medley", player);
        }
        player.press_word(key);
        player.rest();
    }
    see("a medley's end", player);
    player.go_home();
}

/// From Home.
fn players_and_trouble(player: &mut Player, see: &mut impl FnMut(&str, &mut Player)) {
    for (kind, keys) in GAMES.iter().zip(["level=9", "moves=30"]) {
        player.open(&*kind.ruleset.deal(keys, 1).unwrap());
    }
    player.make_any(0);
    player.choose_word("title.review");
    see("a question before moves are shown", player);
    player.go_home();
    see("home, with friends' games", player);
    for key in ["tab.you", "title.players", "players.add"] {
        player.press_word(key);
    }
    see("a new player", player);
    let owl = player.word("face.owl").to_lowercase();
    let labels = player.labels();
    player.press(
        labels
            .iter()
            .find(|label| label.to_lowercase() == owl)
            .unwrap(),
    );
    bring_on_easy_to_see(player);
    player.key(Key::Back);
    see("home, on a shared device", player);
    player.memory.is_full.set(true);
    for key in ["tab.you", "title.players"] {
        player.press_word(key);
    }
    see("players", player);
    player.go_home();
    for key in ["title.settings", "settings.trouble"] {
        player.press_word(key);
    }
    see("trouble", player);
}

/// From a tab, and back to one.
fn daily_and_race(player: &mut Player, see: &mut impl FnMut(&str, &mut Player)) {
    let back = |player: &mut Player| {
        player.key(Key::Back);
        player.rest();
    };
    player.press_word("tab.daily");
    see("daily, new", player);
    player.press_word("game.link");
    see("link, daily", player);
    player.win();
    see("link, daily won", player);
    player.choose_word("button.race");
    see("race menu", player);
    player.press_word("race.invite");
    see("invitation", player);

    let ruleset = GAMES[1].ruleset;
    let mut ghost = ruleset.deal("daily=2026-12-24", 0).unwrap();
    while let Some(&mv) = ghost.moves().last() {
        ghost.play(mv).unwrap();
    }
    player.send(&[Event::Open(code::of_race(
        &*ghost,
        Help::Assisted,
        &ruleset,
    ))]);
    see("race", player);
    (0..12).for_each(|n| player.make_any(n));
    see("race, under way", player);
    while !player.game().standing().status.is_over() {
        player.make_any(0);
    }
    see("race, over", player);
    player.press_word("race.side-by-side");
    player.press_word("button.step-on");
    see("side by side", player);
    player.go_home();
    player.press_word("tab.daily");
    see("daily", player);
    player.press_word("title.calendar");
    see("calendar", player);
    back(player);
    for name in ["match3", "2048"] {
        player.press_word(&format!("game.{name}"));
        player.skip_news();
        player.press_word("button.hint");
        player.win();
        player.go_home();
        player.press_word("tab.daily");
    }
    assert!(player.shows(player.word("done.friday")));
    see("the day's card", player);
}

/// Each player is made the offer once, so one that is brought on cannot interrupt the walk later.
fn bring_on_easy_to_see(player: &mut Player) {
    let text_scale = std::mem::replace(&mut player.system.text_scale, 2.0);
    player.send(&[]);
    player.system.text_scale = text_scale;
    player.send(&[]);
}
