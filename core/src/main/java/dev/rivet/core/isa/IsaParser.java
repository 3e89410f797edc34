package dev.rivet.core.isa;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Reads ISA strings and profile names ("ISA Extension Naming Conventions" in the ISA manual).
final class IsaParser {
    private static final String LETTER_ORDER = "iemafdqlcbkjtpvnh";
    private static final String LONG_NAME_PREFIXES = "zsx";
    private static final int PROFILE_NAME_LENGTH = "rva23u64".length();

    private static final String RVA20 = "rv64imafdc_ziccamoa_ziccif_zicclsm_ziccrse_zicntr_za128rs";
    private static final String SINCE_RVA22 =
            "rv64imafdcb_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zicntr"
                    + "_zihintpause_zihpm_za64rs_zkt";
    private static final String RVB23 = SINCE_RVA22 + "_zicond_zihintntl_zimop_zawrs_zfa_zcb_zcmop";

    /// Which extensions that rivet does not know are kept, rather than refused.
    enum Kept {
        NONE,
        VERSIONED_VENDORS,
        ALL
    }

    private final String text;
    private final Kept kept;
    private final EnumSet<Extension> extensions = EnumSet.noneOf(Extension.class);
    private final Map<String, String> unknown = new HashMap<>();

    IsaParser(String text, Kept kept) {
        this.text = text;
        this.kept = kept;
    }

    private static @Nullable String profile(String name) {
        return switch (name) {
            case "rvi20u32" -> "rv32i";
            case "rvi20u64" -> "rv64i";
            case "rva20u64" -> RVA20;
            case "rva22u64" -> SINCE_RVA22 + "_zfhmin";
            case "rvb23u64" -> RVB23;
            case "rva23u64" -> RVB23 + "_v_zfhmin_zvbb_zvfhmin_zvkt_supm";
            // What the supervisor profiles add for unprivileged code.
            case "rva20s64", "rva22s64", "rva23s64", "rvb23s64" ->
                    profile(name.replace('s', 'u')) + "_zifencei";
            default -> null;
        };
    }

    /// The extensions of a profile, or none if `name` is not one.
    static Set<Extension> profileExtensions(String name) {
        return profile(name) == null ? Set.of() : Isa.parse(name).extensions();
    }

    /// Single letters come first, then Z names by their second letter, then S and X names.
    static int compareNames(String a, String b) {
        int order = Integer.compare(rank(a), rank(b));
        return order != 0 ? order : a.compareTo(b);
    }

    private static int rank(String name) {
        int group = name.length() == 1 ? 0 : 1 + LONG_NAME_PREFIXES.indexOf(name.charAt(0));
        if (group > 1) {
            return group << 8;
        }
        char letter = name.charAt(group);
        int position = LETTER_ORDER.indexOf(letter);
        return (group << 8) + (position < 0 ? letter : position);
    }

    Isa parse() {
        String rest = text.toLowerCase(Locale.ROOT);
        int head = Math.min(rest.length(), PROFILE_NAME_LENGTH);
        String profile = profile(rest.substring(0, head));
        if (profile != null) {
            rest = profile + "_" + rest.substring(head);
        }
        boolean hasXlen = rest.startsWith("rv32") || rest.startsWith("rv64");
        if (!hasXlen || rest.length() == 4 || "ieg".indexOf(rest.charAt(4)) < 0) {
            throw error("it must start with rv32 or rv64 and then i, e or g, or name a profile");
        }
        for (String part : rest.substring(4).split("_", -1)) {
            parsePart(part);
        }
        if (extensions.contains(Extension.I) && extensions.contains(Extension.E)) {
            throw error("the base is either 'i' or 'e'");
        }
        var isa = new Isa(rest.startsWith("rv32") ? 32 : 64, extensions, unknown);
        if (kept != Kept.ALL && isa.has(Extension.ZVL32B) && !isa.has(Extension.ZVE32X)) {
            throw error("a vector length needs 'v' or a 'zve' extension");
        }
        return isa;
    }

    /// Letters with optional versions, then at most one long name.
    private void parsePart(String part) {
        int at = 0;
        while (at < part.length() && LONG_NAME_PREFIXES.indexOf(part.charAt(at)) < 0) {
            int end = skipDigits(part, at + 1);
            if (end > at + 1 && part.startsWith("p", end) && skipDigits(part, end + 1) > end + 1) {
                end = skipDigits(part, end + 1);
            }
            add(part.substring(at, at + 1), part.substring(at + 1, end));
            at = end;
        }
        if (at < part.length()) {
            int version = versionStart(part);
            add(part.substring(at, version), part.substring(version));
        }
    }

    /// Where the version of a long name such as `zvl128b1p0` starts.
    static int versionStart(String name) {
        int at = skipDigitsBack(name, name.length());
        if (at < name.length() && at > 1 && name.charAt(at - 1) == 'p') {
            int major = skipDigitsBack(name, at - 1);
            return major < at - 1 ? major : at;
        }
        return at;
    }

    private void add(String name, String version) {
        Extension extension = Extension.named(name);
        if (name.equals("g")) {
            parsePart("imafd");
        } else if (extension != null) {
            extensions.add(extension);
        } else if (name.charAt(0) < 'a' || name.charAt(0) > 'z') {
            throw error("unexpected '" + name + "'");
        } else if (kept == Kept.ALL
                || (kept == Kept.VERSIONED_VENDORS && isVendors(name) && !version.isEmpty())) {
            unknown.put(
                    name,
                    version.isEmpty() ? "1p0" : version.contains("p") ? version : version + "p0");
        } else {
            throw error("extension '" + name + "' is unknown or not supported");
        }
        // Until version 2.1, the base held these two.
        if (name.equals("g") || (extension == Extension.I && version.equals("2p0"))) {
            extensions.add(Extension.ZICSR);
            extensions.add(Extension.ZIFENCEI);
        }
    }

    /// A name that ended like a version would make the version that follows it ambiguous.
    private static boolean isVendors(String name) {
        return name.matches("x[a-z0-9]+") && !name.matches(".*\\dp");
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int skipDigitsBack(String text, int from) {
        int at = from;
        while (at > 0 && Character.isDigit(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private RivetException error(String reason) {
        return new RivetException(
                Location.NONE,
                "invalid ISA string '" + text + "': " + reason,
                "examples are rv64gc, rv32imac_zba_zbb and rva23u64");
    }
}
