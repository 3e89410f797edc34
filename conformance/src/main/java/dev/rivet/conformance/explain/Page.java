package dev.rivet.conformance.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.IOUtils;

/// Writes an [Explanation] as one HTML file that needs no other.
///
/// Nothing from the program is written as markup. It travels as compressed JSON in base 64, and the
/// script puts it into text nodes.
public final class Page {
    private static final List<String> SCRIPTS =
            List.of(
                    "dom.js",
                    "code.js",
                    "passes.js",
                    "graph.js",
                    "relaxation.js",
                    "summary.js",
                    "page.js");

    private Page() {}

    public static String of(Explanation explanation) {
        try {
            var script = new StringBuilder();
            for (String name : SCRIPTS) {
                script.append(resource(name));
            }
            return resource("page.html")
                    .replace("/*STYLE*/", resource("page.css"))
                    .replace("/*SCRIPT*/", script)
                    .replace("/*DATA*/", pack(explanation));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String pack(Explanation explanation) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var fast = new GzipParameters();
        fast.setCompressionLevel(Deflater.BEST_SPEED);
        try (var json =
                new BufferedWriter(
                        new OutputStreamWriter(
                                new GzipCompressorOutputStream(bytes, fast), UTF_8))) {
            new Gson().toJson(explanation, json);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String resource(String name) throws IOException {
        return IOUtils.toString(Page.class.getResource(name), UTF_8);
    }
}
