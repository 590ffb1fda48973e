// All the creatures that one trainer owns, party and lodge alike, and the queries over them. A zeroed Collection is
// empty. It owns its creatures; a pointer to one is valid until the next add or remove.
#pragma once

#include "common/content/content.h"
#include "common/model/creature.h"

// Zero until a creature is first traded; until then, its owner is the one who caught it.
typedef struct TradeHistory {
    char caught_by[NAME_SIZE];
    int times_traded;
} TradeHistory;

// Most creatures have no nickname and were never traded, so those parts are allocated only when needed.
typedef struct CollectionEntry {
    Creature creature;
    TradeHistory *history; // NULL while it is zero
    char *folded_nickname; // or NULL; kept because folding every name would be most of a query's time
} CollectionEntry;

typedef struct Collection {
    CollectionEntry *entries; // in ascending order of id
    int count;
    int capacity;
} Collection;

typedef enum Order {
    ORDER_OLDEST,
    ORDER_CP,
    ORDER_HP,
    ORDER_SPEED,
    ORDER_ATTACK,
    ORDER_DEFENSE,
    ORDER_NAME,
    ORDER_NEWEST,
    ORDER_MOONLIT,
    ORDER_COUNT
} Order;
extern const Words order_words;

typedef struct Query {
    bool has_type;
    bool has_weak_to;
    bool has_gender;
    Type type;
    Type weak_to;
    Gender gender;
    bool ignores_nicknames; // in the search and the order
    const char *search;     // NULL or text that the name contains
    Order order;            // ties go to the lower id
    int offset;
    int limit;
} Query;

typedef struct QueryResult {
    int total; // that match, on all pages
    int count; // on this page
} QueryResult;

bool collection_is_full(const Collection *collection);
Creature *collection_find(const Collection *collection, CreatureId id);

// For a creature that is in the collection.
const TradeHistory *collection_history(const Collection *collection, CreatureId id);
void collection_set_history(Collection *collection, CreatureId id, const TradeHistory *history);

// Adds a copy, or replaces the creature with its id and keeps its history. A change of nickname must go through here.
Creature *collection_put(Collection *collection, const Creature *creature);
void collection_remove(Collection *collection, CreatureId id);
void collection_free(Collection *collection);

// `page` has room for query->limit creatures.
QueryResult collection_query(const Collection *collection, const Content *content, const Query *query,
                             const Creature *page[]);
