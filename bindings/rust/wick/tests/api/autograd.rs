use std::sync::Arc;

use wick::{Backward, BackwardFlags, Error, ErrorKind, Forward, Function, Result, Tensor};

use crate::{assert_fails, gradient, in_fresh_process, is_last, values, variable, vector};

/// Gives `a * b`, and the sign of `a` as a constant.
struct Product(#[allow(dead_code, reason = "its drop is what counts")] Arc<()>);

impl Function for Product {
    fn forward(&mut self, inputs: &[&Tensor], record: &mut Forward) -> Result<Vec<Tensor>> {
        inputs.iter().for_each(|input| record.save(input));
        record.mark_constant(1);
        let product = inputs[0] * inputs[1];
        assert!(!product.requires_grad());
        Ok(vec![product, inputs[0].sign()?])
    }

    fn backward(&self, pass: &Backward) -> Result<Vec<Option<Tensor>>> {
        Ok((0..2).map(|i| pass.needed[i].then(|| &pass.gradients[0] * &pass.saved[1 - i])).collect())
    }
}

/// Doubles its input in place, and has any derivative that a test wants.
struct Double(fn(&Backward) -> Result<Vec<Option<Tensor>>>);

impl Function for Double {
    fn forward(&mut self, inputs: &[&Tensor], record: &mut Forward) -> Result<Vec<Tensor>> {
        inputs[0].mul_inplace(2)?;
        record.mark_dirty(0);
        Ok(vec![inputs[0].clone()])
    }

    fn backward(&self, pass: &Backward) -> Result<Vec<Option<Tensor>>> {
        self.0(pass)
    }
}

#[test]
fn backward_accumulates_and_gradients_does_not() -> Result<()> {
    let (x, unused) = (variable(&[1.0, 2.0])?, variable(&[0.0])?);
    let y = x.square()?;
    let found = Tensor::gradients(&[y.sum_all()?], None, &[&x, &unused], BackwardFlags::RETAIN_GRAPH)?;
    assert_eq!(found.iter().map(|each| each.as_ref().map(values)).collect::<Vec<_>>(), [Some(vec![2.0, 4.0]), None]);
    assert!(x.grad()?.is_none());

    y.backward_with(Some(&vector(&[1.0, 10.0])?), BackwardFlags::empty())?;
    assert_eq!(gradient(&x), [2.0, 40.0]);
    assert_fails(y.sum_all()?.backward(), ErrorKind::Autograd, "a second time");
    Ok(())
}

#[test]
fn a_function_is_differentiated_twice_and_then_dropped() -> Result<()> {
    let (x, token) = (variable(&[3.0])?, Arc::new(()));
    let outputs = Product(token.clone()).apply(&[&x, &x])?;
    assert_eq!((values(&outputs[0]), outputs[1].requires_grad()), (vec![9.0], false));
    let slope = Tensor::gradients(&outputs[..1], None, &[&x], BackwardFlags::CREATE_GRAPH)?.remove(0).unwrap();
    slope.backward()?;
    assert_eq!((values(&slope), gradient(&x)), (vec![6.0], vec![2.0]));
    assert!(!is_last(&token));
    drop((outputs, slope));
    assert!(is_last(&token));

    wick::no_grad(|| Product(token.clone()).apply(&[&x, &x]))?;
    assert!(is_last(&token));
    Ok(())
}

#[test]
fn a_function_may_work_in_place() -> Result<()> {
    let x = variable(&[3.0])?;
    let y = x.deep_clone()?;
    Double(|pass| Ok(vec![Some(&pass.gradients[0] * 2)])).apply(&[&y])?;
    y.backward()?;
    assert_eq!((values(&y), gradient(&x)), (vec![6.0], vec![2.0]));
    Ok(())
}

#[test]
fn a_bad_derivative_fails_the_pass() -> Result<()> {
    let run = |derivative| Double(derivative).apply(&[variable(&[1.0])?.deep_clone()?])?[0].backward();
    assert_fails(run(|_| Err(Error::new("no\0pe"))), ErrorKind::Callback, "no\\0pe");
    assert_fails(run(|_| panic!("on {}", "purpose")), ErrorKind::Callback, "a callback panicked: on purpose");
    assert_fails(run(|_| Ok(vec![None, None])), ErrorKind::Callback, "2 gradients for 1 inputs");
    assert!(variable(&[1.0])?.exp()?.requires_grad());
    Ok(())
}

#[test]
fn a_hook_replaces_the_gradient_until_it_is_removed() -> Result<()> {
    let (x, token) = (variable(&[1.0])?, Arc::new(()));
    let held = token.clone();
    let id = x.add_hook(move |gradient| Ok(Some(gradient * Arc::strong_count(&held) as i64)))?;
    (&x * 5).backward()?;
    assert_eq!(gradient(&x), [10.0]);
    x.remove_hook(id)?;
    assert!(is_last(&token));
    (&x * 5).backward()?;
    assert_eq!(gradient(&x), [15.0]);

    let held = token.clone();
    assert!(vector(&[1.0])?.add_hook(move |_| Ok(is_last(&held).then(|| unreachable!()))).is_err());
    assert!(is_last(&token));
    Ok(())
}

#[test]
fn no_panic_unwinds_into_c() -> Result<()> {
    struct Explosive;

    impl Drop for Explosive {
        fn drop(&mut self) {
            panic!("on purpose");
        }
    }

    let (x, state) = (variable(&[1.0])?, Explosive);
    let id = x.add_hook(move |_| {
        let _captured = &state;
        std::panic::panic_any(Explosive)
    })?;
    assert_fails(x.exp()?.backward(), ErrorKind::Callback, "a callback panicked");
    x.remove_hook(id)?;
    x.exp()?.backward()
}

#[test]
fn nothing_leaks_a_handle() -> Result<()> {
    in_fresh_process(|| {
        let before = wick::live_handles();
        let x = variable(&[1.0, 2.0])?;
        x.add_hook(|gradient| Ok(Some(gradient.clone())))?;
        Product(Arc::new(())).apply(&[&x, &(0.1 * &x)])?[0].sum_all()?.backward()?;
        assert!(wick::no_grad(|| x.sort(0, true)?.0.reshape(&[3])).is_err());
        assert_eq!(x.to_string(), "[1.0000, 2.0000]");
        assert_eq!(wick::live_handles(), before + 1);
        drop(x);
        assert_eq!(wick::live_handles(), before);
        Ok(())
    })
}
