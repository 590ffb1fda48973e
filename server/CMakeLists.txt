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

add_layer(lw_store FOLDERS store USES lw_proto USES_PRIVATELY PkgConfig::utf8proc PkgConfig::icu)
add_layer(lw_sqlite FOLDERS store/sqlite USES lw_store USES_PRIVATELY PkgConfig::sqlite PkgConfig::msgpack PkgConfig::sodium)
add_layer(lw_runtime FOLDERS settings runtime USES lw_store USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc)
add_layer(lw_features FOLDERS . ${features} USES lw_runtime USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc PkgConfig::icu)
add_layer(lw_server_io FOLDERS folder config backup io cli
  USES lw_features lw_sqlite lw_folder lw_session_net PkgConfig::sodium USES_PRIVATELY Threads::Threads)

# Handlers and hooks have fixed parameters, which not every one of them needs.
target_compile_options(lw_runtime PRIVATE -Wno-unused-parameter)
target_compile_options(lw_features PRIVATE -Wno-unused-parameter)

add_executable(lanternwild-server cli/main.c)
target_link_libraries(lanternwild-server PRIVATE lw_server_io)
