#!/busybox/busybox sh
# shellcheck shell=dash
# Runs the selftest that is installed on the card, prints its report, and switches off.
/busybox/busybox --install -s /busybox
export PATH=/busybox
set -e

mkdir -p /disk
mount -t devtmpfs devtmpfs /dev
for module in /modules/*; do insmod "$module"; done
until set -- /dev/mmcblk? && [ -e "$1" ]; do sleep 1; done

mount -t ext4 -o ro "$1" /disk
mount -t devtmpfs devtmpfs /disk/dev
mount -t sysfs sysfs /disk/sys
mount -t proc proc /disk/proc
echo "report: $(chroot /disk /opt/gringo/current/bin/gringo selftest --json)"
echo b >/disk/proc/sysrq-trigger
