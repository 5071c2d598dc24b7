use crate::play::Session;
use crate::rules::{Fault, OptionError, Puzzle};
use crate::solve::Solver;

/// A class is marked while its teacher waits, so a search stays at a fraction of a second.
const MOST_POSITIONS: u128 = 1 << 20;

/// The puzzle of a step, with a scramble as its start.
pub(crate) struct Question {
    pub puzzle: Puzzle,
    pub solver: Solver,
}

impl Question {
    pub fn read(option: &dyn Fn(&str) -> String) -> Result<Question, OptionError> {
        let scramble = option("scramble");
        if !scramble.trim().is_empty() && !is_searchable(&Puzzle::read(option)?) {
            let advice = "fewer disks or three posts for a scramble in an assignment";
            return Err(Fault::Expected(advice).blame("scramble", &scramble));
        }
        let puzzle = *Session::read(option)?.puzzle();
        let solver = Solver::new(&puzzle);
        Ok(Question { puzzle, solver })
    }

    pub fn is_searchable(&self) -> bool {
        is_searchable(&self.puzzle)
    }

    /// `None` if it is not known; inside, `None` if there is no way.
    pub fn fewest(&self) -> Option<Option<u128>> {
        let start = self.puzzle.start();
        match self.is_searchable() {
            true => self.solver.least(start).ok(),
            false => self.solver.proved_least(start).map(Some),
        }
    }

    /// The moves played from a position, or if that is blank from the puzzle's start.
    pub fn play(&self, start: &str, moves: &str) -> Result<Session, OptionError> {
        let spelled = self.puzzle.options();
        Session::read(&|name| match name {
            "disks" => self.puzzle.disks().to_string(),
            "posts" => self.puzzle.rules.post_count.to_string(),
            "start" if !start.trim().is_empty() => start.into(),
            "moves" => moves.into(),
            _ => {
                let found = spelled.iter().find(|option| option.0 == name);
                found.map(|option| option.1.clone()).unwrap_or_default()
            }
        })
    }
}

/// Three posts need no search.
fn is_searchable(puzzle: &Puzzle) -> bool {
    let posts = puzzle.rules.post_count as u32;
    let placings = u128::from(posts).saturating_pow(puzzle.disks().into());
    let colourings = (puzzle.rules.sides() as u128).pow(posts);
    posts == 3 || placings.saturating_mul(colourings) <= MOST_POSITIONS
}
