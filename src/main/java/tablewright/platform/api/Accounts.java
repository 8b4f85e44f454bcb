package tablewright.platform.api;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The accounts of this server, for the module that lets people in. */
public interface Accounts {
    /** Creates an account, and signs the current browser in to it. */
    long signUp(@Nullable String name, @Nullable String password);

    String nameOf(long accountId);

    Map<Long, String> names(Collection<Long> accountIds);

    boolean isOwner(long accountId);

    /** Holds the account until the transaction ends, so that its rights cannot change in the meantime. */
    void lock(long accountId);

    /** An address at which a new password can be chosen, once and within a day. It replaces any earlier one. */
    String passwordLink(long accountId);

    void cancelPasswordLink(long accountId);
}
