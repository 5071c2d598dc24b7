//! What `Puzzle.solve` returns.

use super::exhibit::Exhibit;
use crate::rules::{DiskMove, read_option};
use crate::solve::{Algorithm, Plan};
use crate::web::convert::{bounded, index, out_of_range, report};
use js_sys::{BigInt, JsString};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solution {
    pub(super) plan: Plan,
}

#[wasm_bindgen]
impl Exhibit {
    /// A named algorithm from the start, `optimal` from here. Blank takes the default.
    pub fn solve(&self, name: &JsString) -> Result<Option<Solution>, JsValue> {
        let (name, puzzle) = (bounded(name), self.session.puzzle());
        let named = read_option("algorithm", &name, str::parse)?;
        let plan = match named.unwrap_or_else(|| Algorithm::default_for(puzzle)) {
            Algorithm::Optimal => self.session.solver().shortest(self.session.position()),
            named => named.plan(puzzle).map(Some),
        };
        let plan = plan.map_err(|fault| fault.blame("algorithm", &name))?;
        Ok(plan.map(|plan| Solution { plan }))
    }
}

#[wasm_bindgen]
impl Solution {
    pub fn length(&self) -> u128 {
        self.plan.length()
    }

    #[wasm_bindgen(js_name = positionAt)]
    pub fn position_at(&self, at: BigInt) -> Result<String, JsValue> {
        let position = index(at).and_then(|at| self.plan.position_at(at));
        Ok(position
            .ok_or_else(|| out_of_range(Some(self.length())))?
            .to_string())
    }

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(&self, at: BigInt) -> Result<Ts<DiskMove>, JsValue> {
        let made = index(at).and_then(|at| self.plan.move_at(at));
        Ok(report(&made.ok_or_else(|| {
            out_of_range(self.length().checked_sub(1))
        })?))
    }

    #[wasm_bindgen(js_name = movesPerDisk)]
    pub fn moves_per_disk(&self) -> Vec<BigInt> {
        self.plan
            .moves_per_disk()
            .into_iter()
            .map(BigInt::from)
            .collect()
    }
}
