package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.ADDIW;
import static dev.rivet.core.isa.Insn.CLMUL;
import static dev.rivet.core.isa.Insn.CLMULH;
import static dev.rivet.core.isa.Insn.CLMULR;
import static dev.rivet.core.isa.Insn.MOP_R;
import static dev.rivet.core.isa.Insn.MOP_RR;
import static dev.rivet.core.isa.Insn.ORC_B;
import static dev.rivet.core.isa.Insn.PAUSE;
import static dev.rivet.core.isa.Insn.SLLI;
import static dev.rivet.core.isa.Insn.SRAI;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Body;
import dev.rivet.ir.Type;
import java.util.Set;

/// The scalar `llvm.riscv.*` intrinsics of the extensions in the instruction table.
final class RiscvIntrinsics {
    private static final String PREFIX = "llvm.riscv.";
    private static final int UNARY_MOPS = 32;
    private static final int BINARY_MOPS = 8;
    private static final Set<Extension> CRYPTOGRAPHY =
            Set.of(
                    Extension.ZBKB,
                    Extension.ZBKX,
                    Extension.ZKND,
                    Extension.ZKNE,
                    Extension.ZKNH,
                    Extension.ZKSED,
                    Extension.ZKSH);

    private final Selection selection;
    private final Body body;
    private final Builder builder;
    private final int call;

    /// Whether the intrinsic works on `i32` in 64-bit registers.
    private boolean word;

    RiscvIntrinsics(Selection selection, int call) {
        this.selection = selection;
        this.body = selection.body;
        this.builder = selection.builder;
        this.call = call;
    }

    void select(String name) {
        word = selection.subtarget.is64() && name.endsWith(".i32");
        boolean typed = name.endsWith(".i32") || name.endsWith(".i" + selection.subtarget.xlen());
        String stem = typed ? name.substring(0, name.lastIndexOf('.')) : name;
        switch (stem.startsWith(PREFIX) ? stem.substring(PREFIX.length()) : "") {
            case "pause" -> builder.insn(require(PAUSE, name, 0), Reg.NONE, Reg.NONE, Reg.NONE, 0);
            case "orc.b" -> finish(apply(require(ORC_B, name, 1), argument(0), Reg.NONE));
            case "clmul" -> finish(apply(require(CLMUL, name, 2), argument(0), argument(1)));
            case "clmulh" -> highProduct(require(CLMULH, name, 2));
            case "clmulr" -> highProduct(require(CLMULR, name, 2));
            case "mopr" -> mayBeOperation(require(MOP_R, name, 2), Reg.NONE, UNARY_MOPS);
            case "moprr" -> mayBeOperation(require(MOP_RR, name, 3), argument(1), BINARY_MOPS);
            default -> cryptography(name, stem);
        }
    }

    /// Each of these is the instruction of the same name, with the same operands.
    private void cryptography(String name, String stem) {
        for (Insn insn : Insn.ALL) {
            if (CRYPTOGRAPHY.contains(insn.extension())
                    && stem.equals(PREFIX + insn.mnemonic())
                    && insn.requirement().allowsXlen(selection.subtarget.xlen())) {
                int arguments = insn.syntax().count() - 1;
                Field last = require(insn, name, arguments).syntax().operand(arguments);
                boolean binary = arguments - (last.isRegister() ? 0 : 1) > 1;
                int immediate = last.isRegister() ? 0 : lastArgument(last.max());
                finish(
                        selection.code.rd(
                                builder.insn(
                                        insn,
                                        selection.newInteger(),
                                        argument(0),
                                        binary ? argument(1) : Reg.NONE,
                                        immediate)));
                return;
            }
        }
        throw selection.unsupported(call, "the intrinsic '" + name + "'");
    }

    private int lastArgument(int greatest) {
        int number = body.operand(call, body.operandCount(call) - 1);
        if (!body.isInt(number) || Long.compareUnsigned(body.intValue(number), greatest) > 0) {
            throw new RivetException(
                    selection.locate(call), "the last argument must be from 0 to " + greatest);
        }
        return (int) body.intValue(number);
    }

    private Insn require(Insn insn, String name, int arguments) {
        if (!selection.subtarget.has(insn)) {
            throw new RivetException(
                    selection.locate(call),
                    "'" + name + "' needs the " + insn.extension().title() + " extension",
                    "add _" + insn.extension().id() + " to -march");
        }
        boolean fits = body.type(call) == (arguments == 0 ? Type.VOID : body.pointerType());
        for (int i = 1; i < body.operandCount(call); i++) {
            fits &= body.type(body.operand(call, i)).isInteger();
        }
        if (!fits || body.operandCount(call) != arguments + 1) {
            throw selection.unsupported(call, "'" + name + "' with these types");
        }
        return insn;
    }

    private int argument(int index) {
        return selection.use(body.operand(call, index + 1));
    }

    private int apply(Insn insn, int rs1, int rs2) {
        return selection.code.rd(builder.rr(insn, selection.newInteger(), rs1, rs2));
    }

    private void finish(int result) {
        if (word) {
            builder.ri(ADDIW, selection.result(call), result, 0);
        } else {
            builder.copy(selection.result(call), result);
        }
    }

    /// Words at the top of their registers give their product's high word at the top too.
    private void highProduct(Insn insn) {
        if (word) {
            int a =
                    selection.code.rd(
                            builder.ri(SLLI, selection.newInteger(), argument(0), Integer.SIZE));
            int b =
                    selection.code.rd(
                            builder.ri(SLLI, selection.newInteger(), argument(1), Integer.SIZE));
            builder.ri(SRAI, selection.result(call), apply(insn, a, b), Integer.SIZE);
        } else {
            finish(apply(insn, argument(0), argument(1)));
        }
    }

    private void mayBeOperation(Insn insn, int rs2, int count) {
        int number = lastArgument(count - 1);
        int result = apply(insn, argument(0), rs2);
        selection.code.setMode(selection.code.definition(result), Mode.of(number));
        finish(result);
    }
}
