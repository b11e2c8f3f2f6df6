use std::sync::mpsc::{self, TryRecvError};

use wick::{
    Device, DeviceKind, ErrorKind, LogLevel, ReportFindings, ReportFlags, Result, Tensor, ValueKind, invoke, sys,
};

use crate::{assert_fails, in_fresh_process};

#[test]
fn the_library_is_the_one_that_the_crate_was_made_for() {
    assert_eq!((wick::version(), wick::abi_version()), (env!("CARGO_PKG_VERSION"), sys::WICK_ABI_VERSION));
}

#[test]
fn devices_parse_and_print() -> Result<()> {
    for device in [Device::Cpu, Device::Cuda(255), Device::Hip(1)] {
        assert_eq!(device.to_string().parse(), Ok(device));
    }
    for text in ["", "gpu", "cpu:1", "cuda:256", "cuda:-1"] {
        assert_fails(text.parse::<Device>(), ErrorKind::Device, "not a device");
    }
    assert_eq!(DeviceKind::Cpu.device_count()?, 1);
    assert!(Tensor::zeros(&[1], None, Device::Cuda(255)).is_err());
    Ok(())
}

#[test]
fn memory_is_counted() -> Result<()> {
    in_fresh_process(|| {
        let before = Device::Cpu.memory_stats()?.allocated;
        let x = Tensor::rand(&[1 << 20], None, None)?;
        assert_eq!(Device::Cpu.memory_stats()?.allocated, before + (4 << 20));
        drop(x);
        let after = Device::Cpu.memory_stats()?;
        assert!(after.allocated == before && after.peak_allocated >= 4 << 20, "{after:?}");
        Ok(())
    })
}

#[test]
fn the_collector_may_free_a_cache() -> Result<()> {
    static CACHE: std::sync::Mutex<Option<Tensor>> = std::sync::Mutex::new(None);
    in_fresh_process(|| {
        let large = || Tensor::rand(&[1 << 20], None, None);
        *CACHE.lock().unwrap() = Some(large()?);
        Device::Cpu.set_memory_limit(Device::Cpu.memory_stats()?.reserved as i64)?;
        wick::set_collector(Some(|| drop(CACHE.lock().unwrap().take())))?;
        let kept: Vec<_> = std::iter::repeat_with(large).take(100).map_while(Result::ok).collect();
        assert!(CACHE.lock().unwrap().is_none() && !kept.is_empty());
        wick::set_collector(None)
    })
}

#[test]
fn no_safe_setting_writes_to_the_environment() -> Result<()> {
    assert_fails(wick::set_setting("CUDA_VISIBLE_DEVICES", Some("0")), ErrorKind::Argument, "set_driver_setting");
    assert_fails(wick::set_setting("WICK_NONSENSE", None), ErrorKind::Argument, "no setting");
    wick::set_setting("WICK_HIP_BLAS", Some("0"))?;
    assert_eq!((wick::get_setting("WICK_HIP_BLAS")?, std::env::var_os("WICK_HIP_BLAS")), (Some("0".into()), None));
    wick::set_setting("WICK_HIP_BLAS", None)?;
    assert_eq!(wick::get_setting("WICK_HIP_BLAS")?, None);
    Ok(())
}

#[test]
fn a_logger_gets_the_early_lines_and_is_dropped_when_replaced() -> Result<()> {
    in_fresh_process(|| {
        let (sender, lines) = mpsc::channel();
        wick::set_logger(LogLevel::Debug, move |level, line| sender.send((level, line.to_owned())).unwrap())?;
        wick::set_logger(LogLevel::Debug, |_, _| panic!("on purpose"))?;
        let early: Vec<_> = lines.try_iter().collect();
        assert!(early.iter().any(|(level, line)| *level == LogLevel::Debug && line.contains("libwick_cpu.so")));
        assert_eq!(lines.try_recv(), Err(TryRecvError::Disconnected));
        wick::clear_logger()
    })
}

#[test]
fn the_report_comes_as_text_or_json() -> Result<()> {
    let (text, json) = (wick::report(ReportFlags::empty())?, wick::report(ReportFlags::JSON)?);
    assert!(text.to_string().contains(wick::version()) && json.text.starts_with('{'), "{text}");
    assert!(!text.findings.contains(ReportFindings::NO_CPU));
    assert_eq!(format!("{:?}", ReportFlags::JSON | ReportFlags::CHECK), "ReportFlags(JSON | CHECK)");
    Ok(())
}

#[test]
fn exports_are_described_and_called_by_name() -> Result<()> {
    let zeros = invoke::find("wick_zeros")?;
    assert_eq!((zeros.parameters[1].name.as_str(), zeros.parameters[1].length_index), ("shape", Some(2)));

    let mut bytes = 0_i64;
    let dtype = sys::wick_value { integer: sys::WICK_FLOAT64.into(), ..invoke::value(ValueKind::Int32) };
    let place = sys::wick_value { pointer: (&raw mut bytes).cast(), ..invoke::value(ValueKind::Pointer) };
    // SAFETY: the one pointer is to a place of the right type.
    unsafe {
        assert_eq!(invoke::call("wick_abi_version", &[])?.integer, sys::WICK_ABI_VERSION.into());
        invoke::call_batch(&["wick_abi_version", "wick_dtype_size"], &[dtype, place])?;
    }
    assert_eq!(bytes, 8);
    Ok(())
}
