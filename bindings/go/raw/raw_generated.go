// Code generated from include/wick/ by `./dev generate`. DO NOT EDIT.

package raw

/*
#cgo pkg-config: wick
#include <wick/wick.h>

typedef struct { wick_error *error; const char *v0; const char *v1; } gives_const_char_p_const_char_p;
typedef struct { wick_error *error; const char *v0; } gives_const_char_p;
typedef struct { wick_error *error; double v0; } gives_double;
typedef struct { wick_error *error; int32_t v0; } gives_int32_t;
typedef struct { wick_error *error; int64_t v0; } gives_int64_t;
typedef struct { wick_error *error; uint64_t v0; } gives_uint64_t;
typedef struct { wick_error *error; void *v0; } gives_void_p;
typedef struct { wick_error *error; wick_bool v0; } gives_bool;
typedef struct { wick_error *error; wick_context v0; } gives_context;
typedef struct { wick_error *error; wick_device v0; } gives_device;
typedef struct { wick_error *error; wick_dictionary v0; } gives_dictionary;
typedef struct { wick_error *error; wick_dtype v0; double v1; int64_t v2; } gives_dtype_double_int64_t;
typedef struct { wick_error *error; wick_dtype v0; } gives_dtype;
typedef struct { wick_error *error; wick_event v0; } gives_event;
typedef struct { wick_error *error; wick_generator v0; } gives_generator;
typedef struct { wick_error *error; wick_group v0; } gives_group;
typedef struct { wick_error *error; wick_handle v0; } gives_handle;
typedef struct { wick_error *error; wick_lbfgs v0; } gives_lbfgs;
typedef struct { wick_error *error; wick_number v0; } gives_number;
typedef struct { wick_error *error; wick_optimizer v0; } gives_optimizer;
typedef struct { wick_error *error; wick_replay v0; } gives_replay;
typedef struct { wick_error *error; wick_replica v0; } gives_replica;
typedef struct { wick_error *error; wick_report_findings v0; } gives_report_findings;
typedef struct { wick_error *error; wick_signature v0; } gives_signature;
typedef struct { wick_error *error; wick_stream v0; } gives_stream;
typedef struct { wick_error *error; wick_tensor v0; wick_tensor v1; } gives_tensor_tensor;
typedef struct { wick_error *error; wick_tensor v0; } gives_tensor;
typedef struct { wick_error *error; wick_tensor_info v0; } gives_tensor_info;
typedef struct { wick_error *error; wick_tf32 v0; } gives_tf32;

static wick_status go_wick_error_code(const wick_error *a0) { return wick_error_code(a0); }
static const char *go_wick_error_message(const wick_error *a0) { return wick_error_message(a0); }
static wick_error *go_wick_error_new(const char *a0) { return wick_error_new(a0); }
static void go_wick_error_free(wick_error *a0) { wick_error_free(a0); }
static const char *go_wick_version(void) { return wick_version(); }
static int32_t go_wick_abi_version(void) { return wick_abi_version(); }
static wick_error *go_wick_release(wick_handle a0) { return wick_release(a0); }
static gives_handle go_wick_retain(wick_handle a0) { gives_handle r = {0}; r.error = wick_retain(a0, &r.v0); return r; }
static int64_t go_wick_live_handles(void) { return wick_live_handles(); }
static wick_error *go_wick_rebind(wick_tensor a0, wick_tensor a1) { return wick_rebind(a0, a1); }
static gives_tensor go_wick_relu(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_relu(a0, a1, &r.v0); return r; }
static wick_error *go_wick_relu_inplace(wick_context a0, wick_tensor a1) { return wick_relu_inplace(a0, a1); }
static gives_tensor go_wick_leaky_relu(wick_context a0, wick_tensor a1, double a2) { gives_tensor r = {0}; r.error = wick_leaky_relu(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_leaky_relu_inplace(wick_context a0, wick_tensor a1, double a2) { return wick_leaky_relu_inplace(a0, a1, a2); }
static gives_tensor go_wick_prelu(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_prelu(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_threshold(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3) { gives_tensor r = {0}; r.error = wick_threshold(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_threshold_inplace(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3) { return wick_threshold_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_hardtanh(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3) { gives_tensor r = {0}; r.error = wick_hardtanh(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_hardtanh_inplace(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3) { return wick_hardtanh_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_hardsigmoid(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_hardsigmoid(a0, a1, &r.v0); return r; }
static wick_error *go_wick_hardsigmoid_inplace(wick_context a0, wick_tensor a1) { return wick_hardsigmoid_inplace(a0, a1); }
static gives_tensor go_wick_hardswish(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_hardswish(a0, a1, &r.v0); return r; }
static wick_error *go_wick_hardswish_inplace(wick_context a0, wick_tensor a1) { return wick_hardswish_inplace(a0, a1); }
static gives_tensor go_wick_hardshrink(wick_context a0, wick_tensor a1, double a2) { gives_tensor r = {0}; r.error = wick_hardshrink(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_softshrink(wick_context a0, wick_tensor a1, double a2) { gives_tensor r = {0}; r.error = wick_softshrink(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_elu(wick_context a0, wick_tensor a1, double a2, double a3, double a4) { gives_tensor r = {0}; r.error = wick_elu(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_elu_inplace(wick_context a0, wick_tensor a1, double a2, double a3, double a4) { return wick_elu_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_softplus(wick_context a0, wick_tensor a1, double a2, double a3) { gives_tensor r = {0}; r.error = wick_softplus(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_sigmoid(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sigmoid(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sigmoid_inplace(wick_context a0, wick_tensor a1) { return wick_sigmoid_inplace(a0, a1); }
static gives_tensor go_wick_log_sigmoid(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_log_sigmoid(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_silu(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_silu(a0, a1, &r.v0); return r; }
static wick_error *go_wick_silu_inplace(wick_context a0, wick_tensor a1) { return wick_silu_inplace(a0, a1); }
static gives_tensor go_wick_gelu(wick_context a0, wick_tensor a1, _Bool a2) { gives_tensor r = {0}; r.error = wick_gelu(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_gelu_inplace(wick_context a0, wick_tensor a1, _Bool a2) { return wick_gelu_inplace(a0, a1, a2); }
static gives_tensor go_wick_softmax(wick_context a0, wick_tensor a1, int64_t a2, wick_dtype a3) { gives_tensor r = {0}; r.error = wick_softmax(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_log_softmax(wick_context a0, wick_tensor a1, int64_t a2, wick_dtype a3) { gives_tensor r = {0}; r.error = wick_log_softmax(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_add(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_add(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_add_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_add_inplace(a0, a1, a2); }
static gives_tensor go_wick_sub(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_sub(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_sub_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_sub_inplace(a0, a1, a2); }
static gives_tensor go_wick_add_scaled(wick_context a0, wick_operand a1, wick_operand a2, wick_number a3) { gives_tensor r = {0}; r.error = wick_add_scaled(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_add_scaled_inplace(wick_context a0, wick_tensor a1, wick_operand a2, wick_number a3) { return wick_add_scaled_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_sub_scaled(wick_context a0, wick_operand a1, wick_operand a2, wick_number a3) { gives_tensor r = {0}; r.error = wick_sub_scaled(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_sub_scaled_inplace(wick_context a0, wick_tensor a1, wick_operand a2, wick_number a3) { return wick_sub_scaled_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_mul(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_mul(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_mul_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_mul_inplace(a0, a1, a2); }
static gives_tensor go_wick_div(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_div(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_div_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_div_inplace(a0, a1, a2); }
static gives_tensor go_wick_div_trunc(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_div_trunc(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_div_trunc_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_div_trunc_inplace(a0, a1, a2); }
static gives_tensor go_wick_div_floor(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_div_floor(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_div_floor_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_div_floor_inplace(a0, a1, a2); }
static gives_tensor go_wick_remainder(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_remainder(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_remainder_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_remainder_inplace(a0, a1, a2); }
static gives_tensor go_wick_fmod(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_fmod(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_fmod_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_fmod_inplace(a0, a1, a2); }
static gives_tensor go_wick_pow(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_pow(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_pow_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_pow_inplace(a0, a1, a2); }
static gives_tensor go_wick_atan2(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_atan2(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_atan2_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_atan2_inplace(a0, a1, a2); }
static gives_tensor go_wick_maximum(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_maximum(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_minimum(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_minimum(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_addcmul(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_number a4) { gives_tensor r = {0}; r.error = wick_addcmul(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_addcmul_inplace(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_number a4) { return wick_addcmul_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_addcdiv(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_number a4) { gives_tensor r = {0}; r.error = wick_addcdiv(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_addcdiv_inplace(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_number a4) { return wick_addcdiv_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_lerp(wick_context a0, wick_tensor a1, wick_tensor a2, wick_operand a3) { gives_tensor r = {0}; r.error = wick_lerp(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_lerp_inplace(wick_context a0, wick_tensor a1, wick_tensor a2, wick_operand a3) { return wick_lerp_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_clamp(wick_context a0, wick_tensor a1, wick_operand a2, wick_operand a3) { gives_tensor r = {0}; r.error = wick_clamp(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_clamp_inplace(wick_context a0, wick_tensor a1, wick_operand a2, wick_operand a3) { return wick_clamp_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_gcd(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_gcd(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_gcd_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_gcd_inplace(a0, a1, a2); }
static gives_tensor go_wick_lcm(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_lcm(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_lcm_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_lcm_inplace(a0, a1, a2); }
static wick_error *go_wick_set_requires_grad(wick_tensor a0, _Bool a1) { return wick_set_requires_grad(a0, a1); }
static gives_tensor go_wick_detach(wick_tensor a0) { gives_tensor r = {0}; r.error = wick_detach(a0, &r.v0); return r; }
static gives_tensor go_wick_grad(wick_tensor a0) { gives_tensor r = {0}; r.error = wick_grad(a0, &r.v0); return r; }
static wick_error *go_wick_set_grad(wick_tensor a0, wick_tensor a1) { return wick_set_grad(a0, a1); }
static wick_error *go_wick_backward(wick_context a0, const wick_tensor *a1, const wick_tensor *a2, int64_t a3, const wick_tensor *a4, int64_t a5, wick_backward_flags a6) { return wick_backward(a0, a1, a2, a3, a4, a5, a6); }
static wick_error *go_wick_gradients(wick_context a0, const wick_tensor *a1, const wick_tensor *a2, int64_t a3, const wick_tensor *a4, int64_t a5, wick_backward_flags a6, wick_tensor *a7) { return wick_gradients(a0, a1, a2, a3, a4, a5, a6, a7); }
static gives_tensor go_wick_clip_grad_norm(const wick_tensor *a0, int64_t a1, double a2, double a3) { gives_tensor r = {0}; r.error = wick_clip_grad_norm(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_clip_grad_value(const wick_tensor *a0, int64_t a1, double a2) { return wick_clip_grad_value(a0, a1, a2); }
static gives_context go_wick_context_new(void) { gives_context r = {0}; r.error = wick_context_new(&r.v0); return r; }
static gives_context go_wick_context_copy(wick_context a0) { gives_context r = {0}; r.error = wick_context_copy(a0, &r.v0); return r; }
static wick_error *go_wick_context_set_grad(wick_context a0, _Bool a1) { return wick_context_set_grad(a0, a1); }
static gives_bool go_wick_context_grad(wick_context a0) { gives_bool r = {0}; r.error = wick_context_grad(a0, &r.v0); return r; }
static wick_error *go_wick_context_set_inference(wick_context a0, _Bool a1) { return wick_context_set_inference(a0, a1); }
static gives_bool go_wick_context_inference(wick_context a0) { gives_bool r = {0}; r.error = wick_context_inference(a0, &r.v0); return r; }
static wick_error *go_wick_context_set_device(wick_context a0, wick_device a1) { return wick_context_set_device(a0, a1); }
static gives_device go_wick_context_device(wick_context a0) { gives_device r = {0}; r.error = wick_context_device(a0, &r.v0); return r; }
static wick_error *go_wick_context_set_autocast(wick_context a0, wick_device a1, wick_dtype a2) { return wick_context_set_autocast(a0, a1, a2); }
static gives_dtype go_wick_context_autocast(wick_context a0, wick_device a1) { gives_dtype r = {0}; r.error = wick_context_autocast(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_full(wick_context a0, const int64_t *a1, int64_t a2, wick_number a3, wick_dtype a4, wick_device a5) { gives_tensor r = {0}; r.error = wick_full(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_zeros(wick_context a0, const int64_t *a1, int64_t a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_zeros(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_full_like(wick_context a0, wick_tensor a1, wick_number a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_full_like(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_arange(wick_context a0, wick_number a1, wick_number a2, wick_number a3, wick_dtype a4, wick_device a5) { gives_tensor r = {0}; r.error = wick_arange(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_linspace(wick_context a0, double a1, double a2, int64_t a3, wick_dtype a4, wick_device a5) { gives_tensor r = {0}; r.error = wick_linspace(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_eye(wick_context a0, int64_t a1, int64_t a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_eye(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_int32_t go_wick_device_count(wick_device a0) { gives_int32_t r = {0}; r.error = wick_device_count(a0, &r.v0); return r; }
static wick_error *go_wick_device_require(wick_device a0) { return wick_device_require(a0); }
static gives_const_char_p go_wick_device_name(wick_device a0) { gives_const_char_p r = {0}; r.error = wick_device_name(a0, &r.v0); return r; }
static gives_const_char_p go_wick_device_architecture(wick_device a0) { gives_const_char_p r = {0}; r.error = wick_device_architecture(a0, &r.v0); return r; }
static gives_int64_t go_wick_device_memory(wick_device a0) { gives_int64_t r = {0}; r.error = wick_device_memory(a0, &r.v0); return r; }
static gives_int64_t go_wick_device_free_memory(wick_device a0) { gives_int64_t r = {0}; r.error = wick_device_free_memory(a0, &r.v0); return r; }
static wick_error *go_wick_device_synchronize(wick_device a0) { return wick_device_synchronize(a0); }
static wick_error *go_wick_set_thread_count(int32_t a0) { return wick_set_thread_count(a0); }
static gives_int32_t go_wick_thread_count(void) { gives_int32_t r = {0}; r.error = wick_thread_count(&r.v0); return r; }
static wick_error *go_wick_set_fusion(wick_fusion a0) { return wick_set_fusion(a0); }
static wick_error *go_wick_set_tf32(wick_tf32 a0) { return wick_set_tf32(a0); }
static gives_tf32 go_wick_get_tf32(void) { gives_tf32 r = {0}; r.error = wick_get_tf32(&r.v0); return r; }
static wick_error *go_wick_set_minidump_directory(const char *a0) { return wick_set_minidump_directory(a0); }
static wick_error *go_wick_write_minidump(const char *a0) { return wick_write_minidump(a0); }
static wick_error *go_wick_set_trace_file(const char *a0) { return wick_set_trace_file(a0); }
static gives_dictionary go_wick_dictionary_new(void) { gives_dictionary r = {0}; r.error = wick_dictionary_new(&r.v0); return r; }
static wick_error *go_wick_dictionary_put(wick_dictionary a0, const char *a1, wick_tensor a2) { return wick_dictionary_put(a0, a1, a2); }
static gives_tensor go_wick_dictionary_get(wick_dictionary a0, const char *a1) { gives_tensor r = {0}; r.error = wick_dictionary_get(a0, a1, &r.v0); return r; }
static gives_int64_t go_wick_dictionary_count(wick_dictionary a0) { gives_int64_t r = {0}; r.error = wick_dictionary_count(a0, &r.v0); return r; }
static gives_const_char_p go_wick_dictionary_name(wick_dictionary a0, int64_t a1) { gives_const_char_p r = {0}; r.error = wick_dictionary_name(a0, a1, &r.v0); return r; }
static wick_error *go_wick_dictionary_put_text(wick_dictionary a0, const char *a1, const char *a2) { return wick_dictionary_put_text(a0, a1, a2); }
static gives_int64_t go_wick_dictionary_text_count(wick_dictionary a0) { gives_int64_t r = {0}; r.error = wick_dictionary_text_count(a0, &r.v0); return r; }
static gives_const_char_p_const_char_p go_wick_dictionary_text(wick_dictionary a0, int64_t a1) { gives_const_char_p_const_char_p r = {0}; r.error = wick_dictionary_text(a0, a1, &r.v0, &r.v1); return r; }
static wick_error *go_wick_dictionary_restore(wick_dictionary a0, wick_dictionary a1) { return wick_dictionary_restore(a0, a1); }
static gives_group go_wick_group_join(double a0) { gives_group r = {0}; r.error = wick_group_join(a0, &r.v0); return r; }
static wick_error *go_wick_group_leave(wick_group a0) { return wick_group_leave(a0); }
static gives_int32_t go_wick_group_rank(wick_group a0) { gives_int32_t r = {0}; r.error = wick_group_rank(a0, &r.v0); return r; }
static gives_int32_t go_wick_group_size(wick_group a0) { gives_int32_t r = {0}; r.error = wick_group_size(a0, &r.v0); return r; }
static gives_int32_t go_wick_group_local_rank(wick_group a0) { gives_int32_t r = {0}; r.error = wick_group_local_rank(a0, &r.v0); return r; }
static wick_error *go_wick_group_barrier(wick_group a0) { return wick_group_barrier(a0); }
static wick_error *go_wick_group_broadcast(wick_context a0, wick_group a1, wick_tensor a2, int32_t a3) { return wick_group_broadcast(a0, a1, a2, a3); }
static wick_error *go_wick_group_all_reduce(wick_context a0, wick_group a1, wick_tensor a2, wick_combination a3) { return wick_group_all_reduce(a0, a1, a2, a3); }
static gives_tensor go_wick_group_all_gather(wick_context a0, wick_group a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_group_all_gather(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_group_reduce_scatter(wick_context a0, wick_group a1, wick_tensor a2, wick_combination a3) { gives_tensor r = {0}; r.error = wick_group_reduce_scatter(a0, a1, a2, a3, &r.v0); return r; }
static gives_replica go_wick_group_replicate(wick_context a0, wick_group a1, const wick_tensor *a2, int64_t a3, int64_t a4) { gives_replica r = {0}; r.error = wick_group_replicate(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_replica_set_exchange(wick_replica a0, _Bool a1) { return wick_replica_set_exchange(a0, a1); }
static gives_void_p go_wick_dlpack_export(wick_context a0, wick_tensor a1, int64_t a2) { gives_void_p r = {0}; r.error = wick_dlpack_export(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_dlpack_import(wick_context a0, void *a1) { gives_tensor r = {0}; r.error = wick_dlpack_import(a0, a1, &r.v0); return r; }
static gives_int64_t go_wick_dlpack_stream(wick_context a0, wick_device a1) { gives_int64_t r = {0}; r.error = wick_dlpack_stream(a0, a1, &r.v0); return r; }
static void go_wick_dlpack_delete(void *a0) { wick_dlpack_delete(a0); }
static gives_tensor go_wick_copysign(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_copysign(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_copysign_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_copysign_inplace(a0, a1, a2); }
static gives_tensor go_wick_signbit(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_signbit(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_nan_to_num(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3, wick_number a4) { gives_tensor r = {0}; r.error = wick_nan_to_num(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_nan_to_num_inplace(wick_context a0, wick_tensor a1, wick_number a2, wick_number a3, wick_number a4) { return wick_nan_to_num_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_nextafter(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_nextafter(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_nextafter_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_nextafter_inplace(a0, a1, a2); }
static gives_tensor_tensor go_wick_frexp(wick_context a0, wick_tensor a1) { gives_tensor_tensor r = {0}; r.error = wick_frexp(a0, a1, &r.v0, &r.v1); return r; }
static gives_tensor go_wick_ldexp(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_ldexp(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_ldexp_inplace(wick_context a0, wick_tensor a1, wick_tensor a2) { return wick_ldexp_inplace(a0, a1, a2); }
static gives_tensor go_wick_heaviside(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_heaviside(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_heaviside_inplace(wick_context a0, wick_tensor a1, wick_tensor a2) { return wick_heaviside_inplace(a0, a1, a2); }
static gives_tensor go_wick_hypot(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_hypot(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_logaddexp(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_logaddexp(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_logaddexp2(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_logaddexp2(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_xlogy(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_xlogy(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_xlogy_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_xlogy_inplace(a0, a1, a2); }
static gives_tensor go_wick_xlog1py(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_xlog1py(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_entr(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_entr(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_sinc(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sinc(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sinc_inplace(wick_context a0, wick_tensor a1) { return wick_sinc_inplace(a0, a1); }
static gives_tensor_info go_wick_describe(wick_tensor a0) { gives_tensor_info r = {0}; r.error = wick_describe(a0, &r.v0); return r; }
static gives_int64_t go_wick_shape(wick_tensor a0, int64_t *a1, int64_t a2) { gives_int64_t r = {0}; r.error = wick_shape(a0, a1, a2, &r.v0); return r; }
static gives_int64_t go_wick_strides(wick_tensor a0, int64_t *a1, int64_t a2) { gives_int64_t r = {0}; r.error = wick_strides(a0, a1, a2, &r.v0); return r; }
static gives_int64_t go_wick_dtype_size(wick_dtype a0) { gives_int64_t r = {0}; r.error = wick_dtype_size(a0, &r.v0); return r; }
static gives_dtype go_wick_result_type(wick_operand a0, wick_operand a1) { gives_dtype r = {0}; r.error = wick_result_type(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_from_data(wick_context a0, char *a1, int64_t a2, const int64_t *a3, int64_t a4, wick_dtype a5, wick_device a6) { gives_tensor r = {0}; r.error = wick_from_data(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_wrap(char *a0, int64_t a1, const int64_t *a2, int64_t a3, wick_dtype a4, _Bool a5, wick_deleter a6, uintptr_t a7) { gives_tensor r = {0}; r.error = wick_wrap(a0, a1, a2, a3, a4, a5, a6, (void *)a7, &r.v0); return r; }
static wick_error *go_wick_read(wick_tensor a0, char *a1, int64_t a2) { return wick_read(a0, a1, a2); }
static wick_error *go_wick_read_typed(wick_tensor a0, wick_dtype a1, char *a2, int64_t a3) { return wick_read_typed(a0, a1, a2, a3); }
static gives_void_p go_wick_data_pointer(wick_tensor a0) { gives_void_p r = {0}; r.error = wick_data_pointer(a0, &r.v0); return r; }
static gives_void_p go_wick_borrow_data(wick_tensor a0) { gives_void_p r = {0}; r.error = wick_borrow_data(a0, &r.v0); return r; }
static gives_tensor go_wick_to(wick_context a0, wick_tensor a1, wick_dtype a2, wick_device a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_to(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_clone(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_clone(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_contiguous(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_contiguous(a0, a1, &r.v0); return r; }
static wick_error *go_wick_copy_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_copy_inplace(a0, a1, a2); }
static wick_error *go_wick_function_record(wick_context a0, const char *a1, const wick_tensor *a2, int64_t a3, const wick_tensor *a4, int64_t a5, const wick_tensor *a6, int64_t a7, wick_derivative a8, wick_deleter a9, uintptr_t a10, wick_tensor *a11) { return wick_function_record(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, (void *)a10, a11); }
static wick_error *go_wick_function_record_marked(wick_context a0, const char *a1, const wick_tensor *a2, int64_t a3, const wick_tensor *a4, const wick_bool *a5, const wick_bool *a6, int64_t a7, const wick_tensor *a8, int64_t a9, wick_function_flags a10, wick_derivative a11, wick_deleter a12, uintptr_t a13, wick_tensor *a14) { return wick_function_record_marked(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, (void *)a13, a14); }
static gives_int64_t go_wick_add_hook(wick_tensor a0, wick_hook a1, wick_deleter a2, uintptr_t a3) { gives_int64_t r = {0}; r.error = wick_add_hook(a0, a1, a2, (void *)a3, &r.v0); return r; }
static wick_error *go_wick_remove_hook(wick_tensor a0, int64_t a1) { return wick_remove_hook(a0, a1); }
static wick_error *go_wick_retain_grad(wick_tensor a0) { return wick_retain_grad(a0); }
static gives_bool go_wick_retains_grad(wick_tensor a0) { gives_bool r = {0}; r.error = wick_retains_grad(a0, &r.v0); return r; }
static gives_tensor go_wick_index(wick_context a0, wick_tensor a1, const wick_subscript *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_index(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_index_put_inplace(wick_context a0, wick_tensor a1, const wick_subscript *a2, int64_t a3, wick_operand a4, _Bool a5) { return wick_index_put_inplace(a0, a1, a2, a3, a4, a5); }
static gives_tensor go_wick_index_select(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3) { gives_tensor r = {0}; r.error = wick_index_select(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_gather(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3) { gives_tensor r = {0}; r.error = wick_gather(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_one_hot(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_one_hot(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_scatter(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_operand a4, _Bool a5) { gives_tensor r = {0}; r.error = wick_scatter(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static wick_error *go_wick_scatter_inplace(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_operand a4, _Bool a5) { return wick_scatter_inplace(a0, a1, a2, a3, a4, a5); }
static gives_tensor go_wick_nonzero(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_nonzero(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_index_copy(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_tensor a4) { gives_tensor r = {0}; r.error = wick_index_copy(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_index_copy_inplace(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_tensor a4) { return wick_index_copy_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_index_add(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_tensor a4) { gives_tensor r = {0}; r.error = wick_index_add(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_index_add_inplace(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_tensor a4) { return wick_index_add_inplace(a0, a1, a2, a3, a4); }
static gives_tensor go_wick_masked_select(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_masked_select(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_masked_scatter(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3) { gives_tensor r = {0}; r.error = wick_masked_scatter(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_masked_scatter_inplace(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3) { return wick_masked_scatter_inplace(a0, a1, a2, a3); }
static int64_t go_wick_signature_count(void) { return wick_signature_count(); }
static gives_signature go_wick_signature_at(int64_t a0) { gives_signature r = {0}; r.error = wick_signature_at(a0, &r.v0); return r; }
static gives_signature go_wick_signature_find(const char *a0) { gives_signature r = {0}; r.error = wick_signature_find(a0, &r.v0); return r; }
static wick_error *go_wick_invoke(const char *a0, const wick_value *a1, int64_t a2, wick_value *a3) { return wick_invoke(a0, a1, a2, a3); }
static wick_error *go_wick_invoke_batch(const char *a0, const wick_value *a1, int64_t a2, int64_t *a3) { return wick_invoke_batch(a0, a1, a2, a3); }
static gives_tensor go_wick_parameter_uniform(wick_context a0, const int64_t *a1, int64_t a2, int64_t a3, wick_dtype a4, wick_device a5, wick_generator a6) { gives_tensor r = {0}; r.error = wick_parameter_uniform(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_parameter_normal(wick_context a0, const int64_t *a1, int64_t a2, double a3, wick_dtype a4, wick_device a5, wick_generator a6) { gives_tensor r = {0}; r.error = wick_parameter_normal(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_device go_wick_device_best(void) { gives_device r = {0}; r.error = wick_device_best(&r.v0); return r; }
static gives_lbfgs go_wick_lbfgs_new(const wick_tensor *a0, int64_t a1, double a2, int64_t a3, int64_t a4, double a5, double a6, int64_t a7) { gives_lbfgs r = {0}; r.error = wick_lbfgs_new(a0, a1, a2, a3, a4, a5, a6, a7, &r.v0); return r; }
static wick_error *go_wick_lbfgs_set_rate(wick_lbfgs a0, double a1) { return wick_lbfgs_set_rate(a0, a1); }
static gives_bool go_wick_lbfgs_advance(wick_context a0, wick_lbfgs a1, double a2, int64_t a3) { gives_bool r = {0}; r.error = wick_lbfgs_advance(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_tensordot(wick_context a0, wick_tensor a1, wick_tensor a2, const int64_t *a3, const int64_t *a4, int64_t a5) { gives_tensor r = {0}; r.error = wick_tensordot(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_multi_dot(wick_context a0, const wick_tensor *a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_multi_dot(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_matrix_power(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_matrix_power(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_matrix_exp(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_matrix_exp(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_matrix_norm(wick_context a0, wick_tensor a1, double a2, int64_t a3, int64_t a4, _Bool a5) { gives_tensor r = {0}; r.error = wick_matrix_norm(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_nuclear_norm(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_nuclear_norm(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_cdist(wick_context a0, wick_tensor a1, wick_tensor a2, double a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_cdist(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_eq(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_eq(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_eq_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_eq_inplace(a0, a1, a2); }
static gives_tensor go_wick_ne(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_ne(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_ne_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_ne_inplace(a0, a1, a2); }
static gives_tensor go_wick_lt(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_lt(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_lt_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_lt_inplace(a0, a1, a2); }
static gives_tensor go_wick_le(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_le(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_le_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_le_inplace(a0, a1, a2); }
static gives_tensor go_wick_gt(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_gt(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_gt_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_gt_inplace(a0, a1, a2); }
static gives_tensor go_wick_ge(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_ge(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_ge_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_ge_inplace(a0, a1, a2); }
static gives_tensor go_wick_isnan(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_isnan(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_isinf(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_isinf(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_isfinite(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_isfinite(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_logical_not(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_logical_not(a0, a1, &r.v0); return r; }
static wick_error *go_wick_logical_not_inplace(wick_context a0, wick_tensor a1) { return wick_logical_not_inplace(a0, a1); }
static gives_tensor go_wick_logical_and(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_logical_and(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_logical_and_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_logical_and_inplace(a0, a1, a2); }
static gives_tensor go_wick_logical_or(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_logical_or(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_logical_or_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_logical_or_inplace(a0, a1, a2); }
static gives_tensor go_wick_logical_xor(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_logical_xor(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_logical_xor_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_logical_xor_inplace(a0, a1, a2); }
static gives_tensor go_wick_bitwise_not(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bitwise_not(a0, a1, &r.v0); return r; }
static wick_error *go_wick_bitwise_not_inplace(wick_context a0, wick_tensor a1) { return wick_bitwise_not_inplace(a0, a1); }
static gives_tensor go_wick_bitwise_and(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_bitwise_and(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_bitwise_and_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_bitwise_and_inplace(a0, a1, a2); }
static gives_tensor go_wick_bitwise_or(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_bitwise_or(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_bitwise_or_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_bitwise_or_inplace(a0, a1, a2); }
static gives_tensor go_wick_bitwise_xor(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_bitwise_xor(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_bitwise_xor_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_bitwise_xor_inplace(a0, a1, a2); }
static gives_tensor go_wick_masked_fill(wick_context a0, wick_tensor a1, wick_tensor a2, wick_operand a3) { gives_tensor r = {0}; r.error = wick_masked_fill(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_masked_fill_inplace(wick_context a0, wick_tensor a1, wick_tensor a2, wick_operand a3) { return wick_masked_fill_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_where(wick_context a0, wick_tensor a1, wick_operand a2, wick_operand a3) { gives_tensor r = {0}; r.error = wick_where(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_isclose(wick_context a0, wick_tensor a1, wick_tensor a2, double a3, double a4, _Bool a5) { gives_tensor r = {0}; r.error = wick_isclose(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_bitwise_left_shift(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_bitwise_left_shift(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_bitwise_left_shift_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_bitwise_left_shift_inplace(a0, a1, a2); }
static gives_tensor go_wick_bitwise_right_shift(wick_context a0, wick_operand a1, wick_operand a2) { gives_tensor r = {0}; r.error = wick_bitwise_right_shift(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_bitwise_right_shift_inplace(wick_context a0, wick_tensor a1, wick_operand a2) { return wick_bitwise_right_shift_inplace(a0, a1, a2); }
static gives_tensor go_wick_nll_loss(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_reduction a4, int64_t a5) { gives_tensor r = {0}; r.error = wick_nll_loss(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_cross_entropy(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_reduction a4, int64_t a5, double a6) { gives_tensor r = {0}; r.error = wick_cross_entropy(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_binary_cross_entropy_with_logits(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, wick_reduction a5) { gives_tensor r = {0}; r.error = wick_binary_cross_entropy_with_logits(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_mse_loss(wick_context a0, wick_tensor a1, wick_tensor a2, wick_reduction a3) { gives_tensor r = {0}; r.error = wick_mse_loss(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_l1_loss(wick_context a0, wick_tensor a1, wick_tensor a2, wick_reduction a3) { gives_tensor r = {0}; r.error = wick_l1_loss(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_huber_loss(wick_context a0, wick_tensor a1, wick_tensor a2, double a3, wick_reduction a4) { gives_tensor r = {0}; r.error = wick_huber_loss(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_ctc_loss(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, int64_t a5, _Bool a6, wick_reduction a7) { gives_tensor r = {0}; r.error = wick_ctc_loss(a0, a1, a2, a3, a4, a5, a6, a7, &r.v0); return r; }
static gives_tensor go_wick_matmul(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_matmul(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_linear(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3) { gives_tensor r = {0}; r.error = wick_linear(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_einsum(wick_context a0, const char *a1, const wick_tensor *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_einsum(a0, a1, a2, a3, &r.v0); return r; }
static gives_int64_t go_wick_device_statistic(wick_device a0, const char *a1) { gives_int64_t r = {0}; r.error = wick_device_statistic(a0, a1, &r.v0); return r; }
static wick_error *go_wick_device_reset_peaks(wick_device a0) { return wick_device_reset_peaks(a0); }
static wick_error *go_wick_device_empty_cache(wick_device a0) { return wick_device_empty_cache(a0); }
static wick_error *go_wick_device_set_memory_limit(wick_device a0, int64_t a1) { return wick_device_set_memory_limit(a0, a1); }
static wick_error *go_wick_set_collector(wick_collector a0, uintptr_t a1) { return wick_set_collector(a0, (void *)a1); }
static gives_tensor go_wick_batch_norm(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, wick_tensor a5, _Bool a6, double a7, double a8) { gives_tensor r = {0}; r.error = wick_batch_norm(a0, a1, a2, a3, a4, a5, a6, a7, a8, &r.v0); return r; }
static gives_tensor go_wick_instance_norm(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, wick_tensor a5, _Bool a6, double a7, double a8) { gives_tensor r = {0}; r.error = wick_instance_norm(a0, a1, a2, a3, a4, a5, a6, a7, a8, &r.v0); return r; }
static gives_tensor go_wick_group_norm(wick_context a0, wick_tensor a1, int64_t a2, wick_tensor a3, wick_tensor a4, double a5) { gives_tensor r = {0}; r.error = wick_group_norm(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_layer_norm(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, wick_tensor a4, wick_tensor a5, double a6) { gives_tensor r = {0}; r.error = wick_layer_norm(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_number go_wick_number_real(double a0) { gives_number r = {0}; r.error = wick_number_real(a0, &r.v0); return r; }
static gives_number go_wick_number_integer(int64_t a0) { gives_number r = {0}; r.error = wick_number_integer(a0, &r.v0); return r; }
static gives_number go_wick_number_bool(_Bool a0) { gives_number r = {0}; r.error = wick_number_bool(a0, &r.v0); return r; }
static gives_dtype_double_int64_t go_wick_item(wick_operand a0) { gives_dtype_double_int64_t r = {0}; r.error = wick_item(a0, &r.v0, &r.v1, &r.v2); return r; }
static gives_optimizer go_wick_sgd_new(const wick_tensor *a0, int64_t a1, double a2, double a3, double a4, _Bool a5) { gives_optimizer r = {0}; r.error = wick_sgd_new(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_optimizer go_wick_adamw_new(const wick_tensor *a0, int64_t a1, double a2, double a3, double a4, double a5, double a6) { gives_optimizer r = {0}; r.error = wick_adamw_new(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static wick_error *go_wick_optimizer_step(wick_context a0, wick_optimizer a1) { return wick_optimizer_step(a0, a1); }
static wick_error *go_wick_optimizer_zero_grad(wick_optimizer a0) { return wick_optimizer_zero_grad(a0); }
static wick_error *go_wick_optimizer_set_rate(wick_optimizer a0, double a1) { return wick_optimizer_set_rate(a0, a1); }
static gives_double go_wick_optimizer_rate(wick_optimizer a0) { gives_double r = {0}; r.error = wick_optimizer_rate(a0, &r.v0); return r; }
static gives_dictionary go_wick_optimizer_state(wick_optimizer a0) { gives_dictionary r = {0}; r.error = wick_optimizer_state(a0, &r.v0); return r; }
static wick_error *go_wick_optimizer_restore(wick_optimizer a0, wick_dictionary a1) { return wick_optimizer_restore(a0, a1); }
static gives_tensor_tensor go_wick_sort(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3) { gives_tensor_tensor r = {0}; r.error = wick_sort(a0, a1, a2, a3, &r.v0, &r.v1); return r; }
static gives_tensor_tensor go_wick_topk(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, _Bool a4) { gives_tensor_tensor r = {0}; r.error = wick_topk(a0, a1, a2, a3, a4, &r.v0, &r.v1); return r; }
static gives_tensor go_wick_cumsum(wick_context a0, wick_tensor a1, int64_t a2, wick_dtype a3) { gives_tensor r = {0}; r.error = wick_cumsum(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_cumprod(wick_context a0, wick_tensor a1, int64_t a2, wick_dtype a3) { gives_tensor r = {0}; r.error = wick_cumprod(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor_tensor go_wick_cummax(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor_tensor r = {0}; r.error = wick_cummax(a0, a1, a2, &r.v0, &r.v1); return r; }
static gives_tensor_tensor go_wick_cummin(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor_tensor r = {0}; r.error = wick_cummin(a0, a1, a2, &r.v0, &r.v1); return r; }
static gives_tensor go_wick_logcumsumexp(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_logcumsumexp(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_searchsorted(wick_context a0, wick_tensor a1, wick_operand a2, _Bool a3) { gives_tensor r = {0}; r.error = wick_searchsorted(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_isin(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_isin(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_unique(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3, wick_tensor *a4, wick_tensor *a5) { gives_tensor r = {0}; r.error = wick_unique(a0, a1, a2, a3, &r.v0, a4, a5); return r; }
static wick_error *go_wick_manual_seed(uint64_t a0) { return wick_manual_seed(a0); }
static wick_error *go_wick_device_manual_seed(wick_device a0, uint64_t a1) { return wick_device_manual_seed(a0, a1); }
static gives_generator go_wick_generator_new(uint64_t a0) { gives_generator r = {0}; r.error = wick_generator_new(a0, &r.v0); return r; }
static gives_generator go_wick_generator_default(wick_device a0) { gives_generator r = {0}; r.error = wick_generator_default(a0, &r.v0); return r; }
static wick_error *go_wick_generator_seed(wick_generator a0, uint64_t a1) { return wick_generator_seed(a0, a1); }
static gives_uint64_t go_wick_generator_initial_seed(wick_generator a0) { gives_uint64_t r = {0}; r.error = wick_generator_initial_seed(a0, &r.v0); return r; }
static gives_tensor go_wick_generator_state(wick_generator a0) { gives_tensor r = {0}; r.error = wick_generator_state(a0, &r.v0); return r; }
static wick_error *go_wick_generator_restore(wick_generator a0, wick_tensor a1) { return wick_generator_restore(a0, a1); }
static wick_error *go_wick_uniform_inplace(wick_context a0, wick_tensor a1, double a2, double a3, wick_generator a4) { return wick_uniform_inplace(a0, a1, a2, a3, a4); }
static wick_error *go_wick_normal_inplace(wick_context a0, wick_tensor a1, double a2, double a3, wick_generator a4) { return wick_normal_inplace(a0, a1, a2, a3, a4); }
static wick_error *go_wick_randint_inplace(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, wick_generator a4) { return wick_randint_inplace(a0, a1, a2, a3, a4); }
static wick_error *go_wick_bernoulli_inplace(wick_context a0, wick_tensor a1, double a2, wick_generator a3) { return wick_bernoulli_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_randperm(wick_context a0, int64_t a1, wick_dtype a2, wick_device a3, wick_generator a4) { gives_tensor r = {0}; r.error = wick_randperm(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_dropout(wick_context a0, wick_tensor a1, double a2, wick_generator a3) { gives_tensor r = {0}; r.error = wick_dropout(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_channel_dropout(wick_context a0, wick_tensor a1, double a2, wick_generator a3) { gives_tensor r = {0}; r.error = wick_channel_dropout(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_multinomial(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3, wick_generator a4) { gives_tensor r = {0}; r.error = wick_multinomial(a0, a1, a2, a3, a4, &r.v0); return r; }
static wick_error *go_wick_geometric_inplace(wick_context a0, wick_tensor a1, double a2, wick_generator a3) { return wick_geometric_inplace(a0, a1, a2, a3); }
static wick_error *go_wick_truncated_normal_inplace(wick_context a0, wick_tensor a1, double a2, double a3, double a4, double a5, wick_generator a6) { return wick_truncated_normal_inplace(a0, a1, a2, a3, a4, a5, a6); }
static wick_error *go_wick_orthogonal_inplace(wick_context a0, wick_tensor a1, double a2, wick_generator a3) { return wick_orthogonal_inplace(a0, a1, a2, a3); }
static gives_tensor go_wick_poisson(wick_context a0, wick_tensor a1, wick_generator a2) { gives_tensor r = {0}; r.error = wick_poisson(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_binomial(wick_context a0, wick_tensor a1, wick_tensor a2, wick_generator a3) { gives_tensor r = {0}; r.error = wick_binomial(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_standard_gamma(wick_context a0, wick_tensor a1, wick_generator a2) { gives_tensor r = {0}; r.error = wick_standard_gamma(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_dirichlet(wick_context a0, wick_tensor a1, wick_generator a2) { gives_tensor r = {0}; r.error = wick_dirichlet(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_sum(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, wick_dtype a5) { gives_tensor r = {0}; r.error = wick_sum(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_mean(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, wick_dtype a5) { gives_tensor r = {0}; r.error = wick_mean(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_prod(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, wick_dtype a5) { gives_tensor r = {0}; r.error = wick_prod(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_amax(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_amax(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_amin(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_amin(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_any(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_any(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_all(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_all(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_var(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, double a5) { gives_tensor r = {0}; r.error = wick_var(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_std(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, double a5) { gives_tensor r = {0}; r.error = wick_std(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_logsumexp(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_logsumexp(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_norm(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4, double a5) { gives_tensor r = {0}; r.error = wick_norm(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_argmax(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_argmax(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_argmin(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_argmin(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor_tensor go_wick_max(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3) { gives_tensor_tensor r = {0}; r.error = wick_max(a0, a1, a2, a3, &r.v0, &r.v1); return r; }
static gives_tensor_tensor go_wick_min(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3) { gives_tensor_tensor r = {0}; r.error = wick_min(a0, a1, a2, a3, &r.v0, &r.v1); return r; }
static gives_replay go_wick_replay_new(wick_device a0, int64_t a1, wick_step a2, wick_deleter a3, uintptr_t a4) { gives_replay r = {0}; r.error = wick_replay_new(a0, a1, a2, a3, (void *)a4, &r.v0); return r; }
static wick_error *go_wick_replay_run(wick_context a0, wick_replay a1, wick_tensor *a2, int64_t a3) { return wick_replay_run(a0, a1, a2, a3); }
static gives_int64_t go_wick_replay_result_count(wick_replay a0) { gives_int64_t r = {0}; r.error = wick_replay_result_count(a0, &r.v0); return r; }
static gives_int64_t go_wick_replay_launches(wick_replay a0) { gives_int64_t r = {0}; r.error = wick_replay_launches(a0, &r.v0); return r; }
static gives_report_findings go_wick_report(wick_report_flags a0, const char *a1, const char *a2, wick_report_reader a3, uintptr_t a4) { gives_report_findings r = {0}; r.error = wick_report(a0, a1, a2, a3, (void *)a4, &r.v0); return r; }
static wick_error *go_wick_safetensors_save(wick_dictionary a0, const char *a1) { return wick_safetensors_save(a0, a1); }
static gives_dictionary go_wick_safetensors_load(wick_context a0, const char *a1, wick_device a2) { gives_dictionary r = {0}; r.error = wick_safetensors_load(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_embedding(wick_context a0, wick_tensor a1, wick_tensor a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_embedding(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_attention(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, _Bool a5, double a6, double a7, wick_generator a8) { gives_tensor r = {0}; r.error = wick_attention(a0, a1, a2, a3, a4, a5, a6, a7, a8, &r.v0); return r; }
static gives_tensor_tensor go_wick_recurrent(wick_context a0, wick_cell a1, wick_tensor a2, wick_tensor a3, wick_tensor a4, wick_tensor a5, wick_tensor a6, wick_tensor a7, wick_tensor a8, _Bool a9) { gives_tensor_tensor r = {0}; r.error = wick_recurrent(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, &r.v0, &r.v1); return r; }
static wick_error *go_wick_set_setting(const char *a0, const char *a1) { return wick_set_setting(a0, a1); }
static gives_const_char_p go_wick_get_setting(const char *a0) { gives_const_char_p r = {0}; r.error = wick_get_setting(a0, &r.v0); return r; }
static gives_const_char_p_const_char_p go_wick_module_loading(wick_device a0) { gives_const_char_p_const_char_p r = {0}; r.error = wick_module_loading(a0, &r.v0, &r.v1); return r; }
static wick_error *go_wick_set_logger(wick_logger a0, uintptr_t a1, wick_log_level a2) { return wick_set_logger(a0, (void *)a1, a2); }
static gives_tensor go_wick_conv(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, const int64_t *a4, const int64_t *a5, const int64_t *a6, int64_t a7, int64_t a8) { gives_tensor r = {0}; r.error = wick_conv(a0, a1, a2, a3, a4, a5, a6, a7, a8, &r.v0); return r; }
static gives_tensor go_wick_conv_transpose(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3, const int64_t *a4, const int64_t *a5, const int64_t *a6, const int64_t *a7, int64_t a8, int64_t a9) { gives_tensor r = {0}; r.error = wick_conv_transpose(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, &r.v0); return r; }
static gives_tensor go_wick_max_pool(wick_context a0, wick_tensor a1, const int64_t *a2, const int64_t *a3, const int64_t *a4, const int64_t *a5, int64_t a6, _Bool a7, wick_tensor *a8) { gives_tensor r = {0}; r.error = wick_max_pool(a0, a1, a2, a3, a4, a5, a6, a7, &r.v0, a8); return r; }
static gives_tensor go_wick_avg_pool(wick_context a0, wick_tensor a1, const int64_t *a2, const int64_t *a3, const int64_t *a4, int64_t a5, _Bool a6, _Bool a7, int64_t a8) { gives_tensor r = {0}; r.error = wick_avg_pool(a0, a1, a2, a3, a4, a5, a6, a7, a8, &r.v0); return r; }
static gives_tensor go_wick_adaptive_max_pool(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, wick_tensor *a4) { gives_tensor r = {0}; r.error = wick_adaptive_max_pool(a0, a1, a2, a3, &r.v0, a4); return r; }
static gives_tensor go_wick_adaptive_avg_pool(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_adaptive_avg_pool(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_pad(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, wick_padding a4, double a5) { gives_tensor r = {0}; r.error = wick_pad(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_interpolate(wick_context a0, wick_tensor a1, const int64_t *a2, const double *a3, int64_t a4, wick_interpolation a5, _Bool a6) { gives_tensor r = {0}; r.error = wick_interpolate(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_grid_sample(wick_context a0, wick_tensor a1, wick_tensor a2, wick_interpolation a3, wick_padding a4, _Bool a5) { gives_tensor r = {0}; r.error = wick_grid_sample(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_affine_grid(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_affine_grid(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_patches(wick_context a0, wick_tensor a1, const int64_t *a2, const int64_t *a3, const int64_t *a4, const int64_t *a5, int64_t a6) { gives_tensor r = {0}; r.error = wick_patches(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_fold(wick_context a0, wick_tensor a1, const int64_t *a2, const int64_t *a3, const int64_t *a4, const int64_t *a5, const int64_t *a6, int64_t a7) { gives_tensor r = {0}; r.error = wick_fold(a0, a1, a2, a3, a4, a5, a6, a7, &r.v0); return r; }
static gives_tensor go_wick_lgamma(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_lgamma(a0, a1, &r.v0); return r; }
static wick_error *go_wick_lgamma_inplace(wick_context a0, wick_tensor a1) { return wick_lgamma_inplace(a0, a1); }
static gives_tensor go_wick_digamma(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_digamma(a0, a1, &r.v0); return r; }
static wick_error *go_wick_digamma_inplace(wick_context a0, wick_tensor a1) { return wick_digamma_inplace(a0, a1); }
static gives_tensor go_wick_polygamma(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_polygamma(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_polygamma_inplace(wick_context a0, wick_tensor a1, int64_t a2) { return wick_polygamma_inplace(a0, a1, a2); }
static gives_tensor go_wick_mvlgamma(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_mvlgamma(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_mvlgamma_inplace(wick_context a0, wick_tensor a1, int64_t a2) { return wick_mvlgamma_inplace(a0, a1, a2); }
static gives_tensor go_wick_zeta(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_zeta(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_igamma(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_igamma(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_igammac(wick_context a0, wick_tensor a1, wick_tensor a2) { gives_tensor r = {0}; r.error = wick_igammac(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_erfinv(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_erfinv(a0, a1, &r.v0); return r; }
static wick_error *go_wick_erfinv_inplace(wick_context a0, wick_tensor a1) { return wick_erfinv_inplace(a0, a1); }
static gives_tensor go_wick_erfcx(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_erfcx(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_ndtr(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_ndtr(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_ndtri(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_ndtri(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_i0(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_i0(a0, a1, &r.v0); return r; }
static wick_error *go_wick_i0_inplace(wick_context a0, wick_tensor a1) { return wick_i0_inplace(a0, a1); }
static gives_tensor go_wick_i1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_i1(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_i0e(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_i0e(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_i1e(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_i1e(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_j0(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_j0(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_j1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_j1(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_y0(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_y0(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_y1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_y1(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_k0(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_k0(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_bessel_k1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_bessel_k1(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_scaled_bessel_k0(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_scaled_bessel_k0(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_scaled_bessel_k1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_scaled_bessel_k1(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_airy_ai(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_airy_ai(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_orthogonal_polynomial(wick_context a0, wick_polynomial a1, wick_tensor a2, wick_operand a3) { gives_tensor r = {0}; r.error = wick_orthogonal_polynomial(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor_tensor go_wick_kthvalue(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, _Bool a4) { gives_tensor_tensor r = {0}; r.error = wick_kthvalue(a0, a1, a2, a3, a4, &r.v0, &r.v1); return r; }
static gives_tensor go_wick_median(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3, _Bool a4) { gives_tensor r = {0}; r.error = wick_median(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_quantile(wick_context a0, wick_tensor a1, wick_tensor a2, int64_t a3, _Bool a4, _Bool a5) { gives_tensor r = {0}; r.error = wick_quantile(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor_tensor go_wick_mode(wick_context a0, wick_tensor a1, int64_t a2, _Bool a3) { gives_tensor_tensor r = {0}; r.error = wick_mode(a0, a1, a2, a3, &r.v0, &r.v1); return r; }
static gives_tensor go_wick_bincount(wick_context a0, wick_tensor a1, wick_tensor a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_bincount(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_histogram(wick_context a0, wick_tensor a1, wick_tensor a2, wick_tensor a3) { gives_tensor r = {0}; r.error = wick_histogram(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_storage(wick_tensor a0) { gives_tensor r = {0}; r.error = wick_storage(a0, &r.v0); return r; }
static gives_bool go_wick_is_same(wick_tensor a0, wick_tensor a1) { gives_bool r = {0}; r.error = wick_is_same(a0, a1, &r.v0); return r; }
static gives_bool go_wick_is_inference(wick_tensor a0) { gives_bool r = {0}; r.error = wick_is_inference(a0, &r.v0); return r; }
static wick_error *go_wick_mark_inference(wick_tensor a0) { return wick_mark_inference(a0); }
static wick_error *go_wick_context_set_stream(wick_context a0, wick_device a1, wick_stream a2) { return wick_context_set_stream(a0, a1, a2); }
static gives_stream go_wick_context_stream(wick_context a0, wick_device a1) { gives_stream r = {0}; r.error = wick_context_stream(a0, a1, &r.v0); return r; }
static wick_error *go_wick_stream_synchronize(wick_device a0, wick_stream a1) { return wick_stream_synchronize(a0, a1); }
static gives_event go_wick_event_record(wick_device a0, wick_stream a1) { gives_event r = {0}; r.error = wick_event_record(a0, a1, &r.v0); return r; }
static wick_error *go_wick_stream_wait(wick_device a0, wick_stream a1, wick_event a2) { return wick_stream_wait(a0, a1, a2); }
static gives_bool go_wick_event_query(wick_event a0) { gives_bool r = {0}; r.error = wick_event_query(a0, &r.v0); return r; }
static wick_error *go_wick_event_synchronize(wick_event a0) { return wick_event_synchronize(a0); }
static gives_double go_wick_event_interval(wick_event a0, wick_event a1) { gives_double r = {0}; r.error = wick_event_interval(a0, a1, &r.v0); return r; }
static gives_tensor go_wick_pin(wick_context a0, wick_tensor a1, wick_device a2) { gives_tensor r = {0}; r.error = wick_pin(a0, a1, a2, &r.v0); return r; }
static gives_bool go_wick_is_pinned(wick_tensor a0) { gives_bool r = {0}; r.error = wick_is_pinned(a0, &r.v0); return r; }
static wick_error *go_wick_copy_async(wick_context a0, wick_tensor a1, wick_tensor a2) { return wick_copy_async(a0, a1, a2); }
static gives_tensor go_wick_neg(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_neg(a0, a1, &r.v0); return r; }
static wick_error *go_wick_neg_inplace(wick_context a0, wick_tensor a1) { return wick_neg_inplace(a0, a1); }
static gives_tensor go_wick_abs(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_abs(a0, a1, &r.v0); return r; }
static wick_error *go_wick_abs_inplace(wick_context a0, wick_tensor a1) { return wick_abs_inplace(a0, a1); }
static gives_tensor go_wick_sign(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sign(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sign_inplace(wick_context a0, wick_tensor a1) { return wick_sign_inplace(a0, a1); }
static gives_tensor go_wick_square(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_square(a0, a1, &r.v0); return r; }
static wick_error *go_wick_square_inplace(wick_context a0, wick_tensor a1) { return wick_square_inplace(a0, a1); }
static gives_tensor go_wick_reciprocal(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_reciprocal(a0, a1, &r.v0); return r; }
static wick_error *go_wick_reciprocal_inplace(wick_context a0, wick_tensor a1) { return wick_reciprocal_inplace(a0, a1); }
static gives_tensor go_wick_sqrt(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sqrt(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sqrt_inplace(wick_context a0, wick_tensor a1) { return wick_sqrt_inplace(a0, a1); }
static gives_tensor go_wick_rsqrt(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_rsqrt(a0, a1, &r.v0); return r; }
static wick_error *go_wick_rsqrt_inplace(wick_context a0, wick_tensor a1) { return wick_rsqrt_inplace(a0, a1); }
static gives_tensor go_wick_floor(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_floor(a0, a1, &r.v0); return r; }
static wick_error *go_wick_floor_inplace(wick_context a0, wick_tensor a1) { return wick_floor_inplace(a0, a1); }
static gives_tensor go_wick_ceil(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_ceil(a0, a1, &r.v0); return r; }
static wick_error *go_wick_ceil_inplace(wick_context a0, wick_tensor a1) { return wick_ceil_inplace(a0, a1); }
static gives_tensor go_wick_round(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_round(a0, a1, &r.v0); return r; }
static wick_error *go_wick_round_inplace(wick_context a0, wick_tensor a1) { return wick_round_inplace(a0, a1); }
static gives_tensor go_wick_trunc(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_trunc(a0, a1, &r.v0); return r; }
static wick_error *go_wick_trunc_inplace(wick_context a0, wick_tensor a1) { return wick_trunc_inplace(a0, a1); }
static gives_tensor go_wick_exp(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_exp(a0, a1, &r.v0); return r; }
static wick_error *go_wick_exp_inplace(wick_context a0, wick_tensor a1) { return wick_exp_inplace(a0, a1); }
static gives_tensor go_wick_exp2(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_exp2(a0, a1, &r.v0); return r; }
static wick_error *go_wick_exp2_inplace(wick_context a0, wick_tensor a1) { return wick_exp2_inplace(a0, a1); }
static gives_tensor go_wick_expm1(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_expm1(a0, a1, &r.v0); return r; }
static wick_error *go_wick_expm1_inplace(wick_context a0, wick_tensor a1) { return wick_expm1_inplace(a0, a1); }
static gives_tensor go_wick_log(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_log(a0, a1, &r.v0); return r; }
static wick_error *go_wick_log_inplace(wick_context a0, wick_tensor a1) { return wick_log_inplace(a0, a1); }
static gives_tensor go_wick_log2(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_log2(a0, a1, &r.v0); return r; }
static wick_error *go_wick_log2_inplace(wick_context a0, wick_tensor a1) { return wick_log2_inplace(a0, a1); }
static gives_tensor go_wick_log10(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_log10(a0, a1, &r.v0); return r; }
static wick_error *go_wick_log10_inplace(wick_context a0, wick_tensor a1) { return wick_log10_inplace(a0, a1); }
static gives_tensor go_wick_log1p(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_log1p(a0, a1, &r.v0); return r; }
static wick_error *go_wick_log1p_inplace(wick_context a0, wick_tensor a1) { return wick_log1p_inplace(a0, a1); }
static gives_tensor go_wick_sin(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sin(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sin_inplace(wick_context a0, wick_tensor a1) { return wick_sin_inplace(a0, a1); }
static gives_tensor go_wick_cos(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_cos(a0, a1, &r.v0); return r; }
static wick_error *go_wick_cos_inplace(wick_context a0, wick_tensor a1) { return wick_cos_inplace(a0, a1); }
static gives_tensor go_wick_tan(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_tan(a0, a1, &r.v0); return r; }
static wick_error *go_wick_tan_inplace(wick_context a0, wick_tensor a1) { return wick_tan_inplace(a0, a1); }
static gives_tensor go_wick_asin(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_asin(a0, a1, &r.v0); return r; }
static wick_error *go_wick_asin_inplace(wick_context a0, wick_tensor a1) { return wick_asin_inplace(a0, a1); }
static gives_tensor go_wick_acos(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_acos(a0, a1, &r.v0); return r; }
static wick_error *go_wick_acos_inplace(wick_context a0, wick_tensor a1) { return wick_acos_inplace(a0, a1); }
static gives_tensor go_wick_atan(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_atan(a0, a1, &r.v0); return r; }
static wick_error *go_wick_atan_inplace(wick_context a0, wick_tensor a1) { return wick_atan_inplace(a0, a1); }
static gives_tensor go_wick_sinh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_sinh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_sinh_inplace(wick_context a0, wick_tensor a1) { return wick_sinh_inplace(a0, a1); }
static gives_tensor go_wick_cosh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_cosh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_cosh_inplace(wick_context a0, wick_tensor a1) { return wick_cosh_inplace(a0, a1); }
static gives_tensor go_wick_tanh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_tanh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_tanh_inplace(wick_context a0, wick_tensor a1) { return wick_tanh_inplace(a0, a1); }
static gives_tensor go_wick_asinh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_asinh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_asinh_inplace(wick_context a0, wick_tensor a1) { return wick_asinh_inplace(a0, a1); }
static gives_tensor go_wick_acosh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_acosh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_acosh_inplace(wick_context a0, wick_tensor a1) { return wick_acosh_inplace(a0, a1); }
static gives_tensor go_wick_atanh(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_atanh(a0, a1, &r.v0); return r; }
static wick_error *go_wick_atanh_inplace(wick_context a0, wick_tensor a1) { return wick_atanh_inplace(a0, a1); }
static gives_tensor go_wick_erf(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_erf(a0, a1, &r.v0); return r; }
static wick_error *go_wick_erf_inplace(wick_context a0, wick_tensor a1) { return wick_erf_inplace(a0, a1); }
static gives_tensor go_wick_erfc(wick_context a0, wick_tensor a1) { gives_tensor r = {0}; r.error = wick_erfc(a0, a1, &r.v0); return r; }
static wick_error *go_wick_erfc_inplace(wick_context a0, wick_tensor a1) { return wick_erfc_inplace(a0, a1); }
static gives_tensor go_wick_view(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_view(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_reshape(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_reshape(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_flatten(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_flatten(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_permute(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_permute(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_transpose(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_transpose(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_squeeze(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_squeeze(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_unsqueeze(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_unsqueeze(a0, a1, a2, &r.v0); return r; }
static gives_tensor go_wick_expand(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_expand(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_slice(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, int64_t a4, int64_t a5) { gives_tensor r = {0}; r.error = wick_slice(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_narrow(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, int64_t a4) { gives_tensor r = {0}; r.error = wick_narrow(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_select(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_select(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_as_strided(wick_context a0, wick_tensor a1, const int64_t *a2, const int64_t *a3, int64_t a4, int64_t a5) { gives_tensor r = {0}; r.error = wick_as_strided(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
static gives_tensor go_wick_cat(wick_context a0, const wick_tensor *a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_cat(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_stack(wick_context a0, const wick_tensor *a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_stack(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_diagonal(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, int64_t a4) { gives_tensor r = {0}; r.error = wick_diagonal(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_unfold(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3, int64_t a4) { gives_tensor r = {0}; r.error = wick_unfold(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_flip(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_flip(a0, a1, a2, a3, &r.v0); return r; }
static wick_error *go_wick_split(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3, int64_t a4, wick_tensor *a5) { return wick_split(a0, a1, a2, a3, a4, a5); }
static gives_tensor go_wick_roll(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_roll(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_repeat(wick_context a0, wick_tensor a1, const int64_t *a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_repeat(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_repeat_interleave(wick_context a0, wick_tensor a1, int64_t a2, int64_t a3) { gives_tensor r = {0}; r.error = wick_repeat_interleave(a0, a1, a2, a3, &r.v0); return r; }
static gives_tensor go_wick_tril(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_tril(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_tril_inplace(wick_context a0, wick_tensor a1, int64_t a2) { return wick_tril_inplace(a0, a1, a2); }
static gives_tensor go_wick_triu(wick_context a0, wick_tensor a1, int64_t a2) { gives_tensor r = {0}; r.error = wick_triu(a0, a1, a2, &r.v0); return r; }
static wick_error *go_wick_triu_inplace(wick_context a0, wick_tensor a1, int64_t a2) { return wick_triu_inplace(a0, a1, a2); }
static gives_tensor go_wick_bartlett_window(wick_context a0, int64_t a1, _Bool a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_bartlett_window(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_blackman_window(wick_context a0, int64_t a1, _Bool a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_blackman_window(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_hamming_window(wick_context a0, int64_t a1, _Bool a2, double a3, double a4, wick_dtype a5, wick_device a6) { gives_tensor r = {0}; r.error = wick_hamming_window(a0, a1, a2, a3, a4, a5, a6, &r.v0); return r; }
static gives_tensor go_wick_hann_window(wick_context a0, int64_t a1, _Bool a2, wick_dtype a3, wick_device a4) { gives_tensor r = {0}; r.error = wick_hann_window(a0, a1, a2, a3, a4, &r.v0); return r; }
static gives_tensor go_wick_kaiser_window(wick_context a0, int64_t a1, _Bool a2, double a3, wick_dtype a4, wick_device a5) { gives_tensor r = {0}; r.error = wick_kaiser_window(a0, a1, a2, a3, a4, a5, &r.v0); return r; }
*/
import "C"

import (
	"structs"
	"unsafe"
)

// ABI_VERSION is WICK_ABI_VERSION. Changes only when an existing export does.
const ABI_VERSION = 1

// MAX_DIMS is WICK_MAX_DIMS. The most dimensions that a tensor may have.
const MAX_DIMS = 16

// Handle is a checked reference to an object. 0 is no object. A released or invented handle gives an error.
type Handle uint64

// Tensor is a handle to a tensor.
type Tensor = Handle

// Number is a handle to a number. Like a Python number in PyTorch, it has no device and promotes weakly.
type Number = Handle

// Operand is a wick_tensor or a wick_number.
type Operand = Handle

// Context is a handle to the modes that ops run under. 0 stands for the defaults: gradients on, the CPU.
type Context = Handle

// Generator is a handle to a random number generator.
type Generator = Handle

// DType is an element type.
type DType int32

// DTYPE_AUTO is WICK_DTYPE_AUTO. The op chooses, as PyTorch does when no dtype is given.
const DTYPE_AUTO DType = -1

// BOOL is WICK_BOOL.
const BOOL DType = 0

// UINT8 is WICK_UINT8.
const UINT8 DType = 1

// INT8 is WICK_INT8.
const INT8 DType = 2

// INT16 is WICK_INT16.
const INT16 DType = 3

// INT32 is WICK_INT32.
const INT32 DType = 4

// INT64 is WICK_INT64.
const INT64 DType = 5

// FLOAT16 is WICK_FLOAT16.
const FLOAT16 DType = 6

// BFLOAT16 is WICK_BFLOAT16.
const BFLOAT16 DType = 7

// FLOAT32 is WICK_FLOAT32.
const FLOAT32 DType = 8

// FLOAT64 is WICK_FLOAT64.
const FLOAT64 DType = 9

// Device is a device: the constant of its kind plus its index, as in WICK_CUDA + 1.
type Device int32

// DEVICE_AUTO is WICK_DEVICE_AUTO. The input's device, or the context's where there is no input.
const DEVICE_AUTO Device = -1

// CPU is WICK_CPU.
const CPU Device = 0

// CUDA is WICK_CUDA.
const CUDA Device = 256

// HIP is WICK_HIP.
const HIP Device = 512

// DEVICES_PER_KIND is WICK_DEVICES_PER_KIND.
const DEVICES_PER_KIND Device = 256

// Status is what went wrong.
type Status int32

// OK is WICK_OK.
const OK Status = 0

// ERROR_ARGUMENT is WICK_ERROR_ARGUMENT. A null pointer, or a value out of range.
const ERROR_ARGUMENT Status = 1

// ERROR_HANDLE is WICK_ERROR_HANDLE. A released, invented or wrong-kind handle.
const ERROR_HANDLE Status = 2

// ERROR_SHAPE is WICK_ERROR_SHAPE. Shapes or dimensions that do not fit.
const ERROR_SHAPE Status = 3

// ERROR_DTYPE is WICK_ERROR_DTYPE. An element type that the op does not take.
const ERROR_DTYPE Status = 4

// ERROR_DEVICE is WICK_ERROR_DEVICE. Tensors on different devices, or no such device.
const ERROR_DEVICE Status = 5

// ERROR_INDEX is WICK_ERROR_INDEX. An index or a class label out of range.
const ERROR_INDEX Status = 6

// ERROR_AUTOGRAD is WICK_ERROR_AUTOGRAD. A gradient that cannot be computed.
const ERROR_AUTOGRAD Status = 7

// ERROR_MEMORY is WICK_ERROR_MEMORY. Out of host or device memory.
const ERROR_MEMORY Status = 8

// ERROR_UNAVAILABLE is WICK_ERROR_UNAVAILABLE. A driver or library is missing; the message says which.
const ERROR_UNAVAILABLE Status = 9

// ERROR_BACKEND is WICK_ERROR_BACKEND. A driver or library reported a failure.
const ERROR_BACKEND Status = 10

// ERROR_LIMIT is WICK_ERROR_LIMIT. Past one of Wick's stated limits.
const ERROR_LIMIT Status = 11

// ERROR_CALLBACK is WICK_ERROR_CALLBACK. A host's callback failed.
const ERROR_CALLBACK Status = 12

// ERROR_FILE is WICK_ERROR_FILE. A file cannot be opened, read or written.
const ERROR_FILE Status = 13

// ERROR_FORMAT is WICK_ERROR_FORMAT. A file does not hold what its format demands.
const ERROR_FORMAT Status = 14

// ERROR_GROUP is WICK_ERROR_GROUP. The processes of a group disagree, or one has stopped answering.
const ERROR_GROUP Status = 15

// ERROR_CAPTURE is WICK_ERROR_CAPTURE. A step does what a graph cannot repeat.
const ERROR_CAPTURE Status = 16

// Error is a failure. The caller frees it with wick_error_free.
type Error struct {
	_ structs.HostLayout
}

// ErrorCode calls wick_error_code.
func ErrorCode(error_ *Error) Status {
	return Status(C.go_wick_error_code((*C.wick_error)(unsafe.Pointer(error_))))
}

// ErrorMessage calls wick_error_message.
func ErrorMessage(error_ *Error) *byte {
	return (*byte)(unsafe.Pointer(C.go_wick_error_message((*C.wick_error)(unsafe.Pointer(error_)))))
}

// ErrorNew calls wick_error_new.
func ErrorNew(message *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_error_new((*C.char)(unsafe.Pointer(message)))))
}

// ErrorFree calls wick_error_free.
func ErrorFree(error_ *Error) {
	C.go_wick_error_free((*C.wick_error)(unsafe.Pointer(error_)))
}

// Version calls wick_version.
func Version() *byte {
	return (*byte)(unsafe.Pointer(C.go_wick_version()))
}

// ABIVersion calls wick_abi_version.
func ABIVersion() int32 {
	return int32(C.go_wick_abi_version())
}

// Release calls wick_release.
func Release(handle Handle) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_release(C.wick_handle(handle))))
}

// Retain calls wick_retain.
func Retain(handle Handle) (result Handle, err *Error) {
	r := C.go_wick_retain(C.wick_handle(handle))
	return Handle(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LiveHandles calls wick_live_handles.
func LiveHandles() int64 {
	return int64(C.go_wick_live_handles())
}

// Rebind calls wick_rebind.
func Rebind(handle, target Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_rebind(C.wick_tensor(handle), C.wick_tensor(target))))
}

// Relu calls wick_relu.
func Relu(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_relu(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReluInplace calls wick_relu_inplace.
func ReluInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_relu_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// LeakyRelu calls wick_leaky_relu.
func LeakyRelu(context Context, x Tensor, slope float64) (result Tensor, err *Error) {
	r := C.go_wick_leaky_relu(C.wick_context(context), C.wick_tensor(x), C.double(slope))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LeakyReluInplace calls wick_leaky_relu_inplace.
func LeakyReluInplace(context Context, self Tensor, slope float64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_leaky_relu_inplace(C.wick_context(context), C.wick_tensor(self), C.double(slope))))
}

// Prelu calls wick_prelu.
func Prelu(context Context, x, slopes Tensor) (result Tensor, err *Error) {
	r := C.go_wick_prelu(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(slopes))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Threshold calls wick_threshold.
func Threshold(context Context, x Tensor, limit, value Number) (result Tensor, err *Error) {
	r := C.go_wick_threshold(C.wick_context(context), C.wick_tensor(x), C.wick_number(limit), C.wick_number(value))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ThresholdInplace calls wick_threshold_inplace.
func ThresholdInplace(context Context, self Tensor, limit, value Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_threshold_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_number(limit), C.wick_number(value))))
}

// Hardtanh calls wick_hardtanh.
func Hardtanh(context Context, x Tensor, low, high Number) (result Tensor, err *Error) {
	r := C.go_wick_hardtanh(C.wick_context(context), C.wick_tensor(x), C.wick_number(low), C.wick_number(high))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HardtanhInplace calls wick_hardtanh_inplace.
func HardtanhInplace(context Context, self Tensor, low, high Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_hardtanh_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_number(low), C.wick_number(high))))
}

// Hardsigmoid calls wick_hardsigmoid.
func Hardsigmoid(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_hardsigmoid(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HardsigmoidInplace calls wick_hardsigmoid_inplace.
func HardsigmoidInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_hardsigmoid_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Hardswish calls wick_hardswish.
func Hardswish(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_hardswish(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HardswishInplace calls wick_hardswish_inplace.
func HardswishInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_hardswish_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Hardshrink calls wick_hardshrink.
func Hardshrink(context Context, x Tensor, width float64) (result Tensor, err *Error) {
	r := C.go_wick_hardshrink(C.wick_context(context), C.wick_tensor(x), C.double(width))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Softshrink calls wick_softshrink.
func Softshrink(context Context, x Tensor, width float64) (result Tensor, err *Error) {
	r := C.go_wick_softshrink(C.wick_context(context), C.wick_tensor(x), C.double(width))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Elu calls wick_elu.
func Elu(context Context, x Tensor, alpha, scale, inputScale float64) (result Tensor, err *Error) {
	r := C.go_wick_elu(C.wick_context(context), C.wick_tensor(x), C.double(alpha), C.double(scale), C.double(inputScale))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// EluInplace calls wick_elu_inplace.
func EluInplace(context Context, self Tensor, alpha, scale, inputScale float64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_elu_inplace(C.wick_context(context), C.wick_tensor(self), C.double(alpha), C.double(scale), C.double(inputScale))))
}

// Softplus calls wick_softplus.
func Softplus(context Context, x Tensor, beta, limit float64) (result Tensor, err *Error) {
	r := C.go_wick_softplus(C.wick_context(context), C.wick_tensor(x), C.double(beta), C.double(limit))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Sigmoid calls wick_sigmoid.
func Sigmoid(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sigmoid(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SigmoidInplace calls wick_sigmoid_inplace.
func SigmoidInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sigmoid_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// LogSigmoid calls wick_log_sigmoid.
func LogSigmoid(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_log_sigmoid(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Silu calls wick_silu.
func Silu(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_silu(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SiluInplace calls wick_silu_inplace.
func SiluInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_silu_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Gelu calls wick_gelu.
func Gelu(context Context, x Tensor, approximate bool) (result Tensor, err *Error) {
	r := C.go_wick_gelu(C.wick_context(context), C.wick_tensor(x), C._Bool(approximate))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeluInplace calls wick_gelu_inplace.
func GeluInplace(context Context, self Tensor, approximate bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_gelu_inplace(C.wick_context(context), C.wick_tensor(self), C._Bool(approximate))))
}

// Softmax calls wick_softmax.
func Softmax(context Context, x Tensor, dim int64, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_softmax(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogSoftmax calls wick_log_softmax.
func LogSoftmax(context Context, x Tensor, dim int64, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_log_softmax(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Add calls wick_add.
func Add(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_add(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AddInplace calls wick_add_inplace.
func AddInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_add_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Sub calls wick_sub.
func Sub(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_sub(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SubInplace calls wick_sub_inplace.
func SubInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sub_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// AddScaled calls wick_add_scaled.
func AddScaled(context Context, a, b Operand, alpha Number) (result Tensor, err *Error) {
	r := C.go_wick_add_scaled(C.wick_context(context), C.wick_operand(a), C.wick_operand(b), C.wick_number(alpha))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AddScaledInplace calls wick_add_scaled_inplace.
func AddScaledInplace(context Context, self Tensor, b Operand, alpha Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_add_scaled_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b), C.wick_number(alpha))))
}

// SubScaled calls wick_sub_scaled.
func SubScaled(context Context, a, b Operand, alpha Number) (result Tensor, err *Error) {
	r := C.go_wick_sub_scaled(C.wick_context(context), C.wick_operand(a), C.wick_operand(b), C.wick_number(alpha))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SubScaledInplace calls wick_sub_scaled_inplace.
func SubScaledInplace(context Context, self Tensor, b Operand, alpha Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sub_scaled_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b), C.wick_number(alpha))))
}

// Mul calls wick_mul.
func Mul(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_mul(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MulInplace calls wick_mul_inplace.
func MulInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_mul_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Div calls wick_div.
func Div(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_div(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DivInplace calls wick_div_inplace.
func DivInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_div_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// DivTrunc calls wick_div_trunc.
func DivTrunc(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_div_trunc(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DivTruncInplace calls wick_div_trunc_inplace.
func DivTruncInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_div_trunc_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// DivFloor calls wick_div_floor.
func DivFloor(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_div_floor(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DivFloorInplace calls wick_div_floor_inplace.
func DivFloorInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_div_floor_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Remainder calls wick_remainder.
func Remainder(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_remainder(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// RemainderInplace calls wick_remainder_inplace.
func RemainderInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_remainder_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Fmod calls wick_fmod.
func Fmod(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_fmod(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// FmodInplace calls wick_fmod_inplace.
func FmodInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_fmod_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Pow calls wick_pow.
func Pow(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_pow(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// PowInplace calls wick_pow_inplace.
func PowInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_pow_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Atan2 calls wick_atan2.
func Atan2(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_atan2(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Atan2Inplace calls wick_atan2_inplace.
func Atan2Inplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_atan2_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Maximum calls wick_maximum.
func Maximum(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_maximum(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Minimum calls wick_minimum.
func Minimum(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_minimum(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Addcmul calls wick_addcmul.
func Addcmul(context Context, x, a, b Tensor, value Number) (result Tensor, err *Error) {
	r := C.go_wick_addcmul(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(a), C.wick_tensor(b), C.wick_number(value))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AddcmulInplace calls wick_addcmul_inplace.
func AddcmulInplace(context Context, self, a, b Tensor, value Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_addcmul_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(a), C.wick_tensor(b), C.wick_number(value))))
}

// Addcdiv calls wick_addcdiv.
func Addcdiv(context Context, x, a, b Tensor, value Number) (result Tensor, err *Error) {
	r := C.go_wick_addcdiv(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(a), C.wick_tensor(b), C.wick_number(value))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AddcdivInplace calls wick_addcdiv_inplace.
func AddcdivInplace(context Context, self, a, b Tensor, value Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_addcdiv_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(a), C.wick_tensor(b), C.wick_number(value))))
}

// Lerp calls wick_lerp.
func Lerp(context Context, x, end Tensor, weight Operand) (result Tensor, err *Error) {
	r := C.go_wick_lerp(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(end), C.wick_operand(weight))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LerpInplace calls wick_lerp_inplace.
func LerpInplace(context Context, self, end Tensor, weight Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_lerp_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(end), C.wick_operand(weight))))
}

// Clamp calls wick_clamp.
func Clamp(context Context, x Tensor, low, high Operand) (result Tensor, err *Error) {
	r := C.go_wick_clamp(C.wick_context(context), C.wick_tensor(x), C.wick_operand(low), C.wick_operand(high))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ClampInplace calls wick_clamp_inplace.
func ClampInplace(context Context, self Tensor, low, high Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_clamp_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(low), C.wick_operand(high))))
}

// Gcd calls wick_gcd.
func Gcd(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_gcd(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GcdInplace calls wick_gcd_inplace.
func GcdInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_gcd_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Lcm calls wick_lcm.
func Lcm(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_lcm(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LcmInplace calls wick_lcm_inplace.
func LcmInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_lcm_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// SetRequiresGrad calls wick_set_requires_grad.
func SetRequiresGrad(tensor Tensor, enabled bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_requires_grad(C.wick_tensor(tensor), C._Bool(enabled))))
}

// Detach calls wick_detach.
func Detach(x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_detach(C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Grad calls wick_grad.
func Grad(tensor Tensor) (result Tensor, err *Error) {
	r := C.go_wick_grad(C.wick_tensor(tensor))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SetGrad calls wick_set_grad.
func SetGrad(tensor, gradient Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_grad(C.wick_tensor(tensor), C.wick_tensor(gradient))))
}

// BackwardFlags is options of a backward pass, to be combined with |.
type BackwardFlags uint32

// RETAIN_GRAPH is WICK_RETAIN_GRAPH. Keeps what the graph saved, for another pass.
const RETAIN_GRAPH BackwardFlags = 1

// CREATE_GRAPH is WICK_CREATE_GRAPH. Records the pass itself, for higher derivatives.
const CREATE_GRAPH BackwardFlags = 2

// CHECK_NAN is WICK_CHECK_NAN. Fails, naming the op, at the first derivative that gives a NaN. It is slow.
const CHECK_NAN BackwardFlags = 4

// Backward calls wick_backward.
func Backward(context Context, outputs, seeds *Tensor, count int64, inputs *Tensor, inputCount int64, flags BackwardFlags) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_backward(C.wick_context(context), (*C.wick_tensor)(unsafe.Pointer(outputs)), (*C.wick_tensor)(unsafe.Pointer(seeds)), C.int64_t(count), (*C.wick_tensor)(unsafe.Pointer(inputs)), C.int64_t(inputCount), C.wick_backward_flags(flags))))
}

// Gradients calls wick_gradients.
func Gradients(context Context, outputs, seeds *Tensor, count int64, inputs *Tensor, inputCount int64, flags BackwardFlags, results *Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_gradients(C.wick_context(context), (*C.wick_tensor)(unsafe.Pointer(outputs)), (*C.wick_tensor)(unsafe.Pointer(seeds)), C.int64_t(count), (*C.wick_tensor)(unsafe.Pointer(inputs)), C.int64_t(inputCount), C.wick_backward_flags(flags), (*C.wick_tensor)(unsafe.Pointer(results)))))
}

// ClipGradNorm calls wick_clip_grad_norm.
func ClipGradNorm(tensors *Tensor, count int64, limit, p float64) (result Tensor, err *Error) {
	r := C.go_wick_clip_grad_norm((*C.wick_tensor)(unsafe.Pointer(tensors)), C.int64_t(count), C.double(limit), C.double(p))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ClipGradValue calls wick_clip_grad_value.
func ClipGradValue(tensors *Tensor, count int64, limit float64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_clip_grad_value((*C.wick_tensor)(unsafe.Pointer(tensors)), C.int64_t(count), C.double(limit))))
}

// ContextNew calls wick_context_new.
func ContextNew() (result Context, err *Error) {
	r := C.go_wick_context_new()
	return Context(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ContextCopy calls wick_context_copy.
func ContextCopy(context Context) (result Context, err *Error) {
	r := C.go_wick_context_copy(C.wick_context(context))
	return Context(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ContextSetGrad calls wick_context_set_grad.
func ContextSetGrad(context Context, enabled bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_context_set_grad(C.wick_context(context), C._Bool(enabled))))
}

// ContextGrad calls wick_context_grad.
func ContextGrad(context Context) (enabled bool, err *Error) {
	r := C.go_wick_context_grad(C.wick_context(context))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// ContextSetInference calls wick_context_set_inference.
func ContextSetInference(context Context, enabled bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_context_set_inference(C.wick_context(context), C._Bool(enabled))))
}

// ContextInference calls wick_context_inference.
func ContextInference(context Context) (enabled bool, err *Error) {
	r := C.go_wick_context_inference(C.wick_context(context))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// ContextSetDevice calls wick_context_set_device.
func ContextSetDevice(context Context, device Device) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_context_set_device(C.wick_context(context), C.wick_device(device))))
}

// ContextDevice calls wick_context_device.
func ContextDevice(context Context) (device Device, err *Error) {
	r := C.go_wick_context_device(C.wick_context(context))
	return Device(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ContextSetAutocast calls wick_context_set_autocast.
func ContextSetAutocast(context Context, kind Device, dtype DType) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_context_set_autocast(C.wick_context(context), C.wick_device(kind), C.wick_dtype(dtype))))
}

// ContextAutocast calls wick_context_autocast.
func ContextAutocast(context Context, kind Device) (dtype DType, err *Error) {
	r := C.go_wick_context_autocast(C.wick_context(context), C.wick_device(kind))
	return DType(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Full calls wick_full.
func Full(context Context, shape *int64, ndim int64, value Number, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_full(C.wick_context(context), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.wick_number(value), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Zeros calls wick_zeros.
func Zeros(context Context, shape *int64, ndim int64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_zeros(C.wick_context(context), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// FullLike calls wick_full_like.
func FullLike(context Context, x Tensor, value Number, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_full_like(C.wick_context(context), C.wick_tensor(x), C.wick_number(value), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Arange calls wick_arange.
func Arange(context Context, start, end, step Number, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_arange(C.wick_context(context), C.wick_number(start), C.wick_number(end), C.wick_number(step), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Linspace calls wick_linspace.
func Linspace(context Context, start, end float64, steps int64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_linspace(C.wick_context(context), C.double(start), C.double(end), C.int64_t(steps), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Eye calls wick_eye.
func Eye(context Context, rows, columns int64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_eye(C.wick_context(context), C.int64_t(rows), C.int64_t(columns), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceCount calls wick_device_count.
func DeviceCount(kind Device) (count int32, err *Error) {
	r := C.go_wick_device_count(C.wick_device(kind))
	return int32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceRequire calls wick_device_require.
func DeviceRequire(device Device) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_require(C.wick_device(device))))
}

// DeviceName calls wick_device_name.
func DeviceName(device Device) (name *byte, err *Error) {
	r := C.go_wick_device_name(C.wick_device(device))
	return (*byte)(unsafe.Pointer(r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// DeviceArchitecture calls wick_device_architecture.
func DeviceArchitecture(device Device) (architecture *byte, err *Error) {
	r := C.go_wick_device_architecture(C.wick_device(device))
	return (*byte)(unsafe.Pointer(r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// DeviceMemory calls wick_device_memory.
func DeviceMemory(device Device) (bytes int64, err *Error) {
	r := C.go_wick_device_memory(C.wick_device(device))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceFreeMemory calls wick_device_free_memory.
func DeviceFreeMemory(device Device) (bytes int64, err *Error) {
	r := C.go_wick_device_free_memory(C.wick_device(device))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceSynchronize calls wick_device_synchronize.
func DeviceSynchronize(device Device) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_synchronize(C.wick_device(device))))
}

// SetThreadCount calls wick_set_thread_count.
func SetThreadCount(count int32) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_thread_count(C.int32_t(count))))
}

// ThreadCount calls wick_thread_count.
func ThreadCount() (count int32, err *Error) {
	r := C.go_wick_thread_count()
	return int32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Fusion is when elementwise ops are deferred and fused. Elementwise results have the same bits in every mode.
type Fusion int32

// FUSION_OFF is WICK_FUSION_OFF. Never: WICK_FUSION=0.
const FUSION_OFF Fusion = 0

// FUSION_ON is WICK_FUSION_ON. Wherever it pays: the default.
const FUSION_ON Fusion = 1

// FUSION_ALWAYS is WICK_FUSION_ALWAYS. For tiny CPU tensors too, as tests want: WICK_FUSION=always.
const FUSION_ALWAYS Fusion = 2

// SetFusion calls wick_set_fusion.
func SetFusion(mode Fusion) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_fusion(C.wick_fusion(mode))))
}

// TF32 is the float32 ops that a GPU may compute with TF32's 10 bits of mantissa, to be combined with |.
type TF32 uint32

// TF32_MATMUL is WICK_TF32_MATMUL. Off at first, as in PyTorch.
const TF32_MATMUL TF32 = 1

// TF32_CONVOLUTION is WICK_TF32_CONVOLUTION. On at first, as in PyTorch.
const TF32_CONVOLUTION TF32 = 2

// SetTF32 calls wick_set_tf32.
func SetTF32(allowed TF32) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_tf32(C.wick_tf32(allowed))))
}

// GetTF32 calls wick_get_tf32.
func GetTF32() (allowed TF32, err *Error) {
	r := C.go_wick_get_tf32()
	return TF32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SetMinidumpDirectory calls wick_set_minidump_directory.
func SetMinidumpDirectory(directory *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_minidump_directory((*C.char)(unsafe.Pointer(directory)))))
}

// WriteMinidump calls wick_write_minidump.
func WriteMinidump(file *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_write_minidump((*C.char)(unsafe.Pointer(file)))))
}

// SetTraceFile calls wick_set_trace_file.
func SetTraceFile(file *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_trace_file((*C.char)(unsafe.Pointer(file)))))
}

// Dictionary is a handle to named tensors and text metadata, as a model's weights or a checkpoint have them.
type Dictionary = Handle

// DictionaryNew calls wick_dictionary_new.
func DictionaryNew() (result Dictionary, err *Error) {
	r := C.go_wick_dictionary_new()
	return Dictionary(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryPut calls wick_dictionary_put.
func DictionaryPut(dictionary Dictionary, name *byte, tensor Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_dictionary_put(C.wick_dictionary(dictionary), (*C.char)(unsafe.Pointer(name)), C.wick_tensor(tensor))))
}

// DictionaryGet calls wick_dictionary_get.
func DictionaryGet(dictionary Dictionary, name *byte) (result Tensor, err *Error) {
	r := C.go_wick_dictionary_get(C.wick_dictionary(dictionary), (*C.char)(unsafe.Pointer(name)))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryCount calls wick_dictionary_count.
func DictionaryCount(dictionary Dictionary) (count int64, err *Error) {
	r := C.go_wick_dictionary_count(C.wick_dictionary(dictionary))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryName calls wick_dictionary_name.
func DictionaryName(dictionary Dictionary, index int64) (name *byte, err *Error) {
	r := C.go_wick_dictionary_name(C.wick_dictionary(dictionary), C.int64_t(index))
	return (*byte)(unsafe.Pointer(r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryPutText calls wick_dictionary_put_text.
func DictionaryPutText(dictionary Dictionary, key, value *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_dictionary_put_text(C.wick_dictionary(dictionary), (*C.char)(unsafe.Pointer(key)), (*C.char)(unsafe.Pointer(value)))))
}

// DictionaryTextCount calls wick_dictionary_text_count.
func DictionaryTextCount(dictionary Dictionary) (count int64, err *Error) {
	r := C.go_wick_dictionary_text_count(C.wick_dictionary(dictionary))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryText calls wick_dictionary_text.
func DictionaryText(dictionary Dictionary, index int64) (key, value *byte, err *Error) {
	r := C.go_wick_dictionary_text(C.wick_dictionary(dictionary), C.int64_t(index))
	return (*byte)(unsafe.Pointer(r.v0)), (*byte)(unsafe.Pointer(r.v1)), (*Error)(unsafe.Pointer(r.error))
}

// DictionaryRestore calls wick_dictionary_restore.
func DictionaryRestore(targets, source Dictionary) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_dictionary_restore(C.wick_dictionary(targets), C.wick_dictionary(source))))
}

// Group is a handle to the processes of a launch.
type Group = Handle

// GroupJoin calls wick_group_join.
func GroupJoin(timeout float64) (result Group, err *Error) {
	r := C.go_wick_group_join(C.double(timeout))
	return Group(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupLeave calls wick_group_leave.
func GroupLeave(group Group) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_group_leave(C.wick_group(group))))
}

// GroupRank calls wick_group_rank.
func GroupRank(group Group) (rank int32, err *Error) {
	r := C.go_wick_group_rank(C.wick_group(group))
	return int32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupSize calls wick_group_size.
func GroupSize(group Group) (size int32, err *Error) {
	r := C.go_wick_group_size(C.wick_group(group))
	return int32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupLocalRank calls wick_group_local_rank.
func GroupLocalRank(group Group) (rank int32, err *Error) {
	r := C.go_wick_group_local_rank(C.wick_group(group))
	return int32(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupBarrier calls wick_group_barrier.
func GroupBarrier(group Group) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_group_barrier(C.wick_group(group))))
}

// GroupBroadcast calls wick_group_broadcast.
func GroupBroadcast(context Context, group Group, x Tensor, root int32) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_group_broadcast(C.wick_context(context), C.wick_group(group), C.wick_tensor(x), C.int32_t(root))))
}

// Combination is how the ranks' elements are combined.
type Combination int32

// COMBINE_SUM is WICK_COMBINE_SUM. Their sum.
const COMBINE_SUM Combination = 0

// COMBINE_PRODUCT is WICK_COMBINE_PRODUCT. Their product.
const COMBINE_PRODUCT Combination = 1

// COMBINE_MAX is WICK_COMBINE_MAX. The greatest.
const COMBINE_MAX Combination = 2

// COMBINE_MIN is WICK_COMBINE_MIN. The least.
const COMBINE_MIN Combination = 3

// COMBINE_MEAN is WICK_COMBINE_MEAN. The mean of floating-point elements.
const COMBINE_MEAN Combination = 4

// GroupAllReduce calls wick_group_all_reduce.
func GroupAllReduce(context Context, group Group, x Tensor, how Combination) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_group_all_reduce(C.wick_context(context), C.wick_group(group), C.wick_tensor(x), C.wick_combination(how))))
}

// GroupAllGather calls wick_group_all_gather.
func GroupAllGather(context Context, group Group, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_group_all_gather(C.wick_context(context), C.wick_group(group), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupReduceScatter calls wick_group_reduce_scatter.
func GroupReduceScatter(context Context, group Group, x Tensor, how Combination) (result Tensor, err *Error) {
	r := C.go_wick_group_reduce_scatter(C.wick_context(context), C.wick_group(group), C.wick_tensor(x), C.wick_combination(how))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Replica is a handle to one rank's copy of a model that is trained data-parallel.
type Replica = Handle

// GroupReplicate calls wick_group_replicate.
func GroupReplicate(context Context, group Group, tensors *Tensor, count, bucketBytes int64) (result Replica, err *Error) {
	r := C.go_wick_group_replicate(C.wick_context(context), C.wick_group(group), (*C.wick_tensor)(unsafe.Pointer(tensors)), C.int64_t(count), C.int64_t(bucketBytes))
	return Replica(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReplicaSetExchange calls wick_replica_set_exchange.
func ReplicaSetExchange(replica Replica, enabled bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_replica_set_exchange(C.wick_replica(replica), C._Bool(enabled))))
}

// DLPackExport calls wick_dlpack_export.
func DLPackExport(context Context, tensor Tensor, consumerStream int64) (managed unsafe.Pointer, err *Error) {
	r := C.go_wick_dlpack_export(C.wick_context(context), C.wick_tensor(tensor), C.int64_t(consumerStream))
	return r.v0, (*Error)(unsafe.Pointer(r.error))
}

// DLPackImport calls wick_dlpack_import.
func DLPackImport(context Context, managed unsafe.Pointer) (result Tensor, err *Error) {
	r := C.go_wick_dlpack_import(C.wick_context(context), managed)
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DLPackStream calls wick_dlpack_stream.
func DLPackStream(context Context, device Device) (stream int64, err *Error) {
	r := C.go_wick_dlpack_stream(C.wick_context(context), C.wick_device(device))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DLPackDelete calls wick_dlpack_delete.
func DLPackDelete(managed unsafe.Pointer) {
	C.go_wick_dlpack_delete(managed)
}

// Copysign calls wick_copysign.
func Copysign(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_copysign(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CopysignInplace calls wick_copysign_inplace.
func CopysignInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_copysign_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Signbit calls wick_signbit.
func Signbit(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_signbit(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NaNToNum calls wick_nan_to_num.
func NaNToNum(context Context, x Tensor, nan, posinf, neginf Number) (result Tensor, err *Error) {
	r := C.go_wick_nan_to_num(C.wick_context(context), C.wick_tensor(x), C.wick_number(nan), C.wick_number(posinf), C.wick_number(neginf))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NaNToNumInplace calls wick_nan_to_num_inplace.
func NaNToNumInplace(context Context, self Tensor, nan, posinf, neginf Number) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_nan_to_num_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_number(nan), C.wick_number(posinf), C.wick_number(neginf))))
}

// Nextafter calls wick_nextafter.
func Nextafter(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_nextafter(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NextafterInplace calls wick_nextafter_inplace.
func NextafterInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_nextafter_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Frexp calls wick_frexp.
func Frexp(context Context, x Tensor) (mantissa, exponent Tensor, err *Error) {
	r := C.go_wick_frexp(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Ldexp calls wick_ldexp.
func Ldexp(context Context, x, exponent Tensor) (result Tensor, err *Error) {
	r := C.go_wick_ldexp(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(exponent))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LdexpInplace calls wick_ldexp_inplace.
func LdexpInplace(context Context, self, exponent Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_ldexp_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(exponent))))
}

// Heaviside calls wick_heaviside.
func Heaviside(context Context, x, atZero Tensor) (result Tensor, err *Error) {
	r := C.go_wick_heaviside(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(atZero))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HeavisideInplace calls wick_heaviside_inplace.
func HeavisideInplace(context Context, self, atZero Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_heaviside_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(atZero))))
}

// Hypot calls wick_hypot.
func Hypot(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_hypot(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Logaddexp calls wick_logaddexp.
func Logaddexp(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_logaddexp(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Logaddexp2 calls wick_logaddexp2.
func Logaddexp2(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_logaddexp2(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Xlogy calls wick_xlogy.
func Xlogy(context Context, x, y Operand) (result Tensor, err *Error) {
	r := C.go_wick_xlogy(C.wick_context(context), C.wick_operand(x), C.wick_operand(y))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// XlogyInplace calls wick_xlogy_inplace.
func XlogyInplace(context Context, self Tensor, y Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_xlogy_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(y))))
}

// Xlog1py calls wick_xlog1py.
func Xlog1py(context Context, x, y Operand) (result Tensor, err *Error) {
	r := C.go_wick_xlog1py(C.wick_context(context), C.wick_operand(x), C.wick_operand(y))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Entr calls wick_entr.
func Entr(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_entr(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Sinc calls wick_sinc.
func Sinc(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sinc(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SincInplace calls wick_sinc_inplace.
func SincInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sinc_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// TensorInfo is the facts about a tensor, but for its sizes and strides.
type TensorInfo struct {
	_             structs.HostLayout
	Numel         int64
	StorageOffset int64
	Ndim          int32
	DType         DType
	Device        Device
	IsContiguous  bool
	RequiresGrad  bool
	IsLeaf        bool
}

var _ [C.sizeof_wick_tensor_info]byte = [unsafe.Sizeof(TensorInfo{})]byte{}

// Describe calls wick_describe.
func Describe(tensor Tensor) (info TensorInfo, err *Error) {
	r := C.go_wick_describe(C.wick_tensor(tensor))
	return *(*TensorInfo)(unsafe.Pointer(&r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// Shape calls wick_shape.
func Shape(tensor Tensor, sizes *int64, capacity int64) (ndim int64, err *Error) {
	r := C.go_wick_shape(C.wick_tensor(tensor), (*C.int64_t)(unsafe.Pointer(sizes)), C.int64_t(capacity))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Strides calls wick_strides.
func Strides(tensor Tensor, strides *int64, capacity int64) (ndim int64, err *Error) {
	r := C.go_wick_strides(C.wick_tensor(tensor), (*C.int64_t)(unsafe.Pointer(strides)), C.int64_t(capacity))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DTypeSize calls wick_dtype_size.
func DTypeSize(dtype DType) (bytes int64, err *Error) {
	r := C.go_wick_dtype_size(C.wick_dtype(dtype))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ResultType calls wick_result_type.
func ResultType(a, b Operand) (dtype DType, err *Error) {
	r := C.go_wick_result_type(C.wick_operand(a), C.wick_operand(b))
	return DType(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// FromData calls wick_from_data.
func FromData(context Context, data unsafe.Pointer, bytes int64, shape *int64, ndim int64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_from_data(C.wick_context(context), (*C.char)(data), C.int64_t(bytes), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Deleter is the address of a C function of the type wick_deleter.
type Deleter = unsafe.Pointer

// Wrap calls wick_wrap.
func Wrap(data unsafe.Pointer, bytes int64, shape *int64, ndim int64, dtype DType, shared bool, deleter Deleter, state uintptr) (result Tensor, err *Error) {
	r := C.go_wick_wrap((*C.char)(data), C.int64_t(bytes), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.wick_dtype(dtype), C._Bool(shared), C.wick_deleter(deleter), C.uintptr_t(state))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Read calls wick_read.
func Read(tensor Tensor, data unsafe.Pointer, bytes int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_read(C.wick_tensor(tensor), (*C.char)(data), C.int64_t(bytes))))
}

// ReadTyped calls wick_read_typed.
func ReadTyped(tensor Tensor, dtype DType, data unsafe.Pointer, bytes int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_read_typed(C.wick_tensor(tensor), C.wick_dtype(dtype), (*C.char)(data), C.int64_t(bytes))))
}

// DataPointer calls wick_data_pointer.
func DataPointer(tensor Tensor) (address unsafe.Pointer, err *Error) {
	r := C.go_wick_data_pointer(C.wick_tensor(tensor))
	return r.v0, (*Error)(unsafe.Pointer(r.error))
}

// BorrowData calls wick_borrow_data.
func BorrowData(tensor Tensor) (address unsafe.Pointer, err *Error) {
	r := C.go_wick_borrow_data(C.wick_tensor(tensor))
	return r.v0, (*Error)(unsafe.Pointer(r.error))
}

// To calls wick_to.
func To(context Context, x Tensor, dtype DType, device Device, copy bool) (result Tensor, err *Error) {
	r := C.go_wick_to(C.wick_context(context), C.wick_tensor(x), C.wick_dtype(dtype), C.wick_device(device), C._Bool(copy))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Clone calls wick_clone.
func Clone(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_clone(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Contiguous calls wick_contiguous.
func Contiguous(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_contiguous(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CopyInplace calls wick_copy_inplace.
func CopyInplace(context Context, self Tensor, source Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_copy_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(source))))
}

// Derivative is the address of a C function of the type wick_derivative.
type Derivative = unsafe.Pointer

// FunctionRecord calls wick_function_record.
func FunctionRecord(context Context, name *byte, inputs *Tensor, inputCount int64, outputs *Tensor, outputCount int64, saved *Tensor, savedCount int64, derive Derivative, deleter Deleter, state uintptr, results *Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_function_record(C.wick_context(context), (*C.char)(unsafe.Pointer(name)), (*C.wick_tensor)(unsafe.Pointer(inputs)), C.int64_t(inputCount), (*C.wick_tensor)(unsafe.Pointer(outputs)), C.int64_t(outputCount), (*C.wick_tensor)(unsafe.Pointer(saved)), C.int64_t(savedCount), C.wick_derivative(derive), C.wick_deleter(deleter), C.uintptr_t(state), (*C.wick_tensor)(unsafe.Pointer(results)))))
}

// FunctionFlags is options of a function, to be combined with |.
type FunctionFlags int32

// FUNCTION_NO_ZEROS is WICK_FUNCTION_NO_ZEROS. The gradient of an output that was not used is the handle 0.
const FUNCTION_NO_ZEROS FunctionFlags = 1

// FUNCTION_KEEPS_SAVED is WICK_FUNCTION_KEEPS_SAVED. No pass frees the saved tensors.
const FUNCTION_KEEPS_SAVED FunctionFlags = 2

// FunctionRecordMarked calls wick_function_record_marked.
func FunctionRecordMarked(context Context, name *byte, inputs *Tensor, inputCount int64, outputs *Tensor, isDirty, isConstant *bool, outputCount int64, saved *Tensor, savedCount int64, flags FunctionFlags, derive Derivative, deleter Deleter, state uintptr, results *Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_function_record_marked(C.wick_context(context), (*C.char)(unsafe.Pointer(name)), (*C.wick_tensor)(unsafe.Pointer(inputs)), C.int64_t(inputCount), (*C.wick_tensor)(unsafe.Pointer(outputs)), (*C.wick_bool)(unsafe.Pointer(isDirty)), (*C.wick_bool)(unsafe.Pointer(isConstant)), C.int64_t(outputCount), (*C.wick_tensor)(unsafe.Pointer(saved)), C.int64_t(savedCount), C.wick_function_flags(flags), C.wick_derivative(derive), C.wick_deleter(deleter), C.uintptr_t(state), (*C.wick_tensor)(unsafe.Pointer(results)))))
}

// Hook is the address of a C function of the type wick_hook.
type Hook = unsafe.Pointer

// AddHook calls wick_add_hook.
func AddHook(tensor Tensor, hook Hook, deleter Deleter, state uintptr) (id int64, err *Error) {
	r := C.go_wick_add_hook(C.wick_tensor(tensor), C.wick_hook(hook), C.wick_deleter(deleter), C.uintptr_t(state))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// RemoveHook calls wick_remove_hook.
func RemoveHook(tensor Tensor, id int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_remove_hook(C.wick_tensor(tensor), C.int64_t(id))))
}

// RetainGrad calls wick_retain_grad.
func RetainGrad(tensor Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_retain_grad(C.wick_tensor(tensor))))
}

// RetainsGrad calls wick_retains_grad.
func RetainsGrad(tensor Tensor) (retains bool, err *Error) {
	r := C.go_wick_retains_grad(C.wick_tensor(tensor))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// SubscriptKind is what one subscript is.
type SubscriptKind int32

// SUBSCRIPT_INTEGER is WICK_SUBSCRIPT_INTEGER. The position start; the dimension is dropped.
const SUBSCRIPT_INTEGER SubscriptKind = 0

// SUBSCRIPT_SLICE is WICK_SUBSCRIPT_SLICE. start, end and step, as wick_slice takes them.
const SUBSCRIPT_SLICE SubscriptKind = 1

// SUBSCRIPT_ELLIPSIS is WICK_SUBSCRIPT_ELLIPSIS. All dimensions that no other subscript names.
const SUBSCRIPT_ELLIPSIS SubscriptKind = 2

// SUBSCRIPT_NEW_AXIS is WICK_SUBSCRIPT_NEW_AXIS. A new dimension of size 1.
const SUBSCRIPT_NEW_AXIS SubscriptKind = 3

// SUBSCRIPT_TENSOR is WICK_SUBSCRIPT_TENSOR. The int64 or int32 positions in tensor, or those where it is true if
// it is bool.
const SUBSCRIPT_TENSOR SubscriptKind = 4

// Subscript is one of the subscripts in x[a, b, c].
type Subscript struct {
	_      structs.HostLayout
	Kind   SubscriptKind
	Start  int64
	End    int64
	Step   int64
	Tensor Tensor
}

var _ [C.sizeof_wick_subscript]byte = [unsafe.Sizeof(Subscript{})]byte{}

// Index calls wick_index.
func Index(context Context, x Tensor, subscripts *Subscript, count int64) (result Tensor, err *Error) {
	r := C.go_wick_index(C.wick_context(context), C.wick_tensor(x), (*C.wick_subscript)(unsafe.Pointer(subscripts)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IndexPutInplace calls wick_index_put_inplace.
func IndexPutInplace(context Context, self Tensor, subscripts *Subscript, count int64, value Operand, accumulate bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_index_put_inplace(C.wick_context(context), C.wick_tensor(self), (*C.wick_subscript)(unsafe.Pointer(subscripts)), C.int64_t(count), C.wick_operand(value), C._Bool(accumulate))))
}

// IndexSelect calls wick_index_select.
func IndexSelect(context Context, x Tensor, dim int64, index Tensor) (result Tensor, err *Error) {
	r := C.go_wick_index_select(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_tensor(index))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Gather calls wick_gather.
func Gather(context Context, x Tensor, dim int64, index Tensor) (result Tensor, err *Error) {
	r := C.go_wick_gather(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_tensor(index))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// OneHot calls wick_one_hot.
func OneHot(context Context, labels Tensor, classes int64) (result Tensor, err *Error) {
	r := C.go_wick_one_hot(C.wick_context(context), C.wick_tensor(labels), C.int64_t(classes))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Scatter calls wick_scatter.
func Scatter(context Context, x Tensor, dim int64, index Tensor, source Operand, accumulate bool) (result Tensor, err *Error) {
	r := C.go_wick_scatter(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_tensor(index), C.wick_operand(source), C._Bool(accumulate))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ScatterInplace calls wick_scatter_inplace.
func ScatterInplace(context Context, self Tensor, dim int64, index Tensor, source Operand, accumulate bool) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_scatter_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(dim), C.wick_tensor(index), C.wick_operand(source), C._Bool(accumulate))))
}

// Nonzero calls wick_nonzero.
func Nonzero(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_nonzero(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IndexCopy calls wick_index_copy.
func IndexCopy(context Context, x Tensor, dim int64, index, source Tensor) (result Tensor, err *Error) {
	r := C.go_wick_index_copy(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_tensor(index), C.wick_tensor(source))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IndexCopyInplace calls wick_index_copy_inplace.
func IndexCopyInplace(context Context, self Tensor, dim int64, index, source Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_index_copy_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(dim), C.wick_tensor(index), C.wick_tensor(source))))
}

// IndexAdd calls wick_index_add.
func IndexAdd(context Context, x Tensor, dim int64, index, source Tensor) (result Tensor, err *Error) {
	r := C.go_wick_index_add(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_tensor(index), C.wick_tensor(source))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IndexAddInplace calls wick_index_add_inplace.
func IndexAddInplace(context Context, self Tensor, dim int64, index, source Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_index_add_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(dim), C.wick_tensor(index), C.wick_tensor(source))))
}

// MaskedSelect calls wick_masked_select.
func MaskedSelect(context Context, x, mask Tensor) (result Tensor, err *Error) {
	r := C.go_wick_masked_select(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(mask))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MaskedScatter calls wick_masked_scatter.
func MaskedScatter(context Context, x, mask, source Tensor) (result Tensor, err *Error) {
	r := C.go_wick_masked_scatter(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(mask), C.wick_tensor(source))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MaskedScatterInplace calls wick_masked_scatter_inplace.
func MaskedScatterInplace(context Context, self, mask, source Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_masked_scatter_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(mask), C.wick_tensor(source))))
}

// Kind is how a value is passed, and so which field of a wick_value holds it.
type Kind int32

// KIND_VOID is WICK_KIND_VOID. No value. As what a pointer points to: untyped bytes.
const KIND_VOID Kind = 0

// KIND_BOOL is WICK_KIND_BOOL. In integer, 0 or 1.
const KIND_BOOL Kind = 1

// KIND_INT32 is WICK_KIND_INT32. In integer.
const KIND_INT32 Kind = 2

// KIND_UINT32 is WICK_KIND_UINT32. In integer.
const KIND_UINT32 Kind = 3

// KIND_INT64 is WICK_KIND_INT64. In integer.
const KIND_INT64 Kind = 4

// KIND_UINT64 is WICK_KIND_UINT64. In integer, with the same bits.
const KIND_UINT64 Kind = 5

// KIND_DOUBLE is WICK_KIND_DOUBLE. In real.
const KIND_DOUBLE Kind = 6

// KIND_HANDLE is WICK_KIND_HANDLE. In handle.
const KIND_HANDLE Kind = 7

// KIND_TEXT is WICK_KIND_TEXT. In pointer: UTF-8 that ends with a zero byte.
const KIND_TEXT Kind = 8

// KIND_POINTER is WICK_KIND_POINTER. In pointer: an array, a place for a result, or the host's own state.
const KIND_POINTER Kind = 9

// KIND_CALLBACK is WICK_KIND_CALLBACK. In pointer: a function's address.
const KIND_CALLBACK Kind = 10

// KIND_ERROR is WICK_KIND_ERROR. In pointer: a wick_error *.
const KIND_ERROR Kind = 11

// KIND_STRUCT is WICK_KIND_STRUCT. Only ever what a pointer points to.
const KIND_STRUCT Kind = 12

// KIND_INDIRECT is WICK_KIND_INDIRECT. In pointer: where a value of the parameter's own kind lies when its call
// begins.
const KIND_INDIRECT Kind = 13

// KIND_LIST is WICK_KIND_LIST. For an array of handles. In pointer: integer values, each a handle or indirect.
const KIND_LIST Kind = 14

// ParameterFlags is a parameter's annotations, combined with |.
type ParameterFlags uint32

// PARAMETER_OUT is WICK_PARAMETER_OUT. The callee writes through this pointer.
const PARAMETER_OUT ParameterFlags = 1

// PARAMETER_OWNED is WICK_PARAMETER_OWNED. The caller must release the handles written here.
const PARAMETER_OWNED ParameterFlags = 2

// PARAMETER_OPTIONAL is WICK_PARAMETER_OPTIONAL. May be NULL, or the handle 0.
const PARAMETER_OPTIONAL ParameterFlags = 4

// Parameter is one parameter of an export.
type Parameter struct {
	_            structs.HostLayout
	Name         *byte
	Type         *byte
	Kind         Kind
	ElementKind  Kind
	ElementBytes int32
	LengthIndex  int32
	Flags        ParameterFlags
}

var _ [C.sizeof_wick_parameter]byte = [unsafe.Sizeof(Parameter{})]byte{}

// Signature is one export. All that it points to lives as long as the library.
type Signature struct {
	_              structs.HostLayout
	Name           *byte
	Parameters     *Parameter
	ParameterCount int32
	Result         Kind
}

var _ [C.sizeof_wick_signature]byte = [unsafe.Sizeof(Signature{})]byte{}

// Value is an argument or a result, tagged with its kind.
type Value struct {
	_       structs.HostLayout
	Kind    Kind
	Integer int64
	Real    float64
	Handle  Handle
	Pointer unsafe.Pointer
}

var _ [C.sizeof_wick_value]byte = [unsafe.Sizeof(Value{})]byte{}

// SignatureCount calls wick_signature_count.
func SignatureCount() int64 {
	return int64(C.go_wick_signature_count())
}

// SignatureAt calls wick_signature_at.
func SignatureAt(index int64) (signature Signature, err *Error) {
	r := C.go_wick_signature_at(C.int64_t(index))
	return *(*Signature)(unsafe.Pointer(&r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// SignatureFind calls wick_signature_find.
func SignatureFind(name *byte) (signature Signature, err *Error) {
	r := C.go_wick_signature_find((*C.char)(unsafe.Pointer(name)))
	return *(*Signature)(unsafe.Pointer(&r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// Invoke calls wick_invoke.
func Invoke(name *byte, arguments *Value, count int64, result *Value) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_invoke((*C.char)(unsafe.Pointer(name)), (*C.wick_value)(unsafe.Pointer(arguments)), C.int64_t(count), (*C.wick_value)(unsafe.Pointer(result)))))
}

// InvokeBatch calls wick_invoke_batch.
func InvokeBatch(names *byte, arguments *Value, count int64, failed *int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_invoke_batch((*C.char)(unsafe.Pointer(names)), (*C.wick_value)(unsafe.Pointer(arguments)), C.int64_t(count), (*C.int64_t)(unsafe.Pointer(failed)))))
}

// ParameterUniform calls wick_parameter_uniform.
func ParameterUniform(context Context, shape *int64, ndim, fanIn int64, dtype DType, device Device, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_parameter_uniform(C.wick_context(context), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.int64_t(fanIn), C.wick_dtype(dtype), C.wick_device(device), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ParameterNormal calls wick_parameter_normal.
func ParameterNormal(context Context, shape *int64, ndim int64, deviation float64, dtype DType, device Device, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_parameter_normal(C.wick_context(context), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.double(deviation), C.wick_dtype(dtype), C.wick_device(device), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceBest calls wick_device_best.
func DeviceBest() (device Device, err *Error) {
	r := C.go_wick_device_best()
	return Device(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Lbfgs is a handle to an L-BFGS optimizer, which keeps its parameters alive. One thread at a time may advance it.
type Lbfgs = Handle

// LbfgsNew calls wick_lbfgs_new.
func LbfgsNew(parameters *Tensor, count int64, rate float64, maxIterations, maxEvaluations int64, gradientTolerance, changeTolerance float64, history int64) (result Lbfgs, err *Error) {
	r := C.go_wick_lbfgs_new((*C.wick_tensor)(unsafe.Pointer(parameters)), C.int64_t(count), C.double(rate), C.int64_t(maxIterations), C.int64_t(maxEvaluations), C.double(gradientTolerance), C.double(changeTolerance), C.int64_t(history))
	return Lbfgs(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LbfgsSetRate calls wick_lbfgs_set_rate.
func LbfgsSetRate(lbfgs Lbfgs, rate float64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_lbfgs_set_rate(C.wick_lbfgs(lbfgs), C.double(rate))))
}

// LbfgsAdvance calls wick_lbfgs_advance.
func LbfgsAdvance(context Context, lbfgs Lbfgs, loss float64, evaluation int64) (more bool, err *Error) {
	r := C.go_wick_lbfgs_advance(C.wick_context(context), C.wick_lbfgs(lbfgs), C.double(loss), C.int64_t(evaluation))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// Tensordot calls wick_tensordot.
func Tensordot(context Context, a, b Tensor, aDims, bDims *int64, count int64) (result Tensor, err *Error) {
	r := C.go_wick_tensordot(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(b), (*C.int64_t)(unsafe.Pointer(aDims)), (*C.int64_t)(unsafe.Pointer(bDims)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MultiDot calls wick_multi_dot.
func MultiDot(context Context, matrices *Tensor, count int64) (result Tensor, err *Error) {
	r := C.go_wick_multi_dot(C.wick_context(context), (*C.wick_tensor)(unsafe.Pointer(matrices)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MatrixPower calls wick_matrix_power.
func MatrixPower(context Context, x Tensor, exponent int64) (result Tensor, err *Error) {
	r := C.go_wick_matrix_power(C.wick_context(context), C.wick_tensor(x), C.int64_t(exponent))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MatrixExp calls wick_matrix_exp.
func MatrixExp(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_matrix_exp(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MatrixNorm calls wick_matrix_norm.
func MatrixNorm(context Context, x Tensor, order float64, rowDim, columnDim int64, keep bool) (result Tensor, err *Error) {
	r := C.go_wick_matrix_norm(C.wick_context(context), C.wick_tensor(x), C.double(order), C.int64_t(rowDim), C.int64_t(columnDim), C._Bool(keep))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NuclearNorm calls wick_nuclear_norm.
func NuclearNorm(context Context, x Tensor, rowDim, columnDim int64, keep bool) (result Tensor, err *Error) {
	r := C.go_wick_nuclear_norm(C.wick_context(context), C.wick_tensor(x), C.int64_t(rowDim), C.int64_t(columnDim), C._Bool(keep))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Cdist calls wick_cdist.
func Cdist(context Context, a, b Tensor, p float64, byProduct bool) (result Tensor, err *Error) {
	r := C.go_wick_cdist(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(b), C.double(p), C._Bool(byProduct))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Eq calls wick_eq.
func Eq(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_eq(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// EqInplace calls wick_eq_inplace.
func EqInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_eq_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Ne calls wick_ne.
func Ne(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_ne(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NeInplace calls wick_ne_inplace.
func NeInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_ne_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Lt calls wick_lt.
func Lt(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_lt(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LtInplace calls wick_lt_inplace.
func LtInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_lt_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Le calls wick_le.
func Le(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_le(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LeInplace calls wick_le_inplace.
func LeInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_le_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Gt calls wick_gt.
func Gt(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_gt(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GtInplace calls wick_gt_inplace.
func GtInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_gt_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Ge calls wick_ge.
func Ge(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_ge(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeInplace calls wick_ge_inplace.
func GeInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_ge_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// IsNaN calls wick_isnan.
func IsNaN(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_isnan(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IsInf calls wick_isinf.
func IsInf(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_isinf(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IsFinite calls wick_isfinite.
func IsFinite(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_isfinite(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogicalNot calls wick_logical_not.
func LogicalNot(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_logical_not(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogicalNotInplace calls wick_logical_not_inplace.
func LogicalNotInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_logical_not_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// LogicalAnd calls wick_logical_and.
func LogicalAnd(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_logical_and(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogicalAndInplace calls wick_logical_and_inplace.
func LogicalAndInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_logical_and_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// LogicalOr calls wick_logical_or.
func LogicalOr(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_logical_or(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogicalOrInplace calls wick_logical_or_inplace.
func LogicalOrInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_logical_or_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// LogicalXor calls wick_logical_xor.
func LogicalXor(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_logical_xor(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogicalXorInplace calls wick_logical_xor_inplace.
func LogicalXorInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_logical_xor_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// BitwiseNot calls wick_bitwise_not.
func BitwiseNot(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_not(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseNotInplace calls wick_bitwise_not_inplace.
func BitwiseNotInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_not_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// BitwiseAnd calls wick_bitwise_and.
func BitwiseAnd(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_and(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseAndInplace calls wick_bitwise_and_inplace.
func BitwiseAndInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_and_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// BitwiseOr calls wick_bitwise_or.
func BitwiseOr(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_or(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseOrInplace calls wick_bitwise_or_inplace.
func BitwiseOrInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_or_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// BitwiseXor calls wick_bitwise_xor.
func BitwiseXor(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_xor(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseXorInplace calls wick_bitwise_xor_inplace.
func BitwiseXorInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_xor_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// MaskedFill calls wick_masked_fill.
func MaskedFill(context Context, x, mask Tensor, value Operand) (result Tensor, err *Error) {
	r := C.go_wick_masked_fill(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(mask), C.wick_operand(value))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MaskedFillInplace calls wick_masked_fill_inplace.
func MaskedFillInplace(context Context, self, mask Tensor, value Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_masked_fill_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(mask), C.wick_operand(value))))
}

// Where calls wick_where.
func Where(context Context, condition Tensor, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_where(C.wick_context(context), C.wick_tensor(condition), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IsClose calls wick_isclose.
func IsClose(context Context, a, b Tensor, rtol, atol float64, equalNaN bool) (result Tensor, err *Error) {
	r := C.go_wick_isclose(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(b), C.double(rtol), C.double(atol), C._Bool(equalNaN))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseLeftShift calls wick_bitwise_left_shift.
func BitwiseLeftShift(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_left_shift(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseLeftShiftInplace calls wick_bitwise_left_shift_inplace.
func BitwiseLeftShiftInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_left_shift_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// BitwiseRightShift calls wick_bitwise_right_shift.
func BitwiseRightShift(context Context, a, b Operand) (result Tensor, err *Error) {
	r := C.go_wick_bitwise_right_shift(C.wick_context(context), C.wick_operand(a), C.wick_operand(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BitwiseRightShiftInplace calls wick_bitwise_right_shift_inplace.
func BitwiseRightShiftInplace(context Context, self Tensor, b Operand) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bitwise_right_shift_inplace(C.wick_context(context), C.wick_tensor(self), C.wick_operand(b))))
}

// Reduction is how a loss combines its elements.
type Reduction int32

// REDUCTION_NONE is WICK_REDUCTION_NONE.
const REDUCTION_NONE Reduction = 0

// REDUCTION_MEAN is WICK_REDUCTION_MEAN.
const REDUCTION_MEAN Reduction = 1

// REDUCTION_SUM is WICK_REDUCTION_SUM.
const REDUCTION_SUM Reduction = 2

// NLLLoss calls wick_nll_loss.
func NLLLoss(context Context, logProbabilities, target, weight Tensor, reduction Reduction, ignoreIndex int64) (result Tensor, err *Error) {
	r := C.go_wick_nll_loss(C.wick_context(context), C.wick_tensor(logProbabilities), C.wick_tensor(target), C.wick_tensor(weight), C.wick_reduction(reduction), C.int64_t(ignoreIndex))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CrossEntropy calls wick_cross_entropy.
func CrossEntropy(context Context, logits, target, weight Tensor, reduction Reduction, ignoreIndex int64, labelSmoothing float64) (result Tensor, err *Error) {
	r := C.go_wick_cross_entropy(C.wick_context(context), C.wick_tensor(logits), C.wick_tensor(target), C.wick_tensor(weight), C.wick_reduction(reduction), C.int64_t(ignoreIndex), C.double(labelSmoothing))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BinaryCrossEntropyWithLogits calls wick_binary_cross_entropy_with_logits.
func BinaryCrossEntropyWithLogits(context Context, logits, target, weight, positiveWeight Tensor, reduction Reduction) (result Tensor, err *Error) {
	r := C.go_wick_binary_cross_entropy_with_logits(C.wick_context(context), C.wick_tensor(logits), C.wick_tensor(target), C.wick_tensor(weight), C.wick_tensor(positiveWeight), C.wick_reduction(reduction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MSELoss calls wick_mse_loss.
func MSELoss(context Context, x, target Tensor, reduction Reduction) (result Tensor, err *Error) {
	r := C.go_wick_mse_loss(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(target), C.wick_reduction(reduction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// L1Loss calls wick_l1_loss.
func L1Loss(context Context, x, target Tensor, reduction Reduction) (result Tensor, err *Error) {
	r := C.go_wick_l1_loss(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(target), C.wick_reduction(reduction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HuberLoss calls wick_huber_loss.
func HuberLoss(context Context, x, target Tensor, delta float64, reduction Reduction) (result Tensor, err *Error) {
	r := C.go_wick_huber_loss(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(target), C.double(delta), C.wick_reduction(reduction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CtcLoss calls wick_ctc_loss.
func CtcLoss(context Context, logProbabilities, targets, inputLengths, targetLengths Tensor, blank int64, zeroInfinity bool, reduction Reduction) (result Tensor, err *Error) {
	r := C.go_wick_ctc_loss(C.wick_context(context), C.wick_tensor(logProbabilities), C.wick_tensor(targets), C.wick_tensor(inputLengths), C.wick_tensor(targetLengths), C.int64_t(blank), C._Bool(zeroInfinity), C.wick_reduction(reduction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Matmul calls wick_matmul.
func Matmul(context Context, a, b Tensor) (result Tensor, err *Error) {
	r := C.go_wick_matmul(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(b))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Linear calls wick_linear.
func Linear(context Context, x, weight, bias Tensor) (result Tensor, err *Error) {
	r := C.go_wick_linear(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(weight), C.wick_tensor(bias))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Einsum calls wick_einsum.
func Einsum(context Context, equation *byte, operands *Tensor, count int64) (result Tensor, err *Error) {
	r := C.go_wick_einsum(C.wick_context(context), (*C.char)(unsafe.Pointer(equation)), (*C.wick_tensor)(unsafe.Pointer(operands)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceStatistic calls wick_device_statistic.
func DeviceStatistic(device Device, name *byte) (value int64, err *Error) {
	r := C.go_wick_device_statistic(C.wick_device(device), (*C.char)(unsafe.Pointer(name)))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DeviceResetPeaks calls wick_device_reset_peaks.
func DeviceResetPeaks(device Device) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_reset_peaks(C.wick_device(device))))
}

// DeviceEmptyCache calls wick_device_empty_cache.
func DeviceEmptyCache(device Device) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_empty_cache(C.wick_device(device))))
}

// DeviceSetMemoryLimit calls wick_device_set_memory_limit.
func DeviceSetMemoryLimit(device Device, bytes int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_set_memory_limit(C.wick_device(device), C.int64_t(bytes))))
}

// Collector is the address of a C function of the type wick_collector.
type Collector = unsafe.Pointer

// SetCollector calls wick_set_collector.
func SetCollector(collect Collector, state uintptr) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_collector(C.wick_collector(collect), C.uintptr_t(state))))
}

// BatchNorm calls wick_batch_norm.
func BatchNorm(context Context, x, runningMean, runningVariance, weight, bias Tensor, training bool, momentum, epsilon float64) (result Tensor, err *Error) {
	r := C.go_wick_batch_norm(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(runningMean), C.wick_tensor(runningVariance), C.wick_tensor(weight), C.wick_tensor(bias), C._Bool(training), C.double(momentum), C.double(epsilon))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// InstanceNorm calls wick_instance_norm.
func InstanceNorm(context Context, x, runningMean, runningVariance, weight, bias Tensor, training bool, momentum, epsilon float64) (result Tensor, err *Error) {
	r := C.go_wick_instance_norm(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(runningMean), C.wick_tensor(runningVariance), C.wick_tensor(weight), C.wick_tensor(bias), C._Bool(training), C.double(momentum), C.double(epsilon))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GroupNorm calls wick_group_norm.
func GroupNorm(context Context, x Tensor, groups int64, weight, bias Tensor, epsilon float64) (result Tensor, err *Error) {
	r := C.go_wick_group_norm(C.wick_context(context), C.wick_tensor(x), C.int64_t(groups), C.wick_tensor(weight), C.wick_tensor(bias), C.double(epsilon))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LayerNorm calls wick_layer_norm.
func LayerNorm(context Context, x Tensor, shape *int64, ndim int64, weight, bias Tensor, epsilon float64) (result Tensor, err *Error) {
	r := C.go_wick_layer_norm(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim), C.wick_tensor(weight), C.wick_tensor(bias), C.double(epsilon))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NumberReal calls wick_number_real.
func NumberReal(value float64) (result Number, err *Error) {
	r := C.go_wick_number_real(C.double(value))
	return Number(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NumberInteger calls wick_number_integer.
func NumberInteger(value int64) (result Number, err *Error) {
	r := C.go_wick_number_integer(C.int64_t(value))
	return Number(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NumberBool calls wick_number_bool.
func NumberBool(value bool) (result Number, err *Error) {
	r := C.go_wick_number_bool(C._Bool(value))
	return Number(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Item calls wick_item.
func Item(operand Operand) (dtype DType, real float64, integer int64, err *Error) {
	r := C.go_wick_item(C.wick_operand(operand))
	return DType(r.v0), float64(r.v1), int64(r.v2), (*Error)(unsafe.Pointer(r.error))
}

// Optimizer is a handle to an optimizer, which keeps its parameters alive.
type Optimizer = Handle

// SGDNew calls wick_sgd_new.
func SGDNew(parameters *Tensor, count int64, rate, momentum, weightDecay float64, nesterov bool) (result Optimizer, err *Error) {
	r := C.go_wick_sgd_new((*C.wick_tensor)(unsafe.Pointer(parameters)), C.int64_t(count), C.double(rate), C.double(momentum), C.double(weightDecay), C._Bool(nesterov))
	return Optimizer(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AdamWNew calls wick_adamw_new.
func AdamWNew(parameters *Tensor, count int64, rate, beta1, beta2, epsilon, weightDecay float64) (result Optimizer, err *Error) {
	r := C.go_wick_adamw_new((*C.wick_tensor)(unsafe.Pointer(parameters)), C.int64_t(count), C.double(rate), C.double(beta1), C.double(beta2), C.double(epsilon), C.double(weightDecay))
	return Optimizer(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// OptimizerStep calls wick_optimizer_step.
func OptimizerStep(context Context, optimizer Optimizer) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_optimizer_step(C.wick_context(context), C.wick_optimizer(optimizer))))
}

// OptimizerZeroGrad calls wick_optimizer_zero_grad.
func OptimizerZeroGrad(optimizer Optimizer) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_optimizer_zero_grad(C.wick_optimizer(optimizer))))
}

// OptimizerSetRate calls wick_optimizer_set_rate.
func OptimizerSetRate(optimizer Optimizer, rate float64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_optimizer_set_rate(C.wick_optimizer(optimizer), C.double(rate))))
}

// OptimizerRate calls wick_optimizer_rate.
func OptimizerRate(optimizer Optimizer) (rate float64, err *Error) {
	r := C.go_wick_optimizer_rate(C.wick_optimizer(optimizer))
	return float64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// OptimizerState calls wick_optimizer_state.
func OptimizerState(optimizer Optimizer) (result Dictionary, err *Error) {
	r := C.go_wick_optimizer_state(C.wick_optimizer(optimizer))
	return Dictionary(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// OptimizerRestore calls wick_optimizer_restore.
func OptimizerRestore(optimizer Optimizer, state Dictionary) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_optimizer_restore(C.wick_optimizer(optimizer), C.wick_dictionary(state))))
}

// Sort calls wick_sort.
func Sort(context Context, x Tensor, dim int64, descending bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_sort(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(descending))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// TopK calls wick_topk.
func TopK(context Context, x Tensor, count, dim int64, largest bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_topk(C.wick_context(context), C.wick_tensor(x), C.int64_t(count), C.int64_t(dim), C._Bool(largest))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Cumsum calls wick_cumsum.
func Cumsum(context Context, x Tensor, dim int64, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_cumsum(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Cumprod calls wick_cumprod.
func Cumprod(context Context, x Tensor, dim int64, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_cumprod(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Cummax calls wick_cummax.
func Cummax(context Context, x Tensor, dim int64) (values, indices Tensor, err *Error) {
	r := C.go_wick_cummax(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Cummin calls wick_cummin.
func Cummin(context Context, x Tensor, dim int64) (values, indices Tensor, err *Error) {
	r := C.go_wick_cummin(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Logcumsumexp calls wick_logcumsumexp.
func Logcumsumexp(context Context, x Tensor, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_logcumsumexp(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Searchsorted calls wick_searchsorted.
func Searchsorted(context Context, sorted Tensor, values Operand, right bool) (result Tensor, err *Error) {
	r := C.go_wick_searchsorted(C.wick_context(context), C.wick_tensor(sorted), C.wick_operand(values), C._Bool(right))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Isin calls wick_isin.
func Isin(context Context, x, members Tensor) (result Tensor, err *Error) {
	r := C.go_wick_isin(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(members))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Unique calls wick_unique.
func Unique(context Context, x Tensor, dim int64, consecutive bool, inverse, counts *Tensor) (values Tensor, err *Error) {
	r := C.go_wick_unique(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(consecutive), (*C.wick_tensor)(unsafe.Pointer(inverse)), (*C.wick_tensor)(unsafe.Pointer(counts)))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ManualSeed calls wick_manual_seed.
func ManualSeed(seed uint64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_manual_seed(C.uint64_t(seed))))
}

// DeviceManualSeed calls wick_device_manual_seed.
func DeviceManualSeed(device Device, seed uint64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_device_manual_seed(C.wick_device(device), C.uint64_t(seed))))
}

// GeneratorNew calls wick_generator_new.
func GeneratorNew(seed uint64) (result Generator, err *Error) {
	r := C.go_wick_generator_new(C.uint64_t(seed))
	return Generator(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeneratorDefault calls wick_generator_default.
func GeneratorDefault(device Device) (result Generator, err *Error) {
	r := C.go_wick_generator_default(C.wick_device(device))
	return Generator(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeneratorSeed calls wick_generator_seed.
func GeneratorSeed(generator Generator, seed uint64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_generator_seed(C.wick_generator(generator), C.uint64_t(seed))))
}

// GeneratorInitialSeed calls wick_generator_initial_seed.
func GeneratorInitialSeed(generator Generator) (seed uint64, err *Error) {
	r := C.go_wick_generator_initial_seed(C.wick_generator(generator))
	return uint64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeneratorState calls wick_generator_state.
func GeneratorState(generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_generator_state(C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeneratorRestore calls wick_generator_restore.
func GeneratorRestore(generator Generator, state Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_generator_restore(C.wick_generator(generator), C.wick_tensor(state))))
}

// UniformInplace calls wick_uniform_inplace.
func UniformInplace(context Context, self Tensor, low, high float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_uniform_inplace(C.wick_context(context), C.wick_tensor(self), C.double(low), C.double(high), C.wick_generator(generator))))
}

// NormalInplace calls wick_normal_inplace.
func NormalInplace(context Context, self Tensor, mean, deviation float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_normal_inplace(C.wick_context(context), C.wick_tensor(self), C.double(mean), C.double(deviation), C.wick_generator(generator))))
}

// RandintInplace calls wick_randint_inplace.
func RandintInplace(context Context, self Tensor, low, high int64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_randint_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(low), C.int64_t(high), C.wick_generator(generator))))
}

// BernoulliInplace calls wick_bernoulli_inplace.
func BernoulliInplace(context Context, self Tensor, p float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_bernoulli_inplace(C.wick_context(context), C.wick_tensor(self), C.double(p), C.wick_generator(generator))))
}

// Randperm calls wick_randperm.
func Randperm(context Context, count int64, dtype DType, device Device, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_randperm(C.wick_context(context), C.int64_t(count), C.wick_dtype(dtype), C.wick_device(device), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Dropout calls wick_dropout.
func Dropout(context Context, x Tensor, p float64, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_dropout(C.wick_context(context), C.wick_tensor(x), C.double(p), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ChannelDropout calls wick_channel_dropout.
func ChannelDropout(context Context, x Tensor, p float64, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_channel_dropout(C.wick_context(context), C.wick_tensor(x), C.double(p), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Multinomial calls wick_multinomial.
func Multinomial(context Context, weights Tensor, count int64, replacement bool, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_multinomial(C.wick_context(context), C.wick_tensor(weights), C.int64_t(count), C._Bool(replacement), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GeometricInplace calls wick_geometric_inplace.
func GeometricInplace(context Context, self Tensor, p float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_geometric_inplace(C.wick_context(context), C.wick_tensor(self), C.double(p), C.wick_generator(generator))))
}

// TruncatedNormalInplace calls wick_truncated_normal_inplace.
func TruncatedNormalInplace(context Context, self Tensor, mean, deviation, low, high float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_truncated_normal_inplace(C.wick_context(context), C.wick_tensor(self), C.double(mean), C.double(deviation), C.double(low), C.double(high), C.wick_generator(generator))))
}

// OrthogonalInplace calls wick_orthogonal_inplace.
func OrthogonalInplace(context Context, self Tensor, gain float64, generator Generator) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_orthogonal_inplace(C.wick_context(context), C.wick_tensor(self), C.double(gain), C.wick_generator(generator))))
}

// Poisson calls wick_poisson.
func Poisson(context Context, rates Tensor, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_poisson(C.wick_context(context), C.wick_tensor(rates), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Binomial calls wick_binomial.
func Binomial(context Context, trials, p Tensor, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_binomial(C.wick_context(context), C.wick_tensor(trials), C.wick_tensor(p), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// StandardGamma calls wick_standard_gamma.
func StandardGamma(context Context, shapes Tensor, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_standard_gamma(C.wick_context(context), C.wick_tensor(shapes), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Dirichlet calls wick_dirichlet.
func Dirichlet(context Context, concentrations Tensor, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_dirichlet(C.wick_context(context), C.wick_tensor(concentrations), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Sum calls wick_sum.
func Sum(context Context, x Tensor, dims *int64, count int64, keepdim bool, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_sum(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Mean calls wick_mean.
func Mean(context Context, x Tensor, dims *int64, count int64, keepdim bool, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_mean(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Prod calls wick_prod.
func Prod(context Context, x Tensor, dims *int64, count int64, keepdim bool, dtype DType) (result Tensor, err *Error) {
	r := C.go_wick_prod(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.wick_dtype(dtype))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Amax calls wick_amax.
func Amax(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_amax(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Amin calls wick_amin.
func Amin(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_amin(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Any calls wick_any.
func Any(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_any(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// All calls wick_all.
func All(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_all(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Var calls wick_var.
func Var(context Context, x Tensor, dims *int64, count int64, keepdim bool, correction float64) (result Tensor, err *Error) {
	r := C.go_wick_var(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.double(correction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Std calls wick_std.
func Std(context Context, x Tensor, dims *int64, count int64, keepdim bool, correction float64) (result Tensor, err *Error) {
	r := C.go_wick_std(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.double(correction))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Logsumexp calls wick_logsumexp.
func Logsumexp(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_logsumexp(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Norm calls wick_norm.
func Norm(context Context, x Tensor, dims *int64, count int64, keepdim bool, p float64) (result Tensor, err *Error) {
	r := C.go_wick_norm(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim), C.double(p))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Argmax calls wick_argmax.
func Argmax(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_argmax(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Argmin calls wick_argmin.
func Argmin(context Context, x Tensor, dims *int64, count int64, keepdim bool) (result Tensor, err *Error) {
	r := C.go_wick_argmin(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count), C._Bool(keepdim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Max calls wick_max.
func Max(context Context, x Tensor, dim int64, keepdim bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_max(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(keepdim))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Min calls wick_min.
func Min(context Context, x Tensor, dim int64, keepdim bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_min(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(keepdim))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Replay is a handle to a step and its graph, whose memory is its own until it is released. One thread at a time
// may run it.
type Replay = Handle

// Step is the address of a C function of the type wick_step.
type Step = unsafe.Pointer

// ReplayNew calls wick_replay_new.
func ReplayNew(device Device, resultCount int64, step Step, deleter Deleter, state uintptr) (result Replay, err *Error) {
	r := C.go_wick_replay_new(C.wick_device(device), C.int64_t(resultCount), C.wick_step(step), C.wick_deleter(deleter), C.uintptr_t(state))
	return Replay(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReplayRun calls wick_replay_run.
func ReplayRun(context Context, replay Replay, results *Tensor, count int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_replay_run(C.wick_context(context), C.wick_replay(replay), (*C.wick_tensor)(unsafe.Pointer(results)), C.int64_t(count))))
}

// ReplayResultCount calls wick_replay_result_count.
func ReplayResultCount(replay Replay) (count int64, err *Error) {
	r := C.go_wick_replay_result_count(C.wick_replay(replay))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReplayLaunches calls wick_replay_launches.
func ReplayLaunches(replay Replay) (count int64, err *Error) {
	r := C.go_wick_replay_launches(C.wick_replay(replay))
	return int64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReportFlags is options of a report, to be combined with |.
type ReportFlags uint32

// REPORT_JSON is WICK_REPORT_JSON. JSON, in place of text for people.
const REPORT_JSON ReportFlags = 1

// REPORT_CHECK is WICK_REPORT_CHECK. Also checks a small forward and backward pass on each device, which makes
// contexts.
const REPORT_CHECK ReportFlags = 2

// ReportFindings is what a report found wrong, combined with |. A GPU without its kernel compiler cannot be used.
type ReportFindings uint32

// FOUND_NO_CPU is WICK_FOUND_NO_CPU. The CPU back end cannot be used.
const FOUND_NO_CPU ReportFindings = 1

// FOUND_NO_CUDA is WICK_FOUND_NO_CUDA. CUDA cannot be used.
const FOUND_NO_CUDA ReportFindings = 2

// FOUND_NO_HIP is WICK_FOUND_NO_HIP. HIP cannot be used.
const FOUND_NO_HIP ReportFindings = 4

// FOUND_FAILED_CHECK is WICK_FOUND_FAILED_CHECK. A device gave an error, or other results than the CPU.
const FOUND_FAILED_CHECK ReportFindings = 8

// ReportReader is the address of a C function of the type wick_report_reader.
type ReportReader = unsafe.Pointer

// Report calls wick_report.
func Report(flags ReportFlags, app, patterns *byte, reader ReportReader, state uintptr) (findings ReportFindings, err *Error) {
	r := C.go_wick_report(C.wick_report_flags(flags), (*C.char)(unsafe.Pointer(app)), (*C.char)(unsafe.Pointer(patterns)), C.wick_report_reader(reader), C.uintptr_t(state))
	return ReportFindings(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SafetensorsSave calls wick_safetensors_save.
func SafetensorsSave(dictionary Dictionary, path *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_safetensors_save(C.wick_dictionary(dictionary), (*C.char)(unsafe.Pointer(path)))))
}

// SafetensorsLoad calls wick_safetensors_load.
func SafetensorsLoad(context Context, path *byte, device Device) (result Dictionary, err *Error) {
	r := C.go_wick_safetensors_load(C.wick_context(context), (*C.char)(unsafe.Pointer(path)), C.wick_device(device))
	return Dictionary(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Embedding calls wick_embedding.
func Embedding(context Context, weight, indices Tensor, paddingIndex int64, scaleByFrequency bool) (result Tensor, err *Error) {
	r := C.go_wick_embedding(C.wick_context(context), C.wick_tensor(weight), C.wick_tensor(indices), C.int64_t(paddingIndex), C._Bool(scaleByFrequency))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Attention calls wick_attention.
func Attention(context Context, query, key, value, mask Tensor, isCausal bool, scale, dropout float64, generator Generator) (result Tensor, err *Error) {
	r := C.go_wick_attention(C.wick_context(context), C.wick_tensor(query), C.wick_tensor(key), C.wick_tensor(value), C.wick_tensor(mask), C._Bool(isCausal), C.double(scale), C.double(dropout), C.wick_generator(generator))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Cell is a recurrent cell, with PyTorch's formulas and order of gates.
type Cell int32

// CELL_TANH is WICK_CELL_TANH.
const CELL_TANH Cell = 0

// CELL_RELU is WICK_CELL_RELU.
const CELL_RELU Cell = 1

// CELL_GRU is WICK_CELL_GRU.
const CELL_GRU Cell = 2

// CELL_LSTM is WICK_CELL_LSTM.
const CELL_LSTM Cell = 3

// Recurrent calls wick_recurrent.
func Recurrent(context Context, cell Cell, x, firstHidden, firstCell, inputWeight, hiddenWeight, inputBias, hiddenBias Tensor, reversed bool) (hidden, lastCell Tensor, err *Error) {
	r := C.go_wick_recurrent(C.wick_context(context), C.wick_cell(cell), C.wick_tensor(x), C.wick_tensor(firstHidden), C.wick_tensor(firstCell), C.wick_tensor(inputWeight), C.wick_tensor(hiddenWeight), C.wick_tensor(inputBias), C.wick_tensor(hiddenBias), C._Bool(reversed))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// SetSetting calls wick_set_setting.
func SetSetting(name, value *byte) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_setting((*C.char)(unsafe.Pointer(name)), (*C.char)(unsafe.Pointer(value)))))
}

// GetSetting calls wick_get_setting.
func GetSetting(name *byte) (value *byte, err *Error) {
	r := C.go_wick_get_setting((*C.char)(unsafe.Pointer(name)))
	return (*byte)(unsafe.Pointer(r.v0)), (*Error)(unsafe.Pointer(r.error))
}

// ModuleLoading calls wick_module_loading.
func ModuleLoading(kind Device) (mode, chooser *byte, err *Error) {
	r := C.go_wick_module_loading(C.wick_device(kind))
	return (*byte)(unsafe.Pointer(r.v0)), (*byte)(unsafe.Pointer(r.v1)), (*Error)(unsafe.Pointer(r.error))
}

// LogLevel is how much a line of the log matters.
type LogLevel int32

// LOG_ERROR is WICK_LOG_ERROR.
const LOG_ERROR LogLevel = 0

// LOG_WARNING is WICK_LOG_WARNING.
const LOG_WARNING LogLevel = 1

// LOG_INFO is WICK_LOG_INFO.
const LOG_INFO LogLevel = 2

// LOG_DEBUG is WICK_LOG_DEBUG.
const LOG_DEBUG LogLevel = 3

// Logger is the address of a C function of the type wick_logger.
type Logger = unsafe.Pointer

// SetLogger calls wick_set_logger.
func SetLogger(logger Logger, state uintptr, level LogLevel) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_set_logger(C.wick_logger(logger), C.uintptr_t(state), C.wick_log_level(level))))
}

// Conv calls wick_conv.
func Conv(context Context, x, weight, bias Tensor, stride, padding, dilation *int64, ndim, groups int64) (result Tensor, err *Error) {
	r := C.go_wick_conv(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(weight), C.wick_tensor(bias), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), (*C.int64_t)(unsafe.Pointer(dilation)), C.int64_t(ndim), C.int64_t(groups))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ConvTranspose calls wick_conv_transpose.
func ConvTranspose(context Context, x, weight, bias Tensor, stride, padding, outputPadding, dilation *int64, ndim, groups int64) (result Tensor, err *Error) {
	r := C.go_wick_conv_transpose(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(weight), C.wick_tensor(bias), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), (*C.int64_t)(unsafe.Pointer(outputPadding)), (*C.int64_t)(unsafe.Pointer(dilation)), C.int64_t(ndim), C.int64_t(groups))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MaxPool calls wick_max_pool.
func MaxPool(context Context, x Tensor, kernel, stride, padding, dilation *int64, ndim int64, ceilMode bool, indices *Tensor) (result Tensor, err *Error) {
	r := C.go_wick_max_pool(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(kernel)), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), (*C.int64_t)(unsafe.Pointer(dilation)), C.int64_t(ndim), C._Bool(ceilMode), (*C.wick_tensor)(unsafe.Pointer(indices)))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AvgPool calls wick_avg_pool.
func AvgPool(context Context, x Tensor, kernel, stride, padding *int64, ndim int64, ceilMode, countPadding bool, divisor int64) (result Tensor, err *Error) {
	r := C.go_wick_avg_pool(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(kernel)), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), C.int64_t(ndim), C._Bool(ceilMode), C._Bool(countPadding), C.int64_t(divisor))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AdaptiveMaxPool calls wick_adaptive_max_pool.
func AdaptiveMaxPool(context Context, x Tensor, sizes *int64, ndim int64, indices *Tensor) (result Tensor, err *Error) {
	r := C.go_wick_adaptive_max_pool(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(sizes)), C.int64_t(ndim), (*C.wick_tensor)(unsafe.Pointer(indices)))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AdaptiveAvgPool calls wick_adaptive_avg_pool.
func AdaptiveAvgPool(context Context, x Tensor, sizes *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_adaptive_avg_pool(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(sizes)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Padding is what padding holds.
type Padding int32

// PAD_CONSTANT is WICK_PAD_CONSTANT. One value.
const PAD_CONSTANT Padding = 0

// PAD_REFLECT is WICK_PAD_REFLECT. The mirror image, without the edge itself.
const PAD_REFLECT Padding = 1

// PAD_REPLICATE is WICK_PAD_REPLICATE. The edge.
const PAD_REPLICATE Padding = 2

// PAD_CIRCULAR is WICK_PAD_CIRCULAR. The other end.
const PAD_CIRCULAR Padding = 3

// Pad calls wick_pad.
func Pad(context Context, x Tensor, amounts *int64, count int64, mode Padding, value float64) (result Tensor, err *Error) {
	r := C.go_wick_pad(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(amounts)), C.int64_t(count), C.wick_padding(mode), C.double(value))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Interpolation is how new samples are made of old ones.
type Interpolation int32

// NEAREST is WICK_NEAREST. The sample at or before the place, as PyTorch's "nearest".
const NEAREST Interpolation = 0

// NEAREST_EXACT is WICK_NEAREST_EXACT. The sample nearest to the place.
const NEAREST_EXACT Interpolation = 1

// LINEAR is WICK_LINEAR. Linear along each dimension.
const LINEAR Interpolation = 2

// CUBIC is WICK_CUBIC. Cubic along each dimension.
const CUBIC Interpolation = 3

// LINEAR_ANTIALIASED is WICK_LINEAR_ANTIALIASED. Linear, with a filter that widens so that shrinking skips no
// sample.
const LINEAR_ANTIALIASED Interpolation = 4

// CUBIC_ANTIALIASED is WICK_CUBIC_ANTIALIASED. Cubic, likewise.
const CUBIC_ANTIALIASED Interpolation = 5

// Interpolate calls wick_interpolate.
func Interpolate(context Context, x Tensor, sizes *int64, scales *float64, ndim int64, mode Interpolation, alignCorners bool) (result Tensor, err *Error) {
	r := C.go_wick_interpolate(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(sizes)), (*C.double)(unsafe.Pointer(scales)), C.int64_t(ndim), C.wick_interpolation(mode), C._Bool(alignCorners))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// GridSample calls wick_grid_sample.
func GridSample(context Context, x, grid Tensor, mode Interpolation, outside Padding, alignCorners bool) (result Tensor, err *Error) {
	r := C.go_wick_grid_sample(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(grid), C.wick_interpolation(mode), C.wick_padding(outside), C._Bool(alignCorners))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AffineGrid calls wick_affine_grid.
func AffineGrid(context Context, maps Tensor, sizes *int64, ndim int64, alignCorners bool) (result Tensor, err *Error) {
	r := C.go_wick_affine_grid(C.wick_context(context), C.wick_tensor(maps), (*C.int64_t)(unsafe.Pointer(sizes)), C.int64_t(ndim), C._Bool(alignCorners))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Patches calls wick_patches.
func Patches(context Context, x Tensor, kernel, stride, padding, dilation *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_patches(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(kernel)), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), (*C.int64_t)(unsafe.Pointer(dilation)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Fold calls wick_fold.
func Fold(context Context, columns Tensor, sizes, kernel, stride, padding, dilation *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_fold(C.wick_context(context), C.wick_tensor(columns), (*C.int64_t)(unsafe.Pointer(sizes)), (*C.int64_t)(unsafe.Pointer(kernel)), (*C.int64_t)(unsafe.Pointer(stride)), (*C.int64_t)(unsafe.Pointer(padding)), (*C.int64_t)(unsafe.Pointer(dilation)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Lgamma calls wick_lgamma.
func Lgamma(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_lgamma(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LgammaInplace calls wick_lgamma_inplace.
func LgammaInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_lgamma_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Digamma calls wick_digamma.
func Digamma(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_digamma(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// DigammaInplace calls wick_digamma_inplace.
func DigammaInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_digamma_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Polygamma calls wick_polygamma.
func Polygamma(context Context, x Tensor, order int64) (result Tensor, err *Error) {
	r := C.go_wick_polygamma(C.wick_context(context), C.wick_tensor(x), C.int64_t(order))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// PolygammaInplace calls wick_polygamma_inplace.
func PolygammaInplace(context Context, self Tensor, order int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_polygamma_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(order))))
}

// Mvlgamma calls wick_mvlgamma.
func Mvlgamma(context Context, x Tensor, p int64) (result Tensor, err *Error) {
	r := C.go_wick_mvlgamma(C.wick_context(context), C.wick_tensor(x), C.int64_t(p))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// MvlgammaInplace calls wick_mvlgamma_inplace.
func MvlgammaInplace(context Context, self Tensor, p int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_mvlgamma_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(p))))
}

// Zeta calls wick_zeta.
func Zeta(context Context, s_, q Tensor) (result Tensor, err *Error) {
	r := C.go_wick_zeta(C.wick_context(context), C.wick_tensor(s_), C.wick_tensor(q))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Igamma calls wick_igamma.
func Igamma(context Context, a, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_igamma(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Igammac calls wick_igammac.
func Igammac(context Context, a, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_igammac(C.wick_context(context), C.wick_tensor(a), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Erfinv calls wick_erfinv.
func Erfinv(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_erfinv(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ErfinvInplace calls wick_erfinv_inplace.
func ErfinvInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_erfinv_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Erfcx calls wick_erfcx.
func Erfcx(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_erfcx(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Ndtr calls wick_ndtr.
func Ndtr(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_ndtr(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Ndtri calls wick_ndtri.
func Ndtri(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_ndtri(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// I0 calls wick_i0.
func I0(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_i0(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// I0Inplace calls wick_i0_inplace.
func I0Inplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_i0_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// I1 calls wick_i1.
func I1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_i1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// I0e calls wick_i0e.
func I0e(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_i0e(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// I1e calls wick_i1e.
func I1e(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_i1e(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselJ0 calls wick_bessel_j0.
func BesselJ0(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_j0(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselJ1 calls wick_bessel_j1.
func BesselJ1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_j1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselY0 calls wick_bessel_y0.
func BesselY0(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_y0(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselY1 calls wick_bessel_y1.
func BesselY1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_y1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselK0 calls wick_bessel_k0.
func BesselK0(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_k0(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BesselK1 calls wick_bessel_k1.
func BesselK1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_bessel_k1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ScaledBesselK0 calls wick_scaled_bessel_k0.
func ScaledBesselK0(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_scaled_bessel_k0(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ScaledBesselK1 calls wick_scaled_bessel_k1.
func ScaledBesselK1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_scaled_bessel_k1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AiryAi calls wick_airy_ai.
func AiryAi(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_airy_ai(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Polynomial is a family of orthogonal polynomials.
type Polynomial int32

// POLYNOMIAL_CHEBYSHEV_T is WICK_POLYNOMIAL_CHEBYSHEV_T. Chebyshev's of the first kind.
const POLYNOMIAL_CHEBYSHEV_T Polynomial = 0

// POLYNOMIAL_CHEBYSHEV_U is WICK_POLYNOMIAL_CHEBYSHEV_U. The second kind.
const POLYNOMIAL_CHEBYSHEV_U Polynomial = 1

// POLYNOMIAL_CHEBYSHEV_V is WICK_POLYNOMIAL_CHEBYSHEV_V. The third kind.
const POLYNOMIAL_CHEBYSHEV_V Polynomial = 2

// POLYNOMIAL_CHEBYSHEV_W is WICK_POLYNOMIAL_CHEBYSHEV_W. The fourth kind.
const POLYNOMIAL_CHEBYSHEV_W Polynomial = 3

// POLYNOMIAL_SHIFTED_CHEBYSHEV_T is WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_T. T at 2 x - 1.
const POLYNOMIAL_SHIFTED_CHEBYSHEV_T Polynomial = 4

// POLYNOMIAL_SHIFTED_CHEBYSHEV_U is WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_U. U at 2 x - 1.
const POLYNOMIAL_SHIFTED_CHEBYSHEV_U Polynomial = 5

// POLYNOMIAL_SHIFTED_CHEBYSHEV_V is WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_V. V at 2 x - 1.
const POLYNOMIAL_SHIFTED_CHEBYSHEV_V Polynomial = 6

// POLYNOMIAL_SHIFTED_CHEBYSHEV_W is WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_W. W at 2 x - 1.
const POLYNOMIAL_SHIFTED_CHEBYSHEV_W Polynomial = 7

// POLYNOMIAL_HERMITE_H is WICK_POLYNOMIAL_HERMITE_H. The physicists' Hermite polynomials.
const POLYNOMIAL_HERMITE_H Polynomial = 8

// POLYNOMIAL_HERMITE_HE is WICK_POLYNOMIAL_HERMITE_HE. The probabilists'.
const POLYNOMIAL_HERMITE_HE Polynomial = 9

// POLYNOMIAL_LAGUERRE_L is WICK_POLYNOMIAL_LAGUERRE_L. Laguerre's.
const POLYNOMIAL_LAGUERRE_L Polynomial = 10

// POLYNOMIAL_LEGENDRE_P is WICK_POLYNOMIAL_LEGENDRE_P. Legendre's.
const POLYNOMIAL_LEGENDRE_P Polynomial = 11

// OrthogonalPolynomial calls wick_orthogonal_polynomial.
func OrthogonalPolynomial(context Context, family Polynomial, x Tensor, degree Operand) (result Tensor, err *Error) {
	r := C.go_wick_orthogonal_polynomial(C.wick_context(context), C.wick_polynomial(family), C.wick_tensor(x), C.wick_operand(degree))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Kthvalue calls wick_kthvalue.
func Kthvalue(context Context, x Tensor, k, dim int64, keep bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_kthvalue(C.wick_context(context), C.wick_tensor(x), C.int64_t(k), C.int64_t(dim), C._Bool(keep))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Median calls wick_median.
func Median(context Context, x Tensor, dim int64, keep, skipNaN bool) (result Tensor, err *Error) {
	r := C.go_wick_median(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(keep), C._Bool(skipNaN))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Quantile calls wick_quantile.
func Quantile(context Context, x, q Tensor, dim int64, keep, skipNaN bool) (result Tensor, err *Error) {
	r := C.go_wick_quantile(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(q), C.int64_t(dim), C._Bool(keep), C._Bool(skipNaN))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Mode calls wick_mode.
func Mode(context Context, x Tensor, dim int64, keep bool) (values, indices Tensor, err *Error) {
	r := C.go_wick_mode(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C._Bool(keep))
	return Tensor(r.v0), Tensor(r.v1), (*Error)(unsafe.Pointer(r.error))
}

// Bincount calls wick_bincount.
func Bincount(context Context, x, weights Tensor, leastLength int64) (result Tensor, err *Error) {
	r := C.go_wick_bincount(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(weights), C.int64_t(leastLength))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Histogram calls wick_histogram.
func Histogram(context Context, x, edges, weights Tensor) (result Tensor, err *Error) {
	r := C.go_wick_histogram(C.wick_context(context), C.wick_tensor(x), C.wick_tensor(edges), C.wick_tensor(weights))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Storage calls wick_storage.
func Storage(x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_storage(C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IsSame calls wick_is_same.
func IsSame(a, b Tensor) (isSame bool, err *Error) {
	r := C.go_wick_is_same(C.wick_tensor(a), C.wick_tensor(b))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// IsInference calls wick_is_inference.
func IsInference(tensor Tensor) (isInference bool, err *Error) {
	r := C.go_wick_is_inference(C.wick_tensor(tensor))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// MarkInference calls wick_mark_inference.
func MarkInference(tensor Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_mark_inference(C.wick_tensor(tensor))))
}

// Stream is one of a device's streams, from 0, the default, up to WICK_STREAMS - 1. The CPU has only stream 0.
type Stream int32

// STREAMS is WICK_STREAMS. The streams of a GPU.
const STREAMS Stream = 32

// Event is a handle to a point in a stream's work.
type Event = Handle

// ContextSetStream calls wick_context_set_stream.
func ContextSetStream(context Context, device Device, stream Stream) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_context_set_stream(C.wick_context(context), C.wick_device(device), C.wick_stream(stream))))
}

// ContextStream calls wick_context_stream.
func ContextStream(context Context, device Device) (stream Stream, err *Error) {
	r := C.go_wick_context_stream(C.wick_context(context), C.wick_device(device))
	return Stream(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// StreamSynchronize calls wick_stream_synchronize.
func StreamSynchronize(device Device, stream Stream) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_stream_synchronize(C.wick_device(device), C.wick_stream(stream))))
}

// EventRecord calls wick_event_record.
func EventRecord(device Device, stream Stream) (result Event, err *Error) {
	r := C.go_wick_event_record(C.wick_device(device), C.wick_stream(stream))
	return Event(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// StreamWait calls wick_stream_wait.
func StreamWait(device Device, stream Stream, event Event) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_stream_wait(C.wick_device(device), C.wick_stream(stream), C.wick_event(event))))
}

// EventQuery calls wick_event_query.
func EventQuery(event Event) (done bool, err *Error) {
	r := C.go_wick_event_query(C.wick_event(event))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// EventSynchronize calls wick_event_synchronize.
func EventSynchronize(event Event) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_event_synchronize(C.wick_event(event))))
}

// EventInterval calls wick_event_interval.
func EventInterval(start, end Event) (milliseconds float64, err *Error) {
	r := C.go_wick_event_interval(C.wick_event(start), C.wick_event(end))
	return float64(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Pin calls wick_pin.
func Pin(context Context, x Tensor, device Device) (result Tensor, err *Error) {
	r := C.go_wick_pin(C.wick_context(context), C.wick_tensor(x), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// IsPinned calls wick_is_pinned.
func IsPinned(x Tensor) (pinned bool, err *Error) {
	r := C.go_wick_is_pinned(C.wick_tensor(x))
	return r.v0 != 0, (*Error)(unsafe.Pointer(r.error))
}

// CopyAsync calls wick_copy_async.
func CopyAsync(context Context, self, source Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_copy_async(C.wick_context(context), C.wick_tensor(self), C.wick_tensor(source))))
}

// Neg calls wick_neg.
func Neg(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_neg(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// NegInplace calls wick_neg_inplace.
func NegInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_neg_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Abs calls wick_abs.
func Abs(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_abs(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AbsInplace calls wick_abs_inplace.
func AbsInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_abs_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Sign calls wick_sign.
func Sign(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sign(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SignInplace calls wick_sign_inplace.
func SignInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sign_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Square calls wick_square.
func Square(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_square(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SquareInplace calls wick_square_inplace.
func SquareInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_square_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Reciprocal calls wick_reciprocal.
func Reciprocal(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_reciprocal(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ReciprocalInplace calls wick_reciprocal_inplace.
func ReciprocalInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_reciprocal_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Sqrt calls wick_sqrt.
func Sqrt(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sqrt(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SqrtInplace calls wick_sqrt_inplace.
func SqrtInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sqrt_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Rsqrt calls wick_rsqrt.
func Rsqrt(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_rsqrt(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// RsqrtInplace calls wick_rsqrt_inplace.
func RsqrtInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_rsqrt_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Floor calls wick_floor.
func Floor(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_floor(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// FloorInplace calls wick_floor_inplace.
func FloorInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_floor_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Ceil calls wick_ceil.
func Ceil(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_ceil(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CeilInplace calls wick_ceil_inplace.
func CeilInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_ceil_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Round calls wick_round.
func Round(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_round(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// RoundInplace calls wick_round_inplace.
func RoundInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_round_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Trunc calls wick_trunc.
func Trunc(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_trunc(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// TruncInplace calls wick_trunc_inplace.
func TruncInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_trunc_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Exp calls wick_exp.
func Exp(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_exp(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ExpInplace calls wick_exp_inplace.
func ExpInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_exp_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Exp2 calls wick_exp2.
func Exp2(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_exp2(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Exp2Inplace calls wick_exp2_inplace.
func Exp2Inplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_exp2_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Expm1 calls wick_expm1.
func Expm1(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_expm1(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Expm1Inplace calls wick_expm1_inplace.
func Expm1Inplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_expm1_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Log calls wick_log.
func Log(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_log(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// LogInplace calls wick_log_inplace.
func LogInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_log_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Log2 calls wick_log2.
func Log2(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_log2(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Log2Inplace calls wick_log2_inplace.
func Log2Inplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_log2_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Log10 calls wick_log10.
func Log10(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_log10(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Log10Inplace calls wick_log10_inplace.
func Log10Inplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_log10_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Log1p calls wick_log1p.
func Log1p(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_log1p(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Log1pInplace calls wick_log1p_inplace.
func Log1pInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_log1p_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Sin calls wick_sin.
func Sin(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sin(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SinInplace calls wick_sin_inplace.
func SinInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sin_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Cos calls wick_cos.
func Cos(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_cos(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CosInplace calls wick_cos_inplace.
func CosInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_cos_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Tan calls wick_tan.
func Tan(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_tan(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// TanInplace calls wick_tan_inplace.
func TanInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_tan_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Asin calls wick_asin.
func Asin(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_asin(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AsinInplace calls wick_asin_inplace.
func AsinInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_asin_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Acos calls wick_acos.
func Acos(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_acos(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AcosInplace calls wick_acos_inplace.
func AcosInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_acos_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Atan calls wick_atan.
func Atan(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_atan(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AtanInplace calls wick_atan_inplace.
func AtanInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_atan_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Sinh calls wick_sinh.
func Sinh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_sinh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// SinhInplace calls wick_sinh_inplace.
func SinhInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_sinh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Cosh calls wick_cosh.
func Cosh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_cosh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// CoshInplace calls wick_cosh_inplace.
func CoshInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_cosh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Tanh calls wick_tanh.
func Tanh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_tanh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// TanhInplace calls wick_tanh_inplace.
func TanhInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_tanh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Asinh calls wick_asinh.
func Asinh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_asinh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AsinhInplace calls wick_asinh_inplace.
func AsinhInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_asinh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Acosh calls wick_acosh.
func Acosh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_acosh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AcoshInplace calls wick_acosh_inplace.
func AcoshInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_acosh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Atanh calls wick_atanh.
func Atanh(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_atanh(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AtanhInplace calls wick_atanh_inplace.
func AtanhInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_atanh_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Erf calls wick_erf.
func Erf(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_erf(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ErfInplace calls wick_erf_inplace.
func ErfInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_erf_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// Erfc calls wick_erfc.
func Erfc(context Context, x Tensor) (result Tensor, err *Error) {
	r := C.go_wick_erfc(C.wick_context(context), C.wick_tensor(x))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// ErfcInplace calls wick_erfc_inplace.
func ErfcInplace(context Context, self Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_erfc_inplace(C.wick_context(context), C.wick_tensor(self))))
}

// View calls wick_view.
func View(context Context, x Tensor, shape *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_view(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Reshape calls wick_reshape.
func Reshape(context Context, x Tensor, shape *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_reshape(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Flatten calls wick_flatten.
func Flatten(context Context, x Tensor, first, last int64) (result Tensor, err *Error) {
	r := C.go_wick_flatten(C.wick_context(context), C.wick_tensor(x), C.int64_t(first), C.int64_t(last))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Permute calls wick_permute.
func Permute(context Context, x Tensor, dims *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_permute(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Transpose calls wick_transpose.
func Transpose(context Context, x Tensor, dim0, dim1 int64) (result Tensor, err *Error) {
	r := C.go_wick_transpose(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim0), C.int64_t(dim1))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Squeeze calls wick_squeeze.
func Squeeze(context Context, x Tensor, dims *int64, count int64) (result Tensor, err *Error) {
	r := C.go_wick_squeeze(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Unsqueeze calls wick_unsqueeze.
func Unsqueeze(context Context, x Tensor, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_unsqueeze(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Expand calls wick_expand.
func Expand(context Context, x Tensor, shape *int64, ndim int64) (result Tensor, err *Error) {
	r := C.go_wick_expand(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(shape)), C.int64_t(ndim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Slice calls wick_slice.
func Slice(context Context, x Tensor, dim, start, end, step int64) (result Tensor, err *Error) {
	r := C.go_wick_slice(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.int64_t(start), C.int64_t(end), C.int64_t(step))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Narrow calls wick_narrow.
func Narrow(context Context, x Tensor, dim, start, length int64) (result Tensor, err *Error) {
	r := C.go_wick_narrow(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.int64_t(start), C.int64_t(length))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Select calls wick_select.
func Select(context Context, x Tensor, dim, index int64) (result Tensor, err *Error) {
	r := C.go_wick_select(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.int64_t(index))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// AsStrided calls wick_as_strided.
func AsStrided(context Context, x Tensor, shape, strides *int64, ndim, storageOffset int64) (result Tensor, err *Error) {
	r := C.go_wick_as_strided(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(shape)), (*C.int64_t)(unsafe.Pointer(strides)), C.int64_t(ndim), C.int64_t(storageOffset))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Cat calls wick_cat.
func Cat(context Context, tensors *Tensor, count, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_cat(C.wick_context(context), (*C.wick_tensor)(unsafe.Pointer(tensors)), C.int64_t(count), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Stack calls wick_stack.
func Stack(context Context, tensors *Tensor, count, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_stack(C.wick_context(context), (*C.wick_tensor)(unsafe.Pointer(tensors)), C.int64_t(count), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Diagonal calls wick_diagonal.
func Diagonal(context Context, x Tensor, offset, dim0, dim1 int64) (result Tensor, err *Error) {
	r := C.go_wick_diagonal(C.wick_context(context), C.wick_tensor(x), C.int64_t(offset), C.int64_t(dim0), C.int64_t(dim1))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Unfold calls wick_unfold.
func Unfold(context Context, x Tensor, dim, size, step int64) (result Tensor, err *Error) {
	r := C.go_wick_unfold(C.wick_context(context), C.wick_tensor(x), C.int64_t(dim), C.int64_t(size), C.int64_t(step))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Flip calls wick_flip.
func Flip(context Context, x Tensor, dims *int64, count int64) (result Tensor, err *Error) {
	r := C.go_wick_flip(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(dims)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Split calls wick_split.
func Split(context Context, x Tensor, sizes *int64, count, dim int64, results *Tensor) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_split(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(sizes)), C.int64_t(count), C.int64_t(dim), (*C.wick_tensor)(unsafe.Pointer(results)))))
}

// Roll calls wick_roll.
func Roll(context Context, x Tensor, shift, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_roll(C.wick_context(context), C.wick_tensor(x), C.int64_t(shift), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Repeat calls wick_repeat.
func Repeat(context Context, x Tensor, times *int64, count int64) (result Tensor, err *Error) {
	r := C.go_wick_repeat(C.wick_context(context), C.wick_tensor(x), (*C.int64_t)(unsafe.Pointer(times)), C.int64_t(count))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// RepeatInterleave calls wick_repeat_interleave.
func RepeatInterleave(context Context, x Tensor, times, dim int64) (result Tensor, err *Error) {
	r := C.go_wick_repeat_interleave(C.wick_context(context), C.wick_tensor(x), C.int64_t(times), C.int64_t(dim))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// Tril calls wick_tril.
func Tril(context Context, x Tensor, offset int64) (result Tensor, err *Error) {
	r := C.go_wick_tril(C.wick_context(context), C.wick_tensor(x), C.int64_t(offset))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// TrilInplace calls wick_tril_inplace.
func TrilInplace(context Context, self Tensor, offset int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_tril_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(offset))))
}

// Triu calls wick_triu.
func Triu(context Context, x Tensor, offset int64) (result Tensor, err *Error) {
	r := C.go_wick_triu(C.wick_context(context), C.wick_tensor(x), C.int64_t(offset))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// TriuInplace calls wick_triu_inplace.
func TriuInplace(context Context, self Tensor, offset int64) *Error {
	return (*Error)(unsafe.Pointer(C.go_wick_triu_inplace(C.wick_context(context), C.wick_tensor(self), C.int64_t(offset))))
}

// BartlettWindow calls wick_bartlett_window.
func BartlettWindow(context Context, length int64, periodic bool, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_bartlett_window(C.wick_context(context), C.int64_t(length), C._Bool(periodic), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// BlackmanWindow calls wick_blackman_window.
func BlackmanWindow(context Context, length int64, periodic bool, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_blackman_window(C.wick_context(context), C.int64_t(length), C._Bool(periodic), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HammingWindow calls wick_hamming_window.
func HammingWindow(context Context, length int64, periodic bool, alpha, beta float64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_hamming_window(C.wick_context(context), C.int64_t(length), C._Bool(periodic), C.double(alpha), C.double(beta), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// HannWindow calls wick_hann_window.
func HannWindow(context Context, length int64, periodic bool, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_hann_window(C.wick_context(context), C.int64_t(length), C._Bool(periodic), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}

// KaiserWindow calls wick_kaiser_window.
func KaiserWindow(context Context, length int64, periodic bool, beta float64, dtype DType, device Device) (result Tensor, err *Error) {
	r := C.go_wick_kaiser_window(C.wick_context(context), C.int64_t(length), C._Bool(periodic), C.double(beta), C.wick_dtype(dtype), C.wick_device(device))
	return Tensor(r.v0), (*Error)(unsafe.Pointer(r.error))
}
