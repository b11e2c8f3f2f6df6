/* What the cases of every routine share. */
#ifndef WICK_TESTS_ROUTINES_SUITE_H
#define WICK_TESTS_ROUTINES_SUITE_H

#include "samples.h"

extern const backend *tested;
/* Roughly the most multiplications that a case may take. */
extern int64_t work_limit;

/* Each makes one case from the seeded choices, and checks it. It returns false if the routine declined. */
bool check_attend(wick_dtype dtype);
bool check_columns(wick_dtype dtype);
bool check_convolve(wick_dtype dtype);
bool check_pool(wick_dtype dtype);
bool check_recur(wick_dtype dtype);
bool check_remap(wick_dtype dtype);
bool check_rows(wick_dtype dtype);
bool check_scan(wick_dtype dtype);
bool check_search(wick_dtype dtype);
bool check_sort(wick_dtype dtype);
bool check_warp(wick_dtype dtype);

/* Sets the words that the messages of this case's failures start with. */
void describe_case(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Small, or near a multiple of a usual vector's or block's size. */
int64_t choose_size(void);

/* Shrinks some of the sizes until their product is at most `limit`. */
void fit_sizes(int64_t limit, int count, int64_t *const *sizes);
#define FIT(limit, ...) fit_sizes(limit, COUNT(((int64_t *[]){__VA_ARGS__})), (int64_t *[]){__VA_ARGS__})

/* An array on device 0, between guard bytes, and the values that it should hold. */
typedef struct array {
    wick_dtype dtype;
    int64_t count;
    void *data;
    double *values;
} array;

/* Its values are zero, and its bytes on the device all ones, which in a real is NaN. It lasts until `end_case`. */
array make_array(wick_dtype dtype, int64_t count);
/* Rounds the values to the dtype, and puts them on the device. */
void upload(array source);
/* Uploaded, with values between -reach and reach. */
array random_array(wick_dtype dtype, int64_t count, double reach);
/* The same, or at times an array with no data. */
array optional_array(wick_dtype dtype, int64_t count, double reach);

/* Checks that the device holds the values to within a few roundings of the largest of them and `scale`, or exactly if
 * `scale` is EXACTLY, and then takes the device's values as its own. The value UNSPECIFIED matches anything. */
#define EXACTLY (-1.0)
#define UNSPECIFIED 0x1p1000
void expect_values(array result, const char *name, double scale);

/* Checks the guard bytes, and that only arrays given to `expect_values` or `allow_writes` have changed. */
void allow_writes(array scratch);
void end_case(void);

double rounded_to(wick_dtype dtype, double number);

static inline wick_dtype wide_dtype(wick_dtype dtype) {
    return dtype_of_lane(lane_of(dtype));
}

/* With at most about `limit` pairs of an output and a tap. */
windows choose_windows(int64_t limit);
int64_t volume_of(const int64_t sizes[SPATIAL_DIMS]);
/* The place of the input that an output sees through a tap, or -1. All are row-major places in their volumes. */
int64_t input_seen(const windows *geometry, int64_t output, int64_t tap);
/* Valid until the next call. */
const char *windows_text(const windows *geometry);

#endif
