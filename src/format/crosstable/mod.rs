//! Tables as people type or paste them: a Swiss crosstable, or a round-robin grid.
//!
//! `grammar-notes/crosstable.md` describes what is accepted.

mod cell;
mod columns;
mod grid;
mod grid_layout;
mod rows;
mod spaced;
mod swiss;
mod workbook;
pub mod write;

pub use workbook::first_sheet_as_text;

use super::draft::Draft;
use super::field::Field;
use crate::diagnostic::{Diagnostic, Error, Findings};
use crate::text;
use crate::tournament::System;
use columns::Table;
use rows::{Row, Separator};

pub fn read(text: &str, findings: &mut Findings) -> Result<Draft, Error> {
    let text = Field::whole(text);
    let games = |row: &Row<'_>| row.cells.iter().filter(|field| cell::is_game(field.text)).count();
    let marks = |row: &Row<'_>| row.cells.iter().filter(|field| cell::is_grid_mark(field.text)).count();
    let (separator, found) = Separator::best(text, games);
    let (grid_separator, grid_marks) = Separator::best(text, marks);
    // A grid's title can pass for a game, as in `Section D1`; a Swiss has more games than marks.
    let is_swiss = found >= 2 && found * 4 > grid_marks;
    if !is_swiss && grid_marks == 0 {
        return Err(not_a_table().into());
    }
    let (rows, separator) = match if is_swiss { separator } else { grid_separator } {
        Separator::Character('\t') if rows::tabs_only_align(text) => {
            (rows::split(text, Separator::Blanks)?, Separator::Blanks)
        }
        separator => (rows::split(text, separator)?, separator),
    };
    let table = if is_swiss { swiss::find(&rows, separator)? } else { grid_layout::find(&rows, separator)? };
    let mut draft = if is_swiss { swiss::read(&table, findings)? } else { grid::read(&table, findings)? };
    read_surroundings(&rows, &table, &mut draft, findings);
    Ok(draft)
}

fn not_a_table() -> Diagnostic {
    Diagnostic::error("unknown-format", "this is neither a TRF nor a crosstable")
        .remedy("a TRF has lines that start with 001; a crosstable has a name and results on each line, such as `Chen 12w1 7b= H` or `Chen x 1 ½ 0`")
}

/// Rows above the table give its title, date and system. Any other row is reported as left out.
fn read_surroundings(rows: &[Row<'_>], table: &Table<'_>, draft: &mut Draft, findings: &mut Findings) {
    let start = |row: &Row<'_>| row.line.span().start;
    let first = table.rows.first().map_or(0, start);
    for row in rows.iter().filter(|row| {
        table.rows.binary_search_by_key(&start(row), start).is_err() && !columns::is_header(row)
    }) {
        let words = text::join(
            row.cells.iter().filter(|field| !field.is_blank()).map(|&field| table.separator.text_of(field)),
            " ",
        );
        if start(row) > first {
            let found =
                Diagnostic::note("ignored-row", "this row has no results and is not read as a player")
                    .at(&row.line.span());
            findings.push(found.remedy("if it is a player, give it a result such as - for an absence"));
            continue;
        }
        match words.split_once(':').map(|(label, value)| (label.to_lowercase(), value.trim())) {
            Some((label, value)) if label == "date" => draft.header.start = value.to_owned(),
            Some((label, value)) if label == "system" => {
                draft.kind.system = Some(if value.to_lowercase().contains("swiss") {
                    System::Swiss
                } else {
                    System::RoundRobin
                });
            }
            _ if draft.header.name.is_empty() => {
                draft.header.name = words.trim_start_matches(['#', ' ']).to_owned()
            }
            _ => {}
        }
    }
}
