//! A session on screen: its view, its effects and what is said about it.

use crate::content::{Mood, World};
use crate::rules::{Standing, Status};
use crate::screens::toolkit::Context;
use crate::session::{journey, progress, Answer, Question, Session};
use crate::store::{Entry, Help, Step, Store};
use crate::ui::{grouped, motion::LONG_AGO, Effects, Sound, Strings, TileSet};
use crate::views::{AnyView, Novelty};
use std::cell::OnceCell;

/// News stays up at least this long, however fast the moves come.
const NEWS_TIME: f64 = 3.0;

/// After the result comes up: when its first star lands, and the wait for each next one.
pub const FIRST_STAR: f64 = 0.55;
pub const STAR_PACE: f64 = 0.35;
const CELEBRATION_TIME: f64 = FIRST_STAR + 2.0 * STAR_PACE;
/// With fewer moves left, the host worries.
const LAST_MOVES: u64 = 4;
pub const CHEER_TIME: f64 = 0.9;

/// Something for the host to say.
pub struct Message {
    pub text: String,
    /// Until then, a move does not clear it.
    stays_until: f64,
}

pub struct Playfield {
    pub session: Session,
    pub view: Box<dyn AnyView>,
    pub effects: Effects,
    pub message: Option<Message>,
    /// The best of this mode's other games.
    pub best_before: u64,
    /// When the position last changed, and how it stood before, for numbers that count up.
    pub changed_at: f64,
    pub standing_before: Standing,
    /// The move that the hand shows in this position, once it has been looked for.
    lesson_move: OnceCell<Option<u32>>,
    /// When the last move of a game that is over, or stuck, had been seen.
    pub result_since: Option<f64>,
    /// The player has asked to see the final board.
    pub is_result_folded: bool,
    pub world: World,
    pub tile_set: Option<TileSet>,
    pub cheered_at: f64,
    /// In all games, when they were last counted.
    all_stars: u32,
}

/// The tally cannot leave one game out, so if this game holds the record, the kept games tell the rest.
fn best_of_others(store: &Store, entry: &Entry) -> u64 {
    let game = &entry.state.game;
    let category = entry.category();
    let best = store.tally().best(game, &category);
    if best > entry.best {
        return best;
    }
    let others = store
        .latest_first()
        .into_iter()
        .map(|(_, other)| other)
        .filter(|other| other.id != entry.id);
    let rivals = others.filter(|other| other.state.game == *game && other.category() == category);
    rivals.map(|other| other.best).max().unwrap_or(0).min(best)
}

fn is_worth_a_cheer(sound: Sound) -> bool {
    match sound {
        Sound::Pair(step) | Sound::Fruit(step) => step >= 2,
        Sound::Clear { lines, streak } => lines >= 2 || streak >= 2,
        Sound::Stripe | Sound::Bomb | Sound::Rainbow | Sound::Cargo => true,
        Sound::TwoStripes | Sound::StripeAndBomb | Sound::TwoBombs | Sound::TwoRainbows => true,
        Sound::RainbowAndStripe | Sound::RainbowAndBomb => true,
        Sound::NewLargest | Sound::EmptyBoard | Sound::Win => true,
        _ => false,
    }
}

impl Playfield {
    pub fn new(session: Session, context: &Context) -> Self {
        let mut field = Self {
            view: (session.kind.view)(),
            effects: Effects::default(),
            message: None,
            best_before: 0,
            changed_at: context.clock,
            standing_before: session.game().standing().clone(),
            lesson_move: OnceCell::new(),
            result_since: None,
            is_result_folded: false,
            world: journey::world_of(session.kind, session.mode(), session.entry().state.deal),
            tile_set: journey::chosen_tiles(&context.store, session.kind),
            cheered_at: LONG_AGO,
            all_stars: journey::all_stars(context.store.tally()),
            session,
        };
        field.jump_to_position(context);
        let state = &field.session.entry().state;
        if state.help == Help::Assisted && state.moves == 0 {
            field.say(context.strings.get("play.seen").into());
        }
        field
    }

    /// Shows the position as it is, with no move that leads to it.
    fn jump_to_position(&mut self, context: &Context) {
        self.view = (self.session.kind.view)();
        self.effects.clear();
        self.message = None;
        self.changed_at = context.clock;
        self.standing_before = self.session.game().standing().clone();
        self.lesson_move.take();
        self.result_since = (self.session.status() != Status::Playing).then_some(LONG_AGO);
        self.best_before = best_of_others(&context.store, self.session.entry());
    }

    pub fn catch_up(&mut self, context: &mut Context) {
        self.tile_set = journey::chosen_tiles(&context.store, self.session.kind);
        if self.session.catch_up(&mut context.store) {
            self.jump_to_position(context);
        }
    }

    fn say(&mut self, text: String) {
        self.message = Some(Message {
            text,
            stays_until: 0.0,
        });
    }

    pub fn is_new_best(&self) -> bool {
        let score = self.session.game().standing().score;
        self.best_before > 0 && self.session.entry().counts() && score > self.best_before
    }

    /// The first thing on the board that the player has not been told of, once it can be seen there.
    pub fn novelty(&self, store: &Store, clock: f64) -> Option<Novelty> {
        if self.view.standing_on_screen(clock).is_some() {
            return None;
        }
        let novelties = self.view.novelties(self.session.game());
        novelties
            .into_iter()
            .find(|novelty| store.setting(novelty.key).is_none())
    }

    /// The move that the hand teaches, once the board is still.
    pub fn lesson_move(&self, context: &Context) -> Option<u32> {
        self.session.lesson(&context.store)?;
        if context.clock < self.view.busy_until() {
            return None;
        }
        let game = self.session.game();
        *self.lesson_move.get_or_init(|| {
            // In a puzzle, a move that only shows the gesture may lose.
            if game.is_puzzle() {
                game.solution().ok()?.first().copied()
            } else {
                self.view.lesson(game)
            }
        })
    }

    pub fn shows_result(&self) -> bool {
        self.result_since.is_some() && self.session.status().is_over() && !self.is_result_folded
    }

    /// Those that this game puts on the map.
    pub fn stars(&self) -> u8 {
        if self.session.gives_stars() {
            self.session.game().standing().stars_earned()
        } else {
            0
        }
    }

    /// Whether the game has ended in something to celebrate.
    pub fn is_triumph(&self) -> bool {
        let status = self.session.status();
        status == Status::Won
            || status.is_over() && (self.is_new_best() || self.has_just_reached_milestone())
    }

    fn has_just_reached_milestone(&self) -> bool {
        self.session.game().standing().milestone && !self.standing_before.milestone
    }

    /// Few moves are left, and at least as many were spent, so a short puzzle does not begin in alarm.
    pub fn is_running_out(&self, moves_left: u64) -> bool {
        moves_left < LAST_MOVES && moves_left <= self.session.game().turn() as u64
    }

    pub fn mood(&self) -> Mood {
        let standing = self.session.game().standing();
        let has_few_moves = standing
            .moves_left
            .is_some_and(|moves| self.is_running_out(moves.into()));
        let has_work_left = standing.goals.iter().any(|goal| goal.have < goal.need);
        match self.result_since {
            Some(_) if self.is_triumph() => Mood::Cheer,
            Some(_) => Mood::Worry,
            None if has_few_moves && has_work_left => Mood::Worry,
            None => Mood::Rest,
        }
    }

    /// A deed is cheered when it is heard, which is also when it is seen.
    pub fn cheer_for(&mut self, sound: Sound, clock: f64) {
        if is_worth_a_cheer(sound) && clock > self.cheered_at + CHEER_TIME {
            self.cheered_at = clock;
        }
    }

    pub fn tap_result(&mut self, context: &Context) {
        if self
            .result_since
            .is_some_and(|since| context.clock < since + CELEBRATION_TIME)
            && self.is_triumph()
        {
            self.result_since = Some(LONG_AGO);
            self.effects = Effects::default();
        } else {
            self.is_result_folded = true;
        }
    }

    pub fn verdict_key(&self) -> &'static str {
        let standing = self.session.game().standing();
        match standing.status {
            status if status.is_over() && !self.session.entry().counts() => "result.not-yours",
            _ if self.has_just_reached_milestone() => "result.milestone",
            Status::Won if standing.goals.is_empty() => "result.finished",
            Status::Won => "result.won",
            Status::Stuck => "result.stuck",
            _ if standing.moves_left == Some(0) => "result.out-of-moves",
            _ => "result.lost",
        }
    }

    /// The score to beat, or that it is beaten.
    pub fn rivalry(&self, strings: &Strings) -> String {
        let rival = self.session.entry().rival;
        let is_beaten = self.session.game().standing().score > rival;
        strings.fill(
            if is_beaten {
                "result.beat"
            } else {
                "play.rival"
            },
            &[&grouped(rival)],
        )
    }

    /// A move of the player's own.
    pub fn play(&mut self, mv: u32, context: &mut Context) {
        let had_won = self.session.entry().won;
        // The host has told either a lesson or a novelty.
        let lesson = self.session.lesson(&context.store);
        let novelty = self
            .novelty(&context.store, context.clock)
            .filter(|_| self.message.is_none());
        if !self.step(Step::Play(mv), context) {
            return;
        }
        if let Some(lesson) = lesson {
            self.session.note_lesson_given(&mut context.store, lesson);
        } else if let Some(novelty) = novelty {
            context.store.set(novelty.key, "seen");
        }
        if self.has_just_reached_milestone() && !had_won && !self.session.status().is_over() {
            self.celebrate_milestone(context);
        }
        let can_warn = context.settings.warns && self.session.kind.about.warning.is_some();
        if can_warn && self.session.status() == Status::Playing {
            self.ask(Question::DeadEnd, context);
        }
        if self.session.entry().counts() {
            let general = progress::general_awards(
                context.store.tally(),
                self.session.entry(),
                context.today(),
            );
            for award in self
                .view
                .feats(self.session.game())
                .into_iter()
                .chain(general)
            {
                context.award(award);
            }
        }
    }

    fn celebrate_milestone(&mut self, context: &Context) {
        let text = context
            .strings
            .get(&format!("milestone.{}", self.session.kind.ruleset.name))
            .into();
        self.message = Some(Message {
            text,
            stays_until: context.clock + NEWS_TIME,
        });
        self.effects.confetti(0.1, context.safe_area);
        self.effects.sound(0.1, Sound::Win);
    }

    pub fn rescue(&mut self, context: &mut Context) {
        let Some(mv) = self.view.rescue() else { return };
        if self.session.undone_move() == Some(mv) {
            // The same rescue again would deal the same board, so the moves after it can stay.
            self.step(Step::Redo, context);
        } else {
            self.play(mv, context);
        }
    }

    /// Changes the position, stores it, and only then starts to show it. Returns whether it could.
    pub fn step(&mut self, step: Step, context: &mut Context) -> bool {
        let before = self.session.game().standing().clone();
        let key = self.session.save().key();
        self.effects.now = context.clock;
        if self.session.step(&mut context.store, step).is_err() {
            self.effects.sound(0.0, Sound::Refuse);
            return false;
        }
        context.is_stale = true;
        self.view.show(self.session.game(), &mut self.effects);
        if step == Step::Undo {
            self.effects.clear();
            self.effects.sound(0.0, Sound::Undo);
            self.message = None;
        }
        self.message
            .take_if(|message| message.stays_until <= context.clock);
        self.result_since = None;
        self.is_result_folded = false;
        self.changed_at = context.clock;
        self.standing_before = before;
        self.lesson_move.take();
        context.announcement = self.tell(&context.strings);
        if self.session.save().key() != key {
            context.note_place(Some(self.session.save().key()));
        }
        true
    }

    /// The last step, for a screen reader.
    fn tell(&self, strings: &Strings) -> String {
        let game = self.session.game();
        let told = self.view.tell(game, strings);
        let told = if told.is_empty() {
            strings.get("tell.undone")
        } else {
            &told
        };
        strings.fill("tell.score", &[&told, &grouped(game.standing().score)])
    }

    pub fn ask(&mut self, question: Question, context: &Context) {
        if self.session.ask(question).is_err() {
            self.say(context.strings.get("hint.over").into());
        }
    }

    pub fn start_autoplay(&mut self, context: &Context) {
        if self.session.has_move() {
            self.session.start_autoplay();
        } else {
            self.say(context.strings.get("hint.over").into());
        }
    }

    /// Returns whether the coach was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.session.stop_autoplay();
        if was_playing {
            self.message = None;
        }
        was_playing
    }

    /// Lets the coach think while it `has_time`. Returns whether there is more to do.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool, context: &mut Context) -> bool {
        self.keep_autoplay_going(context);
        self.bring_up_result(context);
        while self.session.question().is_some() {
            if let Some(answer) = self.session.think(&mut context.store) {
                self.hear(answer, context);
                return true;
            }
            if !has_time() {
                break;
            }
        }
        self.session.question().is_some() || self.session.autoplay().is_some()
    }

    fn keep_autoplay_going(&mut self, context: &Context) {
        let Some(speed) = self.session.autoplay() else {
            return;
        };
        if self.session.question().is_some() {
            return;
        }
        if !self.session.has_move() {
            self.stop_autoplay();
        } else if context.clock >= speed.next_move_at(self.changed_at, self.view.busy_until()) {
            self.ask(Question::Autoplay, context);
        }
    }

    /// Once the last move has been seen.
    fn bring_up_result(&mut self, context: &mut Context) {
        let status = self.session.status();
        let is_due = status != Status::Playing
            && self.result_since.is_none()
            && self.session.autoplay().is_none();
        if !is_due || context.clock < self.view.busy_until() {
            return;
        }
        self.result_since = Some(context.clock);
        self.effects.drop_words();
        if self.is_triumph() {
            self.celebrate(context);
        } else {
            self.effects.sound(0.0, Sound::Lose);
        }
        context.is_stale = true;
        context.announce(context.strings.get(self.verdict_key()));
    }

    fn celebrate(&mut self, context: &mut Context) {
        self.effects.now = context.clock;
        self.effects.sound(0.0, Sound::Win);
        self.effects.confetti(0.0, context.safe_area);
        for star in 1..=self.stars() {
            self.effects.sound(
                FIRST_STAR + STAR_PACE * f64::from(star - 1),
                Sound::Star(star),
            );
        }
        let before = std::mem::replace(
            &mut self.all_stars,
            journey::all_stars(context.store.tally()),
        );
        for set in journey::unlocked_between(before, self.all_stars) {
            let name = context.strings.get(set.title_key());
            context
                .toasts
                .tell_of_new_tiles(context.strings.fill("toast.unlocked", &[&name]));
            self.effects
                .sound(CELEBRATION_TIME + STAR_PACE, Sound::Unlock);
        }
    }

    /// The coach knows a goal's tiles only by their usual name.
    fn in_words_of_tile_set(&self, values: &[String], context: &Context) -> Vec<String> {
        let mut style = context.settings.style;
        style.tile_set = self.tile_set;
        let mut values = values.to_vec();
        for goal in &self.session.game().standing().goals {
            let usual = format!("@face.{}", goal.kind.name());
            if let Some(value) = values.iter_mut().find(|value| **value == usual) {
                let look = (self.session.kind.about.goal_look)(goal.kind, style);
                *value = format!("@{}", look.label);
            }
        }
        values
    }

    fn hear(&mut self, Answer { question, opinion }: Answer, context: &mut Context) {
        let values = self.in_words_of_tile_set(&opinion.reason.values, context);
        let reason = context.strings.phrase(opinion.reason.key, &values);
        match question {
            Question::Autoplay => {
                self.step(Step::CoachPlays(opinion.mv), context);
                self.say(reason);
            }
            Question::Hint => {
                self.view.reveal(opinion.mv);
                context.announcement =
                    format!("{}: {reason}", self.session.game().move_text(opinion.mv));
                self.say(reason);
                self.effects.sound(0.0, Sound::Hint);
            }
            Question::DeadEnd => {
                let Some(warning) = self.session.kind.about.warning else {
                    return;
                };
                context.announcement = context.strings.get(warning).into();
                self.say(context.announcement.clone());
                self.effects.sound(0.0, Sound::Hint);
            }
        }
    }
}
