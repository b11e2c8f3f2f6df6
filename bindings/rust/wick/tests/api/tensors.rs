use wick::{Context, DType, Device, DeviceKind, ErrorKind, Generator, Result, Subscript, Tensor};

use crate::{assert_fails, values, variable, vector};

fn counting(shape: &[i64]) -> Result<Tensor> {
    Tensor::arange(0, shape.iter().product::<i64>(), 1, None, None)?.reshape(shape)
}

#[test]
fn every_element_type_goes_in_and_out() -> Result<()> {
    fn round_trip<T: wick::Element + PartialEq + std::fmt::Debug>(data: [T; 2]) -> Result<()> {
        for x in [Tensor::from_slice(&data, &[2], None)?, Tensor::from_vec(data.to_vec(), &[2])?] {
            let mut reversed = data;
            x.flip(&[0])?.copy_to(&mut reversed)?;
            assert_eq!((x.dtype(), x.to_vec::<T>()?, reversed), (T::DTYPE, data.to_vec(), [data[1], data[0]]));
            assert_eq!(x.index(1)?.item::<T>()?, data[1]);
        }
        Ok(())
    }
    round_trip([false, true])?;
    round_trip([1, u8::MAX])?;
    round_trip([1, i8::MIN])?;
    round_trip([1, i16::MIN])?;
    round_trip([1, i32::MIN])?;
    round_trip([1, i64::MAX - 1])?;
    round_trip([1.5, f32::MAX])?;
    round_trip([1.5, f64::MIN_POSITIVE])?;
    let half = Tensor::from_bytes(&[0x00, 0x3c], &[], DType::Float16, None)?;
    assert_eq!((half.item::<f32>()?, half.to_bytes()?), (1.0, vec![0x00, 0x3c]));
    assert_eq!(Tensor::from_vec(Vec::<f32>::new(), &[0, 3])?.to_vec::<f32>()?, []);
    Ok(())
}

#[test]
fn a_bool_is_read_as_0_or_1_whatever_its_byte() -> Result<()> {
    let read = Tensor::from_bytes(&[0, 1, 2, 255], &[4], DType::Bool, None)?.to_vec::<bool>()?;
    assert_eq!(read.into_iter().map(u8::from).collect::<Vec<_>>(), [0, 1, 1, 1]);
    Ok(())
}

#[test]
fn a_vector_is_taken_over_without_a_copy() -> Result<()> {
    let data = vec![1.0_f32; 1000];
    let address = data.as_ptr();
    let x = Tensor::from_vec(data, &[10, 100])?;
    assert_eq!(x.with_data_ptr(|first| first.cast_const().cast())?, address);
    assert_eq!(x.index((0, 1))?.data_ptr()?.cast_const().cast(), address.wrapping_add(1));
    Ok(())
}

#[test]
fn wrong_sizes_and_types_are_errors() -> Result<()> {
    let x = vector(&[1.0, 2.0])?;
    assert_fails(Tensor::from_slice(&[1_i32; 3], &[2], None), ErrorKind::Shape, "takes 8 bytes, not 12");
    assert_fails(Tensor::from_vec(vec![1_i32; 3], &[2]), ErrorKind::Shape, "takes 8 bytes, not 12");
    assert!(Tensor::from_vec(vec![1_i32; 2], &[-1, -2]).is_err());
    assert_fails(x.to_vec::<i32>(), ErrorKind::DType, "a float32 tensor cannot be read as int32");
    assert_fails(x.copy_to(&mut [0.0_f32; 1]), ErrorKind::Shape, "takes 8 bytes, not 4");
    assert_fails(x.item::<f32>(), ErrorKind::Shape, "one number");
    assert_fails(x.expand(&[1 << 55, 2])?.to_vec::<f32>(), ErrorKind::Memory, "out of host memory");
    assert_fails(Tensor::einsum("i\0", &[&x]), ErrorKind::Argument, "zero byte");
    assert_fails(x.conv(&x, None, &[1, 1], &[0], &[1, 1], 1), ErrorKind::Argument, "stride and padding must be");
    Ok(())
}

#[test]
fn a_tensor_describes_itself() -> Result<()> {
    let x = counting(&[2, 3, 4])?.index((1, .., 1..))?.transpose(0, 1)?;
    assert_eq!((x.shape(), x.strides(), x.storage_offset()), (vec![3, 3], vec![1, 4], 13));
    assert_eq!((x.ndim(), x.numel(), x.device(), x.is_contiguous()), (2, 9, Device::Cpu, false));
    Ok(())
}

#[test]
fn a_clone_shares_and_a_deep_clone_does_not() -> Result<()> {
    let mut x = vector(&[1.0])?;
    let (mut same, copy) = (x.clone(), x.deep_clone()?);
    x += 1;
    assert_eq!((values(&same), values(&copy)), (vec![2.0], vec![1.0]));
    same.clone_from(&copy);
    assert_eq!((values(&same), values(&x)), (vec![1.0], vec![2.0]));
    Ok(())
}

#[test]
fn operators_take_numbers_on_either_side() -> Result<()> {
    let x = vector(&[-3.0, 4.0])?;
    assert_eq!(values(&(&x + &x * 2 - 0.5_f32)), [-9.5, 11.5]);
    assert_eq!(values(&(1.0 - &x).abs()?), [4.0, 3.0]);
    assert_eq!(values(&(12 / -x.clone())), [4.0, -3.0]);
    assert_eq!(values(&(&x % 2)), [-1.0, 0.0]);
    assert_eq!((!x.gt(0)? & true | x.eq(9)?).to_vec::<bool>()?, [true, false]);
    assert_eq!((6 ^ counting(&[3])?).to_vec::<i64>()?, [6, 7, 4]);
    assert_eq!((counting(&[2])? + i64::MAX / 2).to_vec::<i64>()?, [i64::MAX / 2, i64::MAX / 2 + 1]);
    let mut y = x.deep_clone()?;
    y *= &x;
    y -= 1;
    y /= 2.0;
    assert_eq!(values(&y), [4.0, 7.5]);
    Ok(())
}

#[test]
#[should_panic(expected = "add: the shapes [2] and [3] do not broadcast")]
fn an_operator_panics_with_the_error() {
    let _ = counting(&[2]).unwrap() + counting(&[3]).unwrap();
}

#[test]
fn subscripts_follow_pytorch() -> Result<()> {
    let x = counting(&[3, 4])?;
    let picked = |y: Result<Tensor>| y.unwrap().to_vec::<i64>().unwrap();
    assert_eq!(picked(x.index((1_usize, -2..))), [6, 7]);
    assert_eq!(picked(x.index((0, ..=-1))), [0, 1, 2, 3]);
    assert_eq!(picked(x.index((1..=2, 3_i64))), [7, 11]);
    assert_eq!(picked(x.index((Subscript::Ellipsis, Subscript::step(1.., 2)))), [1, 3, 5, 7, 9, 11]);
    assert_eq!(x.index(&[Subscript::NewAxis, (..2).into()][..])?.shape(), [1, 2, 4]);
    assert_eq!(picked(x.index(vec![Subscript::At(1); 2])), [5]);
    assert_fails(x.index(usize::MAX), ErrorKind::Index, "index");

    x.index_put_inplace((.., 1..), 0)?;
    x.index_accumulate_inplace((&Tensor::from_slice(&[2_i64, 2], &[2], None)?, 3), 5)?;
    assert_eq!(x.to_vec::<i64>()?, [0, 0, 0, 0, 4, 0, 0, 0, 8, 0, 0, 10]);
    Ok(())
}

#[test]
fn generated_calls_take_and_give_every_form() -> Result<()> {
    let x = vector(&[3.0, 1.0, 2.0, 0.0])?;
    let (sorted, places) = x.sort(0, false)?;
    assert_eq!((values(&sorted), places.to_vec::<i64>()?), (vec![0.0, 1.0, 2.0, 3.0], vec![3, 1, 2, 0]));
    assert_eq!(values(&x.clamp(None, Some(&sorted))?), [0.0, 1.0, 2.0, 0.0]);
    assert_eq!(values(&x.gt(1)?.where_(&x, -1)?), [3.0, -1.0, 2.0, -1.0]);
    assert_eq!(Tensor::stack(&[&x, &x], 0)?.sum(&[1], false, DType::Int32)?.to_vec::<i32>()?, [6, 6]);

    let row = x.reshape(&[1, 4])?;
    assert_eq!(values(&row.adaptive_max_pool(&[2])?), [3.0, 2.0]);
    assert_eq!(row.adaptive_max_pool_with_indices(&[2])?.1.to_vec::<i64>()?, [0, 2]);

    let draw = |seed| Tensor::randperm(20, None, None, Some(&Generator::new(seed)?))?.to_vec::<i64>();
    assert_eq!(draw(1)?, draw(1)?);
    assert_ne!(draw(1)?, draw(2)?);
    Ok(())
}

#[test]
fn scopes_nest_and_survive_a_panic() -> Result<()> {
    let x = variable(&[1.0])?;
    let is_recorded = || x.exp().unwrap().requires_grad();
    assert_eq!(wick::no_grad(|| (wick::with_grad(true, is_recorded), is_recorded())), (true, false));
    assert!(std::panic::catch_unwind(|| wick::no_grad(|| panic!("on purpose"))).is_err());
    assert!(is_recorded());
    assert!(wick::inference_mode(|| x.exp())?.is_inference()?);

    let chosen = || Context::current()?.autocast(DeviceKind::Cpu);
    let inner = || Ok((wick::autocast(DeviceKind::Cpu, None, chosen)?, wick::no_grad(chosen)?));
    assert_eq!(wick::autocast(DeviceKind::Cpu, DType::Float16, inner)?, (None, Some(DType::Float16)));
    assert_fails(wick::autocast(DeviceKind::Cpu, DType::Int8, chosen), ErrorKind::DType, "float16 or bfloat16");
    Ok(())
}

#[test]
fn tensors_print() -> Result<()> {
    assert_eq!(counting(&[2, 1, 2])?.to_string(), "[[[0, 1]],\n\n [[2, 3]]]");
    assert_eq!(vector(&[1e-6, f32::NAN])?.to_string(), "[1.0000e-6,       NaN]");
    assert_eq!(Tensor::full(&[], true, None, None)?.to_string(), "true");
    assert_eq!(counting(&[0, 2])?.to_string(), "[]");
    assert_eq!(counting(&[2000])?.to_string(), "[   0,    1,    2, ..., 1997, 1998, 1999]");
    let described = "Tensor { shape: [1], dtype: Float32, device: cpu, requires_grad: true }";
    assert_eq!(format!("{:?}", variable(&[1.0])?), described);

    let huge = counting(&[1])?.expand(&[1 << 25, 1 << 25])?.to_string();
    assert_eq!(huge.lines().collect::<Vec<_>>()[2..4], [" [0, 0, 0, ..., 0, 0, 0],", " ...,"]);
    assert!(counting(&[1])?.expand(&[8; 16])?.to_string().len() < 100_000);
    Ok(())
}
