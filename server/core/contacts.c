#include "server/core/contacts.h"

#include "common/base/memory.h"
#include "server/core/state.h"
#include "server/core/trades.h"
#include "server/core/views.h"

#include <string.h>

static Contact *append(Player *player) {
    player->contacts = memory_resize(player->contacts, (size_t)player->contact_count + 1, sizeof(Contact));
    return &player->contacts[player->contact_count++];
}

void contacts_adopt(Player *player, const StoredPlayer *stored) {
    for (int i = 0; i < stored->contact_count && i < CONTACTS_MAX; i++) {
        *append(player) = stored->contacts[i];
    }
}

static Contact *find(const Player *player, PlayerId other) {
    for (int i = 0; i < player->contact_count; i++) {
        if (player->contacts[i].other == other) {
            return &player->contacts[i];
        }
    }
    return NULL;
}

Relation contacts_relation(const Player *player, PlayerId other) {
    const Contact *contact = find(player, other);
    return contact ? contact->relation : RELATION_NONE;
}

const Contact *contacts_find_row(const Player *player, int64_t id) {
    for (int i = 0; i < player->contact_count; i++) {
        if (player->contacts[i].id == id) {
            return &player->contacts[i];
        }
    }
    return NULL;
}

bool contacts_set(Server *server, Player *player, const Account *other, Relation relation) {
    Contact *contact = find(player, other->id);
    if (!contact && (relation == RELATION_NONE || player->contact_count == CONTACTS_MAX)) {
        return relation == RELATION_NONE;
    }
    if (!contact) {
        contact = append(player);
        *contact = (Contact){.id = ++server->tally.last_serial, .owner = player->account.id, .other = other->id};
        text_copy(contact->name, sizeof contact->name, other->name);
        save_tally(server);
    }
    contact->relation = relation;
    save_contact(server, player, contact->id);
    if (relation == RELATION_NONE) {
        memmove(contact, contact + 1, (size_t)(player->contacts + --player->contact_count - contact) * sizeof *contact);
    } else if (relation == RELATION_BLOCKED) {
        trades_end_between(server, player, other->id);
    }
    return true;
}

void contacts_announce(Server *server, const Player *player) {
    for (int i = 0; i < player->contact_count && !server->is_stopping; i++) {
        const Contact *contact = &player->contacts[i];
        const Player *friend = contact->relation == RELATION_FRIEND ? players_find_id(server, contact->other) : NULL;
        if (friend && contacts_relation(friend, player->account.id) == RELATION_FRIEND) {
            connection_send(server, friend->connection,
                            &(Event){EVENT_friend_update, {.friend_update = view_presence(player, friend)}});
        }
    }
}

void contacts_forget_everywhere(Server *server, const Account *account) {
    for (Player *player = server->players.by_id; player; player = player->by_id.next) {
        contacts_set(server, player, account, RELATION_NONE);
    }
}
