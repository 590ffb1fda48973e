#include "client/offline/order.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/fight/doubles.h"
#include "common/fight/matchup.h"
#include "common/offline/contest.h"
#include "common/trainer/fight_setup.h"

enum { HOLLOW_FIGHTER_LEVEL = 7 }; // at which the standard monster is a fair fight

// A fight that is being set up.
typedef struct Setup {
    const FightOrder *order;
    const Content *content;
    FightKind kind;
    Rng rng;
    Fight fight;
    Failure *failure;
} Setup;

Controller opponent_controller(Opponent opponent) {
    static const Controller controllers[] = {
        [OPPONENT_PLAYER] = CONTROLLER_PLAYER, [OPPONENT_RANDOM] = CONTROLLER_RANDOM,
        [OPPONENT_WILD] = CONTROLLER_WILD,     [OPPONENT_GREEDY] = CONTROLLER_GREEDY,
        [OPPONENT_GENTLE] = CONTROLLER_GENTLE, [OPPONENT_KEEN] = CONTROLLER_KEEN,
        [OPPONENT_MASTER] = CONTROLLER_MASTER, [OPPONENT_KEEPER] = CONTROLLER_KEEN,
        [OPPONENT_SEARCH] = CONTROLLER_MASTER,
    };
    return controllers[opponent];
}

bool opponent_read(const char *word, Controller *controller, Failure *failure) {
    int opponent = words_find(&opponent_words, word, strlen(word));
    if (opponent == WORD_UNKNOWN || opponent == OPPONENT_PLAYER) {
        Words computers = {opponent_words.list + 1, opponent_words.count - 1};
        return REFUSE(failure, BAD_PARAMS, "'%.64s' is not an opponent: give %s.", word, words_listed(&computers).text);
    }
    *controller = opponent_controller((Opponent)opponent);
    return true;
}

// A param that would do nothing is a mistake.
static bool check_params_apply(const Setup *setup) {
    enum { WILD = 1, PARTIES = 2, DUEL = 4, MONSTERS = 8 };
    const FightOrder *order = setup->order;
    const struct {
        const char *name;
        bool is_given;
        unsigned kinds;
    } params[] = {
        {"you", order->you_count > 0, WILD | PARTIES},
        {"foe", order->foe_count > 0, WILD | PARTIES},
        {"opponent", order->has_opponent, WILD | PARTIES | DUEL},
        {"ally", order->ally != OPPONENT_PLAYER, PARTIES | MONSTERS},
        {"level", order->level > 0, WILD | PARTIES},
        {"foe_level", order->foe_level > 0, WILD | PARTIES},
        {"format", order->format != NULL, PARTIES},
        {"is_double", order->is_double, PARTIES},
        {"pairs", order->pairs, PARTIES},
        {"fighters", order->fighters_count > 0, DUEL | MONSTERS},
        {"foe_fighter", order->has_foe_fighter, DUEL},
        {"monsters", order->monsters_count > 0, MONSTERS},
        {"together", order->together, MONSTERS},
        {"map", order->map != NULL, MONSTERS},
        {"encounter", order->encounter > 0, MONSTERS},
        {"warded", order->warded, MONSTERS},
    };
    static const unsigned kinds[FIGHT_KIND_COUNT] = {
        [FIGHT_RIVAL] = PARTIES, [FIGHT_WILD] = WILD,        [FIGHT_BATTLE] = PARTIES,
        [FIGHT_DUEL] = DUEL,     [FIGHT_MONSTER] = MONSTERS, [FIGHT_TRAINER] = PARTIES};
    for (int i = 0; i < COUNT_OF(params); i++) {
        if (params[i].is_given && (params[i].kinds & kinds[setup->kind]) == 0) {
            return REFUSE(setup->failure, BAD_PARAMS, "'%s' does not apply when 'kind' is %s.", params[i].name,
                          words_at(&fight_kind_words, (int)setup->kind));
        }
    }
    return true;
}

static Controller foes_controller(const Setup *setup) {
    if (setup->order->has_opponent) {
        return opponent_controller(setup->order->opponent);
    }
    if (setup->kind == FIGHT_WILD) {
        return CONTROLLER_WILD;
    }
    return setup->kind == FIGHT_RIVAL ? CONTROLLER_RANDOM : CONTROLLER_KEEN;
}

static const char *player_name(SeatId seat) {
    static const char *const names[PLACES_MAX] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    return names[seat];
}

static SeatId add_seat(Fight *fight, TeamId team, Controller controller) {
    bool is_wild = fight->kind == FIGHT_WILD && team == TEAM_SECOND;
    if (controller == CONTROLLER_PLAYER) {
        return fight_seat_player(fight, team, fight->seat_count + 1, is_wild ? "" : player_name(fight->seat_count));
    }
    const char *name = team == TEAM_FIRST ? "Ally" : "Computer";
    return fight_seat_computer(fight, team, controller, is_wild ? "" : name);
}

// Battles

static bool find_format(const Setup *setup, const Format **format) {
    const FightOrder *order = setup->order;
    bool needs_picking = setup->kind != FIGHT_WILD && int_max(order->you_count, order->foe_count) > PARTY_MAX;
    const char *key = !order->format && needs_picking ? LADDER_FORMAT : order->format;
    *format = key ? content_format(setup->content, key) : NULL;
    if (key && !*format) {
        return REFUSE(setup->failure, NOT_FOUND, "There is no format '%s'. ladder.formats lists them.", key);
    }
    if (*format && (order->level > 0 || order->foe_level > 0)) {
        return REFUSE(setup->failure, BAD_PARAMS, "The %s format sets the level, so none can be given.",
                      (*format)->name);
    }
    return true;
}

static bool check_team(const Setup *setup, const Format *format, const SpeciesList *team) {
    TeamMember members[TEAM_SPECIES_MAX];
    for (int i = 0; i < team->count; i++) {
        const Species *species = content_species(setup->content, team->species[i]);
        if (!species) {
            return REFUSE(setup->failure, NOT_FOUND, "There is no species with number %d.", team->species[i]);
        }
        members[i] = (TeamMember){species, species->name};
    }
    setup->failure->code = errors[ERROR_NOT_ALLOWED].code;
    return !format || format_check_team(format, members, team->count, &setup->failure->problem);
}

static void draw_missing_teams(Setup *setup, const Format *format, SpeciesList teams[static TEAM_COUNT]) {
    SpeciesList drawn[TEAM_COUNT];
    if (format) {
        deal_teams(setup->content, format, &setup->rng, drawn);
    } else {
        Entries entries = final_stages(setup->content);
        drawn[TEAM_FIRST] = entries_draw_party(&entries, &setup->rng);
        drawn[TEAM_SECOND] = entries_draw_party(&entries, &setup->rng);
    }
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        int most = setup->order->pairs ? PARTY_MAX : TEAM_SPECIES_MAX;
        drawn[team].count = int_min(drawn[team].count, setup->kind == FIGHT_WILD && team == TEAM_SECOND ? 1 : most);
        teams[team] = teams[team].count > 0 ? teams[team] : drawn[team];
    }
}

static bool check_size(const Setup *setup, TeamId team, int count) {
    int least = setup->order->pairs ? TEAM_PLACES : 1;
    int most = setup->order->pairs || setup->kind == FIGHT_WILD ? PARTY_MAX : TEAM_SPECIES_MAX;
    if (setup->kind == FIGHT_WILD && team == TEAM_SECOND && count != 1) {
        return REFUSE(setup->failure, BAD_PARAMS, "'foe' must hold one species in a wild battle.");
    }
    return (count >= least && count <= most) ||
           REFUSE(setup->failure, BAD_PARAMS, "'%s' must hold %d to %d species in this kind of battle.",
                  team == TEAM_FIRST ? "you" : "foe", least, most);
}

// Of two friends, the first brings the first half of the list.
static void seat_team(Setup *setup, TeamId team, const SpeciesList *list, int level) {
    bool is_foe = team == TEAM_SECOND;
    int count = int_min(list->count, PARTY_MAX);
    SeatId seat = add_seat(&setup->fight, team, is_foe ? foes_controller(setup) : CONTROLLER_PLAYER);
    for (int slot = 0; slot < count; slot++) {
        if (setup->order->pairs && slot == divide_up(count, TEAM_PLACES)) {
            seat = add_seat(&setup->fight, team,
                            is_foe ? foes_controller(setup) : opponent_controller(setup->order->ally));
        }
        Creature creature = levelled_creature(content_species(setup->content, list->species[slot]), level);
        fight_add_creature(&setup->fight, seat, &creature);
    }
}

static int level_of(const FightOrder *order, const Format *format, TeamId team) {
    if (format) {
        return format->level;
    }
    if (team == TEAM_SECOND && order->foe_level > 0) {
        return order->foe_level;
    }
    return order->level > 0 ? order->level : LEVELLED_CREATURE_LEVEL;
}

static bool seat_battle(Setup *setup) {
    const FightOrder *order = setup->order;
    const Format *format = NULL;
    SpeciesList teams[TEAM_COUNT] = {species_list_of(order->you, order->you_count),
                                     species_list_of(order->foe, order->foe_count)};
    if (!find_format(setup, &format) || !check_team(setup, format, &teams[TEAM_FIRST]) ||
        !check_team(setup, format, &teams[TEAM_SECOND])) {
        return false;
    }
    setup->fight = fight_create(setup->kind, &setup->rng);
    if (order->you_count == 0 || order->foe_count == 0) {
        draw_missing_teams(setup, format, teams);
    }
    if (order->is_double || order->pairs) {
        fight_make_double(&setup->fight);
    }
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        if (!check_size(setup, team, teams[team].count)) {
            return false;
        }
        seat_team(setup, team, &teams[team], level_of(order, format, team));
    }
    for (TeamId team = 0; format && !order->pairs && team < TEAM_COUNT; team++) {
        fight_show_team(&setup->fight, fight_leader(&setup->fight, team), &teams[team], format, setup->content);
    }
    if (setup->kind == FIGHT_WILD) {
        fight_set_temper(&setup->fight, content_species(setup->content, teams[TEAM_SECOND].species[0])->temper, 0);
    }
    return true;
}

// Fights in person

static Fighter fighter_of(FighterOrder order, int usual_level) {
    return fighter_of_average_rolls(order.has_race ? order.race : DEFAULT_RACE,
                                    order.has_archetype ? order.archetype : DEFAULT_ARCHETYPE,
                                    order.level > 0 ? order.level : usual_level);
}

static FighterOrder own_fighter(const FightOrder *order, int index) {
    return index < order->fighters_count ? order->fighters[index] : (FighterOrder){0};
}

static bool seat_duel(Setup *setup) {
    if (setup->order->fighters_count > 1) {
        return REFUSE(setup->failure, BAD_PARAMS, "'fighters' must hold one trainer in a duel.");
    }
    Fight *fight = &setup->fight;
    *fight = fight_create(FIGHT_DUEL, &setup->rng);
    fight_add_fighter(fight, add_seat(fight, TEAM_FIRST, CONTROLLER_PLAYER),
                      fighter_of(own_fighter(setup->order, 0), LEVELLED_FIGHTER_LEVEL));
    fight_add_fighter(fight, add_seat(fight, TEAM_SECOND, foes_controller(setup)),
                      fighter_of(setup->order->foe_fighter, LEVELLED_FIGHTER_LEVEL));
    return true;
}

// Counts the fights with monsters in the order of the map's file, up to the wanted one.
static const SceneFight *find_encounter(const Map *map, int wanted, int *count) {
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (int i = 0; i < person->scene_count; i++) {
            const Scene *scene = &person->scenes[i];
            for (int j = 0; j < scene->fight_count; j++) {
                if (scene->fights[j].monsters.count > 0 && ++*count == wanted) {
                    return &scene->fights[j];
                }
            }
        }
    }
    return NULL;
}

static bool take_maps_monsters(const Setup *setup, SceneFight *scene_fight) {
    const FightOrder *order = setup->order;
    if (!order->map || order->monsters_count > 0 || order->together) {
        return REFUSE(setup->failure, BAD_PARAMS, "Give 'map' with 'encounter', or 'monsters' with 'together'.");
    }
    const Map *map = content_map(setup->content, order->map);
    if (!map) {
        return REFUSE(setup->failure, NOT_FOUND, "There is no map '%s'.", order->map);
    }
    int count = 0;
    const SceneFight *found = find_encounter(map, int_max(1, order->encounter), &count);
    if (!found) {
        return REFUSE(setup->failure, NOT_FOUND, "There is no such encounter on '%s', which has %d.", map->key, count);
    }
    *scene_fight = *found;
    return true;
}

static bool take_named_monsters(const Setup *setup, MonsterGroup *group) {
    const FightOrder *order = setup->order;
    *group = (MonsterGroup){.count = int_max(1, order->monsters_count), .is_together = order->together};
    for (int i = 0; i < group->count; i++) {
        const char *key = order->monsters_count > 0 ? order->monsters[i] : STANDARD_MONSTER;
        group->kinds[i] = content_monster(setup->content, key);
        if (!group->kinds[i]) {
            return REFUSE(setup->failure, NOT_FOUND, "There is no monster '%s'.", key);
        }
    }
    return true;
}

static bool seat_hollow(Setup *setup) {
    static const char *const allies[PLACES_MAX] = {"", "Ally 2", "Ally 3", "Ally 4"};
    const FightOrder *order = setup->order;
    SceneFight scene_fight = {0};
    if (!(order->map || order->encounter > 0 ? take_maps_monsters(setup, &scene_fight)
                                             : take_named_monsters(setup, &scene_fight.monsters))) {
        return false;
    }
    Trainer *trainers = NEW_ARRAY(Trainer, PLACES_MAX);
    Participant members[PLACES_MAX];
    int count = int_clamp(order->fighters_count, 1, PLACES_MAX);
    for (int i = 0; i < count; i++) {
        bool is_computer = i > 0 && order->ally != OPPONENT_PLAYER;
        trainers[i] = (Trainer){.id = i + 1, .fighter = fighter_of(own_fighter(order, i), HOLLOW_FIGHTER_LEVEL)};
        members[i] = (Participant){
            .name = is_computer ? allies[i] : player_name(i), .trainer = &trainers[i], .is_stand_in = is_computer};
    }
    setup->fight = setup_group_hollow(members, count, &scene_fight, order->warded, &setup->rng);
    setup->fight.setting.scenery = SCENERY_HOLLOW;
    free(trainers);
    return true;
}

bool order_seat_fight(const FightOrder *order, const Content *content, LocalFight *local, Failure *failure) {
    Setup setup = {.order = order,
                   .content = content,
                   .kind = order->has_kind ? order->kind : FIGHT_BATTLE,
                   .rng = rng_from_seed((uint64_t)order->seed),
                   .failure = failure};
    bool (*seat_in_person)(Setup *) = setup.kind == FIGHT_DUEL ? seat_duel : seat_hollow;
    if (!check_params_apply(&setup) || !(fight_kind_is_in_person(setup.kind) ? seat_in_person : seat_battle)(&setup)) {
        return false;
    }
    setup.fight.id = 1;
    local_fight_init(local, &setup.fight);
    return true;
}
