//! What a confined compiler or program is shown: the system's libraries, its language's
//! installation, and its own folders. The runner sees to it that there is nothing else.

use super::Cache;
use crate::failure::{Failure, Result};
use crate::text::text;
use multong_runner::{Confinement, Role};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Where software lives in a folder that holds other things too, such as `/usr` or the home folder.
const PARTS: [&str; 8] =
    ["bin", "sbin", "include", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"];
/// A folder with one of these is some software's own.
const SIGNS_OF_INSTALLATION: [&str; 5] = ["lib", "libexec", "shims", "sdk", "tools"];
const SYSTEM: [&str; 3] = ["/", "/usr", "/usr/local"];
#[rustfmt::skip]
const ALSO_SYSTEM: [&str; 6] =
    ["/usr/share", "/usr/local/share", "/nix/store", "/snap", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf"];
/// How the names begin of what compilers and runtimes read in `/etc`.
#[rustfmt::skip]
const SETTINGS: [&str; 11] = [
    "clang", "crypto-policies", "dotnet", "java", "ld", "localtime", "mono", "os-release", "pypy",
    "python", "timezone",
];
/// Programs that one language's tools start from another installation.
const HELPERS: [&str; 5] = ["bash", "cc", "java", "ld", "mono"];
/// Version managers look for these in the current folder and above.
#[rustfmt::skip]
const VERSION_FILES: [&str; 9] = [
    ".go-version", ".java-version", ".node-version", ".python-version", ".ruby-version",
    ".tool-versions", "global.json", "rust-toolchain", "rust-toolchain.toml",
];
/// The rest of the environment may hold secrets.
#[rustfmt::skip]
const VARIABLES: [&str; 30] = [
    "ASDF_DATA_DIR", "ASDF_DIR", "CARGO_HOME", "CONDA_PREFIX", "CPATH", "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH", "DOTNET_ROOT", "GEM_HOME", "GEM_PATH", "GOENV_ROOT", "GOENV_VERSION",
    "GOROOT", "HOME", "JAVA_HOME", "JENV_VERSION", "LD_LIBRARY_PATH", "LIBRARY_PATH",
    "MISE_DATA_DIR", "NODENV_ROOT", "NODENV_VERSION", "PATH", "PYENV_ROOT", "PYENV_VERSION",
    "PYTHONPATH", "RBENV_ROOT", "RBENV_VERSION", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "VOLTA_HOME",
];

#[derive(Clone, Debug)]
pub struct Sandbox {
    /// Never readable, even where they lie among software. Links are resolved.
    private: Vec<PathBuf>,
    readable: Vec<PathBuf>,
}

impl Sandbox {
    /// `private` are the user's files that are known to matter, and `libraries` what the user lets
    /// programs read. Fails with exit 3 where confinement is not to be had.
    pub fn new(private: &[PathBuf], libraries: &[PathBuf]) -> Result<Self> {
        Confinement::ensure_available().map_err(|error| {
            Failure::limit(text!(
                "programs cannot be confined on this machine: {error}",
                "이 컴퓨터에서는 프로그램을 격리할 수 없습니다: {error}"
            ))
        })?;
        let (here, home) = (env::current_dir().unwrap_or_default(), home());
        let always = [here.clone(), home.clone(), env::temp_dir()];
        let cache = Cache::to_hide();
        let private =
            always.iter().chain(&cache).chain(private).flat_map(fs::canonicalize).collect();
        let mut sandbox = Self { private, readable: Vec::new() };
        for library in libraries {
            let found = library.canonicalize();
            found.map_err(|error| Failure::cannot_read(library.display(), &error))?;
            sandbox.show(library);
        }
        let is_setting = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            SETTINGS.iter().any(|start| name.starts_with(start))
        };
        let software = (SYSTEM.iter().flat_map(|folder| within(folder.as_ref(), &PARTS)))
            .chain(ALSO_SYSTEM.map(PathBuf::from))
            .chain(entries("/etc".as_ref()).filter(is_setting))
            .chain(here.ancestors().flat_map(|folder| within(folder, &VERSION_FILES)))
            // What `pip install --user` and rustup install.
            .chain([home.join(".local/lib"), variable("RUSTUP_HOME", home.join(".rustup"))]);
        for path in software {
            sandbox.show(&path);
        }
        let java = variable("JAVA_HOME", PathBuf::new()).join("bin/java");
        for helper in HELPERS.iter().map(Path::new).chain(java.is_absolute().then_some(&*java)) {
            sandbox.show_installation_of(helper);
        }
        Ok(sandbox)
    }

    /// The sandbox of one source, which `tool` builds in the folder `build`.
    pub fn for_build(&self, tool: &Path, build: &Path) -> Self {
        let mut sandbox = self.clone();
        sandbox.show_installation_of(tool);
        sandbox.readable.push(build.into());
        sandbox
    }

    /// Has `command` confined when it is run. It may write only in `folder`.
    pub fn confine(&self, command: &mut Command, role: Role, folder: &Path) {
        for (name, _) in env::vars_os() {
            let is_ours = command.get_envs().any(|(set, _)| set == name);
            if !is_ours && !VARIABLES.iter().any(|kept| name == *kept) {
                command.env_remove(name);
            }
        }
        // Go builds nothing without a cache that it can write.
        command.env("XDG_CACHE_HOME", folder);
        let mut sandbox = self.clone();
        // A shim may have named an interpreter that lives elsewhere.
        sandbox.show_installation_of(command.get_program().as_ref());
        Confinement { role, readable: sandbox.readable, writable: folder.into() }
            .impose_on(command);
    }

    fn show_installation_of(&mut self, program: &Path) {
        let Ok(link) = which::which(program) else { return };
        let Ok(target) = link.canonicalize() else { return };
        for folder in [&link, &target].into_iter().filter_map(|path| path.parent()) {
            let is_inner = folder.ends_with("bin") || folder.ends_with("shims");
            let top = folder.parent().filter(|_| is_inner).unwrap_or(folder);
            let Ok(top) = top.canonicalize() else { continue };
            let is_shared = SYSTEM.iter().any(|system| top == Path::new(system))
                || top.ends_with(".local")
                || self.private.iter().any(|private| private.starts_with(&top));
            if !is_shared && within(&top, &SIGNS_OF_INSTALLATION).any(|sign| sign.is_dir()) {
                self.show(&top);
            } else {
                within(&top, &PARTS).for_each(|part| self.show(&part));
            }
        }
        self.show(&target);
    }

    /// Makes all of `path` readable that is not private.
    fn show(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        let is_shown = self.readable.iter().any(|shown| path.starts_with(shown));
        if is_shown || self.private.contains(&path) {
            return;
        }
        if self.private.iter().any(|private| private.starts_with(&path)) {
            entries(&path).filter(|entry| !entry.is_symlink()).for_each(|entry| self.show(&entry));
        } else {
            self.readable.push(path);
        }
    }
}

fn home() -> PathBuf {
    env::home_dir().unwrap_or_default()
}

fn variable(name: &str, default: PathBuf) -> PathBuf {
    env::var_os(name).map_or(default, PathBuf::from)
}

fn within(folder: &Path, names: &'static [&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().map(move |name| folder.join(name))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
