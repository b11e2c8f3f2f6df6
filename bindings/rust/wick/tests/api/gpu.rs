use wick::nn::Module;
use wick::optim::Sgd;
use wick::{Device, DeviceKind, Event, Result, Tensor};

use crate::training::Model;
use crate::{Scratch, gradient, in_fresh_process, values, variable, vector};

const GPU: Device = Device::Cuda(0);

#[test]
#[ignore = "needs a CUDA device"]
fn a_backward_pass_on_the_cpu_does_not_lock_the_gpu_out() -> Result<()> {
    in_fresh_process(|| {
        let first = variable(&[3.0])?;
        (&first * &first).backward()?;
        assert_eq!(gradient(&first), [6.0]);

        assert!(DeviceKind::Cuda.device_count()? > 0);
        assert_eq!(Device::best()?, GPU);
        let x = wick::with_device(GPU, || variable(&[4.0]))?;
        x.add_hook(|gradient| Ok(Some(gradient * gradient)))?;
        (&x * &x).backward()?;
        assert_eq!((x.grad()?.unwrap().device(), gradient(&x)), (GPU, vec![64.0]));
        Ok(())
    })
}

#[test]
#[ignore = "needs a CUDA device"]
fn a_step_on_the_gpu_is_the_step_on_the_cpu() -> Result<()> {
    let (file, layer) = (Scratch::new("step"), wick::nn::Linear::new(3, 2, None)?);
    layer.save(&file.0)?;
    let step = |device| -> Result<Tensor> {
        let mut layer = wick::nn::Linear::new(3, 2, device)?;
        layer.load(&file.0)?;
        let loss = layer.forward(&vector(&[1.0, 2.0, 3.0])?.to_device(device)?)?.sum_all()?;
        Sgd { rate: 0.5, ..Sgd::default() }.build(&layer.parameters())?.minimize(&loss)?;
        Ok(layer.weight)
    };
    let on_gpu = step(GPU)?;
    assert_eq!((on_gpu.device(), values(&on_gpu)), (GPU, values(&step(Device::Cpu)?)));
    Ok(())
}

#[test]
#[ignore = "needs a CUDA device"]
fn every_layer_is_made_on_its_device() -> Result<()> {
    assert!(Model::new(GPU)?.named_tensors().iter().all(|(_, tensor)| tensor.device() == GPU));
    Ok(())
}

#[test]
#[ignore = "needs a CUDA device"]
fn streams_events_and_dlpack_work_together() -> Result<()> {
    let x = wick::with_stream(GPU, 1, || vector(&[1.0, 2.0])?.to_device(GPU))?;
    let copied = Event::record(GPU, 1)?;
    copied.synchronize()?;
    assert!(copied.query()? && GPU.memory_stats()?.allocated > 0);
    let shared = Tensor::from_dlpack(x.to_dlpack()?)?;
    assert_eq!((shared.device(), shared.data_ptr()?, values(&shared)), (GPU, x.data_ptr()?, vec![1.0, 2.0]));
    Ok(())
}
