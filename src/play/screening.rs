//! What is shown in place of the game, and how options ask for it.

use super::Movie;
use crate::rules::{
    Fault, OptionError, Options, Puzzle, named, read_choice, read_count, read_option,
};
use crate::solve::{Algorithm, Plan, Solver};

named! {
    pub enum Mode {
        Play = "play",
        Watch = "watch",
    }
}

impl Mode {
    pub(super) fn of(options: &Options) -> Result<Mode, OptionError> {
        let read = |text: &str| read_choice(text, &Mode::ALL, Mode::name);
        Ok(read_option("mode", options.mode, read)?.unwrap_or(Mode::Play))
    }
}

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

impl Movie {
    /// The movie that the options ask for; `None` in play, where they are only checked.
    pub(super) fn read(
        options: &Options,
        puzzle: &Puzzle,
        solver: &Solver,
        moves: Option<&Plan>,
    ) -> Result<Option<Movie>, OptionError> {
        let watching = Mode::of(options)? == Mode::Watch;
        let named = read_option("algorithm", options.algorithm, |text| {
            match text.parse()? {
                _ if watching && moves.is_some() => Err(Fault::Conflict("moves")),
                Algorithm::Optimal => Ok(Algorithm::Optimal),
                named => Algorithm::plan(named, puzzle).map(|_| named),
            }
        })?;
        if !watching {
            read_option("at", options.at, |text| {
                read_count(text, 0..=u128::MAX).map_err(|_| Fault::Expected("a whole number"))
            })?;
            return Ok(None);
        }
        let mut movie = match moves {
            Some(moves) => Movie::new(moves.clone(), Subject::Moves),
            None => {
                let algorithm = named.unwrap_or_else(|| Algorithm::default_for(puzzle));
                let plan = solution(algorithm, puzzle, solver);
                let plan = plan.map_err(|fault| match named {
                    Some(_) => fault.blame("algorithm", options.algorithm),
                    None => fault.blame("mode", options.mode),
                })?;
                Movie::new(plan, Subject::Algorithm(algorithm))
            }
        };
        let length = movie.plan().length();
        let at = read_option("at", options.at, |text| read_count(text, 0..=length))?;
        movie.seek(at.unwrap_or(0));
        Ok(Some(movie))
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
