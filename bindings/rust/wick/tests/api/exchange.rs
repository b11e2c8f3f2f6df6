use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use wick::{DType, Dictionary, ErrorKind, Result, Tensor};

use crate::{Scratch, assert_fails, values, vector};

#[test]
fn safetensors_keep_names_types_and_metadata() -> Result<()> {
    let mut file = Scratch::new("round-trip");
    file.0.set_extension(OsStr::from_bytes(b"not-utf8-\xff"));
    let half = vector(&[1.5])?.to_dtype(DType::BFloat16)?;
    let saved = Dictionary::from_entries([("größe", half), ("empty", Tensor::zeros(&[0, 2], None, None)?)])?;
    saved.put_text("note", "a \"quoted\" line")?;
    saved.save(&file.0)?;

    let loaded = Dictionary::load(&file.0, None)?;
    let listed: Vec<_> = loaded.entries()?.iter().map(|(name, x)| format!("{name} {} {x:.1}", x.dtype())).collect();
    assert_eq!(listed, ["größe bfloat16 [1.5]", "empty float32 []"]);
    assert_eq!(loaded.metadata()?, [("note".into(), "a \"quoted\" line".into())]);
    Ok(())
}

#[test]
fn a_missing_file_and_a_damaged_one_are_told_apart() {
    let file = Scratch::new("damaged");
    assert_fails(Dictionary::load(&file.0, None), ErrorKind::File, "damaged");
    std::fs::write(&file.0, "not a safetensors file").unwrap();
    assert_fails(Dictionary::load(&file.0, None), ErrorKind::Format, "header");
}

#[test]
fn dlpack_shares_a_view_and_outlives_its_tensor() -> Result<()> {
    let x = vector(&[1.0, 2.0, 3.0, 4.0])?.reshape(&[2, 2])?;
    drop(x.to_dlpack()?);
    let lent = x.index((.., 1))?.to_dlpack()?;
    x.mul_inplace(10)?;
    drop(x);
    let y = std::thread::spawn(|| Tensor::from_dlpack(lent)).join().unwrap()?;
    assert_eq!((values(&y), y.strides()), (vec![20.0, 40.0], vec![2]));
    Ok(())
}
