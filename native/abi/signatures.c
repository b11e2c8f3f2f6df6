/* Generated from include/wick/ by `./dev generate`. Do not edit. */
/* clang-format off */
#include "abi/signatures.h"

#include <stddef.h>

static const wick_parameter as_wick_abs[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_abs_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_adamw_new[] = {
    {"parameters", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"beta1", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"beta2", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"epsilon", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight_decay", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_optimizer", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_optimizer), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_adaptive_avg_pool[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_adaptive_max_pool[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED | WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_add[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_add_hook[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"hook", "wick_hook", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, 0},
    {"deleter", "wick_deleter", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"id", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_add_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_add_scaled[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"alpha", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_add_scaled_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"alpha", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_addcdiv[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_addcdiv_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_affine_grid[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"maps", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"align_corners", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_all[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keepdim", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_arange[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"start", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"end", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"step", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_as_strided[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 4, 0},
    {"strides", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 4, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"storage_offset", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_attention[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"query", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"key", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"is_causal", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"scale", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"dropout", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_avg_pool[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"kernel", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 5, 0},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 5, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 5, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"ceil_mode", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"count_padding", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"divisor", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_backward[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"outputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"seeds", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, WICK_PARAMETER_OPTIONAL},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"inputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 5, 0},
    {"input_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"flags", "wick_backward_flags", WICK_KIND_UINT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_bartlett_window[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"length", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"periodic", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_batch_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"running_mean", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"running_variance", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"training", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"momentum", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"epsilon", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_bernoulli_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_binary_cross_entropy_with_logits[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"logits", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"positive_weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_bincount[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weights", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"least_length", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_binomial[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"trials", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_borrow_data[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"address", "void", WICK_KIND_POINTER, WICK_KIND_POINTER, sizeof(void *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_cat[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"tensors", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 2, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_cdist[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"by_product", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_channel_dropout[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_clamp[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"high", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_clamp_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"high", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_clip_grad_norm[] = {
    {"tensors", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"limit", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_clip_grad_value[] = {
    {"tensors", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"limit", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_context_autocast[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"kind", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_dtype), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_context_copy[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_context", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_context), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_context_device[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"device", "wick_device", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_device), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_context_grad[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"enabled", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_context_new[] = {
    {"result", "wick_context", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_context), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_context_set_autocast[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"kind", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_context_set_device[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_context_set_grad[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"enabled", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_context_set_stream[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "wick_stream", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_context_stream[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "wick_stream", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_stream), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_conv[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"dilation", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"groups", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_conv_transpose[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 8, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 8, 0},
    {"output_padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 8, 0},
    {"dilation", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 8, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"groups", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_copy_async[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_copy_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_cross_entropy[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"logits", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"ignore_index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"label_smoothing", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_ctc_loss[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"log_probabilities", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"targets", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"input_lengths", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target_lengths", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"blank", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"zero_infinity", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_cummax[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_cumprod[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_describe[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"info", "wick_tensor_info", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_tensor_info), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_detach[] = {
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_device_architecture[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"architecture", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_device_best[] = {
    {"device", "wick_device", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_device), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_device_count[] = {
    {"kind", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"count", "int32_t", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(int32_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_device_empty_cache[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_device_free_memory[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"bytes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_device_manual_seed[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"seed", "uint64_t", WICK_KIND_UINT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_device_name[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"name", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_device_set_memory_limit[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_device_statistic[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"value", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_diagonal[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"offset", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim0", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim1", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_dictionary_count[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"count", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_dictionary_get[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_dictionary_name[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"name", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_dictionary_new[] = {
    {"result", "wick_dictionary", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_dictionary), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_dictionary_put[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_dictionary_put_text[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"key", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"value", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_dictionary_restore[] = {
    {"targets", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_dictionary_text[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"key", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
    {"value", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_dirichlet[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"concentrations", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_dlpack_delete[] = {
    {"managed", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_dlpack_export[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"consumer_stream", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"managed", "void", WICK_KIND_POINTER, WICK_KIND_POINTER, sizeof(void *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_dlpack_import[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"managed", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_dlpack_stream[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_dtype_size[] = {
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"bytes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_einsum[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"equation", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"operands", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_elu[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"alpha", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"scale", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"input_scale", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_elu_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"alpha", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"scale", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"input_scale", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_embedding[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"indices", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"padding_index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"scale_by_frequency", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_error_code[] = {
    {"error", "wick_error", WICK_KIND_ERROR, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_error_free[] = {
    {"error", "wick_error", WICK_KIND_ERROR, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_error_new[] = {
    {"message", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_event_interval[] = {
    {"start", "wick_event", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"end", "wick_event", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"milliseconds", "double", WICK_KIND_POINTER, WICK_KIND_DOUBLE, sizeof(double), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_event_query[] = {
    {"event", "wick_event", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"done", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_event_record[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "wick_stream", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_event", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_event), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_event_synchronize[] = {
    {"event", "wick_event", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_expand[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_eye[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"rows", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"columns", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_flatten[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"first", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"last", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_flip[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_fold[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"columns", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"kernel", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"dilation", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 7, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_frexp[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mantissa", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"exponent", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_from_data[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"data", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, 2, 0},
    {"bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 4, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_full[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_full_like[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_function_record[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"inputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"input_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"outputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 5, 0},
    {"output_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"saved", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 7, 0},
    {"saved_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"derive", "wick_derivative", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, 0},
    {"deleter", "wick_deleter", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"results", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 5, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_function_record_marked[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"inputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"input_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"outputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 7, 0},
    {"is_dirty", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), 7, WICK_PARAMETER_OPTIONAL},
    {"is_constant", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), 7, WICK_PARAMETER_OPTIONAL},
    {"output_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"saved", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 9, 0},
    {"saved_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"flags", "wick_function_flags", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"derive", "wick_derivative", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, 0},
    {"deleter", "wick_deleter", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"results", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 7, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_gather[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_gelu[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"approximate", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_gelu_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"approximate", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_generator_default[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_generator", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_generator), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_generator_initial_seed[] = {
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"seed", "uint64_t", WICK_KIND_POINTER, WICK_KIND_UINT64, sizeof(uint64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_generator_new[] = {
    {"seed", "uint64_t", WICK_KIND_UINT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_generator", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_generator), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_generator_restore[] = {
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"state", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_generator_seed[] = {
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"seed", "uint64_t", WICK_KIND_UINT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_generator_state[] = {
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_get_setting[] = {
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"value", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_get_tf32[] = {
    {"allowed", "wick_tf32", WICK_KIND_POINTER, WICK_KIND_UINT32, sizeof(wick_tf32), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_grad[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_gradients[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"outputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"seeds", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, WICK_PARAMETER_OPTIONAL},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"inputs", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 5, 0},
    {"input_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"flags", "wick_backward_flags", WICK_KIND_UINT32, WICK_KIND_VOID, 0, -1, 0},
    {"results", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 5, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_grid_sample[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"grid", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mode", "wick_interpolation", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"outside", "wick_padding", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"align_corners", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_all_gather[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_all_reduce[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"how", "wick_combination", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_group_barrier[] = {
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_group_broadcast[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"root", "int32_t", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_group_join[] = {
    {"timeout", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_group", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_group), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_local_rank[] = {
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"rank", "int32_t", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(int32_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_group_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"groups", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"epsilon", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_reduce_scatter[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"how", "wick_combination", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_replicate[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"tensors", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"bucket_bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_replica", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_replica), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_group_size[] = {
    {"group", "wick_group", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"size", "int32_t", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(int32_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_hamming_window[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"length", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"periodic", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"alpha", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"beta", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_hardshrink[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"width", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_hardtanh[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"high", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_hardtanh_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"high", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_heaviside[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"at_zero", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_heaviside_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"at_zero", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_histogram[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"edges", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weights", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_huber_loss[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"delta", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_igamma[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_index[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"subscripts", "wick_subscript", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_subscript), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_index_add[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_index_add_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_index_put_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"subscripts", "wick_subscript", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_subscript), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"accumulate", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_interpolate[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 4, 0},
    {"scales", "double", WICK_KIND_POINTER, WICK_KIND_DOUBLE, sizeof(double), 4, WICK_PARAMETER_OPTIONAL},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"mode", "wick_interpolation", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"align_corners", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_invoke[] = {
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"arguments", "wick_value", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_value), 2, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_value", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_value), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_invoke_batch[] = {
    {"names", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"arguments", "wick_value", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_value), 2, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"failed", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_is_inference[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"is_inference", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_is_pinned[] = {
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"pinned", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_is_same[] = {
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"is_same", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_isclose[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"rtol", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"atol", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"equal_nan", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_isin[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"members", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_item[] = {
    {"operand", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_dtype), -1, WICK_PARAMETER_OUT},
    {"real", "double", WICK_KIND_POINTER, WICK_KIND_DOUBLE, sizeof(double), -1, WICK_PARAMETER_OUT},
    {"integer", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_kaiser_window[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"length", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"periodic", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"beta", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_kthvalue[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"k", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_l1_loss[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_layer_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"epsilon", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_lbfgs_advance[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"lbfgs", "wick_lbfgs", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"loss", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"evaluation", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"more", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_lbfgs_new[] = {
    {"parameters", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"max_iterations", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"max_evaluations", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"gradient_tolerance", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"change_tolerance", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"history", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_lbfgs", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_lbfgs), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_lbfgs_set_rate[] = {
    {"lbfgs", "wick_lbfgs", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_ldexp[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"exponent", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_ldexp_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"exponent", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_leaky_relu[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"slope", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_leaky_relu_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"slope", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_lerp[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"end", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_lerp_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"end", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_linear[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_linspace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"start", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"end", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"steps", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_logcumsumexp[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_manual_seed[] = {
    {"seed", "uint64_t", WICK_KIND_UINT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_mark_inference[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_masked_fill[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_masked_fill_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_masked_scatter[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_masked_scatter_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_masked_select[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mask", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_matmul[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_matrix_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"order", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"row_dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"column_dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_matrix_power[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"exponent", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_max[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keepdim", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_max_pool[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"kernel", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"dilation", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"ceil_mode", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED | WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_mean[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keepdim", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_median[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"skip_nan", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_mode[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_module_loading[] = {
    {"kind", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"mode", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
    {"chooser", "char", WICK_KIND_POINTER, WICK_KIND_TEXT, sizeof(char *), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_multi_dot[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"matrices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 2, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_multinomial[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"weights", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"replacement", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_mvlgamma[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_mvlgamma_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"p", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_nan_to_num[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"nan", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"posinf", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"neginf", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_nan_to_num_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"nan", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"posinf", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"neginf", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_narrow[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"start", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"length", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_nll_loss[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"log_probabilities", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"reduction", "wick_reduction", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"ignore_index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keepdim", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"p", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_normal_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mean", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"deviation", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_nuclear_norm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"row_dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"column_dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_number_bool[] = {
    {"value", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_number", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_number), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_number_integer[] = {
    {"value", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_number", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_number), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_number_real[] = {
    {"value", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_number", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_number), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_one_hot[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"labels", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"classes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_optimizer_rate[] = {
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_POINTER, WICK_KIND_DOUBLE, sizeof(double), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_optimizer_restore[] = {
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"state", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_optimizer_set_rate[] = {
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_optimizer_state[] = {
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_dictionary", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_dictionary), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_optimizer_step[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_optimizer_zero_grad[] = {
    {"optimizer", "wick_optimizer", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_orthogonal_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"gain", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_orthogonal_polynomial[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"family", "wick_polynomial", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"degree", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_pad[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"amounts", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"mode", "wick_padding", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"value", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_parameter_normal[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"deviation", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_parameter_uniform[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"fan_in", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_patches[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"kernel", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"stride", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"padding", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"dilation", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 6, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_permute[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_pin[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_poisson[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"rates", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_polygamma[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"order", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_polygamma_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"order", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_prelu[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"slopes", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_quantile[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"q", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keep", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"skip_nan", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_randint_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"high", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_randperm[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_read[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"data", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, 2, WICK_PARAMETER_OUT},
    {"bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_read_typed[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"data", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, 3, WICK_PARAMETER_OUT},
    {"bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_rebind[] = {
    {"handle", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"target", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_recurrent[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"cell", "wick_cell", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"first_hidden", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"first_cell", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"input_weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"hidden_weight", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"input_bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"hidden_bias", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"reversed", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"hidden", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"last_cell", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_release[] = {
    {"handle", "wick_handle", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_remove_hook[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"id", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_repeat[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"times", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_repeat_interleave[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"times", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_replay_launches[] = {
    {"replay", "wick_replay", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"count", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_replay_new[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result_count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"step", "wick_step", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, 0},
    {"deleter", "wick_deleter", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_replay", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_replay), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_replay_run[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"replay", "wick_replay", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"results", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_replica_set_exchange[] = {
    {"replica", "wick_replica", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"enabled", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_report[] = {
    {"flags", "wick_report_flags", WICK_KIND_UINT32, WICK_KIND_VOID, 0, -1, 0},
    {"app", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"patterns", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"reader", "wick_report_reader", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, 0},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"findings", "wick_report_findings", WICK_KIND_POINTER, WICK_KIND_UINT32, sizeof(wick_report_findings), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_result_type[] = {
    {"a", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(wick_dtype), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_retain[] = {
    {"handle", "wick_handle", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_handle", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_handle), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_retains_grad[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"retains", "wick_bool", WICK_KIND_POINTER, WICK_KIND_BOOL, sizeof(wick_bool), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_roll[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"shift", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_safetensors_load[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"path", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_dictionary", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_dictionary), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_safetensors_save[] = {
    {"dictionary", "wick_dictionary", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"path", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_scatter[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"accumulate", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_scatter_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"source", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"accumulate", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_searchsorted[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"sorted", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"right", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_select[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_set_collector[] = {
    {"collect", "wick_collector", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_set_fusion[] = {
    {"mode", "wick_fusion", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_set_grad[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"gradient", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_set_logger[] = {
    {"logger", "wick_logger", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"level", "wick_log_level", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_set_minidump_directory[] = {
    {"directory", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_set_requires_grad[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"enabled", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_set_setting[] = {
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"value", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_set_tf32[] = {
    {"allowed", "wick_tf32", WICK_KIND_UINT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_set_thread_count[] = {
    {"count", "int32_t", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_set_trace_file[] = {
    {"file", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_sgd_new[] = {
    {"parameters", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"rate", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"momentum", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"weight_decay", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"nesterov", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_optimizer", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_optimizer), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_shape[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, WICK_PARAMETER_OUT},
    {"capacity", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"ndim", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_signature_at[] = {
    {"index", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"signature", "wick_signature", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_signature), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_signature_find[] = {
    {"name", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
    {"signature", "wick_signature", WICK_KIND_POINTER, WICK_KIND_STRUCT, sizeof(wick_signature), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_slice[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"start", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"end", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"step", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_softplus[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"beta", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"limit", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_sort[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"descending", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_split[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"sizes", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"results", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 3, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_standard_gamma[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"shapes", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_std[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"keepdim", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"correction", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_stream_synchronize[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "wick_stream", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_stream_wait[] = {
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"stream", "wick_stream", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"event", "wick_event", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_strides[] = {
    {"tensor", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"strides", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, WICK_PARAMETER_OUT},
    {"capacity", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"ndim", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_tensordot[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"a", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"a_dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 5, 0},
    {"b_dims", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 5, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_thread_count[] = {
    {"count", "int32_t", WICK_KIND_POINTER, WICK_KIND_INT32, sizeof(int32_t), -1, WICK_PARAMETER_OUT},
};
static const wick_parameter as_wick_threshold[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"limit", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_threshold_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"limit", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"value", "wick_number", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_to[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"copy", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_topk[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"count", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"largest", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"indices", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_transpose[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim0", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dim1", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_tril[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"offset", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_tril_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"offset", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_truncated_normal_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"mean", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"deviation", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"high", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_unfold[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"size", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"step", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_uniform_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"low", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"high", "double", WICK_KIND_DOUBLE, WICK_KIND_VOID, 0, -1, 0},
    {"generator", "wick_generator", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_unique[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"dim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"consecutive", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"values", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
    {"inverse", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED | WICK_PARAMETER_OPTIONAL},
    {"counts", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED | WICK_PARAMETER_OPTIONAL},
};
static const wick_parameter as_wick_where[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"condition", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"a", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"b", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_wrap[] = {
    {"data", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, 1, 0},
    {"bytes", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 3, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"shared", "wick_bool", WICK_KIND_BOOL, WICK_KIND_VOID, 0, -1, 0},
    {"deleter", "wick_deleter", WICK_KIND_CALLBACK, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"state", "void", WICK_KIND_POINTER, WICK_KIND_VOID, 1, -1, WICK_PARAMETER_OPTIONAL},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_write_minidump[] = {
    {"file", "char", WICK_KIND_TEXT, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_xlog1py[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"x", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"y", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_xlogy_inplace[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"self", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"y", "wick_operand", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
};
static const wick_parameter as_wick_zeros[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"shape", "int64_t", WICK_KIND_POINTER, WICK_KIND_INT64, sizeof(int64_t), 2, 0},
    {"ndim", "int64_t", WICK_KIND_INT64, WICK_KIND_VOID, 0, -1, 0},
    {"dtype", "wick_dtype", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"device", "wick_device", WICK_KIND_INT32, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};
static const wick_parameter as_wick_zeta[] = {
    {"context", "wick_context", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, WICK_PARAMETER_OPTIONAL},
    {"s", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"q", "wick_tensor", WICK_KIND_HANDLE, WICK_KIND_VOID, 0, -1, 0},
    {"result", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), -1, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED},
};

const abi_export abi_exports[] = {
    {{"wick_abi_version", NULL, 0, WICK_KIND_INT32}, (void (*)(void))wick_abi_version},
    {{"wick_abs", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_abs},
    {{"wick_abs_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_abs_inplace},
    {{"wick_acos", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_acos},
    {{"wick_acos_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_acos_inplace},
    {{"wick_acosh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_acosh},
    {{"wick_acosh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_acosh_inplace},
    {{"wick_adamw_new", as_wick_adamw_new, 8, WICK_KIND_ERROR}, (void (*)(void))wick_adamw_new},
    {{"wick_adaptive_avg_pool", as_wick_adaptive_avg_pool, 5, WICK_KIND_ERROR}, (void (*)(void))wick_adaptive_avg_pool},
    {{"wick_adaptive_max_pool", as_wick_adaptive_max_pool, 6, WICK_KIND_ERROR}, (void (*)(void))wick_adaptive_max_pool},
    {{"wick_add", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_add},
    {{"wick_add_hook", as_wick_add_hook, 5, WICK_KIND_ERROR}, (void (*)(void))wick_add_hook},
    {{"wick_add_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_add_inplace},
    {{"wick_add_scaled", as_wick_add_scaled, 5, WICK_KIND_ERROR}, (void (*)(void))wick_add_scaled},
    {{"wick_add_scaled_inplace", as_wick_add_scaled_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_add_scaled_inplace},
    {{"wick_addcdiv", as_wick_addcdiv, 6, WICK_KIND_ERROR}, (void (*)(void))wick_addcdiv},
    {{"wick_addcdiv_inplace", as_wick_addcdiv_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_addcdiv_inplace},
    {{"wick_addcmul", as_wick_addcdiv, 6, WICK_KIND_ERROR}, (void (*)(void))wick_addcmul},
    {{"wick_addcmul_inplace", as_wick_addcdiv_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_addcmul_inplace},
    {{"wick_affine_grid", as_wick_affine_grid, 6, WICK_KIND_ERROR}, (void (*)(void))wick_affine_grid},
    {{"wick_airy_ai", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_airy_ai},
    {{"wick_all", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_all},
    {{"wick_amax", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_amax},
    {{"wick_amin", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_amin},
    {{"wick_any", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_any},
    {{"wick_arange", as_wick_arange, 7, WICK_KIND_ERROR}, (void (*)(void))wick_arange},
    {{"wick_argmax", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_argmax},
    {{"wick_argmin", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_argmin},
    {{"wick_as_strided", as_wick_as_strided, 7, WICK_KIND_ERROR}, (void (*)(void))wick_as_strided},
    {{"wick_asin", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_asin},
    {{"wick_asin_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_asin_inplace},
    {{"wick_asinh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_asinh},
    {{"wick_asinh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_asinh_inplace},
    {{"wick_atan", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_atan},
    {{"wick_atan2", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_atan2},
    {{"wick_atan2_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_atan2_inplace},
    {{"wick_atan_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_atan_inplace},
    {{"wick_atanh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_atanh},
    {{"wick_atanh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_atanh_inplace},
    {{"wick_attention", as_wick_attention, 10, WICK_KIND_ERROR}, (void (*)(void))wick_attention},
    {{"wick_avg_pool", as_wick_avg_pool, 10, WICK_KIND_ERROR}, (void (*)(void))wick_avg_pool},
    {{"wick_backward", as_wick_backward, 7, WICK_KIND_ERROR}, (void (*)(void))wick_backward},
    {{"wick_bartlett_window", as_wick_bartlett_window, 6, WICK_KIND_ERROR}, (void (*)(void))wick_bartlett_window},
    {{"wick_batch_norm", as_wick_batch_norm, 10, WICK_KIND_ERROR}, (void (*)(void))wick_batch_norm},
    {{"wick_bernoulli_inplace", as_wick_bernoulli_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bernoulli_inplace},
    {{"wick_bessel_j0", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_j0},
    {{"wick_bessel_j1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_j1},
    {{"wick_bessel_k0", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_k0},
    {{"wick_bessel_k1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_k1},
    {{"wick_bessel_y0", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_y0},
    {{"wick_bessel_y1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bessel_y1},
    {{"wick_binary_cross_entropy_with_logits", as_wick_binary_cross_entropy_with_logits, 7, WICK_KIND_ERROR}, (void (*)(void))wick_binary_cross_entropy_with_logits},
    {{"wick_bincount", as_wick_bincount, 5, WICK_KIND_ERROR}, (void (*)(void))wick_bincount},
    {{"wick_binomial", as_wick_binomial, 5, WICK_KIND_ERROR}, (void (*)(void))wick_binomial},
    {{"wick_bitwise_and", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_and},
    {{"wick_bitwise_and_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_and_inplace},
    {{"wick_bitwise_left_shift", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_left_shift},
    {{"wick_bitwise_left_shift_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_left_shift_inplace},
    {{"wick_bitwise_not", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_not},
    {{"wick_bitwise_not_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_not_inplace},
    {{"wick_bitwise_or", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_or},
    {{"wick_bitwise_or_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_or_inplace},
    {{"wick_bitwise_right_shift", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_right_shift},
    {{"wick_bitwise_right_shift_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_right_shift_inplace},
    {{"wick_bitwise_xor", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_xor},
    {{"wick_bitwise_xor_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_bitwise_xor_inplace},
    {{"wick_blackman_window", as_wick_bartlett_window, 6, WICK_KIND_ERROR}, (void (*)(void))wick_blackman_window},
    {{"wick_borrow_data", as_wick_borrow_data, 2, WICK_KIND_ERROR}, (void (*)(void))wick_borrow_data},
    {{"wick_cat", as_wick_cat, 5, WICK_KIND_ERROR}, (void (*)(void))wick_cat},
    {{"wick_cdist", as_wick_cdist, 6, WICK_KIND_ERROR}, (void (*)(void))wick_cdist},
    {{"wick_ceil", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ceil},
    {{"wick_ceil_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_ceil_inplace},
    {{"wick_channel_dropout", as_wick_channel_dropout, 5, WICK_KIND_ERROR}, (void (*)(void))wick_channel_dropout},
    {{"wick_clamp", as_wick_clamp, 5, WICK_KIND_ERROR}, (void (*)(void))wick_clamp},
    {{"wick_clamp_inplace", as_wick_clamp_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_clamp_inplace},
    {{"wick_clip_grad_norm", as_wick_clip_grad_norm, 5, WICK_KIND_ERROR}, (void (*)(void))wick_clip_grad_norm},
    {{"wick_clip_grad_value", as_wick_clip_grad_value, 3, WICK_KIND_ERROR}, (void (*)(void))wick_clip_grad_value},
    {{"wick_clone", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_clone},
    {{"wick_context_autocast", as_wick_context_autocast, 3, WICK_KIND_ERROR}, (void (*)(void))wick_context_autocast},
    {{"wick_context_copy", as_wick_context_copy, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_copy},
    {{"wick_context_device", as_wick_context_device, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_device},
    {{"wick_context_grad", as_wick_context_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_grad},
    {{"wick_context_inference", as_wick_context_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_inference},
    {{"wick_context_new", as_wick_context_new, 1, WICK_KIND_ERROR}, (void (*)(void))wick_context_new},
    {{"wick_context_set_autocast", as_wick_context_set_autocast, 3, WICK_KIND_ERROR}, (void (*)(void))wick_context_set_autocast},
    {{"wick_context_set_device", as_wick_context_set_device, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_set_device},
    {{"wick_context_set_grad", as_wick_context_set_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_set_grad},
    {{"wick_context_set_inference", as_wick_context_set_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_context_set_inference},
    {{"wick_context_set_stream", as_wick_context_set_stream, 3, WICK_KIND_ERROR}, (void (*)(void))wick_context_set_stream},
    {{"wick_context_stream", as_wick_context_stream, 3, WICK_KIND_ERROR}, (void (*)(void))wick_context_stream},
    {{"wick_contiguous", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_contiguous},
    {{"wick_conv", as_wick_conv, 10, WICK_KIND_ERROR}, (void (*)(void))wick_conv},
    {{"wick_conv_transpose", as_wick_conv_transpose, 11, WICK_KIND_ERROR}, (void (*)(void))wick_conv_transpose},
    {{"wick_copy_async", as_wick_copy_async, 3, WICK_KIND_ERROR}, (void (*)(void))wick_copy_async},
    {{"wick_copy_inplace", as_wick_copy_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_copy_inplace},
    {{"wick_copysign", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_copysign},
    {{"wick_copysign_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_copysign_inplace},
    {{"wick_cos", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_cos},
    {{"wick_cos_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_cos_inplace},
    {{"wick_cosh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_cosh},
    {{"wick_cosh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_cosh_inplace},
    {{"wick_cross_entropy", as_wick_cross_entropy, 8, WICK_KIND_ERROR}, (void (*)(void))wick_cross_entropy},
    {{"wick_ctc_loss", as_wick_ctc_loss, 9, WICK_KIND_ERROR}, (void (*)(void))wick_ctc_loss},
    {{"wick_cummax", as_wick_cummax, 5, WICK_KIND_ERROR}, (void (*)(void))wick_cummax},
    {{"wick_cummin", as_wick_cummax, 5, WICK_KIND_ERROR}, (void (*)(void))wick_cummin},
    {{"wick_cumprod", as_wick_cumprod, 5, WICK_KIND_ERROR}, (void (*)(void))wick_cumprod},
    {{"wick_cumsum", as_wick_cumprod, 5, WICK_KIND_ERROR}, (void (*)(void))wick_cumsum},
    {{"wick_data_pointer", as_wick_borrow_data, 2, WICK_KIND_ERROR}, (void (*)(void))wick_data_pointer},
    {{"wick_describe", as_wick_describe, 2, WICK_KIND_ERROR}, (void (*)(void))wick_describe},
    {{"wick_detach", as_wick_detach, 2, WICK_KIND_ERROR}, (void (*)(void))wick_detach},
    {{"wick_device_architecture", as_wick_device_architecture, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_architecture},
    {{"wick_device_best", as_wick_device_best, 1, WICK_KIND_ERROR}, (void (*)(void))wick_device_best},
    {{"wick_device_count", as_wick_device_count, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_count},
    {{"wick_device_empty_cache", as_wick_device_empty_cache, 1, WICK_KIND_ERROR}, (void (*)(void))wick_device_empty_cache},
    {{"wick_device_free_memory", as_wick_device_free_memory, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_free_memory},
    {{"wick_device_manual_seed", as_wick_device_manual_seed, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_manual_seed},
    {{"wick_device_memory", as_wick_device_free_memory, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_memory},
    {{"wick_device_name", as_wick_device_name, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_name},
    {{"wick_device_require", as_wick_device_empty_cache, 1, WICK_KIND_ERROR}, (void (*)(void))wick_device_require},
    {{"wick_device_reset_peaks", as_wick_device_empty_cache, 1, WICK_KIND_ERROR}, (void (*)(void))wick_device_reset_peaks},
    {{"wick_device_set_memory_limit", as_wick_device_set_memory_limit, 2, WICK_KIND_ERROR}, (void (*)(void))wick_device_set_memory_limit},
    {{"wick_device_statistic", as_wick_device_statistic, 3, WICK_KIND_ERROR}, (void (*)(void))wick_device_statistic},
    {{"wick_device_synchronize", as_wick_device_empty_cache, 1, WICK_KIND_ERROR}, (void (*)(void))wick_device_synchronize},
    {{"wick_diagonal", as_wick_diagonal, 6, WICK_KIND_ERROR}, (void (*)(void))wick_diagonal},
    {{"wick_dictionary_count", as_wick_dictionary_count, 2, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_count},
    {{"wick_dictionary_get", as_wick_dictionary_get, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_get},
    {{"wick_dictionary_name", as_wick_dictionary_name, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_name},
    {{"wick_dictionary_new", as_wick_dictionary_new, 1, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_new},
    {{"wick_dictionary_put", as_wick_dictionary_put, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_put},
    {{"wick_dictionary_put_text", as_wick_dictionary_put_text, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_put_text},
    {{"wick_dictionary_restore", as_wick_dictionary_restore, 2, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_restore},
    {{"wick_dictionary_text", as_wick_dictionary_text, 4, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_text},
    {{"wick_dictionary_text_count", as_wick_dictionary_count, 2, WICK_KIND_ERROR}, (void (*)(void))wick_dictionary_text_count},
    {{"wick_digamma", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_digamma},
    {{"wick_digamma_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_digamma_inplace},
    {{"wick_dirichlet", as_wick_dirichlet, 4, WICK_KIND_ERROR}, (void (*)(void))wick_dirichlet},
    {{"wick_div", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_div},
    {{"wick_div_floor", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_div_floor},
    {{"wick_div_floor_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_div_floor_inplace},
    {{"wick_div_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_div_inplace},
    {{"wick_div_trunc", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_div_trunc},
    {{"wick_div_trunc_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_div_trunc_inplace},
    {{"wick_dlpack_delete", as_wick_dlpack_delete, 1, WICK_KIND_VOID}, (void (*)(void))wick_dlpack_delete},
    {{"wick_dlpack_export", as_wick_dlpack_export, 4, WICK_KIND_ERROR}, (void (*)(void))wick_dlpack_export},
    {{"wick_dlpack_import", as_wick_dlpack_import, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dlpack_import},
    {{"wick_dlpack_stream", as_wick_dlpack_stream, 3, WICK_KIND_ERROR}, (void (*)(void))wick_dlpack_stream},
    {{"wick_dropout", as_wick_channel_dropout, 5, WICK_KIND_ERROR}, (void (*)(void))wick_dropout},
    {{"wick_dtype_size", as_wick_dtype_size, 2, WICK_KIND_ERROR}, (void (*)(void))wick_dtype_size},
    {{"wick_einsum", as_wick_einsum, 5, WICK_KIND_ERROR}, (void (*)(void))wick_einsum},
    {{"wick_elu", as_wick_elu, 6, WICK_KIND_ERROR}, (void (*)(void))wick_elu},
    {{"wick_elu_inplace", as_wick_elu_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_elu_inplace},
    {{"wick_embedding", as_wick_embedding, 6, WICK_KIND_ERROR}, (void (*)(void))wick_embedding},
    {{"wick_entr", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_entr},
    {{"wick_eq", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_eq},
    {{"wick_eq_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_eq_inplace},
    {{"wick_erf", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_erf},
    {{"wick_erf_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_erf_inplace},
    {{"wick_erfc", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_erfc},
    {{"wick_erfc_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_erfc_inplace},
    {{"wick_erfcx", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_erfcx},
    {{"wick_erfinv", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_erfinv},
    {{"wick_erfinv_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_erfinv_inplace},
    {{"wick_error_code", as_wick_error_code, 1, WICK_KIND_INT32}, (void (*)(void))wick_error_code},
    {{"wick_error_free", as_wick_error_free, 1, WICK_KIND_VOID}, (void (*)(void))wick_error_free},
    {{"wick_error_message", as_wick_error_code, 1, WICK_KIND_TEXT}, (void (*)(void))wick_error_message},
    {{"wick_error_new", as_wick_error_new, 1, WICK_KIND_ERROR}, (void (*)(void))wick_error_new},
    {{"wick_event_interval", as_wick_event_interval, 3, WICK_KIND_ERROR}, (void (*)(void))wick_event_interval},
    {{"wick_event_query", as_wick_event_query, 2, WICK_KIND_ERROR}, (void (*)(void))wick_event_query},
    {{"wick_event_record", as_wick_event_record, 3, WICK_KIND_ERROR}, (void (*)(void))wick_event_record},
    {{"wick_event_synchronize", as_wick_event_synchronize, 1, WICK_KIND_ERROR}, (void (*)(void))wick_event_synchronize},
    {{"wick_exp", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_exp},
    {{"wick_exp2", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_exp2},
    {{"wick_exp2_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_exp2_inplace},
    {{"wick_exp_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_exp_inplace},
    {{"wick_expand", as_wick_expand, 5, WICK_KIND_ERROR}, (void (*)(void))wick_expand},
    {{"wick_expm1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_expm1},
    {{"wick_expm1_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_expm1_inplace},
    {{"wick_eye", as_wick_eye, 6, WICK_KIND_ERROR}, (void (*)(void))wick_eye},
    {{"wick_flatten", as_wick_flatten, 5, WICK_KIND_ERROR}, (void (*)(void))wick_flatten},
    {{"wick_flip", as_wick_flip, 5, WICK_KIND_ERROR}, (void (*)(void))wick_flip},
    {{"wick_floor", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_floor},
    {{"wick_floor_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_floor_inplace},
    {{"wick_fmod", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_fmod},
    {{"wick_fmod_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_fmod_inplace},
    {{"wick_fold", as_wick_fold, 9, WICK_KIND_ERROR}, (void (*)(void))wick_fold},
    {{"wick_frexp", as_wick_frexp, 4, WICK_KIND_ERROR}, (void (*)(void))wick_frexp},
    {{"wick_from_data", as_wick_from_data, 8, WICK_KIND_ERROR}, (void (*)(void))wick_from_data},
    {{"wick_full", as_wick_full, 7, WICK_KIND_ERROR}, (void (*)(void))wick_full},
    {{"wick_full_like", as_wick_full_like, 6, WICK_KIND_ERROR}, (void (*)(void))wick_full_like},
    {{"wick_function_record", as_wick_function_record, 12, WICK_KIND_ERROR}, (void (*)(void))wick_function_record},
    {{"wick_function_record_marked", as_wick_function_record_marked, 15, WICK_KIND_ERROR}, (void (*)(void))wick_function_record_marked},
    {{"wick_gather", as_wick_gather, 5, WICK_KIND_ERROR}, (void (*)(void))wick_gather},
    {{"wick_gcd", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_gcd},
    {{"wick_gcd_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_gcd_inplace},
    {{"wick_ge", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_ge},
    {{"wick_ge_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ge_inplace},
    {{"wick_gelu", as_wick_gelu, 4, WICK_KIND_ERROR}, (void (*)(void))wick_gelu},
    {{"wick_gelu_inplace", as_wick_gelu_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_gelu_inplace},
    {{"wick_generator_default", as_wick_generator_default, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_default},
    {{"wick_generator_initial_seed", as_wick_generator_initial_seed, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_initial_seed},
    {{"wick_generator_new", as_wick_generator_new, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_new},
    {{"wick_generator_restore", as_wick_generator_restore, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_restore},
    {{"wick_generator_seed", as_wick_generator_seed, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_seed},
    {{"wick_generator_state", as_wick_generator_state, 2, WICK_KIND_ERROR}, (void (*)(void))wick_generator_state},
    {{"wick_geometric_inplace", as_wick_bernoulli_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_geometric_inplace},
    {{"wick_get_setting", as_wick_get_setting, 2, WICK_KIND_ERROR}, (void (*)(void))wick_get_setting},
    {{"wick_get_tf32", as_wick_get_tf32, 1, WICK_KIND_ERROR}, (void (*)(void))wick_get_tf32},
    {{"wick_grad", as_wick_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_grad},
    {{"wick_gradients", as_wick_gradients, 8, WICK_KIND_ERROR}, (void (*)(void))wick_gradients},
    {{"wick_grid_sample", as_wick_grid_sample, 7, WICK_KIND_ERROR}, (void (*)(void))wick_grid_sample},
    {{"wick_group_all_gather", as_wick_group_all_gather, 4, WICK_KIND_ERROR}, (void (*)(void))wick_group_all_gather},
    {{"wick_group_all_reduce", as_wick_group_all_reduce, 4, WICK_KIND_ERROR}, (void (*)(void))wick_group_all_reduce},
    {{"wick_group_barrier", as_wick_group_barrier, 1, WICK_KIND_ERROR}, (void (*)(void))wick_group_barrier},
    {{"wick_group_broadcast", as_wick_group_broadcast, 4, WICK_KIND_ERROR}, (void (*)(void))wick_group_broadcast},
    {{"wick_group_join", as_wick_group_join, 2, WICK_KIND_ERROR}, (void (*)(void))wick_group_join},
    {{"wick_group_leave", as_wick_group_barrier, 1, WICK_KIND_ERROR}, (void (*)(void))wick_group_leave},
    {{"wick_group_local_rank", as_wick_group_local_rank, 2, WICK_KIND_ERROR}, (void (*)(void))wick_group_local_rank},
    {{"wick_group_norm", as_wick_group_norm, 7, WICK_KIND_ERROR}, (void (*)(void))wick_group_norm},
    {{"wick_group_rank", as_wick_group_local_rank, 2, WICK_KIND_ERROR}, (void (*)(void))wick_group_rank},
    {{"wick_group_reduce_scatter", as_wick_group_reduce_scatter, 5, WICK_KIND_ERROR}, (void (*)(void))wick_group_reduce_scatter},
    {{"wick_group_replicate", as_wick_group_replicate, 6, WICK_KIND_ERROR}, (void (*)(void))wick_group_replicate},
    {{"wick_group_size", as_wick_group_size, 2, WICK_KIND_ERROR}, (void (*)(void))wick_group_size},
    {{"wick_gt", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_gt},
    {{"wick_gt_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_gt_inplace},
    {{"wick_hamming_window", as_wick_hamming_window, 8, WICK_KIND_ERROR}, (void (*)(void))wick_hamming_window},
    {{"wick_hann_window", as_wick_bartlett_window, 6, WICK_KIND_ERROR}, (void (*)(void))wick_hann_window},
    {{"wick_hardshrink", as_wick_hardshrink, 4, WICK_KIND_ERROR}, (void (*)(void))wick_hardshrink},
    {{"wick_hardsigmoid", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_hardsigmoid},
    {{"wick_hardsigmoid_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_hardsigmoid_inplace},
    {{"wick_hardswish", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_hardswish},
    {{"wick_hardswish_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_hardswish_inplace},
    {{"wick_hardtanh", as_wick_hardtanh, 5, WICK_KIND_ERROR}, (void (*)(void))wick_hardtanh},
    {{"wick_hardtanh_inplace", as_wick_hardtanh_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_hardtanh_inplace},
    {{"wick_heaviside", as_wick_heaviside, 4, WICK_KIND_ERROR}, (void (*)(void))wick_heaviside},
    {{"wick_heaviside_inplace", as_wick_heaviside_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_heaviside_inplace},
    {{"wick_histogram", as_wick_histogram, 5, WICK_KIND_ERROR}, (void (*)(void))wick_histogram},
    {{"wick_huber_loss", as_wick_huber_loss, 6, WICK_KIND_ERROR}, (void (*)(void))wick_huber_loss},
    {{"wick_hypot", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_hypot},
    {{"wick_i0", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_i0},
    {{"wick_i0_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_i0_inplace},
    {{"wick_i0e", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_i0e},
    {{"wick_i1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_i1},
    {{"wick_i1e", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_i1e},
    {{"wick_igamma", as_wick_igamma, 4, WICK_KIND_ERROR}, (void (*)(void))wick_igamma},
    {{"wick_igammac", as_wick_igamma, 4, WICK_KIND_ERROR}, (void (*)(void))wick_igammac},
    {{"wick_index", as_wick_index, 5, WICK_KIND_ERROR}, (void (*)(void))wick_index},
    {{"wick_index_add", as_wick_index_add, 6, WICK_KIND_ERROR}, (void (*)(void))wick_index_add},
    {{"wick_index_add_inplace", as_wick_index_add_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_index_add_inplace},
    {{"wick_index_copy", as_wick_index_add, 6, WICK_KIND_ERROR}, (void (*)(void))wick_index_copy},
    {{"wick_index_copy_inplace", as_wick_index_add_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_index_copy_inplace},
    {{"wick_index_put_inplace", as_wick_index_put_inplace, 6, WICK_KIND_ERROR}, (void (*)(void))wick_index_put_inplace},
    {{"wick_index_select", as_wick_gather, 5, WICK_KIND_ERROR}, (void (*)(void))wick_index_select},
    {{"wick_instance_norm", as_wick_batch_norm, 10, WICK_KIND_ERROR}, (void (*)(void))wick_instance_norm},
    {{"wick_interpolate", as_wick_interpolate, 8, WICK_KIND_ERROR}, (void (*)(void))wick_interpolate},
    {{"wick_invoke", as_wick_invoke, 4, WICK_KIND_ERROR}, (void (*)(void))wick_invoke},
    {{"wick_invoke_batch", as_wick_invoke_batch, 4, WICK_KIND_ERROR}, (void (*)(void))wick_invoke_batch},
    {{"wick_is_inference", as_wick_is_inference, 2, WICK_KIND_ERROR}, (void (*)(void))wick_is_inference},
    {{"wick_is_pinned", as_wick_is_pinned, 2, WICK_KIND_ERROR}, (void (*)(void))wick_is_pinned},
    {{"wick_is_same", as_wick_is_same, 3, WICK_KIND_ERROR}, (void (*)(void))wick_is_same},
    {{"wick_isclose", as_wick_isclose, 7, WICK_KIND_ERROR}, (void (*)(void))wick_isclose},
    {{"wick_isfinite", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_isfinite},
    {{"wick_isin", as_wick_isin, 4, WICK_KIND_ERROR}, (void (*)(void))wick_isin},
    {{"wick_isinf", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_isinf},
    {{"wick_isnan", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_isnan},
    {{"wick_item", as_wick_item, 4, WICK_KIND_ERROR}, (void (*)(void))wick_item},
    {{"wick_kaiser_window", as_wick_kaiser_window, 7, WICK_KIND_ERROR}, (void (*)(void))wick_kaiser_window},
    {{"wick_kthvalue", as_wick_kthvalue, 7, WICK_KIND_ERROR}, (void (*)(void))wick_kthvalue},
    {{"wick_l1_loss", as_wick_l1_loss, 5, WICK_KIND_ERROR}, (void (*)(void))wick_l1_loss},
    {{"wick_layer_norm", as_wick_layer_norm, 8, WICK_KIND_ERROR}, (void (*)(void))wick_layer_norm},
    {{"wick_lbfgs_advance", as_wick_lbfgs_advance, 5, WICK_KIND_ERROR}, (void (*)(void))wick_lbfgs_advance},
    {{"wick_lbfgs_new", as_wick_lbfgs_new, 9, WICK_KIND_ERROR}, (void (*)(void))wick_lbfgs_new},
    {{"wick_lbfgs_set_rate", as_wick_lbfgs_set_rate, 2, WICK_KIND_ERROR}, (void (*)(void))wick_lbfgs_set_rate},
    {{"wick_lcm", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_lcm},
    {{"wick_lcm_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_lcm_inplace},
    {{"wick_ldexp", as_wick_ldexp, 4, WICK_KIND_ERROR}, (void (*)(void))wick_ldexp},
    {{"wick_ldexp_inplace", as_wick_ldexp_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ldexp_inplace},
    {{"wick_le", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_le},
    {{"wick_le_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_le_inplace},
    {{"wick_leaky_relu", as_wick_leaky_relu, 4, WICK_KIND_ERROR}, (void (*)(void))wick_leaky_relu},
    {{"wick_leaky_relu_inplace", as_wick_leaky_relu_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_leaky_relu_inplace},
    {{"wick_lerp", as_wick_lerp, 5, WICK_KIND_ERROR}, (void (*)(void))wick_lerp},
    {{"wick_lerp_inplace", as_wick_lerp_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_lerp_inplace},
    {{"wick_lgamma", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_lgamma},
    {{"wick_lgamma_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_lgamma_inplace},
    {{"wick_linear", as_wick_linear, 5, WICK_KIND_ERROR}, (void (*)(void))wick_linear},
    {{"wick_linspace", as_wick_linspace, 7, WICK_KIND_ERROR}, (void (*)(void))wick_linspace},
    {{"wick_live_handles", NULL, 0, WICK_KIND_INT64}, (void (*)(void))wick_live_handles},
    {{"wick_log", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_log},
    {{"wick_log10", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_log10},
    {{"wick_log10_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_log10_inplace},
    {{"wick_log1p", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_log1p},
    {{"wick_log1p_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_log1p_inplace},
    {{"wick_log2", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_log2},
    {{"wick_log2_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_log2_inplace},
    {{"wick_log_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_log_inplace},
    {{"wick_log_sigmoid", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_log_sigmoid},
    {{"wick_log_softmax", as_wick_cumprod, 5, WICK_KIND_ERROR}, (void (*)(void))wick_log_softmax},
    {{"wick_logaddexp", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logaddexp},
    {{"wick_logaddexp2", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logaddexp2},
    {{"wick_logcumsumexp", as_wick_logcumsumexp, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logcumsumexp},
    {{"wick_logical_and", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logical_and},
    {{"wick_logical_and_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_logical_and_inplace},
    {{"wick_logical_not", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_logical_not},
    {{"wick_logical_not_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_logical_not_inplace},
    {{"wick_logical_or", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logical_or},
    {{"wick_logical_or_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_logical_or_inplace},
    {{"wick_logical_xor", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_logical_xor},
    {{"wick_logical_xor_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_logical_xor_inplace},
    {{"wick_logsumexp", as_wick_all, 6, WICK_KIND_ERROR}, (void (*)(void))wick_logsumexp},
    {{"wick_lt", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_lt},
    {{"wick_lt_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_lt_inplace},
    {{"wick_manual_seed", as_wick_manual_seed, 1, WICK_KIND_ERROR}, (void (*)(void))wick_manual_seed},
    {{"wick_mark_inference", as_wick_mark_inference, 1, WICK_KIND_ERROR}, (void (*)(void))wick_mark_inference},
    {{"wick_masked_fill", as_wick_masked_fill, 5, WICK_KIND_ERROR}, (void (*)(void))wick_masked_fill},
    {{"wick_masked_fill_inplace", as_wick_masked_fill_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_masked_fill_inplace},
    {{"wick_masked_scatter", as_wick_masked_scatter, 5, WICK_KIND_ERROR}, (void (*)(void))wick_masked_scatter},
    {{"wick_masked_scatter_inplace", as_wick_masked_scatter_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_masked_scatter_inplace},
    {{"wick_masked_select", as_wick_masked_select, 4, WICK_KIND_ERROR}, (void (*)(void))wick_masked_select},
    {{"wick_matmul", as_wick_matmul, 4, WICK_KIND_ERROR}, (void (*)(void))wick_matmul},
    {{"wick_matrix_exp", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_matrix_exp},
    {{"wick_matrix_norm", as_wick_matrix_norm, 7, WICK_KIND_ERROR}, (void (*)(void))wick_matrix_norm},
    {{"wick_matrix_power", as_wick_matrix_power, 4, WICK_KIND_ERROR}, (void (*)(void))wick_matrix_power},
    {{"wick_max", as_wick_max, 6, WICK_KIND_ERROR}, (void (*)(void))wick_max},
    {{"wick_max_pool", as_wick_max_pool, 10, WICK_KIND_ERROR}, (void (*)(void))wick_max_pool},
    {{"wick_maximum", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_maximum},
    {{"wick_mean", as_wick_mean, 7, WICK_KIND_ERROR}, (void (*)(void))wick_mean},
    {{"wick_median", as_wick_median, 6, WICK_KIND_ERROR}, (void (*)(void))wick_median},
    {{"wick_min", as_wick_max, 6, WICK_KIND_ERROR}, (void (*)(void))wick_min},
    {{"wick_minimum", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_minimum},
    {{"wick_mode", as_wick_mode, 6, WICK_KIND_ERROR}, (void (*)(void))wick_mode},
    {{"wick_module_loading", as_wick_module_loading, 3, WICK_KIND_ERROR}, (void (*)(void))wick_module_loading},
    {{"wick_mse_loss", as_wick_l1_loss, 5, WICK_KIND_ERROR}, (void (*)(void))wick_mse_loss},
    {{"wick_mul", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_mul},
    {{"wick_mul_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_mul_inplace},
    {{"wick_multi_dot", as_wick_multi_dot, 4, WICK_KIND_ERROR}, (void (*)(void))wick_multi_dot},
    {{"wick_multinomial", as_wick_multinomial, 6, WICK_KIND_ERROR}, (void (*)(void))wick_multinomial},
    {{"wick_mvlgamma", as_wick_mvlgamma, 4, WICK_KIND_ERROR}, (void (*)(void))wick_mvlgamma},
    {{"wick_mvlgamma_inplace", as_wick_mvlgamma_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_mvlgamma_inplace},
    {{"wick_nan_to_num", as_wick_nan_to_num, 6, WICK_KIND_ERROR}, (void (*)(void))wick_nan_to_num},
    {{"wick_nan_to_num_inplace", as_wick_nan_to_num_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_nan_to_num_inplace},
    {{"wick_narrow", as_wick_narrow, 6, WICK_KIND_ERROR}, (void (*)(void))wick_narrow},
    {{"wick_ndtr", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ndtr},
    {{"wick_ndtri", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ndtri},
    {{"wick_ne", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_ne},
    {{"wick_ne_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_ne_inplace},
    {{"wick_neg", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_neg},
    {{"wick_neg_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_neg_inplace},
    {{"wick_nextafter", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_nextafter},
    {{"wick_nextafter_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_nextafter_inplace},
    {{"wick_nll_loss", as_wick_nll_loss, 7, WICK_KIND_ERROR}, (void (*)(void))wick_nll_loss},
    {{"wick_nonzero", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_nonzero},
    {{"wick_norm", as_wick_norm, 7, WICK_KIND_ERROR}, (void (*)(void))wick_norm},
    {{"wick_normal_inplace", as_wick_normal_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_normal_inplace},
    {{"wick_nuclear_norm", as_wick_nuclear_norm, 6, WICK_KIND_ERROR}, (void (*)(void))wick_nuclear_norm},
    {{"wick_number_bool", as_wick_number_bool, 2, WICK_KIND_ERROR}, (void (*)(void))wick_number_bool},
    {{"wick_number_integer", as_wick_number_integer, 2, WICK_KIND_ERROR}, (void (*)(void))wick_number_integer},
    {{"wick_number_real", as_wick_number_real, 2, WICK_KIND_ERROR}, (void (*)(void))wick_number_real},
    {{"wick_one_hot", as_wick_one_hot, 4, WICK_KIND_ERROR}, (void (*)(void))wick_one_hot},
    {{"wick_optimizer_rate", as_wick_optimizer_rate, 2, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_rate},
    {{"wick_optimizer_restore", as_wick_optimizer_restore, 2, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_restore},
    {{"wick_optimizer_set_rate", as_wick_optimizer_set_rate, 2, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_set_rate},
    {{"wick_optimizer_state", as_wick_optimizer_state, 2, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_state},
    {{"wick_optimizer_step", as_wick_optimizer_step, 2, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_step},
    {{"wick_optimizer_zero_grad", as_wick_optimizer_zero_grad, 1, WICK_KIND_ERROR}, (void (*)(void))wick_optimizer_zero_grad},
    {{"wick_orthogonal_inplace", as_wick_orthogonal_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_orthogonal_inplace},
    {{"wick_orthogonal_polynomial", as_wick_orthogonal_polynomial, 5, WICK_KIND_ERROR}, (void (*)(void))wick_orthogonal_polynomial},
    {{"wick_pad", as_wick_pad, 7, WICK_KIND_ERROR}, (void (*)(void))wick_pad},
    {{"wick_parameter_normal", as_wick_parameter_normal, 8, WICK_KIND_ERROR}, (void (*)(void))wick_parameter_normal},
    {{"wick_parameter_uniform", as_wick_parameter_uniform, 8, WICK_KIND_ERROR}, (void (*)(void))wick_parameter_uniform},
    {{"wick_patches", as_wick_patches, 8, WICK_KIND_ERROR}, (void (*)(void))wick_patches},
    {{"wick_permute", as_wick_permute, 5, WICK_KIND_ERROR}, (void (*)(void))wick_permute},
    {{"wick_pin", as_wick_pin, 4, WICK_KIND_ERROR}, (void (*)(void))wick_pin},
    {{"wick_poisson", as_wick_poisson, 4, WICK_KIND_ERROR}, (void (*)(void))wick_poisson},
    {{"wick_polygamma", as_wick_polygamma, 4, WICK_KIND_ERROR}, (void (*)(void))wick_polygamma},
    {{"wick_polygamma_inplace", as_wick_polygamma_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_polygamma_inplace},
    {{"wick_pow", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_pow},
    {{"wick_pow_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_pow_inplace},
    {{"wick_prelu", as_wick_prelu, 4, WICK_KIND_ERROR}, (void (*)(void))wick_prelu},
    {{"wick_prod", as_wick_mean, 7, WICK_KIND_ERROR}, (void (*)(void))wick_prod},
    {{"wick_quantile", as_wick_quantile, 7, WICK_KIND_ERROR}, (void (*)(void))wick_quantile},
    {{"wick_randint_inplace", as_wick_randint_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_randint_inplace},
    {{"wick_randperm", as_wick_randperm, 6, WICK_KIND_ERROR}, (void (*)(void))wick_randperm},
    {{"wick_read", as_wick_read, 3, WICK_KIND_ERROR}, (void (*)(void))wick_read},
    {{"wick_read_typed", as_wick_read_typed, 4, WICK_KIND_ERROR}, (void (*)(void))wick_read_typed},
    {{"wick_rebind", as_wick_rebind, 2, WICK_KIND_ERROR}, (void (*)(void))wick_rebind},
    {{"wick_reciprocal", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_reciprocal},
    {{"wick_reciprocal_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_reciprocal_inplace},
    {{"wick_recurrent", as_wick_recurrent, 12, WICK_KIND_ERROR}, (void (*)(void))wick_recurrent},
    {{"wick_release", as_wick_release, 1, WICK_KIND_ERROR}, (void (*)(void))wick_release},
    {{"wick_relu", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_relu},
    {{"wick_relu_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_relu_inplace},
    {{"wick_remainder", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_remainder},
    {{"wick_remainder_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_remainder_inplace},
    {{"wick_remove_hook", as_wick_remove_hook, 2, WICK_KIND_ERROR}, (void (*)(void))wick_remove_hook},
    {{"wick_repeat", as_wick_repeat, 5, WICK_KIND_ERROR}, (void (*)(void))wick_repeat},
    {{"wick_repeat_interleave", as_wick_repeat_interleave, 5, WICK_KIND_ERROR}, (void (*)(void))wick_repeat_interleave},
    {{"wick_replay_launches", as_wick_replay_launches, 2, WICK_KIND_ERROR}, (void (*)(void))wick_replay_launches},
    {{"wick_replay_new", as_wick_replay_new, 6, WICK_KIND_ERROR}, (void (*)(void))wick_replay_new},
    {{"wick_replay_result_count", as_wick_replay_launches, 2, WICK_KIND_ERROR}, (void (*)(void))wick_replay_result_count},
    {{"wick_replay_run", as_wick_replay_run, 4, WICK_KIND_ERROR}, (void (*)(void))wick_replay_run},
    {{"wick_replica_set_exchange", as_wick_replica_set_exchange, 2, WICK_KIND_ERROR}, (void (*)(void))wick_replica_set_exchange},
    {{"wick_report", as_wick_report, 6, WICK_KIND_ERROR}, (void (*)(void))wick_report},
    {{"wick_reshape", as_wick_expand, 5, WICK_KIND_ERROR}, (void (*)(void))wick_reshape},
    {{"wick_result_type", as_wick_result_type, 3, WICK_KIND_ERROR}, (void (*)(void))wick_result_type},
    {{"wick_retain", as_wick_retain, 2, WICK_KIND_ERROR}, (void (*)(void))wick_retain},
    {{"wick_retain_grad", as_wick_mark_inference, 1, WICK_KIND_ERROR}, (void (*)(void))wick_retain_grad},
    {{"wick_retains_grad", as_wick_retains_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_retains_grad},
    {{"wick_roll", as_wick_roll, 5, WICK_KIND_ERROR}, (void (*)(void))wick_roll},
    {{"wick_round", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_round},
    {{"wick_round_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_round_inplace},
    {{"wick_rsqrt", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_rsqrt},
    {{"wick_rsqrt_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_rsqrt_inplace},
    {{"wick_safetensors_load", as_wick_safetensors_load, 4, WICK_KIND_ERROR}, (void (*)(void))wick_safetensors_load},
    {{"wick_safetensors_save", as_wick_safetensors_save, 2, WICK_KIND_ERROR}, (void (*)(void))wick_safetensors_save},
    {{"wick_scaled_bessel_k0", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_scaled_bessel_k0},
    {{"wick_scaled_bessel_k1", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_scaled_bessel_k1},
    {{"wick_scatter", as_wick_scatter, 7, WICK_KIND_ERROR}, (void (*)(void))wick_scatter},
    {{"wick_scatter_inplace", as_wick_scatter_inplace, 6, WICK_KIND_ERROR}, (void (*)(void))wick_scatter_inplace},
    {{"wick_searchsorted", as_wick_searchsorted, 5, WICK_KIND_ERROR}, (void (*)(void))wick_searchsorted},
    {{"wick_select", as_wick_select, 5, WICK_KIND_ERROR}, (void (*)(void))wick_select},
    {{"wick_set_collector", as_wick_set_collector, 2, WICK_KIND_ERROR}, (void (*)(void))wick_set_collector},
    {{"wick_set_fusion", as_wick_set_fusion, 1, WICK_KIND_ERROR}, (void (*)(void))wick_set_fusion},
    {{"wick_set_grad", as_wick_set_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_set_grad},
    {{"wick_set_logger", as_wick_set_logger, 3, WICK_KIND_ERROR}, (void (*)(void))wick_set_logger},
    {{"wick_set_minidump_directory", as_wick_set_minidump_directory, 1, WICK_KIND_ERROR}, (void (*)(void))wick_set_minidump_directory},
    {{"wick_set_requires_grad", as_wick_set_requires_grad, 2, WICK_KIND_ERROR}, (void (*)(void))wick_set_requires_grad},
    {{"wick_set_setting", as_wick_set_setting, 2, WICK_KIND_ERROR}, (void (*)(void))wick_set_setting},
    {{"wick_set_tf32", as_wick_set_tf32, 1, WICK_KIND_ERROR}, (void (*)(void))wick_set_tf32},
    {{"wick_set_thread_count", as_wick_set_thread_count, 1, WICK_KIND_ERROR}, (void (*)(void))wick_set_thread_count},
    {{"wick_set_trace_file", as_wick_set_trace_file, 1, WICK_KIND_ERROR}, (void (*)(void))wick_set_trace_file},
    {{"wick_sgd_new", as_wick_sgd_new, 7, WICK_KIND_ERROR}, (void (*)(void))wick_sgd_new},
    {{"wick_shape", as_wick_shape, 4, WICK_KIND_ERROR}, (void (*)(void))wick_shape},
    {{"wick_sigmoid", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sigmoid},
    {{"wick_sigmoid_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sigmoid_inplace},
    {{"wick_sign", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sign},
    {{"wick_sign_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sign_inplace},
    {{"wick_signature_at", as_wick_signature_at, 2, WICK_KIND_ERROR}, (void (*)(void))wick_signature_at},
    {{"wick_signature_count", NULL, 0, WICK_KIND_INT64}, (void (*)(void))wick_signature_count},
    {{"wick_signature_find", as_wick_signature_find, 2, WICK_KIND_ERROR}, (void (*)(void))wick_signature_find},
    {{"wick_signbit", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_signbit},
    {{"wick_silu", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_silu},
    {{"wick_silu_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_silu_inplace},
    {{"wick_sin", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sin},
    {{"wick_sin_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sin_inplace},
    {{"wick_sinc", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sinc},
    {{"wick_sinc_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sinc_inplace},
    {{"wick_sinh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sinh},
    {{"wick_sinh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sinh_inplace},
    {{"wick_slice", as_wick_slice, 7, WICK_KIND_ERROR}, (void (*)(void))wick_slice},
    {{"wick_softmax", as_wick_cumprod, 5, WICK_KIND_ERROR}, (void (*)(void))wick_softmax},
    {{"wick_softplus", as_wick_softplus, 5, WICK_KIND_ERROR}, (void (*)(void))wick_softplus},
    {{"wick_softshrink", as_wick_hardshrink, 4, WICK_KIND_ERROR}, (void (*)(void))wick_softshrink},
    {{"wick_sort", as_wick_sort, 6, WICK_KIND_ERROR}, (void (*)(void))wick_sort},
    {{"wick_split", as_wick_split, 6, WICK_KIND_ERROR}, (void (*)(void))wick_split},
    {{"wick_sqrt", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sqrt},
    {{"wick_sqrt_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_sqrt_inplace},
    {{"wick_square", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_square},
    {{"wick_square_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_square_inplace},
    {{"wick_squeeze", as_wick_flip, 5, WICK_KIND_ERROR}, (void (*)(void))wick_squeeze},
    {{"wick_stack", as_wick_cat, 5, WICK_KIND_ERROR}, (void (*)(void))wick_stack},
    {{"wick_standard_gamma", as_wick_standard_gamma, 4, WICK_KIND_ERROR}, (void (*)(void))wick_standard_gamma},
    {{"wick_std", as_wick_std, 7, WICK_KIND_ERROR}, (void (*)(void))wick_std},
    {{"wick_storage", as_wick_detach, 2, WICK_KIND_ERROR}, (void (*)(void))wick_storage},
    {{"wick_stream_synchronize", as_wick_stream_synchronize, 2, WICK_KIND_ERROR}, (void (*)(void))wick_stream_synchronize},
    {{"wick_stream_wait", as_wick_stream_wait, 3, WICK_KIND_ERROR}, (void (*)(void))wick_stream_wait},
    {{"wick_strides", as_wick_strides, 4, WICK_KIND_ERROR}, (void (*)(void))wick_strides},
    {{"wick_sub", as_wick_add, 4, WICK_KIND_ERROR}, (void (*)(void))wick_sub},
    {{"wick_sub_inplace", as_wick_add_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_sub_inplace},
    {{"wick_sub_scaled", as_wick_add_scaled, 5, WICK_KIND_ERROR}, (void (*)(void))wick_sub_scaled},
    {{"wick_sub_scaled_inplace", as_wick_add_scaled_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_sub_scaled_inplace},
    {{"wick_sum", as_wick_mean, 7, WICK_KIND_ERROR}, (void (*)(void))wick_sum},
    {{"wick_tan", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_tan},
    {{"wick_tan_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_tan_inplace},
    {{"wick_tanh", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_tanh},
    {{"wick_tanh_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_tanh_inplace},
    {{"wick_tensordot", as_wick_tensordot, 7, WICK_KIND_ERROR}, (void (*)(void))wick_tensordot},
    {{"wick_thread_count", as_wick_thread_count, 1, WICK_KIND_ERROR}, (void (*)(void))wick_thread_count},
    {{"wick_threshold", as_wick_threshold, 5, WICK_KIND_ERROR}, (void (*)(void))wick_threshold},
    {{"wick_threshold_inplace", as_wick_threshold_inplace, 4, WICK_KIND_ERROR}, (void (*)(void))wick_threshold_inplace},
    {{"wick_to", as_wick_to, 6, WICK_KIND_ERROR}, (void (*)(void))wick_to},
    {{"wick_topk", as_wick_topk, 7, WICK_KIND_ERROR}, (void (*)(void))wick_topk},
    {{"wick_transpose", as_wick_transpose, 5, WICK_KIND_ERROR}, (void (*)(void))wick_transpose},
    {{"wick_tril", as_wick_tril, 4, WICK_KIND_ERROR}, (void (*)(void))wick_tril},
    {{"wick_tril_inplace", as_wick_tril_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_tril_inplace},
    {{"wick_triu", as_wick_tril, 4, WICK_KIND_ERROR}, (void (*)(void))wick_triu},
    {{"wick_triu_inplace", as_wick_tril_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_triu_inplace},
    {{"wick_trunc", as_wick_abs, 3, WICK_KIND_ERROR}, (void (*)(void))wick_trunc},
    {{"wick_trunc_inplace", as_wick_abs_inplace, 2, WICK_KIND_ERROR}, (void (*)(void))wick_trunc_inplace},
    {{"wick_truncated_normal_inplace", as_wick_truncated_normal_inplace, 7, WICK_KIND_ERROR}, (void (*)(void))wick_truncated_normal_inplace},
    {{"wick_unfold", as_wick_unfold, 6, WICK_KIND_ERROR}, (void (*)(void))wick_unfold},
    {{"wick_uniform_inplace", as_wick_uniform_inplace, 5, WICK_KIND_ERROR}, (void (*)(void))wick_uniform_inplace},
    {{"wick_unique", as_wick_unique, 7, WICK_KIND_ERROR}, (void (*)(void))wick_unique},
    {{"wick_unsqueeze", as_wick_logcumsumexp, 4, WICK_KIND_ERROR}, (void (*)(void))wick_unsqueeze},
    {{"wick_var", as_wick_std, 7, WICK_KIND_ERROR}, (void (*)(void))wick_var},
    {{"wick_version", NULL, 0, WICK_KIND_TEXT}, (void (*)(void))wick_version},
    {{"wick_view", as_wick_expand, 5, WICK_KIND_ERROR}, (void (*)(void))wick_view},
    {{"wick_where", as_wick_where, 5, WICK_KIND_ERROR}, (void (*)(void))wick_where},
    {{"wick_wrap", as_wick_wrap, 9, WICK_KIND_ERROR}, (void (*)(void))wick_wrap},
    {{"wick_write_minidump", as_wick_write_minidump, 1, WICK_KIND_ERROR}, (void (*)(void))wick_write_minidump},
    {{"wick_xlog1py", as_wick_xlog1py, 4, WICK_KIND_ERROR}, (void (*)(void))wick_xlog1py},
    {{"wick_xlogy", as_wick_xlog1py, 4, WICK_KIND_ERROR}, (void (*)(void))wick_xlogy},
    {{"wick_xlogy_inplace", as_wick_xlogy_inplace, 3, WICK_KIND_ERROR}, (void (*)(void))wick_xlogy_inplace},
    {{"wick_zeros", as_wick_zeros, 6, WICK_KIND_ERROR}, (void (*)(void))wick_zeros},
    {{"wick_zeta", as_wick_zeta, 4, WICK_KIND_ERROR}, (void (*)(void))wick_zeta},
};
const int64_t abi_export_count = 504;
_Static_assert(15 <= ABI_MAX_PARAMETERS, "an export has too many parameters for wick_invoke");
