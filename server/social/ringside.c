#include "server/social/ringside.h"

#include "server/company/company.h"

static void add_players(Ringside *ringside, const LiveFight *live, const Player *speaker, bool is_team_only) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat] && (!is_team_only || fight_are_allies(&live->fight, seat, player_seat(speaker)))) {
            ringside->listeners[ringside->count++] = live->players[seat];
        }
    }
}

void ringside_gather(Ringside *ringside, Runtime *runtime, const Player *speaker, Channel channel) {
    bool is_team_only = channel == CHANNEL_TEAM;
    if (channel == CHANNEL_COMPANY) {
        *ringside = (Ringside){.is_closed = true};
        ringside->count = company_members(runtime, speaker, ringside->listeners);
        return;
    }
    watchers_review(runtime, watched_by(speaker) ? watched_by(speaker) : live_fight_of(speaker));
    FightId id = watchers_fight_of(speaker);
    const LiveFight *own = id == 0 ? live_fight_of(speaker) : NULL;
    ringside->count = 0;
    ringside->is_over = own ? fight_is_over(&own->fight) : !watched_by(speaker);
    ringside->is_closed = is_team_only || (own && own->fight.match.terms.is_private);
    if (own) {
        id = own->fight.id;
        add_players(ringside, own, speaker, is_team_only);
    } else if (id != 0 && !is_team_only) {
        ringside->count = watchers_list_players(runtime, id, ringside->listeners);
    }
    if (!ringside->is_closed) {
        ringside->count += watchers_list(runtime, id, ringside->listeners + ringside->count);
    }
}
