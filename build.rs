//! Lists the folders in `languages/`, and rebuilds when a language or a migration is added.

use std::error::Error;
use std::path::Path;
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
    let list = format!("folders!{codes:?}");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?;
    Ok(())
}
