#include "server/world/offers.h"

#include "common/story/progress.h"
#include "common/story/ways.h"
#include "server/contacts/reach.h"
#include "server/fights/fights.h"
#include "server/fights/setting.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

Offer offer_meet(Call *call, Direction direction) {
    const Trainer *trainer = trainer_of(call->player);
    const Map *map = room_of(call->player)->map;
    const Person *person =
        walk_step_among(map, people_absent(map, &trainer->flags), trainer->place.at, direction).person;
    if (!person) {
        call_refuse(call, ERROR_NOT_FOUND, "Nobody is there.");
        return (Offer){0};
    }
    return (Offer){.map = map, .person = person, .scene = scene_of(person, &trainer->flags)};
}

int offer_list(Offer meeting, const Player *player, Offer offers[static OFFERS_MAX]) {
    const Scene *scene = meeting.scene;
    int count = 0;
    for (int i = 0; i < scene->fight_count; i++) {
        meeting.fight = &scene->fights[i];
        offers[count++] = meeting;
    }
    meeting.is_warded = true;
    for (int i = 0; i < scene->fight_count && trainer_of(player)->was_beaten_by_monsters; i++) {
        meeting.fight = &scene->fights[i];
        if (meeting.fight->monsters.count > 0) {
            offers[count++] = meeting;
        }
    }
    return count;
}

bool offer_find(Call *call, Direction direction, int index, Offer *offer) {
    Offer meeting = offer_meet(call, direction);
    Offer offers[OFFERS_MAX];
    if (!meeting.person) {
        return false;
    }
    if (index >= offer_list(meeting, call->player, offers)) {
        call_refuse(call, ERROR_NOT_FOUND, "No such fight is on offer here.");
        return false;
    }
    *offer = offers[index];
    return true;
}

const char *offer_host(const Offer *offer, const Player *player) {
    return offer->person->role == ROLE_RIVAL ? trainer_of(player)->rival.name : offer->person->name;
}

// The type that most of them share, or else who leads. It tells like offers apart.
static void describe_character(char *text, size_t size, const Roster *roster, const Content *content) {
    int counts[TYPE_COUNT] = {0};
    Type commonest = 0;
    for (int i = 0; i < roster->count; i++) {
        const Species *species = content_species(content, roster->species[i]); // NULL for the rival's starter
        for (int j = 0; species && j < species->type_count; j++) {
            Type type = species->types[j];
            commonest = ++counts[type] > counts[commonest] ? type : commonest;
        }
    }
    if (counts[commonest] > 1) {
        text_append(text, size, ", %s %s", counts[commonest] == roster->count ? "all" : "mainly",
                    words_at(&type_words, (int)commonest));
    } else if (roster->species[0] != RIVALS_STARTER) {
        text_append(text, size, ", led by %s", content_species(content, roster->species[0])->name);
    }
}

static void describe_roster(char *text, size_t size, const Roster *roster, const Content *content) {
    int highest = 0;
    for (int i = 0; i < roster->count; i++) {
        highest = roster->levels[i] > highest ? roster->levels[i] : highest;
    }
    if (roster->is_wild) {
        text_format(text, size, "A wild %s, level %d", content_species(content, roster->species[0])->name, highest);
    } else if (roster->count == 1) {
        text_format(text, size, "A battle: one creature, level %d", highest);
    } else {
        text_format(text, size, "A battle: %d creatures, up to level %d", roster->count, highest);
        describe_character(text, size, roster, content);
    }
}

const char *offer_describe(Runtime *runtime, const Offer *offer) {
    enum { SIZE = 160 };
    const SceneFight *scene_fight = offer->fight;
    const MonsterGroup *monsters = &scene_fight->monsters;
    char *text = ARENA_ARRAY(&runtime->scratch, char, SIZE);
    if (scene_fight->roster.count > 0) {
        describe_roster(text, SIZE, &scene_fight->roster, runtime->content);
    } else if (monsters->count == 0) {
        text_format(text, SIZE, "A duel: level %d %s %s", scene_fight->level,
                    words_at(&race_words, (int)scene_fight->race),
                    words_at(&archetype_words, (int)scene_fight->archetype));
    }
    for (int i = 0; i < monsters->count; i++) {
        text_append(text, SIZE, "%s%s", i == 0 ? "" : ", ", monsters->kinds[i]->name);
    }
    if (monsters->count > 1) {
        text_append(text, SIZE, ", %s", monsters->is_together ? "together" : "in turn");
    }
    text_append(text, SIZE, "%s", offer->is_warded ? " (warded: softer blows)" : "");
    return text;
}

static bool is_trainers_battle(const Offer *offer) {
    return offer->fight->roster.count > 0 && !offer->fight->roster.is_wild;
}

static FightKind kind_of(const SceneFight *fight) {
    if (fight->roster.count > 0) {
        return fight->roster.is_wild ? FIGHT_WILD : FIGHT_TRAINER;
    }
    return fight->monsters.count > 0 ? FIGHT_MONSTER : FIGHT_DUEL;
}

// NULL unless the offer is a taste of what lies further on.
static const char *later_home(const Content *content, const Offer *offer, const Player *player) {
    const MonsterGroup *monsters = &offer->fight->monsters;
    bool is_aside = monsters->count > 0 && offer->scene->prize.flag == 0 && offer->map->region;
    const Region *home = is_aside ? region_home_of(content, monsters->kinds[0]) : NULL;
    return home && home > offer->map->region && !region_is_lit(home, &trainer_of(player)->flags) ? home->name : NULL;
}

OfferTerms offer_terms(const Runtime *runtime, const Offer *offer, Player *player) {
    return (OfferTerms){
        .together = rooms_company(player) != 0 && offer_places(offer) > 1,
        .as_double = offer_can_be_double(offer, player),
        .stand_ins = offer_takes_stand_ins(offer),
        .warded = offer->is_warded,
        .has_kind = true,
        .kind = kind_of(offer->fight),
        .has_danger = true,
        .danger = danger_of(trainers_participant(player), offer->fight, offer->is_warded, runtime->content),
        .home = later_home(runtime->content, offer, player),
    };
}

int offer_places(const Offer *offer) {
    if (is_trainers_battle(offer)) {
        return 2;
    }
    return offer->fight->monsters.count > 0 ? COMPANY_MAX : 1;
}

bool offer_can_be_double(const Offer *offer, const Player *player) {
    return is_trainers_battle(offer) && trainer_of(player)->party_count > 1;
}

bool offer_takes_stand_ins(const Offer *offer) {
    return offer->fight->is_great;
}

bool offer_is_due_to(const Runtime *runtime, const Offer *offer, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    return content_map(runtime->content, trainer->place.map) == offer->map &&
           scene_of(offer->person, &trainer->flags) == offer->scene &&
           ways_lead_to_person(offer->map, &trainer->flags, trainer->place.at, offer->person);
}

static bool suits_team(const StandIn *stand_in, Player *const team[], int count) {
    bool suits = true;
    for (int i = 0; i < count; i++) {
        suits &= team[i]->account.id != stand_in->id && !reach_is_blocked(team[i], stand_in->id);
    }
    return suits;
}

static Fight set_up(Runtime *runtime, const Offer *offer, Player *const team[], int count, const StandIns *stand_ins) {
    const SceneFight *fight = offer->fight;
    const char *host = offer_host(offer, team[0]);
    Participant members[COMPANY_MAX] = {0};
    int seated = 0;
    for (; seated < count; seated++) {
        members[seated] = trainers_participant(team[seated]);
    }
    for (int i = 0; stand_ins && i < stand_ins->count && seated < COMPANY_MAX; i++) {
        const StandIn *stand_in = &stand_ins->list[i];
        if (suits_team(stand_in, team, count)) {
            Trainer *copy = ARENA_ARRAY(&runtime->scratch, Trainer, 1);
            *copy = (Trainer){.id = stand_in->id, .fighter = stand_in->fighter};
            members[seated++] = (Participant){.name = stand_in->name, .trainer = copy, .is_stand_in = true};
        }
    }
    if (fight->monsters.count > 0) {
        return setup_group_hollow(members, seated, fight, offer->is_warded, &runtime->rng);
    }
    if (fight->roster.count == 0) {
        return setup_in_person(members[0], fight, host, false, &runtime->rng);
    }
    return count > 1 || offer->is_double
               ? setup_double_roster_battle(members, count, &fight->roster, host, runtime->content, &runtime->rng)
               : setup_roster_battle(members[0], &fight->roster, host, runtime->content, &runtime->rng);
}

void offer_begin(Runtime *runtime, const Offer *offer, Player *const team[], int count, const StandIns *stand_ins) {
    Fight fight = set_up(runtime, offer, team, count, stand_ins);
    fight.origin = (FightOrigin){.kind = ORIGIN_SCENE, .prize = offer->scene->prize};
    for (Seat *seat = fight.seats; seat < fight.seats + fight.seat_count; seat++) {
        for (int i = 1; i < count; i++) { // the first was offered it
            seat->is_guest |= seat->player == team[i]->account.id && !offer_is_due_to(runtime, offer, team[i]);
        }
    }
    if (!offer->fight->roster.is_wild && offer->fight->monsters.count == 0) {
        setting_show_person(runtime, &fight, sitter_of(offer->person));
    }
    fights_start(runtime, &fight);
}
