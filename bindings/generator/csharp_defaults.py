"""What the headers cannot say of a call: its arguments' defaults, which are PyTorch's, and whether it is a property."""

from .calls import Call
from .model import Kind, Parameter

# By a parameter's name, or by "call.parameter". None makes it required. An in-place call has its twin's defaults.
DEFAULTS: dict[str, bool | int | float | str | None] = {
    "adamw_new.beta1": 0.9,
    "adamw_new.beta2": 0.999,
    "adamw_new.epsilon": 1e-8,
    "adamw_new.rate": 1e-3,
    "adamw_new.weight_decay": 1e-2,
    "atol": 1e-8,
    "attention.dropout": 0.0,
    "attention.scale": "double.NaN",
    "avg_pool.divisor": 0,
    "batch_norm.momentum": 0.1,
    "bernoulli.p": 0.5,
    "bincount.least_length": 0,
    "cat.dim": 0,
    "cdist.p": 2.0,
    "clip_grad_norm.p": 2.0,
    "column_dim": -1,
    "conv.groups": 1,
    "conv_transpose.groups": 1,
    "correction": 1.0,
    "count_padding": True,
    "ctc_loss.blank": 0,
    "diagonal.dim0": 0,
    "diagonal.dim1": 1,
    "diagonal.offset": 0,
    "elu.alpha": 1.0,
    "elu.input_scale": 1.0,
    "elu.scale": 1.0,
    "enabled": None,
    "epsilon": 1e-5,
    "flatten.first": 0,
    "flatten.last": -1,
    "grid_sample.mode": "Wick.Interpolation.Linear",
    "grid_sample.outside": "Wick.Padding.Constant",
    "group_broadcast.root": 0,
    "group_join.timeout": 0.0,
    "group_replicate.bucket_bytes": 0,
    "hamming_window.alpha": 0.54,
    "hamming_window.beta": 0.46,
    "hardshrink.width": 0.5,
    "huber_loss.delta": 1.0,
    "ignore_index": -100,
    "instance_norm.momentum": 0.1,
    "instance_norm.training": True,
    "interpolate.mode": "Wick.Interpolation.Nearest",
    "kaiser_window.beta": 12.0,
    "kthvalue.dim": -1,
    "label_smoothing": 0.0,
    "largest": True,
    "lbfgs_new.change_tolerance": 1e-9,
    "lbfgs_new.gradient_tolerance": 1e-7,
    "lbfgs_new.history": 100,
    "lbfgs_new.max_evaluations": 25,
    "lbfgs_new.max_iterations": 20,
    "lbfgs_new.rate": 1.0,
    "leaky_relu.slope": 0.01,
    "mode.dim": -1,
    "norm.p": 2.0,
    "normal.deviation": 1.0,
    "normal.mean": 0.0,
    "one_hot.classes": -1,
    "orthogonal.gain": 1.0,
    "pad.mode": "Wick.Padding.Constant",
    "pad.value": 0.0,
    "padding_index": -1,
    "parameter_normal.deviation": 1.0,
    "periodic": True,
    "row_dim": -2,
    "rtol": 1e-5,
    "sgd_new.momentum": 0.0,
    "sgd_new.weight_decay": 0.0,
    "slice.step": 1,
    "softplus.beta": 1.0,
    "softplus.limit": 20.0,
    "softshrink.width": 0.5,
    "sort.dim": -1,
    "sorted": True,
    "split.dim": 0,
    "stack.dim": 0,
    "topk.dim": -1,
    "tril.offset": 0,
    "triu.offset": 0,
    "truncated_normal.deviation": 1.0,
    "truncated_normal.high": 2.0,
    "truncated_normal.low": -2.0,
    "truncated_normal.mean": 0.0,
    "uniform.high": 1.0,
    "uniform.low": 0.0,
}

# Arrays that may be empty, and so may be left out.
EMPTY = {"backward.inputs"}

# The calls that read a property, each with the call that sets it.
PROPERTIES = {
    "context_device": None,
    "context_grad": None,
    "context_inference": None,
    "device_architecture": None,
    "device_best": None,
    "device_count": None,
    "device_free_memory": None,
    "device_memory": None,
    "device_name": None,
    "dictionary_count": None,
    "dictionary_text_count": None,
    "event_query": None,
    "generator_initial_seed": None,
    "get_tf32": "set_tf32",
    "grad": "set_grad",
    "group_local_rank": None,
    "group_rank": None,
    "group_size": None,
    "is_inference": None,
    "is_pinned": None,
    "optimizer_rate": "optimizer_set_rate",
    "retains_grad": None,
    "thread_count": "set_thread_count",
}

NOTES = {
    "keepdim": "Whether the reduced dimensions stay, with size 1.",
    "dtype": "The result's element type; null lets the op choose.",
    "device": 'Where the result goes; null for the input\'s device, or else <see cref="Modes.DefaultDevice"/>.',
    "generator": "The source of random numbers; null for the device's own.",
}


def may_be_auto(call: Call, parameter: Parameter) -> bool:
    """Whether null may leave a dtype or a device to the op."""
    makes_tensors = any(each.type.name in ("wick_tensor", "wick_dictionary") for each in call.results)
    if parameter.type.name == "wick_dtype" and call.name == "context_set_autocast":
        return True
    return makes_tensors and parameter.type.name in ("wick_dtype", "wick_device") and parameter.length is None


def default(call: Call, parameter: Parameter) -> str | None:
    """As C# source. It counts only if all later parameters have one too."""
    kind, key = parameter.type.kind, f"{call.name.removesuffix('_inplace')}.{parameter.name}"
    if "set" in call.name.split("_"):
        return None
    if parameter.length:
        is_all = parameter.name == "dims" and any(each.name == "keepdim" for each in call.arguments)
        return "default" if parameter.optional or is_all or key in EMPTY else None
    if parameter.optional or may_be_auto(call, parameter):
        return "default" if parameter.type.name in ("wick_operand", "wick_number") else "null"
    if parameter.type.name == "wick_reduction":
        return "Wick.Reduction.Mean"
    if parameter.type.name.endswith("_flags"):
        return "0"
    value = DEFAULTS.get(key, DEFAULTS.get(parameter.name, False if kind == Kind.BOOL else None))
    # Another call may use a listed name for something of another type.
    fitting = {Kind.BOOL: bool, Kind.INT32: int, Kind.INT64: int, Kind.DOUBLE: float}.get(kind)
    if isinstance(value, str):
        return value
    return repr(value).lower() if type(value) is fitting else None
