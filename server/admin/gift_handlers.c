// The host's gifts and events, for one player or for everyone online. They take the same path as play, so they are as
// durable.
#include "common/base/memory.h"
#include "server/admin/audit.h"
#include "server/company/company.h"
#include "server/directory/directory.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/relay.h"
#include "server/trainers/levels.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

#include <string.h>

typedef struct Gift Gift;

// Gives it, and says what was done. Or it changes nothing, says why, and returns false.
typedef bool Giving(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome);

struct Gift {
    Giving *give;
    ErrorCode refusal;
    const Species *species;
    const MonsterKind *monster;
    Lantern lantern;
    int levels;
    bool is_moonlit;
    Problem deed; // as in "Gave one star lantern to", before the count of players
};

static void give_to_everyone(Call *call, const Gift *gift, Report *result) {
    int given = 0;
    int passed_over = 0;
    Problem first_cause = {"Nobody is online."};
    for (Connection *each = connections_first(call->runtime); each; each = connections_next(each)) {
        Problem outcome;
        if (!trainer_is_online(each->player)) {
            continue;
        }
        if (gift->give(call->runtime, each->player, gift, &outcome)) {
            given++;
        } else if (passed_over++ == 0) {
            first_cause = outcome;
        }
    }
    int elsewhere = call->connection->is_relayed ? 0 : directory_count(call->runtime);
    if (elsewhere > 0) {
        relay_call_to_others(call);
        *result = audit_report(call, "%s %d of the %d on this server. The other servers were told to, for their %d.",
                               gift->deed.text, given, given + passed_over, elsewhere);
    } else if (given == 0) {
        call_refuse(call, passed_over > 0 ? gift->refusal : ERROR_NOT_FOUND, "%s%s",
                    passed_over > 1 ? "Nobody online can have that. " : "", first_cause.text);
    } else if (passed_over == 0) {
        *result = audit_report(call, "%s everyone online: %d in all.", gift->deed.text, given);
    } else {
        *result = audit_report(call, "%s %d of the %d online. %s%s", gift->deed.text, given, given + passed_over,
                               passed_over > 1 ? "Among the rest, " : "", first_cause.text);
    }
}

static void give(Call *call, const char *name, bool is_for_everyone, const Gift *gift, Report *result) {
    if (is_for_everyone == (name != NULL)) {
        call_refuse(call, ERROR_BAD_PARAMS, "Give either 'name' or 'everyone'.");
        return;
    }
    if (is_for_everyone) {
        give_to_everyone(call, gift, result);
        return;
    }
    Problem outcome;
    Player *player = trainers_load(call, "name", name);
    if (player && gift->give(call->runtime, player, gift, &outcome)) {
        *result = audit_report(call, "%s", outcome.text);
    } else if (player) {
        call_refuse(call, gift->refusal, "%s", outcome.text);
    }
}

static const Species *find_species_named(Call *call, const char *typed) {
    const Content *content = call->runtime->content;
    const char **names = ARENA_ARRAY(&call->runtime->scratch, const char *, content->species_count);
    char folded[TYPED_BYTES_MAX + 1];
    const Species *by_key = NULL;
    text_fold(folded, sizeof folded, typed);
    for (int i = 0; i < content->species_count; i++) {
        if (text_equal(content->species[i]->folded_name, folded)) {
            return content->species[i];
        }
        by_key = text_equal(content->species[i]->key, folded) ? content->species[i] : by_key;
        names[i] = content->species[i]->folded_name;
    }
    if (!by_key) {
        const Words words = {names, content->species_count};
        const char *nearest = words_nearest(&words, folded);
        call_refuse(call, ERROR_NOT_FOUND, "There is no species called %s. Did you mean %s?", typed,
                    content->species[words_find(&words, nearest, strlen(nearest))]->name);
    }
    return by_key;
}

static const Species *find_species(Call *call, const CreatureOrder *order) {
    const Species *species = content_species(call->runtime->content, order->species);
    if ((order->species != 0) == (order->species_name != NULL)) {
        call_refuse(call, ERROR_BAD_PARAMS, "Give either 'species' or 'species_name'.");
    } else if (order->species_name) {
        species = find_species_named(call, order->species_name);
    } else if (!species) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", order->species);
    }
    return call->is_refused ? NULL : species;
}

static Creature make_creature(Runtime *runtime, const Gift *gift) {
    Creature creature = creature_create(gift->species, gift->levels, &runtime->rng);
    creature.is_moonlit = gift->is_moonlit;
    return creature;
}

static const char *colouring_of(const Gift *gift) {
    return gift->is_moonlit ? "moonlit " : "";
}

static bool give_creature(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    if (collection_is_full(collection_of(player))) {
        return FAIL(outcome, "%s's lodge is full.", player->account.name);
    }
    trainers_give_creature(runtime, player, make_creature(runtime, gift));
    trainers_send(runtime, player);
    problem_set(outcome, "Gave %s a level %d %s%s.", player->account.name, gift->levels, colouring_of(gift),
                gift->species->name);
    return true;
}

void handle_admin_give_creature(Call *call, const CreatureOrder *params, Report *result) {
    Gift gift = {give_creature, ERROR_LODGE_FULL, .species = find_species(call, params), .levels = params->level,
                 .is_moonlit = params->moonlit};
    if (gift.species) {
        problem_set(&gift.deed, "Gave a level %d %s%s to", gift.levels, colouring_of(&gift), gift.species->name);
        give(call, params->name, params->everyone, &gift, result);
    }
}

static bool give_lantern(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    if (!trainer_add_lantern(trainer_of(player), gift->lantern)) {
        return FAIL(outcome, "%s already carries %d lanterns.", player->account.name, LANTERNS_MAX);
    }
    trainers_save(runtime, player);
    trainers_send(runtime, player);
    problem_set(outcome, "Gave %s one %s lantern.", player->account.name, words_at(&lantern_words, (int)gift->lantern));
    return true;
}

// Most trainers carry all that they can, so this goes as a prize does: in place of a plain lantern, or to the lodge.
static bool award_lantern(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    trainer_gain_lantern(trainer_of(player), gift->lantern);
    trainers_save(runtime, player);
    trainers_send(runtime, player);
    return true;
}

void handle_admin_give_lantern(Call *call, const LanternOrder *params, Report *result) {
    Gift gift = {params->everyone ? award_lantern : give_lantern, ERROR_NOT_ALLOWED, .lantern = params->lantern};
    problem_set(&gift.deed, "Gave one %s lantern to", words_at(&lantern_words, (int)gift.lantern));
    give(call, params->name, params->everyone, &gift, result);
}

static bool give_levels(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    const Fighter *fighter = &trainer_of(player)->fighter;
    if (fighter->level == FIGHTER_LEVEL_MAX) {
        return FAIL(outcome, "%s is already at the last level, %d.", player->account.name, FIGHTER_LEVEL_MAX);
    }
    for (int given = 0; given < gift->levels && fighter->level < FIGHTER_LEVEL_MAX; given++) {
        levels_award_one(runtime, player, &runtime->rng);
    }
    trainers_send(runtime, player);
    problem_set(outcome, "%s is now level %d.", player->account.name, fighter->level);
    return true;
}

void handle_admin_give_levels(Call *call, const LevelsOrder *params, Report *result) {
    Gift gift = {give_levels, ERROR_NOT_ALLOWED, .levels = params->count};
    problem_set(&gift.deed, "Gave %d %s to", gift.levels, gift.levels == 1 ? "level" : "levels");
    give(call, params->name, params->everyone, &gift, result);
}

static bool is_free_to_fight(const Player *player, Problem *outcome) {
    return !player_is_fighting(player) || FAIL(outcome, "%s is already in a fight.", player->account.name);
}

static bool send_creature(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    if (!is_free_to_fight(player, outcome)) {
        return false;
    }
    Creature wild = make_creature(runtime, gift);
    fights_meet(runtime, player, &wild);
    problem_set(outcome, "%s meets a wild level %d %s%s.", player->account.name, gift->levels, colouring_of(gift),
                gift->species->name);
    return true;
}

void handle_admin_encounter(Call *call, const CreatureOrder *params, Report *result) {
    Gift gift = {send_creature, ERROR_IN_FIGHT, .species = find_species(call, params), .levels = params->level,
                 .is_moonlit = params->moonlit};
    if (gift.species) {
        problem_set(&gift.deed, "Sent a wild level %d %s%s to", gift.levels, colouring_of(&gift), gift.species->name);
        give(call, params->name, params->everyone, &gift, result);
    }
}

static bool send_monster(Runtime *runtime, Player *player, const Gift *gift, Problem *outcome) {
    if (!is_free_to_fight(player, outcome)) {
        return false;
    }
    SceneFight scene_fight = {.monsters = {.kinds = {gift->monster}, .count = 1}};
    Participant team[COMPANY_MAX] = {trainers_participant(player)};
    Player *members[COMPANY_MAX];
    int member_count = company_members(runtime, player, members);
    int count = 1;
    for (int i = 0; i < member_count; i++) {
        if (members[i] != player && !player_is_fighting(members[i])) {
            team[count++] = trainers_participant(members[i]);
        }
    }
    Fight fight = setup_group_hollow(team, count, &scene_fight, false, &runtime->rng);
    fights_start(runtime, &fight);
    problem_set(outcome, "%s meets the %s%s.", player->account.name, gift->monster->name,
                count > 1 ? ", with their company" : "");
    return true;
}

// By its key or its name, which as a rule differ only in case and by a hyphen.
static const MonsterKind *find_monster(Call *call, const char *typed) {
    const Content *content = call->runtime->content;
    char folded[TYPED_BYTES_MAX + 1];
    text_fold(folded, sizeof folded, typed);
    const MonsterKind *found = content_monster(content, folded);
    for (int i = 0; !found && i < content->monster_count; i++) {
        char name[TYPED_BYTES_MAX + 1];
        text_fold(name, sizeof name, content->monsters[i].name);
        found = text_equal(name, folded) ? &content->monsters[i] : NULL;
    }
    if (!found) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no monster '%s'.", typed);
    }
    return found;
}

void handle_admin_monster(Call *call, const MonsterOrder *params, Report *result) {
    Gift gift = {send_monster, ERROR_IN_FIGHT,
                 .monster = find_monster(call, params->monster ? params->monster : STANDARD_MONSTER)};
    if (gift.monster) {
        problem_set(&gift.deed, "Sent the %s to", gift.monster->name);
        give(call, params->name, params->everyone, &gift, result);
    }
}
