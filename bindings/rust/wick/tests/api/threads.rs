use std::cell::OnceCell;
use std::sync::Arc;
use std::thread;

use wick::nn::Linear;
use wick::{Context, Dictionary, DlPack, Error, Event, Generator, Optimizer, Result, Tensor};

use crate::{gradient, is_last, values, variable};

const THREADS: i64 = 4;

fn together(work: impl Fn(i64) -> Result<()> + Sync) -> Result<()> {
    let work = &work;
    thread::scope(|scope| {
        let workers: Vec<_> = (0..THREADS).map(|number| scope.spawn(move || work(number))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().unwrap())
    })
}

const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Tensor, Context, Generator, Event, Dictionary, Optimizer, DlPack, Linear, Error)>();
};

#[test]
fn threads_accumulate_into_one_gradient() -> Result<()> {
    let x = variable(&[1.0, 2.0])?;
    together(|_| (0..200).try_for_each(|_| x.square()?.sum_all()?.backward()))?;
    assert_eq!(gradient(&x), [1600.0, 3200.0]);
    Ok(())
}

#[test]
fn threads_write_to_separate_parts() -> Result<()> {
    let x = Tensor::zeros(&[THREADS, 5000], None, None)?;
    together(|row| (0..100).try_for_each(|_| x.index(row)?.add_inplace(row)))?;
    assert_eq!(values(&x.mean(&[1], false, None)?), [0.0, 100.0, 200.0, 300.0]);
    Ok(())
}

#[test]
fn racing_threads_read_only_values_that_were_written() -> Result<()> {
    let indices = Tensor::full(&[5000], 0, None, None)?;
    let table = Tensor::arange(0, THREADS, 1, None, None)?;
    together(|number| {
        (0..100).try_for_each(|round| {
            indices.index(round % 2..)?.copy_inplace(number)?;
            assert!(table.index(&indices)?.to_vec::<i64>()?.iter().all(|value| (0..THREADS).contains(value)));
            Ok(())
        })
    })
}

#[test]
fn a_scope_belongs_to_its_thread() -> Result<()> {
    let x = variable(&[1.0])?;
    wick::no_grad(|| {
        together(|_| {
            assert!(x.exp()?.requires_grad());
            Ok(())
        })
    })
}

#[test]
fn a_tensor_may_be_dropped_as_its_thread_ends() -> Result<()> {
    thread_local!(static KEPT: OnceCell<Tensor> = const { OnceCell::new() });
    let token = Arc::new(());
    together(|_| {
        let (x, held) = (variable(&[1.0])?, token.clone());
        x.add_hook(move |gradient| Ok(is_last(&held).then(|| gradient.clone())))?;
        KEPT.with(|kept| kept.set(x).unwrap());
        Ok(())
    })?;
    assert!(is_last(&token));
    Ok(())
}
