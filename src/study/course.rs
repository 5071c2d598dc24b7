use crate::rules::{Goal, Position, Puzzle};
use crate::solve::{Algorithm, Chapter, Plan};

/// Where a tower stands on an algorithm's solution, however it got there.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// To whichever goal post the tower is heading for.
    pub solution: Plan,
    /// How many of its moves lead to the tower's position; `None` if it never comes there.
    pub at: Option<u128>,
    /// The tower's last move was the solution's own move to this position.
    pub stepped: bool,
    /// The tower came from the start in just as many moves as the solution does.
    pub direct: bool,
}

impl Course {
    /// For a tower that has made the first `made` moves of `trail`. It never searches: `None`
    /// for `Optimal`, as for an algorithm that does not fit the puzzle.
    pub fn of(puzzle: &Puzzle, algorithm: Algorithm, trail: &Plan, made: u128) -> Option<Course> {
        if algorithm == Algorithm::Optimal {
            return None;
        }
        let position = trail.position_at(made)?;
        let before = made.checked_sub(1).and_then(|at| trail.position_at(at));
        let each_goal = puzzle.goal().posts().map(|post| Puzzle {
            goal: Goal::any_of([post].into_iter()),
            ..*puzzle
        });
        let solutions = [*puzzle].into_iter().chain(each_goal);
        let courses = solutions.filter_map(|puzzle| {
            let solution = algorithm.plan(&puzzle).ok()?;
            let at = index_of(&solution, &position);
            let came_from = at.and_then(|at| solution.position_at(at.checked_sub(1)?));
            let stepped = before.is_some() && before == came_from;
            let direct =
                trail.start() == solution.start() && at == Some(made) && (stepped || made == 0);
            Some(Course {
                solution,
                at,
                stepped,
                direct,
            })
        });
        courses.min_by_key(|course| (!course.direct, !course.stepped, course.at.is_none()))
    }
}

/// After how many moves a plan reaches a position. Only a chapter that leaves the other disks
/// where the position has them can hold it, and so few are opened.
fn index_of(plan: &Plan, position: &Position) -> Option<u128> {
    let may_hold = |chapter: &Chapter, before: &Position| {
        let mut resting = (1..chapter.top).chain(chapter.bottom + 1..=position.disks());
        resting.all(|disk| before.post_of(disk) == position.post_of(disk))
    };
    let mut open = vec![(0, 0)];
    while let Some((first, depth)) = open.pop() {
        for chapter in plan.chapters(first, depth) {
            let before = plan.position_at(chapter.first)?;
            if before == *position {
                return Some(chapter.first);
            }
            if chapter.length > 1 && may_hold(&chapter, &before) {
                open.push((chapter.first, depth + 1));
            }
        }
    }
    (plan.end() == *position).then(|| plan.length())
}
