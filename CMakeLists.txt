cmake_minimum_required(VERSION 3.18)
project(lanternwild VERSION 0.1.0 LANGUAGES C)

option(LANTERNWILD_TESTS "Build the tests and benchmarks" OFF)
option(LANTERNWILD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LANTERNWILD_FUZZ "Build the libFuzzer programs; needs clang and the two options above" OFF)
option(LANTERNWILD_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Assertions stay on in every build: a server that stops loses nothing, but one that goes on wrongly might.
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g")
set(CMAKE_C_FLAGS_RELEASE "-O2")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(_GNU_SOURCE LANTERNWILD_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla)
if(LANTERNWILD_WERROR)
  add_compile_options(-Werror)
endif()
if(LANTERNWILD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(LANTERNWILD_SANITIZE)
  # A sanitizer's report needs only the line numbers of -g1.
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  # The tests link hundreds of programs and start thousands. Each of these makes one or the other quicker.
  include(CheckLinkerFlag)
  foreach(flags -fuse-ld=mold -no-pie "-static-libasan;-static-libubsan")
    string(MAKE_C_IDENTIFIER "HAS${flags}" is_supported)
    check_linker_flag(C "-fsanitize=address,undefined;${flags}" ${is_supported})
    if(${is_supported})
      add_link_options(${flags})
    endif()
  endforeach()
else()
  include(CheckCCompilerFlag)
  include(CheckIPOSupported)
  include(CheckPIESupported)
  check_pie_supported()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  # Small modules call one another at every step, so the hot paths gain much from inlining across files.
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  endif()
  # The installed library is made of these modules too, and calls within it can be inlined only if they are hidden.
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set(CMAKE_C_VISIBILITY_PRESET hidden)
  endif()
  add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
  # Each processor has its own flag for guarding indirect branches, and some have no stack probes.
  foreach(flag -fstack-protector-strong -fstack-clash-protection -fcf-protection=full -mbranch-protection=standard)
    string(MAKE_C_IDENTIFIER "HAS${flag}" is_supported)
    check_c_compiler_flag("-Werror ${flag}" ${is_supported})
    if(${is_supported})
      add_compile_options(${flag})
    endif()
  endforeach()
  # Fortifying needs the optimiser, and its third level GCC 12. A distribution that chooses its own level keeps it.
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT CMAKE_C_FLAGS MATCHES "_FORTIFY_SOURCE")
    add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=$<IF:$<VERSION_LESS:$<C_COMPILER_VERSION>,12>,2,3>)
  endif()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(openssl REQUIRED IMPORTED_TARGET openssl)
pkg_check_modules(idn2 REQUIRED IMPORTED_TARGET libidn2)
pkg_search_module(msgpack REQUIRED IMPORTED_TARGET msgpack-c msgpack)

# One library for a layer, from the C files in the given folders. It links only what it may use.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;USES;USES_PRIVATELY" ${ARGN})
  list(TRANSFORM LAYER_FOLDERS APPEND "/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${LAYER_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_USES_PRIVATELY})
endfunction()

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

# Installs a program with its manual page and its shell completions, which are in the current folder.
function(install_program name section)
  set(page "${name}.${section}")
  configure_file("${page}" "${page}" @ONLY)
  execute_process(COMMAND gzip -9nkf "${CMAKE_CURRENT_BINARY_DIR}/${page}")
  install(TARGETS ${name})
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
  install(FILES "completion/${name}.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME ${name})
  install(FILES "completion/${name}.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
  install(FILES "completion/${name}.zsh" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" RENAME _${name})
  # Under /usr, Debian's zsh looks here instead.
  install(FILES "completion/${name}.zsh" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" RENAME _${name}
    COMPONENT debian EXCLUDE_FROM_ALL)
endfunction()

file(GLOB_RECURSE layered CONFIGURE_DEPENDS common/*.[ch] proto/*.[ch] server/*.[ch] client/*.[ch])
add_custom_command(
  OUTPUT layers.checked
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/.ci/layers.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch layers.checked
  DEPENDS ${layered} .ci/layers.cmake .ci/cycles.cmake server/features.def
  COMMENT "Checking the layers"
  VERBATIM)
add_custom_target(layers ALL DEPENDS layers.checked)

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
if(LANTERNWILD_FUZZ)
  # Tracing the comparisons of every cell that is drawn would take most of a fuzzer's time, and teach it nothing.
  target_compile_options(lw_ui PRIVATE -O2 -fno-sanitize-coverage=trace-cmp)
  target_compile_options(lw_screens PRIVATE -O2 -fno-sanitize-coverage=trace-cmp)
endif()
add_subdirectory(client/packaging)
add_subdirectory(server/packaging)
if(LANTERNWILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_test(NAME unit/layers COMMAND "${PROJECT_SOURCE_DIR}/tests/unit/layers_test.sh")
endif()
