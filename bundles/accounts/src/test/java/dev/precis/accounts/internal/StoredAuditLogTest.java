package dev.precis.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.accounts.AuditLog.Entry;
import dev.precis.accounts.AuditLog.Search;
import dev.precis.accounts.Role;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredAuditLogTest extends DatabaseFixture {
    @Test
    void findsEntriesThatHaveEveryWord() {
        audit.record("Chief", "model.activate", "auto/newsroom", "en");
        audit.record("編集者", "model.delete", "auto/100%", "");
        audit.record("Chief", "user.add", "編集者", "manager");
        Entry first = audit.latest("", 3).get(2);
        String day = first.time().toString().substring(0, 10);

        assertThat(actions("", "chief　NEWS " + day)).containsExactly("model.activate");
        assertThat(actions("", "編集")).containsExactly("user.add", "model.delete");
        assertThat(actions("model.", "編集")).containsExactly("model.delete");
        assertThat(actions("", "%")).containsExactly("model.delete");
        assertThat(actions("", "' OR 1 = 1 --")).isEmpty();
        assertThat(audit.count(new Search("", "", first.id()))).isEqualTo(2);
        assertThat(audit.find(new Search("", "", 0), 2, 5)).containsExactly(first);
    }

    @Test
    void anEntryIsOneLine() {
        audit.record(ACTOR, "plugin.refuse", "a\r\nb\033[2J\u2028", "");

        assertThat(audit.latest("", 1).get(0).subject()).isEqualTo("a\\u000d\\u000ab\\u001b[2J\\u2028");
    }

    @Test
    void signInsAreRecordedWithoutWhatAStrangerTyped() throws IOException {
        accounts.add(ACTOR, "Reader", PASSWORD, Role.READER);

        signIn("reader", "a wrong guess");
        signIn("my-real-password", "");
        signIn("reader", PASSWORD);

        assertThat(audit.latest("sign-in.", 5))
                .extracting(Entry::action, Entry::subject, Entry::detail)
                .containsExactly(
                        tuple("sign-in.password", "Reader", "from 192.0.2.1"),
                        tuple("sign-in.refuse", "", "wrong password, from 192.0.2.1"),
                        tuple("sign-in.refuse", "Reader", "wrong password, from 192.0.2.1"));
        assertThat(bytesOnDisk()).doesNotContain("my-real-password", "a wrong guess");
    }

    private List<String> actions(String prefix, String words) {
        return audit.find(new Search(prefix, words, 0), 0, 10).stream()
                .map(Entry::action)
                .toList();
    }
}
