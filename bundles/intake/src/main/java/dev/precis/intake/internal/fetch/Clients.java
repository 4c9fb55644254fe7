package dev.precis.intake.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.Trust;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.auth.CredentialsProviderBuilder;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.io.HttpClientConnectionManager;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.net.PercentCodec;
import org.apache.hc.core5.util.Timeout;

/** Builds the HTTP client from the settings. It follows no redirect, and keeps no cookie or connection. */
final class Clients {
    /** Short enough to leave time for a host's next address. */
    private static final Timeout CONNECT_TIMEOUT = Timeout.ofSeconds(10);

    private static final Http1Config HEADER_LIMITS = Http1Config.custom()
            .setMaxLineLength(64 * 1024)
            .setMaxHeaderCount(200)
            .build();
    private static final Pattern PROXY = Pattern.compile(
            "(?i:http://)?(?:(?<user>[^:/]*):(?!//)(?<password>.*)@)?(?<host>\\[[^@]*]|[^:/@]+):(?<port>[0-9]{1,5})/?");

    private Clients() {}

    static CloseableHttpClient create(Settings settings) {
        HttpClientBuilder client = HttpClientBuilder.create()
                .setUserAgent("Mozilla/5.0 (compatible; Precis)")
                .setDefaultRequestConfig(
                        RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
                .setConnectionReuseStrategy((request, response, context) -> false)
                .disableRedirectHandling()
                .disableCookieManagement()
                .disableAutomaticRetries();
        settings.get(Setting.FETCH_PROXY).ifPresent(proxy -> useProxy(client, proxy));
        return client.setConnectionManager(connections(settings)).build();
    }

    private static HttpClientConnectionManager connections(Settings settings) {
        SSLContext tls = Trust.FILE_AND_JAVA.context(settings, Setting.FETCH_CA_FILE);
        // Longer than the fetch's own deadline, which is what normally ends a silent connection.
        Timeout silence = Timeout.ofSeconds(settings.get(Setting.FETCH_SECONDS) + 5L);
        return PoolingHttpClientConnectionManagerBuilder.create()
                .setTlsSocketStrategy(new DefaultClientTlsStrategy(tls))
                .setDefaultTlsConfig(
                        TlsConfig.custom().setHandshakeTimeout(silence).build())
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(HEADER_LIMITS)
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(CONNECT_TIMEOUT)
                        .setSocketTimeout(silence)
                        .build())
                .setMaxConnTotal(Integer.MAX_VALUE)
                .setMaxConnPerRoute(Integer.MAX_VALUE)
                .build();
    }

    private static void useProxy(HttpClientBuilder client, String setting) {
        Matcher parts = PROXY.matcher(setting);
        if (!parts.matches() || Integer.parseInt(parts.group("port")) > 65_535) {
            throw malformedProxy();
        }
        Host host = Host.parse(parts.group("host")).orElseThrow(Clients::malformedProxy);
        HttpHost proxy = new HttpHost(host.name(), Integer.parseInt(parts.group("port")));
        client.setProxy(proxy);
        if (parts.group("user") != null) {
            String user = PercentCodec.decode(parts.group("user"), UTF_8);
            char[] password =
                    PercentCodec.decode(parts.group("password"), UTF_8).toCharArray();
            client.setDefaultCredentialsProvider(CredentialsProviderBuilder.create()
                    .add(proxy, user, password)
                    .build());
        }
    }

    /** The value may hold a password, so the message leaves it out. */
    private static PrecisException malformedProxy() {
        return new PrecisException(
                ErrorCode.BAD_SETUP,
                Setting.FETCH_PROXY.key() + " takes http://HOST:PORT or http://USER:PASSWORD@HOST:PORT.");
    }
}
