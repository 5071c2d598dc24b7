//! Values and errors on their way across.

use crate::rules::{Fault, MAX_TEXT, Written, read_count};
use js_sys::{Array, BigInt, JsString, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Options with no flags, which only a game has.
    #[wasm_bindgen(extends = Texts, typescript_type = "OptionTexts")]
    pub type OptionTexts;

    #[wasm_bindgen(extends = OptionTexts, typescript_type = "Options")]
    pub type GameOptions;

    /// Any other texts by name.
    #[wasm_bindgen(extends = Object, typescript_type = "Readonly<Record<string, string | undefined>>")]
    pub type Texts;
}

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = Written::TYPESCRIPT;

impl OptionTexts {
    pub(crate) fn read(&self) -> Written {
        let flag = |name: &str| field(self, name).as_bool() == Some(true);
        Written::read(&|name| self.get(name), &flag)
    }
}

impl Texts {
    pub fn of(options: &[(&str, String)]) -> Texts {
        let texts = Object::new();
        for (name, value) in options {
            set(&texts, name, value);
        }
        texts.unchecked_into()
    }

    /// Blank if it is missing.
    pub fn get(&self, name: &str) -> String {
        field(self, name).dyn_ref().map(bounded).unwrap_or_default()
    }
}

/// Undefined if it is missing.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Copies just enough of a text to see that it is past the limit: wasm memory never shrinks.
pub fn bounded(text: &JsString) -> String {
    text.slice(0, MAX_TEXT as u32 + 1)
        .as_string()
        .unwrap_or_default()
}

pub fn report<T: Tsify + Serialize>(value: &T) -> Ts<T>
where
    T::JsType: Clone,
{
    const PLAIN: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    Ts::new_unchecked(value.serialize(&PLAIN).unwrap_or_default())
}

/// One loop for every list, where a `Vec` would bring its own code for each type.
pub fn list(items: &mut dyn Iterator<Item = JsValue>) -> Array {
    let list = Array::new();
    for item in items {
        list.push(&item);
    }
    list
}

/// A `u128` argument would wrap silently.
pub fn index(value: BigInt) -> Option<u128> {
    u128::try_from(value).ok()
}

pub fn out_of_range(last: Option<u128>) -> JsValue {
    let message = match last {
        Some(last) => format!("The index is out of range: {}.", Fault::OutOfRange(0, last)),
        None => "The index is out of range: there are no moves.".into(),
    };
    js_sys::RangeError::new(&message).into()
}

/// Reads a whole number as people type it; nothing if it is not one or is above `most`.
#[wasm_bindgen(js_name = readCount)]
pub fn read_typed_count(text: &JsString, most: BigInt) -> Option<u128> {
    read_count(&bounded(text), 0..=index(most)?).ok()
}

pub fn set(object: &JsValue, name: &str, text: &str) {
    // It fails only on what is no object.
    let _ = Reflect::set(object, &name.into(), &text.into());
}
