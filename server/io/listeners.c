#include "server/io/listeners.h"

#include "common/base/memory.h"
#include "proto/net/platform.h"
#include "server/folder/data_folder.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BACKLOG = 4096 };

typedef union SocketAddress {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
    struct sockaddr_storage storage;
} SocketAddress;

// A name with both kinds of address is served on its IPv4 one, which every client can reach.
static int bind_host(uv_loop_t *loop, uv_tcp_t *listener, const Address *address) {
    char port[8];
    uv_getaddrinfo_t lookup;
    text_format(port, sizeof port, "%d", address->port);
    int error =
        uv_getaddrinfo(loop, &lookup, NULL, address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (error != 0) {
        return error;
    }
    const struct addrinfo *found = lookup.addrinfo;
    while (found->ai_family != AF_INET && found->ai_next) {
        found = found->ai_next;
    }
    error = uv_tcp_bind(listener, found->ai_addr, 0);
    uv_freeaddrinfo(lookup.addrinfo);
    return error;
}

static bool has_ipv6(void) {
    int fd = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
    return fd >= 0 && close(fd) == 0;
}

static int try_tcp(uv_loop_t *loop, uv_tcp_t *listener, Address *address, uv_connection_cb on_connection) {
    SocketAddress bound = {0};
    int length = sizeof bound;
    uv_tcp_init(loop, listener);
    if (text_equal(address->host, EVERY_INTERFACE)) {
        text_copy(address->host, sizeof address->host, has_ipv6() ? "::" : "0.0.0.0");
    }
    int error = bind_host(loop, listener, address);
    error = error != 0 ? error : uv_listen((uv_stream_t *)listener, BACKLOG, on_connection);
    error = error != 0 ? error : uv_tcp_getsockname(listener, &bound.any, &length);
    if (error == 0) {
        address->port = ntohs(bound.any.sa_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    }
    return error;
}

static bool check_tcp(int error, const Address *address, Problem *problem) {
    AddressText shown = address_text(address);
    if (error == UV_EADDRINUSE) {
        return FAIL(problem, "%s is already in use: stop what is on that port, or pick another with --listen.",
                    shown.text);
    }
    return error == 0 || FAIL(problem, "Cannot listen on %s: %s.", shown.text, uv_strerror(error));
}

bool listen_on_tcp(uv_loop_t *loop, uv_tcp_t *listener, Address *address, uv_connection_cb on_connection,
                   Problem *problem) {
    return check_tcp(try_tcp(loop, listener, address, on_connection), address, problem);
}

bool listen_would_work_on_tcp(const char *address, bool may_be_taken, Problem *problem) {
    uv_loop_t loop;
    uv_tcp_t listener;
    Address parsed;
    if (!address_parse(address, &parsed, problem)) {
        return false;
    }
    int error = uv_loop_init(&loop);
    if (error == 0) {
        error = try_tcp(&loop, &listener, &parsed, NULL);
        uv_close((uv_handle_t *)&listener, NULL);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }
    return (error == UV_EADDRINUSE && may_be_taken) || check_tcp(error, &parsed, problem);
}

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool listen_would_work_on_shared_unix(const char *path, bool may_be_taken, Problem *problem) {
    Path folder = folder_of(path);
    struct stat status;
    if (access(folder.text, W_OK) != 0) {
        return path_failure("make the socket", path, problem);
    }
    if (lstat(path, &status) != 0) {
        return true;
    }
    if (!S_ISSOCK(status.st_mode)) {
        return FAIL(problem, "%s exists and is not a socket: move it, or choose another path.", path);
    }
    int fd = unix_socket_connect(folder.text, name_of(path));
    if (fd >= 0) {
        close(fd);
    }
    return fd == -ECONNREFUSED || may_be_taken ||
           FAIL(problem, "%s is already in use: stop what listens there, or choose another path.", path);
}

static void free_pipe(uv_handle_t *pipe) {
    free(pipe);
}

static bool bind_unix(UnixListener *listener, uv_connection_cb on_connection, Problem *problem) {
    const char *path = listener->path.text;
    int fd = unix_socket_bind(folder_of(path).text, name_of(path));
    int error = fd < 0 ? fd : uv_pipe_open(listener->pipe, fd);
    error = error != 0 ? error : uv_listen((uv_stream_t *)listener->pipe, BACKLOG, on_connection);
    if (error != 0) {
        return FAIL(problem, "Cannot make the socket %s: %s.", path, uv_strerror(error));
    }
    struct stat status;
    if (lstat(path, &status) != 0) {
        return path_failure("make the socket", path, problem);
    }
    listener->device = status.st_dev;
    listener->inode = status.st_ino;
    return !listener->is_shared || fchmodat(AT_FDCWD, path, 0666, AT_SYMLINK_NOFOLLOW) == 0 ||
           FAIL(problem, "Cannot open the socket %s to other users: %s.", path, strerror(errno));
}

bool unix_listener_open(UnixListener *listener, uv_loop_t *loop, const char *path, bool is_shared,
                        uv_connection_cb on_connection, Problem *problem) {
    if (is_shared && !listen_would_work_on_shared_unix(path, false, problem)) {
        return false;
    }
    UnixListener fresh = {.pipe = NEW(uv_pipe_t), .is_shared = is_shared};
    text_copy(fresh.path.text, sizeof fresh.path.text, path);
    uv_pipe_init(loop, fresh.pipe, 0);
    if (!bind_unix(&fresh, on_connection, problem)) {
        unix_listener_close(&fresh);
        return false;
    }
    unix_listener_close(listener);
    *listener = fresh;
    return true;
}

bool unix_listener_is_lost(const UnixListener *listener) {
    struct stat status;
    return listener->pipe && (lstat(listener->path.text, &status) != 0 || status.st_dev != listener->device ||
                              status.st_ino != listener->inode);
}

void unix_listener_close(UnixListener *listener) {
    if (!listener->pipe) {
        return;
    }
    if (!unix_listener_is_lost(listener)) {
        unlink(listener->path.text);
    }
    uv_close((uv_handle_t *)listener->pipe, free_pipe);
    listener->pipe = NULL;
}

static bool identify_tcp(const uv_tcp_t *accepted, Peer *peer) {
    enum { MAPPED_PREFIX_BYTES = 12, LOOPBACK_NETWORK = 127 };
    SocketAddress address = {0};
    int length = sizeof address;
    if (uv_tcp_getpeername(accepted, &address.any, &length) != 0) {
        return false;
    }
    // A dual-stack socket shows IPv4 peers as ::ffff:a.b.c.d.
    const struct in6_addr *v6 = &address.v6.sin6_addr;
    const uint8_t *v4 = address.any.sa_family == AF_INET ? (const uint8_t *)&address.v4.sin_addr
                        : IN6_IS_ADDR_V4MAPPED(v6)       ? v6->s6_addr + MAPPED_PREFIX_BYTES
                                                         : NULL;
    peer->kind = (v4 ? v4[0] == LOOPBACK_NETWORK : IN6_IS_ADDR_LOOPBACK(v6)) ? PEER_LOOPBACK : PEER_REMOTE;
    return uv_inet_ntop(v4 ? AF_INET : AF_INET6, v4 ? v4 : v6->s6_addr, peer->address, sizeof peer->address) == 0;
}

void unix_user_name(int64_t uid, char name[static UNIX_NAME_SIZE]) {
    const struct passwd *user = getpwuid((uid_t)uid);
    if (user) {
        text_copy(name, UNIX_NAME_SIZE, user->pw_name);
    } else {
        text_format(name, UNIX_NAME_SIZE, "user%u", (unsigned)uid);
    }
}

static bool identify_unix(const uv_stream_t *accepted, bool is_admin, Peer *peer) {
    uv_os_fd_t fd = -1;
    if (uv_fileno((const uv_handle_t *)accepted, &fd) != 0 || !platform_peer_user(fd, &peer->unix_user)) {
        return false;
    }
    peer->kind = is_admin ? PEER_ADMIN : PEER_UNIX;
    text_format(peer->address, sizeof peer->address, "%s:%u", is_admin ? "admin" : "unix", (unsigned)peer->unix_user);
    if (is_admin) {
        return peer->unix_user == geteuid() || peer->unix_user == 0;
    }
    unix_user_name(peer->unix_user, peer->unix_name);
    return true;
}

bool peer_identify(uv_stream_t *accepted, bool is_admin, Peer *peer) {
    *peer = (Peer){0};
    return accepted->type == UV_TCP ? identify_tcp((uv_tcp_t *)accepted, peer)
                                    : identify_unix(accepted, is_admin, peer);
}
