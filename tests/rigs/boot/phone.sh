#!/bin/sh
# Runs in the guest: its spare simulated radio joins the hotspot as a phone would, asks for a
# made-up name, and fetches an iPhone's test page from port 80 there.
# Arguments: the network, and its password.
set -eu
radio=$(iw dev | awk '/Interface/ {name = $2} /type managed/ {print name; exit}')
phone() { ip netns exec phone "$@"; }

mkdir -p /etc/netns/phone
echo "nameserver 10.42.0.1" >/etc/netns/phone/resolv.conf
ip netns add phone
iw phy "$(cat "/sys/class/net/$radio/phy80211/name")" set netns name phone
wpa_passphrase "$1" "$2" >/run/phone.conf
phone wpa_supplicant -B -i "$radio" -c /run/phone.conf -f /run/phone.log >/dev/null 2>&1
until grep -qs CTRL-EVENT-CONNECTED /run/phone.log; do sleep 1; done
rm /run/phone.conf
phone ip address add 10.42.0.2/24 dev "$radio"

phone iw dev "$radio" scan dump | grep -A6 RSN:
phone python3 -c 'from urllib.request import urlopen
print(urlopen("http://any.name.example/hotspot-detect.html", timeout=300).read().decode())'
