#include <cstdio>

#include <wick/wick.h>

// Names that libwick uses inside must not clash with a program's.
extern "C" {
int add, retain, fail, ffi_call;
}

int main() {
    const float values[] = {1, 2};
    const int64_t shape[] = {2};
    float squares[2] = {};
    wick_tensor x = 0, y = 0;
    wick_error *error = wick_from_data(0, values, sizeof values, shape, 1, WICK_FLOAT32, WICK_CPU, &x);
    if (error || (error = wick_mul(0, x, x, &y)) || (error = wick_read(y, squares, sizeof squares)))
        std::fprintf(stderr, "%s\n", wick_error_message(error));
    return squares[1] == 4 ? 0 : 1;
}
