//! A value is its working: terms, some of them cut, and a way to fold them.

use std::cmp::Reverse;

use super::rating_tables;
use super::unplayed::Source;
use crate::tournament::Score;

#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub round: Option<usize>,
    pub opponent: Option<usize>,
    pub value: Score,
    /// The points taken, in Sonneborn-Berger; the board's number, in board count.
    pub factor: Option<Score>,
    pub source: Source,
    /// From a round that the participant gave up, which a low cut takes first (16.5).
    pub is_voluntary: bool,
    pub cut: Option<Cut>,
}

/// Why a term does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Lowest,
    /// Cut in place of the lowest (16.5).
    Voluntary,
    Highest,
    /// One of the first rounds of a progressive score.
    Early,
    /// Koya: the opponent scored too little.
    BelowThreshold,
}

impl Term {
    pub fn of(value: Score) -> Self {
        Self {
            round: None,
            opponent: None,
            value,
            factor: None,
            source: Source::Direct,
            is_voluntary: false,
            cut: None,
        }
    }

    pub fn in_round(round: usize, opponent: Option<usize>, value: Score) -> Self {
        Self { round: Some(round), opponent, ..Self::of(value) }
    }

    pub fn amount(&self) -> Score {
        self.factor.map_or(self.value, |factor| self.value * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    /// A sum in which only opponents with at least this score count (9.2).
    SumFrom {
        threshold: Score,
    },
    Mean,
    RoundedMean,
    /// The terms are ratings, against which `points` were scored (10.2).
    Performance {
        points: Score,
    },
    /// Likewise (10.3).
    PerfectPerformance {
        points: Score,
    },
    /// `base` plus the sum divided by `divisor` (13.4).
    Combination {
        base: Score,
        divisor: usize,
    },
    /// A rating tie-break in a field with unrated players (Article 10).
    Struck,
}

#[derive(Clone, Debug)]
pub struct Working {
    pub terms: Vec<Term>,
    pub fold: Fold,
}

impl Working {
    pub fn sum(terms: impl IntoIterator<Item = Term>) -> Self {
        Self { terms: terms.into_iter().collect(), fold: Fold::Sum }
    }

    pub fn folded(self, fold: Fold) -> Self {
        Self { fold, ..self }
    }

    pub fn counted(&self) -> impl Iterator<Item = &Term> + Clone {
        self.terms.iter().filter(|term| term.cut.is_none())
    }

    pub fn total(&self) -> Score {
        self.counted().map(Term::amount).sum()
    }

    pub fn mean(&self) -> Option<Score> {
        self.total().per(self.counted().count())
    }

    /// The share of the games that `points` is, in whole percent.
    pub fn percent(&self, points: Score) -> Option<i64> {
        (points * Score::whole(100)).per(self.counted().count()).map(Score::rounded)
    }

    pub fn value(&self) -> Option<Score> {
        match self.fold {
            Fold::Sum | Fold::SumFrom { .. } => Some(self.total()),
            Fold::Mean => self.mean(),
            Fold::RoundedMean => Some(Score::whole(self.mean()?.rounded())),
            Fold::Performance { points } => Some(Score::whole(
                self.mean()?.rounded() + rating_tables::rating_difference(self.percent(points)?),
            )),
            Fold::PerfectPerformance { points } => {
                let ratings: Vec<i64> = self.counted().map(|term| term.value.rounded()).collect();
                rating_tables::perfect_performance(&ratings, (points * Score::whole(100)).rounded())
                    .map(Score::whole)
            }
            Fold::Combination { base, divisor } => Some(base + self.total().per(divisor)?),
            Fold::Struck => None,
        }
    }

    /// Articles 14.1 to 14.4, with the exception of 16.5. Low cuts come first.
    pub fn cut(mut self, low: usize, high: usize) -> Self {
        if low + high == 0 {
            return self;
        }
        let terms = &mut self.terms;
        let mut by_value: Vec<usize> = (0..terms.len()).collect();
        by_value.sort_by_key(|&index| {
            (terms[index].value, terms[index].amount(), Reverse(terms[index].is_voluntary))
        });
        let mut voluntary: Vec<usize> =
            by_value.iter().copied().filter(|&index| terms[index].is_voluntary).collect();
        voluntary.sort_by_key(|&index| terms[index].amount());
        for _ in 0..low.min(terms.len()) {
            let first_left =
                |order: &[usize]| order.iter().copied().find(|&index| terms[index].cut.is_none());
            let Some(lowest) = first_left(&by_value) else { break };
            match first_left(&voluntary) {
                Some(given_up)
                    if given_up != lowest && terms[given_up].amount() >= terms[lowest].amount() =>
                {
                    terms[given_up].cut = Some(Cut::Voluntary)
                }
                _ => terms[lowest].cut = Some(Cut::Lowest),
            }
        }
        by_value.retain(|&index| terms[index].cut.is_none());
        for &index in by_value.iter().rev().take(high) {
            terms[index].cut = Some(Cut::Highest);
        }
        self
    }
}
