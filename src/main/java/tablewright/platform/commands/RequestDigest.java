package tablewright.platform.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.ReaderInterceptor;
import jakarta.ws.rs.ext.ReaderInterceptorContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeSet;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.multipart.FormValue;

/** A hash of what the request asks for: its method, address and body. It tells a retry from a reused key. */
@RequestScoped
class RequestDigest {
    private final MessageDigest digest = sha256();

    @Inject
    RoutingContext http;

    /** A body is hashed as it is read, because an import is too large to keep. */
    @Provider
    static class Bodies implements ReaderInterceptor {
        @Inject
        RequestDigest request;

        @Override
        public Object aroundReadFrom(ReaderInterceptorContext reading) throws IOException {
            reading.setInputStream(request.through(reading.getInputStream()));
            return reading.proceed();
        }
    }

    InputStream through(InputStream body) {
        return new DigestInputStream(body, digest);
    }

    /** To be called once, after the body has been read. */
    String finish() {
        add(http.request().method() + " " + http.normalizedPath() + "?"
                + http.request().query());
        var form = CurrentRequestManager.get().getFormData();
        if (form != null) {
            var names = new TreeSet<String>();
            form.forEach(names::add);
            names.forEach(name -> form.get(name).forEach(value -> add(name, value)));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private void add(String name, FormValue value) {
        add(name);
        if (!value.isFileItem()) {
            add(value.getValue());
            return;
        }
        try (var file = through(value.getFileItem().getInputStream())) {
            file.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String text) {
        digest.update((text.length() + " " + text).getBytes(UTF_8));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
