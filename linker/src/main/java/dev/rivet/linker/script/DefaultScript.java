package dev.rivet.linker.script;

import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.DynamicFlag;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkOptions.SectionStart;

/// The script of a link that was given none.
///
/// Constants come first, where `c.lui` reaches them; then code; then data that is read-only after
/// start-up; then other data. Where relaxation gathers data around `gp`, the gathered constants end
/// at the page boundary where the gathered variables start, so both keep their permissions.
public final class DefaultScript {
    /// The output sections that gathered constants and variables go to.
    public static final String NEAR_CONSTANTS = ".srodata";

    public static final String NEAR_VARIABLES = ".sdata";

    private static final long IMAGE_BASE = 0x10000;
    private static final String PAGE_BOUNDARY = "  . = ALIGN(CONSTANT(MAXPAGESIZE));\n";
    private static final String NEXT_PAGE =
            "  . = ALIGN(CONSTANT(MAXPAGESIZE)) + (. & (CONSTANT(MAXPAGESIZE) - 1));\n";

    private static final String CONSTANTS =
            """
              .interp : { *(.interp) }
              .note.gnu.build-id : { *(.note.gnu.build-id) }
              .hash : { *(.hash) }
              .gnu.hash : { *(.gnu.hash) }
              .dynsym : { *(.dynsym) }
              .dynstr : { *(.dynstr) }
              .gnu.version : { *(.gnu.version) }
              .gnu.version_d : { *(.gnu.version_d) }
              .gnu.version_r : { *(.gnu.version_r) }
              .rela.dyn : { *(.rela.dyn) }
              .rela.plt : { *(.rela.plt) }
              .rela.iplt : {
                PROVIDE_HIDDEN(__rela_iplt_start = .);
                *(.rela.iplt)
                PROVIDE_HIDDEN(__rela_iplt_end = .);
              }
              .rodata : { *(.rodata .rodata.* .gnu.linkonce.r.*%s) }
              .eh_frame_hdr : { *(.eh_frame_hdr) }
              .eh_frame : { KEEP(*(.eh_frame)) }
              .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
            """;

    private static final String TEXT =
            """
              .text : { *(.text .text.* .gnu.linkonce.t.*) }
            """;

    private static final String OTHER_CODE =
            """
              .riscv.jvt : { *(.riscv.jvt) }
              .init : { KEEP(*(SORT_NONE(.init))) }
              .fini : { KEEP(*(SORT_NONE(.fini))) }
              .plt : { *(.plt) *(.iplt) }
            """;

    private static final String CODE_END =
            """
              . = .;
              PROVIDE(__etext = .); PROVIDE(_etext = .); PROVIDE(etext = .);
            """;

    private static final String RELRO =
            """
              .tdata : { PROVIDE_HIDDEN(__tdata_start = .); *(.tdata .tdata.* .gnu.linkonce.td.*) }
              .tbss : { *(.tbss .tbss.* .gnu.linkonce.tb.* .tcommon) }
              .preinit_array : {
                PROVIDE_HIDDEN(__preinit_array_start = .);
                KEEP(*(.preinit_array))
                PROVIDE_HIDDEN(__preinit_array_end = .);
              }
              .init_array : {
                PROVIDE_HIDDEN(__init_array_start = .);
                KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
                KEEP(*(.init_array EXCLUDE_FILE(*crtbegin*.o *crtend*.o) .ctors))
                PROVIDE_HIDDEN(__init_array_end = .);
              }
              .fini_array : {
                PROVIDE_HIDDEN(__fini_array_start = .);
                KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) SORT_BY_INIT_PRIORITY(.dtors.*)))
                KEEP(*(.fini_array EXCLUDE_FILE(*crtbegin*.o *crtend*.o) .dtors))
                PROVIDE_HIDDEN(__fini_array_end = .);
              }
              .data.rel.ro : { *(.data.rel.ro .data.rel.ro.* .gnu.linkonce.d.rel.ro.*) }
              .dynamic : { *(.dynamic) }
              .got : { *(.got) }
            """;

    private static final String GOT_PLT = "  .got.plt : { *(.got.plt) *(.igot.plt) }\n";

    private static final String NEAR =
            """
              .srodata ALIGN(. + SIZEOF(.srodata), CONSTANT(MAXPAGESIZE)) - SIZEOF(.srodata) : {
                *(.srodata.near)
                . = ALIGN(16);
              }
            """;

    private static final String DATA = "  .data : { *(.data .data.* .gnu.linkonce.d.*) }\n";

    private static final String SMALL_DATA =
            """
              .sdata : {
                PROVIDE(__SDATA_BEGIN__ = .);
                *(.srodata .srodata.*) *(.sdata .sdata.* .gnu.linkonce.s.*)
              }
            """;

    private static final String ZEROS =
            """
              . = .;
              PROVIDE(_edata = .); PROVIDE(edata = .); PROVIDE(__bss_start = .);
              .sbss : { *(.sbss .sbss.* .gnu.linkonce.sb.*) }
              .bss : { *(.dynbss) *(.bss .bss.* .gnu.linkonce.b.*) *(COMMON) }
              . = ALIGN(%d);
              PROVIDE(__BSS_END__ = .); PROVIDE(_end = .); PROVIDE(end = .);
              /DISCARD/ : { *(.gnu_debuglink) *(.gnu.lto_*) }
            }
            """;

    private DefaultScript() {}

    /// The script for these options. `gathersData` says whether data will be gathered around `gp`.
    public static String text(LinkOptions options, int wordSize, boolean gathersData) {
        boolean paged = options.get(LinkOptions.PAGED);
        boolean fixed = options.get(LinkOptions.OUTPUT_KIND) == OutputKind.EXECUTABLE;
        long base = options.get(LinkOptions.IMAGE_BASE).orElse(fixed ? IMAGE_BASE : 0L);
        var out = new StringBuilder("SECTIONS {\n");
        out.append("  PROVIDE(__executable_start = 0x" + Long.toHexString(base) + ");\n");
        out.append("  . = 0x" + Long.toHexString(base) + " + SIZEOF_HEADERS;\n");
        String constants = CONSTANTS.replace("%s", gathersData ? " .srodata .srodata.*" : "");
        String apart = options.get(LinkOptions.SEPARATE_CODE) ? PAGE_BOUNDARY : "";
        if (starts(options, ".text")) {
            // Whoever places the code expects all else to follow it.
            out.append(TEXT).append(OTHER_CODE).append(CODE_END).append(apart).append(constants);
        } else {
            out.append(constants).append(apart).append(paged ? NEXT_PAGE : "");
            out.append(OTHER_CODE).append(TEXT).append(CODE_END).append(apart);
        }
        boolean relro = paged && options.get(LinkOptions.RELRO);
        boolean bindsNow = options.get(LinkOptions.DYNAMIC_FLAGS).contains(DynamicFlag.NOW);
        if (paged) {
            out.append("  . = DATA_SEGMENT_ALIGN(CONSTANT(MAXPAGESIZE), CONSTANT(MAXPAGESIZE));\n");
        }
        out.append(RELRO).append(bindsNow ? GOT_PLT : "");
        out.append(relro ? "  . = DATA_SEGMENT_RELRO_END(0, .);\n" : "");
        if (gathersData) {
            out.append(relro || !paged ? "" : PAGE_BOUNDARY);
            out.append(paged ? NEAR : "  .srodata : { *(.srodata.near) }\n");
            out.append(SMALL_DATA).append(bindsNow ? "" : GOT_PLT).append(DATA);
        } else {
            out.append(bindsNow ? "" : GOT_PLT).append(DATA).append(SMALL_DATA);
        }
        return out.append(ZEROS.replace("%d", Integer.toString(wordSize))).toString();
    }

    /// Whether an option gives the address of an output section.
    private static boolean starts(LinkOptions options, String section) {
        for (SectionStart start : options.get(LinkOptions.SECTION_STARTS)) {
            if (start.section().equals(section)) {
                return true;
            }
        }
        return false;
    }
}
