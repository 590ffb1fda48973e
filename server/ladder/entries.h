// What a player brings to a fight with another: reading it from a call, and checking it against a format. The queue,
// challenges and anything else that takes `borrow` and `team` go through here.
#pragma once

#include "server/runtime/call.h"

// The fields of a call that name a team. With neither, the player brings their own party.
typedef struct TeamRequest {
    const char *borrow;
    const int *team;
    int team_count;
} TeamRequest;

#define TEAM_REQUEST(params) ((TeamRequest){(params)->borrow, (params)->team, (params)->team_count})

static inline bool team_request_is_empty(TeamRequest request) {
    return (!request.borrow || request.borrow[0] == '\0') && request.team_count == 0;
}

// Sets `format` to NULL for no key. It refuses the call if the key names none.
bool entries_find_format(Call *call, const char *key, const Format **format);

// Resolves the caller's request and checks it, or refuses the call. `team` is left empty for their own party. `format`
// is NULL for a levelled battle that has none, to which only a borrowed party can be brought in place of one's own.
bool entries_read_team(Call *call, const Format *format, TeamRequest request, SpeciesList *team);

// The check alone. A player's own party can change while they wait, so repeat it just before their fight starts.
// `player` may be NULL unless the team is empty.
bool entries_check_team(const Content *content, const Player *player, const Format *format, const SpeciesList *team,
                        Problem *problem);
