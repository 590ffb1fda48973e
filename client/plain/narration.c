// A fight in sentences: what has happened since it was last told, how both sides stand, and the clock.
#include "client/plain/stages.h"

#include "client/ui/beat_wording.h"
#include "client/ui/match_wording.h"

static void add_contender(Sentence *sentence, const Catalog *catalog, const FightMirror *fight, Party party) {
    const ContenderView *side = party == PARTY_YOU ? &fight->view.you : &fight->view.foe;
    const KnownSpecies *known =
        party == PARTY_FOE || fight->is_watched ? catalog_species(catalog, side->species) : NULL;
    bool is_in_person = fight_kind_is_in_person(fight->view.kind);
    char *text = sentence->text;
    if (!is_in_person && party == PARTY_YOU && !fight->is_watched) {
        text_append(text, sizeof *sentence, "Your ");
    } else if (!is_in_person) {
        text_append(text, sizeof *sentence, "%s%s ", side->trainer ? side->trainer : "The wild",
                    side->trainer ? "'s" : "");
    }
    text_append(text, sizeof *sentence, "%s", side->name);
    if (side->level > 0) {
        text_append(text, sizeof *sentence, ", level %d", side->level);
    }
    if (known) {
        text_append(text, sizeof *sentence, " %s", word_types(known->view.types, known->view.types_count).text);
    }
    text_append(text, sizeof *sentence, ": %d of %d %s", side->hp, side->max_hp, is_in_person ? "life" : "HP");
    if (side->has_energy) {
        text_append(text, sizeof *sentence, ", %d energy", side->energy);
    }
    for (int i = 0; i < side->statuses_count; i++) {
        text_append(text, sizeof *sentence, ", %s", status_label(side->statuses[i]));
    }
    if (side->size > 1) {
        text_append(text, sizeof *sentence, "; %d of %d standing", side->standing, side->size);
    }
    text_append(text, sizeof *sentence, party == PARTY_YOU ? ". " : ".");
}

Sentence word_standing(const Catalog *catalog, const FightMirror *fight) {
    const FightView *view = &fight->view;
    Sentence sentence = say("Turn %d. ", view->turn);
    add_contender(&sentence, catalog, fight, PARTY_YOU);
    if (view->foes_count == 0) {
        add_contender(&sentence, catalog, fight, PARTY_FOE);
    }
    const char *gap = "";
    for (const FoeView *foe = view->foes; foe < view->foes + view->foes_count; foe++) {
        if (foe->hp > 0) {
            text_append(sentence.text, sizeof sentence, "%s%s: %d of %d life.", gap, foe->name, foe->hp, foe->max_hp);
            gap = " ";
        }
    }
    return sentence;
}

// The log drops its oldest beats, so the bookmark counts by turns.
static const Beat *first_untold(const FightMirror *fight, const Bookmark *bookmark) {
    const Beat *beat = fight->beats;
    int told = bookmark->beats;
    while (beat < fight->beats + fight->beat_count &&
           (beat->turn < bookmark->turn || (beat->turn == bookmark->turn && told-- > 0))) {
        beat++;
    }
    return beat;
}

static bool tell_beats(Plain *plain, const FightMirror *fight, Bookmark *bookmark) {
    const Beat *first = first_untold(fight, bookmark);
    const Beat *end = fight->beats + fight->beat_count;
    for (const Beat *beat = first; beat < end;) {
        char paragraph[3 * sizeof(Sentence)] = "";
        do {
            text_append(paragraph, sizeof paragraph, "%s%s", paragraph[0] != '\0' ? " " : "",
                        word_beat(beat, &fight->view).text);
            bookmark->beats = beat->turn == bookmark->turn ? bookmark->beats + 1 : 1;
            bookmark->turn = beat->turn;
        } while (++beat < end && beat_runs_on(beat));
        tell(plain, "%s", paragraph);
    }
    return first < end;
}

void tell_fight(Plain *plain, FightMirror *fight, Bookmark *bookmark) {
    const FightView *view = &fight->view;
    telling_hurry(fight, plain->client->now_ms);
    bool is_new = bookmark->id != view->id;
    if (is_new) {
        *bookmark = (Bookmark){.id = view->id};
        if (view->kind != FIGHT_WILD || view->events_count == 0) { // a wild one's entrance says as much
            tell(plain, "%s.", (fight->is_watched ? word_watched_title : word_fight_title)(view).text);
        }
    }
    bool has_news = tell_beats(plain, fight, bookmark);
    if (view->has_result && !bookmark->has_ended) {
        tell(plain, "%s", (fight->is_watched ? word_watched_result : word_result)(view).text);
        bookmark->has_ended = true;
    } else if ((has_news || is_new) && fight->is_watched) {
        tell(plain, "%s",
             word_standing(&plain->client->catalog, fight).text); // in one's own fight it heads the choices
    }
}

static void tell_absence(Plain *plain, const ClockReading *reading) {
    const FightView *view = &plain->client->fight.view;
    bool *was_away = &plain->told.is_away[PARTY_FOE];
    if (reading->is_away[PARTY_FOE] && !*was_away) {
        tell(plain, "%s.", word_absence(reading, view).text);
    } else if (!reading->is_away[PARTY_FOE] && *was_away) {
        tell(plain, "%s is back.", trainer_of(view, PARTY_FOE));
    }
    *was_away = reading->is_away[PARTY_FOE];
}

void tell_clock(Plain *plain) {
    enum { IN_GOOD_TIME, TURN_IS_SHORT, BANK_IS_RUNNING, BANK_IS_SHORT };
    const Client *client = plain->client;
    if (!fight_is_timed(client)) {
        plain->told.is_away[PARTY_FOE] = false;
        return;
    }
    ClockReading reading = clocks_read(client, &client->fight);
    int bank_s = reading.bank_s[PARTY_YOU];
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
        tell(plain, "Clock: %d seconds left this turn.", reading.turn_s);
    } else {
        tell(plain, "Clock: your bank is running. You lose in %d seconds unless you choose.", bank_s);
    }
}
