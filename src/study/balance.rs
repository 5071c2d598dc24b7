/// A two-pan balance. Each weight has a side: -1 beside the load, 0 unused, 1 opposite the load.
/// With the weights 1, 3, 9… the sides are the load's digits in balanced ternary.
///
/// ```
/// let balance = ionah::study::Balance::new(&[1, 3, 9, 27]).unwrap();
/// assert_eq!(balance.nearest(5, &[]), Some(vec![-1, -1, 1, 0]));
/// assert_eq!(balance.ways(), [1; 40]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Balance<'a> {
    weights: &'a [u16],
}

impl<'a> Balance<'a> {
    /// Every way to lay them out is tried.
    pub(crate) const MOST_WEIGHTS: usize = 6;

    /// `None` for more than six weights.
    pub fn new(weights: &'a [u16]) -> Option<Balance<'a>> {
        (weights.len() <= Balance::MOST_WEIGHTS).then_some(Balance { weights })
    }

    /// The load that these sides balance.
    pub(crate) fn reading(&self, sides: &[i8]) -> i32 {
        let pulls = self.weights.iter().zip(sides);
        pulls
            .map(|(&w, &side)| i32::from(w) * i32::from(side))
            .sum()
    }

    /// In how many ways each load can be weighed, from 1 up to all the weights together.
    pub fn ways(&self) -> Vec<u16> {
        let mut ways = vec![0; self.reading(&[1; Balance::MOST_WEIGHTS]) as usize];
        for sides in self.layouts() {
            if let Ok(index) = usize::try_from(self.reading(&sides) - 1) {
                ways[index] += 1;
            }
        }
        ways
    }

    /// The sides that balance a load with the fewest changes from `now`; `None` if none do.
    pub fn nearest(&self, load: i32, now: &[i8]) -> Option<Vec<i8>> {
        self.layouts()
            .filter(|sides| self.reading(sides) == load)
            .min_by_key(|sides| sides.iter().zip(now).filter(|(a, b)| a != b).count())
    }

    fn layouts(&self) -> impl Iterator<Item = Vec<i8>> {
        let count = self.weights.len() as u32;
        let side = |layout: u32, weight: u32| (layout / 3u32.pow(weight) % 3) as i8 - 1;
        (0..3u32.pow(count)).map(move |layout| (0..count).map(|w| side(layout, w)).collect())
    }
}
