package dev.rivet.driver.libc;

import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkOptions;
import java.util.List;

/// One C library. An instance keeps the files it has read, and is safe to share between threads.
public interface CLibrary {
    /// The flags with which clang compiles for this library: a triple, and where the headers are.
    List<String> clangFlags(Target target);

    /// Puts start-up code and archives around the program's own files.
    LinkPlan plan(Program program, LinkOptions options);

    /// Whether the library is there for this target, and defines the symbol.
    boolean defines(String symbol, Target target);
}
