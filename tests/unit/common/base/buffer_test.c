#include "common/base/buffer.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

TEST(bytes_leave_in_the_order_that_they_came) {
    static uint8_t stream[60000];
    Rng rng = rng_from_seed(1);
    for (size_t i = 0; i < sizeof stream; i++) {
        stream[i] = (uint8_t)rng_next(&rng);
    }
    Buffer buffer = {0};
    for (size_t in = 0, out = 0; in + 700 < sizeof stream;) {
        size_t added = (size_t)rng_between(&rng, 1, 700);
        buffer_append(&buffer, (Bytes){stream + in, added});
        in += added;
        assert_int_equal(buffer_bytes(&buffer).length, in - out);
        assert_memory_equal(buffer_bytes(&buffer).data, stream + out, in - out);
        size_t taken = (size_t)rng_between(&rng, 0, (int)(in - out));
        buffer_consume(&buffer, taken);
        out += taken;
    }
    buffer_free(&buffer);
}

TEST(an_empty_buffer_takes_no_memory_for_nothing) {
    Buffer buffer = {0};
    buffer_append(&buffer, (Bytes){0});
    buffer_consume(&buffer, 0);
    assert_null(bytes_after(buffer_bytes(&buffer), 0).data);
}

TEST(a_buffer_gives_its_memory_back_when_emptied) {
    static const uint8_t bytes[5000];
    Buffer buffer = {0};
    buffer_append(&buffer, (Bytes){bytes, sizeof bytes});
    buffer_consume(&buffer, sizeof bytes - 1);
    assert_non_null(buffer.data);
    buffer_consume(&buffer, 1);
    assert_null(buffer.data);
    assert_int_equal(buffer.capacity, 0);
}

RUN_TESTS(cmocka_unit_test(bytes_leave_in_the_order_that_they_came),
          cmocka_unit_test(an_empty_buffer_takes_no_memory_for_nothing),
          cmocka_unit_test(a_buffer_gives_its_memory_back_when_emptied))
