package dev.rivet.core.isa;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Writes instructions as assembly text that rivet, LLVM and GNU assemblers read back. It keeps
/// scratch state, so each thread needs its own.
public final class InstructionPrinter {
    private static final int MAX_OPERANDS = 5;

    private final Isa isa;
    private final boolean useAliases;
    private final boolean numeric;
    private final Map<Insn, List<Shorthand>> aliases = new EnumMap<>(Insn.class);
    private final int[] values = new int[MAX_OPERANDS];

    /// @param useAliases whether to write `ret` for `jalr zero, 0(ra)`, and so on. A compressed row
    ///   is always written as itself: expand it first to see its alias.
    public InstructionPrinter(Isa isa, boolean useAliases) {
        this(isa, useAliases, false);
    }

    /// @param numeric whether to write `x10` for `a0`, and so on
    public InstructionPrinter(Isa isa, boolean useAliases, boolean numeric) {
        this.numeric = numeric;
        this.isa = isa;
        this.useAliases = useAliases;
    }

    public Isa isa() {
        return isa;
    }

    /// The instruction, with a branch's target as its distance.
    public String print(Instruction instruction) {
        var out = new StringBuilder();
        append(out, instruction.insn(), instruction.bits(), null);
        return out.toString();
    }

    /// The instruction at `pc`, with a branch's target as its address.
    public String print(Instruction instruction, long pc) {
        Field field = instruction.insn().syntax().operand(Field.Role.IMM);
        if (field == null || field.kind() != Field.Kind.TARGET) {
            return print(instruction);
        }
        long target = (pc + instruction.imm()) & (-1L >>> (Long.SIZE - isa.xlen()));
        var out = new StringBuilder();
        append(out, instruction.insn(), instruction.bits(), "0x" + Long.toHexString(target));
        return out.toString();
    }

    /// Appends `bits`, an encoding of `insn`.
    ///
    /// @param immediate text such as `%lo(x)` to write in place of the immediate, or null
    public void append(StringBuilder out, Insn insn, int bits, @Nullable String immediate) {
        Syntax syntax = chooseSyntax(insn, bits, immediate != null);
        out.append(syntax.mnemonic(syntax.infix() == null ? 0 : values[syntax.count() - 1]));
        for (int i = 0; i < syntax.writtenCount(); i++) {
            Field field = syntax.operand(i);
            if (field.mask() != 0 && values[i] == field.defaultValue()) {
                continue;
            }
            out.append(i == 0 ? " " : syntax.isOffset(i - 1) ? "" : ", ");
            out.append(syntax.isBase(i) ? "(" : "");
            boolean symbolic = immediate != null && field.role() == Field.Role.IMM;
            out.append(symbolic ? immediate : spell(field, values[i]));
            out.append(syntax.isBase(i) ? ")" : "");
        }
    }

    /// Picks the alias or the row's own syntax, and leaves its operands in `values`.
    private Syntax chooseSyntax(Insn insn, int bits, boolean symbolic) {
        if (useAliases) {
            for (Shorthand alias : aliases.computeIfAbsent(insn, InstructionPrinter::aliasesOf)) {
                if ((!symbolic || showsSymbol(alias)) && alias.match(bits, values)) {
                    return alias.syntax();
                }
            }
        }
        Syntax syntax = insn.syntax();
        for (int i = 0; i < syntax.count(); i++) {
            values[i] = syntax.operand(i).extract(bits);
        }
        return syntax;
    }

    /// `li` has an immediate, but takes only constants.
    private static boolean showsSymbol(Shorthand alias) {
        return alias.syntax().operand(Field.Role.IMM) != null && alias.base() != Insn.ADDI;
    }

    private static List<Shorthand> aliasesOf(Insn insn) {
        var found = new ArrayList<Shorthand>();
        for (Alias alias : Alias.ALL) {
            if (alias.base() == insn && alias.shown()) {
                found.add(alias.parse());
            }
        }
        return found;
    }

    private String spell(Field field, int value) {
        RegisterClass registers = field.registerClass(isa);
        if (registers != null) {
            return numeric ? registers.numericName(value) : registers.name(value);
        }
        return switch (field.kind()) {
            case CSR -> spellCsr(value);
            case VTYPE -> Vtype.spell(value);
            case FENCE -> Keywords.spellFence(value);
            case ROUNDING -> Keywords.ROUNDING.get(value);
            case FLI -> Keywords.FLI.get(value);
            case MASK -> "v0.t";
            case LIST -> RegisterList.spell(value);
            case STACK ->
                    (field == Field.PUSHED ? "-" : "")
                            + (RegisterList.stackBytes(values[0], isa.xlen()) + value);
            default -> Integer.toString(value);
        };
    }

    private String spellCsr(int number) {
        String name = CsrNames.name(number);
        return name == null || (isa.is64() && CsrNames.isOnlyForRv32(name))
                ? Integer.toString(number)
                : name;
    }
}
