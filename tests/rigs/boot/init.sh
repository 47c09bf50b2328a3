#!/busybox/busybox sh
# shellcheck shell=dash
# Does what a Pi's board and firmware would, and then starts the disk's own systemd.
/busybox/busybox --install -s /busybox
export PATH=/busybox
set -e

mkdir -p /sys /disk
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
for module in /modules/*; do insmod "$module"; done

# A chip with the label and the 54 lines of a Pi 5's.
mount -t configfs configfs /sys/kernel/config
chip=/sys/kernel/config/gpio-sim/header
mkdir -p $chip/bank0
echo 54 >$chip/bank0/num_lines
printf pinctrl-rp1 >$chip/bank0/label
echo 1 >$chip/live
# The board's pull-up resistors.
for pin in 5 6 16 17 22 23; do
    echo pull-up >"/sys/devices/platform/gpio-sim.0/$(cat $chip/bank0/chip_name)/sim_gpio$pin/pull"
done

mount -t ext4 /dev/vda /disk
mkdir -p /disk/usr/lib/modules /disk/srv/host
share=trans=virtio,version=9p2000.L,msize=512000,ro
mount -t 9p -o $share,cache=loose modules /disk/usr/lib/modules
mount -t 9p -o $share host /disk/srv/host
cp -R /disk/srv/host/etc /disk/
exec switch_root /disk /sbin/init
