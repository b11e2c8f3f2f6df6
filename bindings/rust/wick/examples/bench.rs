//! Times a workload on the CPU, and prints the median batch's nanoseconds per iteration: `bench add|step SECONDS`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use wick::nn::{self, Linear, Module};
use wick::optim::AdamW;
use wick::{Result, Tensor};

fn median_nanoseconds(length: Duration, mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut time = |count: u32| {
        let start = Instant::now();
        (0..count).try_for_each(|_| work()).map(|()| start.elapsed())
    };
    // Finding the size of a batch is also the warm-up.
    let mut count = 1;
    while time(count)?.min(time(count)?) < Duration::from_millis(5) {
        count *= 2;
    }
    let (start, mut batches) = (Instant::now(), vec![time(count)?]);
    while start.elapsed() < length {
        batches.push(time(count)?);
    }
    batches.sort();
    Ok(batches[batches.len() / 2].as_nanos() as f64 / f64::from(count))
}

fn add(length: Duration) -> Result<f64> {
    let (a, b, mut sum) = (Tensor::rand(&[16], None, None)?, Tensor::rand(&[16], None, None)?, [0.0_f32; 16]);
    median_nanoseconds(length, || (&a + &b).copy_to(black_box(&mut sum)))
}

fn step(length: Duration) -> Result<f64> {
    wick::manual_seed(1)?;
    let layers = [Linear::new(64, 128, None)?, Linear::new(128, 10, None)?];
    let (images, labels) = (Tensor::randn(&[64, 64], None, None)?, Tensor::arange(0, 64, 1, None, None)? % 10);
    let optimizer = AdamW::default().build(&layers.parameters())?;
    median_nanoseconds(length, || {
        let loss = nn::cross_entropy(&layers[1].forward(&layers[0].forward(&images)?.relu()?)?, &labels)?;
        optimizer.minimize(&loss)?;
        black_box(loss.item::<f32>()?);
        Ok(())
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const USAGE: &str = "usage: bench add|step SECONDS";
    let [_, workload, seconds] = &std::env::args().collect::<Vec<_>>()[..] else { return Err(USAGE.into()) };
    let length = Duration::try_from_secs_f64(seconds.parse()?)?;
    let nanoseconds = match workload.as_str() {
        "add" => add(length)?,
        "step" => step(length)?,
        _ => return Err(USAGE.into()),
    };
    println!("{nanoseconds:.1}");
    Ok(())
}
