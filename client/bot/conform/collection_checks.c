// Listing and naming creatures. Each query is held to what the plain list implies.
#include "client/bot/conform/checks.h"

#include <string.h>

enum { WANTED = 3, HUNTS_MAX = 8 };

static const ChoiceView *likeliest_lantern(const FightView *fight) {
    const ChoiceView *best = fight_offers(fight, ACTION_LANTERN);
    for (int i = 0; best && i < fight->choices_count; i++) {
        best = fight->choices[i].odds > best->odds ? &fight->choices[i] : best;
    }
    return best;
}

static const CollectionPage *list_all(Probe *player) {
    const CollectionPage *all = CALL(player, collection_list, {0});
    EXPECT(player->exam, all->creatures_count > 0, "The collection is empty.");
    expect_number(player->exam, "total", all->total, all->creatures_count);
    return all;
}

// Bo, with as many creatures as a few throws bring.
static Probe *collector(Exam *exam) {
    Probe *bo = player_trainer(exam, BO);
    for (int hunts = 0; hunts < HUNTS_MAX; hunts++) {
        const TrainerView *trainer = CALL(bo, trainer_get, {0});
        if (trainer->owned >= WANTED || trainer->lanterns_count == 0) {
            break;
        }
        const FightView *fight = player_meet_wild(bo);
        const ChoiceView *lantern = likeliest_lantern(fight);
        EXPECT(exam, lantern, "A wild battle offers no lantern.");
        player_choose(bo, fight, lantern);
        player_leave_fight(bo);
    }
    return bo;
}

static int value_of(const CreatureView *creature, Order order) {
    switch (order) {
    case ORDER_CP: return creature->cp;
    case ORDER_HP: return creature->hp;
    case ORDER_SPEED: return creature->speed;
    case ORDER_ATTACK: return creature->attack;
    default: return creature->defense;
    }
}

static bool is_in_order(const CreatureView *a, const CreatureView *b, Order order) {
    char names[2][NAME_SIZE];
    text_fold(names[0], NAME_SIZE, a->name);
    text_fold(names[1], NAME_SIZE, b->name);
    int difference = order == ORDER_NAME ? strcmp(names[0], names[1]) : value_of(b, order) - value_of(a, order);
    return difference < 0 || (difference == 0 && a->id < b->id);
}

static void every_sort_is_in_order(Exam *exam) {
    Probe *bo = collector(exam);
    int total = list_all(bo)->total;
    for (Order order = ORDER_CP; order <= ORDER_NAME; order++) {
        const CollectionPage *page = CALL(bo, collection_list, {.sort = order});
        expect_number(exam, "The count of creatures", page->creatures_count, total);
        for (int i = 1; i < total; i++) {
            EXPECT(exam, is_in_order(&page->creatures[i - 1], &page->creatures[i], order),
                   "Sorted by %s, %s must not come before %s.", order_words.list[order], page->creatures[i - 1].name,
                   page->creatures[i].name);
        }
    }
}

static void pages_follow_offset_and_limit(Exam *exam) {
    Probe *bo = collector(exam);
    const CollectionPage *all = list_all(bo);
    for (int offset = 0; offset <= all->total; offset++) {
        const CollectionPage *page = CALL(bo, collection_list, {.offset = offset, .has_limit = true, .limit = 1});
        expect_number(exam, "total", page->total, all->total);
        expect_number(exam, "The count on a page", page->creatures_count, offset < all->total);
        if (offset < all->total) {
            expect_number(exam, "The id on a page", page->creatures[0].id, all->creatures[offset].id);
        }
    }
    REFUSED(BAD_PARAMS, bo, collection_list, {.has_limit = true, .limit = PAGE_CREATURES_MAX + 1});
}

static void tally_types(const Type types[], int count, int tally[static TYPE_COUNT]) {
    for (int i = 0; i < count; i++) {
        tally[types[i]]++;
    }
}

static void filters_keep_what_matches(Exam *exam) {
    Probe *bo = collector(exam);
    const CollectionPage *all = list_all(bo);
    int of_type[TYPE_COUNT] = {0};
    int weak_to[TYPE_COUNT] = {0};
    int of_gender[GENDER_COUNT] = {0};
    for (int i = 0; i < all->creatures_count; i++) {
        const SpeciesView *species = CALL(bo, bestiary_get, {all->creatures[i].species});
        tally_types(species->types, species->types_count, of_type);
        tally_types(species->weaknesses, species->weaknesses_count, weak_to);
        of_gender[all->creatures[i].gender]++;
    }
    for (Type type = 0; type < TYPE_COUNT; type++) {
        expect_number(exam, "The total by type", CALL(bo, collection_list, {.has_type = true, .type = type})->total,
                      of_type[type]);
        expect_number(exam, "The total by weak_to",
                      CALL(bo, collection_list, {.has_weak_to = true, .weak_to = type})->total, weak_to[type]);
    }
    for (Gender gender = 0; gender < GENDER_COUNT; gender++) {
        expect_number(exam, "The total by gender",
                      CALL(bo, collection_list, {.has_gender = true, .gender = gender})->total, of_gender[gender]);
    }
}

static const CreatureView *eldest(Probe *player) {
    return &list_all(player)->creatures[0];
}

static void search_finds_a_new_name_whatever_its_case_and_accents(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    CALL(ana, collection_rename, {eldest(ana)->id, "Zoë 灯"});
    expect_text(exam, "The name", eldest(ana)->name, "Zoë 灯");
    expect_number(exam, "The total for 'ZOE'", CALL(ana, collection_list, {.search = "ZOE"})->total, 1);
    expect_number(exam, "The total for 'zoo'", CALL(ana, collection_list, {.search = "zoo"})->total, 0);
}

static void an_empty_name_restores_that_of_the_species(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const CreatureView *creature = eldest(ana);
    CALL(ana, collection_rename, {creature->id, "Passing"});
    CALL(ana, collection_rename, {creature->id, ""});
    expect_text(exam, "The name", eldest(ana)->name, CALL(ana, bestiary_get, {creature->species})->name);
}

static void a_name_must_be_short_and_valid_text(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    int64_t id = eldest(ana)->id;
    REFUSED(BAD_PARAMS, ana, collection_rename, {id, "Twenty-one characters"});
    REFUSED(BAD_PARAMS, ana, collection_rename, {id, "\xC3("});
}

static void only_the_owner_renames_a_creature(Exam *exam) {
    int64_t id = eldest(player_trainer(exam, ANA))->id;
    REFUSED(NOT_FOUND, player_trainer(exam, BO), collection_rename, {id, "Mine"});
}

static void a_repeated_op_changes_nothing(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const char *op = exam_fresh_op(exam);
    int64_t id = eldest(ana)->id;
    CALL_ONCE(ana, op, collection_rename, {id, "First"});
    CALL(ana, collection_rename, {id, "Second"});
    CALL_ONCE(ana, op, collection_rename, {id, "First"});
    expect_text(exam, "After the repeat, the name", eldest(ana)->name, "Second");
}

DEFINE_TOPIC(collection, CHECK(every_sort_is_in_order), CHECK(pages_follow_offset_and_limit),
             CHECK(filters_keep_what_matches), CHECK(search_finds_a_new_name_whatever_its_case_and_accents),
             CHECK(an_empty_name_restores_that_of_the_species), CHECK(a_name_must_be_short_and_valid_text),
             CHECK(only_the_owner_renames_a_creature), CHECK(a_repeated_op_changes_nothing));
