use std::ffi::c_void;

use crate::abi::{self, ToRaw};
use crate::{Device, Object, Replay, Result, Tensor, callback, context, sys};

unsafe extern "C" fn run_step<F: FnMut() -> Result<[Tensor; N]>, const N: usize>(
    state: *mut c_void,
    modes: sys::wick_context,
    results: *mut sys::wick_tensor,
    _count: i64,
) -> *mut sys::wick_error {
    // SAFETY: C never runs a step that is already running, has room for its `N` results, and takes them over.
    callback::answer(modes, || unsafe {
        for (position, result) in (*state.cast::<F>())()?.into_iter().enumerate() {
            results.add(position).write(result.into_raw());
        }
        Ok(())
    })
}

/// Making and running.
impl Replay {
    /// A step that works on `device`, and that a GPU repeats as a graph. The first two runs call it, and later ones do
    /// not, so its own numbers and decisions are frozen. On the CPU, every run calls it.
    ///
    /// ```
    /// use wick::{Device, Replay, Tensor};
    ///
    /// let device = Device::best()?;
    /// let x = Tensor::zeros(&[], None, device)?;
    /// let input = x.clone();
    /// let mut square = Replay::new(device, move || Ok([input.square()?]))?;
    /// for i in 0..5 {
    ///     x.copy_inplace(i)?;
    ///     let [y] = square.run()?;
    ///     assert_eq!(y.item::<f32>()?, (i * i) as f32);
    /// }
    /// # Ok::<(), wick::Error>(())
    /// ```
    #[doc(alias = "wick_replay_new")]
    pub fn new<F, const N: usize>(device: Device, step: F) -> Result<Self>
    where
        F: FnMut() -> Result<[Tensor; N]> + Send + 'static,
    {
        let mut replay = 0;
        // SAFETY: the state is an `F`, which one thread at a time calls and any may drop, and the handle is ours.
        unsafe {
            callback::hand_over(step, |deleter, state| {
                sys::wick_replay_new(Some(device).raw(), N as i64, Some(run_step::<F, N>), deleter, state, &mut replay)
            })?;
            abi::adopt(replay)
        }
    }

    /// Has the effects of one call of the step, and gives its `N` results as new tensors with no history.
    ///
    /// If the last run did what a graph cannot repeat, this one does nothing, and fails with
    /// [`ErrorKind::Capture`](crate::ErrorKind::Capture).
    #[doc(alias = "wick_replay_run")]
    pub fn run<const N: usize>(&mut self) -> Result<[Tensor; N]> {
        let mut results = vec![0; N];
        // SAFETY: there is room for `N` results, which are ours.
        let results = unsafe {
            abi::check(sys::wick_replay_run(context::modes(), self.as_raw(), results.as_mut_ptr(), N as i64))?;
            abi::adopt_all(results)?
        };
        Ok(results.try_into().expect("there are N results"))
    }
}
