package dev.rivet.driver.lto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.link.Summary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One module in a link. It is parsed when its code is first needed; all else can come from a
/// cache.
final class Unit {
    private static final Linkage[] LINKAGES = Linkage.values();
    private static final Summary.Kind[] KINDS = Summary.Kind.values();

    final SourceFile source;

    /// A hash of the source and the options; empty without a cache.
    final String digest;

    final ObjectFile standIn;
    final List<Summary.Entry> entries;

    /// Units may share code if this is the same; it is empty for one that must stay as it is.
    final String family;

    /// Whether it has debug information.
    final boolean isDescribed;

    /// The symbols that its inline assembly may name.
    final Set<String> assemblyWords;

    private @Nullable IrModule module;

    private Unit(
            SourceFile source,
            String digest,
            ObjectFile standIn,
            List<Summary.Entry> entries,
            String family,
            boolean isDescribed,
            Set<String> assemblyWords) {
        this.source = source;
        this.digest = digest;
        this.standIn = standIn;
        this.entries = entries;
        this.family = family;
        this.assemblyWords = assemblyWords;
        this.isDescribed = isDescribed;
    }

    static Unit read(SourceFile source, String digest, CompileOptions options) {
        IrModule module = Compiler.read(source, options);
        var target = new ModuleTarget(module, options);
        List<Summary.Entry> entries = Summary.of(module).entries();
        Set<String> words = Assembly.inlineWords(module);
        // Assembly needs a local's own name, and the linker must choose the size of a common
        // global.
        boolean staysWhole = !module.header().assembly().isEmpty();
        for (Summary.Entry entry : entries) {
            staysWhole |=
                    entry.linkage() == Linkage.COMMON
                            || (entry.linkage().isLocal() && words.contains(entry.symbol()));
        }
        String family =
                module.layout()
                        + " "
                        + target.target().abi()
                        + " "
                        + target.relocationModel()
                        + " "
                        + target.codeModel();
        var unit =
                new Unit(
                        source,
                        digest,
                        StandIn.of(target),
                        entries,
                        staysWhole ? "" : family,
                        module.namedMetadata().containsKey("llvm.dbg.cu"),
                        words);
        unit.module = module;
        return unit;
    }

    /// The module, which callers share and must not change.
    synchronized IrModule module(CompileOptions options) {
        if (module == null) {
            module = Compiler.read(source, options);
        }
        return module;
    }

    byte[] encode() {
        var out = new ByteBuilder().string(digest).string(family).u8(isDescribed ? 1 : 0);
        out.uleb128(assemblyWords.size());
        assemblyWords.forEach(out::string);
        out.uleb128(standIn.bytes().length).bytes(standIn.bytes());
        for (Summary.Entry entry : entries) {
            byte[] symbol = entry.symbol().getBytes(UTF_8);
            out.uleb128(symbol.length)
                    .bytes(symbol)
                    .u8(entry.linkage().ordinal())
                    .u8(entry.kind().ordinal())
                    .uleb128(entry.size());
            for (int[] list : List.of(entry.references(), entry.callees())) {
                out.uleb128(list.length);
                for (int position : list) {
                    out.uleb128(position);
                }
            }
        }
        return out.toArray();
    }

    static Unit decode(SourceFile source, byte[] encoded) {
        var in = new ByteCursor(source.name(), encoded);
        String digest = in.string();
        String family = in.string();
        boolean isDescribed = in.u8() != 0;
        var words = new LinkedHashSet<String>();
        for (long left = in.uleb128(); left > 0; left--) {
            words.add(in.string());
        }
        ObjectFile standIn = ObjectFile.read(source.name(), in.bytes(in.uleb128()));
        var entries = new ArrayList<Summary.Entry>();
        while (in.hasMore()) {
            String symbol = new String(in.bytes(in.uleb128()), UTF_8);
            entries.add(
                    new Summary.Entry(
                            symbol,
                            LINKAGES[in.u8()],
                            KINDS[in.u8()],
                            (int) in.uleb128(),
                            positions(in),
                            positions(in)));
        }
        return new Unit(source, digest, standIn, entries, family, isDescribed, words);
    }

    private static int[] positions(ByteCursor in) {
        var positions = new int[(int) in.uleb128()];
        for (int k = 0; k < positions.length; k++) {
            positions[k] = (int) in.uleb128();
        }
        return positions;
    }
}
