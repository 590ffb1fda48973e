// Expands messages.def with the includer's macros, then removes them. It has no include guard on purpose.

// Shorthands for types that many fields share.
#define COUNT INT(0, INT32_MAX)
#define VALUE INT(0, VALUE_MAX)
#define LIFE INT(-1, VALUE_MAX)
#define LEVEL INT(1, LEVEL_MAX)
#define SPECIES INT(1, SPECIES_NUMBER_MAX)
#define SLOT INT(0, PARTY_MAX - 1)
#define PLACE INT(0, PLACES_MAX)
#define X INT(0, MAP_WIDTH_MAX - 1)
#define Y INT(0, MAP_HEIGHT_MAX - 1)
#define RGB INT(0, RGB_MAX)
#define NAME TEXT(NAME_SIZE - 1)
#define KEY TEXT(KEY_SIZE - 1)
#define TYPED TEXT(TYPED_BYTES_MAX)
#define SENTENCE TEXT(SENTENCE_BYTES_MAX)
#define TYPE WORD(Type, type_words)
#define STATUS WORD(Status, status_words)
#define GENDER WORD(Gender, gender_words)
#define LANTERN WORD(Lantern, lantern_words)
#define ITEM WORD(Item, item_words)

#include "proto/messages.def"

#undef COUNT
#undef VALUE
#undef LIFE
#undef LEVEL
#undef SPECIES
#undef SLOT
#undef PLACE
#undef X
#undef Y
#undef RGB
#undef NAME
#undef KEY
#undef TYPED
#undef SENTENCE
#undef TYPE
#undef STATUS
#undef GENDER
#undef LANTERN
#undef ITEM
#undef BOOL
#undef INT
#undef ID
#undef TENTHS
#undef WORD
#undef TEXT
#undef MAP
#undef TUPLE
#undef FLAG_REQUIRED
#undef FLAG_OPTIONAL
#undef FLAG_FLAGGED
#undef MESSAGE
#undef FIELD
#undef LIST
#undef END_MESSAGE
