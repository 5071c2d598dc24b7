/// A face of a magnetic disk, or the colour of a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Blue,
}

impl Colour {
    pub const BOTH: [Colour; 2] = [Colour::Red, Colour::Blue];

    /// The colour of the other face.
    #[must_use]
    pub fn turned(self) -> Colour {
        match self {
            Colour::Red => Colour::Blue,
            Colour::Blue => Colour::Red,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Colour::Red => 'R',
            Colour::Blue => 'B',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Colour::Red => "red",
            Colour::Blue => "blue",
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Colour> {
        let letter = letter.to_ascii_uppercase();
        Colour::BOTH.into_iter().find(|c| c.letter() == letter)
    }
}
