#include "server/io/chores.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/core/log.h"
#include "server/io/backups.h"
#include "server/io/configure.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

void write_log(Bytes lines) {
    struct pollfd sink = {.fd = STDERR_FILENO, .events = POLLOUT};
    while (lines.length > 0 && poll(&sink, 1, 0) == 1) {
        // A pipe takes this much whole, so what is dropped is never the end of a line.
        size_t length = lines.length < PIPE_BUF ? lines.length : PIPE_BUF;
        const uint8_t *last_end = memrchr(lines.data, '\n', length);
        ssize_t written = write(sink.fd, lines.data, last_end ? (size_t)(last_end - lines.data) + 1 : length);
        lines = bytes_after(lines, written > 0 ? (size_t)written : lines.length);
    }
}

void notify_manager(const char *state) {
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (!path || (path[0] != '/' && path[0] != '@') || strlen(path) >= sizeof address.sun_path) {
        return;
    }
    text_copy(address.sun_path, sizeof address.sun_path, path);
    address.sun_path[0] = path[0] == '@' ? '\0' : '/'; // an abstract name
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (fd >= 0) {
        sendto(fd, state, strlen(state), MSG_DONTWAIT, (const struct sockaddr *)&address,
               (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path)));
        close(fd);
    }
}

bool write_metrics_file(const Server *server, const Options *options, const Settings *settings, Problem *problem) {
    Path path = configure_path(options, settings->metrics_file);
    if (path.text[0] == '\0') {
        return true;
    }
    Path draft;
    Buffer text = {0};
    text_format(draft.text, sizeof draft.text, "%s.new", path.text);
    server_describe_metrics(server, &text);
    // The exporter runs as another user, and the figures hold no secret.
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0644);
    bool is_written = (fd >= 0 && fchmod(fd, 0644) == 0 && write(fd, text.data, text.length) == (ssize_t)text.length &&
                       rename(draft.text, path.text) == 0) ||
                      FAIL(problem, "Cannot write the metrics to %s: %s.", path.text, strerror(errno));
    if (fd >= 0) {
        close(fd);
    }
    if (fd >= 0 && !is_written) {
        unlink(draft.text);
    }
    buffer_free(&text);
    return is_written;
}

typedef struct BackupTask {
    Path data;
    Path config;
    int64_t every_s;
    int keep;
} BackupTask;

// The thread can outlive the loop, so these belong to the process.
static atomic_bool is_backing_up;
static _Atomic int64_t retry_s;

static void *back_up(void *argument) {
    enum { RETRY_S = 600 };
    BackupTask *task = argument;
    BackupSource source = {task->data.text, task->config.text[0] != '\0' ? task->config.text : NULL};
    Path made = {""};
    Problem problem;
    Buffer line = {0};
    if (!backup_if_due(source, time(NULL), task->every_s, task->keep, &made, &problem)) {
        retry_s = time(NULL) + RETRY_S;
        buffer_print_line(&line, "%s The scheduled backup failed. %s", log_stamp(time(NULL)).text, problem.text);
    } else if (made.text[0] != '\0') {
        buffer_print_line(&line, "%s Backed up to %s.", log_stamp(time(NULL)).text, made.text);
    }
    write_log(buffer_bytes(&line));
    buffer_free(&line);
    free(task);
    is_backing_up = false;
    return NULL;
}

void start_scheduled_backup(const Options *options, const Settings *settings) {
    if (settings->backup_every_h == 0 || time(NULL) < retry_s || atomic_exchange(&is_backing_up, true)) {
        return;
    }
    BackupTask *task = NEW(BackupTask);
    *task = (BackupTask){options->data, configure_file(options), settings->backup_every_h * INT64_C(3600),
                         settings->backups_kept};
    pthread_t thread;
    if (pthread_create(&thread, NULL, back_up, task) == 0) {
        pthread_detach(thread);
    } else {
        free(task);
        is_backing_up = false;
    }
}
