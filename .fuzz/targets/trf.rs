//! The TRF reader, and decoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| trf_tiebreak_fuzz::exercise(input, &Default::default()));
