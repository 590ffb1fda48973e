// What the simulator says on standard error.
#pragma once

// One line, with anything that could drive a terminal shown as `?`. On a terminal it replaces a line of progress.
void report_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

// On a terminal, the next line of either kind replaces this one. Elsewhere it is a line like any other.
void report_progress(const char *text);
void report_clear_progress(void);
