#include "server/contacts/contacts.h"

#include "common/base/memory.h"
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

bool contacts_set(Runtime *runtime, Player *player, const Account *other, Relation relation) {
    Contact *contact = find(player, other->id);
    if (!contact && (relation == RELATION_NONE || contacts_of(player)->count == CONTACTS_MAX)) {
        return relation == RELATION_NONE;
    }
    if (!contact) {
        contact = append(player);
        *contact = (Contact){.id = ids_next(runtime, ID_OTHER), .owner = player->account.id, .other = other->id};
        text_copy(contact->name, sizeof contact->name, other->name);
    }
    contact->relation = relation;
    commits_mark_player(runtime, player, copy_contact, contact->id);
    if (relation == RELATION_NONE) {
        memmove(contact, contact + 1,
                (size_t)(contacts_of(player)->all + --contacts_of(player)->count - contact) * sizeof *contact);
    }
    return true;
}

bool contacts_check_approach(Call *call, const Player *other, const char *verb) {
    if (other == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot %s yourself.", verb);
    } else if (contacts_relation(other, call->player->account.id) == RELATION_BLOCKED) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot %s %s, who has blocked you.", verb, other->account.name);
    }
    return !call->is_refused;
}

void handle_player_relate(Call *call, const Relating *params, Empty *result) {
    const Player *other = trainers_look_at(call, "name", params->name);
    if (!other) {
        return;
    }
    if (other == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That is you.");
    } else if (!contacts_set(call->runtime, call->player, &other->account, params->relation)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d friends and blocks already. Remove one first.", CONTACTS_MAX);
    } else if (params->relation == RELATION_BLOCKED) {
        RUN_HOOK(call->runtime->features, blocked, call->runtime, call->player, other->account.id);
    }
}
