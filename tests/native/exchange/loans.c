/* DLPack on any device, with Wick on both sides: it does not know that two tensors are the same memory. With
 * WICK_SIM_RACES, the simulated GPU fails any use of that memory which is not ordered after the last. */
#include "exchange.h"

enum { SIZE = 4096 };

typedef struct party {
    wick_context context;
    int64_t stream; /* as DLPack numbers it */
} party;

static party party_on(wick_stream stream) {
    party self;
    must(wick_context_new(&self.context));
    must(wick_context_set_stream(kept(self.context), device, device == WICK_CPU ? 0 : stream));
    must(wick_dlpack_stream(self.context, device, &self.stream));
    return self;
}

/* Threes, which nothing has computed yet. */
static wick_tensor produce(party producer) {
    wick_tensor x;
    must(wick_zeros(producer.context, LIST(SIZE), WICK_FLOAT32, device, &x));
    must(wick_bernoulli_inplace(producer.context, kept(x), 1, 0));
    must(wick_mul_inplace(producer.context, x, number(3)));
    return x;
}

static DLManagedTensorVersioned *lent(party producer, wick_tensor x, int64_t stream) {
    void *managed;
    must(wick_dlpack_export(producer.context, x, stream, &managed));
    return managed;
}

static wick_tensor taken(party consumer, void *managed) {
    wick_tensor x;
    must(wick_dlpack_import(consumer.context, managed, &x));
    return kept(x);
}

/* Starts work that reads x, and does not wait for it. */
static wick_tensor consume(party consumer, wick_tensor x) {
    wick_tensor sum;
    must(wick_sum(consumer.context, x, NULL, 0, false, WICK_DTYPE_AUTO, &sum));
    return kept(sum);
}

START_TEST(an_export_describes_the_view_and_outlives_it) {
    party both = party_on(0);
    wick_tensor matrix = OP(reshape, counted(12, WICK_INT16), LIST(3, 4));
    DLManagedTensorVersioned *managed = lent(both, OP(transpose, OP(narrow, matrix, 1, 1, 2), 0, 1), both.stream);
    const DLTensor *view = &managed->dl_tensor;
    foreign like;
    describe_foreign(&like, NULL, 0);
    ck_assert_int_eq(both.stream, device == WICK_CPU ? -1 : device == WICK_CUDA);
    ck_assert(managed->version.major == 1 && !managed->flags && view->ndim == 2);
    ck_assert(view->dtype.code == kDLInt && view->dtype.bits == 16 && view->dtype.lanes == 1);
    ck_assert(view->shape[0] == 2 && view->shape[1] == 3 && view->strides[0] == 1 && view->strides[1] == 4);
    ck_assert(view->device.device_type == like.managed.dl_tensor.device.device_type && !view->device.device_id);
    forget(both.context);
    ck_assert_double_eq(item(total(taken(both, managed))), 1 + 2 + 5 + 6 + 9 + 10);
}
END_TEST

START_TEST(writes_are_shared_but_earlier_copies_keep_their_values) {
    party both = party_on(0);
    wick_tensor x = produce(both), copy = OP(clone, x), deferred = OP(neg, x), other = taken(both, lent(both, x, 0));
    must(wick_add_inplace(0, other, number(1)));
    must(wick_mul_inplace(0, x, number(2)));
    ck_assert_double_eq(item(total(other)), 8 * SIZE);
    ck_assert_double_eq(item(total(OP(sub, copy, deferred))), 6 * SIZE);
}
END_TEST

START_TEST(deferring_resumes_after_a_loan) {
    party both = party_on(0);
    wick_tensor x = noise(LIST(1 << 16));
    wick_dlpack_delete(lent(both, x, -1));
    int64_t programs = statistic("programs");
    OP(exp, x);
    ck_assert_int_eq(statistic("programs"), programs);
}
END_TEST

START_TEST(the_consumer_waits_for_the_producer) {
    for (wick_stream from = 0; from < 3; from++)
        for (wick_stream to = 0; to < 3; to++) {
            party producer = party_on(from), consumer = party_on(to);
            wick_tensor x = taken(consumer, lent(producer, produce(producer), consumer.stream));
            ck_assert_double_eq(item(consume(consumer, x)), 3 * SIZE);
        }
}
END_TEST

/* That the other tests would notice. */
START_TEST(without_a_stream_they_race) {
    party producer = party_on(1), consumer = party_on(2);
    wick_tensor sum;
    wick_error *error = wick_sum(consumer.context, taken(consumer, lent(producer, produce(producer), -1)), NULL, 0,
                                 false, WICK_DTYPE_AUTO, &sum);
    kept(sum);
    error = error ? error : wick_device_synchronize(device);
    ck_assert_int_eq(wick_error_code(error), WICK_ERROR_BACKEND);
    wick_error_free(error);
}
END_TEST

START_TEST(each_deleter_waits_for_the_consumer) {
    party producer = party_on(1), consumer = party_on(2);
    for (int import_ends = 0; import_ends < 2; import_ends++) {
        /* The two halves of the loan are ended apart, so that neither's wait can hide the lack of the other's. */
        wick_tensor x = produce(producer), borrowed;
        DLManagedTensorVersioned *managed = lent(producer, x, consumer.stream);
        foreign stand_in;
        describe_foreign(&stand_in, managed->dl_tensor.data, SIZE);
        must(wick_dlpack_import(consumer.context, &stand_in, &borrowed));
        wick_tensor sum = consume(consumer, borrowed);
        import_ends ? must(wick_release(borrowed)) : wick_dlpack_delete(managed);
        must(wick_mul_inplace(producer.context, x, number(2)));
        ck_assert_double_eq(item(consume(producer, x)), 6 * SIZE);
        ck_assert_double_eq(item(sum), 3 * SIZE);
        import_ends ? wick_dlpack_delete(managed) : must(wick_release(borrowed));
        ck_assert_int_eq(stand_in.deletions, 1);
    }
}
END_TEST

START_TEST(a_gpu_refuses_what_it_cannot_use) {
    party both = party_on(0);
    wick_tensor x = produce(both), result;
    void *address;
    foreign given;
    EXPECT_ERROR(wick_dlpack_export(0, x, 3, &address), WICK_ERROR_ARGUMENT, "3 is not a stream");
    ck_assert_ptr_null(address);
    must(wick_data_pointer(x, &address));
    describe_foreign(&given, (char *)address + 1, 2);
    EXPECT_ERROR(wick_dlpack_import(0, &given, &result), WICK_ERROR_ARGUMENT, "not aligned");
}
END_TEST

Suite *loans_suite(void) {
    return suite_of("loans", (const TTest *[]){an_export_describes_the_view_and_outlives_it,
                                               writes_are_shared_but_earlier_copies_keep_their_values,
                                               deferring_resumes_after_a_loan, the_consumer_waits_for_the_producer,
                                               each_deleter_waits_for_the_consumer,
                                               device == WICK_CPU ? NULL : a_gpu_refuses_what_it_cannot_use,
                                               getenv("WICK_SIM_RACES") ? without_a_stream_they_race : NULL, NULL});
}
