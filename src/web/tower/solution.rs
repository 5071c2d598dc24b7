//! What `Puzzle.solve` asks.

use super::exhibit::Exhibit;
use crate::web::convert::bounded;
use crate::web::walk::Walk;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Exhibit {
    /// A named algorithm from the start, `optimal` from here. Blank takes the default.
    pub fn solve(&self, name: &JsString) -> Result<Option<Walk>, JsValue> {
        let shortest = || self.session.solver().shortest(self.session.position());
        Walk::solving(self.session.puzzle(), &bounded(name), shortest)
    }
}
