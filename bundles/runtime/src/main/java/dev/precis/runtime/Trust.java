package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Which authorities a connection trusts where a setting names a file of them. Without one, it trusts Java's own. */
public enum Trust {
    FILE_ALONE,
    FILE_AND_JAVA;

    public SSLContext context(Settings settings, Setting<Optional<String>> setting) {
        Optional<Path> file = settings.get(setting).map(settings.dataFolder().path()::resolve);
        try {
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, managers(file.isEmpty() ? null : store(read(file.get(), setting))), null);
            return tls;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("Java's own TLS is broken.", e);
        }
    }

    private KeyStore store(Collection<? extends Certificate> inFile) throws GeneralSecurityException, IOException {
        List<Certificate> authorities = new ArrayList<>(inFile);
        if (this == FILE_AND_JAVA) {
            authorities.addAll(List.of(((X509TrustManager) managers(null)[0]).getAcceptedIssuers()));
        }
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        for (Certificate authority : authorities) {
            store.setCertificateEntry(String.valueOf(store.size()), authority);
        }
        return store;
    }

    /** Takes null for Java's own authorities. */
    private static TrustManager[] managers(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory.getTrustManagers();
    }

    private static Collection<? extends Certificate> read(Path file, Setting<?> setting) {
        try {
            Collection<? extends Certificate> authorities = CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(Files.readAllBytes(file)));
            if (authorities.isEmpty()) {
                throw new CertificateException("The file is empty.");
            }
            return authorities;
        } catch (IOException | CertificateException e) {
            String reason =
                    e instanceof IOException disk ? FileErrors.reason(disk) : "it is not a file of certificates";
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "Cannot use " + file + ": " + reason + ". Set " + setting.key() + " to a file of PEM certificates.",
                    e);
        }
    }
}
