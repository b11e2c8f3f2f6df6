/* The Embedding and EmbeddingBag modules. */
#include "bags.h"
#include "module.h"

DEFINE_OP(embedding, (word weight, word indices, int64_t padding_index, bool scale_by_frequency),
          (weight, indices, padding_index, scale_by_frequency))

typedef struct embedding_options {
    int64_t padding_index; /* -1 for none */
    bool limits_norm, scales_by_frequency;
    double most_norm, norm_order;
    bag_mode mode;
    bool offsets_have_end;
} embedding_options;

/* There are no sparse tensors, so the gradient is always dense. */
#define EMBEDDING_PARAMETERS                                                                                           \
    int64_t padding_index, flag has_padding, double most_norm, flag limits_norm, double norm_order,                    \
        flag scales_by_frequency, flag is_sparse UNUSED, word *boxed
#define EMBEDDING_OPTIONS                                                                                              \
    (embedding_options) {                                                                                              \
        padding_index, limits_norm, scales_by_frequency, most_norm, norm_order, .mode = BAG_NONE                       \
    }

static module *new_embedding(int64_t rows, int64_t width, bool has_padding, embedding_options options) {
    require_size("Embedding", "num_embeddings", rows, 0);
    if (ok() && has_padding && (options.padding_index >= rows || options.padding_index < -rows))
        fail("Embedding: padding_idx %lld is out of range for %lld rows", (long long)options.padding_index,
             (long long)rows);
    if (!has_padding)
        options.padding_index = -1;
    else if (ok() && options.padding_index < 0)
        options.padding_index += rows;
    module *self = new_module(options.mode == BAG_NONE ? "torch::nn::EmbeddingImpl" : "torch::nn::EmbeddingBagImpl",
                              &options, sizeof options);
    word weight = add_parameter(self, "", "weight", SHAPE(rows, width));
    op_normal_inplace(weight, 0, 1, 0);
    /* libtorch clears a bag's padding row before it draws. */
    if (has_padding && options.mode == BAG_NONE)
        op_copy_inplace(op_select(weight, 0, options.padding_index), integer(0));
    return self;
}

word THSNN_Embedding_ctor(int64_t rows, int64_t width, EMBEDDING_PARAMETERS) {
    return give_module(new_embedding(rows, width, has_padding, EMBEDDING_OPTIONS), boxed);
}

/* Over libtorch, this draws a table and drops it. Doing the same keeps what a seed gives afterwards. */
static module *pretrained(word table, bool is_frozen, bool has_padding, embedding_options options) {
    HOLD(table);
    require_dims("Embedding", table, 2, 2);
    extents sizes = sizes_of(table);
    module *self = new_embedding(sizes.at[0], sizes.at[1], has_padding, options);
    if (ok() && check(wick_set_requires_grad(table, !is_frozen)))
        replace_parameter(&self->parameters[0], table);
    return self;
}

word THSNN_Embedding_from_pretrained(word table, flag is_frozen, EMBEDDING_PARAMETERS) {
    return give_module(pretrained(table, is_frozen, has_padding, EMBEDDING_OPTIONS), boxed);
}

#define BAG_PARAMETERS                                                                                                 \
    double most_norm, flag limits_norm, double norm_order, flag scales_by_frequency, int64_t mode,                     \
        flag is_sparse UNUSED, flag offsets_have_end, int64_t padding_index, word *boxed
#define BAG_OPTIONS                                                                                                    \
    (embedding_options) {                                                                                              \
        padding_index, limits_norm, scales_by_frequency, most_norm, norm_order,                                        \
            mode == BAG_SUM || mode == BAG_MAX ? (bag_mode)mode : BAG_MEAN, offsets_have_end                           \
    }

word THSNN_EmbeddingBag_ctor(int64_t rows, int64_t width, BAG_PARAMETERS) {
    return give_module(new_embedding(rows, width, padding_index >= 0, BAG_OPTIONS), boxed);
}

word THSNN_EmbeddingBag_from_pretrained(word table, flag is_frozen, BAG_PARAMETERS) {
    return give_module(pretrained(table, is_frozen, padding_index >= 0, BAG_OPTIONS), boxed);
}

/* Shortens, in the table itself, the rows that are about to be used. */
static void limit_norms(word weight, word indices, const embedding_options *options) {
    const double epsilon = 1e-7;
    word table = op_detach(weight);
    word rows = op_embedding(table, indices, -1, false);
    word norms = op_norm(rows, &(int64_t){-1}, 1, true, options->norm_order);
    word factors = op_div(real(options->most_norm), op_add(norms, real(epsilon)));
    word limited = op_where(op_gt(norms, real(options->most_norm)), op_mul(rows, factors), rows);
    op_index_put_inplace(table, BY_TENSOR(indices), 1, cast(limited, info_of(table).dtype), false);
}

static word rows_of(const module *self, word indices) {
    const embedding_options *options = self->options;
    word weight = self->parameters[0].tensor;
    if (options->limits_norm)
        limit_norms(weight, HOLD(indices), options);
    return op_embedding(weight, indices, options->padding_index, options->scales_by_frequency);
}

word THSNN_Embedding_forward(word handle, word indices) {
    const module *self = module_at(handle);
    return give(self ? rows_of(self, indices) : 0);
}

word THSNN_EmbeddingBag_forward(word handle, word indices, word offsets, word weights) {
    HOLD(indices), HOLD(offsets), HOLD(weights);
    const module *self = module_at(handle);
    if (!self)
        return give(0);
    const embedding_options *options = self->options;
    require_dims("EmbeddingBag", indices, offsets ? 1 : 2, offsets ? 1 : 2);
    if (options->mode == BAG_MAX && options->scales_by_frequency)
        fail("EmbeddingBag: the mode max cannot scale gradients by frequency");
    word rows = rows_of(self, indices), wide = widened("EmbeddingBag", rows);
    if (weights) {
        if (options->mode != BAG_SUM)
            fail("EmbeddingBag: only the mode sum takes per-sample weights");
        require_one_shape("EmbeddingBag", indices, weights);
        require_one_dtype("EmbeddingBag", rows, weights);
        wide = op_mul(wide, op_unsqueeze(weights, -1));
    }
    word counts = options->padding_index < 0 ? 0 : op_unsqueeze(op_ne(indices, integer(options->padding_index)), -1);
    return give(cast(bagged(wide, counts, offsets, options->offsets_have_end, options->mode), info_of(rows).dtype));
}

EXPORT_PARAMETER(Embedding, weight)
EXPORT_PARAMETER(EmbeddingBag, weight)
