#include "common/trainer/collection.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "common/base/work.h"

#include <assert.h>
#include <string.h>

DEFINE_WORDS(order_words, "oldest", "cp", "hp", "speed", "attack", "defense", "name", "newest", "moonlit");

// Where the id is, or where it would go.
static int position_of(const Collection *collection, CreatureId id) {
    int low = 0;
    int high = collection->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (collection->entries[middle].creature.id < id) {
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

static CollectionEntry *find_entry(const Collection *collection, CreatureId id) {
    int at = position_of(collection, id);
    return at < collection->count && collection->entries[at].creature.id == id ? &collection->entries[at] : NULL;
}

Creature *collection_find(const Collection *collection, CreatureId id) {
    CollectionEntry *entry = find_entry(collection, id);
    return entry ? &entry->creature : NULL;
}

const TradeHistory *collection_history(const Collection *collection, CreatureId id) {
    static const TradeHistory NEVER_TRADED = {0};
    const TradeHistory *history = collection->entries[position_of(collection, id)].history;
    return history ? history : &NEVER_TRADED;
}

void collection_set_history(Collection *collection, CreatureId id, const TradeHistory *history) {
    CollectionEntry *entry = &collection->entries[position_of(collection, id)];
    TradeHistory *copy = history->times_traded > 0 ? memory_copy(history, 1, sizeof *history) : NULL;
    free(entry->history);
    entry->history = copy;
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
    CollectionEntry entry = {.creature = *creature, .folded_nickname = fold_nickname(creature)};
    int at = position_of(collection, creature->id);
    work_count(WORK_OF_CREATURE_ADOPTED, 1);
    if (collection_find(collection, creature->id)) {
        entry.history = collection->entries[at].history;
        free(collection->entries[at].folded_nickname);
    } else {
        collection->entries = memory_grow(collection->entries, collection->count, &collection->capacity, sizeof entry);
        memmove(&collection->entries[at + 1], &collection->entries[at],
                (size_t)(collection->count - at) * sizeof entry);
        collection->count++;
    }
    collection->entries[at] = entry;
    return &collection->entries[at].creature;
}

static void free_entry(CollectionEntry *entry) {
    free(entry->history);
    free(entry->folded_nickname);
}

void collection_remove(Collection *collection, CreatureId id) {
    if (!collection_find(collection, id)) {
        return;
    }
    int at = position_of(collection, id);
    free_entry(&collection->entries[at]);
    collection->count--;
    memmove(&collection->entries[at], &collection->entries[at + 1],
            (size_t)(collection->count - at) * sizeof(CollectionEntry));
}

void collection_free(Collection *collection) {
    for (int i = 0; i < collection->count; i++) {
        free_entry(&collection->entries[i]);
    }
    free(collection->entries);
    *collection = (Collection){0};
}

typedef struct Hit {
    const CollectionEntry *entry;
    const char *folded_name;
    int64_t score; // the highest comes first
} Hit;

static int64_t score_of(const Creature *creature, const Species *species, Order order) {
    switch (order) {
    case ORDER_CP: return creature_cp(creature, species);
    case ORDER_HP: return creature->hp;
    case ORDER_SPEED: return species->speed;
    case ORDER_ATTACK: return creature_stats(creature, species).attack;
    case ORDER_DEFENSE: return creature_stats(creature, species).defense;
    case ORDER_NEWEST: return creature->id;
    case ORDER_MOONLIT: return creature->is_moonlit;
    default: return 0;
    }
}

static int compare_scores(const void *left, const void *right) {
    const Hit *a = left;
    const Hit *b = right;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    // Entries lie in order of id.
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static int compare_names(const void *left, const void *right) {
    const Hit *a = left;
    const Hit *b = right;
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

    Hit *matches = NEW_ARRAY(Hit, collection->count);
    QueryResult result = {0};
    for (int i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        const Species *species = content_species(content, entry->creature.species);
        assert(species); // one of unknown species is refused when it is loaded
        const char *name =
            entry->folded_nickname && !query->ignores_nicknames ? entry->folded_nickname : species->folded_name;
        if (passes_filters(&entry->creature, species, query) && strstr(name, search)) {
            matches[result.total++] = (Hit){entry, name, score_of(&entry->creature, species, query->order)};
        }
    }
    work_count(WORK_OF_CREATURE_SIFTED, collection->count);
    work_count(WORK_OF_CREATURE_SORTED, result.total);
    qsort(matches, (size_t)result.total, sizeof *matches, query->order == ORDER_NAME ? compare_names : compare_scores);

    result.count = int_clamp(result.total - query->offset, 0, query->limit);
    for (int i = 0; i < result.count; i++) {
        page[i] = &matches[query->offset + i].entry->creature;
    }
    free(matches);
    return result;
}
