//! Commands on their way in, and events on their way out.

use super::exhibit::Exhibit;
use super::reports::MoveReport;
use crate::play::{Command, Event, Session, Showing, Touch};
use crate::rules::{DiskMove, Move, Position, Post, read_count, read_move};
use crate::web::convert::{Texts, out_of_range, report};
use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

// Read by hand below: a derived reader would cost every page several kilobytes.
#[wasm_bindgen(typescript_custom_section)]
const COMMAND: &str = r#"
type Fields = Readonly<Record<string, string | undefined>>;
/** Coordinates are the canvas's CSS pixels. */
export type Command =
  | { type: "undo" | "redo" | "restart" | "hint" | "show-me" | "detour" | "replay" | "go-back" }
  | { type: "try-from-here" | "play" | "pause" | "step-back" | "step-forward" | "let-go" }
  | { type: "move" | "seek"; text: string }
  | { type: "show" | "choose" | "restore"; fields: Fields }
  | { type: "switch"; fields: Fields; text: string; resume: boolean }
  | { type: "advance"; seconds: number; speed: number; looping: boolean }
  | { type: "press"; pointer: number; x: number; y: number; mayGrip: boolean }
  | { type: "slide" | "release"; pointer: number; x: number; y: number }
  | { type: "cancel"; pointer: number }
  | { type: "tap"; post: number };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Texts, typescript_type = "Command")]
    pub type Order;
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Happening", missing_as_null)]
pub struct EventReport {
    #[tsify(type = r#"
      | "pressed" | "lifted" | "put-back" | "moved" | "refused" | "solved" | "undone" | "redone"
      | "jumped" | "switched" | "hinted" | "no-way-on" | "detour" | "shown" | "played" | "paused"
      | "sought" | "stepped" | "showed" | "ended" | "recorded" | "changed""#)]
    r#type: &'static str,
    /// As it was seen. Its disk is 0 if there was none to take.
    #[tsify(type = "Move | null")]
    r#move: Option<MoveReport>,
    #[tsify(type = r#""empty" | "same-post" | "route" | "size" | "magnet" | null"#)]
    reason: Option<&'static str>,
}

impl EventReport {
    fn of(event: Event, position: &Position) -> EventReport {
        let tried = |wanted: Move| Some(wanted.of(position.top(wanted.from).unwrap_or_default()));
        let (name, made): (_, Option<DiskMove>) = match event {
            Event::Pressed => ("pressed", None),
            Event::Lifted(post) => ("lifted", tried(Move::new(post, post))),
            Event::PutBack => ("put-back", None),
            Event::Moved(made) => ("moved", Some(made)),
            Event::Refused(wanted, _) => ("refused", tried(wanted)),
            Event::Solved => ("solved", None),
            Event::Undone(made) => ("undone", Some(made.reversed())),
            Event::Redone(made) => ("redone", Some(made)),
            Event::Jumped => ("jumped", None),
            Event::Switched => ("switched", None),
            Event::Hinted(hint) => ("hinted", Some(hint.next)),
            Event::NoWayOn => ("no-way-on", None),
            Event::Detour(made) => ("detour", Some(made)),
            Event::Shown => ("shown", None),
            Event::Played => ("played", None),
            Event::Paused => ("paused", None),
            Event::Sought => ("sought", None),
            Event::Stepped(made) => ("stepped", Some(made)),
            Event::Showed(made) => ("showed", Some(made)),
            Event::Ended => ("ended", None),
            Event::Recorded => ("recorded", None),
            Event::Changed => ("changed", None),
        };
        EventReport {
            r#type: name,
            r#move: made.map(Into::into),
            reason: match event {
                Event::Refused(_, refusal) => Some(refusal.name()),
                _ => None,
            },
        }
    }
}

#[wasm_bindgen]
impl Exhibit {
    /// The one way to change an exhibit.
    pub fn apply(&mut self, order: &Order, now: f64) -> Result<Vec<Ts<EventReport>>, JsValue> {
        let value = |name: &str| Reflect::get(order, &name.into()).unwrap_or_default();
        let number = |name| value(name).as_f64().unwrap_or_default();
        let flag = |name| value(name).is_truthy();
        let touch = || {
            let (x, y) = (number("x"), number("y"));
            let (pointer, post) = (number("pointer") as i32, self.layout.post_at(x, y));
            Touch {
                pointer,
                x,
                y,
                post,
            }
        };
        let fields = value("fields");
        let field = |name: &str| fields.unchecked_ref::<Texts>().get(name);
        let (name, text, modes) = (
            order.get("type"),
            order.get("text"),
            &mut <[String; 3]>::default(),
        );
        let mut showing = || *modes = ["mode", "algorithm", "at"].map(field);
        let command = match name.as_str() {
            "move" => {
                let wanted = read_move(&text, self.session.puzzle().rules());
                Command::Make(wanted.map_err(|fault| fault.blame("move", &text))?)
            }
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "restart" => Command::Restart,
            "hint" => Command::Hint,
            "show-me" => Command::ShowMe,
            "detour" => Command::BackToDetour,
            "replay" => Command::Replay,
            "go-back" => Command::GoBack,
            "try-from-here" => Command::TryFromHere,
            "show" | "choose" => {
                showing();
                let [mode, algorithm, at] = &*modes;
                let showing = Showing {
                    mode,
                    algorithm,
                    at,
                };
                if name == "show" {
                    Command::Show(showing)
                } else {
                    Command::Choose(showing)
                }
            }
            "switch" => Command::Switch {
                to: Box::new(Session::read(&field)?),
                label: &text,
                resume: flag("resume"),
            },
            "restore" => Command::Restore(&field),
            "play" => Command::Play,
            "pause" => Command::Pause,
            "seek" => {
                let last = self
                    .session
                    .movie()
                    .map_or(u128::MAX, |movie| movie.plan().length());
                Command::Seek(read_count(&text, 0..=last).map_err(|_| out_of_range(Some(last)))?)
            }
            "step-back" => Command::Step { forward: false },
            "step-forward" => Command::Step { forward: true },
            "advance" => Command::Advance {
                seconds: number("seconds"),
                speed: number("speed"),
                looping: flag("looping"),
            },
            "press" => Command::Press {
                touch: touch(),
                may_grip: flag("mayGrip"),
            },
            "slide" => Command::Slide(touch()),
            "release" => Command::Release(touch()),
            "cancel" => Command::Cancel(number("pointer") as i32),
            "tap" => Post::ALL
                .get(number("post") as usize)
                .map_or(Command::LetGo, |&post| Command::Tap(post)),
            _ => Command::LetGo,
        };
        let events = self.session.apply(command, now)?;
        let position = self.session.position();
        Ok(events
            .iter()
            .map(|&event| report(&EventReport::of(event, position)))
            .collect())
    }
}
