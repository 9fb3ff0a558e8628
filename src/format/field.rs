//! A piece of the input that remembers where it came from.

use nom::branch::alt;
use nom::bytes::complete::take;
use nom::combinator::rest;
use nom::{IResult, Offset, Parser};

use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, Default)]
pub struct Field<'a> {
    pub text: &'a str,
    start: usize,
}

/// The next `width` characters, or what is left of a line that ends early.
fn columns<'a>(width: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    alt((take(width), rest))
}

/// Editors and exporters also pad with no-break spaces, NULs and DOS end-of-file marks.
pub fn is_padding(character: char) -> bool {
    match character {
        ' ' => true,
        '!'..='~' => false,
        _ => character.is_whitespace() || matches!(character, '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'),
    }
}

impl<'a> Field<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    /// The lines without their endings, which may be CR, LF or both.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = self.text.split('\n').flat_map(|line| line.split('\r'));
        lines.filter(|line| !line.is_empty()).map(move |line| self.part(line))
    }

    /// `part` must be a slice of this field's text.
    pub fn part(self, part: &'a str) -> Self {
        Self { text: part, start: self.start + self.text.offset(part) }
    }

    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    #[inline(always)]
    pub fn trim(self) -> Self {
        let text = self.trim_end().text.trim_ascii_start();
        let is_trimmed = text.as_bytes().first().is_none_or(u8::is_ascii_graphic);
        self.part(if is_trimmed { text } else { text.trim_start_matches(is_padding) })
    }

    /// Plain blanks go first, because that is much faster and usually all there is.
    #[inline(always)]
    pub fn trim_end(self) -> Self {
        let text = self.text.trim_ascii_end();
        let is_trimmed = text.as_bytes().last().is_none_or(u8::is_ascii_graphic);
        self.part(if is_trimmed { text } else { text.trim_end_matches(is_padding) })
    }

    pub fn is_blank(self) -> bool {
        self.trim_end().text.is_empty()
    }

    pub fn string(self) -> String {
        self.trim().text.to_owned()
    }

    /// The first `width` characters, and the rest.
    #[inline(always)]
    pub fn split(self, width: usize) -> (Self, Self) {
        // In ASCII, which is nearly all of a TRF, characters need not be counted.
        match self.text.split_at_checked(width) {
            Some((first, rest)) if first.is_ascii() => {
                (Self { text: first, ..self }, Self { text: rest, start: self.start + width })
            }
            _ => self.split_by_counting(width),
        }
    }

    #[cold]
    fn split_by_counting(self, width: usize) -> (Self, Self) {
        let parsed: IResult<&str, &str, ()> = columns(width).parse(self.text);
        let (rest, first) = parsed.unwrap_or((self.text, &self.text[..0]));
        (self.part(first), self.part(rest))
    }

    /// Consecutive fields of these widths, and the rest.
    #[inline(always)]
    pub fn fields<const N: usize>(self, widths: [usize; N]) -> ([Self; N], Self) {
        let (mut fields, mut rest) = ([self; N], self);
        for (field, width) in fields.iter_mut().zip(widths) {
            (*field, rest) = rest.split(width);
        }
        (fields, rest)
    }

    /// The whole text in steps of `width`.
    pub fn chunks(self, width: usize) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let (chunk, after) = (!rest.text.is_empty()).then(|| rest.split(width))?;
            rest = after;
            Some(chunk)
        })
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.text.split(is_padding).filter(|word| !word.is_empty()).map(move |word| self.part(word))
    }

    /// A whole number with no sign, padded with blanks or zeros. A blank field is 0.
    pub fn number(self) -> Option<u16> {
        match self.trim().text {
            "" => Some(0),
            digits => {
                let parsed: IResult<&str, u16, ()> =
                    nom::combinator::all_consuming(nom::character::complete::u16).parse(digits);
                parsed.ok().map(|(_, number)| number)
            }
        }
    }
}
