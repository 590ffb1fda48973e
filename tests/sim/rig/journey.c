#include "tests/sim/rig/journey.h"

#include "client/model/trainers/trainer.h"
#include "client/model/world/world.h"
#include "common/story/progress.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/player.h"

enum { ACTS_MAX = 200000, ACT_MS = 150 };

static int region_in_hand(const Rig *rig) {
    const Content *content = sim_content();
    const Loaded *stored = ledger_find(&rig->ledger, "Pilgrim");
    int index = 0;
    while (stored && index < content->region_count - 1 &&
           region_is_lit(&content->regions[index], &stored->players[0].trainer.flags)) {
        index++;
    }
    return index;
}

static void add_counts(PlayCounts *sum, const PlayCounts *now, const PlayCounts *before) {
    sum->steps += now->steps - before->steps;
    sum->wild_battles += now->wild_battles - before->wild_battles;
    sum->trainer_battles += now->trainer_battles - before->trainer_battles;
    sum->fights_in_person += now->fights_in_person - before->fights_in_person;
    sum->defeats += now->defeats - before->defeats;
}

bool is_keeper_of(const Person *person, const Region *region) {
    char flag[2 * KEY_SIZE];
    text_format(flag, sizeof flag, "%s-keeper", region->key);
    return person->scene_count > 0 && person->scenes[0].flag_name && text_equal(person->scenes[0].flag_name, flag);
}

static bool is_talking_to_keeper(const StoryBot *bot, const Region *region) {
    const Map *map = content_map(sim_content(), bot->expected.map);
    return map && bot->talking_to < map->person_count && is_keeper_of(&map->people[bot->talking_to], region);
}

static void count_try(Journey *journey, int region, bool is_won) {
    journey->keeper_tries[region]++;
    journey->has_beaten_keeper[region] = is_won;
    if (!is_won && journey->keeper_tries[region] == FAIR_TRIES && journey->stopped_by == 0) {
        journey->stopped_by = region + 1;
    }
}

Journey journey_run(JourneyPlan plan) {
    uint64_t seed = plan.seed;
    sim_content_keep_builtin();
    Rig *rig = rig_create(seed);
    Device *device = rig_add_device(rig, "Pilgrim");
    StoryBot *bot = NEW(StoryBot);
    bot->rng = rng_from_seed(seed);
    bot->style = plan.style;
    bot->profile =
        (BotProfile){device->name, SIM_PASSWORD, (Race)(seed % RACE_COUNT),
                     (Archetype)((seed + seed / RACE_COUNT) % ARCHETYPE_COUNT), (Starter)(seed % STARTER_COUNT)};
    link_open(&rig_touch(rig, device)->link, &(Target){0});
    Journey journey = {0};
    StoryBotState state = BOT_PLAYING;
    for (int acts = 0; acts < ACTS_MAX && state == BOT_PLAYING; acts++) {
        const TrainerView *trainer = client_trainer(device->client);
        int region = region_in_hand(rig);
        PlayCounts before = bot->counts;
        state = story_bot_act(bot, rig_touch(rig, device));
        add_counts(&journey.by_region[region], &bot->counts, &before);
        journey.level_at_beacon[region] = trainer->companions_count > 0 ? trainer->companions[0].level : 0;
        if (bot->counts.trainer_battles > before.trainer_battles &&
            is_talking_to_keeper(bot, &sim_content()->regions[region])) {
            count_try(&journey, region, bot->counts.defeats == before.defeats);
        }
        state = plan.ends_if_stopped && journey.stopped_by > 0 ? BOT_STUCK : state;
        rig_run(rig, ACT_MS);
    }
    journey.is_finished = state == BOT_FINISHED;
    if (!journey.is_finished && plan.style == STYLE_HEEDFUL) {
        print_error("Seed %d is stuck on %s, short of: %s\n", (int)seed, client_world(device->client)->confirmed.map,
                    bot->goal);
    }
    free(bot);
    rig_free(rig);
    return journey;
}
