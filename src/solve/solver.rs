use super::search::Search;
use super::{Algorithm, Plan, shortest};
use crate::rules::{DiskMove, Fault, Position, Puzzle};
use std::cell::OnceCell;
use std::sync::Arc;

/// Exact answers about one puzzle, from any of its positions.
///
/// Three posts take time linear in the height. Four and five are searched once, up to a limit.
///
/// ```
/// use ionah::rules::{Options, Puzzle};
/// use ionah::solve::Solver;
///
/// let puzzle = Puzzle::new(&Options { kind: "magnetic", disks: "7", ..Options::default() })?;
/// let solver = Solver::new(&puzzle);
/// assert_eq!(solver.distance(puzzle.start())?, Some(687));
///
/// let nearly = puzzle.read_position("R:1//B:7,6,5,4,3,2")?;
/// assert_eq!(solver.hint(&nearly)?.map(|hint| hint.to_string()), Some("AC".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) puzzle: Puzzle,
    search: OnceCell<Arc<Search>>,
}

impl Solver {
    pub fn new(puzzle: &Puzzle) -> Solver {
        Solver {
            puzzle: *puzzle,
            search: OnceCell::new(),
        }
    }

    /// Says whether the questions below can be answered, without doing their work.
    ///
    /// # Errors
    /// [`Fault::TooLarge`], with the limit, past the size that four or five posts allow.
    pub fn check_size(&self) -> Result<(), Fault> {
        match self.puzzle.rules.post_count {
            3 => Ok(()),
            _ => Search::check_size(&self.puzzle),
        }
    }

    /// A shortest way to the goal, or `None` if there is no way. Of several goal posts it takes
    /// the last of the nearest; other ties break the same way every time.
    ///
    /// # Errors
    /// As [`Solver::check_size`], or the position belongs to another puzzle.
    pub fn shortest(&self, from: &Position) -> Result<Option<Plan>, Fault> {
        self.puzzle.check_position(from)?;
        Ok(match self.puzzle.rules.post_count {
            3 => shortest::way(&self.puzzle, from).map(|root| Plan::new(*from, root)),
            _ => self
                .search()?
                .way(from)
                .map(|moves| Plan::of_moves(*from, &moves)),
        })
    }

    /// The fewest moves to the goal, or `None` if there is no way.
    ///
    /// # Errors
    /// As [`Solver::shortest`].
    pub fn distance(&self, from: &Position) -> Result<Option<u128>, Fault> {
        Ok(self.shortest(from)?.map(|plan| plan.length()))
    }

    /// The first move of a shortest way, or `None` if it is solved or there is no way.
    ///
    /// # Errors
    /// As [`Solver::shortest`].
    pub fn hint(&self, from: &Position) -> Result<Option<DiskMove>, Fault> {
        Ok(self.shortest(from)?.and_then(|plan| plan.move_at(0)))
    }

    /// The distance, and past the size limit also what is proved: Frame-Stewart on four posts.
    pub(crate) fn least(&self, from: &Position) -> Result<Option<u128>, Fault> {
        self.distance(from).or_else(|fault| {
            let proved = self.puzzle.rules.post_count == 4 && !self.puzzle.goal.reached(from);
            let from_here = Puzzle {
                start: *from,
                ..self.puzzle
            };
            match Algorithm::FrameStewart.plan(&from_here) {
                Ok(plan) if proved => Ok(Some(plan.length())),
                _ => Err(fault),
            }
        })
    }

    pub(super) fn search(&self) -> Result<&Search, Fault> {
        Search::check_size(&self.puzzle)?;
        Ok(self.search.get_or_init(|| Search::of(&self.puzzle)))
    }
}
