// The host's commands that bring a trainer in from a file, and write one out.
#include "server/accounts/held_names.h"
#include "server/accounts/passwords.h"
#include "server/accounts/registration.h"
#include "server/admin/audit.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/trainers/export.h"
#include "server/trainers/import.h"
#include "server/trainers/lookup.h"

void handle_admin_export(Call *call, const Whose *params, TrainerFile *result) {
    const Player *player = trainers_look_at(call, "name", params->name ? params->name : "");
    if (player) {
        *result = export_trainer(call->runtime->content, &call->runtime->scratch, player);
    }
}

// It sets the call's name, and `holder` to the deleted account that must give it up, or to NULL.
static bool need_free_name(Call *call, const ImportOrder *order, Player **holder) {
    if (need_player_named(call, "name", order->name ? order->name : order->trainer.name, holder) &&
        registration_need_claim(call) &&
        registration_check_name(call, held_name_can_pass_on(call, *holder) ? NULL : *holder)) {
        return true;
    }
    if (call->is_refused && !order->name) {
        call_refuse(call, call->error, "%s Put another name after the file.", call->problem.text);
    }
    return false;
}

// Fills in how the account is to be logged in to.
static bool need_way_in(Call *call, const ImportOrder *order, Account *account) {
    Rows own;
    if (order->unix_user && order->unix_user[0] != '\0') {
        account->unix_name = order->unix_user;
        if (!need_rows(call, &accounts_of_unix_user, (Bindings){.text = order->unix_user}, &own)) {
            return false;
        }
        if (own.count >= LOCAL_ACCOUNTS_MAX) {
            call_refuse(call, ERROR_NOT_ALLOWED, "%s has %d trainers here already.", order->unix_user, own.count);
        }
        return !call->is_refused;
    }
    if (order->dry_run) {
        return true;
    }
    const char *hash = passwords_need_hash(call, "password", order->password ? order->password : "");
    text_copy(account->password_hash, sizeof account->password_hash, hash ? hash : "");
    return hash != NULL;
}

// What a host needs in order to judge whether it was earned.
static Problem describe_arrival(const Arrival *arrival) {
    const Trainer *trainer = &arrival->trainer;
    int top_level = 0;
    for (int i = 0; i < arrival->collection.count; i++) {
        int level = arrival->collection.entries[i].creature.level;
        top_level = level > top_level ? level : top_level;
    }
    Problem sentence;
    problem_set(&sentence, "a level %d %s %s with %d %s up to level %d, %d species caught and %d coins.",
                trainer->fighter.level, words_at(&race_words, (int)trainer->fighter.race),
                words_at(&archetype_words, (int)trainer->fighter.archetype), arrival->collection.count,
                arrival->collection.count == 1 ? "creature" : "creatures", top_level,
                species_set_count(&trainer->caught), trainer->coins);
    if (arrival->species_left_out > 0) {
        text_append(sentence.text, sizeof sentence.text, " The bestiary loses %d species that this server lacks.",
                    arrival->species_left_out);
    }
    return sentence;
}

static void admit(Call *call, const ImportOrder *order, const Arrival *arrival, Report *result) {
    Account account = {.is_brought_in = true};
    Player *holder = NULL;
    if (!need_free_name(call, order, &holder) || !need_way_in(call, order, &account)) {
        return;
    }
    if (order->dry_run) {
        Problem sentence;
        problem_set(&sentence, "%s could be brought in: %s", call->name.text, describe_arrival(arrival).text);
        result->message = call_keep_text(call, sentence.text);
        return;
    }
    if (holder) {
        held_name_release(call->runtime, holder);
    }
    text_copy(account.name, sizeof account.name, call->name.text);
    account.name_key = call->name.key;
    import_settle(call->runtime, players_create(call->runtime, &account), arrival);
    *result = audit_report(call, "Brought in %s%s%s: %s", account.name, account.unix_name ? ", for the Unix user " : "",
                           account.unix_name ? account.unix_name : "", describe_arrival(arrival).text);
}

void handle_admin_import(Call *call, const ImportOrder *params, Report *result) {
    Arrival arrival;
    Problem problem;
    if (import_check(&params->trainer, call->runtime->content, &arrival, &problem)) {
        admit(call, params, &arrival, result);
    } else {
        call_refuse(call, ERROR_BAD_PARAMS, "Nothing was imported. %s", problem.text);
    }
    arrival_free(&arrival);
}
