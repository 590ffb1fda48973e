pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# One cmocka program for each *_test.c under `folder`, named after its path and linked with the given libraries.
function(add_suite folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*_test.c")
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "_test\\.c$" "" name "${source}")
    string(REPLACE "/" "_" target "${name}")
    add_executable(${target} "${source}")
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE ${ARGN})
    add_test(NAME "${name}" COMMAND ${target})
    set_tests_properties("${name}" PROPERTIES TIMEOUT 300)
  endforeach()
endfunction()

add_layer(test_support FOLDERS support USES lw_common PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
  TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_suite(unit/common test_support)

pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
add_layer(test_harness FOLDERS harness USES test_support lw_net PkgConfig::jansson USES_PRIVATELY PkgConfig::msgpack PkgConfig::openssl)
add_dependencies(test_harness lanternwild-server)

add_suite(protocol test_harness PkgConfig::sqlite)
add_dependencies(protocol_conform lanternwild-bot)
add_dependencies(protocol_load lanternwild-bot)
add_suite(unit/server test_harness lw_server_io PkgConfig::sqlite)
add_suite(unit/proto test_support lw_proto lw_net)
add_suite(unit/client test_support lw_screens)

add_layer(test_sim FOLDERS sim/rig USES test_harness lw_server lw_model lw_plain lw_bot USES_PRIVATELY PkgConfig::sodium)
add_suite(sim test_sim)

pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
add_layer(test_terminal FOLDERS terminal/rig USES test_harness PkgConfig::vterm util)
add_dependencies(test_terminal lanternwild)
add_suite(terminal test_terminal)

# The fuzz targets are ordinary functions, which a test runs over the corpus and libFuzzer calls through entry.c.
add_layer(test_fuzz FOLDERS fuzz/rig fuzz/targets USES test_support lw_server_io lw_screens)
add_suite(fuzz test_fuzz)
add_custom_target(fuzzers)
foreach(target server client content replay terminal)
  add_executable(fuzz_${target} EXCLUDE_FROM_ALL fuzz/entry.c)
  target_compile_definitions(fuzz_${target} PRIVATE FUZZ_TARGET=fuzz_${target})
  target_link_libraries(fuzz_${target} PRIVATE test_fuzz)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${target})
endforeach()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(bench PRIVATE test_terminal lw_server PkgConfig::sodium)
add_dependencies(bench lanternwild-bot)

pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
add_executable(sheet EXCLUDE_FROM_ALL tools/sheet.c tools/picture.c)
target_link_libraries(sheet PRIVATE test_support lw_ui PkgConfig::png)
# Only ./run pictures and ./run lint set this, so that the tests need no FreeType.
if(LANTERNWILD_PICTURES)
  pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
  add_executable(pictures EXCLUDE_FROM_ALL tools/pictures.c tools/camera.c tools/picture.c)
  target_link_libraries(pictures PRIVATE test_terminal lw_ui PkgConfig::png PkgConfig::freetype)
  add_dependencies(pictures sheet)
endif()
add_executable(balance EXCLUDE_FROM_ALL tools/balance.c)
target_link_libraries(balance PRIVATE test_support m)
add_executable(journeys EXCLUDE_FROM_ALL tools/journeys.c)
target_link_libraries(journeys PRIVATE test_sim)

# The system tests share one optimised build, from a clone. Status 77 says that this machine lacks what a test needs.
set(shared "${CMAKE_CURRENT_BINARY_DIR}/system")
add_test(NAME system/build COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/system/build.sh" "${shared}")
set_tests_properties(system/build PROPERTIES FIXTURES_SETUP installed TIMEOUT 900
  ENVIRONMENT "CMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}")
add_layer(test_system FOLDERS system/rig USES test_terminal)
target_compile_definitions(test_system PUBLIC SHARED_BUILD="${shared}" TOOLS_FOLDER="${PROJECT_SOURCE_DIR}/build/tools")
add_suite(system test_system)
foreach(name hardening manuals)
  add_test(NAME system/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/system/${name}_test.sh" "${shared}/prefix")
endforeach()
get_directory_property(system_tests TESTS)
list(FILTER system_tests INCLUDE REGEX "^system/")
list(REMOVE_ITEM system_tests system/build)
set_tests_properties(${system_tests} PROPERTIES FIXTURES_REQUIRED installed SKIP_RETURN_CODE 77 TIMEOUT 300)
