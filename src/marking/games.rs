use super::{Attempt, Entry, FULL_POINTS, Mark, Question, Solve, Task, Trust};
use crate::play::{Help, Session};
use crate::rules::{OptionError, Written};
use serde::Serialize;

/// An attempt that was played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Played {
    /// From 1, counting those that were folded; `None` for the kept game.
    pub number: Option<u32>,
    pub attempt: Attempt<String>,
    /// As its verdict has it. The kept game no longer knows when its help came, and says `During`.
    pub help: Option<Help>,
    /// Its moves can be made, and reach the goal if it says so.
    pub sound: bool,
}

/// The first move that left every shortest way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Detour {
    /// Where the move was made.
    pub position: String,
    pub made: String,
    pub better: Option<String>,
}

/// Plays the attempts, oldest first, at the puzzle that the options describe. A solve earns one
/// point, and one more if it had no help, then or before, and is known to be shortest.
///
/// ```
/// use ionah::marking::{Attempt, mark_games};
///
/// let option = |name: &str| if name == "disks" { "2" } else { "" }.to_owned();
/// let mark = mark_games(&option, &[Attempt { moves: "AB AC BC", ..Attempt::default() }])?;
/// assert_eq!((mark.fewest, mark.points), (Some(3), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first bad option. A bad attempt is no error, and earns nothing.
pub fn mark_games(
    option: &dyn Fn(&str) -> String,
    attempts: &[Attempt<&str>],
) -> Result<Mark, OptionError> {
    let mut entry = Entry::default();
    entry
        .record
        .attempts
        .extend(attempts.iter().map(|it| Attempt {
            start: it.start.into(),
            moves: it.moves.into(),
            solved: it.solved,
            tally: it.tally,
            unlisted: it.unlisted,
            helped_before: it.helped_before,
        }));
    let question = Question::new(Task::Puzzle, &Written::of_texts(option).options())?;
    Ok(question.mark(&entry, Trust::Checked))
}

impl Question {
    pub(super) fn replay(&self, entry: &Entry, mark: &mut Mark) {
        let mut helped = false;
        if let Some(kept) = &entry.kept {
            let mut attempt = Attempt {
                moves: kept.moves.clone(),
                solved: true,
                ..Attempt::default()
            };
            (attempt.tally.helped, helped) = (kept.helped, kept.helped);
            self.consider(&attempt, None, helped, mark);
        }
        let earlier = entry.record.earlier.unwrap_or_default();
        helped |= earlier.tally.had_help();
        let mut number = earlier.attempts;
        for attempt in &entry.record.attempts {
            helped |= attempt.tally.had_help() || attempt.helped_before;
            number = number.saturating_add(1);
            self.consider(attempt, Some(number), helped, mark);
        }
    }

    fn consider(
        &self,
        attempt: &Attempt<String>,
        number: Option<u32>,
        helped: bool,
        mark: &mut Mark,
    ) {
        let played = self.play(&attempt.start, &attempt.moves);
        let session = played.filter(|it| it.game().solved() || !attempt.solved);
        if session.is_some() && !attempt.is_begun() {
            return;
        }
        let partway = session
            .as_ref()
            .is_some_and(|it| it.game().start() != self.puzzle.start());
        let help = match attempt.tally.had_help() {
            true if partway && attempt.unlisted.is_none() => Some(Help::Finish),
            true => Some(Help::During),
            false => helped.then_some(Help::Before),
        };
        let place = mark.games.len() as u32;
        mark.games.push(Played {
            number,
            attempt: attempt.clone(),
            help,
            sound: session.is_some(),
        });
        let Some(session) = session else { return };
        let game = session.game();
        if partway {
            mark.finished_partway |= game.solved();
            return;
        }
        if mark.detour.is_none() && self.is_searchable() {
            mark.detour = first_detour(&session);
        }
        let moves = game.moves().len() as u32;
        let shortest = self.fewest == Some(moves.into());
        let points = if shortest && !helped { FULL_POINTS } else { 1 };
        let solve = Solve {
            moves,
            helped,
            points,
        };
        if game.solved() && solve.beats(mark.best) {
            (mark.best, mark.best_game) = (Some(solve), Some(place));
        }
    }
}

fn first_detour(session: &Session) -> Option<Detour> {
    let on_course = session.first_detour()?;
    let game = session.game();
    let position = game.plan().position_at(on_course as u128)?;
    let better = session.solver().hint(&position).ok().flatten();
    Some(Detour {
        position: position.to_string(),
        made: game.moves().get(on_course)?.to_string(),
        better: better.map(|better| better.to_string()),
    })
}
