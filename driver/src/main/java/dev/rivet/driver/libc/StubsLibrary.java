package dev.rivet.driver.libc;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.io.Resources;
import dev.rivet.core.isa.Target;
import dev.rivet.libc.LibcStubs;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// libc-stubs. Its archive for a common target is a resource; any other is compiled on first use,
/// and kept in the user's cache.
public final class StubsLibrary implements CLibrary {
    private final Map<Target, Archive> archives = new ConcurrentHashMap<>();
    private final UserCache cache = new UserCache();

    @Override
    public List<String> clangFlags(Target target) {
        return List.of(
                "--target=riscv" + target.xlen() + "-unknown-elf",
                "-nostdlibinc",
                "-isystem" + cache.folder("include", LibcStubs::headers));
    }

    @Override
    public LinkPlan plan(Program program, LinkOptions options) {
        Target target = program.target();
        var inputs = new ArrayList<>(program.inputs());
        inputs.add(LinkInput.of(archive(target)));
        if (program.definesStart()) {
            return new LinkPlan(target, inputs, options); // hand-made layouts keep every section
        }
        LinkOptions withStartUp = options.plus(LinkOptions.UNDEFINED, "_start");
        return new LinkPlan(target, inputs, withStartUp.with(LinkOptions.GC_SECTIONS, true));
    }

    @Override
    public boolean defines(String symbol, Target target) {
        return defines(archive(target), symbol);
    }

    static boolean defines(Archive archive, String symbol) {
        return archive.index().names().contains(symbol);
    }

    private Archive archive(Target target) {
        return archives.computeIfAbsent(StubsCompiler.simplify(target), this::load);
    }

    private Archive load(Target target) {
        String name = StubsCompiler.fileName(target);
        byte[] packed = Resources.read(StubsLibrary.class, name);
        try {
            byte[] bytes =
                    packed != null ? packed : cache.file(name, () -> StubsCompiler.compile(target));
            return Archive.read("libc-stubs.a", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
