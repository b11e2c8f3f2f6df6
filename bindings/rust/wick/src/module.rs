use std::path::Path;

use crate::{Device, Dictionary, Result, Tensor};

/// Something that holds named tensors: a layer, a model, or a tensor itself. [`module!`](crate::module) implements it.
///
/// Names are PyTorch's, as in `blocks.0.weight`, so a file that either saves loads in the other.
pub trait Module {
    /// Calls `visitor` with each tensor and its name, which begins with `prefix`.
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor));

    /// Every tensor with its name, those that are not trained too.
    fn named_tensors(&self) -> Vec<(String, Tensor)> {
        let mut found = Vec::new();
        self.visit("", &mut |name, tensor| found.push((name.to_owned(), tensor.clone())));
        found
    }

    /// Every tensor, as [`Group::replicate`](crate::Group::replicate) takes them.
    fn tensors(&self) -> Vec<Tensor> {
        self.named_tensors().into_iter().map(|(_, tensor)| tensor).collect()
    }

    /// The tensors that require a gradient, with their names.
    fn named_parameters(&self) -> Vec<(String, Tensor)> {
        self.named_tensors().into_iter().filter(|(_, tensor)| tensor.requires_grad()).collect()
    }

    /// The tensors that require a gradient, for an optimizer.
    fn parameters(&self) -> Vec<Tensor> {
        self.named_parameters().into_iter().map(|(_, tensor)| tensor).collect()
    }

    /// Every tensor by its name. They are not copies.
    fn state(&self) -> Result<Dictionary> {
        Dictionary::from_entries(self.named_tensors())
    }

    /// Writes every tensor to a safetensors file. A failure leaves an earlier file whole.
    fn save(&self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        self.state()?.save(path)
    }

    /// Overwrites every tensor from a safetensors file with the same names and shapes. A failure changes nothing.
    fn load(&mut self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        // By way of the host, so that a GPU never holds the model twice.
        self.state()?.restore(&Dictionary::load(path, Device::Cpu)?)
    }
}

/// The name of a module's part, for implementing [`Module::visit`] by hand.
pub fn child_name(prefix: &str, part: impl std::fmt::Display) -> String {
    if prefix.is_empty() { part.to_string() } else { format!("{prefix}.{part}") }
}

/// Implements [`Module`](crate::nn::Module) for a struct, from those of its fields that are modules.
#[macro_export]
macro_rules! module {
    ($type:ty { $($field:ident),+ $(,)? }) => {
        impl $crate::nn::Module for $type {
            fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &$crate::Tensor)) {
                $(
                    let name = $crate::nn::child_name(prefix, stringify!($field).trim_start_matches("r#"));
                    $crate::nn::Module::visit(&self.$field, &name, visitor);
                )+
            }
        }
    };
}

impl Module for Tensor {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        visitor(prefix, self);
    }
}

impl<M: Module> Module for Option<M> {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        if let Some(module) = self {
            module.visit(prefix, visitor);
        }
    }
}

impl<M: Module + ?Sized> Module for Box<M> {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        M::visit(self, prefix, visitor);
    }
}

impl<M: Module> Module for [M] {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        for (position, module) in self.iter().enumerate() {
            module.visit(&child_name(prefix, position), visitor);
        }
    }
}

impl<M: Module, const N: usize> Module for [M; N] {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        self[..].visit(prefix, visitor);
    }
}

impl<M: Module> Module for Vec<M> {
    fn visit(&self, prefix: &str, visitor: &mut dyn FnMut(&str, &Tensor)) {
        self[..].visit(prefix, visitor);
    }
}
