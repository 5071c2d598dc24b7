//! The shortest linear rule that a sequence keeps, by the Berlekamp-Massey algorithm.

/// The algorithm divides, so it runs modulo this prime. Its result is then checked in whole numbers.
const PRIME: u128 = (1 << 61) - 1;
/// Any 2k terms fit some rule of length k. One is offered only if at least as many terms again
/// bear it out, and never fewer than this.
const LEAST_CONFIRMING: usize = 12;

/// S(n) = c₁S(n−1) + c₂S(n−2) + …, observed on the terms given and not proved beyond them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinearRule {
    /// c₁ first. The last is not 0.
    pub coefficients: Vec<i64>,
    /// The first n for which it holds; the first term is S(1).
    pub from: usize,
    /// How many terms it took to fit.
    pub fitted: usize,
    /// How many more agree with it.
    pub confirmed: usize,
}

impl LinearRule {
    /// `None` unless many more terms agree with a rule than it has coefficients.
    ///
    /// ```
    /// use ionah::study::LinearRule;
    ///
    /// let hanoi: Vec<u128> = (1..=20).map(|n| (1 << n) - 1).collect();
    /// assert_eq!(LinearRule::of(&hanoi).map(|rule| rule.coefficients), Some(vec![3, -2]));
    /// assert_eq!(LinearRule::of(&hanoi[..6]), None);
    /// ```
    pub fn of(terms: &[u128]) -> Option<LinearRule> {
        let (residues, length) = berlekamp_massey(terms);
        let signed = |&residue: &u128| match residue > PRIME / 2 {
            true => (PRIME - residue) as i64,
            false => -(residue as i64),
        };
        let last = residues.iter().rposition(|&residue| residue != 0)?;
        let rule = LinearRule {
            coefficients: residues[1..=last].iter().map(signed).collect(),
            from: length + 1,
            fitted: 2 * length,
            confirmed: terms.len().checked_sub(2 * length)?,
        };
        let believable = last > 0 && rule.confirmed >= rule.fitted.max(LEAST_CONFIRMING);
        let exact = |n: usize| rule.next(&terms[..n]) == Some(terms[n]);
        (believable && (length..terms.len()).all(exact)).then_some(rule)
    }

    /// What a term tends to be multiplied by: the largest root of x^k − c₁x^(k−1) − … − c_k.
    pub(crate) fn growth(&self) -> f64 {
        // Counts are positive, so no root is larger in size than the largest real one, and
        // Newton's method falls to it from any start above.
        let mut x = 1.0
            + self
                .coefficients
                .iter()
                .map(|&c| (c as f64).abs())
                .sum::<f64>();
        loop {
            let (mut value, mut slope) = (1.0, 0.0);
            for &coefficient in &self.coefficients {
                (value, slope) = (value * x - coefficient as f64, slope * x + value);
            }
            let next = x - value / slope;
            if !(0.0..x).contains(&next) {
                return x;
            }
            x = next;
        }
    }

    /// The growth without rounding, if it is whole or a quadratic surd: `3`, `1 + √3`.
    pub fn exact_growth(&self) -> Option<String> {
        let growth = self.growth();
        let near = |x: f64| Some(x.round() as i64).filter(|&n| (x - n as f64).abs() < 1e-6);
        if let Some(whole) = near(growth).filter(|&whole| self.has_factor(&[whole])) {
            return Some(whole.to_string());
        }
        // The other root of x² − px − q is no larger in size, which bounds p.
        (0..=(2.0 * growth) as i64).find_map(|p| {
            let q = near(growth * (growth - p as f64)).filter(|&q| self.has_factor(&[p, q]))?;
            Some(match p {
                0 => format!("√{q}"),
                _ if p % 2 == 0 => format!("{} + √{}", p / 2, p * p / 4 + q),
                _ => format!("({p} + √{})/2", p * p + 4 * q),
            })
        })
    }

    /// Whether the polynomial of a shorter rule divides this rule's.
    fn has_factor(&self, shorter: &[i64]) -> bool {
        let mut rest = vec![1];
        rest.extend(self.coefficients.iter().map(|&c| -i128::from(c)));
        let steps = rest.len().saturating_sub(shorter.len());
        for step in 0..steps {
            for (offset, &coefficient) in shorter.iter().enumerate() {
                let carried = rest[step].saturating_mul(coefficient.into());
                rest[step + 1 + offset] = rest[step + 1 + offset].saturating_add(carried);
            }
        }
        rest[steps..].iter().all(|&left| left == 0)
    }

    /// The term after these; `None` if it is negative or overflows.
    fn next(&self, before: &[u128]) -> Option<u128> {
        let mut sum = 0i128;
        for (&coefficient, &term) in self.coefficients.iter().zip(before.iter().rev()) {
            sum = sum.checked_add(i128::try_from(term).ok()?.checked_mul(coefficient.into())?)?;
        }
        sum.try_into().ok()
    }
}

/// The connection polynomial 1 − c₁x − c₂x² − …, and after how many terms it begins to hold.
fn berlekamp_massey(terms: &[u128]) -> (Vec<u128>, usize) {
    let mut current = vec![0; terms.len() + 1];
    current[0] = 1;
    // The polynomial before the length last grew, what it missed by, and how long ago.
    let (mut earlier, mut earlier_miss, mut age) = (current.clone(), 1, 0);
    let mut length = 0;
    for n in 0..terms.len() {
        age += 1;
        let products = (0..=length).map(|back| current[back] * (terms[n - back] % PRIME) % PRIME);
        let miss = products.sum::<u128>() % PRIME;
        if miss == 0 {
            continue;
        }
        let scale = PRIME - miss * inverse(earlier_miss) % PRIME;
        let before = current.clone();
        for (coefficient, &correction) in current[age..].iter_mut().zip(&earlier) {
            *coefficient = (*coefficient + scale * correction) % PRIME;
        }
        if 2 * length <= n {
            (earlier, earlier_miss, age, length) = (before, miss, 0, n + 1 - length);
        }
    }
    (current, length)
}

/// By Fermat's little theorem.
fn inverse(value: u128) -> u128 {
    (0..61).rev().fold(1, |power, bit| {
        let factor = if (PRIME - 2) >> bit & 1 == 1 {
            value
        } else {
            1
        };
        power * power % PRIME * factor % PRIME
    })
}
