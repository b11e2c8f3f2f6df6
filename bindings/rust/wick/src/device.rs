use std::fmt;
use std::str::FromStr;

use crate::abi::{self, FromRaw, ToRaw};
use crate::{Error, ErrorKind, Result, sys};

/// Where a tensor's elements are. Where a call takes `None` for one, that is its input's device, or else the
/// [current one](crate::with_device).
///
/// ```
/// use wick::Device;
///
/// assert_eq!("cuda:1".parse(), Ok(Device::Cuda(1)));
/// println!("Training on {}", Device::best()?);
/// # Ok::<(), wick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The host.
    #[default]
    Cpu,
    /// An NVIDIA GPU, by its index.
    Cuda(u8),
    /// An AMD GPU, by its index.
    Hip(u8),
}

/// The devices that one back end serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviceKind {
    /// The host.
    Cpu,
    /// NVIDIA's GPUs.
    Cuda,
    /// AMD's GPUs.
    Hip,
}

/// The bytes that a device's caching allocator has. [`Device::statistic`] reads its other counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryStats {
    /// What tensors hold now.
    pub allocated: u64,
    /// The most that they have held since [`Device::reset_peaks`].
    pub peak_allocated: u64,
    /// What the allocator has from the system now, in use or cached.
    pub reserved: u64,
    /// The most that it has had since [`Device::reset_peaks`].
    pub peak_reserved: u64,
}

impl Device {
    /// Which back end serves it.
    pub fn kind(self) -> DeviceKind {
        match self {
            Self::Cpu => DeviceKind::Cpu,
            Self::Cuda(_) => DeviceKind::Cuda,
            Self::Hip(_) => DeviceKind::Hip,
        }
    }

    /// Reads the allocator's main counters.
    pub fn memory_stats(self) -> Result<MemoryStats> {
        let read = |name| self.statistic(name).map(|bytes| bytes as u64);
        Ok(MemoryStats {
            allocated: read("allocated_bytes.all.current")?,
            peak_allocated: read("allocated_bytes.all.peak")?,
            reserved: read("reserved_bytes.all.current")?,
            peak_reserved: read("reserved_bytes.all.peak")?,
        })
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.pad("cpu"),
            Self::Cuda(index) => f.pad(&format!("cuda:{index}")),
            Self::Hip(index) => f.pad(&format!("hip:{index}")),
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (kind, index) = text.split_once(':').unwrap_or((text, "0"));
        match (kind, index.parse()) {
            ("cpu", Ok(0)) => Ok(Self::Cpu),
            ("cuda", Ok(index)) => Ok(Self::Cuda(index)),
            ("hip", Ok(index)) => Ok(Self::Hip(index)),
            _ => Err(Error::with_kind(ErrorKind::Device, format!("{text:?} is not a device, such as cpu or cuda:0"))),
        }
    }
}

impl ToRaw for DeviceKind {
    type Raw = sys::wick_device;
    const ABSENT: Self::Raw = sys::WICK_DEVICE_AUTO;

    #[inline]
    fn raw(&self) -> Self::Raw {
        match self {
            Self::Cpu => sys::WICK_CPU,
            Self::Cuda => sys::WICK_CUDA,
            Self::Hip => sys::WICK_HIP,
        }
    }
}

impl FromRaw for DeviceKind {
    type Raw = sys::wick_device;
    const ABSENT: Self::Raw = sys::WICK_DEVICE_AUTO;

    unsafe fn adopt(raw: Self::Raw) -> Result<Self> {
        // SAFETY: a device is a plain number.
        unsafe { Device::adopt(raw) }.map(Device::kind)
    }
}

impl ToRaw for Device {
    type Raw = sys::wick_device;
    const ABSENT: Self::Raw = sys::WICK_DEVICE_AUTO;

    #[inline]
    fn raw(&self) -> Self::Raw {
        match *self {
            Self::Cpu => sys::WICK_CPU,
            Self::Cuda(index) | Self::Hip(index) => self.kind().raw() + Self::Raw::from(index),
        }
    }
}

impl FromRaw for Device {
    type Raw = sys::wick_device;
    const ABSENT: Self::Raw = sys::WICK_DEVICE_AUTO;

    #[inline]
    unsafe fn adopt(raw: Self::Raw) -> Result<Self> {
        let index = raw.rem_euclid(sys::WICK_DEVICES_PER_KIND);
        match raw - index {
            sys::WICK_CPU => Ok(Self::Cpu),
            sys::WICK_CUDA => Ok(Self::Cuda(index as u8)),
            sys::WICK_HIP => Ok(Self::Hip(index as u8)),
            _ => Err(abi::unknown("Device", raw.into())),
        }
    }
}
