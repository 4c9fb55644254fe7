package dev.precis.webapp.internal.network;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The certificates and the key in a PEM text. Whatever stands between its blocks is ignored. */
public record Pem(String text) {
    private static final Pattern BLOCK =
            Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END \\1-----", Pattern.DOTALL);
    private static final int SEQUENCE = 0x30;
    private static final int OCTET_STRING = 0x04;
    private static final byte[] VERSION_0 = {0x02, 0x01, 0x00};

    public static Pem of(byte[] content) {
        return new Pem(new String(content, StandardCharsets.ISO_8859_1));
    }

    public List<Certificate> certificates() throws CertificateException {
        List<Certificate> certificates = new ArrayList<>();
        for (MatchResult block : blocks("CERTIFICATE")) {
            certificates.add(CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(content(block))));
        }
        return certificates;
    }

    boolean hasEncryptedKey() {
        return blocks("PRIVATE KEY").stream().anyMatch(block -> block.group().matches("(?s).*ENCRYPTED[ \r\n].*"));
    }

    /** Returns the first private key, which must be of the public key's kind. */
    Optional<PrivateKey> keyLike(PublicKey publicKey) throws GeneralSecurityException {
        Optional<MatchResult> block = blocks("PRIVATE KEY").stream().findFirst();
        if (block.isEmpty()) {
            return Optional.empty();
        }
        byte[] key = content(block.get());
        byte[] pkcs8 = block.get().group(1).equals("PRIVATE KEY") ? key : wrap(key, publicKey.getEncoded());
        return Optional.of(
                KeyFactory.getInstance(publicKey.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(pkcs8)));
    }

    private List<MatchResult> blocks(String kind) {
        return BLOCK.matcher(text)
                .results()
                .filter(block -> block.group(1).endsWith(kind))
                .toList();
    }

    private static byte[] content(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2));
    }

    /** Java reads only PKCS #8, which is an "RSA PRIVATE KEY" or "EC PRIVATE KEY" after the name of its algorithm. */
    private static byte[] wrap(byte[] key, byte[] publicKey) {
        // The public key starts with that name, after a header whose length is 2 bytes or more.
        int start = 2 + (publicKey[1] < 0 ? publicKey[1] & 0x7f : 0);
        byte[] algorithm = Arrays.copyOfRange(publicKey, start, start + 2 + publicKey[start + 1]);
        return der(SEQUENCE, VERSION_0, algorithm, der(OCTET_STRING, key));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Stream.of(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
