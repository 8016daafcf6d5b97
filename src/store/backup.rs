//! Copies of a live database.

use std::io;
use std::path::Path;

use super::{Result, Store, StoreError};

impl Store {
    /// Writes a consistent copy for its owner's eyes, which appears under its name only when it is whole.
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let unwritable =
            |error| StoreError::Record(format!("cannot write {}: {error}", target.display()));
        let target = std::path::absolute(target).map_err(unwritable)?;
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::Builder::new()
            .suffix(".partial")
            .tempfile_in(folder)
            .map_err(unwritable)?;
        let name = draft
            .path()
            .to_str()
            .ok_or_else(|| unwritable(io::Error::other("its folder's name is not UTF-8")))?;
        self.run("VACUUM INTO ?", [name])?;
        draft.as_file().sync_all().map_err(unwritable)?;
        draft
            .persist_noclobber(&target)
            .map_err(|failure| unwritable(failure.error))?;
        // Not every system can sync a folder.
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
