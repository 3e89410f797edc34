# Regions, load addresses, sorting, data, fill, an orphan, and sizes that only hold once relaxed.
# RUN map: rivet as -march=rv32imac %S/inputs/board.s -o %t.o
# RUN map: rivet ld -T %s %t.o -o %t -M --print-memory-usage | grep ^(?!.*attributes)
# RUN hex: rivet ld -T %s %t.o --oformat=ihex -o -
# RUN unrelaxed: rivet ld -T %s %t.o -o %t --no-relax
# RUN full: rivet ld -T %s %t.o -o %t --defsym=ram_size=64
# RUN orphans: rivet ld -T %s %t.o -o %t --orphan-handling=error
ENTRY(reset)
MEMORY {
  flash (rx) : ORIGIN = 0x1fff0, LENGTH = 1K
  sram (rw) : org = 0x80000000, len = DEFINED(ram_size) ? ram_size : 2K
}
REGION_ALIAS("ram", sram)
SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text) code_end = .; } > flash
  .rodata : ALIGN(4) {
    *(SORT(.rodata.*))
    . = ALIGN(4);
    LONG(code_end - ADDR(.text)) SHORT(SIZEOF(.bss))
    . = 0x10;
  } > flash =0xee
  .data : { *(.data) } > ram AT> flash
  .bss (NOLOAD) : { *(.bss) } > ram
  /DISCARD/ : { *(.unwanted) }
  PROVIDE(never_used = undefined_too);
}
ASSERT(SIZEOF(.text) <= 4, "the code is too large")

# map: VMA LMA Size Align Out In Symbol
# map: 1fff0 1fff0 4 2 .text
# map: 1fff4 1fff4 0 1 code_end
# map: 1fff0 1fff0 2 2 t.o:(.vectors)
# map: 1fff0 1fff0 0 1 reset
# map: 1fff2 1fff2 2 2 t.o:(.text)
# map: 1fff4 1fff4 10 4 .rodata
# map: 1fff4 1fff4 1 1 t.o:(.rodata.a)
# map: 1fff5 1fff5 1 1 t.o:(.rodata.b)
# map: 20004 20004 1 1 .extra
# map: 20004 20004 1 1 t.o:(.extra)
# map: 80000000 20005 4 1 .data
# map: 80000000 20005 4 1 t.o:(.data)
# map: 80000004 20009 64 1 .bss
# map: 80000004 20009 64 1 t.o:(.bss)
# map: Memory region Used Size Region Size %age Used
# map: flash: 25 B 1 KB 2.44%
# map: sram: 104 B 2 KB 5.08%

# hex: :020000040001F9
# hex: :04FFF00009200120C3
# hex: :0CFFF4000102EEEE040000006400EEEEDE
# hex: :020000040002F8
# hex: :04000000EEEEEEEE44
# hex: :0100040009F2
# hex: :04000500443322114D
# hex: :040000050001FFF007
# hex: :00000001FF

# unrelaxed: script-memory.ld:27:1: error: the code is too large
# unrelaxed: 27 | ASSERT(SIZEOF(.text) <= 4, "the code is too large")
# unrelaxed: | ^~~~~~
# unrelaxed: exit 1

# full: rivet: error: memory region 'sram' overflows by 40 bytes: it holds 64 and needs 104
# full: hint: the largest parts are t.o:(.bss) (100 bytes), t.o:(.data) (4 bytes)
# full: exit 1

# orphans: t.o:(.extra): error: the script does not place this section
# orphans: exit 1
