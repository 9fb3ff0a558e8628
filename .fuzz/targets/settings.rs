//! The reader of settings files, and what the settings then do to an event.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(settings) = trf_tiebreak::Settings::from_toml(input) {
        trf_tiebreak_fuzz::exercise(include_bytes!("../../samples/junior.trf"), &settings);
    }
});
