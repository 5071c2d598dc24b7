//! What `Puzzle.solve` returns, and the figures work from. The extras add to it.

use super::convert::{index, list, out_of_range, report};
use crate::rules::{DiskMove, Fault, Position, Post, Puzzle, Side, read_option};
use crate::solve::{Algorithm, Plan};
use js_sys::{Array, BigInt};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Moves through a puzzle: a game, a movie or a solution. It never changes.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Walk {
    pub(super) puzzle: Puzzle,
    pub(super) plan: Plan,
}

#[wasm_bindgen]
impl Walk {
    pub fn length(&self) -> u128 {
        self.plan.length()
    }

    #[wasm_bindgen(js_name = positionAt)]
    pub fn position_at(&self, at: BigInt) -> Result<String, JsValue> {
        Ok(self.position(at)?.to_string())
    }

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(&self, at: BigInt) -> Result<Ts<DiskMove>, JsValue> {
        let made = index(at).and_then(|at| self.plan.move_at(at));
        let made = made.ok_or_else(|| out_of_range(self.length().checked_sub(1)))?;
        Ok(report(&made))
    }

    #[wasm_bindgen(js_name = movesPerDisk, unchecked_return_type = "bigint[]")]
    pub fn moves_per_disk(&self) -> Array {
        let counts = self.plan.moves_per_disk();
        list(&mut counts.iter().map(|&count| count.into()))
    }
}

impl Walk {
    /// By the algorithm of that name; blank takes the default. `shortest` answers for `optimal`.
    pub(super) fn solving(
        puzzle: &Puzzle,
        name: &str,
        shortest: impl FnOnce() -> Result<Option<Plan>, Fault>,
    ) -> Result<Option<Walk>, JsValue> {
        let named = read_option("algorithm", name, str::parse)?;
        let plan = match named.unwrap_or_else(|| Algorithm::default_for(puzzle)) {
            Algorithm::Optimal => shortest(),
            named => named.plan(puzzle).map(Some),
        };
        let (puzzle, plan) = (
            *puzzle,
            plan.map_err(|fault| fault.blame("algorithm", name))?,
        );
        Ok(plan.map(|plan| Walk { puzzle, plan }))
    }

    pub(super) fn position(&self, at: BigInt) -> Result<Position, JsValue> {
        let position = index(at).and_then(|at| self.plan.position_at(at));
        position.ok_or_else(|| out_of_range(Some(self.length())))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Stack {
    post: Post,
    /// Bottom to top.
    disks: Vec<u8>,
    colour: Option<Side>,
}

impl Stack {
    pub fn all(position: &Position) -> Vec<Stack> {
        let stack = |post: Post| Stack {
            post,
            disks: position.stack(post).collect(),
            colour: position.side(post),
        };
        position.posts().map(stack).collect()
    }
}
