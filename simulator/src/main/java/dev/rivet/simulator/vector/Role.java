package dev.rivet.simulator.vector;

/// What one operand of an instruction holds, before `vtype` is known.
///
/// @param scale the element width is SEW times 2 to this power, unless `fixedWidth` gives it
/// @param fixedWidth the element width in bits that the instruction itself names, or 0
record Role(Extent extent, Domain domain, int scale, int fixedWidth) {
    static final Role NONE = new Role(Extent.NONE, Domain.UNSIGNED, 0, 0);
    static final Role MASK = new Role(Extent.ONE_REGISTER, Domain.UNSIGNED, 0, 1);
    static final Role SIGNED = new Role(Extent.GROUP, Domain.SIGNED, 0, 0);
    static final Role UNSIGNED = new Role(Extent.GROUP, Domain.UNSIGNED, 0, 0);
    static final Role FLOAT = new Role(Extent.GROUP, Domain.FLOAT, 0, 0);
    static final Role STORED_FLOAT = new Role(Extent.GROUP, Domain.STORED_FLOAT, 0, 0);

    /// How many registers the operand takes.
    enum Extent {
        NONE,
        /// As many as hold VLMAX elements.
        GROUP,
        /// One, whatever LMUL is.
        ONE_REGISTER,
        /// Element 0 of one register.
        ELEMENT,
        /// The signature's count, filled to the end whatever `vl` is.
        WHOLE_REGISTERS
    }

    enum Domain {
        SIGNED,
        UNSIGNED,
        FLOAT,
        /// A float that is only converted to or from the next wider format.
        STORED_FLOAT
    }

    Role scaled(int power) {
        return new Role(extent, domain, scale + power, fixedWidth);
    }

    Role wide() {
        return scaled(1);
    }

    Role ofWidth(int bits) {
        return new Role(extent, domain, 0, bits);
    }

    Role over(Extent other) {
        return new Role(other, domain, scale, fixedWidth);
    }

    Role element() {
        return over(Extent.ELEMENT);
    }

    int width(int sew) {
        return fixedWidth != 0 ? fixedWidth : scale >= 0 ? sew << scale : sew >> -scale;
    }

    boolean hasLanes() {
        return extent == Extent.GROUP || fixedWidth == 1;
    }

    boolean isFloat() {
        return domain != Domain.SIGNED && domain != Domain.UNSIGNED;
    }
}
