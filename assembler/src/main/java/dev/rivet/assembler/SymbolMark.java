package dev.rivet.assembler;

/// What a directive can say of a symbol.
public enum SymbolMark {
    GLOBAL(".globl", ""),
    WEAK(".weak", ""),
    LOCAL(".local", ""),
    HIDDEN(".hidden", ""),
    PROTECTED(".protected", ""),
    INTERNAL(".internal", ""),
    VARIANT_CC(".variant_cc", ""),
    NO_TYPE(".type", "notype"),
    FUNCTION(".type", "function"),
    OBJECT(".type", "object"),
    TLS_OBJECT(".type", "tls_object"),
    IFUNC(".type", "gnu_indirect_function"),
    UNIQUE(".type", "gnu_unique_object");

    private final String directive;
    private final String type;

    SymbolMark(String directive, String type) {
        this.directive = directive;
        this.type = type;
    }

    public String directive() {
        return directive;
    }

    /// The second operand of `.type`, or empty.
    public String type() {
        return type;
    }
}
