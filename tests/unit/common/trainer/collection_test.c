#include "tests/support/specimens.h"

#include <string.h>

enum { HELD = 120 };

// Each name, and the form in which it is searched and ordered.
static const char *const names[][2] = {{"Zoë", "zoe"},     {"zoe", "zoe"},         {"Émile", "emile"},  {"abe", "abe"},
                                       {"BJØRN", "bjorn"}, {"Old Abe", "old abe"}, {"火の子", "火の子"}};

static const struct {
    const char *folded;
    int speed;
    Stats base;
    TypeSet types;
    TypeSet weak_to;
} facts[] = {
    [0] = {"testember", 90, {160, 50, 50}, 1U << TYPE_FIRE, 1U << TYPE_WATER},
    [1] = {"testmossfly", 60, {160, 50, 50}, 1U << TYPE_PLANT | 1U << TYPE_BUG, 1U << TYPE_FIRE | 1U << TYPE_ICE},
    [2] = {"testgrub", 20, {40, 45, 35}, 1U << TYPE_NORMAL, 0},
    [3] = {"testmoth", 120, {90, 110, 70}, 1U << TYPE_BUG | 1U << TYPE_FLYING, 1U << TYPE_FIRE | 1U << TYPE_ICE},
};
static const Specimen kinds[] = {EMBER, MOSSFLY, GRUB, MOTH};

// What the test knows of a creature without asking the code under test.
typedef struct Known {
    CreatureId id;
    int kind;
    Gender gender;
    const char *folded;
    int scores[ORDER_COUNT];
} Known;

// The largest cp for which (10 * cp)^2 is at most attack^2 * defense * max_hp, and at least 10.
static int whole_cp(int attack, int defense, int max_hp) {
    int cp = 10;
    while (100 * (cp + 1) * (cp + 1) <= attack * attack * defense * max_hp) {
        cp++;
    }
    return cp;
}

static Known put_at_random(Collection *collection, int id, Rng *rng) {
    int kind = rng_between(rng, 0, COUNT_OF(kinds) - 1);
    Creature creature = specimen_creature(kinds[kind], rng_between(rng, 1, 50));
    creature.id = id;
    creature.hp = rng_between(rng, 0, creature.hp);
    creature.gender = (Gender)rng_between(rng, 0, GENDER_COUNT - 1);
    creature.is_moonlit = id % 5 == 0;
    int name = rng_between(rng, -3, COUNT_OF(names) - 1);
    text_copy(creature.nickname, sizeof creature.nickname, name < 0 ? "" : names[name][0]);
    collection_put(collection, &creature);

    Stats base = facts[kind].base;
    int attack = 5 + creature.level * base.attack / 50;
    int defense = 5 + creature.level * base.defense / 50;
    return (Known){id,
                   kind,
                   creature.gender,
                   name < 0 ? facts[kind].folded : names[name][1],
                   {[ORDER_CP] = whole_cp(attack, defense, 12 + creature.level * (base.hp + 60) / 50),
                    [ORDER_HP] = creature.hp,
                    [ORDER_SPEED] = facts[kind].speed,
                    [ORDER_ATTACK] = attack,
                    [ORDER_DEFENSE] = defense,
                    [ORDER_NEWEST] = id,
                    [ORDER_MOONLIT] = id % 5 == 0}};
}

static bool goes_before(const Known *a, const Known *b, Order order) {
    int lead = order == ORDER_NAME ? strcmp(b->folded, a->folded) : a->scores[order] - b->scores[order];
    return lead != 0 ? lead > 0 : a->id < b->id;
}

// An insertion sort of those that match.
static int expect(const Known known[static HELD], const Query *query, const char *folded, const Known *sorted[]) {
    int count = 0;
    for (const Known *it = known; it < known + HELD; it++) {
        if ((query->has_type && !(facts[it->kind].types >> query->type & 1U)) ||
            (query->has_weak_to && !(facts[it->kind].weak_to >> query->weak_to & 1U)) ||
            (query->has_gender && it->gender != query->gender) || !strstr(it->folded, folded)) {
            continue;
        }
        int at = count++;
        for (; at > 0 && goes_before(it, sorted[at - 1], query->order); at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = it;
    }
    return count;
}

static Query random_query(Rng *rng) {
    static const Type types[] = {TYPE_FIRE, TYPE_BUG, TYPE_FLYING, TYPE_WATER, TYPE_ICE};
    Query query = {.order = (Order)rng_between(rng, 0, ORDER_COUNT - 1)};
    query.has_type = rng_percent(rng, 30);
    query.has_weak_to = rng_percent(rng, 30);
    query.has_gender = rng_percent(rng, 30);
    query.type = types[rng_between(rng, 0, COUNT_OF(types) - 1)];
    query.weak_to = types[rng_between(rng, 0, COUNT_OF(types) - 1)];
    query.gender = (Gender)rng_between(rng, 0, GENDER_COUNT - 1);
    query.offset = rng_coin(rng) ? 0 : rng_between(rng, 0, 40);
    query.limit = rng_between(rng, 1, HELD);
    return query;
}

TEST(every_mix_of_filters_search_order_and_page_agrees_with_a_plain_sort) {
    static const char *const searches[][2] = {{NULL, ""},     {"", ""},       {" ZOË ", "zoe"}, {"ABE", "abe"},
                                              {"jor", "jor"}, {"tmo", "tmo"}, {"の", "の"},     {"%", "%"}};
    Rng rng = rng_from_seed(1);
    Collection collection = {0};
    Known known[HELD];
    for (int i = 0; i < HELD; i++) {
        known[i] = put_at_random(&collection, 1 + i * 37 % HELD, &rng);
    }
    int compared = 0;
    for (int round = 0; round < 3000; round++) {
        Query query = random_query(&rng);
        query.search = searches[round % COUNT_OF(searches)][0];
        const Known *sorted[HELD];
        const Creature *page[HELD];
        int total = expect(known, &query, searches[round % COUNT_OF(searches)][1], sorted);
        QueryResult result = collection_query(&collection, specimen_content(), &query, page);
        assert_int_equal(result.total, total);
        int count = 0;
        for (; count < query.limit && query.offset + count < total && count < result.count; count++) {
            assert_int_equal(page[count]->id, sorted[query.offset + count]->id);
        }
        assert_int_equal(result.count, count);
        assert_true(count == query.limit || query.offset + count >= total);
        compared += count;
    }
    assert_true(compared > 10000);
    collection_free(&collection);
}

static int count_named(const Collection *collection, const char *search) {
    const Creature *page[1];
    return collection_query(collection, specimen_content(), &(Query){.search = search, .limit = 1}, page).total;
}

TEST(an_empty_collection_finds_nothing) {
    assert_int_equal(count_named(&(Collection){0}, ""), 0);
    assert_null(collection_find(&(Collection){0}, 1));
}

TEST(putting_a_creature_again_replaces_it_and_its_searched_name) {
    Keeper keeper = keeper_of(SPECIMENS(EMBER, DRIP));
    Creature *creature = keeper_creature(&keeper, 1);
    text_copy(creature->nickname, sizeof creature->nickname, "Wick");
    collection_put(&keeper.collection, creature);
    assert_int_equal(keeper.collection.count, 2);
    assert_int_equal(count_named(&keeper.collection, "wick"), 1);
    assert_int_equal(count_named(&keeper.collection, "ember"), 0);
    collection_free(&keeper.collection);
}

TEST(removing_takes_only_the_named_creature) {
    Keeper keeper = keeper_of(SPECIMENS(EMBER, DRIP, SPRIG));
    collection_remove(&keeper.collection, 2);
    collection_remove(&keeper.collection, 2);
    assert_int_equal(keeper.collection.count, 2);
    assert_null(collection_find(&keeper.collection, 2));
    assert_int_equal(keeper_creature(&keeper, 1)->species, EMBER);
    assert_int_equal(keeper_creature(&keeper, 3)->species, SPRIG);
    collection_free(&keeper.collection);
}

RUN_TESTS(cmocka_unit_test(every_mix_of_filters_search_order_and_page_agrees_with_a_plain_sort),
          cmocka_unit_test(an_empty_collection_finds_nothing),
          cmocka_unit_test(putting_a_creature_again_replaces_it_and_its_searched_name),
          cmocka_unit_test(removing_takes_only_the_named_creature))
