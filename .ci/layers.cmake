# Fails the build when a file includes a header that its folder may not use, or when includes go round in a circle. Linking
# alone cannot say: a header's types and inline functions need no library. Run as: cmake -DROOT=FOLDER -P layers.cmake
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/cycles.cmake")

# Ours, by folder; then the system's headers that mean I/O or a library of one layer's own.
set(system "unistd.h|fcntl.h|sys/|pthread.h")
set(guarded "${system}|uv.h|sqlite3.h|libpq-fe.h|n?curses.h|term.h|openssl/|msgpack.h|jansson.h")
set(messages "common/|proto/[^/]+$")

# Checks the files that match the pattern and no earlier one.
function(check_layer pattern allowed)
  get_property(paths GLOBAL PROPERTY unchecked)
  set(rest ${paths})
  list(FILTER paths INCLUDE REGEX "^(${pattern})")
  list(FILTER rest EXCLUDE REGEX "^(${pattern})")
  set_property(GLOBAL PROPERTY unchecked ${rest})
  foreach(path IN LISTS paths)
    file(STRINGS "${ROOT}/${path}" lines REGEX "^#include (\"|<(${guarded}))")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE "^#include .([^\">]+).*" "\\1" header "${line}")
      if(NOT header MATCHES "^(${allowed})")
        message(SEND_ERROR "${path} may not include ${header}: see docs/architecture.md")
      endif()
    endforeach()
  endforeach()
endfunction()

file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/common/*.[ch]" "${ROOT}/proto/*.[ch]" "${ROOT}/server/*.[ch]"
  "${ROOT}/client/*.[ch]")
set_property(GLOBAL PROPERTY unchecked ${sources})

check_layer("common/" "common/")
check_layer("proto/net/" "common/|proto/|${system}|uv.h|openssl/")
check_layer("proto/folder/" "common/|proto/(net|folder)/|${system}")
check_layer("proto/[^/]+$" "${messages}|proto/messages/|msgpack.h")

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../server/features.def" features REGEX "^FEATURE")
list(TRANSFORM features REPLACE "FEATURE.(.*)." "server/\\1/")
list(JOIN features "|" features)
set(session "${messages}|client/session/[^/]+$")
set(session_net "${session}|client/session/net/|proto/net/|${system}|uv.h")
check_layer("client/session/net/" "${session_net}")
check_layer("client/session/" "${session}")

set(store "${messages}|server/store/[^/]+$")
set(runtime "${store}|server/(settings|runtime)/")
set(game "${runtime}|server/features[.]|${features}")
set(back_ends "server/store/(sqlite/(sqlite_store|sqlite_tables|store_files|archive)|postgres/(postgres_store|postgres_tables|bus)).h")
set(machine "server/(folder|config|backup|io|cli)/")
check_layer("server/store/sqlite/" "${store}|server/store/sqlite/|${system}|sqlite3.h|msgpack.h")
check_layer("server/store/postgres/" "${store}|server/store/postgres/|${system}|libpq-fe.h")
check_layer("server/store/[^/]+$" "${store}|msgpack.h")
check_layer("server/(settings|runtime)/" "${runtime}")
check_layer("server/features[.]|${features}" "${game}")
check_layer("server/cli/admin_link.c" "${session_net}|server/cli/admin_link.h")
check_layer("${machine}"
  "${game}|${machine}|proto/(net|folder)/|${back_ends}|${system}|uv.h")

set(model "${session}|client/(text|model)/")
set(dialling "${model}|${session_net}")
check_layer("client/text/" "${session}|client/text/")
check_layer("client/model/" "${model}")
check_layer("client/ui/" "${messages}|client/(text|ui)/")
check_layer("client/screens/" "${model}|client/ui/|client/screens/")
check_layer("client/plain/" "${model}|client/ui/|client/plain/")
check_layer("client/io/" "${dialling}|client/(ui|screens|plain|json|io)/|n?curses.h|term.h|msgpack.h|jansson.h")
check_layer("client/bot/story/" "${model}|client/bot/story/")
check_layer("client/bot/ladder/" "${model}|client/bot/(story|ladder)/")
check_layer("client/bot/" "${dialling}|client/bot/")

set(json "${messages}|client/json/|jansson.h")
set(offline "${json}|client/offline/")
check_layer("client/json/" "${json}|proto/net/files.h|msgpack.h")
check_layer("client/offline/" "${offline}")
check_layer("client/sim/" "${offline}|proto/(net|folder)/|client/sim/|${system}")
check_layer("client/library/" "${offline}|${session_net}|proto/folder/|client/library/")

# Only the engines, and the table that stores a fight, may know an engine's state or that it has two seats.
set(outsiders ${sources})
list(FILTER outsiders EXCLUDE REGEX "^(common/fight/|server/fights/records.c$)")
foreach(path IN LISTS outsiders)
  file(STRINGS "${ROOT}/${path}" lines REGEX "engine_state|ENGINE_SEAT_COUNT|engine_other_seat|SEAT_(FIRST|SECOND)")
  if(lines)
    message(SEND_ERROR "${path} may not reach into a fight's engine: use common/fight/fight.h")
  endif()
endforeach()

get_property(strays GLOBAL PROPERTY unchecked)
if(strays)
  message(SEND_ERROR "These belong to no layer in .ci/layers.cmake: ${strays}")
endif()

check_cycles(${sources})
