#include "client/model/fights/playback.h"

#include "client/model/catalog/catalog.h"
#include "client/text/happenings.h"
#include "common/base/number.h"

#include <string.h>

enum { PORTRAIT_MS = 1000 }; // for which an opponent who has a portrait is shown, as a fight opens

static int beat_length_ms(HappeningKind kind) {
    switch (kind) {
    case HAPPENED_ENTER: return 400;
    case HAPPENED_ATTACK:
    case HAPPENED_SPECIAL:
    case HAPPENED_HOLD_BACK: return 700;
    case HAPPENED_EFFECT_END:
    case HAPPENED_TRAIT:
    case HAPPENED_EFFECT: return 320;
    case HAPPENED_GLOW:
    case HAPPENED_HEAL: return 400;
    case HAPPENED_BOLT:
    case HAPPENED_CATCH: return 900;
    case HAPPENED_THROW: return 1800;
    default: return 550;
    }
}

static bool is_first_beat(const Playback *fight, const Beat *beat) {
    return beat == fight->beats && beat->turn == 1;
}

// A round of a hollow together has several times the beats of any other.
static int length_in_ms(const Playback *fight, const Beat *beat) {
    if (fight->view.portrait && is_first_beat(fight, beat)) {
        return PORTRAIT_MS;
    }
    int length_ms = beat_length_ms(beat->happening.kind) * (beat->happening.moonlit ? 2 : 1);
    return view_is_group(&fight->view) ? length_ms * 3 / 5 : length_ms;
}

static void show_contender(ShownSide *shown, const ContenderView *view) {
    *shown = (ShownSide){
        .is_out = view->hp > 0, .species = view->species, .level = view->level, .hp = view->hp, .max_hp = view->max_hp};
    shown->hp_before = view->hp;
    shown->slot = view->slot;
    shown->is_moonlit = view->moonlit;
    shown->has_energy = view->has_energy;
    shown->energy = view->energy;
    shown->marks = marks_of(view);
    text_copy(shown->name, sizeof shown->name, view->name);
    text_copy(shown->figure, sizeof shown->figure, view->figure ? view->figure : "");
    for (int i = 0; i < view->statuses_count; i++) {
        shown->statuses[view->statuses[i]] = true;
    }
}

static void show_view(Playback *fight) {
    show_contender(&fight->shown[SIDE_YOU], &fight->view.you);
    show_contender(&fight->shown[SIDE_FOE], &fight->view.foe);
    fight->shown[SIDE_FOE].is_in_lantern = fight->view.has_result && fight->view.result == RESULT_CAUGHT;
    fight->shown[SIDE_FOE].has_bolted = fight->view.bolted;
    for (Side side = SIDE_YOU; side <= SIDE_FOE && fight->view.pick > 0; side++) {
        fight->shown[side] = (ShownSide){0}; // nobody is out until the parties are picked
    }
    fight->front_place = fight->view.you.place;
    for (int place = 1; place <= PLACES_MAX && fight->view.you.place > 0; place++) {
        const ContenderView *contender = view_at_place(&fight->view, place);
        if (contender) {
            show_contender(&fight->shown_at[place], contender);
        } else {
            fight->shown_at[place] = (ShownSide){0};
        }
    }
}

// A happening does not say for how long an effect lasts. The view does, unless the creature has fainted since.
static void follow_effect(Marks *marks, const HappeningView *happening, const ContenderView *afterwards) {
    bool is_on = happening->kind == HAPPENED_EFFECT;
    switch (happening->effect) {
    case EFFECT_HUSH: marks->hushed = is_on ? int_max(1, afterwards->hushed) : 0; break;
    case EFFECT_TETHER: marks->tethered = is_on ? int_max(1, afterwards->tethered) : 0; break;
    case EFFECT_AWNING: marks->awning = is_on; break;
    case EFFECT_FUSE:
        marks->fuse = is_on ? afterwards->fuse : 0;
        marks->fuse_damage = is_on ? happening->amount : 0;
        break;
    default: break;
    }
}

// A fuse and an awning belong to the side, and the rest to the creature.
static Marks left_behind(const Marks *marks, const ContenderView *afterwards) {
    return (Marks){.fuse = marks->fuse,
                   .fuse_damage = marks->fuse_damage,
                   .awning = marks->awning,
                   .has_temper = afterwards->has_temper,
                   .temper = afterwards->temper};
}

static Marks marks_after(Marks marks, const HappeningView *happening, const FightView *view) {
    const ContenderView *afterwards = view_at_place(view, happening->place);
    if (!afterwards) {
        afterwards = happening->side == SIDE_YOU ? &view->you : &view->foe;
    }
    switch (happening->kind) {
    case HAPPENED_ENTER:
    case HAPPENED_FAINT: return left_behind(&marks, afterwards);
    case HAPPENED_EFFECT:
    case HAPPENED_EFFECT_END:
    case HAPPENED_DAMAGE: follow_effect(&marks, happening, afterwards); break;
    case HAPPENED_GLOW: marks.glow = happening->glow; break;
    case HAPPENED_TRAIT: // last light goes on adding; the others are spent
        marks.ready_trait = happening->trait == TRAIT_LAST_LIGHT ? TRAIT_LAST_LIGHT : TRAIT_NONE;
        break;
    default: break;
    }
    return marks;
}

static void show_beat(Playback *fight, const Beat *beat) {
    const HappeningView *happening = &beat->happening;
    ShownSide *shown =
        view_is_double(&fight->view) ? &fight->shown_at[happening->place] : &fight->shown[happening->side];
    for (int place = 1; place <= PLACES_MAX; place++) {
        fight->shown_at[place].hp_before = fight->shown_at[place].hp;
    }
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        fight->shown[side].hp_before = fight->shown[side].hp;
    }
    if (happening->reserve) {
        return;
    }
    Marks marks = marks_after(shown->marks, happening, &fight->view);
    if (happening->kind == HAPPENED_ENTER || beat->figure[0] != '\0') {
        bool is_new = happening->kind == HAPPENED_ENTER || happening->slot != shown->slot;
        int lost = happening->kind == HAPPENED_DAMAGE ? happening->amount : 0;
        *shown = (ShownSide){.is_out = happening->hp > 0 || happening->kind == HAPPENED_DAMAGE,
                             .species = happening->species,
                             .is_moonlit = happening->moonlit,
                             .slot = happening->slot,
                             .level = happening->level,
                             .hp_before = is_new ? happening->hp + lost : shown->hp,
                             .max_hp = happening->max_hp,
                             .has_energy = happening->has_energy,
                             .energy = happening->energy};
        text_copy(shown->name, sizeof shown->name, beat->name);
        text_copy(shown->figure, sizeof shown->figure, beat->figure);
    }
    shown->marks = marks;
    switch (happening->kind) {
    case HAPPENED_BOLT: shown->has_bolted = true; break;
    case HAPPENED_STATUS: shown->statuses[happening->status] = true; break;
    case HAPPENED_ITEM:
    case HAPPENED_RECOVER: shown->statuses[happening->status] = false; break;
    case HAPPENED_FAINT: shown->is_out = false; break;
    case HAPPENED_THROW: shown->is_in_lantern = true; break;
    case HAPPENED_BREAK_FREE: shown->is_in_lantern = false; break;
    case HAPPENED_LEVEL_UP: return; // it may be about one that is not out
    default: break;
    }
    shown->hp = happening->hp;
}

// Of several trainers, the one who acts or is struck at steps to the front.
static void play_beat(Playback *fight) {
    const Beat *beat = &fight->beats[fight->played_count++];
    const HappeningView *happening = &beat->happening;
    bool is_at_prey = happening->place == 0 && happening->kind == HAPPENED_ATTACK;
    int place = is_at_prey ? happening->other_place : happening->place;
    bool steps_up = view_is_group(&fight->view) && place > 0;
    if (steps_up) {
        fight->front_place = place;
        fight->shown[SIDE_YOU] = fight->shown_at[place];
    }
    show_beat(fight, beat);
    if (steps_up) {
        fight->shown_at[place] = fight->shown[SIDE_YOU];
    }
}

static void add_beat(Playback *fight, const HappeningView *happening) {
    if (fight->beat_count == BEATS_MAX) {
        if (fight->played_count == 0) {
            play_beat(fight);
        }
        fight->played_count--;
        memmove(fight->beats, fight->beats + 1, (size_t)--fight->beat_count * sizeof(Beat));
    }
    Beat *beat = &fight->beats[fight->beat_count++];
    *beat = (Beat){.happening = *happening, .turn = fight->view.turn, .is_watched = fight->is_watched};
    beat->happening.name = beat->happening.attack = beat->happening.text = beat->happening.figure = NULL;
    text_copy(beat->figure, sizeof beat->figure, happening->figure ? happening->figure : "");
    text_copy(beat->name, sizeof beat->name, happening->name);
    text_copy(beat->attack, sizeof beat->attack, happening->attack ? happening->attack : "");
    text_copy(beat->text, sizeof beat->text, happening->text ? happening->text : "");
}

void playback_clear(Playback *fight) {
    arena_free(&fight->arena);
    memset(fight, 0, sizeof *fight);
}

// A word that a newer server has added is missing from its happening, which then has nothing to tell.
static bool is_understood(const HappeningView *happening) {
    switch (happening->kind) {
    case HAPPENED_STATUS:
    case HAPPENED_RECOVER: return happening->status != STATUS_NONE;
    case HAPPENED_ITEM: return happening->has_item;
    case HAPPENED_EFFECT:
    case HAPPENED_EFFECT_END: return happening->effect != EFFECT_NONE;
    case HAPPENED_TRAIT: return happening->trait != TRAIT_NONE;
    default: return true;
    }
}

void playback_add(Playback *fight, const FightView *view, int64_t now_ms) {
    fight->is_open = true;
    fight->view = *view;
    for (int i = 0; i < view->events_count; i++) {
        if (is_understood(&view->events[i])) {
            add_beat(fight, &view->events[i]);
        }
    }
    playback_advance(fight, now_ms);
}

int64_t playback_advance(Playback *fight, int64_t now_ms) {
    if (!fight->is_open) {
        return NEVER;
    }
    if (!fight->is_playing || fight->next_beat_ms <= now_ms) {
        fight->is_playing = fight->played_count < fight->beat_count;
        if (fight->is_playing) {
            fight->next_beat_ms = now_ms + length_in_ms(fight, &fight->beats[fight->played_count]);
            play_beat(fight);
        } else {
            show_view(fight);
        }
    }
    return fight->is_playing ? fight->next_beat_ms : NEVER;
}

void playback_hurry(Playback *fight, int64_t now_ms) {
    fight->played_count = fight->beat_count;
    fight->is_playing = false;
    fight->next_beat_ms = now_ms;
    playback_advance(fight, now_ms);
}

const Beat *playback_beat(const Playback *fight, int back) {
    return fight->is_playing && fight->played_count > back ? &fight->beats[fight->played_count - 1 - back] : NULL;
}

bool playback_is_opening(const Playback *fight) {
    return is_first_beat(fight, playback_beat(fight, 0));
}

Sentence word_beat(const Beat *beat, const FightView *view) {
    HappeningView happening = beat->happening;
    happening.name = beat->name;
    happening.attack = beat->attack;
    happening.text = beat->text;
    return word_happening(&happening, view, beat->is_watched);
}

bool beat_is_foes_doing(const Beat *beat) {
    HappeningKind kind = beat->happening.kind;
    return beat->happening.side == SIDE_FOE && kind != HAPPENED_THROW && kind != HAPPENED_JOIN_PARTY &&
           kind != HAPPENED_JOIN_LODGE;
}

Motion playback_motion(const Playback *fight) {
    const Beat *beat = playback_beat(fight, 0);
    return beat ? (Motion){fight->next_beat_ms, length_in_ms(fight, beat)} : (Motion){0};
}

static Appearance appearance_in_cast(const Cast *cast, const ShownSide *shown) {
    for (int i = 0; i < cast->count; i++) {
        const Likeness *member = &cast->members[i];
        if (shown->species > 0 ? member->species == shown->species && member->moonlit == shown->is_moonlit
                               : member->key && text_equal(member->key, shown->figure)) {
            return (Appearance){&cast->figures[i], member->types, member->types_count};
        }
    }
    return (Appearance){0};
}

Appearance playback_appearance(const Client *client, const Playback *fight, const ShownSide *shown) {
    if (fight->cast) {
        return appearance_in_cast(fight->cast, shown);
    }
    const KnownSpecies *known = catalog_species(client_catalog(client), shown->species);
    return known ? (Appearance){known_figure(known, shown->is_moonlit), known->view.types, known->view.types_count}
                 : (Appearance){.figure = catalog_figure(client_catalog(client), shown->figure)};
}

const Figure *playback_figure(const Client *client, const Playback *fight, const char *key) {
    ShownSide shown = {0};
    text_copy(shown.figure, sizeof shown.figure, key ? key : "");
    return playback_appearance(client, fight, &shown).figure;
}

void playback_fetch(Client *client, const Playback *fight) {
    catalog_want_figure(client, fight->view.portrait);
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        const ContenderView *contender = side == SIDE_YOU ? &fight->view.you : &fight->view.foe;
        catalog_want_species(client, fight->shown[side].species);
        catalog_want_species(client, contender->species);
        catalog_want_figure(client, fight->shown[side].figure);
        catalog_want_figure(client, contender->figure);
    }
    for (int place = 1; place <= PLACES_MAX && view_is_double(&fight->view); place++) {
        const ContenderView *contender = view_at_place(&fight->view, place);
        catalog_want_species(client, fight->shown_at[place].species);
        catalog_want_species(client, contender ? contender->species : 0);
    }
    for (int i = 0; i < fight->view.team_count; i++) {
        catalog_want_species(client, fight->view.team[i].species);
    }
    for (int i = 0; i < fight->view.shown_count; i++) {
        catalog_want_species(client, fight->view.shown[i]);
    }
    for (int i = 0; i < fight->view.foe_shown_count; i++) {
        catalog_want_species(client, fight->view.foe_shown[i]);
    }
    for (int i = 0; i < fight->view.allies_count; i++) {
        catalog_want_figure(client, fight->view.allies[i].figure);
    }
    for (int i = 0; i < fight->view.foes_count; i++) {
        catalog_want_figure(client, fight->view.foes[i].figure);
    }
}
