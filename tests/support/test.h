// What every test includes: cmocka, after the standard headers that it needs, and a few shared checks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/base/memory.h"
#include "common/content/content.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN_TESTS(...) \
    int main(void) { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool expected, const char *file, int line);

// The built-in content, loaded once and kept until the program ends.
const Content *test_content(void);
const Species *test_species(const char *key);

// A positive number from the environment, such as SIM_SEED.
int64_t test_setting(const char *name, int64_t fallback);
