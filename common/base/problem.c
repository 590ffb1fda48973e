#include "common/base/problem.h"

#include "common/base/text.h"

void problem_set(Problem *problem, const char *format, ...) {
    // Formatting into a copy lets the problem's own text be one of the arguments.
    Problem worded;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    *problem = worded;
}
