package tablewright.platform.accounts;

import io.quarkus.arc.Arc;

/** Makes accounts directly, since people only ever get one by joining a campaign. */
public final class AccountFixtures {
    private AccountFixtures() {}

    public static long create(String name, String password) {
        var beans = Arc.container();
        return beans.select(AccountBook.class)
                .get()
                .create(name, beans.select(Passwords.class).get().hash(password), false);
    }
}
