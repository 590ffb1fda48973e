// The whole story in plain text. The content serves as a walkthrough, saying whom to visit next; the player gets there
// and wins by typing alone.
#include "client/bot/story/in_person.h"
#include "client/model/fights/fight.h"
#include "client/text/fights.h"
#include "tests/sim/rig/typist.h"

#include "common/story/progress.h"
#include "tests/support/test.h"

#include <string.h>

enum { TURNS_MAX = 500 };

// On the map, and strong enough for anything.
static Typist *begin(Bare *bare, const char *name) {
    Typist *typist = typist_arrive(bare, name);
    for (int i = 1; i < PARTY_MAX; i++) {
        bare_order(bare, REQUEST(admin_give_creature,
                                 {.name = name, .species = test_species("vanehart")->number, .level = LEVEL_MAX}));
    }
    bare_order(bare, REQUEST(admin_give_levels, {.name = name, .count = FIGHTER_LEVEL_MAX}));
    assert_contains(type_lines(typist, "look\ncollection\newerling\nlodge"), "Ewerling goes to the lodge.");
    type_lines(typist, "back");
    return typist;
}

static bool is_fighting(const Typist *typist) {
    return has_heard(typist, "1. Attack") || has_heard(typist, "Send out whom?") || has_heard(typist, "Strike which?");
}

// Runs from whatever it meets on the way.
static void go(Typist *typist, const char *place) {
    type_lines(typist, "go %s", place);
    for (int turn = 0; is_fighting(typist) || has_heard(typist, "1. Go on to"); turn++) {
        assert_true(turn < TURNS_MAX);
        type_lines(typist, is_fighting(typist) ? "run" : "1");
    }
}

static void walk_away(Typist *typist) {
    if (has_heard(typist, ". Not now\n")) {
        type_lines(typist, "not now");
    }
}

// Monsters that come together each have their life and their blows told.
static void check_monsters_are_told(const Typist *typist, const SceneFight *fight) {
    const MonsterGroup *monsters = &fight->monsters;
    int lives = 0;
    for (const char *at = typist->heard; (at = strstr(at, " life.")) != NULL; at++) {
        lives++;
    }
    for (int i = 0; monsters->is_together && i < monsters->count; i++) {
        assert_true(lives >= monsters->count);
        assert_true(has_heard(
            typist,
            say(fight->is_great ? "%s will strike " : "%s will strike you for ", monsters->kinds[i]->name).text));
    }
}

// The last keepers punish a player who only ever attacks, however strong.
static const char *battle_move(const Typist *typist, int turn) {
    return turn % 2 == 0 && has_heard(typist, "2. Special") && !has_heard(typist, "2. Special, not now") ? "2" : "1";
}

// Types what the story's bot would choose.
static void move_in_person(Typist *typist) {
    const FightView *view = &client_fight(typist->client)->view;
    ChoiceView choice = *choose_in_person(view);
    int place = 1;
    for (const ChoiceView *other = view->choices; other < view->choices + view->choices_count; other++) {
        place += other->action == choice.action && other->slot < choice.slot;
    }
    type_lines(typist, "%s", action_label(choice.action));
    if (has_heard(typist, " which?")) {
        type_lines(typist, "%d", place);
    }
}

// Of the first that has these words, in a list of fewer than ten. A great monster's ward is offered twice.
static char number_of_choice(const Typist *typist, const char *words) {
    const char *at = strstr(typist->heard, words);
    while (at > typist->heard && at[-1] != '\n') {
        at--;
    }
    return *at;
}

// False for a defeat.
static bool win(Typist *typist, const Scene *scene) {
    bool is_warded = has_heard(typist, "(warded");
    type_lines(typist, "%c", is_warded ? number_of_choice(typist, "(warded") : '1');
    bool is_in_person = has_heard(typist, ". Auto");
    if (has_heard(typist, ". Lantern")) {
        assert_contains(type_lines(typist, "lantern\nstar\nyes"), "You caught ");
        return true;
    }
    if (is_in_person) {
        check_monsters_are_told(typist, &scene->fights[0]);
    }
    for (int turn = 0; is_fighting(typist); turn++) {
        assert_true(turn < TURNS_MAX);
        if (is_warded && scene->fights[0].is_great) {
            type_lines(typist, "auto"); // the bot's rule is for one trainer, and a group's ward is not measured by it
        } else if (is_in_person) {
            move_in_person(typist);
        } else {
            type_lines(typist, "%s", battle_move(typist, turn));
        }
    }
    assert_contains(typist->heard, has_heard(typist, "Victory!") ? "Victory!" : "Defeat.");
    return has_heard(typist, "Victory!");
}

static bool has_heard_out(const Typist *typist, const Scene *scene) {
    return has_heard(typist, scene->pages[scene->page_count - 1]);
}

// False if the way is barred as yet, or the fight is lost.
static bool visit(Typist *typist, const Map *map, const Person *person, const Scene *scene) {
    if (scene->fight_count > 0 && scene->fights[0].roster.is_wild) {
        go(typist, "lodge"); // where its star lantern is, if the pack was full
    }
    go(typist, map->name);
    if (!has_heard(typist, " is barred.")) {
        go(typist, person->role == ROLE_RIVAL ? TYPISTS_RIVAL : person->name);
    }
    bool is_won = has_heard_out(typist, scene) && (scene->fight_count == 0 || win(typist, scene));
    walk_away(typist);
    return is_won;
}

// After a defeat, a hollow offers a ward, and a battle has other luck.
static bool visit_twice_if_beaten(Typist *typist, const Map *map, const Person *person, const Scene *scene) {
    return visit(typist, map, person, scene) || (has_heard(typist, "Defeat.") && visit(typist, map, person, scene));
}

// NULL if they have nothing more to give as things stand.
static const Scene *scene_to_play(const Map *map, int index, const FlagSet *flags) {
    const Scene *scene = scene_of(&map->people[index], flags);
    bool is_there = (people_absent(map, flags) & people_set_of(index)) == 0;
    return is_there && scene->flag_name && !flags_have(flags, scene->prize.flag) ? scene : NULL;
}

// Someone who has been beaten speaks again, and that may have a prize of its own.
static void note_prizes(const Typist *typist, const Person *person, FlagSet *flags) {
    flags_add(flags, scene_of(person, flags)->prize.flag);
    const Scene *next = scene_of(person, flags);
    if (next->flag_name && next->fight_count == 0 && has_heard_out(typist, next)) {
        flags_add(flags, next->prize.flag);
        assert_int_equal(has_heard(typist, "Paddler Pim, who lost, and it still worked."), next->shows_sunrise);
        assert_int_equal(has_heard(typist, ", who carried the light."), next->shows_sunrise);
    }
}

// Visits all in the region who have a flag to give. Returns the last of them, or NULL.
static const Person *make_round(Typist *typist, const Region *region, FlagSet *flags, bool is_for_rivals) {
    const Content *content = test_content();
    const Person *last = NULL;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (int i = 0; i < map->person_count && map->region == region; i++) {
            const Person *person = &map->people[i];
            const Scene *scene = !is_for_rivals || person->role == ROLE_RIVAL ? scene_to_play(map, i, flags) : NULL;
            if (scene && visit_twice_if_beaten(typist, map, person, scene)) {
                note_prizes(typist, person, flags);
            }
            last = scene ? person : last;
        }
    }
    return last;
}

static void play_region(Typist *typist, const Region *region, FlagSet *flags) {
    make_round(typist, region, flags, true); // who move on once the keeper is beaten
    for (;;) {
        int count = flags->count;
        const Person *last = make_round(typist, region, flags, false);
        if (last && flags->count == count) {
            fail_msg("There is no getting to %s. Last heard:\n%s", last->name, typist->heard);
        }
        go(typist, "lodge");
        if (!last) {
            return;
        }
    }
}

static void check_all_is_won(const Map *map, const FlagSet *flags) {
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            if (scene->flag_name && !flags_have(flags, scene->prize.flag)) {
                fail_msg("The flag %s was never won.", scene->flag_name);
            }
        }
    }
}

TEST(every_goal_quest_find_and_rarity_can_be_had_by_typing) {
    const Content *content = test_content();
    Bare *bare = bare_create(REGISTRATION_OPEN);
    Typist *ana = begin(bare, "Ana");
    FlagSet flags = {0};
    for (int i = 0; i < content->region_count; i++) {
        play_region(ana, &content->regions[i], &flags);
    }
    for (int i = 0; i < content->map_count; i++) {
        check_all_is_won(&content->maps[i], &flags);
    }
    assert_contains(type_lines(ana, "journal"), "Goal: The valley is lit.");
    assert_lacks(ana->heard, "Quest: ");
    assert_lacks(ana->heard, ": dark");
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (const Task *task = region->tasks; task < region->tasks + region->task_count; task++) {
            assert_true(!task_is_quest(task) || has_heard(ana, task->text));
        }
    }
    assert_contains(type_lines(ana, "back\ncurios"), "You have found 26 of the valley's 26 curios.");
    assert_contains(ana->heard, "Right Boot. Your size exactly.");
    assert_contains(type_lines(ana, "back\njournal\ntravel to tallow"), "You are in Tallowmere. The sun is up.");
    assert_contains(type_lines(ana, "go dunnock\nbright"), "One bright lantern is yours");
    flags_free(&flags);
    typist_leave(ana);
    bare_free(bare);
}

TEST(a_portrait_and_a_stage_are_told_but_not_twice_running) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    Typist *ana = begin(bare, "Ana");
    assert_contains(type_lines(ana, "go orrin"), "Orrin has a tall hat");
    assert_lacks(type_lines(ana, "go orrin"), "Orrin has a tall hat");
    assert_contains(type_lines(ana, "go dark beacon\n1"), "Dripstones hang over old pillars");
    typist_leave(ana);
    bare_free(bare);
}

static Typist *light_the_fen(Bare *bare, const char *name) {
    Typist *typist = begin(bare, name);
    FlagSet flags = {0};
    play_region(typist, &test_content()->regions[0], &flags);
    flags_free(&flags);
    return typist;
}

TEST(a_guard_is_posted_challenged_and_reported_on) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    Typist *ana = light_the_fen(bare, "Ana");
    assert_contains(type_lines(ana, "journal\nguard"), "Your guard has stood here for a moment.");
    typist_leave(ana);

    Typist *bo = light_the_fen(bare, "Bo");
    assert_contains(type_lines(bo, "journal"), "Guarded by Ana for ");
    assert_contains(type_lines(bo, "challenge"), "Battle with Ana's guard.");
    type_lines(bo, "forfeit\nyes");
    typist_leave(bo);

    ana = typist_connect(bare);
    assert_contains(type_lines(ana, "log in\nAna\n" TYPISTS_PASSWORD), "Tallow Fen: your guard saw off Bo.");
    typist_leave(ana);
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_portrait_and_a_stage_are_told_but_not_twice_running),
          cmocka_unit_test(every_goal_quest_find_and_rarity_can_be_had_by_typing),
          cmocka_unit_test(a_guard_is_posted_challenged_and_reported_on))
