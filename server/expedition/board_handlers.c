// Reading the boards, and watching the runs on them.
#include "common/base/memory.h"
#include "proto/content_views.h"
#include "proto/expedition_views.h"
#include "server/expedition/boards.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/watching/stored_turns.h"

_Static_assert(LISTED_MAX == 100, "the queries spell it out");
#define BEST_FIRST "score DESC, ended_s, id LIMIT 100"

static const RecordQuery SCORE_OF_PLAYER = {&DayScore_record, "player = ?1 AND day = ?4", NULL};

static bool read_day(Call *call, const char *typed, int *day) {
    Seed date = {""};
    *day = day_of_time(call->runtime->now.wall_s);
    text_copy(date.text, sizeof date.text, typed ? typed : "");
    if (typed && !seed_names_day(&date, day)) {
        call_refuse_field(call, "day", &(Problem){"A day is written as 2027-03-14."});
    }
    return !call->is_refused;
}

static const char *read_name(StoreReader *reader, PlayerId id) {
    const Account *account = reader_one(reader, &account_by_id, (Bindings){.number = id});
    return account ? account->name : UNNAMED_PLAYER;
}

static const void *read_day_board(StoreReader *reader) {
    static const RecordQuery best = {&DayScore_record, "day = ?1", BEST_FIRST};
    Rows rows = reader_all(reader, &best, reader->job->bindings);
    ExpeditionLeader *leaders = ARENA_ARRAY(&reader->job->arena, ExpeditionLeader, rows.count);
    for (int i = 0; i < rows.count; i++) {
        const DayScore *row = (const DayScore *)rows.items + i;
        leaders[i] = (ExpeditionLeader){.name = read_name(reader, row->player),
                                        .score = row->score,
                                        .stage = row->outing.run.stage,
                                        .has_result = true,
                                        .result = row->outing.run.result};
    }
    return arena_copy(&reader->job->arena, &(Rows){leaders, rows.count}, 1, sizeof rows);
}

static const void *read_week_board(StoreReader *reader) {
    static const RecordQuery best = {&WeekScore_record, "day = ?1", BEST_FIRST};
    Rows rows = reader_all(reader, &best, reader->job->bindings);
    ExpeditionLeader *leaders = ARENA_ARRAY(&reader->job->arena, ExpeditionLeader, rows.count);
    for (int i = 0; i < rows.count; i++) {
        const WeekScore *row = (const WeekScore *)rows.items + i;
        leaders[i] = (ExpeditionLeader){.name = read_name(reader, row->player), .score = row->score, .days = row->days};
    }
    return arena_copy(&reader->job->arena, &(Rows){leaders, rows.count}, 1, sizeof rows);
}

void handle_expedition_board(Call *call, const ExpeditionBoardQuery *params, ExpeditionBoard *result) {
    int day = 0;
    if (!read_day(call, params->day, &day)) {
        return;
    }
    day = params->week ? day_starting_week(day) : day;
    const Rows *rows = need_findings(call, params->week ? read_week_board : read_day_board, (Bindings){.number = day});
    if (rows) {
        *result = (ExpeditionBoard){date_text(&call->runtime->scratch, day), rows->items, rows->count};
    }
}

// Whose run it is, if the caller may watch it; or NULL.
static const Player *find_runner(Call *call, const FinishedRun *params, int *day) {
    if (!read_day(call, params->day, day) || !boards_check_day_is_open(call, *day)) {
        return NULL;
    }
    const Player *runner = trainers_look_at(call, "name", params->name);
    if (runner && runner != call->player && trainer_of(runner)->keeps_private) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s keeps their fights private.", runner->account.name);
        return NULL;
    }
    return runner;
}

void handle_expedition_watch(Call *call, const FinishedRun *params, ExpeditionView *result) {
    Arena *arena = &call->runtime->scratch;
    int day = 0;
    const Player *runner = find_runner(call, params, &day);
    Rows rows;
    if (!runner ||
        !need_rows(call, &SCORE_OF_PLAYER, (Bindings){.number = runner->account.id, .other_number = day}, &rows)) {
        return;
    }
    if (rows.count == 0) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has no finished run of that day.", runner->account.name);
        return;
    }
    Expedition *run = arena_copy(arena, &((const DayScore *)rows.items)->outing.run, 1, sizeof *run);
    expedition_reconcile(run, call->runtime->content);
    *result = view_expedition(call->runtime->content, arena, run);
    result->day = date_text(arena, day);
    result->scored = true;
    result->wayfarers = arena_copy(arena, &(WayfarerView){.name = runner->account.name}, 1, sizeof(WayfarerView));
    result->wayfarers_count = 1;
}

typedef struct StoredFight {
    FightView *turns;
    int count; // 0 if any is missing or damaged
    int64_t ended_s;
} StoredFight;

// Bindings have room for two numbers, so the second holds both the day and the visit.
static const void *read_fight(StoreReader *reader) {
    static const RecordQuery of_fight = {&RunTurn_record, "player = ?1 AND fight = ?4", "turn"};
    Bindings asked = reader->job->bindings;
    StoredFight *fight = ARENA_ARRAY(&reader->job->arena, StoredFight, 1);
    const DayScore *score = reader_one(
        reader, &SCORE_OF_PLAYER, (Bindings){.number = asked.number, .other_number = asked.other_number / LAP_STAGES});
    if (!score) {
        return fight;
    }
    asked.other_number = score->outing.fights[asked.other_number % LAP_STAGES];
    Rows rows = reader_all(reader, &of_fight, asked);
    const RunTurn *turns = rows.items;
    Unpacker unpacker = {0};
    bool is_whole = rows.count > 0 && turns[0].turn == 1;
    fight->turns = ARENA_ARRAY(&reader->job->arena, FightView, rows.count);
    for (int i = 0; is_whole && i < rows.count; i++) {
        is_whole = stored_unpack(reader, &unpacker, turns[i].view, SLOT_OF(FightView, &fight->turns[i]));
    }
    unpacker_free(&unpacker);
    fight->count = is_whole ? rows.count : 0;
    fight->ended_s = score->ended_s;
    return fight;
}

static void add_to_cast(Runtime *runtime, const HappeningView *happening, Likeness cast[static CAST_MAX], int *count) {
    const Species *species = content_species(runtime->content, happening->species);
    const Figure *figure = happening->figure ? content_figure(runtime->content, happening->figure) : NULL;
    bool is_wanted = *count < CAST_MAX && (species || figure);
    for (int i = 0; is_wanted && i < *count; i++) {
        is_wanted =
            species ? cast[i].species != species->number : !cast[i].key || !text_equal(cast[i].key, happening->figure);
    }
    if (is_wanted && species) {
        cast[(*count)++] = (Likeness){.species = species->number,
                                      .types = species->types,
                                      .types_count = species->type_count,
                                      .figure = figure_to_view(species->figure, &runtime->scratch)};
    } else if (is_wanted) {
        cast[(*count)++] = (Likeness){.key = happening->figure, .figure = figure_to_view(figure, &runtime->scratch)};
    }
}

void handle_expedition_replay(Call *call, const FinishedRun *params, Replay *result) {
    Runtime *runtime = call->runtime;
    int day = 0;
    if (params->stage == 0) {
        call_refuse_field(call, "stage", &(Problem){"Say which stage's fight."});
        return;
    }
    const Player *runner = find_runner(call, params, &day);
    Bindings asked = {.number = runner ? runner->account.id : 0,
                      .other_number = (int64_t)day * LAP_STAGES + params->stage - 1};
    const StoredFight *fight = runner ? need_findings(call, read_fight, asked) : NULL;
    if (!fight) {
        return;
    }
    if (fight->count == 0) {
        call_refuse(call, ERROR_NOT_FOUND, "There was no fight at that stage, or it is no longer kept.");
        return;
    }
    Likeness *cast = ARENA_ARRAY(&runtime->scratch, Likeness, CAST_MAX);
    const FightView *last = &fight->turns[fight->count - 1];
    *result = (Replay){.lanternwild_replay = REPLAY_FORMAT,
                       .match = {.id = last->id,
                                 .kind = fight_kind_is_in_person(last->kind) ? MATCH_DUEL : MATCH_BATTLE,
                                 .first = runner->account.name,
                                 .second = last->foe.trainer ? last->foe.trainer : last->foe.name,
                                 .turn = last->turn,
                                 .has_result = last->has_result,
                                 .result = last->result,
                                 .ended_s = fight->ended_s},
                       .cast = cast,
                       .turns = fight->turns,
                       .turns_count = fight->count};
    for (FightView *turn = fight->turns; turn <= last; turn++) {
        stored_use_present_name(&runtime->scratch, turn, SIDE_YOU, runner->account.name);
        for (int i = 0; i < turn->events_count; i++) {
            add_to_cast(runtime, &turn->events[i], cast, &result->cast_count);
        }
    }
}
