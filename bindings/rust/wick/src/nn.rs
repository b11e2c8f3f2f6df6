//! Layers, which start as PyTorch's do. Their fields are public: change one to change a setting or to tie weights.
//!
//! ```
//! use wick::nn::{Linear, Module};
//!
//! struct Mlp {
//!     hidden: Linear,
//!     output: Linear,
//! }
//! wick::module!(Mlp { hidden, output });
//!
//! let model = Mlp { hidden: Linear::new(4, 8, None)?, output: Linear { bias: None, ..Linear::new(8, 2, None)? } };
//! let names: Vec<_> = model.named_parameters().into_iter().map(|(name, _)| name).collect();
//! assert_eq!(names, ["hidden.weight", "hidden.bias", "output.weight"]);
//! # Ok::<(), wick::Error>(())
//! ```

pub use crate::module::{Module, child_name};
use crate::{Device, Reduction, Result, Tensor};

/// The weight of a shape, outputs first, and its bias.
fn weight_and_bias(shape: &[i64], device: Option<Device>) -> Result<(Tensor, Option<Tensor>)> {
    let fan_in = shape[1..].iter().fold(1_i64, |count, &size| count.saturating_mul(size));
    let draw = |shape| Tensor::parameter_uniform(shape, fan_in, None, device, None);
    Ok((draw(shape)?, Some(draw(&shape[..1])?)))
}

/// An affine map of the last dimension.
#[derive(Debug)]
pub struct Linear {
    /// `[outputs, inputs]`.
    pub weight: Tensor,
    /// `[outputs]`.
    pub bias: Option<Tensor>,
}

crate::module!(Linear { weight, bias });

impl Linear {
    /// A layer with a bias.
    pub fn new(inputs: i64, outputs: i64, device: impl Into<Option<Device>>) -> Result<Self> {
        let (weight, bias) = weight_and_bias(&[outputs, inputs], device.into())?;
        Ok(Self { weight, bias })
    }

    /// Maps `[..., inputs]` to `[..., outputs]`.
    pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.linear(&self.weight, self.bias.as_ref())
    }
}

/// How a [`Conv2d`] moves its kernel. Each pair is for the height and the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conv2dOptions {
    /// The step between windows: 1.
    pub stride: [i64; 2],
    /// The zeros on each side: 0.
    pub padding: [i64; 2],
    /// The step within a window: 1.
    pub dilation: [i64; 2],
    /// How many separate groups the channels form: 1.
    pub groups: i64,
}

impl Default for Conv2dOptions {
    fn default() -> Self {
        Self { stride: [1, 1], padding: [0, 0], dilation: [1, 1], groups: 1 }
    }
}

/// A convolution of images.
#[derive(Debug)]
pub struct Conv2d {
    /// `[outputs, inputs / groups, kernel height, kernel width]`.
    pub weight: Tensor,
    /// `[outputs]`.
    pub bias: Option<Tensor>,
    /// How the kernel moves.
    pub options: Conv2dOptions,
}

crate::module!(Conv2d { weight, bias });

impl Conv2d {
    /// A layer with a bias, from `inputs` channels to `outputs`.
    pub fn new(
        inputs: i64,
        outputs: i64,
        kernel: [i64; 2],
        options: Conv2dOptions,
        device: impl Into<Option<Device>>,
    ) -> Result<Self> {
        let groups = options.groups;
        if groups < 1 || inputs % groups != 0 || outputs % groups != 0 {
            let message = format!("Conv2d: {inputs} inputs and {outputs} outputs do not form {groups} groups");
            return Err(crate::Error::with_kind(crate::ErrorKind::Argument, message));
        }
        let (weight, bias) = weight_and_bias(&[outputs, inputs / groups, kernel[0], kernel[1]], device.into())?;
        Ok(Self { weight, bias, options })
    }

    /// Takes `[batch, inputs, height, width]`, or one image.
    pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let Conv2dOptions { stride, padding, dilation, groups } = self.options;
        x.conv(&self.weight, self.bias.as_ref(), &stride, &padding, &dilation, groups)
    }
}

/// A table of vectors.
#[derive(Debug)]
pub struct Embedding {
    /// `[count, width]`.
    pub weight: Tensor,
}

crate::module!(Embedding { weight });

impl Embedding {
    /// A table of `count` vectors.
    pub fn new(count: i64, width: i64, device: impl Into<Option<Device>>) -> Result<Self> {
        Ok(Self { weight: Tensor::parameter_normal(&[count, width], 1.0, None, device, None)? })
    }

    /// Replaces each index with its vector, along a new last dimension.
    pub fn forward(&self, indices: &Tensor) -> Result<Tensor> {
        self.weight.embedding(indices, -1, false)
    }
}

/// Normalizes over the last dimensions, then scales and shifts.
#[derive(Debug)]
pub struct LayerNorm {
    /// The scale, whose shape is that of those dimensions.
    pub weight: Tensor,
    /// The shift.
    pub bias: Option<Tensor>,
    /// What is added to the variance: 1e-5.
    pub epsilon: f64,
}

crate::module!(LayerNorm { weight, bias });

impl LayerNorm {
    /// A layer for inputs whose shape ends with `shape`.
    pub fn new(shape: &[i64], device: impl Into<Option<Device>>) -> Result<Self> {
        let device = device.into();
        let weight = Tensor::ones(shape, None, device)?.requiring_grad()?;
        let bias = Tensor::zeros(shape, None, device)?.requiring_grad()?;
        Ok(Self { weight, bias: Some(bias), epsilon: 1e-5 })
    }

    /// Gives a tensor of the same shape.
    pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.layer_norm(&self.weight.shape(), Some(&self.weight), self.bias.as_ref(), self.epsilon)
    }
}

/// [`Tensor::cross_entropy`] with PyTorch's defaults: the mean over the labels that are not -100.
pub fn cross_entropy(logits: &Tensor, target: &Tensor) -> Result<Tensor> {
    logits.cross_entropy(target, None, Reduction::Mean, -100, 0.0)
}
