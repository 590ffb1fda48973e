pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

add_layer(lw_session FOLDERS session USES lw_proto)
add_layer(lw_session_net FOLDERS session/net USES lw_session lw_net)
add_layer(lw_text FOLDERS text USES lw_session)
add_layer(lw_model FOLDERS model model/* USES lw_text)
add_layer(lw_ui FOLDERS ui USES lw_text)
add_layer(lw_screens FOLDERS screens USES lw_model lw_ui USES_PRIVATELY m)
add_layer(lw_plain FOLDERS plain USES lw_model lw_ui)
add_layer(lw_json FOLDERS json USES lw_net PkgConfig::jansson USES_PRIVATELY PkgConfig::msgpack)
add_layer(lw_client_io FOLDERS io USES lw_screens lw_plain lw_session_net lw_json USES_PRIVATELY PkgConfig::ncurses PkgConfig::msgpack)

# Hooks, menus and commands share a signature whether or not they need all of it, and rows leave out what they do not use.
target_compile_options(lw_model PRIVATE -Wno-unused-parameter -Wno-missing-field-initializers)
target_compile_options(lw_screens PRIVATE -Wno-unused-parameter -Wno-missing-field-initializers)
target_compile_options(lw_plain PRIVATE -Wno-unused-parameter -Wno-missing-field-initializers)

add_executable(lanternwild io/main.c)
target_link_libraries(lanternwild PRIVATE lw_client_io)
add_dependencies(lanternwild lanternwild-server)

add_layer(lw_bot FOLDERS bot/story bot/ladder USES lw_model)
add_layer(lw_load FOLDERS bot/load USES lw_session lw_net)
add_layer(lw_bot_commands FOLDERS bot/commands bot/conform USES lw_bot lw_load lw_session_net)
add_executable(lanternwild-bot bot/main.c)
target_link_libraries(lanternwild-bot PRIVATE lw_bot_commands)

add_layer(lw_offline FOLDERS offline USES lw_json)
add_layer(lw_sim FOLDERS sim USES lw_offline lw_folder USES_PRIVATELY m)
add_executable(lanternwild-sim sim/main.c)
target_link_libraries(lanternwild-sim PRIVATE lw_sim)

add_subdirectory(library)
