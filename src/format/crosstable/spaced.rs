//! Gives columns to a table that has only blanks between its words.

use std::ops::Range;

use super::columns::{self, Role, Table};
use super::rows::{Row, Separator};
use crate::format::field::Field;
use crate::tournament::Score;

/// A player's row, once its results have been found.
pub struct Parts<'a> {
    pub line: Field<'a>,
    pub before: Vec<Field<'a>>,
    pub results: Vec<Field<'a>>,
    pub after: Vec<Field<'a>>,
}

impl<'a> Parts<'a> {
    pub fn new(row: &Row<'a>, results: Range<usize>) -> Self {
        let cells = &row.cells;
        Self {
            line: row.line,
            before: cells[..results.start].to_vec(),
            results: cells[results.clone()].to_vec(),
            after: cells[results.end..].to_vec(),
        }
    }
}

/// From the first field to the last, with the blanks between them.
pub fn spanning<'a>(line: Field<'a>, fields: &[Field<'a>]) -> Field<'a> {
    let offset = line.span().start;
    let range = fields
        .first()
        .zip(fields.last())
        .map_or(0..0, |(first, last)| first.span().start - offset..last.span().end - offset);
    line.part(&line.text[range])
}

type Test = fn(Field<'_>) -> bool;

pub fn tabulate<'a>(mut players: Vec<Parts<'a>>, header: Option<&Row<'a>>) -> Table<'a> {
    let header: Vec<&str> =
        header.map(|row| row.cells.iter().map(|cell| cell.text).collect()).unwrap_or_default();
    let position = |role: Role| header.iter().position(|heading| columns::role_of(heading) == Some(role));
    let mut leading: Vec<(&str, Vec<Option<Field<'a>>>)> = Vec::new();

    // Numbers and titles stand before the name, the rest after it. The name keeps at least a word.
    let starts_with_number =
        |player: &Parts<'_>| player.before.len() > 1 && columns::whole_number(player.before[0]).is_some();
    while leading.len() < 2
        && players.iter().filter(|player| starts_with_number(player)).count() * 2 > players.len()
    {
        let heading = header
            .get(leading.len())
            .filter(|heading| matches!(columns::role_of(heading), Some(Role::Number | Role::Place)));
        let numbers =
            players.iter_mut().map(|player| starts_with_number(player).then(|| player.before.remove(0)));
        leading.push((heading.copied().unwrap_or_default(), numbers.collect()));
    }
    let titles = players.iter_mut().map(|player| {
        let position = player
            .before
            .iter()
            .position(|word| columns::is_title(word.text) && word.text.starts_with(char::is_uppercase));
        position
            .filter(|&position| position == 0 && player.before.len() > 1)
            .map(|position| player.before.remove(position))
    });
    leading.push(("Title", titles.collect()));

    // For each kind: a test that proves the column is there, and a looser one for its cells.
    let kinds: [(&str, Option<usize>, Test, Test); 5] = [
        (
            "Points",
            None,
            |word| {
                Score::parse(word.text).is_some_and(|points| !points.is_whole() && points < Score::whole(300))
            },
            |word| Score::parse(word.text).is_some(),
        ),
        (
            "ID",
            position(Role::Id),
            |word| word.text.len() > 4 && word.text.parse::<u64>().is_ok(),
            |word| word.text.len() > 4 && word.text.parse::<u64>().is_ok(),
        ),
        (
            "Rating",
            position(Role::Rating),
            |word| columns::rating(word) >= Some(1000),
            |word| {
                word.text == "-" || columns::rating(word).is_some_and(|rating| rating == 0 || rating >= 100)
            },
        ),
        (
            "Fed",
            position(Role::Federation),
            |word| columns::is_federation(word.text),
            |word| columns::is_federation(word.text),
        ),
        ("Sex", position(Role::Sex), |_| false, |word| crate::format::trf::sex_of(word.text).is_some()),
    ];
    let mut trailing: Vec<(&str, Vec<Option<Field<'a>>>)> =
        kinds.iter().map(|kind| (kind.0, vec![None; players.len()])).collect();
    for pass in 0..kinds.len() {
        for (&(name, heading, proves, fits), (_, values)) in
            kinds.iter().zip(&mut trailing).filter(|(kind, _)| pass == 0 || kind.0 != "Points")
        {
            let last = |player: &Parts<'a>| player.before.last().copied().filter(|_| player.before.len() > 1);
            let proven = players.iter().filter_map(last).filter(|&word| proves(word)).count();
            let is_there = heading.is_some()
                || values.iter().any(Option::is_some)
                || proven * 3 > players.len()
                || (name != "Fed" && proven > 0 && players.len() < 100);
            for (player, value) in players
                .iter_mut()
                .zip(values)
                .filter(|(player, value)| is_there && value.is_none() && last(player).is_some_and(fits))
            {
                *value = player.before.pop();
            }
        }
    }
    leading
        .push(("Name", players.iter().map(|player| Some(spanning(player.line, &player.before))).collect()));
    leading.extend(trailing.into_iter().filter(|(_, values)| values.iter().any(Option::is_some)));

    let results =
        leading.len()..leading.len() + players.iter().map(|player| player.results.len()).max().unwrap_or(0);
    let mut headings: Vec<&str> = leading.iter().map(|(heading, _)| *heading).collect();
    headings.resize(results.end, "");
    let after = players.iter().map(|player| player.after.len()).max().unwrap_or(0);
    headings.extend(
        position(Role::Points)
            .map(|points| &header[points..])
            .filter(|rest| rest.len() == after)
            .unwrap_or_default(),
    );
    let row = |(index, player): (usize, Parts<'a>)| {
        let blank = player.line.part(&player.line.text[player.line.text.len()..]);
        let mut cells: Vec<Field<'a>> =
            leading.iter().map(|(_, values)| values[index].unwrap_or(blank)).chain(player.results).collect();
        cells.resize(results.end, blank);
        cells.extend(player.after);
        Row { line: player.line, cells }
    };
    Table {
        separator: Separator::Blanks,
        headings,
        rows: players.into_iter().enumerate().map(row).collect(),
        results: results.clone(),
    }
}
