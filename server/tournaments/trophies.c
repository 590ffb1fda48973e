#include "server/tournaments/trophies.h"

#include "server/attire/deeds.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"

typedef struct Trophy {
    int64_t id; // the tournament's
    PlayerId winner;
    PlayerId holder; // who named it
    char name[NAME_SIZE];
    int players;
    int64_t won_s;
} Trophy;

STORED(Trophy)
    KEPT(id, id, HOLDS_LONG)
    KEPT(winner, winner, HOLDS_LONG)
    KEPT(holder, holder, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(players, players, HOLDS_INT(0, ENTRANTS_MAX))
    KEPT(won_s, won_s, HOLDS_LONG)
END_STORED

static const RecordType Trophy_record = {.table = "trophies", .fields = Trophy_type};

_Static_assert(LISTED_MAX == 100, "the query spells it out");
static const RecordQuery won_by = {&Trophy_record, "winner = ?1", "won_s DESC, id DESC LIMIT 100"};

typedef struct EarnedDeed {
    PlayerId player;
    Deed deed;
} EarnedDeed;

STORED(EarnedDeed)
    KEPT(player, player, HOLDS_LONG)
    KEPT(deed, deed, HOLDS_WORD(deed_words))
END_STORED

static void award_here(Runtime *runtime, const void *value, ServerId from) {
    const EarnedDeed *earned = value;
    Player *player = players_find_id(runtime, earned->player);
    if (trainer_is_online(player)) {
        deeds_award(runtime, player, earned->deed);
    }
}

const Topic EarnedDeed_topic = {"deed", EarnedDeed_type, award_here};

// One that is lost on the way is given at the next login.
static void award(Runtime *runtime, EarnedDeed earned) {
    const Sighting *sighting = directory_find_id(runtime, earned.player);
    if (sighting) {
        bus_send(runtime, sighting->server, NOTE_OF(EarnedDeed, &earned));
    } else {
        award_here(runtime, &earned, 0);
    }
}

void trophies_give_deeds(Runtime *runtime, const Tournament *tournament, PlayerId player) {
    enum { FIELD_MIN = 4 };
    if (player == 0 || tournament->state != TOURNAMENT_FINISHED || tournament->is_called_off) {
        return;
    }
    int players = 0;
    int stayers = 0;
    bool has_won = false;
    for (const Entry *entry = tournament->entries; entry < tournament->entries + tournament->entry_count; entry++) {
        players += !entry->is_computer;
        stayers += !entry->is_computer && entry->status == ENTRY_ENTERED;
        has_won |= entry->seed == tournament->winner && entry->player == player;
    }
    if (has_won && players >= FIELD_MIN) {
        award(runtime, (EarnedDeed){player, DEED_champion});
    }
    if (tournament->holder == player && stayers >= FIELD_MIN) {
        award(runtime, (EarnedDeed){player, DEED_impresario});
    }
}

void trophies_award(Runtime *runtime, const Tournament *tournament) {
    Trophy trophy = {.id = tournament->id, .holder = tournament->holder, .won_s = tournament->ended_s};
    text_copy(trophy.name, sizeof trophy.name, tournament->terms.name);
    for (int i = 0; i < tournament->entry_count; i++) {
        const Entry *entry = &tournament->entries[i];
        trophy.players += !entry->is_computer;
        trophy.winner = entry->seed == tournament->winner ? entry->player : trophy.winner;
    }
    if (trophy.winner != 0 && trophy.players >= PAIRED) {
        commits_replace(runtime, RECORD_OF(Trophy, &trophy));
    }
    trophies_give_deeds(runtime, tournament, trophy.winner);
    trophies_give_deeds(runtime, tournament, trophy.holder);
}

void trophies_revoke(Runtime *runtime, const Tournament *tournament) {
    commits_remove(runtime, &Trophy_record, tournament->id);
}

void trophies_forget(Runtime *runtime, PlayerId deleted) {
    static const Amendment unnaming = {{&Trophy_record, "holder = ?1", NULL}, "holder = 0, name = ?2"};
    batch_delete(commits_batch(runtime), &won_by, (Bindings){.number = deleted});
    batch_amend(commits_batch(runtime), &unnaming, (Bindings){.number = deleted, .text = UNNAMED_TOURNAMENT});
}

void need_trophies(Call *call, PlayerId winner, Profile *profile) {
    Rows rows;
    if (!need_rows(call, &won_by, (Bindings){.number = winner}, &rows)) {
        return;
    }
    const Trophy *trophies = rows.items;
    TrophyView *views = ARENA_ARRAY(&call->runtime->scratch, TrophyView, rows.count);
    for (int i = 0; i < rows.count; i++) {
        bool is_named = reach_carries_words(call->runtime, trophies[i].holder, call->player);
        views[i] =
            (TrophyView){is_named ? trophies[i].name : UNNAMED_TOURNAMENT, trophies[i].players, trophies[i].won_s};
    }
    profile->trophies = views;
    profile->trophies_count = rows.count;
}
