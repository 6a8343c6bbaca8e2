#!/bin/sh
# Runs as root inside the guest of scripts/test-hotspot.ts. One simulated radio is the box's, and one a phone's.
set -u
[ -e /dev/vdb ] && [ "$0" = /hotspot.sh ] || { echo 'This changes the network, so it runs only in its guest.'; exit 2; }
order='on Tiltbox-abcd abcdefgh2345'

ask() { echo "$1" | setpriv --reuid="${2:-tiltbox}" socat -t 70 -,ignoreeof UNIX-CONNECT:/run/tiltbox-hotspot.socket 2>/dev/null; }
phone() { ip netns exec phone "$@"; }
reaches() { if phone busybox ping -c 3 -W 5 "$1" >/dev/null; then echo yes; else echo no; fi; }
expect() {
  [ "$2" = "$3" ] && echo "ok $1" && return
  echo "FAILED $1: got \"$2\", not \"$3\""
  journalctl --no-pager -n 60
  exit 1
}
wait_for() {
  for _ in $(seq 60); do
    eval "$1" >/dev/null 2>&1 && return
    sleep 1
  done
}

useradd --system tiltbox
systemctl daemon-reload
systemctl start tiltbox-hotspot.socket
expect 'another user cannot ask' "$(ask off nobody)" ''
expect 'with no NetworkManager it says so' "$(ask "$order")" noManager
systemctl start NetworkManager
expect 'with no radio it says so' "$(ask "$order")" noWifi

systemctl stop NetworkManager
modprobe mac80211_hwsim radios=2
ip netns add phone
iw phy phy1 set netns name phone
systemctl start NetworkManager
wait_for 'nmcli device | grep "^wlan0.*disconnected"'
nmcli radio wifi off
expect 'with the radio off it says so' "$(ask "$order")" blocked
nmcli radio wifi on
wait_for 'nmcli device | grep "^wlan0.*disconnected"'

expect 'it comes on' "$(ask "$order")" ok
expect 'nothing is stored' "$(ls /etc/NetworkManager/system-connections)" ''
wpa_passphrase Tiltbox-abcd abcdefgh2345 >/tmp/phone.conf
phone wpa_supplicant -B -i wlan1 -c /tmp/phone.conf >/dev/null
wait_for 'phone iw dev wlan1 link | grep Connected'
lease=$(phone busybox udhcpc -n -q -t 20 -i wlan1 -s /bin/true 2>&1 | sed -n 's/.*lease of \([0-9.]*\).*/\1/p')
expect 'a phone joins and is given an address' "${lease%.*}" 10.42.0
phone ip address add "$lease/24" dev wlan1
phone ip route add default via 10.42.0.1
expect 'it reaches the box' "$(reaches 10.42.0.1)" yes

uuid() { nmcli --get-values connection.uuid connection show id tiltbox-hotspot 2>/dev/null; }
before=$(uuid)
expect 'asking again changes nothing' "$(ask "$order") $(uuid)" "ok $before"

ip netns add school
ip link add cable type veth peer name far netns school
ip address add 192.168.77.1/24 dev cable
ip link set cable up
ip -n school address add 192.168.77.2/24 dev far
ip -n school link set far up
ip -n school route add default via 192.168.77.1
expect 'it does not reach a wired network behind the box' "$(reaches 192.168.77.2)" no
ip rule del priority 100
expect 'which it would without the rule' "$(reaches 192.168.77.2)" yes

expect 'it goes off' "$(ask off) $(uuid)$(reaches 10.42.0.1)" 'ok no'
nmcli device wifi hotspot con-name owners password abcdefgh2345 >/dev/null
expect "the owner's own Wi-Fi is left alone" "$(ask "$order") $(ask off) $(nmcli -g GENERAL.CONNECTION device show wlan0)" 'inUse ok owners'
echo 'all passed'
