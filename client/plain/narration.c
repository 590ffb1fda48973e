#include "client/plain/narration.h"

#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/picking.h"
#include "client/plain/doubles.h"
#include "client/plain/group.h"
#include "client/plain/picking.h"
#include "client/plain/sights.h"
#include "client/text/attire.h"
#include "client/text/fights.h"
#include "client/text/happenings.h"
#include "client/text/watching.h"
#include "proto/attire_views.h"

static Sentence word_side(const Catalog *catalog, const Playback *fight, Side side) {
    bool is_own = side == SIDE_YOU && !fight->is_watched;
    const ContenderView *contender = side == SIDE_YOU ? &fight->view.you : &fight->view.foe;
    const KnownSpecies *known = catalog_species(catalog, contender->species);
    return word_contender(&fight->view, contender, is_own, known && !is_own ? &known->view : NULL);
}

Sentence word_standing(const Catalog *catalog, const Playback *fight) {
    const FightView *view = &fight->view;
    Sentence sentence = say(TEXT_TURN_PLAIN, view_battle_turn(view));
    add_sentence(&sentence, word_side(catalog, fight, SIDE_YOU).text);
    if (view->foes_count == 0) {
        add_sentence(&sentence, word_side(catalog, fight, SIDE_FOE).text);
    }

    for (const FoeView *foe = view->foes; foe < view->foes + view->foes_count; foe++) {
        if (foe->hp > 0) {
            add_sentence(&sentence, say(TEXT_FOE_LIFE, foe->name, foe->hp, foe->max_hp).text);
        }
    }
    return sentence;
}

// The log drops its oldest beats, so the bookmark counts by turns.
static const Beat *first_untold(const Playback *fight, const Bookmark *bookmark) {
    const Beat *beat = fight->beats;
    int told = bookmark->beats;
    while (beat < fight->beats + fight->beat_count &&
           (beat->turn < bookmark->turn || (beat->turn == bookmark->turn && told-- > 0))) {
        beat++;
    }
    return beat;
}

static bool tell_beats(Plain *plain, const Playback *fight, Bookmark *bookmark) {
    const Beat *first = first_untold(fight, bookmark);
    const Beat *end = fight->beats + fight->beat_count;
    for (const Beat *beat = first; beat < end;) {
        char paragraph[3 * sizeof(Sentence)] = "";
        do {
            text_append(paragraph, sizeof paragraph, "%s%s", paragraph[0] != '\0' ? " " : "",
                        word_beat(beat, &fight->view).text);
            bookmark->beats = beat->turn == bookmark->turn ? bookmark->beats + 1 : 1;
            bookmark->turn = beat->turn;
        } while (++beat < end && happening_runs_on(&beat[-1].happening, &beat->happening));
        tell(plain, "%s", paragraph);
    }
    return first < end;
}

// Where it is fought, and what the other players wear.
static void tell_setting(Plain *plain, const Playback *fight) {
    const FightView *view = &fight->view;
    Sentence attire = fight->is_watched ? word_attire(side_name(view, SIDE_YOU), &view->attire) : (Sentence){""};
    add_sentence(&attire, word_attire(side_name(view, SIDE_FOE), &view->foe_attire).text);
    if (!view_is_on_bought_stage(view)) {
        tell_scenery(plain, view);
    }
    if (attire.text[0] != '\0') {
        tell(plain, "%s", attire.text);
    }
}

void tell_fight(Plain *plain, Playback *fight, Bookmark *bookmark) {
    const FightView *view = &fight->view;
    playback_hurry(fight, plain->client->now_ms);
    bool is_new = bookmark->id != view->id;
    if (is_new) {
        *bookmark = (Bookmark){.id = view->id};
        if (view->kind != FIGHT_WILD || view->events_count == 0) { // a wild creature's entrance already names it
            tell(plain, "%s.", (fight->is_watched ? word_watched_title : word_fight_title)(view).text);
        }
        tell_setting(plain, fight);
        tell_shown_teams(plain, view, fight->is_watched);
    }
    tell_portrait(plain, view->portrait);
    bool has_news = tell_beats(plain, fight, bookmark);
    if (view->has_result && !bookmark->has_ended) {
        tell(plain, "%s", (fight->is_watched ? word_watched_result : word_result)(view).text);
        bookmark->has_ended = true;
    } else if ((has_news || is_new) && fight->is_watched && view_is_double(view)) {
        tell_double_standing(plain, fight);
    } else if ((has_news || is_new) && fight->is_watched && view_is_group(view)) {
        tell(plain, "%s", word_group_standing(fight, SIDE_YOU).text);
        tell(plain, "%s", word_group_standing(fight, SIDE_FOE).text);
    } else if ((has_news || is_new) && fight->is_watched && view->pick == 0) {
        tell(plain, "%s",
             word_standing(client_catalog(plain->client), fight)
                 .text); // in the player's own fight, the prompt says this
    }
}

static void tell_absence(Plain *plain, const ClockReading *reading) {
    const FightView *view = &client_fight(plain->client)->view;
    bool *was_away = &plain->told.is_away[SIDE_FOE];
    if (reading->is_away[SIDE_FOE] && !*was_away) {
        tell(plain, "%s.", word_absence(reading, view).text);
    } else if (!reading->is_away[SIDE_FOE] && *was_away) {
        tell(plain, TEXT_OPPONENT_IS_BACK, side_name(view, SIDE_FOE));
    }
    *was_away = reading->is_away[SIDE_FOE];
}

void tell_clock(Plain *plain) {
    enum { IN_GOOD_TIME, TURN_IS_SHORT, BANK_IS_RUNNING, BANK_IS_SHORT };
    const Client *client = plain->client;
    if (!fight_is_timed(client)) {
        plain->told.is_away[SIDE_FOE] = false;
        return;
    }
    ClockReading reading = clocks_read(client, client_fight(client));
    int bank_s = reading.bank_s[SIDE_YOU];
    int warning = reading.turn_s <= HURRY_S ? TURN_IS_SHORT : IN_GOOD_TIME;
    if (reading.turn_s == 0) {
        warning = bank_s <= HURRY_S ? BANK_IS_SHORT : BANK_IS_RUNNING;
    }
    tell_absence(plain, &reading);
    if (warning <= plain->told.clock_warning || reading.is_paused || fight_phase(client) != PHASE_CHOOSING) {
        return;
    }
    plain->told.clock_warning = warning;
    if (warning == TURN_IS_SHORT) {
        tell(plain, TEXT_TURN_IS_SHORT, reading.turn_s);
    } else {
        tell(plain, TEXT_BANK_IS_RUNNING, bank_s);
    }
}
