package tablewright.platform.api;

import io.quarkus.runtime.util.HashUtil;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Random secrets for cookies, tokens and links, and the hashes that stand for them in the database. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 128 bits as letters and digits, which survive being pasted into a chat. */
    public static String random() {
        var bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public static String hash(String secret) {
        return HashUtil.sha256(secret);
    }
}
