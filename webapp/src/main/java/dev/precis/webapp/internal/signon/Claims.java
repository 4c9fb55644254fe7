package dev.precis.webapp.internal.signon;

import dev.precis.accounts.Role;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a provider says of a person, as the settings ask. */
record Claims(Settings settings, Map<String, Object> values) {
    private static final String EVERYONE = "*";
    private static final Map<Role, Setting<List<String>>> GROUPS = Map.of(
            Role.READER, Setting.OIDC_READER_GROUPS,
            Role.MANAGER, Setting.OIDC_MANAGER_GROUPS,
            Role.ADMIN, Setting.OIDC_ADMIN_GROUPS);

    static boolean anyGroupIsListed(Settings settings) {
        return GROUPS.values().stream().anyMatch(listed -> !settings.get(listed).isEmpty());
    }

    /** Returns an id that no other person has, even at another provider. */
    String providerId() {
        return values.get("iss") + " " + values.get("sub");
    }

    String name() {
        return Stream.of(settings.get(Setting.OIDC_NAME_CLAIM), "email", "sub")
                .flatMap(this::texts)
                .findFirst()
                .orElseThrow();
    }

    boolean hasNameAndGroups() {
        return Stream.of(Setting.OIDC_NAME_CLAIM, Setting.OIDC_GROUPS_CLAIM)
                .allMatch(claim -> at(values, settings.get(claim)) != null);
    }

    /** Returns the highest role that their groups give. */
    Optional<Role> role() {
        List<String> groups = Stream.concat(Stream.of(EVERYONE), texts(settings.get(Setting.OIDC_GROUPS_CLAIM)))
                .toList();
        return GROUPS.entrySet().stream()
                .filter(listed -> !Collections.disjoint(settings.get(listed.getValue()), groups))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder());
    }

    /** A provider may give a list of one as that one alone. */
    private Stream<String> texts(String claim) {
        Object value = at(values, claim);
        Stream<?> items = value instanceof Collection<?> list ? list.stream() : Stream.ofNullable(value);
        return items.filter(Objects::nonNull).map(String::valueOf).filter(text -> !text.isBlank());
    }

    /** A claim's name may hold dots, as a web address does. Otherwise they lead into objects, as in Keycloak's roles. */
    private static @Nullable Object at(Map<?, ?> object, String path) {
        int dot = path.indexOf('.');
        if (dot < 0 || object.containsKey(path)) {
            return object.get(path);
        }
        return object.get(path.substring(0, dot)) instanceof Map<?, ?> inner
                ? at(inner, path.substring(dot + 1))
                : null;
    }
}
