// Private to this folder: PostgreSQL's client library. Linking it would load twenty shared objects into every server,
// and make the game need them, so it is opened only when a host sets store.url. PQexec is then pq.exec, and so on.
#pragma once

#include "common/base/problem.h"

#include <libpq-fe.h>

// clang-format off
#define LIBPQ_FUNCTIONS(X) \
    X(clear) X(cmdTuples) X(connectdbParams) X(conninfoFree) X(conninfoParse) X(consumeInput) X(enterPipelineMode) \
    X(errorMessage) X(exitPipelineMode) X(finish) X(flush) X(freemem) X(ftype) X(getResult) X(getisnull) X(getlength) \
    X(getvalue) X(isBusy) X(notifies) X(ntuples) X(pipelineSync) X(resultErrorField) X(resultStatus) X(sendPrepare) \
    X(sendQuery) X(sendQueryParams) X(sendQueryPrepared) X(serverVersion) X(setNoticeReceiver) X(setnonblocking) \
    X(socket) X(status)
// clang-format on

typedef struct Libpq {
#define MEMBER(name) __typeof__(PQ##name) *name; // NOLINT(bugprone-macro-parentheses): it is a member's name
    LIBPQ_FUNCTIONS(MEMBER)
#undef MEMBER
} Libpq;

// Ready once libpq_load has succeeded, which any thread may call any number of times.
extern Libpq pq;
bool libpq_load(Problem *problem);
