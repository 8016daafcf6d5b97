//! Copies of a live database.

use std::path::Path;

use super::open::private_file;
use super::{Result, Store, StoreError};

impl Store {
    /// Writes a consistent copy, which appears under its name only when it is whole.
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let unwritable = |error| StoreError::Record(format!("cannot write {}: {error}", target.display()));
        let mut draft = target.as_os_str().to_owned();
        draft.push(".partial");
        let file = private_file().create(true).truncate(true).open(&draft).map_err(unwritable)?;
        let written = self.run("VACUUM INTO ?", [draft.to_string_lossy()]);
        let placed =
            written.and_then(|_| file.sync_all().and_then(|()| std::fs::rename(&draft, target)).map_err(unwritable));
        placed.inspect_err(|_| drop(std::fs::remove_file(&draft)))
    }
}
