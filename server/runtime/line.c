#include "server/runtime/line.h"

#include <utlist.h>

static Work own_work(const Line *line, const Connection *connection) {
    return connection->turn == line->turn ? connection->turn_work : 0;
}

bool line_lets_run(const Runtime *runtime, const Connection *connection, const Method *method) {
    const Line *line = runtime->line;
    Work own = own_work(line, connection);
    if (connection == line->served) {
        return own < SLICE_WORK;
    }
    bool is_light = !method || line->usual[method->id] <= LIGHT_CALL_WORK;
    return (is_light && own < OWN_WORK) || (!line->addresses && line->work < TURN_WORK);
}

void line_note_work(Runtime *runtime, Connection *connection, const Method *method, Work work) {
    Line *line = runtime->line;
    connection->turn_work = own_work(line, connection) + work;
    connection->turn = line->turn;
    line->work += work;
    if (method) {
        line->usual[method->id] += (work - line->usual[method->id]) / AVERAGED_CALLS;
    }
}

void line_join(Line *line, Connection *connection) {
    KnownAddress *address = connection->address;
    if (line_has(connection)) {
        return;
    }
    if (!address->in_line) {
        DL_APPEND2(line->addresses, address, line_prev, line_next);
    }
    DL_APPEND2(address->in_line, connection, line_prev, line_next);
}

void line_leave(Line *line, Connection *connection) {
    KnownAddress *address = connection->address;
    if (!line_has(connection)) {
        return;
    }
    DL_DELETE2(address->in_line, connection, line_prev, line_next);
    connection->line_prev = NULL;
    if (!address->in_line) {
        DL_DELETE2(line->addresses, address, line_prev, line_next);
    }
}

static Connection *take_next(Line *line) {
    KnownAddress *address = line->addresses;
    Connection *connection = address->in_line;
    line_leave(line, connection);
    if (address->in_line) {
        DL_DELETE2(line->addresses, address, line_prev, line_next);
        DL_APPEND2(line->addresses, address, line_prev, line_next);
    }
    return connection;
}

void line_serve(Runtime *runtime, void (*serve)(Runtime *runtime, Connection *connection)) {
    Line *line = runtime->line;
    line->work = 0;
    while (line->addresses && line->work < TURN_WORK) {
        Connection *connection = take_next(line);
        connection->turn_work = 0;
        line->served = connection;
        serve(runtime, connection);
    }
    line->served = NULL;
    line->work = 0;
    line->turn++;
}
