#include "server/runtime/loaded.h"

#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"

bool loaded_is_outdated(const Runtime *runtime, const StoreJob *job) {
    const Load *load = job->findings;
    bool is_outdated = false;
    for (int i = 0; i < load->claim_count; i++) {
        is_outdated |= claims_is_outdated(runtime, load->claims[i].key, job->sees_batch);
    }
    return is_outdated;
}

// True if this server is using any of them.
static bool release_unused_claims(Runtime *runtime, const Load *load) {
    bool uses_any = false;
    for (const LoadedClaim *claim = load->claims; claim < load->claims + load->claim_count; claim++) {
        Player *player = players_find_id(runtime, claim->key);
        if (player && claim->was_sent && !player->connection) {
            moves_expect(runtime, player);
        }
        if (player || claims_is_held(runtime, claim->key)) {
            uses_any = true;
        } else if (servers_share_store(runtime)) {
            claims_release(runtime, claim->key);
        }
    }
    return uses_any;
}

static void note_holder(Runtime *runtime, const StoreJob *job, Connection *waiter) {
    const LoadQuestion *question = job->question;
    const Load *load = job->findings;
    bool is_partly_here = release_unused_claims(runtime, load);
    if (waiter) {
        Detour *detour = answers_detour(runtime, &waiter->answers);
        detour->holder = load->holder;
        detour->held_player = load->held_player;
        detour->is_partly_here = is_partly_here;
    } else if (question->if_elsewhere != ELSEWHERE_GIVE_UP) {
        moves_ask_for(runtime, load->held_player, load->holder, question->if_elsewhere == ELSEWHERE_INSIST);
    }
}

static void answer(const Runtime *runtime, const StoreJob *job, Answers *answers) {
    const LoadQuestion *question = job->question;
    const Load *load = job->findings;
    if (load->player_count == 0) {
        answers->lookup_found_none = true;
        answers->lookup_found_damage = job->damage != NULL;
        return;
    }
    if (question->lookup.kind == LOOKUP_NAME) {
        answers->looked_up = name_hash(question->lookup.name.key);
        answers->found_id = load->players[0]->account.id;
    }
    if (question->is_snapshot) {
        answers->snapshot = players_make_snapshot(runtime, load->players[0]);
    }
}

void loaded_take_in(Runtime *runtime, const StoreJob *job, Connection *waiter) {
    const LoadQuestion *question = job->question;
    const Load *load = job->findings;
    if (load->holder != 0) {
        note_holder(runtime, job, waiter);
        return;
    }
    if (waiter) {
        answer(runtime, job, &waiter->answers);
    }
    if (load->player_count > 0 && !question->is_snapshot && (waiter || job->waiter == 0)) {
        ids_pass_marks(runtime, load->id_marks);
        players_adopt(runtime, load);
    }
    release_unused_claims(runtime, load);
}
