#include "server/accounts/address_range.h"

#include "common/base/text.h"

#include <arpa/inet.h>
#include <string.h>

enum { V4_BITS = 32, V6_BITS = 128, HOUSEHOLD_BITS = 64, MAPPED_PREFIX_BITS = V6_BITS - V4_BITS };

// Leaves the prefix at its longest.
static bool read_address(const char *text, AddressRange *range) {
    char bare[PEER_ADDRESS_SIZE];
    text_format(bare, sizeof bare, "%.*s", (int)strcspn(text, "/%"), text);
    *range = (AddressRange){.is_v6 = strchr(bare, ':') != NULL};
    range->prefix_bits = range->is_v6 ? V6_BITS : V4_BITS;
    return inet_pton(range->is_v6 ? AF_INET6 : AF_INET, bare, range->bytes) == 1;
}

static bool is_mapped(const AddressRange *range) {
    static const uint8_t prefix[MAPPED_PREFIX_BITS / 8] = {[10] = 0xFF, [11] = 0xFF};
    return range->is_v6 && range->prefix_bits >= MAPPED_PREFIX_BITS && memcmp(range->bytes, prefix, sizeof prefix) == 0;
}

static AddressRange widened(AddressRange range, int prefix_bits) {
    range.prefix_bits = prefix_bits;
    for (int bit = prefix_bits; bit < V6_BITS; bit++) {
        range.bytes[bit / 8] &= (uint8_t) ~(0x80U >> (unsigned)(bit % 8));
    }
    return range;
}

static AddressRange unmapped(AddressRange range) {
    if (!is_mapped(&range)) {
        return range;
    }
    AddressRange v4 = {.prefix_bits = range.prefix_bits - MAPPED_PREFIX_BITS};
    memcpy(v4.bytes, range.bytes + MAPPED_PREFIX_BITS / 8, V4_BITS / 8);
    return v4;
}

bool address_range_is_meant(const char *text) {
    return read_address(text, &(AddressRange){0});
}

bool address_range_parse(const char *text, AddressRange *range, Problem *problem) {
    const char *slash = strchr(text, '/');
    if (!read_address(text, range)) {
        return FAIL(problem, "That is not an IP address.");
    }
    int64_t bits = range->is_v6 && !is_mapped(range) ? HOUSEHOLD_BITS : range->prefix_bits;
    if (slash && !text_to_integer(slash + 1, 0, range->prefix_bits, &bits)) {
        return FAIL(problem, "After the slash comes the length of the range's prefix, from 0 to %d.",
                    range->prefix_bits);
    }
    *range = unmapped(widened(*range, (int)bits));
    return true;
}

bool address_range_of_peer(const Peer *peer, AddressRange *range) {
    bool has_address = read_address(peer->address, range);
    *range = unmapped(*range);
    return has_address;
}

bool address_range_holds(const AddressRange *range, const AddressRange *inner) {
    size_t whole_bytes = (size_t)range->prefix_bits / 8;
    unsigned last_mask = 0xFF00U >> (unsigned)(range->prefix_bits % 8);
    return range->is_v6 == inner->is_v6 && range->prefix_bits <= inner->prefix_bits &&
           memcmp(range->bytes, inner->bytes, whole_bytes) == 0 &&
           (range->prefix_bits % 8 == 0 || range->bytes[whole_bytes] == (inner->bytes[whole_bytes] & last_mask));
}

AddressKey address_range_spell(const AddressRange *range) {
    AddressKey key = {""};
    inet_ntop(range->is_v6 ? AF_INET6 : AF_INET, range->bytes, key.text, sizeof key.text);
    if (range->is_v6 || range->prefix_bits < V4_BITS) {
        text_append(key.text, sizeof key.text, "/%d", range->prefix_bits);
    }
    return key;
}
