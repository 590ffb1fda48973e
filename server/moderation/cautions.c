#include "server/moderation/cautions.h"

#include "common/base/bot_mark.h"
#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/store/fields.h"

#include <stdlib.h>
#include <utlist.h>

typedef struct Caution {
    int64_t id;
    PlayerId player;
    int64_t at_s;
    CautionKind kind;
    char detail[CHAT_SIZE];
    struct Caution *next;
} Caution;

STORED(Caution)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(caution_words))
    KEPT(detail, detail, HOLDS_CHARS)
END_STORED

static const RecordType Caution_record = {.table = "cautions", .fields = Caution_type};
const RecordQuery cautions_of_player = {&Caution_record, "player = ?1", "at_s, id"};

#define unread_of(player) (PLAYER_PART(player, Cautions, FEATURE_moderation)->unread)

static void append(Player *player, const Caution *caution) {
    Caution *kept = memory_copy(caution, 1, sizeof *caution);
    LL_APPEND(unread_of(player), kept);
}

static void send_caution(Runtime *runtime, const Player *player, const Caution *caution) {
    connection_send(runtime, player->connection,
                    EVENT_OF(moderation_caution,
                             {caution->id, caution->kind, caution->at_s, caution->detail, player->account.name}));
}

int cautions_count_warnings(const Player *player) {
    int count = 0;
    for (const Caution *caution = unread_of(player); caution; caution = caution->next) {
        count += caution->kind == CAUTION_WARNING;
    }
    return count;
}

void cautions_add(Runtime *runtime, Player *player, CautionKind kind, const char *detail) {
    Caution caution = {
        .id = ids_next(runtime, ID_OTHER), .player = player->account.id, .at_s = runtime->now.wall_s, .kind = kind};
    text_copy(caution.detail, sizeof caution.detail, detail);
    append(player, &caution);
    commits_replace(runtime, RECORD_OF(Caution, &caution));
    commits_touch(runtime, player); // who must not be read from the store again before this is in it
    send_caution(runtime, player, &caution);
}

void cautions_acknowledge(Runtime *runtime, Player *player, int64_t id) {
    for (Caution **link = &unread_of(player); *link; link = &(*link)->next) {
        Caution *caution = *link;
        if (caution->id == id) {
            *link = caution->next;
            free(caution);
            commits_remove(runtime, &Caution_record, id);
            commits_touch(runtime, player);
            return;
        }
    }
}

void cautions_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &cautions_of_player);
    for (int i = 0; i < stored.count; i++) {
        append(player, (const Caution *)stored.items + i);
    }
}

void cautions_release(Player *player) {
    for (Caution *caution = unread_of(player), *next = NULL; caution; caution = next) {
        next = caution->next;
        free(caution);
    }
}

void cautions_send_all(Runtime *runtime, Player *player) {
    for (const Caution *caution = unread_of(player); caution; caution = caution->next) {
        send_caution(runtime, player, caution);
    }
}

// One who has not read of the last renaming still knows themselves by the name before it.
void cautions_note_renaming(Runtime *runtime, Player *player, const char *old_name) {
    char declared[NAME_SIZE + sizeof BOT_MARK];
    text_format(declared, sizeof declared, "%s" BOT_MARK, old_name);
    if (text_equal(declared, player->account.name)) {
        return; // it has only gained a bot's mark, and still answers to its name
    }
    const Caution *earlier = NULL;
    LL_SEARCH_SCALAR(unread_of(player), earlier, kind, CAUTION_RENAMED);
    char known_name[NAME_SIZE];
    text_copy(known_name, sizeof known_name, earlier ? earlier->detail : old_name);
    if (earlier) {
        cautions_acknowledge(runtime, player, earlier->id);
    }
    cautions_add(runtime, player, CAUTION_RENAMED, known_name);
}
