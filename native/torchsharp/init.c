/* torch.nn.init. */
#include "init.h"

#include <math.h>

#include "creation.h"
#include "formula.h"

DEFINE_INPLACE(truncated_normal, (word self, double mean, double deviation, double low, double high),
               (self, mean, deviation, low, high, 0))
DEFINE_INPLACE(orthogonal, (word self, double gain), (self, gain, 0))

enum { NONLINEARITY_TANH = 8, NONLINEARITY_RELU = 9, NONLINEARITY_LEAKY_RELU = 10 };
enum { MODE_FAN_IN = 0 };

typedef struct fans {
    double in, out;
} fans;

static fans fans_of(const char *op, word weight) {
    require_dims(op, weight, 2, WICK_MAX_DIMS);
    extents sizes = sizes_of(weight);
    double field = 1;
    for (int64_t d = 2; d < sizes.count; d++)
        field *= (double)sizes.at[d];
    return (fans){(double)sizes.at[1] * field, (double)sizes.at[0] * field};
}

double THSInit_calculate_gain(int64_t nonlinearity, double slope) {
    switch (nonlinearity) {
    case NONLINEARITY_TANH:
        return 5.0 / 3;
    case NONLINEARITY_RELU:
        return sqrt(2);
    case NONLINEARITY_LEAKY_RELU:
        return sqrt(2 / (1 + slope * slope));
    default:
        return 1;
    }
}

/* A fan of 0 belongs to an empty tensor, for which any deviation will do. */
static double kaiming_deviation(const char *op, word weight, double slope, int64_t mode, int64_t nonlinearity) {
    fans fan = fans_of(op, weight);
    return THSInit_calculate_gain(nonlinearity, slope) / sqrt(fmax(mode == MODE_FAN_IN ? fan.in : fan.out, 1));
}

static double xavier_deviation(const char *op, word weight, double gain) {
    fans fan = fans_of(op, weight);
    return gain * sqrt(2 / fmax(fan.in + fan.out, 1));
}

static void fill_uniform(word self, double deviation) {
    op_uniform_inplace(self, -sqrt(3) * deviation, sqrt(3) * deviation, 0);
}

void fill_kaiming_uniform(word weight, double slope) {
    fill_uniform(weight, kaiming_deviation("kaiming_uniform_", weight, slope, MODE_FAN_IN, NONLINEARITY_LEAKY_RELU));
}

void fill_xavier_uniform(word weight, double gain) {
    fill_uniform(weight, xavier_deviation("xavier_uniform_", weight, gain));
}

void fill_xavier_normal(word weight, double gain) {
    op_normal_inplace(weight, 0, xavier_deviation("xavier_normal_", weight, gain), 0);
}

/* The kernel that passes each channel through unchanged. */
static void fill_dirac(word self) {
    HOLD(self);
    require_dims("dirac_", self, 3, 5);
    extents sizes = sizes_of(self);
    word centre = self;
    for (int64_t d = sizes.count - 1; d >= 2; d--)
        centre = op_select(centre, d, sizes.at[d] / 2);
    op_copy_inplace(self, integer(0));
    op_copy_inplace(op_diagonal(centre, 0, 0, 1), integer(1));
}

static void fill_sparse(word self, double sparsity, double deviation) {
    HOLD(self);
    require_dims("sparse_", self, 2, 2);
    if (!(sparsity >= 0 && sparsity <= 1))
        fail("sparse_: the sparsity must be from 0 to 1, but is %g", sparsity);
    extents sizes = sizes_of(self);
    op_normal_inplace(self, 0, deviation, 0);
    size_t mark = this_thread.owned_count;
    for (int64_t column = 0; ok() && column < sizes.at[1]; column++) {
        word order = op_randperm(sizes.at[0], WICK_INT64, info_of(self).device, 0);
        word rows = op_narrow(order, 0, 0, (int64_t)ceil(sparsity * (double)sizes.at[0]));
        op_scatter_inplace(op_select(self, 1, column), 0, rows, integer(0), false);
        keep_only(mark, self);
    }
}

#define INIT(name, parameters, expression) EXPORT_VOID(THSInit_##name, parameters, (suspend_grad(), expression))
#define KAIMING (word self, double slope, int64_t mode, int64_t nonlinearity)

INIT(zeros_, (word self), op_copy_inplace(self, integer(0)))
INIT(ones_, (word self), op_copy_inplace(self, integer(1)))
INIT(constant_, (word self, word value), op_copy_inplace(self, value))
INIT(eye_, (word self), (require_dims("eye_", self, 2, 2), fill_eye(hold(self))))
INIT(uniform_, (word self, double low, double high), op_uniform_inplace(self, low, high, 0))
INIT(normal_, (word self, double mean, double deviation), op_normal_inplace(self, mean, deviation, 0))
INIT(kaiming_uniform_, KAIMING,
     fill_uniform(self, kaiming_deviation("kaiming_uniform_", self, slope, mode, nonlinearity)))
INIT(kaiming_normal_, KAIMING,
     op_normal_inplace(self, 0, kaiming_deviation("kaiming_normal_", self, slope, mode, nonlinearity), 0))
INIT(xavier_uniform_, (word self, double gain), fill_xavier_uniform(self, gain))
INIT(xavier_normal_, (word self, double gain), fill_xavier_normal(self, gain))
INIT(trunc_normal_, (word self, double mean, double deviation, double low, double high),
     op_truncated_normal_inplace(self, mean, deviation, low, high))
INIT(orthogonal_, (word self, double gain), op_orthogonal_inplace(self, gain))
INIT(dirac_, (word self), fill_dirac(self))
INIT(sparse_, (word self, double sparsity, double deviation), fill_sparse(self, sparsity, deviation))
