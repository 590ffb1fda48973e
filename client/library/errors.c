#include "client/library/errors.h"

bool error_set(lw_error *error, const char *code, const char *format, ...) {
    if (error) {
        char message[sizeof error->message];
        va_list arguments;
        va_start(arguments, format);
        text_format_list(message, sizeof message, format, arguments);
        va_end(arguments);
        text_sanitize(error->message, sizeof error->message, message);
        text_sanitize(error->code, sizeof error->code, code);
        error->retry_after_ms = 0;
    }
    return false;
}

bool error_take(lw_error *error, const Failure *failure) {
    return error_set(error, failure->code, "%s", failure->problem.text);
}
