package dev.precis.bus;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Scratch;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PfxOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.util.UUID;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** The PKCS#12 file that all members share. Its certificate is what each presents, and the only one that each trusts. */
public final class ClusterKey {
    static final String PROTOCOL = "TLSv1.3";
    /** The format demands a password. The file's permissions are what protects it. */
    private static final String PASSWORD = "precis-cluster";

    private static final String ALIAS = "precis-cluster";
    private static final int LARGEST_FILE = 1 << 16;
    private static final int KNOCK_MILLIS = 5_000;

    private final byte[] content;
    private final SSLContext tls;

    private ClusterKey(byte[] content) throws IOException, GeneralSecurityException {
        this.content = content;
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(new ByteArrayInputStream(content), PASSWORD.toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        tls = SSLContext.getInstance(PROTOCOL);
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    }

    public static ClusterKey read(Path file) {
        byte[] content;
        try (InputStream in = Files.newInputStream(file)) {
            content = in.readNBytes(LARGEST_FILE);
        } catch (IOException e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "Cannot read the cluster key " + file + ": " + FileErrors.reason(e)
                            + ". \"precis cluster-key\" writes one.",
                    e);
        }
        try {
            return new ClusterKey(content);
        } catch (IOException | GeneralSecurityException e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    file + " is no cluster key, or is damaged. Copy the file that \"precis cluster-key\" wrote.",
                    e);
        }
    }

    /** Writes a new key that only its owner can read. It overwrites nothing. */
    public static void create(Path file) throws InterruptedException {
        try {
            byte[] content = generate();
            Files.write(Files.createFile(file, new DataFolder(file).permissions("rw-------")), content);
        } catch (IOException e) {
            throw FileErrors.cannot("write the cluster key " + file, e);
        }
    }

    /**
     * Checks that a member with this key listens there, and returns this machine's address on the way to it.
     *
     * @throws IOException where nobody answers, which may pass
     */
    public InetAddress knock(InetSocketAddress member) throws IOException {
        try (SSLSocket socket = (SSLSocket) tls.getSocketFactory().createSocket()) {
            socket.connect(member, KNOCK_MILLIS);
            socket.setSoTimeout(KNOCK_MILLIS);
            socket.startHandshake();
            return socket.getLocalAddress();
        } catch (SSLHandshakeException e) {
            if (e.getCause() instanceof CertificateException) {
                throw new PrecisException(
                        ErrorCode.BAD_SETUP,
                        "The server at " + member.getHostString() + ":" + member.getPort()
                                + " has a different cluster key. Copy its key file to this machine.",
                        e);
            }
            throw e;
        }
    }

    SSLContext tls() {
        return tls;
    }

    PfxOptions forVertx() {
        return new PfxOptions().setValue(Buffer.buffer(content)).setPassword(PASSWORD);
    }

    /** Java can sign a certificate only through its keytool. */
    private static byte[] generate() throws IOException, InterruptedException {
        Path made = Scratch.folder().resolve("key-" + UUID.randomUUID());
        try {
            Process keytool = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "keytool")
                                    .toString(),
                            "-genkeypair",
                            "-keyalg",
                            "EC",
                            "-groupname",
                            "secp256r1",
                            "-alias",
                            ALIAS,
                            "-dname",
                            "CN=Precis cluster",
                            "-startdate",
                            "-1d",
                            "-validity",
                            "36500",
                            "-storetype",
                            "PKCS12",
                            "-storepass",
                            PASSWORD,
                            "-keystore",
                            made.toString())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (keytool.waitFor() != 0) {
                throw new IOException("Java's keytool failed: " + said.strip());
            }
            return Files.readAllBytes(made);
        } finally {
            Files.deleteIfExists(made);
        }
    }
}
