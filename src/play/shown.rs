use super::screening::solution;
use super::{Session, Subject};
use crate::rules::{OptionError, Options, Puzzle, write_moves};
use crate::solve::{Algorithm, Plan, Solver};

/// What a tower has on show, its movie or else its game, in a form that crosses to another
/// script as text.
pub(crate) struct Shown {
    /// It starts where the plan does.
    pub puzzle: Puzzle,
    pub plan: Plan,
    /// `None` for a game.
    pub subject: Option<Subject>,
}

impl Shown {
    pub fn of(session: &Session) -> Shown {
        let plan = session.movie().map(|movie| movie.plan().clone());
        let plan = plan.unwrap_or_else(|| session.game().plan());
        Shown {
            puzzle: Puzzle {
                start: *plan.start(),
                ..*session.puzzle()
            },
            plan,
            subject: session.subject(),
        }
    }

    /// The puzzle's options, `subject`, and `moves` unless the subject says what they are.
    pub fn options(session: &Session) -> Vec<(&'static str, String)> {
        let Shown {
            puzzle,
            plan,
            subject,
        } = Shown::of(session);
        let listed = match subject {
            // On more posts, finding the way again would take a second search.
            Some(Subject::ShowMe | Subject::Algorithm(Algorithm::Optimal)) => {
                puzzle.rules.post_count > 3
            }
            Some(Subject::Algorithm(_)) => false,
            _ => true,
        };
        let mut options = puzzle.options();
        options.push(("subject", subject.map_or("game", Subject::name).into()));
        options.extend(listed.then(|| ("moves", write_moves(plan.moves()))));
        options
    }

    /// Reads [`Shown::options`]. With no `subject` it is a game.
    pub fn read(options: &Options) -> Result<Shown, OptionError> {
        let puzzle = Puzzle::new(options)?;
        let (name, moves) = (options.subject, options.moves);
        let subject = [Subject::Moves, Subject::ShowMe, Subject::Replay]
            .into_iter()
            .chain(Algorithm::ALL.map(Subject::Algorithm))
            .find(|subject| subject.name() == name);
        let solved_by = |algorithm| solution(algorithm, &puzzle, &Solver::new(&puzzle));
        let plan = match subject {
            Some(Subject::Algorithm(algorithm)) if moves.is_empty() => solved_by(algorithm),
            Some(Subject::ShowMe) if moves.is_empty() => solved_by(Algorithm::Optimal),
            _ => puzzle
                .read_game(&puzzle.start, moves)
                .map(|made| Plan::of_moves(puzzle.start, &made)),
        };
        let plan = plan.map_err(|fault| match moves {
            "" => fault.blame("algorithm", name),
            moves => fault.blame("moves", moves),
        })?;
        Ok(Shown {
            puzzle,
            plan,
            subject,
        })
    }
}
