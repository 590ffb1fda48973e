// Fights of every kind, with their clocks.
#include "server/fights/clocks.h"
#include "server/fights/fights.h"
#include "server/fights/moving.h"
#include "server/fights/records.h"
#include "server/fights/state.h"
#include "server/runtime/call.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/metrics.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/players.h"
#include "server/trainers/records.h"
#include "server/trainers/trainers.h"

static FightId fight_id_in(const PlayerRows *rows) {
    const Trainer *trainer = rows ? player_row(rows, &trainer_of_player) : NULL;
    return trainer ? trainer->fight : 0;
}

enum { NO_SEAT = -1 };

static SeatId seat_of(const Fight *fight, PlayerId id) {
    SeatId seat = fight->seat_count - 1;
    while (seat > NO_SEAT && fight->seats[seat].player != id) {
        seat--;
    }
    return seat;
}

_Static_assert((int)SEATS_MAX <= (int)GROUP_MAX, "a fight's players are loaded as one group");

static void forget_owner(Fight *fight, SeatId seat) {
    fight->seats[seat].departed = 0;
    text_copy(fight->seats[seat].name, NAME_SIZE, UNNAMED_PLAYER);
    fight_drop_nicknames(fight, seat);
}

// No index leads from a player to the fights that they have left, so their name is taken out as each is read.
static const Fight *without_deleted(StoreReader *reader, const Fight *stored) {
    Fight *fight = arena_copy(&reader->job->arena, stored, 1, sizeof *stored);
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        if (fight->seats[seat].departed != 0 && !load_player_exists(reader, fight->seats[seat].departed)) {
            forget_owner(fight, seat);
        }
    }
    return fight;
}

// A fight that damage keeps from going on is left out, and the player comes alone.
static void load_group(StoreReader *reader, Load *load) {
    static const RecordQuery by_id = {&Fight_record, "id = ?1", NULL};
    PlayerId id = load->players[0]->account.id;
    FightId fight_id = fight_id_in(load->players[0]);
    if (fight_id == 0) {
        return;
    }
    const Fight *fight = reader_one(reader, &by_id, (Bindings){.number = fight_id});
    if (!fight || seat_of(fight, id) == NO_SEAT) {
        load_note_damage(reader, id, false, "is in a fight that is missing");
        return;
    }
    int count = load->player_count;
    for (const Seat *seat = fight->seats; seat < fight->seats + fight->seat_count; seat++) {
        if (seat->player == 0 || seat->player == id) {
            continue;
        }
        load->players[count] = load_player(reader, seat->player);
        if (fight_id_in(load->players[count++]) != fight_id) {
            load_note_damage(reader, id, false, "is fighting a player who is missing");
            return;
        }
    }
    load->player_count = count;
    load->shared = RECORD_OF(Fight, without_deleted(reader, fight));
}

static void drop_fight(Runtime *runtime, const Load *load, Player *const players[]) {
    FightId id = trainer_of(players[0])->fight;
    commits_remove(runtime, &TimedFight_record, id);
    if (load->shared.value) { // a damaged one is kept, as any damage is
        commits_remove(runtime, &Fight_record, id);
    }
    for (int i = 0; i < load->player_count; i++) {
        trainer_of(players[i])->fight = 0;
        trainers_save(runtime, players[i]);
    }
}

static void adopt_group(Runtime *runtime, const Load *load, Player *const players[]) {
    if (trainer_of(players[0])->fight == 0) {
        return;
    }
    const Fight *stored = load->shared.value;
    Fight fight = stored ? *stored : (Fight){0};
    if (!stored || !fight_reconcile(&fight, runtime->content)) {
        drop_fight(runtime, load, players);
        return;
    }
    LiveFight *live = live_fight_create(runtime, &fight);
    int seated = 0;
    do {
        Player *player = players[seated];
        live_fight_seat(live, seat_of(&fight, player->account.id), player);
    } while (++seated < load->player_count);
    if (fight.match.is_between_players && !fight_is_over(&fight)) {
        clocks_resume(runtime, live);
    }
}

static void release(Player *player) {
    LiveFight *live = live_fight_of(player);
    if (live) {
        live->players[player_seat(player)] = NULL;
        if (!live_fight_first_player(live)) {
            live_fight_free(live);
        }
    }
}

static void stop(Runtime *runtime) {
    pool_free(&fights_of(runtime)->live);
}

static void check_call(Call *call) {
    Access access = call->method->access;
    if (access == ACCESS_IDLE && player_is_fighting(call->player)) {
        call_refuse(call, ERROR_IN_FIGHT, "Finish your fight first.");
    } else if (access == ACCESS_FIGHTING && !live_fight_of(call->player)) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no fight.");
    }
}

static void tell_missed_end(Runtime *runtime, Player *player) {
    MatchSeat *seat = live_fight_of(player) ? &live_fight_of(player)->fight.match.seats[player_seat(player)] : NULL;
    if (seat && seat->has_missed_end) {
        seat->has_missed_end = false;
        live_fight_save(runtime, live_fight_of(player));
        fights_send_view(runtime, player, NULL);
    }
}

static void login(Runtime *runtime, Player *player) {
    if (player_is_fighting(player)) {
        fights_welcome_back(runtime, player);
    }
    tell_missed_end(runtime, player);
}

// A player who has left a fight that goes on is still named in it.
static void name_changed(Runtime *runtime, const NameChanged *change) {
    for (const Player *player = players_first(runtime); player; player = players_next(player)) {
        LiveFight *live = live_fight_of(player);
        for (SeatId seat = 0; live && seat < live->fight.seat_count; seat++) {
            Seat *named = &live->fight.seats[seat];
            if (change->is_deleted && named->departed == change->player) {
                forget_owner(&live->fight, seat);
                live_fight_save(runtime, live);
            } else if (named->player == change->player ||
                       (named->departed == change->player && text_equal(named->name, change->old_name))) {
                text_copy(named->name, NAME_SIZE, change->name);
                live_fight_save(runtime, live);
            }
        }
    }
}

static void run_timers(Runtime *runtime) {
    clocks_expire(runtime);
    fights_seek_unattended(runtime);
}

static void describe_metrics(const Runtime *runtime, Buffer *text) {
    metrics_add(text, "live_fights", "Unfinished fights of players who are online.", fights_count_live(runtime));
    metrics_add(text, "fights_started_total", "Fights ever begun.", ids_count(runtime, ID_FIGHT));
}

const Feature fights_feature = {
    .state_size = sizeof(Fights),
    .player_size = sizeof(FightPart),
    .start = fights_load_timed,
    .stop = stop,
    .load_group = load_group,
    .adopt_group = adopt_group,
    .release = release,
    .check_call = check_call,
    .login = login,
    .logout = clocks_note_presence,
    .account_deleted = live_fight_leave,
    .name_changed = name_changed,
    .add_companions = fights_add_companions,
    .before_move = fights_prepare_move,
    .arrival_missed = clocks_note_presence,
    .run_timers = run_timers,
    .deadline = clocks_due_ms,
    .paused = clocks_excuse_pause,
    .storage_changed = clocks_note_storage,
    .describe_metrics = describe_metrics,
};
