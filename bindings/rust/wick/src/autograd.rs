//! Backward passes, and Rust code inside them.

use std::borrow::Borrow;
use std::ffi::c_void;

use crate::abi::{self, ToRaw};
use crate::handle::retained;
use crate::{BackwardFlags, Error, Object, Result, Tensor, callback, context, no_grad, sys};

/// Names a hook, for [`Tensor::remove_hook`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HookId(i64);

unsafe extern "C" fn run_hook<F: Fn(&Tensor) -> Result<Option<Tensor>>>(
    state: *mut c_void,
    modes: sys::wick_context,
    gradient: sys::wick_tensor,
    replacement: *mut sys::wick_tensor,
) -> *mut sys::wick_error {
    // SAFETY: C keeps the hook and the gradient alive while this runs, and takes over the replacement.
    callback::answer(modes, || unsafe {
        let hook = &*state.cast::<F>();
        *replacement = hook(&retained(gradient)?)?.map_or(0, Object::into_raw);
        Ok(())
    })
}

/// Backward passes and hooks.
impl Tensor {
    /// This leaf, now requiring a gradient.
    pub fn requiring_grad(self) -> Result<Self> {
        self.set_requires_grad(true)?;
        Ok(self)
    }

    /// Adds the gradient of this one-element tensor to that of every leaf that requires one.
    pub fn backward(&self) -> Result<()> {
        self.backward_with(None, BackwardFlags::empty())
    }

    /// As [`backward`](Self::backward), with options, and for any tensor if `seed` is its own gradient.
    pub fn backward_with(&self, seed: Option<&Self>, flags: BackwardFlags) -> Result<()> {
        crate::backward(&[self], Some(&[seed]), &[] as &[Self], flags)
    }

    /// Has each backward pass call `hook` with this tensor's gradient, which it must not change, and may replace by
    /// returning another. If it fails or panics, the pass returns an error.
    ///
    /// A hook that holds its own tensor keeps both alive until it is removed.
    ///
    /// ```
    /// let x = wick::Tensor::from_slice(&[3.0_f32], &[], None)?.requiring_grad()?;
    /// x.add_hook(|gradient| gradient.clamp(Some(&-1.0), Some(&1.0)).map(Some))?;
    /// x.square()?.backward()?;
    /// assert_eq!(x.grad()?.unwrap().item::<f32>()?, 1.0);
    /// # Ok::<(), wick::Error>(())
    /// ```
    pub fn add_hook<F>(&self, hook: F) -> Result<HookId>
    where
        F: Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static,
    {
        let mut id = 0;
        // SAFETY: the state is an `F`, which any threads may call and drop.
        unsafe {
            callback::hand_over(hook, |deleter, state| {
                sys::wick_add_hook(self.as_raw(), Some(run_hook::<F>), deleter, state, &mut id)
            })?;
        }
        Ok(HookId(id))
    }

    /// Removes a hook that was added to this tensor, if it is still there.
    pub fn remove_hook(&self, id: HookId) -> Result<()> {
        // SAFETY: C drops the hook only when it is not running.
        unsafe { abi::check(sys::wick_remove_hook(self.as_raw(), id.0)) }
    }
}

/// What [`Function::forward`] tells the backward pass.
#[derive(Debug, Default)]
pub struct Forward {
    saved: Vec<Tensor>,
    dirty: Vec<usize>,
    constant: Vec<usize>,
}

impl Forward {
    /// Keeps a tensor for [`Backward::saved`]. Unlike one kept in a field, it is checked for in-place changes, freed by
    /// the pass, and differentiable there.
    pub fn save(&mut self, tensor: &Tensor) {
        self.saved.push(tensor.clone());
    }

    /// Says that the output at a position is an input that has been changed in place.
    pub fn mark_dirty(&mut self, output: usize) {
        self.dirty.push(output);
    }

    /// Says that the output at a position has no gradient.
    pub fn mark_constant(&mut self, output: usize) {
        self.constant.push(output);
    }
}

/// What the backward pass gives [`Function::backward`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Backward {
    /// One for each output, of zeros if that was not used. They must not be changed.
    pub gradients: Vec<Tensor>,
    /// The tensors from [`Forward::save`], in order.
    pub saved: Vec<Tensor>,
    /// For each input, whether anything wants its gradient.
    pub needed: Vec<bool>,
}

/// An op with a derivative of its own. Each use consumes one value, which lives as long as that history.
///
/// ```
/// use wick::{Backward, Forward, Function, Result, Tensor};
///
/// struct Cube;
///
/// impl Function for Cube {
///     fn forward(&mut self, inputs: &[&Tensor], record: &mut Forward) -> Result<Vec<Tensor>> {
///         record.save(inputs[0]);
///         Ok(vec![inputs[0].pow(3)?])
///     }
///
///     fn backward(&self, pass: &Backward) -> Result<Vec<Option<Tensor>>> {
///         Ok(vec![Some(3.0 * pass.saved[0].square()? * &pass.gradients[0])])
///     }
/// }
///
/// let x = Tensor::from_slice(&[2.0_f32], &[], None)?.requiring_grad()?;
/// Cube.apply(&[&x])?[0].backward()?;
/// assert_eq!(x.grad()?.unwrap().item::<f32>()?, 12.0);
/// # Ok::<(), wick::Error>(())
/// ```
pub trait Function: Sized + Send + Sync + 'static {
    /// Computes the outputs. Gradients are off meanwhile.
    fn forward(&mut self, inputs: &[&Tensor], record: &mut Forward) -> Result<Vec<Tensor>>;

    /// Gives a gradient, or `None`, for each input. If it fails or panics, the pass returns an error.
    fn backward(&self, pass: &Backward) -> Result<Vec<Option<Tensor>>>;

    /// What messages call it.
    fn name(&self) -> &str {
        std::any::type_name::<Self>()
    }

    /// Runs [`forward`](Self::forward), and gives its outputs with this function as their history.
    fn apply(mut self, inputs: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        let inputs: Vec<_> = inputs.iter().map(Borrow::borrow).collect();
        let mut told = Forward::default();
        let outputs = no_grad(|| self.forward(&inputs, &mut told))?;
        record(self, &inputs, &outputs, &told)
    }
}

fn marks(positions: &[usize], count: usize) -> Result<Vec<sys::wick_bool>> {
    let mut marks = vec![0; count];
    for &position in positions {
        let beyond = || Error::new(format!("output {position} is marked, but there are {count}"));
        *marks.get_mut(position).ok_or_else(beyond)? = 1;
    }
    Ok(marks)
}

fn record<F: Function>(function: F, inputs: &[&Tensor], outputs: &[Tensor], told: &Forward) -> Result<Vec<Tensor>> {
    let name = abi::text(function.name())?;
    let (dirty, constant) = (marks(&told.dirty, outputs.len())?, marks(&told.constant, outputs.len())?);
    let (inputs, outputs, saved) = (abi::handles::<Tensor>(inputs), abi::raws(outputs), abi::raws(&told.saved));
    let mut results = vec![0; outputs.len()];
    // SAFETY: each array has its length, the state is an `F`, which any threads may use, and the results are ours.
    unsafe {
        callback::hand_over(function, |deleter, state| {
            sys::wick_function_record_marked(
                context::modes(),
                name.raw(),
                inputs.as_ptr(),
                inputs.len() as i64,
                outputs.as_ptr(),
                dirty.as_ptr(),
                constant.as_ptr(),
                outputs.len() as i64,
                saved.as_ptr(),
                saved.len() as i64,
                0,
                Some(derive::<F>),
                deleter,
                state,
                results.as_mut_ptr(),
            )
        })?;
        abi::adopt_all(results)
    }
}

unsafe extern "C" fn derive<F: Function>(
    state: *mut c_void,
    modes: sys::wick_context,
    gradients: *const sys::wick_tensor,
    output_count: i64,
    saved: *const sys::wick_tensor,
    saved_count: i64,
    needed: *const sys::wick_bool,
    results: *mut sys::wick_tensor,
    input_count: i64,
) -> *mut sys::wick_error {
    // SAFETY: C keeps the function and the arrays alive while this runs, and takes over the results.
    callback::answer(modes, || unsafe {
        let own = |first, count| abi::slice(first, count).iter().map(|&raw| retained(raw)).collect::<Result<_>>();
        let needed = abi::slice(needed, input_count).iter().map(|&each| each != 0).collect();
        let pass = Backward { gradients: own(gradients, output_count)?, saved: own(saved, saved_count)?, needed };
        let given = (*state.cast::<F>()).backward(&pass)?;
        if given.len() != pass.needed.len() {
            return Err(Error::new(format!("backward gave {} gradients for {input_count} inputs", given.len())));
        }
        for (position, gradient) in given.into_iter().enumerate() {
            results.add(position).write(gradient.map_or(0, Object::into_raw));
        }
        Ok(())
    })
}
