#!/bin/bash
# Validates the .deb in dist/, installs it in a minimal Debian without Python, plays it there, and
# removes it. Run it as root on Debian, after installer/build.py.
set -euo pipefail
cd "$(dirname "$0")/.."
deb=$(ls -t dist/pig-qt_*.deb | head -1)
root=$PWD/build/debian

apt-get install -y -qq --no-install-recommends \
    appstream debootstrap desktop-file-utils lintian man-db >/dev/null
lintian --allow-root --fail-on error "$deb"
share=build/linux/deb/usr/share
desktop-file-validate "$share"/applications/*
appstreamcli validate --no-net "$share"/metainfo/*
test -z "$(man --warnings -l "$share"/man/man6/* 2>&1 >/dev/null)"

rm -rf "$root"
debootstrap --variant=minbase bookworm "$root" >/dev/null
cp "$deb" "$root/tmp/pig.deb"
chroot "$root" apt-get install -y -qq --no-install-recommends /tmp/pig.deb >/dev/null
test -z "$(find "$root/usr/bin" -name 'python*')"

# The tests' folder has the same path inside and outside. The mount ends with the program.
mkdir -p "$root$(dirname "$root")"
ln -s / "$root$root"
inside="mount -t proc proc '$root/proc' && exec chroot '$root' env -C \"\$PWD\" HOME=/root pig-qt \"\$@\""
PIG_COMMAND="unshare --mount sh -c ${inside@Q} pig-qt" \
    python3 scripts/run.py test -q tests/outside/test_program.py --basetemp "$root/tmp/tests"

mkdir -p "$root/root/.local/share/pig-qt"
touch "$root/root/.local/share/pig-qt/history.sqlite"
chroot "$root" dpkg -i /tmp/pig.deb >/dev/null
chroot "$root" apt-get purge -y -qq pig-qt >/dev/null
test -z "$(find "$root/usr" -name '*pig-qt*')"
test -e "$root/root/.local/share/pig-qt/history.sqlite"
echo "The package installs, plays and goes cleanly."
