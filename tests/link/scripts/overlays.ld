/* Code that is copied into a small fast memory in turns, and so may not call the other turns. */
OUTPUT_FORMAT("elf32-littleriscv")
MEMORY {
  rom (rx) : ORIGIN = 0x20000000, LENGTH = 64K
  tcm (rwx) : ORIGIN = 0x10000, LENGTH = 1K
  ram (rw) : ORIGIN = 0x80000000, LENGTH = 0x1000
}
SECTIONS {
  .text : { *(.init) *(.text.main) . = ALIGN(16); } > rom = 0x01000100
  .rodata : {
    INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE) *(SORT_BY_ALIGNMENT(.rodata.*) .z_*)
    . = ALIGN(4);
    LONG(__load_start_first) SHORT(SIZEOF(.first)) BYTE(LOG2CEIL(LENGTH(tcm))) BYTE(MAX(1, 2) % 3)
  } > rom
  OVERLAY : NOCROSSREFS {
    .first { *(.text.fast) }
    .second { *(.text.default_handler) }
  } > tcm AT> rom
  .data : { *(.data .sdata .init_array.* .unused) } > ram AT> rom
  .bss (NOLOAD) : { *(.bss .noinit) *(COMMON) . += 64; stack = .; } > ram
  .meta 0 : { *(.meta) }
}
NOCROSSREFS_TO(.text .first .second)
HIDDEN(spare = (ORIGIN(ram) + LENGTH(ram) - stack) / 4);
on_timer = DEFINED(fast) ? fast : 0;
