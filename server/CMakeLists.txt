pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
# The server uses one small part of libicui18n, and loading the whole takes a megabyte and a millisecond.
find_library(icu_i18n_archive libicui18n.a HINTS ${icu_LIBDIR} ${icu_icu-i18n_LIBDIR})
if(icu_i18n_archive)
    list(FILTER icu_LINK_LIBRARIES EXCLUDE REGEX icui18n)
    set_property(TARGET PkgConfig::icu PROPERTY INTERFACE_LINK_LIBRARIES "${icu_i18n_archive}" ${icu_LINK_LIBRARIES} stdc++)
endif()
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)

add_layer(lw_store FOLDERS store USES lw_proto USES_PRIVATELY PkgConfig::sqlite PkgConfig::msgpack PkgConfig::sodium
  PkgConfig::utf8proc PkgConfig::icu)
add_layer(lw_server FOLDERS core handlers USES lw_store USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc PkgConfig::icu)
add_layer(lw_server_io FOLDERS io USES lw_server lw_net PkgConfig::sodium USES_PRIVATELY PkgConfig::inih Threads::Threads)

# Every handler has the same three parameters, whether or not its method has params or a result.
file(GLOB handlers handlers/*.c)
set_source_files_properties(${handlers} PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter)

add_executable(lanternwild-server io/main.c)
target_link_libraries(lanternwild-server PRIVATE lw_server_io)
