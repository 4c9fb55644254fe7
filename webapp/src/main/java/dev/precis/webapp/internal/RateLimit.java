package dev.precis.webapp.internal;

import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Lets each user or address do something so many times a minute: all at once, or spread evenly. */
public final class RateLimit {
    /** Beyond this, whoever was seen longest ago starts afresh. */
    private static final int MOST_KEYS = 50_000;

    private final Setting<Integer> setting;
    private final int perMinute;
    private final String what;
    private final Map<String, Bucket> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);

    /**
     * Takes its number from a setting, in which 0 means no limit.
     *
     * @param what what is counted, in the plural
     */
    RateLimit(Settings settings, Setting<Integer> setting, String what) {
        this.setting = setting;
        this.perMinute = settings.get(setting);
        this.what = what;
    }

    /** Counts one time for a user, or refuses it. The {@code admin-token} setting is not limited. */
    public void spend(User user) {
        if (!user.equals(User.ADMIN_TOKEN)) {
            spend(user.name());
        }
    }

    /** Counts one time, or refuses it. */
    public void spend(String key) {
        if (perMinute > 0 && !bucket(key).tryConsume(1)) {
            throw new PrecisException(
                    ErrorCode.RATE_LIMITED,
                    String.format(
                            Locale.ROOT,
                            "That is more than %,d %s a minute. Wait %d s, or have an administrator raise %s.",
                            perMinute,
                            what,
                            secondsToNext(),
                            setting.key()));
        }
    }

    /** Takes back a time that turned out not to count. */
    public void refund(String key) {
        if (perMinute > 0) {
            bucket(key).addTokens(1);
        }
    }

    /** Returns how long it takes at most until someone who was refused may go on. */
    public int secondsToNext() {
        return (int) Math.ceil(60.0 / perMinute);
    }

    private synchronized Bucket bucket(String key) {
        if (leastRecentFirst.size() > MOST_KEYS) {
            leastRecentFirst.remove(leastRecentFirst.keySet().iterator().next());
        }
        return leastRecentFirst.computeIfAbsent(
                key,
                absent -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                        .build());
    }
}
