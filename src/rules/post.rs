use std::fmt;

pub const MAX_POSTS: usize = 5;

/// A post, or one of Ionah's recesses: A, B, C… from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Post {
    A,
    B,
    C,
    D,
    E,
}

impl Post {
    pub(crate) const ALL: [Post; MAX_POSTS] = [Post::A, Post::B, Post::C, Post::D, Post::E];

    /// The leftmost `count` posts.
    pub(crate) fn first(count: usize) -> impl DoubleEndedIterator<Item = Post> + Clone {
        Post::ALL[..count.min(MAX_POSTS)].iter().copied()
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Post> {
        let letter = letter.to_ascii_uppercase();
        Post::ALL.into_iter().find(|post| post.letter() == letter)
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}
