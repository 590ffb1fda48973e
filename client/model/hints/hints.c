#include "client/model/hints/hints.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/outlook.h"
#include "client/model/flow.h"
#include "client/model/hints/lessons.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/world.h"
#include "common/base/number.h"

enum { NEAR_TILES = 3, STEPS_TO_LEARN_WALKING = 3, STEPS_TO_IGNORE = 20, FIRST_CATCH = 2 }; // the starter counts

// Only the first few matter, and a server may send any count.
static int battles_of(const TrainerView *trainer) {
    return int_min(trainer->record.battles_won, VALUE_MAX) + int_min(trainer->record.battles_lost, VALUE_MAX);
}

static void hints_note_arrival(Client *client) {
    const TrainerView *trainer = client_trainer(client);
    *client_hints(client) = (Hints){.was_new = !trainer->rival.battled,
                                    .caught = trainer->caught,
                                    .battles = battles_of(trainer),
                                    .had_lanterns = trainer->lanterns_count > 0};
    for (int i = 0; i < trainer->lessons_count; i++) {
        client_hints(client)->is_learnt[HINT_LESSONS + trainer->lessons[i]] = true;
    }
}

static bool is_lesson(Hint hint) {
    return hint >= HINT_LESSONS && hint <= HINT_LAST_LESSON;
}

// If the server did not keep it, the worst is that it is taught again.
static void ignore_reply(Client *client, const Reply *reply) {
}

void hints_learn(Client *client, Hint hint) {
    if (is_lesson(hint) && !client_hints(client)->is_learnt[hint]) {
        calls_make(client, REQUEST(trainer_learn, {(Lesson)(hint - HINT_LESSONS)}), ignore_reply, 0);
    }
    client_hints(client)->is_learnt[hint] = true;
}

// A hint on the map that is not taken up goes after a short walk.
static void hints_note_step(Client *client) {
    Hint hint = hint_now(client);
    int *steps = &client_hints(client)->steps_shown[hint];
    if (hint != HINT_NONE && ++*steps >= (hint == HINT_WALKING ? STEPS_TO_LEARN_WALKING : STEPS_TO_IGNORE)) {
        hints_learn(client, hint);
    }
}

static Hint hint_for_first_catch(const Client *client) {
    const FightView *view = &client_fight(client)->view;
    if (client_trainer(client)->lanterns_count == 0) {
        return HINT_RUNNING;
    }
    bool is_time = view->foe.hp * 3 <= view->foe.max_hp || view->you.hp * 2 <= view->you.max_hp;
    if (!is_time && threat_to_actor(view) >= view->you.hp) {
        return HINT_OUTMATCHED;
    }
    return is_time ? HINT_THROWING : HINT_HOLDING_BACK;
}

// Lessons are in order of urgency.
static Hint next_lesson(const Client *client, Lesson first, Lesson last) {
    for (Lesson lesson = first; lesson <= last; lesson++) {
        if (!client_hints(client)->is_learnt[HINT_LESSONS + lesson] && lesson_matters(client, lesson)) {
            return HINT_LESSONS + lesson;
        }
    }
    return HINT_NONE;
}

static Hint hint_in_fight(const Client *client) {
    const TrainerView *trainer = client_trainer(client);
    const FightView *view = &client_fight(client)->view;
    if (view_actor(view)->hp <= 0) {
        return HINT_NONE;
    }
    if (view->kind == FIGHT_WILD && !view->expedition && trainer->caught < FIRST_CATCH &&
        trainer->owned < FIRST_CATCH) {
        Hint danger = next_lesson(client, LESSON_FUSE, LESSON_BOLTING);
        return danger != HINT_NONE ? danger : hint_for_first_catch(client);
    }
    if (is_first_battle(client)) {
        return view->turn > 2 ? HINT_NONE : (view->turn == 1 ? HINT_CHOOSING : HINT_OUTGUESSING);
    }
    if (!fight_kind_is_in_person(view->kind)) {
        return next_lesson(client, LESSON_FUSE, LESSON_SWITCHING);
    }
    if (view_is_group(view)) {
        return next_lesson(client, LESSON_FLURRIES, LESSON_VETERAN);
    }
    const ScoreView *record = &trainer->record;
    bool is_first =
        !view->expedition && record->duels_won == 0 && record->duels_lost == 0 && record->monsters_beaten == 0;
    bool is_first_choice = view->turn <= (view->has_clock ? 2 : 1); // another player may have struck first
    return is_first && is_first_choice ? HINT_IN_PERSON : next_lesson(client, LESSON_PARRYING, LESSON_BLOWS);
}

static bool is_wild(const Client *client, Point at) {
    const Tile *tile = map_tile(world_map(client), at);
    return tile && tile->ground == GROUND_WILD;
}

static bool has_villager(const Client *client, Point at) {
    const Person *person = map_person_among(world_map(client), client_world(client)->absent, at);
    return person && (person->role == ROLE_VILLAGER || person->role == ROLE_TRAINER);
}

static bool is_near(const Client *client, bool (*is_wanted)(const Client *client, Point at)) {
    Point here = world_position(client);
    for (int y = here.y - NEAR_TILES; y <= here.y + NEAR_TILES; y++) {
        for (int x = here.x - NEAR_TILES; x <= here.x + NEAR_TILES; x++) {
            if (is_wanted(client, (Point){x, y})) {
                return true;
            }
        }
    }
    return false;
}

static bool has_passed(int at_login, int now, int mark) {
    return at_login < mark && now >= mark;
}

static bool is_due_on_map(const Client *client, Hint hint) {
    const Hints *hints = client_hints(client);
    const TrainerView *trainer = client_trainer(client);
    switch (hint) {
    case HINT_WALKING: return hints->was_new;
    case HINT_TALKING: return has_passed(hints->caught, trainer->caught, FIRST_CATCH) && is_near(client, has_villager);
    case HINT_WILDS: return hints->was_new && is_near(client, is_wild);
    case HINT_RESTOCKING: return hints->caught < FIRST_CATCH && hints->had_lanterns && trainer->lanterns_count == 0;
    case HINT_RESTING: return has_passed(hints->caught, trainer->caught, FIRST_CATCH) && is_party_weary(client);
    case HINT_COLLECTION: return has_passed(hints->caught, trainer->caught, FIRST_CATCH);
    case HINT_JOURNAL: return has_passed(hints->battles, battles_of(trainer), 2);
    case HINT_OTHERS: return has_passed(hints->battles, battles_of(trainer), 3);
    default: return false;
    }
}

Hint hint_now(const Client *client) {
    Stage stage = flow_stage(client);
    if (stage == STAGE_FIGHT) {
        return fight_phase(client) == PHASE_CHOOSING ? hint_in_fight(client) : HINT_NONE;
    }
    for (Hint hint = HINT_WALKING; hint < HINT_COUNT && stage == STAGE_WORLD && world_map(client); hint++) {
        if (!client_hints(client)->is_learnt[hint] && is_due_on_map(client, hint)) {
            return hint;
        }
    }
    return HINT_NONE;
}

Action hint_action(const Client *client) {
    switch (hint_in_fight(client)) {
    case HINT_RUNNING:
    case HINT_OUTMATCHED: return ACTION_RUN;
    case HINT_HOLDING_BACK: return ACTION_HOLD_BACK;
    case HINT_THROWING: return ACTION_LANTERN;
    default: return ACTION_COUNT;
    }
}

void hints_note_shown(Client *client) {
    Hints *hints = client_hints(client);
    Hint hint = hint_now(client);
    if (is_lesson(hint)) {
        hints->lesson = hint;
        hints->lesson_fight = client_fight(client)->view.id;
        hints->lesson_turn = client_fight(client)->view.turn;
    }
}

static int64_t follow_lesson(Client *client) {
    const Hints *hints = client_hints(client);
    const FightView *view = &client_fight(client)->view;
    if (hints->lesson != HINT_NONE && (hints->lesson_fight != view->id || hints->lesson_turn != view->turn)) {
        hints_learn(client, hints->lesson);
    }
    return NEVER;
}

static void on_page_turned(Client *client, Stage page) {
    if (page == STAGE_VALLEY) {
        hints_learn(client, HINT_JOURNAL);
    } else if (page == STAGE_VERSUS) {
        hints_learn(client, HINT_OTHERS);
    } else if (page == STAGE_COLLECTION && client_trainer(client)->caught > client_hints(client)->caught) {
        hints_learn(client, HINT_COLLECTION);
    }
}

static void on_speech(Client *client, const Speech *speech) {
    hints_learn(client, HINT_TALKING);
    if (speech->rested) {
        hints_learn(client, HINT_RESTING);
    }
}

static void on_fight_closed(Client *client, const FightView *view) {
    if (view->kind == FIGHT_WILD && !view->expedition) {
        hints_learn(client, HINT_WILDS);
    }
}

const ClientFeature hints_client_feature = {
    .state_size = sizeof(Hints),
    .advance = follow_lesson,
    .trainer_arrived = hints_note_arrival,
    .page_turned = on_page_turned,
    .step_taken = hints_note_step,
    .speech_heard = on_speech,
    .fight_closed = on_fight_closed,
};
