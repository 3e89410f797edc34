package dev.rivet.core.isa;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// An XLEN and a set of extensions, closed under implication and free of conflicts.
public final class Isa {
    private static final Extension[] EXTENSIONS = Extension.values();
    private static final Requirement[] REQUIREMENTS = Requirement.values();

    /// Pairs that claim the same encodings or registers.
    private static final Extension[][] CONFLICTS = {
        {Extension.F, Extension.ZFINX},
        {Extension.ZCD, Extension.ZCMP},
        {Extension.ZCD, Extension.ZCMT},
        {Extension.ZCF, Extension.ZCLSD},
    };

    /// The target when nothing names another.
    public static final Isa RV64GC = parse("rv64gc");

    private final int xlen;
    private final EnumSet<Extension> extensions;
    private final Map<String, String> unknown;
    private final boolean[] met = new boolean[REQUIREMENTS.length];

    /// @param unknown the versions, by name, of extensions that rivet only passes along
    Isa(int xlen, EnumSet<Extension> given, Map<String, String> unknown) {
        this.xlen = xlen;
        this.extensions = closure(xlen, given);
        this.unknown = Map.copyOf(unknown);
        rejectConflicts();
        for (Requirement requirement : REQUIREMENTS) {
            met[requirement.ordinal()] = requirement.isMetBy(this);
        }
    }

    /// Reads an `-march` value: `rv32imac_zba`, `rv64gcv`, `rva23u64`, `rva22u64_v`.
    ///
    /// @throws RivetException if it is malformed, or names unknown or conflicting extensions
    public static Isa parse(String text) {
        return new IsaParser(text, IsaParser.Kept.NONE).parse();
    }

    /// As [#parse], but like GNU as this keeps any vendor's extension that comes with a version.
    public static Isa parseWithVendors(String text) {
        return new IsaParser(text, IsaParser.Kept.VERSIONED_VENDORS).parse();
    }

    /// Reads an ISA string that another tool wrote. Unknown extensions are kept, and mean nothing.
    public static Isa parseLenient(String text) {
        return new IsaParser(text, IsaParser.Kept.ALL).parse();
    }

    /// Reads an LLVM feature string such as `+m,+zba,-v,+relax`. Features that are not known
    /// extensions are ignored.
    public static Isa fromFeatures(int xlen, String features) {
        var given = EnumSet.of(Extension.I);
        for (String feature : features.split(",", -1)) {
            Extension extension = Extension.ofFeature(feature);
            if (extension != null && feature.charAt(0) == '+') {
                given.add(extension);
            } else if (extension != null && extension != Extension.I) {
                given.remove(extension);
            } else if (feature.startsWith("+rv")) {
                given.addAll(IsaParser.profileExtensions(feature.substring(1)));
            }
        }
        if (given.contains(Extension.E)) {
            given.remove(Extension.I);
        }
        return new Isa(xlen, given, Map.of());
    }

    /// 32 or 64.
    public int xlen() {
        return xlen;
    }

    public boolean is64() {
        return xlen == 64;
    }

    public boolean has(Extension extension) {
        return extensions.contains(extension);
    }

    public boolean meets(Requirement requirement) {
        return met[requirement.ordinal()];
    }

    public Set<Extension> extensions() {
        return Collections.unmodifiableSet(extensions);
    }

    /// The number of integer registers: 16 or 32.
    public int registerCount() {
        return has(Extension.E) ? 16 : 32;
    }

    /// The width of the floating-point registers, or 0 without them.
    public int flen() {
        return has(Extension.D) ? 64 : has(Extension.F) ? 32 : 0;
    }

    /// The widest vector element, or 0 without vectors.
    public int elen() {
        return has(Extension.ZVE64X) ? 64 : has(Extension.ZVE32X) ? 32 : 0;
    }

    /// The least VLEN that the Zvl extensions allow, or 0 without them.
    public int minVlen() {
        int first = Extension.ZVL32B.ordinal();
        int vlen = 0;
        for (int i = first; i <= Extension.ZVL65536B.ordinal() && has(EXTENSIONS[i]); i++) {
            vlen = 32 << (i - first);
        }
        return vlen;
    }

    /// This ISA with more extensions, and those they imply.
    public Isa with(Extension... added) {
        EnumSet<Extension> all = extensions.clone();
        all.addAll(List.of(added));
        if (all.contains(Extension.ZCMP)
                || all.contains(Extension.ZCMT)
                || all.contains(Extension.ZCLSD)) {
            all.remove(Extension.C); // It may be only a name for Zca here, and must not bring Zcd.
        }
        return new Isa(xlen, all, unknown);
    }

    /// This ISA without an extension and all that need it. Removing C removes every 16-bit form.
    public Isa without(Extension removed) {
        var gone = EnumSet.of(removed == Extension.C ? Extension.ZCA : removed);
        if (removed == Extension.A || removed == Extension.B) {
            gone.addAll(removed.implied());
        }
        for (Extension extension : EXTENSIONS) {
            if (!Collections.disjoint(extension.implied(), gone)) {
                gone.add(extension);
            }
        }
        if (removed == Extension.ZCD || removed == Extension.ZCF) {
            gone.add(Extension.C);
        }
        EnumSet<Extension> kept = extensions.clone();
        kept.removeAll(gone);
        return new Isa(xlen, kept, unknown);
    }

    /// The extensions of both, as when objects are linked. I prevails over E.
    ///
    /// @throws RivetException if their XLENs differ or their extensions conflict
    public Isa union(Isa other) {
        if (xlen != other.xlen) {
            throw new RivetException(Location.NONE, "cannot combine RV32 and RV64 code");
        }
        EnumSet<Extension> all = extensions.clone();
        all.addAll(other.extensions);
        all.remove(Extension.C); // The closure restores it if all its parts are there.
        if (all.contains(Extension.I)) {
            all.remove(Extension.E);
        }
        var names = new TreeMap<>(other.unknown);
        names.putAll(unknown);
        return new Isa(xlen, all, names);
    }

    private static EnumSet<Extension> closure(int xlen, EnumSet<Extension> given) {
        EnumSet<Extension> all = given.clone();
        for (int i = EXTENSIONS.length - 1; i >= 0; i--) {
            if (all.contains(EXTENSIONS[i])) {
                all.addAll(EXTENSIONS[i].implied());
            }
        }
        boolean singles = xlen == 32 && all.contains(Extension.F);
        boolean doubles = all.contains(Extension.D);
        if (singles && (all.contains(Extension.C) || all.contains(Extension.ZCE))) {
            all.add(Extension.ZCF);
        }
        if (doubles && all.contains(Extension.C)) {
            all.add(Extension.ZCD);
        }
        // These names are no more than the sum of their parts.
        boolean hasSingles = !singles || all.contains(Extension.ZCF);
        addIfComplete(all, Extension.A, true);
        addIfComplete(all, Extension.B, true);
        addIfComplete(all, Extension.C, hasSingles && (!doubles || all.contains(Extension.ZCD)));
        addIfComplete(all, Extension.ZCE, hasSingles);
        return all;
    }

    private static void addIfComplete(Set<Extension> all, Extension sum, boolean condition) {
        if (condition && all.containsAll(sum.implied())) {
            all.add(sum);
        }
    }

    private void rejectConflicts() {
        for (Extension[] pair : CONFLICTS) {
            if (has(pair[0]) && has(pair[1])) {
                throw new RivetException(
                        Location.NONE,
                        "extensions '" + pair[0].id() + "' and '" + pair[1].id() + "' conflict",
                        pair[0] == Extension.F
                                ? ""
                                : "'c' brings '" + pair[0].id() + "'; use 'zca'");
            }
        }
        if (is64() && (has(Extension.ZCF) || has(Extension.ZILSD))) {
            String id = has(Extension.ZCF) ? "zcf" : "zilsd";
            throw new RivetException(Location.NONE, "extension '" + id + "' is only for RV32");
        }
    }

    /// The full form that `.riscv.attributes` holds: `rv32i2p1_m2p0_zmmul1p0`.
    public String toAttribute() {
        var out = new StringBuilder("rv").append(xlen);
        String separator = "";
        for (Map.Entry<String, String> entry : inCanonicalOrder().entrySet()) {
            out.append(separator).append(entry.getKey()).append(entry.getValue());
            separator = "_";
        }
        return out.toString();
    }

    /// A short `-march` value for this ISA, without versions or implied names: `rv32imac_zba`.
    @Override
    public String toString() {
        var implied = EnumSet.noneOf(Extension.class);
        for (Extension extension : extensions) {
            implied.addAll(extension.implied());
        }
        if (has(Extension.C)) {
            implied.addAll(List.of(Extension.ZCD, Extension.ZCF));
        }
        var out = new StringBuilder("rv").append(xlen);
        for (String id : inCanonicalOrder().keySet()) {
            Extension extension = Extension.named(id);
            if (id.length() == 1) {
                out.append(id);
            } else if (extension == null || !implied.contains(extension)) {
                out.append('_').append(id);
            }
        }
        return out.toString();
    }

    private Map<String, String> inCanonicalOrder() {
        var versions = new TreeMap<String, String>(IsaParser::compareNames);
        versions.putAll(unknown);
        for (Extension extension : extensions) {
            versions.put(extension.id(), extension.version());
        }
        return versions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Isa isa
                && xlen == isa.xlen
                && extensions.equals(isa.extensions)
                && unknown.equals(isa.unknown);
    }

    @Override
    public int hashCode() {
        int hash = xlen;
        for (Extension extension : extensions) {
            hash = 31 * hash + extension.ordinal();
        }
        return hash;
    }
}
