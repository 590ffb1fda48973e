#include "server/accounts/new_names.h"

#include "common/base/memory.h"
#include "server/accounts/address_range.h"
#include "server/runtime/account.h"
#include "server/runtime/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

static bool keeps_to_one_script(const char *text) {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    uspoof_setChecks(checker, USPOOF_RESTRICTION_LEVEL, &status);
    if (U_FAILURE(status)) {
        abort(); // ICU's own data is missing
    }
    uspoof_setRestrictionLevel(checker, USPOOF_HIGHLY_RESTRICTIVE);
    int32_t failed_checks = uspoof_check2UTF8(checker, text, -1, NULL, &status);
    uspoof_close(checker);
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

// A key is made from capitals, so the Greek nu gets the key of n although its small form looks like v. Such a letter
// can imitate a Latin name only if all the other letters look Latin too.
static bool passes_for_latin(const char *text) {
    static const char misleading[] = "γνυϲϹ";
    static const char keyed_as_latin[] = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧͿικορχϳ";
    bool has_misleading = false;
    for (Rune rune = text_next(&text); rune > 0; rune = text_next(&text)) {
        char letter[RUNE_SIZE];
        rune_encode(rune, letter);
        if (strstr(misleading, letter)) {
            has_misleading = true;
        } else if (utf8proc_category_string(rune)[0] == 'L' && !strstr(keyed_as_latin, letter)) {
            return false;
        }
    }
    return has_misleading;
}

bool names_allow_new(const AccountName *name, Problem *problem) {
    if (!keeps_to_one_script(name->text)) {
        return FAIL(problem, "The name mixes alphabets whose letters could be mistaken for one another.");
    }
    if (passes_for_latin(name->text)) {
        return FAIL(problem, "Every letter of the name could pass for a Latin one. Add an accent or another letter.");
    }
    char folded[FOLDED_NAME_SIZE];
    names_fold_without_spaces(folded, name->text);
    if (address_range_is_meant(folded)) {
        return FAIL(problem, "The name cannot be an IP address.");
    }
    return check_symbols(name->text, problem);
}

static bool looks_like(const char *word, size_t length, const char *text) {
    AccountName names[2];
    text_format(names[0].text, NAME_SIZE, "%.*s", (int)length, word);
    text_copy(names[1].text, NAME_SIZE, text);
    name_key_make(&names[0]);
    name_key_make(&names[1]);
    return text_equal(names[0].key, names[1].key);
}

// The mark itself is drawn where no name can be, but a name is also shown alone, as in "A message from MOD Ana".
static bool wears_moderators_mark(const char *text) {
    static const char separators[] = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{}~";
    for (const char *word = text + strspn(text, separators); *word != '\0'; word += strspn(word, separators)) {
        size_t length = strcspn(word, separators);
        bool is_bracketed = word > text && strchr("[({<", word[-1]);
        bool is_capitals = strcspn(word, "abcdefghijklmnopqrstuvwxyz") >= length;
        if ((is_bracketed || is_capitals) &&
            (looks_like(word, length, "Mod") || looks_like(word, length, "Moderator"))) {
            return true;
        }
        word += length;
    }
    return false;
}

bool names_is_reserved(const AccountName *name) {
    AccountName reserved[] = {{.text = "Server"},        {.text = "Lanternwild"},  {.text = "Admin"},
                              {.text = "Administrator"}, {.text = "Host"},         {.text = "Moderator"},
                              {.text = UNNAMED_PLAYER},  {.text = COMPUTER_PLAYER}};
    // Digits may stand for letters, as in H0st, or follow the word, as in Host 2.
    AccountName with_digits = names_letters_and_digits(name->text);
    AccountName without_number = with_digits;
    for (size_t end = strlen(without_number.text); end > 0 && isdigit((unsigned char)without_number.text[end - 1]);) {
        without_number.text[--end] = '\0';
    }
    name_key_make(&with_digits);
    name_key_make(&without_number);
    bool is_reserved = wears_moderators_mark(name->text);
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        name_key_make(&reserved[i]);
        is_reserved |= text_equal(reserved[i].key, name->key) || text_equal(reserved[i].key, with_digits.key) ||
                       text_equal(reserved[i].key, without_number.key);
    }
    return is_reserved;
}
