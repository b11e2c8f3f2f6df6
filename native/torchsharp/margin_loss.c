/* Losses that want a margin between scores. */
#include "loss.h"

word THSNN_margin_ranking_loss(word a, word b, word target, double margin, int64_t reduction) {
    HOLD(b), HOLD(target), WIDEN(a);
    int64_t ndim = info_of(a).ndim;
    require_dims("margin_ranking_loss", b, ndim, ndim);
    require_dims("margin_ranking_loss", target, ndim, ndim);
    word difference = op_sub(a, b);
    return give(reduced(op_clamp(op_add(op_mul(op_neg(target), difference), real(margin)), integer(0), 0), reduction));
}

word THSNN_hinge_embedding_loss(word x, word target, double margin, int64_t reduction) {
    HOLD(target), WIDEN(x);
    require_floating("hinge_embedding_loss", x);
    word apart = op_where(op_ne(target, integer(1)), op_clamp(op_sub(real(margin), x), integer(0), 0), integer(0));
    word together = op_where(op_ne(target, integer(-1)), x, integer(0));
    return give(reduced(op_add(apart, together), reduction));
}

static word sum_of_products(word a, word b) {
    return op_sum(op_mul(a, b), &(int64_t){-1}, 1, false, WICK_DTYPE_AUTO);
}

word THSNN_cosine_embedding_loss(word a, word b, word target, double margin, int64_t reduction) {
    const double epsilon = 1e-12;
    HOLD(b), HOLD(target), WIDEN(a), WIDEN(b);
    require_dims("cosine_embedding_loss", target, 0, 1);
    int64_t ndim = info_of(target).ndim + 1;
    require_dims("cosine_embedding_loss", a, ndim, ndim);
    require_dims("cosine_embedding_loss", b, ndim, ndim);
    word squares = op_mul(op_add(sum_of_products(a, a), real(epsilon)), op_add(sum_of_products(b, b), real(epsilon)));
    word cosine = op_div(sum_of_products(a, b), op_sqrt(squares));
    word together = op_where(op_eq(target, integer(1)), op_sub(integer(1), cosine), integer(0));
    word apart =
        op_where(op_eq(target, integer(-1)), op_clamp(op_sub(cosine, real(margin)), integer(0), 0), integer(0));
    return give(reduced(op_add(together, apart), reduction));
}

static word triplet_loss(word near, word far, double margin, int64_t reduction) {
    return reduced(op_clamp(op_sub(op_add(near, real(margin)), far), integer(0), 0), reduction);
}

word THSNN_triplet_margin_loss(word anchor, word positive, word negative, double margin, int64_t p, double epsilon,
                               flag swap, int64_t reduction) {
    HOLD(positive), HOLD(negative), WIDEN(anchor), WIDEN(positive);
    if (!(margin > 0))
        fail("triplet_margin_loss: the margin must be positive, but is %g", margin);
    int64_t ndim = info_of(anchor).ndim;
    require_dims("triplet_margin_loss", positive, ndim, ndim);
    require_dims("triplet_margin_loss", negative, ndim, ndim);
    word far = distances(anchor, negative, (double)p, epsilon, false);
    if (swap)
        far = op_minimum(far, distances(positive, negative, (double)p, epsilon, false));
    return give(triplet_loss(distances(anchor, positive, (double)p, epsilon, false), far, margin, reduction));
}

/* Gives the caller a handle, or 0. The program's function makes calls of its own, so none may be in progress. The
 * result's handle stays the program's. */
static word measured(word function, word a, word b) {
    word (*distance)(word, word) = (word (*)(word, word))(uintptr_t)function;
    word arguments[] = {a, b};
    give_all(arguments, 2);
    word result = arguments[1] ? hold(distance(arguments[0], arguments[1])) : 0;
    /* The program may have disposed them, but never finalizes them. */
    wick_error_free(wick_release(arguments[0]));
    wick_error_free(wick_release(arguments[1]));
    return result ? give(result) : 0;
}

word THSNN_triplet_margin_with_distance_loss(word anchor, word positive, word negative, word function, double margin,
                                             flag swap, int64_t reduction) {
    const double epsilon = 1e-6;
    if (!function)
        return THSNN_triplet_margin_loss(anchor, positive, negative, margin, 2, epsilon, swap, reduction);
    word inputs[] = {anchor, positive, negative};
    give_all(inputs, 3);
    word near = inputs[2] ? measured(function, inputs[0], inputs[1]) : 0;
    word far = near ? measured(function, inputs[0], inputs[2]) : 0;
    word other = far && swap ? measured(function, inputs[1], inputs[2]) : 0;
    own(inputs[0]), own(inputs[1]), own(inputs[2]), own(near), own(far), own(other);
    return give(triplet_loss(near, swap ? op_minimum(far, other) : far, margin, reduction));
}

/* Unlike relu, this drops NaN. */
static word if_positive(word x) {
    return op_where(op_gt(x, integer(0)), x, integer(0));
}

static word mean_over_classes(word terms, word x, int64_t reduction) {
    extents sizes = sizes_of(terms);
    word sums = op_sum(terms, &(int64_t){-1}, 1, false, WICK_DTYPE_AUTO);
    return cast(reduced(op_div(sums, integer(sizes.at[sizes.count == 2])), reduction), info_of(x).dtype);
}

/* The scores as at least a vector, with at least one class. */
static word scores_of(const char *op, word x, word target) {
    require_dims(op, x, 0, 2);
    word scores = info_of(x).ndim ? widened(op, x) : op_unsqueeze(widened(op, x), 0);
    extents sizes = sizes_of(scores);
    if (ok() && !sizes.at[sizes.count == 2])
        fail("%s: the shape %s has no classes", op, text_of(&sizes));
    if (ok() && info_of(target).dtype != WICK_INT64)
        fail("%s: labels must be int64, but are %s", op, dtype_name(info_of(target).dtype));
    return scores;
}

word THSNN_multi_margin_loss(word x, word target, int64_t p, double margin, word weight, int64_t reduction) {
    HOLD(target), HOLD(weight), WIDEN(x);
    if (p != 1 && p != 2)
        fail("multi_margin_loss: p must be 1 or 2, but is %lld", (long long)p);
    require_dims("multi_margin_loss", target, 0, 1);
    word scores = scores_of("multi_margin_loss", x, target);
    extents sizes = sizes_of(scores);
    int64_t batch = sizes.count == 2 ? sizes.at[0] : 1, classes = sizes.at[sizes.count == 2];
    if (ok() && (info_of(target).numel != batch || (weight && info_of(weight).numel != classes)))
        fail("multi_margin_loss: scores of shape %s need a label a row, and a weight a class", text_of(&sizes));
    if (weight) {
        require_dims("multi_margin_loss", weight, 1, 1);
        require_one_dtype("multi_margin_loss", x, WIDEN(weight));
    }
    word labels = op_unsqueeze(target, -1);
    scores = op_reshape(scores, (int64_t[]){batch, classes}, 2);
    scores = info_of(target).ndim ? scores : op_select(scores, 0, 0);
    word excess = if_positive(op_add(op_sub(real(margin), op_gather(scores, -1, labels)), scores));
    word terms = op_masked_fill(p == 2 ? op_square(excess) : excess, op_eq(positions(classes, x), labels), integer(0));
    if (weight)
        terms = op_mul(terms, op_index(op_detach(weight), BY_TENSOR(labels), 1));
    return give(mean_over_classes(terms, x, reduction));
}

/* A row's labels end at the first -1. */
word THSNN_multilabel_margin_loss(word x, word target, int64_t reduction) {
    HOLD(target), WIDEN(x);
    word scores = scores_of("multilabel_margin_loss", x, target);
    target = info_of(target).ndim ? target : op_unsqueeze(target, 0);
    require_one_shape("multilabel_margin_loss", scores, target);
    extents sizes = sizes_of(scores);
    int64_t classes = sizes.at[sizes.count == 2];
    if (is_any(op_ne(target, op_clamp(target, integer(-1), integer(classes - 1)))))
        fail("multilabel_margin_loss: every label must be from -1 to %lld", (long long)classes - 1);
    word is_label = op_eq(op_cumsum(op_lt(target, integer(0)), -1, WICK_DTYPE_AUTO), integer(0));
    word labels = op_mul(target, is_label), marks = cast(is_label, WICK_INT64);
    word is_other = op_eq(op_scatter(op_mul(marks, integer(0)), -1, labels, marks, true), integer(0));
    word lengths = op_sum(marks, &(int64_t){-1}, 1, false, WICK_DTYPE_AUTO);
    int64_t most = info_of(lengths).numel ? item_of(op_amax(lengths, NULL, 0, false)).integer : 0;
    /* [..., label, class] */
    word wanted = op_unsqueeze(op_gather(scores, -1, op_narrow(labels, -1, 0, most)), -1);
    word counts = op_logical_and(op_unsqueeze(op_narrow(is_label, -1, 0, most), -1), op_unsqueeze(is_other, -2));
    word terms =
        op_where(counts, if_positive(op_add(op_sub(integer(1), wanted), op_unsqueeze(scores, -2))), integer(0));
    return give(mean_over_classes(op_sum(terms, &(int64_t){-2}, 1, false, WICK_DTYPE_AUTO), x, reduction));
}
