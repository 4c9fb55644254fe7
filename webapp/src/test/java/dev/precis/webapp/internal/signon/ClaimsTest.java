package dev.precis.webapp.internal.signon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.accounts.Role;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClaimsTest {
    @TempDir
    Path folder;

    @Test
    void findsGroupsInAnObjectOrUnderANameWithDots() {
        assertThat(claims(
                                "realm_access.roles",
                                "staff",
                                Map.of("realm_access", Map.of("roles", List.of("staff", "it"))))
                        .role())
                .contains(Role.ADMIN);
        assertThat(claims("https://example.org/groups", "staff", Map.of("https://example.org/groups", "staff"))
                        .role())
                .contains(Role.READER);
    }

    @Test
    void onlyAStarInTheSettingsAdmitsEveryone() {
        assertThat(claims("groups", "*", Map.of()).role()).contains(Role.READER);
        assertThat(claims("groups", "staff", Map.of("groups", List.of("*", "IT", "staff-alumni")))
                        .role())
                .isEmpty();
    }

    @Test
    void aMissingNameIsTheMailAddressOrTheSubject() {
        assertThat(claims("groups", "", Map.of("preferred_username", " ", "email", "desk@example.org", "sub", "7"))
                        .name())
                .isEqualTo("desk@example.org");
        assertThat(claims("groups", "", Map.of("sub", "7")).name()).isEqualTo("7");
    }

    private Claims claims(String groupsClaim, String readers, Map<String, Object> values) {
        return new Claims(
                Settings.of(
                        folder,
                        Map.of(
                                Setting.OIDC_GROUPS_CLAIM,
                                groupsClaim,
                                Setting.OIDC_READER_GROUPS,
                                readers,
                                Setting.OIDC_ADMIN_GROUPS,
                                "it")),
                values);
    }
}
