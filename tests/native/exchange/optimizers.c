/* Optimizers. The Python tests compare their results with PyTorch's. */
#include <dlfcn.h>

#include "exchange.h"

static wick_optimizer adamw(const wick_tensor *parameters, int64_t count) {
    wick_optimizer result;
    must(wick_adamw_new(parameters, count, 0.1, 0.9, 0.999, 1e-8, 0.01, &result));
    return kept(result);
}

static wick_optimizer sgd(const wick_tensor *parameters, int64_t count) {
    wick_optimizer result;
    must(wick_sgd_new(parameters, count, 0.1, 0.9, 0.01, true, &result));
    return kept(result);
}

static wick_optimizer (*const makers[])(const wick_tensor *, int64_t) = {adamw, sgd};

/* One step towards 1, in which only the first `count` parameters have a gradient. */
static void train(wick_optimizer optimizer, const wick_tensor *parameters, size_t count) {
    must(wick_optimizer_zero_grad(optimizer));
    for (size_t i = 0; i < count; i++) {
        wick_tensor error = OP(sub, parameters[i], number(1));
        backward(total(OP(mul, error, error)));
    }
    must(wick_optimizer_step(0, optimizer));
}

static wick_tensor copy_of(wick_tensor x) {
    wick_tensor detached;
    must(wick_detach(x, &detached));
    return variable(OP(clone, kept(detached)));
}

static wick_dictionary state_of(wick_optimizer optimizer) {
    wick_dictionary state;
    must(wick_optimizer_state(optimizer, &state));
    return kept(state);
}

START_TEST(steps_follow_the_formulas) {
    double expected[2] = {3, 3}, mean = 0, square = 0, velocity = 0;
    wick_tensor w[2] = {variable(OP(full, LIST(1), number(3), WICK_FLOAT64, device))};
    w[1] = copy_of(w[0]);
    wick_optimizer first = adamw(&w[0], 1), second = sgd(&w[1], 1);
    for (int t = 1; t <= 4; t++) {
        double g = 2 * (expected[0] - 1);
        mean = 0.9 * mean + 0.1 * g;
        square = 0.999 * square + 0.001 * g * g;
        expected[0] -=
            0.001 * expected[0] + 0.1 * mean / (1 - pow(0.9, t)) / (sqrt(square / (1 - pow(0.999, t))) + 1e-8);
        g = 2 * (expected[1] - 1) + 0.01 * expected[1];
        velocity = 0.9 * velocity + g;
        expected[1] -= 0.1 * (g + 0.9 * velocity);
        train(first, &w[0], 1);
        train(second, &w[1], 1);
        ck_assert_double_eq_tol(item(w[0]), expected[0], 1e-13);
        ck_assert_double_eq_tol(item(w[1]), expected[1], 1e-13);
    }
}
END_TEST

START_TEST(a_resumed_run_equals_an_unbroken_one) {
    for (size_t kind = 0; kind < LENGTH(makers); kind++) {
        wick_tensor w[] = {variable(noise(LIST(30, 20))),
                           variable(OP(to, noise(LIST(7)), WICK_BFLOAT16, device, false)), variable(noise(LIST(5)))};
        wick_optimizer unbroken = makers[kind](w, 3);
        train(unbroken, w, 2);
        must(wick_optimizer_set_rate(unbroken, 0.03));
        train(unbroken, w, 1);
        wick_dictionary state = state_of(unbroken);
        wick_tensor again[] = {copy_of(w[0]), copy_of(w[1]), copy_of(w[2])};
        train(unbroken, w, 3);
        train(unbroken, w, 3);

        int64_t steps[3];
        must(wick_read(got(state, "steps"), steps, sizeof steps));
        ck_assert(steps[0] == 2 && steps[1] == 1 && steps[2] == 0);
        must(wick_safetensors_save(state, "state"));
        wick_optimizer resumed = makers[kind](again, 3);
        must(wick_optimizer_restore(resumed, loaded("state")));
        train(resumed, again, 3);
        train(resumed, again, 3);
        for (size_t i = 0; i < LENGTH(w); i++)
            expect_same(w[i], again[i]);
    }
}
END_TEST

START_TEST(a_failed_restore_changes_nothing) {
    wick_tensor w = variable(noise(LIST(4))), twin = copy_of(w), wider = variable(noise(LIST(5)));
    wick_optimizer optimizer = adamw(&w, 1), reference = adamw(&twin, 1);
    wick_dictionary fresh = state_of(optimizer);
    train(optimizer, &w, 1);
    train(reference, &twin, 1);
    EXPECT_ERROR(wick_optimizer_restore(optimizer, state_of(sgd(&w, 1))), WICK_ERROR_ARGUMENT, "0.exp_avg");
    EXPECT_ERROR(wick_optimizer_restore(optimizer, state_of(adamw(&wider, 1))), WICK_ERROR_SHAPE, "[4]", "[5]");
    must(wick_copy_inplace(0, got(fresh, "steps"), number(-1)));
    EXPECT_ERROR(wick_optimizer_restore(optimizer, fresh), WICK_ERROR_ARGUMENT, "-1 is not a count");
    train(optimizer, &w, 1);
    train(reference, &twin, 1);
    expect_same(w, twin);
}
END_TEST

/* Transposed, part of a storage, at an address that the host has, and listed twice. */
START_TEST(any_parameter_is_updated_as_a_plain_one) {
    for (size_t kind = 0; kind < LENGTH(makers); kind++) {
        wick_tensor flat = noise(LIST(2, 600)), other_half = OP(clone, OP(select, flat, 0, 0));
        wick_tensor odd[] = {variable(OP(transpose, noise(LIST(30, 20)), 0, 1)), variable(OP(select, flat, 0, 1)),
                             variable(noise(LIST(600))), variable(noise(LIST(0))), 0};
        odd[4] = odd[0];
        wick_tensor plain[] = {copy_of(OP(contiguous, odd[0])), copy_of(odd[1]), copy_of(odd[2]), copy_of(odd[3])};
        void *before, *after;
        must(wick_data_pointer(odd[2], &before));
        wick_optimizer first = makers[kind](odd, 5), second = makers[kind](plain, 4);
        for (int i = 0; i < 3; i++) {
            train(first, odd, 4);
            train(second, plain, 4);
        }
        for (size_t i = 0; i < LENGTH(plain); i++)
            expect_same(odd[i], plain[i]);
        must(wick_data_pointer(odd[2], &after));
        ck_assert_ptr_eq(before, after);
        expect_same(OP(select, flat, 0, 0), other_half);
    }
}
END_TEST

START_TEST(parts_of_one_storage_are_updated_without_copying_it) {
    wick_tensor flat = noise(LIST(8, 4096)), w[8];
    for (int i = 0; i < 8; i++)
        w[i] = variable(OP(select, flat, 0, i));
    wick_optimizer optimizer = sgd(w, 8);
    for (int i = 0; i < 8; i++)
        must(wick_set_grad(w[i], noise(LIST(4096))));
    int64_t before = statistic("allocated_bytes.all.allocated");
    must(wick_optimizer_step(0, optimizer));
    ck_assert_int_le(statistic("allocated_bytes.all.allocated") - before, 2 * sizeof(float[8][4096]));
}
END_TEST

START_TEST(earlier_readers_keep_their_values_on_any_stream) {
    wick_context side;
    must(wick_context_new(&side));
    must(wick_context_set_stream(kept(side), device, device != WICK_CPU));
    for (size_t kind = 0; kind < LENGTH(makers); kind++) {
        wick_tensor read = variable(noise(LIST(30, 20))), unread = copy_of(read);
        wick_optimizer optimizer = makers[kind]((wick_tensor[]){read, unread}, 2);
        for (int i = 0; i < 4; i++) {
            double sum = item(total(read));
            wick_tensor g = noise(LIST(30, 20)), deferred = OP(neg, read);
            must(wick_set_grad(read, OP(neg, g)));
            must(wick_set_grad(unread, OP(neg, g)));
            /* Reading stores this one, so that the two parameters take different ways. */
            expect_same(gradient(unread), OP(neg, g));
            must(wick_optimizer_step(i % 2 ? side : 0, optimizer));
            ck_assert_double_eq_tol(item(total(deferred)), -sum, 1e-4);
            expect_same(read, unread);
        }
    }
}
END_TEST

/* 0 unless the GPU is the simulated one. */
static int64_t simulated_launches(void) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
    union {
        void *address;
        int64_t (*function)(void);
    } count = {driver ? dlsym(driver, "wick_sim_launches") : NULL};
    return count.address ? count.function() : 0;
}

START_TEST(a_step_is_one_pass_in_place) {
    for (size_t kind = 0; kind < LENGTH(makers); kind++) {
        wick_tensor w[12];
        for (size_t i = 0; i < LENGTH(w); i++) {
            w[i] = variable(noise(LIST(256 + 4 * (int64_t)i)));
            must(wick_set_grad(w[i], noise(LIST(256 + 4 * (int64_t)i))));
        }
        wick_optimizer optimizer = makers[kind](w, LENGTH(w));
        must(wick_optimizer_step(0, optimizer));
        int64_t programs = statistic("programs"), blocks = statistic("allocation.all.allocated");
        int64_t launches = simulated_launches();
        must(wick_optimizer_step(0, optimizer));
        must(wick_device_synchronize(device));
        ck_assert_int_eq(statistic("programs") - programs, LENGTH(w));
        ck_assert_int_eq(statistic("allocation.all.allocated"), blocks);
        ck_assert_int_le(simulated_launches() - launches, 1);
    }
}
END_TEST

START_TEST(a_step_invalidates_what_backward_saved) {
    wick_tensor w = variable(noise(LIST(4))), loss = total(OP(mul, w, w));
    train(sgd(&w, 1), &w, 1);
    EXPECT_ERROR(wick_backward(0, &loss, NULL, 1, NULL, 0, 0), WICK_ERROR_AUTOGRAD, "modified");
}
END_TEST

START_TEST(bad_settings_are_refused) {
    wick_tensor w = variable(noise(LIST(2))), computed = OP(exp, w), whole = counted(2, WICK_INT64);
    wick_optimizer refused;
    EXPECT_ERROR(wick_sgd_new(&w, 0, 0.1, 0, 0, false, &refused), WICK_ERROR_ARGUMENT, "at least one");
    EXPECT_ERROR(wick_sgd_new(&w, 1, NAN, 0, 0, false, &refused), WICK_ERROR_ARGUMENT, "rate");
    EXPECT_ERROR(wick_sgd_new(&w, 1, 0.1, 0, 0, true, &refused), WICK_ERROR_ARGUMENT, "momentum");
    EXPECT_ERROR(wick_sgd_new(&computed, 1, 0.1, 0, 0, false, &refused), WICK_ERROR_AUTOGRAD, "not a leaf");
    EXPECT_ERROR(wick_sgd_new(&whole, 1, 0.1, 0, 0, false, &refused), WICK_ERROR_DTYPE, "int64");
    EXPECT_ERROR(wick_adamw_new(&w, 1, 0.1, 0.9, 1, 0, 0, &refused), WICK_ERROR_ARGUMENT, "beta2");
    EXPECT_ERROR(wick_optimizer_set_rate(sgd(&w, 1), -1), WICK_ERROR_ARGUMENT, "-1");
}
END_TEST

START_TEST(an_optimizer_of_replaced_parameters_refuses_to_step) {
    wick_tensor w = variable(noise(LIST(3)));
    wick_optimizer optimizer = sgd(&w, 1);
    must(wick_optimizer_step(0, optimizer));
    wick_tensor moved = copy_of(w);
    must(wick_rebind(w, moved));
    backward(total(w));
    EXPECT_ERROR(wick_optimizer_step(0, optimizer), WICK_ERROR_AUTOGRAD, "before making its optimizer");
}
END_TEST

Suite *optimizers_suite(void) {
    return suite_of("optimizers",
                    (const TTest *[]){steps_follow_the_formulas, a_resumed_run_equals_an_unbroken_one,
                                      a_failed_restore_changes_nothing, any_parameter_is_updated_as_a_plain_one,
                                      parts_of_one_storage_are_updated_without_copying_it,
                                      earlier_readers_keep_their_values_on_any_stream, a_step_is_one_pass_in_place,
                                      a_step_invalidates_what_backward_saved, bad_settings_are_refused,
                                      an_optimizer_of_replaced_parameters_refuses_to_step, NULL});
}
