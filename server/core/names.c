#include "server/core/names.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

#include "common/base/memory.h"

enum { WORK_SIZE = 1024 }; // a skeleton can be several times its text

static USpoofChecker *checker_of(Names *names) {
    if (!names->checker) {
        UErrorCode status = U_ZERO_ERROR;
        names->checker = uspoof_open(&status);
        uspoof_setChecks(names->checker, USPOOF_RESTRICTION_LEVEL, &status);
        if (U_FAILURE(status)) {
            abort(); // ICU's own data is missing
        }
        uspoof_setRestrictionLevel(names->checker, USPOOF_HIGHLY_RESTRICTIVE);
    }
    return names->checker;
}

// Replaces each character with the one that it looks like, and folds the result.
static void reduce_to_looks(Names *names, char work[static WORK_SIZE]) {
    char skeleton[WORK_SIZE] = "";
    UErrorCode status = U_ZERO_ERROR;
    uspoof_getSkeletonUTF8(checker_of(names), 0, work, -1, skeleton, WORK_SIZE - 1, &status);
    if (U_SUCCESS(status)) {
        text_fold(work, WORK_SIZE, skeleton);
    }
}

// Keys are stored, so this recipe is part of the stored format.
static void make_key(Names *names, AccountName *name) {
    char folded[WORK_SIZE];
    char work[WORK_SIZE] = "";
    text_fold(folded, sizeof folded, name->text);
    // Capitals first: they are where Greek and Cyrillic pass for Latin, and where I passes for l.
    const char *cursor = folded;
    for (Rune rune = text_next(&cursor); rune > 0; rune = text_next(&cursor)) {
        char capital[RUNE_SIZE];
        rune_encode(utf8proc_toupper(rune), capital);
        text_append(work, sizeof work, "%s", rune == ' ' ? "" : capital);
    }
    reduce_to_looks(names, work);
    reduce_to_looks(names, work);
    text_copy(name->key, sizeof name->key, work);
}

static bool has_letter_or_digit(const char *text) {
    for (Rune rune = text_next(&text); rune > 0; rune = text_next(&text)) {
        char class = utf8proc_category_string(rune)[0];
        if (class == 'L' || class == 'N') {
            return true;
        }
    }
    return false;
}

bool names_read(Names *names, const char *typed, AccountName *name, Problem *problem) {
    if (!text_clean(name->text, sizeof name->text, NAME_COLUMNS, typed, "The name", problem)) {
        return false;
    }
    make_key(names, name);
    return (name->key[0] != '\0' && has_letter_or_digit(name->text)) ||
           FAIL(problem, "The name needs at least one letter or digit.");
}

bool names_allow_new(Names *names, const AccountName *name, Problem *problem) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t failed_checks = uspoof_check2UTF8(checker_of(names), name->text, -1, NULL, &status);
    return (U_SUCCESS(status) && failed_checks == 0) ||
           FAIL(problem, "The name mixes alphabets whose letters could be mistaken for one another.");
}

bool names_is_reserved(Names *names, const AccountName *name) {
    AccountName reserved[] = {{.text = "Server"}, {.text = "Lanternwild"}};
    bool is_reserved = false;
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        make_key(names, &reserved[i]);
        is_reserved |= text_equal(reserved[i].key, name->key);
    }
    return is_reserved;
}

void names_free(Names *names) {
    if (names->checker) {
        uspoof_close(names->checker);
    }
}
