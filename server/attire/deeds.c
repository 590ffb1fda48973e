#include "server/attire/deeds.h"

#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"

DeedView view_deed(const Trainer *trainer, Deed deed) {
    const DeedFacts *facts = deed_facts(deed);
    return (DeedView){words_at(&deed_words, (int)deed), facts->title, deed_subject_name(facts->subject), facts->task,
                      deed_set_has(&trainer->deeds, deed)};
}

void deeds_award(Runtime *runtime, Player *player, Deed deed) {
    Trainer *trainer = trainer_of(player);
    if (deed_set_has(&trainer->deeds, deed)) {
        return;
    }
    deed_set_add(&trainer->deeds, deed);
    trainers_save(runtime, player);
    if (player->connection) {
        connection_send(runtime, player->connection,
                        &(Event){EVENT_deed_done, {.deed_done = view_deed(trainer, deed)}});
    }
}

void deeds_award_all(Runtime *runtime, Player *player, DeedSet deeds) {
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        if (deed_set_has(&deeds, deed)) {
            deeds_award(runtime, player, deed);
        }
    }
}
