//! Takes out of free text what must not be published.

use crate::text;

fn is_email(word: &str) -> bool {
    word.split_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && host.trim_end_matches('.').contains('.'))
}

/// Drops the words that `unwanted` picks, and the punctuation that led up to them.
fn without_words(text: &str, unwanted: impl Fn(&str) -> bool) -> String {
    let text = text::printable(text);
    let words = || text.split_inclusive([' ', ',', ';']);
    if !words().any(&unwanted) {
        return text.trim().to_owned();
    }
    let kept: String = words().filter(|word| !unwanted(word)).collect();
    kept.trim_matches([' ', ',', ';', ':', '-', '/', '(']).to_owned()
}

/// The text on one line, without e-mail addresses.
pub fn without_contacts(text: &str) -> String {
    if text.contains('@') {
        without_words(text, is_email)
    } else {
        text::printable(
            text.trim_matches(|character: char| character.is_whitespace() || text::is_hazard(character)),
        )
    }
}

/// Arbiters' lines also hold telephone numbers, IDs and links.
pub fn person(text: &str) -> String {
    let is_label = |word: &str| {
        ["tel", "phone", "mobile", "email", "e-mail", "mail"]
            .contains(&word.trim_matches([' ', '.', ':', '(']).to_lowercase().as_str())
    };
    without_words(text, |word| {
        word.contains('@')
            || word.contains("://")
            || word.contains(|c: char| c.is_ascii_digit())
            || is_label(word)
    })
}

/// `Dörr, Hanna` and `Hanna Dörr` become `Hanna D.`
pub fn shortened(name: &str) -> String {
    let (given, family) = match name.split_once(',') {
        Some((family, given)) => (given.trim(), family.trim()),
        None => name
            .split_once(' ')
            .map_or((name, ""), |(given, rest)| (given, rest.rsplit(' ').next().unwrap_or(rest))),
    };
    let initial = family.chars().next().map(|letter| format!(" {letter}.")).unwrap_or_default();
    format!("{}{initial}", given.split(' ').next().unwrap_or(given)).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contact_details_go_and_the_name_stays() {
        assert_eq!(person("Ada Quill, ada@example.org"), "Ada Quill");
        assert_eq!(person("IA Ada Quill (9900001) Tel. +44 20 7946 0000"), "IA Ada Quill");
        assert_eq!(person("https://example.org/swiss"), "");
        assert_eq!(without_contacts("Open 2026 <info@example.org>"), "Open 2026");
        assert_eq!(without_contacts("Chess @ the Library, 5+3"), "Chess @ the Library, 5+3");
    }

    #[test]
    fn a_short_name_keeps_the_given_name_and_an_initial() {
        assert_eq!(
            ["Dörr, Hanna Lena", "Hanna van Dörr", "knight42", "Dörr,"].map(shortened),
            ["Hanna D.", "Hanna D.", "knight42", "D."]
        );
    }
}
