//! The sizes past which input is refused.

use crate::diagnostic::Diagnostic;

pub const INPUT_BYTES: usize = 32 << 20;
pub const PLAYERS: usize = 9_999;
/// A team number has three columns in TRF-26.
pub const TEAMS: usize = 999;
pub const BOARDS: usize = 100;
pub const ROUNDS: usize = 250;
pub const TIEBREAKS: usize = 64;

pub fn exceeded(limit: usize, things: &str) -> Diagnostic {
    Diagnostic::error("limit", format!("more than {limit} {things}")).with_remedy(format!(
        "{limit} {things} is the limit; check that this is the right file, or split the event"
    ))
}

pub fn input_too_large() -> Diagnostic {
    exceeded(INPUT_BYTES >> 20, "MiB of input")
}
