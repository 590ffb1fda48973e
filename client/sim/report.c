#include "client/sim/report.h"

#include "common/base/text.h"

#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_COLUMNS = 72 };

void report_clear_progress(void) {
    if (isatty(STDERR_FILENO)) {
        (void)fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
    }
}

void report_line(const char *format, ...) {
    char line[2 * PROBLEM_SIZE];
    char safe[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    text_sanitize(safe, sizeof safe, line);
    report_clear_progress();
    (void)fprintf(stderr, "%s\n", safe);
}

void report_progress(const char *text) {
    report_clear_progress();
    (void)fprintf(stderr, "%.*s%s", PROGRESS_COLUMNS, text, isatty(STDERR_FILENO) ? "" : "\n");
}
