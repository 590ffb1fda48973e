#include "server/io/host_state.h"

#include "common/base/text.h"
#include "server/io/metrics_file.h"
#include "server/store/sqlite/sqlite_store.h"

void host_log(Host *host, const char *format, ...) {
    char line[2 * PROBLEM_SIZE];
    va_list values;
    va_start(values, format);
    text_format_list(line, sizeof line, format, values);
    va_end(values);
    runtime_log(host->runtime, line, now_of(host));
}

bool host_has_its_folder(const Host *host) {
    const char *data = host->options->data.text;
    return folder_lock_holds(host->lock, data) &&
           (host->store->lease.id != 0 || path_exists(path_join(data, DATABASE_FILE).text));
}

void host_write_metrics(Host *host) {
    Problem problem;
    Path path = configure_path(host->options, host->settings.metrics_file);
    bool is_written = path.text[0] == '\0' || metrics_file_write(path.text, host->runtime, &problem);
    if (!is_written && !host->metrics_are_failing) {
        runtime_log(host->runtime, problem.text, now_of(host));
    }
    host->metrics_are_failing = !is_written;
}

void host_write_last_metrics(const Host *host) {
    Path path = configure_path(host->options, host->settings.metrics_file);
    if (path.text[0] != '\0') {
        metrics_file_write(path.text, NULL, &(Problem){""});
    }
}
