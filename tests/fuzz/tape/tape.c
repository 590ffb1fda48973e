#include "tests/fuzz/tape/tape.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

void fuzz_fail(const char *what) {
    (void)fprintf(stderr, "Fault: %s\n", what);
    abort();
}

int tape_pick(Tape *tape, int count) {
    if (tape->rest.length == 0) {
        return 0;
    }
    int byte = tape->rest.data[0];
    tape->rest = bytes_after(tape->rest, 1);
    return byte % count;
}

Bytes tape_bytes(Tape *tape) {
    size_t length = (size_t)tape_pick(tape, 256);
    Bytes taken = {tape->rest.data, length < tape->rest.length ? length : tape->rest.length};
    tape->rest = bytes_after(tape->rest, taken.length);
    return taken;
}

static int64_t draw_number(Tape *tape, const Field *field) {
    int pick = tape_pick(tape, 256);
    if (pick >= 250) {
        return pick % 2 == 0 ? field->lowest : field->highest;
    }
    int64_t value = pick < 200 ? pick % 50 : (int64_t)tape_pick(tape, 256) << (pick % 25);
    value = value < field->lowest ? field->lowest : value;
    return value > field->highest ? field->highest : value;
}

static const char *draw_text(Tape *tape, const Field *field) {
    static const char *const known[] = {"Ana",        "Bo",       "Cy",         "",  "tallowmere",
                                        "hearthside", "elf-mage", "a password", "a", "::1"};
    int pick = tape_pick(tape, COUNT_OF(known) + 2);
    size_t size = (size_t)int_min((int)field->highest, tape->is_brief ? 24 : 2048) + 1;
    char *text = ARENA_ARRAY(&tape->arena, char, size);
    if (pick < COUNT_OF(known)) {
        text_copy(text, size, known[pick]);
        return text;
    }
    Bytes bytes = tape_bytes(tape);
    const char *piece = text_is_valid((const char *)bytes.data, bytes.length)
                            ? arena_text(&tape->arena, (const char *)bytes.data, bytes.length)
                            : "\033[2J\u754c\u0301";
    for (size_t i = 0; i < (pick == COUNT_OF(known) ? 1 : size / (strlen(piece) + 1) + 1); i++) {
        text_append(text, size, "%s", piece);
    }
    return text;
}

static void draw_item(Tape *tape, const Field *field, void *item) {
    switch (field->kind) {
    case FIELD_BOOL: *(bool *)item = tape_pick(tape, 2) != 0; break;
    case FIELD_INT:
    case FIELD_TENTHS: *(int *)item = (int)draw_number(tape, field); break;
    case FIELD_LONG: *(int64_t *)item = draw_number(tape, field); break;
    case FIELD_WORD: *(int *)item = tape_pick(tape, field->words->count); break;
    case FIELD_TEXT: *(const char **)item = draw_text(tape, field); break;
    default: tape_message(tape, (MessageSlot){field->message(), item}); break;
    }
}

static void draw_list(Tape *tape, const Field *field, char *owner) {
    int pick = tape_pick(tape, 64);
    int drawn = pick == 63 ? 128 : pick % 6;
    int count = int_min(tape->is_brief ? pick % 2 : drawn, field->count_max);
    char *items = arena_zeroed(&tape->arena, (size_t)count * field->size);
    for (int i = 0; i < count; i++) {
        draw_item(tape, field, items + (size_t)i * field->size);
    }
    memcpy(owner + field->offset, &items, sizeof items);
    memcpy(owner + field->count_offset, &count, sizeof count);
}

void tape_message(Tape *tape, MessageSlot slot) {
    char *owner = memset(slot.value, 0, slot.type->size);
    for (int i = 0; i < slot.type->field_count; i++) {
        const Field *field = &slot.type->fields[i];
        if (field->presence != PRESENCE_REQUIRED && tape_pick(tape, 2) == 0) {
            continue;
        }
        if (field->presence == PRESENCE_FLAGGED) {
            *(bool *)(owner + field->flag_offset) = true;
        }
        if (field->shape == SHAPE_LIST) {
            draw_list(tape, field, owner);
        } else {
            draw_item(tape, field, owner + field->offset);
        }
    }
}
