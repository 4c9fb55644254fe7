package dev.precis.webapp.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RateLimitTest {
    @TempDir
    Path folder;

    @Test
    void refusesOneKeyPastItsShareUnlessItWasRefunded() {
        RateLimit limit = limit(1);
        limit.spend("192.0.2.1");
        limit.refund("192.0.2.1");
        limit.spend("192.0.2.1");
        limit.spend("192.0.2.2");

        assertThatThrownBy(() -> limit.spend("192.0.2.1"))
                .hasMessageContaining("Wait 60 s")
                .hasFieldOrPropertyWithValue("code", ErrorCode.RATE_LIMITED);
    }

    @Test
    void neitherZeroNorTheAdminTokenIsLimited() {
        RateLimit none = limit(0);
        RateLimit one = limit(1);

        assertThatCode(() -> IntStream.range(0, 3).forEach(time -> {
                    none.spend("reader");
                    one.spend(User.ADMIN_TOKEN);
                }))
                .doesNotThrowAnyException();
    }

    private RateLimit limit(int perMinute) {
        Settings settings = Settings.of(folder, Map.of(Setting.REQUESTS_PER_MINUTE, String.valueOf(perMinute)));
        return new RateLimit(settings, Setting.REQUESTS_PER_MINUTE, "requests");
    }
}
