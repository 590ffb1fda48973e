#include "server/contacts/reach.h"

#include "server/contacts/blocks.h"
#include "server/contacts/contacts.h"
#include "server/contacts/mutes.h"
#include "server/runtime/needs.h"

#include <assert.h>

bool reach_is_blocked(const Player *player, PlayerId other) {
    return blocks_find(player, other) != NULL;
}

bool reach_has_blocks(const Player *player) {
    return contacts_of(player)->block_count > 0;
}

bool reach_is_blocked_by(const Player *player, PlayerId other) {
    const Block *block = blocks_find(player, other);
    return block && block->is_theirs;
}

bool reach_allows(const Call *call, PlayerId other) {
    assert(call->method->block != BLOCK_UNSTATED && call->method->block != BLOCK_MOOT);
    return call->method->block == BLOCK_IGNORED || !reach_is_blocked(call->player, other);
}

bool reach_check(Call *call, PlayerId other, const char *name) {
    if (reach_allows(call, other)) {
        return true;
    }
    if (reach_is_blocked_by(call->player, other)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has blocked you.", name);
    } else {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have blocked %s. Unblock them first.", name);
    }
    return false;
}

bool reach_carries_words(const Runtime *runtime, PlayerId author, const Player *reader) {
    if (reader && reader->account.id == author) {
        return true;
    }
    return !mutes_hold(runtime, author) && !(reader && reach_is_blocked(reader, author));
}

// NULL if the param was left out.
static const char *typed_name(const Call *call) {
    const MessageType *type = call->method->params();
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (text_equal(field->name, call->method->names)) {
            return *(const Text *)field_items(field, call->params, &(int){0});
        }
    }
    return NULL;
}

// It looks in the store even for a method that needs the other to be online, or the refusal would tell whether they
// are.
void reach_check_call(Call *call) {
    const Method *method = call->method;
    if (method->block != BLOCK_REFUSES || !method->names || !reach_has_blocks(call->player)) {
        return;
    }
    const char *typed = typed_name(call);
    Lookup lookup;
    const Player *other = NULL;
    if (typed && call_read_name(call, method->names, typed, &lookup) && need_snapshot_if_whole(call, &lookup, &other) &&
        other) {
        reach_check(call, other->account.id, other->account.name);
    }
}
