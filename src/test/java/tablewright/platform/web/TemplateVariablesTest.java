package tablewright.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.qute.Engine;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateVariablesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {#for x in list}{#include inner /}{/for}                | outer 1 none;outer 2 none;
            {#let name='near'}{#for x in list}{name}{x_count}{/for}{/let} | near1near2
            {#for name in list}{name}{/for}{name}                   | 12outer
            {#with list}{size}{name}{/with}                         | 2outer
            """)
    void aVariableIsTheNearestOfItsNameAndAPropertyOfNothingIsNoVariable(String template, String expected) {
        var builder = Engine.builder().addDefaults();
        new TemplateVariables().install(builder);
        var engine = builder.build();
        engine.putTemplate("inner", engine.parse("{name} {x} {nothing.name ?: 'none'};"));

        var text = engine.parse(template)
                .data("name", "outer")
                .data("list", List.of(1, 2))
                .data("nothing", null)
                .render();

        assertThat(text).isEqualTo(expected);
    }
}
