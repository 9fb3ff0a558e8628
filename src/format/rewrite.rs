//! Rewrites the texts of a draft for `convert`, and keeps whatever a tie-break uses.

use super::draft::Draft;
use super::privacy::without_contacts;

/// Replaces whatever identifies a person.
pub fn anonymise(draft: &mut Draft) {
    for entry in &mut draft.entries {
        entry.name = format!("Player {}", entry.number);
        entry.id.clear();
        entry.birth.clear();
    }
    for team in &mut draft.teams.entries {
        team.name = format!("Team {}", team.number);
        team.short_name.clear();
    }
    let header = &mut draft.header;
    header.arbiter.clear();
    header.deputies.clear();
    // An online event's address leads straight to its players.
    if header.place.contains("://") {
        header.place.clear();
    }
    for text in [
        &mut header.name,
        &mut header.place,
        &mut header.federation,
        &mut header.start,
        &mut header.end,
        &mut header.kind,
        &mut header.time_control,
    ] {
        *text = without_contacts(text);
    }
}

/// Spells every text in ASCII.
pub fn transliterate(draft: &mut Draft) {
    let header = &mut draft.header;
    let of_event = [
        &mut header.name,
        &mut header.place,
        &mut header.federation,
        &mut header.start,
        &mut header.end,
        &mut header.kind,
        &mut header.arbiter,
        &mut header.time_control,
    ];
    let of_players =
        draft.entries.iter_mut().flat_map(|entry| [&mut entry.name, &mut entry.title, &mut entry.federation]);
    let of_teams = draft
        .teams
        .entries
        .iter_mut()
        .flat_map(|team| [&mut team.name, &mut team.short_name, &mut team.strength]);
    for text in of_event.into_iter().chain(&mut header.deputies).chain(of_players).chain(of_teams) {
        *text = deunicode::deunicode(text);
    }
}
