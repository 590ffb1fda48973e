#include "client/session/address_book.h"

#include "common/base/lines.h"
#include "common/base/number.h"
#include "common/base/text.h"

#include <string.h>
#include <strings.h>

#define HEADER_WITH_OTHERS "lanternwild servers 3"
#define HEADER "lanternwild servers 2"
#define HEADER_WITHOUT_SECRETS "lanternwild servers 1"
#define OTHERS_MARK "others="

enum { LINE_SIZE = 1024, LINE_WORDS_MAX = 3 };

typedef struct Line {
    char text[LINE_SIZE];
    const char *words[LINE_WORDS_MAX]; // within `text`; empty past the last
    const char *others;                // the word that lists them, without its mark, is not among `words`
    int word_count;                    // 0 for a blank line or a comment
} Line;

// "marsh" and "marsh." stand for each other, unless the book has both.
const KnownServer *address_book_find(const AddressBook *book, const Address *address) {
    const KnownServer *found = NULL;
    for (const KnownServer *server = book->servers; server < book->servers + book->count; server++) {
        if (address_same_place(&server->address, address) &&
            (!found || text_equal(server->address.host, address->host))) {
            found = server;
        }
    }
    return found;
}

Recents address_book_recents(const AddressBook *book) {
    Recents recents = {.count = int_min(book->count, RECENT_MAX)};
    for (int i = 0; i < recents.count; i++) {
        const Address *known = &book->servers[i].address;
        recents.addresses[i].port = known->port;
        text_copy(recents.addresses[i].host, HOST_SIZE, known->host);
    }
    return recents;
}

void address_book_put(AddressBook *book, const KnownServer *server) {
    const KnownServer *older = address_book_find(book, &server->address);
    if (!older) {
        book->count = int_min(book->count + 1, BOOK_SERVERS_MAX);
    }
    size_t moved = older ? (size_t)(older - book->servers) : (size_t)book->count - 1;
    memmove(book->servers + 1, book->servers, moved * sizeof *server);
    book->servers[0] = *server;
}

static bool lists_others(const char *word) {
    return strncasecmp(word, OTHERS_MARK, strlen(OTHERS_MARK)) == 0;
}

static bool split(Bytes bytes, Line *line) {
    static const char BLANKS[] = " \t";
    *line = (Line){.words = {"", "", ""}, .others = ""};
    if (bytes.length >= sizeof line->text || memchr(bytes.data, '\0', bytes.length)) {
        return false;
    }
    memcpy(line->text, bytes.data, bytes.length);
    char *rest = NULL;
    for (char *word = strtok_r(line->text, BLANKS, &rest); word && word[0] != '#';
         word = strtok_r(NULL, BLANKS, &rest)) {
        if (line->word_count >= 2 && lists_others(word)) {
            line->others = word + strlen(OTHERS_MARK);
            continue;
        }
        if (line->word_count == LINE_WORDS_MAX) {
            return false;
        }
        line->words[line->word_count++] = word;
    }
    return true;
}

static bool is_header(const Line *line) {
    char joined[LINE_SIZE];
    text_format(joined, sizeof joined, "%s %s %s", line->words[0], line->words[1], line->words[2]);
    return strcasecmp(joined, HEADER_WITH_OTHERS) == 0 || strcasecmp(joined, HEADER) == 0 ||
           strcasecmp(joined, HEADER_WITHOUT_SECRETS) == 0;
}

static bool add_server(AddressBook *book, const Line *line) {
    KnownServer server = {.is_vouched = strcasecmp(line->words[1], "vouched") == 0};
    Problem ignored;
    if (book->count == BOOK_SERVERS_MAX || !address_parse(line->words[0], &server.address, &ignored) ||
        server.address.fingerprint[0] == '\0' || !(server.is_vouched || strcasecmp(line->words[1], "pinned") == 0) ||
        strlen(line->words[2]) >= sizeof server.token || strlen(line->others) >= sizeof server.others) {
        return false;
    }
    text_copy(server.token, sizeof server.token, line->words[2]);
    text_copy(server.others, sizeof server.others, line->others);
    const KnownServer *newer = address_book_find(book, &server.address);
    if (!newer || !text_equal(newer->address.host, server.address.host)) {
        book->servers[book->count++] = server;
    } else if (newer->token[0] == '\0' && text_equal(newer->address.fingerprint, server.address.fingerprint)) {
        text_copy(book->servers[newer - book->servers].token, sizeof server.token, server.token);
    }
    return true;
}

void address_book_parse(AddressBook *book, Bytes text) {
    if (text.length > BOOK_BYTES_MAX) {
        problem_set(&book->damage, "it is too large");
        return;
    }
    text = lines_skip_byte_order_mark(text);
    bool has_header = false;
    for (int number = 1; text.length > 0; number++) {
        Line line;
        bool is_sound = split(lines_take(&text), &line);
        if (is_sound && line.word_count == 0) {
            continue;
        }
        if (!has_header && !(is_sound && is_header(&line))) {
            break;
        }
        if (has_header && !(is_sound && add_server(book, &line)) && book->damage.text[0] == '\0') {
            problem_set(&book->damage, "line %d is damaged", number);
        }
        has_header = true;
    }
    if (!has_header) {
        problem_set(&book->damage, "it does not begin with '" HEADER "'");
    }
}

// A token is a server's text, so it could try to add a line of its own.
static bool is_one_word(const char *token) {
    for (const char *letter = token; *letter != '\0'; letter++) {
        if (*letter <= ' ' || *letter > '~') {
            return false;
        }
    }
    return token[0] != '\0' && token[0] != '#' && !lists_others(token);
}

void known_server_add_other(KnownServer *server, const Address *other) {
    AddressText added = address_text(other);
    size_t length = strlen(server->others);
    if (is_one_word(added.text) && !strchr(added.text, ',') && length + 1 + strlen(added.text) < OTHERS_SIZE) {
        text_append(server->others, OTHERS_SIZE, "%s%s", length > 0 ? "," : "", added.text);
    }
}

static bool has_others(const AddressBook *book) {
    bool is_found = false;
    for (int i = 0; i < book->count; i++) {
        is_found |= book->servers[i].others[0] != '\0';
    }
    return is_found;
}

void address_book_format(const AddressBook *book, Buffer *text) {
    static const char PREFACE[] =
        "\n# Keep this private: a line's last word logs you in. Delete a line to forget its server.\n";
    buffer_append(text, bytes_of_text(has_others(book) ? HEADER_WITH_OTHERS : HEADER));
    buffer_append(text, bytes_of_text(PREFACE));
    for (const KnownServer *server = book->servers; server < book->servers + book->count; server++) {
        char line[LINE_SIZE];
        text_format(line, sizeof line, "%s %s", address_join_text(&server->address).text,
                    server->is_vouched ? "vouched" : "pinned");
        if (server->others[0] != '\0') {
            text_append(line, sizeof line, " " OTHERS_MARK "%s", server->others);
        }
        if (is_one_word(server->token)) {
            text_append(line, sizeof line, " %s", server->token);
        }
        buffer_append(text, bytes_of_text(line));
        buffer_append(text, bytes_of_text("\n"));
    }
}
