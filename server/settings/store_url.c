#include "server/settings/store_url.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/words.h"

#include <string.h>

#define BLANKS " \t"
#define SCHEME_END "://"
#define KEYWORD_LETTERS "abcdefghijklmnopqrstuvwxyz_"

static bool is_uri(const char *url) {
    return strstr(url, "postgresql" SCHEME_END) == url || strstr(url, "postgres" SCHEME_END) == url;
}

// The length of a keyword's value, with any quotes. It is that of the whole text if a quote is left open.
static size_t value_length(const char *value, bool *is_closed) {
    bool is_quoted = value[0] == '\'';
    size_t length = is_quoted;
    while (value[length] != '\0' && !strchr(is_quoted ? "'" : BLANKS, value[length])) {
        length += value[length] == '\\' && value[length + 1] != '\0' ? 2 : 1;
    }
    *is_closed = !is_quoted || value[length] == '\'';
    return length + (is_quoted && *is_closed);
}

// The value that follows a keyword, or NULL if no = does.
static const char *value_after(const char *keyword_end) {
    const char *sign = keyword_end + strspn(keyword_end, BLANKS);
    return *sign == '=' ? sign + 1 + strspn(sign + 1, BLANKS) : NULL;
}

static bool are_pairs(const char *text) {
    bool is_closed = true;
    for (text += strspn(text, BLANKS); is_closed && *text != '\0'; text += strspn(text, BLANKS)) {
        const char *value = value_after(text + strspn(text, KEYWORD_LETTERS));
        if (!value) {
            return false;
        }
        text = value + value_length(value, &is_closed);
    }
    return is_closed;
}

// With the @ left out or escaped, a password would be taken for a port, and libpq would quote it.
static bool are_ports_numbers(const char *hosts) {
    for (const char *letter = hosts; !strchr("/?", *letter); letter++) {
        if (*letter == '[' && strchr(letter, ']')) {
            letter = strchr(letter, ']');
        } else if (*letter == ':' && !strchr(",/?", letter[1 + strspn(letter + 1, "0123456789")])) {
            return false;
        }
    }
    return true;
}

// With the : escaped, a password would be taken for part of the user's name.
static bool has_escaped_separator(const char *user) {
    const char *escape = strcasestr(user, "%3A");
    return escape && escape < user + strcspn(user, ":@");
}

// libpq would decode an escaped keyword, whose value would then not be known for a password.
static bool are_parameters(const char *query) {
    for (const char *mark = query; mark && mark[1] != '\0'; mark = strchr(mark + 1, '&')) {
        if (mark[1 + strspn(mark + 1, KEYWORD_LETTERS)] != '=') {
            return false;
        }
    }
    return true;
}

bool store_url_check(const char *url, Problem *problem) {
    if (strlen(url) >= STORE_URL_SIZE) {
        return FAIL(problem, STORE_URL_KEY " is too long: the limit is %d bytes.", STORE_URL_SIZE - 1);
    }
    if (!is_uri(url)) {
        return are_pairs(url) || FAIL(problem, STORE_URL_KEY " must be like postgresql://USER@HOST/DATABASE, or like "
                                                             "host=HOST dbname=DATABASE, with a value that has spaces "
                                                             "in single quotes.");
    }
    const char *rest = strstr(url, SCHEME_END) + strlen(SCHEME_END);
    const char *last_at = strrchr(rest, '@');
    if (strpbrk(rest, BLANKS) || (last_at && last_at != strpbrk(rest, "@/?"))) {
        return FAIL(problem, "In " STORE_URL_KEY ", write a name's or a password's @ as %%40, / as %%2F, ? as %%3F and "
                             "space as %%20.");
    }
    if (!are_ports_numbers(last_at ? last_at + 1 : rest) || (last_at && has_escaped_separator(rest))) {
        return FAIL(problem, STORE_URL_KEY " must begin like postgresql://USER:PASSWORD@HOST:PORT, with that : and @ "
                                           "written plainly, and a number for any port.");
    }
    return are_parameters(strchr(rest, '?')) ||
           FAIL(problem, "After its ?, " STORE_URL_KEY " must be like keyword=VALUE&keyword=VALUE, with the keywords "
                         "in small letters, and a value's & as %%26.");
}

static void cut(char *from, const char *to) {
    memmove(from, to, strlen(to) + 1);
}

static void cut_from_authorities(char *text) {
    for (char *rest = text; (rest = strstr(rest, SCHEME_END));) {
        rest += strlen(SCHEME_END);
        char *last_at = NULL;
        for (char *letter = rest; *letter != '\0' && !strchr(BLANKS, *letter); letter++) {
            last_at = *letter == '@' ? letter : last_at;
        }
        char *colon = strchr(rest, ':');
        if (last_at && colon && colon < last_at) {
            cut(colon, last_at);
        }
    }
}

static void cut_keyword(char *text, const char *keyword) {
    for (char *found = text; (found = strcasestr(found, keyword));) {
        const char *value = value_after(found + strlen(keyword));
        bool is_in_query = found > text && strchr("?&", found[-1]);
        if (!value) {
            found++;
        } else if (is_in_query) {
            value += strcspn(value, "&" BLANKS);
            found -= *value != '&'; // the last takes its ? or & with it
            cut(found, value + (*value == '&'));
        } else {
            value += value_length(value, &(bool){false});
            cut(found, value + strspn(value, BLANKS));
        }
    }
}

void store_url_cut_passwords(char *text) {
    cut_from_authorities(text);
    cut_keyword(text, "sslpassword");
    cut_keyword(text, "password");
}

static bool is_known_to_be_public(const char *keyword) {
    static const char *const keywords[] = {"host",
                                           "hostaddr",
                                           "port",
                                           "dbname",
                                           "user",
                                           "passfile",
                                           "service",
                                           "options",
                                           "sslmode",
                                           "sslcert",
                                           "sslkey",
                                           "sslrootcert",
                                           "connect_timeout",
                                           "application_name",
                                           "target_session_attrs"};
    return words_find(&(Words){keywords, COUNT_OF(keywords)}, keyword, strspn(keyword, KEYWORD_LETTERS)) >= 0;
}

// Each gives the first keyword that is not known to be public, or NULL.
static const char *find_in_query(const char *url) {
    for (const char *mark = strchr(url, '?'); mark && mark[1] != '\0'; mark = strchr(mark + 1, '&')) {
        if (!is_known_to_be_public(mark + 1)) {
            return mark + 1;
        }
    }
    return NULL;
}

static const char *find_in_pairs(const char *text) {
    for (text += strspn(text, BLANKS); *text != '\0'; text += strspn(text, BLANKS)) {
        const char *value = value_after(text + strspn(text, KEYWORD_LETTERS));
        if (!value || !is_known_to_be_public(text)) {
            return text;
        }
        text = value + value_length(value, &(bool){false});
    }
    return NULL;
}

void store_url_describe(const char *url, char shown[static STORE_URL_SIZE]) {
    text_copy(shown, STORE_URL_SIZE, url);
    store_url_cut_passwords(shown);
    const char *doubtful = is_uri(shown) ? find_in_query(shown) : find_in_pairs(shown);
    if (doubtful) {
        shown[doubtful - shown] = '\0';
        text_append(shown, STORE_URL_SIZE, "...");
    }
}
