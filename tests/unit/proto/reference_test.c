// Writes the reference in docs/protocol.md from the tables, and fails when the committed one differs.
#include "tests/unit/proto/documents.h"

#include <ctype.h>
#include <inttypes.h>

#define GUIDE TESTS_FOLDER "/../docs/protocol.md"
#define BEGIN_MARKER "<!-- Generated from proto/ by: UPDATE=1 build/test/tests/unit_proto_reference -->\n"
#define END_MARKER "<!-- End of the generated part. -->\n"

enum { TYPES_MAX = 256, CELL_SIZE = 1024 };

typedef struct Cell {
    char text[CELL_SIZE];
} Cell;

typedef struct Reference {
    Buffer text;
    const MessageType *types[TYPES_MAX]; // those mentioned so far, each once
    int type_count;
} Reference;

static void mention(Reference *reference, const MessageType *type) {
    for (int i = 0; i < reference->type_count; i++) {
        if (reference->types[i] == type) {
            return;
        }
    }
    assert_true(reference->type_count < TYPES_MAX);
    reference->types[reference->type_count++] = type;
    for (int i = 0; i < type->field_count; i++) {
        if (type->fields[i].message) {
            mention(reference, type->fields[i].message());
        }
    }
}

static Cell link_to(Reference *reference, const MessageType *type) {
    Cell cell = {"`{}`"};
    if (type->field_count > 0) {
        mention(reference, type);
        text_format(cell.text, CELL_SIZE, "[%s](#%s)", type->name, type->name);
        for (char *letter = strchr(cell.text, '#'); *letter != '\0'; letter++) {
            *letter = (char)tolower(*letter);
        }
    }
    return cell;
}

static void begin_table(Reference *reference, const char *heading, const char *columns) {
    Cell rule = {"|"};
    for (const char *bar = strchr(columns + 1, '|'); bar; bar = strchr(bar + 1, '|')) {
        text_append(rule.text, CELL_SIZE, "---|");
    }
    const char *const lines[] = {"", heading, "", columns, rule.text};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        buffer_print_line(&reference->text, "%s", lines[i]);
    }
}

static void write_rows(Reference *reference) {
    begin_table(reference, "### Methods",
                "| method | params | result | access | op | cost | block | mute | what it does |");
    for (const Method *method = methods; method < methods + METHOD_COUNT; method++) {
        if (method->access != ACCESS_ADMIN) {
            buffer_print_line(&reference->text, "| `%s` | %s | %s | %s | %s | %d | %s | %s | %s |", method->name,
                              link_to(reference, method->params()).text, link_to(reference, method->result()).text,
                              words_at(&access_words, (int)method->access), method_takes_op(method) ? "yes" : "",
                              method->cost, words_at(&block_treatment_words, (int)method->block),
                              words_at(&mute_treatment_words, (int)method->mute), method->about);
        }
    }
    begin_table(reference, "### Events", "| event | params | when it comes |");
    for (const EventRow *event = events; event < events + EVENT_COUNT; event++) {
        buffer_print_line(&reference->text, "| `%s` | %s | %s |", event->name, link_to(reference, event->params()).text,
                          event->about);
    }
    begin_table(reference, "### Errors", "| code | meaning |");
    for (const ErrorRow *error = errors; error < errors + ERROR_COUNT; error++) {
        buffer_print_line(&reference->text, "| `%s` | %s |", error->code, error->about);
    }
}

static Cell describe_values(Reference *reference, const Field *field) {
    Cell cell = {""};
    if (field->shape != SHAPE_ONE) {
        text_format(cell.text, CELL_SIZE, "array of up to %d: ", field->count_max);
    }
    text_append(cell.text, CELL_SIZE, "%s", schema_kind_name(field->kind));
    if (field->kind == FIELD_INT) {
        text_append(cell.text, CELL_SIZE, ", %" PRId64 " to %" PRId64, field->lowest, field->highest);
    } else if (field->kind == FIELD_LONG) {
        text_append(cell.text, CELL_SIZE, ", 0 to 2^63-1");
    } else if (field->kind == FIELD_TENTHS) {
        text_append(cell.text, CELL_SIZE, ", %.1f to %.1f", (double)field->lowest / 10, (double)field->highest / 10);
    } else if (field->kind == FIELD_TEXT) {
        text_append(cell.text, CELL_SIZE, ", up to %" PRId64 " byte%s", field->highest, field->highest == 1 ? "" : "s");
    } else if (field->message) {
        text_append(cell.text, CELL_SIZE, " %s", link_to(reference, field->message()).text);
    }
    for (int i = 0; field->words && i < field->words->count; i++) {
        text_append(cell.text, CELL_SIZE, "%s `%s`", i == 0 ? ":" : ",", words_at(field->words, i));
    }
    assert_true(strlen(cell.text) < CELL_SIZE - 1);
    return cell;
}

static void write_type(Reference *reference, const MessageType *type) {
    static const char *const presences[] = {
        [PRESENCE_REQUIRED] = "required", [PRESENCE_OPTIONAL] = "default", [PRESENCE_FLAGGED] = "optional"};
    Cell heading;
    text_format(heading.text, CELL_SIZE, "#### %s", type->name);
    begin_table(reference, heading.text, "| field | type | presence | meaning |");
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        buffer_print_line(&reference->text, "| `%s` | %s | %s | %s |", field->name,
                          describe_values(reference, field).text, presences[field->presence], field->about);
    }
}

static int compare_types(const void *a, const void *b) {
    return strcmp((*(const MessageType *const *)a)->name, (*(const MessageType *const *)b)->name);
}

TEST(the_reference_says_what_the_tables_do) {
    const char *guide = document_read(GUIDE);
    assert_contains(guide, BEGIN_MARKER);
    const char *begin = strstr(guide, BEGIN_MARKER) + strlen(BEGIN_MARKER);
    assert_contains(begin, END_MARKER);
    const char *end = strstr(begin, END_MARKER);

    Reference reference = {0};
    buffer_append(&reference.text, (Bytes){(const uint8_t *)guide, (size_t)(begin - guide)});
    mention(&reference, Envelope_type());
    mention(&reference, ErrorBody_type());
    write_rows(&reference);
    buffer_print_line(&reference.text, "%s", "");
    buffer_print_line(&reference.text, "### Types");
    qsort((void *)reference.types, (size_t)reference.type_count, sizeof(const MessageType *), compare_types);
    for (int i = 0; i < reference.type_count; i++) {
        write_type(&reference, reference.types[i]);
    }
    buffer_print_line(&reference.text, "%s", "");
    buffer_append(&reference.text, (Bytes){(const uint8_t *)end, strlen(end)});
    document_expect(GUIDE, &reference.text, "unit_proto_reference");
}

RUN_TESTS(cmocka_unit_test(the_reference_says_what_the_tables_do))
