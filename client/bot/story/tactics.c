#include "client/bot/story/tactics.h"

#include "client/bot/story/sketch.h"
#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/trainers/trainer.h"
#include "common/base/number.h"
#include "common/fight/turn/matrix_game.h"

DEFINE_WORDS(bot_style_words, "heedful", "special");

enum { SOLVING_ITERATIONS = 60, LOW_BOLT_PERCENT = 15 };

static const ChoiceView *find_choice(const FightView *view, Action action) {
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == action) {
            return &view->choices[i];
        }
    }
    return NULL;
}

// Empty if the server gave none.
static ForecastView forecast_of(const FightView *view, const ChoiceView *choice) {
    return choice && choice - view->choices < view->forecasts_count ? view->forecasts[choice - view->choices]
                                                                    : (ForecastView){0};
}

static const SpeciesView *species_of(const Client *client, int number) {
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    return known ? &known->view : NULL;
}

static bool knows_everyone(const Client *client, const FightView *view) {
    bool knows = species_of(client, view->you.species) && species_of(client, view->foe.species);
    for (int i = 0; i < view->team_count; i++) {
        knows &= species_of(client, view->team[i].species) != NULL;
    }
    return knows;
}

// A creature is worth a place if nobody in the party has its first type.
static bool would_add_a_type(const Client *client, const SpeciesView *wild) {
    const TrainerView *trainer = client_trainer(client);
    for (int i = 0; i < trainer->companions_count; i++) {
        const SpeciesView *own = species_of(client, trainer->companions[i].species);
        for (int j = 0; own && j < own->types_count; j++) {
            if (wild->types_count > 0 && own->types[j] == wild->types[0]) {
                return false;
            }
        }
    }
    return trainer->party_count < PARTY_MAX;
}

// The best odds, keeping any star for a creature that deserves it.
static const ChoiceView *best_lantern(const FightView *view) {
    const ChoiceView *best = NULL;
    for (const ChoiceView *choice = view->choices; choice < view->choices + view->choices_count; choice++) {
        if (choice->action == ACTION_LANTERN && choice->lantern != LANTERN_STAR &&
            (!best || choice->odds > best->odds)) {
            best = choice;
        }
    }
    return best;
}

// It wears the creature down while the odds are poor, but stops at half its HP if there is a real risk that it bolts.
static const ChoiceView *try_to_catch(const Client *client, const FightView *view) {
    const ChoiceView *lantern = best_lantern(view);
    if (!lantern || !would_add_a_type(client, species_of(client, view->foe.species))) {
        return NULL;
    }
    const ChoiceView *hold_back = find_choice(view, ACTION_HOLD_BACK);
    int worn_hp = view->foe.max_hp / (forecast_of(view, hold_back).bolt_percent > LOW_BOLT_PERCENT ? 2 : 4);
    bool is_time = lantern->odds * 4 >= CATCH_DRAWS * 3 || view->foe.hp <= worn_hp;
    return is_time || !hold_back ? lantern : hold_back;
}

// The hits that a reserve can stand, times the damage of each of its own.
static float reserve_worth(const FightView *view, const ChoiceView *choice) {
    ForecastView forecast = forecast_of(view, choice);
    int hp = choice->slot < view->team_count ? view->team[choice->slot].hp : 0;
    return ((float)hp / (float)int_max(1, forecast.takes) + (forecast.faster ? 1.0F : 0.5F)) * (float)forecast.deals;
}

static const ChoiceView *best_reserve(const FightView *view, Action action) {
    const ChoiceView *best = NULL;
    for (const ChoiceView *choice = view->choices; choice < view->choices + view->choices_count; choice++) {
        if (choice->action == action && (!best || reserve_worth(view, choice) > reserve_worth(view, best))) {
            best = choice;
        }
    }
    return best;
}

// The potion, or else an antidote, which is offered only when it would cure something.
static const ChoiceView *find_item(const FightView *view, bool is_potion) {
    for (const ChoiceView *choice = view->choices; choice < view->choices + view->choices_count; choice++) {
        if (choice->action == ACTION_ITEM && (choice->item == ITEM_POTION) == is_potion) {
            return choice;
        }
    }
    return NULL;
}

static bool has_foe_just_defended(const Playback *fight) {
    for (int i = fight->beat_count - 1; i >= 0 && fight->beats[i].turn == fight->view.turn; i--) {
        if (fight->beats[i].happening.kind == HAPPENED_DEFEND && fight->beats[i].happening.side == SIDE_FOE) {
            return true;
        }
    }
    return false;
}

// The bot's choices are the rows, and the foe's likely replies the columns.
typedef struct Table {
    const ChoiceView *choices[MATRIX_MOVES_MAX];
    Action replies[MATRIX_MOVES_MAX];
    MatrixGame game;
} Table;

static void list_replies(Table *table, const Playback *fight) {
    const ContenderView *foe = &fight->view.foe;
    table->replies[table->game.columns++] = ACTION_ATTACK;
    if (foe->hushed == 0 && foe->hp * 10 > foe->max_hp) {
        table->replies[table->game.columns++] = ACTION_SPECIAL;
    }
    if (!has_foe_just_defended(fight)) {
        table->replies[table->game.columns++] = ACTION_DEFEND;
    }
}

static void add_row(Table *table, const ChoiceView *choice, SketchCreature own, SketchCreature foe) {
    if (choice) {
        for (int column = 0; column < table->game.columns; column++) {
            table->game.gains[table->game.rows][column] =
                sketch_round(own, choice->action, foe, table->replies[column]);
        }
        table->choices[table->game.rows++] = choice;
    }
}

static Sighting sighting_of(const Client *client, const ContenderView *contender) {
    return (Sighting){species_of(client, contender->species), contender->level, contender->hp, contender->max_hp};
}

// The server's forecast is better than a guess.
static void heed_forecast(SketchBlow *blow, ForecastView forecast) {
    if (forecast.has_least) {
        blow->damage = (float)(forecast.least + forecast.most) / 2;
        blow->gives_status = forecast.status != STATUS_NONE;
    }
}

static void add_staying_rows(Table *table, const Client *client, const FightView *view) {
    SketchCreature own = sketch_creature(sighting_of(client, &view->you), sighting_of(client, &view->foe));
    SketchCreature foe = sketch_creature(sighting_of(client, &view->foe), sighting_of(client, &view->you));
    sketch_add_state(&own, &view->you, &view->foe);
    sketch_add_state(&foe, &view->foe, &view->you);
    heed_forecast(&own.attack, forecast_of(view, find_choice(view, ACTION_ATTACK)));
    heed_forecast(&own.special, forecast_of(view, find_choice(view, ACTION_SPECIAL)));
    add_row(table, find_choice(view, ACTION_ATTACK), own, foe);
    add_row(table, find_choice(view, ACTION_SPECIAL), own, foe);
    add_row(table, find_choice(view, ACTION_DEFEND), own, foe);
    add_row(table, view->you.hp * 2 < view->you.max_hp ? find_item(view, true) : NULL, own, foe);
}

static void add_switching_row(Table *table, const Client *client, const FightView *view) {
    const ChoiceView *choice = best_reserve(view, ACTION_SWITCH);
    if (choice && choice->slot < view->team_count) {
        const TeammateView *mate = &view->team[choice->slot];
        Sighting reserve = {species_of(client, mate->species), mate->level, mate->hp, mate->max_hp};
        SketchCreature own = sketch_creature(reserve, sighting_of(client, &view->foe));
        SketchCreature foe = sketch_creature(sighting_of(client, &view->foe), reserve);
        own.fuse_damage = view->you.fuse == 1 ? (float)view->you.fuse_damage : 0;
        sketch_add_state(&foe, &view->foe, &view->you);
        add_row(table, choice, own, foe);
    }
}

// An attack that can slip does so for a reserve with the better of the matchup, unless glow would be left behind.
static const ChoiceView *slip_if_better(const FightView *view, const ChoiceView *choice) {
    const ChoiceView *slip = choice->action == ACTION_ATTACK ? best_reserve(view, ACTION_SLIP) : NULL;
    ForecastView reserve = forecast_of(view, slip);
    return slip && view->you.glow <= 0 && reserve.deals > reserve.takes ? slip : choice;
}

// It mixes its choices, because the better opponents punish a habit.
static const ChoiceView *weigh_choices(const Client *client, const FightView *view, Rng *rng) {
    Table table = {0};
    list_replies(&table, client_fight(client));
    add_staying_rows(&table, client, view);
    add_switching_row(&table, client, view);
    MatrixSolution solution = matrix_solve(&table.game, SOLVING_ITERATIONS);
    return slip_if_better(view, table.choices[matrix_draw(solution.rows, table.game.rows, rng)]);
}

static const ChoiceView *choose_heedfully(const Client *client, const FightView *view, Rng *rng) {
    const ChoiceView *attack = find_choice(view, ACTION_ATTACK);
    if (!attack) {
        return best_reserve(view, ACTION_SWITCH);
    }
    const ChoiceView *antidote = find_item(view, false); // it leaves time to attack, so there is no reason to wait
    return antidote ? antidote : weigh_choices(client, view, rng);
}

const ChoiceView *tactics_choose(Client *client, BotStyle style, Rng *rng) {
    const FightView *view = &client_fight(client)->view;
    if (!knows_everyone(client, view)) {
        playback_fetch(client, client_fight(client));
        return client->link.calls.count > 0 ? NULL : &view->choices[0];
    }
    const ChoiceView *choice = try_to_catch(client, view);
    if (!choice) {
        choice = style == STYLE_SPECIAL ? find_choice(view, ACTION_SPECIAL) : choose_heedfully(client, view, rng);
    }
    return choice ? choice : &view->choices[0]; // an attack, or after a faint a switch
}
