#include "server/core/door.h"

#include "common/base/memory.h"
#include "server/core/state.h"
#include "server/core/tokens.h"

#include <ctype.h>
#include <sodium.h>

bool penalty_holds(const Server *server, const Penalty *penalty) {
    return penalty->until_s > server->now.wall_s;
}

Problem penalty_describe(const Penalty *penalty, const char *what) {
    Problem sentence;
    bool ends = penalty->until_s != FOR_GOOD;
    problem_set(&sentence, "%s%s%s%s%s", what, ends ? " until " : "", ends ? log_stamp(penalty->until_s).text : "",
                penalty->reason[0] != '\0' ? ": " : ".", penalty->reason);
    return sentence;
}

const Penalty *door_address_ban(const Server *server, const AddressKey *address) {
    for (int i = 0; i < server->door.ban_count; i++) {
        const AddressBan *ban = &server->door.bans[i];
        if (penalty_holds(server, &ban->penalty) && text_equal(ban->address, address->text)) {
            return &ban->penalty;
        }
    }
    return NULL;
}

bool door_ban_address(Server *server, const AddressKey *address, Penalty penalty) {
    Door *door = &server->door;
    for (int i = door->ban_count - 1; i >= 0; i--) {
        if (door->bans[i].penalty.until_s <= server->time.now_s || text_equal(door->bans[i].address, address->text)) {
            save_removal(server, RECORD_ADDRESS_BAN, door->bans[i].id);
            door->bans[i] = door->bans[--door->ban_count];
        }
    }
    if (penalty.until_s == 0 || door->ban_count == ADDRESS_BANS_MAX) {
        return penalty.until_s == 0;
    }
    door->bans = memory_resize(door->bans, (size_t)door->ban_count + 1, sizeof(AddressBan));
    AddressBan *ban = &door->bans[door->ban_count++];
    *ban = (AddressBan){.id = ++server->tally.last_serial, .penalty = penalty};
    text_copy(ban->address, sizeof ban->address, address->text);
    save_tally(server);
    save_replacing(server, RECORD_ADDRESS_BAN, (RecordRef){.address_ban = ban});
    return true;
}

static int64_t id_of(const char *typed) {
    char code[TYPED_BYTES_MAX + 1];
    size_t length = 0;
    for (; typed && *typed != '\0' && length < sizeof code; typed++) {
        if (isalnum((unsigned char)*typed)) {
            code[length++] = (char)tolower((unsigned char)*typed);
        }
    }
    return hash_as_id((Bytes){(const uint8_t *)code, length});
}

static void remove_invitation(Server *server, InvitationCode *invitation) {
    save_removal(server, RECORD_INVITATION, invitation->id);
    *invitation = server->door.invitations[--server->door.invitation_count];
}

bool door_invite(Server *server, int uses, int64_t expires_s, InvitationText *code) {
    static const char symbols[] = "abcdefghjkmnpqrstuvwxyz23456789"; // none that is easily misread
    Door *door = &server->door;
    for (int i = door->invitation_count - 1; i >= 0; i--) {
        if (door->invitations[i].expires_s <= server->time.now_s) {
            remove_invitation(server, &door->invitations[i]);
        }
    }
    if (door->invitation_count == INVITATIONS_MAX) {
        return false;
    }
    Secret secret = secret_draw(server);
    *code = (InvitationText){"xxxx-xxxx-xxxx"};
    for (size_t i = 0; code->text[i] != '\0'; i++) {
        if (code->text[i] == 'x') {
            code->text[i] = symbols[secret.bytes[i] % (sizeof symbols - 1)];
        }
    }
    door->invitations = memory_resize(door->invitations, (size_t)door->invitation_count + 1, sizeof(InvitationCode));
    InvitationCode *invitation = &door->invitations[door->invitation_count++];
    *invitation = (InvitationCode){id_of(code->text), uses, expires_s};
    save_replacing(server, RECORD_INVITATION, (RecordRef){.invitation = invitation});
    return true;
}

bool door_is_secret(const Server *server, const char *typed) {
    const char *secret = server->door.site.join_secret;
    char lower[TYPED_BYTES_MAX + 1];
    text_fold(lower, sizeof lower, typed ? typed : "");
    bool is_held = false;
    for (const char *at = lower; secret[0] != '\0' && strlen(at) >= JOIN_SECRET_LENGTH; at++) {
        is_held |= sodium_memcmp(at, secret, JOIN_SECRET_LENGTH) == 0;
    }
    return is_held;
}

void door_renew_secret(Server *server) {
    _Static_assert((int)SECRET_BYTES >= (int)JOIN_SECRET_LENGTH, "a byte is drawn for each letter");
    Secret secret = secret_draw(server);
    site_set_secret(&server->door.site, secret.bytes);
    save_replacing(server, RECORD_SITE, (RecordRef){.site = &server->door.site});
}

static InvitationCode *find_invitation(const Server *server, const char *typed) {
    int64_t id = id_of(typed);
    for (int i = 0; i < server->door.invitation_count; i++) {
        InvitationCode *invitation = &server->door.invitations[i];
        if (invitation->id == id && invitation->expires_s > server->now.wall_s) {
            return invitation;
        }
    }
    return NULL;
}

bool door_is_invited(const Server *server, const char *typed) {
    return find_invitation(server, typed) != NULL;
}

void door_spend_invitation(Server *server, const char *typed) {
    InvitationCode *invitation = find_invitation(server, typed);
    if (invitation && --invitation->uses_left == 0) {
        remove_invitation(server, invitation);
    } else if (invitation) {
        save_replacing(server, RECORD_INVITATION, (RecordRef){.invitation = invitation});
    }
}
