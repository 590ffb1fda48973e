#include "server/trainers/views.h"

#include "common/model/archetypes.h"
#include "common/story/progress.h"
#include "proto/attire_views.h"
#include "server/runtime/connections.h"
#include "server/runtime/feature.h"
#include "server/trainers/trainers.h"

CreatureView view_creature(const Content *content, const Creature *creature, const TradeHistory *history) {
    const Species *species = content_species(content, creature->species);
    Stats stats = creature_stats(creature, species);
    return (CreatureView){
        .id = creature->id,
        .species = creature->species,
        .name = creature_name(creature, species),
        .level = creature->level,
        .gender = creature->gender,
        .cp = creature_cp(creature, species),
        .hp = creature->hp,
        .max_hp = stats.hp,
        .speed = species->speed,
        .attack = stats.attack,
        .defense = stats.defense,
        .friendship = creature->friendship,
        .talent = {creature->talent.hp, creature->talent.attack, creature->talent.defense},
        .experience = creature->experience,
        .experience_needed = experience_to_pass(creature->level),
        .grows_into = creature_can_grow(creature, species) ? species->growth.into->number : 0,
        .caught_by = history->times_traded > 0 ? history->caught_by : NULL,
        .moonlit = creature->is_moonlit,
    };
}

CreatureView view_owned(const Content *content, const Player *owner, CreatureId id) {
    return view_creature(content, collection_find(collection_of(owner), id),
                         collection_history(collection_of(owner), id));
}

ScoreView view_score(const Score *score) {
    return (ScoreView){score->battles_won, score->battles_lost, score->duels_won, score->duels_lost,
                       score->monsters_beaten};
}

StandingView view_standing(const Standings *standings, MatchKind kind) {
    const Standing *standing = &standings->ladders[kind];
    return (StandingView){.rating = standing_rating(standing),
                          .deviation = (standing->deviation_milli + 500) / 1000,
                          .won = standing->won,
                          .lost = standing->lost,
                          .stars = merit_stars(standing->merit),
                          .score = merit_score(standing->merit),
                          .grade = standings_grade(standings, kind)};
}

static int count_spares(const Trainer *trainer) {
    int spares = 0;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        spares += trainer->spares[lantern];
    }
    return spares;
}

static const CreatureView *view_party(const Content *content, Arena *arena, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    CreatureView *companions = ARENA_ARRAY(arena, CreatureView, trainer->party_count);
    for (int slot = 0; slot < trainer->party_count; slot++) {
        companions[slot] = view_owned(content, player, trainer->party[slot]);
    }
    return companions;
}

static int list_lessons(const Trainer *trainer, Lesson lessons[static LESSON_COUNT]) {
    int count = 0;
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (trainer->lessons & 1 << lesson) {
            lessons[count++] = lesson;
        }
    }
    return count;
}

TrainerView view_trainer(const Content *content, Arena *arena, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    const Fighter *fighter = &trainer->fighter;
    const ArchetypeMoves *moves = archetype_moves(fighter->archetype);
    const Task *goal = next_goal(content, &trainer->flags);
    Lesson *lessons = ARENA_ARRAY(arena, Lesson, LESSON_COUNT);
    Text *keepsakes = ARENA_ARRAY(arena, Text, REGIONS_MAX);
    return (TrainerView){
        .id = trainer->id,
        .name = player->account.name,
        .role = account_role(&player->account),
        .race = fighter->race,
        .archetype = fighter->archetype,
        .level = fighter->level,
        .experience = fighter->experience,
        .experience_needed = fighter_experience_to_pass(fighter->level),
        .life = fighter->life,
        .max_life = fighter->max_life,
        .strength = fighter->strength,
        .defense = fighter->defense,
        .dexterity = fighter->dexterity,
        .energy = {archetype_energy(fighter->archetype), fighter->energy},
        .special = {moves->special.name, moves->advice, moves->energy_cost},
        .perk = {perk_of(fighter->race)->name, perk_of(fighter->race)->description, 0},
        .record = view_score(&trainer->score),
        .lanterns = trainer->lanterns,
        .lanterns_count = trainer->lantern_count,
        .spare_lanterns = count_spares(trainer),
        .coins = trainer->coins,
        .keepsakes = keepsakes,
        .keepsakes_count = list_keepsakes(content, &trainer->flags, keepsakes),
        .goal = goal ? goal->text : NULL,
        .party = trainer->party,
        .party_count = trainer->party_count,
        .companions = view_party(content, arena, player),
        .companions_count = trainer->party_count,
        .rating = standing_rating(&standings_of(player)->ladders[MATCH_BATTLE]),
        .rival = {trainer->rival.name, trainer->rival.species, trainer->rival.has_battled,
                  content_portrait(content, RIVAL_SITTER)},
        .owned = collection_of(player)->count,
        .seen = species_set_count(&trainer->seen),
        .caught = species_set_count(&trainer->caught),
        .keeps_private = trainer->keeps_private,
        .attire = attire_to_view(&trainer->attire),
        .lessons = lessons,
        .lessons_count = list_lessons(trainer, lessons),
    };
}

void trainers_send(Runtime *runtime, const Player *player) {
    if (player->connection) {
        connection_send(runtime, player->connection,
                        &(Event){EVENT_trainer_update,
                                 {.trainer_update = view_trainer(runtime->content, &runtime->scratch, player)}});
        RUN_HOOK(runtime->features, trainer_changed, runtime, player);
    }
}
