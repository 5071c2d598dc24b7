use super::step_tables::{self, Table};
use super::{Plan, Solver, frame_stewart};
use crate::rules::{Fault, Post, Puzzle, named, read_choice};
use std::str::FromStr;

named! {
    /// A way to solve a puzzle from its start.
    pub enum Algorithm {
        Classic = "classic",
        Levy100 = "100",
        SemiFree = "semi-free",
        Levy67 = "67",
        /// Shortest only up to height 6.
        Levy62 = "62",
        FrameStewart = "frame-stewart",
        Optimal = "optimal",
    }
}

impl Algorithm {
    /// Those to offer for a puzzle beside `Optimal`, from the slowest to the quickest.
    pub(crate) fn named_for(puzzle: &Puzzle) -> impl Iterator<Item = Algorithm> {
        Algorithm::ALL
            .into_iter()
            .filter(|algorithm| match algorithm {
                Algorithm::Optimal => false,
                // On three posts it is the classic algorithm by another name.
                Algorithm::FrameStewart if puzzle.rules.post_count == 3 => false,
                named => named.fits(puzzle),
            })
    }

    /// The algorithm that was made for a puzzle, else `Optimal`.
    pub(crate) fn default_for(puzzle: &Puzzle) -> Algorithm {
        let named = match (puzzle.rules.magnetic(), &*puzzle.rules.base_letters()) {
            (false, "NNN") => Algorithm::Classic,
            (false, _) => Algorithm::FrameStewart,
            (true, "NNN") => Algorithm::Levy62,
            (true, "RNB") => Algorithm::SemiFree,
            (true, "RBB" | "RRB") => Algorithm::Levy100,
            (true, _) => Algorithm::Optimal,
        };
        if named.fits(puzzle) {
            named
        } else {
            Algorithm::Optimal
        }
    }

    /// Whether the algorithm can be asked of a puzzle. `Optimal` always can.
    pub(crate) fn fits(self, puzzle: &Puzzle) -> bool {
        self == Algorithm::Optimal || self.plan(puzzle).is_ok()
    }

    /// The algorithm's solution. For many questions about one puzzle, keep a [`Solver`].
    ///
    /// ```
    /// use ionah::rules::{Options, Puzzle};
    /// use ionah::solve::Algorithm;
    ///
    /// let puzzle = Puzzle::new(&Options { kind: "magnetic", ..Options::default() })?;
    /// let plan = Algorithm::Levy62.plan(&puzzle)?;
    /// assert_eq!(plan.length(), 83);
    /// assert_eq!(plan.moves_per_disk(), [53, 19, 7, 3, 1]);
    /// assert!(Algorithm::Classic.plan(&puzzle).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The algorithm does not fit the puzzle; for `Optimal`, there is no way or the puzzle is
    /// too large to search.
    pub fn plan(self, puzzle: &Puzzle) -> Result<Plan, Fault> {
        if self == Algorithm::Optimal {
            return Solver::new(puzzle)
                .shortest(&puzzle.start)?
                .ok_or(Fault::NoWay);
        }
        if puzzle.rules.sides > 2 {
            return Err(Fault::Misfit("disks with no more than two sides"));
        }
        let whole_tower =
            "the full tower on A, a whole tower on another post as its goal, and routes=\"any\"";
        if !puzzle.has_usual_start() || !puzzle.rules.has_all_routes() {
            return Err(Fault::Misfit(whole_tower));
        }
        let mut fault = Fault::Misfit(whole_tower);
        let solved = puzzle.solved_positions();
        let targets = solved.iter().filter_map(|solved| solved.tower_post());
        for to in targets.filter(|&post| post != Post::A) {
            match self.carry_to(puzzle, to) {
                Some(plan) if puzzle.goal.reached(&plan.end()) => return Ok(plan),
                Some(_) => fault = Fault::Misfit("a goal with blue up"),
                None => fault = Fault::Misfit(self.needs()),
            }
        }
        Err(fault)
    }

    fn carry_to(self, puzzle: &Puzzle, to: Post) -> Option<Plan> {
        let (rules, disks) = (&puzzle.rules, puzzle.disks());
        let spare: Vec<Post> = rules.posts().skip(1).filter(|&post| post != to).collect();
        let root = match (self, &spare[..]) {
            (Algorithm::FrameStewart, [_, _, ..]) if !rules.magnetic() => {
                frame_stewart::carry(disks, Post::A, to, &spare)
            }
            (_, &[via]) if rules.magnetic() == self.is_magnetic() => {
                let posts = [Post::A, via, to];
                let suits = |(post, letter)| {
                    rules
                        .base_side(post)
                        .is_none_or(|base| base.letter() == letter)
                };
                let mut tables = self.tables().iter();
                let (table, _) =
                    tables.find(|(_, bases)| posts.into_iter().zip(bases.chars()).all(suits))?;
                step_tables::carry(*table, disks, posts)
            }
            _ => return None,
        };
        Some(Plan::new(puzzle.start, root))
    }

    fn is_magnetic(self) -> bool {
        !matches!(self, Algorithm::Classic | Algorithm::FrameStewart)
    }

    /// Each with the bases that it stands: source, intermediate, destination. N always does.
    fn tables(self) -> &'static [(Table, &'static str)] {
        match self {
            Algorithm::Classic | Algorithm::FrameStewart => &[(Table::Classic, "NNN")],
            Algorithm::Levy100 => &[(Table::Levy100, "RBB"), (Table::Levy100Up, "RRB")],
            Algorithm::SemiFree => &[(Table::SemiFree, "RNB")],
            Algorithm::Levy67 => &[(Table::Levy67, "RNN")],
            Algorithm::Levy62 => &[(Table::Levy62, "NNN")],
            Algorithm::Optimal => &[],
        }
    }

    fn needs(self) -> &'static str {
        match self {
            Algorithm::Classic => "plain disks (ionah or hanoi) on three posts",
            Algorithm::FrameStewart | Algorithm::Optimal => "plain disks (ionah or hanoi)",
            Algorithm::Levy100 => "a magnetic tower on the bases RBB or RRB, or N for any of them",
            Algorithm::SemiFree => "a magnetic tower on the bases RNB, or N for any of them",
            Algorithm::Levy67 => "a magnetic tower on the bases RNN or NNN",
            Algorithm::Levy62 => "a magnetic tower on the free bases NNN",
        }
    }
}

impl FromStr for Algorithm {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Algorithm, Fault> {
        read_choice(name, &Algorithm::ALL, Algorithm::name)
    }
}
