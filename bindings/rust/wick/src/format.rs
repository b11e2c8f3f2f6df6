//! Tensors as text.

use std::fmt;

use crate::{DType, Result, Tensor};

/// A tensor with more elements is shown by its edges.
const MOST_ELEMENTS: usize = 1000;
const EDGE: i64 = 3;

/// The part of a tensor that is shown.
enum Excerpt {
    Element,
    Gap,
    List(Vec<Excerpt>),
}

/// Lays out the edges of a view, and gathers their rows. So the cost is that of what is shown, whatever the size.
fn excerpt(view: &Tensor, abridged: bool, rows: &mut Vec<Tensor>) -> Result<Excerpt> {
    let Some(&size) = view.shape().first() else {
        rows.push(view.reshape(&[1])?);
        return Ok(Excerpt::Element);
    };
    let parts = if abridged && size > 2 * EDGE { &[0..EDGE, size - EDGE..size][..] } else { &[0..size, 0..0] };
    let mut items = Vec::new();
    for (number, part) in parts.iter().enumerate().filter(|(_, part)| !part.is_empty()) {
        items.extend((number > 0).then_some(Excerpt::Gap));
        if view.ndim() == 1 {
            rows.push(view.index(part.clone())?);
            items.extend(part.clone().map(|_| Excerpt::Element));
            continue;
        }
        for position in part.clone() {
            // With many dimensions, even the edges are too much.
            if rows.len() > MOST_ELEMENTS {
                items.push(Excerpt::Gap);
                return Ok(Excerpt::List(items));
            }
            items.push(excerpt(&view.index(position)?, abridged, rows)?);
        }
    }
    Ok(Excerpt::List(items))
}

fn cells(elements: &Tensor, precision: usize) -> Result<Vec<String>> {
    Ok(match elements.dtype() {
        DType::Bool => elements.to_vec::<bool>()?.iter().map(bool::to_string).collect(),
        DType::Float16 | DType::BFloat16 | DType::Float32 | DType::Float64 => {
            let values = elements.to_dtype(DType::Float64)?.to_vec::<f64>()?;
            if values.iter().any(|x| x.is_finite() && *x != 0.0 && !(1e-4..1e8).contains(&x.abs())) {
                values.iter().map(|x| format!("{x:.precision$e}")).collect()
            } else {
                values.iter().map(|x| format!("{x:.precision$}")).collect()
            }
        }
        _ => elements.to_dtype(DType::Int64)?.to_vec::<i64>()?.iter().map(i64::to_string).collect(),
    })
}

fn render(part: &Excerpt, depth: usize, ndim: usize, cells: &mut impl Iterator<Item = String>) -> String {
    match part {
        Excerpt::Element => cells.next().unwrap_or_default(),
        Excerpt::Gap => "...".into(),
        Excerpt::List(items) => {
            let breaks = ndim - depth - 1;
            let indent = if breaks == 0 { 1 } else { depth + 1 };
            let separator = format!(",{}{}", "\n".repeat(breaks.min(2)), " ".repeat(indent));
            let items: Vec<_> = items.iter().map(|item| render(item, depth + 1, ndim, cells)).collect();
            format!("[{}]", items.join(&separator))
        }
    }
}

fn text(tensor: &Tensor, precision: usize) -> Result<String> {
    if tensor.numel() == 0 {
        return Ok("[]".into());
    }
    let mut rows = Vec::new();
    let layout = excerpt(&tensor.detach()?, tensor.numel() > MOST_ELEMENTS, &mut rows)?;
    let cells = cells(&Tensor::cat(&rows, 0)?, precision)?;
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    Ok(render(&layout, 0, tensor.ndim(), &mut cells.iter().map(|cell| format!("{cell:>width$}"))))
}

/// The elements, with four decimals unless a precision is given. Of more than 1,000, only the edges are shown.
///
/// ```
/// let x = wick::Tensor::from_slice(&[1.0_f32, -2.5, 30.0, 4.0], &[2, 2], None)?;
/// assert_eq!(format!("{x:.1}"), "[[ 1.0, -2.5],\n [30.0,  4.0]]");
/// # Ok::<(), wick::Error>(())
/// ```
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An `fmt::Error` would make `to_string` panic, and lose the reason.
        f.write_str(&text(self, f.precision().unwrap_or(4)).unwrap_or_else(|error| format!("<{error}>")))
    }
}

/// What the tensor is, without its elements, so that this never waits for a device.
impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tensor")
            .field("shape", &format_args!("{:?}", self.shape()))
            .field("dtype", &self.dtype())
            .field("device", &format_args!("{}", self.device()))
            .field("requires_grad", &self.requires_grad())
            .finish()
    }
}
