#include "common/base/histogram.h"
#include "tests/support/test.h"

TEST(an_empty_histogram_gives_zero) {
    static Histogram histogram;
    assert_int_equal(histogram_percentile(&histogram, 50), 0);
    assert_int_equal(histogram_percentile(&histogram, 100), 0);
}

TEST(small_values_are_ranked_exactly) {
    static Histogram histogram;
    for (int value = 200; value >= 1; value--) {
        histogram_add(&histogram, value);
    }
    for (int percent = 1; percent <= 100; percent++) {
        assert_int_equal(histogram_percentile(&histogram, percent), 2 * percent);
    }
}

TEST(a_rare_delay_shows_once_it_is_over_one_in_a_hundred) {
    static Histogram histogram;
    for (int i = 0; i < 99; i++) {
        histogram_add(&histogram, 7);
    }
    histogram_add(&histogram, 1000003);
    assert_int_equal(histogram_percentile(&histogram, 99), 7);
    assert_int_equal(histogram_percentile(&histogram, 100), 1000003);
    histogram_add(&histogram, 1000003);
    assert_int_equal(histogram_percentile(&histogram, 99), 1000003);
}

TEST(a_percentile_is_never_low_and_at_most_a_bucket_high) {
    for (int64_t power = 2; power <= HISTOGRAM_VALUE_MAX; power *= 2) {
        const int64_t values[] = {power - 1, power, power + 1, power + power / 3};
        for (int i = 0; i < COUNT_OF(values); i++) {
            Histogram histogram = {0};
            histogram_add(&histogram, values[i]);
            histogram_add(&histogram, HISTOGRAM_VALUE_MAX);
            assert_in_range(histogram_percentile(&histogram, 50), values[i],
                            values[i] + values[i] / HISTOGRAM_FINENESS);
        }
    }
}

TEST(values_out_of_range_count_as_its_ends) {
    static Histogram histogram;
    histogram_add(&histogram, INT64_MIN);
    histogram_add(&histogram, INT64_MAX);
    assert_int_equal(histogram_percentile(&histogram, 50), 0);
    assert_int_equal(histogram_percentile(&histogram, 100), HISTOGRAM_VALUE_MAX);
}

RUN_TESTS(cmocka_unit_test(an_empty_histogram_gives_zero), cmocka_unit_test(small_values_are_ranked_exactly),
          cmocka_unit_test(a_rare_delay_shows_once_it_is_over_one_in_a_hundred),
          cmocka_unit_test(a_percentile_is_never_low_and_at_most_a_bucket_high),
          cmocka_unit_test(values_out_of_range_count_as_its_ends))
