#include "common/base/pool.h"
#include "tests/support/test.h"

typedef struct Value {
    struct Value *self;
    int number;
} Value;

TEST(values_do_not_overlap_however_many_are_taken) {
    Pool pool = {0};
    Value *values[100];
    for (int i = 0; i < COUNT_OF(values); i++) {
        values[i] = pool_take(&pool, sizeof(Value));
        assert_null(values[i]->self);
        *values[i] = (Value){values[i], i};
    }
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_ptr_equal(values[i]->self, values[i]);
        assert_int_equal(values[i]->number, i);
    }
    pool_free(&pool);
}

TEST(a_value_that_is_given_back_is_used_again_and_zeroed) {
    Pool pool = {0};
    Value *first = pool_take(&pool, sizeof(Value));
    *first = (Value){first, 7};
    pool_give_back(&pool, first, sizeof(Value));
    const Value *again = pool_take(&pool, sizeof(Value));
    assert_ptr_equal(again, first);
    assert_null(again->self);
    assert_int_equal(again->number, 0);
    pool_free(&pool);
}

RUN_TESTS(cmocka_unit_test(values_do_not_overlap_however_many_are_taken),
          cmocka_unit_test(a_value_that_is_given_back_is_used_again_and_zeroed))
