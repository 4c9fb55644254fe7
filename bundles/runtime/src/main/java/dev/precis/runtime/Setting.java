package dev.precis.runtime;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing that an administrator can set. This class lists them all.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    private static final int MOST = Integer.MAX_VALUE;

    public static final Setting<String> HOST =
            text("host", "127.0.0.1", "The address to listen on. 0.0.0.0 opens the server to the network.");
    public static final Setting<Integer> PORT =
            number("port", 8080, 0, 65_535, "The port to listen on; 0 takes a free one.");
    public static final Setting<Optional<URI>> PUBLIC_URL = optional(
            "public-url",
            "The address at which people open Precis. Everything is served under its path.",
            SettingValues::publicUrl);
    public static final Setting<List<String>> TRUSTED_PROXIES = new Setting<>(
            "trusted-proxies",
            "127.0.0.1, ::1",
            "The addresses or ranges whose X-Forwarded-For is believed.",
            SettingValues::words);
    public static final Setting<Optional<String>> TLS_CERTIFICATE =
            optional("tls-certificate", "A PEM or PKCS #12 file. With it, the port speaks HTTPS.");
    public static final Setting<Optional<String>> TLS_KEY =
            optional("tls-key", "The PEM file of the key, where it is not in the certificate's.");
    public static final Setting<Optional<String>> TLS_PASSWORD =
            optional("tls-password", "The password of a PKCS #12 file.");
    public static final Setting<Integer> HSTS_DAYS = number(
            "hsts-days", 180, 0, 3_650, "With tls-certificate, how long browsers refuse plain HTTP to this host name.");
    public static final Setting<List<String>> EMBED_ORIGINS =
            list("embed-origins", "The portals that may show the pages in a frame.", SettingValues::origins);
    public static final Setting<List<String>> CORS_ORIGINS =
            list("cors-origins", "The origins whose scripts may call the REST API.", SettingValues::origins);

    public static final Setting<Optional<URI>> OIDC_ISSUER = optional(
            "oidc-issuer",
            "The OpenID provider's issuer. With it, the sign-in page offers single sign-on.",
            SettingValues::issuer);
    public static final Setting<Optional<String>> OIDC_CLIENT_ID =
            optional("oidc-client-id", "What the provider calls Precis.");
    public static final Setting<Optional<String>> OIDC_CLIENT_SECRET =
            optional("oidc-client-secret", "Its secret, unless it is a public client.");
    public static final Setting<String> OIDC_SCOPES =
            text("oidc-scopes", "profile email", "The scopes to ask for, beside openid.");
    public static final Setting<String> OIDC_NAME_CLAIM =
            text("oidc-name-claim", "preferred_username", "The claim that names a new user.");
    public static final Setting<String> OIDC_GROUPS_CLAIM =
            text("oidc-groups-claim", "groups", "The claim that lists a user's groups.");
    public static final Setting<List<String>> OIDC_READER_GROUPS = list(
            "oidc-reader-groups",
            "The groups of readers; * means everyone that the provider knows.",
            SettingValues::names);
    public static final Setting<List<String>> OIDC_MANAGER_GROUPS =
            list("oidc-manager-groups", "The groups of model managers.", SettingValues::names);
    public static final Setting<List<String>> OIDC_ADMIN_GROUPS =
            list("oidc-admin-groups", "The groups of administrators.", SettingValues::names);
    public static final Setting<Integer> OIDC_TOKEN_DAYS =
            number("oidc-token-days", 30, 1, 36_500, "How long after their last sign-on a user's API tokens work.");
    public static final Setting<Optional<String>> OIDC_CA_FILE = optional(
            "oidc-ca-file",
            "A PEM file of the certificate authorities to trust for the provider, in the place of Java's own.");

    public static final Setting<Optional<String>> ADMIN_TOKEN = new Setting<>(
            "admin-token",
            "",
            "A bearer token with an administrator's rights, for unattended set-ups.",
            SettingValues::adminToken);
    public static final Setting<Integer> SESSION_MINUTES =
            number("session-minutes", 480, 1, 525_600, "How long an idle browser stays signed in.");

    public static final Setting<Optional<Integer>> MAX_TOKEN_DAYS = optional(
            "max-token-days",
            "The longest that a new token may last.",
            value -> SettingValues.wholeNumber(value, 1, 36_500));
    public static final Setting<Integer> REQUESTS_PER_MINUTE =
            number("requests-per-minute", 1_200, 0, MOST, "How many calls one user may make; 0 sets no limit.");
    public static final Setting<Integer> WRONG_PASSWORDS_PER_MINUTE = number(
            "wrong-passwords-per-minute", 20, 0, MOST, "How many sign-ins from one address may fail; 0 sets no limit.");

    public static final Setting<Integer> LOCAL_WORKERS = number(
            "local-workers",
            Runtime.getRuntime().availableProcessors(),
            0,
            1024,
            "How many requests the server works on at once. The default is the number of cores.");
    public static final Setting<Integer> QUEUE_SIZE = number(
            "queue-size", 256, 0, 10_000, "How many requests may wait for a worker before the server answers 503.");
    public static final Setting<Integer> TIMEOUT_SECONDS =
            number("timeout-seconds", 120, 1, 86_400, "How long a request may wait for a worker and its answer.");

    public static final Setting<Integer> MAX_REQUEST_BYTES =
            number("max-request-bytes", 100_000_000, 1, MOST, "The largest request, file or fetched page.");
    public static final Setting<Integer> MAX_CHARACTERS =
            number("max-characters", 20_000_000, 1, MOST, "The most text in one request or row.");
    public static final Setting<Integer> MAX_DOCUMENTS =
            number("max-documents", 100_000, 1, MOST, "The most documents in one request or row.");

    public static final Setting<Integer> MAX_PAGES = number("max-pages", 2_000, 1, MOST, "The most pages in one file.");
    public static final Setting<Integer> PARSER_MEGABYTES = number(
            "parser-megabytes", 512, 64, 1_000_000, "The heap of the process that reads PDF, Office and web files.");
    public static final Setting<Integer> PARSER_SECONDS =
            number("parser-seconds", 120, 1, 86_400, "How long reading one file may take.");

    public static final Setting<Integer> MAX_URLS =
            number("max-urls", 50, 0, MOST, "The most links in one request; 0 forbids links.");
    public static final Setting<Integer> FETCH_SECONDS =
            number("fetch-seconds", 30, 1, 3_600, "How long fetching one link may take.");
    public static final Setting<List<String>> FETCH_ALLOWED_HOSTS = list(
            "fetch-allowed-hosts",
            "Hosts, separated by commas, that links may name although their address is private.",
            SettingValues::words);
    public static final Setting<Optional<String>> FETCH_PROXY =
            optional("fetch-proxy", "The HTTP proxy that links are fetched through, as http://host:port.");
    public static final Setting<Optional<String>> FETCH_CA_FILE =
            optional("fetch-ca-file", "A PEM file of certificate authorities to trust for links, beside Java's own.");

    public static final Setting<Integer> PLUGIN_SECONDS =
            number("plugin-seconds", 60, 1, 86_400, "How long one call of an uploaded plug-in may take.");
    public static final Setting<Integer> PLUGIN_START_SECONDS = number(
            "plugin-start-seconds", 15, 1, 3_600, "How long a plug-in may take to start, and then for its self-test.");

    public static final Setting<Integer> MAX_BATCH_BYTES =
            number("max-batch-bytes", 2_000_000_000, 1, MOST, "The largest upload of a batch or a corpus.");
    public static final Setting<Integer> MAX_WAITING_JOBS =
            number("max-waiting-jobs", 100_000, 1, MOST, "How many jobs may be queued before the server answers 503.");
    public static final Setting<Integer> MAX_USER_JOBS = number(
            "max-user-jobs", 1_000, 1, MOST, "How many jobs one user may have queued before the server answers 429.");
    public static final Setting<Integer> JOB_DAYS =
            number("job-days", 7, 1, 36_500, "How long a job and its result are kept once it has ended.");
    public static final Setting<Integer> JOB_ATTEMPTS =
            number("job-attempts", 4, 1, 100, "How often a job may lose its worker before it fails.");
    public static final Setting<Integer> LEASE_SECONDS = number(
            "lease-seconds", 10, 2, 3_600, "How long a worker or the server may be silent before it counts as lost.");

    public static final Setting<Optional<String>> CLUSTER_KEY =
            optional("cluster-key", "The file from \"precis cluster-key\". Without it, no worker can join.");
    public static final Setting<Optional<String>> CLUSTER_HOST =
            optional("cluster-host", "The address at which the other members of the cluster reach this machine.");
    public static final Setting<Optional<Integer>> CLUSTER_PORT = optional(
            "cluster-port",
            "The port for membership. The default is 7800 for the server and a free one for a worker.",
            value -> SettingValues.wholeNumber(value, 0, 65_535));
    public static final Setting<Integer> CLUSTER_BUS_PORT =
            number("cluster-bus-port", 0, 0, 65_535, "The port for the cluster's messages; 0 takes a free one.");
    public static final Setting<Optional<InetSocketAddress>> JOIN =
            optional("join", "A worker's server, as HOST:PORT.", SettingValues::hostAndPort);
    public static final Setting<Optional<String>> WORKER_NAME =
            optional("worker-name", "What the Workers page calls this process.");
    public static final Setting<Integer> SLOTS = number(
            "slots",
            Runtime.getRuntime().availableProcessors(),
            1,
            1024,
            "How much a worker works on at once. The default is the number of cores.");
    public static final Setting<String> DEVICE = new Setting<>(
            "device", "auto", "Whether this process takes GPU work: auto, cpu or gpu.", SettingValues::device);

    private final String key;
    private final String defaultValue;
    private final String description;
    private final Function<String, T> parser;

    /** The parser throws an {@link IllegalArgumentException} whose message says what the setting takes. */
    private Setting(String key, String defaultValue, String description, Function<String, T> parser) {
        this.key = key;
        this.defaultValue = defaultValue;
        this.description = description;
        this.parser = parser;
        ALL.add(this);
    }

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    /** Returns its key in the settings file. */
    public String key() {
        return key;
    }

    /** Returns its environment variable. */
    public String variable() {
        return "PRECIS_" + key.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    String defaultValue() {
        return defaultValue;
    }

    String description() {
        return description;
    }

    T parse(String value) {
        return parser.apply(value.strip());
    }

    private static Setting<String> text(String key, String defaultValue, String description) {
        return new Setting<>(key, defaultValue, description, value -> value.isEmpty() ? defaultValue : value);
    }

    private static Setting<Optional<String>> optional(String key, String description) {
        return optional(key, description, text -> text);
    }

    private static <T> Setting<Optional<T>> optional(String key, String description, Function<String, T> parser) {
        return new Setting<>(
                key,
                "",
                description,
                value -> Optional.of(value).filter(text -> !text.isEmpty()).map(parser));
    }

    private static Setting<List<String>> list(String key, String description, Function<String, List<String>> parser) {
        return new Setting<>(key, "", description, parser);
    }

    private static Setting<Integer> number(String key, int defaultValue, int least, int most, String description) {
        return new Setting<>(
                key, String.valueOf(defaultValue), description, value -> SettingValues.wholeNumber(value, least, most));
    }
}
