package dev.rivet.conformance.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.rivet.conformance.explain.Explanation.Note;
import dev.rivet.conformance.explain.Explanation.Row;
import dev.rivet.core.io.Resources;
import dev.rivet.core.util.Parallel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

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

    /// How many functions a thread packs at a time.
    private static final int BATCH = 32;

    private Page() {}

    public static String of(Explanation explanation) {
        var script = new StringBuilder();
        for (String name : SCRIPTS) {
            script.append(resource(name));
        }
        return resource("page.html")
                .replace("/*STYLE*/", resource("page.css"))
                .replace("/*SCRIPT*/", script)
                .replace("/*DATA*/", pack(explanation));
    }

    /// A line for all but the functions, and one for each batch of those.
    private static String pack(Explanation explanation) {
        Gson gson =
                new GsonBuilder()
                        .disableHtmlEscaping()
                        .registerTypeAdapter(Row.class, new RowWriter())
                        .create();
        var parts = new ArrayList<Object>(List.of(explanation.withoutFunctions()));
        parts.addAll(
                explanation.functions().stream().gather(Gatherers.windowFixed(BATCH)).toList());
        return String.join(
                "\n",
                Parallel.map(parts.size(), parts.size(), k -> compress(gson.toJson(parts.get(k)))));
    }

    private static String compress(String json) {
        var bytes = new ByteArrayOutputStream();
        var fast = new GzipParameters();
        fast.setCompressionLevel(Deflater.BEST_SPEED);
        try (var gzip = new GzipCompressorOutputStream(bytes, fast)) {
            gzip.write(json.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /// Rows are most of the data, so each is an array without its fields' names. `rowOf` in
    /// `page.js` reads it.
    private static final class RowWriter extends TypeAdapter<Row> {
        @Override
        public void write(JsonWriter out, Row row) throws IOException {
            out.beginArray().value(row.address()).value(row.text());
            out.value(row.source()).value(row.line()).value(row.count()).value(row.cycles());
            out.value(row.target()).value(row.continues());
            for (Note note : row.relaxation()) {
                out.beginArray().value(note.saved()).value(note.text()).endArray();
            }
            out.endArray();
        }

        @Override
        public Row read(JsonReader in) {
            throw new UnsupportedOperationException("only the page reads rows");
        }
    }

    private static String resource(String name) {
        return Resources.text(Page.class, name);
    }
}
