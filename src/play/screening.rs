use super::{Movie, Showing};
use crate::rules::{Fault, OptionError, Puzzle, read_choice, read_count, read_option};
use crate::solve::{Algorithm, Plan, Solver};

/// What a movie is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Algorithm(Algorithm),
    /// The `moves` option.
    Moves,
    /// The shortest way on from the player's position.
    ShowMe,
    /// The player's own moves.
    Replay,
}

impl Subject {
    /// An algorithm's name, `moves`, `show-me` or `replay`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Subject::Algorithm(algorithm) => algorithm.name(),
            Subject::Moves => "moves",
            Subject::ShowMe => "show-me",
            Subject::Replay => "replay",
        }
    }
}

/// A movie and what it is of.
#[derive(Clone, Debug)]
pub struct Screening {
    pub movie: Movie,
    pub subject: Subject,
}

impl Screening {
    pub(super) fn new(plan: Plan, subject: Subject) -> Screening {
        Screening {
            movie: Movie::new(plan),
            subject,
        }
    }

    /// The movie that the options ask for; `None` in play, where they are only checked.
    pub(super) fn read(
        showing: &Showing,
        puzzle: &Puzzle,
        solver: &Solver,
        moves: Option<&Plan>,
    ) -> Result<Option<Screening>, OptionError> {
        let mode = read_option("mode", showing.mode, |text| {
            read_choice(text, &["play", "watch"], |name| name)
        })?;
        let watching = mode == Some("watch");
        let named = read_option("algorithm", showing.algorithm, |text| {
            match text.parse()? {
                _ if watching && moves.is_some() => Err(Fault::Conflict("moves")),
                Algorithm::Optimal => Ok(Algorithm::Optimal),
                named => Algorithm::plan(named, puzzle).map(|_| named),
            }
        })?;
        if !watching {
            read_option("at", showing.at, |text| {
                read_count(text, 0..=u128::MAX).map_err(|_| Fault::Expected("a whole number"))
            })?;
            return Ok(None);
        }
        let mut screening = match moves {
            Some(moves) => Screening::new(moves.clone(), Subject::Moves),
            None => {
                let algorithm = named.unwrap_or_else(|| Algorithm::default_for(puzzle));
                let plan = solution(algorithm, puzzle, solver);
                let plan = plan.map_err(|fault| match named {
                    Some(_) => fault.blame("algorithm", showing.algorithm),
                    None => fault.blame("mode", showing.mode),
                })?;
                Screening::new(plan, Subject::Algorithm(algorithm))
            }
        };
        let length = screening.movie.plan().length();
        let at = read_option("at", showing.at, |text| read_count(text, 0..=length))?;
        screening.movie.seek(at.unwrap_or(0));
        Ok(Some(screening))
    }
}

/// Where there is no way the movie is empty, and the exhibit says why.
pub(super) fn solution(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    solver: &Solver,
) -> Result<Plan, Fault> {
    match algorithm {
        Algorithm::Optimal => {
            let way = solver.shortest(&puzzle.start)?;
            Ok(way.unwrap_or_else(|| Plan::of_moves(puzzle.start, &[])))
        }
        named => named.plan(puzzle),
    }
}
