// A hollow together and keepsakes, on the screen and in the views that feed it.
#include "client/model/trainers/trainer.h"
#include "common/trainer/fight_setup.h"
#include "tests/unit/client/screens/battle_rig.h"

enum { ANA, BO, CY, DI };

static Fight fight;

// Four elf mages, against four monsters of which the first fells a trainer with each two blows.
static void open_hollow(void) {
    static const char *const names[] = {"Ana", "Bo", "Cy", "Di"};
    static const char *const kinds[] = {"slag-ogre", "wick-rat", "smudge-imp", "guttering"};
    Trainer trainers[PLACES_MAX];
    Participant members[PLACES_MAX];
    SceneFight scene_fight = {.monsters = {.count = MONSTER_GROUP_MAX, .is_together = true}};
    for (int i = 0; i < PLACES_MAX; i++) {
        trainers[i] =
            (Trainer){.id = i + 1, .fighter = {.race = RACE_ELF, .max_life = 80, .strength = 9, .energy = 10}};
        members[i] = (Participant){.name = names[i], .trainer = &trainers[i]};
        scene_fight.monsters.kinds[i] = content_monster(test_content(), kinds[i]);
        scene_fight.monsters.parts[i] = (MonsterPart){.rhythm.waits = i > 0 ? 4 : 0, .blows = 9, .bite_percent = 50};
    }
    Rng rng = rng_from_seed(1);
    Happenings happenings = {0};
    fight = setup_group_hollow(members, PLACES_MAX, &scene_fight, false, &rng);
    fight.id = 1;
    fight_begin(&fight, test_content(), &happenings);
}

static void show_to(SeatId seat, const Happenings *happenings) {
    Arena arena = {0};
    FightView view = view_fight(test_content(), &arena, &fight, seat, &PACK, happenings);
    send_fight(&view);
    arena_free(&arena);
    catch_up();
}

static void choose(SeatId seat, Action action, SeatId viewer) {
    Happenings happenings = {0};
    assert_int_equal(fight_choose(&fight, test_content(), seat, (Choice){.action = action}, &PACK, &happenings),
                     REFUSAL_NONE);
    show_to(viewer, &happenings);
}

TEST(friends_see_each_others_choices_and_watchers_do_not) {
    open_hollow();
    show_to(ANA, NULL);
    assert_contains(screen(), "-160");
    assert_contains(screen(), "→ you");
    assert_contains(screen(), "→ Di");
    choose(CY, ACTION_PARRY, ANA);
    assert_contains(screen(), "Parry Ogre");
    assert_contains(screen(), "-120");
    choose(ANA, ACTION_ATTACK, ANA);
    assert_contains(screen(), "Waiting for Bo, Di.");

    Arena arena = {0};
    FightView watched = view_fight_in_public(test_content(), &arena, &fight, ANA, NULL);
    assert_int_equal(watched.allies_count, 3);
    assert_false(watched.you.has_chosen || watched.allies[1].has_chosen);
    arena_free(&arena);
}

TEST(one_of_two_fallen_friends_is_picked_to_be_helped_up) {
    open_hollow();
    for (SeatId seat = ANA; seat <= DI; seat++) {
        choose(seat, ACTION_ATTACK, DI);
    }
    assert_contains(screen(), "fallen");
    press('4');
    assert_contains(screen(), "Help whom up?");
    assert_contains(screen(), "Bo: rises with 40 life, for 40 of yours");
    press('2');
    ChoiceView sent = choice_sent();
    assert_int_equal(sent.action, ACTION_HELP);
    assert_int_equal(sent.target, BO + 1);
    show_to(ANA, NULL);
    assert_contains(screen(), "You have fallen, but a friend can help you up. Waiting for Cy, Di.");
}

TEST(the_sheet_has_room_for_every_keepsake_of_the_valley) {
    const char *names[REGIONS_MAX];
    TrainerView trainer = *client_trainer(client);
    trainer.keepsakes = names;
    for (int i = 0; i < test_content()->region_count; i++) {
        names[trainer.keepsakes_count++] = test_content()->regions[i].keepsake;
    }
    send_event(&(Event){EVENT_trainer_update, {.trainer_update = trainer}});
    press('i');
    assert_contains(screen(), "Keepsakes: Bog-oak Fan, ");
    assert_contains(screen(), "Night-light.");
}

RUN_TESTS(IN_GAME(friends_see_each_others_choices_and_watchers_do_not),
          IN_GAME(one_of_two_fallen_friends_is_picked_to_be_helped_up),
          IN_GAME(the_sheet_has_room_for_every_keepsake_of_the_valley))
