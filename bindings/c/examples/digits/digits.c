/* Trains a classifier of handwritten digits, on the GPU if there is one. */
#include <stdio.h>
#include <stdlib.h>

#include <wick/wick.h>

enum { ROWS = 1797, TESTS = 360, PIXELS = 64, HIDDEN = 128, CLASSES = 10, STEPS = 100 };

static void must(wick_error *error) {
    if (error) {
        fprintf(stderr, "digits: %s\n", wick_error_message(error));
        exit(EXIT_FAILURE);
    }
}

/* Reads lines of 64 pixels from 0 to 16 and then the digit. Every fifth is for the test, and goes to the front. */
static void load(const char *path, wick_device device, wick_tensor images[2], wick_tensor labels[2]) {
    static float pixels[ROWS][PIXELS];
    static int64_t digits[ROWS];
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    for (int i = 0, number; i < ROWS * (PIXELS + 1); i++) {
        int line = i / (PIXELS + 1), column = i % (PIXELS + 1), row = line % 5 ? TESTS + line - line / 5 - 1 : line / 5;
        char after = '\n';
        if (fscanf(file, "%2d%c", &number, &after) < 1 || (after == ',') != (column < PIXELS)) {
            fprintf(stderr, "%s, row %d of %d: expected 65 whole numbers with commas between\n", path, line + 1, ROWS);
            exit(EXIT_FAILURE);
        }
        if (column < PIXELS)
            pixels[row][column] = (float)number / 16;
        else
            digits[row] = number;
    }
    fclose(file);
    for (int64_t part = 0; part < 2; part++) {
        int64_t first = part * TESTS, shape[] = {part ? ROWS - TESTS : TESTS, PIXELS};
        must(wick_from_data(0, pixels[first], shape[0] * PIXELS * 4, shape, 2, WICK_FLOAT32, device, &images[part]));
        must(wick_from_data(0, &digits[first], shape[0] * 8, shape, 1, WICK_INT64, device, &labels[part]));
    }
}

static wick_tensor forward(const wick_tensor model[4], wick_tensor images) {
    wick_tensor hidden, logits;
    must(wick_linear(0, images, model[0], model[1], &hidden));
    must(wick_relu_inplace(0, hidden));
    must(wick_linear(0, hidden, model[2], model[3], &logits));
    must(wick_release(hidden));
    return logits;
}

int main(int argc, char **argv) {
    if (argc != 3)
        must(wick_error_new("usage: digits DIGITS.csv MODEL.safetensors"));
    wick_device device;
    must(wick_device_best(&device));
    printf("Device: %s\n", device >= WICK_HIP ? "hip" : device >= WICK_CUDA ? "cuda" : "cpu");
    wick_tensor images[2], labels[2], model[4], loss, guesses, hits, accuracy;
    load(argv[1], device, images, labels);

    const char *names[] = {"hidden.weight", "hidden.bias", "output.weight", "output.bias"};
    const int64_t shapes[2][2] = {{HIDDEN, PIXELS}, {CLASSES, HIDDEN}};
    wick_dictionary state;
    must(wick_dictionary_new(&state));
    must(wick_manual_seed(1));
    for (int i = 0; i < 4; i++) {
        must(wick_parameter_uniform(0, shapes[i / 2], 2 - i % 2, shapes[i / 2][1], WICK_FLOAT32, device, 0, &model[i]));
        must(wick_dictionary_put(state, names[i], model[i]));
    }

    wick_optimizer optimizer;
    must(wick_adamw_new(model, 4, 0.02, 0.9, 0.999, 1e-8, 0.01, &optimizer));
    for (int step = 0; step < STEPS; step++) {
        wick_tensor logits = forward(model, images[1]);
        must(wick_cross_entropy(0, logits, labels[1], 0, WICK_REDUCTION_MEAN, -100, 0, &loss));
        must(wick_optimizer_zero_grad(optimizer));
        must(wick_backward(0, &loss, NULL, 1, NULL, 0, 0));
        must(wick_optimizer_step(0, optimizer));
        must(wick_release(loss));
        must(wick_release(logits));
    }

    float fraction;
    must(wick_argmax(0, forward(model, images[0]), (int64_t[]){1}, 1, 0, &guesses));
    must(wick_eq(0, guesses, labels[0], &hits));
    must(wick_mean(0, hits, NULL, 0, 0, WICK_FLOAT32, &accuracy));
    must(wick_read(accuracy, &fraction, sizeof fraction));
    printf("Test accuracy: %.1f%%\n", 100 * fraction);
    must(wick_safetensors_save(state, argv[2]));
    return 0; /* which releases the handles that are left */
}
