// The readers of what people type and edit.
#include "client/json/script_line.h"
#include "client/offline/params.h"
#include "client/session/address_book.h"
#include "common/base/ini.h"
#include "common/base/lines.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/fuzz/decoders/decoders.h"
#include "tests/fuzz/tape/tape.h"

#include <string.h>

static bool is_same_address(const Address *a, const Address *b) {
    return text_equal(a->host, b->host) && a->port == b->port && text_equal(a->secret, b->secret) &&
           text_equal(a->fingerprint, b->fingerprint);
}

void fuzz_address(Bytes input) {
    Buffer typed = {0};
    Address address;
    Address again;
    Problem problem = {""};
    buffer_append(&typed, input);
    buffer_append(&typed, (Bytes){(const uint8_t *)"", 1});
    if (address_parse((const char *)typed.data, &address, &problem)) {
        DEMAND(address_parse(address_join_text(&address).text, &again, &problem) && is_same_address(&address, &again),
               "an address changes on being written and read again");
    } else {
        DEMAND(problem.text[0] != '\0', "an address was refused without a reason");
    }
    buffer_free(&typed);
}

// Zeroing a whole book would take longer than reading one.
static void read_afresh(AddressBook *book, Bytes text) {
    book->count = 0;
    book->damage.text[0] = '\0';
    address_book_parse(book, text);
}

void fuzz_servers_file(Bytes input) {
    static AddressBook book;
    static AddressBook again;
    read_afresh(&book, input);
    if (book.count > 0 && book.damage.text[0] == '\0') {
        Buffer written = {0};
        address_book_format(&book, &written);
        read_afresh(&again, buffer_bytes(&written));
        DEMAND(again.damage.text[0] == '\0' && again.count == book.count, "writing a sound book damages it");
        for (int i = 0; i < book.count; i++) {
            DEMAND(is_same_address(&book.servers[i].address, &again.servers[i].address) &&
                       book.servers[i].is_vouched == again.servers[i].is_vouched,
                   "a server changes on being written and read again");
        }
        buffer_free(&written);
    }
}

void fuzz_ini(Bytes input) {
    int line_count = 0;
    for (Bytes rest = input; rest.length > 0; line_count++) {
        size_t before = rest.length;
        Bytes line = lines_take(&rest);
        DEMAND(rest.length < before, "taking a line took nothing");
        DEMAND(!memchr(line.data, '\n', line.length) && !memchr(line.data, '\r', line.length), "a line holds its end");
    }
    IniReader reader = {.rest = input};
    for (int last = 0; ini_next(&reader); last = reader.line) {
        DEMAND(reader.line > last && reader.line <= line_count, "a line has the wrong number");
        if (reader.kind == INI_ENTRY) {
            IniText word;
            size_t most = strlen(reader.after_name.text);
            DEMAND(strlen(ini_value(&reader).text) <= most && (!ini_word(&reader, &word) || strlen(word.text) <= most),
                   "a value is longer than its line");
        }
    }
}

// The length of the method's name picks among the simulator's params, so that a short line can reach each.
static void read_simulators_params(json_t *call) {
    static const MessageType *(*const types[])(void) = {FightOrder_type, SeatChoice_type, AdviceQuery_type,
                                                        CopyRef_type,    ReplayPath_type, SeatRef_type};
    union {
        FightOrder order;
        SeatChoice choice;
        AdviceQuery advice;
        CopyRef copy;
        ReplayPath path;
        SeatRef seat;
    } params;
    const MessageType *type = types[json_string_length(json_object_get(call, "method")) % COUNT_OF(types)]();
    Arena arena = {0};
    Failure failure = {0};
    if (params_read(json_object_get(call, "params"), (MessageSlot){type, &params}, KEYS_REFUSED, &arena, &failure)) {
        DEMAND(!message_find_invalid_field((Message){type, &params}), "a value outside its limits was read");
    } else {
        DEMAND(failure.code && failure.problem.text[0] != '\0', "params were refused without a reason");
    }
    arena_free(&arena);
}

void fuzz_json_line(Bytes input) {
    json_t *label = NULL;
    Problem problem = {""};
    json_t *call = script_line_read(script_line_trim(input), &label, &problem);
    if (call) {
        read_simulators_params(call);
    } else {
        DEMAND(problem.text[0] != '\0', "a line was refused without a reason");
    }
    Buffer echoed = {0};
    wire_append_json(&echoed, label);
    for (size_t i = 0; i < echoed.length; i++) {
        DEMAND(echoed.data[i] >= ' ', "an id came back with a control character");
    }
    buffer_free(&echoed);
    json_decref(call);
    json_decref(label);
}
