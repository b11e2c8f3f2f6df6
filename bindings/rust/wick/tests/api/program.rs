//! A small convolutional network with buffers, a function of its own and a hook, as a user would train it.

use wick::nn::{self, Conv2d, Linear, Module};
use wick::optim::AdamW;
use wick::{
    Backward, Combination, DType, Dictionary, ErrorKind, Forward, Function, Group, Lbfgs, Optimizer, Result, Tensor,
};

use crate::{Scratch, assert_fails, in_fresh_process, in_two_ranks, values, variable, vector};

struct Cube;

impl Function for Cube {
    fn forward(&mut self, inputs: &[&Tensor], record: &mut Forward) -> Result<Vec<Tensor>> {
        record.save(inputs[0]);
        Ok(vec![inputs[0].pow(3)?])
    }

    fn backward(&self, pass: &Backward) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(3.0 * pass.saved[0].square()? * &pass.gradients[0])])
    }
}

struct Network {
    conv: Conv2d,
    mean: Tensor,
    variance: Tensor,
    head: Linear,
}
wick::module!(Network { conv, mean, variance, head });

impl Network {
    fn new(seed: i32) -> Result<(Self, Optimizer)> {
        wick::manual_seed(seed as u64)?;
        let (conv, head) = (Conv2d::new(1, 2, [3, 3], Default::default(), None)?, Linear::new(8, 3, None)?);
        head.weight.add_hook(|gradient| gradient.clamp(Some(&-0.1), Some(&0.1)).map(Some))?;
        let network = Self { conv, mean: vector(&[0.0, seed as f32])?, variance: vector(&[1.0, 1.0])?, head };
        let optimizer = AdamW { rate: 0.02, ..AdamW::default() }.build(&network.parameters())?;
        Ok((network, optimizer))
    }

    fn loss(&self, batch: i32) -> Result<Tensor> {
        let x = (Tensor::arange(0, 3 * 36, 1, DType::Float32, None)?.square()? * (batch + 1)).sin()?;
        let x = self.conv.forward(&x.reshape(&[3, 1, 6, 6])?)?;
        let x = x.batch_norm(Some(&self.mean), Some(&self.variance), None, None, true, 0.1, 1e-5)?;
        let x = Cube.apply(&[x.tanh()?])?[0].max_pool(&[2, 2], &[2, 2], &[0, 0], &[1, 1], false)?;
        nn::cross_entropy(&self.head.forward(&x.flatten(1, -1)?)?, &Tensor::arange(0, 3, 1, None, None)?)
    }

    fn train(&self, optimizer: &Optimizer, steps: usize, batch: i32) -> Result<f32> {
        (0..steps).try_for_each(|_| optimizer.minimize(&self.loss(batch)?))?;
        self.loss(batch)?.item()
    }
}

#[test]
fn a_resumed_run_equals_an_unbroken_one() -> Result<()> {
    in_fresh_process(|| {
        let (weights, state) = (Scratch::new("weights"), Scratch::new("state"));
        {
            let (unbroken, first) = Network::new(1)?;
            let before = unbroken.train(&first, 3, 0)?;
            unbroken.save(&weights.0)?;
            first.state()?.save(&state.0)?;

            let (mut resumed, second) = Network::new(2)?;
            resumed.load(&weights.0)?;
            second.restore(&Dictionary::load(&state.0, None)?)?;
            let after = resumed.train(&second, 10, 0)?;
            assert!(after < before && after == unbroken.train(&first, 10, 0)?);
            assert_eq!(values(&resumed.mean), values(&unbroken.mean));
        }
        assert_eq!(wick::live_handles(), 0);
        Ok(())
    })
}

#[test]
fn two_ranks_stay_alike() -> Result<()> {
    in_two_ranks(|| {
        let group = Group::join(60.0)?;
        let rank = group.rank()?;
        assert_eq!(values(&group.all_gather(&vector(&[rank as f32])?)?), [0.0, 1.0]);

        let (network, optimizer) = Network::new(rank + 1)?;
        // Tied weights are listed twice.
        group.replicate(&[network.tensors(), network.head.tensors()].concat(), 0)?;
        assert_eq!(values(&network.mean), [0.0, 1.0]);
        network.train(&optimizer, 3, rank)?;
        for parameter in network.parameters() {
            assert_eq!(values(&group.all_gather(&parameter)?.index(1 - rank)?), values(&parameter));
        }
        let uneven = Tensor::zeros(&[i64::from(rank) + 1], None, None)?;
        let outcome = std::thread::scope(|scope| scope.spawn(|| group.all_reduce(&uneven, Combination::Sum)).join());
        assert_fails(outcome.unwrap(), ErrorKind::Group, "rank");

        let moved = network.head.weight.detach()?.to(DType::Float64, None, false)?;
        moved.set_requires_grad(true)?;
        assert_fails(moved.sum_all()?.backward(), ErrorKind::Group, "replicate the model again");
        Ok(())
    })
}

#[test]
fn lbfgs_steps_to_a_minimum() -> Result<()> {
    let x = variable(&[1.0])?;
    let first = Lbfgs::new(&[&x], 1.0, 20, 25, 1e-7, 1e-9, 100)?.step(|| {
        x.set_grad(None)?;
        let loss = (&x - 3).square()?;
        loss.backward().map(|()| loss)
    })?;
    assert!(first == 4.0 && (x.item::<f32>()? - 3.0).abs() < 1e-4);
    Ok(())
}
