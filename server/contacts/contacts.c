#include "server/contacts/contacts.h"

#include "common/base/memory.h"
#include "server/contacts/blocks.h"
#include "server/contacts/reach.h"
#include "server/runtime/commits.h"
#include "server/runtime/handlers.h"
#include "server/runtime/ids.h"
#include "server/store/fields.h"
#include "server/trainers/lookup.h"

#include <string.h>

STORED(Contact)
    KEPT(id, id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(other, other, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(relation, relation, HOLDS_WORD(relation_words))
END_STORED

const RecordType Contact_record = {"contacts", Contact_type, OWNED_BY(Contact, owner)};
const RecordQuery contacts_of_player = {&Contact_record, "owner = ?1", "id"};

static Contact *append(Player *player) {
    contacts_of(player)->all =
        memory_resize(contacts_of(player)->all, (size_t)contacts_of(player)->count + 1, sizeof(Contact));
    return &contacts_of(player)->all[contacts_of(player)->count++];
}

static Contact *find(const Player *player, PlayerId other) {
    for (int i = 0; i < contacts_of(player)->count; i++) {
        if (contacts_of(player)->all[i].other == other) {
            return &contacts_of(player)->all[i];
        }
    }
    return NULL;
}

Relation contacts_relation(const Player *player, PlayerId other) {
    const Contact *contact = find(player, other);
    return contact ? contact->relation : RELATION_NONE;
}

static void copy_contact(StoreJob *batch, const void *holder, int64_t id) {
    const Contacts *contacts = contacts_of((const Player *)holder);
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->all[i].id == id) {
            batch_put(batch, RECORD_OF(Contact, &contacts->all[i]));
            return;
        }
    }
    batch_remove(batch, &Contact_record, id);
}

static void remove_contact(Player *player, Contact *contact) {
    memmove(contact, contact + 1,
            (size_t)(contacts_of(player)->all + --contacts_of(player)->count - contact) * sizeof *contact);
}

void contacts_drop_friend(Runtime *runtime, Player *player, PlayerId friend) {
    Contact *contact = find(player, friend);
    if (contact && contact->relation == RELATION_FRIEND) {
        commits_mark_player(runtime, player, copy_contact, contact->id);
        remove_contact(player, contact);
    }
}

bool contacts_set(Runtime *runtime, Player *player, const Player *other, Relation relation) {
    Contact *contact = find(player, other->account.id);
    if (!contact && (relation == RELATION_NONE || contacts_of(player)->count == CONTACTS_MAX)) {
        return relation == RELATION_NONE;
    }
    if (!contact) {
        contact = append(player);
        *contact =
            (Contact){.id = ids_next(runtime, ID_OTHER), .owner = player->account.id, .other = other->account.id};
        text_copy(contact->name, sizeof contact->name, other->account.name);
    }
    if (relation == RELATION_BLOCKED || contact->relation == RELATION_BLOCKED) {
        blocks_set(runtime, player, other, relation == RELATION_BLOCKED);
    }
    contact->relation = relation;
    commits_mark_player(runtime, player, copy_contact, contact->id);
    if (relation == RELATION_NONE) {
        remove_contact(player, contact);
    }
    return true;
}

bool contacts_check_other(Call *call, const Player *other, const char *verb) {
    if (other == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot %s yourself.", verb);
    }
    return !call->is_refused;
}

// One who is blocked may still block in return, or end either relation.
void handle_player_relate(Call *call, const Relating *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Player *player = call->player;
    const Player *other = trainers_load_or_look_at(call, "name", params->name);
    if (!other || (params->relation == RELATION_FRIEND && reach_is_blocked_by(player, other->account.id) &&
                   !reach_check(call, other->account.id, other->account.name))) {
        return;
    }
    bool was_blocked = reach_is_blocked(player, other->account.id);
    if (other == player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That is you.");
    } else if (other->is_deleted && params->relation == RELATION_FRIEND) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has deleted their account.", other->account.name);
    } else if (!contacts_set(runtime, player, other, params->relation)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d friends and blocks already. Remove one first.", CONTACTS_MAX);
    } else if (!was_blocked && reach_is_blocked(player, other->account.id)) {
        RUN_HOOK(runtime->features, blocked, runtime, player, other->account.id);
    } else if (was_blocked && !reach_is_blocked(player, other->account.id)) {
        RUN_HOOK(runtime->features, unblocked, runtime, player, other->account.id);
    }
}
