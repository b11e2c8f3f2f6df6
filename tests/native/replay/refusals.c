/* What a graph cannot repeat gets an error that says so, and loses nothing. */
#include <pthread.h>

#include "replay.h"

static learner subject;
static wick_tensor on_host;

static void read_back(void) {
    item(OP(narrow, OP(narrow, subject.x, 0, 0, 1), 1, 0, 1));
}

static void find_nonzero(void) {
    OP(nonzero, subject.x);
}

static void upload(void) {
    OP(from_data, &(float){1}, sizeof(float), NULL, 0, WICK_FLOAT32, device);
}

static void count_on_host(void) {
    must(wick_add_inplace(0, on_host, number(1)));
}

/* After so many calls, a thread's small ops take a short cut. */
static void read_on_host(void) {
    for (int i = 0; i < 1 << 15; i++)
        must(wick_context_grad(0, &(wick_bool){0}));
    OP(add, on_host, on_host);
}

static void draw_on_host(void) {
    must(wick_uniform_inplace(0, OP(zeros, LIST(1), WICK_FLOAT32, WICK_CPU), 0, 1, 0));
}

static void seed(void) {
    must(wick_manual_seed(1));
}

static void set_rate(void) {
    must(wick_optimizer_set_rate(subject.optimizer, 0.01));
}

static void synchronize(void) {
    must(wick_device_synchronize(device));
}

static void record_event(void) {
    wick_event event;
    must(wick_event_record(device, 0, &event));
    kept(event);
}

static void use_second_stream(void) {
    wick_context context;
    wick_tensor product;
    must(wick_context_new(&context));
    must(wick_context_set_stream(kept(context), device, 1));
    must(wick_linear(context, subject.x, subject.x, 0, &product));
    kept(product);
}

static void keep_a_tensor(void) {
    lasting(OP(clone, subject.x));
}

static void take_address(void) {
    must(wick_data_pointer(OP(clone, subject.x), &(void *){NULL}));
}

static void empty_cache(void) {
    OP(linear, OP(zeros, LIST(1 << 16, 8), WICK_FLOAT32, device), subject.x, 0);
    forget(0);
    must(wick_device_empty_cache(device));
}

static void *multiply(void *unused) {
    OP(linear, subject.x, subject.x, 0);
    forget(0);
    return unused;
}

static void use_second_thread(void) {
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, multiply, NULL), 0);
    pthread_join(thread, NULL);
}

static const struct fault {
    void (*commit)(void);
    const char *words;
} faults[] = {{read_back, "reads from the GPU"},    {find_nonzero, "size depends on data"},
              {upload, "copies from the host"},     {count_on_host, "a CPU tensor"},
              {read_on_host, "a CPU tensor"},       {draw_on_host, "random numbers"},
              {seed, "seeds a generator"},          {set_rate, "learning rate"},
              {synchronize, "waits for the GPU"},   {record_event, "an event"},
              {use_second_stream, "second stream"}, {keep_a_tensor, "keeps a tensor"},
              {take_address, "takes the address"},  {empty_cache, "was emptied"},
              {use_second_thread, "another thread"}};

static wick_tensor learn_with_fault(void *state) {
    const struct fault *const *fault = state;
    if (*fault)
        (*fault)->commit();
    return learn(&subject);
}

START_TEST(a_refusal_says_why_and_loses_nothing) {
    on_host = lasting(OP(from_data, &(float){1}, sizeof(float), NULL, 0, WICK_FLOAT32, WICK_CPU));
    for (size_t i = 0; i < LENGTH(faults); i++) {
        const struct fault *fault = &faults[i];
        learner ordinary = new_learner();
        subject = new_learner();
        wick_replay replay = replay_of(learn_with_fault, (void *)&fault);
        run(replay);
        run(replay);
        EXPECT_ERROR(wick_replay_run(0, replay, &(wick_tensor){0}, 1), WICK_ERROR_CAPTURE, fault->words);
        fault = NULL;
        for (int k = 0; k < 3; k++)
            run(replay);
        for (int k = 0; k < 5; k++)
            call_directly(learn, &ordinary);
        expect_same_bits(ordinary.weight, subject.weight);
        expect_launches(replay, 1);
    }
    end_test();
}

static wick_tensor descend_by_hand(void *state) {
    const learner *self = state;
    wick_tensor weight;
    must(wick_optimizer_zero_grad(self->optimizer));
    backward_only(state);
    must(wick_detach(self->weight, &weight));
    must(wick_add_inplace(0, kept(weight), gradient(self->weight)));
    return 0;
}

START_TEST(another_optimizer_is_refused) {
    learner self = new_learner();
    wick_replay replay = replay_of(descend_by_hand, &self);
    run(replay);
    run(replay);
    EXPECT_ERROR(wick_replay_run(0, replay, &(wick_tensor){0}, 1), WICK_ERROR_CAPTURE, "Wick's optimizers");
    end_test();
}

/* New batches, batches that were made beforehand, and the step's own last result. */
START_TEST(other_tensors_for_each_run_are_refused) {
    for (int kind = 0; kind < 3; kind++) {
        learner self = new_learner();
        wick_tensor batches[] = {self.x, lasting(sample(LIST(4, 8)))};
        self.weight = lasting(sample(LIST(8, 8)));
        wick_replay replay = replay_of(predict, &self);
        for (int i = 1; i <= 4; i++) {
            wick_tensor result = run(replay);
            self.x = lasting(kind == 0 ? sample(LIST(4, 8)) : kind == 1 ? batches[i % 2] : result);
        }
        EXPECT_ERROR(wick_replay_run(0, replay, &(wick_tensor){0}, 1), WICK_ERROR_CAPTURE, "other tensors each time");
    }
    end_test();
}

static wick_tensor look_up(void *state) {
    const wick_tensor *operands = state;
    return OP(embedding, operands[0], operands[1], -1, false);
}

START_TEST(a_bad_index_in_a_replay_is_reported) {
    wick_tensor operands[] = {lasting(sample(LIST(12, 8))), lasting(OP(zeros, LIST(8), WICK_INT64, device))};
    wick_replay replay = replay_of(look_up, operands);
    run(replay);
    run(replay);
    must(wick_device_synchronize(device));
    must(wick_copy_inplace(0, operands[1], number(12)));
    run(replay);
    EXPECT_ERROR(wick_device_synchronize(device), WICK_ERROR_INDEX, "index 12 is out of bounds");
    must(wick_copy_inplace(0, operands[1], number(11)));
    expect_same_bits(run(replay), look_up(operands));
    expect_launches(replay, 2);
    end_test();
}

Suite *refusals_suite(void) {
    return suite_of("refusals", (const TTest *[]){a_refusal_says_why_and_loses_nothing, another_optimizer_is_refused,
                                                  other_tensors_for_each_run_are_refused,
                                                  a_bad_index_in_a_replay_is_reported, NULL});
}
