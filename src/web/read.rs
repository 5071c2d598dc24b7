//! Plain JavaScript values as Rust's types. Serde's readers would cost each script several
//! kilobytes, and copy texts of any length.

use super::convert::{bounded, field};
use js_sys::Array;
use wasm_bindgen::prelude::*;

pub trait Read: Sized {
    /// `None` for a value of another type. A missing value is blank, 0, false or empty.
    fn read(value: &JsValue) -> Option<Self>;
}

pub fn part<T: Read>(object: &JsValue, name: &str) -> Option<T> {
    object.is_object().then(|| T::read(&field(object, name)))?
}

/// Reads a struct from the fields of the same names, or of those given. `..field` is flattened.
macro_rules! readable {
    ($type:path { $($field:ident $(: $name:literal)?),* $(, ..$flat:ident)? }) => {
        impl $crate::web::read::Read for $type {
            fn read(value: &JsValue) -> Option<Self> {
                Some(Self {
                    $($field: $crate::web::read::part(value, [$($name,)? stringify!($field)][0])?,)*
                    $($flat: $crate::web::read::Read::read(value)?)?
                })
            }
        }
    };
}
pub(super) use readable;

impl Read for bool {
    fn read(value: &JsValue) -> Option<bool> {
        Some(value.is_truthy())
    }
}

impl Read for String {
    fn read(value: &JsValue) -> Option<String> {
        let missing = value.is_null_or_undefined().then(String::new);
        value.dyn_ref().map(bounded).or(missing)
    }
}

/// An amount, from 0 up.
impl Read for f64 {
    fn read(value: &JsValue) -> Option<f64> {
        let missing = value.is_null_or_undefined().then_some(0.0);
        value.as_f64().filter(|&amount| amount >= 0.0).or(missing)
    }
}

impl Read for u32 {
    fn read(value: &JsValue) -> Option<u32> {
        Some(f64::read(value)? as u32)
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: &JsValue) -> Option<Self> {
        if value.is_undefined() {
            Some(None)
        } else {
            T::read(value).map(Some)
        }
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &JsValue) -> Option<Self> {
        match value.dyn_ref::<Array>() {
            Some(list) => list.iter().map(|item| T::read(&item)).collect(),
            None => value.is_undefined().then(Vec::new),
        }
    }
}
