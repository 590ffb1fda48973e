#include "tests/harness/upkeep.h"

#include "common/base/text.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/postgres.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <pwd.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAINTENANCE_WAIT_MS = 15000 + WAIT_MS }; // the server does its maintenance every 15 s

void expect_failure(Finished finished, const char *cause) {
    const char *line = finished.err.text;
    while (strncmp(line, "Warning", strlen("Warning")) == 0) {
        line = strchr(line, '\n') + 1;
    }
    assert_contains(line, cause);
    assert_string_equal(strchr(line, '\n'), "\n");
    assert_string_equal(finished.out.text, "");
    assert_int_equal(finished.status, 1);
}

static int append_row(void *into, int count, char **values, char **names) {
    (void)names;
    Captured *rows = into;
    for (int i = 0; i < count; i++) {
        text_append(rows->text, sizeof rows->text, "%s|", values[i] ? values[i] : "");
    }
    return 0;
}

// The server has recorded where its world is.
static Captured run_sql_on_world(const char *data, const char *sql) {
    static const char START[] = "url = \"";
    Captured flags = file_text(path_join(data, "last-run/flags.ini").text);
    assert_contains(flags.text, START);
    char *url = strstr(flags.text, START) + strlen(START);
    url[strcspn(url, "\"")] = '\0';
    Captured rows = test_postgres_ask_at(url, sql);
    text_append(rows.text, sizeof rows.text, "%s", rows.text[0] != '\0' ? "|" : "");
    for (char *end = rows.text; (end = strchr(end, '\n'));) {
        *end = '|';
    }
    return rows;
}

Captured run_sql_on(const char *database, const char *sql) {
    Path data;
    text_format(data.text, sizeof data.text, "%.*s", (int)(strrchr(database, '/') - database), database);
    if (access(database, F_OK) != 0 && access(path_join(data.text, "world").text, F_OK) == 0) {
        return run_sql_on_world(data.text, sql);
    }
    sqlite3 *db = NULL;
    Captured rows = {0};
    if (sqlite3_open(database, &db) != SQLITE_OK || sqlite3_exec(db, sql, append_row, &rows, NULL) != SQLITE_OK) {
        fail_msg("In %s: %s", database, sqlite3_errmsg(db));
    }
    sqlite3_close(db);
    return rows;
}

void damage_index(const char *database, const char *index) {
    char sql[256];
    text_format(sql, sizeof sql,
                "SELECT rootpage * page_size - 1 FROM sqlite_master, pragma_page_size WHERE name = '%s'", index);
    off_t last_byte = strtol(run_sql_on(database, sql).text, NULL, 10);
    int fd = open(database, O_RDWR | O_CLOEXEC);
    uint8_t byte = 0;
    assert_int_equal(pread(fd, &byte, 1, last_byte), 1);
    byte ^= 1;
    assert_int_equal(pwrite(fd, &byte, 1, last_byte), 1);
    close(fd);
    assert_string_equal(run_sql_on(database, "PRAGMA quick_check").text, "ok|");
    assert_string_not_equal(run_sql_on(database, "PRAGMA integrity_check").text, "ok|");
}

void restart_after(TestServer *server, const char *sql) {
    test_server_stop(server);
    run_sql_on(path_join(server->data.text, DATABASE_FILE).text, sql);
    test_server_start(server, NULL);
}

Captured file_text(const char *path) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        fail_msg("Cannot read %s.", path);
    }
    Captured text = capture_read(fd);
    close(fd);
    return text;
}

Captured names_in(const Path *folder, const char *pattern) {
    glob_t found = {0};
    Captured names = {0};
    glob(path_join(folder->text, pattern).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        text_append(names.text, sizeof names.text, "%s ", found.gl_pathv[i] + strlen(folder->text) + 1);
    }
    globfree(&found);
    return names;
}

bool folder_holds(const Path *folder, const char *text) {
    glob_t files;
    bool holds = false;
    assert_int_equal(glob(path_join(folder->text, "*").text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat status;
        assert_int_equal(stat(files.gl_pathv[i], &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
        FILE *file = S_ISREG(status.st_mode) ? fopen(files.gl_pathv[i], "rb") : NULL;
        if (file) {
            char *bytes = NEW_ARRAY(char, status.st_size + 1);
            holds |= memmem(bytes, fread(bytes, 1, (size_t)status.st_size, file), text, strlen(text)) != NULL;
            free(bytes);
            (void)fclose(file);
        }
    }
    globfree(&files);
    return holds;
}

int mode_of(const Path *folder, const char *name) {
    struct stat status;
    assert_int_equal(stat(path_join(folder->text, name).text, &status), 0);
    return (int)(status.st_mode & 0777);
}

static int watch(const char *path, uint32_t changes) {
    int watcher = inotify_init1(IN_CLOEXEC);
    assert_true(inotify_add_watch(watcher, path, changes) >= 0);
    return watcher;
}

static void await_change(int watcher, const char *awaited) {
    char events[4096];
    if (poll(&(struct pollfd){.fd = watcher, .events = POLLIN}, 1, MAINTENANCE_WAIT_MS) != 1) {
        fail_msg("Waited in vain for %s.", awaited);
    }
    assert_true(read(watcher, events, sizeof events) > 0);
}

Path await_file(const Path *folder, const char *pattern) {
    Problem problem;
    assert_true(path_make_folder(folder->text, &problem));
    int watcher = watch(folder->text, IN_CREATE | IN_MOVED_TO);
    Captured names = names_in(folder, pattern);
    for (; names.text[0] == '\0'; names = names_in(folder, pattern)) {
        await_change(watcher, pattern);
    }
    close(watcher);
    names.text[strcspn(names.text, " ")] = '\0';
    return path_join(folder->text, names.text);
}

void log_to_file(TestServer *server) {
    close(server->log);
    server->log = open(write_file(&server->folder, "log", "").text, O_RDWR | O_APPEND | O_CLOEXEC);
}

void await_log(const TestServer *server, const char *text) {
    int watcher = watch(path_join(server->folder.text, "log").text, IN_MODIFY);
    while (!strstr(capture_read(server->log).text, text)) {
        await_change(watcher, text);
    }
    close(watcher);
}

const char *be_the_gateway(void) {
    static char pair[128];
    text_format(pair, sizeof pair, "server.gateway_user=%s", getpwuid(geteuid())->pw_name);
    return pair;
}

Outsider *greet_locally(const TestServer *server) {
    Outsider *outsider = connect_unix(server, GAME_SOCKET);
    call(outsider, "hello", "{'protocol':1}");
    return outsider;
}

Outsider *greet_for(const TestServer *server, const char *address) {
    Outsider *outsider = connect_unix(server, GAME_SOCKET);
    call(outsider, "hello", "{'protocol':1,'forwarded_for':'%s'}", address);
    return outsider;
}

const char *last_word(Captured printed) {
    const char *last = "";
    char *rest = NULL;
    for (char *word = strtok_r(printed.text, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest)) {
        last = word;
    }
    return json_string_value(json_keep(json_string(last)));
}
