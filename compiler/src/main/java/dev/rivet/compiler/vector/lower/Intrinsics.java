package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VFMV_V_F;
import static dev.rivet.core.isa.Insn.VFNCVT_F_F_W;
import static dev.rivet.core.isa.Insn.VFWCVT_F_F_V;
import static dev.rivet.core.isa.Insn.VMV_S_X;
import static dev.rivet.core.isa.Insn.VMV_V_V;
import static dev.rivet.core.isa.Insn.VMV_V_X;
import static dev.rivet.core.isa.Insn.VOR_VX;
import static dev.rivet.core.isa.Insn.VRSUB_VX;
import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.core.isa.Insn.VSLIDE1DOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDE1UP_VX;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.core.isa.Insn.VSMUL_VV;
import static dev.rivet.core.isa.Insn.VSUB_VV;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Vtype;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// The `llvm.riscv.*` vector intrinsics. Each is named after a row of the instruction table, from
/// which its arguments follow. Loads and stores go on to [IntrinsicAccesses].
final class Intrinsics extends IntrinsicCall {
    private static final String PREFIX = "llvm.riscv.";
    private static final List<String> TYPE_PREFIXES = List.of("nxv", "v", "i", "f", "bf", "p");
    private static final String MASKED = ".mask";

    /// What may follow a mnemonic. A `.vv` row stands for its scalar forms too.
    private static final List<String> SUFFIXES =
            List.of("vv", "wv", "vvm", "vx", "vf", "vfm", "vs", "mm", "vm", "m", "v");

    /// The orders that have no instruction for some kind of operand.
    private static final Map<String, Predicate> ORDERS =
            Map.of(
                    "vmsgt",
                    Predicate.SGT,
                    "vmsgtu",
                    Predicate.UGT,
                    "vmsge",
                    Predicate.SGE,
                    "vmsgeu",
                    Predicate.UGE,
                    "vmfgt",
                    Predicate.OGT,
                    "vmfge",
                    Predicate.OGE);

    Intrinsics(Vocabulary shared, int call) {
        super(shared, call);
    }

    int lower() {
        if (!intrinsic(call).startsWith(PREFIX)) {
            return NONE;
        }
        String name = withoutTypes(intrinsic(call).substring(PREFIX.length()));
        boolean masked = name.endsWith(MASKED);
        String stem = masked ? name.substring(0, name.length() - MASKED.length()) : name;
        return switch (stem) {
            case "vsetvli" -> finish(setLength(length()));
            case "vsetvlimax" -> finish(setLength(word(Form.VLMAX)));
            case "tuple.extract" -> finish(extractField());
            case "tuple.insert" -> finish(insertField());
            case "vmclr", "vmset" -> finish(fillMask(stem.equals("vmset")));
            default -> {
                Row row = stem.startsWith("v") ? rowFor(stem) : null;
                yield row != null && !row.isAccess()
                        ? finish(compute(row, stem, masked))
                        : new IntrinsicAccesses(this, call, stem).lower(masked);
            }
        };
    }

    private static String withoutTypes(String mangled) {
        var name = new StringJoiner(".");
        for (String part : mangled.split("\\.", -1)) {
            if (isTypeName(part)) {
                break;
            }
            name.add(part);
        }
        return name.toString();
    }

    private static boolean isTypeName(String part) {
        for (String prefix : TYPE_PREFIXES) {
            if (part.length() > prefix.length()
                    && part.startsWith(prefix)
                    && Character.isDigit(part.charAt(prefix.length()))) {
                return true;
            }
        }
        return part.equals("triscv");
    }

    private int setLength(int wanted) {
        int sew = Byte.SIZE << number(Vtype.SEW_NAMES.size());
        int lmul = number(Vtype.LMUL_NAMES.size());
        int ratio = Vtype.ratio(Vtype.of(sew, Vtype.lmulLog2(lmul), true, true));
        if (Vtype.isReserved(lmul) || ratio > unit.elen || sew > unit.elen) {
            throw error(call, "this SEW and LMUL are not supported for " + unit.isa, "");
        }
        return build.resize(new Step(build, VSETVLI, sew, ratio, wanted).emit(), type(call), false);
    }

    /// The tail of a mask is agnostic, so the length makes no difference.
    private int fillMask(boolean set) {
        enter(type(call));
        length();
        return result(allLanes(set));
    }

    private int extractField() {
        int[] fields = whole(next(true)).registers;
        return result(fields[number(fields.length)]);
    }

    private int insertField() {
        int[] fields = whole(next(true)).registers.clone();
        int field = group(next(true));
        require(type(field).equals(type(fields[0])));
        fields[number(fields.length)] = field;
        return hold(type(call), asWhole(type(call), fields));
    }

    private @Nullable Row rowFor(String stem) {
        if (stem.endsWith("ext") && remaining() > 1 && type(call).isVector()) {
            return Row.named(stem + ".vf" + bits(call) / Math.max(1, bits(arguments(call)[1])));
        }
        Row row =
                Row.named(
                        switch (stem) {
                            case "vcpopv" -> "vcpop.v";
                            case "vmadc.carry.in" -> "vmadc.vvm";
                            case "vmsbc.borrow.in" -> "vmsbc.vvm";
                            case "vmsge", "vmsgeu" -> "vmsle.vv";
                            default ->
                                    stem.endsWith(".w") && !stem.contains("cvt")
                                            ? stem + "v"
                                            : stem;
                        });
        for (int i = 0; row == null && i < SUFFIXES.size(); i++) {
            row = Row.named(stem + "." + SUFFIXES.get(i));
        }
        return row;
    }

    private int compute(Row row, String stem, boolean masked) {
        boolean hasOld = !row.givesScalar() && (masked || !row.givesMask());
        int old = hasOld ? next(true) : NONE;
        int vs2 = NONE;
        int vs1 = NONE;
        for (Field field : row.insn.syntax().operands()) {
            vs2 = field.role() == Field.Role.RS2 ? next(true) : vs2;
            vs1 = field.role() == Field.Role.RS1 ? next() : vs1;
        }
        require(!masked || row.isMaskable());
        int mask = masked || row.readsV0() ? next(true) : NONE;
        enter(type(vs2 != NONE ? vs2 : call));
        int sew = sewOf(row, vs2);
        checkSupport(row, sew);
        if (row.kind == Row.Kind.TO_SCALAR) {
            return firstLane(group(vs2), type(call));
        }
        boolean hasPolicy =
                row.accumulates()
                        || row.insn == VSLIDEUP_VX
                        || row.insn == VSLIDEDOWN_VX
                        || (masked && hasOld && !row.givesMask() && row.kind != Row.Kind.REDUCTION);
        int rounding = remaining() > (hasPolicy ? 2 : 1) ? rounding(row) : Form.DYNAMIC;
        int length = length();
        int kept = hasPolicy ? policy() : Form.TAIL | Form.INACTIVE;
        Step step =
                vs1 == NONE
                        ? op(row.insn, sew).vs2(vs2 == NONE ? NONE : group(vs2))
                        : withSources(row, stem, sew, vs2, vs1, length, mask);
        if (row.kind != Row.Kind.FROM_SCALAR || inRegister(vs1) != NONE) {
            step.length(length);
        }
        int active = row.readsV0() ? group(mask) : maskOf(mask);
        int value =
                step.old(hasOld ? group(old) : NONE, kept).mask(active).rounding(rounding).emit();
        return row.givesScalar() ? build.resize(value, type(call), true) : result(value);
    }

    /// The row says how wide `vs2` and the result are at a given SEW, so either tells the SEW.
    private int sewOf(Row row, int vs2) {
        if (row.needsOnlyRatio()) {
            return Byte.SIZE;
        }
        boolean byResult = vs2 == NONE || bits(vs2) == Row.MASK_BITS;
        return byResult ? bits(call) : bits(vs2) * Long.SIZE / row.vs2Bits(Long.SIZE);
    }

    private Step withSources(
            Row row, String stem, int sew, int vs2, int vs1, int length, int mask) {
        int a = vs2 == NONE ? NONE : group(vs2);
        boolean isScalar = !unit.holds(type(vs1));
        int b = !isScalar ? group(vs1) : inRegister(vs1);
        if (row.insn == VFMV_V_F) {
            return op(VMV_V_V, sew).vs1(movedScalar(vs1));
        }
        Predicate order = ORDERS.get(stem);
        if (b == NONE) {
            return withSplat(row, order, sew, a, vs1, length, mask);
        } else if (order != null) {
            return new Comparisons(this).compare(order, sew, a, b);
        }
        Field field = Objects.requireNonNull(row.insn.syntax().operand(Field.Role.RS1));
        require(isScalar ? row.hasScalarForm(type(b).isFloat()) : field == Field.VS1);
        return op(row.insn, sew).vs2(a).vs1(b);
    }

    /// RV32 has no register for a 64-bit scalar, so it becomes a vector.
    private Step withSplat(
            Row row,
            @Nullable Predicate order,
            int sew,
            int vs2,
            int scalar,
            int length,
            int mask) {
        int splat = splat(scalar);
        if (order != null) {
            return new Comparisons(this).compare(order, sew, vs2, splat);
        }
        return switch (row.insn) {
            case VRSUB_VX -> op(VSUB_VV, sew).vs2(splat).vs1(vs2);
            case VMV_V_X -> op(VMV_V_V, sew).vs1(splat);
            case VMV_S_X -> op(VMV_V_V, sew).vs1(splat).length(build.immediate(Op.UMIN, length, 1));
            case VSLIDE1UP_VX ->
                    copyOf(
                            op(VSLIDEUP_VX, sew)
                                    .old(splat, 0)
                                    .vs2(vs2)
                                    .vs1(word(1))
                                    .length(length)
                                    .emit(),
                            sew,
                            mask);
            case VSLIDE1DOWN_VX ->
                    copyOf(slideIn(vs2, scalar, op(VSETVLI, sew).length(length).emit()), sew, mask);
            default -> op(row.insn, sew).vs2(vs2).vs1(splat);
        };
    }

    private Step copyOf(int group, int sew, int mask) {
        return mask == NONE ? op(VMV_V_V, sew).vs1(group) : op(VOR_VX, sew).vs2(group).vs1(word(0));
    }

    private int rounding(Row row) {
        require(row.rounds() != Row.Rounds.NEVER);
        int mode =
                number(
                        row.rounds() == Row.Rounds.BY_VXRM
                                ? FixedRounding.COUNT
                                : Field.DYNAMIC_ROUNDING + 1);
        require(Field.RM.fits(mode));
        return mode == Field.DYNAMIC_ROUNDING ? Form.DYNAMIC : mode;
    }

    private void checkSupport(Row row, int sew) {
        if (!unit.has(row.insn)) {
            Extension missing = row.insn.extension();
            throw error(
                    call,
                    "'" + intrinsic(call) + "' needs the " + missing.title() + " extension",
                    "add _" + missing.id() + " to -march");
        }
        boolean converts = row.insn == VFWCVT_F_F_V || row.insn == VFNCVT_F_F_W;
        boolean isSupported =
                unit.multipliesHigh(sew)
                        || !(row.insn.mnemonic().startsWith("vmulh") || row.insn == VSMUL_VV);
        for (int i = 0; row.isFloat() && i < body.operandCount(call); i++) {
            Type type = type(i == 0 ? call : body.operand(call, i));
            isSupported &=
                    !type.scalar().isFloat()
                            || (converts ? unit.converts(type) : unit.computes(type));
        }
        if (!isSupported) {
            throw unsupported(call);
        }
    }
}
