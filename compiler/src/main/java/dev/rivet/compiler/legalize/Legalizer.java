package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;

/// The stages of legalisation. Each one writes ordinary IR, of any type, and leaves it to the later
/// stages to make that legal; so no stage needs to know what the others do.
public final class Legalizer {
    private final Lowering lowering;
    private final Body body;
    private final Machine machine;

    private Legalizer(Lowering lowering) {
        this.lowering = lowering;
        this.body = lowering.body;
        this.machine = lowering.machine;
    }

    /// @throws dev.rivet.core.diag.RivetException for IR that cannot be compiled for this target
    public static void run(Body body, IrModule module, Subtarget subtarget) {
        new Legalizer(new Lowering(body, module, new Machine(subtarget))).run();
    }

    private void run() {
        // C relies on `if (0)` at every level: what it guards may name symbols that do not exist.
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            BlockOrder.decideConstantBranch(body, block);
        }
        BlockOrder.removeUnreachable(body);

        gatherStaticAllocas();
        new RareOperations(lowering).run();
        new Signatures(lowering).run(); // calls pass register-sized values
        new Flattener(lowering).run(); // no aggregates or vectors
        retypePointers();
        var expander = new Expander(lowering);
        expander.run(); // only operations that the machine has, though on any integer type
        retypeSoftFloats();
        new WideIntegers(lowering).run(); // nothing wider than XLEN
        expander.run(); // what that made: products, and misaligned or odd-sized accesses
        new NarrowIntegers(lowering).run(); // nothing narrower than 32 bits, but i1
    }

    /// Expansions may split the entry block, and these must stay in its first part.
    private void gatherStaticAllocas() {
        int firstOther = NONE;
        for (int value = body.first(body.entry()), next; value != NONE; value = next) {
            next = body.next(value);
            if (!body.isStaticAlloca(value)) {
                firstOther = firstOther == NONE ? value : firstOther;
            } else if (firstOther != NONE) {
                body.moveBefore(value, firstOther);
            }
        }
    }

    private void retypePointers() {
        body.markLowered();
        for (int value = 0, count = body.valueCount(); value < count; value++) {
            if (body.type(value).isPointer()) {
                retype(value, machine.word);
            }
            if (Lowering.isAccess(body.op(value)) && body.accessType(value).isPointer()) {
                body.setAccessType(value, machine.word);
            }
        }
    }

    /// By now such floats are only moved about, or cast to and from their bits.
    private void retypeSoftFloats() {
        boolean any = false;
        for (int value = 0, count = body.valueCount(); value < count; value++) {
            Type type = body.type(value);
            if (type.isFloat() && !machine.holds(type)) {
                retype(value, Type.integer(type.bits()));
                any = true;
            }
        }
        for (int value = 0; any && value < body.valueCount(); value++) {
            if (body.op(value) == Op.BITCAST
                    && body.block(value) != NONE
                    && body.type(body.operand(value, 0)) == body.type(value)) {
                body.replace(value, body.operand(value, 0));
            }
        }
    }

    private void retype(int value, Type type) {
        switch (body.op(value)) {
            case INT -> body.replaceUses(value, body.integer(type, body.intValue(value)));
            case FLOAT -> body.replaceUses(value, body.integer(type, body.floatBits(value)));
            case GLOBAL ->
                    body.replaceUses(
                            value,
                            body.address(type, body.global(value), body.globalOffset(value)));
            case UNDEF, POISON -> body.replaceUses(value, body.undef(type));
            case CONSTANT -> {
                var real = (Constant.Real) body.constantOf(value);
                body.replaceUses(value, body.constant(new Constant.Int(type, real.bits())));
            }
            case ASM -> {}
            default -> body.setType(value, type);
        }
    }
}
