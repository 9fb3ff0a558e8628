//! Category tables and the prize list, each prize with its reason.

use serde::Serialize;

use super::Report;
use super::words::Names;
use crate::diagnostic::{Diagnostic, Findings};
use crate::settings::Values;
use crate::standings::Standings;
use crate::standings::prizes::{self, Award, Cents, Contest, Entrant, PrizeList, Settlement, Sharing};
use crate::text;
use crate::tournament::Tournament;

const MAIN: &str = "Overall";

#[derive(Debug, Default)]
pub struct Awards {
    /// Each category's name, and its members with their places in it.
    pub categories: Vec<(String, Vec<(usize, usize)>)>,
    /// The main list, then one for each category.
    contests: Vec<(PrizeList, Settlement)>,
}

#[derive(Debug, Serialize)]
pub struct List {
    pub name: String,
    pub is_category: bool,
    pub prizes: Vec<Prize>,
    /// What nobody was eligible for.
    pub unawarded: String,
    #[serde(skip)]
    pub unawarded_cents: Cents,
}

#[derive(Debug, Serialize)]
pub struct Prize {
    pub rank: usize,
    pub start: u16,
    pub name: String,
    pub money: String,
    #[serde(skip)]
    pub cents: Cents,
    pub trophy: String,
    pub reason: String,
}

impl Awards {
    pub fn new(
        event: &Tournament,
        standings: &Standings,
        values: &Values,
        findings: &mut Findings,
    ) -> Result<Self, Diagnostic> {
        let (main, terms) = (values.prizes.main_list(), values.prizes.terms(&values.categories)?);
        if values.categories.is_empty() && main.money.is_empty() && main.trophies.is_empty() {
            return Ok(Self::default());
        }
        let context = standings.context(event);
        let entrant = |&participant: &usize| Entrant {
            participant,
            place: standings.place(participant),
            score: context.score(standings.conditions.primary, participant),
        };
        let mut contests =
            vec![Contest { prizes: &main, entrants: standings.order.iter().map(entrant).collect() }];
        let mut categories = Vec::new();
        for category in values.categories.iter().map(|table| &table.0) {
            let members = category.members(event, standings, values.age_year.map(i32::from), findings)?;
            let rank = |&member: &usize| {
                members.partition_point(|&other| standings.place(other) < standings.place(member)) + 1
            };
            categories.push((
                category.name.clone(),
                members.iter().map(|member| (rank(member), *member)).collect(),
            ));
            contests
                .push(Contest { prizes: &category.prizes, entrants: members.iter().map(entrant).collect() });
        }
        let settlements = prizes::settle(&contests, terms);
        let undecided = settlements
            .iter()
            .flat_map(|settlement| &settlement.awards)
            .filter(|award| award.claimants > 1 && !award.trophies.is_empty());
        let names = text::and_list(undecided.map(|award| &event.participants()[award.participant].name), 8);
        if !names.is_empty() && context.is_final() {
            let found = Diagnostic::warning(
                "trophy-undecided",
                format!("a trophy cannot be split, and {names} share a place"),
            );
            findings.push(found.remedy(
                "draw lots or hold a play-off, and give the order as `play-off = [...]` in the settings",
            ));
        }
        Ok(Self {
            categories,
            contests: contests.iter().map(|contest| contest.prizes.clone()).zip(settlements).collect(),
        })
    }

    /// The lists that have prizes.
    pub fn lists(&self, report: &Report) -> Vec<List> {
        if self.contests.is_empty() {
            return Vec::new();
        }
        let teller = Teller { report, names: Names::new(&report.event) };
        let has_prizes = |&index: &usize| {
            !(self.contests[index].0.money.is_empty() && self.contests[index].0.trophies.is_empty())
        };
        (0..self.contests.len()).filter(has_prizes).map(|index| teller.list(index)).collect()
    }
}

/// `€1,250` or `187.50 CHF`.
pub fn money(cents: Cents, currency: &str) -> String {
    let digits = (cents / 100).to_string();
    let groups: Vec<&str> =
        digits.as_bytes().rchunks(3).rev().filter_map(|group| std::str::from_utf8(group).ok()).collect();
    let amount =
        if cents % 100 == 0 { groups.join(",") } else { format!("{}.{:02}", groups.join(","), cents % 100) };
    let currency = text::printable(currency);
    if currency.ends_with(char::is_alphabetic) {
        format!("{amount}\u{a0}{currency}")
    } else {
        format!("{currency}{amount}")
    }
}

struct Teller<'a> {
    report: &'a Report,
    names: Names,
}

impl Teller<'_> {
    fn money(&self, cents: Cents) -> String {
        money(cents, &self.report.settings.values.prizes.currency)
    }

    fn name_of(&self, contest: usize) -> &str {
        contest.checked_sub(1).map_or(MAIN, |category| &self.report.awards.categories[category].0)
    }

    /// The place in the list's own table, before anyone left it for another prize.
    fn rank(&self, contest: usize, participant: usize) -> usize {
        let in_category = |category: usize| {
            self.report.awards.categories[category]
                .1
                .iter()
                .find(|member| member.1 == participant)
                .map(|member| member.0)
        };
        contest
            .checked_sub(1)
            .and_then(in_category)
            .unwrap_or_else(|| self.report.standings.place(participant))
    }

    fn list(&self, contest: usize) -> List {
        let (prizes, settlement) = &self.report.awards.contests[contest];
        let prize = |award: &Award| {
            let participant = &self.report.event.participants()[award.participant];
            let trophies =
                text::join(award.trophies.iter().map(|&position| &prizes.trophies[position]), " or ");
            Prize {
                rank: award.position + 1,
                start: participant.number,
                name: participant.name.clone(),
                money: if award.money > 0 { self.money(award.money) } else { String::new() },
                cents: award.money,
                trophy: if award.claimants > 1 && !trophies.is_empty() {
                    format!("{trophies} (undecided)")
                } else {
                    trophies
                },
                reason: self.reason(contest, award),
            }
        };
        let unawarded_cents = prizes.money.iter().sum::<Cents>()
            - settlement.awards.iter().map(|award| award.money).sum::<Cents>();
        let claimed =
            |position: &usize| settlement.awards.iter().any(|award| award.trophies.contains(position));
        let trophies = (0..prizes.trophies.len())
            .filter(|position| !claimed(position))
            .map(|position| prizes.trophies[position].clone());
        let left = (unawarded_cents > 0)
            .then(|| self.money(unawarded_cents))
            .into_iter()
            .chain(trophies.filter(|name| !name.is_empty()));
        List {
            name: self.name_of(contest).into(),
            is_category: contest > 0,
            prizes: settlement.awards.iter().map(prize).collect(),
            unawarded: text::and_list(left, 20),
            unawarded_cents,
        }
    }

    fn reason(&self, contest: usize, award: &Award) -> String {
        let (standings, (prizes, settlement)) =
            (&self.report.standings, &self.report.awards.contests[contest]);
        let (who, place) = (award.participant, |participant: usize| standings.place(participant));
        let equal = if award.claimants > 1 { "equal " } else { "" };
        let table = if contest == 0 { "overall".into() } else { format!("in {}", self.name_of(contest)) };
        let mut sentences = vec![format!(
            "{} {table}.",
            text::capitalise(&format!("{equal}{}", text::ordinal(self.rank(contest, who))))
        )];

        let prize_of = |list: usize| {
            if list == 0 { "an overall prize".into() } else { format!("the {} prize", self.name_of(list)) }
        };
        let mut ahead: Vec<&(usize, usize)> =
            settlement.passed_over.iter().filter(|&&(other, _)| place(other) <= place(who)).collect();
        ahead.sort_by_key(|&&(other, _)| place(other));
        if let Some((_, taken)) = ahead.iter().find(|&&&(other, _)| other == who) {
            sentences.push(format!("Takes {} in place of the money here.", prize_of(*taken)));
        } else if !ahead.is_empty() && (contest > 0 || award.money > 0) {
            let others = ahead
                .iter()
                .map(|&&(other, taken)| format!("{} takes {}", self.names.of(other), prize_of(taken)));
            let what = if contest == 0 { "the money".into() } else { prize_of(contest) };
            sentences.push(format!(
                "{}, so {what} passes to {}.",
                text::and_list(others, 4),
                self.names.of(who)
            ));
        }

        if !award.pool.is_empty() && award.money > 0 {
            let (pool, own) = (
                text::join(award.pool.iter().map(|&prize| self.money(prize)), " + "),
                prizes.money.get(award.position).copied().unwrap_or(0),
            );
            let sharers = award.sharers;
            sentences.push(match prizes.sharing {
                Sharing::Tiebreak => format!("{sharers} share the place, and so {pool}."),
                Sharing::Even => format!("{sharers} are level on points and share {pool} evenly."),
                Sharing::Hort if award.claimants > 1 => {
                    format!("{sharers} are level on points and share {pool} by the Hort system.")
                }
                Sharing::Hort if own == 0 => {
                    format!("Hort system: half of {pool}, shared by the {sharers} level on points.")
                }
                Sharing::Hort => format!(
                    "Hort system: half of {}, plus half of {pool} shared by the {sharers} level on points.",
                    self.money(own)
                ),
            });
        }
        if award.claimants > 1 && !award.trophies.is_empty() {
            sentences.push("Lots or a play-off must decide the trophy.".into());
        }
        sentences.join(" ")
    }
}
