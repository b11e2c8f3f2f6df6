//! The crate as its users see it. The tests in `gpu` need a CUDA device, real or simulated: pass `--include-ignored`.

mod autograd;
mod coverage;
mod environment;
mod exchange;
mod gpu;
mod program;
mod replay;
mod tensors;
mod threads;
mod training;

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, process, thread};

use wick::{ErrorKind, Result, Tensor};

fn vector(values: &[f32]) -> Result<Tensor> {
    Tensor::from_slice(values, &[values.len() as i64], None)
}

fn variable(values: &[f32]) -> Result<Tensor> {
    vector(values)?.requiring_grad()
}

fn values(tensor: &Tensor) -> Vec<f32> {
    tensor.to_vec().unwrap()
}

fn gradient(tensor: &Tensor) -> Vec<f32> {
    values(&tensor.grad().unwrap().expect("no gradient"))
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == kind && error.message().contains(words), "{error:?}");
}

/// Whether every clone of `token` has been dropped.
fn is_last(token: &Arc<()>) -> bool {
    Arc::strong_count(token) == 1
}

/// Runs the calling test again, as the only one of a new process, for what is global or must come first.
fn in_fresh_process(body: impl FnOnce() -> Result<()>) -> Result<()> {
    run_again(Command::new(env::current_exe().unwrap()), body)
}

/// Likewise in two processes, under the MPICH in `WICK_MPICH_PATH` and on this machine's loopback.
fn in_two_ranks(body: impl FnOnce() -> Result<()>) -> Result<()> {
    let mut launcher = Command::new(env::var("WICK_MPICH_PATH").unwrap_or("/usr".into()) + "/bin/mpiexec");
    launcher.args(["-hosts", "127.0.0.1", "-n", "2"]).arg(env::current_exe().unwrap()).env("UCX_NET_DEVICES", "lo");
    run_again(launcher, body)
}

fn run_again(mut command: Command, body: impl FnOnce() -> Result<()>) -> Result<()> {
    const MARK: &str = "WICK_TEST_IS_ALONE";
    if env::var_os(MARK).is_some() {
        return body();
    }
    let arguments = [thread::current().name().unwrap(), "--exact", "--include-ignored"].map(String::from);
    let output = command.args(arguments).env(MARK, "1").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && printed.contains(" 1 passed"), "{}: {printed}", output.status);
    Ok(())
}

/// A file's path, which is removed on drop.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        Self(env::temp_dir().join(format!("wick-{}-{name}", process::id())))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
