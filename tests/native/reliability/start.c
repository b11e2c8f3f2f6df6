/* Fails each allocation of what a process does once: its first call, and the writing of a kernel's source. */
#include <unistd.h>

#include "os/text_stream.h"

#include "faults.h"
#include "reliability.h"

static int64_t first_fault;

/* What a process sets up once: devices, handles, scratch memory, a kernel, a plan, the JSON library. */
static wick_error *begin_work(void) {
    float product = 0;
    wick_handle made[4] = {0};
    wick_error *error = wick_from_data(0, (float[]){1, 2}, 8, LIST(2), WICK_FLOAT32, device, &made[0]);
    error = error ? error : wick_neg(0, made[0], &made[1]);
    error = error ? error : wick_matmul(0, made[0], made[1], &made[2]);
    error = error ? error : wick_read(made[2], &product, sizeof product);
    error = error ? error : wick_dictionary_new(&made[3]);
    error = error ? error : wick_safetensors_save(made[3], "first");
    for (size_t i = 0; i < LENGTH(made); i++)
        must(wick_release(made[i]));
    return error || product == -5 ? error : wick_error_new("the product is wrong");
}

static int begin_with_a_fault(void) {
    bypass_pool();
    plan_fault(FAULT_HEAP, first_fault);
    wick_error *error = begin_work();
    bool has_come = end_fault();
    if (error && wick_error_code(error) != WICK_ERROR_MEMORY && !strstr(wick_error_message(error), "out of memory"))
        (void)dprintf(STDERR_FILENO, "%s", wick_error_message(error));
    if ((error = begin_work()))
        (void)dprintf(STDERR_FILENO, "afterwards: %s", wick_error_message(error));
    return has_come;
}

START_TEST(each_allocation_of_a_first_call_may_fail) {
    first_fault = 1;
    while (await_child(start_child(begin_with_a_fault)))
        first_fault++;
    ck_assert_int_gt(first_fault, 20);
}
END_TEST

/* Kernel sources and reports are written to such a stream. */
START_TEST(a_text_is_whole_or_absent) {
    bool has_come = true;
    for (int64_t nth = 1; has_come; nth++) {
        os_text_stream stream;
        plan_fault(FAULT_HEAP, nth);
        bool is_open = os_text_open(&stream);
        for (int i = 0; is_open && i < 4000; i++)
            (void)fprintf(stream.file, "%10d", i);
        char *text = is_open ? os_text_close(&stream) : NULL;
        has_come = end_fault();
        ck_assert(text ? strlen(text) == 40000 : has_come);
        free(text);
    }
}
END_TEST

Suite *start_suite(void) {
    return suite_of("start",
                    (const TTest *[]){each_allocation_of_a_first_call_may_fail, a_text_is_whole_or_absent, NULL});
}
