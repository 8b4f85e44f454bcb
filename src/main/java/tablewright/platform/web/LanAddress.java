package tablewright.platform.web;

import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** An IPv4 address of this computer, with the name of the network interface that has it. */
record LanAddress(String interfaceName, String address) {
    /** Containers, virtual machines and VPNs add interfaces that a phone on the Wi-Fi cannot reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|tailscale)"
                    + "|virtual|vpn");

    static Optional<String> find() {
        var found = new ArrayList<LanAddress>();
        try {
            for (var network : NetworkInterface.networkInterfaces().toList()) {
                if (!network.isUp() || network.isLoopback()) continue;
                network.inetAddresses()
                        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                        .forEach(address ->
                                found.add(new LanAddress(network.getDisplayName(), address.getHostAddress())));
            }
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
        return likeliest(found);
    }

    static Optional<String> likeliest(List<LanAddress> candidates) {
        return candidates.stream()
                .min(Comparator.comparingInt(LanAddress::rank))
                .map(LanAddress::address);
    }

    private int rank() {
        if (VIRTUAL.matcher(interfaceName).find()) return 3;
        if (address.startsWith("192.168.")) return 0;
        return address.startsWith("10.") ? 1 : 2;
    }
}
