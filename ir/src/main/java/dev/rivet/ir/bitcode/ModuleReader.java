package dev.rivet.ir.bitcode;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.read.TargetDescription;
import java.util.ArrayList;
import java.util.List;

/// Reads all of a module but its function bodies.
final class ModuleReader {
    private static final int VERSION = 1;
    private static final int TRIPLE = 2;
    private static final int DATA_LAYOUT = 3;
    private static final int ASSEMBLY = 4;
    private static final int SECTION_NAME = 5;
    private static final int VARIABLE = 7;
    private static final int FUNCTION = 8;
    private static final int COMDAT = 12;
    private static final int ALIAS = 14;
    private static final int IFUNC = 18;
    private static final int SOURCE_NAME = 16;

    /// Since LLVM 5: operands are relative, and names are in a string table.
    private static final int KNOWN_VERSION = 2;

    final Tables tables;

    /// The block of each of the [#definitions].
    final List<Bitstream> bodies = new ArrayList<>();

    private final Bitstream in;
    private final GlobalReader globals;
    private final TargetDescription target;
    private final DataLayout fallback;
    private String sourceName = "";
    private String assembly = "";

    ModuleReader(SourceFile source, DataLayout fallback) {
        var container = new Container(source);
        this.fallback = fallback;
        in = container.module;
        tables = new Tables(fallback);
        globals = new GlobalReader(container, tables);
        target =
                new TargetDescription(
                        (at, message, hint) ->
                                new RivetException(Bits.locate(source, at), message, hint));
    }

    List<Function> definitions() {
        return globals.definitions;
    }

    IrModule module() {
        while (in.next()) {
            Cancellation.check();
            if (in.isBlock) {
                block(in.enter());
            } else {
                record();
            }
        }
        if (bodies.size() != globals.definitions.size()) {
            throw in.damaged(
                    "it has "
                            + bodies.size()
                            + " bodies for "
                            + globals.definitions.size()
                            + " functions");
        }
        List<Global> all = globals.finish();
        var header = new IrModule.Header(sourceName, target.triple(), tables.layout, assembly);
        return new IrModule(in.source, header, all, tables.metadata.named);
    }

    private void record() {
        switch (in.code) {
            case VERSION -> {
                if (in.take() != KNOWN_VERSION) {
                    throw in.refused(
                            "this version of bitcode is not supported; rivet reads that of LLVM 14 to 22");
                }
            }
            case TRIPLE -> {
                target.setTriple(in.position, in.string());
                tables.layout = target.layout(fallback);
            }
            case DATA_LAYOUT -> {
                target.setLayout(in.position, in.string());
                tables.layout = target.layout(fallback);
            }
            case ASSEMBLY -> {
                assembly = in.string();
                assembly += assembly.endsWith("\n") ? "" : "\n";
            }
            case SOURCE_NAME -> sourceName = in.remark();
            case SECTION_NAME -> globals.section();
            case COMDAT -> globals.comdat();
            case VARIABLE -> globals.variable();
            case FUNCTION -> globals.function();
            case ALIAS, IFUNC -> globals.alias(in.code == IFUNC);
            default -> {}
        }
    }

    private void block(Bitstream inner) {
        switch (in.code) {
            case Blocks.BLOCK_INFO -> inner.readBlockInfo();
            case Blocks.TYPES -> tables.types.read(inner);
            case Blocks.ATTRIBUTE_GROUPS -> tables.attributes.readGroups(inner);
            case Blocks.ATTRIBUTE_LISTS -> tables.attributes.readLists(inner);
            case Blocks.CONSTANTS -> tables.constants.read(inner);
            case Blocks.FUNCTION -> bodies.add(inner);
            case Blocks.METADATA -> tables.metadata.read(inner, tables);
            case Blocks.METADATA_KINDS -> {
                while (inner.nextRecord()) {
                    tables.metadataKinds.put(inner.take(), inner.string());
                }
            }
            case Blocks.BUNDLE_TAGS -> {
                while (inner.nextRecord()) {
                    tables.bundleTags.add(inner.string());
                }
            }
            default -> {}
        }
    }
}
