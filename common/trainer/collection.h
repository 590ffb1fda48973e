// All the creatures that one trainer owns, party and lodge alike, and the queries over them. A zeroed Collection is
// empty. It owns its creatures; a pointer to one is valid until the next add or remove.
#pragma once

#include "common/content/content.h"
#include "common/model/creature.h"

// Zero until a creature is first traded, since until then its owner is who caught it.
typedef struct Origin {
    char caught_by[NAME_SIZE];
    int times_traded;
} Origin;

// Most creatures have neither a nickname nor an origin, and a crowd's memory is better for not making room for them.
typedef struct Holding {
    Creature creature;
    Origin *origin;        // NULL while it is zero
    char *folded_nickname; // or NULL; kept because folding every name would be most of a query's time
} Holding;

typedef struct Collection {
    Holding *holdings; // in ascending order of id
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
    const char *search; // NULL or text that the name contains
    Order order;        // ties go to the lower id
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
const Origin *collection_origin(const Collection *collection, CreatureId id);
void collection_set_origin(Collection *collection, CreatureId id, const Origin *origin);

// Adds a copy, or replaces the creature with its id and keeps its origin. A change of nickname must go through here.
Creature *collection_put(Collection *collection, const Creature *creature);
void collection_remove(Collection *collection, CreatureId id);
void collection_free(Collection *collection);

// `page` has room for query->limit creatures.
QueryResult collection_query(const Collection *collection, const Content *content, const Query *query,
                             const Creature *page[]);
