#include "tests/support/bout.h"

static void enlist(Battle *battle, SeatId seat, Specimens party) {
    for (const Specimen *specimen = party.list; *specimen != 0; specimen++) {
        Creature creature = specimen_creature(*specimen, SPECIMEN_LEVEL);
        battle_add_creature(battle, seat, &creature);
    }
}

Bout bout_of(Specimens first, Specimens second, int seed) {
    Bout bout = {.battle = {.rng = rng_from_seed((uint64_t)seed)}, .pack = {.lanterns = {1, 1, 1, 1, 1, 1, 1, 1}}};
    enlist(&bout.battle, SEAT_FIRST, first);
    enlist(&bout.battle, SEAT_SECOND, second);
    battle_begin(&bout.battle, &bout.last);
    return bout;
}

Bout bout_with_wild(Specimens party, Specimen wild, int seed) {
    Bout bout = bout_of(party, SPECIMENS(wild), seed);
    bout.battle.is_wild = true;
    return bout;
}

Refusal bout_choose(Bout *bout, SeatId seat, Choice choice) {
    return battle_choose(&bout->battle, specimen_content(), seat, choice, &bout->pack);
}

bool bout_settle(Bout *bout) {
    bout->last.count = 0;
    return battle_settle(&bout->battle, specimen_content(), &bout->last);
}

void bout_play(Bout *bout, Choice first, Choice second) {
    assert_int_equal(bout_choose(bout, SEAT_FIRST, first), REFUSAL_NONE);
    assert_int_equal(bout_choose(bout, SEAT_SECOND, second), REFUSAL_NONE);
    assert_true(bout_settle(bout));
}

Creature *bout_creature(Bout *bout, SeatId seat) {
    BattleParty *party = &bout->battle.parties[seat];
    return &party->members[party->places[0].active].creature;
}

const Happening *happening_of(const Happenings *happenings, SeatId seat, HappeningKind kind) {
    for (int i = 0; i < happenings->count; i++) {
        if (happening_subject(&happenings->list[i]).seat == seat && happenings->list[i].kind == kind) {
            return &happenings->list[i];
        }
    }
    return NULL;
}

const char *story_of(const Happenings *happenings) {
    static char story[HAPPENINGS_MAX * 16];
    story[0] = '\0';
    for (int i = 0; i < happenings->count; i++) {
        const Happening *happening = &happenings->list[i];
        text_append(story, sizeof story, "%s%d:%s", i > 0 ? " " : "", happening_subject(happening).seat + 1,
                    words_at(&happening_words, (int)happening->kind));
    }
    return story;
}

static bool means_the_same(Choice a, Choice b) {
    return a.action == b.action && (a.action != ACTION_ITEM || a.item == b.item) &&
           (!action_names_reserve(a.action) || a.target.slot == b.target.slot) &&
           (a.action != ACTION_LANTERN || a.lantern == b.lantern);
}

const Choice *choices_find(const Choices *choices, Choice wanted) {
    for (int i = 0; i < choices->count; i++) {
        if (means_the_same(choices->list[i], wanted)) {
            return &choices->list[i];
        }
    }
    return NULL;
}
