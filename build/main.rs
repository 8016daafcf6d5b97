//! Lists the folders in `languages/` and compiles their lexicons, and rebuilds when a language or a migration is added.

#[path = "../src/text/compiled.rs"]
mod compiled;
mod lexicon;
#[path = "../src/text/spelling.rs"]
mod spelling;
#[path = "../src/text/tokens.rs"]
#[expect(dead_code, reason = "the program uses the rest")]
mod tokens;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=languages");

    let mut codes = Vec::new();
    for entry in fs::read_dir("languages")? {
        let entry = entry?;
        if entry.path().is_dir() {
            codes.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    // English comes first, since the others fall back on it.
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), format!("folders!{codes:?}"))?;
    for code in codes {
        let path = format!("languages/{code}/lexicon.toml");
        let (phrases, rest) = lexicon::compile(&fs::read_to_string(&path)?)
            .map_err(|error| format!("{path}: {error}"))?;
        fs::write(out.join(format!("{code}.fst")), phrases)?;
        fs::write(out.join(format!("{code}.json")), rest)?;
    }
    Ok(())
}
