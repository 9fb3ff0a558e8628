//! FIDE's Tournament Report File: TRF-06, TRF-16, the pairing engines' lines, and TRF-26.
//!
//! `grammar-notes/trf.md` describes the format as it is read here.

pub mod annotate;
pub mod codes;
mod layout;
mod player;
mod read;
mod records;
mod scoring;
pub mod write;
mod write_teams;

pub use player::sex_of;
pub use read::{read, record_code};
