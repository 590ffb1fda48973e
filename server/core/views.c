#include "server/core/views.h"

#include "common/fighter/talents.h"
#include "common/story/progress.h"
#include "server/core/contacts.h"
#include "server/core/state.h"
#include "server/core/watchers.h"

CreatureView view_creature(const Server *server, const Creature *creature, const Origin *origin) {
    const Species *species = content_species(server->content, creature->species);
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
        .caught_by = origin->times_traded > 0 ? origin->caught_by : NULL,
    };
}

CreatureView view_owned(const Server *server, const Player *owner, CreatureId id) {
    return view_creature(server, collection_find(&owner->collection, id), collection_origin(&owner->collection, id));
}

ScoreView view_score(const Score *score) {
    return (ScoreView){score->battles_won, score->battles_lost, score->duels_won, score->duels_lost,
                       score->monsters_beaten};
}

StandingView view_standing(const Standing *standing) {
    return (StandingView){standing_rating(standing), (standing->deviation_milli + 500) / 1000, standing->won,
                          standing->lost};
}

static Activity activity_of(const Player *player) {
    if (!player->room) {
        return ACTIVITY_OFFLINE;
    }
    if (player_is_fighting(player)) {
        return ACTIVITY_FIGHTING;
    }
    if (player->seeker) {
        return ACTIVITY_QUEUED;
    }
    return player->watched ? ACTIVITY_WATCHING : ACTIVITY_WALKING;
}

PresenceView view_presence(const Player *player, const Player *viewer) {
    PresenceView view = {.name = player->account.name,
                         .activity = activity_of(player),
                         .relation = contacts_relation(viewer, player->account.id)};
    if (player->room) {
        view.place = player->room->map->name;
        view.rating = standing_rating(&player->standings.ladders[MATCH_BATTLE]);
        view.fight = watchers_are_welcome(player->fight) ? player->fight->fight.id : 0;
    }
    return view;
}

static int count_spares(const Trainer *trainer) {
    int spares = 0;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        spares += trainer->spares[lantern];
    }
    return spares;
}

static const CreatureView *view_party(Server *server, const Player *player) {
    const Trainer *trainer = &player->trainer;
    CreatureView *companions = ARENA_ARRAY(&server->scratch, CreatureView, trainer->party_count);
    for (int slot = 0; slot < trainer->party_count; slot++) {
        companions[slot] = view_owned(server, player, trainer->party[slot]);
    }
    return companions;
}

TrainerView view_trainer(Server *server, const Player *player) {
    const Trainer *trainer = &player->trainer;
    const Fighter *fighter = &trainer->fighter;
    const Training *training = training_of(fighter->archetype);
    const Task *goal = next_goal(server->content, &trainer->flags);
    return (TrainerView){
        .id = trainer->id,
        .name = player->account.name,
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
        .special = {training->special.name, training->advice, training->energy_cost},
        .perk = {perk_of(fighter->race)->name, perk_of(fighter->race)->description, 0},
        .record = view_score(&trainer->score),
        .lanterns = trainer->lanterns,
        .lanterns_count = trainer->lantern_count,
        .spare_lanterns = count_spares(trainer),
        .coins = trainer->coins,
        .goal = goal ? goal->text : NULL,
        .party = trainer->party,
        .party_count = trainer->party_count,
        .companions = view_party(server, player),
        .companions_count = trainer->party_count,
        .rating = standing_rating(&player->standings.ladders[MATCH_BATTLE]),
        .rival = {trainer->rival.name, trainer->rival.species, trainer->rival.has_battled},
        .owned = player->collection.count,
        .seen = species_set_count(&trainer->seen),
        .caught = species_set_count(&trainer->caught),
    };
}

void send_trainer(Server *server, const Player *player) {
    if (player->connection) {
        connection_send(server, player->connection,
                        &(Event){EVENT_trainer_update, {.trainer_update = view_trainer(server, player)}});
    }
}
