add_layer(lw_proto FOLDERS . USES lw_common USES_PRIVATELY PkgConfig::msgpack PkgConfig::idn2 m)
add_layer(lw_net FOLDERS net USES lw_proto PkgConfig::uv USES_PRIVATELY PkgConfig::openssl Threads::Threads)
add_layer(lw_folder FOLDERS folder USES lw_net USES_PRIVATELY PkgConfig::sodium)
