package dev.precis.webapp.internal.rest;

import dev.precis.accounts.Account;
import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.Services;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code /users} and {@code /audit}, with which other systems provision people and collect the log. */
final class UserResource {
    private final Services services;
    private final Accounts accounts;

    record AccountReply(
            String name,
            Role role,
            boolean enabled,
            boolean singleSignOn,
            @Nullable String lastSignIn) {
        AccountReply(Account account) {
            this(
                    account.name(),
                    account.role(),
                    account.enabled(),
                    account.singleSignOn(),
                    Objects.toString(account.lastSignIn(), null));
        }
    }

    record NewUser(
            @Nullable String name,
            @Nullable String password,
            @Nullable String role) {}

    record Change(@Nullable String role, @Nullable Boolean enabled) {}

    record EntryReply(long id, String time, String actor, String action, String subject, String detail) {
        EntryReply(AuditLog.Entry entry) {
            this(entry.id(), entry.time().toString(), entry.actor(), entry.action(), entry.subject(), entry.detail());
        }
    }

    record Entries(int total, List<EntryReply> items) {}

    UserResource(Services services) {
        this.services = services;
        accounts = services.accounts();
    }

    Items list(Context unused) {
        return new Items(accounts.list().stream().map(AccountReply::new).toList());
    }

    AccountReply add(Context call) throws IOException {
        NewUser wanted = RequestBody.as(
                NewUser.class, call, "a JSON object with \"name\", \"password\" and optionally \"role\"");
        User user = accounts.add(
                Caller.name(call),
                Objects.requireNonNullElse(wanted.name(), ""),
                Objects.requireNonNullElse(wanted.password(), ""),
                wanted.role() == null ? Role.READER : role(wanted.role()));
        call.status(201);
        return new AccountReply(accounts.get(user.name()));
    }

    AccountReply change(Context call) throws IOException {
        Change change =
                RequestBody.as(Change.class, call, "a JSON object with \"role\", \"enabled\" (true or false) or both");
        String name = call.pathParam("name");
        if (change.role() != null) {
            accounts.setRole(Caller.name(call), name, role(change.role()));
        }
        if (change.enabled() != null) {
            accounts.setEnabled(Caller.name(call), name, change.enabled());
        }
        return new AccountReply(accounts.get(name));
    }

    void remove(Context call) {
        accounts.remove(Caller.name(call), call.pathParam("name"));
        call.status(204);
    }

    Entries audit(Context call) {
        AuditLog log = services.auditLog();
        AuditLog.Search search =
                new AuditLog.Search(Query.text(call, "action"), Query.text(call, "q"), Query.number(call, "after", 0));
        List<AuditLog.Entry> found = log.find(search, Query.offset(call), Query.limit(call));
        return new Entries(
                log.count(search), found.stream().map(EntryReply::new).toList());
    }

    private static Role role(String id) {
        return Stream.of(Role.values())
                .filter(role -> role.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(
                        () -> new PrecisException(ErrorCode.INVALID_VALUE, "\"role\" takes reader, manager or admin."));
    }
}
