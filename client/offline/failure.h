// Why a call was refused: a code as a server would give, and a sentence.
#pragma once

#include "proto/methods.h"

typedef struct Failure {
    const char *code; // a constant
    Problem problem;
} Failure;

// Each sets the failure and yields false. The first takes one of the protocol's errors, without its ERROR_.
#define REFUSE(failure, NAME, ...) REFUSE_AS(failure, errors[ERROR_##NAME].code, __VA_ARGS__)
#define REFUSE_AS(failure, word, ...) ((failure)->code = (word), FAIL(&(failure)->problem, __VA_ARGS__))
