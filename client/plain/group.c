#include "client/plain/group.h"

#include "client/model/fights/fight.h"
#include "client/text/fights.h"
#include "client/text/group.h"

Sentence word_group_standing(const Playback *fight, Side side) {
    const FightView *view = &fight->view;
    Sentence line = {""};
    if (side == SIDE_FOE) {
        for (int i = 0; i < view->threats_count; i++) {
            const ThreatView *monster = &view->threats[i];
            add_sentence(&line, say(TEXT_FOE_LIFE, monster->name, monster->hp, monster->max_hp).text);
        }
        return line;
    }
    line = say(TEXT_TURN_PLAIN, view->turn);
    add_sentence(&line, word_trainer_in_group(&view->you, !fight->is_watched).text);
    for (int i = 0; i < view->allies_count; i++) {
        add_sentence(&line, word_trainer_in_group(&view->allies[i], false).text);
    }
    return line;
}

void tell_friends_orders(Plain *plain) {
    const FightView *view = &client_fight(plain->client)->view;
    int *told_at = plain->told.fight.order_turns;
    for (int i = 0; i < view->allies_count && view_is_group(view); i++) {
        const ContenderView *ally = &view->allies[i];
        if (ally->has_chosen && told_at[ally->place] != view->turn) {
            tell(plain, "%s", word_order(view, ally).text);
        }
        told_at[ally->place] = ally->has_chosen ? view->turn : 0;
    }
}
