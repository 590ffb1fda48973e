#include "server/store/name_key.h"

#include "common/base/bot_mark.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <unicode/uspoof.h>
#include <unicode/uversion.h>
#include <utf8proc.h>

enum {
    RECIPE_REVISION = 3, // raise it with any change to this file or to text_fold that changes a key
    WORK_SIZE = 1024,    // a skeleton can be several times its text
};

NameRecipe name_key_recipe(void) {
    UVersionInfo version;
    char icu[U_MAX_VERSION_STRING_LENGTH];
    u_getVersion(version);
    u_versionToString(version, icu);
    NameRecipe recipe;
    text_format(recipe.text, sizeof recipe.text, "%d icu %s utf8proc %s", RECIPE_REVISION, icu, utf8proc_version());
    return recipe;
}

// Replaces each character with the one that it looks like, and folds the result.
static void reduce_to_looks(const USpoofChecker *checker, char work[static WORK_SIZE]) {
    char skeleton[WORK_SIZE] = "";
    UErrorCode status = U_ZERO_ERROR;
    uspoof_getSkeletonUTF8(checker, 0, work, -1, skeleton, WORK_SIZE - 1, &status);
    if (U_SUCCESS(status)) {
        text_fold(work, WORK_SIZE, skeleton);
    }
}

// Moves a run of capitals, and then a mark or nothing, to the key.
static void end_run(const USpoofChecker *checker, char run[static WORK_SIZE], const char *mark, AccountName *name) {
    reduce_to_looks(checker, run);
    reduce_to_looks(checker, run);
    text_append(name->key, sizeof name->key, "%s%s", run, mark);
    run[0] = '\0';
}

void name_key_make(AccountName *name) {
    char folded[WORK_SIZE];
    text_fold(folded, sizeof folded, name->text);
    char *apart = (char *)utf8proc_NFD((const utf8proc_uint8_t *)folded);
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    if (!apart || U_FAILURE(status)) {
        abort(); // there is no memory, or ICU's own data is missing
    }
    char run[WORK_SIZE] = "";
    name->key[0] = '\0';
    const char *cursor = apart;
    for (Rune rune = text_next(&cursor); rune > 0; rune = text_next(&cursor)) {
        // Capitals are where Greek and Cyrillic pass for Latin, and where I passes for l.
        char capital[RUNE_SIZE];
        rune_encode(utf8proc_toupper(rune), capital);
        // A mark that folding kept is part of the spelling, but ICU would take some for accents.
        if (rune_is_mark(rune)) {
            end_run(checker, run, capital, name);
        } else if (rune != ' ') {
            text_append(run, sizeof run, "%s", capital);
        }
    }
    end_run(checker, run, "", name);
    name_drop_bot_tags(name->key);
    uspoof_close(checker);
    free(apart);
}
