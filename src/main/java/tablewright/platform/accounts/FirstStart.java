package tablewright.platform.accounts;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.HttpServerStart;
import io.smallrye.config.Expressions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Inject;
import java.util.Optional;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import tablewright.platform.api.Refusal;
import tablewright.platform.web.ServerAddress;

/** Creates the owner when the settings name one, and tells the host on the console how to get in. */
@ApplicationScoped
class FirstStart {
    private static final Logger LOG = Logger.getLogger("tablewright");

    @Inject
    AccountBook accounts;

    @Inject
    Passwords passwords;

    @Inject
    OneTimeLinks links;

    @Inject
    ServerAddress address;

    @ActivateRequestContext
    void createOwner(@Observes StartupEvent start) {
        var name = setting("tablewright.owner.name");
        var password = setting("tablewright.owner.password");
        if ((name.isEmpty() && password.isEmpty()) || accounts.hasOwner()) return;
        if (name.isEmpty() || password.isEmpty()) {
            throw new IllegalStateException(
                    "Set both TABLEWRIGHT_OWNER_NAME and TABLEWRIGHT_OWNER_PASSWORD, or neither.");
        }
        if (password.get().length() < Passwords.SHORTEST) {
            LOG.warn("TABLEWRIGHT_OWNER_PASSWORD is easy to guess. Choose a longer one on the account page.");
        }
        try {
            accounts.create(name.get(), passwords.hash(password.get()), true);
        } catch (Refusal refusal) {
            // Another instance that started at the same moment may have been first.
            if (!accounts.hasOwner()) throw refusal;
        }
    }

    void announce(@ObservesAsync HttpServerStart listening) {
        LOG.info("\n\n" + greeting(setting("tablewright.reset-password")).indent(4));
    }

    @ActivateRequestContext
    String greeting(Optional<String> nameToReset) {
        var text = new StringBuilder("Tablewright is ready at " + address.forHost("/") + "\n");
        if (!address.isReachable()) text.append("Only this computer can reach it.\n");
        var owner = accounts.owner();
        if (owner.isEmpty()) {
            text.append("Create your account with this one-time link:\n" + address.forHost(links.issueSetup()));
        } else if (nameToReset.isPresent()) {
            text.append(accounts.named(nameToReset.get())
                    .map(account -> "Choose a new password for " + account.name + " with this one-time link:\n"
                            + address.forHost(links.issuePassword(account.id)))
                    .orElse("TABLEWRIGHT_RESET_PASSWORD names no account. The owner is " + owner.get().name + "."));
        }
        return text.toString();
    }

    /** Read literally, because a password may contain a dollar sign. */
    private static Optional<String> setting(String name) {
        return Expressions.withoutExpansion(() -> ConfigProvider.getConfig().getOptionalValue(name, String.class));
    }
}
