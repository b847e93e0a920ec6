//! Problems that others have prepared, read in their own layouts: a [`collection`]'s, or an ICPC
//! package. Either may be a folder or a zip, and each makes a [`Spec`].

pub mod clue;
pub mod collection;
mod contributed;
pub mod library;
mod package;
pub mod tree;

use super::Spec;
use multong_base::failure::{Failure, Result};
use multong_base::text::text;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

/// Whether `path` is a package, or the folder of one of a collection's problems.
pub fn is_at(path: &Path) -> bool {
    package::is_at(path) || path.join(contributed::METADATA).is_file()
}

/// The problem that [`is_at`] `path`.
pub fn read(path: &Path) -> Result<Spec> {
    if package::is_at(path) { package::read(path) } else { collection::problem_at(path) }
}

/// `name` is what messages call the file. One that says nothing has the defaults.
fn from_yaml<T: DeserializeOwned + Default>(name: impl Display, text: &str) -> Result<T> {
    let parsed: Option<T> = serde_saphyr::from_str(text).map_err(|error| {
        let why = error.without_snippet();
        Failure::bad_input(text!("{name} cannot be read: {why}", "{name}: 읽을 수 없습니다: {why}"))
    })?;
    Ok(parsed.unwrap_or_default())
}

/// The limits that `name` states, if they are within those that a folder may have.
fn limits(
    name: impl Display,
    seconds: Option<f64>,
    megabytes: Option<u64>,
) -> Result<super::Resources> {
    if seconds.is_some_and(|it| !super::Resources::SECONDS.contains(&it))
        || megabytes.is_some_and(|it| !super::Resources::MEGABYTES.contains(&it))
    {
        return Err(Failure::bad_input(text!(
            "{name} has a time limit or a memory limit that no judge has",
            "{name}: 시간 제한이나 메모리 제한이 있을 수 없는 값입니다"
        )));
    }
    let time = seconds.map(Duration::from_secs_f64);
    Ok(super::Resources { time, megabytes, ..Default::default() })
}
