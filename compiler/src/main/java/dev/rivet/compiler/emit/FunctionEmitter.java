package dev.rivet.compiler.emit;

import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.compiler.debug.FunctionDebug;
import dev.rivet.compiler.debug.InputLines;
import dev.rivet.compiler.debug.ModuleDebug;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.JumpTable;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.PoolConstant;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Writes functions with what surrounds their code: symbol, frame description, exception table,
/// jump tables and constants.
final class FunctionEmitter {
    private static final int MOST_PATCHABLE_NOPS = 1 << 16;

    private final ModuleTarget target;
    private final Sink sink;
    private final Labels labels;
    private final Sections sections;
    private final DataEmitter data;
    private final @Nullable ModuleDebug debug;
    private final @Nullable InputLines inputLines;
    private final Indirections indirections = new Indirections();

    /// The constants that all functions share, and the names of those that are used.
    private final Map<String, PoolConstant> pool = new LinkedHashMap<>();

    private final Set<String> usedConstants = new HashSet<>();

    FunctionEmitter(
            ModuleTarget target,
            Sink sink,
            Labels labels,
            Sections sections,
            DataEmitter data,
            @Nullable ModuleDebug debug) {
        this.debug = debug;
        this.target = target;
        this.sink = sink;
        this.labels = labels;
        this.sections = sections;
        this.data = data;
        inputLines = target.options().inputLines() ? new InputLines(target.module(), sink) : null;
    }

    void write(Function source, MachineFunction function) {
        Subtarget subtarget = function.subtarget;
        sink.section(sections.code(source));
        boolean hasOptions = !subtarget.relax() || !subtarget.isa().equals(target.target().isa());
        if (hasOptions) {
            sink.pushOptions(subtarget.isa(), subtarget.relax());
        }
        writeAddresses(function);
        writeHead(source, function);
        FunctionDebug lines = debug == null ? null : debug.start(source, function);
        String start = ".Lfunc_begin" + function.index;
        String end = ".Lfunc_end" + function.index;
        boolean catches = function.hasLandingPads();
        ExceptionTable exceptions =
                catches ? new ExceptionTable(sink, labels, function, start) : null;
        UnwindEmitter unwind = openFrame(source, function, catches ? start : null);
        writeNops(source, "patchable-function-entry");
        writeInCode(source, source.prologue());
        new BodyEmitter(sink, labels, function, unwind, exceptions, usedConstants)
                .write(
                        inputLines != null
                                ? inputLines.start(function)
                                : lines != null ? lines::before : null);
        if (lines != null) {
            lines.finish();
        }
        sink.label(end);
        sink.size(function.name, Expr.difference(end, function.name));
        if (unwind != null) {
            sink.cfi(Cfi.ENDPROC, 0, 0);
        }
        if (hasOptions) {
            sink.popOptions();
        }
        writeJumpTables(source, function);
        writeTable(source, function);
        if (exceptions != null) {
            sink.section(sections.besideCode(".gcc_except_table", source));
            sink.label(exceptionLabel(function));
            exceptions.write(end, indirections);
        }
    }

    private void writeTable(Function source, MachineFunction function) {
        boolean started = false;
        for (PoolConstant constant : function.pool()) {
            if (constant.isInTable()) {
                if (!started) {
                    sink.section(sections.besideCode(".rodata", source));
                    sink.align(Long.BYTES);
                    started = true;
                }
                writeNumber(constant);
            }
        }
    }

    private void writeNumber(PoolConstant constant) {
        sink.align(constant.size());
        sink.label(constant.symbol());
        sink.data(constant.size(), Expr.of(constant.bits()));
    }

    /// Addresses that the large code model loads must be near the code; numbers go to the pool.
    private void writeAddresses(MachineFunction function) {
        for (PoolConstant constant : function.pool()) {
            if (constant.target().isEmpty() && !constant.isInTable()) {
                pool.putIfAbsent(constant.symbol(), constant);
            } else if (!constant.isInTable()) {
                sink.align(constant.size());
                sink.label(constant.symbol());
                sink.data(constant.size(), Expr.of(constant.target(), constant.bits()));
            }
        }
    }

    private void writeHead(Function source, MachineFunction function) {
        Declarations.declare(sink, source, SymbolMark.FUNCTION);
        sink.align(
                Math.max(
                        source.alignment(),
                        function.subtarget.has(Extension.ZCA) ? Short.BYTES : Integer.BYTES));
        writeInCode(source, source.prefix());
        if (patchableNops(source, "patchable-function-prefix")
                        + patchableNops(source, "patchable-function-entry")
                > 0) {
            String patch = labels.fresh(".Lpatch");
            SectionSpec list = sections.linkedTo("__patchable_function_entries", source);
            sink.label(patch);
            writeNops(source, "patchable-function-prefix");
            sink.label(function.name);
            sink.section(list);
            sink.align(function.subtarget.xlenBytes());
            sink.data(function.subtarget.xlenBytes(), Expr.of(patch));
            sink.section(sections.code(source));
        } else {
            sink.label(function.name);
        }
    }

    private void writeInCode(Function source, @Nullable Constant constant) {
        if (constant != null) {
            data.write(source, constant);
        }
    }

    private int patchableNops(Function source, String key) {
        String count = source.attributes().string(key);
        try {
            return count == null
                    ? 0
                    : Objects.checkIndex(Integer.parseInt(count), MOST_PATCHABLE_NOPS);
        } catch (NumberFormatException | IndexOutOfBoundsException bad) {
            throw new RivetException(
                    target.module().locate(source.position()),
                    "\"" + key + "\" must be a number below " + MOST_PATCHABLE_NOPS);
        }
    }

    private void writeNops(Function source, String key) {
        for (int left = patchableNops(source, key); left > 0; left--) {
            sink.instruction(Insn.ADDI, Insn.ADDI.encode(Reg.ZERO, Reg.ZERO, 0));
        }
    }

    private static String exceptionLabel(MachineFunction function) {
        return ".Lexception" + function.index;
    }

    /// Starts the frame's description if it needs one. `start` is given if there are landing pads.
    private @Nullable UnwindEmitter openFrame(
            Function source, MachineFunction function, @Nullable String start) {
        boolean isDebugged = debug != null && function.sources != null;
        if (start == null && !needsUnwindTable(source) && !isDebugged) {
            return null;
        }
        sink.cfi(Cfi.STARTPROC, 0, 0);
        if (start != null) {
            if (!(source.personality() instanceof Constant.Address personality)) {
                throw new RivetException(
                        target.module().locate(source.position()),
                        "'"
                                + source.name()
                                + "' has landing pads, so its personality must be a function");
            }
            sink.label(start);
            sink.personality(
                    ExceptionTable.INDIRECT,
                    indirections.personality(personality.global().symbol()));
            sink.lsda(ExceptionTable.PC_RELATIVE, exceptionLabel(function));
        }
        return new UnwindEmitter(sink, function.frame);
    }

    static boolean needsUnwindTable(Function source) {
        return source.attributes().has(Attribute.UWTABLE)
                || !source.attributes().has(Attribute.NOUNWIND);
    }

    private void writeJumpTables(Function source, MachineFunction function) {
        Set<String> written = new HashSet<>();
        for (Block block : function.blocks) {
            JumpTable table = block.jumpTable;
            if (table == null || !written.add(table.symbol())) {
                continue;
            }
            sink.section(sections.besideCode(".rodata", source));
            sink.align(JumpTable.ENTRY_BYTES);
            sink.label(table.symbol());
            for (Block entry : table.targets()) {
                String label = Labels.of(function, entry);
                sink.data(
                        JumpTable.ENTRY_BYTES,
                        table.relative() ? Expr.difference(label, table.symbol()) : Expr.of(label));
            }
        }
    }

    /// Writes what the functions share.
    void finish() {
        for (PoolConstant constant : pool.values()) {
            if (usedConstants.contains(constant.symbol())) {
                sink.section(sections.pool(constant.size()));
                writeNumber(constant);
            }
        }
        indirections.write(sink, target.target().xlen() / Byte.SIZE);
    }
}
