#include "tests/sim/rig/secrets.h"

#include "server/accounts/tokens.h"
#include "tests/sim/rig/player.h"

#include <ctype.h>
#include <string.h>

static const uint8_t *find(Bytes bytes, const char *text) {
    return bytes.length > 0 ? memmem(bytes.data, bytes.length, text, strlen(text)) : NULL;
}

// A token is its player's id, a hyphen and a long run of hex digits.
static void check_tokens(Rig *rig, const char *name, Bytes bytes) {
    int run = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        run = isxdigit(bytes.data[i]) ? run + 1 : 0;
        if (run == 2 * SECRET_BYTES) {
            char own[NAME_SIZE];
            REQUIRE(rig, ledger_find(&rig->ledger, name), "%s was given a token before it was stored.", name);
            text_format(own, sizeof own, "%d-", (int)ledger_id(&rig->ledger, name));
            size_t length = strlen(own) + (size_t)run;
            REQUIRE(rig,
                    i >= length && !isdigit(bytes.data[i - length]) &&
                        memcmp(bytes.data + i + 1 - length, own, strlen(own)) == 0,
                    "%s was sent another's token.", name);
            rig->sights.tokens++;
        }
    }
}

static void check_whispers(Rig *rig, const char *name, Bytes rest) {
    for (const uint8_t *start = find(rest, WHISPER_MARK); start; start = find(rest, WHISPER_MARK)) {
        char own[NAME_SIZE + 2];
        text_format(own, sizeof own, "<%s>", name);
        rest = bytes_after(rest, (size_t)(start - rest.data) + 1);
        const uint8_t *mention = find(rest, own);
        REQUIRE(rig, mention && mention < find(rest, ";"), "%s overheard a private line.", name);
        rig->sights.whispers++;
    }
}

void secrets_check_bytes(Rig *rig, const Wire *wire, Bytes bytes) {
    const char *name = wire->device->name;
    REQUIRE(rig, !find(bytes, SIM_PASSWORD) && !find(bytes, "$argon2"), "%s was sent a password.", name);
    check_tokens(rig, name, bytes);
    check_whispers(rig, name, bytes);
}

static void check_offer(Rig *rig, const char *name, const TradeView *offer) {
    REQUIRE(rig, text_equal(offer->from, name) || text_equal(offer->to, name), "%s was shown others' offer.", name);
}

static const FightEntry *entry_of(const Rig *rig, FightId id) {
    REQUIRE(rig, id <= rig->ledger.ids.last[ID_FIGHT], "Fight %d was told of before it was stored.", (int)id);
    return &rig->ledger.fights[id];
}

// SEATS_MAX for a player who is not in the fight.
static SeatId seat_of(const FightEntry *entry, const char *name) {
    SeatId seat = 0;
    while (seat < SEATS_MAX && !text_equal(entry->names[seat], name)) {
        seat++;
    }
    return seat;
}

static bool is_seated(const FightEntry *entry, const char *name) {
    return seat_of(entry, name) < SEATS_MAX;
}

static void check_mention(Rig *rig, const char *name, FightId id) {
    const FightEntry *entry = entry_of(rig, id);
    REQUIRE(rig, !entry->is_private || is_seated(entry, name), "%s was shown private fight %d.", name, (int)id);
}

// A creature is described when it comes out, and not before.
static void check_reserves(Rig *rig, const char *name, const FightView *view) {
    bool is_hidden = view->foes_count == 0 || view->kind == FIGHT_MONSTER;
    for (const HappeningView *event = view->events; event < view->events + view->events_count; event++) {
        is_hidden &= event->species == 0 || event->kind == HAPPENED_ENTER;
    }
    if (view->pick > 0) { // whatever has been picked, each side is still the first of its shown team
        is_hidden &= view->you.species == view->shown[0] && view->foe.species == view->foe_shown[0];
        is_hidden &= view->foe_seen_count == 0;
        rig->sights.picking_turns++;
    }
    REQUIRE(rig, is_hidden, "%s was shown a reserve in fight %d.", name, (int)view->id);
}

static bool shows_a_choice(const ContenderView *first, const ContenderView others[], int other_count) {
    bool is_shown = first->has_chosen;
    for (int i = 0; i < other_count; i++) {
        is_shown |= others[i].has_chosen;
    }
    return is_shown;
}

static void check_foes_choices(Rig *rig, const char *name, const FightView *view) {
    REQUIRE(rig, !shows_a_choice(&view->foe, view->other_foes, view->other_foes_count),
            "%s was shown the other team's choice.", name);
}

static void check_public_view(Rig *rig, const char *name, const FightView *view) {
    check_mention(rig, name, view->id);
    check_reserves(rig, name, view);
    check_foes_choices(rig, name, view);
    REQUIRE(rig,
            !shows_a_choice(&view->you, view->allies, view->allies_count) && view->team_count == 0 &&
                view->choices_count == 0 && view->picks_count == 0 && view->stance == STANCE_NONE,
            "%s was shown a player's team, choices or stance.", name);
}

static void check_own_view(Rig *rig, const char *name, const FightView *view) {
    const FightEntry *entry = entry_of(rig, view->id);
    check_reserves(rig, name, view);
    check_foes_choices(rig, name, view);
    for (int i = 0; i < view->allies_count; i++) {
        rig->sights.shared_choices += view->allies[i].has_chosen;
        rig->sights.covered_turns += view->allies[i].by_computer;
    }
    if (!entry->is_between_players) {
        return;
    }
    REQUIRE(rig, is_seated(entry, name), "%s was sent a player's view of fight %d.", name, (int)view->id);
    const int *own = view->pick > 0 ? view->shown : entry->species[seat_of(entry, name)];
    for (int slot = 0; slot < view->team_count; slot++) {
        REQUIRE(rig, view->team[slot].species == own[slot], "%s was shown a team that is not their own.", name);
    }
}

static void check_replay(Rig *rig, const char *name, const Replay *replay) {
    SpeciesSet shown = {0};
    for (const FightView *turn = replay->turns; turn < replay->turns + replay->turns_count; turn++) {
        check_public_view(rig, name, turn);
        if (turn->kind == FIGHT_BATTLE) {
            species_set_add(&shown, turn->you.species);
            species_set_add(&shown, turn->foe.species);
        }
        for (int i = 0; i < turn->allies_count; i++) {
            species_set_add(&shown, turn->allies[i].species);
        }
        for (int i = 0; i < turn->other_foes_count; i++) {
            species_set_add(&shown, turn->other_foes[i].species);
        }
    }
    for (const Likeness *likeness = replay->cast; likeness < replay->cast + replay->cast_count; likeness++) {
        REQUIRE(rig, likeness->species == 0 || species_set_has(&shown, likeness->species),
                "%s was shown a reserve in a replay.", name);
    }
    rig->sights.replays++;
}

static void check_lists(Rig *rig, const char *name, MethodId method, const AnyResult *result) {
    if (method == METHOD_trade_list) {
        for (int i = 0; i < result->trade_list.trades_count; i++) {
            check_offer(rig, name, &result->trade_list.trades[i]);
        }
    } else if (method == METHOD_watch_list || method == METHOD_replay_list) {
        const Matches *matches = method == METHOD_watch_list ? &result->watch_list : &result->replay_list;
        for (int i = 0; i < matches->fights_count; i++) {
            check_mention(rig, name, matches->fights[i].id);
        }
    } else if (method == METHOD_player_online) {
        for (int i = 0; i < result->player_online.players_count; i++) {
            check_mention(rig, name, result->player_online.players[i].fight);
        }
    }
}

void secrets_check_result(Reader *reader, const Wire *wire, MethodId method) {
    Rig *rig = reader->rig;
    const char *name = wire->device->name;
    AnyResult result;
    read_body(reader, (MessageSlot){methods[method].result(), &result});
    switch (method) {
    case METHOD_battle_get: check_own_view(rig, name, &result.battle_get); break;
    case METHOD_watch_join: check_public_view(rig, name, &result.watch_join); break;
    case METHOD_replay_get: check_replay(rig, name, &result.replay_get); break;
    case METHOD_player_profile: check_mention(rig, name, result.player_profile.player.fight); break;
    default: check_lists(rig, name, method, &result); break;
    }
}

static unsigned state_of(const ContenderView *contender) {
    return (unsigned)(contender->has_chosen + 2 * contender->by_computer) << (2 * contender->place);
}

// Only a settled turn or a change in one's own team is news, so another update could only tell of a secret choice. When
// a team-mate who was already covered leaves, nothing that is shown changes.
static void check_is_news(Rig *rig, Wire *wire, const FightView *view) {
    Tap *tap = &wire->tap;
    const FightEntry *entry = entry_of(rig, view->id);
    unsigned team_state = state_of(&view->you);
    bool has_team_news = view->ending == ENDING_LEFT;
    for (const ContenderView *ally = view->allies; ally < view->allies + view->allies_count; ally++) {
        team_state |= state_of(ally);
        has_team_news |= ledger_has_left(&rig->ledger, view->id, ally->trainer ? ally->trainer : "");
    }
    has_team_news |= team_state != tap->team_state;
    REQUIRE(rig, !entry->is_between_players || tap->fight != view->id || tap->turn < view->turn || has_team_news,
            "%s was told of turn %d of fight %d again.", wire->device->name, view->turn, (int)view->id);
    tap->fight = view->id;
    tap->turn = view->turn;
    tap->team_state = team_state;
}

void secrets_check_event(Reader *reader, Wire *wire, EventId event) {
    Rig *rig = reader->rig;
    const char *name = wire->device->name;
    AnyEvent params;
    read_body(reader, (MessageSlot){events[event].params(), &params});
    switch (event) {
    case EVENT_trade_update: check_offer(rig, name, &params.trade_update); break;
    case EVENT_battle_clock: check_mention(rig, name, params.battle_clock.id); break;
    case EVENT_friend_update: check_mention(rig, name, params.friend_update.fight); break;
    case EVENT_battle_update:
        check_own_view(rig, name, &params.battle_update);
        check_is_news(rig, wire, &params.battle_update);
        break;
    case EVENT_watch_update:
        check_public_view(rig, name, &params.watch_update);
        check_is_news(rig, wire, &params.watch_update);
        rig->sights.watched_turns++;
        break;
    default: break;
    }
}
