/* Prints the greatest error of each float32 function that Wick approximates itself, over every input. */
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "../ulps.h"
#include "backends/half.h"
#include "host.h"

enum { BATCH = 4096 };

static const backend *cpu;

static void measure(const char *name, opcode op, double (*reference)(double)) {
    double worst = 0;
    float inputs[BATCH], results[BATCH], worst_input = 0;
    for (uint64_t first = 0; first <= UINT32_MAX; first += BATCH) {
        for (uint32_t i = 0; i < BATCH; i++)
            inputs[i] = (float_bits){.bits = (uint32_t)first + i}.real;
        cpu->loops[op][LANE_F32](BATCH, results, (const void *[]){inputs}, 0);
        for (int i = 0; i < BATCH; i++) {
            double exact = reference(inputs[i]);
            if ((float_bits){.real = results[i]}.bits == (float_bits){.real = (float)exact}.bits ||
                (isnan(exact) && isnan(results[i])))
                continue;
            double error = ulp_error(results[i], exact, FLT_MANT_DIG);
            worst_input = error > worst ? inputs[i] : worst_input;
            worst = fmax(worst, error);
        }
    }
    printf("%-5s %.3f ULP at %a\n", name, worst, worst_input);
}

int main(void) {
    cpu = open_plug_in(PLUG_IN);
    measure("exp", OP_EXP, exp);
    measure("log", OP_LOG, log);
    measure("log1p", OP_LOG1P, log1p);
    measure("expm1", OP_EXPM1, expm1);
    measure("sinh", OP_SINH, sinh);
    measure("cosh", OP_COSH, cosh);
    measure("tanh", OP_TANH, tanh);
    measure("erf", OP_ERF, erf);
    measure("erfc", OP_ERFC, erfc);
    return 0;
}
