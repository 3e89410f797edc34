package dev.rivet.compiler.vector;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What code generation must know of a vector row of the instruction table. All of it follows from
/// the mnemonic, by the naming rules of RVV 1.0, sections 7 and 10.
public final class Row {
    /// How an instruction's lanes relate.
    public enum Kind {
        /// Each lane of the result comes from the same lane of the sources.
        LANEWISE,
        LOAD,
        /// A fault-only-first load, which may shorten `vl`.
        FIRST_LOAD,
        STORE,
        /// `vslideup` and `vslide1up`.
        SLIDE_UP,
        /// `vslidedown` and `vrgather`, which read `vs2` beyond `vl`.
        PERMUTE,
        /// A lane depends on the active lanes before it.
        SCAN,
        /// What goes in a lane depends on `vl`: `vcompress` and `vslide1down`.
        PACK,
        REDUCTION,
        /// `vcpop.m` and `vfirst.m`.
        COUNT,
        TO_SCALAR,
        FROM_SCALAR,
        CONFIGURE
    }

    /// The register that says how an instruction rounds.
    public enum Rounds {
        NEVER,
        BY_VXRM,
        BY_FRM
    }

    /// The element width of a mask.
    public static final int MASK_BITS = 1;

    private static final Map<String, Row> BY_NAME = new HashMap<>(1024);
    private static final Map<Insn, Row> BY_INSN = new EnumMap<>(Insn.class);

    static {
        for (Insn insn : Insn.ALL) {
            if (insn.mnemonicPattern().startsWith("v")) {
                var row = new Row(insn);
                BY_NAME.put(row.name, row);
                BY_INSN.put(insn, row);
            }
        }
    }

    public final Insn insn;
    public final Kind kind;

    /// The mnemonic without its count of segments: `stem.suffix`.
    private final String name;

    private final String stem;
    private final String suffix;

    private Row(Insn insn) {
        this.insn = insn;
        name = insn.mnemonicPattern().replace("{seg}", "");
        int dot = name.indexOf('.');
        stem = dot < 0 ? name : name.substring(0, dot);
        suffix = name.substring(name.lastIndexOf('.') + 1);
        kind = findKind();
    }

    public static Row of(Insn insn) {
        return Objects.requireNonNull(BY_INSN.get(insn));
    }

    /// The row with this mnemonic, such as `vle32.v`.
    public static @Nullable Row named(String name) {
        return BY_NAME.get(name);
    }

    /// The load or store `stem` at an element width: `vle` and 32 give `vle32.v`.
    public static Insn access(String stem, int bits, String after) {
        return Objects.requireNonNull(named(stem + bits + after + ".v")).insn;
    }

    private Kind findKind() {
        String pattern = insn.mnemonicPattern();
        if (pattern.contains("{seg}") || pattern.contains("{nreg}") || isOneOf("vlm", "vsm")) {
            return stem.endsWith("ff")
                    ? Kind.FIRST_LOAD
                    : stem.startsWith("vl") ? Kind.LOAD : Kind.STORE;
        } else if (stem.endsWith("mv") && name.contains(".s")) {
            return suffix.equals("s") ? Kind.TO_SCALAR : Kind.FROM_SCALAR;
        }
        return switch (stem) {
            case "vsetvli", "vsetivli", "vsetvl" -> Kind.CONFIGURE;
            case "vslideup", "vslide1up", "vfslide1up" -> Kind.SLIDE_UP;
            case "vslidedown", "vrgather", "vrgatherei16" -> Kind.PERMUTE;
            case "viota", "vmsbf", "vmsif", "vmsof" -> Kind.SCAN;
            case "vcompress", "vslide1down", "vfslide1down" -> Kind.PACK;
            case "vcpop", "vfirst" -> suffix.equals("m") ? Kind.COUNT : Kind.LANEWISE;
            default -> suffix.equals("vs") ? Kind.REDUCTION : Kind.LANEWISE;
        };
    }

    private boolean isOneOf(String... stems) {
        return Arrays.asList(stems).contains(stem);
    }

    public boolean isAccess() {
        return kind == Kind.LOAD || kind == Kind.FIRST_LOAD || kind == Kind.STORE;
    }

    public boolean isIndexed() {
        return isAccess() && stem.contains("xei");
    }

    public boolean isFloat() {
        return (stem.startsWith("vf") && !stem.equals("vfirst")) || stem.startsWith("vmf");
    }

    /// Whether the destination is also a source, as in a multiply-add.
    public boolean accumulates() {
        return insn.syntax().operand(Field.Role.RD) == Field.VACC;
    }

    /// Whether v0 may mask it.
    public boolean isMaskable() {
        return insn.syntax().operand(Field.Role.MASK) == Field.VM;
    }

    /// Whether v0 is its carry or its choice.
    public boolean readsV0() {
        return insn.syntax().operand(Field.Role.MASK) == Field.V0;
    }

    public boolean givesScalar() {
        return kind == Kind.COUNT || kind == Kind.TO_SCALAR || kind == Kind.CONFIGURE;
    }

    public boolean givesMask() {
        return suffix.equals("mm")
                || stem.startsWith("vms")
                || stem.startsWith("vmf")
                || isOneOf("vlm", "vsm", "vmadc");
    }

    /// Whether only SEW / LMUL matters to it, as its element width is in its name or is one bit.
    public boolean needsOnlyRatio() {
        return isAccess()
                ? !isIndexed()
                : suffix.equals("mm") || (suffix.equals("m") && !stem.equals("viota"));
    }

    public boolean widens() {
        return stem.startsWith("vw") || stem.startsWith("vfw");
    }

    /// The element width of the result, or of what is stored.
    public int resultBits(int sew) {
        return givesMask() ? MASK_BITS : widens() ? 2 * sew : sew;
    }

    public int vs2Bits(int sew) {
        if (isIndexed()) {
            return Integer.parseInt(stem.substring(stem.indexOf("xei") + "xei".length()));
        } else if (stem.endsWith("ext")) {
            return sew / Integer.parseInt(suffix.substring("vf".length()));
        }
        return suffix.startsWith("m") ? MASK_BITS : suffix.startsWith("w") ? 2 * sew : sew;
    }

    public int vs1Bits(int sew) {
        if (suffix.equals("mm") || stem.equals("vcompress")) {
            return MASK_BITS;
        }
        return stem.endsWith("ei16") ? Short.SIZE : kind == Kind.REDUCTION ? resultBits(sew) : sew;
    }

    /// Whether the result may share no register with a source, whatever their element widths.
    public boolean forbidsOverlap() {
        return kind == Kind.SLIDE_UP
                || kind == Kind.SCAN
                || isOneOf("vrgather", "vrgatherei16", "vcompress");
    }

    /// Whether its scalar is an element, of which only the low SEW bits count.
    public boolean takesElement() {
        return !isAccess() && kind != Kind.PERMUTE && !stem.equals("vslideup");
    }

    public Rounds rounds() {
        if (isOneOf(
                "vaadd", "vaaddu", "vasub", "vasubu", "vsmul", "vssrl", "vssra", "vnclip",
                "vnclipu")) {
            return Rounds.BY_VXRM;
        }
        boolean exact =
                !stem.startsWith("vf")
                        || stem.startsWith("vfsgnj")
                        || stem.startsWith("vfslide")
                        || stem.endsWith("min")
                        || stem.endsWith("max")
                        || isOneOf("vfirst", "vfmv", "vfmerge", "vfclass", "vfrsqrt7")
                        || name.contains(".rtz.")
                        || name.contains(".rod.")
                        || name.startsWith("vfwcvt.f.");
        return exact ? Rounds.NEVER : Rounds.BY_FRM;
    }

    /// The same operation with a scalar in place of `vs1`; itself if it has no `vs1`.
    public Row withScalar(boolean real) {
        return Objects.requireNonNull(findScalarForm(real));
    }

    public boolean hasScalarForm(boolean real) {
        Row row = findScalarForm(real);
        return row != null
                && row.insn.syntax().operand(Field.Role.RS1) == (real ? Field.FS1 : Field.RS1);
    }

    private @Nullable Row findScalarForm(boolean real) {
        if (insn.syntax().operand(Field.Role.RS1) != Field.VS1) {
            return this;
        }
        String renamed = withSource(real ? 'f' : 'x');
        return named(real && !isFloat() ? "vf" + renamed.substring(1) : renamed);
    }

    /// The same operation with an immediate in place of `rs1`, if there is one.
    public @Nullable Row withImmediate() {
        return isAccess() || kind == Kind.FROM_SCALAR ? null : named(withSource('i'));
    }

    private String withSource(char letter) {
        int at = name.length() - suffix.length() + Math.min(1, suffix.length() - 1);
        return name.substring(0, at) + letter + name.substring(at + 1);
    }

    /// The multiply-add that overwrites a factor where this one overwrites the addend, or the other
    /// way round.
    public @Nullable Row withOtherTarget() {
        String head = stem.substring(0, stem.length() - 3);
        String tail =
                switch (stem.substring(head.length())) {
                    case "acc" -> "add";
                    case "add" -> "acc";
                    case "sac" -> "sub";
                    default -> "sac";
                };
        return widens() ? null : named(head + tail + "." + suffix);
    }

    /// For a multiply-add, whether the destination holds the addend.
    public boolean overwritesAddend() {
        return !stem.endsWith("add") && !stem.endsWith("sub");
    }
}
