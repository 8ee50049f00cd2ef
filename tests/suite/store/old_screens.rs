//! Finds on today's screens what the screens of an earlier release showed. A sample's
//! `screens.txt` has a line for each label: the way to its screen, a tab, and the label.

use crate::player::{place_of, Player};

/// What a release said, and what says the same today.
const REWORDED: &[(&str, &str)] = &[
    ("Link, Classic", "Link, Small"),
    ("of 32 earned", "of 44 earned"),
    ("30 moves", "Score Attack"),
    ("Unassisted:", "Best unaided:"),
    ("Streak / most:", "Win streak / most:"),
    (
        "positions from your games are ready",
        "mistakes are ready for another try",
    ),
    (
        "Accuracy in the games you reviewed.",
        "How well you played.",
    ),
    ("Drills right at the first try.", "Right first time."),
    (
        "Bars are recent scores. Hollow ones had undo or help.",
        "Each bar is a recent score. Hollow bars had an undo or other help.",
    ),
    (
        "Clear a board with clockwise gravity.",
        "Clear a Link board where gravity turns clockwise.",
    ),
    (
        "Set off five waves with one swap.",
        "Set off five matches, one after another, with one swap.",
    ),
    ("Clear 30 cells in one wave.", "Clear 30 cells at once."),
    (
        "Finish one daily puzzle for each day of a month to win its cup.",
        "Finish one daily puzzle for each day of a month to win its trophy.",
    ),
];

/// Checks every line of a sample. `correct` gives what a label ought to have said, or `None` if it
/// no longer holds.
pub fn assert_all_found(player: &mut Player, screens: &str, correct: fn(&str) -> Option<String>) {
    let lines = screens.lines().map(|line| line.split_once('\t').unwrap());
    let lines = lines.filter_map(|(way, label)| todays_place(way, &correct(label)?));
    for page in Vec::from_iter(lines).chunk_by(|a, b| a.0 == b.0) {
        let way = &page[0].0;
        player.go_home();
        match way.strip_prefix("Map of ") {
            Some(game) => player.open_map(game),
            None => player.follow(&Vec::from_iter(way.split_terminator('>'))),
        }
        let mut labels = match way.as_str() {
            "You>History" => player.scrolled_labels(),
            _ => labels_of_page(player),
        };
        // Settings are now grouped, the days come after the games, and a map before its level.
        // The nearest achievements come first.
        let is_ordered = !["You>Settings", "Daily", "You>Collection"].contains(&way.as_str())
            && !way.starts_with("Map of");
        for (_, expected) in page {
            let is_it = |label: &String| {
                let label = label.replace(" · a friend’s", "");
                let rest = label.strip_prefix(expected.as_str());
                rest.is_some_and(|rest| {
                    ["", " ✓"].contains(&rest) && way != "You>Settings"
                        || rest.is_empty()
                        || rest.starts_with([',', ':'])
                        || rest.starts_with(" · ") && way == "Daily"
                        || rest.starts_with(' ') && expected.ends_with("Not yet earned.")
                })
            };
            let Some(place) = labels.iter().position(is_it) else {
                panic!("{way} lacks {expected}, or has it out of order: {labels:?}");
            };
            if is_ordered {
                labels.drain(..=place);
            }
        }
    }
}

/// A map has a page for each world.
fn labels_of_page(player: &mut Player) -> Vec<String> {
    let can_turn =
        |player: &Player, way: &str| player.find(way).is_some_and(|button| button.enabled);
    while can_turn(player, "Previous world") {
        player.press("Previous world");
    }
    let mut labels = Vec::from_iter(player.marked_labels());
    while can_turn(player, "Next world") {
        player.press("Next world");
        labels.extend(player.marked_labels());
    }
    let stars = labels.iter().filter_map(|it| {
        it.strip_prefix("Village, ")?
            .split(' ')
            .next()?
            .parse::<u32>()
            .ok()
    });
    labels.push(format!("{} stars in all", stars.sum::<u32>()));
    labels
}

/// A map counts the stars of one world, so `labels_of_page` adds them up.
fn on_map(game: &str, label: &str) -> String {
    match label.split(' ').next().unwrap().parse::<u32>() {
        Ok(stars) => format!("{stars} stars in all"),
        Err(_) => format!("{game}, {label}"),
    }
}

/// Returns the way to the screen that tells the same today, and its words there. It is `None` for a
/// label that only led somewhere, and so told nothing of the player.
fn todays_place(way: &str, label: &str) -> Option<(String, String)> {
    let only_leads = ["Menu", "Play", "Daily", "Train"].contains(&label)
        || label.starts_with("You, ")
        || label.ends_with(": levels and modes")
        || label.starts_with("Previous: ")
        || label.starts_with("Next: ");
    if only_leads {
        return None;
    }
    let label = in_todays_words(way, label);
    let (way, label) = match way {
        "" => place_of_card(label)?,
        "Today’s four" => ("Daily".into(), label.replace(" · Won", "")),
        "Menu>Settings" | "You>Settings" => ("You>Settings".into(), setting(&label)),
        "Menu>Achievements" => ("You>Collection".into(), label),
        "History" | "Train" => (format!("You>{way}"), label),
        _ if way.starts_with("Statistics") => (format!("You>{way}"), label),
        _ => match way.strip_suffix(": levels and modes>Levels") {
            Some(game) => (format!("Map of {game}"), on_map(game, &label)),
            None => (way.into(), label),
        },
    };
    Some((way, label))
}

/// What Home told of each game's levels is now on the Journey tab. The Daily tab tells of each of
/// today's four, and the samples hold its rows too.
fn place_of_card(label: String) -> Option<(String, String)> {
    Some(match label.split_once(", ") {
        _ if label.starts_with("Today’s") && !label.starts_with("Today’s four") => return None,
        Some((map, stars)) if map.starts_with("Map of") => (map.into(), on_map("", stars)),
        Some((game, place)) if place.starts_with("The ") => {
            (format!("Map of {game}"), label.clone())
        }
        _ => (String::new(), label.replace("Continue · ", "Go on · ")),
    })
}

/// Steppers have become switches and rows of choices, which `Player::marked_labels` ticks.
fn setting(label: &str) -> String {
    let Some((name, value)) = label.split_once(": ") else {
        return label.into();
    };
    let switch = |name: &str, is_on: bool| format!("{name}{}", if is_on { " ✓" } else { "" });
    match (name, value) {
        ("Language", "System") => "Language: English".into(),
        ("Scenery", _) => switch(name, value == "Worlds"),
        ("Motion", _) => switch("Less motion", value == "Reduced"),
        ("Hand", _) => switch("Left hand", value == "Left"),
        ("Clock", _) => switch("Show the clock", value == "On"),
        (_, "On" | "Off") => switch(name, value == "On"),
        ("Volume", _) => format!("Effects: {value} ✓"),
        ("Animation", _) => format!("Animation speed: {value} ✓"),
        _ => format!("{name}: {} ✓", value.replace("System", "Auto")),
    }
}

/// The campaigns now have more stars to give, and a level goes by its place.
fn in_todays_words(way: &str, label: &str) -> String {
    let reword = |label: String, (old, new): &(&str, &str)| label.replace(old, new);
    let mut label = REWORDED.iter().fold(label.to_string(), reword);
    if way.ends_with("Statistics>Match 3") && label == "Classic" {
        label = "Zen".into();
    }
    if label.contains(", Daily, ") {
        label = label
            .replace("· Ended", "· Finished")
            .replace("· Won", "· Finished");
    }
    for (game, before, now) in [
        ("Link", 180, 288),
        ("Match 3", 360, 552),
        ("Blocks", 180, 288),
    ] {
        if !way.starts_with(game) && !label.starts_with(game) {
            continue;
        }
        label = label.replace(&format!("of {before} stars"), &format!("of {now} stars"));
        for level in 1..=30 {
            let place = place_of(&game.replace(' ', "").to_lowercase(), level);
            label = label.replace(&format!("Level {level},"), &format!("{place},"));
        }
    }
    label
}
