package dev.precis.webapp.internal.network;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressSet;

/** Finds where a request came from, looking through the proxies that the settings trust. */
public final class ClientAddress {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    /** Only what can never be taken for a name and looked up. Some proxies add the port. */
    private static final Pattern LITERAL = Pattern.compile(
            "((?:" + OCTET + "\\.){3}" + OCTET + ")(?::\\d+)?|\\[?([\\p{XDigit}:.]{2,45})(?:%\\w+)?(?:](?::\\d+)?)?");

    private final InetAddressSet proxies = new InetAddressSet();

    public ClientAddress(Settings settings) {
        for (String proxy : settings.get(Setting.TRUSTED_PROXIES)) {
            try {
                proxies.add(proxy);
            } catch (IllegalArgumentException e) {
                throw new PrecisException(
                        ErrorCode.BAD_SETUP,
                        "trusted-proxies takes addresses or ranges such as 10.0.0.0/24, not \"" + proxy + "\".",
                        e);
            }
        }
    }

    public String of(HttpServletRequest request) {
        return of(request.getRemoteAddr(), String.join(",", Collections.list(request.getHeaders("X-Forwarded-For"))));
    }

    /** Each proxy appends whom it heard from, so the list is true only from its end, up to the first stranger. */
    String of(String peer, String forwardedFor) {
        Optional<InetAddress> client = parse(peer);
        String[] hops = forwardedFor.split(",", -1);
        for (int hop = hops.length - 1; hop >= 0 && client.filter(proxies).isPresent(); hop--) {
            Optional<InetAddress> before = parse(hops[hop].strip());
            if (before.isEmpty()) {
                break;
            }
            client = before;
        }
        return client.map(InetAddress::getHostAddress).orElse("unknown");
    }

    private static Optional<InetAddress> parse(String text) {
        Matcher literal = LITERAL.matcher(text);
        if (!literal.matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    InetAddress.getByName(literal.group(1) != null ? literal.group(1) : "[" + literal.group(2) + "]"));
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
