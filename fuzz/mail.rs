//! Takes any bytes as a mail, all the way to its answer. `fuzz/run` builds this with libFuzzer, which brings its own `main`.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pbem_bot::fuzzing::answer(bytes));

/// Without libFuzzer, runs the files that are named, such as one that it has saved.
#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for file in std::env::args_os().skip(1) {
        pbem_bot::fuzzing::answer(&std::fs::read(file)?);
    }
    Ok(())
}
