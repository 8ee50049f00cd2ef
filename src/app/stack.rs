//! The stack of screens. Home is at the bottom and, if a game is open, the play screen is next.

use super::scroll::Scroll;
use crate::content::World;
use crate::screens::toolkit::{AnyScreen, Bound, Context, Surface};
use crate::screens::{Home, Play};
use crate::session::Session;
use crate::store::Save;
use crate::ui::motion::LONG_AGO;
use crate::ui::{duration, vec2, Layer};
use std::any::Any;

/// How many seconds the animation clock jumps when the app is hidden, so that every animation ends.
const SKIP_SECONDS: f64 = 1000.0;

struct Page {
    screen: Box<dyn AnyScreen>,
    scroll: Scroll,
}

impl Page {
    /// Drops a screen that has left the stack. If it is the play screen, its game is stored and
    /// closed.
    fn close(self, context: &mut Context) {
        if let Ok(page) = (self.screen as Box<dyn Any>).downcast::<Bound<Play>>() {
            page.screen.close(context);
        }
    }
}

pub(super) struct Stack {
    pub context: Context,
    pages: Vec<Page>,
    /// When the screen in front came up, in seconds on the animation clock. Its fade-in starts
    /// then.
    since: f64,
    /// A count that rises whenever a gesture under way loses its meaning, as when another screen
    /// comes to the front.
    turns: u64,
}

impl Stack {
    pub(super) fn new(context: Context) -> Self {
        let home = Page {
            screen: Home::new(&context.store).into(),
            scroll: Scroll::default(),
        };
        Self {
            context,
            pages: vec![home],
            since: LONG_AGO,
            turns: 0,
        }
    }

    pub(super) fn top(&self) -> &dyn AnyScreen {
        &*self.pages[self.pages.len() - 1].screen
    }

    pub(super) fn top_mut(&mut self) -> (&mut dyn AnyScreen, &mut Context) {
        let last = self.pages.len() - 1;
        (&mut *self.pages[last].screen, &mut self.context)
    }

    pub(super) fn scroll(&mut self) -> &mut Scroll {
        let last = self.pages.len() - 1;
        &mut self.pages[last].scroll
    }

    pub(super) fn scroll_by(&mut self, distance: f32) {
        self.scroll().move_by(distance);
        self.context.is_stale = true;
    }

    pub(super) fn is_at_home(&self) -> bool {
        self.pages.len() == 1
    }

    /// Returns how many presses of Back lead to Home. A game that was begun on the Daily tab takes
    /// one more, since Back leads to its day first.
    pub(super) fn depth(&self) -> usize {
        let in_game = self.game_page().map_or(0, Play::extra_depth);
        self.height() + in_game
    }

    /// Returns how many screens and sheets lie over Home.
    pub(super) fn height(&self) -> usize {
        self.pages.len() - 1 + usize::from(self.has_sheet())
    }

    pub(super) fn world(&self) -> World {
        self.pages
            .iter()
            .rev()
            .find_map(|page| page.screen.world())
            .unwrap_or_default()
    }

    pub(super) fn turns(&self) -> u64 {
        self.turns
    }

    /// Returns the session of the open game, even while other screens lie over it. It is `None` if
    /// no game is open.
    pub(super) fn session(&self) -> Option<&Session> {
        self.game_page().map(Play::session)
    }

    fn game_page(&self) -> Option<&Play> {
        let page: &dyn Any = &*self.pages.get(1)?.screen;
        Some(&page.downcast_ref::<Bound<Play>>()?.screen)
    }

    /// Returns the play screen, if it is in front.
    pub(super) fn play(&mut self) -> Option<(&mut Play, &mut Context)> {
        let page: &mut dyn Any = &mut *self.pages.last_mut()?.screen;
        Some((
            &mut page.downcast_mut::<Bound<Play>>()?.screen,
            &mut self.context,
        ))
    }

    /// Returns whether the play screen is in front.
    pub(super) fn is_playing(&self) -> bool {
        self.pages.len() == 2 && self.session().is_some()
    }

    pub(super) fn has_sheet(&self) -> bool {
        self.context.sheet.is_some()
    }

    pub(super) fn push(&mut self, screen: Box<dyn AnyScreen>) {
        self.turn_page();
        if !(&*screen as &dyn Any).is::<Bound<Play>>() {
            self.context.toasts.withdraw_way_back();
        }
        self.pages.push(Page {
            screen,
            scroll: Scroll::default(),
        });
    }

    pub(super) fn pop(&mut self) {
        self.turn_page();
        self.close_down_to(self.pages.len() - 1);
    }

    pub(super) fn go_home(&mut self) {
        self.turn_page();
        self.close_down_to(1);
        self.context.toasts.withdraw_way_back();
        self.context.note_place(None);
    }

    pub(super) fn uncover_game(&mut self) {
        self.close_down_to(2);
    }

    /// Stores and closes the open game, and leaves any screens above it in place. Call this before
    /// opening a game, since that may be the same one.
    pub(super) fn close_game(&mut self) {
        if self.session().is_some() {
            self.pause();
            self.pages.remove(1).close(&mut self.context);
        }
    }

    pub(super) fn open_game(&mut self, save: Save) {
        self.open_with(save, |play, _| play);
    }

    /// Opens a game from a shared code or a race in place of every screen but Home. The player is
    /// greeted even if the game has moves, since a race may have joined it after its first move.
    pub(super) fn open_received_game(&mut self, save: Save) {
        self.open_with(save, Play::greeting);
    }

    fn open_with(&mut self, save: Save, prepare: fn(Play, &mut Context) -> Play) {
        let key = save.key();
        let Ok(session) = Session::new(save) else {
            return;
        };
        self.close_down_to(1);
        let play = prepare(Play::new(session, &mut self.context), &mut self.context);
        self.push(play.into());
        self.context.note_place(Some(key));
    }

    fn close_down_to(&mut self, height: usize) {
        for page in self
            .pages
            .split_off(height.min(self.pages.len()))
            .into_iter()
            .rev()
        {
            page.close(&mut self.context);
        }
        let (top, context) = self.top_mut();
        top.refresh(context);
        context.is_stale = true;
    }

    fn turn_page(&mut self) {
        self.pause();
        self.context.sheet = None;
        self.context.toasts.turn_page();
        self.context.is_stale = true;
        self.since = self.context.clock;
    }

    /// Ends any gesture under way. If the play screen is in front, this also stops the coach's
    /// autoplay, and pauses and stores the game's clock.
    pub(super) fn pause(&mut self) {
        self.turns += 1;
        if let Some((play, context)) = self.play() {
            play.pause(context);
        }
    }

    /// Marks the app as hidden, pauses the game, and skips to the end of all animation, since no
    /// more frames will come.
    pub(super) fn hide(&mut self) {
        self.pause();
        self.context.is_hidden = true;
        self.context.clock += SKIP_SECONDS;
    }

    pub(super) fn skip_transition(&mut self) {
        self.since = LONG_AGO;
    }

    /// Brings the store and every screen up to date with what other windows have done. The screens
    /// are left alone if another window has removed this player or changed their fresh start.
    pub(super) fn refresh(&mut self) {
        self.context.store.refresh();
        if self.context.store.is_displaced() {
            return;
        }
        for page in &mut self.pages {
            page.screen.refresh(&mut self.context);
        }
        self.context.is_stale = true;
    }

    /// Shows Home, with the settings of the player to whom the store has just switched. The
    /// previous player's screens are dropped without being closed, since that would write into the
    /// new player's files.
    pub(super) fn begin_with_player(&mut self) {
        self.pages.truncate(1);
        self.context.toasts = Default::default();
        self.context.apply_settings();
        self.turn_page();
        self.refresh();
    }

    pub(super) fn leave_deleted_game(&mut self) {
        if self.session().is_some_and(Session::was_deleted) {
            self.go_home();
            self.context.reply("notice.deleted");
        }
    }

    pub(super) fn note_window_change(&mut self) {
        for page in &mut self.pages {
            if let Some(board) = page.screen.board().and_then(|it| it.live()) {
                board.clear_effects();
            }
        }
    }

    pub(super) fn draw(&mut self, surface: &mut Surface) {
        surface.scroll = self.scroll().offset;
        surface.world = self.world();
        surface.has_scenery = self.context.settings.has_scenery;
        surface.has_back_button = !self.is_at_home();
        let (top, context) = self.top_mut();
        top.draw(surface, context);

        let scroll = self.scroll();
        scroll.window = surface.window;
        scroll.reach = surface.reach;
        surface.is_moving |= scroll.offset > scroll.reach || scroll.offset != surface.scroll;
        scroll.offset = surface.scroll.min(scroll.reach);

        surface.layer = Layer::Overlay;
        let to_come = 1.0 - surface.arrival(self.since, duration::TRANSITION);
        if to_come > 0.0 {
            for shape in surface
                .shapes
                .iter_mut()
                .filter(|shape| shape.layer != Layer::Scenery)
            {
                shape.shift(vec2(0.0, 14.0 * to_come));
                shape.color = shape.color.faded(1.0 - 0.85 * to_come);
            }
        }
    }
}
