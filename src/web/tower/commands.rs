//! Commands on their way in, and events on their way out.

use super::exhibit::Exhibit;
use crate::play::{Command, Snapshot, Source, Touch};
use crate::rules::{Fault, Move, Options, Post, Written, read_count, read_move};
use crate::web::convert::{OptionTexts, Texts, field, list, out_of_range, report};
use crate::web::read::{Read, readable};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const COMMAND: &str = Command::TYPESCRIPT;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Texts, typescript_type = "Command")]
    pub type Order;
}

#[wasm_bindgen]
impl Exhibit {
    /// The one way to change an exhibit. An unknown command is an error.
    #[wasm_bindgen(unchecked_return_type = "Happening[]")]
    pub fn apply(&mut self, order: &Order, now: f64) -> Result<Array, JsValue> {
        let options = field(order, "options");
        let written = match options.is_undefined() {
            true => Written::default(),
            false => options.unchecked_ref::<OptionTexts>().read(),
        };
        let arguments = Arguments {
            order,
            exhibit: self,
            options: written.options(),
            label: &order.get("label"),
            snapshot: &Snapshot::read(&field(order, "snapshot")).unwrap_or_default(),
        };
        let command = Command::read::<_, JsValue>(&order.get("type"), &arguments)?;
        let events = self.session.apply(command, now)?;
        Ok(list(&mut events.iter().map(|event| report(event).into())))
    }
}

/// What a command borrows is read beforehand, and the rest when it is asked for.
struct Arguments<'a, 'exhibit> {
    order: &'a Order,
    exhibit: &'exhibit Exhibit,
    options: Options<'a>,
    label: &'a str,
    snapshot: &'a Snapshot,
}

readable!(Snapshot {
    version,
    rules,
    helped,
    helped_before: "helpedBefore",
    from_movie: "fromMovie",
    start,
    moves,
    tally,
    attempts,
    totals,
    redo
});

/// How an argument of each type is read.
macro_rules! sources {
    ($($type:ty => |$from:ident, $name:pat_param| $read:expr,)*) => {$(
        impl<'a> Source<$type, JsValue> for Arguments<'a, '_> {
            fn argument(&self, $name: &str) -> Result<$type, JsValue> {
                let $from = self;
                Ok($read)
            }
        }
    )*};
}

sources! {
    Options<'a> => |from, _| from.options,
    &'a str => |from, _| from.label,
    &'a Snapshot => |from, _| from.snapshot,
    bool => |from, name| field(from.order, name).is_truthy(),
    f64 => |from, name| number(from.order, name)?,
    i32 => |from, name| number(from.order, name)? as i32,
    Post => |from, name| {
        let post = Post::ALL.get(number(from.order, name)? as usize);
        *post.ok_or(Fault::Expected("a post"))?
    },
    Move => |from, name| {
        let (text, puzzle) = (from.order.get(name), from.exhibit.session.puzzle());
        read_move(&text, puzzle.rules()).map_err(|fault| fault.blame("move", &text))?
    },
    u128 => |from, name| {
        let movie = from.exhibit.session.movie();
        let last = movie.map_or(u128::MAX, |movie| movie.plan().length());
        read_count(&from.order.get(name), 0..=last).map_err(|_| out_of_range(Some(last)))?
    },
    Touch => |from, name| {
        let touch = field(from.order, name);
        let (x, y) = (number(&touch, "x")?, number(&touch, "y")?);
        let (pointer, post) = (number(&touch, "pointer")? as i32, from.exhibit.layout.post_at(x, y));
        Touch { pointer, x, y, post }
    },
}

fn number(object: &JsValue, name: &str) -> Result<f64, Fault> {
    field(object, name)
        .as_f64()
        .ok_or(Fault::Expected("a number"))
}
