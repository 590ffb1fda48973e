// lw_rules and lw_fight: the content, and local fights.
#include "client/library/errors.h"
#include "client/library/value.h"
#include "client/offline/lookups.h"
#include "client/offline/order.h"
#include "common/base/memory.h"
#include "proto/fight_views.h"
#include "proto/folder/content_folder.h"
#include "proto/json_line.h"

#include <stdatomic.h>

struct lw_rules {
    Content *content;
    atomic_long holders; // the caller, and each fight
};

struct lw_fight {
    lw_rules *rules;
    SeatId listed_seat; // whose choices are in `listed`, or SEAT_NONE
    Choices listed;
    LocalFight local;
};

lw_rules *lw_rules_load(const char *content_folder, lw_error *error) {
    Problem problem;
    Content *content = content_read(content_folder, NULL, &problem);
    if (!content) {
        error_set(error, "bad_content", "%s", problem.text);
        return NULL;
    }
    lw_rules *rules = NEW(lw_rules);
    rules->content = content;
    atomic_init(&rules->holders, 1);
    return rules;
}

void lw_rules_free(lw_rules *rules) {
    if (rules && atomic_fetch_sub(&rules->holders, 1) == 1) {
        content_free(rules->content);
        free(rules);
    }
}

lw_value *lw_rules_call(lw_rules *rules, const char *method, const char *params, lw_error *error) {
    if (!error_unless_given(error, rules, "rules' handle") || !error_unless_given(error, method, "method")) {
        return NULL;
    }
    Failure failure;
    Buffer result = {0};
    json_t *parsed = params_parse(params, &failure);
    bool is_answered = (parsed && lookup_answer(rules->content, bytes_of_text(method), parsed, &result, &failure)) ||
                       error_take(error, &failure);
    json_decref(parsed);
    return is_answered ? value_of_text(result) : NULL;
}

// Most of a fight is room for happenings, so it is not zeroed.
static lw_fight *allocate_fight(lw_rules *rules) {
    lw_fight *fight = memory_resize(NULL, 1, sizeof *fight);
    atomic_fetch_add(&rules->holders, 1);
    fight->rules = rules;
    fight->listed_seat = SEAT_NONE;
    return fight;
}

static bool seat_fight(lw_fight *fight, const char *params, Failure *failure) {
    FightOrder order;
    Arena arena = {0};
    json_t *parsed = params_parse(params, failure);
    bool is_seated = parsed && params_read(parsed, SLOT_OF(FightOrder, &order), KEYS_REFUSED, &arena, failure) &&
                     order_seat_fight(&order, fight->rules->content, &fight->local, failure);
    json_decref(parsed);
    arena_free(&arena);
    return is_seated;
}

lw_fight *lw_fight_start(lw_rules *rules, const char *params, lw_error *error) {
    if (!error_unless_given(error, rules, "rules' handle")) {
        return NULL;
    }
    Failure failure;
    lw_fight *fight = allocate_fight(rules);
    if (!seat_fight(fight, params, &failure)) {
        error_take(error, &failure);
        lw_fight_free(fight);
        return NULL;
    }
    local_fight_begin(&fight->local, rules->content, NULL);
    return fight;
}

void lw_fight_free(lw_fight *fight) {
    if (fight) {
        lw_rules_free(fight->rules);
        free(fight);
    }
}

lw_fight *lw_fight_copy(const lw_fight *fight, lw_error *error) {
    if (!error_unless_given(error, fight, "fight")) {
        return NULL;
    }
    lw_fight *copy = allocate_fight(fight->rules);
    local_fight_copy(&copy->local, &fight->local);
    return copy;
}

void lw_fight_reseed(lw_fight *fight, int64_t seed) {
    if (fight) {
        *fight_rng(&fight->local.fight) = rng_from_seed((uint64_t)seed);
    }
}

int lw_fight_next_seat(const lw_fight *fight) {
    return fight ? fight_next_to_choose(&fight->local.fight) : SEAT_NONE;
}

static bool check_seat(const lw_fight *fight, int seat, lw_error *error) {
    return error_unless_given(error, fight, "fight") &&
           (local_fight_is_driven(&fight->local, seat) ||
            error_set(error, BAD_ARGUMENT, "Seat %d is not one that you play in this fight.", seat));
}

// For a seat that has been checked. A program lists, looks and then chooses, so the list is kept until it chooses.
static const Choices *choices_of(lw_fight *fight, SeatId seat) {
    if (fight->listed_seat != seat) {
        fight_list_choices(&fight->local.fight, fight->rules->content, seat, &fight->local.pack, &fight->listed);
        fight->listed_seat = seat;
    }
    return &fight->listed;
}

static bool check_turn(lw_fight *fight, int seat, lw_error *error) {
    if (!check_seat(fight, seat, error)) {
        return false;
    }
    return choices_of(fight, seat)->count > 0 ||
           error_set(error, errors[ERROR_ILLEGAL_CHOICE].code, "%s",
                     refusal_text(fight_is_over(&fight->local.fight) ? REFUSAL_OVER : REFUSAL_WAITING));
}

static const Choice *find_choice(lw_fight *fight, int seat, int choice, lw_error *error) {
    if (!check_turn(fight, seat, error)) {
        return NULL;
    }
    const Choices *choices = choices_of(fight, seat);
    if (choice < 0 || choice >= choices->count) {
        error_set(error, errors[ERROR_ILLEGAL_CHOICE].code, "There is no choice %d: they run from 0 to %d.", choice,
                  choices->count - 1);
        return NULL;
    }
    return &choices->list[choice];
}

int lw_fight_choices(lw_fight *fight, int seat) {
    return check_seat(fight, seat, NULL) ? choices_of(fight, seat)->count : 0;
}

const char *lw_fight_action(lw_fight *fight, int seat, int choice) {
    const Choice *found = find_choice(fight, seat, choice, NULL);
    return found ? words_at(&action_words, (int)found->action) : NULL;
}

bool lw_fight_choose(lw_fight *fight, int seat, int choice, lw_error *error) {
    const Choice *found = find_choice(fight, seat, choice, error);
    if (!found) {
        return false;
    }
    fight->listed_seat = SEAT_NONE;
    Refusal refusal = local_fight_choose(&fight->local, fight->rules->content, seat, *found, NULL);
    return refusal == REFUSAL_NONE ||
           error_set(error, errors[refusal_error(refusal)].code, "%s", refusal_text(refusal));
}

int lw_fight_advise(lw_fight *fight, int seat, const char *opponent, lw_error *error) {
    Controller controller = CONTROLLER_PLAYER;
    Failure failure;
    if (!error_unless_given(error, opponent, "opponent") || !check_turn(fight, seat, error) ||
        !(opponent_read(opponent, &controller, &failure) || error_take(error, &failure))) {
        return -1;
    }
    return local_fight_advise(&fight->local, fight->rules->content, seat, controller, choices_of(fight, seat));
}

lw_value *lw_fight_view(const lw_fight *fight, int seat, lw_error *error) {
    if (!check_seat(fight, seat, error)) {
        return NULL;
    }
    const LocalFight *local = &fight->local;
    Arena arena = {0};
    Buffer json = {0};
    FightView view = view_fight(fight->rules->content, &arena, &local->fight, seat, &local->pack, &local->latest);
    json_append_as_sent(&json, MESSAGE_OF(FightView, &view));
    arena_free(&arena);
    return value_of_text(json);
}

const char *lw_fight_result(const lw_fight *fight, int seat) {
    bool has_one = fight && seat >= 0 && seat < fight->local.fight.seat_count && fight_is_over(&fight->local.fight);
    return has_one ? words_at(&result_words, (int)fight_result(&fight->local.fight, seat)) : NULL;
}
