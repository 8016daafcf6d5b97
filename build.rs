//! Rebuilds when a migration is added, which `include_dir` alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
