package tablewright.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    @Test
    void theWifiIsPreferredToContainersAndVpns() {
        var found = List.of(
                new LanAddress("docker0", "172.17.0.1"),
                new LanAddress("VirtualBox Host-Only Adapter", "192.168.56.1"),
                new LanAddress("utun3", "10.8.0.2"),
                new LanAddress("wlan0", "10.0.0.14"));
        assertThat(LanAddress.likeliest(found)).contains("10.0.0.14");
    }

    @Test
    void aConfiguredAddressIsUsedAsGiven() {
        var address = new ServerAddress(Optional.of(" HTTPS://table.example.org/ "), "127.0.0.1", null);
        assertThat(address.of("/join/x")).isEqualTo("https://table.example.org/join/x");
        assertThat(address.isHttps()).isTrue();
        assertThat(address.isReachable()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"table.example.org", "https://example.org/table", "ftp://example.org"})
    void anAddressThatWouldMakeBrokenLinksStopsTheStart(String url) {
        assertThatThrownBy(() -> ServerAddress.origin(url)).hasMessageContaining("TABLEWRIGHT_PUBLIC_URL");
    }
}
