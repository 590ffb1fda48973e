#include "server/accounts/state.h"

#include "server/store/fields.h"

STORED(AddressBan)
    KEPT(id, id, HOLDS_LONG)
    KEPT(address, address, HOLDS_CHARS)
    KEPT(until_s, penalty.until_s, HOLDS_LONG)
    KEPT(reason, penalty.reason, HOLDS_CHARS)
END_STORED

STORED(InvitationCode)
    KEPT(id, id, HOLDS_LONG)
    KEPT(uses_left, uses_left, AMOUNT)
    KEPT(expires_s, expires_s, HOLDS_LONG)
END_STORED

STORED(JoinSecret)
    KEPT(id, id, HOLDS_LONG)
    KEPT(join_secret, text, HOLDS_CHARS)
END_STORED

STORED(DeletedCount)
    KEPT(id, id, HOLDS_LONG)
    KEPT(deleted_players, count, HOLDS_LONG)
END_STORED

const RecordType AddressBan_record = {.table = "address_bans", .fields = AddressBan_type};
const RecordType InvitationCode_record = {.table = "invitations", .fields = InvitationCode_type};
const RecordType JoinSecret_record = {"site", JoinSecret_type, .is_part = true};
const RecordType DeletedCount_record = {"tally", DeletedCount_type, .is_part = true};
