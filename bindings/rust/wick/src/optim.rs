//! The settings of an [`Optimizer`] by name, with PyTorch's defaults.

use std::borrow::Borrow;

use crate::{Lbfgs, Optimizer, Result, Tensor, with_grad};

/// Stochastic gradient descent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sgd {
    /// The learning rate: 0.001.
    pub rate: f64,
    /// How much of the last update carries over: 0.
    pub momentum: f64,
    /// The L2 penalty: 0.
    pub weight_decay: f64,
    /// Whether the momentum is Nesterov's: no.
    pub nesterov: bool,
}

impl Default for Sgd {
    fn default() -> Self {
        Self { rate: 1e-3, momentum: 0.0, weight_decay: 0.0, nesterov: false }
    }
}

impl Sgd {
    /// An optimizer of `parameters` with these settings.
    pub fn build(self, parameters: &[impl Borrow<Tensor>]) -> Result<Optimizer> {
        Optimizer::sgd(parameters, self.rate, self.momentum, self.weight_decay, self.nesterov)
    }
}

/// Adam with decoupled weight decay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AdamW {
    /// The learning rate: 0.001.
    pub rate: f64,
    /// How slowly the means of the gradient and of its square move: 0.9 and 0.999.
    pub betas: (f64, f64),
    /// What is added to the denominator: 1e-8.
    pub epsilon: f64,
    /// How fast the parameters shrink, relative to the rate: 0.01.
    pub weight_decay: f64,
}

impl Default for AdamW {
    fn default() -> Self {
        Self { rate: 1e-3, betas: (0.9, 0.999), epsilon: 1e-8, weight_decay: 0.01 }
    }
}

impl AdamW {
    /// An optimizer of `parameters` with these settings.
    pub fn build(self, parameters: &[impl Borrow<Tensor>]) -> Result<Optimizer> {
        Optimizer::adamw(parameters, self.rate, self.betas.0, self.betas.1, self.epsilon, self.weight_decay)
    }
}

/// Training.
impl Optimizer {
    /// One step of training: clears the gradients, runs backward from `loss`, and updates the parameters.
    pub fn minimize(&self, loss: &Tensor) -> Result<()> {
        self.zero_grad()?;
        loss.backward()?;
        self.step()
    }
}

/// Training.
impl Lbfgs {
    /// Takes one step, and gives the loss before it. At each of several points, `evaluate` clears the gradients,
    /// computes the loss, runs backward and gives the loss.
    pub fn step(&self, mut evaluate: impl FnMut() -> Result<Tensor>) -> Result<f64> {
        let mut measure = || with_grad(true, &mut evaluate)?.item();
        let first = measure()?;
        let (mut loss, mut evaluation) = (first, 0);
        while self.advance(loss, evaluation)? {
            (loss, evaluation) = (measure()?, evaluation + 1);
        }
        Ok(first)
    }
}
