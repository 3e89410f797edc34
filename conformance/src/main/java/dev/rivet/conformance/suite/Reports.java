package dev.rivet.conformance.suite;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/// Test results as text, JSON and JUnit XML.
public final class Reports {
    private Reports() {}

    public static long count(List<TestResult> results, Verdict.Kind kind) {
        return results.stream().filter(result -> result.verdict().kind() == kind).count();
    }

    /// What a terminal shows of one result.
    public static String text(TestResult result) {
        Verdict verdict = result.verdict();
        String word =
                switch (verdict.kind()) {
                    case PASSED -> "PASS ";
                    case FAILED -> "FAIL ";
                    case SKIPPED -> "SKIP ";
                };
        String reason = verdict.reason().isEmpty() ? "" : ": " + verdict.reason();
        return Outputs.visible(word + result.name() + reason + "\n" + detail(result).indent(4));
    }

    /// The last line of a run.
    public static String summary(List<TestResult> results) {
        long skipped = count(results, Verdict.Kind.SKIPPED);
        return count(results, Verdict.Kind.PASSED)
                + " passed, "
                + count(results, Verdict.Kind.FAILED)
                + " failed"
                + (skipped == 0 ? "" : ", " + skipped + " skipped")
                + "\n";
    }

    public static String json(List<TestResult> results) {
        var report = new JsonObject();
        for (Verdict.Kind kind : Verdict.Kind.values()) {
            report.addProperty(spell(kind), count(results, kind));
        }
        var tests = new JsonArray();
        for (TestResult result : results) {
            var test = new JsonObject();
            var options = new JsonArray();
            result.cell().forEach(options::add);
            test.addProperty("file", result.file().toString());
            test.add("options", options);
            test.addProperty("result", spell(result.verdict().kind()));
            test.addProperty("reason", result.verdict().reason());
            test.addProperty("detail", result.verdict().detail());
            test.addProperty("command", result.command());
            test.addProperty("seconds", seconds(result));
            tests.add(test);
        }
        report.add("tests", tests);
        return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(report)
                + "\n";
    }

    public static String junit(List<TestResult> results) {
        var text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "rivet");
            xml.writeAttribute("tests", "" + results.size());
            xml.writeAttribute("failures", "" + count(results, Verdict.Kind.FAILED));
            xml.writeAttribute("errors", "0");
            xml.writeAttribute("skipped", "" + count(results, Verdict.Kind.SKIPPED));
            for (TestResult result : results) {
                xml.writeCharacters("\n");
                writeCase(xml, result);
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void writeCase(XMLStreamWriter xml, TestResult result)
            throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", Outputs.visible(result.file().toString()));
        xml.writeAttribute("name", Outputs.visible(result.name()));
        xml.writeAttribute("time", "" + seconds(result));
        Verdict verdict = result.verdict();
        if (verdict.kind() != Verdict.Kind.PASSED) {
            xml.writeStartElement(verdict.kind() == Verdict.Kind.FAILED ? "failure" : "skipped");
            xml.writeAttribute("message", Outputs.visible(verdict.reason()));
            xml.writeCharacters(Outputs.visible(detail(result)));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String detail(TestResult result) {
        String repeat = result.command().isEmpty() ? "" : "repeat: " + result.command() + "\n";
        return result.verdict().detail() + repeat;
    }

    private static double seconds(TestResult result) {
        return result.time().toMillis() / 1000.0;
    }

    private static String spell(Verdict.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
