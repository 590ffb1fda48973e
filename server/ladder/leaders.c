#include "server/ladder/leaders.h"

#include "server/trainers/standings.h"

static const void *read_leaders(StoreReader *reader, const RecordQuery *query, int64_t number) {
    Arena *arena = &reader->job->arena;
    Rows rows = reader_all(reader, query, (Bindings){.number = number});
    const Standings *standings = rows.items;
    Leader *leaders = ARENA_ARRAY(arena, Leader, rows.count);
    for (int i = 0; i < rows.count; i++) {
        const Account *account = reader_one(reader, &account_by_id, (Bindings){.number = standings[i].id});
        leaders[i].standings = standings[i];
        text_copy(leaders[i].name, NAME_SIZE, account ? account->name : "");
    }
    return arena_copy(arena, &(Rows){leaders, rows.count}, 1, sizeof(Rows));
}

const void *leaders_read_board(StoreReader *reader) {
    static const RecordQuery boards[BOARD_COUNT] = {
        {&Standings_record, "battle_won + battle_lost > 0", "battle_merit DESC, battle_rating_milli DESC, id LIMIT ?1"},
        {&Standings_record, "duel_won + duel_lost > 0", "duel_merit DESC, duel_rating_milli DESC, id LIMIT ?1"},
        {&Standings_record, "caught > 0", "caught DESC, id LIMIT ?1"},
    };
    return read_leaders(reader, &boards[reader->job->bindings.number], LISTED_MAX);
}

const void *leaders_read_sample(StoreReader *reader) {
    _Static_assert(SAMPLE_SIZE == 16, "the query spells it out");
    static const RecordQuery sample = {&Standings_record, "id >= ?1", "id LIMIT 16"};
    return read_leaders(reader, &sample, reader->job->bindings.number);
}
