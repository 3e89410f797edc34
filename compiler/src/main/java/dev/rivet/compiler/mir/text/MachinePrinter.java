package dev.rivet.compiler.mir.text;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.JumpTable;
import dev.rivet.compiler.mir.LandingPad;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.PoolConstant;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.target.Subtarget;
import java.util.ArrayList;
import java.util.List;

/// Writes machine IR as the text that [MachineParser] reads. What has its default is left out.
public final class MachinePrinter {
    private final MachineFunction function;
    private final Code code;
    private final StringBuilder out = new StringBuilder();

    private MachinePrinter(MachineFunction function) {
        this.function = function;
        code = function.code;
    }

    public static String print(MachineFunction function) {
        var printer = new MachinePrinter(function);
        printer.header();
        printer.frame();
        printer.tables();
        function.blocks.forEach(printer::block);
        return printer.out.append('\n').toString();
    }

    /// One instruction, without a newline.
    public static String print(MachineFunction function, int i) {
        var printer = new MachinePrinter(function);
        printer.instruction(i);
        return printer.out.toString().strip();
    }

    /// A register, a slot, or `_`.
    public static String name(int reg) {
        if (Reg.isPhysical(reg)) {
            return Reg.name(reg);
        }
        return Reg.isVirtual(reg) ? "%" + reg : Reg.isSlot(reg) ? "slot" + Frame.index(reg) : "_";
    }

    private void word(Object word) {
        out.append(' ').append(word);
    }

    private void option(String key, Object value, boolean isSet) {
        if (isSet) {
            out.append(' ').append(key).append('=').append(value);
        }
    }

    private void number(String key, long value) {
        option(key, value, value != 0);
    }

    private void flag(String key, boolean isSet) {
        if (isSet) {
            word(key);
        }
    }

    private void header() {
        Subtarget subtarget = function.subtarget;
        out.append("function ").append(Spelling.encode(function.name));
        option("index", function.index, true);
        option("stage", Spelling.of(function.stage), true);
        option("arch", subtarget.isa(), true);
        option("abi", subtarget.abi(), true);
        option("level", subtarget.level().name(), true);
        option(
                "fixed",
                Integer.toHexString(subtarget.fixedRegisters()),
                subtarget.fixedRegisters() != 0);
        flag("no-relax", !subtarget.relax());
        flag("save-restore", subtarget.saveRestore());
        flag("fast-unaligned", subtarget.fastUnaligned());
        option("clobbers", Long.toHexString(function.clobbers), function.clobbers != -1);
    }

    private void frame() {
        Frame frame = function.frame;
        number("outgoing", frame.outgoingBytes);
        number("varargs", frame.varargRegisters);
        number("probe", frame.probeInterval);
        number("scalable-top", frame.scalableTop);
        option(
                "align",
                frame.alignment(),
                frame.alignment() > function.subtarget.abi().stackAlignment());
        option("protector", name(frame.protectorSlot), frame.protectorSlot != Reg.NONE);
        option("interrupt", Spelling.of(frame.interrupt), frame.interrupt != Frame.Interrupt.NONE);
        flag("frame-pointer", frame.needsFramePointer);
        flag("dynamic", frame.isDynamic);
        flag("naked", frame.isNaked);
        flag("preserves-vectors", frame.preservesVectors);
        for (int k = 0; k < frame.slots().size(); k++) {
            Frame.Slot slot = frame.slots().get(k);
            out.append("\n  slot").append(k).append(' ').append(Spelling.of(slot.area));
            option("size", slot.size, true);
            option("align", slot.alignment, true);
            number("offset", slot.offset);
        }
        for (int unit = 0; unit < Reg.UNITS; unit++) {
            if (frame.saveOffsets[unit] != 0) {
                out.append("\n  save ")
                        .append(name(unit))
                        .append(' ')
                        .append(frame.saveOffsets[unit]);
            }
        }
    }

    private void tables() {
        for (PoolConstant constant : function.pool()) {
            out.append("\n  pool ").append(Spelling.encode(constant.symbol()));
            option("size", constant.size(), true);
            option("bits", Long.toHexString(constant.bits()), true);
            option("target", Spelling.encode(constant.target()), !constant.target().isEmpty());
        }
        function.caughtTypes().forEach(type -> out.append("\n  catches ").append(type(type)));
        function.strayLabels.forEach(
                label -> out.append("\n  stray ").append(Spelling.encode(label)));
    }

    private static String type(String symbol) {
        return "@" + Spelling.encode(symbol);
    }

    private void block(Block block) {
        out.append('\n').append(block).append(':');
        option("frequency", block.frequency, block.frequency != 1);
        number("depth", block.loopDepth);
        flag("pipelined", block.isPipelined);
        if (block.addressLabel != null) {
            option("label", Spelling.encode(block.addressLabel), true);
        }
        option("state", Spelling.of(block.frameState), !block.frameState.isSame(FrameState.ENTRY));
        LandingPad pad = block.landingPad;
        if (pad != null) {
            out.append("\n  pad");
            flag("cleanup", pad.cleanup());
            for (LandingPad.Clause clause : pad.clauses()) {
                word(clause.filter() ? "filter" : "catch");
                clause.types().forEach(type -> word(type(type)));
            }
        }
        JumpTable table = block.jumpTable;
        if (table != null) {
            out.append("\n  table ").append(Spelling.encode(table.symbol()));
            word(table.relative() ? "relative" : "absolute");
            table.targets().forEach(this::word);
        }
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            out.append("\n ");
            instruction(i);
        }
    }

    private void instruction(int i) {
        int rd = code.firstOperand(i);
        if (code.rd(i) != Reg.NONE) {
            word(operand(i, rd, Code.DEF) + " =");
        }
        String row = code.hasInsn(i) ? Spelling.of(code.insn(i)) : "";
        word(code.op(i) == Op.INSN ? row : code.op(i) + (row.isEmpty() ? "" : "." + row));
        if (code.rs1(i) != Reg.NONE || code.rs2(i) != Reg.NONE) {
            word(operand(i, rd + 1, Code.USE));
        }
        if (code.rs2(i) != Reg.NONE) {
            word(operand(i, rd + 2, Code.USE));
        }
        extras(i);
        number("imm", code.imm(i));
        SymbolRef symbol = code.symbol(i);
        if (symbol != null) {
            option(
                    "symbol",
                    Spelling.of(symbol.part()) + "," + Spelling.encode(symbol.name()),
                    true);
        }
        number("mode", code.mode(i));
        details(i);
        int usual = Effects.of(code.op(i), code.hasInsn(i) ? code.insn(i) : null);
        if (code.effects(i) != usual) {
            option("effects", Integer.toHexString(code.effects(i)), true);
        }
        Block block = code.block(i);
        flag("->", i == block.last() && block.successorCount() > 0);
        for (int s = 0; i == block.last() && s < block.successorCount(); s++) {
            word(
                    block.successor(s)
                            + (block.probability(s) == 1 ? "" : ":" + block.probability(s)));
        }
    }

    /// A phi's inputs are sorted, because the order of predecessors does not read back.
    private void extras(int i) {
        List<String> extras = new ArrayList<>();
        for (int k = 0; k < code.extraCount(i); k++) {
            String from = code.op(i) == Op.PHI ? code.block(i).predecessor(k) + "@" : "";
            extras.add("(" + from + operand(i, code.extraOperand(i, k), Code.USE) + ")");
        }
        if (code.op(i) == Op.PHI) {
            extras.sort(null);
        }
        extras.forEach(this::word);
    }

    private void details(int i) {
        switch (code.detail(i)) {
            case MemoryAccess access ->
                    list("memory", Spelling.of(access.kind()), access.alignment(), access.object());
            case FrameState state -> list("state", Spelling.of(state));
            case Call call -> {
                list(
                        "call",
                        Long.toHexString(call.clobbers()),
                        Integer.toHexString(call.vectorClobbers()));
                flag("returns-twice", call.returnsTwice());
                flag("unwinds", call.mayUnwind());
            }
            case InlineAsm asm ->
                    list(
                            "asm",
                            Long.toHexString(asm.clobbers()),
                            Integer.toHexString(asm.vectorClobbers()),
                            Spelling.encode(asm.template()));
            case null, default -> {}
        }
    }

    private void list(String key, Object... values) {
        word(key);
        for (int k = 0; k < values.length; k++) {
            out.append(k == 0 ? '=' : ',').append(values[k]);
        }
    }

    private String operand(int i, int o, int usualRole) {
        int reg = code.reg(o);
        int role = code.role(o);
        String text =
                role == usualRole
                        ? ""
                        : role == Code.USE ? "use:" : role == Code.DEF ? "def:" : "early:";
        text += name(reg);
        if (Reg.isVirtual(reg) && code.isDef(o)) {
            text += ":" + Spelling.of(code.regClass(reg));
        } else if (Reg.isPhysical(reg) && code.width(o) != 1) {
            text += "*" + code.width(o);
        }
        return code.isTied(o) ? text + "~" + (code.tiedDef(i, o) - code.firstOperand(i)) : text;
    }
}
