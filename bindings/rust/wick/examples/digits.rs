//! Trains a classifier of handwritten digits, on the GPU if there is one: `digits DIGITS.csv MODEL.safetensors`.

use wick::nn::{self, Linear, Module};
use wick::optim::AdamW;
use wick::{DType, Device, Tensor};

struct Classifier {
    hidden: Linear,
    output: Linear,
}
wick::module!(Classifier { hidden, output });

impl Classifier {
    fn forward(&self, images: &Tensor) -> wick::Result<Tensor> {
        self.output.forward(&self.hidden.forward(images)?.relu()?)
    }
}

/// Each line has 64 pixels from 0 to 16, and then the digit.
fn read_rows(path: &str) -> Result<Vec<Vec<i64>>, Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let rows = lines.map(|(line, number)| {
        let row: Option<Vec<_>> = line.split(',').map(|field| field.trim().parse().ok()).collect();
        row.filter(|row| row.len() == 65).ok_or(format!("line {number} is not 65 whole numbers with commas between"))
    });
    let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
    if rows.is_empty() { Err("the file is empty".into()) } else { Ok(rows) }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, digits, saved] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: digits DIGITS.csv MODEL.safetensors".into());
    };
    let device = Device::best()?;
    println!("Device: {device}");

    let values = read_rows(digits).map_err(|error| format!("{digits}: {error}"))?.concat();
    let table = Tensor::from_slice(&values, &[values.len() as i64 / 65, 65], device)?;
    let (images, labels) = (table.index((.., ..64))?.to_dtype(DType::Float32)? / 16.0, table.index((.., 64))?);

    let rows = Tensor::arange(0, table.shape()[0], 1, None, device)?;
    let is_held_out = (&rows % 5).eq(0)?;
    let (test, train) = (rows.index(&is_held_out)?, rows.index(&!&is_held_out)?);

    wick::manual_seed(1)?;
    let model = Classifier { hidden: Linear::new(64, 128, device)?, output: Linear::new(128, 10, device)? };
    let optimizer = AdamW { rate: 0.01, ..AdamW::default() }.build(&model.parameters())?;
    for _epoch in 0..20 {
        let shuffled = train.index(&Tensor::randperm(train.shape()[0], None, device, None)?)?;
        for start in (0..shuffled.numel()).step_by(64) {
            let batch = shuffled.index(start..start + 64)?;
            let logits = model.forward(&images.index(&batch)?)?;
            optimizer.minimize(&nn::cross_entropy(&logits, &labels.index(&batch)?)?)?;
        }
    }

    let guesses = wick::no_grad(|| model.forward(&images.index(&test)?)?.argmax(&[1], false))?;
    let correct: f64 = guesses.eq(labels.index(&test)?)?.sum_all()?.item()?;
    println!("Test accuracy: {:.1}%", 100.0 * correct / test.numel() as f64);
    Ok(model.save(saved)?)
}
