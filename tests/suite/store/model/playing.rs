//! Opening, playing and deleting games, in the window and in the model alike.

use super::attempt::{Attempt, Step, Whose};
use super::device::Device;
use super::labels::{self, title};
use super::shelf::Lead;
use super::tour::{self};
use crate::player::place_of;
use quadrille::testing::app::Event;
use quadrille::testing::catalog;
use quadrille::testing::rules::{Direction, Game, LevelId, Mode};
use quadrille::testing::store::{code, Help};
use quadrille::testing::ui::Key;

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Continue,
    /// 2048's card on Home.
    Classic,
    /// 2048 on 3 × 3, which soon ends. The way to it leads through the Classic and Custom.
    Tiny,
    Level(&'static str, u32),
    Daily(&'static str),
    FriendsCard,
    /// Any row.
    History,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Deal,
    Race,
    WholeGame,
}

impl Device {
    pub fn open(&mut self, way: Way) {
        let shelf = self.shelf.clone();
        let lead = match way {
            Way::Continue => {
                self.go(&[&labels::large_card(&shelf)]);
                shelf.lead_of_continue().1
            }
            Way::Classic => {
                self.go(&[&labels::game_card(&shelf, "2048")]);
                shelf.lead_of_mode("2048", &"".parse().unwrap())
            }
            Way::Tiny => return self.open_tiny(),
            Way::Level(game, level) => {
                let place = place_of(game, level);
                let world = place.rsplit_once(' ').unwrap().0;
                self.go(&[
                    "Journey",
                    "All worlds",
                    world,
                    &format!("{}, {place}, ", title(game)),
                ]);
                shelf.lead_of_mode(game, &Mode::Level(LevelId(level)))
            }
            Way::Daily(game) => {
                self.go(&["Daily", &format!("{}, ", title(game))]);
                shelf.lead_of_mode(game, &Mode::Daily(self.today()))
            }
            Way::FriendsCard if shelf.friends_cards().count() == 0 => {
                return self.open(Way::Continue)
            }
            Way::FriendsCard => {
                self.go(&[]);
                let shown = self.player().find("A friend’s").unwrap().label.clone();
                tour::press(self.player(), &shown);
                let cards = shelf
                    .friends_cards()
                    .filter(|it| labels::friends_card(it) == tour::without_rival(&shown));
                return self.sit_at_one_of(&Vec::from_iter(cards.cloned()));
            }
            Way::History => match self.any_row() {
                Some(attempt) => return self.open_row(&attempt),
                None => return self.open(Way::Continue),
            },
        };
        self.follow_lead(lead);
    }

    fn open_tiny(&mut self) {
        self.open(Way::Classic);
        let (shelf, mode) = (self.shelf.clone(), "size=3x3".parse().unwrap());
        let window = self.player();
        tour::press(window, "Modes");
        let listed = window
            .find("Custom, 3 × 3")
            .map(|card| card.label.rsplit(", ").next().unwrap());
        let standing = labels::mode_standing(&shelf, "2048", &mode);
        assert_eq!(
            listed,
            standing.as_deref().filter(|it| it.starts_with("Go on"))
        );
        tour::press(window, "Custom game");
        for side in ["Columns", "Rows"] {
            if !window.shows(&format!("{side}: 3")) {
                tour::press(window, &format!("Previous: {side}"));
            }
        }
        tour::press(window, "Play this");
        self.follow_lead(shelf.lead_of_mode("2048", &mode));
    }

    fn follow_lead(&mut self, lead: Lead) {
        self.player().settle();
        match lead {
            Lead::Resume(attempt) => self.sit_at_one_of(std::slice::from_ref(attempt)),
            Lead::Deal(mode) => self.begin(Whose::Own, &mode),
        }
    }

    /// The window deals by lot, so the model takes the deal from it.
    fn begin(&mut self, whose: Whose, mode: &Mode) {
        let game = self.player().game().duplicate();
        assert_eq!(game.mode(), mode);
        let is_new = whose == Whose::Shared || game.record().moves.is_empty();
        assert!(is_new, "a new game was due, and not {:?}", game.record());
        let id = self.new_id();
        self.window().table = Some(self.shelf.begin(id, whose, game));
    }

    /// A game whose row is like no other, so that the row is known to be its own.
    fn any_row(&mut self) -> Option<Attempt> {
        let games = Vec::from_iter(self.shelf.games.iter().filter(|it| it.has_moves()));
        let rows = Vec::from_iter(games.iter().map(|it| labels::history_row(it)));
        let is_single = |&place: &usize| rows.iter().filter(|it| **it == rows[place]).count() == 1;
        let places = Vec::from_iter((0..rows.len()).filter(is_single));
        // The latest games fill the places, and so matter most.
        let most = self.rng.pick(&[2, 5, usize::MAX])?.min(places.len());
        Some(games[self.rng.pick(&places[..most])?].clone())
    }

    fn buttons_of_row(&mut self, attempt: &Attempt) -> Vec<(u32, u32)> {
        self.window().table = None;
        let label = labels::history_row(attempt);
        let rows = tour::rows(self.player()).into_iter();
        let alike = rows.filter(|row| row.0 == label);
        alike.map(|row| (row.1, row.2)).collect()
    }

    pub fn open_row(&mut self, attempt: &Attempt) {
        for (button, _) in self.buttons_of_row(attempt) {
            tour::rows(self.player());
            self.player().send(&[Event::Activate(button)]);
            if self.player().game().record() == attempt.game.record() {
                break;
            }
        }
        self.sit_at_one_of(std::slice::from_ref(attempt));
    }

    pub fn delete(&mut self) {
        let Some(attempt) = self.any_row() else {
            return;
        };
        let (_, button) = self.buttons_of_row(&attempt)[0];
        self.player().send(&[Event::Activate(button)]);
        tour::press(self.player(), "Delete");
        let is_it = |it: &Attempt| it.id == attempt.id && it.been == attempt.been;
        self.shelf.games.retain(|it| !is_it(it));
    }

    /// From one's own game, in its mode.
    pub fn new_game(&mut self) {
        let table = self.window().table.clone();
        if let Some(table) = table.filter(|it| it.whose == Whose::Own && it.has_moves()) {
            if table.mode().day().is_some() {
                self.player().key(Key::Char('r'));
            } else {
                self.player().key(Key::Char('n'));
            }
            self.player().settle();
            self.begin(Whose::Own, table.mode());
        }
    }

    pub fn receive(&mut self, link: Link, theirs: &dyn Game, moves: usize) {
        let ruleset = &catalog::find(theirs.name()).unwrap().ruleset;
        let code = match link {
            Link::Deal => code::of_deal(theirs, theirs.standing().score, ruleset),
            Link::Race => code::of_race(theirs, Help::None, ruleset),
            Link::WholeGame => code::of_game(theirs, ruleset),
        };
        self.player().send(&[Event::Open(code)]);
        self.player().settle();
        let deal = theirs.deal_identity();
        if link == Link::WholeGame {
            assert_eq!(self.player().game().record().cursor, theirs.turn());
            // The same link leads back to the same game.
            let is_same = |it: &Attempt| {
                it.whose == Whose::Shared
                    && it.game.record().head == theirs.record().head
                    && it.game.record().moves == theirs.record().moves[..theirs.turn()]
            };
            if let Some(attempt) = self.shelf.games.iter().find(|it| is_same(it)).cloned() {
                self.shelf.bring_forward(&attempt);
                self.window().table = Some(attempt);
                return;
            }
            return self.begin(Whose::Shared, theirs.mode());
        }
        self.shelf.contested.insert(deal);
        match (self.shelf.joinable(deal).cloned(), theirs.mode()) {
            (Some(attempt), _) => {
                // A link alone is no move, so it leaves the player's own game where it stood.
                if attempt.whose == Whose::Friends || !attempt.has_moves() {
                    self.shelf.bring_forward(&attempt);
                }
                self.sit_at_one_of(&[attempt]);
            }
            (None, mode @ Mode::Daily(_)) => self.begin(Whose::Own, mode),
            (None, mode) => self.begin(Whose::Friends, mode),
        }
        self.play(moves, false);
    }

    /// The open game, unless it is a friend's whole game, which is only looked at.
    pub fn in_hand(&mut self) -> Option<Attempt> {
        let table = self.window().table.clone();
        table.filter(|it| it.whose != Whose::Shared)
    }

    /// Up to so many moves: those of a winning line, or any.
    pub fn play(&mut self, moves: usize, is_keen: bool) {
        let Some(table) = self.in_hand() else { return };
        let line = is_keen.then(|| table.game.solution().ok()).flatten();
        let mut line = line.unwrap_or_default().into_iter();
        for _ in 0..moves {
            let Some(table) = self.in_hand().filter(|it| !it.is_over()) else {
                return;
            };
            let Some(mv) = line.next().or_else(|| self.rng.pick(&table.game.moves())) else {
                return;
            };
            self.step(Step::Play(mv));
        }
    }

    /// Does nothing where the step cannot be taken.
    pub fn step(&mut self, step: Step) {
        let Some(mut table) = self.in_hand() else {
            return;
        };
        let record = table.game.record();
        match step {
            Step::Play(mv) => self.make(&*table.game, mv),
            Step::Undo if record.cursor > 0 => self.player().key(Key::Char('u')),
            Step::Redo if record.cursor < record.moves.len() => self.player().key(Key::Char('y')),
            _ => return,
        }
        // The button for a shuffle that was undone redoes it, and so keeps the moves after it.
        let undone = record.moves.get(record.cursor).copied();
        let shuffle = undone.filter(|&mv| table.game.move_text(mv) == "shuffle");
        let step = match shuffle {
            Some(mv) if step == Step::Play(mv) => Step::Redo,
            _ => step,
        };
        if table.is_days_result() {
            table = table.set_apart(self.new_id());
        }
        let after = self.shelf.step(table, step);
        self.sit_at_one_of(&[after]);
    }

    fn make(&mut self, game: &dyn Game, mv: u32) {
        let (text, player) = (game.move_text(mv), self.player());
        match text.parse::<Direction>() {
            Ok(direction) => {
                let (x, y) = direction.delta();
                player.key(Key::Arrow(x, y));
            }
            Err(_) => {
                // A pause in two steps lets the board come to rest without a frame for each moment.
                (0..2).for_each(|_| player.pause(0.4));
                player.settle();
                player.make(&text);
            }
        }
    }

    pub fn move_in_stale_window(&mut self) {
        let Some(table) = self.in_hand().filter(|it| it.has_moves() && !it.is_over()) else {
            return;
        };
        self.open_window();
        // It plays the same game or another, so that the first window is behind in either way.
        match self.rng.below(3) {
            0 => self.open(Way::Level("link", 1)),
            _ => self.open_row(&table),
        }
        let moves = self.rng.pick(&[1, 4, 130]).unwrap();
        self.play(moves, false);
        self.windows.pop();
        self.play(1, false);
        self.show();
    }

    pub fn hint(&mut self) {
        if let Some(table) = self.in_hand().filter(|it| !it.is_over()) {
            self.player().key(Key::Char('h'));
            self.player().settle();
            self.shelf.spoil(table.deal());
            self.window().table.as_mut().unwrap().is_helped = true;
        }
    }
}
