#!/busybox/busybox sh
# shellcheck shell=dash
# The guest's first process. guest.py writes the files in /job.
/busybox/busybox --install -s /busybox
export PATH=/busybox
trap 'poweroff -f' EXIT
set -e

mkdir -p /proc /sys /tmp /run /out
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
mkdir /dev/shm /dev/pts
mount -t tmpfs tmpfs /dev/shm
mount -t devpts devpts /dev/pts
chmod 1777 /tmp
for module in /job/modules/*; do insmod "$module"; done

share=trans=virtio,version=9p2000.L,msize=512000
while read -r tag folder; do
    mkdir -p "$folder"
    mount -t 9p -o "$share,ro,cache=loose" "$tag" "$folder"
done </job/shares
mount -t 9p -o "$share" out /out

# A chip with the label and the 54 lines of a Pi 5's.
mount -t configfs configfs /sys/kernel/config
chip=/sys/kernel/config/gpio-sim/header
mkdir -p $chip/bank0
echo 54 >$chip/bank0/num_lines
printf pinctrl-rp1 >$chip/bank0/label
echo 1 >$chip/live
GPIO_SIM=/sys/devices/platform/$(cat $chip/dev_name)/$(cat $chip/bank0/chip_name)
export GPIO_SIM

stty -onlcr
set +e
sh /job/command </dev/null
echo $? >/out/status
