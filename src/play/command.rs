//! Every command. One list gives the enum, its reader and TypeScript's type.

use super::{Snapshot, Touch};
use crate::rules::{Fault, Move, OptionError, Options, Post};

/// Where the arguments of a command are read from, by name.
pub(crate) trait Source<Argument, Error> {
    fn argument(&self, name: &str) -> Result<Argument, Error>;
}

macro_rules! commands {
    ($(
        $(#[$doc:meta])*
        $name:literal => $command:ident
        $(($only:ident: $only_type:ty as $only_sent:literal))?
        $({ $($field:ident: $type:ty as $sent:literal,)* })?,
    )*) => {
        /// Everything that can be done to a [`Session`](super::Session). What does not apply just
        /// now does nothing.
        #[non_exhaustive]
        pub enum Command<'a> {
            $($(#[$doc])* $command $(($only_type))? $({ $($field: $type),* })?,)*
        }

        impl<'a> Command<'a> {
            #[allow(dead_code, reason = "the compiler does not see wasm-bindgen use it")]
            pub(crate) const TYPESCRIPT: &'static str = concat!(
                "export type Command =",
                $(
                    "\n  | { type: '", $name, "'",
                    $("; ", stringify!($only), ": ", $only_sent,)?
                    $($("; ", stringify!($field), ": ", $sent,)*)?
                    " }",
                )*
                ";",
            );

            pub(crate) fn read<S, E: From<OptionError>>(name: &str, source: &S) -> Result<Self, E>
            where
                $($(S: Source<$only_type, E>,)? $($(S: Source<$type, E>,)*)?)*
            {
                match name {
                    $($name => Ok(Command::$command
                        $((Source::<_, E>::argument(source, stringify!($only))?))?
                        $({ $($field: Source::<_, E>::argument(source, stringify!($field))?),* })?
                    ),)*
                    _ => Err(Fault::Expected("a known command").blame("command", name).into()),
                }
            }
        }
    };
}

// After `as` stands what TypeScript sends for an argument.
commands! {
    "move" => Make(text: Move as "string"),
    "undo" => Undo,
    "redo" => Redo,
    /// A game goes back to the puzzle's start, and a movie pauses at its own.
    "restart" => Restart,
    "hint" => Hint,
    /// Plays the shortest way on. The game waits.
    "show-me" => ShowMe,
    /// Something beside the exhibit has shown the way on.
    "see-solution" => SeeSolution,
    /// Undoes the first move off every shortest way, and all after it. It counts as a hint.
    "detour" => BackToDetour,
    /// Plays the game's own moves.
    "replay" => Replay,
    /// From "Show me" or a replay to the game, or between the exhibit's movie and the game that it
    /// handed over.
    "go-back" => GoBack,
    /// Begins an attempt at the movie's position. What the movie has shown of the way is help.
    "try-from-here" => TryFromHere,
    /// Shows the game or a movie, as `mode`, `algorithm` and `at` ask.
    "show" => Show(options: Options<'a> as "OptionTexts"),
    /// The same as the player's own choice, so that a solution counts as help.
    "choose" => Choose(options: Options<'a> as "OptionTexts"),
    /// Goes over to another puzzle in a step that can be undone. Back at a puzzle that was played
    /// before, its record goes on, and with `resume` its game too. The label comes back with it.
    "switch" => Switch {
        options: Options<'a> as "Options",
        label: &'a str as "string",
        resume: bool as "boolean",
    },
    /// Takes up a snapshot of any version.
    "restore" => Restore(snapshot: &'a Snapshot as "unknown"),

    "play" => Play,
    "pause" => Pause,
    "seek" => Seek(text: u128 as "string"),
    "step" => Step { forward: bool as "boolean", },
    /// Lets time pass for a movie and does the first thing that falls due, so that each is seen
    /// with its own state. Repeat it with no time until nothing happens.
    "advance" => Advance {
        seconds: f64 as "number",
        speed: f64 as "number",
        looping: bool as "boolean",
    },

    /// Unless it `grips`, the pointer can only tap.
    "press" => Press { touch: Touch as "Touch", grips: bool as "boolean", },
    "slide" => Slide(touch: Touch as "Touch"),
    "release" => Release(touch: Touch as "Touch"),
    /// This pointer's press was interrupted.
    "cancel" => Cancel(pointer: i32 as "number"),
    /// Puts a lifted disk back, whoever holds it.
    "let-go" => LetGo,
    /// Chooses a post, as a key does: first to lift, then to set down.
    "tap" => Tap(post: Post as "number"),
}
