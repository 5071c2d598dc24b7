//! The fewest moves at each height under one set of rules, worked out a little at a time.

use super::LinearRule;
use crate::rules::{Fault, Goal, MAX_DISKS, Post, Puzzle, Side, named};
use crate::solve::{Algorithm, Plan, Solver};

/// A plan this short is counted move by move, which is quicker where it shares no sub-plans.
const LISTED_MOVES: u128 = 20_000;

named! {
    /// Why the counts of a [`Sequence`] are the fewest.
    pub enum Method {
        /// The exact solver for three posts.
        Solver = "solver",
        /// Frame-Stewart on four posts, proved shortest by Bousch (2014).
        Theorem = "theorem",
        /// Breadth-first search.
        Search = "search",
    }
}

/// A shortest way at one height.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    pub moves: u128,
    /// Disk 1 first. Another shortest way may share the moves out differently.
    pub moves_per_disk: Vec<u128>,
}

/// Carries the full tower from A to the goal posts at heights 1, 2, 3…
///
/// ```
/// use ionah::rules::{Options, Puzzle};
/// use ionah::study::Sequence;
///
/// let mut sequence = Sequence::new(&Puzzle::new(&Options { routes: "cyclic", ..Options::default() })?)?;
/// while !sequence.advance(10_000) {}
/// assert_eq!(sequence.terms()[2].as_ref().map(|term| term.moves), Some(21));
/// assert_eq!(sequence.rule().and_then(|rule| rule.exact_growth()), Some("1 + √3".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sequence {
    puzzle: Puzzle,
    heights: u8,
    terms: Vec<Option<Term>>,
    /// For the next height, while its search goes on.
    solver: Option<Solver>,
}

impl Sequence {
    /// Takes a puzzle's rules and goal, whatever its height.
    ///
    /// # Errors
    /// The start or goal is one that other heights do not have, or the goal is the start.
    pub fn new(puzzle: &Puzzle) -> Result<Sequence, Fault> {
        let goal = &puzzle.goal;
        if !puzzle.has_usual_start()
            || matches!(goal, Goal::Position(_))
            || goal.reached(&puzzle.start)
        {
            return Err(Fault::Expected(
                "letters of posts other than A, where the tower starts",
            ));
        }
        let mut sequence = Sequence {
            puzzle: *puzzle,
            heights: MAX_DISKS,
            terms: Vec::new(),
            solver: None,
        };
        if sequence.method() == Method::Search {
            sequence.heights = Solver::new(puzzle).most_disks();
        }
        Ok(sequence)
    }

    pub(crate) fn method(&self) -> Method {
        match self.puzzle.rules.post_count {
            3 => Method::Solver,
            4 if Algorithm::FrameStewart.fits(&self.at_height(1)) => Method::Theorem,
            _ => Method::Search,
        }
    }

    /// How many terms there will be.
    pub(crate) fn heights(&self) -> u8 {
        self.heights
    }

    /// Those found so far, from height 1; `None` where there is no way.
    pub fn terms(&self) -> &[Option<Term>] {
        &self.terms
    }

    /// Finds one more term, or searches from so many more positions for it. Says whether all
    /// terms are found.
    pub fn advance(&mut self, positions: usize) -> bool {
        if !self.done() {
            let puzzle = self.at_height(self.terms.len() as u8 + 1);
            let solver = self.solver.take().unwrap_or_else(|| Solver::new(&puzzle));
            let plan = match self.method() {
                // Without its top disk, a solution would solve the tower before.
                _ if self.terms.last() == Some(&None) => None,
                Method::Theorem => Algorithm::FrameStewart.plan(&puzzle).ok(),
                _ if solver
                    .job_for(&puzzle.start)
                    .is_some_and(|mut job| !job.advance(positions)) =>
                {
                    self.solver = Some(solver);
                    return false;
                }
                _ => solver.shortest(&puzzle.start).ok().flatten(),
            };
            self.terms.push(plan.as_ref().map(Term::of));
        }
        self.done()
    }

    /// How far the search for the next term has come, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        let start = self
            .at_height(self.heights.min(self.terms.len() as u8 + 1))
            .start;
        let job = self
            .solver
            .as_ref()
            .and_then(|solver| solver.job_for(&start));
        job.map_or(0.0, |job| job.progress())
    }

    /// The rule that all the terms keep. `None` until they are found, or if a height has no way.
    pub fn rule(&self) -> Option<LinearRule> {
        let counts: Option<Vec<_>> = self
            .terms
            .iter()
            .map(|term| Some(term.as_ref()?.moves))
            .collect();
        LinearRule::of(&counts.filter(|_| self.done())?)
    }

    fn done(&self) -> bool {
        self.terms.len() == self.heights.into()
    }

    fn at_height(&self, disks: u8) -> Puzzle {
        Puzzle {
            start: self.puzzle.rules.tower(disks, Post::A, Side::Red),
            ..self.puzzle
        }
    }
}

impl Term {
    fn of(plan: &Plan) -> Term {
        let moves = plan.length();
        let mut moves_per_disk = vec![0; plan.start().disks().into()];
        if moves <= LISTED_MOVES {
            plan.moves()
                .for_each(|made| moves_per_disk[usize::from(made.disk) - 1] += 1);
        } else {
            moves_per_disk = plan.moves_per_disk();
        }
        Term {
            moves,
            moves_per_disk,
        }
    }
}
