// The protocol may only grow. tests/samples/schema.txt holds what it has promised so far.
#include "tests/unit/proto/promises.h"

#define SNAPSHOT TESTS_FOLDER "/samples/schema.txt"

// The check comes before the update, so an update can only add to the promises.
TEST(the_snapshot_is_kept_and_complete) {
    Promises *old = ARENA_ARRAY(test_arena(), Promises, 1);
    char *rest = NULL;
    for (char *line = strtok_r(document_read(SNAPSHOT), "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] != '#') {
            promise(old, "%s", line);
        }
    }
    Tables tables = real_tables();
    const Promises *now = promises_of(&tables);
    const char *broken = broken_promises(old, now);
    if (broken[0] != '\0') {
        fail_msg("Other people's programs rely on these, which no longer hold:\n%s", broken);
    }
    Buffer text = {0};
    buffer_print_line(&text, "# What the protocol promises; see tests/unit/proto/promises.h. Never edit it by hand.");
    for (int i = 0; i < now->count; i++) {
        buffer_print_line(&text, "%s", now->lines[i]);
    }
    document_expect(SNAPSHOT, &text, "unit_proto_snapshot");
}

static const char *broken_by(const Tables *mutant) {
    Tables real = real_tables();
    return broken_promises(promises_of(&real), promises_of(mutant));
}

// Gives the tables a copy of the type, and returns its field to change. A name that it lacks adds an optional field.
static Field *mutate(Tables *tables, const MessageType *type, const char *name) {
    MessageType *copy = ARENA_ARRAY(test_arena(), MessageType, 1);
    Field *fields = ARENA_ARRAY(test_arena(), Field, type->field_count + 1);
    memcpy(fields, type->fields, (size_t)type->field_count * sizeof(Field));
    fields[type->field_count] = (Field){.name = name, HOLDS_BOOL, .presence = PRESENCE_OPTIONAL};
    int at = 0;
    while (!text_equal(fields[at].name, name)) {
        at++;
    }
    *copy = (MessageType){type->name, type->size, fields, type->field_count + (at == type->field_count)};
    tables->substitute = copy;
    return &fields[at];
}

static Tables *fresh_tables(void) {
    Tables *tables = ARENA_ARRAY(test_arena(), Tables, 1);
    *tables = real_tables();
    return tables;
}

// Each is an expression for what is broken by one change: to the tables' rows, or to a field of a type.
#define AFTER_ROW(change) (tables = fresh_tables(), tables->change, broken_by(tables))
#define AFTER_FIELD(Type, name, change) \
    (tables = fresh_tables(), mutate(tables, Type##_type(), name)->change, broken_by(tables))

TEST(a_row_that_is_removed_renamed_or_changed_is_caught) {
    Tables *tables = NULL;
    assert_contains(AFTER_ROW(method_count--), methods[METHOD_COUNT - 1].name);
    assert_contains(AFTER_ROW(event_count--), events[EVENT_COUNT - 1].name);
    assert_contains(AFTER_ROW(error_count--), errors[ERROR_COUNT - 1].code);
    assert_contains(AFTER_ROW(methods[METHOD_admin_kick].name = "admin.boot"), "method:admin.kick access");
    assert_contains(AFTER_ROW(events[EVENT_world_left].name = "world.gone"), "event:world.left exists");
    assert_contains(AFTER_ROW(errors[ERROR_MUTED].code = "silenced"), "error:muted exists");
    assert_contains(AFTER_ROW(methods[METHOD_ping].access = ACCESS_ACCOUNT), "method:ping access anyone");
    assert_contains(AFTER_ROW(methods[METHOD_world_buy].impact = IMPACT_STEP), "method:world.buy takes_op");
    assert_contains(AFTER_ROW(methods[METHOD_world_get].result = Position_type), "method:world.get result");
    assert_contains(AFTER_ROW(methods[METHOD_ping].params = Heading_type), "method:ping requires");
}

TEST(a_field_that_is_removed_renamed_or_retyped_is_caught) {
    MessageType shorter = *Hello_type();
    shorter.field_count = 1;
    Tables *tables = NULL;
    assert_contains(AFTER_ROW(substitute = &shorter), "in:Hello.forwarded_for is string");
    assert_contains(AFTER_FIELD(Session, "token", name = "ticket"), "out:Session.token is string");
    assert_contains(AFTER_FIELD(Position, "x", kind = FIELD_TENTHS), "out:Position.x is integer");
    assert_contains(AFTER_FIELD(Position, "x", shape = SHAPE_LIST), "out:Position.x is integer");
    assert_contains(AFTER_FIELD(Moves, "moves", kind = FIELD_MESSAGE), "out:Moves.moves is array of tuple Move");
    assert_contains(AFTER_FIELD(Heading, "direction", words = &side_words), "in:Heading.direction word north");
}

TEST(asking_for_more_or_giving_less_is_caught) {
    Tables *tables = NULL;
    assert_contains(AFTER_FIELD(Saying, "to", presence = PRESENCE_REQUIRED), "method:chat.say requires text");
    assert_contains(AFTER_FIELD(Saying, "loud", presence = PRESENCE_REQUIRED), "method:chat.say requires text");
    assert_contains(AFTER_FIELD(ChoiceView, "slot", presence = PRESENCE_REQUIRED), "in:ChoiceView requires action");
    assert_contains(AFTER_FIELD(Session, "id", presence = PRESENCE_OPTIONAL), "out:Session.id always");
    assert_contains(AFTER_FIELD(ChatLine, "from", presence = PRESENCE_FLAGGED), "out:ChatLine.from always");
}

TEST(a_narrower_range_is_caught) {
    Tables *tables = NULL;
    assert_contains(AFTER_FIELD(CollectionQuery, "limit", lowest++), "in:CollectionQuery.limit min 0");
    assert_contains(AFTER_FIELD(CollectionQuery, "limit", highest--), "in:CollectionQuery.limit max ");
    assert_contains(AFTER_FIELD(FightRef, "id", highest--), "in:FightRef.id max ");
    assert_contains(AFTER_FIELD(SpeciesView, "weight_kg", highest--), "out:SpeciesView.weight_kg max_tenths");
    assert_contains(AFTER_FIELD(Envelope, "op", highest--), "in:Envelope.op max_bytes");
    assert_contains(AFTER_FIELD(PartyOrder, "party", count_max--), "in:PartyOrder.party max_items");
}

static const char *after_swapping_x_and_y(const MessageType *type) {
    Tables *tables = fresh_tables();
    Field *x = mutate(tables, type, "x");
    Field y = x[1];
    x[1] = x[0];
    x[0] = y;
    return broken_by(tables);
}

TEST(order_matters_in_a_tuple_and_not_in_a_map) {
    assert_string_equal(after_swapping_x_and_y(Move_type()), "out:Move.x place 1\nout:Move.y place 2\n");
    assert_string_equal(after_swapping_x_and_y(Position_type()), "");
}

TEST(growth_breaks_nothing_but_is_news_to_the_snapshot) {
    Tables *tables = NULL;
    assert_string_equal(AFTER_ROW(methods[METHOD_ping].params = Whose_type), "");
    assert_string_equal(AFTER_ROW(methods[METHOD_ping].result = Position_type), "");
    assert_string_equal(AFTER_FIELD(Credentials, "name", presence = PRESENCE_OPTIONAL), "");
    assert_string_equal(AFTER_FIELD(CollectionQuery, "limit", highest++), "");
    assert_string_equal(AFTER_FIELD(CollectionQuery, "limit", lowest--), "");
    assert_string_equal(AFTER_FIELD(Move, "z", presence = PRESENCE_REQUIRED), "");
    assert_string_equal(AFTER_FIELD(Saying, "loud", presence = PRESENCE_OPTIONAL), "");
    assert_int_equal(promises_of(tables)->count, promises_of(fresh_tables())->count + 1);
}

RUN_TESTS(cmocka_unit_test(the_snapshot_is_kept_and_complete),
          cmocka_unit_test(a_row_that_is_removed_renamed_or_changed_is_caught),
          cmocka_unit_test(a_field_that_is_removed_renamed_or_retyped_is_caught),
          cmocka_unit_test(asking_for_more_or_giving_less_is_caught), cmocka_unit_test(a_narrower_range_is_caught),
          cmocka_unit_test(order_matters_in_a_tuple_and_not_in_a_map),
          cmocka_unit_test(growth_breaks_nothing_but_is_news_to_the_snapshot))
