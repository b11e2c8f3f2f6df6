/* Threads that write to tensors while others read them. */
#include "crowd.h"

enum { ROUNDS = 40, SIZE = 1200 };

static wick_tensor shared, other;

static void update_or_read(int own) {
    double last = 0;
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        if (!own) {
            must(wick_add_inplace(0, shared, other));
            continue;
        }
        wick_tensor seen = own % 2 ? OP(clone, shared) : OP(neg, OP(neg, shared));
        double first = item(OP(select, seen, 0, 0));
        EXPECT(first >= last && distance(seen, number(first)) == 0);
        last = first;
    }
}

START_TEST(a_reader_sees_all_of_an_update_or_none) {
    for (int64_t size = 4; size <= SIZE; size *= SIZE / 4) {
        shared = stored(size, 0);
        other = stored(size, 1);
        run_crowd(CROWD, update_or_read);
        ck_assert_double_eq(distance(shared, number(ROUNDS)), 0);
    }
}
END_TEST

enum { PLACES = 6 };

/* Each is `shared` plus some whole number. */
static _Atomic wick_tensor places[PLACES];

static wick_tensor from_any_place(unsigned *seed) {
    wick_tensor x;
    for (wick_error *stale; (stale = wick_retain(places[rand_r(seed) % PLACES], &x));)
        wick_error_free(stale);
    return kept(x);
}

static void build_on_each_other(int own) {
    unsigned seed = (unsigned)own;
    /* A GPU compiles a kernel for each new recipe. */
    for (int i = 0; i < (device == WICK_CPU ? 20 * ROUNDS : ROUNDS / 4); i++) {
        wick_tensor x = from_any_place(&seed), y = from_any_place(&seed), made;
        int choice = rand_r(&seed) % 4;
        if (choice == 0)
            must(wick_add_inplace(0, x, number(1)));
        must(choice == 1 ? wick_maximum(0, x, y, &made) : wick_sub(0, x, number(1), &made));
        forget(0);
        x = kept(atomic_exchange(&places[rand_r(&seed) % PLACES], made));
        if (rand_r(&seed) % 3 == 0) {
            wick_tensor amounts = OP(sub, x, shared);
            forget(amounts);
            EXPECT(distance(amounts, number(item(OP(select, amounts, 0, 0)))) == 0);
        }
        forget(0);
    }
}

START_TEST(recipes_that_threads_share_overwrite_nothing_in_use) {
    shared = OP(arange, number(0), number(SIZE), number(1), WICK_FLOAT32, device);
    for (int i = 0; i < PLACES; i++) {
        wick_tensor made;
        must(wick_add(0, shared, number(i), &made));
        places[i] = made;
    }
    run_crowd(CROWD, build_on_each_other);
    for (int i = 0; i < PLACES; i++)
        kept(places[i]);
}
END_TEST

/* Each reads its own row, and changes it at once: by an op, by an index or through its address. */
static void read_and_change_a_row(int own) {
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        wick_tensor row = OP(select, shared, 0, own), before = OP(neg, row);
        float *data;
        if (own % 4 == 0 && device == WICK_CPU) {
            must(wick_borrow_data(row, (void **)&data));
            for (int k = 0; k < SIZE; k++)
                data[k]++;
        } else if (own % 4 == 1) {
            must(wick_index_add_inplace(0, row, 0, other, stored(SIZE, 1)));
        } else {
            must(wick_add_inplace(0, row, number(1)));
        }
        EXPECT(distance(before, number(-i)) == 0);
    }
}

START_TEST(rows_are_apart_however_they_are_written) {
    shared = OP(zeros, LIST(CROWD, SIZE), WICK_FLOAT32, device);
    other = OP(arange, number(0), number(SIZE), number(1), WICK_INT64, device);
    run_crowd(CROWD, read_and_change_a_row);
    ck_assert_double_eq(distance(shared, number(ROUNDS)), 0);
}
END_TEST

static wick_tensor views[ROUNDS];

static void differentiate_each_view(int own) {
    (void)own;
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        wick_tensor loss = total(views[i]);
        must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_RETAIN_GRAPH));
    }
}

START_TEST(a_view_of_a_changed_tensor_gets_its_history_on_any_thread) {
    shared = variable(stored(SIZE, 1));
    for (int i = 0; i < ROUNDS; i++) {
        wick_tensor base = OP(clone, shared);
        views[i] = OP(narrow, base, 0, 1, 2);
        must(wick_mul_inplace(0, base, number(3)));
    }
    run_crowd(CROWD, differentiate_each_view);
    ck_assert_double_eq(item(total(gradient(shared))), 2 * 3 * CROWD * ROUNDS);
}
END_TEST

static atomic_int passes[ROUNDS];

static void differentiate_each_once(int own) {
    (void)own;
    for (int i = 0; i < ROUNDS; i++) {
        meet();
        wick_error *error = wick_backward(0, &views[i], NULL, 1, NULL, 0, 0);
        EXPECT(!error || wick_error_code(error) == WICK_ERROR_AUTOGRAD);
        passes[i] += !error;
        wick_error_free(error);
    }
}

START_TEST(passes_that_race_to_free_a_graph_add_their_gradient_or_fail) {
    shared = variable(stored(SIZE, 1));
    for (int i = 0; i < ROUNDS; i++)
        views[i] = total(OP(mul, shared, stored(SIZE, 2)));
    run_crowd(CROWD, differentiate_each_once);
    int count = 0;
    for (int i = 0; i < ROUNDS; count += passes[i++])
        ck_assert_int_ge(passes[i], 1);
    ck_assert_double_eq(distance(gradient(shared), number(2 * count)), 0);
}
END_TEST

Suite *tensors_suite(void) {
    return suite_of("tensors", (const TTest *[]){a_reader_sees_all_of_an_update_or_none,
                                                 recipes_that_threads_share_overwrite_nothing_in_use,
                                                 rows_are_apart_however_they_are_written,
                                                 a_view_of_a_changed_tensor_gets_its_history_on_any_thread,
                                                 passes_that_race_to_free_a_graph_add_their_gradient_or_fail, NULL});
}
