package dev.precis.webapp.internal.network;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The server's certificate and key, as the settings name them: PEM, or one PKCS #12 file. */
record TlsFiles(Path certificateFile, Path keyFile, String password) {
    static Optional<TlsFiles> of(Settings settings) {
        Path folder = settings.dataFolder().path();
        Optional<String> key = settings.get(Setting.TLS_KEY);
        if (key.isPresent() && settings.get(Setting.TLS_CERTIFICATE).isEmpty()) {
            throw new PrecisException(ErrorCode.BAD_SETUP, "tls-key is set, but tls-certificate is not. Set both.");
        }
        return settings.get(Setting.TLS_CERTIFICATE)
                .map(certificate -> new TlsFiles(
                        folder.resolve(certificate),
                        folder.resolve(key.orElse(certificate)),
                        settings.get(Setting.TLS_PASSWORD).orElse("")));
    }

    /** Returns something that changes when either file does. */
    String state() {
        return Pem.of(read(certificateFile)).text() + Pem.of(read(keyFile)).text();
    }

    /** Returns a store whose key opens with the {@link #password}. */
    KeyStore load() {
        byte[] content = read(certificateFile);
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            List<Certificate> chain = Pem.of(content).certificates();
            if (chain.isEmpty()) {
                store.load(new ByteArrayInputStream(content), password.toCharArray());
                if (!store.isKeyEntry(
                        Collections.list(store.aliases()).stream().findFirst().orElse(""))) {
                    throw unusable(certificateFile, "it does not start with a private key. Export it with its key.");
                }
            } else {
                store.load(null, null);
                store.setKeyEntry(
                        "precis",
                        keyOf(chain.get(0).getPublicKey()),
                        password.toCharArray(),
                        chain.toArray(Certificate[]::new));
            }
            return store;
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw unusable(
                    certificateFile,
                    "it is neither PEM certificates, the server's first, nor a PKCS #12 file that tls-password opens ("
                            + e.getMessage() + ").");
        }
    }

    private PrivateKey keyOf(PublicKey publicKey) {
        Pem pem = Pem.of(read(keyFile));
        if (pem.hasEncryptedKey()) {
            throw unusable(
                    keyFile,
                    "the key is encrypted. Decrypt it with \"openssl pkey\", or use a PKCS #12 file and tls-password.");
        }
        try {
            PrivateKey key = pem.keyLike(publicKey)
                    .orElseThrow(
                            () -> unusable(keyFile, "it holds no PEM private key. Name the key's file in tls-key."));
            checkPair(key, publicKey);
            return key;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw unusable(keyFile, "its key is not that of the first certificate in " + certificateFile + ".");
        }
    }

    /** A wrong key would otherwise show only as failed handshakes in every browser. */
    private static void checkPair(PrivateKey key, PublicKey publicKey) throws GeneralSecurityException {
        String algorithm = Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA")
                .getOrDefault(key.getAlgorithm(), key.getAlgorithm());
        Signature signature = Signature.getInstance(algorithm);
        signature.initSign(key);
        signature.update(publicKey.getEncoded());
        byte[] signed = signature.sign();
        signature.initVerify(publicKey);
        signature.update(publicKey.getEncoded());
        if (!signature.verify(signed)) {
            throw new SignatureException("The keys are no pair");
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw unusable(file, FileErrors.reason(e) + ".");
        }
    }

    private static PrecisException unusable(Path file, String reason) {
        return new PrecisException(ErrorCode.BAD_SETUP, "Cannot serve HTTPS with " + file + ": " + reason);
    }
}
