// Why something failed, as one plain sentence for a person. The caller owns the Problem.
#pragma once

#include <stdbool.h>

enum { PROBLEM_SIZE = 512 };

typedef struct Problem {
    char text[PROBLEM_SIZE];
} Problem;

void problem_set(Problem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Sets the problem and yields false, for `return FAIL(problem, ...)`.
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)

// How every program ends. A refusal counts as a failure.
typedef enum ExitStatus { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitStatus;
