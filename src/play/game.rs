use super::record::Record;
use super::{Attempt, Event, Totals};
use crate::rules::{DiskMove, Move, Position, Puzzle, Refusal};
use crate::solve::Plan;

#[derive(Clone, Debug)]
enum Undone {
    Move(DiskMove),
    /// With the attempt that it began.
    Restart(Attempt),
}

/// A puzzle being played, with undo, redo, a restart that can itself be undone, and a record of
/// every attempt.
///
/// ```
/// use ionah::play::Game;
/// use ionah::rules::{Move, Options, Post, Puzzle, Refusal};
///
/// let mut game = Game::new(&Puzzle::new(&Options::default())?);
/// game.make(Move::new(Post::A, Post::C))?;
/// assert_eq!(game.make(Move::new(Post::A, Post::C)), Err(Refusal::Size));
/// game.restart();
/// game.undo();
/// assert_eq!(game.position().to_string(), "5,4,3,2//1");
/// assert_eq!(game.attempts().map(|attempt| attempt.tally.refused).sum::<u32>(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// Once it is won the record has a copy, and this one only follows undo and redo.
    pub(super) attempt: Attempt,
    position: Position,
    /// What undo leads back to.
    pub(super) earlier: Vec<Attempt>,
    undone: Vec<Undone>,
    pub(super) record: Record,
}

impl Game {
    pub fn new(puzzle: &Puzzle) -> Game {
        Game::resumed(puzzle, Attempt::new(puzzle.start, 0), Record::default())
    }

    /// Goes on with an attempt whose moves are legal.
    pub(super) fn resumed(puzzle: &Puzzle, attempt: Attempt, record: Record) -> Game {
        let mut game = Game {
            puzzle: *puzzle,
            position: attempt.position_after(usize::MAX),
            attempt,
            earlier: Vec::new(),
            undone: Vec::new(),
            record,
        };
        game.book_win();
        game
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where [`Game::moves`] begin: the puzzle's start, unless a movie handed the game over.
    pub(crate) fn start(&self) -> &Position {
        &self.attempt.start
    }

    /// The moves since the last restart.
    pub fn moves(&self) -> &[DiskMove] {
        &self.attempt.moves
    }

    /// [`Game::moves`] as a plan.
    pub(crate) fn plan(&self) -> Plan {
        Plan::of_moves(self.attempt.start, &self.attempt.moves)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn solved(&self) -> bool {
        self.puzzle.goal.reached(self.position())
    }

    /// Whether the player has had help since the last restart.
    pub(crate) fn helped(&self) -> bool {
        self.attempt.tally.helped
    }

    /// Whether a hint or the solution was seen that [`Game::helped`] does not tell of.
    pub(crate) fn helped_before(&self) -> bool {
        if self.is_won() {
            return self.attempt.helped_before;
        }
        self.record.had_help() || self.attempt.tally.saw_solution && !self.helped()
    }

    /// The latest attempts, oldest first. The one in progress is last.
    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        let in_progress = Some(&self.attempt).filter(|attempt| !attempt.solved);
        self.record.attempts.iter().chain(in_progress)
    }

    /// The attempts before those.
    pub(crate) fn totals(&self) -> &Totals {
        &self.record.totals
    }

    /// Whether there had been help when the record began.
    pub(crate) fn helped_at_outset(&self) -> bool {
        self.record.helped_before
    }

    pub(crate) fn mark_helped(&mut self) {
        self.play_on();
        self.attempt.tally.helped = true;
        self.book_win();
    }

    /// # Errors
    /// The rule that the move breaks. The position is then unchanged.
    pub fn make(&mut self, wanted: Move) -> Result<DiskMove, Refusal> {
        let checked = self.puzzle.rules.check(self.position(), wanted);
        let made = checked.inspect_err(|_| count(&mut self.attempt.tally.refused))?;
        self.play_on();
        self.push(made);
        self.undone.clear();
        Ok(made)
    }

    pub(crate) fn can_restart(&self) -> bool {
        !self.is_bare(&self.attempt) || self.helped()
    }

    /// Goes back to the puzzle's start, with no help had.
    pub fn restart(&mut self) {
        if self.can_restart() {
            self.begin(Attempt::new(self.puzzle.start, 0));
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.attempt.moves.is_empty() || !self.earlier.is_empty()
    }

    /// Takes back the last move or restart, if there is one.
    pub fn undo(&mut self) -> Option<Event> {
        let Some(made) = self.attempt.moves.pop() else {
            let earlier = self.earlier.pop()?;
            let left = self.switch_to(earlier);
            self.undone.push(Undone::Restart(left));
            return Some(Event::Jumped);
        };
        self.position = self.position.before(made);
        self.undone.push(Undone::Move(made));
        count(&mut self.attempt.tally.undone);
        self.book_win();
        Some(Event::Undone(made.reversed()))
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Does again what was last undone, if anything was.
    pub fn redo(&mut self) -> Option<Event> {
        match self.undone.pop()? {
            Undone::Move(made) => {
                self.push(made);
                Some(Event::Redone(made))
            }
            Undone::Restart(attempt) => {
                let left = self.switch_to(attempt);
                self.earlier.push(left);
                Some(Event::Jumped)
            }
        }
    }

    /// The moves that redo would make, up to a restart.
    pub(super) fn redo_moves(&self) -> impl Iterator<Item = DiskMove> {
        self.undone.iter().rev().map_while(|undone| match undone {
            Undone::Move(made) => Some(*made),
            Undone::Restart(_) => None,
        })
    }

    /// The reverse of [`Game::redo_moves`], for moves that are legal from here.
    pub(super) fn offer_redo(&mut self, moves: &[DiskMove]) {
        self.undone = moves.iter().rev().copied().map(Undone::Move).collect();
    }

    pub(super) fn forget_redo(&mut self) {
        self.undone.clear();
    }

    /// Begins another attempt, in a step that can be undone.
    pub(super) fn begin(&mut self, mut attempt: Attempt) {
        (attempt.id, attempt.solved) = (self.record.next_id(), false);
        let left = self.switch_to(attempt);
        // The bare start is always a restart away, unless the restart is what clears its help.
        if !self.is_bare(&left) || self.is_bare(&self.attempt) && !self.helped() {
            self.earlier.push(left);
        }
        self.undone.clear();
    }

    pub(super) fn take_hint(&mut self) {
        self.mark_helped();
        count(&mut self.attempt.tally.hints);
    }

    /// With `asked`, it is this attempt's help. A win stays as it was.
    pub(super) fn see_solution(&mut self, asked: bool) {
        if self.is_won() {
            self.record.seen_since_win = true;
        } else {
            self.play_on();
            self.attempt.tally.saw_solution = true;
            self.attempt.tally.helped |= asked;
        }
    }

    pub(super) fn spend(&mut self, milliseconds: u32) {
        if !self.attempt.solved {
            let spent = &mut self.attempt.tally.milliseconds;
            *spent = spent.saturating_add(milliseconds);
        }
    }

    /// At the puzzle's start with no move made.
    pub(super) fn is_bare(&self, attempt: &Attempt) -> bool {
        attempt.move_count() == 0 && attempt.start == self.puzzle.start
    }

    fn is_won(&self) -> bool {
        self.attempt.solved && self.solved()
    }

    fn push(&mut self, made: DiskMove) {
        self.position = self.position.after(made);
        self.attempt.moves.push(made);
        self.book_win();
    }

    fn book_win(&mut self) {
        if !self.attempt.solved && self.solved() && self.attempt.move_count() > 0 {
            self.attempt.helped_before = self.helped_before();
            self.attempt.solved = true;
            self.record.attempts.push(self.attempt.clone());
            self.attempt.tally.clear_counts();
        }
    }

    /// Whatever is added to a won attempt belongs to a new one, with the same moves so far.
    fn play_on(&mut self) {
        if self.attempt.solved {
            let undone = self.attempt.tally.undone;
            (self.attempt.id, self.attempt.solved) = (self.record.next_id(), false);
            self.record.enter(&mut self.attempt);
            self.attempt.tally.undone = undone;
        }
    }

    /// Returns the attempt that it leaves.
    fn switch_to(&mut self, attempt: Attempt) -> Attempt {
        self.position = attempt.position_after(usize::MAX);
        let left = std::mem::replace(&mut self.attempt, attempt);
        self.record.leave(&left);
        self.record.enter(&mut self.attempt);
        self.book_win();
        left
    }
}

fn count(counter: &mut u32) {
    *counter = counter.saturating_add(1);
}
