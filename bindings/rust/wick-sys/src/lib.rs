//! The C ABI of Wick, as its headers declare it. Most programs want the crate `wick`, which is safe.
//!
//! This crate links `libwick.a`, from the first of:
//!
//! 1. the installation that `WICK_PREFIX` names;
//! 2. the one that `pkg-config` finds;
//! 3. one that it builds from the repository around it, inside cargo's `target` folder.
//!
//! The back ends are plug-ins. A program looks for them beside itself, and then in [`PLUGIN_FOLDER`].

#![no_std]
#![allow(non_camel_case_types, non_snake_case)]

#[rustfmt::skip]
mod generated;

pub use generated::*;

/// Where the plug-ins were when this crate was built. A dependent's build script has it as `DEP_WICK_PLUGIN_FOLDER`.
pub const PLUGIN_FOLDER: &str = env!("WICK_PLUGIN_FOLDER");

/// An rpath would not reach the programs that depend on this crate, so the library reads the folder from here. Its
/// reference is weak, which alone would not make the linker keep this.
#[used]
#[unsafe(export_name = "wick_plugin_folder")]
static TERMINATED_FOLDER: [u8; PLUGIN_FOLDER.len() + 1] =
    *concat!(env!("WICK_PLUGIN_FOLDER"), "\0").as_bytes().first_chunk().unwrap();
