//! Each drill of the course teaches what it is named for.

use super::{coach_of, reference};
use crate::{effort, setup};
use quadrille::testing::catalog::GAMES;
use quadrille::testing::coach::AS_GOOD;
use quadrille::testing::content::course;
use quadrille::testing::ui::{Strings, LANGUAGES};
use std::collections::BTreeSet;

#[test]
fn each_game_has_twelve_ideas_with_a_right_move_and_a_tempting_wrong_one() {
    for kind in GAMES {
        let name = kind.ruleset.name;
        let ideas = BTreeSet::from_iter(course(name).map(|it| it.idea));
        assert!(
            ideas.len() >= 12 && ideas.len() == course(name).count(),
            "{name}: {ideas:?}"
        );
        for exercise in course(name) {
            let game = setup(name, exercise.board, exercise.keys);
            let mut coach = coach_of(&*game);
            let advice = coach.advise(&*game);
            assert_eq!(advice.claim.kind(), exercise.idea, "{name}");
            reference::check(&*game, advice.mv, &advice.claim).unwrap();
            let tempting = advice.claim.contrast.unwrap().mv;
            assert!(coach.grade(&*game, tempting).cost > AS_GOOD, "{exercise:?}");
            for mv in game.moves().into_iter().take(effort(8, 999)) {
                let verdict = coach.compare(&*game, mv);
                let breaks_idea =
                    verdict.claim.kind() == exercise.idea || verdict.shortfall.is_some();
                assert!(verdict.cost <= AS_GOOD || breaks_idea, "{exercise:?}");
            }
            for strings in (0..LANGUAGES.len()).map(Strings::new) {
                for part in ["course", "teach"] {
                    assert!(strings
                        .find(&format!("{part}.{name}.{}", exercise.idea))
                        .is_some());
                }
            }
        }
    }
}
