package dev.rivet.driver.libc;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CodeModel;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.archive.ArchiveWriter;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.libc.LibcStubs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Builds libc-stubs with rivet's own compiler and assembler.
final class StubsCompiler {
    /// The extensions that the library needs or gains much from. Leaving out the others lets many
    /// targets share one archive.
    private static final List<Extension> USED =
            List.of(
                    Extension.M,
                    Extension.ZMMUL,
                    Extension.F,
                    Extension.D,
                    Extension.C,
                    Extension.ZCA,
                    Extension.ZFINX,
                    Extension.ZDINX,
                    Extension.ZCMT);

    private StubsCompiler() {}

    /// The target whose archive serves `target`.
    static Target simplify(Target target) {
        var kept = new ArrayList<Extension>();
        for (Extension extension : USED) {
            if (target.isa().has(extension)) {
                kept.add(extension);
            }
        }
        Isa base = Isa.parse("rv" + target.xlen() + (target.isa().has(Extension.E) ? "e" : "i"));
        return new Target(base.with(kept.toArray(new Extension[0])), target.abi());
    }

    static String fileName(Target target) {
        return target.isa() + "-" + target.abi() + ".a";
    }

    /// The archive. Assembly comes first, so that it wins over C functions of the same name.
    static byte[] compile(Target target) {
        var members = new ArrayList<ArchiveWriter.Entry>();
        for (Map.Entry<String, String> file : LibcStubs.assembly(symbols(target)).entrySet()) {
            members.add(
                    member(file, Assembler.assemble(source(file), AssemblerOptions.of(target))));
        }
        CompileOptions options =
                CompileOptions.builder()
                        .target(TargetChoice.of(target))
                        .codeModel(target.xlen() == 64 ? CodeModel.MEDANY : CodeModel.MEDLOW)
                        .functionSections(true)
                        .dataSections(true)
                        .build();
        for (Map.Entry<String, String> file : LibcStubs.ir(target.abi().toString()).entrySet()) {
            members.add(
                    member(file, Compiler.compile(Compiler.read(source(file), options), options)));
        }
        return ArchiveWriter.write(members);
    }

    private static Map<String, Integer> symbols(Target target) {
        return Map.of(
                "XLEN", target.xlen(),
                "ABI_FLEN", target.abi().flen(),
                "RVE", target.isa().has(Extension.E) ? 1 : 0,
                "ABI_E", target.abi().isEmbedded() ? 1 : 0,
                "ZCMT", target.isa().has(Extension.ZCMT) ? 1 : 0);
    }

    private static SourceFile source(Map.Entry<String, String> file) {
        return SourceFile.of("libc-stubs/" + file.getKey(), file.getValue());
    }

    private static ArchiveWriter.Entry member(Map.Entry<String, String> file, ObjectFile object) {
        return new ArchiveWriter.Entry(
                file.getKey().replaceFirst("\\.\\w+$", ".o"), object.bytes());
    }
}
