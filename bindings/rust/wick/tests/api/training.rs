use wick::nn::{self, Conv2d, Conv2dOptions, Embedding, LayerNorm, Linear, Module};
use wick::optim::{AdamW, Sgd};
use wick::{Device, ErrorKind, Result, Tensor};

use crate::{Scratch, assert_fails, values, variable};

/// One of each layer.
pub struct Model {
    table: Embedding,
    conv: Conv2d,
    norms: Vec<LayerNorm>,
    head: Linear,
    scale: Tensor,
}
wick::module!(Model { table, conv, norms, head, scale });

impl Model {
    pub fn new(device: Device) -> Result<Self> {
        let options = Conv2dOptions { padding: [1, 0], stride: [1, 2], groups: 2, ..Conv2dOptions::default() };
        Ok(Self {
            table: Embedding::new(5, 4, device)?,
            conv: Conv2d::new(2, 4, [3, 2], options, device)?,
            norms: vec![LayerNorm::new(&[16], device)?],
            head: Linear::new(16, 3, device)?,
            scale: Tensor::ones(&[], None, device)?,
        })
    }

    fn loss(&self) -> Result<Tensor> {
        let tokens = Tensor::arange(0, 12, 1, None, self.scale.device())?.remainder(5)?.reshape(&[3, 2, 2])?;
        let features = self.conv.forward(&self.table.forward(&tokens)?)?.flatten(1, -1)?;
        let logits = self.head.forward(&self.norms[0].forward(&features)?)? * &self.scale;
        nn::cross_entropy(&logits, &Tensor::arange(0, 3, 1, None, logits.device())?)
    }
}

#[test]
fn a_model_learns_and_resumes_from_its_files() -> Result<()> {
    let (weights, state) = (Scratch::new("model"), Scratch::new("optimizer"));
    let model = Model::new(Device::Cpu)?;
    let optimizer = AdamW { rate: 0.05, ..AdamW::default() }.build(&model.parameters())?;
    (0..40).try_for_each(|_| optimizer.minimize(&model.loss()?))?;
    assert!(model.loss()?.item::<f32>()? < 0.05);
    model.save(&weights.0)?;
    optimizer.state()?.save(&state.0)?;

    let mut resumed = Model::new(Device::Cpu)?;
    let second = AdamW::default().build(&resumed.parameters())?;
    resumed.load(&weights.0)?;
    second.restore(&wick::Dictionary::load(&state.0, None)?)?;
    optimizer.minimize(&model.loss()?)?;
    second.minimize(&resumed.loss()?)?;
    assert_eq!(values(&resumed.head.weight), values(&model.head.weight));
    Ok(())
}

#[test]
fn names_and_shapes_are_pytorchs() -> Result<()> {
    let model = Model::new(Device::Cpu)?;
    let listed: Vec<_> = model.named_parameters().iter().map(|(name, x)| format!("{name}{:?}", x.shape())).collect();
    let expected = "table.weight[5, 4] conv.weight[4, 1, 3, 2] conv.bias[4] norms.0.weight[16] norms.0.bias[16] \
        head.weight[3, 16] head.bias[3]";
    assert_eq!(listed.join(" "), expected);
    assert_eq!(model.named_tensors().last().unwrap().0, "scale");
    let no_groups = Conv2dOptions { groups: 0, ..Conv2dOptions::default() };
    assert_fails(Conv2d::new(2, 2, [1, 1], no_groups, None), ErrorKind::Argument, "0 groups");
    Ok(())
}

#[test]
fn loading_another_models_file_changes_nothing() -> Result<()> {
    let (file, mut layer) = (Scratch::new("other"), Linear::new(2, 2, None)?);
    Linear::new(3, 2, None)?.save(&file.0)?;
    let before = values(layer.bias.as_ref().unwrap());
    assert_fails(layer.load(&file.0), ErrorKind::Shape, "weight");
    assert_eq!(values(layer.bias.as_ref().unwrap()), before);
    Ok(())
}

#[test]
fn sgd_follows_its_formula() -> Result<()> {
    let x = variable(&[1.0])?;
    let optimizer = Sgd { rate: 0.25, momentum: 0.5, ..Sgd::default() }.build(&[&x])?;
    optimizer.minimize(&x.square()?)?;
    optimizer.set_rate(0.125)?;
    optimizer.minimize(&x.square()?)?;
    assert_eq!((values(&x), optimizer.rate()?), (vec![0.25], 0.125));
    Ok(())
}
