package tablewright.platform.api;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The accounts of this server, for the module that lets people in. */
public interface Accounts {
    /** Creates an account, and signs the current browser in to it. */
    long signUp(@Nullable String name, @Nullable String password);

    /** Runs the look-up of an invitation, unless too many from the caller's network address have found nothing. */
    <T> Optional<T> followInvitation(Supplier<Optional<T>> lookUp);

    /** Ends all its sign-ins, tokens and event streams. */
    void signOutEverywhere(long accountId);

    /** Ends its event streams. Their pages connect again, and so meet their routes' access checks. */
    void endStreams(long accountId);

    String nameOf(long accountId);

    Map<Long, String> names(Collection<Long> accountIds);

    boolean isOwner(long accountId);

    /** Holds the account until the transaction ends, so that its rights cannot change in the meantime. */
    void lock(long accountId);

    /** An address at which a new password can be chosen, once and within a day. It replaces any earlier one. */
    String passwordLink(long accountId);

    void cancelPasswordLink(long accountId);
}
