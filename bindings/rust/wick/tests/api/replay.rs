use wick::{Device, ErrorKind, Replay, Result, Tensor};

use crate::{assert_fails, in_fresh_process, values};

fn accumulate(device: Device, launches: i64) -> Result<()> {
    let (total, term) = (Tensor::zeros(&[1], None, device)?, Tensor::zeros(&[1], None, device)?);
    let input = term.clone();
    let mut replay = Replay::new(device, move || total.add_inplace(&input).map(|()| [total.clone()]))?;
    let mut totals = Vec::new();
    for _ in 0..5 {
        term.add_inplace(1)?;
        totals.extend(replay.run::<1>()?);
    }
    assert_eq!(totals.iter().flat_map(values).collect::<Vec<_>>(), [1.0, 3.0, 6.0, 10.0, 15.0]);
    assert_eq!(replay.launches()?, launches);
    assert_fails(replay.run::<2>(), ErrorKind::Argument, "1 results, not 2");
    Ok(())
}

#[test]
fn on_the_cpu_each_run_calls_the_step() -> Result<()> {
    accumulate(Device::Cpu, 0)
}

#[test]
#[ignore = "needs a CUDA device"]
fn a_gpu_replays_a_step_or_says_why_not() -> Result<()> {
    // Other tests' threads may not use the GPU during a capture.
    in_fresh_process(|| {
        accumulate(Device::Cuda(0), 3)?;
        let x = Tensor::zeros(&[], None, Device::Cuda(0))?;
        let mut reader = Replay::new(Device::Cuda(0), move || x.item::<f32>().map(|_| []))?;
        let ([], []) = (reader.run()?, reader.run()?);
        assert_fails(reader.run::<0>(), ErrorKind::Capture, "reads from the GPU");
        Ok(())
    })
}
