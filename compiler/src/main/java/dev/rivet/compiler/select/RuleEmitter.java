package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.BRANCH;
import static dev.rivet.core.isa.Insn.LB;
import static dev.rivet.core.isa.Insn.LBU;
import static dev.rivet.core.isa.Insn.LD;
import static dev.rivet.core.isa.Insn.LH;
import static dev.rivet.core.isa.Insn.LHU;
import static dev.rivet.core.isa.Insn.LW;
import static dev.rivet.core.isa.Insn.LWU;
import static dev.rivet.core.isa.Insn.SB;
import static dev.rivet.core.isa.Insn.SD;
import static dev.rivet.core.isa.Insn.SH;
import static dev.rivet.core.isa.Insn.SW;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.mir.SymbolRef.Part;
import dev.rivet.compiler.rules.Rule;
import dev.rivet.compiler.rules.Term;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.softfloat.RoundingMode;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Writes the instructions of a rule that has just been matched.
final class RuleEmitter {
    /// The position of a store's value among the variables.
    private static final int STORED = 3;

    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Cover cover;

    /// The register of each variable that has been asked for, or [Reg#NONE].
    private final int[] registers = new int[Term.VARIABLES];

    // The operands of the instruction being put together.
    private final int[] sources = new int[3];
    private long immediate;
    private @Nullable SymbolRef symbol;

    RuleEmitter(Selection selection, Cover cover) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.cover = cover;
    }

    /// A branch gets its edges from the caller.
    void emit(Rule rule, int value) {
        Arrays.fill(registers, Reg.NONE);
        Term result = rule.result();
        if (result.kind == Term.Kind.ACCESS) {
            emitAccess(result, value);
            return;
        }
        gatherOperands(result);
        Op op = body.op(value);
        if (op == Op.BRANCH) {
            selection.builder.add(BRANCH, result.insn(), Reg.NONE, sources[0], sources[1], 0);
            return;
        }
        int instruction = write(result.insn(), selection.result(value));
        boolean converts =
                op == Op.FPTOSI || op == Op.FPTOUI || op == Op.FPTOSIW || op == Op.FPTOUIW;
        Rounding rounding = converts ? body.rounding(value) : result.rounding();
        if (rounding != null && rounding != Rounding.DYNAMIC) {
            code.setMode(instruction, Mode.of(encoding(rounding).ordinal()));
        }
        if (body.has(value, Flags.STRICT)) {
            code.setEffects(instruction, code.effects(instruction) | Effects.ORDERED);
        }
    }

    private static RoundingMode encoding(Rounding rounding) {
        return switch (rounding) {
            case TOWARD_ZERO -> RoundingMode.TOWARD_ZERO;
            case DOWN -> RoundingMode.DOWN;
            case UP -> RoundingMode.UP;
            case NEAREST_AWAY -> RoundingMode.NEAREST_AWAY;
            case NEAREST_EVEN, DYNAMIC -> RoundingMode.NEAREST_EVEN;
        };
    }

    private void emitAccess(Term access, int value) {
        boolean loads = body.op(value) == Op.LOAD;
        int rd = loads ? selection.result(value) : Reg.NONE;
        int stored = loads ? Reg.NONE : selection.use(cover.bound[STORED]);
        Insn insn = accessInsn(selection, value);
        Term address = access.argument(0);
        int instruction;
        if (address.kind == Term.Kind.NEAR) {
            SymbolRef high = symbol(Part.PCREL_HI, address);
            instruction = selection.builder.symbolic(insn, rd, stored, high, addend(address));
        } else {
            gatherOperands(access);
            sources[1] = stored;
            instruction = write(insn, rd);
        }
        code.setMemory(instruction, memoryOf(value));
    }

    /// The load or store for the type and extension of `access`.
    static Insn accessInsn(Selection selection, int access) {
        Body body = selection.body;
        Type type = body.accessType(access);
        if (body.op(access) == Op.STORE) {
            return type.isFloat() ? selection.floats.store(type) : store(type.bits());
        } else if (type.isFloat()) {
            return selection.floats.load(type);
        }
        boolean signed = body.has(access, Flags.SIGNED) || type == body.pointerType();
        return switch (type.bits()) {
            case Byte.SIZE -> signed ? LB : LBU;
            case Short.SIZE -> signed ? LH : LHU;
            case Integer.SIZE -> signed ? LW : LWU;
            default -> LD;
        };
    }

    static Insn store(int bits) {
        return bits == Byte.SIZE ? SB : bits == Short.SIZE ? SH : bits == Integer.SIZE ? SW : SD;
    }

    private MemoryAccess memoryOf(int access) {
        int address = body.addressOperand(access);
        if (!body.isPlainAccess(access)) {
            return MemoryAccess.ORDERED;
        } else if (body.op(access) == Op.LOAD && isInConstant(address, body.accessType(access))) {
            return MemoryAccess.CONSTANT;
        }
        return MemoryAccess.plain(
                (int) Math.min(body.alignment(access), Long.BYTES),
                selection.places.of(body, access));
    }

    /// Whether loading `type` at `address` always works, and always gives the same.
    private boolean isInConstant(int address, Type type) {
        return body.op(address) == Op.GLOBAL
                && body.global(address) instanceof Variable variable
                && variable.isConstant()
                && !variable.isDeclaration()
                && body.globalOffset(address) >= 0
                && body.globalOffset(address) + body.layout().storeSize(type)
                        <= body.layout().size(variable.valueType());
    }

    /// Emits what the arguments of `term` need, and then sets the operands for [#write].
    private void gatherOperands(Term term) {
        int first = Reg.NONE;
        int second = Reg.NONE;
        int third = Reg.NONE;
        long number = 0;
        SymbolRef reference = null;
        for (int i = 0; i < term.arity(); i++) {
            Term argument = term.argument(i);
            if (argument.isImmediate()) {
                number = evaluate(argument);
            } else if (argument.kind == Term.Kind.HIGH || argument.kind == Term.Kind.LOW) {
                Part part = argument.kind == Term.Kind.HIGH ? Part.HI : Part.LO;
                reference = symbol(part, argument.argument(0));
                number = addend(argument.argument(0));
            } else if (first == Reg.NONE) {
                first = register(argument);
            } else if (second == Reg.NONE) {
                second = register(argument);
            } else {
                third = register(argument);
            }
        }
        sources[0] = first;
        sources[1] = second;
        sources[2] = third;
        immediate = number;
        symbol = reference;
    }

    private int write(Insn insn, int rd) {
        int instruction = selection.builder.insn(insn, rd, sources[0], sources[1], immediate);
        code.setSymbol(instruction, symbol);
        if (sources[2] != Reg.NONE) {
            code.addExtra(instruction, sources[2], Code.USE);
        }
        return instruction;
    }

    private int register(Term term) {
        return switch (term.kind) {
            case REGISTER -> {
                int variable = term.variable();
                if (registers[variable] == Reg.NONE) {
                    registers[variable] = selection.use(cover.bound[variable]);
                }
                yield registers[variable];
            }
            case SLOT -> selection.slot(cover.bound[term.variable()]);
            case LOADED -> selection.constants.integer(evaluate(term.argument(0)));
            default -> {
                gatherOperands(term);
                yield code.rd(write(term.insn(), selection.newInteger()));
            }
        };
    }

    private long evaluate(Term term) {
        return term.evaluate(cover.constants, selection.subtarget.xlen());
    }

    private SymbolRef symbol(Part part, Term variable) {
        return new SymbolRef(part, body.global(cover.bound[variable.variable()]).symbol());
    }

    private long addend(Term variable) {
        return body.globalOffset(cover.bound[variable.variable()]);
    }
}
