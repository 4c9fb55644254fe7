package dev.precis.webapp.internal.signon;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.network.Pem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** Which certificates the provider may show. */
final class Trust {
    private Trust() {}

    /** Trusts the authorities in {@code oidc-ca-file} alone, or without one, Java's own. */
    static SSLSocketFactory of(Settings settings) {
        return settings.get(Setting.OIDC_CA_FILE)
                .map(file -> only(settings.dataFolder().path().resolve(file)))
                .orElseGet(HttpsURLConnection::getDefaultSSLSocketFactory);
    }

    private static SSLSocketFactory only(Path file) {
        try {
            List<Certificate> authorities = Pem.of(Files.readAllBytes(file)).certificates();
            if (authorities.isEmpty()) {
                throw unusable(file, "it holds no PEM certificate");
            }
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate authority : authorities) {
                store.setCertificateEntry("authority-" + store.size(), authority);
            }
            TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(store);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, managers.getTrustManagers(), null);
            return tls.getSocketFactory();
        } catch (IOException e) {
            throw unusable(file, FileErrors.reason(e));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw unusable(file, "a certificate in it is damaged");
        }
    }

    private static PrecisException unusable(Path file, String reason) {
        return new PrecisException(ErrorCode.BAD_SETUP, "Cannot use " + file + " as oidc-ca-file: " + reason + ".");
    }
}
