#include "server/io/system_messages.h"

#include "tests/support/test.h"

#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

// Half a line would have the next one written on to it, where a reader would take it for a player's text.
TEST(a_log_that_nobody_reads_loses_whole_lines) {
    Buffer lines = {0};
    while (lines.length < (size_t)3 * PIPE_BUF) {
        buffer_print_line(&lines, "%099d", 0);
    }
    int ends[2];
    int usual = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    assert_int_equal(fcntl(ends[1], F_SETPIPE_SZ, PIPE_BUF), getpagesize());
    dup2(ends[1], STDERR_FILENO);
    write_log(buffer_bytes(&lines));
    dup2(usual, STDERR_FILENO);
    close(usual);
    close(ends[1]);
    ssize_t length = read(ends[0], lines.data, lines.length);
    assert_in_range(length, 1, lines.length - 1);
    assert_int_equal(lines.data[length - 1], '\n');
    close(ends[0]);
    buffer_free(&lines);
}

RUN_TESTS(cmocka_unit_test(a_log_that_nobody_reads_loses_whole_lines))
