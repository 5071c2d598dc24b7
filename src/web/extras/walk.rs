//! What the figures work from. Only `Distances` searches, and that in slices.

use super::walk_reports::{Chapter, DiskStep, Pile, Spot, Visits, WalkFacts};
use crate::play::Shown;
use crate::rules::{DiskMove, Position, Puzzle, read_option};
use crate::solve::{Algorithm, Plan, Solver};
use crate::study::{self, Map};
use crate::web::convert::{OptionTexts, index, out_of_range, report};
use crate::web::lanes::Lane;
use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

const SLICE_POSITIONS: usize = 40_000;

/// Moves through a puzzle: a game, a movie or a solution. It never changes.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Walk {
    puzzle: Puzzle,
    plan: Plan,
}

/// [`study::Course`].
#[wasm_bindgen(getter_with_clone)]
pub struct Course {
    pub solution: Walk,
    pub at: Option<u128>,
    pub stepped: bool,
    pub direct: bool,
}

#[wasm_bindgen]
impl Walk {
    /// Reads a tower's `shown`, or any puzzle with `moves`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &OptionTexts) -> Result<Walk, JsValue> {
        let Shown { puzzle, plan, .. } = Shown::read(&options.read().options())?;
        Ok(Walk { puzzle, plan })
    }

    /// The puzzle's solution by an algorithm; blank takes the default. Nothing where only a
    /// search would find it, or there is no way.
    pub fn solution(&self, name: &str) -> Result<Option<Walk>, JsValue> {
        let named = read_option("algorithm", name, str::parse)?;
        let plan = match named.unwrap_or_else(|| Algorithm::default_for(&self.puzzle)) {
            Algorithm::Optimal => Ok(self.shortest(self.puzzle.start())),
            named => named.plan(&self.puzzle).map(Some),
        };
        let plan = plan.map_err(|fault| fault.blame("algorithm", name))?;
        Ok(plan.map(|plan| self.along(plan)))
    }

    /// A shortest way on. Nothing on four or five posts, or if there is no way.
    #[wasm_bindgen(js_name = wayOn)]
    pub fn way_on(&self, at: BigInt) -> Result<Option<Walk>, JsValue> {
        let way = self.shortest(&self.position(at)?);
        Ok(way.map(|plan| self.along(plan)))
    }

    /// Where a tower stands on this puzzle's solution, after `made` moves of `trail`.
    pub fn course(&self, algorithm: &str, trail: &Walk, made: BigInt) -> Option<Course> {
        let algorithm = algorithm.parse().ok()?;
        let course = study::Course::of(&self.puzzle, algorithm, &trail.plan, index(made)?)?;
        Some(Course {
            solution: self.along(course.solution),
            at: course.at,
            stepped: course.stepped,
            direct: course.direct,
        })
    }

    pub fn facts(&self) -> Ts<WalkFacts> {
        report(&WalkFacts::of(&self.puzzle))
    }

    pub fn length(&self) -> u128 {
        self.plan.length()
    }

    #[wasm_bindgen(js_name = positionAt)]
    pub fn position_at(&self, at: BigInt) -> Result<String, JsValue> {
        Ok(self.position(at)?.to_string())
    }

    #[wasm_bindgen(js_name = pilesAt)]
    pub fn piles_at(&self, at: BigInt) -> Result<Vec<Ts<Pile>>, JsValue> {
        let position = self.position(at)?;
        let pile = |post| report(&Pile::of(&position, post));
        Ok(position.posts().map(pile).collect())
    }

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(&self, at: BigInt) -> Result<Ts<DiskStep>, JsValue> {
        let made = index(at).and_then(|at| self.plan.move_at(at));
        let made = made.ok_or_else(|| out_of_range(self.length().checked_sub(1)))?;
        Ok(report(&made.into()))
    }

    /// The moves that could follow the last.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        let end = self.plan.end();
        let legal = self.puzzle.rules().legal_moves(&end);
        legal.map(|made: DiskMove| made.to_string()).collect()
    }

    #[wasm_bindgen(js_name = movesPerDisk)]
    pub fn moves_per_disk(&self) -> Vec<BigInt> {
        let counts = self.plan.moves_per_disk();
        counts.into_iter().map(BigInt::from).collect()
    }

    pub fn chapters(&self, at: BigInt, depth: u8) -> Vec<Ts<Chapter>> {
        let chapters = index(at).map(|at| self.plan.chapters(at, depth));
        let chapters = chapters.into_iter().flatten();
        chapters.map(|chapter| report(&chapter.into())).collect()
    }

    pub fn lanes(&self) -> Vec<Ts<Lane>> {
        Lane::all(self.puzzle.rules(), &self.plan)
    }

    pub fn visits(&self, made: u32) -> Ts<Visits> {
        let study::Visits { spots, repeats } = study::Visits::of(&self.plan, made);
        report(&Visits { spots, repeats })
    }

    /// Empty past the limit.
    pub fn map(&self) -> Vec<Ts<Spot>> {
        let spots = Map::of(&self.puzzle).into_iter().flat_map(|map| map.spots);
        spots.map(|spot| report(&spot.into())).collect()
    }
}

/// How far from the goal the ends of walks through one puzzle lie.
#[wasm_bindgen]
pub struct Distances(Solver);

#[wasm_bindgen]
impl Distances {
    #[wasm_bindgen(constructor)]
    pub fn new(walk: &Walk) -> Distances {
        Distances(Solver::new(&walk.puzzle))
    }

    /// Searches for a few milliseconds, and says whether `of` would now answer at once.
    pub fn prepare(&self, walk: &Walk) -> bool {
        let job = self.0.job_for_least(&walk.plan.end());
        job.is_none_or(|mut job| job.advance(SLICE_POSITIONS))
    }

    /// Nothing if there is no way. Throws past the limit of the search.
    pub fn of(&self, walk: &Walk) -> Result<Option<BigInt>, JsValue> {
        Ok(self.0.least(&walk.plan.end())?.map(BigInt::from))
    }
}

impl Walk {
    fn along(&self, plan: Plan) -> Walk {
        let puzzle = self.puzzle;
        Walk { puzzle, plan }
    }

    fn position(&self, at: BigInt) -> Result<Position, JsValue> {
        let position = index(at).and_then(|at| self.plan.position_at(at));
        position.ok_or_else(|| out_of_range(Some(self.length())))
    }

    fn shortest(&self, from: &Position) -> Option<Plan> {
        let solver = (from.posts().count() == 3).then(|| Solver::new(&self.puzzle))?;
        solver.shortest(from).ok()?
    }
}
