use super::named;

/// The most sides that a disk can have.
pub const MAX_SIDES: u8 = Side::ALL.len() as u8;

named! {
    /// The side that a disk shows, or the colour of a base. A disk with k sides has the first k,
    /// and every move turns it to the next.
    pub enum Side {
        Red = "red",
        Blue = "blue",
        Yellow = "yellow",
        Green = "green",
    }
}

impl Side {
    /// Its place in the turning order, from 0.
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn letter(self) -> char {
        char::from(b"RBYG"[self.index()])
    }

    /// What a disk with so many `sides` shows after so many `moves`.
    #[must_use]
    pub(crate) fn turned(self, moves: u8, sides: u8) -> Side {
        Side::ALL[usize::from((self as u8 + moves) % sides)]
    }

    /// What it showed one move ago.
    #[must_use]
    pub(crate) fn turned_back(self, sides: u8) -> Side {
        self.turned(sides - 1, sides)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Side> {
        let letter = letter.to_ascii_uppercase();
        Side::ALL.into_iter().find(|side| side.letter() == letter)
    }
}
