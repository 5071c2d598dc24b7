/// An enum whose values have names. They are the same in options, in messages and in TypeScript.
macro_rules! named {
    (
        $(#[$meta:meta])*
        $visible:vis enum $type:ident { $($(#[$value_meta:meta])* $value:ident = $name:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        $(#[$meta])*
        $visible enum $type {
            $($(#[$value_meta])* #[serde(rename = $name)] $value,)*
        }

        #[allow(dead_code, reason = "not every enum needs both")]
        impl $type {
            pub(crate) const ALL: [$type; [$($name),*].len()] = [$($type::$value),*];

            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

pub(crate) use named;
