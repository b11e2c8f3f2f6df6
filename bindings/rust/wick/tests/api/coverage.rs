use std::collections::HashSet;
use std::fs;

/// Each does a part of what another export does, which the crate calls.
const SUBSUMED: [&str; 1] = ["wick_function_record"];

#[test]
fn the_crate_calls_every_export_of_the_library() -> wick::Result<()> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let used: HashSet<_> = paths.filter_map(|path| path.strip_prefix("sys::")).chain(SUBSUMED).collect();

    let exports = wick::invoke::signatures()?;
    let unreached: Vec<_> = exports.iter().map(|each| each.name.as_str()).filter(|name| !used.contains(name)).collect();
    assert!(exports.len() > 300 && unreached.is_empty(), "wrap these by hand in src/: {unreached:?}");
    Ok(())
}
