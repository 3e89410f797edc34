package dev.rivet.ir;

import java.util.Locale;

/// The attributes that rivet looks at; a keyword is its constant's name in lower case. Other
/// attributes are kept as [#OTHER], to be printed again.
public enum Attribute {
    // Of parameters and results.
    ALIGN,
    BYREF,
    BYVAL,
    CAPTURES,
    DEREFERENCEABLE,
    ELEMENTTYPE,
    INALLOCA,
    INREG,
    NEST,
    NOALIAS,
    NOCAPTURE,
    NONNULL,
    NOUNDEF,
    PREALLOCATED,
    RANGE,
    RETURNED,
    SIGNEXT,
    SRET,
    SWIFTERROR,
    ZEROEXT,
    /// After legalisation: the low half of a scalar of twice XLEN bits; the high half follows.
    PAIR,

    // Of functions and calls.
    ALIGNSTACK,
    ALLOCSIZE,
    ALWAYSINLINE,
    COLD,
    HOT,
    INLINEHINT,
    MEMORY,
    MINSIZE,
    MUSTPROGRESS,
    NAKED,
    NOBUILTIN,
    NODUPLICATE,
    NOFREE,
    NOIMPLICITFLOAT,
    NOINLINE,
    NOMERGE,
    NONLAZYBIND,
    NORECURSE,
    NORETURN,
    NOUNWIND,
    NULL_POINTER_IS_VALID,
    OPTNONE,
    OPTSIZE,
    READNONE,
    READONLY,
    RETURNS_TWICE,
    SAFESTACK,
    SHADOWCALLSTACK,
    SSP,
    SSPREQ,
    SSPSTRONG,
    STRICTFP,
    UWTABLE,
    VSCALE_RANGE,
    WILLRETURN,
    WRITEONLY,

    /// Any other keyword.
    OTHER,
    /// `"key"` or `"key"="value"`.
    STRING;

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
