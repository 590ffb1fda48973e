#include "client/io/book_file.h"

#include "common/base/memory.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define BOOK_NAME "servers"

// The caller frees it. Having no file, or no home for one, is not damage.
static AddressBook *read_book(void) {
    AddressBook *book = NEW(AddressBook);
    Path path;
    Problem homeless;
    Buffer text = {0};
    int error = path_in_data_home(BOOK_NAME, &path, &homeless)
                    ? file_read_start(path.text, BOOK_BYTES_MAX, WAIT_FOR_EVER, &text)
                    : ENOENT;
    if (error == 0) {
        address_book_parse(book, buffer_bytes(&text));
    } else if (error != ENOENT && error != ENOTDIR) {
        problem_set(&book->damage, "%s", strerror(error));
    }
    if (book->damage.text[0] != '\0') {
        problem_set(&book->damage, "%s cannot be read: %s.", path.text, book->damage.text);
    }
    buffer_free(&text);
    return book;
}

static bool write_book(const char *folder, const AddressBook *book, Problem *problem) {
    Path fresh = path_join(folder, BOOK_NAME ".new");
    Buffer text = {0};
    address_book_format(book, &text);
    (void)unlink(fresh.text); // left by a crash
    int error = file_write_new(fresh.text, buffer_bytes(&text), 0600);
    if (error == 0 && rename(fresh.text, path_join(folder, BOOK_NAME).text) != 0) {
        error = errno;
    }
    buffer_free(&text);
    return error == 0 || FAIL(problem, "%s, in %s", strerror(error), folder);
}

// The lock is on the folder, because the file itself is replaced. The wait is short, as its holder may be suspended.
static int lock_folder(const char *folder) {
    enum { TRIES_MAX = 200, PAUSE_US = 10 * 1000 };
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 1; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; tries++) {
        if (tries == TRIES_MAX) {
            close(fd);
            return -1;
        }
        usleep(PAUSE_US);
    }
    return fd;
}

static bool record(Trust *trust, Recents *recents, Problem *problem) {
    Path folder;
    if (!path_in_data_home("", &folder, problem) || !path_make_folder(folder.text, problem)) {
        return false;
    }
    int lock = lock_folder(folder.text);
    if (lock < 0) {
        return FAIL(problem, "%s cannot be locked.", folder.text);
    }
    AddressBook *book = read_book();
    bool is_recorded = book->damage.text[0] == '\0' || FAIL(problem, "%s", book->damage.text);
    if (is_recorded) {
        trust_record(trust, book);
        *recents = address_book_recents(book);
        is_recorded = write_book(folder.text, book, problem);
    }
    free(book);
    close(lock);
    return is_recorded;
}

void book_file_list_recents(Client *client) {
    AddressBook *book = read_book();
    client->recents = address_book_recents(book);
    free(book);
}

bool book_file_sync(Link *link, Recents *recents, Problem *problem) {
    bool is_recorded = !link->trust.is_unrecorded || record(&link->trust, recents, problem);
    link->trust.is_unrecorded = false;
    if (link_wants_recalling(link)) {
        AddressBook *book = read_book();
        link_recall(link, book);
        free(book);
    }
    return is_recorded || FAIL(problem, "This server is not remembered. %s", problem->text);
}

void book_file_serve(Client *client) {
    Problem problem;
    if (!book_file_sync(&client->link, &client->recents, &problem)) {
        client_toast(client, "%s", problem.text);
    }
}
