// What anyone may ask before logging in.
#include "client/bot/conform/checks.h"

static void hello_agrees_on_protocol_1(Exam *exam) {
    const Welcome *welcome = CALL(probe_connect(exam), hello, {.protocol = PROTOCOL_VERSION});
    expect_number(exam, "The protocol", welcome->protocol, PROTOCOL_VERSION);
    EXPECT(exam, welcome->name[0] != '\0' && welcome->version[0] != '\0', "The name or the version is empty.");
}

static void another_protocol_is_refused(Exam *exam) {
    REFUSED(UNSUPPORTED_PROTOCOL, probe_connect(exam), hello, {.protocol = 9999});
}

static void hello_comes_before_a_login(Exam *exam) {
    const TestAccount *ana = &exam->accounts[ANA];
    REFUSED(HELLO_REQUIRED, probe_connect(exam), account_login, {.name = ana->name, .password = ana->password});
}

static void the_game_needs_a_login(Exam *exam) {
    Probe *probe = probe_greet(exam);
    REFUSED(NOT_LOGGED_IN, probe, trainer_get, {0});
    REFUSED(NOT_LOGGED_IN, probe, bestiary_list, {0});
    REFUSED(NOT_LOGGED_IN, probe, world_step, {.direction = NORTH});
}

static void tcp_grants_no_identity(Exam *exam) {
    Probe *probe = probe_greet(exam);
    REFUSED(NOT_LOCAL, probe, account_local, {.existing_only = true});
    REFUSED(UNKNOWN_METHOD, probe, admin_status, {0});
}

// The row of a schema's list that has this name. It must be there.
#define DEFINE_FINDER(function, Row) \
    static const Row *function(Exam *exam, const Row rows[], int count, const char *name) { \
        for (int i = 0; i < count; i++) { \
            if (text_equal(rows[i].name, name)) { \
                return &rows[i]; \
            } \
        } \
        exam_stop(exam, OUTCOME_FAILED, "The schema lacks the " #Row " '%s'.", name); \
    }
DEFINE_FINDER(find_method, MethodSchema)
DEFINE_FINDER(find_event, EventSchema)
DEFINE_FINDER(find_error, ErrorSchema)
DEFINE_FINDER(find_type, TypeSchema)
DEFINE_FINDER(find_field, FieldSchema)

static void expect_fields(Exam *exam, const Schema *schema, const char *name, const MessageType *ours) {
    const TypeSchema *theirs = find_type(exam, schema->types, schema->types_count, name);
    for (int i = 0; i < ours->field_count; i++) {
        const FieldSchema *field = find_field(exam, theirs->fields, theirs->fields_count, ours->fields[i].name);
        EXPECT(exam, field->required == (ours->fields[i].presence == PRESENCE_REQUIRED), "%s.%s must%s be required.",
               name, field->name, field->required ? " not" : "");
        if (ours->fields[i].message) {
            expect_fields(exam, schema, field->of ? field->of : "", ours->fields[i].message());
        }
    }
}

static void the_schema_describes_every_method(Exam *exam) {
    const Schema *schema = CALL(probe_greet(exam), schema, {0});
    for (const Method *ours = methods; ours < methods + METHOD_COUNT; ours++) {
        if (ours->access != ACCESS_ADMIN) {
            const MethodSchema *theirs = find_method(exam, schema->methods, schema->methods_count, ours->name);
            expect_fields(exam, schema, theirs->params, ours->params());
            expect_fields(exam, schema, theirs->result, ours->result());
        }
    }
}

static void the_schema_describes_every_event_and_error(Exam *exam) {
    const Schema *schema = CALL(probe_greet(exam), schema, {0});
    for (const EventRow *ours = events; ours < events + EVENT_COUNT; ours++) {
        const EventSchema *theirs = find_event(exam, schema->events, schema->events_count, ours->name);
        expect_fields(exam, schema, theirs->params, ours->params());
    }
    for (const ErrorRow *ours = errors; ours < errors + ERROR_COUNT; ours++) {
        find_error(exam, schema->errors, schema->errors_count, ours->code);
    }
}

DEFINE_TOPIC(server, CHECK(hello_agrees_on_protocol_1), CHECK(another_protocol_is_refused),
             CHECK(hello_comes_before_a_login), CHECK(the_game_needs_a_login), CHECK(tcp_grants_no_identity),
             CHECK(the_schema_describes_every_method), CHECK(the_schema_describes_every_event_and_error));
