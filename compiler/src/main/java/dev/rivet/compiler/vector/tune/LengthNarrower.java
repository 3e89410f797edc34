package dev.rivet.compiler.vector.tune;

import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.core.isa.Insn.VSM_V;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Shortens each operation to the length that its users read, and makes its tail agnostic if they
/// read none of that. A loop's plain arithmetic then runs under the `vl` of its loads and stores.
///
/// A length is an AVL, so two operations have the same `vl` only if they have the same length and
/// the same ratio. The length must also be computed before the operation that is to take it.
///
/// Demand flows from users to operands. A value's demand only rises, from nothing, to one length,
/// to all its lanes, so the walk ends.
public final class LengthNarrower {
    /// The first `length` lanes of `bits` bits are read, with VLMAX as `ratio` makes it.
    private record Demand(int length, int bits, int ratio) {}

    private static final Demand ALL = new Demand(NONE, 0, 0);

    /// The ratio of a demand for one lane, which every group has.
    private static final int ANY_RATIO = 0;

    private final Body body;
    private final Dominators dominators;
    private final Loops loops;
    private final @Nullable Demand[] demands;
    private final int[] positions;

    /// The values that their loop computes in the same way on every trip.
    private final BitSet invariant = new BitSet();

    private final IntList pending = new IntList();
    private final int one;

    private LengthNarrower(Body body) {
        this.body = body;
        one = body.integer(body.pointerType(), 1);
        dominators = new Dominators(body);
        loops = new Loops(body, dominators);
        demands = new Demand[body.valueCount()];
        positions = new int[demands.length];
    }

    public static void run(Body body) {
        var narrower = new LengthNarrower(body);
        narrower.survey();
        while (!narrower.pending.isEmpty()) {
            narrower.propagate(narrower.pending.removeLast());
        }
        for (int value = 0; value < narrower.demands.length; value++) {
            narrower.rewrite(value);
        }
    }

    private void survey() {
        int position = 0;
        for (int block : dominators.reversePostorder()) {
            int loop = loops.loopOf(block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                positions[value] = position++;
                boolean isInvariant = loop != NONE && body.isPure(value) && !body.isPhi(value);
                for (int i = 0; isInvariant && i < body.operandCount(value); i++) {
                    isInvariant = !varies(body.operand(value, i), loop);
                }
                invariant.set(value, isInvariant);
                if (!Groups.isGroup(body.type(value)) || body.hasEffect(value)) {
                    demands[value] = ALL;
                    pending.add(value);
                }
            }
        }
    }

    private boolean varies(int value, int loop) {
        return body.block(value) != NONE
                && loops.contains(loop, body.block(value))
                && !invariant.get(value);
    }

    private void demand(int value, Demand more) {
        Demand before = demands[value];
        if (body.block(value) == NONE || before == ALL) {
            return;
        }
        boolean agrees =
                before != null
                        && before.bits == more.bits
                        && before.ratio == more.ratio
                        && before.length == more.length;
        if (!agrees) {
            demands[value] = before == null ? more : ALL;
            pending.add(value);
        }
    }

    private void propagate(int value) {
        Form form = Form.of(body, value);
        Demand wanted = Objects.requireNonNull(demands[value]);
        for (int i = 0; i < body.operandCount(value); i++) {
            int operand = body.operand(value, i);
            if (Groups.isGroup(body.type(operand))) {
                demand(
                        operand,
                        form != null
                                ? demandOn(value, form, i, wanted)
                                : body.isPhi(value)
                                        ? demandAcross(value, i, wanted)
                                        : Pseudo.is(body, value, Pseudo.Kind.JOIN) ? wanted : ALL);
            }
        }
    }

    private Demand demandOn(int value, Form form, int index, Demand wanted) {
        Row.Kind kind = form.row().kind;
        int length = lengthOf(value, form);
        if (kind == Row.Kind.TO_SCALAR
                || (kind == Row.Kind.REDUCTION
                        && (index == Form.VS1 || (index == Form.OLD && !form.keeps(Form.TAIL))))) {
            return new Demand(one, form.bitsOf(index), ANY_RATIO);
        } else if (index == Form.OLD && form.keeps(Form.TAIL) && !isTailDead(value, form, wanted)) {
            return ALL;
        }
        // vsm.v stores whole bytes, and so some bits beyond its length.
        boolean readsAll =
                (kind == Row.Kind.PERMUTE && index == Form.VS2)
                        || form.insn() == VSM_V
                        || body.isInt(length, Form.VLMAX);
        return readsAll ? ALL : new Demand(length, form.bitsOf(index), form.ratio());
    }

    /// A length means the same on both sides of a phi if it is older than the phi. Round a loop, it
    /// is enough that it never grows.
    private Demand demandAcross(int phi, int edge, Demand wanted) {
        int block = body.block(phi);
        if (wanted == ALL
                || (body.block(wanted.length) != block && isAvailable(wanted.length, phi))) {
            return wanted;
        }
        return loops.isHeader(block)
                        && loops.contains(block, body.predecessor(block, edge))
                        && shrinks(wanted, block, edge)
                ? wanted
                : ALL;
    }

    /// Whether the length is what `vsetvli` gives, at this ratio, for a count that falls by it on
    /// each trip. By RVV 1.0, section 6.3, the next one is then no greater.
    private boolean shrinks(Demand wanted, int header, int edge) {
        int length = wanted.length;
        Form form = Form.of(body, length);
        if (form == null
                || form.insn() != VSETVLI
                || form.ratio() != wanted.ratio
                || loops.loopOf(body.block(length)) != header) {
            return false;
        }
        int count = body.operand(length, Form.LENGTH);
        if (!body.isPhi(count) || body.block(count) != header) {
            return false;
        }
        int next = body.operand(count, edge);
        next =
                body.op(next) == Op.SEXT_INREG && body.isInt(body.operand(next, 1), Integer.SIZE)
                        ? body.operand(next, 0)
                        : next;
        return body.op(next) == Op.SUB
                && body.operand(next, 0) == count
                && body.operand(next, 1) == length;
    }

    private boolean isAvailable(int length, int user) {
        int home = body.block(length);
        return home == NONE
                || (home == body.block(user)
                        ? positions[length] < positions[user]
                        : dominators.dominates(home, body.block(user)));
    }

    private boolean fits(Demand wanted, Form form) {
        return wanted != ALL
                && wanted.bits == form.row().resultBits(form.sew())
                && (wanted.ratio == form.ratio() || wanted.ratio == ANY_RATIO);
    }

    private boolean isTailDead(int value, Form form, Demand wanted) {
        boolean fillsItsLength =
                isNarrowable(form.row().kind) && wanted.length == body.operand(value, Form.LENGTH);
        return fits(wanted, form) && fillsItsLength;
    }

    private static boolean isNarrowable(Row.Kind kind) {
        return switch (kind) {
            case LANEWISE, LOAD, SLIDE_UP, PERMUTE, SCAN -> true;
            default -> false;
        };
    }

    /// The length that `value` will have.
    private int lengthOf(int value, Form form) {
        int own = body.operand(value, Form.LENGTH);
        Demand wanted = demands[value];
        if (wanted == null
                || !fits(wanted, form)
                || !isNarrowable(form.row().kind)
                || form.keeps(Form.TAIL)
                || !isAvailable(wanted.length, value)) {
            return own;
        }
        // Another constant would only take another vsetivli, and a load must never grow.
        boolean improves =
                body.isInt(own, Form.VLMAX)
                        || (body.isInt(own)
                                && !body.isInt(wanted.length)
                                && !form.row().isAccess());
        boolean isHoistable =
                invariant.get(value)
                        && varies(wanted.length, loops.loopOf(body.block(value)))
                        && Groups.width(body.type(value)) < Groups.LARGEST
                        && !isOnlyOverwritten(value);
        return improves && !isHoistable ? wanted.length : own;
    }

    /// Outside the loop, such a value would have to be copied on each trip.
    private boolean isOnlyOverwritten(int value) {
        int use = body.firstUse(value);
        Form user = body.hasOneUse(value) ? Form.of(body, body.user(use)) : null;
        if (user == null
                || body.operandIndex(use) != Form.OLD
                || user.row().kind == Row.Kind.STORE) {
            return false;
        }
        return !user.row().accumulates() || user.row().withOtherTarget() == null;
    }

    private void rewrite(int value) {
        Form form = body.block(value) == NONE ? null : Form.of(body, value);
        Demand wanted = demands[value];
        if (form == null || wanted == null) {
            return;
        }
        body.setOperand(value, Form.LENGTH, lengthOf(value, form));
        if (form.keeps(Form.TAIL) && isTailDead(value, form, wanted)) {
            body.setVectorForm(value, form.with(form.insn(), form.kept() & ~Form.TAIL));
            if (!form.keeps(Form.INACTIVE)
                    && !form.row().accumulates()
                    && form.insn() != VSLIDEUP_VX) {
                body.setOperand(value, Form.OLD, body.poison(Type.VOID));
            }
        }
    }
}
