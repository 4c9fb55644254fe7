package dev.precis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingValuesTest {
    @Test
    void addressesAreWrittenAsBrowsersWriteThem() {
        assertThat(SettingValues.origins("HTTPS://Portal.example.org:443/, http://[::1]:8000"))
                .containsExactly("https://portal.example.org", "http://[::1]:8000");
        assertThat(SettingValues.publicUrl("https://example.org/Tools/precis"))
                .hasToString("https://example.org/Tools/precis/");
        assertThat(SettingValues.publicUrl("http://example.org:80")).hasToString("http://example.org/");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*",
                "null",
                "portal.example.org",
                "https://*.example.org",
                "https://example.org/a",
                "https://a;script-src"
            })
    void anOriginIsExact(String origin) {
        assertThatThrownBy(() -> SettingValues.origins(origin)).hasMessageContaining("no path or wildcard");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://login.example.org",
                "http://127.0.0.1.example.org",
                "https://example.org/.well-known/openid-configuration"
            })
    void anIssuerIsItsPlainHttpsAddress(String issuer) {
        assertThatThrownBy(() -> SettingValues.issuer(issuer)).hasMessageContaining("an HTTPS address");
    }

    @Test
    void groupsMayHoldSpacesAndCommas() {
        assertThat(SettingValues.names("Domain Users, 編集部")).containsExactly("Domain Users", "編集部");
        assertThat(SettingValues.names("cn=staff,dc=example;")).containsExactly("cn=staff,dc=example");
    }
}
