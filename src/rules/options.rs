//! Every option that the core reads. One list gives the struct, its reader and TypeScript's types.

macro_rules! options {
    (
        texts { $($(#[$text_doc:meta])* $text:ident,)* }
        flags { $($(#[$flag_doc:meta])* $flag:ident = $flag_name:literal,)* }
    ) => {
        /// Options as attributes give them. A blank text takes its default.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Options<'a> {
            $($(#[$text_doc])* pub $text: &'a str,)*
            $($(#[$flag_doc])* pub $flag: bool,)*
        }

        /// Owns the texts that [`Options`] borrow.
        #[derive(Default)]
        pub(crate) struct Written {
            $($text: String,)*
            $($flag: bool,)*
        }

        impl Written {
            #[allow(dead_code, reason = "the compiler does not see wasm-bindgen use it")]
            pub const TYPESCRIPT: &str = concat!(
                "export type OptionTexts = {",
                $(" readonly ", stringify!($text), "?: string | undefined;",)*
                " };\nexport type Options = OptionTexts & {",
                $(" readonly '", $flag_name, "'?: boolean;",)*
                " };",
            );

            pub fn read(text: &dyn Fn(&str) -> String, flag: &dyn Fn(&str) -> bool) -> Written {
                Written {
                    $($text: text(stringify!($text)),)*
                    $($flag: flag($flag_name),)*
                }
            }

            pub fn options(&self) -> Options<'_> {
                Options {
                    $($text: &self.$text,)*
                    $($flag: self.$flag,)*
                }
            }
        }
    };
}

options! {
    texts {
        /// `ionah`, `hanoi` or `magnetic`.
        kind,
        /// 1 to 64.
        disks,
        /// A letter a post, N or a side's colour, or `free`, `semi-free` or `coloured`.
        bases,
        /// 3 to 5.
        posts,
        /// `any`, `adjacent`, `cyclic`, or a list of the allowed moves.
        routes,
        /// 2 to 4, for the magnetic tower.
        sides,
        /// A position.
        start,
        /// Post letters, or a position.
        goal,
        /// Start this many moves from the goal.
        scramble,
        /// Which scramble.
        seed,
        /// The position at which `moves` begin, because a movie made the moves before.
        from,
        /// Already played in a game; the movie when watching.
        moves,
        /// `play` or `watch`.
        mode,
        /// The solution to watch.
        algorithm,
        /// The movie's starting move.
        at,
        /// What a figure or film is of: `game`, `moves`, `show-me`, `replay` or an algorithm.
        subject,
        /// What a still picture shows.
        position,
    }
    flags {
        /// The game has had help.
        helped = "helped",
        /// An earlier game has.
        helped_before = "helped-before",
    }
}

impl Written {
    /// Where all is text, a flag is on if it says `true`.
    pub fn of_texts(text: &dyn Fn(&str) -> String) -> Written {
        Written::read(text, &|name| text(name) == "true")
    }

    /// Reads back a list such as [`Puzzle::options`](super::Puzzle::options).
    pub fn of_list(list: &[(&str, impl AsRef<str>)]) -> Written {
        Written::of_texts(&|name| {
            let found = list.iter().find(|option| option.0 == name);
            found.map_or("", |option| option.1.as_ref()).into()
        })
    }
}
