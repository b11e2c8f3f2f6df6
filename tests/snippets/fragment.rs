//! What a Rust fragment in the docs takes for granted.

use wick::nn::{Linear, Module};
use wick::*;

fn fragment(mut model: Linear, optimizer: Optimizer) -> Result<()> {
    {
        // SNIPPET
    }
    Ok(())
}
