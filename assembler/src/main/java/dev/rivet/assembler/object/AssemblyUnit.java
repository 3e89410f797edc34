package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.core.elf.ByteBuilder;
import java.util.List;

/// For `-g`: the compilation unit that leads a debugger from an address to the line table (DWARF 5,
/// sections 3.1.1 and 7.5).
final class AssemblyUnit {
    static final int FORM_STRING = 0x08;
    static final int FORM_UDATA = 0x0f;
    static final int FORM_DATA16 = 0x1e;

    private static final int FORM_ADDR = 0x01;
    private static final int FORM_DATA2 = 0x05;
    private static final int FORM_DATA4 = 0x06;
    private static final int FORM_SEC_OFFSET = 0x17;
    private static final int TAG_COMPILE_UNIT = 0x11;
    private static final int UT_COMPILE = 1;
    private static final int AT_NAME = 0x03;
    private static final int AT_STMT_LIST = 0x10;
    private static final int AT_LOW_PC = 0x11;
    private static final int AT_LANGUAGE = 0x13;
    private static final int AT_PRODUCER = 0x25;
    private static final int AT_RANGES = 0x55;
    private static final int RLE_START_END = 6;

    /// DW_LANG_Mips_Assembler, which tools use for any assembly language.
    private static final int LANGUAGE = 0x8001;

    private final Contents contents;
    private final int version;
    private final int wordSize;

    AssemblyUnit(Contents contents, int version, int wordSize) {
        this.contents = contents;
        this.version = version;
        this.wordSize = wordSize;
    }

    void write(String name, String lineTable, List<OpenSection> code) {
        String ranges = writeRanges(code);
        String abbreviations = writeAbbreviations();
        ByteBuilder out = contents.debugSection(".debug_info");
        int start = out.reserve(4);
        out.u16(version);
        if (version >= 5) {
            out.u8(UT_COMPILE).u8(wordSize);
            contents.data(4, Expr.of(abbreviations));
        } else {
            contents.data(4, Expr.of(abbreviations));
            out.u8(wordSize);
        }
        out.u8(1);
        contents.data(4, Expr.of(lineTable));
        contents.data(4, Expr.of(ranges));
        out.number(wordSize, 0).string(name).string("rivet as").u16(LANGUAGE);
        LineTable.closeUnit(out, start);
    }

    private String writeAbbreviations() {
        ByteBuilder out = contents.debugSection(".debug_abbrev");
        String label = contents.labelHere();
        int offsetForm = version >= 4 ? FORM_SEC_OFFSET : FORM_DATA4;
        out.u8(1).u8(TAG_COMPILE_UNIT).u8(0);
        out.u8(AT_STMT_LIST)
                .u8(offsetForm)
                .u8(AT_RANGES)
                .u8(offsetForm)
                .u8(AT_LOW_PC)
                .u8(FORM_ADDR);
        out.u8(AT_NAME)
                .u8(FORM_STRING)
                .u8(AT_PRODUCER)
                .u8(FORM_STRING)
                .u8(AT_LANGUAGE)
                .u8(FORM_DATA2);
        out.u8(0).u8(0).u8(0);
        return label;
    }

    private String writeRanges(List<OpenSection> code) {
        boolean lists = version >= 5;
        ByteBuilder out = contents.debugSection(lists ? ".debug_rnglists" : ".debug_ranges");
        int start = out.size();
        if (lists) {
            out.u32(0).u16(version).u8(wordSize).u8(0).u32(0);
        }
        String label = contents.labelHere();
        for (OpenSection section : code) {
            if (lists) {
                out.u8(RLE_START_END);
            }
            contents.data(wordSize, Expr.of(contents.labelAt(section.start())));
            contents.data(wordSize, Expr.of(contents.labelAt(section.here())));
        }
        out.reserve(lists ? 1 : 2 * wordSize);
        if (lists) {
            LineTable.closeUnit(out, start);
        }
        return label;
    }
}
