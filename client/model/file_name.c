#include "client/model/file_name.h"

#include "common/base/limits.h"
#include "common/base/text.h"

#include <ctype.h>

void file_name_add_player(char name[static FILE_NAME_SIZE], const char *player) {
    char folded[2 * NAME_SIZE];
    int kept = 0;
    text_fold(folded, sizeof folded, player);
    for (const char *at = folded; *at != '\0' && kept < NAME_COLUMNS; at++) {
        if (isascii(*at) && isalnum((unsigned char)*at)) {
            text_append(name, FILE_NAME_SIZE, "%c", *at);
            kept++;
        }
    }
    text_append(name, FILE_NAME_SIZE, "%s", kept > 0 ? "" : "player");
}
