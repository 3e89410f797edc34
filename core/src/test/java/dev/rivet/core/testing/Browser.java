package dev.rivet.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/// Uses a page in headless Chromium, in real time.
public final class Browser {
    /// Chromium prints the document once it has loaded, which an open frame puts off.
    private static final String DRIVER =
            """
            <script>
            const seen = [];
            const see = (value) => seen.push(String(value));
            const all = (query) => [...document.querySelectorAll(query)];
            const find = (query, text) => all(query).find((node) => node.textContent.includes(text));
            const click = (query, text) => find(query, text).click();
            const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            const held = document.head.appendChild(document.createElement("iframe")).contentDocument;
            held.open();
            addEventListener("error", (event) => see(event.message));
            (async () => { STEPS })().catch(see).then(() => {
              document.body.textContent = seen.map((text) => `SEEN(${encodeURIComponent(text)};)`).join("");
              held.close();
            });
            </script>
            """;

    private static final Pattern SEEN = Pattern.compile("SEEN\\(([^;]*);\\)");

    private Browser() {}

    /// Runs `steps` in a copy of the page, and returns each value that they `see`, and any error.
    ///
    /// @param steps JavaScript, which may use what [#DRIVER] defines
    public static List<String> drive(Path page, String steps) throws IOException {
        Path folder = Files.createTempDirectory(page.getParent(), "browser");
        String driver = DRIVER.replace("STEPS", steps.replace("</", "<\\/"));
        Path copy =
                Files.writeString(
                        folder.resolve("page.html"),
                        Files.readString(page).replace("</body>", driver + "</body>"));
        String document =
                Peers.run(
                        "chromium-headless-shell",
                        "--no-sandbox", // which root cannot have
                        "--disable-background-networking",
                        "--user-data-dir=" + folder.resolve("profile"),
                        "--window-size=1400,800",
                        "--dump-dom",
                        copy.toUri());
        return SEEN.matcher(document)
                .results()
                .map(match -> URLDecoder.decode(match.group(1), UTF_8))
                .toList();
    }
}
