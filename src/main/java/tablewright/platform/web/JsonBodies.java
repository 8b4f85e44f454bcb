package tablewright.platform.web;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.ReaderInterceptor;
import jakarta.ws.rs.ext.ReaderInterceptorContext;
import java.io.IOException;
import tablewright.platform.api.Refusal;

/** Refuses JSON that would otherwise be misread in silence, or reach a route as null. */
@Provider
@Singleton
public class JsonBodies implements ObjectMapperCustomizer, ReaderInterceptor {
    @Override
    public void customize(ObjectMapper json) {
        json.disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT);
        json.enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    @Override
    public Object aroundReadFrom(ReaderInterceptorContext reading) throws IOException {
        var body = reading.proceed();
        if (body == null) throw Refusal.badInput("This call needs a JSON object as its body.");
        return body;
    }
}
