#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pbem_bot::fuzzing::answer(bytes));
