// Taking up a fight of the story with others.
#include "server/company/company.h"
#include "server/company/gatherings.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/trainers/records.h"

static void add_stand_in(Call *call, StandIns *stand_ins, Rows trainers, PlayerId id, const char *name) {
    bool is_wanted =
        stand_ins->count < STAND_INS_MAX && id != call->player->account.id && !reach_is_blocked(call->player, id);
    for (int i = 0; i < stand_ins->count; i++) {
        is_wanted &= stand_ins->list[i].id != id;
    }
    for (int i = 0; is_wanted && i < trainers.count; i++) {
        const Trainer *trainer = (const Trainer *)trainers.items + i;
        if (trainer->id == id) {
            StandIn *stand_in = &stand_ins->list[stand_ins->count++];
            *stand_in = (StandIn){.id = id, .fighter = trainer->fighter};
            text_copy(stand_in->name, sizeof stand_in->name, name);
        }
    }
}

// Members come before friends. False while their trainers are being read.
static bool need_stand_ins(Call *call, StandIns *stand_ins) {
    static const RecordQuery known = {
        &Trainer_record,
        "id IN (SELECT other FROM contacts WHERE owner = ?1 AND relation = 'friend' UNION SELECT id FROM "
        "company_members WHERE company = (SELECT company FROM company_members WHERE id = ?1))",
        NULL};
    const Company *company = company_of(call->runtime, call->player->account.id);
    const Contacts *contacts = contacts_of(call->player);
    Rows trainers;
    if (!need_rows(call, &known, (Bindings){.number = call->player->account.id}, &trainers)) {
        return false;
    }
    for (int i = 0; company && i < company->count; i++) {
        add_stand_in(call, stand_ins, trainers, company->members[i].id, company->members[i].name);
    }
    for (int i = 0; i < contacts->count; i++) {
        add_stand_in(call, stand_ins, trainers, contacts->all[i].other, contacts->all[i].name);
    }
    return true;
}

void handle_company_gather(Call *call, const GatheringCall *params, Empty *result) {
    Offer offer;
    StandIns stand_ins = {0};
    if (!offer_find(call, params->direction, params->offer, &offer)) {
        return;
    }
    if (params->stand_ins && !offer_takes_stand_ins(&offer)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Stand-ins come only against a great monster.");
    } else if (!params->stand_ins || need_stand_ins(call, &stand_ins)) {
        gatherings_open(call->runtime, call->player, &offer, &stand_ins);
        call->is_provisional = !player_is_fighting(call->player);
    }
}

void handle_company_answer(Call *call, const GatheringAnswer *params, Empty *result) {
    if (!gatherings_answer(call->runtime, call->player, params->id, params->join)) {
        call_refuse(call, ERROR_NOT_FOUND, "Nobody is gathering you for that fight now.");
    }
}
