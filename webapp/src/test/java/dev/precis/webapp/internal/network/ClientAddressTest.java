package dev.precis.webapp.internal.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            192.0.2.1          | 198.51.100.7                       | 192.0.2.1
            10.0.0.5           | ''                                 | 10.0.0.5
            10.0.0.5           | 198.51.100.7, 192.0.2.1            | 192.0.2.1
            10.0.0.5           | 198.51.100.7, 192.0.2.1:4711, 10.0.0.6 | 192.0.2.1
            [0:0:0:0:0:0:0:1]  | 2001:db8::1                        | 2001:db8:0:0:0:0:0:1
            10.0.0.5           | 192.0.2.1, <b>                     | 10.0.0.5
            """)
    void believesOnlyWhatATrustedProxyAdded(String peer, String forwardedFor, String client, @TempDir Path folder) {
        ClientAddress address =
                new ClientAddress(Settings.of(folder, Map.of(Setting.TRUSTED_PROXIES, "10.0.0.0/24, ::1")));

        assertThat(address.of(peer, forwardedFor)).isEqualTo(client);
    }
}
