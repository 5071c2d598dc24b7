use super::{DiskMove, Fault, Goal, Move, Position, Post, Refusal, Rules, Side, read_moves};

const PLATE_RULE: &str = "a plate must turn to the colour that it lands on";

/// Rules, a start and a goal that are known to fit each other. [`Puzzle::new`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Goal,
}

impl Puzzle {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.goal
    }

    pub(crate) fn disks(&self) -> u8 {
        self.start.disks()
    }

    /// Whether it starts from the full tower on A, red up.
    pub(crate) fn has_usual_start(&self) -> bool {
        self.start == self.rules.tower(self.disks(), Post::A, Side::Red)
    }

    /// Whether any post but A wins.
    pub(crate) fn has_usual_goal(&self) -> bool {
        self.goal == Goal::any_of(self.rules.posts().skip(1))
    }

    /// Reads a position of this puzzle.
    ///
    /// # Errors
    /// The text is malformed, or the position impossible here.
    pub fn read_position(&self, text: &str) -> Result<Position, Fault> {
        self.rules.read_position(text, Some(self.disks()))
    }

    pub(crate) fn check_position(&self, position: &Position) -> Result<(), Fault> {
        let on_its_base = |post| {
            position
                .side(post)
                .is_none_or(|up| self.rules.sides_on(post).contains(&up))
        };
        if position.is_like(&self.start) && position.posts().all(on_its_base) {
            Ok(())
        } else {
            Err(Fault::Expected("a position of this puzzle"))
        }
    }

    /// Plays moves from a position and tells which disk made each.
    ///
    /// # Errors
    /// The first illegal move, by number and rule.
    pub(crate) fn replay(&self, from: &Position, moves: &[Move]) -> Result<Vec<DiskMove>, Fault> {
        let mut position = *from;
        let mut made = Vec::with_capacity(moves.len());
        for &wanted in moves {
            let legal = self.rules.check(&position, wanted);
            let legal = legal.map_err(|rule| {
                let why = match rule {
                    Refusal::Magnet if self.rules.sides > 2 => PLATE_RULE.into(),
                    _ => rule.to_string(),
                };
                Fault::IllegalMove(made.len() + 1, wanted, rule, why)
            })?;
            position = position.after(legal);
            made.push(legal);
        }
        Ok(made)
    }

    /// The same for moves as text.
    pub(crate) fn read_game(&self, from: &Position, moves: &str) -> Result<Vec<DiskMove>, Fault> {
        self.replay(from, &read_moves(moves, &self.rules)?)
    }

    /// Every solved position, the last goal post first.
    pub(crate) fn solved_positions(&self) -> Vec<Position> {
        let mut solved = Vec::new();
        if let Goal::Position(goal) = self.goal {
            solved.push(goal);
        }
        for post in self.goal.posts().rev() {
            for &up in self.rules.sides_on(post) {
                solved.push(self.rules.tower(self.disks(), post, up));
            }
        }
        solved
    }
}
