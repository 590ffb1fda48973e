#include "server/watching/admission.h"

#include "server/company/company.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/fights/clocks.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"

static bool are_close(const Player *one, const Player *other) {
    return company_are_together(one, other) || (contacts_relation(one, other->account.id) == RELATION_FRIEND &&
                                                contacts_relation(other, one->account.id) == RELATION_FRIEND);
}

Gallery fight_gallery(const LiveFight *live) {
    if (live->fight.match.is_between_players || live->fight.match.terms.is_private) {
        return live->fight.match.terms.is_private ? GALLERY_NOBODY : GALLERY_ANYONE;
    }
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat] && trainer_of(live->players[seat])->keeps_private) {
            return GALLERY_NOBODY;
        }
    }
    return GALLERY_FRIENDS;
}

bool fight_is_open_to(const LiveFight *live, const Player *player) {
    Gallery gallery = live ? fight_gallery(live) : GALLERY_NOBODY;
    bool has_host = false;
    for (SeatId seat = 0; gallery == GALLERY_FRIENDS && seat < live->fight.seat_count; seat++) {
        const Player *seated = live->players[seat];
        has_host |= trainer_is_online(seated) && seated != player && are_close(seated, player);
    }
    return gallery == GALLERY_ANYONE || has_host;
}

bool sighting_welcomes(const Sighting *fighter, const Player *player) {
    bool is_welcome = fighter->gallery == GALLERY_ANYONE ||
                      (fighter->gallery == GALLERY_FRIENDS && sighting_has_friend(fighter, player->account.id) &&
                       contacts_relation(player, fighter->id) == RELATION_FRIEND);
    for (int i = 0; is_welcome && i < fighter->fighter_count; i++) {
        is_welcome = !reach_is_blocked(player, fighter->fighters[i]);
    }
    return is_welcome;
}

bool fight_welcomes(const LiveFight *live, const Player *player) {
    bool is_welcome = fight_is_open_to(live, player);
    for (SeatId seat = 0; is_welcome && seat < live->fight.seat_count; seat++) {
        is_welcome = !reach_is_blocked(player, seat_owner(&live->fight.seats[seat]));
    }
    return is_welcome;
}

// NULL unless that is the unfinished fight of `host`, who may be NULL.
static LiveFight *fight_of(const Player *host, FightId id) {
    return host && player_is_fighting(host) && live_fight_of(host)->fight.id == id ? live_fight_of(host) : NULL;
}

LiveFight *find_fight_open_to(const Runtime *runtime, FightId id, const Player *player) {
    LiveFight *live = clocks_of(runtime)->running;
    while (live && live->fight.id != id) {
        live = live->running_next;
    }
    for (int i = 0; !live && i < contacts_of(player)->count; i++) {
        live = fight_of(players_find_id(runtime, contacts_of(player)->all[i].other), id);
    }
    Player *members[COMPANY_MAX];
    int member_count = company_members(runtime, player, members);
    for (int i = 0; !live && i < member_count; i++) {
        live = fight_of(members[i], id);
    }
    return fight_is_open_to(live, player) ? live : NULL;
}
