pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
# The server uses one small part of libicui18n, and loading the whole takes a megabyte and a millisecond.
find_library(icu_i18n_archive libicui18n.a HINTS ${icu_LIBDIR} ${icu_icu-i18n_LIBDIR})
if(icu_i18n_archive)
    list(FILTER icu_LINK_LIBRARIES EXCLUDE REGEX icui18n)
    set_property(TARGET PkgConfig::icu PROPERTY INTERFACE_LINK_LIBRARIES "${icu_i18n_archive}" ${icu_LINK_LIBRARIES} stdc++)
endif()

file(STRINGS features.def features REGEX "^FEATURE")
list(TRANSFORM features REPLACE "FEATURE.(.*)." "\\1")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS features.def)

add_layer(lw_store FOLDERS store USES lw_proto USES_PRIVATELY PkgConfig::utf8proc PkgConfig::icu PkgConfig::msgpack)
add_layer(lw_sqlite FOLDERS store/sqlite USES lw_store USES_PRIVATELY PkgConfig::sqlite PkgConfig::msgpack PkgConfig::sodium)
# Only libpq's header is needed here. The library is opened when a host asks for it (store/postgres/libpq.h).
option(LANTERNWILD_POSTGRES "Build the PostgreSQL store, if libpq's header is there" ON)
if(LANTERNWILD_POSTGRES)
  pkg_check_modules(libpq QUIET libpq>=14)
endif()
add_layer(lw_postgres_absent FOLDERS store/postgres/absent USES lw_store)
target_compile_options(lw_postgres_absent PRIVATE -Wno-unused-parameter)
if(LANTERNWILD_POSTGRES AND libpq_FOUND)
  add_layer(lw_postgres FOLDERS store/postgres USES lw_store USES_PRIVATELY PkgConfig::sodium Threads::Threads ${CMAKE_DL_LIBS})
  target_include_directories(lw_postgres SYSTEM PUBLIC ${libpq_INCLUDE_DIRS})
  set_property(TARGET lw_postgres PROPERTY HAS_LIBPQ ON)
else()
  add_library(lw_postgres ALIAS lw_postgres_absent)
endif()
add_layer(lw_runtime FOLDERS settings runtime USES lw_store USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc)
add_layer(lw_features FOLDERS . ${features} USES lw_runtime USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc PkgConfig::icu)
add_layer(lw_server_io FOLDERS folder config backup io cli
  USES lw_features lw_sqlite lw_postgres lw_folder lw_session_net PkgConfig::sodium USES_PRIVATELY Threads::Threads)

# Handlers and hooks have fixed parameters, which not every one of them needs.
target_compile_options(lw_runtime PRIVATE -Wno-unused-parameter)
target_compile_options(lw_features PRIVATE -Wno-unused-parameter)

add_executable(lanternwild-server cli/main.c)
target_link_libraries(lanternwild-server PRIVATE lw_server_io)
