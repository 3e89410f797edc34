package dev.rivet.linker.input;

import dev.rivet.linker.model.InputSection;
import org.jspecify.annotations.Nullable;

final class SourceLines {
    private SourceLines() {}

    static @Nullable String find(InputSection section, long offset) {
        return null;
    }
}
