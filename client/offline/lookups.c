#include "client/offline/lookups.h"

#include "common/base/number.h"
#include "proto/bestiary_views.h"
#include "proto/json_line.h"
#include "proto/team_views.h"

static bool get_species(const Content *content, json_t *params, Arena *arena, SpeciesView *view, Failure *failure) {
    SpeciesNumber wanted;
    if (!params_read(params, SLOT_OF(SpeciesNumber, &wanted), KEYS_IGNORED, arena, failure)) {
        return false;
    }
    const Species *species = content_species(content, wanted.number);
    if (!species) {
        return REFUSE(failure, NOT_FOUND, "There is no species with number %d.", wanted.number);
    }
    *view = view_species(content, arena, species);
    return true;
}

bool lookup_answer(const Content *content, Bytes method, json_t *params, Buffer *result, Failure *failure) {
    static const Trainer NEWCOMER = {0};
    const Method *found = method_find(method);
    AnyResult answer = {0};
    Arena arena = {0};
    bool is_answered = true;
    switch (found ? found->id : METHOD_COUNT) {
    case METHOD_ping: break;
    case METHOD_bestiary_list: answer.bestiary_list = view_bestiary(content, &arena, &NEWCOMER); break;
    case METHOD_bestiary_get: is_answered = get_species(content, params, &arena, &answer.bestiary_get, failure); break;
    case METHOD_ladder_parties: answer.ladder_parties = view_loans(content, &arena); break;
    case METHOD_ladder_formats: answer.ladder_formats = view_formats(content, &arena); break;
    default:
        return REFUSE(failure, UNKNOWN_METHOD, "There is no method '%.*s'%s.", int_min((int)method.length, NAME_SIZE),
                      (const char *)method.data, found ? " here: it needs a server" : "");
    }
    if (is_answered && found) {
        json_append_as_sent(result, (Message){found->result(), &answer});
    }
    arena_free(&arena);
    return is_answered;
}
