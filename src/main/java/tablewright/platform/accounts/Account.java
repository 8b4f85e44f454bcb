package tablewright.platform.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A person who can sign in. */
@Entity
class Account {
    static final int LONGEST_NAME = 40;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String name;
    String nameKey;
    String passwordHash;

    /** True for the first account and null for all others, which lets a unique index keep it to one. */
    @Nullable
    Boolean owner;

    /** Names that differ only in letter case, spacing or how a letter is encoded are the same name. */
    static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replace('’', '\'')
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\s+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
