/* A busy process: eight threads serve one model, others train their own, and one releases everyone's handles. */
#include <sched.h>

#include "../../support/thread_count.h"
#include "crowd.h"

enum { SERVERS = CROWD, WORKERS = SERVERS + 2, ROUNDS = 6, MOST_HANDLES = 16 };
enum { BATCH = 2, SIDE = 12, CHANNELS = 8, WIDTH = SIDE * SIDE / 4, CLASSES = 4 };
enum { KERNEL, BIAS, SCALE, HEAD, PARAMETERS };

typedef struct model {
    wick_tensor parameters[PARAMETERS];
} model;

typedef struct answer {
    float scores[BATCH * CLASSES];
} answer;

/* The handles of one request. */
typedef struct request {
    wick_context context;
    int count;
    wick_handle handles[MOST_HANDLES];
} request;

#define STEP(r, name, ...)                                                                                             \
    (must(wick_##name((r)->context, __VA_ARGS__, &(r)->handles[(r)->count])), (r)->handles[(r)->count++])

static model served;
static wick_context contexts[SERVERS];
static answer expected[WORKERS];
static _Atomic wick_handle bins[WORKERS][MOST_HANDLES];
static atomic_int finished;
static bool is_alone;

/* Each parameter is still a recipe, for the threads to race to compute. */
static model model_of(uint64_t seed) {
    static const int64_t shapes[PARAMETERS][5] = {
        {4, CHANNELS, 2, 3, 3}, {1, CHANNELS}, {1, WIDTH}, {2, CLASSES, CHANNELS * WIDTH}};
    model self;
    wick_generator generator;
    must(wick_generator_new(seed, &generator));
    kept(generator);
    for (int i = 0; i < PARAMETERS; i++) {
        self.parameters[i] = OP(zeros, shapes[i] + 1, shapes[i][0], WICK_FLOAT32, device);
        must(wick_uniform_inplace(0, self.parameters[i], -1, 1, generator));
        must(wick_mul_inplace(0, self.parameters[i], number(0.25)));
        variable(self.parameters[i]);
    }
    return self;
}

static wick_tensor forward(request *r, const model *net, int own) {
    float pixels[BATCH * 2 * SIDE * SIDE];
    for (size_t i = 0; i < LENGTH(pixels); i++)
        pixels[i] = (float)((i * i + (size_t)own) % 17) / 17;
    const wick_tensor *p = net->parameters;
    const int64_t ones[] = {1, 1}, twos[] = {2, 2}, zeros[] = {0, 0};
    wick_tensor x = STEP(r, from_data, pixels, sizeof pixels, LIST(BATCH, 2, SIDE, SIDE), WICK_FLOAT32, device);
    x = STEP(r, conv, x, p[KERNEL], p[BIAS], ones, ones, ones, 2, 1);
    x = STEP(r, gelu, x, false);
    x = STEP(r, avg_pool, x, twos, twos, zeros, 2, false, true, 0);
    x = STEP(r, reshape, x, LIST(BATCH, 1, CHANNELS, WIDTH));
    x = STEP(r, layer_norm, x, LIST(WIDTH), p[SCALE], 0, 1e-5);
    wick_tensor attended = STEP(r, attention, x, x, x, 0, true, 0.25, 0, 0);
    x = STEP(r, add, x, attended);
    x = STEP(r, reshape, x, LIST(BATCH, -1));
    x = STEP(r, linear, x, p[HEAD], 0);
    return STEP(r, softmax, x, 1, WICK_DTYPE_AUTO);
}

/* Has all but the last handle released, while this thread goes on to use what they led to. */
static void discard(request *r, int own) {
    for (int i = 0; i < r->count - 1; i++)
        if (is_alone)
            must(wick_release(r->handles[i]));
        else
            for (wick_handle none = 0; !atomic_compare_exchange_strong(&bins[own][i], &none, r->handles[i]); none = 0)
                sched_yield();
    r->handles[0] = r->handles[r->count - 1];
    r->count = 1;
}

static void release_for_everyone(void) {
    for (bool is_over = false; !is_over; sched_yield()) {
        is_over = finished == WORKERS;
        for (int own = 0; own < WORKERS; own++)
            for (int i = 0; i < MOST_HANDLES; i++)
                if (atomic_load_explicit(&bins[own][i], memory_order_relaxed))
                    must(wick_release(atomic_exchange(&bins[own][i], 0)));
    }
}

static answer serve(const model *net, wick_context context, int own) {
    request r = {.context = context};
    answer result;
    wick_tensor scores = forward(&r, net, own);
    discard(&r, own);
    must(wick_read(scores, &result, sizeof result));
    must(wick_release(scores));
    return result;
}

static answer train(int own) {
    model net = model_of((uint64_t)own);
    wick_optimizer optimizer;
    must(own % 2 ? wick_adamw_new(net.parameters, PARAMETERS, 0.01, 0.9, 0.999, 1e-8, 0.01, &optimizer)
                 : wick_sgd_new(net.parameters, PARAMETERS, 0.1, 0.9, 0, false, &optimizer));
    for (int i = 0; i < ROUNDS; i++) {
        request r = {0};
        wick_tensor scores = forward(&r, &net, own), squares = STEP(&r, mul, scores, scores);
        wick_tensor loss = STEP(&r, sum, squares, NULL, 0, false, WICK_DTYPE_AUTO);
        discard(&r, own);
        backward(kept(loss));
        must(wick_optimizer_step(0, optimizer));
        must(wick_optimizer_zero_grad(optimizer));
    }
    must(wick_release(optimizer));
    return serve(&net, 0, own);
}

static void expect_answer(answer got, int own) {
    for (size_t i = 0; i < LENGTH(got.scores); i++)
        EXPECT(got.scores[i] == expected[own].scores[i]);
}

static void play_a_part(int own) {
    if (own == WORKERS) {
        release_for_everyone();
        return;
    }
    for (int i = 0; own < SERVERS && i < ROUNDS; i++)
        expect_answer(serve(&served, contexts[own], own), own);
    if (own >= SERVERS)
        expect_answer(train(own), own);
    finished++;
}

/* Two record for backward and four share a context. On a GPU, the last two have streams of their own. */
static void make_contexts(void) {
    for (int own = 2; own < SERVERS; own++) {
        contexts[own] = contexts[2];
        if (own > 2 && own < 6)
            continue;
        must(wick_context_new(&contexts[own]));
        must(wick_context_set_grad(kept(contexts[own]), false));
        if (own > 2 && device != WICK_CPU)
            must(wick_context_set_stream(contexts[own], device, own));
    }
}

START_TEST(each_thread_gets_the_bits_that_it_would_alone) {
    is_alone = true;
    model twin = model_of(0);
    for (int own = 0; own < WORKERS; own++)
        expected[own] = own < SERVERS ? serve(&twin, 0, own) : train(own);
    ck_assert(expected[0].scores[0] != expected[1].scores[0]);
    is_alone = false;
    served = model_of(0);
    make_contexts();
    run_crowd(WORKERS + 1, play_a_part);
}
END_TEST

#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
enum { TEAM = 4, ORDER = 128 };
#else
enum { TEAM = 4, ORDER = 1024 }; /* large enough for oneDNN */
#endif

static wick_tensor matrix;
static int threads_before, threads_after;

static void multiply(int own) {
    if (!own)
        threads_before = count_threads();
    meet();
    EXPECT(distance(OP(matmul, matrix, matrix), number(ORDER)) == 0);
    meet();
    if (!own)
        threads_after = count_threads();
    meet();
}

START_TEST(eight_callers_share_one_team) {
    must(wick_set_thread_count(TEAM));
    matrix = OP(zeros, LIST(ORDER, ORDER), WICK_FLOAT32, device);
    must(wick_add_inplace(0, matrix, number(1)));
    run_crowd(CROWD, multiply);
    ck_assert_int_eq(threads_after - threads_before, TEAM - 1);
}
END_TEST

Suite *serving_suite(void) {
    return suite_of("serving", (const TTest *[]){each_thread_gets_the_bits_that_it_would_alone,
                                                 device == WICK_CPU ? eight_callers_share_one_team : NULL, NULL});
}
