package tablewright.platform.accounts;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.hibernate.exception.ConstraintViolationException;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.Among;
import tablewright.platform.api.Fields;
import tablewright.platform.api.PublicAddress;
import tablewright.platform.api.Refusal;
import tablewright.platform.database.PlainReads;
import tablewright.platform.web.Caller;

/** Creates accounts, and checks and changes their passwords. */
@ApplicationScoped
class AccountBook implements Accounts {
    @Inject
    EntityManager database;

    @Inject
    PlainReads reads;

    @Inject
    Passwords passwords;

    @Inject
    Guesses guesses;

    @Inject
    Credentials credentials;

    @Inject
    OneTimeLinks links;

    @Inject
    PublicAddress address;

    @Inject
    Caller caller;

    @Override
    @Transactional
    public long signUp(@Nullable String name, @Nullable String password) {
        guesses.countSignUp(caller.networkAddress());
        long id = create(name, passwords.hashNew(password), false);
        credentials.signIn(id);
        return id;
    }

    @Override
    public <T> Optional<T> followInvitation(Supplier<Optional<T>> lookUp) {
        return guesses.followInvitation(caller.networkAddress(), lookUp);
    }

    @Override
    public void signOutEverywhere(long accountId) {
        credentials.revokeAll(accountId);
    }

    @Override
    public void endStreams(long accountId) {
        credentials.renumber(accountId);
    }

    @Transactional
    void setUp(String secret, @Nullable String name, @Nullable String password) {
        links.requireSetup(secret);
        links.spend(secret);
        credentials.signIn(create(name, passwords.hashNew(password), true));
    }

    @Transactional
    long create(@Nullable String name, String passwordHash, boolean owner) {
        var account = new Account();
        account.name = Fields.text("Name", name, Account.LONGEST_NAME);
        account.nameKey = Account.keyOf(account.name);
        account.passwordHash = passwordHash;
        account.owner = owner ? Boolean.TRUE : null;
        if (account.nameKey.isEmpty()) throw Refusal.badInput("Name is required.");
        try {
            database.persist(account);
        } catch (ConstraintViolationException taken) {
            throw Refusal.conflict(
                    owner
                            ? "This server already has its owner. Sign in instead."
                            : "The name “" + account.name + "” is taken. Choose another, or sign in if it is yours.");
        }
        return account.id;
    }

    /** The id of the account with this name and password. */
    Optional<Long> authenticate(@Nullable String typedName, @Nullable String password) {
        var name = Fields.text("Name", typedName, Account.LONGEST_NAME);
        return guesses.attempt(
                caller.networkAddress(),
                Account.keyOf(name),
                () -> named(name)
                        .filter(account -> passwords.matches(password, account.passwordHash))
                        .map(account -> account.id));
    }

    void changePassword(@Nullable String current, @Nullable String replacement) {
        long id = authenticate(caller.name(), current)
                .orElseThrow(() -> Refusal.badInput("That is not your current password."));
        QuarkusTransaction.requiringNew().run(() -> setPassword(id, replacement));
    }

    @Transactional
    void resetPassword(String secret, @Nullable String password) {
        long id = links.accountOf(secret);
        lock(id);
        links.spend(secret);
        setPassword(id, password);
    }

    /** Whoever knew the old password loses all that it gave them; only this browser stays signed in. */
    private void setPassword(long id, @Nullable String password) {
        var account = database.find(Account.class, id, LockModeType.PESSIMISTIC_WRITE);
        account.passwordHash = passwords.hashNew(password);
        links.cancel(id);
        credentials.revokeAll(id);
        credentials.signIn(id);
        guesses.forgive(caller.networkAddress(), account.nameKey);
    }

    Optional<Account> named(String name) {
        return Optional.ofNullable(database.createQuery("from Account where nameKey = :name", Account.class)
                .setParameter("name", Account.keyOf(name))
                .getSingleResultOrNull());
    }

    /** Asked during the start, which Hibernate's first query would hold up. */
    boolean hasOwner() {
        return !reads.list("SELECT id FROM account WHERE owner", List.of(), row -> row.getLong(1))
                .isEmpty();
    }

    Optional<Account> owner() {
        return Optional.ofNullable(database.createQuery("from Account where owner = true", Account.class)
                .getSingleResultOrNull());
    }

    @Override
    public String nameOf(long accountId) {
        return database.find(Account.class, accountId).name;
    }

    @Override
    public Map<Long, String> names(Collection<Long> accountIds) {
        return Among.query(database, "from Account where id in :among", Account.class, accountIds)
                .getResultList()
                .stream()
                .collect(Collectors.toMap(account -> account.id, account -> account.name));
    }

    @Override
    public boolean isOwner(long accountId) {
        return owner().filter(owner -> owner.id == accountId).isPresent();
    }

    @Override
    public void lock(long accountId) {
        database.find(Account.class, accountId, LockModeType.PESSIMISTIC_WRITE);
    }

    @Override
    public String passwordLink(long accountId) {
        return address.of(links.issuePassword(accountId));
    }

    @Override
    public void cancelPasswordLink(long accountId) {
        links.cancel(accountId);
    }
}
