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
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.diag.RivetException;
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

/// The `llvm.riscv.*` vector intrinsics. Each is named after a row of the instruction table, and
/// takes, where the instruction has a use for them:
///
/// 1. the destination's old value;
/// 2. the sources, in the order of the assembly syntax;
/// 3. the mask, if its name ends in `.mask` or the instruction always reads v0;
/// 4. the rounding mode, the vector length and the policy;
/// 5. for a tuple, the logarithm of SEW.
final class Intrinsics extends Operands {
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

    /// The bits of a policy.
    private static final int TAIL_AGNOSTIC = 1;

    private static final int MASK_AGNOSTIC = 2;

    // The call being lowered, and how many of its arguments have been taken.
    private int call;
    private int taken;

    Intrinsics(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        if (!intrinsic(value).startsWith(PREFIX)) {
            return NONE;
        }
        String name = withoutTypes(intrinsic(value).substring(PREFIX.length()));
        call = value;
        taken = 0;
        boolean masked = name.endsWith(MASKED);
        String stem = masked ? name.substring(0, name.length() - MASKED.length()) : name;
        int result =
                switch (stem) {
                    case "vsetvli", "vsetvlimax" ->
                            setLength(stem.endsWith("max") ? word(Form.VLMAX) : length());
                    case "tuple.extract" -> extractField();
                    case "tuple.insert" -> insertField();
                    case "vmclr", "vmset" -> {
                        enter(type(call));
                        length();
                        yield result(allLanes(stem.equals("vmset")));
                    }
                    default -> {
                        Row row = stem.startsWith("v") ? rowFor(stem) : null;
                        yield row != null && !row.isAccess()
                                ? compute(row, stem, masked)
                                : access(stem, masked);
                    }
                };
        if (result != NONE && remaining() != 0) {
            throw malformed();
        }
        return result;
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

    private RivetException malformed() {
        return error(
                call,
                "'" + intrinsic(call) + "' does not take these arguments",
                "declare it as LLVM 22 does");
    }

    private int remaining() {
        return body.operandCount(call) - 1 - taken;
    }

    private int next() {
        if (remaining() == 0) {
            throw malformed();
        }
        return body.operand(call, ++taken);
    }

    private int next(boolean isVector) {
        int argument = next();
        require(unit.holds(type(argument)) == isVector);
        return argument;
    }

    private int length() {
        return toWord(next(false));
    }

    /// The next argument, which must be a constant below `limit`.
    private int number(int limit) {
        int argument = next();
        require(
                body.isInt(argument)
                        && Long.compareUnsigned(body.unsignedValue(argument), limit) < 0);
        return (int) body.unsignedValue(argument);
    }

    private void require(boolean condition) {
        if (!condition) {
            throw malformed();
        }
    }

    /// Works from now on in the one group of `type`.
    private void enter(Type type) {
        if (!type.isVector()
                || !unit.holds(type)
                || !sliceOf(type).isFull()
                || !fitsOneGroup(type, unit.bits(type))) {
            throw unsupported(call);
        }
        state.slice = sliceOf(type);
    }

    /// The one group of a vector, or the registers of a tuple.
    private int group(int value) {
        return join(whole(value).registers);
    }

    private int result(int group) {
        return held(type(call), group);
    }

    private int held(Type type, int group) {
        require(
                unit.holds(type)
                        && Groups.width(type(group))
                                == (type.isVector()
                                        ? sliceOf(type).registers(unit.bits(type))
                                        : Groups.width(type)));
        return hold(type, asWhole(type, fieldsOf(group)));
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
        // The row says how wide each of these is at a given SEW, so this finds the SEW.
        boolean byResult = vs2 == NONE || bits(vs2) == Row.MASK_BITS;
        int sew =
                row.needsOnlyRatio()
                        ? Byte.SIZE
                        : byResult ? bits(call) : bits(vs2) * Long.SIZE / row.vs2Bits(Long.SIZE);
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

    private int policy() {
        int agnostic = number((TAIL_AGNOSTIC | MASK_AGNOSTIC) + 1);
        return ((agnostic & TAIL_AGNOSTIC) == 0 ? Form.TAIL : 0)
                | ((agnostic & MASK_AGNOSTIC) == 0 ? Form.INACTIVE : 0);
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

    /// `vlseg3ff` is `vleff` with three fields, `vluxseg3` is `vluxei`, and so on.
    private int access(String stem, boolean masked) {
        int at = stem.indexOf("seg");
        boolean isSegmented = at > 0 && stem.length() > at + 3;
        int fields = isSegmented ? stem.charAt(at + 3) - '0' : 1;
        boolean isFirst = stem.endsWith("ff");
        String head =
                isSegmented
                        ? stem.substring(0, at) + (stem.charAt(at - 1) == 'x' ? "ei" : "e")
                        : isFirst ? stem.substring(0, stem.length() - 2) : stem;
        boolean isMask = stem.equals("vlm") || stem.equals("vsm");
        Row sample = Row.named(head + (isMask ? "" : isFirst ? "8ff" : "8") + ".v");
        if (sample == null || !sample.isAccess()) {
            return NONE;
        }
        boolean loads = sample.kind != Row.Kind.STORE;
        int data = isMask && loads ? NONE : next(true);
        Type type = type(data == NONE ? call : data);
        int address = next(false);
        boolean hasSecond = sample.insn.syntax().operand(Field.Role.RS2) != null;
        int second = hasSecond ? next(sample.isIndexed()) : NONE;
        int mask = masked ? next(true) : NONE;
        int length = length();
        int kept = masked && loads ? policy() : Form.TAIL;
        int sew =
                isSegmented
                        ? 1 << number(Integer.numberOfTrailingZeros(unit.elen) + 1)
                        : unit.bits(type);
        require(
                isSegmented
                        ? !type.isVector()
                                && type.count() == fields
                                && sew >= Byte.SIZE
                                && type.element().lanes() * Byte.SIZE >= sew
                        : isMask == (sew == Row.MASK_BITS));
        enter(
                isSegmented
                        ? Type.vector(
                                Type.integer(sew), type.element().lanes() * Byte.SIZE / sew, true)
                        : type);
        Row row =
                isMask
                        ? sample
                        : Row.of(
                                Row.access(
                                        head,
                                        sample.isIndexed() ? bits(second) : sew,
                                        isFirst ? "ff" : ""));
        if (!unit.has(row.insn)) {
            throw unsupported(call);
        }
        int value =
                op(row.insn, sew)
                        .fields(fields)
                        .old(data == NONE ? NONE : group(data), loads ? kept : 0)
                        .vs1(address)
                        .vs2(!hasSecond ? NONE : sample.isIndexed() ? group(second) : second)
                        .mask(maskOf(mask))
                        .length(length)
                        .emit();
        if (!isFirst) {
            return loads ? result(value) : body.poison(Type.VOID);
        }
        require(type(call).isStruct() && type(call).count() == 2);
        return struct(
                type(call), held(type, value), pseudo(Pseudo.Kind.LOADED_LENGTH, 0, word, value));
    }
}
