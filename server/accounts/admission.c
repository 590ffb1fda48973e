#include "server/accounts/admission.h"

#include "common/base/memory.h"
#include "server/accounts/penalty.h"
#include "server/accounts/state.h"
#include "server/accounts/tokens.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/ids.h"

#include <ctype.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>

const AddressBan *admission_address_ban(const Runtime *runtime, const AddressRange *range) {
    const AddressBan *narrowest = NULL;
    for (int i = 0; i < accounts_of(runtime)->ban_count; i++) {
        const AddressBan *ban = &accounts_of(runtime)->bans[i];
        if (penalty_holds(runtime, &ban->penalty) && address_range_holds(&ban->range, range) &&
            (!narrowest || ban->range.prefix_bits > narrowest->range.prefix_bits)) {
            narrowest = ban;
        }
    }
    return narrowest;
}

void admission_check_connection(Runtime *runtime, Connection *connection) {
    AddressRange address;
    const AddressBan *ban =
        address_range_of_peer(&connection->peer, &address) ? admission_address_ban(runtime, &address) : NULL;
    if (ban) {
        connection_close(runtime, connection, CLOSE_BANNED,
                         penalty_describe(&ban->penalty, "Your address is banned").text);
    }
}

void admission_enforce_bans(Runtime *runtime) {
    Connection *first = accounts_of(runtime)->ban_count > 0 ? connections_first(runtime) : NULL;
    for (Connection *each = first; each; each = connections_next(each)) {
        admission_check_connection(runtime, each);
    }
}

bool admission_ban_address(Runtime *runtime, const AddressRange *range, Penalty penalty) {
    Accounts *accounts = accounts_of(runtime);
    AddressKey address = address_range_spell(range);
    shared_note_change(runtime, &shared_address_bans);
    for (int i = accounts->ban_count - 1; i >= 0; i--) {
        if (accounts->bans[i].penalty.until_s <= runtime->trusted_s ||
            text_equal(accounts->bans[i].address, address.text)) {
            commits_remove(runtime, &AddressBan_record, accounts->bans[i].id);
            accounts->bans[i] = accounts->bans[--accounts->ban_count];
        }
    }
    if (penalty.until_s == 0 || accounts->ban_count == ADDRESS_BANS_MAX) {
        return penalty.until_s == 0;
    }
    accounts->bans = memory_resize(accounts->bans, (size_t)accounts->ban_count + 1, sizeof(AddressBan));
    AddressBan *ban = &accounts->bans[accounts->ban_count++];
    *ban = (AddressBan){.id = ids_next(runtime, ID_OTHER), .range = *range, .penalty = penalty};
    text_copy(ban->address, sizeof ban->address, address.text);
    commits_replace(runtime, RECORD_OF(AddressBan, ban));
    return true;
}

static int64_t id_of_code(const char *typed) {
    char code[TYPED_BYTES_MAX + 1];
    size_t length = 0;
    for (; typed && *typed != '\0' && length < sizeof code; typed++) {
        if (isalnum((unsigned char)*typed)) {
            code[length++] = (char)tolower((unsigned char)*typed);
        }
    }
    return id_of_contents((Bytes){(const uint8_t *)code, length});
}

bool need_invitations(Call *call) {
    return need_claim(call, claim_key(CLAIM_DUTY, DUTY_INVITATIONS)) && need_fresh(call, &shared_admission);
}

static void save_invitation(Runtime *runtime, const InvitationCode *invitation) {
    commits_replace(runtime, RECORD_OF(InvitationCode, invitation));
    shared_note_change(runtime, &shared_admission);
}

static void remove_invitation(Runtime *runtime, InvitationCode *invitation) {
    shared_note_change(runtime, &shared_admission);
    commits_remove(runtime, &InvitationCode_record, invitation->id);
    *invitation = accounts_of(runtime)->invitations[--accounts_of(runtime)->invitation_count];
}

const InvitationCode *admission_invite(Runtime *runtime, int uses, int64_t expires_s, InvitationText *code) {
    static const char symbols[] = "abcdefghjkmnpqrstuvwxyz23456789"; // none that is easily misread
    Accounts *accounts = accounts_of(runtime);
    for (int i = accounts->invitation_count - 1; i >= 0; i--) {
        if (accounts->invitations[i].expires_s <= runtime->trusted_s) {
            remove_invitation(runtime, &accounts->invitations[i]);
        }
    }
    if (accounts->invitation_count == INVITATIONS_MAX) {
        return NULL;
    }
    Secret secret = secret_draw(runtime);
    *code = (InvitationText){"xxxx-xxxx-xxxx"};
    for (size_t i = 0; code->text[i] != '\0'; i++) {
        if (code->text[i] == 'x') {
            code->text[i] = symbols[secret.bytes[i] % (sizeof symbols - 1)];
        }
    }
    accounts->invitations =
        memory_resize(accounts->invitations, (size_t)accounts->invitation_count + 1, sizeof(InvitationCode));
    InvitationCode *invitation = &accounts->invitations[accounts->invitation_count++];
    *invitation = (InvitationCode){id_of_code(code->text), uses, expires_s};
    save_invitation(runtime, invitation);
    return invitation;
}

InvitationLabel admission_label_invitation(int64_t id) {
    InvitationLabel label;
    text_format(label.text, sizeof label.text, "%08" PRIx32, (uint32_t)id);
    return label;
}

int admission_revoke(Runtime *runtime, const char *typed, InvitationLabel *label) {
    Accounts *accounts = accounts_of(runtime);
    int64_t typed_id = id_of_code(typed);
    int count = 0;
    for (int i = accounts->invitation_count - 1; i >= 0; i--) {
        InvitationCode *invitation = &accounts->invitations[i];
        InvitationLabel own = admission_label_invitation(invitation->id);
        if (invitation->expires_s > runtime->now.wall_s &&
            (!typed || invitation->id == typed_id || id_of_code(own.text) == typed_id)) {
            remove_invitation(runtime, invitation);
            *label = own;
            count++;
        }
    }
    return count;
}

bool admission_is_secret(const Runtime *runtime, const char *typed) {
    const char *secret = admission_secret(runtime);
    char lower[TYPED_BYTES_MAX + 1];
    text_fold(lower, sizeof lower, typed ? typed : "");
    bool is_held = false;
    for (const char *at = lower; secret[0] != '\0' && strlen(at) >= JOIN_SECRET_LENGTH; at++) {
        is_held |= sodium_memcmp(at, secret, JOIN_SECRET_LENGTH) == 0;
    }
    return is_held;
}

void admission_renew_secret(Runtime *runtime) {
    _Static_assert((int)SECRET_BYTES >= (int)JOIN_SECRET_LENGTH, "a byte is drawn for each letter");
    Secret secret = secret_draw(runtime);
    join_secret_spell(accounts_of(runtime)->join_secret.text, secret.bytes);
    commits_replace(runtime, RECORD_OF(JoinSecret, &accounts_of(runtime)->join_secret));
    shared_note_change(runtime, &shared_admission);
}

static InvitationCode *find_invitation(const Runtime *runtime, const char *typed) {
    int64_t id = id_of_code(typed);
    for (int i = 0; i < accounts_of(runtime)->invitation_count; i++) {
        InvitationCode *invitation = &accounts_of(runtime)->invitations[i];
        if (invitation->id == id && invitation->expires_s > runtime->now.wall_s) {
            return invitation;
        }
    }
    return NULL;
}

bool admission_is_invited(const Runtime *runtime, const char *typed) {
    return find_invitation(runtime, typed) != NULL;
}

void admission_spend_invitation(Runtime *runtime, const char *typed) {
    InvitationCode *invitation = find_invitation(runtime, typed);
    if (invitation && --invitation->uses_left == 0) {
        remove_invitation(runtime, invitation);
    } else if (invitation) {
        save_invitation(runtime, invitation);
    }
}

const char *admission_secret(const Runtime *runtime) {
    return accounts_of(runtime)->join_secret.text;
}

// A loopback address needs no secret, since whoever uses it is on this machine.
AddressText admission_join_address(const Runtime *runtime) {
    Address address;
    if (!address_parse(runtime->address, &address, &(Problem){""})) {
        return (AddressText){""};
    }
    if (runtime->settings.registration == POLICY_SECRET && !address_is_loopback(address.host)) {
        text_copy(address.secret, sizeof address.secret, admission_secret(runtime));
    }
    return address_join_text(&address);
}

// It is stored as increments, since any server may be adding to it.
void admission_count_deleted(Runtime *runtime, int change) {
    static const Amendment counting = {{&DeletedCount_record, "id = 0", NULL},
                                       "deleted_players = deleted_players + ?1"};
    accounts_of(runtime)->deleted.count += change;
    batch_amend(commits_batch(runtime), &counting, (Bindings){.number = change});
    shared_note_change(runtime, &shared_admission);
}

int64_t admission_count_accounts(const Runtime *runtime) {
    return ids_count(runtime, ID_PLAYER) - accounts_of(runtime)->deleted.count;
}
