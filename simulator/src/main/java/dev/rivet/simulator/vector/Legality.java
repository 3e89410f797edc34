package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Signature.ACCUMULATES;
import static dev.rivet.simulator.vector.Signature.DISJOINT;
import static dev.rivet.simulator.vector.Signature.HIGH_PRODUCT;
import static dev.rivet.simulator.vector.Signature.IGNORES_VTYPE;
import static dev.rivet.simulator.vector.Signature.STORES;
import static dev.rivet.simulator.vector.Signature.V0_IS_DATA;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.MissingExtensions;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorType;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.Mnemonic.Source;
import dev.rivet.simulator.vector.Role.Extent;
import java.util.ArrayList;
import java.util.List;

/// Decides whether one instruction is legal under one `vtype`, by the rules of the V extension's
/// sections "Vector Operands" and "Vector Masking". Every reserved case traps, with its rule.
final class Legality {
    private static final int LARGEST_GROUP = 8;
    private static final int LARGEST_EMUL_LOG2 = 3;

    private final Signature signature;
    private final Isa isa;
    private final VectorType type;

    private Legality(Signature signature, Isa isa, VectorType type) {
        this.signature = signature;
        this.isa = isa;
        this.type = type;
    }

    /// @throws Trap if the instruction is illegal
    static Operands resolve(Operation operation, Source source, Op op, Isa isa, long vtype) {
        Signature signature = operation.signature;
        VectorType type = VectorType.decode(signature.has(IGNORES_VTYPE) ? 0 : vtype, isa);
        if (type == null) {
            throw new Trap(
                    Cause.ILLEGAL_INSTRUCTION,
                    0,
                    "vtype is illegal (vill is set)",
                    "a vsetvli must come first, with a SEW of at most LMUL * ELEN; one with rd and"
                            + " rs1 both zero must not change VLMAX");
        }
        return new Legality(signature, isa, type).operands(op, source);
    }

    private Operands operands(Op op, Source source) {
        checkElements(signature.vd());
        checkElements(signature.vs2());
        checkElements(signature.vs1());
        if (signature.has(HIGH_PRODUCT) && type.sew() == Long.SIZE) {
            require(Extension.V, "the upper half of a 64-bit product");
        }
        boolean readsV0 = op.instruction.masked();
        RegisterGroup vd =
                group(signature.vd(), signature.has(STORES) ? op.rs3 : op.rd, signature.count());
        RegisterGroup vs2 = group(signature.vs2(), op.rs2, 1);
        RegisterGroup vs1 = group(source == Source.VECTOR ? signature.vs1() : Role.NONE, op.rs1, 1);
        boolean writesVd = vd.exists() && !signature.has(STORES);
        boolean mixedOverlap = false;
        if (writesVd && signature.vd().extent() != Extent.ELEMENT) {
            checkOverlap(vd, vs2);
            checkOverlap(vd, vs1);
            checkMaskOverlap(vd, readsV0);
            mixedOverlap = overlapsAtOtherWidth(vd, vs2) || overlapsAtOtherWidth(vd, vs1);
        }
        var sources = new ArrayList<>(List.of(vs2, vs1));
        sources.add(signature.has(STORES | ACCUMULATES) ? vd : RegisterGroup.NONE);
        sources.add(readsV0 ? RegisterGroup.V0 : RegisterGroup.NONE);
        checkOneWidthPerRegister(sources);
        boolean isMask = signature.vd().extent() == Extent.ONE_REGISTER;
        return new Operands(
                type,
                vd,
                vs2,
                vs1,
                writesVd,
                readsV0 && !signature.has(V0_IS_DATA),
                type.tailAgnostic() || isMask || mixedOverlap,
                type.maskAgnostic() || mixedOverlap);
    }

    private void checkElements(Role role) {
        if (role.extent() == Extent.NONE || role.fixedWidth() == 1) {
            return;
        }
        int eew = role.width(type.sew());
        if (eew < Byte.SIZE) {
            throw illegal("its source elements would be narrower than 8 bits");
        }
        if (eew > isa.elen()) {
            throw illegal("%d-bit elements are wider than ELEN, %d", eew, isa.elen());
        }
        if (role.isFloat()) {
            checkFloat(role.domain(), eew);
        }
    }

    private void checkFloat(Role.Domain domain, int eew) {
        Extension needed =
                switch (eew) {
                    case 16 -> domain == Role.Domain.FLOAT ? Extension.ZVFH : Extension.ZVFHMIN;
                    case 32 -> Extension.ZVE32F;
                    case 64 -> Extension.ZVE64D;
                    default -> throw illegal("there are no %d-bit floating-point elements", eew);
                };
        require(needed, "a " + eew + "-bit floating-point element");
    }

    private void require(Extension extension, String subject) {
        if (!isa.has(extension)) {
            throw MissingExtensions.trap(isa, subject, List.of(extension));
        }
    }

    private RegisterGroup group(Role role, int first, int count) {
        int eew = role.width(type.sew());
        boolean signed = role.domain() == Role.Domain.SIGNED;
        int emulLog2 = type.emulLog2(eew);
        return switch (role.extent()) {
            case NONE -> RegisterGroup.NONE;
            case ONE_REGISTER, ELEMENT -> new RegisterGroup(first, 1, 1, eew, signed, false);
            case WHOLE_REGISTERS ->
                    placed(new RegisterGroup(first, signature.count(), 1, eew, signed, false));
            case GROUP -> {
                // SEW is at most LMUL * ELEN, so no EMUL can fall below 1/8.
                if (emulLog2 > LARGEST_EMUL_LOG2) {
                    throw illegal(
                            "%d-bit elements would need a group of %d registers, and EMUL may be at most 8",
                            eew, 1 << emulLog2);
                }
                int registers = 1 << Math.max(0, emulLog2);
                yield placed(new RegisterGroup(first, registers, count, eew, signed, emulLog2 < 0));
            }
        };
    }

    private RegisterGroup placed(RegisterGroup group) {
        int size = group.registers();
        if (group.first() % size != 0) {
            throw illegal(
                    "v%d begins a group of %d registers, so its number must be a multiple of %<d",
                    group.first(), size);
        }
        if (size * group.fields() > LARGEST_GROUP) {
            throw illegal(
                    "%d fields of %d registers are too many: EMUL * NFIELDS may be at most 8",
                    group.fields(), size);
        }
        if (group.end() > Hart.REGISTERS) {
            throw illegal("the fields %s run past v31", group);
        }
        return group;
    }

    private void checkOverlap(RegisterGroup vd, RegisterGroup source) {
        if (!vd.overlaps(source)) {
            return;
        }
        String rule;
        if (signature.has(DISJOINT) || vd.fields() > 1) {
            rule = ", which this instruction never allows";
        } else if (vd.eew() < source.eew() && vd.first() != source.first()) {
            rule = "; a narrower result may overlap only its lowest-numbered part";
        } else if (vd.eew() > source.eew() && source.fractional()) {
            rule = "; a wider result may not overlap a source of fractional EMUL";
        } else if (vd.eew() > source.eew() && vd.end() != source.end()) {
            rule = "; a wider result may overlap only in its highest-numbered part";
        } else {
            return;
        }
        throw illegal("the destination %s overlaps the source %s%s", vd, source, rule);
    }

    private void checkMaskOverlap(RegisterGroup vd, boolean readsV0) {
        if (readsV0 && vd.first() == 0 && (vd.eew() != 1 || signature.has(DISJOINT))) {
            throw illegal("the destination %s overlaps the mask v0", vd);
        }
    }

    private void checkOneWidthPerRegister(List<RegisterGroup> sources) {
        for (RegisterGroup one : sources) {
            for (RegisterGroup other : sources) {
                if (overlapsAtOtherWidth(one, other)) {
                    throw illegal(
                            "v%d is read both as %s and as %s; a register may be a source at only one element width",
                            Math.max(one.first(), other.first()), describe(one), describe(other));
                }
            }
        }
    }

    private static String describe(RegisterGroup group) {
        return group.eew() == 1 ? "a mask" : group.eew() + "-bit elements";
    }

    private static boolean overlapsAtOtherWidth(RegisterGroup one, RegisterGroup other) {
        return one.overlaps(other) && one.eew() != other.eew();
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    private Trap illegal(String format, Object... arguments) {
        String rule = format.formatted(arguments);
        return Trap.illegal(signature.has(IGNORES_VTYPE) ? rule : "under " + type + ", " + rule);
    }
}
