/* The plug-in, the groups of tests, and a builder of programs. */
#ifndef WICK_TESTS_CPU_SUPPORT_H
#define WICK_TESTS_CPU_SUPPORT_H

#include "samples.h"

extern const backend *cpu;

void add_program_tests(TCase *tests);
void add_reduction_tests(TCase *tests);
void add_math_tests(TCase *tests);
void add_division_tests(TCase *tests);
void add_matmul_tests(TCase *tests);
void add_random_tests(TCase *tests);
void add_system_tests(TCase *tests);

/* Each returns the new register. */
int add_step(program *work, opcode op, lane operand, lane result, int source, int arity, const int *args);
int add_constant(program *work, lane type, double number);
int add_load(program *work, program_array array);
#define ADD_PRIMITIVE(work, op, type, ...)                                                                             \
    add_step(work, op, type, type, 0, COUNT(((const int[]){__VA_ARGS__})), (const int[]){__VA_ARGS__})

void add_output(program *work, program_array array, output_mode mode, int value);

#endif
