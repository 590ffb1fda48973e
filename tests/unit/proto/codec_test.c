#include "tests/unit/proto/wire.h"

// The refusal's sentence, or "" when the bytes decode.
static const char *refusal(Bytes bytes, MessageSlot slot, Strictness strictness) {
    static Problem problem;
    return decode_message(unpacked(bytes), slot, (Decoding){test_arena(), strictness, &problem}) ? "" : problem.text;
}

#define REFUSAL(Name, bytes) refusal(bytes, SLOT_OF(Name, &(Name){0}), DECODE_STRICT)
#define assert_refused(Name, notation, part) assert_contains(REFUSAL(Name, wire(notation)), part)
#define assert_decodes(Name, notation, out) \
    assert_string_equal(refusal(wire(notation), SLOT_OF(Name, out), DECODE_STRICT), "")
#define assert_tolerated(Name, notation, out) \
    assert_string_equal(refusal(wire(notation), SLOT_OF(Name, out), DECODE_TOLERANT), "")

static void expect_encoding(Message message, const char *notation) {
    Buffer out = {0};
    encode_message(&out, message);
    expect_written(&out, notation);
}

TEST(messages_are_maps_and_tuples_are_arrays) {
    expect_encoding(MESSAGE_OF(Position, &((Position){"fen", 3, 4})), "83 'map' 'fen' 'x' 03 'y' 04");
    expect_encoding(MESSAGE_OF(Moves, &((Moves){&(Move){300, 1, 2}, 1})), "81 'moves' 91 93 cd 01 2c 01 02");
    expect_encoding(MESSAGE_OF(Empty, &(Empty){0}), "80");
}

TEST(zero_is_sent_only_when_required_or_flagged) {
    expect_encoding(MESSAGE_OF(CollectionQuery, &(CollectionQuery){0}), "80");
    expect_encoding(MESSAGE_OF(CollectionQuery, &(CollectionQuery){.limit = 5}), "80");
    expect_encoding(MESSAGE_OF(CollectionQuery, &(CollectionQuery){.has_limit = true}), "81 'limit' 00");
    expect_encoding(MESSAGE_OF(Renaming, &(Renaming){0}), "82 'id' 00 'name' ''");
}

TEST(integers_stay_within_their_range) {
    CollectionQuery query;
    assert_decodes(CollectionQuery, "81 'limit' 64", &query);
    assert_int_equal(query.limit, 100);
    assert_refused(CollectionQuery, "81 'limit' 65", "'limit' must be a whole number from 0 to 100.");
    assert_refused(CollectionQuery, "81 'limit' ff", "'limit' must be");
    assert_refused(CollectionQuery, "81 'limit' cf 00 00 00 01 00 00 00 01", "'limit' must be");
    assert_refused(SpeciesNumber, "81 'number' cf ff ff ff ff ff ff ff ff", "'number' must be");
    assert_refused(CollectionQuery, "81 'limit' '5'", "'limit' must be");
    assert_refused(CollectionQuery, "81 'limit' c3", "'limit' must be");
}

TEST(only_a_whole_float_is_an_integer) {
    CreatureRef creature;
    assert_decodes(CreatureRef, "81 'id' ca 40 a0 00 00", &creature);
    assert_int_equal(creature.id, 5);
    assert_decodes(CreatureRef, "81 'id' cb 40 1c 00 00 00 00 00 00", &creature);
    assert_int_equal(creature.id, 7);
    assert_refused(CreatureRef, "81 'id' ca 3f c0 00 00", "'id' must be"); // 1.5
    assert_refused(CreatureRef, "81 'id' ca 7f c0 00 00", "'id' must be"); // not a number
    assert_refused(CreatureRef, "81 'id' ca 7f 80 00 00", "'id' must be"); // infinity
    assert_refused(CreatureRef, "81 'id' ca 5a 80 00 00", "'id' must be"); // 2^54, which may have been rounded
}

TEST(text_may_come_as_binary) {
    Renaming renaming;
    assert_decodes(Renaming, "82 c4 02 69 64 07 'name' c4 02 c3 a9", &renaming);
    assert_int_equal(renaming.id, 7);
    assert_string_equal(renaming.name, "é");
}

TEST(text_must_be_utf8_without_nul) {
    assert_refused(ContentKey, "81 'key' a1 ff", "'key' must be valid UTF-8");
    assert_refused(ContentKey, "82 'key' a1 c3 a0 01", "'key' must be valid UTF-8"); // the next byte would complete it
    assert_refused(ContentKey, "81 'key' a2 c0 af", "'key' must be valid UTF-8");    // overlong
    assert_refused(ContentKey, "81 'key' a3 ed a0 80", "'key' must be valid UTF-8"); // a surrogate
    assert_refused(ContentKey, "81 'key' a3 61 00 62", "without NUL");
    assert_refused(ContentKey, "81 'key' 05", "'key' must be a string.");
}

TEST(text_and_lists_may_reach_their_limit_but_not_pass_it) {
    assert_string_equal(REFUSAL(ContentKey, padded(wire("81 'key' d9 1f"), 'a', 31)), "");
    assert_string_equal(REFUSAL(ContentKey, padded(wire("81 'key' d9 20"), 'a', 32)),
                        "'key' is too long: the limit is 31 bytes.");
    assert_string_equal(REFUSAL(PartyOrder, wire("81 'party' 94 01 02 03 04")), "");
    assert_refused(PartyOrder, "81 'party' 95 01 02 03 04 05", "'party' must be an array of at most 4 items.");
    assert_refused(PartyOrder, "81 'party' 01", "'party' must be an array");
    assert_refused(PartyOrder, "81 'party' 92 01 c0", "'party' must be a whole number");
}

TEST(nil_is_the_same_as_leaving_out) {
    CollectionQuery query;
    assert_decodes(CollectionQuery, "82 'limit' c0 'search' c0", &query);
    assert_false(query.has_limit);
    assert_null(query.search);
    assert_decodes(CollectionQuery, "c0", &query);
    assert_decodes(CollectionQuery, "90", &query);
    assert_refused(CreatureRef, "81 'id' c0", "'id' is missing.");
    assert_refused(CreatureRef, "90", "'id' is missing.");
}

TEST(unknown_keys_are_ignored_and_the_last_duplicate_counts) {
    CreatureRef creature;
    assert_decodes(CreatureRef, "85 'id' 01 07 08 'id' 02 'idea' 91 80 'i' 03", &creature);
    assert_int_equal(creature.id, 2);
}

TEST(a_tuple_may_be_longer_but_not_shorter) {
    Moves moves;
    assert_decodes(Moves, "81 'moves' 91 94 09 01 02 'new'", &moves);
    assert_int_equal(moves.moves[0].y, 2);
    assert_refused(Moves, "81 'moves' 91 92 09 01", "'moves.y' is missing.");
    assert_refused(Moves, "81 'moves' 91 80", "'moves' must be an array.");
}

TEST(a_refusal_names_the_way_to_its_field) {
    assert_refused(FightChoice, "83 'id' 01 'turn' 01 'choice' 82 'action' 'switch' 'slot' 06",
                   "'choice.slot' must be a whole number from 0 to 5.");
    assert_refused(FightChoice, "83 'id' 01 'turn' 01 'choice' 'attack'", "'choice' must be a map.");
    assert_refused(FightChoice, "91 01", "'params' must be a map.");
    assert_refused(LocalLogin, "81 'existing_only' 01", "'existing_only' must be true or false.");
    assert_refused(NewTrainer, "81 'starter' 'ice'", "'starter' must be fire, water or plant.");
}

TEST(tolerance_drops_an_optional_field_with_a_new_word) {
    CollectionQuery query;
    assert_tolerated(CollectionQuery, "82 'type' 'plasma' 'offset' 03", &query);
    assert_false(query.has_type);
    assert_int_equal(query.offset, 3);
    assert_refused(CollectionQuery, "82 'type' 'plasma' 'offset' 03", "'type' must be");
}

TEST(tolerance_drops_a_list_item_with_a_new_word) {
    MapView map;
    assert_tolerated(MapView,
                     "86 'key' 'k' 'name' 'n' 'rows' 90 'exits' 90 'people' 90 'legend' 92 "
                     "82 'symbol' '~' 'ground' 'lava' "
                     "86 'symbol' '.' 'ground' 'wild' 'looks' 90 'ascii' '..' 'ink' 01 'paper' 02",
                     &map);
    assert_int_equal(map.legend_count, 1);
    assert_string_equal(map.legend[0].symbol, ".");
}

TEST(tolerance_spares_no_required_word_and_no_other_mistake) {
    assert_contains(refusal(wire("81 'direction' 'up'"), SLOT_OF(Heading, &(Heading){0}), DECODE_TOLERANT),
                    "'direction' must be");
    assert_contains(refusal(wire("81 'type' 05"), SLOT_OF(CollectionQuery, &(CollectionQuery){0}), DECODE_TOLERANT),
                    "'type' must be");
}

TEST(a_choice_needs_what_its_action_uses) {
    Choice choice;
    Problem problem;
    ChoiceView view = choice_to_view((Choice){.action = ACTION_SWITCH, .target.slot = 2});
    expect_encoding(MESSAGE_OF(ChoiceView, &view), "82 'action' 'switch' 'slot' 02");
    assert_true(choice_from_view(&view, &choice, &problem));
    assert_int_equal(choice.target.slot, 2);
    assert_false(choice_from_view(&(ChoiceView){.action = ACTION_SWITCH}, &choice, &problem));
    assert_string_equal(problem.text, "'choice.slot' is missing.");
    assert_false(choice_from_view(&(ChoiceView){.action = ACTION_ITEM}, &choice, &problem));
    assert_string_equal(problem.text, "'choice.item' is missing.");
    assert_false(choice_from_view(&(ChoiceView){.action = ACTION_LANTERN}, &choice, &problem));
    assert_string_equal(problem.text, "'choice.lantern' is missing.");
}

// The kinds and shapes that records use, and tenths.
typedef struct Record {
    int weight;
    char label[4];
    uint8_t key[4];
    Bytes blob;
    int pair[2];
    int some[3];
    int some_count;
} Record;

#define MEMBER(member) NAMED(member), .offset = offsetof(Record, member), .presence = PRESENCE_OPTIONAL

static const MessageType *Record_type(void) {
    static const Field fields[] = {
        {MEMBER(label), HOLDS_CHARS, .size = 4},
        {MEMBER(key), HOLDS_OCTETS, .size = 4},
        {MEMBER(blob), HOLDS_BLOB, .size = sizeof(Bytes)},
        {MEMBER(weight), HOLDS_TENTHS(1, 100), .size = sizeof(int)},
        {MEMBER(pair), HOLDS_INT(0, 9), .size = sizeof(int), .shape = SHAPE_FIXED, .count_max = 2},
        {MEMBER(some), HOLDS_INT(0, 9), .size = sizeof(int), .shape = SHAPE_ARRAY, .count_max = 3,
         .count_offset = offsetof(Record, some_count)},
    };
    static const MessageType type = {"Record", sizeof(Record), fields, COUNT_OF(fields)};
    return &type;
}

TEST(values_held_in_place_travel_both_ways) {
    const char *notation = "86 'label' 'abc' 'key' c4 02 00 07 'blob' c4 02 00 ff 'weight' cb 3f f8 00 00 00 00 00 00 "
                           "'pair' 92 00 04 'some' 92 05 06";
    Record record;
    assert_decodes(Record, notation, &record);
    assert_string_equal(record.label, "abc");
    assert_memory_equal(record.key, "\0\7\0\0", 4);
    assert_int_equal(record.weight, 15);
    assert_int_equal(record.pair[1], 4);
    assert_int_equal(record.some_count, 2);
    expect_encoding(MESSAGE_OF(Record, &record), notation);
    expect_encoding(MESSAGE_OF(Record, &(Record){0}), "80");
}

TEST(values_held_in_place_cannot_overflow) {
    assert_refused(Record, "81 'label' 'abcd'", "'label' is too long");
    assert_refused(Record, "81 'key' c4 05 01 02 03 04 05", "'key' must be binary, within its size.");
    assert_refused(Record, "81 'pair' 93 01 02 03", "'pair' must be an array");
    assert_refused(Record, "81 'some' 94 01 02 03 04", "'some' must be an array");
}

TEST(tenths_take_any_number_in_range) {
    Record record;
    assert_decodes(Record, "81 'weight' 0a", &record);
    assert_int_equal(record.weight, 100);
    assert_refused(Record, "81 'weight' 0b", "'weight' must be a number from 0.1 to 10.0.");
    assert_refused(Record, "81 'weight' ca 7f c0 00 00", "'weight' must be a number");
}

TEST(a_field_decoded_alone_replaces_all_that_was_there) {
    Record record = {.label = "abc", .key = {1, 2, 3, 4}};
    Problem problem;
    assert_true(decode_field(unpacked(wire("'z'")), &Record_type()->fields[0], &record, strictly(&problem)));
    assert_true(decode_field(unpacked(wire("c4 01 09")), &Record_type()->fields[1], &record, strictly(&problem)));
    assert_string_equal(record.label, "z");
    assert_memory_equal(record.key, "\11\0\0\0", 4);
}

RUN_TESTS(cmocka_unit_test(messages_are_maps_and_tuples_are_arrays),
          cmocka_unit_test(zero_is_sent_only_when_required_or_flagged),
          cmocka_unit_test(integers_stay_within_their_range), cmocka_unit_test(only_a_whole_float_is_an_integer),
          cmocka_unit_test(text_may_come_as_binary), cmocka_unit_test(text_must_be_utf8_without_nul),
          cmocka_unit_test(text_and_lists_may_reach_their_limit_but_not_pass_it),
          cmocka_unit_test(nil_is_the_same_as_leaving_out),
          cmocka_unit_test(unknown_keys_are_ignored_and_the_last_duplicate_counts),
          cmocka_unit_test(a_tuple_may_be_longer_but_not_shorter),
          cmocka_unit_test(a_refusal_names_the_way_to_its_field),
          cmocka_unit_test(tolerance_drops_an_optional_field_with_a_new_word),
          cmocka_unit_test(tolerance_drops_a_list_item_with_a_new_word),
          cmocka_unit_test(tolerance_spares_no_required_word_and_no_other_mistake),
          cmocka_unit_test(a_choice_needs_what_its_action_uses),
          cmocka_unit_test(values_held_in_place_travel_both_ways),
          cmocka_unit_test(values_held_in_place_cannot_overflow), cmocka_unit_test(tenths_take_any_number_in_range),
          cmocka_unit_test(a_field_decoded_alone_replaces_all_that_was_there))
