#include "server/runtime/names.h"

#include "common/base/bot_mark.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct Namesake {
    PlayerId id;
    AccountName name; // with the key that it shares
} Namesake;

typedef struct Namesakes {
    Namesake *all; // oldest first
    int count;
} Namesakes;

AccountName names_letters_and_digits(const char *text) {
    AccountName kept = {0};
    const char *end = text + length_before_ending(text, BOT_MARK);
    for (Rune rune = 0; text < end && (rune = text_next(&text)) > 0;) {
        char encoded[RUNE_SIZE];
        rune_encode(rune, encoded);
        text_append(kept.text, sizeof kept.text, "%s", strchr("LN", utf8proc_category_string(rune)[0]) ? encoded : "");
    }
    return kept;
}

bool names_read(const char *typed, AccountName *name, Problem *problem) {
    if (!text_clean(name->text, sizeof name->text, NAME_COLUMNS, typed, "The name", problem)) {
        return false;
    }
    name_key_make(name);
    return (name->key[0] != '\0' && names_letters_and_digits(name->text).text[0] != '\0') ||
           FAIL(problem, "The name needs at least one letter or digit.");
}

void names_fold_without_spaces(char out[static FOLDED_NAME_SIZE], const char *name) {
    text_fold(out, FOLDED_NAME_SIZE, name);
    for (char *space = strchr(out, ' '); space; space = strchr(space, ' ')) {
        memmove(space, space + 1, strlen(space));
    }
    name_drop_bot_tags(out);
}

bool names_spell_alike(const char *first, const char *second) {
    if (text_equal(first, second)) {
        return true;
    }
    char folded[2][FOLDED_NAME_SIZE];
    names_fold_without_spaces(folded[0], first);
    names_fold_without_spaces(folded[1], second);
    return text_equal(folded[0], folded[1]);
}

// For two names with the same key.
static int nearness(const char *first, const char *second) {
    return 1 + names_spell_alike(first, second) + text_equal(first, second);
}

Lookup names_lookup(const Runtime *runtime, const AccountName *name) {
    Lookup lookup = {.kind = LOOKUP_NAME, .name = *name};
    int best = 0;
    for (int i = 0; i < runtime->namesakes->count; i++) {
        const AccountName *other = &runtime->namesakes->all[i].name;
        int near = text_equal(other->key, name->key) ? nearness(name->text, other->text) : 0;
        if (near > best) {
            best = near;
            lookup = (Lookup){.kind = LOOKUP_ID, .number = runtime->namesakes->all[i].id};
        }
    }
    return lookup;
}

void names_forget_namesake(Runtime *runtime, PlayerId id) {
    int kept = 0;
    for (int i = 0; i < runtime->namesakes->count; i++) {
        if (runtime->namesakes->all[i].id != id) {
            runtime->namesakes->all[kept++] = runtime->namesakes->all[i];
        }
    }
    runtime->namesakes->count = kept;
}

void names_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery query = {&Account_record, "name_key >= ' ' AND name_key < '!' AND deleted_s = 0",
                                      "created_s, id"};
    Rows rows = reader_all(reader, &query, (Bindings){0});
    const Account *accounts = rows.items;
    Namesakes *namesakes = runtime->namesakes = NEW(Namesakes);
    *namesakes = (Namesakes){NEW_ARRAY(Namesake, rows.count + 1), rows.count};
    for (int i = 0; i < rows.count; i++) {
        namesakes->all[i].id = accounts[i].id;
        text_copy(namesakes->all[i].name.text, NAME_SIZE, accounts[i].name);
        name_key_make(&namesakes->all[i].name);
    }
}

void names_free(Runtime *runtime) {
    free(runtime->namesakes->all);
    free(runtime->namesakes);
}
