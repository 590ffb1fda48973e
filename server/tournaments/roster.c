#include "server/tournaments/roster.h"

Tournament *roster_find(const Runtime *runtime, int64_t id) {
    Tournament *tournament = tournaments_of(runtime)->all;
    while (tournament && tournament->id != id) {
        tournament = tournament->next;
    }
    return tournament;
}

Entry *roster_entry(const Tournament *tournament, PlayerId player) {
    for (int i = 0; i < tournament->entry_count; i++) {
        if (tournament->entries[i].player == player) {
            return &tournament->entries[i];
        }
    }
    return NULL;
}

// The newest match that the entrant is in, or NULL.
static Fixture *latest_fixture(const Tournament *tournament, const Entry *entry, int *side) {
    for (int i = tournament->fixture_count - 1; i >= 0; i--) {
        for (*side = 0; *side < PAIRED; ++*side) {
            if (tournament->fixtures[i].pairing.seeds[*side] == entry->seed) {
                return &tournament->fixtures[i];
            }
        }
    }
    return NULL;
}

Fixture *roster_fixture(const Tournament *tournament, const Entry *entry, int *side) {
    Fixture *fixture = tournament->state == TOURNAMENT_RUNNING ? latest_fixture(tournament, entry, side) : NULL;
    return fixture && fixture->pairing.outcome == PAIRING_OPEN ? fixture : NULL;
}

EntryStatus roster_status(const Tournament *tournament, const Entry *entry) {
    if (entry->status != ENTRY_ENTERED || tournament->terms.system != SYSTEM_ELIMINATION) {
        return entry->status;
    }
    const Fixture *last = latest_fixture(tournament, entry, &(int){0});
    bool has_lost = last && last->pairing.outcome != PAIRING_OPEN && last->pairing.winner != entry->seed;
    return has_lost ? ENTRY_BEATEN : ENTRY_ENTERED;
}

bool roster_is_entrant(const Tournament *tournament, const Entry *entry) {
    return entry->status == ENTRY_ENTERED || tournament->bracket.entrant_count > 0;
}

int roster_count_entrants(const Tournament *tournament) {
    int count = 0;
    for (int i = 0; i < tournament->entry_count; i++) {
        count += roster_is_entrant(tournament, &tournament->entries[i]);
    }
    return count;
}

bool roster_is_closed_to(const Tournament *tournament, const Player *player) {
    return tournament->terms.is_by_invitation && tournament->holder != player->account.id &&
           !player->account.is_moderator && !roster_entry(tournament, player->account.id);
}

bool roster_heeds_blocks(const Tournament *tournament, const Player *player) {
    const Entry *entry = roster_entry(tournament, player->account.id);
    return !entry || !roster_is_entrant(tournament, entry);
}
