#include "client/plain/plain.h"

#include "client/model/fights/fight.h"
#include "client/model/fights/picking.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "client/plain/answers.h"
#include "client/plain/news.h"
#include "client/plain/places.h"
#include "client/plain/stages.h"
#include "client/text/plain.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

Plain *plain_create(Client *client, bool has_terminal) {
    Plain *plain = NEW(Plain);
    plain->client = client;
    client->is_plain = true;
    client->is_still = true; // nothing is drawn, so no frame is worth waking for
    plain->has_terminal = has_terminal;
    plain->is_answered = plain->must_print = true;
    tell(plain, TEXT_PLAIN_WELCOME);
    return plain;
}

void plain_free(Plain *plain) {
    buffer_free(&plain->output);
    explicit_bzero(plain->answers, sizeof plain->answers);
    free(plain);
}

Buffer *plain_output(Plain *plain) {
    return &plain->output;
}

WantedInput plain_wanted_input(const Plain *plain) {
    return plain->wanted_input;
}

static void write_text(Plain *plain, const char *text) {
    buffer_append(&plain->output, bytes_of_text(text));
}

void plain_end(Plain *plain) {
    end_input_line(plain);
}

void plain_take_line(Plain *plain, Bytes line) {
    line.length -= line.length > 0 && line.data[line.length - 1] == '\r';
    const char *text = line.length > 0 ? (const char *)line.data : "";
    bool is_secret = plain->wanted_input == WANTS_SECRET;
    plain->wanted_input = WANTS_NOTHING;
    plain->has_line = line.length < sizeof plain->line && text_is_valid(text, line.length);
    text_format(plain->line, sizeof plain->line, "%.*s", plain->has_line ? (int)line.length : 0, text);
    plain->is_prompting = false;
    if (is_secret || !plain->has_terminal) {
        write_text(plain, "\n"); // no echo has ended the prompt's line
    }
    if (!plain->has_line) {
        tell(plain, TEXT_LINE_NOT_TAKEN, TYPED_BYTES_MAX);
    }
}

// Drops whatever belonged to the last stage or turn.
static void follow_stage(Plain *plain) {
    const Client *client = plain->client;
    const FightView *view = &client_fight(client)->view;
    Stage stage = flow_stage(client);
    bool is_new_turn = stage == STAGE_FIGHT && (view->id != plain->fight_id || view->turn != plain->fight_turn ||
                                                (view->has_result && !plain->told.fight.has_ended));
    bool is_next_pick = view->id == plain->fight_id && view_is_picking(view); // there is nothing new to say
    if (stage == plain->stage && (!is_new_turn || is_next_pick)) {
        return;
    }
    if (stage == STAGE_WATCH || stage == STAGE_REPLAY) {
        plain->told.watched = (Bookmark){0};
    }
    plain->stage = stage;
    plain->fight_id = view->id;
    plain->fight_turn = view->turn;
    plain->subprompt = NULL;
    plain->form = NULL;
    plain->outcome.text[0] = '\0';
    plain->first_row = plain->told.clock_warning = 0;
    plain->must_print = true;
    plain->is_walking = false;
    if (!client_has_trainer(client)) { // the next server may have another valley
        memset(&plain->travel, 0, sizeof plain->travel);
        plain->told.map = plain->told.described_map = plain->familiar.count = 0;
        plain->told.fight = (Bookmark){0};
    }
}

static bool is_stalled(const Client *client) {
    const Link *link = &client->link;
    return link_is_reconnecting(link) ||
           (link->calls.count > 0 && link_is_slow(link) && link->calls.paused_until_ms <= client->now_ms);
}

static void print_choices(Plain *plain, const Prompt *prompt) {
    if (prompt->kind == PROMPT_FAMILIAR && !plain->wants_detail && prompts_agree(prompt, &plain->familiar)) {
        tell(plain, TEXT_CHOICES_HERE_ARE_AS_BEFORE);
        return;
    }
    if (prompt->kind == PROMPT_FAMILIAR) {
        plain->familiar = *prompt;
    }
    for (int i = 0; i < prompt->listed_count; i++) {
        const MenuRow *row = &prompt->options[i].row;
        bool advises = row->advice[0] != '\0' && (prompt->kind != PROMPT_TERSE || plain->wants_detail);
        tell(plain, "%d. %s%s%s", i + 1, row->label, advises ? ": " : "", advises ? row->advice : "");
    }
}

static void show_prompt(Plain *plain) {
    const Prompt *prompt = &plain->fresh;
    bool is_same = prompts_agree(prompt, &plain->shown);
    if (!is_same && plain->is_answered) {
        prompt_clear(&plain->outdated);
    } else if (!is_same && plain->outdated.count == 0) {
        plain->outdated = plain->shown;
    }
    if (plain->must_print || !is_same) {
        plain_end(plain);
        write_text(plain, prompt->lines);
        if (prompt->kind == PROMPT_FAMILIAR || prompt->kind == PROMPT_TERSE) { // the map, or a turn's choices
            tell_hint(plain);
        }
        print_choices(plain, prompt);
        plain->shown = *prompt;
    }
    plain->is_answered = plain->must_print = plain->wants_detail = false;
}

static void ask_for_input(Plain *plain) {
    const FormField *field = plain->form ? &plain->form->fields[plain->answer_count] : NULL;
    int count = plain->shown.listed_count;
    if (!plain->is_prompting) {
        Sentence choose = count > 1 ? say(TEXT_CHOOSE_A_NUMBER, count) : say(count == 1 ? TEXT_CHOOSE : TEXT_WAITING);
        write_text(plain, say("%s> ", field ? field->label : choose.text).text);
    }
    plain->is_prompting = true;
    plain->wanted_input = field && field->is_secret ? WANTS_SECRET : WANTS_LINE;
}

// False if the model is waiting for something that the prompt needs.
static bool build_prompt(Plain *plain) {
    Client *client = plain->client;
    Prompt *prompt = &plain->fresh;
    PromptBuilder builder = plain->subprompt ? plain->subprompt : plain_stage(plain->stage)->build;
    prompt_clear(prompt);
    if (is_stalled(client) && !plain->form) {
        prompt->kind = PROMPT_STALLED;
        prompt_line(prompt, TEXT_STALLED, client->link.problem);
        return true;
    }
    if (client->link.calls.count > 0 || plain->stage == STAGE_CONNECTING ||
        (plain->stage == STAGE_WORLD && !travel_survey(&plain->travel, client))) {
        return false;
    }
    if (plain->is_walking) {
        walk_on(plain);
    }
    if (plain->is_walking || plain->form || client->link.calls.count > 0) {
        return plain->form != NULL;
    }
    if (builder) {
        builder(plain, prompt);
    } else {
        prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
    }
    return client->link.calls.count == 0;
}

// True if it changed the model, which must then advance before anything else is said.
static bool take_turn(Plain *plain) {
    Client *client = plain->client;
    CallId last_call = client->link.calls.last_id;
    follow_stage(plain);
    tell_news(plain);
    bool (*read_out)(Plain * plain) = plain_stage(plain->stage)->read_out;
    if (client->link.calls.count == 0 && read_out && read_out(plain)) {
        return true;
    }
    if (!build_prompt(plain)) {
        plain->wanted_input = WANTS_NOTHING;
        return client->link.calls.last_id != last_call;
    }
    show_prompt(plain);
    if (!plain->has_line) {
        ask_for_input(plain);
        return false;
    }
    if (!answer_line(plain)) {
        return client->link.calls.last_id != last_call;
    }
    plain->has_line = false;
    explicit_bzero(plain->line, sizeof plain->line);
    return true;
}

int64_t plain_advance(Plain *plain) {
    Client *client = plain->client;
    int64_t deadline_ms = NEVER;
    do {
        deadline_ms = client_advance(client);
    } while (plain->wanted_input != WANTS_TO_QUIT && take_turn(plain));
    bool awaits_step = plain->is_walking && plain->travel.next_step_ms > client->now_ms;
    return sooner(deadline_ms, awaits_step ? plain->travel.next_step_ms : NEVER);
}
