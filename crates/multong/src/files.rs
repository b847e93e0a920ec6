//! Writes files and folders whole, or not at all.

use crate::failure::{Failure, Result};
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// The folder that holds `path`. Temporary files go there, since a rename cannot cross disks.
fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        // A pipe or a device is written to, never replaced.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(path, contents);
        }
        // A link stays a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let permissions =
            existing.map_or(Permissions::from_mode(0o666), |existing| existing.permissions());
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        fs::metadata(parent(&target))?;
        let mut file = tempfile::Builder::new()
            .prefix(".multong")
            .permissions(permissions)
            .tempfile_in(parent(&target))?;
        file.as_file_mut().write_all(contents)?;
        file.persist(target)?;
        Ok(())
    };
    write().map_err(|error| Failure::cannot_write(path.display(), &error))
}
