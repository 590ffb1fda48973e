#include "client/sim/simulator.h"

#include "client/offline/lookups.h"
#include "client/offline/order.h"
#include "client/sim/conversation.h"
#include "client/sim/recording.h"
#include "client/sim/report.h"
#include "common/base/memory.h"
#include "common/fight/doubles.h"
#include "proto/json_line.h"
#include "proto/net/files.h"

#include <poll.h>
#include <unistd.h>

enum { COPIES_MAX = 4096, UNSENT_BYTES_MAX = 64 * 1024 };

// All that a copy keeps.
typedef struct FightState {
    LocalFight local;
    Recording recording;
    bool sends_updates;
} FightState;

typedef struct Simulator {
    Conversation talk;
    bool has_fight;
    FightState now;
    FightState *copies[COPIES_MAX]; // by number, less one
} Simulator;

static void state_copy(FightState *copy, const FightState *original) {
    local_fight_copy(&copy->local, &original->local);
    recording_copy(&copy->recording, &original->recording);
    copy->sends_updates = original->sends_updates;
}

static void forget(FightState **copy) {
    if (*copy) {
        recording_free(&(*copy)->recording);
        free(*copy);
        *copy = NULL;
    }
}

// With one seat to drive, a view is exactly a server's.
static bool drives_several(const Simulator *sim) {
    int count = 0;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        count += local_fight_is_driven(&sim->now.local, seat);
    }
    return count > 1;
}

// Once the fight is over, it is the first seat.
static SeatId next_seat(const Simulator *sim) {
    SeatId seat = fight_next_to_choose(&sim->now.local.fight);
    return seat == SEAT_NONE ? 0 : seat;
}

static bool needs_fight(Simulator *sim) {
    return sim->has_fight || REFUSE(&sim->talk.failure, NOT_FOUND, "There is no fight yet. Call sim.start first.");
}

static bool find_seat(Simulator *sim, bool is_given, SeatId *seat) {
    if (!needs_fight(sim)) {
        return false;
    }
    *seat = is_given ? *seat : next_seat(sim);
    return local_fight_is_driven(&sim->now.local, *seat) ||
           REFUSE(&sim->talk.failure, BAD_PARAMS, "'seat' %d is not one that you play in this fight.", *seat);
}

static bool give_view(Simulator *sim, SeatId seat) {
    conversation_give_view(&sim->talk, &sim->now.local, seat, drives_several(sim));
    return true;
}

static void send_update(Simulator *sim, SeatId seat, const Happenings *happenings) {
    if (sim->now.sends_updates && local_fight_is_driven(&sim->now.local, seat)) {
        conversation_send_update(&sim->talk, &sim->now.local, seat, happenings, drives_several(sim));
    }
}

static void on_step(void *context, const LocalFight *local) {
    Simulator *sim = context;
    recording_add(&sim->now.recording, sim->talk.content, local, &sim->talk.arena);
    for (SeatId seat = 0; seat < local->fight.seat_count; seat++) {
        send_update(sim, seat, &local->latest);
    }
}

// As on a server, a choice that settles nothing is shown to a team that has several out.
static bool play(Simulator *sim, SeatId seat, Choice choice) {
    const Fight *fight = &sim->now.local.fight;
    int turn = fight->turn;
    Refusal refusal =
        local_fight_choose(&sim->now.local, sim->talk.content, seat, choice, &(StepWatcher){on_step, sim});
    bool tells_team =
        refusal == REFUSAL_NONE && fight->turn == turn && (fight_is_double(fight) || fight_is_group_hollow(fight));
    for (SeatId ally = 0; tells_team && ally < fight->seat_count; ally++) {
        if (fight_are_allies(fight, seat, ally)) {
            send_update(sim, ally, NULL);
        }
    }
    return conversation_accept(&sim->talk, refusal);
}

// The params of any of the simulator's own methods.
typedef union SimParams {
    FightOrder order;
    SeatRef seat;
    SeatChoice choice;
    AdviceQuery advice;
    CopyRef copy;
    ReplayPath replay;
} SimParams;

static bool handle_start(Simulator *sim, SimParams *params) {
    if (!order_seat_fight(&params->order, sim->talk.content, &sim->now.local, &sim->talk.failure)) {
        return false;
    }
    sim->has_fight = true;
    sim->now.sends_updates = params->order.updates;
    recording_clear(&sim->now.recording);
    local_fight_begin(&sim->now.local, sim->talk.content, &(StepWatcher){on_step, sim});
    return give_view(sim, next_seat(sim));
}

static bool handle_get(Simulator *sim, SimParams *params) {
    return find_seat(sim, params->seat.has_seat, &params->seat.seat) && give_view(sim, params->seat.seat);
}

static bool handle_choose(Simulator *sim, SimParams *params) {
    SeatChoice *given = &params->choice;
    Choice choice;
    return find_seat(sim, given->has_seat, &given->seat) &&
           conversation_complete_choice(&sim->talk, &given->choice, &sim->now.local.fight, given->seat, &choice) &&
           play(sim, given->seat, choice) && give_view(sim, next_seat(sim));
}

static bool handle_advise(Simulator *sim, SimParams *params) {
    AdviceQuery *query = &params->advice;
    LocalFight *local = &sim->now.local;
    Controller controller = CONTROLLER_PLAYER;
    if (!find_seat(sim, query->has_seat, &query->seat) ||
        !opponent_read(words_at(&opponent_words, (int)query->opponent), &controller, &sim->talk.failure)) {
        return false;
    }
    Choices choices = fight_choices(&local->fight, sim->talk.content, query->seat, &local->pack);
    int index =
        choices.count > 0 ? local_fight_advise(local, sim->talk.content, query->seat, controller, &choices) : -1;
    if (index < 0) {
        return conversation_accept(&sim->talk, fight_is_over(&local->fight) ? REFUSAL_OVER : REFUSAL_WAITING);
    }
    SeatChoice advice = {.choice = choice_to_view(choices.list[index]), .has_seat = true, .seat = query->seat};
    json_append_as_sent(&sim->talk.result, MESSAGE_OF(SeatChoice, &advice));
    return true;
}

static bool handle_copy(Simulator *sim, SimParams *params) {
    (void)params;
    if (!needs_fight(sim)) {
        return false;
    }
    int index = 0;
    while (index < COPIES_MAX && sim->copies[index]) {
        index++;
    }
    if (index == COPIES_MAX) {
        return REFUSE(&sim->talk.failure, NOT_ALLOWED, "There are %d copies already. Call sim.forget.", COPIES_MAX);
    }
    sim->copies[index] = NEW(FightState);
    state_copy(sim->copies[index], &sim->now);
    json_append_as_sent(&sim->talk.result, MESSAGE_OF(CopyRef, &(CopyRef){.copy = index + 1}));
    return true;
}

static bool check_copy(Simulator *sim, int number) {
    return (number >= 1 && number <= COPIES_MAX && sim->copies[number - 1]) ||
           REFUSE(&sim->talk.failure, NOT_FOUND, "There is no copy %d.", number);
}

static bool handle_restore(Simulator *sim, SimParams *params) {
    if (!check_copy(sim, params->copy.copy)) {
        return false;
    }
    state_copy(&sim->now, sim->copies[params->copy.copy - 1]);
    if (params->copy.has_seed) {
        *fight_rng(&sim->now.local.fight) = rng_from_seed((uint64_t)params->copy.seed);
    }
    return give_view(sim, next_seat(sim));
}

static bool handle_forget(Simulator *sim, SimParams *params) {
    if (!check_copy(sim, params->copy.copy)) {
        return false;
    }
    forget(&sim->copies[params->copy.copy - 1]);
    return true;
}

static bool handle_replay(Simulator *sim, SimParams *params) {
    Failure *failure = &sim->talk.failure;
    failure->code = errors[ERROR_NOT_ALLOWED].code;
    return needs_fight(sim) && recording_write(&sim->now.recording, sim->talk.content, &sim->now.local.fight,
                                               params->replay.path, &failure->problem);
}

static const struct {
    const char *name;
    const MessageType *(*params)(void);
    bool (*handle)(Simulator *sim, SimParams *params);
} own_methods[] = {
    {"sim.choose", SeatChoice_type, handle_choose},  {"sim.start", FightOrder_type, handle_start},
    {"sim.advise", AdviceQuery_type, handle_advise}, {"sim.copy", Empty_type, handle_copy},
    {"sim.restore", CopyRef_type, handle_restore},   {"sim.forget", CopyRef_type, handle_forget},
    {"sim.replay", ReplayPath_type, handle_replay},  {"battle.get", SeatRef_type, handle_get},
};

// battle.choose and battle.forfeit, for a program that was written for a server.
static bool handle_as_server(Simulator *sim, MethodId method, json_t *params) {
    SeatRef given;
    Choice choice;
    return conversation_params(&sim->talk, params, SLOT_OF(SeatRef, &given), KEYS_IGNORED) &&
           find_seat(sim, given.has_seat, &given.seat) &&
           conversation_read_choice(&sim->talk, method, params, &sim->now.local.fight, given.seat, &choice) &&
           play(sim, given.seat, choice);
}

static bool handle(void *context, Bytes method, json_t *params) {
    Simulator *sim = context;
    for (int i = 0; i < COUNT_OF(own_methods); i++) {
        const char *name = own_methods[i].name;
        if (strlen(name) == method.length && memcmp(name, method.data, method.length) == 0) {
            SimParams read;
            return conversation_params(&sim->talk, params, (MessageSlot){own_methods[i].params(), &read},
                                       KEYS_REFUSED) &&
                   own_methods[i].handle(sim, &read);
        }
    }
    const Method *found = method_find(method);
    if (found && (found->id == METHOD_battle_choose || found->id == METHOD_battle_forfeit)) {
        return handle_as_server(sim, found->id, params);
    }
    return lookup_answer(sim->talk.content, method, params, &sim->talk.result, &sim->talk.failure);
}

// Answers wait only while more calls are at hand, so that many share one write.
static bool send_output(Conversation *talk, Problem *problem) {
    if (line_reader_has_line(&talk->lines) && talk->output.length < UNSENT_BYTES_MAX) {
        return true;
    }
    int error = file_write_all(STDOUT_FILENO, buffer_bytes(&talk->output));
    talk->output.length = 0;
    return error == 0 || FAIL(problem, "Cannot write to standard output: %s.", strerror(error));
}

static bool converse(Simulator *sim, Problem *problem) {
    Conversation *talk = &sim->talk;
    while (send_output(talk, problem)) {
        Bytes line;
        LineState state = line_reader_next(&talk->lines, &line);
        if (state == LINE_NONE_LEFT) {
            return talk->lines.error == 0 ||
                   FAIL(problem, "Cannot read standard input: %s.", strerror(talk->lines.error));
        }
        if (state == LINE_AWAITED) {
            (void)poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
        } else {
            conversation_answer(talk, state, line, handle, sim);
        }
    }
    return false;
}

bool simulator_run(const Content *content, Problem *problem) {
    Simulator *sim = NEW(Simulator);
    sim->talk = (Conversation){.content = content, .lines.fd = STDIN_FILENO};
    if (isatty(STDIN_FILENO)) {
        report_line(
            "Type a call, such as {\"method\":\"sim.start\",\"params\":{\"seed\":1}}. Ctrl-D ends; see also --help.");
    }
    bool has_ended_well = converse(sim, problem);
    for (int i = 0; i < COPIES_MAX; i++) {
        forget(&sim->copies[i]);
    }
    recording_free(&sim->now.recording);
    conversation_free(&sim->talk);
    free(sim);
    return has_ended_well;
}
