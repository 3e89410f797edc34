package dev.rivet.core.isa;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The extensions rivet knows, each with its version and those it implies.
@SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
public enum Extension {
    // spotless:off
    I("2p1"), E("2p0"),
    ZICSR("2p0"), ZIFENCEI("2p0"), ZICNTR("2p0", ZICSR), ZIHPM("2p0", ZICSR),
    ZIHINTPAUSE("2p0"), ZIHINTNTL, ZICOND, ZIMOP, ZICBOM, ZICBOP, ZICBOZ, ZILSD,
    ZMMUL, M("2p0", ZMMUL),
    ZAAMO, ZALRSC, A("2p1", ZAAMO, ZALRSC), ZABHA(ZAAMO), ZACAS(ZAAMO), ZAWRS,
    F("2p2", ZICSR), D("2p2", F), ZFHMIN(F), ZFH(ZFHMIN), ZFA(F),
    ZFINX(ZICSR), ZDINX(ZFINX), ZHINXMIN(ZFINX), ZHINX(ZHINXMIN),
    ZCA, C("2p0", ZCA), ZCF(ZCA, F), ZCD(ZCA, D), ZCB(ZCA), ZCMOP(ZCA), ZCMP(ZCA),
    ZCMT(ZCA, ZICSR), ZCE(ZCB, ZCMP, ZCMT), ZCLSD(ZCA, ZILSD),
    ZBA, ZBB, ZBC, ZBS, B(ZBA, ZBB, ZBS),
    ZBKB, ZBKC, ZBKX, ZKND, ZKNE, ZKNH, ZKSED, ZKSH, ZKR, ZKT,
    ZKN(ZBKB, ZBKC, ZBKX, ZKND, ZKNE, ZKNH), ZKS(ZBKB, ZBKC, ZBKX, ZKSED, ZKSH), ZK(ZKN, ZKR, ZKT),
    P("0p18"), // a subset of the draft
    ZVL32B, ZVL64B(ZVL32B), ZVL128B(ZVL64B), ZVL256B(ZVL128B), ZVL512B(ZVL256B),
    ZVL1024B(ZVL512B), ZVL2048B(ZVL1024B), ZVL4096B(ZVL2048B), ZVL8192B(ZVL4096B),
    ZVL16384B(ZVL8192B), ZVL32768B(ZVL16384B), ZVL65536B(ZVL32768B),
    ZVE32X(ZICSR, ZVL32B), ZVE32F(ZVE32X, F), ZVE64X(ZVE32X, ZVL64B), ZVE64F(ZVE64X, ZVE32F),
    ZVE64D(ZVE64F, D), V(ZVE64D, ZVL128B),
    ZVFHMIN(ZVE32F), ZVFH(ZVFHMIN, ZFHMIN), ZVKB(ZVE32X), ZVBB(ZVKB),

    // Promises about the machine, which add no instruction.
    ZIC64B, ZICCAMOA, ZICCAMOC, ZICCIF, ZICCLSM, ZICCRSE, ZA64RS, ZA128RS, ZAMA16B, ZVKT,
    ZTSO, SUPM;
    // spotless:on

    private static final Map<String, Extension> BY_ID = byId();

    private final String id;
    private final String version;
    private final List<Extension> implied;

    Extension(Extension... implied) {
        this("1p0", implied);
    }

    Extension(String version, Extension... implied) {
        this.id = name().toLowerCase(Locale.ROOT);
        this.version = version;
        this.implied = List.of(implied);
    }

    /// The extension that an LLVM feature such as `+zba` or `-experimental-p` names.
    public static @Nullable Extension ofFeature(String feature) {
        return feature.isEmpty() ? null : named(feature.substring(1).replace("experimental-", ""));
    }

    private static Map<String, Extension> byId() {
        var map = new HashMap<String, Extension>(256);
        for (Extension extension : values()) {
            map.put(extension.id, extension);
        }
        return map;
    }

    /// The extension with this lower-case name.
    public static @Nullable Extension named(String id) {
        return BY_ID.get(id);
    }

    /// The extension in text such as `zba` or `zba1p0`.
    public static @Nullable Extension withOptionalVersion(String text) {
        return named(text.substring(0, IsaParser.versionStart(text)));
    }

    /// As an ISA string spells it: `zba`.
    public String id() {
        return id;
    }

    /// As the manuals spell it: `Zba`.
    public String title() {
        return name().charAt(0) + id.substring(1);
    }

    /// As an ISA string spells it: `2p1`.
    public String version() {
        return version;
    }

    /// The extensions that this one implies directly. They are all declared before it.
    public List<Extension> implied() {
        return implied;
    }
}
