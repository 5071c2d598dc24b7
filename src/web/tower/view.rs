//! All that the element needs to put a session into words and buttons.

use crate::play::{Session, Snapshot, Subject, Verdict};
use crate::rules::{DiskMove, Goal, Kind, Post};
use crate::solve::Algorithm;
use crate::web::walk::Stack;
use serde::Serialize;
use tsify::Tsify;

/// What stays the same until the puzzle is switched. The text fields read back as options.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Facts {
    kind: Kind,
    disks: u8,
    bases: String,
    routes: String,
    /// 1 for plain disks.
    sides: u8,
    start: String,
    goal: String,
    usual_goal: bool,
    /// The goal, if it is a position.
    goal_stacks: Option<Vec<Stack>>,
    /// Whether the puzzle is small enough for hints.
    searchable: bool,
    /// Those that fit the puzzle.
    algorithms: Vec<&'static str>,
    /// What the command that switched to this puzzle called it.
    label: String,
}

impl Facts {
    pub fn of(session: &Session) -> Facts {
        let (puzzle, rules) = (session.puzzle(), session.puzzle().rules());
        let searchable = session.solver().check_size().is_ok();
        Facts {
            kind: rules.kind,
            disks: puzzle.disks(),
            bases: rules.base_letters(),
            routes: rules.routes_text(),
            sides: rules.sides(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            usual_goal: puzzle.has_usual_goal(),
            goal_stacks: match puzzle.goal() {
                Goal::Position(goal) => Some(Stack::all(goal)),
                Goal::Posts(_) => None,
            },
            searchable,
            label: session.label().into(),
            algorithms: Algorithm::named_for(puzzle)
                .chain(searchable.then_some(Algorithm::Optimal))
                .map(Algorithm::name)
                .collect(),
        }
    }
}

/// What changes as a session goes on. Asking never starts a search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null, large_number_types_as_bigints)]
pub struct View {
    stacks: Vec<Stack>,
    held: Option<Post>,
    hint: Option<DiskMove>,
    remaining: Option<u128>,
    /// The fewest moves from where this game or movie began, if known.
    least: Option<u128>,
    no_way: bool,
    /// The game has left every way to the goal.
    stuck: bool,
    verdict: Option<Verdict>,
    /// An algorithm's name, `moves`, `show-me` or `replay`.
    subject: Option<&'static str>,
    can_undo: bool,
    can_redo: bool,
    can_restart: bool,
    can_go_back: bool,
    /// In this attempt or before.
    had_help: bool,
}

impl View {
    pub fn of(session: &Session) -> View {
        let (game, least) = (session.game(), session.known_least());
        View {
            stacks: Stack::all(session.position()),
            held: session.hand.held(),
            hint: session.hint().map(|hint| hint.next),
            remaining: session.hint().map(|hint| hint.remaining),
            no_way: least == Some(None),
            stuck: session.is_stuck(),
            verdict: session.known_verdict(),
            least: least.flatten(),
            subject: session.subject().map(Subject::name),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            can_restart: game.can_restart(),
            can_go_back: session.can_go_back(),
            had_help: game.helped() || game.helped_before(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct LabelledGame {
    pub label: String,
    pub snapshot: Snapshot,
}
