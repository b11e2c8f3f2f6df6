//! Finds or builds Wick, links its static library, and records where its plug-ins are.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, io};

const ADVICE: &str =
    "Install Wick with `./dev install PREFIX`, or unpack a release, and set WICK_PREFIX to that folder.";

/// A variable that the result depends on. An empty one counts as unset.
fn setting(name: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn from_cargo(name: &str) -> String {
    env::var(name).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn libraries_in(prefix: &Path) -> Result<PathBuf, String> {
    let found = ["lib", "lib64"].iter().map(|name| prefix.join(name)).find(|each| each.join("libwick.a").is_file());
    found.ok_or_else(|| format!("There is no lib/libwick.a in {}.", prefix.display()))
}

fn named(prefix: &Path) -> Result<PathBuf, String> {
    if prefix.is_relative() {
        // A build script does not run in the user's folder.
        return Err(format!("WICK_PREFIX is {}, but must be an absolute path.", prefix.display()));
    }
    libraries_in(prefix).map_err(|why| format!("WICK_PREFIX does not name an installation of Wick. {why}"))
}

fn from_pkg_config() -> Option<PathBuf> {
    setting("PKG_CONFIG_PATH");
    setting("PKG_CONFIG_LIBDIR");
    let wanted = format!("wick >= {}", from_cargo("CARGO_PKG_VERSION"));
    let program = setting("PKG_CONFIG").unwrap_or("pkg-config".into());
    let output = Command::new(program).args(["--variable=libdir", &wanted]).output().ok()?;
    // pkgconf escapes spaces.
    let folder = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim_end().replace("\\ ", " "));
    (output.status.success() && folder.join("libwick.a").is_file()).then_some(folder)
}

/// A git dependency holds the whole repository. All that is written goes under `OUT_DIR`.
fn from_source() -> Result<PathBuf, String> {
    let root = Path::new(&from_cargo("CARGO_MANIFEST_DIR")).join("../../..");
    if !root.join("include/wick/base.h").is_file() {
        return Err("Wick is not installed, and its source does not lie around this crate.".into());
    }
    for source in ["CMakeLists.txt", "include", "native", "packaging"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let out = PathBuf::from(from_cargo("OUT_DIR"));
    let status = Command::new(root.join("dev"))
        .arg("install")
        .arg(out.join("prefix"))
        .env("WICK_BUILD", out.join("build"))
        .env("WICK_DEPS", setting("WICK_DEPS").unwrap_or_else(|| out.join("deps")))
        .env("CMAKE_BUILD_PARALLEL_LEVEL", from_cargo("NUM_JOBS"))
        .stdout(io::stderr())
        .status()
        .map_err(|error| format!("Wick is not installed, and the script that builds it does not start: {error}."))?;
    if !status.success() {
        return Err("Wick is not installed, and building it failed for the reason above.".into());
    }
    libraries_in(&out.join("prefix"))
}

fn library_folder() -> Result<PathBuf, String> {
    let target = from_cargo("TARGET");
    match setting("WICK_PREFIX") {
        Some(prefix) => named(&prefix),
        None if target != from_cargo("HOST") => {
            Err(format!("Cross-compiling takes a Wick that was built for {target}."))
        }
        None => from_pkg_config().map_or_else(from_source, Ok),
    }
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    if setting("DOCS_RS").is_some() {
        // Documentation is not linked.
        println!("cargo::rustc-env=WICK_PLUGIN_FOLDER=");
        return ExitCode::SUCCESS;
    }
    if from_cargo("CARGO_CFG_TARGET_OS") != "linux" || from_cargo("CARGO_CFG_TARGET_ENV") != "gnu" {
        eprintln!("Wick runs on Linux with glibc only, and the target is {}.", from_cargo("TARGET"));
        return ExitCode::FAILURE;
    }
    let folder = match library_folder() {
        Ok(folder) => folder.canonicalize().unwrap_or(folder),
        Err(why) => {
            eprintln!("{why}\n{ADVICE}");
            return ExitCode::FAILURE;
        }
    };
    let (archive, out) = (folder.join("libwick.a"), from_cargo("OUT_DIR"));
    // Only the archive goes on the linker's path, since its folder may hold libraries that would hide the system's.
    std::fs::write(Path::new(&out).join("libwick.a"), std::fs::read(&archive).expect("libwick.a cannot be read"))
        .expect("OUT_DIR cannot be written");
    // What this script made is newer than its start, which cargo would take for a change.
    if !folder.starts_with(Path::new(&out).canonicalize().expect("OUT_DIR is missing")) {
        // A release's files keep their old times when they are unpacked, but the folders that hold them do not.
        for watched in [archive, folder.join("cmake/Wick")].iter().filter(|each| each.exists()) {
            println!("cargo::rerun-if-changed={}", watched.display());
        }
    }
    println!("cargo::rustc-link-search=native={out}");
    println!("cargo::rustc-link-lib=static=wick");
    println!("cargo::rustc-env=WICK_PLUGIN_FOLDER={}", folder.display());
    println!("cargo::metadata=plugin_folder={}", folder.display());
    ExitCode::SUCCESS
}
