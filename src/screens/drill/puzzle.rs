//! One drill that the player is trying. Their move is shown at once, then judged, and taken back if
//! there is a better one.

use crate::coach::{Advice, Claim, Ground, Scale, Shortfall, Stake, AS_GOOD};
use crate::rules::Game;
use crate::screens::toolkit::{Coaching, Context};
use crate::session::training::{Drill, Source};
use crate::session::{Hint, Told};
use crate::thinking::Pending;
use crate::ui::{Sound, Strings};
use crate::views::LiveBoard;

/// The seconds for which a rejected answer to a drill stays on the board after its animation,
/// before it is taken back.
const LINGER: f64 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Asking,
    Judging(u32),
    /// The player's answer to the drill was not good enough, and will be taken back at the given
    /// time on the animation clock.
    Refused(f64),
    Solved,
}

pub(super) struct Puzzle {
    pub drill: Drill,
    /// The game on show. It is the drill's position, plus the player's move while that is on the
    /// board.
    pub game: Box<dyn Game>,
    pub board: LiveBoard,
    pub progress: Progress,
    pub words: String,
    pub hint: Option<Hint>,
    /// Whether the drill was solved at the first try and with no hint. It is `None` until that is
    /// known.
    pub outcome: Option<bool>,
    position: Box<dyn Game>,
    /// What the coach is working out: first its own answer, and then the grade of each of the player's.
    thought: Option<Pending<Advice>>,
    /// The coach's own answer to the drill. The coach starts on it as the drill opens, and it is
    /// `None` until the coach has finished.
    advice: Option<Advice>,
    wants_hint: bool,
}

impl Puzzle {
    pub(super) fn new(drill: Drill, context: &Context) -> Option<Self> {
        let position = drill.game()?;
        let key = match &drill.source {
            Source::Course(it) => format!("teach.{}.{}", position.name(), it.idea),
            Source::Mine(_) => "drill.find-better".into(),
        };
        Some(Self {
            game: position.duplicate(),
            board: LiveBoard::new(drill.kind.about()),
            progress: Progress::Asking,
            words: context.strings.get(&key).into(),
            hint: None,
            outcome: None,
            thought: Some(context.thinker.advice(&*position)),
            position,
            advice: None,
            wants_hint: false,
            drill,
        })
    }

    pub(super) fn play(&mut self, mv: u32, clock: f64) {
        if self.progress != Progress::Asking || self.game.play(mv).is_err() {
            return;
        }
        self.board.show(&*self.game, clock);
        self.hint = None;
        self.wants_hint = false;
        self.progress = Progress::Judging(mv);
    }

    pub(super) fn ask_hint(&mut self) {
        self.wants_hint = self.progress == Progress::Asking;
    }

    /// Hears the coach, gives a hint that is wanted, and takes a rejected move back in its time.
    /// Returns whether another frame is needed.
    pub(super) fn work(&mut self, context: &mut Context) -> bool {
        let answer = self.thought.as_ref().and_then(Pending::poll);
        self.thought.take_if(|_| answer.is_some());
        match (answer, self.progress) {
            (Some(advice), _) if self.advice.is_none() => self.advice = Some(advice),
            (Some(verdict), Progress::Judging(mv)) => self.judge(mv, &verdict, context),
            _ => {}
        }
        match self.progress {
            _ if self.thought.is_some() => {}
            Progress::Judging(mv) => {
                self.thought = Some(context.thinker.comparison(&*self.position, mv))
            }
            Progress::Refused(until) if context.clock >= until => {
                self.game = self.position.duplicate();
                self.board.start_over();
                self.board.effects(context.clock).sound(0.0, Sound::Undo);
                self.progress = Progress::Asking;
                context.is_stale = true;
            }
            _ if self.wants_hint => self.give_hint(context),
            _ => {}
        }
        self.thought.is_some() || matches!(self.progress, Progress::Refused(_))
    }

    fn give_hint(&mut self, context: &mut Context) {
        self.wants_hint = false;
        self.outcome.get_or_insert(false);
        if let Some(hint) = &mut self.hint {
            hint.told = Told::Reason;
        }
        let first = || self.advice.clone().map(|it| Hint::new(it, Told::Idea));
        self.hint = self.hint.take().or_else(first);
        let Some(hint) = &self.hint else { return };
        self.board.view.reveal(hint.advice.mv);
        self.board.effects(context.clock).sound(0.0, Sound::Hint);
        let coaching = Coaching::new(self.drill.kind, &*self.position, context);
        self.words = coaching.hint(hint);
        context.announcement = coaching.spoken_hint(hint);
    }

    fn judge(&mut self, mv: u32, verdict: &Advice, context: &mut Context) {
        let Some(advice) = &self.advice else { return };
        let strings = &context.strings;
        let was_the_mistake = matches!(&self.drill.source, Source::Mine(it) if it.played == mv);
        let is_right = mv == advice.mv || verdict.cost <= AS_GOOD && !was_the_mistake;
        let coaching = Coaching::new(self.drill.kind, &*self.position, context);
        let word = |key: &str| strings.get(key).to_string();
        self.words = match verdict.shortfall {
            _ if mv == advice.mv => {
                // The board has moved on, so the tempting move cannot be shown.
                let claim = Claim {
                    contrast: None,
                    ..advice.claim.clone()
                };
                strings.fill("drill.right", &[&coaching.reason(&claim, "")])
            }
            _ if is_right => word("drill.as-good"),
            _ if was_the_mistake => word("drill.same-again"),
            Some(Shortfall::Loses(Stake::Board)) => word("drill.dead-board"),
            Some(Shortfall::Loses(Stake::Tray)) => word("drill.dead-tray"),
            Some(Shortfall::Loses(Stake::Win)) => word("drill.loses"),
            _ => nearly_right(strings, &verdict.claim)
                .unwrap_or_else(|| strings.fill("drill.wrong", &[&coaching.idea(&verdict.claim)])),
        };
        context.announcement = self.words.clone();
        self.outcome.get_or_insert(is_right);
        if is_right {
            self.progress = Progress::Solved;
            self.board.effects(context.clock).sound(0.1, Sound::Win);
        } else {
            self.progress =
                Progress::Refused(context.clock.max(self.board.view.busy_until()) + LINGER);
        }
    }
}

/// Returns the words for an answer that has the right idea, though another move does more of it. It is
/// None for any other answer.
fn nearly_right(strings: &Strings, claim: &Claim) -> Option<String> {
    let Ground::Deed(deed) = &claim.ground else {
        return None;
    };
    let has_idea = deed.merit.scale == Scale::More && claim.contrast.as_ref()?.amount > Some(0);
    let key = format!("nearly.{}", claim.kind());
    let key = strings.find(&key).map_or("drill.nearly", |_| &key);
    // An idea such as a snug fit holds a little for every move, and so earns no praise.
    let is_comparative = strings.find(&format!("beats.{}", claim.kind())).is_some();
    (has_idea && !is_comparative).then(|| strings.fill(key, &[&deed.amount()]))
}
