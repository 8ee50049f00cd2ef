//! The actions that lead from this game to another.

use super::Play;
use crate::medley;
use crate::rules::{Mode, Record};
use crate::screens::toolkit::{Context, Navigation, Start};
use crate::screens::top_ten::TopTen;
use crate::screens::workshop::Workshop;
use crate::session::{next_mode, race, Path, Ranks};
use crate::store::{code, Ghost, Origin, Step};

impl Play {
    /// Undoes a move, unless the game is against the clock. A finished game that gave a day's
    /// result must stay as it ended, so for that one it returns a request to open a copy with the
    /// move undone.
    pub(super) fn undo(&mut self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        if !session.is_days_result() {
            self.field.retrace(Step::Undo, context);
            return Navigation::Stay;
        }
        let mut record = session.game().record().clone();
        record.cursor -= 1;
        let ghost = session.save().ghost().cloned();
        context.reply("play.later-try");
        Navigation::Start(Start::PlayOn(Box::new((
            record,
            session.entry().clone(),
            ghost,
        ))))
    }

    pub(super) fn new_game(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        self.offer_way_back(context);
        let mode = next_mode(session.kind, session.mode());
        if session.run().is_some() {
            let mode = session.stage().map_or(Mode::Run, |_| mode);
            return Navigation::Start(match session.entry().state.origin {
                Origin::Own => Start::FromBlueprint(
                    medley::NAME,
                    mode,
                    Path::of(&context.store).games_for_medley(),
                ),
                Origin::Friend => Start::Medley(mode),
            });
        }
        if let Some(level) = session.level() {
            return match session.entry().state.origin {
                Origin::Friend => self.restart(context),
                Origin::Own if session.can_be_sent() => Navigation::Start(Start::FromBlueprint(
                    level.blueprint.game,
                    mode,
                    level.blueprint.to_string(),
                )),
                Origin::Own => Navigation::Start(Start::Try(mode, level.into())),
            };
        }
        // After a friend's game, a new deal must not replace the player's own game in that mode.
        Navigation::Start(match session.entry().state.origin {
            Origin::Own => Start::Deal(session.kind, mode),
            Origin::Friend => Start::InMode(session.kind, mode),
        })
    }

    pub(super) fn restart(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        if session.entry().state.moves == 0 {
            return Navigation::Stay;
        }
        let ghost = session.save().ghost().cloned();
        if ghost.as_ref().is_some_and(|ghost| ghost.is_own) {
            // The ghost is chosen again, since the game that has just ended may be the new best.
            return self.race_own(context);
        }
        self.offer_way_back(context);
        let record = Record::unplayed(session.game().record().head.clone());
        Navigation::Start(Start::PlayOn(Box::new((
            record,
            session.entry().clone(),
            ghost,
        ))))
    }

    fn offer_way_back(&self, context: &mut Context) {
        let save = self.field.session.save();
        let state = &save.entry().state;
        let is_finished_level =
            state.status.is_over() && (state.mode.level().is_some() || state.mode.has_own_level());
        if state.moves > 0 && !is_finished_level {
            context
                .toasts
                .offer_way_back(context.strings.get("toast.kept").into(), save.key());
        }
    }

    pub(super) fn edit(&self, context: &mut Context) -> Navigation {
        let draft = self.field.session.draft(&mut context.store);
        Navigation::OpenFromHome(Workshop::opening(draft, context).into())
    }

    pub(super) fn open_top_ten(&self, context: &mut Context) -> Navigation {
        let (game, mode) = (self.field.session.ruleset().name, self.field.session.mode());
        Ranks::of(game, mode).map_or(Navigation::Stay, |ranks| {
            Navigation::open(TopTen::new(game, mode, ranks, context))
        })
    }

    pub(super) fn race_own(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        let key = race::best_to_race(&mut context.store, session.entry());
        let best = key
            .and_then(|key| context.store.peek(key))
            .map(|(game, entry)| Ghost::of_own(&*game, entry.state.help(), &session.kind.ruleset));
        // If the best game has been deleted, its ghost is all that is left of it.
        let ghost = best.or(session.save().ghost().filter(|ghost| ghost.is_own).cloned());
        ghost.map_or(Navigation::Stay, |ghost| {
            Navigation::Start(Start::Race(ghost))
        })
    }

    pub(super) fn race_this(&self, context: &mut Context) -> Navigation {
        let opened = code::Opened {
            game: self.field.session.game().duplicate(),
            rival: 0,
            senders_help: None,
        };
        match Ghost::of_friend(&opened, context.store.rulesets()) {
            Ok(ghost) => return Navigation::Start(Start::JoinRace(ghost)),
            Err(error) => context.refuse_code(&error),
        }
        Navigation::Stay
    }
}
