//! Puts participants in order: by score, then by each criterion among those still level (4.2).

use std::cmp::Reverse;

use crate::tiebreak::{Column, Context, Method, Order, Split, Tiebreak};
use crate::tournament::{Score, Unit};

/// An order in which some are still level.
#[derive(Clone, Debug)]
pub struct Tiers {
    /// Those who are level stand together, in order of start number.
    pub order: Vec<usize>,
    /// By participant: how many are ahead.
    pub ahead: Vec<usize>,
}

impl Tiers {
    pub fn by_score(context: &Context<'_>) -> Self {
        let mut tiers =
            Self { order: context.ranked().collect(), ahead: vec![0; context.event.participants().len()] };
        let scores: Vec<Score> = (0..tiers.ahead.len())
            .map(|participant| context.score(context.conditions.primary, participant))
            .collect();
        tiers.refine(|group| parts_by(group, |participant| Reverse(scores[participant])));
        tiers
    }

    /// Lets `split` divide each group that is level.
    pub fn refine(&mut self, mut split: impl FnMut(&[usize]) -> Vec<Vec<usize>>) {
        let mut start = 0;
        while start < self.order.len() {
            let size = self.order[start..]
                .iter()
                .take_while(|&&participant| self.ahead[participant] == start)
                .count();
            if size > 1 {
                let mut position = start;
                for part in split(&self.order[start..start + size]) {
                    part.iter().for_each(|&participant| self.ahead[participant] = position);
                    self.order[position..position + part.len()].copy_from_slice(&part);
                    position += part.len();
                }
            }
            start += size;
        }
    }

    pub fn apply(&mut self, context: &Context<'_>, tiebreak: &Tiebreak) -> Evidence {
        if let Method::Group(rule) = tiebreak.rule().method {
            let (mut splits, mut index) = (Vec::new(), vec![None; self.ahead.len()]);
            self.refine(|group| {
                let split = rule(context, tiebreak, group);
                let mut place = 1;
                for part in &split.parts {
                    part.iter().for_each(|&participant| index[participant] = Some((splits.len(), place)));
                    place += part.len();
                }
                splits.push(split);
                splits[splits.len() - 1].parts.clone()
            });
            return Evidence::Groups { splits, index };
        }
        let values = context.column(tiebreak);
        // An undefined value is last in either direction.
        let key = |participant: usize| {
            Reverse(values[participant].map(|value| if tiebreak.is_lowest_first() { -value } else { value }))
        };
        let is_comparable = |group: &[usize]| {
            tiebreak.rule().order != Order::LowestFirstIfComparable
                || group
                    .iter()
                    .all(|&team| context.score(Unit::Game, team) == context.score(Unit::Game, group[0]))
        };
        self.refine(|group| if is_comparable(group) { parts_by(group, key) } else { vec![group.to_vec()] });
        Evidence::Values(values)
    }
}

pub fn parts_by<K: Ord>(group: &[usize], key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    let mut keyed: Vec<(K, usize)> =
        group.iter().map(|&participant| (key(participant), participant)).collect();
    keyed.sort_unstable();
    keyed
        .chunk_by(|a, b| a.0 == b.0)
        .map(|part| part.iter().map(|&(_, participant)| participant).collect())
        .collect()
}

/// What a tie-break had to go on.
#[derive(Debug)]
pub enum Evidence {
    Values(Column),
    Groups {
        splits: Vec<Split>,
        /// By participant: which split they were in, and their place in it.
        index: Vec<Option<(usize, usize)>>,
    },
}

impl Evidence {
    /// The value, or the place within a group that was split.
    pub fn value(&self, participant: usize) -> Option<Score> {
        match self {
            Self::Values(values) => values[participant],
            Self::Groups { splits, index } => index[participant]
                .filter(|&(split, _)| splits[split].parts.len() > 1)
                .map(|(_, place)| Score::count(place)),
        }
    }

    pub fn split(&self, participant: usize) -> Option<&Split> {
        match self {
            Self::Values(_) => None,
            Self::Groups { splits, index } => index[participant].map(|(split, _)| &splits[split]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    Score,
    /// By its position in the list.
    Tiebreak(usize),
    PlayOff,
}

/// The order in which a play-off or a drawing of lots put some participants.
#[derive(Clone, Debug, Default)]
pub struct PlayOff {
    pub order: Vec<usize>,
    /// It comes before the tie-breaks instead of after them.
    pub is_first: bool,
}

impl PlayOff {
    /// Those who are not listed come after all who are.
    pub fn finish(&self, participant: usize) -> usize {
        self.order.iter().position(|&listed| listed == participant).unwrap_or(usize::MAX)
    }
}

#[derive(Debug)]
pub struct Ranking {
    pub tiers: Tiers,
    /// By tie-break.
    pub evidence: Vec<Evidence>,
    /// [`Tiers::ahead`] after each criterion.
    stages: Vec<(Criterion, Vec<usize>)>,
}

impl Ranking {
    pub fn new(context: &Context<'_>, tiebreaks: &[Tiebreak], play_off: &PlayOff) -> Self {
        let mut criteria: Vec<Criterion> = (0..tiebreaks.len()).map(Criterion::Tiebreak).collect();
        if !play_off.order.is_empty() {
            criteria.insert(if play_off.is_first { 0 } else { criteria.len() }, Criterion::PlayOff);
        }
        let mut tiers = Tiers::by_score(context);
        let (mut evidence, mut stages) = (Vec::new(), vec![(Criterion::Score, tiers.ahead.clone())]);
        for criterion in criteria {
            if let Criterion::Tiebreak(position) = criterion {
                evidence.push(tiers.apply(context, &tiebreaks[position]));
            } else {
                tiers.refine(|group| parts_by(group, |participant| play_off.finish(participant)));
            }
            stages.push((criterion, tiers.ahead.clone()));
        }
        Self { tiers, evidence, stages }
    }

    pub fn place(&self, participant: usize) -> usize {
        self.tiers.ahead[participant] + 1
    }

    /// The first criterion on which two participants differ.
    pub fn separator(&self, one: usize, other: usize) -> Option<Criterion> {
        self.stages.iter().find(|(_, ahead)| ahead[one] != ahead[other]).map(|&(criterion, _)| criterion)
    }

    /// The criteria that left two participants level, in the order applied.
    pub fn shared_criteria(&self, one: usize, other: usize) -> impl Iterator<Item = Criterion> {
        self.stages
            .iter()
            .take_while(move |(_, ahead)| ahead[one] == ahead[other])
            .map(|&(criterion, _)| criterion)
    }
}
