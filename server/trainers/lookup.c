#include "server/trainers/lookup.h"

#include "server/directory/directory.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/trainers/trainers.h"

// The host may name a player by a look-alike, since that may be all that the host's keyboard can type.
static bool check_found(Call *call, const Player *found) {
    if (found && found->is_deleted && !call->method->finds_deleted) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has deleted their account.", found->account.name);
        return false;
    }
    if (!found || !(has_trainer(found) || found->is_deleted)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s.", call->name.text);
        return false;
    }
    return !call->player || call_check_spelling(call, found);
}

const Player *trainers_look_at(Call *call, const char *field, const char *typed) {
    Lookup lookup;
    const Player *found = call->player;
    return !typed || (call_read_name(call, field, typed, &lookup) && need_snapshot(call, &lookup, &found) &&
                      check_found(call, found))
               ? found
               : NULL;
}

Player *trainers_load(Call *call, const char *field, const char *typed) {
    Player *found = NULL;
    return need_player_named(call, field, typed, &found) && check_found(call, found) ? found : NULL;
}

const Player *trainers_load_or_look_at(Call *call, const char *field, const char *typed) {
    Lookup lookup;
    const Player *found = NULL;
    return call_read_name(call, field, typed, &lookup) && need_player_or_snapshot(call, &lookup, &found) &&
                   check_found(call, found)
               ? found
               : NULL;
}

void trainers_refuse_absent(Call *call, const Sighting *elsewhere, const char *name) {
    if (elsewhere) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is on another server, and has nothing open with you.", elsewhere->name);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "No trainer called %s is online.", name);
    }
}

Player *trainers_find_online(Call *call, const char *field, const char *typed) {
    Lookup lookup;
    if (!call_read_name(call, field, typed, &lookup)) {
        return NULL;
    }
    Player *player = players_find(call->runtime, &lookup);
    if (!trainer_is_online(player)) {
        trainers_refuse_absent(call, directory_find(call->runtime, &lookup), call->name.text);
        return NULL;
    }
    return call_check_spelling(call, player) ? player : NULL;
}

// The claims are asked and not the directory, which may not have heard of a login yet.
Player *trainers_meet_online(Call *call, const char *field, const char *typed) {
    Player *found = NULL;
    return !servers_have_others(call->runtime) || need_player_named(call, field, typed, &found)
               ? trainers_find_online(call, field, typed)
               : NULL;
}
