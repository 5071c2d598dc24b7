//! Errors cross as data beside their English message, so that a page can word them itself.

use super::convert::set;
use crate::rules::{Fault, OptionError};
use wasm_bindgen::prelude::*;

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> JsValue {
        error(&fault, &fault.to_string())
    }
}

impl From<OptionError> for JsValue {
    fn from(bad: OptionError) -> JsValue {
        let error = error(bad.fault(), &bad.to_string());
        set(&error, "option", bad.option());
        set(&error, "value", bad.value());
        error
    }
}

fn error(fault: &Fault, message: &str) -> JsValue {
    let error = match fault {
        Fault::TooLarge { .. } => js_sys::RangeError::new(message).into(),
        _ => js_sys::Error::new(message).into(),
    };
    let (name, limit) = describe(fault);
    set(&error, "fault", name);
    if let Some(limit) = limit {
        set(&error, "limit", &limit.to_string());
    }
    error
}

/// The fault's name in `api.d.ts`, and the most that would be right.
fn describe(fault: &Fault) -> (&'static str, Option<u128>) {
    match *fault {
        Fault::OutOfRange(_, most) => ("out-of-range", Some(most)),
        Fault::TooFar(most) => ("too-far", Some(most)),
        Fault::TooLarge { disks, .. } => ("too-large", Some(disks.into())),
        Fault::TooLong | Fault::TooManyMoves => ("too-long", None),
        Fault::NoWay => ("no-way", None),
        Fault::Misfit(_) => ("misfit", None),
        Fault::IllegalMove(..) => ("illegal-move", None),
        Fault::Conflict(_)
        | Fault::NotMagnetic
        | Fault::PostCount { .. }
        | Fault::BaseUnderStart(_)
        | Fault::NoSuchSide(_)
        | Fault::AgainstBase { .. } => ("conflict", None),
        _ => ("unreadable", None),
    }
}
