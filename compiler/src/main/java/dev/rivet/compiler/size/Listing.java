package dev.rivet.compiler.size;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Compression;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The instructions of many functions as one string of *tokens*, which are equal where the
/// instructions would be written alike. `UNWIND`s take no room, and are left out.
final class Listing {
    /// The token of an instruction that must stay where it is.
    static final int FIXED = -1;

    /// An instruction as it would be written.
    private record Spelling(long[] fields, @Nullable SymbolRef symbol) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Spelling that
                    && Arrays.equals(fields, that.fields)
                    && Objects.equals(symbol, that.symbol);
        }

        @Override
        public int hashCode() {
            return 31 * Arrays.hashCode(fields) + Objects.hashCode(symbol);
        }
    }

    final int[] tokens;
    final int[] instructions;
    final MachineFunction[] functions;

    /// What is live before, and after, each position.
    final long[] liveBefore;

    final long[] liveAfter;

    /// The bytes of all that comes before each position.
    final int[] offsets;

    int length;

    private final Set<String> confined;
    private final Map<Spelling, Integer> known = new HashMap<>();

    /// @param confined the symbols that only their own section group may name
    Listing(List<MachineFunction> all, Set<String> confined) {
        this.confined = confined;
        int capacity = 1;
        for (MachineFunction function : all) {
            capacity += function.code.limit();
        }
        tokens = new int[capacity];
        instructions = new int[capacity];
        functions = new MachineFunction[capacity];
        liveBefore = new long[capacity];
        liveAfter = new long[capacity];
        offsets = new int[capacity];
        for (MachineFunction function : all) {
            var liveUnits = new LiveUnits(function);
            var compression = new Compression(function);
            for (Block block : function.blocks) {
                add(function, block, liveUnits, compression);
            }
        }
    }

    private void add(
            MachineFunction function, Block block, LiveUnits liveUnits, Compression compression) {
        Code code = function.code;
        int start = length;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            if (code.op(i) != Op.UNWIND) {
                boolean moves = canMove(code, i);
                tokens[length] =
                        moves ? known.computeIfAbsent(spelling(code, i), _ -> known.size()) : FIXED;
                instructions[length] = i;
                functions[length] = function;
                offsets[length + 1] = offsets[length] + (moves ? compression.bytes(i) : 0);
                length++;
            }
        }
        long live = liveUnits.out(block);
        for (int at = length - 1; at >= start; at--) {
            liveAfter[at] = live;
            live = liveUnits.before(instructions[at], live);
            liveBefore[at] = live;
        }
    }

    private boolean canMove(Code code, int i) {
        SymbolRef symbol = code.symbol(i);
        // A function's own labels may be dropped with its section group.
        if (symbol != null
                && (symbol.name().startsWith(".LJTI")
                        || symbol.name().startsWith(".LBA_")
                        || symbol.name().startsWith(".LCPI")
                        || confined.contains(symbol.name()))) {
            return false;
        }
        return switch (code.op(i)) {
            case INSN, COPY, LI, SYMBOLIC, RETURN, TAIL -> true;
            case CALL, INVOKE -> code.rd(i) == Reg.NONE && !code.call(i).returnsTwice();
            default -> false;
        };
    }

    private static Spelling spelling(Code code, int i) {
        Op op = code.op(i) == Op.INVOKE ? Op.CALL : code.op(i);
        int end = op == Op.CALL || op.isExit() ? code.extraOperand(i, 0) : code.endOperand(i);
        int operands = end - code.firstOperand(i);
        var fields = new long[operands + 2];
        for (int k = 0; k < operands; k++) {
            int operand = code.firstOperand(i) + k;
            fields[k] = (long) code.width(operand) << Integer.SIZE ^ code.reg(operand);
        }
        int operation = code.hasInsn(i) ? code.insn(i).ordinal() + 1 : 0;
        fields[operands] =
                (long) code.mode(i) << Integer.SIZE | (long) operation << Byte.SIZE | op.ordinal();
        fields[operands + 1] = code.imm(i);
        return new Spelling(fields, code.symbol(i));
    }

    Code code(int position) {
        return functions[position].code;
    }

    Op op(int position) {
        return code(position).op(instructions[position]);
    }

    /// Whether a sequence can go on past `position`.
    boolean continues(int position) {
        return !op(position).isCall() && !op(position).isExit();
    }
}
