#include "server/core/names.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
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

// The name without its spaces, punctuation and symbols.
static AccountName letters_and_digits(const char *text) {
    AccountName kept = {0};
    for (Rune rune = text_next(&text); rune > 0; rune = text_next(&text)) {
        char class = utf8proc_category_string(rune)[0];
        char encoded[RUNE_SIZE];
        rune_encode(rune, encoded);
        text_append(kept.text, sizeof kept.text, "%s", class == 'L' || class == 'N' ? encoded : "");
    }
    return kept;
}

bool names_read(Names *names, const char *typed, AccountName *name, Problem *problem) {
    if (!text_clean(name->text, sizeof name->text, NAME_COLUMNS, typed, "The name", problem)) {
        return false;
    }
    make_key(names, name);
    return (name->key[0] != '\0' && letters_and_digits(name->text).text[0] != '\0') ||
           FAIL(problem, "The name needs at least one letter or digit.");
}

static bool keeps_to_one_script(Names *names, const char *text) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t failed_checks = uspoof_check2UTF8(checker_of(names), text, -1, NULL, &status);
    return U_SUCCESS(status) && failed_checks == 0;
}

// Among Unicode's symbols are blanks, and bars like the one that ends a speaker's name in chat. Pictures are harmless.
static bool could_end_a_name(Rune rune) {
    bool is_symbol = rune >= 0x80 && utf8proc_category_string(rune)[0] == 'S';
    return rune == '|' || (is_symbol && !u_hasBinaryProperty(rune, UCHAR_EXTENDED_PICTOGRAPHIC) &&
                           !u_hasBinaryProperty(rune, UCHAR_EMOJI));
}

// So that "Ana: hello" cannot speak as Ana.
static bool check_symbols(const char *text, Problem *problem) {
    if (strstr(text, ": ")) {
        return FAIL(problem, "The name cannot hold a colon before a space.");
    }
    for (Rune rune = text_next(&text); rune > 0; rune = text_next(&text)) {
        if (could_end_a_name(rune)) {
            return FAIL(problem, "The name cannot hold a bar, or any symbol but an emoji (U+%04X).", (unsigned)rune);
        }
    }
    return true;
}

// A key goes by capitals, so it takes a small nu for n although it looks like v. That deceives only where every other
// letter passes for Latin too.
static bool slips_past_its_key(const char *text) {
    static const char two_faced[] = "γνυϲϹ";
    static const char true_to_key[] = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧͿικορχϳ";
    bool has_two_faced = false;
    for (Rune rune = text_next(&text); rune > 0; rune = text_next(&text)) {
        char letter[RUNE_SIZE];
        rune_encode(rune, letter);
        if (strstr(two_faced, letter)) {
            has_two_faced = true;
        } else if (utf8proc_category_string(rune)[0] == 'L' && !strstr(true_to_key, letter)) {
            return false;
        }
    }
    return has_two_faced;
}

bool names_allow_new(Names *names, const AccountName *name, Problem *problem) {
    if (!keeps_to_one_script(names, name->text)) {
        return FAIL(problem, "The name mixes alphabets whose letters could be mistaken for one another.");
    }
    if (slips_past_its_key(name->text)) {
        return FAIL(problem, "Every letter of the name could pass for a Latin one. Add an accent or another letter.");
    }
    return check_symbols(name->text, problem);
}

bool names_is_reserved(Names *names, const AccountName *name) {
    AccountName reserved[] = {{.text = "Server"}, {.text = "Lanternwild"}};
    AccountName bare = letters_and_digits(name->text);
    make_key(names, &bare);
    bool is_reserved = false;
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        make_key(names, &reserved[i]);
        is_reserved |= text_equal(reserved[i].key, name->key) || text_equal(reserved[i].key, bare.key);
    }
    return is_reserved;
}

void names_free(Names *names) {
    if (names->checker) {
        uspoof_close(names->checker);
    }
}
