//! Numbers for the figures that need no tower.

use crate::study::{self, Balance, Place};
use crate::web::convert::{bounded, index, report};
use js_sys::{BigInt, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Weighing {
    /// The load that the sides balance.
    reading: i32,
    /// The nearest sides that balance the load.
    nearest: Option<Vec<i8>>,
    /// For each load from 1.
    ways: Vec<u16>,
}

/// Units first. Empty for what is no count.
#[wasm_bindgen]
pub fn places(number: BigInt, base: u8, width: u8) -> Vec<Ts<Place>> {
    let places = index(number).map(|number| study::places(number, base, width));
    places.iter().flatten().map(report).collect()
}

/// Nothing for too many weights.
#[wasm_bindgen]
pub fn weigh(weights: &[u16], sides: &[i8], load: i32) -> Option<Ts<Weighing>> {
    let balance = Balance::new(weights)?;
    Some(report(&Weighing {
        reading: balance.reading(sides),
        nearest: balance.nearest(load, sides),
        ways: balance.ways(),
    }))
}

#[wasm_bindgen(js_name = readWeights)]
pub fn read_weights(text: &JsString) -> Result<Vec<u16>, JsValue> {
    let text = bounded(text);
    Ok(study::read_weights(&text).map_err(|fault| fault.blame("weights", &text))?)
}
