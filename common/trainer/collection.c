#include "common/trainer/collection.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

#include <assert.h>
#include <string.h>

DEFINE_WORDS(order_words, "oldest", "cp", "hp", "speed", "attack", "defense", "name", "newest");

// Where the id is, or where it would go.
static int position_of(const Collection *collection, CreatureId id) {
    int low = 0;
    int high = collection->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (collection->holdings[middle].creature.id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool collection_is_full(const Collection *collection) {
    return collection->count >= COLLECTION_MAX;
}

static Holding *find_holding(const Collection *collection, CreatureId id) {
    int at = position_of(collection, id);
    return at < collection->count && collection->holdings[at].creature.id == id ? &collection->holdings[at] : NULL;
}

Creature *collection_find(const Collection *collection, CreatureId id) {
    Holding *holding = find_holding(collection, id);
    return holding ? &holding->creature : NULL;
}

const Origin *collection_origin(const Collection *collection, CreatureId id) {
    static const Origin NEVER_TRADED = {0};
    const Origin *origin = collection->holdings[position_of(collection, id)].origin;
    return origin ? origin : &NEVER_TRADED;
}

void collection_set_origin(Collection *collection, CreatureId id, const Origin *origin) {
    Holding *holding = &collection->holdings[position_of(collection, id)];
    Origin *copy = origin->times_traded > 0 ? memory_copy(origin, 1, sizeof *origin) : NULL;
    free(holding->origin);
    holding->origin = copy;
}

static char *fold_nickname(const Creature *creature) {
    if (creature->nickname[0] == '\0') {
        return NULL;
    }
    char folded[NAME_SIZE];
    text_fold(folded, sizeof folded, creature->nickname);
    return memory_copy(folded, (int)strlen(folded) + 1, 1);
}

Creature *collection_put(Collection *collection, const Creature *creature) {
    Holding holding = {.creature = *creature, .folded_nickname = fold_nickname(creature)};
    int at = position_of(collection, creature->id);
    if (collection_find(collection, creature->id)) {
        holding.origin = collection->holdings[at].origin;
        free(collection->holdings[at].folded_nickname);
    } else {
        collection->holdings =
            memory_grow(collection->holdings, collection->count, &collection->capacity, sizeof holding);
        memmove(&collection->holdings[at + 1], &collection->holdings[at],
                (size_t)(collection->count - at) * sizeof holding);
        collection->count++;
    }
    collection->holdings[at] = holding;
    return &collection->holdings[at].creature;
}

static void free_holding(Holding *holding) {
    free(holding->origin);
    free(holding->folded_nickname);
}

void collection_remove(Collection *collection, CreatureId id) {
    if (!collection_find(collection, id)) {
        return;
    }
    int at = position_of(collection, id);
    free_holding(&collection->holdings[at]);
    collection->count--;
    memmove(&collection->holdings[at], &collection->holdings[at + 1],
            (size_t)(collection->count - at) * sizeof(Holding));
}

void collection_free(Collection *collection) {
    for (int i = 0; i < collection->count; i++) {
        free_holding(&collection->holdings[i]);
    }
    free(collection->holdings);
    *collection = (Collection){0};
}

typedef struct Match {
    const Holding *holding;
    const char *folded_name;
    int64_t score; // the highest comes first
} Match;

static int64_t score_of(const Creature *creature, const Species *species, Order order) {
    switch (order) {
    case ORDER_CP: return creature_cp(creature, species);
    case ORDER_HP: return creature->hp;
    case ORDER_SPEED: return species->speed;
    case ORDER_ATTACK: return creature_stats(creature, species).attack;
    case ORDER_DEFENSE: return creature_stats(creature, species).defense;
    case ORDER_NEWEST: return creature->id;
    default: return 0;
    }
}

static int compare_scores(const void *left, const void *right) {
    const Match *a = left;
    const Match *b = right;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    // Holdings lie in order of id.
    return (a->holding > b->holding) - (a->holding < b->holding);
}

static int compare_names(const void *left, const void *right) {
    const Match *a = left;
    const Match *b = right;
    int order = strcmp(a->folded_name, b->folded_name);
    return order != 0 ? order : compare_scores(left, right);
}

static bool passes_filters(const Creature *creature, const Species *species, const Query *query) {
    return (!query->has_type || species_has_type(species, query->type)) &&
           (!query->has_weak_to || type_set_has(species->weaknesses, query->weak_to)) &&
           (!query->has_gender || creature->gender == query->gender);
}

QueryResult collection_query(const Collection *collection, const Content *content, const Query *query,
                             const Creature *page[]) {
    // Longer than any name, so that a search cut short here still matches nothing.
    char search[2 * NAME_SIZE];
    text_fold(search, sizeof search, query->search ? query->search : "");

    Match *matches = NEW_ARRAY(Match, collection->count);
    QueryResult result = {0};
    for (int i = 0; i < collection->count; i++) {
        const Holding *holding = &collection->holdings[i];
        const Species *species = content_species(content, holding->creature.species);
        assert(species); // one of unknown species is refused when it is loaded
        const char *name = holding->folded_nickname ? holding->folded_nickname : species->folded_name;
        if (passes_filters(&holding->creature, species, query) && strstr(name, search)) {
            matches[result.total++] = (Match){holding, name, score_of(&holding->creature, species, query->order)};
        }
    }
    qsort(matches, (size_t)result.total, sizeof *matches, query->order == ORDER_NAME ? compare_names : compare_scores);

    result.count = int_clamp(result.total - query->offset, 0, query->limit);
    for (int i = 0; i < result.count; i++) {
        page[i] = &matches[query->offset + i].holding->creature;
    }
    free(matches);
    return result;
}
