#include "client/sim/conversation.h"

#include "client/json/script_line.h"
#include "proto/fight_views.h"
#include "proto/json_line.h"

#include <inttypes.h>

static void put(Buffer *out, const char *text) {
    buffer_append(out, bytes_of_text(text));
}

static bool carry_out(const json_t *call, CallHandler *handler, void *context) {
    const json_t *method = json_object_get(call, "method");
    Bytes name = {(const uint8_t *)json_string_value(method), json_string_length(method)};
    return handler(context, name, json_object_get(call, "params"));
}

static void put_answer(Conversation *talk, const json_t *label, bool is_done) {
    Buffer *out = &talk->output;
    put(out, "{\"id\":");
    wire_append_json(out, label);
    put(out, is_done ? ",\"result\":" : ",\"error\":");
    if (is_done) {
        buffer_append(out, talk->result.length > 0 ? buffer_bytes(&talk->result) : bytes_of_text("{}"));
    } else {
        ErrorBody error = {.code = talk->failure.code, .message = talk->failure.problem.text};
        json_append_as_sent(out, MESSAGE_OF(ErrorBody, &error));
    }
    put(out, "}\n");
}

bool conversation_answer(Conversation *talk, LineState state, Bytes line, CallHandler *handler, void *context) {
    json_t *label = NULL;
    json_t *call = NULL;
    Problem why;
    line = script_line_trim(line);
    if (state == LINE_TOO_LONG) {
        problem_set(&why, "it is over %d bytes", LINE_BYTES_MAX);
    } else if (line.length == 0) {
        return true;
    } else {
        call = script_line_read(line, &label, &why);
    }
    bool is_done = call ? carry_out(call, handler, context)
                        : REFUSE_AS(&talk->failure, "bad_line", "Line %" PRId64 " was not understood: %s.",
                                    talk->lines.number, why.text);
    put_answer(talk, label, is_done);
    json_decref(call);
    json_decref(label);
    talk->result.length = 0;
    arena_clear(&talk->arena);
    return is_done;
}

bool conversation_params(Conversation *talk, json_t *params, MessageSlot slot, UnknownKeys unknown) {
    return params_read(params, slot, unknown, &talk->arena, &talk->failure);
}

static void put_view(Conversation *talk, Buffer *out, const LocalFight *local, SeatId seat,
                     const Happenings *happenings, bool names_seat) {
    FightView view = view_fight(talk->content, &talk->arena, &local->fight, seat, &local->pack, happenings);
    json_append_as_sent(out, MESSAGE_OF(FightView, &view));
    if (names_seat) {
        out->length--; // the closing brace
        put(out, ",\"seat\":");
        json_append_integer(out, seat);
        put(out, "}");
    }
}

void conversation_give_view(Conversation *talk, const LocalFight *local, SeatId seat, bool names_seat) {
    put_view(talk, &talk->result, local, seat, NULL, names_seat);
}

void conversation_send_update(Conversation *talk, const LocalFight *local, SeatId seat, const Happenings *happenings,
                              bool names_seat) {
    put(&talk->output, "{\"event\":\"battle.update\",\"params\":");
    put_view(talk, &talk->output, local, seat, happenings, names_seat);
    put(&talk->output, "}\n");
}

bool conversation_complete_choice(Conversation *talk, const ChoiceView *view, const Fight *fight, SeatId seat,
                                  Choice *choice) {
    talk->failure.code = errors[ERROR_BAD_PARAMS].code;
    if (!choice_from_view(view, choice, &talk->failure.problem)) {
        return false;
    }
    *choice = choice_in_fight(*choice, fight, seat);
    bool is_out_of_turn = choice->action == ACTION_FORFEIT && !fight_is_over(fight) &&
                          fight_choices(fight, talk->content, seat, &(Pack){0}).count == 0;
    return conversation_accept(talk, is_out_of_turn ? REFUSAL_WAITING : REFUSAL_NONE);
}

bool conversation_read_choice(Conversation *talk, MethodId method, json_t *params, const Fight *fight, SeatId seat,
                              Choice *choice) {
    AnyParams given;
    bool is_forfeit = method == METHOD_battle_forfeit;
    if (!conversation_params(talk, params, (MessageSlot){methods[method].params(), &given}, KEYS_IGNORED)) {
        return false;
    }
    if ((is_forfeit ? given.battle_forfeit.id : given.battle_choose.id) != fight->id) {
        return REFUSE(&talk->failure, NOT_FOUND, "That is not your current fight.");
    }
    if (is_forfeit) {
        *choice = (Choice){.action = ACTION_FORFEIT};
        return true;
    }
    if (given.battle_choose.turn != fight->turn) {
        return REFUSE(&talk->failure, STALE_TURN, "The fight is at turn %d, not %d.", fight->turn,
                      given.battle_choose.turn);
    }
    return conversation_complete_choice(talk, &given.battle_choose.choice, fight, seat, choice);
}

bool conversation_accept(Conversation *talk, Refusal refusal) {
    return refusal == REFUSAL_NONE ||
           REFUSE_AS(&talk->failure, errors[refusal_error(refusal)].code, "%s", refusal_text(refusal));
}

void conversation_free(Conversation *talk) {
    line_reader_free(&talk->lines);
    buffer_free(&talk->output);
    buffer_free(&talk->result);
    arena_free(&talk->arena);
}
