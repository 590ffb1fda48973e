#include "server/runtime/addresses.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

bool address_key_parse(const char *text, AddressKey *key) {
    enum { NETWORK_BYTES = 8, MAPPED_PREFIX_BYTES = 12 };
    const char *slash = strstr(text, "/64");
    char bare[PEER_ADDRESS_SIZE];
    struct in6_addr v6;
    struct in_addr v4;
    text_format(bare, sizeof bare, "%.*s",
                (int)(slash && slash[3] == '\0' ? (size_t)(slash - text) : strcspn(text, "%")), text);
    char single[PEER_ADDRESS_SIZE];
    const char *mask = strstr(text, "/32");
    text_format(single, sizeof single, "%.*s", (int)(mask && mask[3] == '\0' ? (size_t)(mask - text) : strlen(text)),
                text);
    if (inet_pton(AF_INET, single, &v4) == 1) {
        return inet_ntop(AF_INET, &v4, key->text, sizeof key->text) != NULL;
    }
    if (inet_pton(AF_INET6, bare, &v6) != 1) {
        return false;
    }
    if (IN6_IS_ADDR_V4MAPPED(&v6)) {
        return inet_ntop(AF_INET, v6.s6_addr + MAPPED_PREFIX_BYTES, key->text, sizeof key->text) != NULL;
    }
    memset(v6.s6_addr + NETWORK_BYTES, 0, NETWORK_BYTES);
    text_format(key->text, sizeof key->text, "%s/64", inet_ntop(AF_INET6, &v6, bare, sizeof bare));
    return true;
}

bool address_is_loopback(const char *text) {
    AddressKey key;
    return text_equal(text, "::1") || (address_key_parse(text, &key) && strncmp(key.text, "127.", strlen("127.")) == 0);
}

// The analyzer cannot see that an idle address is also in the table.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void stop_idling(Addresses *addresses, KnownAddress *known) {
    if (known->idle_prev) {
        DL_DELETE2(addresses->idle, known, idle_prev, idle_next);
        known->idle_prev = NULL;
        addresses->idle_count--;
    }
}

static void forget(Addresses *addresses, KnownAddress *known) {
    stop_idling(addresses, known);
    HASH_DEL(addresses->by_key, known);
    failures_free(&known->failures);
    free(known);
}

KnownAddress *addresses_hold(Addresses *addresses, const char *address) {
    AddressKey key;
    if (!address_key_parse(address, &key)) {
        text_copy(key.text, sizeof key.text, address);
    }
    KnownAddress *known = NULL;
    HASH_FIND_STR(addresses->by_key, key.text, known);
    if (!known) {
        known = NEW(KnownAddress);
        known->key = key;
        HASH_ADD_STR(addresses->by_key, key.text, known);
    }
    stop_idling(addresses, known);
    known->connections++;
    return known;
}

void addresses_release(Addresses *addresses, KnownAddress *known, int64_t now_ms) {
    if (--known->connections > 0) {
        return;
    }
    if (known->failures.count == 0 && known->allowance.spent == 0 && known->registrations_paid_ms <= now_ms) {
        forget(addresses, known);
        return;
    }
    DL_APPEND2(addresses->idle, known, idle_prev, idle_next);
    if (++addresses->idle_count > IDLE_ADDRESSES_MAX) {
        forget(addresses, addresses->idle);
    }
}

void addresses_free(Addresses *addresses) {
    while (addresses->by_key) {
        forget(addresses, addresses->by_key);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
