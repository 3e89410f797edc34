package dev.rivet.linker.script;

import dev.rivet.linker.model.InputFile;
import org.jspecify.annotations.Nullable;

/// Chooses input files: `object`, `archive:member`, `archive:`, or `:object` outside any archive
/// (GNU ld manual, Input Section Basics).
public final class FilePattern {
    private final String text;
    private final @Nullable Glob archive;
    private final Glob object;

    FilePattern(String text) {
        this.text = text;
        int colon = text.indexOf(':');
        archive = colon < 0 ? null : new Glob(text.substring(0, colon));
        object = new Glob(colon == text.length() - 1 ? "*" : text.substring(colon + 1));
    }

    public boolean matchesEverything() {
        return archive == null && object.matchesEverything();
    }

    /// Whether this is just the name of a file.
    boolean isName() {
        return archive == null && object.isLiteral();
    }

    /// The name of an archive stands for its members, if the link knows it by that very name.
    public boolean selects(InputFile file, Script script) {
        return matches(file)
                || (isName()
                        && file.archive != null
                        && script.foundFiles.getOrDefault(text, text).equals(file.archive.name()));
    }

    /// In `EXCLUDE_FILE`, any pattern that matches an archive stands for its members.
    public boolean excludes(InputFile file) {
        return matches(file)
                || (archive == null
                        && file.archive != null
                        && matchesPath(object, file.archive.name()));
    }

    private boolean matches(InputFile file) {
        return (archive == null
                        || (file.archive == null
                                ? archive.toString().isEmpty()
                                : matchesPath(archive, file.archive.name())))
                && matchesPath(object, file.memberName());
    }

    private static boolean matchesPath(Glob pattern, String path) {
        if (!pattern.isLiteral()) {
            return pattern.matches(path);
        }
        int start = path.length() - pattern.toString().length();
        return path.endsWith(pattern.toString()) && (start == 0 || path.charAt(start - 1) == '/');
    }

    @Override
    public String toString() {
        return text;
    }
}
