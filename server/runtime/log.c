#include "server/runtime/log.h"

#include <time.h>

Stamp log_stamp(int64_t wall_s) {
    Stamp stamp = {""};
    struct tm utc;
    if (!gmtime_r(&(time_t){wall_s}, &utc) || strftime(stamp.text, sizeof stamp.text, "%FT%TZ", &utc) == 0) {
        stamp.text[0] = '\0';
    }
    return stamp;
}

static void append(Runtime *runtime, const char *text) {
    buffer_print_line(&runtime->log->lines, "%s %s", log_stamp(runtime->now.wall_s).text, text);
}

static bool count_line(Log *log, const char *format, int64_t second) {
    if (log->second != second) {
        *log = (Log){.lines = log->lines, .second = second, .dropped = log->dropped};
    }
    LogKind *kind = log->kinds;
    while (kind->format && kind->format != format && kind < log->kinds + LOG_KINDS_MAX - 1) {
        kind++;
    }
    kind->format = format;
    bool is_assured = ++kind->lines_this_second <= LOG_LINES_ASSURED;
    return ++log->lines_this_second <= LOG_LINES_PER_SECOND || is_assured;
}

void log_line(Runtime *runtime, const char *format, ...) {
    Log *log = runtime->log;
    char text[PROBLEM_SIZE];
    if (!count_line(log, format, runtime->now.monotonic_ms / 1000)) {
        log->dropped += log->dropped < INT32_MAX;
        return;
    }
    if (log->dropped > 0) {
        text_format(text, sizeof text, "%d lines were left out", log->dropped);
        append(runtime, text);
        log->dropped = 0;
    }
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    append(runtime, text);
}
