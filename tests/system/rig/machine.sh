#!/usr/bin/env bash
# Runs a test as root on a throw-away copy of this machine. It has its own processes and a network of loopback alone,
# what it writes goes to memory, and the checkout is not there. Its /tmp/given holds the shared build and the tools.
# Usage: machine.sh TEST SHARED_BUILD TOOLS
set -euo pipefail
test=$1 shared=$2 tools=$3
checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

skip() {
    echo "Skipped: the tests of an installed game need $1."
    exit 77
}

if (($$ != 1)); then
    ((EUID == 0)) || skip "root, to make a throw-away machine"
    command -v ip >/dev/null || skip "ip, from iproute2"
    namespaces=(unshare --mount --net --pid --fork --kill-child)
    "${namespaces[@]}" true || skip "leave to make namespaces"
    mkdir -p "$shared/machine"
    exec "${namespaces[@]}" "${BASH_SOURCE[0]}" "$@"
fi

mount -t tmpfs memory "$shared/machine"
cd "$shared/machine"
mkdir -m 755 changes work root
mount -t overlay overlay -o lowerdir=/,upperdir=changes,workdir=work root || skip "the overlay file system"
mount -t proc proc root/proc
mount --rbind /dev root/dev
mount -t tmpfs -o mode=755 memory root/run
mount -t tmpfs memory root/tmp
for folder in "$shared" "$checkout"; do
    [[ ! -d root$folder ]] || mount -t tmpfs memory "root$folder"
done
ip link set lo up

mkdir root/tmp/given
cp "$test" root/tmp/given/test
for each in "$shared/prefix" "$shared"/*.deb "$tools"/sshd/*.deb; do
    [[ ! -e $each ]] || cp -r "$each" root/tmp/given
done
chmod -R a+rX root/tmp/given

# No package may start a service. Slim images have dpkg drop manuals, which a host's machine would keep.
printf '#!/bin/sh\nexit 101\n' >root/usr/sbin/policy-rc.d
chmod +x root/usr/sbin/policy-rc.d
rm -f root/etc/dpkg/dpkg.cfg.d/* root/var/lib/man-db/auto-update

# This shell stays as process 1, so that everything the test left running ends with it.
env -i PATH="$PATH" HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive chroot root /tmp/given/test || exit
