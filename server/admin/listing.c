#include "server/admin/listing.h"

#include "common/base/number.h"
#include "proto/json_line.h"
#include "server/runtime/needs.h"

#include <string.h>

Listing listing_begin(Call *call, const ListQuery *query) {
    Listing listing = {.runtime = call->runtime, .arena = &call->runtime->scratch, .is_json = query->json};
    text_fold(listing.search, sizeof listing.search, query->search ? query->search : "");
    return listing;
}

// The other half is room for the entry that fills it.
bool listing_is_full(const Listing *listing) {
    return listing->text.length > PRINTOUT_BYTES_MAX / 2;
}

Printout listing_end(Listing *listing) {
    Printout printout = {.text = arena_text(listing->arena, (const char *)listing->text.data, listing->text.length)};
    buffer_free(&listing->text);
    return printout;
}

bool listing_finds(const Listing *listing, const char *text) {
    if (listing->search[0] == '\0') {
        return true;
    }
    char folded[SEARCHED_SIZE];
    text_fold(folded, sizeof folded, text);
    return strstr(folded, listing->search) != NULL;
}

void listing_add(Listing *listing, Message entry, const char *line) {
    if (listing->is_json) {
        json_line_append(&listing->text, entry);
    } else {
        buffer_print_line(&listing->text, "%s", line);
    }
}

void listing_add_if_found(Listing *listing, Message entry, const char *line) {
    if (listing_finds(listing, line)) {
        listing_add(listing, entry, line);
    }
}

int listing_padding(const char *name) {
    return int_max(0, NAME_COLUMNS - text_columns(name));
}

static int count_damage(const StoreJob *job) {
    int count = 0;
    for (const Damage *damage = job->damage; damage; damage = damage->next) {
        count++;
    }
    return count;
}

void listing_need_page(Call *call, const ListQuery *query, const ListPart parts[], int part_count, Printout *result) {
    ListPlace last = query->after;
    Rows rows;
    if (last.part >= part_count) {
        call_refuse(call, ERROR_BAD_PARAMS, "'after' is not a place in this list.");
        return;
    }
    const ListPart *part = &parts[last.part];
    if (!need_rows(call, &part->query, (Bindings){.number = last.time_s, .other_number = last.id}, &rows)) {
        return;
    }
    Listing listing = listing_begin(call, query);
    int taken = 0;
    for (; taken < rows.count && !listing_is_full(&listing); taken++) {
        last = part->add(&listing, (const char *)rows.items + (size_t)taken * part->query.type->fields()->size);
    }
    int damaged = count_damage(call->connection->answers.inquiry);
    bool part_goes_on = taken < rows.count || (taken > 0 && rows.count + damaged == PAGE_ROWS);
    *result = listing_end(&listing);
    result->has_damage = damaged > 0;
    result->next = part_goes_on ? last : (ListPlace){0};
    result->next.part = query->after.part + !part_goes_on;
    result->has_next = result->next.part < part_count;
}
