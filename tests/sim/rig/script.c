#include "tests/sim/rig/script.h"

#include "client/model/ladder/ladder.h"

enum { FRAME_REPLY = 1, FRAME_EVENT = 2 };

Rig *script_begin(uint64_t seed, int count) {
    static const char *const names[] = {"Ash", "Bryn", "Cora", "Dell", "Esme"};
    Rig *rig = rig_create(seed);
    for (int i = 0; i < count; i++) {
        rig_add_device(rig, names[i]);
    }
    players_reach(rig, AIM_FINISH);
    rig_run(rig, 10000);
    rig->host.has_no_limits = rig->wires.is_recording = true;
    script_restart(rig);
    return rig;
}

void script_end(Rig *rig) {
    rig_free(rig);
    json_forget_all();
}

const StoredPlayer *script_stored(const Rig *rig, int who) {
    return &ledger_find(&rig->ledger, rig->devices[who].name)->players[0];
}

void script_stock(Rig *rig, int who, int count) {
    StoreJob *job = store_job_create(JOB_COMMIT);
    IdSequences ids = rig->ledger.ids;
    OwnedCreature copy = script_stored(rig, who)->creatures[0];
    for (int owned = script_stored(rig, who)->creature_count; owned < count; owned++) {
        copy.creature.id = ++ids.last[ID_CREATURE];
        copy.creature.is_moonlit = owned % 3 == 0;
        batch_put(job, RECORD_OF(OwnedCreature, &copy));
    }
    batch_put(job, RECORD_OF(IdSequences, &ids));
    ledger_commit(rig, job);
    store_job_free(job);
}

void script_endow(Rig *rig, int who, int coins) {
    StoreJob *job = store_job_create(JOB_COMMIT);
    Trainer richer = script_stored(rig, who)->trainer;
    richer.coins += coins;
    rig->ledger.purses[richer.id].coins += coins;
    batch_put(job, RECORD_OF(Trainer, &richer));
    ledger_commit(rig, job);
    store_job_free(job);
}

void script_restart(Rig *rig) {
    host_crash(rig);
    rig_run(rig, 0);
    for (int who = 0; who < rig->device_count; who++) {
        script_return(rig, who);
    }
}

void script_drop(Rig *rig, int who) {
    rig->devices[who].is_offline = true;
    wire_cut(rig, &rig->devices[who]);
    rig_run(rig, 0);
}

void script_return(Rig *rig, int who) {
    rig->devices[who].is_offline = false;
    Link *link = &rig_touch(rig, &rig->devices[who])->link;
    REQUIRE(rig, link->state == LINK_WAITING, "%s was not away.", rig->devices[who].name);
    link->due_ms = rig->now_ms;
    rig_run(rig, 0);
}

// The newest frame that fits, among those that a device was sent after its first `skipped` bytes.
static json_t *last_frame(const Device *device, size_t skipped, json_t *pattern) {
    Buffer rest = {0};
    json_t *found = NULL;
    buffer_append(&rest, bytes_after(buffer_bytes(&device->heard), skipped));
    for (json_t *frame = json_take_msgpack(&rest); frame; frame = json_take_msgpack(&rest)) {
        found = json_fits(frame, pattern) ? frame : found;
    }
    buffer_free(&rest);
    return found;
}

static json_t *exchange(Rig *rig, int who, const Request *request, bool must_succeed) {
    Device *device = &rig->devices[who];
    size_t skipped = device->heard.length;
    calls_make(rig_touch(rig, device), request, NULL, 0);
    json_t *pattern = json_of("[%d,%u,'*','*']", FRAME_REPLY, device->client->link.calls.last_id);
    rig_run(rig, 0);
    json_t *reply = last_frame(device, skipped, pattern);
    REQUIRE(rig, reply && json_is_null(json_at(reply, "2")) == must_succeed, "%s's %s was answered with %s.",
            device->name, methods[request->method].name, reply ? json_text(reply) : "nothing");
    return reply;
}

json_t *ask(Rig *rig, int who, const Request *request) {
    return json_at(exchange(rig, who, request, true), "3");
}

const char *denial(Rig *rig, int who, const Request *request) {
    return text_at(exchange(rig, who, request, false), "2.code");
}

json_t *last_heard(const Rig *rig, int who, const char *event) {
    json_t *frame = last_frame(&rig->devices[who], 0, json_of("[%d,'%s','*']", FRAME_EVENT, event));
    return frame ? json_at(frame, "2.0") : NULL;
}

json_t *fight_of(Rig *rig, int who) {
    return ask(rig, who, REQUEST(battle_get, {0}));
}

FightId script_challenge(Rig *rig, int from, int to, MatchKind kind) {
    ask(rig, from, REQUEST(challenge_send, {.to = rig->devices[to].name, .kind = kind}));
    ask(rig, to, REQUEST(challenge_accept, {.from = rig->devices[from].name}));
    return rig->ledger.ids.last[ID_FIGHT];
}

FightId script_pair(Rig *rig, int first, int second) {
    FightId id = rig->ledger.ids.last[ID_FIGHT] + 1;
    ask(rig, first, REQUEST(ladder_join, {0}));
    ask(rig, second, REQUEST(ladder_join, {0}));
    for (int waited_s = 0; rig->ledger.ids.last[ID_FIGHT] < id; waited_s++) {
        REQUIRE(rig, waited_s < 60, "The ladder paired nobody.");
        rig_run(rig, 1000);
    }
    return id;
}

void script_choose(Rig *rig, int who, ChoiceView choice) {
    json_t *view = fight_of(rig, who);
    ask(rig, who, REQUEST(battle_choose, {number_at(view, "id"), number_at(view, "turn"), choice}));
}

void script_forfeit(Rig *rig, int who) {
    ask(rig, who, REQUEST(battle_forfeit, {number_at(fight_of(rig, who), "id")}));
}
