package dev.rivet.compiler.mir.text;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Insn;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads the instructions of one function, for [MachineParser].
final class InstructionParser {
    /// Numbers of blocks and virtual registers are below this, since each takes room.
    private static final int NUMBER_LIMIT = 1 << 22;

    private static final Pattern OPERAND =
            Pattern.compile(
                    "(?:(?<role>use|def|early):)?(?<name>[%\\w]+)(?::(?<class>[\\w/]+))?"
                            + "(?:\\*(?<width>[1-8]))?(?:~(?<tie>\\d{1,4}))?");

    private final MachineFunction function;
    private final Code code;

    /// Each phi's inputs by predecessor, kept until all the edges are known.
    private final Map<Integer, Map<Block, Integer>> phiInputs = new LinkedHashMap<>();

    InstructionParser(MachineFunction function) {
        this.function = function;
        code = function.code;
    }

    private static int number(String word, String prefix) {
        int number =
                word.matches(prefix + "\\d{1,8}")
                        ? Integer.parseInt(word.substring(prefix.length()))
                        : -1;
        if (number < 0 || number >= NUMBER_LIMIT) {
            throw new IllegalArgumentException(
                    "expected '"
                            + prefix
                            + "' and a number below "
                            + NUMBER_LIMIT
                            + ", not '"
                            + word
                            + "'");
        }
        return number;
    }

    Block block(String word) {
        int id = number(word, "b");
        while (function.blockLimit() <= id) {
            function.newBlock();
        }
        return function.block(id);
    }

    int register(String word) {
        if (word.equals("_")) {
            return Reg.NONE;
        } else if (word.startsWith("slot")) {
            return Frame.operand(number(word, "slot"));
        } else if (!word.startsWith("%")) {
            return Spelling.physical(word);
        }
        int reg = number(word, "%");
        if (!Reg.isVirtual(reg)) {
            throw new IllegalArgumentException("virtual registers start at %" + Reg.UNITS);
        }
        while (code.regLimit() <= reg) {
            code.newReg(RegClass.GPR);
        }
        return reg;
    }

    void parse(Line line, Block block, Location location) {
        String result = line.peek(1).equals("=") ? line.next() : "_";
        line.flag("=");
        int i = create(line.next());
        code.insert(block, Code.END, i);
        operand(i, code.firstOperand(i), result);
        code.setImm(i, line.number("imm", 0));
        code.setMode(i, line.integer("mode", 0));
        String symbol = line.option("symbol");
        if (symbol != null) {
            String[] parts = Spelling.fields(symbol, 2);
            code.setSymbol(
                    i,
                    new SymbolRef(
                            Spelling.constant(SymbolRef.Part.class, parts[0]),
                            Spelling.decode(parts[1])));
        }
        details(line, i, location);
        code.setEffects(
                i,
                (int) Spelling.hex(line.option("effects", Integer.toHexString(code.effects(i)))));
        for (int k = 1; k < Code.NAMED_OPERANDS && OPERAND.matcher(line.peek(0)).matches(); k++) {
            operand(i, code.firstOperand(i) + k, line.next());
        }
        while (line.peek(0).matches("\\(.*\\)")) {
            extra(i, line.next().replaceAll("[()]", ""));
        }
        if (line.flag("->")) {
            successors(line, block);
        }
    }

    private int create(String name) {
        boolean isPseudo = Character.isUpperCase(name.charAt(0));
        String[] parts = (isPseudo ? name : "INSN." + name).split("\\.", 2);
        Insn insn = parts.length == 1 ? null : Spelling.constant(Insn.class, parts[1]);
        return code.create(
                Spelling.constant(Op.class, parts[0]), insn, Reg.NONE, Reg.NONE, Reg.NONE, 0);
    }

    private void extra(int i, String word) {
        if (code.op(i) != Op.PHI) {
            operand(i, code.addExtra(i, Reg.NONE, Code.USE), word);
            return;
        }
        String[] parts = Spelling.fields(word.replace('@', ','), 2);
        phiInputs.computeIfAbsent(i, _ -> new HashMap<>()).put(block(parts[0]), register(parts[1]));
    }

    private void operand(int i, int o, String word) {
        Matcher matcher = OPERAND.matcher(word);
        if (!matcher.matches()) {
            throw new IllegalArgumentException("'" + word + "' is not an operand");
        }
        int reg = register(matcher.group("name"));
        String role = matcher.group("role");
        if (role != null) {
            code.setRole(
                    o,
                    role.equals("use") ? Code.USE : role.equals("def") ? Code.DEF : Code.EARLY_DEF);
        }
        if (Reg.isVirtual(reg) && code.isDef(o)) {
            String regClass = matcher.group("class");
            code.define(reg, regClass == null ? RegClass.GPR : Spelling.regClass(regClass), i);
        }
        code.setReg(o, reg);
        if (matcher.group("width") != null) {
            code.setWidth(o, Integer.parseInt(matcher.group("width")));
        }
        if (matcher.group("tie") != null) {
            code.tie(i, o, code.firstOperand(i) + Integer.parseInt(matcher.group("tie")));
        }
    }

    private void details(Line line, int i, Location location) {
        String memory = line.option("memory");
        String state = line.option("state");
        String call = line.option("call");
        String asm = line.option("asm");
        if (memory != null) {
            String[] parts = Spelling.fields(memory, 3);
            MemoryAccess.Kind kind = Spelling.constant(MemoryAccess.Kind.class, parts[0]);
            code.setDetail(
                    i,
                    new MemoryAccess(kind, Integer.parseInt(parts[1]), Integer.parseInt(parts[2])));
        } else if (state != null) {
            code.setDetail(i, Spelling.frameState(state));
        } else if (call != null) {
            String[] parts = Spelling.fields(call, 2);
            int vectors = (int) Spelling.hex(parts[1]);
            code.setDetail(
                    i,
                    new Call(
                            Spelling.hex(parts[0]),
                            vectors,
                            line.flag("returns-twice"),
                            line.flag("unwinds")));
        } else if (asm != null) {
            String[] parts = Spelling.fields(asm, 3);
            int vectors = (int) Spelling.hex(parts[1]);
            code.setDetail(
                    i,
                    new InlineAsm(
                            Spelling.decode(parts[2]), Spelling.hex(parts[0]), vectors, location));
        }
    }

    private void successors(Line line, Block block) {
        while (!line.isEmpty()) {
            String[] parts = line.next().split(":", 2);
            block.addSuccessor(block(parts[0]), parts.length == 1 ? 1 : Float.parseFloat(parts[1]));
        }
    }

    /// Gives phis their inputs, and uses the widths of registers that were defined later.
    void finish() {
        phiInputs.forEach(
                (phi, inputs) -> {
                    Block block = code.block(phi);
                    for (int p = 0; p < block.predecessorCount(); p++) {
                        code.addExtra(
                                phi, inputs.getOrDefault(block.predecessor(p), Reg.NONE), Code.USE);
                    }
                });
        for (int o = 0; o < code.operandLimit(); o++) {
            code.setReg(o, code.reg(o));
        }
    }
}
