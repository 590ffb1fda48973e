// A moderator's desk: the lists of reports, the one that is being read, and whom they are acting on. The server decides
// what is allowed; this only keeps its pages from anyone else.
#pragma once

#include "client/model/client.h"

typedef struct ReportShelf {
    bool is_known;
    bool is_fresh; // or else it is asked for again when it is wanted
    ReportList list;
    Arena arena;
} ReportShelf;

// Which of a report's lines are shown.
typedef struct EvidenceFilter {
    bool wants_whispers_only;
    char words[TYPED_BYTES_MAX + 1];
} EvidenceFilter;

typedef struct Desk {
    bool is_moderator;
    bool knows_role;
    ReportShelf open; // always kept fresh, since the map shows their count
    ReportShelf closed;
    bool lists_closed;
    int cursor;

    int64_t read_id;
    bool has_report;
    bool is_report_fresh;
    WholeReport report;
    Arena report_arena;
    EvidenceFilter filter;
    int shown[EVIDENCE_LINES_MAX]; // the lines that pass it
    int shown_count;

    char subject[NAME_SIZE]; // of the menu of sanctions
} Desk;

static inline Desk *client_desk(const Client *client) {
    return client->states[CLIENT_FEATURE_desk];
}

static inline bool client_is_moderator(const Client *client) {
    return client_desk(client)->is_moderator;
}

// The one that is on show.
const ReportShelf *desk_shelf(const Client *client);
void desk_show(Client *client, bool lists_closed);
void desk_move(Client *client, int index);
void desk_read(Client *client, int64_t id);

// These are about the report that is being read.
void desk_filter(Client *client, EvidenceFilter filter);
const QuotedLine *desk_line(const Desk *desk, int index);
void desk_close_report(Client *client, const char *outcome);

// Makes one of the calls that act on a player, and says what came of it.
void desk_act(Client *client, const Request *request);
