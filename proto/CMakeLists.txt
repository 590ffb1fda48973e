add_layer(lw_proto FOLDERS . USES lw_common USES_PRIVATELY PkgConfig::msgpack m)
add_layer(lw_net FOLDERS net USES lw_common PkgConfig::uv USES_PRIVATELY PkgConfig::openssl)
